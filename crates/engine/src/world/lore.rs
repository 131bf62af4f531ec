use serde::{Deserialize, Serialize};

use super::Item;
use crate::protocol::{Appearance, Details, ItemView};
use crate::rules::{ItemClass, KindId, Ruleset, SpeciesId};

/// How this game's items look, what the hero has learnt of them, and whom he has killed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lore {
    /// One for each kind that has an appearance, in the order of their ids.
    pub kinds: Vec<KindLore>,
    pub kills: Vec<(SpeciesId, u32)>,
    /// The names that he has given to monsters.
    #[serde(default)]
    pub names: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KindLore {
    pub kind: KindId,
    pub appearance: Appearance,
    /// What a ring's stone adds to its price.
    pub stone_worth: i32,
    pub known: bool,
    pub nickname: Option<String>,
}

impl Lore {
    fn place_of(&self, kind: KindId) -> Option<usize> {
        self.kinds.binary_search_by_key(&kind, |lore| lore.kind).ok()
    }

    pub fn of(&self, kind: KindId) -> Option<&KindLore> {
        self.place_of(kind).map(|place| &self.kinds[place])
    }

    pub fn of_mut(&mut self, kind: KindId) -> Option<&mut KindLore> {
        self.place_of(kind).map(|place| &mut self.kinds[place])
    }

    pub fn knows(&self, kind: KindId) -> bool {
        self.of(kind).is_none_or(|lore| lore.known)
    }

    pub fn learn(&mut self, kind: KindId) {
        if let Some(lore) = self.of_mut(kind) {
            lore.known = true;
            lore.nickname = None;
        }
    }

    pub fn count_kill(&mut self, species: SpeciesId) {
        match self.kills.iter_mut().find(|tally| tally.0 == species) {
            Some(tally) => tally.1 = tally.1.saturating_add(1),
            None => self.kills.push((species, 1)),
        }
    }

    /// An item as the hero knows it.
    pub fn describe(&self, rules: &Ruleset, item: &Item) -> ItemView {
        let lore = self.of(item.kind);
        ItemView {
            letter: item.letter,
            class: item.class(),
            count: item.count,
            kind: lore.is_none_or(|lore| lore.known).then_some(item.kind),
            appearance: lore.map(|lore| lore.appearance),
            called: lore.map_or(&item.known.label, |lore| &lore.nickname).clone(),
            mark: lore.and(item.known.label.clone()),
            details: details(rules, item).filter(|_| item.known.details),
            slot: item.slot,
            known_cursed: item.known.curse,
            quality: None,
            protected: false,
            poisoned: item.poisoned,
        }
    }

    /// An item as it truly is.
    pub fn reveal(&self, rules: &Ruleset, item: &Item) -> ItemView {
        ItemView {
            kind: Some(item.kind),
            called: item.known.label.clone().filter(|_| !item.class().is_disguised()),
            details: details(rules, item),
            ..self.describe(rules, item)
        }
    }
}

fn details(rules: &Ruleset, item: &Item) -> Option<Details> {
    let kind = rules.kind(item.kind);
    match item.class() {
        ItemClass::Weapon => {
            Some(Details::Weapon { to_hit: item.hit_plus, damage: item.damage_plus })
        }
        ItemClass::Armor => {
            Some(Details::Armor { plus: item.plus, armor_class: kind.armor - item.plus })
        }
        ItemClass::Ring if kind.graded => Some(Details::Bonus(item.plus)),
        ItemClass::Stick => Some(Details::Charges(item.charges)),
        _ => None,
    }
}
