//! What lies where.

use std::fmt;

use yendor_engine::rules::{Fixture, Terrain};
use yendor_engine::{Event, MonsterView, Pos, Rect};
use yendor_pilot::{Interest, Thing, interests, unseen_from};

use super::Reporter;
use crate::grammar::bearing;

/// Something on the hero's map that a player might name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    /// Where it is.
    pub at: Pos,
    /// What sort of thing it is.
    pub sort: Sort,
    /// What it is called: `a bat (awake)`.
    pub name: String,
    hero_at: Pos,
}

/// A heading in the list of landmarks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Sort {
    Monster(MonsterView),
    Stairs,
    Item,
    Trap,
    Boulder,
    Unexplored,
    Door,
    /// What a detection has shown.
    Sensed,
}

/// As `a bat (awake) at 12,7 (3 east, 1 north)`.
impl fmt::Display for Landmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { at, name, hero_at, .. } = self;
        write!(f, "{name} at {},{} ({})", at.x(), at.y(), bearing(*hero_at, *at))
    }
}

impl Reporter<'_> {
    /// Everything worth naming on the level, the nearest first. `events` are the last step's.
    pub fn landmarks(self, events: &[Event]) -> Vec<Landmark> {
        let view = self.view();
        let hero_at = view.hero_at();
        let mut found = Vec::new();
        let mut add = |at, sort, name| found.push(Landmark { at, sort, name, hero_at });
        for Interest { at, thing } in interests(view) {
            let name = self.voice.ground_at(at);
            match thing {
                Thing::Monster(it) => add(at, Sort::Monster(it), self.voice.thing_at(at)),
                Thing::Trap(_) => add(at, Sort::Trap, name),
                Thing::Boulder => add(at, Sort::Boulder, name),
                Thing::Door { explored: true } => add(at, Sort::Door, name),
                Thing::Door { explored: false } | Thing::Passage => add(at, Sort::Unexplored, name),
                Thing::PostEntrance => add(at, Sort::Stairs, name),
                // These count even where something hides them, and so come from the tiles.
                Thing::Stairs | Thing::Item(_) => {}
            }
        }
        let stock = view.stock().unwrap_or_default();
        for at in Rect::MAP.cells() {
            if let Some(name) = self.stairs_at(at) {
                add(at, Sort::Stairs, name);
            }
            if let Some((_, ware)) = stock.iter().find(|(place, _)| *place == at) {
                add(at, Sort::Item, format!("{} for {} gold", self.item(&ware.item), ware.price));
            } else if let Some(class) = view.tile(at).item {
                add(at, Sort::Item, self.voice.item_words(class, at));
            } else if let Some(mark) = view.mark_at(at) {
                add(at, Sort::Sensed, self.voice.glimpse_words(mark));
            }
        }
        for (at, mark) in super::map::glimpses(events) {
            if view.mark_at(at).is_none() {
                add(at, Sort::Sensed, self.voice.glimpse_words(mark));
            }
        }
        let distance = |at: Pos| (at.steps_to(hero_at), at.squared_distance(hero_at));
        let is_edge = |&at: &Pos| {
            view.tile(at).terrain == Terrain::Floor && unseen_from(view, at).next().is_some()
        };
        if let Some(at) = Rect::MAP.cells().filter(is_edge).min_by_key(|&at| distance(at)) {
            add(at, Sort::Unexplored, "the edge of the known floor".into());
        }
        found.sort_by_key(|it| distance(it.at));
        found
    }

    pub(super) fn stairs_at(self, at: Pos) -> Option<String> {
        let stairs = self.view().tile(at).fixture.filter(|it: &Fixture| it.is_stairs())?;
        Some(self.voice.stairs_words(stairs, at))
    }
}
