//! What monsters can do, and the figures of those powers.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use crate::base::{Amount, Dice};

/// Something that a creature can do, or a way that it behaves. Each creature has its own set.
/// Breaths, gazes and touches are tried in this order.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
#[enumset(repr = "u128", serialize_repr = "list")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Ability {
    /// May wake by itself when the hero is near.
    Mean,
    /// Always wakes, and goes to guard the room's gold; where there is none, it attacks.
    Greedy,
    /// Wakes only to go and sleep on the room's gold.
    GuardsGold,
    /// Never comes as a wanderer.
    Sedentary,
    /// Moves a second time unless it is beside the hero.
    Flies,
    /// Never steps.
    Rooted,
    /// Moves at random half the time.
    Flits,
    /// Moves at random one time in five.
    Drifts,
    /// Cannot be seen without help.
    Invisible,
    /// Is born looking like something else.
    Mimics,
    /// Its hits and misses are not reported.
    Silent,
    /// May gain a hit point after each of its attacks.
    Regenerates,
    /// Takes no harm from flame.
    Fireproof,
    /// Leaves gold when it is killed.
    DropsGold,
    /// Its swing deals the grip count, hit or miss.
    Crushes,
    /// Is never drawn by its place in the table.
    Unplaced,
    /// There is only one, and once killed it is gone.
    Unique,
    /// Is placed in groups, which wake when one of them dies.
    Swarms,
    /// Picks up every kind of item.
    Scavenges,
    /// Offers wares in place of an attack.
    Merchant,
    /// Moves through rock and walls.
    WalksThroughRock,
    /// Leaves a passage through the rock that it enters.
    Tunnels,
    /// May arrive as a wanderer in the hero's own room.
    TeleportsIn,
    /// Dodges half of the hero's attacks by jumping to another cell.
    Blinks,
    /// Lights the room that it is in.
    Glows,
    /// Sees what is invisible.
    SeesInvisible,
    /// Is invisible but for an occasional glimpse.
    Shadowy,
    /// Is not seen until it acts or is struck.
    Lurks,
    /// Detection shows neither it nor its pack.
    Undetectable,
    /// Is immune to cold, sleep, fear and charm.
    Undead,
    /// Can be turned by the devout, once.
    Turnable,
    /// Is harmed only by a weapon of +1 or better.
    NeedsPlus1,
    /// Is harmed only by a weapon of +2 or better.
    NeedsPlus2,
    /// Is harmed only by a weapon of +3 or better.
    NeedsPlus3,
    /// Takes half damage from blows and missiles.
    HalvesBlows,
    /// Metal weapons pass through it, and it strikes through metal armour.
    IgnoresMetal,
    /// Cannot be backstabbed or assassinated.
    BackstabProof,
    /// A blow makes a copy of it instead of harming it.
    SplitsWhenStruck,
    /// Lightning makes a copy of it instead of harming it.
    SplitsOnLightning,
    /// Bursts when it is hit.
    Explodes,
    /// Wakes the whole level when it is hit, once.
    Shrieks,
    /// Takes no harm from cold.
    Coldproof,
    /// Takes no harm from lightning.
    Shockproof,
    /// Takes no harm from acid.
    Acidproof,
    /// Takes no harm from chlorine.
    Chlorineproof,
    /// Is unaffected by sleep gas breath.
    Sleepless,
    /// Cannot be slowed.
    Unslowable,
    /// Cannot be frightened.
    Fearless,
    /// Cannot be paralysed.
    Unparalysable,
    /// Cannot be confused.
    Unconfusable,
    /// May have a launcher, and shoots or throws.
    Shoots,
    /// Casts a magic missile, once.
    CastsMissile,
    /// Slows the hero from afar, once.
    CastsSlow,
    /// Calls other monsters.
    Summons,
    /// Lets out one devastating blast.
    SonicBlast,
    /// Breathes any one of the ten kinds, once.
    BreathesRandom,
    /// Breathes acid, once.
    BreathesAcid,
    /// May breathe a bolt of flame.
    BreathesFire,
    /// Breathes lightning, once.
    BreathesLightning,
    /// Breathes chlorine, once.
    BreathesChlorine,
    /// Breathes ice, once.
    BreathesIce,
    /// Breathes a paralysing gas, once.
    BreathesNerveGas,
    /// Breathes a sleeping gas, once.
    BreathesSleepGas,
    /// Breathes a slowing gas, once.
    BreathesSlowGas,
    /// Breathes a confusing gas, once.
    BreathesConfusionGas,
    /// Breathes a frightening gas, once.
    BreathesFearGas,
    /// Its gaze confuses.
    ConfusingGaze,
    /// Its gaze puts the hero to sleep.
    SleepGaze,
    /// The sight of it frightens, once.
    FrighteningSight,
    /// Its gaze blinds, once.
    BlindingGaze,
    /// The sight of it takes constitution, once.
    AgeingSight,
    /// Its gaze stiffens and may turn the hero to stone, once.
    PetrifyingGaze,
    /// A hit may halve hit points.
    HalvesLife,
    /// A hit may end in a crushing hug.
    Hugs,
    /// A hit may take strength, by a bite.
    VenomousBite,
    /// A hit may take strength, by a sting.
    VenomousSting,
    /// A hit stiffens and may turn its victim to stone, once.
    PetrifyingTouch,
    /// A hit may take maximum hit points.
    DrainsLife,
    /// A hit may take an experience level.
    DrainsLevel,
    /// A hit may take two experience levels.
    DrainsTwoLevels,
    /// A hit makes the hero helpless with cold.
    Freezes,
    /// A hit makes the hero helpless under its stare.
    Transfixes,
    /// A hit may paralyse, once.
    ParalysingTouch,
    /// A hit may make its victim faint with pain, once.
    PainfulWound,
    /// A hit may sicken, once.
    SickeningStench,
    /// A hit may take strength for a time.
    ChillingTouch,
    /// A hit may take dexterity.
    DrainsDexterity,
    /// A hit may bring disease.
    Diseases,
    /// A hit rusts armour.
    Rusts,
    /// A hit eats at soft armour.
    DissolvesLeather,
    /// A hit may leave a parasite, once.
    Infests,
    /// A hit may take wisdom.
    DrainsWisdom,
    /// A hit may take intelligence.
    DrainsIntelligence,
    /// A hit may frighten, once.
    FrighteningTouch,
    /// A hit may set the hero dancing, once.
    ForcesDance,
    /// A hit may start to suffocate.
    Suffocates,
    /// A hit holds the hero.
    Grips,
    /// A hit drinks deep, once, and it flees.
    SucksBlood,
    /// A hit may take much strength for a time, once.
    WeakeningOdor,
    /// A hit may slow, once.
    SlowingTouch,
    /// A hit may bring rot.
    RotsFlesh,
    /// A hit takes gold.
    StealsGold,
    /// A hit takes a magical item, and it vanishes.
    StealsMagic,
    /// Its weapons hit more often and do multiplied damage.
    Backstabs,
    /// May start with gold, and picks up the like.
    CarriesGold,
    /// May start with a ration, and picks up the like.
    CarriesFood,
    /// May start with a weapon, and picks up the like.
    CarriesWeapon,
    /// May start with daggers, and picks up the like.
    CarriesDaggers,
    /// May start with a scroll, and picks up the like.
    CarriesScroll,
    /// May start with a potion, and picks up the like.
    CarriesPotion,
    /// May start with a ring, and picks up the like.
    CarriesRing,
    /// May start with a stick, and picks up the like.
    CarriesStick,
    /// May start with a miscellaneous item, and picks up the like.
    CarriesMisc,
    /// Acts every second turn.
    Slow,
    /// Has an extra action every second turn.
    Quick,
    /// Opens a closed door that is not locked.
    OpensDoors,
    /// Passes any door, leaving it shut.
    Seeps,
    /// Never leaves deep water.
    Swims,
    /// Follows the hero along the stairs.
    Follows,
    /// Becomes a pet if it is thrown food.
    Tameable,
    /// Cannot be polymorphed.
    Immutable,
    /// Has its confusing gaze again every twenty turns.
    RenewsGaze,
    /// Can be consulted.
    Prophesies,
    /// Is the ghost of whoever it is named for.
    Haunts,
}

/// The figures of monsters' abilities.
#[derive(Clone, Copy, Debug)]
pub struct PowerRules {
    /// What cancellation takes away.
    pub cancelled: EnumSet<Ability>,
    /// The rounds of confusion from a gaze.
    pub gaze_rounds: Amount,
    /// Whether a sleeping monster gazes too.
    pub gazes_asleep: bool,
    /// The hit points that a gripping hit takes beyond the grip count.
    pub grip_damage: i32,
    /// Whether a blind hero cannot be frozen or transfixed.
    pub freeze_spares_blind: bool,
    /// When being frozen kills.
    pub freeze_limit: FreezeLimit,
    /// The maximum hit points that a drain of life takes.
    pub life_drain: Dice,
    /// Whether a thief takes a whole bundle of missiles, rather than one.
    pub steals_bundles: bool,
    /// When a monster that drops gold does so.
    pub gold_drop: GoldDrop,
    /// Armour that leaves a wearer of class 10 with this class has nothing left to rust.
    pub worst_rusted: i32,
    /// Whether a drain of levels is resisted by a saving throw and takes their experience with
    /// it, rather than coming by chance.
    pub drain_allows_save: bool,
    /// Whether a thief of gold turns invisible and flees with it, rather than vanishing.
    pub gold_thief_flees: bool,
    /// Whether a gaze reaches the hero just when he can see the monster, rather than whenever his
    /// room is lit or it is beside him.
    pub gazes_need_sight: bool,
    /// Whether a confusing gaze is kept until a save happens to break it, rather than used once.
    pub confusing_gaze_lasts: bool,
    /// Whether a monster that regenerates may gain a hit point with each of its attacks.
    pub regenerates_by_attacking: bool,
    /// Whether the powers of a hit work on other monsters, as well as on the hero.
    pub touches_harm_monsters: bool,
}

/// When being frozen kills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FreezeLimit {
    /// Never by itself.
    None,
    /// When more than this many turns are owed.
    Hypothermia(i32),
    /// When more than this many turns are owed and the food counter is spent.
    WhenFamished(i32),
}

/// When a monster that drops gold does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoldDrop {
    /// Only at the greatest depth reached.
    AtFrontier,
    /// Anywhere.
    Always,
    /// Only in a room, where it joins the room's hoard.
    IntoHoard,
}
