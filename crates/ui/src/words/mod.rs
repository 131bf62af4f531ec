//! The game in sentences: what happened, what things are called and what is known of them.

mod advice;
mod alterations;
mod blows;
mod command_names;
mod comparison;
mod conditions;
mod effect_lore;
mod events;
mod flavour;
mod guesses;
mod history;
mod item_lore;
mod item_names;
mod kind_facts;
mod look;
mod monster_actions;
mod monster_lore;
mod places;
mod refusals;
mod reporter;
mod sensations;
mod status;
mod stops;
mod tasks;
mod verdicts;

use yendor_engine::rules::{Condition, Place};
use yendor_engine::{Game, ItemView, View};
use yendor_variants::interface::Interface;

pub use effect_lore::effect_phrases;
pub(crate) use effect_lore::item_question;
pub(crate) use effect_lore::power_lore;
pub(crate) use flavour::Flavour;
pub use history::{History, Message};
pub use item_lore::item_phrases;
pub use monster_lore::{depths, habits};
pub(crate) use places::{level_name, level_note};
pub use reporter::{Landmark, Reporter, Sort};
pub(crate) use tasks::{doing, school_noun};
pub(crate) use verdicts::{roughly, wounds};

use crate::settings::Settings;
use crate::style::{MapStyle, Spots};

/// What the player is told of the step that a game has just taken.
pub fn narrate(game: &Game, settings: &Settings) -> Vec<Message> {
    Voice::new(game.view(), settings).narrate(game.events())
}

/// An item as the pack lists it: `c) a +1,+1 mace (wielded)`.
pub fn item_line(view: View<'_>, settings: &Settings, item: &ItemView) -> String {
    Voice::new(view, settings).pack_line(item)
}

/// Puts into words what the hero knows, in the manner of his variant and the player's settings.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub view: View<'a>,
    pub settings: &'a Settings,
    pub interface: &'static Interface,
    /// Whether to speak as to a hallucinating hero, if not just when he is one.
    hallucinating: Option<bool>,
}

impl<'a> Voice<'a> {
    pub fn new(view: View<'a>, settings: &'a Settings) -> Self {
        Self { view, settings, interface: settings.variant().interface(), hallucinating: None }
    }

    /// The voice that a hallucinating hero hears, or a sober one, whichever he is.
    pub fn hallucinating(self, hallucinating: bool) -> Self {
        Self { hallucinating: Some(hallucinating), ..self }
    }

    pub fn spots(self) -> Spots<'a> {
        let shows_dark_floor = self.settings.options.seefloor;
        let (glyphs, map_style) = match &self.interface.grid_glyphs {
            None => (&self.interface.glyphs, MapStyle::Rogue),
            Some(glyphs) if self.view.place() == Place::Dungeon => (glyphs, MapStyle::Ancient),
            Some(_) => (&self.interface.glyphs, MapStyle::Hack),
        };
        Spots { view: self.view, glyphs, map_style, shows_dark_floor }
    }

    fn is_terse(self) -> bool {
        self.settings.options.terse
    }

    fn is_hallucinating(self) -> bool {
        self.hallucinating
            .unwrap_or_else(|| self.view.status().conditions.contains(Condition::Hallucinating))
    }

    /// The full wording, or the short one under `terse`.
    fn or_terse<T>(self, full: T, terse: T) -> T {
        if self.is_terse() { terse } else { full }
    }

    /// The sober wording, or the other while hallucinating.
    fn or_hallucinating<T>(self, sober: T, hallucinating: T) -> T {
        if self.is_hallucinating() { hallucinating } else { sober }
    }

    /// One of several phrasings. The choice looks random, but is the same when a game is replayed.
    fn any<T: Copy>(self, choices: &[T], salt: usize) -> T {
        let at = self.view.hero_at();
        let moment = (self.view.turn() << 24) ^ ((at.x() as u64) << 16) ^ ((at.y() as u64) << 8);
        let mixed = (moment ^ salt as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32;
        choices[(mixed % choices.len() as u64) as usize]
    }

    /// A colour as it is, or any colour while hallucinating.
    fn tint(self, color: &'static str) -> &'static str {
        self.or_hallucinating(color, self.any(self.view.rules().items.looks.colors, 0))
    }
}
