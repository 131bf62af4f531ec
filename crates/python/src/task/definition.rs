//! A task, as it is asked for and once it has been checked.

use std::collections::BTreeMap;

use enumset::EnumSet;
use yendor_engine::rules::Branch;
use yendor_engine::{Game, Setup, Start, View};
use yendor_pilot::bot::Purpose;
use yendor_variants::Variant;

use super::figures::{Figure, Tally};
use super::maps;
use super::seeds::Seeds;
use crate::Error;

/// In fewer steps, the bot has no time to wait about for strength.
const SHORT: u64 = 2000;
const BRANCHES: [(&str, Branch); 3] =
    [("main", Branch::Main), ("mines", Branch::Mines), ("sokoban", Branch::Sokoban)];

/// A task as the caller gives it. The Python package documents each field.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "extension", derive(pyo3::FromPyObject, pyo3::IntoPyObject))]
#[cfg_attr(feature = "extension", pyo3(from_item_all))]
#[allow(missing_docs, reason = "each is named for its keyword")]
pub struct TaskRequest {
    pub maps: Vec<String>,
    pub legend: BTreeMap<char, String>,
    pub scatter: String,
    pub dark: bool,
    pub depth: Option<i32>,
    pub branch: String,
    pub kit: Option<Vec<String>>,
    pub hero_level: Option<i32>,
    pub hit_points: Option<(i32, i32)>,
    pub food: Option<i32>,
    pub wanderers: bool,
    pub pet: bool,
    pub goal: BTreeMap<String, i64>,
    pub seeds: Seeds,
    pub steps: u64,
}

/// Where episodes begin, and what ends them.
#[derive(Clone, Debug)]
pub struct Task {
    /// All of the start but its map.
    start: Start,
    maps: Vec<String>,
    scatter: String,
    pet: bool,
    /// The least that each of some figures must be.
    goal: Vec<(Figure, i64)>,
    /// The games that it is played in.
    pub seeds: Seeds,
    /// The steps after which it is given up.
    pub steps: u64,
}

impl Task {
    /// Checks all of a request that does not depend on the rules.
    pub fn new(request: &TaskRequest) -> Result<Self, Error> {
        let TaskRequest { maps, scatter, branch, .. } = request.clone();
        let Some(&(_, branch)) = BRANCHES.iter().find(|(name, _)| *name == branch) else {
            return Err(Error::unknown("branch", &branch, BRANCHES.map(|(name, _)| name)));
        };
        for symbol in scatter.chars() {
            if !maps::is_movable(symbol) || !maps.iter().any(|map| map.contains(symbol)) {
                let why = format!("scatter has {symbol:?}, which is nothing on a map's floor");
                return Err(Error::Invalid(why));
            }
        }
        let reachable = EnumSet::all() - Figure::Goal - Figure::Death;
        let mut goal = Vec::new();
        for (name, &least) in &request.goal {
            goal.push((Figure::named("goal", name, reachable)?, least));
        }
        let start = Start {
            map: None,
            legend: request.legend.clone(),
            dark: request.dark,
            depth: request.depth,
            branch,
            kit: request.kit.clone(),
            hero_level: request.hero_level,
            hit_points: request.hit_points,
            food: request.food,
            no_wanderers: !request.wanderers,
        };
        let seeds = request.seeds.clone();
        Ok(Self { start, maps, scatter, pet: request.pet, goal, seeds, steps: request.steps })
    }

    /// Checks that it can be begun in a variant from this setup, and has not been done by then.
    pub fn check(&self, variant: Variant, setup: &Setup) -> Result<(), Error> {
        let mut maps: Vec<_> = self.maps.iter().cloned().map(Some).collect();
        if maps.is_empty() {
            maps.push(None);
        }
        for (map, number) in maps.into_iter().zip(1..) {
            self.check_on(map, variant, setup).map_err(|fault| {
                let which = if self.maps.len() > 1 { format!("map {number}: ") } else { "".into() };
                Error::Invalid(format!("{which}{fault} (variant {})", variant.name()))
            })?;
        }
        Ok(())
    }

    fn check_on(&self, map: Option<String>, variant: Variant, setup: &Setup) -> Result<(), String> {
        let is_sealed = map.as_deref().is_some_and(|map| !self.has_way_down(map));
        let game = Game::try_new(variant.rules(), self.setup_on(map, setup.clone()))
            .map_err(|error| error.to_string())?;
        if is_sealed && self.figures().contains(Figure::Stairs) {
            return Err("the goal is the stairs, and the map has no > for them".into());
        }
        if self.is_reached(&Tally::new(game.view()), game.view()) {
            return Err("the goal is reached before the first step".into());
        }
        Ok(())
    }

    fn has_way_down(&self, map: &str) -> bool {
        let is_shaft = |(&symbol, meaning): (&char, &String)| {
            map.contains(symbol) && ["trapdoor", "hole"].contains(&meaning.trim())
        };
        map.contains(['>', '%']) || self.start.legend.iter().any(is_shaft)
    }

    /// The same setup, from this task's start.
    pub fn setup(&self, setup: Setup) -> Setup {
        let is_drawn = !self.maps.is_empty();
        let map = is_drawn.then(|| maps::draw(&self.maps, &self.scatter, setup.seed));
        self.setup_on(map, setup)
    }

    fn setup_on(&self, map: Option<String>, mut setup: Setup) -> Setup {
        if !self.pet {
            setup.pet = Some("none".into());
        }
        let start = Start { map, ..self.start.clone() };
        if start == Start::default() { setup } else { setup.start(start) }
    }

    /// The figures of its goal.
    pub fn figures(&self) -> EnumSet<Figure> {
        self.goal.iter().map(|&(figure, _)| figure).collect()
    }

    /// What the bot is to play for.
    pub fn purpose(&self) -> Purpose {
        let figures = self.figures();
        let is_at_hand = !self.maps.is_empty() && figures.is_subset(Figure::Stairs | Figure::Kills);
        if self.steps >= SHORT && !is_at_hand {
            Purpose::WholeGame
        } else if figures.is_disjoint(Figure::Stairs | Figure::Depth) {
            Purpose::ThisLevel
        } else {
            Purpose::Stairs
        }
    }

    /// Whether the hero has reached the goal, and lived.
    pub fn is_reached(&self, tally: &Tally, view: View<'_>) -> bool {
        self.goal.iter().all(|&(figure, least)| tally.read(figure, view) >= least)
            && tally.read(Figure::Death, view) == 0
    }
}
