//! What is worth a look.

use yendor_engine::rules::{Fixture, ItemClass, Terrain, TrapKind};
use yendor_engine::{Drawn, MonsterView, Pos, Rect, View};
use yendor_navigator::unseen_from;

/// A place on the hero's map that is worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interest {
    /// Where it is.
    pub at: Pos,
    /// What the map shows there.
    pub thing: Thing,
}

/// What makes a place worth a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// A monster.
    Monster(MonsterView),
    /// An item.
    Item(ItemClass),
    /// The stairs.
    Stairs,
    /// The way into a trading post.
    PostEntrance,
    /// A known trap.
    Trap(TrapKind),
    /// A boulder.
    Boulder,
    /// A doorway.
    Door {
        /// Whether the hero has seen what lies on both sides.
        explored: bool,
    },
    /// A corridor that the hero has seen and not yet followed.
    Passage,
}

/// Everything of interest on the hero's map, one thing a cell: monsters, then items, stairs, traps,
/// unexplored ways and other doors, each nearest first. What he stands on is included.
pub fn interests(view: View<'_>) -> Vec<Interest> {
    let thing_at = |at| view.monster_at(at).map(Thing::Monster).or_else(|| scenery(view, at));
    let mut found: Vec<_> =
        Rect::MAP.cells().filter_map(|at| Some(Interest { at, thing: thing_at(at)? })).collect();
    found.sort_by_key(|Interest { at, thing }| {
        let group = match thing {
            Thing::Monster(_) => 0,
            Thing::Item(_) => 1,
            Thing::Stairs | Thing::PostEntrance => 2,
            Thing::Trap(_) | Thing::Boulder => 3,
            Thing::Door { explored: false } | Thing::Passage => 4,
            Thing::Door { explored: true } => 5,
        };
        (group, at.steps_to(view.hero_at()), at.squared_distance(view.hero_at()))
    });
    found
}

fn scenery(view: View<'_>, at: Pos) -> Option<Thing> {
    let unexplored = || unseen_from(view, at).next().is_some();
    // A magic map draws corridors whole. Only those that branch off the beaten track are listed.
    let beside_track = || at.neighbours().any(|beside| view.tile(beside).visited);
    match view.tile(at).drawn() {
        Drawn::Item(class) => Some(Thing::Item(class)),
        Drawn::Fixture(Fixture::Stairs | Fixture::StairsUp | Fixture::StairsDown) => {
            Some(Thing::Stairs)
        }
        Drawn::Boulder => Some(Thing::Boulder),
        Drawn::Fixture(Fixture::PostEntrance) => Some(Thing::PostEntrance),
        Drawn::Fixture(Fixture::Trap(kind)) => Some(Thing::Trap(kind)),
        Drawn::Terrain(terrain) if terrain.is_doorway() => {
            Some(Thing::Door { explored: !unexplored() })
        }
        Drawn::Terrain(Terrain::Corridor) if unexplored() && beside_track() => Some(Thing::Passage),
        _ => None,
    }
}
