//! Magic that works on the hero's room and neighbours.

use arrayvec::ArrayVec;

use crate::base::{Direction, Pos, Rect};
use crate::generate::{Birth, Maker};
use crate::protocol::Event;
use crate::rules::{Condition, Sensation};
use crate::world::{Level, World};
use crate::{combat, notice, sight};

/// Tells whether any was held.
pub fn hold_monsters(world: &mut World, sleepers: bool, reported: bool) -> bool {
    let here = world.hero_at();
    let held = world.level.monsters_where(|m| m.at.steps_to(here) <= 2 && (m.awake || sleepers));
    for &id in &held {
        world[id].awake = false;
        world[id].conditions.begin(Condition::Held);
    }
    if reported && held.is_empty() {
        world.feel(Sensation::Loss);
    } else if reported {
        world.memory.seen_awake.retain(|id| !held.contains(id));
        world.tell(Event::MonstersHeld(held.len() as i32));
    }
    !held.is_empty()
}

pub fn create_monster(world: &mut World, on_wards: bool) {
    let free = |&at: &Pos| world.suits(at, Level::VACANT) && (on_wards || !world.is_warded(at));
    let cells: ArrayVec<Pos, 8> = world.hero_at().neighbours().filter(free).collect();
    let Some(at) = world.rng.pick(&cells) else { return world.feel(Sensation::FarCry) };
    let depth = world.danger();
    let mut maker = Maker::of(world);
    if let Some(species) = maker.draw_species(depth, Birth::Conjured) {
        let monster = maker.monster(species, depth, at, Birth::Conjured);
        notice::admit(world, monster);
    }
}

pub fn light(world: &mut World) {
    let Some(&room) = world.level.room_at(world.hero_at()) else {
        return world.feel(Sensation::PassingGlow);
    };
    room.bounds.cells().for_each(|at| world.level[at].lit = true);
    world.feel(Sensation::RoomLit);
    notice::enter_room(world);
}

pub fn drain_life(world: &mut World, blunt: bool) {
    let (level, here) = (&world.level, world.hero_at());
    let victims = level.monsters_where(|monster| {
        if blunt {
            in_blunt_reach(level, here, monster.at)
        } else {
            in_reach(level, here, monster.at)
        }
    });
    if victims.is_empty() {
        return world.feel(Sensation::Tingle);
    }
    let before = world.hero.body.hp;
    world.hero.body.hp = (before / 2).max(1);
    let share = if blunt { before } else { world.hero.body.hp } / victims.len() as i32;
    for id in victims {
        let seen = sight::is_visible(world, &world[id]);
        if combat::wound(world, id, share, seen) && !blunt {
            notice::rouse(world, id);
        }
    }
}

/// One area, where a doorway counts as part of its corridors as well.
fn in_reach(level: &Level, here: Pos, there: Pos) -> bool {
    let (own, other) = (level[here].area, level[there].area);
    own == other
        || level.network_beyond(here) == Some(other)
        || level.network_beyond(there) == Some(own)
}

fn in_blunt_reach(level: &Level, here: Pos, there: Pos) -> bool {
    level.room_at(here).map_or(here.touches(there), |room| {
        Rect { max: room.bounds.max.step(Direction::SouthEast), ..room.bounds }.contains(there)
    })
}
