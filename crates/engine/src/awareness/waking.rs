//! Wake checks: the moments at which a sleeper may stir or a gaze may fall.

use enumset::EnumSet;

use super::gaze;
use super::targets::wake;
use crate::generate::gold_roll;
use crate::prelude::*;
use crate::{sight, vitals};

/// Whether the hero counts as being in the room where he stands, with its light and its gold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vantage {
    Inside,
    /// He is inside, but what is near him is judged from the cell that he is leaving.
    SteppingIn {
        from: Pos,
    },
    Outside,
}

/// Checks the monsters that looking around takes in.
#[inline]
pub fn check_neighbours(world: &mut World) {
    if world.level.any_monster_near(world.hero_at()) || world.level.place == Place::Outdoors {
        check_around(world);
    }
}

#[inline(never)]
fn check_around(world: &mut World) {
    let unnoticed =
        world.hero.is(Condition::Blind) && !world.rules.monsters.waking.neighbours_when_blind;
    if world.level.place == Place::Outdoors {
        // He sees a square of the country, but is noticed only within a circle.
        let here = world.hero_at();
        let reach = sight::outdoor_reach(world);
        let is_near = |at: Pos| at.touches(here) || at.squared_distance(here) < reach * reach;
        return check_all(world, |_, monster| is_near(monster.at), Vantage::Inside);
    }
    if unnoticed {
        return;
    }
    let here = world.hero_at();
    let mut unchecked = EnumSet::all();
    // A check may bring monsters, or take them away.
    while let Some(way) = (world.level.crowded_ways(here) & unchecked).iter().next() {
        unchecked = EnumSet::from_u8(0xfe << way as u8);
        let at = here.step(way);
        let Some(monster) = world.level.monster_at(at) else { continue };
        let passed_over = monster.has(Trait::Invisible) && sight::is_detecting(world);
        if !passed_over && sight::look_covers(world, at) {
            check(world, monster.id, Vantage::Inside);
        }
    }
}

/// Where he sees along lines, checks the undisguised monsters that have come into view.
pub fn check_newcomers(world: &mut World) {
    let mut known = std::mem::take(&mut world.memory.in_view);
    let view = &world.memory.view;
    known.retain(|&id| world.level.monster(id).is_some_and(|monster| view.contains(monster.at)));
    let newcomers =
        world.level.monsters_where(|it| view.contains(it.at) && !known.contains(&it.id));
    for &id in &newcomers {
        let Some(monster) = world.level.monster(id) else { continue };
        let alarming = !monster.is_friendly() && sight::is_shown(world, monster);
        if monster.disguise.is_none() {
            check(world, id, Vantage::Inside);
        }
        if alarming && matches!(world.hero.activity, Some(Activity::Work { .. })) {
            world.feel(Sensation::WorkStopped);
            world.interrupt();
        }
    }
    known.extend(newcomers);
    world.memory.in_view = known;
}

/// Checks every undisguised monster of a room. Corridors and mazes have no such check.
pub fn check_room(world: &mut World, area: Area, vantage: Vantage) {
    let unnoticed =
        world.hero.is(Condition::Blind) && !world.rules.monsters.waking.rooms_when_blind;
    if world.level.place.has_line_of_sight() {
        return check_newcomers(world);
    }
    if unnoticed || !area.is_room() || world.level.place == Place::Outdoors {
        return;
    }
    let unmasks = world.rules.monsters.waking.unmasks;
    let exempt = |monster: &Creature| monster.disguise.is_some() && !unmasks;
    check_all(world, |world, m| world.level.area(m.at) == area && !exempt(m), vantage);
}

fn check_all(world: &mut World, wanted: impl Fn(&World, &Creature) -> bool, vantage: Vantage) {
    for id in world.level.monsters_where(|monster| wanted(world, monster)) {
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
    if world.level.is_lit(world.hero_at()) {
        on_sight_changed(world);
    }
}

fn check(world: &mut World, id: CreatureId, vantage: Vantage) {
    let harmless =
        Condition::Petrified | Condition::Charmed | Condition::Tame | Condition::Peaceful;
    let can_stir = |monster: &Creature| monster.conditions.active().is_disjoint(harmless);
    if world.is_over() || !world.level.monster(id).is_some_and(can_stir) {
        return;
    }
    match (world[id].awake, world.rules.monsters.waking.check) {
        (true, _) => {}
        (false, WakeCheck::BySight) => wake_by_sight(world, id),
        (false, WakeCheck::ByChance) => wake_by_chance(world, id, vantage),
    }
    let by_light = world.level.place.has_line_of_sight()
        || vantage != Vantage::Outside && world.level.is_lit(world.hero_at());
    let eye = match vantage {
        Vantage::SteppingIn { from } => from,
        Vantage::Inside | Vantage::Outside => world.hero_at(),
    };
    gaze::meet_eyes(world, id, by_light || world[id].at.touches(eye));
}

/// The check of a monster that must see the hero, and that he may slip past.
fn wake_by_sight(world: &mut World, id: CreatureId) {
    let monster = &world[id];
    let level = &world.level;
    let area = level.area(monster.at);
    let is_gold_here =
        |(at, item): &&(Pos, Item)| item.class() == ItemClass::Gold && level.area(*at) == area;
    let greedy = monster.has(Trait::Greedy) && area.is_room() && level.place != Place::Maze;
    if greedy && let Some(&(at, _)) = level.items().iter().rfind(is_gold_here) {
        let coins = gold_roll(&mut world.rng, world.level.depth)
            + gold_roll(&mut world.rng, world.level.depth);
        if let Some(gold) = world.level.pile_mut(at).find(|item| item.class() == ItemClass::Gold) {
            gold.count = (gold.count + coins).min(MAX_TALLY);
        }
        wake(world, id);
        world[id].target = Target::Hoard(at);
        return;
    }
    let in_vault =
        area == world.hero_area() && level.room_at(monster.at).is_some_and(|room| room.treasure);
    let alert = monster.has(Trait::Mean)
        && !monster.is(Condition::Held)
        && monster.perceives(&world.hero.body);
    let unique = monster.has(Trait::Unique);
    let percent = if world.has_talent(HERO, Talent::Quiet) { 50 } else { 66 };
    if in_vault
        || alert
            && world.rng.percent(percent)
            && (!vitals::passes_stealth_test(world, HERO) || unique && world.rng.percent(49))
    {
        wake(world, id);
    }
}

fn gold_in_line(world: &World, eye: Pos) -> Option<Pos> {
    let near = sight::in_line(&world.level, eye, sight::ROOMS_REACH);
    let gold = world.level.items().iter().filter(|(_, item)| item.class() == ItemClass::Gold);
    gold.map(|&(at, _)| at).filter(|&at| near.contains(at)).min_by_key(|at| at.steps_to(eye))
}

fn wake_by_chance(world: &mut World, id: CreatureId, vantage: Vantage) {
    let monster = &world[id];
    let by_lines = world.level.place.has_line_of_sight();
    let hoard = match world.level.room_at(world.hero_at()) {
        Some(room) if !by_lines && vantage != Vantage::Outside => room.hoard,
        _ if by_lines && monster.has(Trait::Greedy) => gold_in_line(world, monster.at),
        _ => None,
    };
    let silent = world.hero.has(ItemProperty::Stealth) || world.hero.is(Condition::Levitating);
    let may_wake = monster.has(Trait::Mean) && !monster.is(Condition::Held) && !silent;
    let seeks_gold =
        monster.has(Trait::Greedy) || monster.has(Trait::GuardsGold) && hoard.is_some();
    if may_wake && world.rng.chance(world.rules.monsters.waking.mean) {
        wake(world, id);
    } else if seeks_gold {
        wake(world, id);
        world[id].target = hoard.map_or(Target::HERO, Target::Hoard);
    }
}
