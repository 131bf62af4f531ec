use yendor_engine::Pos;
use yendor_variants::interface::Stat;

use super::icon::Icon;
use super::status::Figure;
use crate::grammar::capitalized;
use crate::input::Hint;
use crate::style::{Ink, Span};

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
    /// The other figures of the status lines, with their names spelt out.
    pub facts: Vec<Fact>,
    /// What he is in the middle of.
    pub doing: Option<&'static str>,
    /// There is no word for being fed.
    pub hunger: Option<Span>,
    /// Whatever else ails or aids him.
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
pub struct Fact {
    pub stat: Stat,
    pub label: String,
    pub value: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub stat: Stat,
    pub label: String,
    pub part: i32,
    pub whole: i32,
    pub figure: String,
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackEntry {
    pub letter: char,
    pub icon: Icon,
    pub name: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub at: Pos,
    pub icon: Icon,
    pub name: String,
    /// What a monster seems to be doing.
    pub demeanor: Option<Span>,
}

impl Fact {
    /// There is none for what has a gauge or a word of its own.
    pub fn of(Figure { stat, value, most, ink, .. }: Figure) -> Option<Self> {
        let label = match stat {
            Stat::HitPoints | Stat::Points(_) | Stat::Experience | Stat::Hunger(_) => return None,
            Stat::Branch => "branch",
            Stat::Title => "title",
            Stat::Depth => "depth",
            Stat::Gold => "gold",
            Stat::Strength | Stat::StrengthAndBest => "strength",
            Stat::Protection => "armor",
            Stat::ArmorClass => "armor class",
            Stat::Score(attribute) => attribute.name(),
            Stat::Carry => "load",
        };
        let text = match most {
            Some(most) if most != value || stat == Stat::Carry => format!("{value} of {most}"),
            _ => value,
        };
        Some(Self { stat, label: capitalized(label), value: Span { text, ink } })
    }
}
