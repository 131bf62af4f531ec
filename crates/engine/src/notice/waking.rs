//! Wake checks: the moments at which a sleeper may stir or a gaze may fall.

use super::targets::wake;
use crate::protocol::{Event, Touch};
use crate::rules::{Ability, Boon, Condition};
use crate::sight;
use crate::vitals;
use crate::world::{Area, CreatureId, Target, World};

/// Whether the hero counts as being in the room where he stands, with its light and its gold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vantage {
    Inside,
    Outside,
}

/// Checks the monsters that looking around takes in.
pub fn check_neighbours(world: &mut World) {
    let unnoticed =
        world.hero.is(Condition::Blind) && !world.rules.monsters.waking.neighbours_when_blind;
    if unnoticed || !world.level.any_monster_near(world.hero_at()) {
        return;
    }
    for at in world.hero_at().neighbours() {
        let Some(monster) = world.level.monster_at(at) else { continue };
        let passed_over = monster.has(Ability::Invisible) && sight::is_detecting(world);
        if !passed_over && sight::look_covers(world, at) {
            check(world, monster.id, Vantage::Inside);
        }
    }
}

/// Checks every undisguised monster of a room. Corridors and mazes have no such check.
pub fn check_room(world: &mut World, area: Area, vantage: Vantage) {
    let unnoticed =
        world.hero.is(Condition::Blind) && !world.rules.monsters.waking.rooms_when_blind;
    if unnoticed || !area.is_room() {
        return;
    }
    let level = &world.level;
    for id in level.monsters_where(|m| level[m.at].area == area && m.disguise.is_none()) {
        check(world, id, vantage);
    }
}

/// The hero takes in his room afresh, and it takes in him.
pub fn enter_room(world: &mut World) {
    sight::see_room(world);
    check_room(world, world.hero_area(), Vantage::Inside);
}

/// The hero has begun or ceased to see invisible things.
pub fn on_sight_changed(world: &mut World) {
    if world.rules.monsters.waking.at_redraws {
        enter_room(world);
    }
}

/// A missile or a dead monster's loot has come to rest.
pub fn on_landing(world: &mut World) {
    if world.level[world.hero_at()].lit {
        on_sight_changed(world);
    }
}

fn check(world: &mut World, id: CreatureId, vantage: Vantage) {
    if !world[id].awake {
        stir(world, id, vantage);
    }
    if world[id].has(Ability::ConfusingGaze) {
        gaze(world, id, vantage);
    }
}

fn stir(world: &mut World, id: CreatureId, vantage: Vantage) {
    let monster = &world[id];
    let room = world.level.room_at(world.hero_at()).filter(|_| vantage == Vantage::Inside);
    let hoard = room.and_then(|room| room.hoard);
    let silent = world.hero.has(Boon::Stealth) || world.hero.is(Condition::Levitating);
    let may_wake = monster.has(Ability::Mean) && !monster.is(Condition::Held) && !silent;
    let seeks_gold =
        monster.has(Ability::Greedy) || monster.has(Ability::GuardsGold) && hoard.is_some();
    if may_wake && world.rng.chance(world.rules.monsters.waking.mean) {
        wake(world, id);
    } else if seeks_gold {
        wake(world, id);
        world[id].target = hoard.map_or(Target::HERO, Target::Hoard);
    }
}

fn gaze(world: &mut World, id: CreatureId, vantage: Vantage) {
    let (powers, monster, hero) = (&world.rules.monsters.powers, &world[id], &world.hero);
    let by_light = vantage == Vantage::Inside && world.level[hero.body.at].lit;
    if !(monster.awake || powers.gazes_asleep)
        || hero.is(Condition::Blind)
        || hero.is(Condition::Hallucinating)
        || !(by_light || monster.at.touches(hero.body.at))
    {
        return;
    }
    world[id].abilities.remove(Ability::ConfusingGaze);
    if !vitals::saves_against_magic(world, CreatureId::HERO) {
        let rounds = world.rng.amount(powers.gaze_rounds);
        world.hero.body.conditions.extend(Condition::Confused, rounds);
        let by = sight::name_of(world, id);
        world.tell(Event::Touched { by, touch: Touch::Suffered(Ability::ConfusingGaze) });
    }
}
