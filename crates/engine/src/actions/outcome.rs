use crate::protocol::{Refusal, Risk, Task};
use crate::rules::{Clock, ItemClass, Talent};
use crate::vitals;
use crate::world::{Action, CreatureId, Deed, Item, World};

/// What a command took.
#[derive(Clone, Debug)]
pub enum Cost {
    /// Not even a look around.
    Nothing,
    /// No time, but the hero looks around again.
    Free,
    /// The turn; where time goes by segments, one more than the action has taken already.
    Turn,
    /// So many turns, where time goes by rounds.
    Turns(i32),
    /// So many segments from now.
    Segments(i32),
    /// It has only begun, and is finished when so many segments have passed, or else a round.
    Later(Box<Action>, i32),
}

/// Why a command got no further.
pub enum Halt {
    Refused(Refusal, Cost),
    /// It is allowed, and must be given again when so many segments have passed.
    Started(Task, i32),
}

pub type Outcome = Result<Cost, Halt>;

/// A refusal is free unless it says otherwise.
impl From<Refusal> for Halt {
    fn from(why: Refusal) -> Self {
        Self::Refused(why, Cost::Free)
    }
}

pub fn wastes_turn(why: Refusal) -> Halt {
    Halt::Refused(why, Cost::Turn)
}

pub fn ignored(why: Refusal) -> Halt {
    Halt::Refused(why, Cost::Nothing)
}

/// Halts a command that the hero has not confirmed.
pub fn confirm(world: &World, risk: Risk) -> Result<(), Halt> {
    if world.hero.insisting { Ok(()) } else { Err(ignored(Refusal::Unconfirmed(risk))) }
}

/// The same for help with a puzzle, which is free once that is solved.
pub fn confirm_allowance(world: &World, luck: i32) -> Result<(), Halt> {
    if world.level.is_unsolved() { confirm(world, Risk::Allowance(luck)) } else { Ok(()) }
}

/// The cost of the small things that only some rules charge for.
pub fn trifle(world: &World) -> Cost {
    if world.rules.time.trifles_take_time { Cost::Turn } else { Cost::Free }
}

pub fn by_segments(world: &World) -> bool {
    world.rules.time.clock == Clock::Segments
}

/// So many of the hero's paces, in segments.
pub fn paces(world: &World, count: i32) -> i32 {
    count * vitals::pace(world, CreatureId::HERO)
}

/// The cost of something that is done at once and paid for afterwards.
pub fn turn_or_paces(world: &World, count: i32) -> Cost {
    if by_segments(world) { Cost::Segments(paces(world, count)) } else { Cost::Turn }
}

/// Stands between a command's checks and its effect. If the effect must wait, the command halts
/// here, and is run again from the top when its time is up: so it is checked against the world as
/// it then stands. By rounds, only a change of armour waits.
pub fn take_time(world: &World, task: Task, count: i32) -> Result<(), Halt> {
    match by_segments(world) {
        _ if world.hero.finishing => Ok(()),
        true => Err(Halt::Started(task, paces(world, count))),
        false if task == Task::ChangeArmor => Err(Halt::Started(task, 0)),
        false => Ok(()),
    }
}

pub fn later(task: Task, deed: Deed, segments: i32) -> Cost {
    Cost::Later(Box::new(Action { task, deed }), segments)
}

pub fn require_talent(world: &World, talent: Talent) -> Result<(), Refusal> {
    world.has_talent(CreatureId::HERO, talent).then_some(()).ok_or(Refusal::Lacks(talent))
}

pub fn carried(world: &World, letter: char) -> Result<&Item, Refusal> {
    world.hero.body.pack.get(letter).ok_or(Refusal::NoSuchItem(letter))
}

/// A pack item that must be of one class. Naming another wastes the turn.
pub fn carried_as(world: &World, letter: char, class: ItemClass) -> Result<&Item, Halt> {
    let item = carried(world, letter)?;
    if item.class() == class { Ok(item) } else { Err(wastes_turn(Refusal::Needs(class))) }
}
