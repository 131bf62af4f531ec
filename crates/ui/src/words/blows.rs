//! Fights in words.

use yendor_engine::rules::{Ability, Element, Rider};
use yendor_engine::{Means, Touch, Who};

use super::grammar::capitalized;
use super::{Message, Voice};
use crate::style::Ink;

impl Voice<'_> {
    pub(super) fn who(self, who: Who) -> String {
        match who {
            Who::Hero => "you".into(),
            Who::Monster(species) => format!("the {}", self.view.rules().species(species).name),
            Who::Named(number, species) => {
                let ghostly =
                    self.view.rules().species(species).abilities.contains(Ability::Haunts);
                format!(
                    "{}{}",
                    self.view.monster_name(number),
                    if ghostly { "'s ghost" } else { "" }
                )
            }
            Who::Unseen => self.or_terse("something", "it").into(),
        }
    }

    /// As the subject of a sentence.
    pub(super) fn subject(self, who: Who) -> String {
        capitalized(&self.who(who))
    }

    pub(super) fn blow(
        self,
        [attacker, defender]: [Who; 2],
        means: &Means,
        hit: bool,
        salt: usize,
    ) -> Message {
        let (subject, object) = (self.subject(attacker), self.who(defender));
        let verb = if hit { "hits" } else { "misses" };
        let text = match (means, attacker, hit) {
            (Means::Missile(item), ..) => format!("The {} {verb} {object}.", self.noun(item)),
            (Means::Bolt(element), ..) => format!("The {} {verb} {object}.", bolt(*element)),
            (Means::MagicMissile, ..) => format!("The magic missile {verb} {object}."),
            (Means::Backstab, _, true) => format!("You stab {object} in the back."),
            (Means::Assassination, _, true) => format!("You find the heart of {object}."),
            (Means::Backstab | Means::Assassination, ..) => {
                format!("You creep up on {object}, and miss.")
            }
            (Means::Weapon(_), ..) if self.is_terse() => format!("{subject} {verb}."),
            (Means::Weapon(item), ..) => {
                format!("{subject} {verb} {object} with {}.", self.one_piece(item))
            }
            (Means::Melee, Who::Hero, true) if self.is_terse() => "You hit.".into(),
            (Means::Melee, Who::Hero, false) if self.is_terse() => "You miss.".into(),
            (Means::Melee, ..) if self.is_terse() => format!("{subject} {verb}."),
            (Means::Melee, Who::Hero, true) => {
                format!("You {} {object}.", self.any(&["hit", "strike", "wound", "batter"], salt))
            }
            (Means::Melee, Who::Hero, false) => {
                let verbs = ["miss", "just miss", "swing past", "fail to hit"];
                format!("You {} {object}.", self.any(&verbs, salt))
            }
            (Means::Melee, _, true) => {
                let verbs = ["hits", "strikes", "wounds", "catches"];
                format!("{subject} {} {object}.", self.any(&verbs, salt))
            }
            (Means::Melee, _, false) => {
                let verbs = ["misses", "just misses", "lunges past", "fails to hit"];
                format!("{subject} {} {object}.", self.any(&verbs, salt))
            }
        };
        let ink = match (hit, defender) {
            (false, _) => Ink::Faint,
            (true, Who::Hero) => Ink::Bad,
            (true, _) => Ink::Text,
        };
        Message::new(text, ink)
    }

    pub(super) fn touch(self, by: Who, touch: &Touch) -> Message {
        let (subject, it) = (self.subject(by), self.who(by));
        let text = match touch {
            Touch::Suffered(Ability::ConfusingGaze) => format!("The gaze of {it} confuses you."),
            Touch::Suffered(Ability::Freezes) => format!("{subject} freezes you solid."),
            Touch::Suffered(Ability::Transfixes) => format!("The stare of {it} holds you still."),
            Touch::Suffered(Ability::VenomousBite) => "The bite saps your strength.".into(),
            Touch::Suffered(Ability::VenomousSting) => "The sting saps your strength.".into(),
            Touch::Suffered(Ability::DrainsLife) => "Your life drains away.".into(),
            Touch::Suffered(Ability::DrainsLevel) => "Your skill drains away.".into(),
            Touch::Suffered(Ability::DrainsTwoLevels) => "Your skill pours out of you.".into(),
            Touch::Suffered(Ability::SleepGaze) => {
                format!("The gaze of {it} weighs on your eyelids.")
            }
            Touch::Suffered(Ability::BlindingGaze) => format!("The gaze of {it} sears your eyes."),
            Touch::Suffered(Ability::PetrifyingGaze) => {
                format!("The gaze of {it} stiffens your flesh.")
            }
            Touch::Suffered(Ability::FrighteningSight) => format!("The sight of {it} appalls you."),
            Touch::Suffered(Ability::AgeingSight) => format!("The sight of {it} ages you."),
            Touch::Suffered(ability) => format!("{subject} {}.", affliction(*ability)),
            Touch::Smitten(Rider::Hold) => format!("The weapon of {it} numbs you."),
            Touch::Smitten(Rider::Confuse) => format!("The weapon of {it} addles you."),
            Touch::Smitten(Rider::Drain) => format!("The weapon of {it} drinks your skill."),
            Touch::Smitten(Rider::Slay) => format!("The weapon of {it} tears out your life."),
            Touch::Resisted(ability) => {
                let wound = if *ability == Ability::VenomousSting { "sting" } else { "bite" };
                return Message::new(
                    format!("The {wound} burns, but the weakness passes."),
                    Ink::Text,
                );
            }
            Touch::StoleGold if self.view.rules().monsters.powers.gold_thief_flees => {
                format!("{subject} snatches some of your gold.")
            }
            Touch::StoleGold => format!("{subject} vanishes with some of your gold."),
            Touch::Stole(item) => format!("{subject} vanishes with {}.", self.name(item)),
        };
        Message::new(text, Ink::Bad)
    }
}

pub(super) fn bolt(element: Element) -> &'static str {
    match element {
        Element::Fire => "flame",
        Element::Cold => "ice",
        Element::Acid => "acid",
        Element::Chlorine => "chlorine",
        Element::NerveGas => "nerve gas",
        Element::SleepGas => "sleeping gas",
        Element::SlowGas => "slowing gas",
        Element::ConfusionGas => "confusing gas",
        Element::FearGas => "gas of terror",
        _ => "bolt",
    }
}

/// What a monster does to the hero by a touch that worked.
fn affliction(ability: Ability) -> &'static str {
    match ability {
        Ability::HalvesLife => "takes half your life at a stroke",
        Ability::Hugs => "crushes you in a hug",
        Ability::PetrifyingTouch => "stiffens your flesh",
        Ability::ParalysingTouch => "numbs you",
        Ability::PainfulWound => "deals a wound too painful to bear",
        Ability::SickeningStench => "reeks",
        Ability::ChillingTouch => "chills the strength out of you",
        Ability::DrainsDexterity => "deadens your fingers",
        Ability::DrainsWisdom => "clouds your judgment",
        Ability::DrainsIntelligence => "feeds on your mind",
        Ability::Diseases => "leaves filth in the wound",
        Ability::Infests => "leaves something alive in the wound",
        Ability::Rusts | Ability::DissolvesLeather => "fouls your armor",
        Ability::FrighteningTouch => "fills you with dread",
        Ability::ForcesDance => "bewitches your feet",
        Ability::Suffocates => "wraps itself round your face",
        Ability::Grips => "takes hold of you",
        Ability::SucksBlood => "drinks your blood",
        Ability::WeakeningOdor => "gives off an odor that saps you",
        Ability::SlowingTouch => "turns your limbs to lead",
        Ability::RotsFlesh => "blights your flesh",
        Ability::SonicBlast => "rattles your bones",
        _ => "afflicts you",
    }
}
