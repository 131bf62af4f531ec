//! What passes between the hero's eyes and a monster's.

use crate::prelude::*;
use crate::sight;

pub fn meet_eyes(world: &mut World, id: CreatureId, lit_or_near: bool) {
    let rules = &world.rules.monsters;
    let hero = &world.hero;
    if !(world[id].awake || rules.gazes_asleep)
        || hero.is(Condition::Blind)
        || hero.is(Condition::Hallucinating)
    {
        return;
    }
    let in_reach = if rules.gazes_need_sight {
        sight::in_sight(world, world[id].at)
            && withstands_eye(world, id)
            && sight::is_visible(world, &world[id])
    } else {
        lit_or_near
    };
    if !in_reach {
        return;
    }
    for (place, power) in
        world[id].powers(world.rules).filter(|(_, it)| it.trigger == Trigger::Gaze)
    {
        if world.is_over() || world.hero.is(Condition::Blind) || !world.is_present(id) {
            return;
        }
        if world.hero.has(ItemProperty::Reflection) {
            world[id].lose_power(place);
            world.feel(Sensation::Rebounds);
        } else {
            world.apply(power.effects, &mut Cast { power: Some(place), ..Cast::new(id, HERO) });
        }
    }
}

/// Tells whether a monster can still gaze after meeting any eye that the hero bears. It meets one
/// only once.
fn withstands_eye(world: &mut World, id: CreatureId) -> bool {
    let pack = &world.hero.body.pack;
    if !pack.holds(ItemClass::Artifact)
        || world[id].tactics.outstared
        || !world[id].perceives(&world.hero.body)
    {
        return true;
    }
    let mut relics = pack.iter().filter_map(|item| world.relic_of(item));
    if let Some(eye) = relics.find(|relic| !relic.gaze.is_empty()) {
        world[id].tactics.outstared = true;
        world.apply(eye.gaze, &mut Cast::new(HERO, id));
    }
    world.level.monster(id).is_some_and(|monster| !monster.is(Condition::Petrified))
}
