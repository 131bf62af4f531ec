//! What traps do to monsters.

use super::mechanism::{ARROW, DART, catches, drop_arrow, trap_under};
use crate::movement::relocate::move_monster;
use crate::prelude::*;
use crate::{combat, generate, sight, vitals};

/// Springs any trap that a monster has just stepped onto. It may be gone afterwards.
pub fn spring_on_monster(world: &mut World, id: CreatureId) {
    let Some(kind) = trap_under(world, &world[id]) else { return };
    let rules = &world.rules.levels.traps;
    let at = world[id].at;
    let caught = catches(world, id, kind);
    if sight::in_sight(world, at) {
        world.tell(Event::MonsterTrapped { who: sight::name_of(world, id), kind, caught });
    }
    world.level.edit(at).secret = false;
    sight::refresh(world, at);
    if !caught {
        if kind == TrapKind::Arrow {
            drop_arrow(world, at);
        }
        return;
    }
    match kind {
        TrapKind::Trapdoor | TrapKind::MazeEntrance => monster_falls(world, id, kind),
        TrapKind::Arrow => world[id].hp -= world.rng.roll(ARROW),
        TrapKind::Dart => {
            world[id].hp -= world.rng.roll(DART);
            world[id].hp /= if vitals::saves_against_poison(world, id) { 1 } else { 2 };
        }
        TrapKind::SleepingGas => vitals::paralyze(world, id, rules.gas),
        TrapKind::Bear => vitals::paralyze(world, id, rules.bear_freezes.unwrap_or(0)),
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
    if monster.has(Trait::Unique) {
        world.dungeon.living_uniques.extend(monster.species);
    } else {
        monster.hp -= world.rng.roll(world.rules.levels.traps.fall);
        if monster.hp <= 0 || kind == TrapKind::MazeEntrance {
            return;
        }
        monster.gain_powers(world.rules, |power| {
            power.ranged().is_some_and(|it| it.urge == Urge::Summoning)
        });
    }
    monster.leave_behind();
    world.dungeon.fallen.push(monster);
}
