//! Time, sight, searching and combat.

use crate::base::{Amount, Chance, Dice};

/// The order and cost of things.
#[derive(Clone, Copy, Debug)]
pub struct TimeRules {
    /// What follows the hero's turn in each round, in order.
    pub phases: &'static [Phase],
    /// The rounds before the dungeon starts trying to send a wanderer.
    pub wanderer_wait: Amount,
    /// Whether naming an item, taking off no armour and dropping where there is no room each
    /// cost the turn.
    pub trifles_take_time: bool,
}

/// A part of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Awake monsters act, newest first.
    Monsters,
    /// The hero heals.
    Healing,
    /// The hero digests.
    Digestion,
    /// Conditions count down.
    Timers,
}

/// What the hero sees and keeps on the map.
#[derive(Clone, Copy, Debug)]
pub struct SightRules {
    /// Whether two solid cells hide what lies diagonally past them.
    pub corners_hide: bool,
    /// Whether a corridor that touches the hero's only by a corner is left undrawn.
    pub hides_other_corridors: bool,
    /// What stays on the map of a room that the hero has left.
    pub leaving: Leaving,
    /// Whether messages name even unseen monsters, unless the hero is blind.
    pub names_unseen: bool,
}

/// What stays on the map of a room that the hero has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Leaving {
    /// Its items stay.
    KeepsItems,
    /// Its items go.
    WipesItems,
    /// A lit room keeps its items, and its monsters until they move. A dark one keeps them only
    /// while the hero stays in it.
    KeepsLitRoom,
}

/// Finding what is hidden. Each chance is for one search and one adjacent cell.
#[derive(Clone, Copy, Debug)]
pub struct SearchRules {
    /// The chance of finding a secret door.
    pub door: Chance,
    /// The chance of finding a hidden corridor.
    pub corridor: Chance,
    /// The chance of finding a trap.
    pub trap: Chance,
    /// Whether a blind hero can find anything.
    pub works_blind: bool,
    /// Whether finding a door is reported.
    pub reports_doors: bool,
    /// Whether finding a door ends a run, as well as a count.
    pub door_ends_run: bool,
    /// Whether a trap cannot be found under a monster.
    pub monsters_cover_traps: bool,
}

/// Blows, bolts and confusion.
#[derive(Clone, Copy, Debug)]
pub struct CombatRules {
    /// What monsters add to their rolls to hit while the hero is off guard.
    pub off_guard_bonus: i32,
    /// How many rings of protection count, from the left.
    pub protection_rings: usize,
    /// Whether rings of protection help saving throws against magic.
    pub protection_helps_saves: bool,
    /// Whether rings of dexterity and damage help empty hands.
    pub rings_help_unarmed: bool,
    /// Where a confused or erratic step goes.
    pub stumble: Stumble,
    /// The chance that a confused hero aims in a random direction.
    pub aim_astray: Chance,
    /// Bolts and breath.
    pub bolt: BoltRules,
}

/// Where a confused or erratic step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stumble {
    /// Any of the nine offsets; if that is barred, nowhere, which costs the hero no time.
    AnyOffset,
    /// One of the cells that are open.
    OpenCell,
}

/// Bolts and breath.
#[derive(Clone, Copy, Debug)]
pub struct BoltRules {
    /// The cells that a bolt covers.
    pub length: i32,
    /// Its damage.
    pub damage: Dice,
    /// Whom it can strike, and when.
    pub threat: Threat,
    /// Whether a bolt that misses a disguised monster rouses it.
    pub rouses_disguised: bool,
}

/// A bolt threatens either the hero or monsters. This says when it changes sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Threat {
    /// At everyone that it misses, and at a bounce unless it missed an odd number since the last.
    Alternates,
    /// To the hero at every bounce, and back when it misses him.
    TurnsAtBounce,
}
