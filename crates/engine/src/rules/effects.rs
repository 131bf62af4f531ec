//! What potions, scrolls and sticks are composed of.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{Ability, Attribute, Boon, ItemClass, Placement, Save, Slot};
use crate::base::{Amount, Chance, Dice};

/// A state that a creature is in, for a time or for good.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
#[enumset(repr = "u64", serialize_repr = "list")]
#[non_exhaustive]
pub enum Condition {
    /// Most steps go astray.
    Confused,
    /// Sees nothing.
    Blind,
    /// Sees monsters and items as other ones.
    Hallucinating,
    /// Floats over traps, items and stairs.
    Levitating,
    /// Acts twice as often.
    Hasted,
    /// Acts half as often.
    Slowed,
    /// A monster that does nothing until it is roused.
    Held,
    /// Sees invisible monsters.
    SeeingInvisible,
    /// Knows where every monster on the level is.
    DetectingMonsters,
    /// The next hit confuses its victim.
    HandsGlowing,
    /// Paralysed, asleep, fainted or trapped, until its countdown ends.
    Frozen,
    /// Moves as if confused, and at half speed.
    Dancing,
    /// Dies when it runs out.
    Suffocating,
    /// Does not heal.
    Diseased,
    /// Loses a hit point a round to each parasite.
    Infested,
    /// Loses five hit points a round, and does not heal.
    Rotting,
    /// Is less likely to hit.
    Sickened,
    /// Has lost strength, which returns when it runs out.
    Sapped,
    /// Steps in half the time, and sets off no trap.
    Flying,
    /// Walks through rock, and dies if it ends there.
    Phasing,
    /// The hero cannot be seen.
    Invisible,
    /// Cannot be confused.
    ClearHeaded,
    /// Takes no harm from fire.
    FireResistant,
    /// Takes no harm from cold.
    ColdResistant,
    /// Takes no harm from lightning.
    ShockResistant,
    /// Has borrowed or lost experience levels for a time.
    Skilled,
    /// The hero cannot go nearer to one monster.
    Afraid,
    /// A monster that has become the hero's pet.
    Charmed,
    /// A monster that is running away.
    Fleeing,
    /// A monster that flees for good.
    Turned,
    /// A statue.
    Petrified,
}

impl Condition {
    /// Whether the hero can tell that he is in it, and so notices when it ends.
    pub const fn is_perceptible(self) -> bool {
        !matches!(self, Self::SeeingInvisible | Self::DetectingMonsters)
    }
}

/// What a further dose does to a condition that is already running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Again {
    /// Its time is added.
    Extends,
    /// Its time is added, without a message.
    ExtendsSilently,
    /// Nothing, though the message is given.
    Wasted,
    /// Nothing, and there is no message.
    WastedSilently,
}

/// Why the hero loses turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slumber {
    /// A scroll of sleep.
    Sleep,
    /// A potion of paralysis.
    Paralysis,
    /// A sleeping gas trap.
    Gas,
    /// A second dose of haste.
    Overdose,
    /// A faint from hunger.
    Hunger,
    /// A trap that holds him fast.
    Trap,
}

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

/// Something that the hero notices and that needs no details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sensation {
    /// Strength is gained.
    Stronger,
    /// Strength is restored, with a feeling of warmth.
    Warmth,
    /// Healing.
    Healed,
    /// Extra healing.
    GreatlyHealed,
    /// A potion of poison takes strength.
    Poisoned,
    /// A potion of poison passes harmlessly.
    PoisonResisted,
    /// A potion raises the experience level.
    Insight,
    /// A potion that only quenches thirst.
    Bland,
    /// The vague sense of loss that several scrolls share when they have nothing to work on.
    Loss,
    /// The brief odd feeling of a potion of detection that finds nothing.
    OddFeeling,
    /// The level is mapped.
    Mapped,
    /// Distant laughter: a scroll of scare monster is read.
    Laughter,
    /// A far-off cry: there is no room for a created monster.
    FarCry,
    /// Curses are lifted; the hero feels watched over.
    WatchedOver,
    /// A shrill hum: every monster is roused.
    Hum,
    /// The scroll is blank.
    Blank,
    /// A scroll disappears as it is read.
    ScrollVanishes,
    /// Worn armour is enchanted, and glows silver.
    ArmorGlowsSilver,
    /// Worn armour is enchanted, and glows faintly.
    ArmorGlowsFaintly,
    /// Worn armour is made rustproof, in a golden shimmer.
    ArmorProtected,
    /// Worn armour rusts.
    ArmorRusts,
    /// Rust forms on protected armour and disappears.
    RustResisted,
    /// The room is filled with blue light.
    RoomLit,
    /// Light in a corridor: only a passing glow.
    PassingGlow,
    /// The stick is empty: nothing happens.
    StickEmpty,
    /// A magic missile vanishes in smoke.
    MissileFizzles,
    /// Drain life finds no victim: only a tingle.
    Tingle,
    /// A scroll of identify finds nothing of its class in the pack.
    NothingToIdentify,
    /// The scroll is one of genocide, a gift.
    GenocideOffered,
    /// A scroll of scare monster crumbles as it is picked up.
    ScrollCrumbles,
    /// The glow leaves the hero's hands.
    GlowFades,
    /// Helplessness ends.
    CanMoveAgain,
    /// The hero struggles in a bear trap.
    StuckInTrap,
    /// The hero is in a monster's grip.
    Gripped,
    /// A ration tastes good.
    GoodMeal,
    /// A ration tastes bad.
    BadMeal,
    /// The fruit is eaten, and is praised by name.
    Fruit,
    /// The wrench of climbing the stairs.
    Wrench,
    /// Searching finds a secret door.
    DoorFound,
    /// A meal leaves the hero so full that another could choke him.
    Satiated,
    /// A disrupted meal goes down the wrong way.
    Choked,
    /// Fear keeps him from going that way.
    TooAfraid,
    /// His conscience pricks him for a killing.
    Uneasy,
    /// He fails to set a trap.
    TrapBotched,
    /// On arriving, he senses where the level's gold lies.
    GoldSensed,
    /// A monster's wand takes half his hit points.
    Withered,
    /// The sun rises outdoors.
    Sunrise,
    /// The sun sets outdoors.
    Sunset,
    /// He stands on the entrance of a trading post.
    PostEntrance,
    /// He carries more than he can, and must drop something.
    Overloaded,
    /// A controlled teleport cannot go where he chose.
    AimFails,
    /// A dart's poison takes half his hit points.
    DartSickens,
    /// A spent pool does nothing this time.
    PoolStill,
    /// A spent pool carries him off.
    PoolWhirls,
    /// A cursed potion of healing hurts him.
    Pain,
    /// A cursed potion takes a level.
    Diminished,
    /// A potion makes him more skilful for a time.
    Deft,
    /// A cursed potion makes him less skilful for a time.
    Clumsy,
    /// A potion of poison, or a cursed stick, takes some of his hit points.
    Queasy,
    /// A fruit adds a little experience.
    Wiser,
    /// A fruit adds a hit point.
    Hardier,
    /// A fruit toughens his skin.
    ThickSkinned,
    /// A fruit returns some magical energy.
    Refreshed,
    /// Every room of the level is lit.
    LevelLit,
    /// The room goes dark.
    RoomDarkened,
    /// The monsters around him stop moving, if there are any.
    Stillness,
    /// The monsters around him fall asleep, if there are any.
    Lullaby,
    /// He shrugs off a drowsiness.
    StaysAwake,
    /// Everything in the pack is identified.
    PackIdentified,
    /// A malign aura settles on the pack.
    PackCursed,
    /// He is wrenched upward through the dungeon.
    Lifted,
    /// He is hurled to the bottom of the dungeon.
    Plunged,
    /// The ground that he stands on turns to rock around him.
    Entombed,
    /// He senses where the level's traps are.
    TrapsSensed,
    /// The runes of a scroll explode.
    RunesExplode,
    /// Something is used or zapped, and nothing seems to happen.
    NothingHappens,
    /// His eyes tingle, as he puts on a ring.
    EyesTingle,
    /// A necklace tightens round his throat.
    Strangled,
    /// The jug is empty.
    JugEmpty,
    /// A chime rings.
    Chime,
    /// Drums or a horn make a terrifying din.
    Din,
    /// A cloud of dust chokes him.
    DustCloud,
    /// A potion of poison is wasted on an empty hand or an artifact.
    PoisonWasted,
    /// An artifact fuses to his hand.
    FusesToHand,
    /// An artifact forces its way into his eye socket.
    EntersEye,
    /// An artifact pierces his nose.
    PiercesNose,
    /// An artifact racks him with pain.
    Agony,
    /// An artifact has eaten his last coin, and will now feed on him.
    LastCoin,
    /// An artifact has too few charges for what he chose.
    TooFewCharges,
    /// On arriving, he senses where the level's food lies.
    FoodSensed,
}

/// One thing that an item does when it is used.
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

/// What a ray does to the monster that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zap {
    /// If it is of the gripping sort, the hero is let go.
    LoosenGrip,
    /// It turns invisible.
    Conceal,
    /// It is replaced by a new monster of any species.
    Polymorph {
        /// Whether the new one has the old one's loot.
        keeps_loot: bool,
        /// Whether any change of species is evident, rather than any visible result.
        evident_unseen: bool,
    },
    /// It stops being slow, or else is hasted.
    Haste,
    /// It stops being hasted, or else is slowed.
    Slow,
    /// It is moved to any such place on the level.
    SendAway(Placement),
    /// It is moved next to the hero.
    Fetch,
    /// It loses its powers.
    Cancel,
    /// It wakes and targets the hero, but stays held if it was.
    Wake,
    /// It wakes, is released and chooses a target.
    Rouse,
    /// It is confused for good, unless it is immune or saves.
    Confuse,
    /// It is frozen, unless it is immune or saves.
    Paralyze,
    /// Its hit points are halved.
    Degenerate,
    /// It flees for good, unless it is immune or saves.
    Frighten,
    /// The saves of the zaps after this are harder by so much.
    Harder(i32),
    /// Nothing more happens if it makes this saving throw.
    Unless(Save),
    /// Nothing more happens if it has this ability.
    Spares(Ability),
    /// Nothing more happens unless it is of this species.
    Only(&'static str),
    /// It is held.
    Hold,
    /// It is frozen for so many paces.
    Stun(i32),
    /// It loses so many segments.
    Delay(i32),
    /// It is killed.
    Destroy,
    /// It is killed, unless it is a unique that saves and so loses only half its hit points.
    Disintegrate,
    /// Its hit points are doubled.
    Swell,
    /// Copies of it fill the cells around it.
    Multiply,
    /// It becomes a statue.
    Petrify,
    /// Unless it has been turned before, it flees for good, and may drop something.
    Rout,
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
