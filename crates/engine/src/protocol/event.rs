use super::{
    Fate, Glimpse, Hunger, ItemView, Means, MonsterAction, Refusal, Task, Touch, Who, WizardReport,
};
use crate::base::{Direction, Pos};
use crate::rules::{
    Attribute, ClassId, Condition, Element, Fixture, HelplessCause, ItemClass, KindId, MagicSchool,
    Sensation, Sought, SpeciesId, TrapKind,
};

/// Something that the hero perceived. Putting it into words is the interface's job.
#[derive(Clone, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Event {
    /// The command was not carried out. Some refusals cost the turn all the same.
    Refused(Refusal),
    /// Something happened that should end a repeat count.
    Disturbed,
    /// A trap or a teleport has made any keys typed ahead pointless.
    Jolted,
    Felt(Sensation),
    Ended(Fate),

    /// The hero began something that takes this many segments. Steps, blows and rests go untold.
    Started(Task, i32),
    /// What the hero was doing was spoilt, by what the events before this tell of.
    Disrupted(Task),

    /// A run took the hero to this cell.
    Ran(Pos),
    Arrived { depth: i32 },
    /// A trap went off under the hero, and may have `hit` him. A teleport trap needs no message.
    TrapSprung { kind: TrapKind, hit: bool },
    /// A monster set off a trap in the hero's sight, and may have been `caught`.
    MonsterTrapped { who: Who, kind: TrapKind, caught: bool },
    Built(Fixture),
    /// Searching found a trap, which seems to be of this kind.
    TrapFound(TrapKind),

    /// It is a `hit` if any swing landed, and `quiet` if it goes unreported, as while fighting on.
    Blow { attacker: Who, defender: Who, means: Means, hit: bool, quiet: bool },
    /// A monster's power reached the hero.
    Touched { by: Who, touch: Touch },
    Killed(Who),
    /// The hero's glowing hands confused a monster.
    Confounded(Who),
    /// What looked like an item is a monster.
    Unmasked(Who),
    /// A monster did something, or something befell it, that the hero saw or heard.
    Monster(Who, MonsterAction),
    MonstersHeld(i32),
    WipedOut(SpeciesId),

    /// An item or a magic missile flew. The `path` is as much of its flight as the hero saw.
    Flew { item: Option<ItemClass>, path: Vec<Pos> },
    /// An item is gone: thrown with nowhere to land, dropped in a pool, or rusted away.
    Lost(ItemView),
    /// A bolt covered these cells, each on a heading; a blind hero gets none. What it did follows.
    Bolt { element: Element, path: Vec<(Pos, Direction)> },
    /// The bolt bounced off a wall or door.
    BoltBounced(Element),
    /// The bolt struck someone whom it cannot harm.
    BoltRepelled(Element, Who),

    /// A condition began, or was prolonged.
    Began(Condition),
    /// A condition ended, and the hero could tell.
    WoreOff(Condition),
    /// The hero is helpless for a time. Gas has been reported by its trap already.
    Helpless(HelplessCause),
    /// The hero became hungry or weak.
    Hungrier(Hunger),
    /// The hero reached this experience level.
    LevelGained(i32),
    /// The game begins, and this is the artifact that wins it.
    QuestGiven(KindId),
    /// The hero has become one of this class.
    ClassChanged(ClassId),
    /// An attribute rose or fell by so much.
    AttributeChanged(Attribute, i32),
    /// A moment's detection, to show on a blank map. With no `marks`, a scroll found nothing.
    Detected { sought: Sought, marks: Vec<(Pos, Glimpse)> },

    /// An item entered the pack. This is the whole entry that it joined.
    PickedUp(ItemView),
    /// So much gold entered the purse.
    FoundGold(i32),
    /// The hero stepped onto an item and left it.
    SteppedOn(ItemView),
    /// The pack has no room for what is underfoot, which is named if he looked at it.
    PackFull(Option<ItemView>),
    Dropped(ItemView),
    /// An item was wielded, worn or put on.
    Equipped(ItemView),
    /// Armor was taken off, or a ring removed.
    Unequipped(ItemView),
    /// What is wielded glowed blue.
    WeaponEnchanted(ItemView),
    /// A scroll has said that it is one of identify. This is the scroll.
    IdentifyOffered(ItemView),
    Identified(ItemView),
    /// An item was used, and its kind is still unknown and has no nickname.
    /// [`Command::Nickname`](super::Command::Nickname) may give it one.
    UsedUnknown(ItemView),

    /// Something happened to an item of the hero's, shown as it is afterwards.
    ItemAltered(ItemView, Alteration),
    /// A spell, prayer or chant of this name succeeded. What it does follows.
    Invoked(MagicSchool, &'static str),
    /// The hero saw his magic put a monster in a condition: confused, frozen, held, hasted, slowed,
    /// charmed, or turned to flee for good.
    Bewitched(Who, Condition),

    Counted(i32),
    /// A trading post asks this much for a ware.
    Quoted(ItemView, i32),
    /// So much was paid for what is picked up next.
    Paid(i32),
    /// A trading post would pay this much for an item.
    Appraised(ItemView, i32),
    /// An item was sold for this much.
    Sold(ItemView, i32),

    /// The Oracle gives a hint.
    Hinted(&'static str),
    /// The Oracle has identified the pack, and tells the hero's luck and the depths of two levels.
    Prophecy { luck: i32, rogue_level: i32, island: i32 },

    /// Something that only a wizard is told.
    Wizard(WizardReport),
}

/// What happened to an item of the hero's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alteration {
    /// It glows blue: an enchantment or a pool has made it better.
    Bettered,
    /// It glows red: an enchantment or a pool has made it worse.
    Worsened,
    /// It can take no more enchantment.
    Saturated,
    Unaffected,
    /// It comes out of a pool with no sign of what that did.
    Soaked,
    /// A pool has washed away all of a dust.
    WashedOut,
    Uncursed,
    /// It has become proof against rust and acid.
    Protected,
    /// It has lost its protection, its blessing or its pluses.
    Stripped,
    /// A stick has gained charges, or an artifact is ready again.
    Charged,
    Refilled,
    /// The wielded weapon is coated with poison.
    Coated,
    /// A scroll burns up in the pack.
    Burnt,
    /// It has been put in the open container.
    Stored,
    /// The wielded weapon slips from his fingers to the floor.
    Fumbled,
    /// An artifact forces itself into his hand, onto his shoulders or into his chest: see its slot.
    Seized,
    /// An artifact finds its place taken by something that will not yield. His death follows.
    Thwarted,
}
