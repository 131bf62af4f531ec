//! A board to play positions on, and short words for the moves.
//!
//! A rule with odds is tested by playing one position thousands of times, each with other dice.

mod board;
mod checks;
mod gifts;
mod moves;
mod odds;
mod places;
mod reading;
mod watch;

pub use std::collections::BTreeSet;

pub use board::{Board, STURDY};
pub use checks::{appearances, finds, items_left_by_a_passing_nymph, table_of, title_words};
pub use gifts::{Gift, NeedsPlus, giftless, power_named};
pub use moves::{call, creep, fight, run, throw, zap};
pub use odds::{Tally, range_at_birth, tally, tally_at_birth};
pub use places::*;
pub use reading::glyph;
pub use watch::watch;
pub use yendor_engine::Command::*;
pub use yendor_engine::Direction::*;
pub use yendor_engine::rules::Condition::*;
pub use yendor_engine::rules::ItemClass::*;
pub use yendor_engine::rules::Sensation::*;
pub use yendor_engine::rules::{
    Condition, Element, Fixture, HelplessCause, ItemClass, ItemKind, Ruleset, Sensation, Sought,
    Species, SpeciesId, StickForm, Strength, Terrain, Trait, TrapKind,
};
pub use yendor_engine::scenario::{Creature, Item, World};
pub use yendor_engine::{
    Cause, Command, CreatureId, Details, Direction, Event, Fate, Game, Hunger, Pos, Quality,
    Question, Rect, Refusal, Sense, Setup, Slot, Status, Touch, View, Who, WizardCommand,
    WizardReport,
};
pub use yendor_variants::{ROGUE_3_6, ROGUE_5_2, ROGUE_5_3, ROGUE_5_4, Variant};

/// Gives a module `RULES`, and ways to set up a board under them.
macro_rules! boards {
    ($rules:ident) => {
        const RULES: &Ruleset = &$rules;

        fn board(drawing: &str) -> Board {
            Board::lit(RULES, drawing)
        }

        fn dark(drawing: &str) -> Board {
            Board::dark(RULES, drawing)
        }

        fn room() -> Board {
            board(ROOM)
        }

        fn two_rooms() -> Board {
            board(TWO_ROOMS)
        }
    };
}
pub(crate) use boards;
