//! The loops round which a monster can be led for ever: through the rooms, or about a sleeper.

use yendor_engine::rules::{Fixture, Terrain, Trait};
use yendor_engine::{Direction, Grid, Pos, View};

use crate::memory::{Foe, Foes};

/// The areas that can be told apart, one to a bit.
const MOST_AREAS: u8 = 127;

/// A cell or more of every loop that he knows.
pub fn loop_cells(view: View<'_>, foes: &Foes) -> Vec<Pos> {
    let pillars = foes.present().filter(|foe| is_pillar(view, foe));
    let mut cells = loop_doors(view);
    cells.extend(pillars.flat_map(|foe| foe.at.sides()));
    cells
}

/// Whether a monster will sleep on while the hero runs rings round it, and has room for that.
fn is_pillar(view: View<'_>, foe: &Foe) -> bool {
    let sleeps_on = !foe.awake && foe.nature.traits.is_disjoint(Trait::Mean | Trait::Greedy);
    let is_open = |at: Pos| {
        let tile = view.tile(at);
        tile.terrain == Terrain::Floor && tile.fixture.is_none_or(Fixture::is_stairs)
    };
    (foe.held || sleeps_on) && foe.at.sides().into_iter().all(is_open)
}

fn loop_doors(view: View<'_>) -> Vec<Pos> {
    let doors = doors_between_areas(view);
    let is_on_loop = |&place: &usize| {
        let (_, from, to) = doors[place];
        let mut reached = 1_u128 << from;
        loop {
            let before = reached;
            for (_, &(_, a, b)) in doors.iter().enumerate().filter(|(other, _)| *other != place) {
                let both = 1 << a | 1 << b;
                reached |= if reached & both == 0 { 0 } else { both };
            }
            if reached == before {
                return reached >> to & 1 == 1;
            }
        }
    };
    (0..doors.len()).filter(is_on_loop).map(|place| doors[place].0).collect()
}

/// Each door, with the numbers of the room and the corridor that it joins.
fn doors_between_areas(view: View<'_>) -> Vec<(Pos, u8, u8)> {
    let mut areas: Grid<u8> = Grid::default();
    let mut doors = Vec::new();
    let mut seeds = vec![view.hero_at()];
    let mut count = 0;
    let is_door = |at| view.tile(at).terrain.is_doorway();
    while count < MOST_AREAS
        && let Some(seed) = seeds.pop()
    {
        if areas[seed] != 0 {
            continue;
        }
        count += u8::from(!is_door(seed));
        areas[seed] = if is_door(seed) { u8::MAX } else { count };
        doors.extend(is_door(seed).then_some(seed));
        let mut open = vec![seed];
        while let Some(at) = open.pop() {
            for way in Direction::ALL {
                let to = at.step(way);
                if areas[to] != 0 || !view.can_step(at, way) {
                    continue;
                }
                if is_door(to) || is_door(at) {
                    seeds.push(to);
                } else {
                    areas[to] = count;
                    open.push(to);
                }
            }
        }
    }
    let sides = |door: Pos| {
        let mut sides = door
            .sides()
            .into_iter()
            .map(|at| areas[at])
            .filter(|area| (1..=MOST_AREAS).contains(area));
        Some((door, sides.next()?, sides.next()?))
    };
    doors.into_iter().filter_map(sides).collect()
}
