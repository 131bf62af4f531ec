//! Leaving a level on purpose. It takes no time.

use super::outcome::{Cost, Outcome, Preparation, at_once, confirm, require};
use crate::movement::{self, Passage};
use crate::prelude::*;

/// Tells whether the hero would go by phasing, having no stairs.
fn find_way(world: &World) -> Result<bool, Refusal> {
    require(!world.hero.is(Condition::Levitating), Refusal::Levitating)?;
    let on_stairs = world.level.cell(world.hero_at()).fixture == Some(Fixture::Stairs);
    let can_phase = world.hero.is(Condition::Phasing) && !world.at_outset();
    require(on_stairs || can_phase, Refusal::NoStairs)?;
    Ok(!on_stairs)
}

fn go(world: &mut World, depth: i32, place: Place, by_phasing: bool) -> Outcome {
    movement::change_level(world, depth, place);
    if by_phasing && world.hero.body.conditions.end(Condition::Phasing) {
        world.tell(Event::WoreOff(Condition::Phasing));
    }
    Ok(Cost::Free)
}

/// Takes stairs of one sort, where levels last. A known way through the floor also leads down.
fn take_stairway(world: &World, sort: Fixture, confirmed: bool) -> Preparation {
    require(!world.hero.is(Condition::Levitating), Refusal::Levitating)?;
    let site = movement::stairs_underfoot(world, sort);
    let fixture = world.level.cell(world.hero_at()).known_fixture();
    let shaft = matches!(fixture, Some(Fixture::Trap(TrapKind::Hole | TrapKind::Trapdoor)));
    require(site.is_some() || shaft && sort == Fixture::StairsDown, Refusal::NoStairs)?;
    if site == Some(Atlas::SURFACE) && !world.has_amulet() {
        confirm(confirmed, Risk::Leaving)?;
    }
    at_once(move |world| {
        match site {
            Some(Atlas::SURFACE) if world.has_amulet() => world.end(Fate::Won),
            Some(Atlas::SURFACE) => world.end(Fate::Quit),
            Some(site) => movement::journey(world, site, Passage::Stairs),
            None => movement::fall(world, Place::Dungeon),
        }
        Ok(Cost::Free)
    })
}

pub fn descend(world: &World, confirmed: bool) -> Preparation {
    if world.rules.geography().is_some() {
        return take_stairway(world, Fixture::StairsDown, confirmed);
    }
    let depth = world.level.depth;
    if world.level.cell(world.hero_at()).fixture == Some(Fixture::PostEntrance) {
        return at_once(move |world| go(world, depth, Place::Post, false));
    }
    let by_phasing = find_way(world)?;
    require(world.dungeon.bottom != Some(depth), Refusal::AtBottom)?;
    at_once(move |world| {
        if by_phasing && world.level.place == Place::Outdoors {
            require(world.rng.one_in(10), Refusal::NoStairs)?;
        }
        go(world, depth + 1, Place::Dungeon, by_phasing)
    })
}

pub fn ascend(world: &World, confirmed: bool) -> Preparation {
    if world.rules.geography().is_some() {
        return take_stairway(world, Fixture::StairsUp, confirmed);
    }
    let by_phasing = find_way(world)?;
    let depth = world.level.depth;
    let needs_amulet = world.rules.levels.climbing_needs_amulet;
    if depth == 0 || needs_amulet && !world.has_amulet() {
        let explained = needs_amulet && world.rules.levels.explains_barred_stairs;
        return Err(if explained { Refusal::WayBarred } else { Refusal::NoStairs }.into());
    }
    let above = if world.level.place == Place::Post { depth } else { depth - 1 };
    at_once(move |world| {
        if above == 0 && world.has_amulet() {
            world.end(Fate::Won);
            return Ok(Cost::Free);
        }
        if needs_amulet {
            world.feel(Sensation::Wrench);
        }
        for stranded in std::mem::take(&mut world.dungeon.fallen) {
            world.dungeon.living_uniques.retain(|&unique| Some(unique) != stranded.species);
        }
        go(world, above, if above == 0 { Place::Outdoors } else { Place::Dungeon }, by_phasing)
    })
}
