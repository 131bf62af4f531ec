use crate::input::Hint;
use crate::style::{Ink, Span, Spot};

/// What is worth having in sight beside the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sidebar {
    pub name: String,
    pub game: &'static str,
    pub is_wizard: bool,
    /// The hero's class, and the segments that his actions take.
    pub class: Option<(&'static str, i32)>,
    pub depth: i32,
    pub turn: u64,
    pub gauges: Vec<Gauge>,
    /// What he is in the middle of.
    pub doing: Option<&'static str>,
    /// Hunger, and whatever else ails or aids him.
    pub conditions: Vec<Span>,
    pub in_use: Vec<PackEntry>,
    pub pack: Vec<PackEntry>,
    pub slots_used: i32,
    pub slots: i32,
    /// Monsters, the nearest first, and then things.
    pub in_view: Vec<Sighting>,
    pub hints: Vec<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub label: String,
    pub part: i32,
    pub whole: i32,
    pub figure: String,
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackEntry {
    pub letter: char,
    pub name: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub spot: Spot,
    pub name: String,
    /// What a monster seems to be doing.
    pub demeanor: Option<Span>,
}
