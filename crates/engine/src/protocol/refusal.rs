//! Why a command was not carried out, or must be confirmed.

use super::Who;
use crate::rules::{ItemClass, MagicSchool, Slot, Talent, TrapKind};

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A wall, rock or corner is in the way, or a stumble went nowhere. It needs no message.
    Blocked,
    NoSuchCommand,
    /// The pack has nothing under this letter.
    NoSuchItem(char),
    /// The command needs an item of this class.
    Needs(ItemClass),
    CannotWield,
    /// The item is worn or wielded already.
    InUse,
    /// A cursed item will not come off.
    Cursed,
    ArmorOn,
    NoArmor,
    FingersFull,
    NoRing,
    /// There is no room here to drop anything.
    NoRoom,
    NothingHere,
    /// The hero is floating out of reach of the floor.
    Levitating,
    NoStairs,
    /// Magic bars the way up without the Amulet.
    WayBarred,
    /// No monster is seen there.
    NoTarget,
    /// Draining life would be too much for the hero.
    TooWeak,
    /// The kind is known, and needs no nickname.
    AlreadyKnown,
    CannotName,
    /// A question is open, and this does not answer it.
    BadAnswer,
    NothingAsked,
    NotWizard,
    /// Even a wizard cannot have that kind, amount or depth.
    Impossible,
    /// The hero's class cannot do or use that.
    Lacks(Talent),
    /// Something worn in this slot is in the way.
    Clashes(Slot),
    CannotWear,
    NotWorn,
    TooHeavy,
    AtBottom,
    NotInPost,
    NoDealsLeft,
    TooDear,
    /// The trading post does not want it.
    Unwanted,
    /// Fear will not let him aim that way.
    Afraid,
    /// What lies in a trading post has to be bought.
    MustBuy,
    /// The pack has no room for a purchase.
    NoSlot,
    /// The hero's level is too low for that.
    NotYet,
    Blind,
    /// The hero's class does not have this school.
    NoSchool(MagicSchool),
    /// He has this school, but knows nothing in it yet.
    Unschooled(MagicSchool),
    /// Something that he wears stifles all spells, prayers and chants.
    Powerless,
    /// He knows no entry with that key.
    NoSuchEntry,
    /// The attempt fails for want of points, and its time is lost.
    NoEnergy(MagicSchool),
    /// He cannot read inside rock.
    InRock,
    CannotUse,
    NoPool,
    ContainerFull,
    /// An artifact will not be let go, and resents the attempt. It may kill him.
    Clings,
    /// The command needs [`Confirm`](super::Command::Confirm).
    Unconfirmed(Risk),
    NoDoor,
    AlreadyOpen,
    AlreadyShut,
    /// The door is broken, or is one of those that never shut.
    DoorFixed,
    DoorBlocked,
    /// That tool only unlocks.
    CannotLock,
    /// A doorway with a door cannot be entered or left diagonally.
    Narrow,
    /// In Sokoban, neither he nor a boulder goes that way diagonally.
    TightSqueeze,
    /// The boulder cannot be moved, nor squeezed past from here.
    Immovable,
    DeepWater,
    Trapped,
    /// He can leave this pit only as he came.
    OneWayOut,
    NothingToDig,
    TooHard,
    /// A hole here would cut off the way between the stairs.
    OnlyWay,
    Inedible,
    NoPuzzle,
    /// The Oracle will not speak to one who has harmed her.
    Shunned,
    /// The bones are not wanted, or are of no level that could be.
    BadBones,
    /// He knows that the door is locked.
    Locked,
}

/// Why a command must be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    /// The boulder will not move. Squeezing in beside it takes five turns, and this much luck.
    Squeeze(i32),
    /// It is an allowance in Sokoban, and costs this much luck.
    Allowance(i32),
    /// The step is into a pit or a hole.
    Gap(TrapKind),
    /// The blow is at a pet or a peaceful monster.
    Friend(Who),
    /// The corpse is tainted.
    Tainted,
    /// The stairs leave the dungeon, and he does not have the Amulet.
    Leaving,
}
