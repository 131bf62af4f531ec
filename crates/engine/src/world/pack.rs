use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::Item;
use super::packing::make_room;
use crate::protocol::Slot;
use crate::rules::{ItemClass, ItemProperty, Lettering, Ruleset};

/// What a creature carries, in listing order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pack {
    items: Vec<Item>,
    /// Asked for several times a round, so kept ready by `take_stock`.
    #[serde(skip)]
    properties: EnumSet<ItemProperty>,
    #[serde(skip)]
    classes: EnumSet<ItemClass>,
    /// Made by `settle`, and dropped by anything that might change an item.
    #[serde(skip)]
    summary: Option<Summary>,
}

/// What a host asks for after every step, and would otherwise take a look at every item.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Summary {
    slots_used: i32,
    suit_class: Option<i32>,
    has_corpse: bool,
}

impl Pack {
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Item> {
        self.items.iter()
    }

    /// For changing figures; letters and slots are the pack's to change.
    pub fn items_mut(&mut self) -> &mut [Item] {
        self.summary = None;
        &mut self.items
    }

    pub fn get(&self, letter: char) -> Option<&Item> {
        self.items.iter().find(|item| item.letter == Some(letter))
    }

    pub fn get_mut(&mut self, letter: char) -> Option<&mut Item> {
        self.summary = None;
        self.items.iter_mut().find(|item| item.letter == Some(letter))
    }

    pub fn by_serial(&self, serial: u32) -> Option<&Item> {
        self.items.iter().find(|item| item.serial == serial)
    }

    pub fn letter_of(&self, serial: u32) -> Option<char> {
        self.by_serial(serial)?.letter
    }

    pub fn in_slot(&self, slot: Slot) -> Option<&Item> {
        self.items.iter().find(|item| item.slot == Some(slot))
    }

    pub fn in_slot_mut(&mut self, slot: Slot) -> Option<&mut Item> {
        self.summary = None;
        self.items.iter_mut().find(|item| item.slot == Some(slot))
    }

    /// The worn rings, from left to right.
    pub fn rings(&self, rules: &Ruleset) -> impl Iterator<Item = &Item> {
        let fingers = if self.holds(ItemClass::Ring) { rules.hero.fingers } else { 0 };
        (0..fingers).filter_map(|finger| self.in_slot(Slot::Finger(finger)))
    }

    /// What is worn or otherwise at work: the rings from left to right, then the rest.
    pub fn at_work(&self, rules: &Ruleset) -> impl Iterator<Item = &Item> {
        let classes = Item::SELF_WORKING | ItemClass::Misc;
        let others = if self.classes.is_disjoint(classes) { &[] } else { &self.items[..] };
        let magical = move |item: &&Item| classes.contains(item.class());
        self.rings(rules).chain(others.iter().filter(magical).filter(|item| item.is_at_work()))
    }

    /// The items at work that grant `property`.
    pub fn granting(&self, rules: &Ruleset, property: ItemProperty) -> impl Iterator<Item = &Item> {
        let any = self.grants(property).then(|| self.at_work(rules)).into_iter().flatten();
        any.filter(move |item| rules.kind(item.kind).worn.properties.contains(property))
    }

    #[inline]
    pub fn count_granting(&self, rules: &Ruleset, property: ItemProperty) -> i32 {
        if self.grants(property) { self.granting(rules, property).count() as i32 } else { 0 }
    }

    /// Whether anything in it could be [at work](Self::at_work).
    #[inline]
    pub fn may_work(&self) -> bool {
        !self.classes.is_disjoint(Item::SELF_WORKING | ItemClass::Misc | ItemClass::Ring)
    }

    /// The sum of the bonuses of the items at work that grant `property`.
    pub fn bonus(&self, rules: &Ruleset, property: ItemProperty) -> i32 {
        if self.grants(property) {
            self.granting(rules, property).map(|item| item.plus).sum()
        } else {
            0
        }
    }

    pub fn grants(&self, property: ItemProperty) -> bool {
        self.properties.contains(property)
    }

    pub fn holds(&self, class: ItemClass) -> bool {
        self.classes.contains(class)
    }

    #[inline]
    pub fn slots_used(&self, rules: &Ruleset) -> i32 {
        self.summary(rules).slots_used
    }

    /// The armor class of the suit that is worn.
    #[inline]
    pub fn suit_class(&self, rules: &Ruleset) -> Option<i32> {
        self.summary(rules).suit_class
    }

    #[inline]
    fn summary(&self, rules: &Ruleset) -> Summary {
        self.summary.unwrap_or_else(|| self.sum_up(rules))
    }

    fn sum_up(&self, rules: &Ruleset) -> Summary {
        Summary {
            slots_used: self.items.iter().map(|item| item.slots_taken(rules)).sum(),
            suit_class: self.in_slot(Slot::Body).map(|suit| suit.armor_class(rules)),
            has_corpse: self.items.iter().any(Item::is_corpse),
        }
    }

    #[inline]
    pub fn settle(&mut self, rules: &Ruleset) {
        debug_assert!(self.summary.is_none_or(|summary| summary == self.sum_up(rules)));
        if self.summary.is_none() {
            self.summary = Some(self.sum_up(rules));
        }
    }

    /// Whether it is sure to be as it was when it was settled. A corpse changes by itself.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.summary.is_some_and(|summary| !summary.has_corpse)
    }

    pub fn has_room_for(&self, rules: &Ruleset, item: &Item) -> bool {
        let shares_a_slot = !(rules.items.slot_per_piece && item.stacks(rules))
            && self.items.iter().any(|held| held.merges_with(rules, item));
        shares_a_slot || self.slots_used(rules) + item.slots_taken(rules) <= rules.items.pack_slots
    }

    /// Adds an item in its proper place, and returns the entry that it made or joined.
    pub fn add(&mut self, rules: &Ruleset, item: Item) -> &mut Item {
        self.summary = None;
        if let Some(place) = self.items.iter().position(|held| held.merges_with(rules, &item)) {
            let held = &mut self.items[place];
            held.count += item.count;
            held.known.details |= item.known.details;
            return held;
        }
        self.insert(rules, self.place_for(rules.items.lettering, &item), item)
    }

    /// Adds an item as the last entry.
    pub fn push(&mut self, rules: &Ruleset, item: Item) -> &mut Item {
        self.insert(rules, self.items.len(), item)
    }

    fn insert(&mut self, rules: &Ruleset, place: usize, item: Item) -> &mut Item {
        let letter = ('a'..='z').find(|&letter| self.get(letter).is_none());
        make_room(&mut self.items);
        self.items.insert(place, Item { letter, slot: None, ..item });
        self.take_stock(rules);
        &mut self.items[place]
    }

    fn place_for(&self, lettering: Lettering, item: &Item) -> usize {
        let first_of_kind = self.items.iter().position(|held| held.kind == item.kind);
        let last_of_class = self.items.iter().rposition(|held| held.class() == item.class());
        match (lettering, first_of_kind, last_of_class) {
            (Lettering::Fixed, Some(first), _) => first + 1,
            (Lettering::ByPosition, Some(first), _) => first,
            (_, None, Some(last)) => last + 1,
            (Lettering::Fixed, None, None) => self.items.len(),
            (Lettering::ByPosition, None, None) => {
                self.items.iter().take_while(|held| held.class() == ItemClass::Food).count()
            }
        }
    }

    /// Takes out up to `count` pieces of an entry.
    pub fn take(&mut self, rules: &Ruleset, letter: char, count: i32) -> Option<Item> {
        let place = self.items.iter().position(|item| item.letter == Some(letter))?;
        Some(self.take_at(rules, place, count))
    }

    fn take_at(&mut self, rules: &Ruleset, place: usize, count: i32) -> Item {
        let entry = &mut self.items[place];
        let taken = if entry.count > count {
            entry.count -= count;
            Item { count, ..entry.clone() }
        } else {
            self.items.remove(place)
        };
        self.take_stock(rules);
        Item { letter: None, slot: None, ..taken }
    }

    /// Takes out up to `count` pieces of the entry with this serial, whether it has a letter or not.
    pub fn take_serial(&mut self, rules: &Ruleset, serial: u32, count: i32) -> Option<Item> {
        let place = self.items.iter().position(|item| item.serial == serial)?;
        Some(self.take_at(rules, place, count))
    }

    pub fn take_all(&mut self) -> impl Iterator<Item = Item> + use<> {
        std::mem::take(self).items.into_iter().map(|item| Item { letter: None, slot: None, ..item })
    }

    /// Puts an entry to use, or out of use.
    pub fn set_slot(&mut self, rules: &Ruleset, letter: char, slot: Option<Slot>) {
        if let Some(item) = self.get_mut(letter) {
            item.slot = slot;
        }
        self.take_stock(rules);
    }

    /// Works out again everything that follows from the list of items.
    pub fn take_stock(&mut self, rules: &Ruleset) {
        self.summary = None;
        self.classes = self.items.iter().map(Item::class).collect();
        self.properties =
            self.at_work(rules).flat_map(|item| rules.kind(item.kind).worn.properties).collect();
        if rules.items.lettering == Lettering::ByPosition {
            for (item, letter) in self.items.iter_mut().zip('a'..='z') {
                item.letter = Some(letter);
            }
        }
    }
}
