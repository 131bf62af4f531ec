//! When to turn aside in a branching dungeon, and when to turn back.
//!
//! Sokoban's puzzles come first, as they give food and gear for no fight. The Oracle names that
//! gear. The Mines are then easy, and make him strong enough for the guards of Sokoban's prize.

use yendor_engine::rules::{Branch, ItemClass, Place, Site};
use yendor_engine::{Command, ItemView};

use super::turn::{Decision, Turn, decide};
use super::{exploring, oracle};
use crate::intention::Intention;
use crate::judgement::slots;
use crate::memory::{
    Course, Destination, Outing, PackItem, RoutePurpose, is_end_of_branch, levels_last,
};

/// Once he is more than so many levels below the Oracle, he goes back for nothing.
const LEVELS_BACK: u8 = 3;
/// The commands for which he searches for the way on an outing.
const LONGEST_SEARCH: u32 = 800;
/// The rounds of food that he needs in the Mines, where little but corpses is found.
const PROVISIONS: f32 = 1500.0;
/// The toll from which he goes no deeper into them, and leaves the prize to its guards.
const TOO_HARD: f32 = 0.2;

/// Sets the course by which the other tactics tell the stairs that lead on. It gives no command.
pub fn choose_course(turn: &mut Turn<'_>) -> Option<Decision> {
    let site = turn.view.site()?;
    let is_free = turn.is_patient() && !turn.view.has_amulet();
    let goal = if is_free { destination(turn, site) } else { None };
    turn.memory.routes.steer(Course(goal));
    None
}

fn destination(turn: &mut Turn<'_>, site: Site) -> Option<Destination> {
    let to = |junction, branch| Some(Destination { junction, branch });
    if turn.memory.itinerary.is_mining && turn.memory.itinerary.are_mines_due() {
        let is_too_hard = site.branch == Branch::Mines && turn.toll() > TOO_HARD;
        if turn.supply() > PROVISIONS && !is_too_hard {
            return to(turn.memory.itinerary.fork?, Branch::Mines);
        }
        turn.memory.itinerary.over |= Outing::Mines;
    }
    let depth = turn.view.depth() as u8;
    let itinerary = &turn.memory.itinerary;
    let wants_sokoban = itinerary.is_sokoban_due();
    if site.branch == Branch::Sokoban && wants_sokoban {
        return to(depth, Branch::Sokoban);
    }
    let oracle_floor = itinerary.oracle_floor.filter(|floor| depth <= floor + LEVELS_BACK)?;
    if oracle::is_worth_consulting(turn) && (depth <= oracle_floor || !wants_sokoban) {
        to(oracle_floor, Branch::Main)
    } else if wants_sokoban {
        // Its stairs are on the level below hers.
        to(oracle_floor + 1, Branch::Sokoban)
    } else if itinerary.are_mines_due() {
        turn.memory.itinerary.is_mining = true;
        destination(turn, site)
    } else {
        None
    }
}

/// Sokoban's floors have no monsters of their own, so their loot is free however deep they lie.
pub fn gather_supplies(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let is_going_up = !turn.memory.routes.course().is_retracing(view);
    if view.place() != Place::Puzzle || !is_going_up || turn.is_outnumbered() {
        return None;
    }
    exploring::explore(turn).or_else(|| open_doors(turn))
}

/// The map shows the rooms beyond them, but not what is in those.
fn open_doors(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    if turn.memory.itinerary.are_mines_due() || turn.toll() > TOO_HARD {
        return None;
    }
    let step = turn.memory.routes.go(view, RoutePurpose::Doors, |routes| {
        routes.navigator.nearest(view.hero_at(), |at| view.tile(at).terrain.is_shut())
    })?;
    turn.advance(step, Intention::SeekingPrize)
}

/// A full pack must not cost him what he came for.
pub fn claim_prize(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let tile = view.tile(turn.here);
    if !levels_last(view) || tile.item.is_none() || tile.dropped {
        return None;
    }
    let ways_in = turn.here.neighbours().filter(|&at| view.tile(at).terrain.is_passable());
    let is_in_closet = view.place() == Place::Puzzle && ways_in.count() == 1;
    let is_prize = |item: ItemView| match item.class {
        ItemClass::Amulet | ItemClass::Gem => true,
        class => class == ItemClass::Armor && is_in_closet,
    };
    let from_top = view.pile().position(is_prize)?;
    if turn.has_free_slot() {
        return decide(Command::PickUpOne(from_top as u16), Intention::SeekingPrize);
    }
    let is_no_prize = |it: &PackItem| !matches!(it.class, ItemClass::Gem | ItemClass::Armor);
    let least = slots::least_wanted(view, &turn.memory.pack, &is_no_prize)?;
    decide(Command::Drop(least.letter), Intention::MakingRoom)
}

/// With nothing left to explore, he ends an outing that can go no further. It gives no command.
pub fn turn_back(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let site = view.site()?;
    let course = turn.memory.routes.course();
    let goal = course.0?;
    if course.is_retracing(view) || turn.stairs().is_some() {
        return None;
    }
    let outing = match goal.branch {
        Branch::Mines => Outing::Mines,
        Branch::Sokoban => Outing::Sokoban,
        Branch::Main => Outing::Oracle,
    };
    let is_at_end = is_end_of_branch(view, site, view.place());
    let is_at_top = is_at_end && outing == Outing::Sokoban;
    if is_at_top && turn.memory.itinerary.are_mines_due() {
        turn.memory.itinerary.has_solved_all = true;
    } else if is_at_end || turn.memory.itinerary.searches > LONGEST_SEARCH {
        turn.memory.itinerary.over |= outing;
    } else {
        turn.memory.itinerary.searches += 1;
        return None;
    }
    turn.memory.itinerary.searches = 0;
    choose_course(turn)
}
