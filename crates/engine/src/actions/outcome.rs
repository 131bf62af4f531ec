//! What preparing and resolving a command can come to.

use crate::prelude::*;
use crate::vitals;

/// What a command took.
#[derive(Clone, Debug)]
pub enum Cost {
    /// Not even a look around.
    Nothing,
    /// No time, but the hero looks around again.
    Free,
    /// The turn; where time goes by segments, one more than the action has taken already.
    Turn,
    /// So many turns, or as many paces.
    Turns(i32),
    /// One turn, or so many paces.
    Paces(i32),
    /// It has only begun, and is finished when so many segments have passed, or else a round.
    Later(Box<CurrentAction>, i32),
}

pub struct Refused {
    pub why: Refusal,
    pub cost: Cost,
}

/// A command that has passed its checks. It holds only for the world as it was checked.
pub struct Prepared {
    /// What the hero does before the effect, and for how many paces.
    pub wait: Option<(Task, i32)>,
    pub effect: PreparedEffect,
}

pub enum PreparedEffect {
    /// Most commands are steps, so these are spared the box.
    Step {
        direction: Direction,
        picks_up: bool,
        confirmed: bool,
    },
    Other(Box<dyn Resolution>),
}

/// What a command does. It may still be refused, for a reason that only trying reveals.
pub trait Resolution: FnOnce(&mut World) -> Outcome + 'static {}
impl<F: FnOnce(&mut World) -> Outcome + 'static> Resolution for F {}

pub type Preparation = Result<Prepared, Refused>;
pub type Outcome = Result<Cost, Refused>;

pub fn at_once(effect: impl Resolution) -> Preparation {
    Ok(Prepared { wait: None, effect: PreparedEffect::Other(Box::new(effect)) })
}

pub fn after(task: Task, paces: i32, effect: impl Resolution) -> Preparation {
    Ok(Prepared { wait: Some((task, paces)), effect: PreparedEffect::Other(Box::new(effect)) })
}

/// A refusal is free unless it says otherwise.
impl From<Refusal> for Refused {
    fn from(why: Refusal) -> Self {
        Self { why, cost: Cost::Free }
    }
}

pub fn wastes_turn(why: Refusal) -> Refused {
    Refused { why, cost: Cost::Turn }
}

pub fn ignored(why: Refusal) -> Refused {
    Refused { why, cost: Cost::Nothing }
}

pub fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

pub fn confirm(confirmed: bool, risk: Risk) -> Result<(), Refused> {
    require(confirmed, Refusal::Unconfirmed(risk)).map_err(ignored)
}

/// Help with a puzzle costs luck until that is solved.
pub fn confirm_allowance(world: &World, confirmed: bool, luck: i32) -> Result<(), Refused> {
    confirm(confirmed || !world.level.is_unsolved(), Risk::Allowance(luck))
}

/// The cost of the small things that only some rules charge for.
pub fn minor_cost(world: &World) -> Cost {
    if world.rules.time.trifles_take_time { Cost::Turn } else { Cost::Free }
}

pub fn by_segments(world: &World) -> bool {
    world.rules.time.clock == Clock::Segments
}

/// So many of the hero's paces, in segments.
pub fn paces(world: &World, count: i32) -> i32 {
    count * vitals::pace(world, HERO)
}

pub fn later(task: Task, delayed: DelayedAction, segments: i32) -> Cost {
    Cost::Later(Box::new(CurrentAction { task, delayed }), segments)
}

pub fn require_talent(world: &World, talent: Talent) -> Result<(), Refusal> {
    require(world.has_talent(HERO, talent), Refusal::Lacks(talent))
}

pub fn carried(world: &World, letter: char) -> Result<&Item, Refusal> {
    world.hero.body.pack.get(letter).ok_or(Refusal::NoSuchItem(letter))
}

/// A pack item that must be of one class. Naming another wastes the turn.
pub fn carried_as(world: &World, letter: char, class: ItemClass) -> Result<&Item, Refused> {
    let item = carried(world, letter)?;
    if item.class() == class { Ok(item) } else { Err(wastes_turn(Refusal::Needs(class))) }
}
