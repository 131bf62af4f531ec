//! Lists of where to go: another level, or another game.

use yendor_engine::{KnownLevel, KnownPet};
use yendor_variants::Variant;

use super::entries::letters;
use super::menu::{Choice, Menu};
use crate::panel::{Entry, Placement};
use crate::request::Request;
use crate::screens::base::Context;
use crate::screens::journeys::make_for;
use crate::style::Ink;
use crate::words::{level_name, level_note};

pub fn levels(cx: &Context<'_>) -> Menu {
    let levels = cx.view.known_levels();
    let is_here = |level: &KnownLevel| Some(level.site) == cx.view.site();
    let choice = |(key, level): (char, &KnownLevel)| {
        let mut entry = Entry::new(level_name(level)).key(key).remark(level_note(level));
        let mut add = |words: String, ink| {
            let gap = if entry.remark.width() == 0 { "" } else { "  " };
            entry.remark.push(format!("{gap}{words}"), ink);
        };
        if is_here(level) {
            let company = cx.voice().pets(|pet| pet.levels_ago == 0);
            let company = company.map(|pets| format!(", with {pets}")).unwrap_or_default();
            add(format!("you are here{company}"), Ink::Good);
        }
        let was_left = |pet: &KnownPet| pet.site == Some(level.site) && pet.levels_ago > 0;
        if let Some(pets) = cx.voice().pets(was_left) {
            add(format!("you left {pets} here"), Ink::Warning);
        }
        Choice::new(entry, make_for(level.site, cx))
    };
    Menu::new("Travel to which level?", Placement::Dialog, letters().zip(&levels).map(choice))
        .starting_at(levels.iter().position(is_here))
}

pub fn new_games(cx: &Context<'_>) -> Menu {
    let choice = |&variant: &Variant| {
        Choice::new(
            Entry::new(variant.title()).remark(variant.summary()),
            Request::NewGame(variant),
        )
    };
    Menu::new("New game (this one is kept)", Placement::Dialog, Variant::ALL.iter().map(choice))
        .starting_at(Variant::ALL.iter().position(|&variant| variant == cx.settings.variant()))
}
