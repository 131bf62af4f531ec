//! A beginning of the host's own choosing.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::is_default;
use crate::rules::Branch;

/// Where a game begins and with what, in place of what the rules would give. Whatever it leaves
/// out is as usual. `docs/rust.md` has the symbols of a map, and the words for items and monsters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    /// A drawing of the first level. Those that follow are generated.
    pub map: Option<String>,
    /// The monster, item or trap that each of the map's own symbols stands for.
    pub legend: BTreeMap<char, String>,
    /// Whether the map's rooms are dark.
    pub dark: bool,
    /// The depth of the first level; in a side branch, its number there.
    pub depth: Option<i32>,
    /// The branch that a generated first level is in.
    #[serde(skip_serializing_if = "is_default")]
    pub branch: Branch,
    /// The hero's pack, in place of the usual one: `+1,+1 mace (in use)`, `2 potions of healing`.
    pub kit: Option<Vec<String>>,
    /// His experience level.
    pub hero_level: Option<i32>,
    /// The hit points that he has, and his maximum.
    pub hit_points: Option<(i32, i32)>,
    /// The turns of food in his stomach.
    pub food: Option<i32>,
    /// Whether wandering monsters stay away for the whole game.
    pub no_wanderers: bool,
}

impl Start {
    /// On this map, at depth 1, with no wanderers.
    pub fn drawn(map: &str) -> Self {
        Self { map: Some(map.into()), no_wanderers: true, ..Self::default() }
    }

    /// The same, with a symbol that stands for this: `awake kestrel`, `long sword`, `bear trap`.
    #[must_use]
    pub fn symbol(mut self, symbol: char, meaning: &str) -> Self {
        self.legend.insert(symbol, meaning.into());
        self
    }

    /// The same, at this depth.
    #[must_use]
    pub fn depth(self, depth: i32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// The same, with only these in the pack.
    #[must_use]
    pub fn kit(self, items: &[&str]) -> Self {
        Self { kit: Some(items.iter().map(|&item| item.into()).collect()), ..self }
    }
}

/// Why a game cannot begin from a [`Start`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{part}: {fault}")]
pub struct StartError {
    /// Where the fault is.
    pub part: StartPart,
    /// What it is, with any limit that was passed.
    pub fault: String,
}

/// A part of a [`Start`]. Lines, columns and entries count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartPart {
    /// The field with this name, as a whole.
    Field(&'static str),
    /// A cell, counted from the first line that is not blank, and after the common indent.
    Cell { line: usize, column: usize },
    /// The legend's entry for this symbol.
    Symbol(char),
    /// This entry of the kit.
    Kit(usize),
}

impl StartPart {
    pub(crate) fn fault(self, fault: impl Into<String>) -> StartError {
        StartError { part: self, fault: fault.into() }
    }
}

impl fmt::Display for StartPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name) => f.write_str(name),
            Self::Cell { line, column } => write!(f, "map line {line}, column {column}"),
            Self::Symbol(symbol) => write!(f, "legend {symbol:?}"),
            Self::Kit(entry) => write!(f, "kit entry {entry}"),
        }
    }
}
