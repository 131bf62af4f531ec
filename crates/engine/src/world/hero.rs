use serde::{Deserialize, Serialize};

use super::{Action, Activity, Creature, CreatureId, Faculties};
use crate::protocol::{Hunger, Question};
use crate::rules::{Boon, ClassId, Condition, HeroRules, KindId, Strength};

/// The hero: a creature, and what only he has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    pub body: Creature,
    pub best_strength: Strength,
    pub gold: i32,
    pub food: i32,
    pub hunger: Hunger,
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
    /// What he has begun, and will finish when his countdown ends.
    pub action: Option<Action>,
    /// Whether the last thing that he did was a step or a blow.
    #[serde(default)]
    pub in_stride: bool,
    pub picks_up: bool,
    pub career: Career,
    pub plight: Plight,
    #[serde(default)]
    pub luck: Luck,
}

/// His luck, without what he carries.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Luck {
    pub base: i32,
    /// What it fades toward.
    pub baseline: i32,
}

/// What comes with having a class.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub class: Option<ClassId>,
    pub best_faculties: Faculties,
    /// Levels that he holds, or lacks, only for a time.
    pub borrowed_levels: i32,
    /// Killings against his code of conduct.
    pub offences: i32,
    /// The energy spent on each [`Art`](crate::rules::Art).
    pub spent: [i32; 3],
    /// The rounds since each art last got a point back.
    pub recovering: [i32; 3],
    /// How far his load weighs on him, from 0 to 2.
    pub strain: i32,
    /// His load and capacity when the strain was last judged.
    pub weighed: (i32, i32),
}

/// The details of what ails him.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Plight {
    /// Faints since his last meal.
    pub faints: i32,
    pub parasites: i32,
    /// Strength that will come back by itself.
    pub sapped: i32,
    pub feared: Option<CreatureId>,
    /// The monsters that must each let go before he can step.
    pub holders: Vec<CreatureId>,
    pub choker: Option<CreatureId>,
}

/// A question that waits for its answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pending {
    pub question: Question,
    /// Whether the outcome of a genocide is reported.
    pub reported: bool,
    /// The scroll's letter, if it has yet to leave the pack.
    pub scroll: Option<char>,
    /// The serial of the open container, or of the artifact whose powers are on offer.
    #[serde(default)]
    pub source: Option<u32>,
    /// How strongly the magic will work on the item chosen. If negative, it is cursed.
    #[serde(default)]
    pub potency: i32,
    /// The kind that is learnt if the magic turns out to do anything.
    #[serde(default)]
    pub teaches: Option<KindId>,
}

impl Pending {
    pub fn asking(question: Question) -> Self {
        Self { question, reported: true, scroll: None, source: None, potency: 0, teaches: None }
    }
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
            helpless: 0,
            off_guard: true,
            struggles: 0,
            gripped: false,
            grip_count: 0,
            took_amulet: false,
            turns_left: 0,
            activity: None,
            pending: None,
            action: None,
            in_stride: false,
            picks_up: true,
            career: Career::default(),
            plight: Plight::default(),
            luck: Luck::default(),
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

    pub fn is_helpless(&self) -> bool {
        self.helpless > 0 || self.is(Condition::Frozen)
    }

    /// Whether time must pass before he can be given another command.
    pub fn is_busy(&self) -> bool {
        self.helpless > 0 || self.body.countdown > 0
    }

    /// Frees him from any grip, and starts the grip count again.
    pub fn break_grip(&mut self) {
        self.gripped = false;
        self.grip_count = 0;
        self.plight.holders.clear();
        self.plight.choker = None;
        self.body.conditions.end(Condition::Suffocating);
    }

    /// Ends whatever hold one monster has on his body.
    pub fn escape_from(&mut self, monster: CreatureId) {
        if let Some(place) = self.plight.holders.iter().position(|&holder| holder == monster) {
            self.plight.holders.remove(place);
            self.gripped = !self.plight.holders.is_empty();
        }
        if self.plight.choker.take_if(|&mut choker| choker == monster).is_some() {
            self.body.conditions.end(Condition::Suffocating);
        }
    }

    /// Ends his fear, and tells whether he had any.
    pub fn take_heart(&mut self) -> bool {
        self.plight.feared = None;
        self.body.conditions.end(Condition::Afraid)
    }

    pub fn add_gold(&mut self, coins: i32) {
        self.gold = self.gold.saturating_add(coins).clamp(0, super::MAX_TALLY);
    }
}
