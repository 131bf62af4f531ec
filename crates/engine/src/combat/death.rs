//! How monsters leave the level, and what they leave behind.

use super::flight::{land, landing_cell};
use crate::base::Pos;
use crate::generate::{Maker, gold_roll};
use crate::protocol::Event;
use crate::rules::{Ability, Condition, GoldDrop, ItemClass};
use crate::world::{Creature, CreatureId, MAX_TALLY, Target, World};
use crate::{notice, sight, vitals};

/// Takes hit points from a monster, and tells whether it survives. A kill is the hero's.
pub fn wound(world: &mut World, id: CreatureId, damage: i32, report_death: bool) -> bool {
    world[id].hp -= damage;
    let survives = world[id].hp > 0;
    if !survives {
        kill(world, id, report_death);
    }
    survives
}

fn kill(world: &mut World, id: CreatureId, reported: bool) {
    if reported {
        world.tell(Event::Killed(sight::name_of(world, id)));
    }
    let (species, experience) = (world[id].species, world[id].experience);
    perish(world, id);
    species.into_iter().for_each(|species| world.lore.count_kill(species));
    vitals::gain_experience(world, experience);
}

/// A monster dies and drops what it carries. Nobody is told, and nobody gains by it.
pub fn perish(world: &mut World, id: CreatureId) {
    let monster = &mut world[id];
    let (at, species) = (monster.at, monster.species);
    let (abilities, loot) = (monster.abilities, monster.pack.take_all());
    if abilities.contains(Ability::Crushes) {
        world.hero.break_grip();
    }
    world.dungeon.extinct.extend(species.filter(|_| abilities.contains(Ability::Unique)));
    // The body still fills its cell while its things fall.
    let mut landed = usize::from(abilities.contains(Ability::DropsGold) && drop_gold(world, at));
    for item in loot {
        landed += usize::from(land(world, item, at).is_ok());
    }
    dismiss(world, id);
    (0..landed).for_each(|_| notice::on_landing(world));
}

/// Tells whether any gold landed.
fn drop_gold(world: &mut World, at: Pos) -> bool {
    let rule = world.rules.monsters.powers.gold_drop;
    if rule == GoldDrop::AtFrontier && !world.at_frontier() {
        return false;
    }
    let rolls = if vitals::saves_against_magic(world, CreatureId::HERO) { 5 } else { 1 };
    let coins = (0..rolls).map(|_| gold_roll(&mut world.rng, world.level.depth)).sum();
    if rule == GoldDrop::IntoHoard {
        return add_to_hoard(world, at, coins);
    }
    let gold = Maker::of(world).gold(coins);
    land(world, gold, at).is_ok()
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
    let gold = Maker::of(world).gold(coins);
    world.level.add_item(spot, gold);
    world.level.room_at_mut(at).into_iter().for_each(|room| room.hoard = Some(spot));
    sight::refresh(world, spot);
    true
}

/// Takes a monster off the level, with everything that it carries, and returns it.
pub fn dismiss(world: &mut World, id: CreatureId) -> Option<Creature> {
    let monster = world.level.remove_monster(id)?;
    world.memory.forget(id);
    world.hero.stop_fighting(id);
    world.hero.escape_from(id);
    if world.hero.plight.feared == Some(id) && world.hero.take_heart() {
        world.tell(Event::WoreOff(Condition::Afraid));
    }
    world.dungeon.abroad.retain(|&species| Some(species) != monster.species);
    for pursuer in world.level.monsters_mut() {
        if pursuer.target == Target::Creature(id) {
            pursuer.target = Target::HERO;
            pursuer.conditions.end(Condition::Fleeing);
        }
    }
    sight::refresh(world, monster.at);
    Some(monster)
}
