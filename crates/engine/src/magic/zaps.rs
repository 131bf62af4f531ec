//! Magic that is aimed at a monster.

use crate::base::{Dice, Direction};
use crate::combat::{self, Blow, Stop};
use crate::generate::{self, Birth, Maker};
use crate::protocol::{Means, Slot};
use crate::rules::{Ability, Condition, Sensation, SpeciesId, Zap};
use crate::world::{CreatureId, Item, Level, World};
use crate::{notice, sight, travel, vitals};

/// Tells whether the result was evident.
pub fn ray(world: &mut World, aim: Direction, zaps: &[Zap]) -> bool {
    let (_, Some(mut id)) = combat::trace(world, aim, Stop::PastDoors) else { return false };
    let mut evident = false;
    for &zap in zaps {
        match zap {
            Zap::LoosenGrip => world.hero.gripped &= !world[id].has(Ability::Crushes),
            Zap::Conceal => {
                world[id].abilities.insert(Ability::Invisible);
                world.memory.forget(id);
            }
            Zap::Polymorph { keeps_loot, evident_unseen } => {
                let before = world[id].species;
                id = polymorph(world, id, keeps_loot);
                evident = if evident_unseen {
                    world[id].species != before
                } else {
                    sight::is_visible(world, &world[id])
                };
            }
            Zap::Haste => change_pace(world, id, Condition::Slowed, Condition::Hasted),
            Zap::Slow => change_pace(world, id, Condition::Hasted, Condition::Slowed),
            Zap::SendAway(placement) => {
                if let Some(to) = generate::somewhere(world, placement | Level::VACANT) {
                    travel::move_monster(world, id, to);
                }
            }
            Zap::Fetch => {
                let to = world.hero_at().step(aim);
                if world.suits(to, Level::VACANT) {
                    travel::move_monster(world, id, to);
                }
            }
            Zap::Cancel => {
                let cancelled = world.rules.monsters.powers.cancelled;
                world[id].abilities -= cancelled;
            }
            Zap::Confuse | Zap::Paralyze | Zap::Degenerate | Zap::Frighten => {}
            Zap::Wake => notice::wake(world, id),
            Zap::Rouse => notice::rouse(world, id),
        }
    }
    evident
}

fn change_pace(world: &mut World, id: CreatureId, undone: Condition, otherwise: Condition) {
    let monster = &mut world[id];
    monster.lagging = false;
    if !monster.conditions.end(undone) {
        monster.conditions.begin(otherwise);
    }
}

fn polymorph(world: &mut World, id: CreatureId, keeps_loot: bool) -> CreatureId {
    let (at, depth) = (world[id].at, world.danger());
    let loot = std::mem::take(&mut world[id].pack);
    combat::dismiss(world, id);
    let species = SpeciesId(world.rng.index(world.rules.monsters.species.len()) as u8);
    let mut monster = Maker::of(world).monster(species, depth, at, Birth::Placed);
    if keeps_loot {
        monster.pack = loot;
    }
    notice::admit(world, monster)
}

pub fn magic_missile(world: &mut World, aim: Direction, borrows_weapon: bool) {
    let (_, target) = combat::fly(world, aim, None);
    let Some(target) = target.filter(|&id| !vitals::saves_against_magic(world, id)) else {
        return world.feel(Sensation::MissileFizzles);
    };
    let weapon = world.hero.body.pack.in_slot(Slot::Hand).filter(|_| borrows_weapon);
    let blow = Blow::sure(Dice::new(1, 4), 1 + weapon.map_or(0, |weapon| weapon.damage_plus));
    combat::strike(world, target, blow, Means::MagicMissile);
}

/// The stick keeps the figures of this blow until it is next zapped at a monster.
pub fn strike(
    world: &mut World,
    aim: Direction,
    stick: &Item,
    usual: (Dice, i32),
    mighty: (Dice, i32),
) {
    let Some(target) = world.level.monster_at(world.hero_at().step(aim)).map(|m| m.id) else {
        return;
    };
    let (dice, damage_plus) = if world.rng.one_in(20) { mighty } else { usual };
    if let Some(stick) = stick.letter.and_then(|letter| world.hero.body.pack.get_mut(letter)) {
        (stick.dice, stick.damage_plus) = (Some(dice), damage_plus);
    }
    combat::hero_melee(world, target, stick.letter);
}
