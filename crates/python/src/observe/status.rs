//! The hero's state as a row of numbers.

use yendor_engine::rules::{Attribute, Branch, Condition, Purpose};
use yendor_engine::{Hunger, Question, View};

use super::map::ground;
use crate::ids::Ids;

/// What each number of the status is.
pub const STATUS_FIELDS: [&str; 28] = [
    "x",
    "y",
    "depth",
    "max_depth",
    "branch",
    "turn",
    "hp",
    "max_hp",
    "strength",
    "strength_percentile",
    "best_strength",
    "armor_class",
    "level",
    "experience",
    "gold",
    "hunger",
    "conditions",
    "underfoot",
    "question",
    "has_amulet",
    "slots_used",
    "intelligence",
    "wisdom",
    "dexterity",
    "constitution",
    "charisma",
    "load",
    "capacity",
];

/// The name of each value of `hunger`.
pub const HUNGERS: [&str; 5] = ["satiated", "fed", "hungry", "weak", "faint"];

/// The name of each bit of `conditions`, from the lowest, and the condition if it is one.
pub const CONDITIONS: [(&str, Option<Condition>); 26] = [
    ("helpless", None),
    ("held", None),
    ("trapped", None),
    ("confused", Some(Condition::Confused)),
    ("blind", Some(Condition::Blind)),
    ("hallucinating", Some(Condition::Hallucinating)),
    ("levitating", Some(Condition::Levitating)),
    ("hasted", Some(Condition::Hasted)),
    ("slowed", Some(Condition::Slowed)),
    ("hands_glowing", Some(Condition::HandsGlowing)),
    ("dancing", Some(Condition::Dancing)),
    ("suffocating", Some(Condition::Suffocating)),
    ("diseased", Some(Condition::Diseased)),
    ("infested", Some(Condition::Infested)),
    ("rotting", Some(Condition::Rotting)),
    ("sickened", Some(Condition::Sickened)),
    ("sapped", Some(Condition::Sapped)),
    ("flying", Some(Condition::Flying)),
    ("phasing", Some(Condition::Phasing)),
    ("invisible", Some(Condition::Invisible)),
    ("clear_headed", Some(Condition::ClearHeaded)),
    ("fire_resistant", Some(Condition::FireResistant)),
    ("cold_resistant", Some(Condition::ColdResistant)),
    ("shock_resistant", Some(Condition::ShockResistant)),
    ("skilled", Some(Condition::Skilled)),
    ("afraid", Some(Condition::Afraid)),
];

/// The name of each value of `question`.
pub const QUESTIONS: [&str; 17] = [
    "none",
    "confirm",
    "identify",
    "genocide",
    "consultation",
    "enchant",
    "uncurse",
    "protect",
    "charge",
    "overloaded",
    "wares",
    "container",
    "trap",
    "power",
    "species",
    "wish",
    "destination",
];

pub fn question_code(question: Question) -> usize {
    match question {
        Question::Identify { .. } | Question::Item(Purpose::Identify) => 2,
        Question::Genocide => 3,
        Question::Consultation => 4,
        Question::Item(Purpose::Enchant) => 5,
        Question::Item(Purpose::Uncurse) => 6,
        Question::Item(Purpose::Protect) => 7,
        Question::Item(Purpose::Charge) => 8,
        Question::Overloaded => 9,
        Question::Wares => 10,
        Question::Container(_) => 11,
        Question::TrapKind => 12,
        Question::Power => 13,
        Question::Species => 14,
        Question::Wish => 15,
        Question::Destination => 16,
        // An episode begins with its class chosen.
        Question::Character => 0,
    }
}

/// The bits of [`CONDITIONS`] that apply.
#[inline]
pub fn condition_bits(status: &yendor_engine::Status) -> i32 {
    let bit = |condition| CONDITIONS.iter().position(|it| it.1 == Some(condition));
    let states = i32::from(status.helpless)
        | i32::from(status.gripped) << 1
        | i32::from(status.trapped) << 2;
    status.conditions.iter().filter_map(bit).fold(states, |bits, bit| bits | 1 << bit)
}

/// The numbers of [`STATUS_FIELDS`].
#[inline]
pub fn status_of(view: View<'_>, ids: &Ids, can_confirm: bool) -> [i32; STATUS_FIELDS.len()] {
    let status = view.status();
    let at = view.hero_at();
    let character = view.character();
    let score = |attribute: Attribute| character.map(|it| it.scores[attribute as usize]);
    [
        at.x(),
        at.y(),
        view.depth(),
        view.max_depth(),
        match view.site().map(|site| site.branch) {
            Some(Branch::Mines) => 1,
            Some(Branch::Sokoban) => 2,
            _ => 0,
        },
        view.turn().try_into().unwrap_or(i32::MAX),
        status.hp,
        status.max_hp,
        score(Attribute::Strength).unwrap_or(status.strength.points.into()),
        status.strength.percentile.into(),
        status.best_strength.points.into(),
        status.armor_class,
        status.level,
        status.experience,
        status.gold,
        match status.hunger {
            Hunger::Satiated => 0,
            Hunger::Fed => 1,
            Hunger::Hungry => 2,
            Hunger::Weak => 3,
            Hunger::Faint => 4,
        },
        condition_bits(&status),
        ground(view, ids, at).into(),
        view.question().map_or(can_confirm.into(), question_code) as i32,
        view.has_amulet().into(),
        view.slots_used(),
        score(Attribute::Intelligence).unwrap_or(0),
        score(Attribute::Wisdom).unwrap_or(0),
        score(Attribute::Dexterity).unwrap_or(0),
        score(Attribute::Constitution).unwrap_or(0),
        score(Attribute::Charisma).unwrap_or(0),
        character.map_or(0, |it| it.load),
        character.map_or(0, |it| it.capacity),
    ]
}
