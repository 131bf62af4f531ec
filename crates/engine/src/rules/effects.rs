//! What potions, scrolls and sticks are composed of.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Again, Attribute, Boon, Condition, ItemClass, Save, Sensation, Slot, Slumber, Zap};
use crate::base::{Amount, Chance, Dice};

/// What a bolt is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Element {
    /// Called a bolt.
    Lightning,
    /// Called a flame.
    Fire,
    /// Called ice.
    Cold,
    /// Breathed; it also eats armour.
    Acid,
    /// Breathed.
    Chlorine,
    /// Breathed; it paralyses.
    NerveGas,
    /// Breathed.
    SleepGas,
    /// Breathed.
    SlowGas,
    /// Breathed.
    ConfusionGas,
    /// Breathed.
    FearGas,
}

/// What a moment of detection shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sought {
    /// Magical items, on the floor or carried.
    Magic,
    /// Food on the floor.
    Food,
    /// Gold on the floor.
    Gold,
    /// Monsters, as their true letters.
    Monsters,
}

/// One thing that an item does when it is used.
///
/// Some come in pairs that have one purpose and different rules, such as [`Inflict`](Self::Inflict)
/// and [`Impose`](Self::Impose), or [`Haste`](Self::Haste) and [`Quicken`](Self::Quicken).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// The hero notices something, and that is all.
    Feel(Sensation),
    /// Puts the hero in a condition for some rounds.
    Inflict(Condition, Amount, Again),
    /// Ends a condition.
    Cure(Condition),
    /// Heals one die for each experience level.
    Heal {
        /// The size of the die.
        die: i32,
        /// The most that an overflow adds to the maximum.
        max_gain: i32,
    },
    /// One step of strength.
    GainStrength,
    /// Strength returns to its best.
    RestoreStrength,
    /// Takes strength and ends hallucination, unless strength is sustained.
    Poison(Amount),
    /// Experience enough for the next level.
    RaiseLevel,
    /// Haste for some rounds. A second dose makes the hero faint.
    Haste {
        /// How long it lasts, counting this round.
        rounds: Amount,
        /// Whether a second dose makes it last for good, instead of ending it.
        overdose_lasts: bool,
    },
    /// The hero loses turns.
    Disable(Slumber, Amount),
    /// Shows every monster as it moves, for some rounds. Evident if one was out of view.
    SenseMonsters {
        /// How long it lasts, from now.
        rounds: Amount,
        /// Whether the odd feeling also comes when all monsters are already in view.
        remarks_if_all_seen: bool,
    },
    /// Shows for a moment where things are. Evident if there are any.
    Detect(Sought),
    /// Nothing, but it is evident if anything other than gold lies on the floor.
    SenseClutter,
    /// The next hit confuses.
    GlowHands,
    /// Maps the level and finds its secret doors and corridors.
    MapLevel {
        /// Whether traps are found too.
        traps: bool,
    },
    /// Holds the monsters within two cells.
    HoldMonsters {
        /// Whether sleepers are held too.
        sleepers: bool,
        /// Whether the result is reported.
        reported: bool,
    },
    /// Worn armour gains a point and loses its curse.
    EnchantArmor(Sensation),
    /// Worn armour becomes rustproof.
    ProtectArmor,
    /// What is wielded gains a point and loses its curse.
    EnchantWeapon {
        /// Whether it works on things that are not weapons.
        anything: bool,
        /// The percentage of points that go to hitting rather than damage.
        to_hit_percent: i32,
    },
    /// Asks for an item and reveals it.
    Identify {
        /// The classes that the scroll is for.
        classes: EnumSet<ItemClass>,
        /// Other classes on which it happens to work.
        also: EnumSet<ItemClass>,
        /// Whether the hero may always decline, wasting it.
        optional: bool,
    },
    /// Asks for a species and wipes it out.
    Genocide {
        /// Whether the result is reported.
        reported: bool,
    },
    /// Teleports the hero. Evident if he ends in another area.
    Teleport,
    /// Makes a monster beside the hero.
    CreateMonster {
        /// Whether it may appear on a scroll of scare monster.
        on_wards: bool,
    },
    /// Lifts the curses of what is in use.
    RemoveCurse,
    /// Rouses every monster on the level.
    Aggravate,
    /// Lights the hero's room for good.
    Light,
    /// A bouncing bolt.
    Bolt(Element),
    /// Does these things, in order, to the first monster in line.
    Ray(&'static [Zap]),
    /// A missile of pure magic.
    MagicMissile(Missile),
    /// Halves the hero's hit points to harm the monsters of his area.
    DrainLife {
        /// Whether it takes the blunter form: his full hit points are shared out, over the room
        /// and its lower and right edge or else the adjacent cells, and nothing is woken.
        blunt: bool,
    },
    /// A melee blow with the stick itself.
    Strike {
        /// The usual dice and damage plus.
        usual: (Dice, i32),
        /// The dice and damage plus of one blow in twenty.
        mighty: (Dice, i32),
    },

    /// These effects, unless the hero makes this saving throw.
    UnlessSaved(Save, &'static [Effect]),
    /// These effects, unless the hero has this boon.
    UnlessGranted(Boon, &'static [Effect]),
    /// One of these effects, evenly.
    OneOf(&'static [Effect]),
    /// The effects of one of these sticks, evenly, in a form that may be cursed.
    AnyStick(&'static [&'static str]),
    /// Asks which of these powers to use, and takes its cost from the item's charges. The first
    /// has this key.
    Choose(char, &'static [Power]),

    /// Puts the hero in a condition for some more rounds, times a factor, unless he is immune or has
    /// it from a lasting source. Evident if it takes.
    Impose(Condition, Dice, i32),
    /// Puts him in a condition that does not run out.
    Sustain(Condition),
    /// Ends a condition, unless it is one that will run out.
    Relinquish(Condition),
    /// Haste, which only undoes slowness, and on top of haste causes a faint.
    Quicken {
        /// How long it lasts.
        rounds: Dice,
        /// A faint lasts fewer paces than this.
        faint_below: i32,
        /// How long it lasts after undoing slowness, if at all.
        after_slowness: Option<Dice>,
    },
    /// Lends him levels, or takes them, for the usual time times a factor.
    Skill(i32, i32),
    /// Gives him one more parasite.
    Infest,

    /// Heals a die for each level and one more. The die is the class's, divided by this. Overflow
    /// adds 1 to the maximum.
    HealByClass(i32),
    /// Heals a die of this size for each level, up to the maximum.
    Mend(i32),
    /// Harms him by his class's die for each level.
    HurtByClass,
    /// A quarter of his hit points; or, if he fails a save, half and a point of constitution.
    Envenom,
    /// Halves his hit points, but leaves him one.
    HalveLife,
    /// An artifact's damage, which kills only if it is more than he has.
    Maim(i32),
    /// An artifact takes one hit point.
    Bleed,
    /// An artifact takes one coin, or failing that one hit point.
    EatGold,
    /// Damage to the throat.
    Strangle(i32),
    /// He dies of dust.
    Choke,
    /// Changes an attribute, or else the item's own. Evident unless a loss is prevented.
    ShiftAttribute(Option<Attribute>, i32),
    /// An attribute and its best both fall by one, whatever he wears.
    Sacrifice(Attribute),
    /// Every attribute regains so much, up to its best.
    RestoreAttributes(i32),
    /// He loses an experience level.
    LoseLevel,
    /// His experience grows by one part in so many.
    GrowExperience(i32),
    /// One more hit point, for good.
    Toughen,
    /// His natural armour class improves by one.
    Harden,
    /// So many spent points return to each art.
    Refresh(i32),
    /// His stomach holds no more than this.
    Famish(i32),
    /// He takes the class for which the item is written.
    Retrain,

    /// Asks for an item and works on it, by so much. A negative figure is the cursed form.
    Alter(Purpose, i32),
    /// Identifies the whole pack.
    IdentifyPack,
    /// Lifts every curse in the pack.
    UncursePack,
    /// Everything in the pack loses its blessing, or else is cursed.
    CursePack,
    /// Asks for a kind of item and creates one.
    Wish,
    /// Makes a plain scroll of this kind.
    Write(&'static str),
    /// Opens the item, which holds so many of a class.
    Open(ItemClass, i32),
    /// He drinks the potion that is in the item.
    Pour,
    /// The item poisons the wielded weapon.
    Coat,
    /// Starts the item's [`delay`](super::ItemKind::delay).
    StartDelay,
    /// The item gains a charge every so many rounds, or twice as often for a master of spells, up to
    /// a limit.
    Accrue(u64, i32),
    /// The item takes a slot from whatever has it. If that will not yield, he dies.
    Seize(Slot),
    /// With this chance he drops his weapon.
    Fumble(Chance),

    /// Draws walls, doors, corridors and stairs, and finds no secrets.
    ChartLevel,
    /// Finds every trap. Evident if there are any.
    FindTraps,
    /// Finds the secret doors of his room, or else those beside him.
    OpenDoors,
    /// Lights every room. Evident unless he was in the light.
    LightLevel,
    /// Darkens his room. Evident if it was lit.
    Darken,
    /// His own cell becomes rock.
    Entomb,
    /// Carries him up so many levels, and turns back the dungeon's danger.
    Rise(Dice),
    /// Hurls him to the bottom level, and triples the dungeon's danger.
    Plunge,
    /// Drops a boulder on each open cell beside him.
    DropBoulders,

    /// Does these things, in order, to every monster within so many cells.
    Around(i32, &'static [Zap]),
    /// Makes the best of some species near him.
    Conjure,
    /// Asks for an ordinary species by name, and kills it off.
    Exterminate,
    /// A blast, unless he is proof against fire. It burns the scrolls in his pack.
    Explode,
    /// Charms adjacent monsters.
    Charm {
        /// How many at most.
        most: i32,
        /// What each monster tried adds to the difficulty of the saves.
        penalty: i32,
    },
    /// Shares his hit points out as damage among the adjacent monsters, and then halves them.
    Leech,
    /// A melee blow at +6, +3 with the dice of a wand, or of a staff.
    Smite(Dice, Dice),
}

impl Effect {
    /// Whether it wants a direction.
    pub fn is_aimed(&self) -> bool {
        match self {
            Self::OneOf(effects) => effects.iter().any(Self::is_aimed),
            Self::Bolt(_) | Self::Ray(_) | Self::MagicMissile(_) => true,
            Self::Strike { .. } | Self::Smite(..) | Self::AnyStick(_) => true,
            _ => false,
        }
    }
}

/// How a magic missile hits and harms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Missile {
    /// It hits for 1d4 unless its target saves.
    Small {
        /// Whether the wielded weapon's damage plus is added.
        borrows_weapon: bool,
    },
    /// It is thrown at +50, with the dice of a wand, or of a staff.
    ByForm(Dice, Dice),
    /// It is thrown at +50, with a die of this size for each level.
    ByLevel(u8),
}

/// What an item is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Purpose {
    /// To be identified.
    Identify,
    /// To be enchanted.
    Enchant,
    /// To have its curse lifted.
    Uncurse,
    /// To be made proof against rust.
    Protect,
    /// To be given charges.
    Charge,
}

/// One entry of a list: a spell, a prayer, a chant, or something that an artifact can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power {
    /// What the list calls it.
    pub name: &'static str,
    /// The energy or the charges that it takes.
    pub cost: i32,
    /// What it does.
    pub effects: &'static [Effect],
}

/// When using an item teaches its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reveal {
    /// Only identification does.
    Never,
    /// Every time.
    Always,
    /// When one of its effects says that it was evident.
    IfEvident,
    /// Unless the hero is hallucinating.
    IfClearHeaded,
    /// Unless it is cursed.
    UnlessCursed,
    /// Every time, even if it is spent.
    EvenIfSpent,
}
