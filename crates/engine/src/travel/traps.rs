//! What traps do, to the hero and to monsters.

use super::arrival::{change_level, lift};
use super::journeys::{Passage, journey};
use super::relocate::{move_monster, step_hero, teleport_hero};
use crate::base::{Dice, Pos, Rect};
use crate::generate::{self, Maker};
use crate::protocol::{Cause, Event};
use crate::rules::{
    Ability, Boon, Fixture, ItemClass, Place, Sensation, Slumber, Terrain, TrapKind,
};
use crate::world::{Creature, CreatureId, HERO, Level, World};
use crate::{combat, sight, vitals};

const ARROW: Dice = Dice::new(1, 6);
const DART: Dice = Dice::new(1, 4);
const PIT: Dice = Dice::new(1, 6);
const DUCKING: Dice = Dice::new(2, 6);

/// The trap that a creature sets off by being where it is, if any.
fn trap_under(world: &World, creature: &Creature) -> Option<TrapKind> {
    let Some(Fixture::Trap(kind)) = world.level[creature.at].fixture else { return None };
    let masked = world.rules.levels.traps.masked_by_items
        && world.level.item_at(creature.at).is_some()
        && !world.level[creature.at].is_gap()
        || world.level.has_boulder(creature.at);
    let light_footed = creature.pack.grants(Boon::LightFoot) && kind != TrapKind::SpentPool;
    let fresh_pool = kind == TrapKind::Pool && creature.id == HERO;
    (!(masked || light_footed || fresh_pool || creature.is_airborne())).then_some(kind)
}

/// Whether the trap gets its victim. Armour is no help against an arrow or a dart, and experience
/// is a hindrance.
fn catches(world: &mut World, id: CreatureId, kind: TrapKind) -> bool {
    let levels = match kind {
        TrapKind::Arrow => -1,
        TrapKind::Dart => 1,
        TrapKind::Bear if world.rules.levels.traps.bear_freezes.is_some() => {
            return !vitals::passes_stealth_test(world, id);
        }
        TrapKind::SleepingGas => {
            return !(world[id].has(Ability::Undead) || world[id].pack.grants(Boon::Alertness));
        }
        TrapKind::Pool | TrapKind::SpentPool if id != HERO => return world.rng.percent(60),
        _ => return true,
    };
    let needed =
        vitals::roll_needed(world, Some(id), world[id].level + levels, world[id].armor_class);
    world.rng.between(1, 20) + 1 >= needed
}

/// Springs any trap that the hero has just stepped onto, and tells whether there was one.
pub fn spring_trap(world: &mut World, came_from: Pos) -> bool {
    let Some(kind) = trap_under(world, &world.hero.body) else { return false };
    let (rules, at) = (&world.rules.levels.traps, world.hero_at());
    world.level[at].secret = false;
    sight::refresh(world, at);
    world.interrupt();
    world.tell(Event::Jolted);
    let hit = catches(world, HERO, kind);
    world.tell(Event::TrapSprung { kind, hit });
    match kind {
        TrapKind::Arrow if !hit => drop_arrow(world, came_from),
        _ if !hit => {}
        TrapKind::Trapdoor | TrapKind::Hole => fall(world, Place::Dungeon),
        TrapKind::Pit => fall_in_pit(world, came_from),
        TrapKind::MazeEntrance => fall(world, Place::Maze),
        TrapKind::Arrow => hurt_hero(world, ARROW, Cause::Arrow),
        TrapKind::SleepingGas => {
            vitals::disable(world, HERO, rules.gas);
            world.tell(Event::Helpless(Slumber::Gas));
        }
        TrapKind::Bear => match rules.bear_freezes {
            Some(paces) => {
                vitals::disable(world, HERO, paces);
                world.tell(Event::Helpless(Slumber::Trap));
            }
            None => world.hero.struggles += 3,
        },
        TrapKind::Teleport => _ = teleport_hero(world),
        TrapKind::Dart => poison_dart(world),
        TrapKind::Rust => vitals::rust_armor(world, false),
        TrapKind::SpentPool => spent_pool(world),
        TrapKind::Mysterious | TrapKind::Pool => {}
    }
    true
}

fn hurt_hero(world: &mut World, dice: Dice, cause: Cause) {
    let damage = world.rng.roll(dice);
    world.hurt_hero(damage, cause);
}

/// Drops the hero to the level beneath, which is of this sort unless levels last.
pub fn fall(world: &mut World, place: Place) {
    hurt_hero(world, world.rules.levels.traps.fall, Cause::Fall);
    let atlas = &world.dungeon.atlas;
    match atlas.beneath(atlas.here) {
        _ if world.is_over() => {}
        Some(site) => journey(world, site, Passage::Fall),
        None if world.rules.geography().is_some() => {}
        None => change_level(world, world.level.depth + 1, place),
    }
}

fn fall_in_pit(world: &mut World, came_from: Pos) {
    world.hero.struggles = world.rng.between(2, 7);
    world.level.works.puzzle.iter_mut().for_each(|puzzle| puzzle.approach = Some(came_from));
    hurt_hero(world, PIT, Cause::Fall);
}

/// The hero's levitation has ended. Over deep water, he scrambles to the nearest dry cell.
pub fn come_down(world: &mut World) {
    let here = world.hero_at();
    if world.level[here].terrain != Terrain::DeepWater {
        return;
    }
    let dry = Rect::MAP.cells().filter(|&at| world.is_safe_footing(at));
    let shore = dry.min_by_key(|at| at.squared_distance(here));
    world.feel(Sensation::Ducked);
    world.interrupt();
    vitals::rust_armor(world, false);
    shore.into_iter().for_each(|shore| step_hero(world, shore));
    hurt_hero(world, DUCKING, Cause::Drowning);
}

fn drop_arrow(world: &mut World, around: Pos) {
    let rules = &world.rules.levels.traps;
    let Some(kind) = world.rules.items.named(ItemClass::Weapon, rules.arrow) else { return };
    let mut arrow = Maker::of(world).plain_item(kind);
    [arrow.hit_plus, arrow.damage_plus] = [(); 2].map(|()| world.rng.amount(rules.arrow_plus));
    // With nowhere to land it is lost unremarked.
    _ = combat::land(world, arrow, around);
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
    } else if !world.hero.has(Boon::SustainAttributes) {
        vitals::change_strength(world, -1);
    }
}

fn spent_pool(world: &mut World) {
    let (roll, depth) = (world.rng.below(100), world.level.depth);
    world.feel(if roll < 74 { Sensation::PoolWhirls } else { Sensation::PoolStill });
    match roll {
        ..30 => _ = teleport_hero(world),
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

/// Springs any trap that a monster has just stepped onto. It may be gone afterwards.
pub fn spring_on_monster(world: &mut World, id: CreatureId) {
    let Some(kind) = trap_under(world, &world[id]) else { return };
    let (rules, at) = (&world.rules.levels.traps, world[id].at);
    let caught = catches(world, id, kind);
    if sight::in_sight(world, at) {
        world.tell(Event::MonsterTrapped { who: sight::name_of(world, id), kind, caught });
    }
    world.level[at].secret = false;
    sight::refresh(world, at);
    match kind {
        TrapKind::Arrow if !caught => drop_arrow(world, at),
        _ if !caught => {}
        TrapKind::Trapdoor | TrapKind::MazeEntrance => monster_falls(world, id, kind),
        TrapKind::Arrow => world[id].hp -= world.rng.roll(ARROW),
        TrapKind::Dart => {
            world[id].hp -= world.rng.roll(DART);
            world[id].hp /= if vitals::saves_against_poison(world, id) { 1 } else { 2 };
        }
        TrapKind::SleepingGas => vitals::disable(world, id, rules.gas),
        TrapKind::Bear => vitals::disable(world, id, rules.bear_freezes.unwrap_or(0)),
        TrapKind::Teleport => {
            if let Some(to) = generate::somewhere(world, Level::VACANT) {
                move_monster(world, id, to);
            }
        }
        TrapKind::Pool | TrapKind::SpentPool => world[id].hp = 0,
        TrapKind::Rust | TrapKind::Mysterious | TrapKind::Pit | TrapKind::Hole => {}
    }
    if world.level.monster(id).is_some_and(|monster| monster.hp <= 0) {
        combat::perish(world, id);
    }
}

/// It turns up on the next level, unless the fall kills it or the maze swallows it.
fn monster_falls(world: &mut World, id: CreatureId, kind: TrapKind) {
    let Some(mut monster) = combat::dismiss(world, id) else { return };
    if monster.has(Ability::Unique) {
        world.dungeon.abroad.extend(monster.species);
    } else {
        monster.hp -= world.rng.roll(world.rules.levels.traps.fall);
        if monster.hp <= 0 || kind == TrapKind::MazeEntrance {
            return;
        }
        let born_with = monster.species.map(|species| world.rules.species(species).abilities);
        monster.abilities |= born_with.unwrap_or_default() & Ability::Summons;
    }
    monster.leave_behind();
    world.dungeon.fallen.push(monster);
}
