//! The bestiary and its behaviour.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Ability, Armory, ItemClass, PowerRules};
use crate::base::{Chance, Dice};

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
    pub(crate) fn toughening(&self, depth: i32) -> i32 {
        self.toughen_after.map_or(0, |limit| (depth - limit).max(0))
    }

    /// The armour class of a monster made at this depth.
    pub(crate) fn armor_at(&self, species: &Species, depth: i32) -> i32 {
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
    pub(crate) fn next_form(&self, species: SpeciesId) -> Option<SpeciesId> {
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
    /// Whether the arrow of a trap that misses the hero counts as such a landing.
    pub at_trap_arrows: bool,
    /// Whether a teleport within a room checks it as he leaves and again as he arrives, rather than
    /// only his new neighbours.
    pub room_at_near_teleports: bool,
    /// Whether the neighbours are also checked before the first step of a run.
    pub at_run_start: bool,
    /// What decides whether a sleeper wakes at a check.
    pub stirring: Stirring,
    /// Whether the neighbours are also checked when a scroll has been read aloud.
    pub at_reading: bool,
    /// Whether a disguised monster is checked with the rest of its room, and drops its disguise
    /// when it wakes.
    pub unmasks: bool,
    /// Whether a held monster is released by being roused.
    pub ends_holds: bool,
    /// Whether a greedy monster turns on a hero who takes the gold that it is going for.
    pub avenges_hoard: bool,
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
