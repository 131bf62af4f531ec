//! Fights in words.

use yendor_engine::rules::{Ability, Element};
use yendor_engine::{Means, Touch, Who};

use super::grammar::capitalized;
use super::{Message, Voice};
use crate::style::Ink;

impl Voice<'_> {
    pub(super) fn who(self, who: Who) -> String {
        match who {
            Who::Hero => "you".into(),
            Who::Monster(species) => format!("the {}", self.view.rules().species(species).name),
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
            Touch::Suffered(Ability::DrainsLevel) => "Your skill drains away.".into(),
            Touch::Suffered(_) => "Your life drains away.".into(),
            Touch::Resisted(ability) => {
                let wound = if *ability == Ability::VenomousSting { "sting" } else { "bite" };
                return Message::new(
                    format!("The {wound} burns, but the weakness passes."),
                    Ink::Text,
                );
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
        _ => "bolt",
    }
}
