use serde::{Deserialize, Serialize};

use super::{Activity, Attributes, Creature, CreatureId, CurrentAction, Grip, Hold, Pending};
use crate::protocol::Hunger;
use crate::rules::{ClassId, Condition, HeroRules, ItemProperty, Strength};

/// Gold and experience stop here, to keep their arithmetic in range.
pub const MAX_TALLY: i32 = 1_000_000_000;

/// The hero: a creature, and what only he has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hero {
    pub body: Creature,
    /// The scores to which restoration returns.
    pub best: Attributes,
    pub gold: i32,
    pub food: i32,
    pub hunger: Hunger,
    /// Whether monsters find him easier to hit.
    pub off_guard: bool,
    /// Steps owed to a bear trap.
    pub struggles: i32,
    pub grip: Grip,
    pub took_amulet: bool,
    /// His turns left in this round.
    pub turns_left: u8,
    /// It never outlasts the command that began it.
    #[serde(skip)]
    pub activity: Option<Activity>,
    pub pending: Option<Pending>,
    /// The letter of the scroll that asked, if it has yet to leave the pack.
    pub reading: Option<char>,
    /// What he has begun, and will finish when his countdown ends.
    pub action: Option<CurrentAction>,
    /// Whether the last thing that he did was a step or a blow.
    pub in_stride: bool,
    pub picks_up: bool,
    pub progress: ClassProgress,
    pub afflictions: Afflictions,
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
pub struct ClassProgress {
    pub class: Option<ClassId>,
    /// Levels that he holds, or lacks, only for a time.
    pub borrowed_levels: i32,
    /// Killings against his code of conduct.
    pub offences: i32,
    /// The energy spent on each [`MagicSchool`](crate::rules::MagicSchool).
    pub spent: [i32; 3],
    /// The rounds since each school last got a point back.
    pub recovering: [i32; 3],
    /// How far his load weighs on him, from 0 to 2.
    pub strain: i32,
    /// His load and capacity when the strain was last judged.
    pub weighed: (i32, i32),
}

/// The details of what ails him.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Afflictions {
    /// Faints since his last meal.
    pub faints: i32,
    pub parasites: i32,
    /// Strength that will come back by itself.
    pub sapped: i32,
    pub feared: Option<CreatureId>,
}

impl Hero {
    pub fn new(rules: &HeroRules) -> Self {
        let mut body =
            Creature { awake: true, ..Creature::new(CreatureId::HERO, rules.hit_points) };
        body.attributes.set_strength(Strength::of(rules.strength));
        Self { best: body.attributes, body, off_guard: true, picks_up: true, ..Self::default() }
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.body.is(condition)
    }

    pub fn has(&self, property: ItemProperty) -> bool {
        self.body.pack.grants(property)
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

    /// Whether time must pass before he can be given another command.
    pub fn is_busy(&self) -> bool {
        self.body.countdown > 0
    }

    /// Frees him from any grip, and starts the grip count again.
    pub fn break_grip(&mut self) {
        self.grip = Grip::default();
        self.body.conditions.end(Condition::Suffocating);
    }

    /// Ends whatever hold one monster has on his body.
    pub fn escape_from(&mut self, monster: CreatureId) {
        if self.grip.holds.contains(&(monster, Hold::Throat)) {
            self.body.conditions.end(Condition::Suffocating);
        }
        self.grip.holds.retain(|&(holder, _)| holder != monster);
    }

    /// Ends his fear, and tells whether he had any.
    pub fn add_gold(&mut self, coins: i32) {
        self.gold = self.gold.saturating_add(coins).clamp(0, MAX_TALLY);
    }
}
