use super::Spawner;
use crate::prelude::*;

/// After this many levels without food, the next random item is food.
const FAMINE_LIMIT: i32 = 3;
/// A table with nothing that will do ends in no item rather than in a hang.
const DRAWS: i32 = 1000;

/// The coins in one pile.
pub fn gold_roll(rng: &mut Rng, depth: i32) -> i32 {
    2 + rng.below(50 + 10 * depth)
}

/// Gives a stick that is a better weapon while it has charges the figures that it should now have.
pub fn rearm(rules: &Ruleset, lore: &Lore, stick: &mut Item) {
    let kind = rules.kind(stick.kind);
    let Some(spent) = kind.weapon.spent_melee else { return };
    let is_charged = stick.charges > 0;
    stick.dice =
        if is_charged { lore.for_staff(stick.kind, kind.weapon.staff_melee) } else { Some(spent) };
    stick.hit_plus = if is_charged { kind.weapon.hit_plus } else { 0 };
    stick.damage_plus = if is_charged { kind.weapon.damage_plus } else { 0 };
}

impl Spawner<'_> {
    /// One piece with no enchantment and no curse.
    pub fn plain_item(&mut self, kind: KindId) -> Item {
        let entry = self.rules.kind(kind);
        let mut item = Item {
            charges: self.charges(kind),
            plus: entry.quality.plus,
            payload: self.payload(kind),
            hit_plus: entry.weapon.hit_plus,
            damage_plus: entry.weapon.damage_plus,
            ..Item::new(kind, self.dungeon.next_serial())
        };
        rearm(self.rules, self.lore, &mut item);
        item
    }

    /// The charges or uses of a new one.
    pub fn charges(&mut self, kind: KindId) -> i32 {
        let entry = self.rules.kind(kind);
        let as_staff = self.lore.for_staff(kind, entry.uses.staff_charges);
        self.rng.amount(as_staff.unwrap_or(entry.uses.charges)) * entry.uses.charge_step
    }

    pub fn payload(&mut self, kind: KindId) -> Option<ItemPayload> {
        match self.rules.kind(kind).magic.varies {
            Varies::No => None,
            Varies::Attribute => self.rng.pick(&Attribute::ALL).map(ItemPayload::Attribute),
            Varies::Class => {
                self.rng.choose(self.rules.classes?.all()).map(|(id, _)| ItemPayload::Class(id))
            }
            Varies::Potion(names) => {
                let name = self.rng.pick(names)?;
                self.rules.items.named(ItemClass::Potion, name).map(ItemPayload::Potion)
            }
        }
    }

    /// As many plain pieces as are found together.
    pub fn bundle(&mut self, kind: KindId) -> Item {
        let item = self.plain_item(kind);
        Item { count: self.rules.kind(kind).bundle.map_or(1, |size| self.rng.amount(size)), ..item }
    }

    /// One of the first food in the table.
    pub fn ration(&mut self) -> Item {
        self.plain_item(KindId(ItemClass::Food, 0))
    }

    pub fn gold(&mut self, coins: i32) -> Item {
        Item { count: coins, ..self.plain_item(KindId::GOLD) }
    }

    /// The corpse of a monster that dies in this round, or else of a hero, if the rules have them.
    pub fn corpse(&mut self, species: Option<SpeciesId>, round: u64) -> Option<Item> {
        let kind = self.rules.items.corpse()?;
        let rots = species.is_some_and(|species| !self.rules.species(species).corpse.keeps);
        let mut corpse = self.plain_item(kind);
        corpse.payload = Some(ItemPayload::Corpse(species));
        corpse.due = rots.then_some(round + CORPSE_ROUNDS);
        corpse.known.details = true;
        corpse.known.examined = true;
        corpse.known.dropped = true;
        Some(corpse)
    }

    pub fn fixed_item(&mut self, fixed: &FixedItem) -> Option<Item> {
        let mut item = self.plain_item(self.rules.items.named(fixed.class, fixed.kind)?);
        item.count = self.rng.amount(fixed.count);
        item.set_enchantment(self.rng.amount(fixed.plus));
        item.cursed = self.rng.chance(fixed.cursed);
        item.rustproof = self.rng.chance(fixed.rustproof);
        item.known.details = fixed.known;
        Some(item)
    }

    /// An item as it would be found, with its bundle and any enchantment of this quality.
    pub fn item(&mut self, kind: KindId, quality: Quality) -> Item {
        let entry = self.rules.kind(kind);
        let mut item = self.bundle(kind);
        let is_gear = matches!(kind.class(), ItemClass::Weapon | ItemClass::Armor);
        if self.rules.items.fortunes {
            self.grade(&mut item, quality);
            item.cursed = quality == Quality::Cursed;
            item.blessed = quality == Quality::Blessed && !is_gear;
            return item;
        }
        match quality {
            Quality::Cursed if is_gear => item.set_enchantment(-self.rng.between(1, 3)),
            Quality::Blessed if is_gear => item.set_enchantment(self.rng.between(1, 3)),
            Quality::Cursed if entry.quality.graded => item.plus = -1,
            _ if entry.quality.graded => item.plus = self.rng.between(1, 2),
            _ => {}
        }
        let takes_curse = is_gear || entry.quality.graded || entry.quality.cursed_odds > 0;
        item.cursed = entry.quality.cursed || quality == Quality::Cursed && takes_curse;
        item
    }

    fn grade(&mut self, item: &mut Item, quality: Quality) {
        let Some(grades) = self.rules.kind(item.kind).quality.grades else { return };
        let bonus = match quality {
            Quality::Cursed => grades.cursed,
            Quality::Blessed => grades.blessed,
            Quality::Plain => grades.plain,
        };
        item.set_enchantment(self.rng.amount(bonus));
        if item.class() == ItemClass::Weapon {
            item.damage_plus = self.rng.amount(bonus);
        }
    }

    /// An item that is wished for: never cursed, and often better than any that is found.
    pub fn wished_item(&mut self, kind: KindId) -> Item {
        let entry = self.rules.kind(kind);
        let luck = self.rng.below(4);
        let mut item = self.bundle(kind);
        if let Some(grades) = entry.quality.grades {
            item.set_enchantment(grades.wish_base + grades.wish_step * luck);
        }
        match kind.class() {
            ItemClass::Weapon => item.damage_plus = item.hit_plus,
            ItemClass::Armor => {}
            ItemClass::Misc if entry.uses.charge_step > 1 => item.charges = 5 * (luck + 1),
            _ => item.blessed = entry.quality.blessed_odds > 0 && luck >= 2,
        }
        item
    }

    pub fn random_item(&mut self, wants_food: bool) -> Item {
        let odds = self.rules.items.class_odds;
        let weight = |&(class, odds)| if wants_food || class != ItemClass::Food { odds } else { 0 };
        let class = if self.dungeon.famine > FAMINE_LIMIT {
            ItemClass::Food
        } else {
            odds[self.rng.weighted(odds.iter().map(weight))].0
        };
        if class == ItemClass::Food {
            self.dungeon.famine = 0;
        }
        self.random_of(class)
    }

    pub fn random_of(&mut self, class: ItemClass) -> Item {
        let kind = self.draw_kind(class);
        let mut item = self.found(kind);
        if let Some(stacks) = self.rules.items.food_stacks
            && class == ItemClass::Food
        {
            item.count += self.rng.weighted(stacks.iter().copied()) as i32;
        }
        item
    }

    /// One of a kind, of any quality that it is found in.
    pub fn found(&mut self, kind: KindId) -> Item {
        let quality = self.draw_quality(kind);
        self.item(kind, quality)
    }

    /// Each kind comes as often as usual, but for those that are always cursed.
    pub fn uncursed_of(&mut self, class: ItemClass) -> Option<Item> {
        let rules = self.rules;
        let mut kinds = (0..DRAWS).map(|_| self.draw_kind(class));
        let kind = kinds.find(|&kind| rules.kind(kind).quality.cursed_odds < 100)?;
        let quality =
            (0..DRAWS).map(|_| self.draw_quality(kind)).find(|&it| it != Quality::Cursed)?;
        Some(self.item(kind, quality))
    }

    fn draw_kind(&mut self, class: ItemClass) -> KindId {
        let table = self.rules.items.kinds(class);
        let kind = KindId(class, self.rng.weighted(table.iter().map(|kind| kind.odds)) as u8);
        let Some(substitute) = self.rules.kind(kind).unique_else else { return kind };
        if self.dungeon.uniques_made.contains(&kind) {
            return self.rules.items.named(class, substitute).unwrap_or(kind);
        }
        self.dungeon.uniques_made.push(kind);
        kind
    }

    fn draw_quality(&mut self, kind: KindId) -> Quality {
        if self.rules.items.fortunes {
            let entry = self.rules.kind(kind);
            let rarity = entry.quality.grades.map_or(1, |grades| grades.rarity);
            return if self.rng.percent(entry.quality.cursed_odds) {
                Quality::Cursed
            } else if self.rng.percent(entry.quality.blessed_odds) && self.rng.one_in(rarity) {
                Quality::Blessed
            } else {
                Quality::Plain
            };
        }
        let odds = match kind.class() {
            ItemClass::Weapon => self.rules.items.weapon_enchantments,
            ItemClass::Armor => self.rules.items.armor_enchantments,
            _ if self.rules.kind(kind).quality.graded && self.rng.one_in(3) => {
                return Quality::Cursed;
            }
            _ if self.rng.percent(self.rules.kind(kind).quality.cursed_odds) => {
                return Quality::Cursed;
            }
            _ => return Quality::Plain,
        };
        match self.rng.below(100) {
            roll if roll < odds.cursed => Quality::Cursed,
            roll if roll < odds.cursed + odds.blessed => Quality::Blessed,
            _ => Quality::Plain,
        }
    }
}
