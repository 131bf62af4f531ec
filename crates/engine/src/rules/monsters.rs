//! The bestiary and its behaviour.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::ItemClass;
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
    /// The percentage that carry an item.
    pub loot: i32,
    /// What each one is born able to do.
    pub abilities: EnumSet<Ability>,
}

impl Species {
    /// A harmless species of level 1, for the other methods to fill in.
    pub const fn new(letter: char, name: &'static str) -> Self {
        let abilities = EnumSet::empty();
        Self { letter, name, level: 1, armor: 10, swings: &[], xp: 0, loot: 0, abilities }
    }
}

super::table_entry!(Species {
    level: i32,
    armor: i32,
    swings: &'static [Dice],
    xp: i32,
    loot: i32,
    abilities: EnumSet<Ability>,
});

/// Something that a creature can do, or a way that it behaves. Each creature has its own set.
#[derive(Debug, Hash, EnumSetType, Serialize, Deserialize)]
#[enumset(repr = "u128", serialize_repr = "list")]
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
    /// Is born looking like an item.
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
    /// May breathe a bolt of flame.
    BreathesFire,
    /// Its gaze confuses, once.
    ConfusingGaze,
    /// A hit holds the hero and raises the grip count.
    Grips,
    /// A hit rusts armour.
    Rusts,
    /// A hit makes the hero helpless with cold.
    Freezes,
    /// A hit makes the hero helpless under its stare.
    Transfixes,
    /// A hit may take strength, by a bite.
    VenomousBite,
    /// A hit may take strength, by a sting.
    VenomousSting,
    /// A hit may take maximum hit points.
    DrainsLife,
    /// A hit may take an experience level.
    DrainsLevel,
    /// A hit takes gold, and it vanishes.
    StealsGold,
    /// A hit takes a magical item, and it vanishes.
    StealsMagic,
}

/// What something can be mistaken for, by disguise or hallucination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guise {
    /// An item.
    Item(ItemClass),
    /// The stairs.
    Stairs,
}

/// The bestiary and its behaviour.
#[derive(Clone, Copy, Debug)]
pub struct MonsterRules {
    /// Every species, from the first met to the last.
    pub species: &'static [Species],
    /// Whether tougher specimens give more experience.
    pub xp_for_hit_points: bool,
    /// Monsters gain a level and a point of armour for each level below this.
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

    /// The levels and points of armour that every monster made at this depth gains.
    pub fn toughening(&self, depth: i32) -> i32 {
        self.toughen_after.map_or(0, |limit| (depth - limit).max(0))
    }

    /// The species of this name.
    pub fn named(&self, name: &str) -> Option<SpeciesId> {
        self.all().find(|(_, species)| species.name == name).map(|(id, _)| id)
    }

    /// The first species drawn with this letter.
    pub fn lettered(&self, letter: char) -> Option<SpeciesId> {
        self.all().find(|(_, species)| species.letter == letter).map(|(id, _)| id)
    }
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
}

/// How monsters steer. None of them finds paths.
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
