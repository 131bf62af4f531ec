use serde::{Deserialize, Serialize};

use super::{Creature, CreatureId};
use crate::base::Direction;
use crate::protocol::{Hunger, Question};
use crate::rules::{Boon, Condition, HeroRules, Strength};

/// The hero: a creature, and what only he has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    pub body: Creature,
    pub best_strength: Strength,
    pub gold: i32,
    pub food: i32,
    pub hunger: Hunger,
    /// Rounds since he last healed or fought.
    pub rested: i32,
    /// Turns owed to sleep, cold or fainting.
    pub helpless: i32,
    /// Whether monsters find him easier to hit.
    pub off_guard: bool,
    /// Steps owed to a bear trap.
    pub struggles: i32,
    pub gripped: bool,
    /// What a crushing monster's swing deals. They all share it.
    pub grip_count: i32,
    pub took_amulet: bool,
    /// His turns left in this round.
    pub turns_left: u8,
    /// It never outlasts the command that began it.
    #[serde(skip)]
    pub activity: Option<Activity>,
    pub pending: Option<Pending>,
}

/// A command that goes on for many turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Run {
        direction: Direction,
        careful: bool,
        follow_bends: bool,
    },
    Fight {
        direction: Direction,
        foe: CreatureId,
        to_the_death: bool,
        /// The most that one attack has cost the hero in this fight.
        worst_blow: i32,
    },
}

/// A scroll that is being read, and waits for an answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pending {
    pub question: Question,
    /// Whether the outcome of a genocide is reported.
    pub reported: bool,
    /// The scroll's letter, if it has yet to leave the pack.
    pub scroll: Option<char>,
}

impl Hero {
    pub fn new(rules: &HeroRules) -> Self {
        let strength = Strength::of(rules.strength);
        Self {
            body: Creature {
                strength,
                awake: true,
                ..Creature::new(CreatureId::HERO, rules.hit_points)
            },
            best_strength: strength,
            gold: 0,
            food: 0,
            hunger: Hunger::Fed,
            rested: 0,
            helpless: 0,
            off_guard: true,
            struggles: 0,
            gripped: false,
            grip_count: 0,
            took_amulet: false,
            turns_left: 0,
            activity: None,
            pending: None,
        }
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.body.is(condition)
    }

    pub fn has(&self, boon: Boon) -> bool {
        self.body.pack.grants(boon)
    }

    pub fn is_running(&self) -> bool {
        matches!(self.activity, Some(Activity::Run { .. }))
    }

    pub fn is_fighting(&self, monster: CreatureId) -> bool {
        matches!(self.activity, Some(Activity::Fight { foe, .. }) if foe == monster)
    }

    pub fn stop_running(&mut self) {
        if self.is_running() {
            self.activity = None;
        }
    }

    pub fn stop_fighting(&mut self, monster: CreatureId) {
        if self.is_fighting(monster) {
            self.activity = None;
        }
    }

    /// Adds to the turns that he must sit out, and puts him off guard.
    pub fn disable(&mut self, turns: i32) {
        self.helpless += turns;
        self.off_guard = true;
    }

    /// Frees him from any grip, and starts the grip count again.
    pub fn break_grip(&mut self) {
        self.gripped = false;
        self.grip_count = 0;
    }

    pub fn add_gold(&mut self, coins: i32) {
        self.gold = self.gold.saturating_add(coins).clamp(0, super::MAX_TALLY);
    }
}
