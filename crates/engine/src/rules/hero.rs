//! How the hero starts, grows and eats.

use std::fmt;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::ItemClass;
use crate::base::{Amount, Chance, Dice};

/// How the hero starts and grows.
#[derive(Clone, Copy, Debug)]
pub struct HeroRules {
    /// Hit points at the start.
    pub hit_points: i32,
    /// Strength at the start.
    pub strength: u8,
    pub strength_scale: StrengthScale,
    /// Damage with empty hands.
    pub unarmed: Dice,
    /// Hit points gained with each level.
    pub hit_die: i32,
    /// The points needed for level 2, level 3 and so on, to the top. Classes have their own.
    pub experience: &'static [i32],
    /// What a level that is given leaves him with, beyond the points that it needs.
    pub level_surplus: i32,
    /// Whether weight limits what he carries, and a heavy load tells on his aim and his appetite.
    pub encumbrance: bool,
    /// Whether he has luck, which the calendar sets.
    pub luck: bool,
    pub score: Score,
    /// How many rings can be worn.
    pub fingers: u8,
    /// The starting pack, in order.
    pub kit: &'static [KitItem],
    /// The commands that exist beyond those which every game has.
    pub extras: EnumSet<Extra>,
    /// Whether every run takes the one way on in a corridor or a maze, diagonals included.
    pub runs_follow_corridors: bool,
    /// Whether a run stops for a monster in view that is in the way or in a doorway.
    pub runs_stop_at_monsters: bool,
}

/// What the hero scores. A winner also sells his pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// His gold, less a tenth if he dies.
    Gold,
    /// His experience, and his gold unless he dies.
    ExperienceAndGold,
}

/// What wizard mode gives.
#[derive(Clone, Copy, Debug)]
pub struct WizardRules {
    /// Whether a wizard starts out detecting monsters.
    pub detects_monsters: bool,
    /// The gear that he can call up: for each slot, the first that his class can use.
    pub outfit: &'static [KitItem],
    /// The gold that comes with it.
    pub gold: i32,
    /// Whether he can create gold, and sees it in the list of items.
    pub handles_gold: bool,
    /// Whether the rings that are always found cursed are also created so.
    pub curses_unasked: bool,
    /// Whether he chooses where his teleport command takes him.
    pub steers_teleport: bool,
    /// Whether he can set traps without the talent.
    pub sets_traps: bool,
}

/// A command that not every game has.
#[derive(Debug, EnumSetType)]
pub enum Extra {
    PickUp,
    StepOver,
    FightOn,
    /// Labelling one weapon or suit of armor.
    Label,
    /// Runs that follow the bends of a corridor.
    FollowBends,
    /// Counting the gold, which the status line then leaves out.
    CountGold,
    /// Labelling any item.
    Mark,
    /// Turning automatic picking up off.
    AutoPickupOption,
    NameMonsters,
    /// Opening, closing, kicking, applying tools, and eating off the floor.
    DoorsAndTools,
    /// Using an item that is neither drunk, read nor zapped.
    Use,
    Dip,
}

/// One entry of the starting pack. It is known and uncursed.
#[derive(Clone, Copy, Debug)]
pub struct KitItem {
    pub class: ItemClass,
    /// The name of its kind.
    pub kind: &'static str,
    pub count: Amount,
    /// An armor's bonus, or a weapon's plus to hit.
    pub plus: i32,
    pub damage_plus: i32,
    /// Whether it starts worn or wielded.
    pub in_use: bool,
}

/// How strength is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrengthScale {
    /// From 3 to 31. The best strength leaves rings aside.
    Plain,
    /// From 3 to 18, then 18/1 to 18/100, which the hero has `at_birth` by a chance. Potions make
    /// no allowance for rings.
    Exceptional { at_birth: Chance },
    /// As one of the six attributes.
    Attribute,
}

/// A creature's strength, such as 16 or 18/57.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Strength {
    /// The whole points.
    pub points: u8,
    /// The exceptional part, from 1 to 100; 0 if there is none.
    pub percentile: u8,
}

impl Strength {
    /// A strength with no exceptional part.
    pub const fn of(points: u8) -> Self {
        Self { points, percentile: 0 }
    }

    /// What it adds to the roll to hit.
    pub const fn to_hit(self) -> i32 {
        self.bonuses().0
    }

    /// What it adds to damage.
    pub const fn damage(self) -> i32 {
        self.bonuses().1
    }

    const fn bonuses(self) -> (i32, i32) {
        match (self.points, self.percentile) {
            (..=6, _) => (self.points as i32 - 7, self.points as i32 - 7),
            (7..=15, _) => (0, 0),
            (16, _) => (0, 1),
            (17, _) => (1, 1),
            (18, 0) => (1, 2),
            (18, 1..=50) | (19..=20, _) => (1, 3),
            (18, 51..=75) => (2, 3),
            (18, 76..=90) | (21, _) => (2, 4),
            (18, 91..=99) | (22..=30, _) => (2, 5),
            (18, 100..) | (31.., _) => (3, 6),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.percentile {
            0 => f.pad(&self.points.to_string()),
            percentile => f.pad(&format!("{}/{percentile}", self.points)),
        }
    }
}

/// Food and its lack. The food counter falls by about one a round.
#[derive(Clone, Copy, Debug)]
pub struct HungerRules {
    /// The counter at the start.
    pub start: Amount,
    /// What one meal adds, unless its food says otherwise.
    pub meal: Amount,
    /// Whether the Amulet feeds him, and what he wears can save more than he uses. Otherwise each
    /// round costs at least 1.
    pub amulet_feeds: bool,
    /// The most that the counter holds.
    pub capacity: i32,
    /// The hero is hungry below this.
    pub hungry_below: i32,
    /// The hero is weak below this.
    pub weak_below: i32,
    /// The chance each round of fainting once the counter is spent.
    pub faint: Chance,
    /// The turns or paces that a faint costs.
    pub faint_turns: Amount,
    /// The hero starves below this. Without it the counter stops once spent, and a meal is added
    /// to it as it stands.
    pub starves_below: Option<i32>,
    /// When hunger interrupts the hero and puts him off guard.
    pub interrupt: HungerInterrupt,
    /// A meal that leaves this much makes the hero satiated, and the next may choke him.
    pub satiated_from: Option<i32>,
    /// The chance that a faint is fatal to a hero who has fainted already.
    pub collapse_kills: Chance,
    /// Each faint lasts one longer than the last since a meal, up to this many more.
    pub faints_lengthen: i32,
}

/// When hunger interrupts the hero and puts him off guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HungerInterrupt {
    /// On becoming hungry, weak or faint. It ends a fight too.
    EachStage,
    /// At every faint. A fight goes on afterwards.
    EachFaint,
    /// At every faint; and becoming hungry ends a run, becoming weak a count as well.
    EachWarning,
}
