//! Leaving a level on purpose. It takes no time.

use super::outcome::{Cost, Outcome, confirm};
use crate::protocol::{Event, Fate, Refusal, Risk};
use crate::rules::{Condition, Fixture, Place, Sensation, Stocking, TrapKind};
use crate::travel::{self, Passage};
use crate::world::{Atlas, World};

/// Tells whether the hero would go by phasing, having no stairs.
fn find_way(world: &World) -> Result<bool, Refusal> {
    match world.level[world.hero_at()].fixture {
        _ if world.hero.is(Condition::Levitating) => Err(Refusal::Levitating),
        Some(Fixture::Stairs) => Ok(false),
        _ if world.hero.is(Condition::Phasing) && !world.at_outset() => Ok(true),
        _ => Err(Refusal::NoStairs),
    }
}

fn go(world: &mut World, depth: i32, place: Place, by_phasing: bool) -> Outcome {
    travel::change_level(world, depth, place);
    if by_phasing && world.hero.body.conditions.end(Condition::Phasing) {
        world.tell(Event::WoreOff(Condition::Phasing));
    }
    Ok(Cost::Free)
}

/// Takes stairs of one sort, where levels last. A known way through the floor also leads down.
fn take_stairway(world: &mut World, sort: Fixture) -> Outcome {
    if world.hero.is(Condition::Levitating) {
        return Err(Refusal::Levitating.into());
    }
    let shaft = matches!(
        world.level[world.hero_at()].known_fixture(),
        Some(Fixture::Trap(TrapKind::Hole | TrapKind::Trapdoor))
    );
    match travel::stairs_underfoot(world, sort) {
        Some(Atlas::SURFACE) if world.has_amulet() => world.end(Fate::Won),
        Some(Atlas::SURFACE) => {
            confirm(world, Risk::Leaving)?;
            world.end(Fate::Quit);
        }
        Some(site) => travel::journey(world, site, Passage::Stairs),
        None if shaft && sort == Fixture::StairsDown => travel::fall(world, Place::Dungeon),
        None => return Err(Refusal::NoStairs.into()),
    }
    Ok(Cost::Free)
}

pub fn descend(world: &mut World) -> Outcome {
    if world.rules.geography().is_some() {
        return take_stairway(world, Fixture::StairsDown);
    }
    let depth = world.level.depth;
    if world.level[world.hero_at()].fixture == Some(Fixture::PostEntrance) {
        return go(world, depth, Place::Post, false);
    }
    let by_phasing = find_way(world)?;
    if world.dungeon.bottom == Some(depth) {
        return Err(Refusal::AtBottom.into());
    }
    if by_phasing && world.level.place == Place::Outdoors && !world.rng.one_in(10) {
        return Err(Refusal::NoStairs.into());
    }
    go(world, depth + 1, Place::Dungeon, by_phasing)
}

pub fn ascend(world: &mut World) -> Outcome {
    if world.rules.geography().is_some() {
        return take_stairway(world, Fixture::StairsUp);
    }
    let (by_phasing, depth) = (find_way(world)?, world.level.depth);
    let needs_amulet = matches!(world.rules.levels.stocking, Stocking::ByDepth);
    if depth == 0 || needs_amulet && !world.has_amulet() {
        let explained = needs_amulet && world.rules.levels.explains_barred_stairs;
        return Err(if explained { Refusal::WayBarred } else { Refusal::NoStairs }.into());
    }
    let above = if world.level.place == Place::Post { depth } else { depth - 1 };
    if above == 0 && world.has_amulet() {
        world.end(Fate::Won);
        return Ok(Cost::Free);
    }
    if needs_amulet {
        world.feel(Sensation::Wrench);
    }
    for stranded in std::mem::take(&mut world.dungeon.fallen) {
        world.dungeon.abroad.retain(|&unique| Some(unique) != stranded.species);
    }
    go(world, above, if above == 0 { Place::Outdoors } else { Place::Dungeon }, by_phasing)
}
