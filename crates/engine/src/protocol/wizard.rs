//! What only a wizard is told.

use super::{ItemView, Tile};
use crate::base::Pos;
use crate::rules::SpeciesId;

/// Something that only a wizard is told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the other names say it all")]
pub enum WizardReport {
    /// Wizard mode began, in the dungeon with this seed.
    Entered(u64),
    /// Wizard mode ended.
    Left,
    /// A wanderer has come.
    Wanderer(SpeciesId),
    Food(i32),
    /// The items on the floor, newest first.
    Items(Vec<ItemView>),
    /// Every cell that is not plain rock, as it truly is, and whether it is still secret.
    Map(Vec<(Pos, Tile, bool)>),
    /// The hero's burden, from 1 to 3.
    Burden(i32),
    /// How many there are of the things that take memory.
    Counts {
        /// The hero's timed conditions.
        timers: usize,
        monsters: usize,
        items: usize,
    },
}
