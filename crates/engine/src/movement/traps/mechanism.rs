//! What is the same whoever treads on a trap: whether it springs, and whether it catches.

use crate::generate::Spawner;
use crate::prelude::*;
use crate::{combat, sight, vitals};

pub const ARROW: Dice = Dice::new(1, 6);
pub const DART: Dice = Dice::new(1, 4);

/// The trap that a creature sets off by being where it is, if any.
pub fn trap_under(world: &World, creature: &Creature) -> Option<TrapKind> {
    let Some(Fixture::Trap(kind)) = world.level.cell(creature.at).fixture else { return None };
    let masked = world.is_trap_masked(creature.at) || world.level.has_boulder(creature.at);
    let light_footed = creature.pack.grants(ItemProperty::LightFoot) && kind != TrapKind::SpentPool;
    let fresh_pool = kind == TrapKind::Pool && creature.id == HERO;
    (!(masked || light_footed || fresh_pool || creature.is_airborne())).then_some(kind)
}

/// Whether the trap gets its victim. Armor is no help against an arrow or a dart, and experience
/// is a hindrance.
pub fn catches(world: &mut World, id: CreatureId, kind: TrapKind) -> bool {
    let levels = match kind {
        TrapKind::Arrow => -1,
        TrapKind::Dart => 1,
        TrapKind::Bear if world.rules.levels.traps.bear_freezes.is_some() => {
            return !vitals::passes_stealth_test(world, id);
        }
        TrapKind::SleepingGas => {
            return !(world[id].has(Trait::Undead)
                || world[id].pack.grants(ItemProperty::Alertness));
        }
        TrapKind::Pool | TrapKind::SpentPool if id != HERO => return world.rng.percent(60),
        _ => return true,
    };
    let needed =
        vitals::roll_needed(world, Some(id), world[id].level + levels, world[id].armor_class);
    world.rng.between(1, 20) + 1 >= needed
}

fn new_arrow(world: &mut World) -> Option<Item> {
    let rules = &world.rules.levels.traps;
    let kind = world.rules.items.named(ItemClass::Weapon, rules.arrow)?;
    let mut arrow = Spawner::of(world).plain_item(kind);
    arrow.hit_plus = world.rng.amount(rules.arrow_plus);
    arrow.damage_plus = world.rng.amount(rules.arrow_plus);
    Some(arrow)
}

/// Drops an arrow at or beside a cell, and tells whether it landed. If not, it is lost unremarked.
pub fn drop_arrow(world: &mut World, around: Pos) -> bool {
    new_arrow(world).is_some_and(|arrow| combat::land(world, arrow, around))
}

/// The same, but never on that cell itself.
pub fn drop_arrow_beside(world: &mut World, spared: Pos) -> bool {
    let spot = world.rules.levels.landing_spot;
    let is_free = |&at: &Pos| world.suits(at, spot) && !world.level.swallows(at);
    let cells: Vec<Pos> = spared.neighbours().filter(is_free).collect();
    let Some(arrow) = new_arrow(world) else { return false };
    let Some(at) = world.rng.pick(&cells) else { return false };
    world.level.add_item(at, arrow);
    sight::refresh(world, at);
    true
}
