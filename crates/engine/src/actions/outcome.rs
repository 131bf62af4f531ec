use crate::base::Direction;
use crate::protocol::Refusal;
use crate::rules::ItemClass;
use crate::world::{Item, World};

/// What a command took.
#[derive(Clone, Copy, Debug)]
pub enum Cost {
    /// Not even a look around.
    Nothing,
    /// No time, but the hero looks around again.
    Free,
    Turn,
    /// The world moves first, then the deed is finished, and that takes the turn.
    Later(Deferred),
}

/// An action that has been started, and is resolved against the world as it then stands.
#[derive(Clone, Copy, Debug)]
pub struct Deferred {
    /// The item, by something that survives the shifting of letters.
    pub serial: u32,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Wear,
    Remove,
    Drop,
    Throw(Direction),
}

pub struct Failure {
    pub why: Refusal,
    pub cost: Cost,
}

pub type Outcome = Result<Cost, Failure>;

/// A refusal is free unless it says otherwise.
impl From<Refusal> for Failure {
    fn from(why: Refusal) -> Self {
        Self { why, cost: Cost::Free }
    }
}

pub fn wastes_turn(why: Refusal) -> Failure {
    Failure { why, cost: Cost::Turn }
}

pub fn ignored(why: Refusal) -> Failure {
    Failure { why, cost: Cost::Nothing }
}

/// The cost of the small things that only some rules charge for.
pub fn trifle(world: &World) -> Cost {
    if world.rules.time.trifles_take_time { Cost::Turn } else { Cost::Free }
}

pub fn carried(world: &World, letter: char) -> Result<&Item, Refusal> {
    world.hero.body.pack.get(letter).ok_or(Refusal::NoSuchItem(letter))
}

/// A pack item that must be of one class. Naming another wastes the turn.
pub fn carried_as(world: &World, letter: char, class: ItemClass) -> Result<&Item, Failure> {
    let item = carried(world, letter)?;
    if item.class() == class { Ok(item) } else { Err(wastes_turn(Refusal::Needs(class))) }
}
