//! Things that travel in a straight line.

use super::blow::{Attack, Blow};
use super::friendship;
use super::hero_attack::{strike, unmask};
use super::landing::land;
use super::monster_attack::monster_strike;
use crate::prelude::*;
use crate::{awareness, sight};

/// Whether a doorway ends the line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    AtDoors,
    PastDoors,
}

/// The cell that ends a line, and the creature met there.
type Impact = (Pos, Option<CreatureId>);

/// Follows a line to the first creature or obstacle.
pub fn trace(world: &World, mut at: Pos, direction: Direction, stop: Stop) -> Impact {
    loop {
        at = at.step(direction);
        let terrain = world.level.terrain(at);
        if !terrain.is_clear() {
            return (at, None);
        }
        let solid = |monster: &&Creature| {
            monster.disguise.is_none() || world.rules.monsters.disguise_stops_missiles
        };
        let met = world.level.monster_at(at).filter(solid).map(|monster| monster.id);
        let met = met.or((at == world.hero_at()).then_some(HERO));
        if met.is_some()
            || terrain == Terrain::Forest
            || terrain == Terrain::Door && stop == Stop::AtDoors
        {
            return (at, met);
        }
    }
}

/// Shows the flight of a missile. The hero's unmasks the monster that it reaches.
pub fn fly(world: &mut World, from: Pos, direction: Direction, item: Option<ItemClass>) -> Impact {
    let (end, target) = trace(world, from, direction, Stop::AtDoors);
    let line = from.ray(direction).take_while(|&at| at != end);
    let path: Vec<Pos> = line.filter(|&at| sight::in_sight(world, at)).collect();
    let is_heros = from == world.hero_at();
    if is_heros || !path.is_empty() {
        world.tell(Event::Flew { item, path });
    }
    if is_heros && let Some(target) = target {
        unmask(world, target);
    }
    (end, target)
}

/// The hero throws one piece. If it hits, it is gone, unless it is of the sort that returns.
pub fn throw(world: &mut World, item: Item, direction: Direction) {
    let (end, target) = fly(world, world.hero_at(), direction, Some(item.class()));
    if let Some(eater) = target.filter(|&id| friendship::catches(world, id, &item)) {
        return friendship::feed(world, eater, &item);
    }
    let seen = world.recognize(&item);
    let hit = target.is_some_and(|target| {
        let held =
            world.hero.body.pack.in_slot(Slot::Hand).filter(|held| launches(world, held, &item));
        let blow = Blow::throwing(world, HERO, &item, held);
        strike(world, target, blow, Means::Missile(Box::new(seen.clone())))
    });
    if item.class() == ItemClass::Artifact {
        let pack = &mut world.hero.body.pack;
        if let Some(letter) = pack.add(world.rules, item).letter
            && pack.in_slot(Slot::Hand).is_none()
        {
            pack.set_slot(world.rules, letter, Some(Slot::Hand));
        }
    } else if !hit || item.is_irreplaceable(world.rules) {
        let rebounds = world.rules.items.falls_in_place && !world.level.terrain(end).is_clear();
        if land(world, item, if rebounds { end.step(direction.reversed()) } else { end }) {
            awareness::on_landing(world);
        } else {
            world.tell(Event::Lost(seen));
        }
    }
}

/// What a monster sends flying.
pub enum Shot {
    /// One piece of the entry with this serial.
    Item(u32),
    Spell(Blow),
}

pub fn shoot(world: &mut World, id: CreatureId, direction: Direction, missile: Shot) {
    let rules = world.rules;
    let (item, blow) = match missile {
        Shot::Spell(spell) => (None, spell),
        Shot::Item(serial) => {
            let Some(item) = world[id].pack.by_serial(serial) else { return };
            let launcher = world[id].pack.iter().find(|held| launches(world, held, item));
            let piece = Item { count: 1, letter: None, ..item.clone() };
            (Some(piece), Blow::throwing(world, id, item, launcher))
        }
    };
    let spent = item.as_ref().filter(|item| item.class() != ItemClass::Artifact);
    let spent = spent.and_then(|item| world[id].pack.take_serial(rules, item.serial, 1));
    let (end, target) = fly(world, world[id].at, direction, item.as_ref().map(Item::class));
    let means = item.map_or(Means::MagicMissile, |it| Means::Missile(world.recognize(&it).into()));
    let attack = target.map(|defender| Attack { attacker: id, defender, blow, means });
    let hit = attack.is_some_and(|attack| monster_strike(world, attack));
    // With nowhere to land it is lost unremarked.
    if !hit && spent.is_some_and(|item| land(world, item, end)) {
        awareness::on_landing(world);
    }
}

pub fn launches(world: &World, held: &Item, missile: &Item) -> bool {
    let launcher = world.kind_of(missile).weapon.launcher;
    held.class() == ItemClass::Weapon && launcher == Some(world.kind_of(held).name)
}
