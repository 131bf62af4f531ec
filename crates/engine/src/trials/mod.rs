//! Measures a rule set through the real generator and the real turn loop, so that it can be held
//! against measurements of the original programs.

mod clocks;
mod duels;
mod heroes;
mod idle;
mod items;
mod lab;
mod levels;
mod sheet;

use std::ops::Range;

pub use duels::Veteran;
pub use sheet::{Row, Sheet};

use crate::prelude::*;
use crate::vitals;
use lab::Lab;

/// What to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each case explains its fields")]
pub enum Trial {
    /// What a new level holds, at a depth from 1 to [`deepest`] that is the greatest reached, with
    /// no famine.
    Levels { depth: i32 },
    /// What a random item is.
    Items,
    /// How a fight with each species goes. An `armed` hero has the armor and the weapon that his
    /// class likes best.
    Duels { armed: bool, veteran: Option<Veteran> },
    /// How long healing, hunger, wanderers and potions take, and how often searching works.
    Clocks,
    /// What a hero starts with, and what he has at level 10. It needs classes.
    Heroes,
    /// How a hero who never explores or eats comes to die. It needs classes.
    Idle,
}

/// Runs the trials with these numbers. Each is independent of the others, so a long series can be
/// split among threads and its sheets [merged](Sheet::merge).
///
/// With no class given, clocks, heroes and idle games cover every class, and the rest use the first.
pub fn measure(
    rules: &'static Ruleset,
    class: Option<ClassId>,
    trial: Trial,
    seed: u64,
    numbers: Range<u64>,
) -> Sheet {
    let seeds = numbers.clone().map(|number| Stream::Trial(number).seed(seed));
    let lab = Lab::new(rules, class);
    let all = rules.classes.iter().flat_map(|classes| classes.all());
    let chosen = all.filter(|&(id, _)| class.is_none_or(|class| class == id));
    let labs: Vec<Lab> = chosen.map(|(id, _)| Lab::new(rules, Some(id))).collect();
    match trial {
        Trial::Levels { depth } => levels::measure(lab, depth.clamp(1, deepest(rules)), seeds),
        Trial::Items => items::measure(lab, seed, numbers),
        Trial::Duels { armed, veteran } => duels::measure(lab, armed, veteran, seeds),
        Trial::Clocks => clocks::measure(lab, labs.get(1..).unwrap_or_default(), seeds),
        Trial::Heroes => heroes::measure(&labs, seeds),
        Trial::Idle => idle::measure(&labs, seeds),
    }
}

/// The highest experience level of a hero of this class, or else of the first.
pub fn top_level(rules: &'static Ruleset, class: Option<ClassId>) -> i32 {
    let world = Lab::new(rules, class).new_world(0);
    (2..).take_while(|&level| vitals::threshold(&world, level).is_some()).last().unwrap_or(1)
}

/// The depth of the deepest level that there can be.
pub fn deepest(rules: &'static Ruleset) -> i32 {
    match rules.levels.stocking {
        Stocking::ByDanger { bottom, .. } => bottom.max(),
        Stocking::BySite(_) => rules.levels.amulet_depth,
        Stocking::ByDepth => MAX_DEPTH,
    }
}
