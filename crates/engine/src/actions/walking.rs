//! Single steps, and the blows that they turn into.

use arrayvec::ArrayVec;

use super::obstacles::{self, Meeting};
use super::outcome::{Cost, Outcome, by_segments, later, require};
use super::{oracle, pickup};
use crate::prelude::*;
use crate::{combat, movement, sight, vitals};

const SQUEEZE_TURNS: i32 = 5;

fn is_reeling(world: &World) -> bool {
    world.hero.is(Condition::Confused)
        || world.hero.is(Condition::Dancing)
        || world.hero.has(ItemProperty::Dancing)
}

/// The direction of a throw, a zap or a challenge, which confusion may change.
pub fn aim(world: &mut World, direction: Direction) -> Direction {
    let astray = is_reeling(world) && world.rng.chance(world.rules.combat.aim_astray);
    if astray { world.rng.direction() } else { direction }
}

/// Refuses a line on which the monster that the hero fears is the first thing met.
pub fn check_aim(world: &World, direction: Option<Direction>) -> Result<(), Refusal> {
    let Some((direction, feared)) = direction.zip(world.hero.afflictions.feared) else {
        return Ok(());
    };
    let (_, met) = combat::trace(world, world.hero_at(), direction, combat::Stop::PastDoors);
    require(met != Some(feared), Refusal::Afraid)
}

/// Begins a step, which by rounds also ends it.
pub fn step(world: &mut World, direction: Direction, picks_up: bool, confirmed: bool) -> Outcome {
    if !by_segments(world) {
        return arrive(world, direction, picks_up, confirmed);
    }
    let to = world.hero_at().step(direction);
    if !is_reeling(world) && world.cuts_corner(&world.hero.body, to) {
        return blocked(world);
    }
    if !is_reeling(world) && is_held_back(world, to) {
        return Ok(Cost::Turn);
    }
    if is_stopped_by_fear(world, to) {
        return Ok(Cost::Paces(1));
    }
    // After a step or a blow he has waited a segment to be asked, which the next step makes up.
    let segments = vitals::step_time(world, HERO) - i32::from(world.hero.in_stride);
    Ok(later(Task::Step, DelayedAction::Step { direction, picks_up, confirmed }, segments))
}

/// The monster that a step into a cell would strike.
fn foe_at(world: &World, at: Pos) -> Option<&Creature> {
    world.level.monster_at(at).filter(|monster| !gives_way(monster))
}

/// Whether a grip stops a step, which he is then told.
fn is_held_back(world: &mut World, to: Pos) -> bool {
    // In an ordinary grip he can strike at anything; in a crushing one, only at what crushes.
    let within_reach = |foe: &Creature| foe.has(Trait::Crushes) || world.hero.grip.has(Hold::Body);
    let held = world.hero.grip.stops_steps() && !foe_at(world, to).is_some_and(within_reach);
    if held {
        world.hero.activity = None;
        world.feel(Sensation::Gripped);
    }
    held
}

/// Whether fear stops a step. Each test of it may end the fear instead.
fn is_stopped_by_fear(world: &mut World, to: Pos) -> bool {
    let Some(feared) = world.hero.afflictions.feared else { return false };
    if world.rng.percent(10) {
        vitals::end_fear(world);
        return false;
    }
    let terror = world[feared].at;
    let nearer = to.squared_distance(terror) < world.hero_at().squared_distance(terror);
    if nearer {
        world.interrupt();
        world.feel(Sensation::TooAfraid);
    }
    nearer
}

/// Ends a step.
pub fn arrive(world: &mut World, direction: Direction, picks_up: bool, confirmed: bool) -> Outcome {
    if world.hero.struggles > 0 {
        return Ok(struggle(world, direction));
    }
    let stumbles = is_reeling(world) && !world.rng.one_in(5)
        || world.hero.has(ItemProperty::Delusion) && world.rng.one_in(4);
    let to = if stumbles { stumble(world) } else { Some(world.hero_at().step(direction)) };
    let Some(to) = to.filter(|&to| !world.spoils_blow(&world.hero.body, to)) else {
        return blocked(world);
    };
    if is_stopped_by_fear(world, to) || is_held_back(world, to) {
        return Ok(Cost::Turn);
    }
    if foe_at(world, to).is_some() {
        return Ok(attack(world, to));
    }
    if let Some(heading) = border_crossed(world, to) {
        movement::cross_border(world, heading);
        return Ok(Cost::Turn);
    }
    let other = world.level.occupant(to);
    if let Some(oracle) = other.filter(|&id| world[id].has(Trait::Prophesies)) {
        return oracle::greet(world, oracle);
    }
    if !stumbles && world.rules.levels.has_obstacles {
        match obstacles::meet(world, direction, confirmed)? {
            Meeting::Nothing => {}
            Meeting::Stays(cost) => return Ok(cost),
            Meeting::Pushes => return Ok(enter(world, to, picks_up)),
            Meeting::Squeezes => {
                enter(world, to, picks_up);
                return Ok(Cost::Turns(SQUEEZE_TURNS));
            }
        }
    }
    let aside = other.and_then(|id| cell_to_make_way(world, id));
    // One who can walk through rock still cannot run into it.
    let headlong = world.hero.is_running() && !world.level.terrain(to).is_clear();
    if headlong || !world.can_occupy(&world.hero.body, to) || other.is_some() && aside.is_none() {
        return blocked(world);
    }
    if let Some((id, aside)) = other.zip(aside) {
        movement::move_monster(world, id, aside);
        if world[id].is(Condition::Peaceful) {
            sight::show(world, id, MonsterAction::Swapped);
        }
    }
    Ok(enter(world, to, picks_up))
}

/// A step by a hero who is caught. From a pit he can still strike.
fn struggle(world: &mut World, direction: Direction) -> Cost {
    let in_pit = world.level.cell(world.hero_at()).is_gap();
    if in_pit && let Some(foe) = foe_at(world, world.hero_at().step(direction)) {
        return attack(world, foe.at);
    }
    world.hero.struggles -= 1;
    world.feel(if in_pit { Sensation::Climbing } else { Sensation::StuckInTrap });
    Cost::Turn
}

fn gives_way(monster: &Creature) -> bool {
    monster.is_friendly()
        || monster.is(Condition::Charmed)
            && !monster.is(Condition::Held)
            && !monster.is(Condition::Petrified)
}

/// Where a friend goes to make way: the hero's cell, or if that will not do, any beside it.
fn cell_to_make_way(world: &World, id: CreatureId) -> Option<Pos> {
    let here = world.hero_at();
    let friend = &world[id];
    if world.can_occupy(friend, here) {
        return Some(here);
    }
    let aside = world.step_aside(friend);
    // Friends who queue in a corridor must not keep him behind a boulder for good.
    if aside.is_none() && world.level.has_boulder(here) {
        return world.footing_near(friend.at);
    }
    aside
}

fn border_crossed(world: &World, to: Pos) -> Option<Direction> {
    if world.level.place != Place::Outdoors {
        return None;
    }
    let sector = world.level.rooms.first()?.bounds;
    let edges = [
        (to.x() == sector.min.x(), Direction::West),
        (to.x() == sector.max.x(), Direction::East),
        (to.y() == sector.min.y(), Direction::North),
        (to.y() == sector.max.y(), Direction::South),
    ];
    edges.into_iter().find(|&(reached, _)| reached).map(|(_, heading)| heading)
}

pub fn attack(world: &mut World, at: Pos) -> Cost {
    if !by_segments(world) {
        return swing(world, at);
    }
    world.hero.stop_running();
    let weapon = world.hero.body.pack.in_slot(Slot::Hand);
    later(Task::Attack, DelayedAction::Swing { at }, vitals::attack_time(world, HERO, weapon))
}

/// Strikes whatever is in a cell. If it has left, the time is simply lost.
pub fn swing(world: &mut World, at: Pos) -> Cost {
    if at.touches(world.hero_at())
        && let Some(foe) = world.level.monster_at(at)
    {
        let weapon = world.hero.body.pack.in_slot(Slot::Hand).and_then(|weapon| weapon.letter);
        combat::hero_melee(world, foe.id, weapon);
    }
    Cost::Turn
}

fn blocked(world: &mut World) -> Outcome {
    // Coming to the end of a run is no mistake.
    let was_running = world.hero.is_running();
    world.hero.activity = None;
    if was_running { Ok(Cost::Free) } else { Err(Refusal::Blocked.into()) }
}

/// Where a confused step goes, if anywhere. It may be the hero's own cell.
fn stumble(world: &mut World) -> Option<Pos> {
    let from = world.hero_at();
    let approach = world.level.features.puzzle.as_ref().and_then(|puzzle| puzzle.approach);
    let way_out = if world.level.cell(from).is_gap() { approach } else { None };
    let open = |world: &World, to| {
        world.can_step(&world.hero.body, to)
            && !world.is_warded(to)
            && way_out.is_none_or(|it| it == to)
    };
    match world.rules.combat.stumble {
        Stumble::AnyOffset => from.block().nth(world.rng.index(9)).filter(|&to| {
            let plainly_taken = world.level.monster_at(to).is_some_and(|m| m.disguise.is_none());
            to != from && open(world, to) && !plainly_taken
        }),
        Stumble::OpenCell => {
            let free = |&to: &Pos| to == from || open(world, to) && !world.level.is_occupied(to);
            let cells: ArrayVec<Pos, 9> = from.block().filter(free).collect();
            world.rng.pick(&cells).filter(|&to| to != from || !world.hero.is_running())
        }
    }
}

fn enter(world: &mut World, to: Pos, picks_up: bool) -> Cost {
    let from = world.hero_at();
    movement::step_hero(world, to);
    let cell = world.level.cell(to);
    let littered = world.level.item_at(to).is_some();
    if world.hero.is_running() {
        world.tell(Event::Ran(to));
    }
    let afloat = world.hero.is(Condition::Levitating);
    let landmark =
        cell.known_fixture().is_some_and(|it| !(afloat && matches!(it, Fixture::Trap(_))));
    if littered || landmark || cell.terrain.is_doorway() || !cell.terrain.is_passable() {
        world.hero.stop_running();
    }
    if afloat && !(cell.is_gap() && world.level.is_unsolved()) {
        return Cost::Turn;
    }
    if cell.fixture == Some(Fixture::PostEntrance) {
        world.feel(Sensation::PostEntrance);
    }
    let sprung = cell.fixture.is_some() && movement::spring_trap(world, from);
    if littered && !sprung { pickup::step_on(world, picks_up) } else { Cost::Turn }
}
