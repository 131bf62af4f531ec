//! Fights in words.

use yendor_engine::rules::{Element, Trait};
use yendor_engine::{KnownPet, Means, Touch, Who};

use super::effect_lore::substance;
use super::{Message, Voice};
use crate::grammar::{capitalized, listed};
use crate::style::Ink;

impl Voice<'_> {
    pub(super) fn who(self, who: Who) -> String {
        match who {
            Who::Hero => "you".into(),
            Who::Monster(species) => format!("the {}", self.view.rules().species(species).name),
            Who::Pet(species) => format!("your {}", self.view.rules().species(species).name),
            Who::Named(number, species) => {
                let ghostly = self.view.rules().species(species).traits.contains(Trait::Ghost);
                format!(
                    "{}{}",
                    self.view.monster_name(number),
                    if ghostly { "'s ghost" } else { "" }
                )
            }
            Who::Unseen => self.or_terse("something", "it").into(),
        }
    }

    /// `your kitten and Tib`; nothing, if none of his pets is wanted.
    pub fn pets(self, wanted: impl Fn(&KnownPet) -> bool) -> Option<String> {
        let pets = self.view.known_pets().into_iter().filter(wanted);
        let names: Vec<_> = pets.map(|pet| self.who(pet.who)).collect();
        (!names.is_empty()).then(|| listed(&names))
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
        let subject = self.subject(attacker);
        let object = self.who(defender);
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

    /// A rule set's own words, with a monster's name filled in.
    pub(super) fn naming(self, who: Who, words: &str) -> String {
        // In one pass, since a name that the player gave may itself hold braces.
        let parts: Vec<_> =
            words.split("{It}").map(|part| part.replace("{it}", &self.who(who))).collect();
        parts.join(&self.subject(who))
    }

    pub(super) fn touch(self, by: Who, touch: &Touch) -> Message {
        let subject = self.subject(by);
        let text = match touch {
            Touch::Suffered { words, .. } => self.naming(by, words),
            Touch::StoleGold { vanished: false } => {
                format!("{subject} snatches some of your gold.")
            }
            Touch::StoleGold { vanished: true } => {
                format!("{subject} vanishes with some of your gold.")
            }
            Touch::Stole(item) => format!("{subject} vanishes with {}.", self.name(item)),
        };
        Message::new(text, Ink::Bad)
    }
}

pub(super) fn bolt(element: Element) -> &'static str {
    match element {
        Element::Fire => "flame",
        Element::Lightning => "bolt",
        _ => substance(element),
    }
}
