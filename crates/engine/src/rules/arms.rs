//! The weapons of monsters, and what artifacts do in a fight.

use super::{Effect, Power};
use crate::base::Dice;

/// The weapons of monsters, by the names of their kinds.
#[derive(Clone, Copy, Debug)]
pub struct Armory {
    /// The ammunition of a monster that shoots, each with its odds. It gets the launcher too.
    pub ammunition: &'static [(&'static str, i32)],
    /// What a monster that carries a weapon may have.
    pub weapons: &'static [&'static str],
    /// What a monster that carries daggers has.
    pub daggers: &'static str,
    /// What a monster throws or shoots, best first.
    pub thrown: &'static [&'static str],
    /// What a monster wields, best first.
    pub wielded: &'static [&'static str],
}

/// What an artifact does in a fight, in anyone's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relic {
    /// The damage of each of its blows; none if it is no weapon.
    pub swings: &'static [Dice],
    /// Which blows, counting from 0, apply some effects in place of their damage.
    pub on_hit: &'static [(usize, &'static [Effect])],
    /// Its plus to hit and to damage.
    pub plus: i32,
    /// If it can be thrown, and returns, the damage of each blow then.
    pub thrown: Option<&'static [Dice]>,
    /// Whether it counts strength and dexterity twice, and hampers a hero who lacks them.
    pub needs_finesse: bool,
    /// What befalls each monster that first meets its bearer's eye.
    pub gaze: &'static [Effect],
    /// What its owner does with it from afar.
    pub power: Option<Power>,
    /// How many uncursed scrolls its owner has written with it.
    pub scrolls: Dice,
}

impl Relic {
    /// One that does nothing, for a struct update to fill in.
    pub const INERT: Self = Self {
        swings: &[],
        on_hit: &[],
        plus: 0,
        thrown: None,
        needs_finesse: false,
        gaze: &[],
        power: None,
        scrolls: Dice::NONE,
    };
}
