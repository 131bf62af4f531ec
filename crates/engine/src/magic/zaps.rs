//! Magic that is aimed at a monster.

use super::questions::ordinary_species;
use crate::base::{Dice, Direction};
use crate::combat::{self, Blow, Stop};
use crate::generate::{self, Birth, Maker};
use crate::protocol::{Event, Means, Slot};
use crate::rules::{Ability, Condition, ItemClass, Missile, Save, Sensation, Zap};
use crate::world::{Creature, CreatureId, Item, Level, Temper, World};
use crate::{notice, sight, travel, vitals};

const PARALYSIS: i32 = 22;
/// Doubling stops here, to keep the arithmetic in range.
const MOST_HIT_POINTS: i32 = 1_000_000;

/// Tells whether the result was evident.
pub fn ray(world: &mut World, aim: Direction, zaps: &[Zap]) -> bool {
    let (_, Some(id)) = combat::trace(world, aim, Stop::PastDoors) else { return false };
    (!world.rules.combat.rays_provoke || combat::provoke(world, id))
        && afflict(world, id, zaps, Some(aim))
}

pub fn around(world: &mut World, reach: i32, zaps: &[Zap]) {
    let here = world.hero_at();
    for id in world.level.monsters_where(|monster| monster.at.steps_to(here) <= reach) {
        afflict(world, id, zaps, None);
    }
}

/// Tells the hero of a monster's new condition, if he can see it.
pub fn show(world: &mut World, id: CreatureId, condition: Condition) {
    if world.rules.sight.shows_conditions
        && world[id].is(condition)
        && sight::is_shown(world, &world[id])
    {
        world.tell(Event::Bewitched(sight::name_of(world, id), condition));
    }
}

/// Only a unique gets this saving throw.
pub fn unique_saves(world: &mut World, id: CreatureId, save: Save) -> bool {
    world[id].has(Ability::Unique) && vitals::saves(world, id, save, 0)
}

/// Whether a monster is unmoved by a zap, and so by the rest of its list.
fn withstands(world: &mut World, id: CreatureId, zap: Zap, modifier: i32) -> bool {
    let has = |ability| world[id].has(ability);
    let (immune, save) = match zap {
        Zap::Unless(save) => (false, save),
        Zap::Confuse => (has(Ability::Unconfusable), Save::Magic),
        Zap::Paralyze => (has(Ability::Unparalysable), Save::Wand),
        Zap::Frighten => (has(Ability::Undead) || has(Ability::Fearless), Save::Wand),
        Zap::Slow => return has(Ability::Unslowable) || unique_saves(world, id, Save::Magic),
        Zap::Degenerate => return unique_saves(world, id, Save::Wand),
        Zap::Polymorph { .. } => return has(Ability::Immutable),
        Zap::SendAway(_) | Zap::Fetch if world.level.place.bars_teleports() => {
            world.feel(Sensation::Anchored);
            return true;
        }
        Zap::SendAway(_) | Zap::Fetch => return has(Ability::Prophesies),
        Zap::Spares(ability) => return has(ability),
        Zap::Only(name) => return world.species_of(id).is_none_or(|species| species.name != name),
        Zap::Rout => return world[id].is(Condition::Turned),
        _ => return false,
    };
    immune || vitals::saves(world, id, save, modifier)
}

fn afflict(world: &mut World, mut id: CreatureId, zaps: &[Zap], aim: Option<Direction>) -> bool {
    let (mut evident, mut modifier) = (false, 0);
    for &zap in zaps {
        if world.level.monster(id).is_none() || withstands(world, id, zap, modifier) {
            break;
        }
        match zap {
            Zap::LoosenGrip => world.hero.gripped &= !world[id].has(Ability::Crushes),
            Zap::FreeHero => vitals::free_hero(world, id),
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
                let to = aim.map(|aim| world.hero_at().step(aim));
                if let Some(to) =
                    to.filter(|&to| world.suits(to, Level::VACANT) && world.admits(&world[id], to))
                {
                    travel::move_monster(world, id, to);
                }
            }
            Zap::Cancel => {
                let cancelled = world.rules.monsters.powers.cancelled;
                world[id].abilities -= cancelled;
                world[id].conditions.end(Condition::Charmed);
            }
            Zap::Confuse => {
                vitals::confuse(world, id, 0);
                show(world, id, Condition::Confused);
            }
            Zap::Paralyze => stun(world, id, PARALYSIS),
            Zap::Stun(paces) => stun(world, id, paces),
            Zap::Frighten => {
                combat::put_to_flight(world, id);
                show(world, id, Condition::Turned);
            }
            Zap::Rout => rout(world, id),
            Zap::Hold => {
                world[id].hold();
                show(world, id, Condition::Held);
            }
            Zap::Delay(segments) => {
                (world[id].tactics.plan, world[id].countdown) = (None, segments);
            }
            Zap::Degenerate => halve(world, id),
            Zap::Disintegrate if unique_saves(world, id, Save::Magic) => halve(world, id),
            Zap::Disintegrate | Zap::Destroy => _ = combat::wound(world, id, world[id].hp, true),
            Zap::Swell => world[id].hp = (2 * world[id].hp).min(MOST_HIT_POINTS),
            Zap::Multiply => multiply(world, id),
            Zap::Petrify => combat::petrify(world, id),
            Zap::Harder(points) => modifier -= points,
            Zap::Unless(_) | Zap::Spares(_) | Zap::Only(_) => {}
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
        show(world, id, otherwise);
    }
}

fn polymorph(world: &mut World, id: CreatureId, keeps_loot: bool) -> CreatureId {
    let Some(species) = world.rng.pick(&ordinary_species(world.rules)) else { return id };
    let (at, depth) = (world[id].at, world.danger());
    let loot = std::mem::take(&mut world[id].pack);
    // A unique that came again would bring a second copy of its artifact.
    let unique = world[id].species.filter(|_| world[id].has(Ability::Unique));
    world.dungeon.extinct.extend(unique);
    let friend = combat::dismiss(world, id).filter(Creature::is_friendly);
    let mut monster = Maker::of(world).monster(species, depth, at, Birth::Placed);
    if let Some(friend) = friend {
        if friend.is_tame() {
            monster.tame()
        } else {
            monster.pacify()
        }
        (monster.name, monster.disguise) = (friend.name, None);
        monster.temper = Temper { wasted: 0, ..friend.temper };
    }
    if world.rules.geography().is_some() && !world.admits(&monster, at) {
        monster.at = world.footing_near(at).unwrap_or(at);
    }
    if keeps_loot {
        monster.pack = loot;
    }
    notice::admit(world, monster)
}

fn stun(world: &mut World, id: CreatureId, paces: i32) {
    vitals::disable(world, id, paces);
    show(world, id, Condition::Frozen);
}

fn halve(world: &mut World, id: CreatureId) {
    combat::wound(world, id, world[id].hp - world[id].hp / 2, true);
}

fn multiply(world: &mut World, id: CreatureId) {
    let (Some(species), danger) = (world[id].species, world.danger()) else { return };
    for at in world[id].at.neighbours() {
        if world.suits(at, Level::VACANT) {
            let mut copy = Maker::of(world).monster(species, danger, at, Birth::Copy);
            copy.abilities.insert(Ability::Mean);
            let copy = notice::admit(world, copy);
            notice::wake(world, copy);
        }
    }
}

fn rout(world: &mut World, id: CreatureId) {
    combat::put_to_flight(world, id);
    show(world, id, Condition::Turned);
    let top = world[id].pack.items().last().filter(|item| item.class() != ItemClass::Artifact);
    let (top, rules) = (top.map(|item| item.serial), world.rules);
    if let Some(serial) = top.filter(|_| world.rng.one_in(2))
        && let Some(item) = world[id].pack.take_serial(rules, serial, i32::MAX)
    {
        // With nowhere to land it is lost unremarked.
        _ = combat::land(world, item, world[id].at);
    }
}

/// One that can be cursed is so a little more often than when it is found.
pub fn any_stick(world: &mut World, names: &[&str], aim: Option<Direction>) {
    let name = world.rng.pick(names).unwrap_or_default();
    let Some(kind) = world.rules.items.named(ItemClass::Stick, name) else { return };
    let odds = world.rules.kind(kind).fortune.0;
    let stick = Item { cursed: odds > 0 && world.rng.percent(odds + 1), ..Item::new(kind, 0) };
    super::invoke(world, stick.effects(world.rules), Some(&stick), aim);
}

pub fn magic_missile(world: &mut World, aim: Direction, missile: Missile, stick: Option<&Item>) {
    let (_, target) = combat::fly(world, aim, None);
    let thrown = |dice| Blow { to_hit: Some(50), ..Blow::sure(dice, 1) };
    let blow = match missile {
        Missile::Small { borrows_weapon } => {
            let weapon = world.hero.body.pack.in_slot(Slot::Hand).filter(|_| borrows_weapon);
            Blow::sure(Dice::new(1, 4), 1 + weapon.map_or(0, |weapon| weapon.damage_plus))
        }
        Missile::ByForm(wand, staff) => {
            thrown(stick.map_or(wand, |stick| world.by_form(stick, wand, staff)))
        }
        Missile::ByLevel(sides) => {
            thrown(Dice::new(u8::try_from(world.hero.body.level).unwrap_or(u8::MAX), sides))
        }
    };
    match target.filter(|&id| blow.to_hit.is_some() || !vitals::saves_against_magic(world, id)) {
        Some(target) => _ = combat::strike(world, target, blow, Means::MagicMissile),
        None => world.feel(Sensation::MissileFizzles),
    }
}

pub fn smite(world: &mut World, aim: Direction, dice: Dice) {
    let blow = Blow { potency: 6, ..Blow::bare(dice) }.plus(6, 3);
    match world.level.monster_at(world.hero_at().step(aim)).map(|monster| monster.id) {
        Some(target) => combat::hero_smite(world, target, blow),
        None => world.feel(Sensation::NothingHappens),
    }
}

/// The stick keeps the figures of this blow until it is next zapped at a monster.
pub fn strike(
    world: &mut World,
    aim: Direction,
    stick: Option<&Item>,
    usual: (Dice, i32),
    mighty: (Dice, i32),
) {
    let Some(target) = world.level.monster_at(world.hero_at().step(aim)).map(|m| m.id) else {
        return;
    };
    let (dice, damage_plus) = if world.rng.one_in(20) { mighty } else { usual };
    let letter = stick.and_then(|stick| stick.letter);
    if let Some(stick) = letter.and_then(|letter| world.hero.body.pack.get_mut(letter)) {
        (stick.dice, stick.damage_plus) = (Some(dice), damage_plus);
    }
    combat::hero_melee(world, target, letter);
}
