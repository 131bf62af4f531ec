//! Items and the pack.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{ItemClass, ItemKind, KindId};
use crate::base::{Amount, Chance, Dice};

/// Items and the pack.
#[derive(Clone, Copy, Debug)]
pub struct ItemRules {
    /// The weight of each class among random items.
    pub class_odds: &'static [(ItemClass, i32)],
    pub potions: &'static [ItemKind],
    pub scrolls: &'static [ItemKind],
    pub foods: &'static [ItemKind],
    pub weapons: &'static [ItemKind],
    pub armors: &'static [ItemKind],
    pub rings: &'static [ItemKind],
    pub sticks: &'static [ItemKind],
    pub misc: &'static [ItemKind],
    pub artifacts: &'static [ItemKind],
    /// The Amulet of Yendor, and after it anything else of its class.
    pub amulets: &'static [ItemKind],
    pub tools: &'static [ItemKind],
    pub gems: &'static [ItemKind],
    /// Whether every item is cursed, plain or blessed by its [`QualitySpec`](super::QualitySpec), which its name
    /// shows once it is known. The two enchantments below are then unused.
    pub fortunes: bool,
    pub weapon_enchantments: Enchantments,
    pub armor_enchantments: Enchantments,
    pub looks: Looks,
    pub wand: Form,
    pub staff: Form,
    /// How many things the pack holds.
    pub pack_slots: i32,
    /// The classes in which all of one kind share a letter.
    pub stacked: EnumSet<ItemClass>,
    /// Whether each piece of such a stack takes a slot.
    pub slot_per_piece: bool,
    /// Whether a scroll of scare monster loses its blessing or gains a curse each time that it is
    /// dropped, and crumbles only if cursed; otherwise it crumbles once it has been carried.
    pub dropping_curses_wards: bool,
    /// Whether several items can lie in one cell.
    pub piles: bool,
    /// Whether what falls stays in that very cell if it can, rather than rolling to a free one.
    pub falls_in_place: bool,
    pub lettering: Lettering,
    /// Whether a full pack is noticed before the item underfoot is, so that the item is neither
    /// named nor crumbled.
    pub full_pack_first: bool,
    /// Whether a scroll announces its vanishing, and stays in the pack until it has done its work.
    pub scrolls_linger: bool,
    /// The classes that can be wielded.
    pub wieldable: EnumSet<ItemClass>,
    /// Whether the command to wear takes rings and all else that is worn, or only armor.
    pub wear_takes_all: bool,
    /// Whether the command to remove also puts a weapon away.
    pub remove_unwields: bool,
    /// Whether putting on a ring is reported.
    pub reports_rings: bool,
    /// Whether the hero may be asked to nickname an unknown item that he puts on.
    pub names_worn: bool,
    pub amulet: AmuletRule,
    pub pricing: Pricing,
    /// If food is found in stacks, the weight of each size, from 1 up.
    pub food_stacks: Option<&'static [i32]>,
    /// Once a level has been given so many pieces of food, it gets no more.
    pub food_limit: Option<i32>,
    /// The chance, if any, that a confused hero takes some other item than the one that he chose.
    pub wrong_choice: Option<Chance>,
    /// Whether the hero cannot read while he is blind or inside rock.
    pub reading_needs_sight: bool,
    /// Whether an item's name says that it is proof against rust.
    pub shows_protection: bool,
}

impl ItemRules {
    /// The table of one class.
    pub fn kinds(&self, class: ItemClass) -> &'static [ItemKind] {
        const GOLD: &[ItemKind] = &[ItemKind::new("gold").worth(1)];
        match class {
            ItemClass::Potion => self.potions,
            ItemClass::Scroll => self.scrolls,
            ItemClass::Food => self.foods,
            ItemClass::Weapon => self.weapons,
            ItemClass::Armor => self.armors,
            ItemClass::Ring => self.rings,
            ItemClass::Stick => self.sticks,
            ItemClass::Amulet => self.amulets,
            ItemClass::Tool => self.tools,
            ItemClass::Gem => self.gems,
            ItemClass::Gold => GOLD,
            ItemClass::Misc => self.misc,
            ItemClass::Artifact => self.artifacts,
        }
    }

    /// Every kind of one class with its id, in the table's order.
    pub fn all(
        &self,
        class: ItemClass,
    ) -> impl Iterator<Item = (KindId, &'static ItemKind)> + Clone + use<> {
        let kinds = self.kinds(class).iter().enumerate();
        kinds.map(move |(index, kind)| (KindId(class, index as u8), kind))
    }

    /// The percentage of a kind that are cursed when they are made.
    pub fn percent_cursed(&self, id: KindId) -> i32 {
        let quality = self.kinds(id.class())[id.index()].quality;
        if self.fortunes {
            return quality.cursed_odds;
        }
        match id.class() {
            ItemClass::Weapon => self.weapon_enchantments.cursed,
            ItemClass::Armor => self.armor_enchantments.cursed,
            _ if quality.cursed => 100,
            _ if quality.graded => 33,
            _ => quality.cursed_odds,
        }
    }

    /// The kind that every corpse is of, if monsters leave any.
    pub fn corpse(&self) -> Option<KindId> {
        self.all(ItemClass::Food).find(|(_, kind)| kind.food.corpse).map(|(id, _)| id)
    }

    /// The kind of this class and name.
    pub fn named(&self, class: ItemClass, name: &str) -> Option<KindId> {
        self.all(class).find(|(_, kind)| kind.name == name).map(|(id, _)| id)
    }
}

/// How found weapons or armor are enchanted. Either way the change is 1 to 3 points.
#[derive(Clone, Copy, Debug)]
pub struct Enchantments {
    /// The percentage that are cursed and worse.
    pub cursed: i32,
    /// The percentage that are better.
    pub blessed: i32,
}

/// The words from which each game deals the appearances of unknown kinds.
#[derive(Clone, Copy, Debug)]
pub struct Looks {
    /// The colours of potions.
    pub colors: &'static [&'static str],
    /// The syllables of scroll titles.
    pub syllables: &'static [&'static str],
    /// The words in a title.
    pub title_words: Amount,
    /// The stones of rings, each with what it adds to the price.
    pub stones: &'static [(&'static str, i32)],
    /// The materials of wands.
    pub metals: &'static [&'static str],
    /// The materials of staffs.
    pub woods: &'static [&'static str],
    /// The chance that a kind of stick is a wand.
    pub wand: Chance,
}

/// The shape of a stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StickForm {
    /// Of metal, and a poor weapon.
    Wand,
    /// Of wood, and a fair one.
    Staff,
}

/// What a stick of one shape is like as an object.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub melee: Dice,
    /// What it adds to hit in the hand.
    pub to_hit: i32,
    pub thrown: Dice,
    pub weight: i32,
    /// How slow it is to swing.
    pub swing: i32,
    /// The most charges that magic can give it.
    pub most_charges: i32,
}

/// How the pack is ordered and lettered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    /// An entry keeps its letter while it is carried. A new class goes last.
    Fixed,
    /// Letters are places in the list, and shift. A new class goes just after the food.
    ByPosition,
}

/// When the hero has the Amulet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AmuletRule {
    /// While it is in the pack. Thieves leave it alone.
    WhileCarried,
    /// From the moment that he first picks it up, whatever becomes of it.
    OnceTaken,
}

/// How the winner's pack is priced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pricing {
    /// Pluses add to the worth, the unknown is halved, and no price is negative.
    Appraised,
    /// Pluses multiply the worth, which may turn negative.
    Multiplied,
    /// At what a trading post would pay.
    Traded,
}
