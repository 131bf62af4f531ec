//! Entries that several lists have.

use yendor_engine::{ItemView, MenuEntry};
use yendor_variants::interface::Action;

use crate::panel::Entry;
use crate::screens::base::Context;
use crate::style::{Ink, Span};

/// The keys of a list that has none of its own.
pub fn letters() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z')
}

pub fn item_entry(key: char, item: &ItemView, cx: &Context<'_>) -> Entry {
    let voice = cx.voice();
    let entry = Entry::inked(voice.item_row(item)).key(key).details(voice.item_lore(item));
    Entry { remark: voice.item_remark(item), ..entry }
}

/// A power with its cost, which is marked if it is more than the `means`.
pub fn costed_entry(power: &MenuEntry, means: i32) -> Entry {
    let ink = if power.cost > means { Ink::Bad } else { Ink::Magic };
    let cost = (power.cost > 0).then(|| Span { text: power.cost.to_string(), ink });
    Entry { cost, ..Entry::new(power.name).key(power.key) }
}

/// A command under its key. Enter cannot be an entry's own, since it chooses any.
pub fn command_entry(words: impl Into<String>, action: Action, cx: &Context<'_>) -> Entry {
    Entry { key: cx.keymap.key(action).filter(|key| !key.accepts()), ..Entry::new(words) }
}
