//! Entries that several lists have.

use yendor_engine::rules::{ItemClass, Species};
use yendor_engine::{ItemView, MenuEntry};
use yendor_variants::interface::Action;

use crate::pages::{class_icon, item_icon, species_icon};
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
    Entry { icon: Some(item_icon(voice, item)), remark: voice.item_remark(item), ..entry }
}

pub fn species_entry(species: &Species, cx: &Context<'_>) -> Entry {
    Entry { icon: Some(species_icon(cx.voice(), species)), ..Entry::new(species.name) }
}

/// A class of items, or one of its kinds.
pub fn class_entry(words: impl Into<String>, class: ItemClass, cx: &Context<'_>) -> Entry {
    Entry { icon: Some(class_icon(cx.voice(), class)), ..Entry::new(words) }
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
