//! The sentences of a lesson.

use yendor_engine::{Direction, ItemView};
use yendor_variants::interface::Action;

use crate::grammar::capitalized;
use crate::keymap::Keymap;
use crate::style::{Ink, Row};
use crate::words::Voice;

/// Words a lesson for the player's own keys, or for his buttons.
#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    pub voice: Voice<'a>,
    pub keymap: &'a Keymap,
}

impl Teacher<'_> {
    /// As `<reason> Use x to <purpose>`.
    pub fn say(self, reason: &str, action: Action, purpose: &str) -> Row {
        self.say_of(reason, action, None, purpose)
    }

    /// The same for a command that asks for an item. A finger finds that in the list.
    pub fn say_of(
        self,
        reason: &str,
        action: Action,
        item: Option<ItemView>,
        purpose: &str,
    ) -> Row {
        let mut row =
            Row::new(format!("{reason} "), Ink::Text).then(self.keymap.instruction(action));
        if let Some(letter) = item.and_then(|item| item.letter)
            && self.has_keys()
        {
            row = row.and(" and then ", Ink::Text).and(letter, Ink::Key);
        }
        row.and(format!(" to {purpose}"), Ink::Text)
    }

    /// Asks for a step in the first of these ways that is open.
    pub fn say_step(self, reason: &str, ways: [Direction; 4]) -> Row {
        let view = self.voice.view;
        let way =
            ways.into_iter().find(|&way| view.can_step(view.hero_at(), way)).unwrap_or(ways[0]);
        let (right, down) = way.offset();
        let words =
            [(down < 0, "up"), (down > 0, "down"), (right < 0, "left"), (right > 0, "right")];
        let words: Vec<_> = words.into_iter().filter_map(|(is, word)| is.then_some(word)).collect();
        self.say(reason, Action::Step(way), &format!("step {}.", words.join(" and ")))
    }

    pub fn keys(self, ways: [Direction; 4]) -> String {
        ways.map(|way| self.keymap.mention(Action::Step(way))).join(" ")
    }

    /// As `<reason> Tap <what>`.
    pub fn say_pointing(self, reason: &str, what: &str) -> Row {
        let gesture = capitalized(self.keymap.device.gesture().unwrap_or("click"));
        Row::new(format!("{reason} {gesture} {what}"), Ink::Text)
    }

    pub fn has_keys(self) -> bool {
        self.keymap.has_keys()
    }

    /// Words for one who plays by keys, or for one who has buttons and may have pictures.
    pub fn either(self, with_keys: &'static str, with_buttons: &'static str) -> &'static str {
        if self.has_keys() { with_keys } else { with_buttons }
    }
}
