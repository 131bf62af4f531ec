//! What an unknown item may be, and what has been seen of it.

use yendor_engine::rules::{ItemClass, KindId, Sought};
use yendor_engine::{Clues, Event, Glimpse, Guess, Hunger, ItemView, Sign, Slot, Trial, Who};

use super::Voice;
use crate::grammar::alternatives;

impl Voice<'_> {
    /// All that can be said of an item whose kind is unknown.
    pub(super) fn guesswork(self, item: &ItemView) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some(nickname) = &item.called {
            sentences.push(format!("You call it \"{nickname}\"."));
        }
        if let Some(trial) = item.clues.trial {
            sentences.push(self.trial_words(trial, item.class));
        }
        if let Some(offer) = item.clues.offer {
            sentences.push(format!("You were offered {offer} gold for one."));
        }
        match self.view.guesses(item)[..] {
            [] => sentences.push("You do not know what it is.".into()),
            [Guess { kind, .. }] => {
                let example = self.example(kind);
                sentences.push(format!("It can only be {}.", self.name(&example)));
                sentences.push(self.kind_lore(&example));
            }
            ref guesses => sentences.push(format!("It may be {}.", self.with_odds(guesses))),
        }
        sentences
    }

    /// The same in a word or two, if he has seen anything of it.
    pub(super) fn guess_in_brief(self, item: &ItemView) -> Option<String> {
        match self.view.guesses(item)[..] {
            [Guess { kind, .. }] => Some(format!("must be {}", self.view.rules().kind(kind).name)),
            _ => item.clues.trial.map(|_| "tried".into()),
        }
    }

    fn trial_words(self, trial: Trial, class: ItemClass) -> String {
        match trial.sign.and_then(|sign| self.hallucinating(false).sign_message(sign)) {
            Some(message) => format!("When you tried it: \"{message}\""),
            None if trial.sign == Some(Sign::Moved) => "When you tried it, it moved you.".into(),
            None if class == ItemClass::Ring => "You have had it on.".into(),
            None => "You have tried it, and it gave no message.".into(),
        }
    }

    /// Those with the same odds go together: `healing or poison (8% each); sleep (3%)`.
    fn with_odds(self, guesses: &[Guess]) -> String {
        let total: i64 = guesses.iter().map(|guess| guess.weight).sum();
        let percent = |guess: &Guess| ((100 * guess.weight + total / 2) / total).clamp(1, 99);
        let mut groups = Vec::new();
        for group in guesses.chunk_by(|a, b| percent(a) == percent(b)) {
            let names: Vec<_> =
                group.iter().map(|it| self.view.rules().kind(it.kind).name.to_owned()).collect();
            let each = if group.len() > 1 { " each" } else { "" };
            groups.push(format!("{} ({}%{each})", alternatives(&names), percent(&group[0])));
        }
        groups.join("; ")
    }

    /// What the player is told when he is given a sign, in the words of play itself.
    pub fn sign_message(self, sign: Sign) -> Option<String> {
        let event = match sign {
            Sign::Felt(sensation) => Event::Felt(sensation),
            Sign::Began(condition) => Event::Began(condition),
            Sign::Helpless(cause) => Event::Helpless(cause),
            Sign::Detected { sought, found } => self.detection_of(sought, found),
            Sign::AttributeChanged { attribute, rose } => {
                Event::AttributeChanged(attribute, if rose { 1 } else { -1 })
            }
            Sign::Hungrier => Event::Hungrier(Hunger::Hungry),
            Sign::WeaponEnchanted => {
                let (any, _) = self.view.rules().items.all(ItemClass::Weapon).next()?;
                let held = self.view.in_slot(Slot::Hand);
                Event::WeaponEnchanted(held.unwrap_or_else(|| self.example(any)))
            }
            Sign::MonstersHeld { several } => Event::MonstersHeld(if several { 2 } else { 1 }),
            Sign::Bewitched(condition) => Event::Bewitched(Who::Unseen, condition),
            Sign::BoltBounced(element) => Event::BoltBounced(element),
            Sign::Moved => Event::Jolted,
        };
        self.narrate(&[event]).pop().map(|message| message.text)
    }

    fn detection_of(self, sought: Sought, found: bool) -> Event {
        let marks = if found { vec![(self.view.hero_at(), Glimpse::Magic)] } else { Vec::new() };
        Event::Detected { sought, marks }
    }

    /// One of a kind, of which nothing else is known.
    pub fn example(self, kind: KindId) -> ItemView {
        ItemView {
            letter: None,
            class: kind.class(),
            count: 1,
            kind: Some(kind),
            appearance: None,
            called: None,
            mark: None,
            details: None,
            slot: None,
            known_cursed: false,
            quality: None,
            protected: false,
            poisoned: false,
            clues: Clues::default(),
        }
    }
}
