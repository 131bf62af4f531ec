//! The first words of a sitting.

use yendor_engine::{Event, Question};
use yendor_variants::interface::Action;

use crate::host::{GameKind, HostContext};
use crate::keymap::Keymap;
use crate::style::Ink;
use crate::words::{Message, Voice};

/// `events` are those with which a new game began.
pub fn greeting(
    voice: Voice<'_>,
    keymap: &Keymap,
    host: HostContext,
    events: &[Event],
) -> Vec<Message> {
    let view = voice.view;
    let name = voice.settings.name();
    // The menu of classes has a welcome of its own.
    if view.question() == Some(Question::Character) {
        return Vec::new();
    }
    if host.kind == GameKind::Practice {
        let welcome = format!("This is practice, at turn {}. It is not scored.", view.turn());
        return vec![Message::new(welcome, Ink::Text)];
    }
    if host.resumed {
        let welcome = format!("Welcome back, {name}. You are on level {}.", view.depth());
        return vec![Message::new(welcome, Ink::Text)];
    }
    if host.kind == GameKind::Tutorial {
        return vec![Message::new(format!("Welcome to the tutorial, {name}."), Ink::Text)];
    }
    let has_keys = keymap.has_keys();
    let [explore, menu, help] =
        [Action::Explore, Action::Menu, Action::Help].map(|it| keymap.mention(it));
    let advice = if view.quest().is_some() {
        String::new()
    } else if has_keys && keymap.offers(Action::MentionPad) {
        format!(" Arrows move, {explore} explores, {help} helps.")
    } else if has_keys && host.first_game && keymap.key(Action::Menu).is_some() {
        format!(" Press {explore} to explore, {menu} for commands, {help} for help.")
    } else {
        format!(" The Amulet lies on level {}.", view.rules().levels.amulet_depth)
    };
    let mut messages = vec![Message::new(format!("Welcome, {name}.{advice}"), Ink::Text)];
    messages.extend(voice.narrate(events));
    messages
}
