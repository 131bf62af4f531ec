//! Effects that work only on monsters.

use super::conditions::apply_to_monster;
use crate::generate::{self, Birth, Spawner};
use crate::prelude::*;
use crate::{awareness, combat, movement, sight, vitals};

/// The segments that a monster takes to collect itself.
const DELAY: i32 = 2;

/// All that crush the hero let go together.
pub fn release(world: &mut World, id: CreatureId) {
    vitals::free_hero(world, id);
    if world[id].has(Trait::Crushes) {
        world.hero.grip.holds.retain(|&(_, hold)| hold != Hold::Crushing);
    }
}

pub fn delay(world: &mut World, id: CreatureId) {
    if world.rules.time.clock == Clock::Segments {
        world[id].tactics.plan = None;
        world[id].countdown = DELAY;
    }
}

/// None if the level or the monster will not have it moved.
fn unanchored(world: &mut World, id: CreatureId) -> Option<()> {
    if world.level.place.bars_teleports() {
        world.feel(Sensation::Anchored);
        return None;
    }
    (!world[id].has(Trait::Prophesies)).then_some(())
}

pub fn teleport(world: &mut World, id: CreatureId) -> Option<()> {
    unanchored(world, id)?;
    if let Some(to) =
        generate::somewhere(world, world.rules.levels.monster_teleport_spot | Level::VACANT)
    {
        movement::move_monster(world, id, to);
    }
    Some(())
}

pub fn fetch(world: &mut World, cast: &Cast) -> Option<()> {
    unanchored(world, cast.target)?;
    let to = world[cast.source].at.step(cast.aim?);
    if world.suits(to, Level::VACANT) && world.can_occupy(&world[cast.target], to) {
        movement::move_monster(world, cast.target, to);
    }
    Some(())
}

pub fn cancel(world: &mut World, id: CreatureId) {
    let rules = world.rules;
    let monster = &mut world[id];
    for (place, _) in monster.powers(rules).filter(|(_, power)| !power.innate) {
        monster.lose_power(place);
    }
    monster.traits -= rules.monsters.cancelled_traits;
    monster.resists -= rules.monsters.cancelled_resists;
    monster.needs_plus = 0;
    monster.conditions.end(Condition::Charmed);
}

/// Makes the new monster the target, and tells whether that was evident; none if it cannot change.
pub fn polymorph(
    world: &mut World,
    cast: &mut Cast,
    keeps_loot: bool,
    evident_unseen: bool,
) -> Option<bool> {
    if world[cast.target].has(Trait::Immutable) {
        return None;
    }
    let species = world.rng.pick(&world.rules.monsters.ordinary())?;
    let depth = world.danger();
    let old = combat::dismiss(world, cast.target)?;
    // A unique that came again would bring a second copy of its artifact.
    if old.has(Trait::Unique) {
        world.dungeon.extinct.extend(old.species);
    }
    let mut monster = Spawner::of(world).monster(species, depth, old.at, Birth::Placed);
    if old.is_friendly() {
        if old.is_tame() {
            monster.tame()
        } else {
            monster.pacify()
        }
        monster.name = old.name;
        monster.disguise = None;
        monster.pet_state = PetState { wasted: 0, ..old.pet_state };
    }
    if !world.can_occupy(&monster, old.at) && !world.is_in_rock(&monster) {
        monster.at = world.footing_near(old.at).unwrap_or(old.at);
    }
    if keeps_loot {
        monster.pack = old.pack;
    }
    cast.target = awareness::admit(world, monster);
    let is_seen = sight::is_visible(world, &world[cast.target]);
    Some(if evident_unseen { old.species != Some(species) } else { is_seen })
}

pub fn fumble(world: &mut World, id: CreatureId, chance: Chance) {
    let rules = world.rules;
    let last = world[id].pack.items().last();
    if let Some(serial) =
        last.filter(|item| item.class() != ItemClass::Artifact).map(|item| item.serial)
        && world.rng.chance(chance)
        && let Some(item) = world[id].pack.take_serial(rules, serial, i32::MAX)
    {
        combat::land(world, item, world[id].at);
    }
}

/// Tells whether any was held.
pub fn hold(world: &mut World, reach: i32, sleepers: bool, reported: bool) -> bool {
    let here = world.hero_at();
    let near = |m: &Creature| m.at.steps_to(here) <= reach && !m.is_friendly();
    let held = world.level.monsters_where(|m| near(m) && (m.awake || sleepers));
    for &id in &held {
        world[id].hold();
    }
    if reported && held.is_empty() {
        world.feel(Sensation::Loss);
    } else if reported {
        world.memory.seen_awake.retain(|id| !held.contains(id));
        world.tell(Event::MonstersHeld(held.len() as i32));
    }
    !held.is_empty()
}

pub fn charm(world: &mut World, most: i32, penalty: i32) {
    let here = world.hero_at();
    let mut untried = world.level.monsters_where(|monster| {
        monster.at.touches(here)
            && monster.traits.is_disjoint(Trait::Unique | Trait::Undead)
            && !monster.is(Condition::Charmed)
    });
    let allure = (world.score(HERO, Attribute::Charisma) - 13) / 3 + penalty;
    let mut running = 0;
    let mut charmed = 0;
    while charmed < most && !untried.is_empty() {
        let id = untried.swap_remove(world.rng.index(untried.len()));
        let kindred = world.has_talent(HERO, Talent::Conduct) && !world[id].has(Trait::Mean);
        running += allure + 3 * i32::from(kindred);
        if !vitals::saves(world, id, Save::Magic, -running) {
            apply_to_monster(world, &Cast::new(HERO, id), Condition::Charmed);
            charmed += 1;
        }
    }
    if charmed == 0 {
        world.feel(Sensation::Loss);
    }
}
