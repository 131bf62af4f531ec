//! Measures a rule set through the real generator and the real turn loop, so that it can be held
//! against measurements of the original programs.

mod clocks;
mod duels;
mod items;
mod levels;
mod sheet;

use std::ops::Range;

pub use sheet::{Row, Sheet};

use crate::base::{Pos, Rect, Stream};
use crate::protocol::Command;
use crate::rules::{Ruleset, SpeciesId};
use crate::world::{MAX_TALLY, World};
use crate::{generate, time};

/// What to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trial {
    /// What a new level holds, at the greatest depth reached and with no famine.
    Levels {
        /// Its depth, which is kept between 1 and [`MAX_DEPTH`](crate::MAX_DEPTH).
        depth: i32,
    },
    /// What a random item is.
    Items,
    /// How a fight with each species goes, for the starting hero or else for this one.
    Duels(Option<Veteran>),
    /// How long healing, hunger, wanderers and potions take, and how often searching works.
    Clocks,
}

/// A hero with the starting kit, and just the experience for a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Veteran {
    /// His experience level, which is kept within those that the rules have.
    pub level: i32,
    /// His current and maximum hit points.
    pub hp: i32,
}

/// Runs the trials with these numbers. Each is independent of the others, so a long series can be
/// split among threads and its sheets [merged](Sheet::merge).
pub fn measure(rules: &'static Ruleset, trial: Trial, seed: u64, numbers: Range<u64>) -> Sheet {
    let seeds = numbers.map(|number| Stream::Trial(number).seed(seed));
    match trial {
        Trial::Levels { depth } => levels::measure(rules, depth, seeds),
        Trial::Items => items::measure(rules, seeds),
        Trial::Duels(hero) => duels::measure(rules, hero, seeds),
        Trial::Clocks => clocks::measure(rules, seeds),
    }
}

/// A new hero alone in the middle of one lit, doorless room. Each `row` of a trial is its own game.
fn test_room(rules: &'static Ruleset, seed: u64, row: usize) -> World {
    let mut world = generate::new_world(rules, Stream::Trial(row as u64).seed(seed));
    world.level.build_room(Rect::new(10, 5, 23, 7), true);
    world.hero.body.at = Pos::new(21, 8);
    world.hero.turns_left = 1;
    world.dungeon.wanderer_countdown = MAX_TALLY;
    world
}

/// Plays one turn: the command, unless the hero is helpless.
fn take_turn(world: &mut World, command: Command) {
    world.events.clear();
    if !time::carry_on(world) {
        time::obey(world, command);
    }
}

fn promote(world: &mut World, level: i32) {
    let thresholds = world.rules.hero.experience;
    let level = level.clamp(1, thresholds.len() as i32 + 1);
    world.hero.body.level = level;
    world.hero.body.experience = thresholds[..level as usize - 1].last().copied().unwrap_or(0);
}

/// A kind's name as a context spells it.
fn key(name: &str) -> String {
    name.replace(',', "").replace(' ', "_")
}

/// Every species, in the order of their letters.
fn by_letter(rules: &Ruleset) -> impl Iterator<Item = (SpeciesId, char)> {
    let mut all: Vec<_> = rules.monsters.all().map(|(id, species)| (id, species.letter)).collect();
    all.sort_by_key(|&(_, letter)| letter);
    all.into_iter()
}
