use super::Maker;
use crate::base::Rng;
use crate::protocol::Quality;
use crate::rules::{ItemClass, KindId};
use crate::world::Item;

/// After this many levels without food, the next random item is food.
const FAMINE_LIMIT: i32 = 3;

/// The coins in one pile.
pub fn gold_roll(rng: &mut Rng, depth: i32) -> i32 {
    2 + rng.below(50 + 10 * depth)
}

impl Maker<'_> {
    /// One piece with no enchantment and no curse.
    pub fn plain_item(&mut self, kind: KindId) -> Item {
        let entry = self.rules.kind(kind);
        Item {
            charges: self.rng.amount(entry.charges),
            hit_plus: entry.pluses.0,
            damage_plus: entry.pluses.1,
            ..Item::new(kind, self.dungeon.next_serial())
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

    /// An item as it would be found, with its bundle and any enchantment of this quality.
    pub fn item(&mut self, kind: KindId, quality: Quality) -> Item {
        let entry = self.rules.kind(kind);
        let mut item = self.bundle(kind);
        let is_gear = matches!(kind.class(), ItemClass::Weapon | ItemClass::Armor);
        match quality {
            Quality::Cursed if is_gear => item.set_enchantment(-self.rng.between(1, 3)),
            Quality::Blessed if is_gear => item.set_enchantment(self.rng.between(1, 3)),
            Quality::Cursed if entry.graded => item.plus = -1,
            _ if entry.graded => item.plus = self.rng.between(1, 2),
            _ => {}
        }
        item.cursed = entry.cursed || quality == Quality::Cursed && (is_gear || entry.graded);
        item
    }

    pub fn random_item(&mut self) -> Item {
        let odds = self.rules.items.class_odds;
        let class = if self.dungeon.famine > FAMINE_LIMIT {
            ItemClass::Food
        } else {
            odds[self.rng.weighted(odds.iter().map(|&(_, odds)| odds))].0
        };
        if class == ItemClass::Food {
            self.dungeon.famine = 0;
        }
        self.random_of(class)
    }

    pub fn random_of(&mut self, class: ItemClass) -> Item {
        let kind = self.draw_kind(class);
        let quality = self.draw_quality(kind);
        self.item(kind, quality)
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
        let odds = match kind.class() {
            ItemClass::Weapon => self.rules.items.weapon_enchantments,
            ItemClass::Armor => self.rules.items.armor_enchantments,
            _ if self.rules.kind(kind).graded && self.rng.one_in(3) => return Quality::Cursed,
            _ => return Quality::Plain,
        };
        match self.rng.below(100) {
            roll if roll < odds.cursed => Quality::Cursed,
            roll if roll < odds.cursed + odds.blessed => Quality::Blessed,
            _ => Quality::Plain,
        }
    }
}
