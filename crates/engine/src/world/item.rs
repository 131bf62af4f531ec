use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};

use crate::base::{Dice, is_default};
use crate::protocol::{Clues, Details, ItemView, Quality, Slot};
use crate::rules::{Attribute, ClassId, Effect, ItemClass, KindId, Ruleset, SpeciesId};

/// One item, stack or bundle.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Item {
    pub kind: KindId,
    /// Pieces, or coins.
    pub count: i32,
    /// Shared only by pieces split from one bundle or stack.
    pub serial: u32,
    /// A suit's bonus, or a ring's.
    pub plus: i32,
    pub hit_plus: i32,
    pub damage_plus: i32,
    pub charges: i32,
    pub cursed: bool,
    pub blessed: bool,
    pub rustproof: bool,
    /// Whether a weapon has a coat of poison.
    pub poisoned: bool,
    /// Its damage in the hand, if that has changed from its kind's.
    pub dice: Option<Dice>,
    /// Whether it has been in the hero's pack.
    pub handled: bool,
    /// Set by the pack.
    pub letter: Option<char>,
    /// Set by the pack.
    pub slot: Option<Slot>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub known: ItemKnowledge,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payload: Option<ItemPayload>,
    /// What a container holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contents: Vec<Item>,
    /// The round in which its delay is over, or in which a corpse rots away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<u64>,
    /// How often the hero has tried to be rid of an artifact.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slights: u8,
}

/// What sets an item apart from others of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ItemPayload {
    Attribute(Attribute),
    Class(ClassId),
    Potion(KindId),
    /// Of a monster, or else of an earlier hero.
    Corpse(Option<SpeciesId>),
}

/// What the hero knows of one item, beyond its kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ItemKnowledge {
    /// Its pluses, bonus or charges.
    pub details: bool,
    pub curse: bool,
    /// Whether he has seen it from close enough to name it, and not lost track of it since.
    pub examined: bool,
    /// Whether it lies where he dropped it.
    pub dropped: bool,
    pub label: Option<String>,
    /// What he has seen of it, if other kinds share its look.
    #[serde(skip_serializing_if = "is_default")]
    pub clues: Clues,
}

impl Item {
    /// The classes that work from the pack.
    pub const SELF_WORKING: EnumSet<ItemClass> =
        enum_set!(ItemClass::Artifact | ItemClass::Amulet | ItemClass::Gem);

    /// One plain piece.
    pub fn new(kind: KindId, serial: u32) -> Self {
        Self { kind, count: 1, serial, ..Self::default() }
    }

    /// An item of a kind, with the figures that the hero knows of one and no others.
    pub fn like(seen: &ItemView, kind: KindId, serial: u32) -> Self {
        let mut item = Self::new(kind, serial);
        item.conform_to(seen);
        item
    }

    /// Gives it whatever the hero knows of one, and leaves the rest.
    pub fn conform_to(&mut self, seen: &ItemView) {
        self.count = seen.count;
        self.rustproof = seen.protected;
        self.poisoned = seen.poisoned;
        if let Some(quality) = seen.quality {
            self.cursed = quality == Quality::Cursed;
            self.blessed = quality == Quality::Blessed;
        }
        self.cursed |= seen.known_cursed;
        match seen.details {
            Some(Details::Weapon { to_hit, damage }) => {
                self.hit_plus = to_hit;
                self.damage_plus = damage;
            }
            Some(Details::Armor { plus, .. } | Details::Bonus(plus)) => self.plus = plus,
            Some(Details::Charges(charges)) => self.charges = charges,
            Some(Details::Drained) => self.charges = 0,
            Some(Details::Ready(ready)) => self.charges = ready.into(),
            Some(Details::Attribute(it)) => self.payload = Some(ItemPayload::Attribute(it)),
            Some(Details::ForClass(it)) => self.payload = Some(ItemPayload::Class(it)),
            Some(Details::Corpse(whose, _)) => self.payload = Some(ItemPayload::Corpse(whose)),
            Some(Details::Holds(_) | Details::Filled(..)) | None => {}
        }
    }

    pub fn class(&self) -> ItemClass {
        self.kind.class()
    }

    pub fn armor_class(&self, rules: &Ruleset) -> i32 {
        rules.kind(self.kind).armor.armor_class - self.plus
    }

    /// Whether detection finds it and thieves want it.
    pub fn is_magical(&self) -> bool {
        match self.class() {
            ItemClass::Food | ItemClass::Gold | ItemClass::Tool => false,
            ItemClass::Weapon => self.hit_plus != 0 || self.damage_plus != 0,
            ItemClass::Armor => self.plus != 0 || self.rustproof,
            _ => true,
        }
    }

    /// Whether the two share a pack letter.
    pub fn merges_with(&self, rules: &Ruleset, other: &Self) -> bool {
        self.kind == other.kind && (self.stacks(rules) || self.serial == other.serial)
    }

    /// Whether all of its kind share a letter, and so are dropped or stolen a piece at a time.
    pub fn stacks(&self, rules: &Ruleset) -> bool {
        rules.items.stacked.contains(self.class()) && !self.is_corpse()
    }

    /// How many change hands at once: one piece of a stack, or a whole bundle.
    pub fn lot_size(&self, rules: &Ruleset) -> i32 {
        if self.stacks(rules) { 1 } else { self.count }
    }

    pub fn slots_taken(&self, rules: &Ruleset) -> i32 {
        if rules.items.slot_per_piece && self.stacks(rules) { self.count } else { 1 }
    }

    /// Where levels last, no second Amulet is ever made.
    pub fn is_irreplaceable(&self, rules: &Ruleset) -> bool {
        self.kind == KindId::AMULET && rules.geography().is_some()
    }

    /// Whether it cannot be let go.
    pub fn is_stuck(&self) -> bool {
        self.cursed && self.slot.is_some() || self.class() == ItemClass::Artifact
    }

    /// Whether it is worn, or is of the sort that works from the pack.
    pub fn is_at_work(&self) -> bool {
        self.slot.is_some_and(|slot| slot != Slot::Hand)
            || Self::SELF_WORKING.contains(self.class())
    }

    /// Sets the figure that enchanting or cursing a found item changes.
    pub fn set_enchantment(&mut self, points: i32) {
        match self.class() {
            ItemClass::Weapon => self.hit_plus = points,
            _ => self.plus = points,
        }
    }

    /// What it does, in the form that its fortune gives. A curse prevails over a blessing.
    pub fn effects(&self, rules: &Ruleset) -> &'static [Effect] {
        let kind = rules.kind(self.kind);
        match (kind.magic.if_cursed, kind.magic.if_blessed) {
            (Some(cursed), _) if self.cursed => cursed,
            (_, Some(blessed)) if self.blessed && !self.cursed => blessed,
            _ => kind.magic.effects,
        }
    }

    /// The class of what it holds and how many, if it is a container.
    pub fn capacity(&self, rules: &Ruleset) -> Option<(ItemClass, i32)> {
        match rules.kind(self.kind).magic.if_used? {
            &[Effect::Open { class, capacity }] => Some((class, capacity)),
            _ => None,
        }
    }

    /// Takes away its blessing, or else curses it.
    pub fn blight(&mut self) {
        self.cursed |= !std::mem::take(&mut self.blessed);
    }

    pub fn lift_curse(&mut self) {
        self.cursed = false;
        self.known.curse = false;
    }
}
