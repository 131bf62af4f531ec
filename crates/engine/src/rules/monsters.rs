//! The bestiary and its behaviour.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{Armory, ItemClass};
use crate::base::{Amount, Chance, Dice};

/// A species, by its place in its rule set's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SpeciesId(pub(crate) u8);

impl SpeciesId {
    /// Its place in [`MonsterRules::species`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One row of the bestiary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Species {
    /// Its letter on the map.
    pub letter: char,
    /// Its name, by which saves also refer to it.
    pub name: &'static str,
    /// Its skill in combat, and its number of eight-sided hit dice.
    pub level: i32,
    /// Its armour class. Lower is better.
    pub armor: i32,
    /// The damage of each swing of its attack.
    pub swings: &'static [Dice],
    /// The experience for killing it, before any bonus.
    pub xp: i32,
    /// The percentage that carry an item, or each of the things that they may carry.
    pub loot: i32,
    /// What each one is born able to do.
    pub abilities: EnumSet<Ability>,
    /// Its hit points, if not a die of eight for each level.
    pub hit_dice: Option<Dice>,
    /// Its strength.
    pub strength: u8,
    /// Its dexterity.
    pub dexterity: u8,
    /// The range of its intelligence.
    pub intelligence: (u8, u8),
    /// The segments that one step takes, where time goes by segments.
    pub pace: i32,
    /// The experience that each of its starting hit points adds.
    pub xp_per_hp: i32,
    /// The species that it calls, and how many.
    pub summons: Option<(&'static str, i32)>,
    /// The artifact that it owns.
    pub artifact: Option<&'static str>,
    /// The depths at which it comes, if it is not drawn by its place in the table.
    pub depths: Option<(i32, i32)>,
    /// The most that come together.
    pub pack: i32,
    /// Its next form or rank.
    pub grows_into: Option<&'static str>,
    /// A tool that it may carry.
    pub tool: Option<(&'static str, Chance)>,
    /// What it leaves, where the rules have corpses.
    pub remains: Remains,
}

/// The corpse of a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remains {
    /// The chance that there is one.
    pub chance: Chance,
    /// Whether it never rots.
    pub keeps: bool,
    /// Whether it is as bad to eat fresh as tainted.
    pub poisonous: bool,
}

impl Remains {
    /// What most species leave.
    pub const USUAL: Self = Self { chance: Chance::one_in(2), keeps: false, poisonous: false };
}

impl Species {
    /// A harmless species of level 1, for the other methods to fill in.
    pub const fn new(letter: char, name: &'static str) -> Self {
        let abilities = EnumSet::empty();
        Self {
            letter,
            name,
            level: 1,
            armor: 10,
            swings: &[],
            xp: 0,
            loot: 0,
            abilities,
            hit_dice: None,
            strength: 10,
            dexterity: 10,
            intelligence: (10, 10),
            pace: 6,
            xp_per_hp: 0,
            summons: None,
            artifact: None,
            depths: None,
            pack: 1,
            grows_into: None,
            tool: None,
            remains: Remains::USUAL,
        }
    }
}

super::table_entry!(Species {
    level: i32,
    armor: i32,
    swings: &'static [Dice],
    xp: i32,
    loot: i32,
    abilities: EnumSet<Ability>,
    hit_dice: Option<Dice>,
    strength: u8,
    dexterity: u8,
    intelligence: (u8, u8),
    pace: i32,
    xp_per_hp: i32,
    summons: Option<(&'static str, i32)>,
    artifact: Option<&'static str>,
    depths: Option<(i32, i32)>,
    pack: i32,
    grows_into: Option<&'static str>,
    tool: Option<(&'static str, Chance)>,
    remains: Remains,
});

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

/// What something can be mistaken for, by disguise or hallucination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Guise {
    /// An item.
    Item(ItemClass),
    /// The stairs.
    Stairs,
    /// A sleeping monster. A list of guises names no species, and one is drawn for each mimic.
    Monster(Option<SpeciesId>),
}

/// The bestiary and its behaviour.
#[derive(Clone, Copy, Debug)]
pub struct MonsterRules {
    /// Every species, from the first met to the last.
    pub species: &'static [Species],
    /// How they are drawn and made.
    pub roster: Roster,
    /// Whether tougher specimens give more experience.
    pub xp_for_hit_points: bool,
    /// Monsters gain a level, and some armour, for each level below this.
    pub toughen_after: Option<i32>,
    /// Monsters are hasted from this depth down.
    pub hasted_from: Option<i32>,
    /// What a mimic may look like. The Amulet is added at its own depths.
    pub guises: &'static [Guise],
    /// Whether missiles and rays stop at a disguised monster.
    pub disguise_stops_missiles: bool,
    /// When sleepers wake.
    pub waking: Waking,
    /// How monsters steer.
    pub chase: Chase,
    /// The figures of their abilities.
    pub powers: PowerRules,
}

impl MonsterRules {
    /// Every species with its id, in the table's order.
    pub fn all(&self) -> impl Iterator<Item = (SpeciesId, &'static Species)> + Clone + use<> {
        self.species.iter().enumerate().map(|(index, species)| (SpeciesId(index as u8), species))
    }

    /// The levels that every monster made at this depth gains.
    pub fn toughening(&self, depth: i32) -> i32 {
        self.toughen_after.map_or(0, |limit| (depth - limit).max(0))
    }

    /// The armour class of a monster made at this depth.
    pub fn armor_at(&self, species: &Species, depth: i32) -> i32 {
        match self.roster {
            Roster::OneALevel => species.armor - self.toughening(depth),
            Roster::ThreeALevel(_) => species.armor - self.toughening(depth) / 4,
        }
    }

    /// The weapons of monsters, if they have any.
    pub fn armory(&self) -> Option<&'static Armory> {
        match self.roster {
            Roster::OneALevel => None,
            Roster::ThreeALevel(armory) => Some(armory),
        }
    }

    /// The species of this name.
    pub fn named(&self, name: &str) -> Option<SpeciesId> {
        self.all().find(|(_, species)| species.name == name).map(|(id, _)| id)
    }

    /// The first species that is born with an ability.
    pub fn with(&self, ability: Ability) -> Option<SpeciesId> {
        self.all().find(|(_, species)| species.abilities.contains(ability)).map(|(id, _)| id)
    }

    /// The next form or rank of a species.
    pub fn next_form(&self, species: SpeciesId) -> Option<SpeciesId> {
        self.named(self.species[species.index()].grows_into?)
    }

    /// The first species drawn with this letter.
    pub fn lettered(&self, letter: char) -> Option<SpeciesId> {
        self.all().find(|(_, species)| species.letter == letter).map(|(id, _)| id)
    }
}

/// How monsters are drawn and made.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Roster {
    /// One species enters with each level and stays for ten. One in so many carries an item.
    OneALevel,
    /// Three species enter with each level and stay for four. Each monster has its own wits and
    /// its own possessions.
    ThreeALevel(&'static Armory),
}

/// When sleepers get a chance to wake.
#[derive(Clone, Copy, Debug)]
pub struct Waking {
    /// The chance that a mean monster wakes at a check.
    pub mean: Chance,
    /// Whether a blind hero still disturbs his neighbours.
    pub neighbours_when_blind: bool,
    /// Whether a blind hero still disturbs a room by entering or leaving.
    pub rooms_when_blind: bool,
    /// Whether the check at a doorway is made before the step, rather than after.
    pub before_doorway_step: bool,
    /// Whether a room is also checked when its sight changes: when see invisible is gained or
    /// its ring removed, and when something lands while the room is lit.
    pub at_redraws: bool,
    /// What decides whether a sleeper wakes at a check.
    pub stirring: Stirring,
    /// Whether the neighbours are also checked when a scroll has been read aloud.
    pub at_reading: bool,
    /// Whether a disguised monster is checked with the rest of its room, and drops its disguise
    /// when it wakes.
    pub unmasks: bool,
    /// Whether a held monster is released by being roused.
    pub ends_holds: bool,
}

/// What decides whether a sleeper wakes at a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stirring {
    /// A mean one wakes by [`Waking::mean`], unless the hero is stealthy or levitating.
    ByChance,
    /// A mean one must see the hero, who may slip past it by his class or his stealth. All in a
    /// treasure room wake when he is in it.
    BySight,
}

/// How monsters steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chase {
    /// By the exits of rooms and corridors alike. Looters go after items on the floor.
    ByExits {
        /// Whether a monster chooses its target again in each new area.
        reconsiders: bool,
        /// Whether the hero draws every monster to himself by picking anything up.
        jealous: bool,
    },
    /// By the exits of rooms only, and only with steps that bring it strictly nearer.
    Headlong,
    /// By doors and by wits, with time to take: it flees, shoots, breathes, casts, shuns known
    /// traps, and fights other monsters.
    Tactical,
    /// By the shortest path that it can use. With none, it comes near, waits and falls asleep.
    ShortestPath,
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
