//! How a message names the way to give a command: by a key, by a button, or by words to say.

use yendor_engine::rules::Fixture;
use yendor_engine::{Verb, View};
use yendor_variants::interface::Action;

use crate::commands;
use crate::grammar::capitalized;
use crate::keymap::Keymap;

/// Names commands to a player. [`Keymap`] documents each method.
pub trait CommandNames {
    fn has_keys(&self) -> bool;
    /// What is done to a cell of the map, if the player can point at one.
    fn gesture(&self) -> Option<&'static str>;
    fn mention(&self, action: Action) -> String;
    fn advice(&self, action: Action, deed: &str) -> String;
    fn advice_first(&self, action: Action, deed: &str) -> String;
    fn tag(&self, words: &str, action: Action) -> String;
}

impl CommandNames for Keymap {
    fn has_keys(&self) -> bool {
        Keymap::has_keys(self)
    }

    fn gesture(&self) -> Option<&'static str> {
        self.device.gesture()
    }

    fn mention(&self, action: Action) -> String {
        Keymap::mention(self, action)
    }

    fn advice(&self, action: Action, deed: &str) -> String {
        Keymap::advice(self, action, deed)
    }

    fn advice_first(&self, action: Action, deed: &str) -> String {
        Keymap::advice_first(self, action, deed)
    }

    fn tag(&self, words: &str, action: Action) -> String {
        Keymap::tag(self, words, action)
    }
}

/// The guide of a player who replies in words.
pub struct Replies<'a>(pub View<'a>);

impl CommandNames for Replies<'_> {
    fn has_keys(&self) -> bool {
        false
    }

    fn gesture(&self) -> Option<&'static str> {
        None
    }

    fn mention(&self, action: Action) -> String {
        let underfoot = self.0.tile(self.0.hero_at()).fixture;
        let is_on = |stairs| underfoot == Some(stairs) || underfoot == Some(Fixture::Stairs);
        let reply = match action {
            Action::AutoFight => "fight",
            Action::Recover => "rest",
            Action::Fire => "throw ITEM at MONSTER",
            Action::Do(Verb::Rest) => "wait",
            Action::Do(Verb::Eat) => "eat ITEM",
            Action::Do(Verb::Kick) => "kick door",
            Action::Do(Verb::Apply) => "apply ITEM to door",
            Action::Do(Verb::Descend) if !is_on(Fixture::StairsDown) => "travel stairs",
            Action::Do(Verb::Ascend) if !is_on(Fixture::StairsUp) => "travel stairs up",
            _ => return format!("\"{}\"", commands::name(action)),
        };
        format!("\"{reply}\"")
    }

    fn advice(&self, action: Action, deed: &str) -> String {
        let reply = self.mention(action);
        let says_it_already = reply[1..].starts_with(deed.trim_end_matches(" it"));
        if says_it_already { format!("say {reply}") } else { format!("say {reply} to {deed}") }
    }

    fn advice_first(&self, action: Action, deed: &str) -> String {
        capitalized(&self.advice(action, deed))
    }

    fn tag(&self, words: &str, _: Action) -> String {
        words.into()
    }
}
