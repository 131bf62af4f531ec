//! The bestiary and its behaviour.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::table::table_row;
use super::{Armory, Element, ItemClass, Power, SpeciesId, Trait};
use crate::base::{Chance, Dice};

table_row! {
    /// One row of the bestiary.
    Species(
        /// Its letter on the map.
        letter: char,
        /// Its name, by which saves also refer to it.
        name: &'static str,
    ) {
        /// Its skill in combat, and its number of eight-sided hit dice.
        level: i32 = 1,
        /// Its armor class. Lower is better.
        armor: i32 = 10,
        /// The damage of each swing of its attack.
        swings: &'static [Dice] = &[],
        /// The experience for killing it, before any bonus.
        xp: i32 = 0,
        /// The percentage that carry an item, or each of the things that they may carry.
        loot: i32 = 0,
        /// How each one is born to behave.
        traits: EnumSet<Trait> = EnumSet::empty(),
        /// What does it no harm.
        resists: EnumSet<Element> = EnumSet::empty(),
        /// What it does to others, beyond its blows.
        powers: &'static [Power] = &[],
        /// What it may start with and picks up, where monsters have an armory.
        carries: EnumSet<ItemClass> = EnumSet::empty(),
        /// The least plus of a weapon that harms it.
        needs_plus: u8 = 0,
        /// Its hit points, if not a die of eight for each level.
        hit_dice: Dice = Dice::NONE,
        /// Its strength.
        strength: u8 = 10,
        /// Its dexterity.
        dexterity: u8 = 10,
        /// The range of its intelligence.
        intelligence: (u8, u8) = (10, 10),
        /// The segments that one step takes, where time goes by segments.
        pace: i32 = 6,
        /// The experience that each of its starting hit points adds.
        xp_per_hp: i32 = 0,
        /// The artifact that it owns.
        artifact: Option<&'static str> = None,
        /// The depths at which it comes, if it is not drawn by its place in the table.
        depths: Option<(i32, i32)> = None,
        /// The most that come together.
        pack: i32 = 1,
        /// Its next form or rank.
        grows_into: Option<&'static str> = None,
        /// A tool that it may carry.
        tool: Option<(&'static str, Chance)> = None,
        /// What it leaves, where the rules have corpses.
        corpse: CorpseRules = CorpseRules::USUAL,
    }
}

impl Species {
    /// The dice of its hit points, where each monster is rolled by its species.
    pub fn hit_points(&self) -> Dice {
        if self.hit_dice == Dice::NONE { Dice::new(self.level as u8, 8) } else { self.hit_dice }
    }
}

/// The corpse of a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CorpseRules {
    /// The chance that there is one.
    pub chance: Chance,
    /// Whether it never rots.
    pub keeps: bool,
    /// Whether it is as bad to eat fresh as tainted.
    pub poisonous: bool,
}

impl CorpseRules {
    /// What most species leave.
    pub const USUAL: Self = Self { chance: Chance::one_in(2), keeps: false, poisonous: false };
}

/// What something can be mistaken for, by disguise or hallucination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guise {
    Item(ItemClass),
    Stairs,
    /// A sleeping monster. A list of guises names no species, and one is drawn for each mimic.
    Monster(Option<SpeciesId>),
}

/// The bestiary and its behaviour.
#[derive(Clone, Copy, Debug)]
pub struct MonsterRules {
    /// Every species, from the first met to the last.
    pub species: &'static [Species],
    pub roster: Roster,
    pub rolls: Rolls,
    /// The weapons of monsters, if they have possessions of their own.
    pub armory: Option<&'static Armory>,
    /// Monsters gain a level, and some armor, for each level below this.
    pub toughen_after: Option<i32>,
    /// The levels so gained for each point of armor.
    pub toughening_per_armor: i32,
    /// Monsters are hasted from this depth down.
    pub hasted_from: Option<i32>,
    /// What a mimic may look like. The Amulet is added at its own depths.
    pub guises: &'static [Guise],
    /// Whether missiles and rays stop at a disguised monster.
    pub disguise_stops_missiles: bool,
    pub waking: Waking,
    pub chase: Chase,
    /// Whether a monster with loot goes after items on the floor while the hero is away.
    pub seeks_items: bool,
    /// Whether a monster that another hits may turn on it.
    pub retaliate: bool,
    /// Whether a sleeping monster gazes too.
    pub gazes_asleep: bool,
    /// Whether a gaze reaches the hero just when he can see the monster, rather than whenever his
    /// room is lit or it is beside him.
    pub gazes_need_sight: bool,
    /// Whether a monster that regenerates may gain a hit point with each of its attacks.
    pub regenerates_by_attacking: bool,
    pub gold_drop: GoldDrop,
    /// The traits that cancellation takes away.
    pub cancelled_traits: EnumSet<Trait>,
    /// The resistances that it takes away.
    pub cancelled_resists: EnumSet<Element>,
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

    /// The armor class of a monster made at this depth.
    pub(crate) fn armor_at(&self, species: &Species, depth: i32) -> i32 {
        species.armor - self.toughening(depth) / self.toughening_per_armor
    }

    /// The hit dice of a monster made at this depth, and how many more of them the depth adds.
    pub(crate) fn hit_dice_at(&self, species: &Species, depth: i32) -> (Dice, i32) {
        match self.rolls {
            Rolls::ByLevel { .. } => (Dice::new(species.level as u8, 8), self.toughening(depth)),
            Rolls::BySpecies => (species.hit_points(), self.toughening(depth) / 2),
        }
    }

    /// The places in the table that a draw of this rank chooses among. One that falls off either
    /// end takes one of the species there. A guardian is never unique.
    pub(crate) fn places_for(&self, rank: i32, guardian: bool) -> std::ops::Range<i32> {
        let before = |apart| {
            self.species.iter().take_while(|it| it.traits.is_disjoint(apart)).count() as i32
        };
        let ordinary = || before(Trait::Unique | Trait::Unplaced);
        let end = if guardian { ordinary() } else { before(Trait::Unplaced.into()) };
        if rank < 0 {
            0..self.roster.first_few.min(end)
        } else if rank >= end {
            (ordinary() - self.roster.last_few).max(0)..end
        } else {
            rank..rank + 1
        }
    }

    /// The species of this name.
    pub fn named(&self, name: &str) -> Option<SpeciesId> {
        self.all().find(|(_, species)| species.name == name).map(|(id, _)| id)
    }

    /// The first species that is born with a trait.
    pub fn with(&self, wanted: Trait) -> Option<SpeciesId> {
        self.all().find(|(_, species)| species.traits.contains(wanted)).map(|(id, _)| id)
    }

    /// The species other than uniques and those that come by a rule of their own.
    pub fn ordinary(&self) -> Vec<SpeciesId> {
        let apart = Trait::Unique | Trait::Unplaced;
        self.all().filter(|(_, it)| it.traits.is_disjoint(apart)).map(|(id, _)| id).collect()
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

/// Which part of the bestiary is drawn from: a window that slides down it with depth.
#[derive(Clone, Copy, Debug)]
pub struct Roster {
    /// The species that enter with each level.
    pub per_level: i32,
    /// How far the window starts before that many times the depth.
    pub behind: i32,
    /// The species in the window.
    pub width: i32,
    /// A draw before the first species takes one of so many there.
    pub first_few: i32,
    /// A draw past the last takes one from so many before the uniques onward.
    pub last_few: i32,
    /// Whether a depth with all its species wiped out draws from a lesser one.
    pub falls_back: bool,
}

impl Roster {
    /// The places in the table that a depth draws from. They may lie off either end.
    pub const fn window(&self, depth: i32) -> std::ops::Range<i32> {
        let first = self.per_level * depth - self.behind;
        first..first + self.width
    }
}

/// How a monster's figures are rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rolls {
    /// A die of eight hit points for each level. Tougher specimens may give more experience.
    ByLevel { xp_for_hit_points: bool },
    /// By the hit dice and the attributes of its species.
    BySpecies,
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
    /// Whether a room is also checked when its sight changes: when a ring of see invisible
    /// goes on or off, and when something lands while the room is lit.
    pub at_redraws: bool,
    /// Whether the arrow of a trap that misses the hero counts as such a landing.
    pub at_trap_arrows: bool,
    /// Whether a teleport within a room checks it as he leaves and again as he arrives, rather than
    /// only his new neighbours.
    pub room_at_near_teleports: bool,
    /// Whether the neighbours are also checked before the first step of a run.
    pub at_run_start: bool,
    /// What decides whether a sleeper wakes at a check.
    pub check: WakeCheck,
    /// Whether a room is checked when a potion first shows the hero invisible things.
    pub at_new_sight: bool,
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
pub enum WakeCheck {
    /// A mean one wakes by [`Waking::mean`], unless the hero is stealthy or levitating.
    ByChance,
    /// A mean one must see the hero, who may slip past it by his class or his stealth. All in a
    /// treasure room wake when he is in it.
    BySight,
}

/// How monsters steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chase {
    /// By the exits of rooms and corridors alike. One that `reconsiders` chooses its target again
    /// in each new area, and the `jealous` all turn on a hero who picks anything up.
    ByExits { reconsiders: bool, jealous: bool },
    /// By the exits of rooms only, and only with steps that bring it strictly nearer.
    Headlong,
    /// By doors and by wits: it flees, shoots, uses what it carries, shuns known traps, and fights
    /// other monsters.
    Tactical,
    /// By the shortest path that it can use. With none, it comes near, waits and falls asleep.
    ShortestPath,
}

/// When a monster that drops gold does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoldDrop {
    /// Only at the greatest depth reached.
    AtFrontier,
    /// Anywhere.
    Always,
    /// Only in a room, where it joins the room's hoard.
    IntoHoard,
}
