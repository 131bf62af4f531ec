//! What only a wizard is told.

use super::{ItemView, Tile};
use crate::base::Pos;
use crate::rules::SpeciesId;

/// Something that only a wizard is told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[rustfmt::skip]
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
    /// The hero's timed conditions, the monsters on the level and the items on its floor.
    Counts { timers: usize, monsters: usize, items: usize },
}
