use serde::{Deserialize, Serialize};

use super::{Item, ItemPayload, KindLore, Kinds};
use crate::protocol::{Clues, Details, ItemView, Quality};
use crate::rules::{Due, ItemClass, KindId, Ruleset, SpeciesId, StickForm};

/// How this game's items look, what the hero has learnt of them, and whom he has killed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lore {
    pub kinds: Kinds,
    pub kills: Vec<(SpeciesId, u32)>,
    /// The unknown kind that he last used, which a nickname goes to if others share its look.
    #[serde(default)]
    pub last_used: Option<KindId>,
    /// The names of monsters.
    #[serde(default)]
    pub names: Vec<String>,
}

impl Lore {
    pub fn of(&self, kind: KindId) -> Option<KindLore> {
        self.kinds.get(kind)
    }

    pub fn is_staff(&self, kind: KindId) -> bool {
        self.kinds.form_of(kind) == Some(StickForm::Staff)
    }

    /// A figure that holds only if this kind of stick is a staff.
    pub fn for_staff<T>(&self, kind: KindId, figure: Option<T>) -> Option<T> {
        if figure.is_some() && self.is_staff(kind) { figure } else { None }
    }

    pub fn knows(&self, kind: KindId) -> bool {
        self.kinds.is_known(kind).unwrap_or(true)
    }

    pub fn learn(&mut self, kind: KindId) {
        self.kinds.learn(kind);
    }

    /// The number of a monster's name, unless there are too many names.
    pub fn number_name(&mut self, name: &str) -> Option<u16> {
        let place = self.names.iter().position(|given| given == name).unwrap_or(self.names.len());
        let number = u16::try_from(place).ok()?;
        if place == self.names.len() {
            self.names.push(name.to_owned());
        }
        Some(number)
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
        let lore = lore.as_ref();
        let pose = if !item.known.details { rules.kind(item.kind).poses_as } else { None };
        let kind = pose.and_then(|name| rules.items.named(item.class(), name)).unwrap_or(item.kind);
        ItemView {
            letter: item.letter,
            class: item.class(),
            count: item.count,
            kind: lore.is_none_or(|lore| lore.known).then_some(kind),
            appearance: lore.map(|lore| lore.appearance),
            called: lore.map_or(&item.known.label, |lore| &lore.nickname).clone(),
            mark: lore.and(item.known.label.clone()),
            details: self
                .details(rules, item, lore.is_none_or(|lore| lore.known))
                // The attribute of a potion is part of its name.
                .filter(|it| item.known.details || matches!(it, Details::Attribute(_))),
            slot: item.slot,
            known_cursed: item.known.curse,
            quality: if item.known.details { quality(rules, item) } else { None },
            protected: item.rustproof && rules.items.shows_protection,
            poisoned: item.poisoned,
            clues: clues(rules, lore, item),
        }
    }

    /// An item as it truly is.
    pub fn reveal(&self, rules: &Ruleset, item: &Item) -> ItemView {
        ItemView {
            kind: Some(item.kind),
            called: if !item.class().is_disguised() { item.known.label.clone() } else { None },
            details: self.details(rules, item, true),
            quality: quality(rules, item),
            clues: Clues::default(),
            ..self.describe(rules, item)
        }
    }

    fn details(&self, rules: &Ruleset, item: &Item, kind_known: bool) -> Option<Details> {
        let Item { plus, hit_plus: to_hit, damage_plus: damage, charges, .. } = *item;
        let kind = rules.kind(item.kind);
        let renews = matches!(kind.magic.delay, Some((_, Due::Renewal)));
        Some(match (item.class(), item.payload) {
            (ItemClass::Weapon, _) => Details::Weapon { to_hit, damage },
            (ItemClass::Armor, _) => Details::Armor { plus, armor_class: item.armor_class(rules) },
            (ItemClass::Stick, _) => Details::Charges(charges),
            (_, Some(ItemPayload::Corpse(species))) => Details::Corpse(species, false),
            _ if kind.quality.graded => Details::Bonus(plus),
            _ if !kind_known => return None,
            (_, Some(ItemPayload::Attribute(attribute))) => Details::Attribute(attribute),
            (_, Some(ItemPayload::Class(class))) => Details::ForClass(class),
            (_, Some(ItemPayload::Potion(_))) if charges == 0 => Details::Drained,
            (_, Some(ItemPayload::Potion(potion))) => {
                let lore = self.of(potion)?;
                Details::Filled(lore.appearance, lore.known.then_some(potion))
            }
            (_, None) if renews => Details::Ready(charges > 0),
            (_, None) if kind.is_charged() => Details::Charges(charges),
            (_, None) => {
                item.capacity(rules).and(Some(Details::Holds(item.contents.len() as i32)))?
            }
        })
    }
}

fn clues(rules: &Ruleset, lore: Option<&KindLore>, item: &Item) -> Clues {
    match lore {
        Some(lore) if lore.known => Clues::default(),
        Some(lore) if rules.kind(item.kind).looks_like.is_none() => lore.clues,
        _ => item.known.clues,
    }
}

/// An item's fortune, as far as a listing would show it.
fn quality(rules: &Ruleset, item: &Item) -> Option<Quality> {
    if !rules.items.fortunes {
        return None;
    }
    let always = matches!(item.class(), ItemClass::Potion | ItemClass::Scroll | ItemClass::Stick);
    if item.cursed {
        (always || rules.kind(item.kind).quality.shows_curse).then_some(Quality::Cursed)
    } else {
        always.then_some(if item.blessed { Quality::Blessed } else { Quality::Plain })
    }
}
