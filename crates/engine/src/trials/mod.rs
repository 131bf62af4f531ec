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
use crate::rules::{Ruleset, Species, SpeciesId};
use crate::world::{MAX_TALLY, World};
use crate::{generate, time, vitals};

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
    let mut world = new_world(rules, Stream::Trial(row as u64).seed(seed));
    world.dungeon.max_depth = 1;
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
        while world.hero.action.is_some() && time::carry_on(world) {}
    }
}

/// The highest experience level of the hero that trials use.
pub fn top_level(rules: &'static Ruleset) -> i32 {
    let world = new_world(rules, 0);
    (2..).take_while(|&level| vitals::threshold(&world, level).is_some()).last().unwrap_or(1)
}

fn promote(world: &mut World, wanted: i32) {
    let steps = (2..=wanted).map_while(|level| Some((level, vitals::threshold(world, level)?)));
    (world.hero.body.level, world.hero.body.experience) = steps.last().unwrap_or((1, 0));
}

/// A kind's name as a context spells it.
fn key(name: &str) -> String {
    name.replace(',', "").replace([' ', '-'], "_")
}

/// Every species with its name in a context: its letter if no other shares one, in their order.
fn species_keys(rules: &Ruleset) -> impl Iterator<Item = (SpeciesId, String)> {
    let lettered = rules
        .monsters
        .all()
        .all(|(id, species)| rules.monsters.lettered(species.letter) == Some(id));
    let name =
        |species: &Species| if lettered { species.letter.to_string() } else { key(species.name) };
    let mut all: Vec<_> = rules.monsters.all().map(|(id, species)| (id, name(species))).collect();
    if lettered {
        all.sort_by(|a, b| a.1.cmp(&b.1));
    }
    all.into_iter()
}

/// A new hero with no level yet. Where there are classes, he is of the first.
fn new_world(rules: &'static Ruleset, seed: u64) -> World {
    let mut world = generate::new_world(rules, seed);
    if let Some(classes) = &rules.classes
        && let Some((id, class)) = classes.all().next()
    {
        vitals::begin_career(&mut world, id, class, classes.suggest(class));
    }
    world
}
