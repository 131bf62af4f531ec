//! What traps, drops and deep water do to the hero.

use super::mechanism::{ARROW, DART, catches, drop_arrow, drop_arrow_beside, trap_under};
use crate::movement::arrival::{change_level, lift};
use crate::movement::journeys::{Passage, journey};
use crate::movement::relocate::{step_hero, teleport_hero};
use crate::prelude::*;
use crate::{awareness, sight, vitals};

const PIT: Dice = Dice::new(1, 6);
const DUCKING: Dice = Dice::new(2, 6);

/// Springs any trap that the hero has just stepped onto, and tells whether there was one.
pub fn spring_trap(world: &mut World, came_from: Pos) -> bool {
    let Some(kind) = trap_under(world, &world.hero.body) else { return false };
    let rules = &world.rules.levels.traps;
    let at = world.hero_at();
    world.level.edit(at).secret = false;
    sight::refresh(world, at);
    world.interrupt();
    world.tell(Event::Jolted);
    let hit = catches(world, HERO, kind);
    world.tell(Event::TrapSprung { kind, hit });
    if !hit {
        if kind == TrapKind::Arrow {
            arrow_misses(world, came_from);
        }
        return true;
    }
    match kind {
        TrapKind::Trapdoor | TrapKind::Hole => fall(world, Place::Dungeon),
        TrapKind::Pit => fall_in_pit(world, came_from),
        TrapKind::MazeEntrance => fall(world, Place::Maze),
        TrapKind::Arrow => hurt_hero(world, ARROW, Cause::Arrow),
        TrapKind::SleepingGas => {
            vitals::paralyze(world, HERO, rules.gas);
            world.tell(Event::Helpless(HelplessCause::Gas));
        }
        TrapKind::Bear => match rules.bear_freezes {
            Some(paces) => {
                vitals::paralyze(world, HERO, paces);
                world.tell(Event::Helpless(HelplessCause::Trap));
            }
            None => world.hero.struggles += 3,
        },
        TrapKind::Teleport => {
            teleport_hero(world);
        }
        TrapKind::Dart => poison_dart(world),
        TrapKind::Rust => vitals::corrode_armor(world, Material::Metal, false),
        TrapKind::SpentPool => spent_pool(world),
        TrapKind::Mysterious | TrapKind::Pool => {}
    }
    true
}

fn arrow_misses(world: &mut World, came_from: Pos) {
    let landed = if world.rules.levels.traps.arrow_spares_last_cell {
        drop_arrow_beside(world, came_from)
    } else {
        drop_arrow(world, came_from)
    };
    if landed && world.rules.monsters.waking.at_trap_arrows {
        awareness::on_landing(world);
    }
}

fn hurt_hero(world: &mut World, dice: Dice, cause: Cause) {
    let damage = world.rng.roll(dice);
    world.hurt_hero(damage, cause);
}

/// Drops the hero to the level beneath, which is of this sort unless levels last.
pub fn fall(world: &mut World, place: Place) {
    hurt_hero(world, world.rules.levels.traps.fall, Cause::Fall);
    if world.is_over() {
        return;
    }
    let atlas = &world.dungeon.atlas;
    match atlas.beneath(atlas.here) {
        Some(site) => journey(world, site, Passage::Fall),
        None if world.rules.geography().is_some() => {}
        None => change_level(world, world.level.depth + 1, place),
    }
}

fn fall_in_pit(world: &mut World, came_from: Pos) {
    world.hero.struggles = world.rng.between(2, 7);
    if let Some(puzzle) = &mut world.level.features.puzzle {
        puzzle.approach = Some(came_from);
    }
    hurt_hero(world, PIT, Cause::Fall);
}

/// The hero's levitation has ended. Over deep water, he scrambles to the nearest dry cell.
pub fn come_down(world: &mut World) {
    let here = world.hero_at();
    if world.level.terrain(here) != Terrain::DeepWater {
        return;
    }
    let dry = Rect::MAP.cells().filter(|&at| world.is_safe_footing(at));
    let shore = dry.min_by_key(|at| at.squared_distance(here));
    world.feel(Sensation::Ducked);
    world.interrupt();
    vitals::corrode_armor(world, Material::Metal, false);
    if let Some(shore) = shore {
        step_hero(world, shore);
    }
    hurt_hero(world, DUCKING, Cause::Drowning);
}

fn poison_dart(world: &mut World) {
    let rules = &world.rules.levels.traps;
    hurt_hero(world, DART, Cause::Dart);
    if world.is_over() || rules.dart_allows_save && vitals::saves_against_poison(world, HERO) {
        return;
    }
    if world.rng.chance(rules.dart_halves) {
        world.feel(Sensation::DartSickens);
        world.hurt_hero(world.hero.body.hp - world.hero.body.hp / 2, Cause::Poison);
    } else if !world.hero.has(ItemProperty::SustainAttributes) {
        vitals::change_attribute(world, Attribute::Strength, -1);
    }
}

fn spent_pool(world: &mut World) {
    let roll = world.rng.below(100);
    let depth = world.level.depth;
    world.feel(if roll < 74 { Sensation::PoolWhirls } else { Sensation::PoolStill });
    match roll {
        ..30 => {
            teleport_hero(world);
        }
        30..45 if depth > 2 => {
            let levels = world.rng.between(1, 2);
            lift(world, levels);
        }
        30..70 => {
            let deeper = depth + world.rng.between(1, 4);
            change_level(world, deeper, Place::Dungeon);
        }
        70..74 => world.kill_hero(Cause::Drowning),
        _ => {}
    }
}
