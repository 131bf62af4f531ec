//! How monsters leave the level, and what they leave behind.

use super::friendship;
use super::landing::{land, landing_cell};
use crate::generate::{Spawner, gold_roll};
use crate::prelude::*;
use crate::{awareness, sight, vitals};

/// Takes hit points from a monster, and tells whether it survives. A kill is the hero's.
pub fn wound(world: &mut World, id: CreatureId, damage: i32, report_death: bool) -> bool {
    world[id].hp -= damage;
    let survives = world[id].hp > 0;
    if survives {
        friendship::wrong(world, id);
    } else {
        kill(world, id, report_death);
    }
    survives
}

fn kill(world: &mut World, id: CreatureId, reported: bool) {
    if reported {
        world.tell(Event::Killed(sight::name_of(world, id)));
    }
    let species = world[id].species;
    let experience = world[id].experience;
    let innocent = world[id].is(Condition::Charmed) || !world[id].has(Trait::Mean);
    friendship::judge_killing(world, id);
    perish(world, id);
    if let Some(species) = species {
        world.lore.count_kill(species);
    }
    if world.is_over() {
        return;
    }
    if innocent && world.has_talent(HERO, Talent::Conduct) {
        repent(world, experience);
    } else {
        vitals::gain_experience(world, experience);
    }
}

/// The price of breaking a code of conduct. The first two offences cannot cost the hero his class.
fn repent(world: &mut World, experience: i32) {
    vitals::forfeit_experience(world, experience);
    world.hero.progress.offences += 1;
    let fallen = world.rules.classes.and_then(|classes| classes.named(classes.fallen));
    match fallen {
        Some(class) if world.rng.percent(world.hero.progress.offences - 2) => {
            vitals::change_class(world, class)
        }
        _ => world.feel(Sensation::Uneasy),
    }
}

/// What a tombstone would say of being killed by this creature.
pub fn cause_of(world: &World, id: CreatureId) -> Cause {
    world[id].species.map_or(Cause::Bolt, Cause::Monster)
}

/// Takes hit points from anyone, and tells whether he survives. A death earns nobody anything.
pub fn harm(world: &mut World, id: CreatureId, damage: i32, by: CreatureId) -> bool {
    if id == HERO {
        world.hurt_hero(damage, cause_of(world, by));
        return !world.is_over();
    }
    world[id].hp -= damage;
    let survives = world[id].hp > 0;
    if !survives {
        sight::show(world, id, MonsterAction::Dies);
        perish(world, id);
    }
    survives
}

/// A statue breaks, and nothing that it carried survives but an artifact.
pub fn shatter(world: &mut World, id: CreatureId) {
    sight::announce(world, id, MonsterAction::Shatters);
    let rules = world.rules;
    for artifact in world[id].pack.take_all().filter(|item| item.class() == ItemClass::Artifact) {
        world[id].pack.push(rules, artifact);
    }
    perish(world, id);
}

/// A monster dies and drops what it carries. Nobody is told, and nobody gains by it.
pub fn perish(world: &mut World, id: CreatureId) {
    let monster = &mut world[id];
    let at = monster.at;
    let species = monster.species;
    let traits = monster.traits;
    let loot = monster.pack.take_all();
    if traits.contains(Trait::Crushes) {
        world.hero.break_grip();
    }
    if traits.contains(Trait::Unique) {
        world.dungeon.extinct.extend(species);
    }
    // The body still fills its cell while its things fall.
    let mut landed = usize::from(traits.contains(Trait::DropsGold) && drop_gold(world, at));
    // An artifact lands last, on top of the rest.
    let mut loot: Vec<_> = corpse(world, species).into_iter().chain(loot).collect();
    loot.sort_by_key(|item| item.class() == ItemClass::Artifact);
    for item in loot {
        landed += usize::from(land(world, item, at));
    }
    dismiss(world, id);
    if traits.contains(Trait::Swarms) && world.level.place == Place::Dungeon {
        let level = &world.level;
        let area = world.level.area(at);
        let avengers = level.monsters_where(|m| {
            !m.awake && m.has(Trait::Mean) && area.is_room() && level.area(m.at) == area
        });
        for avenger in avengers {
            awareness::wake(world, avenger);
        }
    }
    for _ in 0..landed {
        awareness::on_landing(world);
    }
}

fn corpse(world: &mut World, species: Option<SpeciesId>) -> Option<Item> {
    let rules = world.rules;
    let round = world.round;
    let leaves_one =
        rules.items.corpse().is_some() && world.rng.chance(rules.species(species?).corpse.chance);
    leaves_one.then(|| Spawner::of(world).corpse(species, round))?
}

/// Tells whether any gold landed.
fn drop_gold(world: &mut World, at: Pos) -> bool {
    let rule = world.rules.monsters.gold_drop;
    if rule == GoldDrop::AtFrontier && !world.at_frontier() {
        return false;
    }
    let rolls = if vitals::saves_against_magic(world, HERO) { 5 } else { 1 };
    let coins = (0..rolls).map(|_| gold_roll(&mut world.rng, world.level.depth)).sum();
    if rule == GoldDrop::IntoHoard {
        return add_to_hoard(world, at, coins);
    }
    let gold = Spawner::of(world).gold(coins);
    land(world, gold, at)
}

fn add_to_hoard(world: &mut World, at: Pos, coins: i32) -> bool {
    let Some(&room) = world.level.room_at(at) else { return false };
    if let Some(pile) = room.hoard.and_then(|hoard| world.level.item_at_mut(hoard))
        && pile.class() == ItemClass::Gold
    {
        pile.count = pile.count.saturating_add(coins).min(MAX_TALLY);
        return true;
    }
    let Some(spot) = landing_cell(world, at, room.bounds) else { return false };
    let gold = Spawner::of(world).gold(coins);
    world.level.add_item(spot, gold);
    if let Some(room) = world.level.room_at_mut(at) {
        room.hoard = Some(spot);
    }
    sight::refresh(world, spot);
    true
}

/// Takes a monster off the level, with everything that it carries, and returns it.
pub fn dismiss(world: &mut World, id: CreatureId) -> Option<Creature> {
    let monster = world.level.remove_monster(id)?;
    world.memory.forget(id);
    if !world.memory.pets.is_empty() && sight::is_visible(world, &monster) {
        world.memory.forget_pet(id);
    }
    world.hero.stop_fighting(id);
    vitals::free_hero(world, id);
    if world.hero.pending == Some(Pending::Wares { merchant: id }) {
        world.hero.pending = None;
    }
    world.dungeon.living_uniques.retain(|&species| Some(species) != monster.species);
    for pursuer in world.level.monsters_mut() {
        if pursuer.target == Target::Creature(id) {
            pursuer.target = Target::HERO;
            pursuer.conditions.end(Condition::Fleeing);
        }
    }
    sight::refresh(world, monster.at);
    Some(monster)
}
