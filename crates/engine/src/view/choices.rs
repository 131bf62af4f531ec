//! The lists from which the hero chooses.

use super::View;
use crate::base::Pos;
use crate::protocol::{Glimpse, ItemView, Refusal, Verb};
use crate::rules::{Art, SpeciesId};

/// A spell, a prayer, a chant, or one power of an artifact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MenuEntry {
    /// The key that chooses it.
    pub key: char,
    /// What it is called.
    pub name: &'static str,
    /// The points or charges that it takes, which may be none.
    pub cost: i32,
    /// Whether it wants a direction.
    pub aimed: bool,
}

/// What the hero can do in one art.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repertoire {
    /// The entries that he knows.
    pub entries: Vec<MenuEntry>,
    /// The points that he has now, never below 0.
    pub points: i32,
    /// The points that he has when rested.
    pub pool: i32,
}

impl View<'_> {
    /// The spells, prayers or chants that the hero knows.
    ///
    /// # Errors
    /// Why he cannot use the art at all.
    pub fn repertoire(self, art: Art) -> Result<Repertoire, Refusal> {
        Err(Refusal::NoArt(art))
    }

    /// The menu of [`Question::Power`](crate::Question::Power).
    pub fn powers(self) -> Vec<MenuEntry> {
        Vec::new()
    }

    /// The pack items to offer for a command.
    pub fn suited(self, _verb: Verb) -> Vec<ItemView> {
        self.pack().collect()
    }

    /// The pack items that would answer [`Question::Item`](crate::Question::Item), or go into an
    /// open container.
    pub fn candidates(self) -> Vec<ItemView> {
        Vec::new()
    }

    /// What is in the open container, lettered from `a`.
    pub fn contents(self) -> Vec<ItemView> {
        Vec::new()
    }

    /// Whether zapping this pack item may want a direction, for all that he knows of it.
    pub fn needs_aim(self, _letter: char) -> bool {
        true
    }

    /// The menu of [`Question::Species`](crate::Question::Species), each with whether it has been
    /// wiped out already.
    pub fn ordinary_species(self) -> Vec<(SpeciesId, bool)> {
        Vec::new()
    }

    /// What a detection left drawn in a cell, until he next sees that cell. It is drawn over the
    /// tile, and under any monster.
    pub fn mark_at(self, _at: Pos) -> Option<Glimpse> {
        None
    }
}
