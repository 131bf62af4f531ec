//! Time, sight, searching and combat.

use super::parameters::Sought;
use crate::base::{Amount, Chance};

/// The order and cost of things.
#[derive(Clone, Copy, Debug)]
pub struct TimeRules {
    /// How time is shared out.
    pub clock: Clock,
    /// What happens once in each round, after the hero has acted, in order.
    pub phases: &'static [Phase],
    /// The rounds before the dungeon starts trying to send a wanderer.
    pub wanderer_wait: Amount,
    /// Whether naming an item, taking off no armor and dropping where there is no room each
    /// cost the turn.
    pub trifles_take_time: bool,
    /// Whether a wanderer comes anywhere out of the hero's sight, rather than in another room.
    pub wanderers_come_unseen: bool,
    /// Whether the wait for a wanderer is cut by a roll of up to the dungeon's danger.
    pub danger_hastens_wanderers: bool,
}

/// How time is shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Each creature acts once a round, and an action resolves at once.
    Rounds,
    /// A round is ten segments. An action takes some of them, resolves when they are up, and may
    /// be disrupted before that.
    Segments,
}

/// A part of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Awake monsters act, newest first. Where time goes by segments, they have no phase.
    Monsters,
    Healing,
    Digestion,
    /// Conditions count down.
    Timers,
    /// Parasites and rot do their damage.
    Afflictions,
    /// A hero who spots traps may do so, and an overloaded one must drop something.
    Vigilance,
    /// Worn rings search and teleport.
    Rings,
    /// Rings do so, and then all else that is worn or carried does its work.
    Gear,
    /// Spent magic returns.
    Energy,
    /// Luck fades toward its baseline.
    Luck,
    /// Corpses rot.
    Decay,
    /// Pets digest and heal.
    Pets,
}

/// What the hero sees and keeps on the map.
#[derive(Clone, Copy, Debug)]
pub struct SightRules {
    /// Whether two solid cells hide what lies diagonally past them.
    pub corners_hide: bool,
    /// Whether a corridor that touches the hero's only by a corner is left undrawn.
    pub hides_other_corridors: bool,
    /// What stays on the map of a room that the hero has left.
    pub room_memory: RoomMemory,
    /// Whether messages name even unseen monsters, unless the hero is blind.
    pub names_unseen: bool,
    /// Whether the hero can tell that a monster in sight is asleep, confused, fleeing or the like,
    /// and is told when his magic takes hold of one.
    pub shows_conditions: bool,
    /// Whether what is detected stays marked on the map until its cell is seen, and includes the
    /// food and gold that monsters carry. Otherwise it shows for a moment.
    pub detections_last: bool,
    /// Whether detection tells good magic from bad, and passes over arms with no plus or minus.
    pub detects_quality: bool,
}

impl SightRules {
    /// Whether a detection passes over what monsters carry.
    pub(crate) fn detects_floor_only(&self, sought: Sought) -> bool {
        matches!(sought, Sought::Food | Sought::Gold) && !self.detections_last
    }
}

/// What stays on the map of a room that the hero has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomMemory {
    KeepsItems,
    WipesItems,
    /// A lit room keeps its items, and its monsters until they move. A dark one keeps them only
    /// while the hero stays in it.
    KeepsLitRoom,
    /// Its floor and its items go, and in the dark they go as soon as they are out of sight.
    KeepsOnlyWalls,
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
    /// Whether finding a corridor is.
    pub reports_corridors: bool,
    /// Whether finding a door ends a run, as well as a count.
    pub door_ends_run: bool,
    /// Whether a trap cannot be found under a monster.
    pub monsters_cover_traps: bool,
    /// Whether luck adds to the chances for doors and corridors, and blindness halves them.
    pub by_luck: bool,
}

/// Blows, bolts and confusion.
#[derive(Clone, Copy, Debug)]
pub struct CombatRules {
    /// What monsters add to their rolls to hit while the hero is off guard.
    pub off_guard_bonus: i32,
    /// How many rings of protection count, from the left.
    pub protection_rings: usize,
    /// Whether rings of dexterity and damage help empty hands.
    pub rings_help_unarmed: bool,
    pub stumble: Stumble,
    /// The chance that a confused hero aims in a random direction.
    pub aim_astray: Chance,
    pub bolt: BoltRules,
    pub diagonals: Diagonals,
    pub to_hit: ToHit,
    pub attack_bonus: AttackBonus,
    pub armor: ArmorRule,
    /// Armor that leaves a wearer of class 10 with this class has nothing left to rust.
    pub worst_rusted: i32,
    /// The saving throws of monsters, and of a hero with no class.
    pub saves: SaveTable,
    pub save_bonus: SaveBonus,
    /// Whether rings of damage help missiles and bolts.
    pub rings_help_missiles: bool,
    /// Whether a creature inside rock can be neither seen nor struck.
    pub rock_shelters: bool,
    /// Whether a ray counts as an attack on the monster that it meets, whatever else it does.
    pub rays_provoke: bool,
    /// Whether glowing hands confuse by a missile, as well as by a blow.
    pub missiles_carry_glow: bool,
}

/// The roll of a twenty-sided die that a swing needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToHit {
    /// It lands (level + armor class) times in twenty.
    LevelPlusArmor,
    /// By the skill of the attacker's class, or of monsters. A 20 does for the next five as well.
    ByClassTable,
}

/// What a creature's own body adds to its blows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackBonus {
    /// By the table of strength.
    ByStrength,
    /// By strength and dexterity, less the hero's burden, sickness and hunger.
    ByAttributes,
}

/// What makes up armor class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArmorRule {
    /// The suit and rings. The hero is shown only the suit's, so as not to give a ring away.
    SuitAndRings,
    /// Those, with skin, other magic, martial arts and dexterity. He is shown it whole.
    ByAttributes,
}

/// What helps a saving throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveBonus {
    /// Luck.
    Luck,
    /// Luck, and rings of protection against all but poison.
    LuckAndRings,
    /// Up to 4 from protection, and constitution against poison. A 20 always saves, and a 1 saves
    /// only a unique.
    RingsAndConstitution,
}

/// When a diagonal step or blow is allowed, by the two cells that it cuts between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonals {
    /// When both are open.
    BothOpen,
    /// When both are open or neither is, so that slanting corridors can be walked.
    BothAlike,
    /// Always, but no step enters or leaves a doorway with a door in it.
    NotByDoors,
}

impl Diagonals {
    /// Whether a diagonal may cut between two cells that are open or not.
    pub const fn allow(self, one_open: bool, other_open: bool) -> bool {
        match self {
            Self::BothOpen => one_open & other_open,
            Self::BothAlike => one_open == other_open,
            Self::NotByDoors => true,
        }
    }
}

/// The rolls of a twenty-sided die that saving throws need.
#[derive(Clone, Copy, Debug)]
pub struct SaveTable {
    /// The roll needed against each [`Save`](super::Save), before the level's help.
    pub needs: [i32; 5],
    /// The levels that do not count.
    pub lag: i32,
    /// So many levels...
    pub span: i32,
    /// ...take this much off the roll needed.
    pub gain: i32,
}

impl SaveTable {
    /// The roll of a d20 that saves a creature of this level, before any help.
    pub const fn needed(&self, save: super::Save, level: i32) -> i32 {
        self.needs[save as usize] - self.gain * (level - self.lag) / self.span
    }
}

/// Where a confused or erratic step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// Whom it can strike, and when.
    pub targets: BoltTargets,
    /// Whether a bolt that misses a disguised monster rouses it.
    pub rouses_disguised: bool,
}

/// A bolt threatens either the hero or monsters. This says when it changes sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoltTargets {
    /// At everyone that it misses, and at a bounce unless it missed an odd number since the last.
    Alternates,
    /// To the hero at every bounce, and back when it misses him.
    TurnsAtBounce,
    /// Never: it threatens both. A save dodges it and another halves it. It glances off walls,
    /// passes doors, and dies after a few bounces.
    Everyone,
}

/// Natural healing.
#[derive(Clone, Copy, Debug)]
pub struct Healing {
    /// Below level 8, a hit point comes after more than this many calm rounds...
    pub calm: i32,
    /// ...less this many for each level.
    pub calm_per_level: i32,
    /// From level 8, every third round heals a die with this many sides fewer than the level.
    pub die_below_level: i32,
}

/// How creatures heal.
#[derive(Clone, Copy, Debug)]
pub struct HealingRules {
    /// The rate of monsters, and of a hero with no class.
    pub rate: Healing,
    /// Whether a ring's healing restarts the wait for natural healing, and so replaces it.
    /// Otherwise being whole does.
    pub rings_restart_wait: bool,
}
