use super::{pathing, pets, stalking, steering};
use crate::base::Pos;
use crate::rules::{Ability, Chase, Condition, Element};
use crate::world::{Creature, CreatureId, Target, World};
use crate::{combat, notice, sight, travel};

/// A dragon breathes at a hero up to six cells away.
const BREATH_SQUARED_RANGE: i32 = 36;

/// Gives each awake monster its move, newest first.
pub fn move_monsters(world: &mut World) {
    // Monsters may die or vanish meanwhile, so the id guards against moving one twice.
    let mut moved_from = u32::MAX;
    for place in (0..world.level.monsters().len()).rev() {
        let next = world.level.monsters().get(place);
        let Some(next) = next.filter(|next| next.awake && next.id.0 < moved_from) else { continue };
        let (id, abilities, odd) = (next.id, next.abilities, world.round % 2 == 1);
        moved_from = id.0;
        let unhindered = next.conditions.active().is_empty();
        if odd && abilities.contains(Ability::Slow) {
            continue;
        }
        if unhindered {
            take_action(world, id)
        } else {
            take_move(world, id)
        }
        let again = |monster: &Creature| {
            odd && monster.has(Ability::Quick)
                || monster.has(Ability::Flies) && !monster.at.touches(world.hero_at())
        };
        if !abilities.is_disjoint(Ability::Quick | Ability::Flies)
            && world.level.monster(id).is_some_and(again)
        {
            take_move(world, id);
        }
    }
}

/// One action; two if hasted; one every other time if slowed.
fn take_move(world: &mut World, id: CreatureId) {
    let monster = &mut world[id];
    if !monster.can_act() {
        return;
    }
    if monster.is(Condition::Slowed) {
        monster.lagging ^= true;
        if !monster.lagging {
            return;
        }
    }
    for _ in 0..1 + u8::from(monster.is(Condition::Hasted)) {
        if world.level.monster(id).is_some_and(Creature::can_act) {
            take_action(world, id);
        }
    }
}

fn take_action(world: &mut World, id: CreatureId) {
    match world.rules.monsters.chase {
        _ if world.is_over() => {}
        Chase::ShortestPath if world[id].is_tame() => pets::act(world, id),
        Chase::ShortestPath if world[id].is_friendly() => pathing::roam(world, id, |_| true),
        Chase::ShortestPath => stalking::act(world, id),
        _ => act(world, id),
    }
}

fn act(world: &mut World, id: CreatureId) {
    let Creature { at, abilities, mut target, .. } = world[id];
    if abilities.contains(Ability::Greedy)
        && world.level.room_at(at).is_none_or(|r| r.hoard.is_none())
    {
        target = Target::HERO;
        world[id].target = target;
    }
    let goal = match target {
        Target::Creature(other) => world[other].at,
        Target::Item(at) | Target::Hoard(at) => at,
    };
    let detour = steering::exit_toward(world, at, goal);
    if detour.is_none() && abilities.contains(Ability::BreathesFire) && breathes(world, id) {
        return;
    }
    let waypoint = detour.unwrap_or(goal);
    let next = steering::next_cell(world, id, waypoint);
    if next == world.hero_at() {
        if next == waypoint {
            combat::monster_melee(world, id, CreatureId::HERO);
        }
        return;
    }
    if next != at && !abilities.contains(Ability::Rooted) {
        travel::move_monster(world, id, next);
    } else if let Target::Creature(_) = target {
        return;
    }
    settle(world, id, at);
}

pub fn breathes(world: &mut World, id: CreatureId) -> bool {
    let (at, hero) = (world[id].at, world.hero_at());
    if world[id].has(Ability::BreathesFire)
        && at.squared_distance(hero) <= BREATH_SQUARED_RANGE
        && let Some(direction) = at.line_to(hero)
        && world.rng.one_in(5)
    {
        combat::assail(world, id);
        combat::breathe(world, id, direction, Element::Fire);
        return true;
    }
    false
}

/// Takes the item or sleeps on the gold that it came for, or else thinks again in a new area.
pub fn settle(world: &mut World, id: CreatureId, came_from: Pos) {
    let at = world[id].at;
    match world[id].target {
        Target::Hoard(hoard) if hoard == at => world[id].awake = false,
        Target::Item(item) if item == at => {
            if let Some(mut item) = world.level.take_item(at) {
                (item.known.examined, item.known.dropped) = (false, false);
                let rules = world.rules;
                world[id].pack.push(rules, item);
                sight::refresh(world, at);
            }
            // Its claim was to that item, and not to the rest of a pile.
            world[id].target = Target::HERO;
            notice::choose_target(world, id);
        }
        _ => {
            if matches!(world.rules.monsters.chase, Chase::ByExits { reconsiders: true, .. })
                && world.level[at].area != world.level[came_from].area
            {
                notice::choose_target(world, id);
            }
        }
    }
}
