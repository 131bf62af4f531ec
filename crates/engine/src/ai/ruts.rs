//! Monsters that are sure to do nothing. Most of those that head for the hero by exits are up against
//! a wall or each other, turn after turn, and deciding for each would be a quarter of a game's time.

use enumset::EnumSet;

use super::steering;
use crate::prelude::*;

/// Whether the monster at this place of the level's list would stay where it is.
#[inline]
pub fn is_stuck(world: &mut World, place: usize) -> bool {
    let monster = &world.level.monsters()[place];
    let changeable = Trait::Flits | Trait::Drifts | Trait::RenewsPowers | Trait::WalksThroughRock;
    let is_steady = matches!(world.rules.monsters.chase, Chase::ByExits { .. } | Chase::Headlong)
        && (monster.target == Target::HERO)
            & monster.conditions.active().is_empty()
            & monster.traits.is_disjoint(changeable);
    if !is_steady {
        return false;
    }
    let at = monster.at;
    let ways = match monster.rut {
        Some(rut) if holds(world, rut, at) => {
            debug_assert_eq!(course(world, monster).map(|it| it.1), Some(rut.ways));
            rut.ways
        }
        _ => {
            let Some(rut) = survey(world, monster) else { return false };
            world.level.monsters_mut()[place].rut = Some(rut);
            rut.ways
        }
    };
    ways.is_subset(world.level.crowded_ways(at))
}

#[inline]
fn holds(world: &World, rut: Rut, at: Pos) -> bool {
    (rut.at == at)
        & (rut.revision == world.level.cells.revision())
        & (rut.hero_area == world.hero_area())
        & rut.hero_range.contains(world.hero_at())
}

/// The exit that it heads for, and the ways there. None if it goes straight for him.
#[inline]
fn course(world: &World, monster: &Creature) -> Option<(Pos, EnumSet<Direction>)> {
    let exit = steering::exit_toward(world, monster.at, world.hero_at())?;
    Some((exit, steering::open_ways_toward(world, monster, exit)))
}

/// Its rut, if it is stuck now.
#[inline(never)]
fn survey(world: &World, monster: &Creature) -> Option<Rut> {
    let level = &world.level;
    let (at, hero) = (monster.at, world.hero_at());
    let (exit, ways) = course(world, monster)?;
    if !ways.is_subset(level.crowded_ways(at)) {
        return None;
    }
    // A step of his takes at most twice the distance between two exits off the lead of the nearer.
    let steps_to_change = |rival: Pos| {
        let lead = rival.squared_distance(hero) - exit.squared_distance(hero);
        let apart = (rival.x() - exit.x()).abs() + (rival.y() - exit.y()).abs();
        (lead - 1).max(0) / (2 * apart)
    };
    let areas = [level.area(at)].into_iter().chain(level.network_beyond(at));
    let rivals = areas.flat_map(|area| level.exits.of(area)).filter(|&rival| rival != exit);
    let leeway = rivals.map(steps_to_change).min().unwrap_or(WIDTH);
    Some(Rut {
        at,
        ways,
        hero_area: world.hero_area(),
        hero_range: Rect::around(hero, leeway),
        revision: level.cells.revision(),
    })
}
