use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::conditions::Conditions;
use super::{Attributes, Pack, Rut, Tactics};
use crate::base::{Pos, is_default};
use crate::rules::{Attribute, Condition, Element, Guise, Power, Ruleset, SpeciesId, Trait};

/// Tells one creature from another for as long as it lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CreatureId(pub(crate) u32);

impl CreatureId {
    /// The hero.
    pub const HERO: Self = Self(0);
}

/// [`CreatureId::HERO`] for short.
pub const HERO: CreatureId = CreatureId::HERO;

/// The hero or a monster.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Creature {
    pub id: CreatureId,
    /// None for the hero.
    pub species: Option<SpeciesId>,
    /// Move a monster with [`Level::move_monster`](super::Level::move_monster).
    pub at: Pos,
    pub hp: i32,
    pub max_hp: i32,
    pub level: i32,
    /// Without armor.
    pub armor_class: i32,
    pub attributes: Attributes,
    /// The points that the hero has earned, or that a monster is worth.
    pub experience: i32,
    pub traits: EnumSet<Trait>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resists: EnumSet<Element>,
    /// A bit for each of its species' powers that it still has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub powers: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs_plus: u8,
    pub conditions: Conditions,
    pub pack: Pack,
    pub awake: bool,
    pub target: Target,
    pub disguise: Option<Guise>,
    /// Whether it sits out its next move, being slowed.
    pub lagging: bool,
    /// Rounds since it last healed or fought.
    pub rested: i32,
    /// The segments until it finishes what it is doing; or while it is frozen, the segments or the
    /// turns until it thaws.
    pub countdown: i32,
    /// Whether it keeps a treasure room, and so picks nothing up.
    pub guardian: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tactics: Tactics,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pet_state: PetState,
    /// Its place among the names that monsters have been given.
    pub name: Option<u16>,
    #[serde(skip)]
    pub rut: Option<Rut>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PetState {
    pub tameness: u8,
    /// Whether the hero has ever hurt it.
    pub wronged: bool,
    /// A pet's rounds of food in hand, or less than 0 for those that it has gone without.
    pub food: i16,
    /// The rounds left of its meal.
    pub meal: u8,
    /// The maximum hit points that starving has taken.
    pub wasted: u8,
}

/// What a monster is heading for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Creature(CreatureId),
    /// An item to take.
    Item(Pos),
    /// Gold to sleep on.
    Hoard(Pos),
}

impl Target {
    pub const HERO: Self = Self::Creature(CreatureId::HERO);
}

impl Default for Target {
    fn default() -> Self {
        Self::HERO
    }
}

impl Creature {
    /// An unremarkable sleeper.
    pub fn new(id: CreatureId, hp: i32) -> Self {
        Self { id, hp, max_hp: hp, level: 1, armor_class: 10, ..Self::default() }
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.conditions.active().contains(condition)
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(wanted)
    }

    /// The powers that it has now, each with its place among those of its species.
    pub fn powers(&self, rules: &Ruleset) -> impl Iterator<Item = (usize, &'static Power)> + use<> {
        let bits = self.powers;
        let all = match self.species {
            Some(species) if bits != 0 => rules.species(species).powers,
            _ => &[],
        };
        all.iter().enumerate().filter(move |(place, _)| bits >> place & 1 == 1)
    }

    /// Gives it those powers of its species that pass a test.
    pub fn gain_powers(&mut self, rules: &Ruleset, wanted: impl Fn(&Power) -> bool) {
        let all = self.species.map_or(&[][..], |species| rules.species(species).powers);
        for (place, power) in all.iter().enumerate() {
            self.powers |= u32::from(wanted(power)) << place;
        }
    }

    pub fn lose_power(&mut self, place: usize) {
        self.powers &= !(1 << place);
    }

    /// Its armor class with its armor, but without its rings.
    #[inline]
    pub fn worn_armor_class(&self, rules: &Ruleset) -> i32 {
        self.pack.suit_class(rules).unwrap_or(self.armor_class)
    }

    /// Forgets everything that tied it to a level.
    pub fn leave_behind(&mut self) {
        self.target = Target::HERO;
        self.countdown = 0;
        self.guardian = false;
        self.tactics =
            Tactics { plan: None, previous: None, door: None, entry: None, ..self.tactics };
        self.conditions.end(Condition::Charmed);
    }

    /// What it is disguised as, unless that is another monster.
    pub fn thing_posed_as(&self) -> Option<Guise> {
        self.disguise.filter(|guise| !matches!(guise, Guise::Monster(_)))
    }

    /// Whether it is in no state to dodge or to notice.
    pub fn is_helpless(&self) -> bool {
        self.is(Condition::Held) || self.is(Condition::Frozen)
    }

    /// Starts to flee, or is turned. It will not mind going back the way it came.
    pub fn take_flight(&mut self, condition: Condition) {
        self.conditions.begin(condition);
        self.tactics.previous = None;
    }

    /// Holds it where it is, which also puts it to sleep.
    pub fn hold(&mut self) {
        self.conditions.begin(Condition::Held);
        self.awake = false;
    }

    pub fn is_fleeing(&self) -> bool {
        self.is(Condition::Fleeing) || self.is(Condition::Turned)
    }

    pub fn intelligence(&self) -> i32 {
        self.attributes.get(Attribute::Intelligence)
    }

    /// Whether it can see another creature, as far as invisibility goes.
    pub fn perceives(&self, other: &Self) -> bool {
        self.has(Trait::SeesInvisible)
            || !(other.is(Condition::Invisible) || other.has(Trait::Invisible))
    }

    pub fn can_act(&self) -> bool {
        self.awake && !self.is(Condition::Held)
    }
}
