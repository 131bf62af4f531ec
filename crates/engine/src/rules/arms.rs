//! The weapons of monsters, and what artifacts do in a fight.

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
    /// The artifacts that matter in a fight.
    pub relics: &'static [Relic],
}

/// What an artifact does in a fight, in anyone's hands.
#[derive(Clone, Copy, Debug)]
pub struct Relic {
    /// The name of its kind.
    pub name: &'static str,
    /// The damage of each of its blows; none if it is no weapon.
    pub swings: &'static [Dice],
    /// Which blows, counting from 0, do something instead of damage.
    pub riders: &'static [(usize, Rider)],
    /// Its pluses to hit and to damage.
    pub pluses: (i32, i32),
    /// If it can be thrown, and returns, the damage of each blow then.
    pub thrown: Option<&'static [Dice]>,
    /// Whether it counts strength and dexterity twice, and hampers a hero who lacks them.
    pub needs_finesse: bool,
    /// Whether monsters that meet its bearer's eye turn to stone.
    pub petrifies: bool,
    /// What its owner does with it from afar.
    pub power: Option<RelicPower>,
    /// How many uncursed scrolls its owner has written with it.
    pub scrolls: Dice,
}

impl Relic {
    /// One that does nothing, for a struct update to fill in.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            swings: &[],
            riders: &[],
            pluses: (0, 0),
            thrown: None,
            needs_finesse: false,
            petrifies: false,
            power: None,
            scrolls: Dice::NONE,
        }
    }
}

/// What a blow does instead of damage, unless its victim saves against magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Rider {
    /// Holds a monster, or paralyses the hero.
    Hold,
    /// Confuses.
    Confuse,
    /// Takes a level.
    Drain,
    /// Kills, and heals the wielder.
    Slay,
}

/// What the owner of an artifact does with it from afar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum RelicPower {
    /// A horn that frightens.
    Terrify,
    /// Music that holds its hearer spellbound.
    Lull,
    /// A ray that paralyses with no save, once.
    Stun,
    /// A magic missile.
    Missile,
    /// A bolt of fire, ice or lightning.
    Bolt,
}
