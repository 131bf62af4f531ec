//! A dungeon whose levels last, and branch.

use serde::{Deserialize, Serialize};

use super::{ItemClass, Place, TrapKind};
use crate::base::{Amount, Chance};

/// A run of levels, one beyond another.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub enum Branch {
    /// From the surface down to the Amulet.
    #[default]
    Main,
    /// Caves, going down from the fork.
    Mines,
    /// Puzzles, going up from the level below the Oracle.
    Sokoban,
}

/// Which level of a branching dungeon.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Site {
    /// Its branch.
    pub branch: Branch,
    /// Its number in that branch, from 1.
    pub floor: u8,
}

impl Site {
    /// The level with this number in a branch.
    pub const fn new(branch: Branch, floor: u8) -> Self {
        Self { branch, floor }
    }
}

/// The lie of a branching dungeon, and what its levels hold beyond the usual stock.
#[derive(Clone, Copy, Debug)]
pub struct Geography {
    /// The depth at which the Mines fork off.
    pub fork: Amount,
    /// The special levels. The last of each branch is its end.
    pub landmarks: &'static [Landmark],
    /// What a level of free-placed rooms gets on top of the usual stock.
    pub chamber_stock: &'static [Furnishing],
    /// What a cave holds.
    pub cave_stock: &'static [&'static [Furnishing]],
    /// The species that make up half of the random monsters in the Mines, each with its odds.
    pub natives: &'static [(&'static str, i32)],
    /// The traps of a level that is made on the grid.
    pub grid_traps: &'static [TrapKind],
    /// Whose ghost may haunt that level.
    pub ghost_names: &'static [&'static str],
    /// What that ghost lies on: with each chance, one of some finds.
    pub ghost_goods: &'static [(Chance, &'static [FixedItem])],
    /// What the Oracle may say for a small fee.
    pub hints: &'static [&'static str],
}

/// A special level.
#[derive(Clone, Copy, Debug)]
pub struct Landmark {
    pub place: Place,
    pub branch: Branch,
    /// Its number there.
    pub floor: Amount,
    /// The chance that a game has it.
    pub chance: Chance,
    pub template: Option<Template>,
}

impl Landmark {
    pub(crate) fn spans(&self, site: Site) -> bool {
        (self.floor.min()..=self.floor.max()).contains(&site.floor.into())
    }
}

/// Fixed terrain, mirrored at random, whose contents are rolled afresh.
///
/// In a drawing, a space is rock, `#` wall, `}` deep water, `~` a ford, `'` a doorless doorway, `+` a
/// closed door, `=` a locked one and `?` one that is locked one time in three. `0` is a boulder and
/// `^` a gap for one to fill. Anything else is floor, and names the zone that the cell is in. The
/// stairs go somewhere in the zones `<` and `>`, and a hero who falls lands in `<`.
#[derive(Clone, Copy, Debug)]
pub struct Template {
    /// The drawings, one of which is used.
    pub drawings: &'static [&'static str],
    /// The zones that are lit, unless all are.
    pub lit: Option<&'static str>,
    /// Zones that trade names at random.
    pub shuffled: &'static str,
    /// What it holds.
    pub stock: &'static [&'static [Furnishing]],
}

/// Some things to be put on a level, each in a cell of its own.
#[derive(Clone, Copy, Debug)]
pub struct Furnishing {
    /// The zones in which they go. Floor that no template has named is `.`.
    pub zones: &'static str,
    /// The chance that there are any.
    pub chance: Chance,
    pub count: Amount,
    pub piece: Piece,
}

/// Something that a level may be furnished with.
#[derive(Clone, Copy, Debug)]
pub enum Piece {
    /// A sleeping monster of one of these species, evenly.
    Monster(&'static [&'static str]),
    /// A peaceful monster of this species.
    Peaceful(&'static str),
    /// A monster of this species in deep water, at least so far from any ford.
    Swimmer(&'static str, i32),
    AnyMonster,
    /// One of these items, evenly.
    Item(&'static [FixedItem]),
    AnyOf(ItemClass),
    AnyItem,
    Gold,
    /// The items and monsters of a treasure room, filling the zone.
    Treasure,
    Trap,
    Boulder,
}

/// An item of a set kind.
#[derive(Clone, Copy, Debug)]
pub struct FixedItem {
    pub class: ItemClass,
    /// The name of its kind.
    pub kind: &'static str,
    pub count: Amount,
    /// An armor's bonus, or a weapon's plus to hit.
    pub plus: Amount,
    /// The chance that it is cursed.
    pub cursed: Chance,
    /// The chance that it is rustproof.
    pub rustproof: Chance,
    /// Whether the hero can tell at a glance all there is to know of it.
    pub known: bool,
}

/// The hero's pet.
#[derive(Clone, Copy, Debug)]
pub struct PetRules {
    /// The species that he may start with: the name of each as an option, and in the bestiary.
    pub species: &'static [(&'static str, &'static str)],
    /// The hit points that it starts with.
    pub hit_points: i32,
}
