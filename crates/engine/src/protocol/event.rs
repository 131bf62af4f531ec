use super::{Fate, Glimpse, Hunger, ItemView, Task, Tile, Who};
use crate::base::{Direction, Pos};

use crate::rules::{
    Ability, Art, Attribute, ClassId, Condition, Element, Fixture, ItemClass, KindId, RelicPower,
    Rider, Sensation, Slot, Slumber, Sought, SpeciesId, Talent, TrapKind,
};

/// Something that the hero perceived. Putting it into words is the interface's job.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Event {
    /// The command was not carried out. Some refusals cost the turn all the same.
    Refused(Refusal),
    /// Something happened that should end a repeat count.
    Disturbed,
    /// A trap or a teleport has made any keys typed ahead pointless.
    Jolted,
    /// The hero noticed something.
    Felt(Sensation),
    /// The game is over.
    Ended(Fate),

    /// The hero began something that takes this many segments. Steps, blows and rests go untold.
    Started(Task, i32),
    /// What the hero was doing was spoilt, by what the events before this tell of.
    Disrupted(Task),

    /// A run took the hero to this cell.
    Ran(Pos),
    /// The hero is on a new level.
    Arrived {
        /// Its depth.
        depth: i32,
    },
    /// A trap went off under the hero. A teleport trap needs no message.
    TrapSprung {
        /// Its kind.
        kind: TrapKind,
        /// Whether it got him.
        hit: bool,
    },
    /// A monster set off a trap in the hero's sight.
    MonsterTrapped {
        /// The monster.
        who: Who,
        /// The trap's kind.
        kind: TrapKind,
        /// Whether the trap got it.
        caught: bool,
    },
    /// The hero has built a trap.
    Built(Fixture),
    /// Searching found a trap, which seems to be of this kind.
    TrapFound(TrapKind),

    /// An attack was made.
    Blow {
        /// Who made it.
        attacker: Who,
        /// On whom.
        defender: Who,
        /// With what.
        means: Means,
        /// Whether any swing landed.
        hit: bool,
        /// Whether it goes unreported, as while fighting on.
        quiet: bool,
    },
    /// A monster's power reached the hero.
    Touched {
        /// The monster.
        by: Who,
        /// What it did.
        touch: Touch,
    },
    /// A monster was killed.
    Killed(Who),
    /// The hero's glowing hands confused a monster.
    Confounded(Who),
    /// What looked like an item is a monster.
    Unmasked(Who),
    /// A monster did something, or something befell it, that the hero saw or heard.
    Monster(Who, Antic),
    /// So many monsters were held.
    MonstersHeld(i32),
    /// A species was wiped out.
    WipedOut(SpeciesId),

    /// Something flew.
    Flew {
        /// The class of the item; none for a magic missile.
        item: Option<ItemClass>,
        /// The cells of its flight that the hero saw.
        path: Vec<Pos>,
    },
    /// An item is gone: thrown with nowhere to land, dropped in a pool, or rusted away.
    Lost(ItemView),
    /// A bolt flew. What it did on the way follows.
    Bolt {
        /// What it was made of.
        element: Element,
        /// Each cell that it covered, and its heading there; nothing if the hero is blind.
        path: Vec<(Pos, Direction)>,
    },
    /// The bolt bounced off a wall or door.
    BoltBounced(Element),
    /// The bolt struck someone whom it cannot harm.
    BoltRepelled(Element, Who),

    /// A condition began, or was prolonged.
    Began(Condition),
    /// A condition ended, and the hero could tell.
    WoreOff(Condition),
    /// The hero is helpless for a time. Gas has been reported by its trap already.
    Helpless(Slumber),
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
    /// A moment's detection. With no marks, a scroll found nothing.
    Detected {
        /// What was sought.
        sought: Sought,
        /// What to show on an otherwise blank map.
        marks: Vec<(Pos, Glimpse)>,
    },

    /// An item entered the pack. This is the whole entry that it joined.
    PickedUp(ItemView),
    /// So much gold entered the purse.
    FoundGold(i32),
    /// The hero stepped onto an item and left it.
    SteppedOn(ItemView),
    /// The pack has no room for what is underfoot, which is named if he looked at it.
    PackFull(Option<ItemView>),
    /// An item was dropped.
    Dropped(ItemView),
    /// An item was wielded, worn or put on.
    Equipped(ItemView),
    /// Armour was taken off, or a ring removed.
    Unequipped(ItemView),
    /// What is wielded glowed blue.
    WeaponEnchanted(ItemView),
    /// A scroll has said that it is one of identify. This is the scroll.
    IdentifyOffered(ItemView),
    /// An item was identified.
    Identified(ItemView),
    /// An item was used, and its kind is still unknown and has no nickname.
    /// [`Command::Nickname`](super::Command::Nickname) may give it one.
    UsedUnknown(ItemView),

    /// Something happened to an item of the hero's, shown as it is afterwards.
    ItemAltered(ItemView, Alteration),
    /// A spell, prayer or chant of this name succeeded. What it does follows.
    Invoked(Art, &'static str),
    /// The hero saw his magic put a monster in a condition: confused, frozen, held, hasted, slowed,
    /// charmed, or turned to flee for good.
    Bewitched(Who, Condition),

    /// The gold has been counted.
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
    /// The Oracle has identified the pack, and tells what else is hidden.
    Prophecy {
        /// The hero's luck.
        luck: i32,
        /// The depth of the Rogue level.
        rogue_level: i32,
        /// The depth of Medusa's island.
        island: i32,
    },

    /// Something that only a wizard is told.
    Wizard(WizardReport),
}

/// What happened to an item of the hero's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Alteration {
    /// It glows blue: an enchantment or a pool has made it better.
    Bettered,
    /// It glows red: an enchantment or a pool has made it worse.
    Worsened,
    /// It can take no more enchantment.
    Saturated,
    /// Nothing seems to happen to it.
    Unaffected,
    /// It comes out of a pool with no sign of what that did.
    Soaked,
    /// A pool has washed away all of a dust.
    WashedOut,
    /// Any curse on it is lifted.
    Uncursed,
    /// It has become proof against rust and acid.
    Protected,
    /// It has lost its protection, its blessing or its pluses.
    Stripped,
    /// A stick has gained charges, or an artifact is ready again.
    Charged,
    /// A jug has filled itself.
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

/// What an attack was made with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Means {
    /// Hand to hand.
    Melee,
    /// A thrown item.
    Missile(Box<ItemView>),
    /// A bolt or a breath.
    Bolt(Element),
    /// A magic missile.
    MagicMissile,
    /// A monster's weapon, hand to hand.
    Weapon(Box<ItemView>),
    /// A thief's blow at a helpless monster.
    Backstab,
    /// An assassin's killing stroke.
    Assassination,
}

/// Something that a monster does or undergoes, other than a blow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Antic {
    /// It uses an ability: [`Ability::Blinks`], [`Ability::Shrieks`], [`Ability::Explodes`],
    /// [`Ability::SplitsWhenStruck`], [`Ability::Summons`], [`Ability::CastsSlow`],
    /// [`Ability::CastsMissile`], [`Ability::SonicBlast`] or [`Ability::TeleportsIn`].
    Uses(Ability),
    /// It breathes. The bolt follows.
    Breathes(Element),
    /// It points a wand or staff at the hero.
    Zaps,
    /// It calls on its artifact.
    Invokes(RelicPower),
    /// It finds that the kind it would summon has been wiped out.
    Dismayed,
    /// It finds its way blocked, and shows annoyance.
    Annoyed,
    /// Its spell or summoning is spoilt.
    Spoilt,
    /// It dies, and not by the hero's hand.
    Dies,
    /// It vanishes.
    Vanishes,
    /// It turns to stone.
    Petrified,
    /// The statue of it shatters.
    Shatters,
    /// It shakes off the hero's charm.
    BreaksCharm,
    /// It corrodes the hero's weapon.
    CorrodesWeapon,
    /// The hero's blow cannot harm it.
    Unharmed,
    /// It is turned, and flees.
    Turned,
    /// It is destroyed by being turned.
    Destroyed,
    /// The hero fails to turn it.
    Unmoved,
    /// The hero fails to turn it, and it mocks him.
    Mocks,
    /// The hero robs it. What he took is picked up next, or falls nearby.
    Robbed,
    /// It has nothing that the hero can steal.
    HasNothing,
    /// The hero fails to rob it, unnoticed.
    NotRobbed,
    /// It catches the hero stealing.
    CatchesThief,
    /// It opens its pack for trade.
    OffersWares,
    /// It leaves, as the hero can afford none of its wares.
    Scoffs,
    /// It opens a door.
    OpensDoor,
    /// It trades places with the hero.
    Swapped,
    /// It takes the staircase ahead of the hero.
    PushesPast,
    /// It starts to eat this.
    Eats(Box<ItemView>),
    /// It becomes a pet.
    Tamed,
    /// It takes its next form.
    Grows,
    /// A pet has run out of food.
    Hungers,
    /// A pet is confused and wasted by hunger.
    Famishes,
    /// A pet dies of hunger.
    Starves,
    /// A pet steps onto something cursed.
    Unwilling,
    /// It turns hostile.
    Angered,
    /// It is a pet no longer, but peaceful.
    Strays,
}

/// What a monster's power did to the hero.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Touch {
    /// This gaze or touch worked. Any condition that it brings is reported next.
    Suffered(Ability),
    /// A venomous bite or sting passed, as strength is sustained.
    Resisted(Ability),
    /// A blow of its artifact did this.
    Smitten(Rider),
    /// It took gold.
    StoleGold,
    /// It took this and vanished.
    Stole(Box<ItemView>),
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Refusal {
    /// A wall, rock or corner is in the way, or a stumble went nowhere. It needs no message.
    Blocked,
    /// These rules have no such command.
    NoSuchCommand,
    /// The pack has nothing under this letter.
    NoSuchItem(char),
    /// The command needs an item of this class.
    Needs(ItemClass),
    /// Such an item cannot be wielded.
    CannotWield,
    /// The item is worn or wielded already.
    InUse,
    /// A cursed item will not come off.
    Cursed,
    /// Armour is worn already.
    ArmorOn,
    /// No armour is worn.
    NoArmor,
    /// Every finger has a ring.
    FingersFull,
    /// No ring is worn there.
    NoRing,
    /// There is no room here to drop anything.
    NoRoom,
    /// There is nothing here to pick up.
    NothingHere,
    /// The hero is floating out of reach of the floor.
    Levitating,
    /// There are no stairs here that lead that way.
    NoStairs,
    /// Magic bars the way up without the Amulet.
    WayBarred,
    /// No monster is seen there.
    NoTarget,
    /// Draining life would be too much for the hero.
    TooWeak,
    /// The kind is known, and needs no nickname.
    AlreadyKnown,
    /// Such an item cannot be named.
    CannotName,
    /// A question is open, and this does not answer it.
    BadAnswer,
    /// No question is open.
    NothingAsked,
    /// The command is for wizards.
    NotWizard,
    /// Even a wizard cannot have that kind, amount or depth.
    Impossible,
    /// The hero's class cannot do or use that.
    Lacks(Talent),
    /// Something worn in this slot is in the way.
    Clashes(Slot),
    /// Such an item is not worn.
    CannotWear,
    /// The item is not being worn.
    NotWorn,
    /// The item is more than he can carry.
    TooHeavy,
    /// This is the bottom of the dungeon.
    AtBottom,
    /// Trade needs a trading post.
    NotInPost,
    /// The trading post will deal no more.
    NoDealsLeft,
    /// He cannot afford it.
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
    /// The hero would need to see.
    Blind,
    /// The hero's class does not have this art.
    NoArt(Art),
    /// He has this art, but knows nothing in it yet.
    Unschooled(Art),
    /// Something that he wears stifles all spells, prayers and chants.
    Powerless,
    /// He knows no entry with that key.
    NoSuchEntry,
    /// The attempt fails for want of points, and its time is lost.
    NoEnergy(Art),
    /// He cannot read inside rock.
    InRock,
    /// He can find no way to use that item.
    CannotUse,
    /// There is no fresh pool underfoot.
    NoPool,
    /// The container holds no more.
    ContainerFull,
    /// An artifact will not be let go, and resents the attempt. It may kill him.
    Clings,
    /// The command needs [`Insist`](super::Command::Insist).
    Unconfirmed(Risk),
    /// There is no door there.
    NoDoor,
    /// The door is not shut.
    AlreadyOpen,
    /// The door is not open.
    AlreadyShut,
    /// The door is broken, or is one of those that never shut.
    DoorFixed,
    /// Something is in the doorway.
    DoorBlocked,
    /// That tool only unlocks.
    CannotLock,
    /// A doorway with a door cannot be entered or left diagonally.
    Narrow,
    /// In Sokoban, neither he nor a boulder goes that way diagonally.
    TightSqueeze,
    /// The boulder cannot be moved, nor squeezed past from here.
    Immovable,
    /// The water is too deep.
    DeepWater,
    /// He is caught in a trap.
    Trapped,
    /// He can leave this pit only as he came.
    OneWayOut,
    /// There is nothing there to dig.
    NothingToDig,
    /// It is too hard to dig.
    TooHard,
    /// A hole here would cut off the way between the stairs.
    OnlyWay,
    /// He will not eat that.
    Inedible,
    /// There is no unsolved puzzle here.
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
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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

/// Something that only a wizard is told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum WizardReport {
    /// Wizard mode began, in the dungeon with this seed.
    Entered(u64),
    /// Wizard mode ended.
    Left,
    /// A wanderer has come.
    Wanderer(SpeciesId),
    /// The food counter.
    Food(i32),
    /// The items on the floor, newest first.
    Items(Vec<ItemView>),
    /// Every cell that is not plain rock, as it truly is, and whether it is still secret.
    Map(Vec<(Pos, Tile, bool)>),
    /// The hero's burden, from 1 to 3.
    Burden(i32),
    /// How many there are of the things that take memory.
    Counts {
        /// The hero's timed conditions.
        timers: usize,
        /// The monsters on the level.
        monsters: usize,
        /// The items on the floor.
        items: usize,
    },
}
