//! What a monster with possessions of its own starts with.

use super::{Birth, Spawner, gold_roll};
use crate::prelude::*;
use crate::rules::ItemClass::*;

impl Spawner<'_> {
    pub(super) fn equip(
        &mut self,
        monster: &mut Creature,
        species: &Species,
        armory: &Armory,
        danger: i32,
        birth: Birth,
    ) {
        let percent = match birth {
            Birth::Placed => species.loot,
            Birth::Wanderer if monster.has(Trait::Unique) => species.loot,
            Birth::Wanderer | Birth::Conjured => species.loot / 2,
            Birth::Guardian | Birth::Copy => 0,
        };
        let mut goods = Vec::new();
        if monster.has(Trait::Shoots) && (birth.is_maximal() || self.rng.percent(22 + danger)) {
            goods.extend(self.launcher_and_rounds(armory).into_iter().flatten());
        }
        let carries = |spawner: &mut Self, class| {
            species.carries.contains(class)
                && !spawner.rules.items.kinds(class).is_empty()
                && spawner.rng.percent(percent)
        };
        if carries(self, Gold) {
            let coins = gold_roll(self.rng, self.depth) + gold_roll(self.rng, self.depth);
            goods.push(self.gold(coins));
        }
        if carries(self, Food) {
            goods.push(self.ration());
        }
        if carries(self, Weapon) {
            let name = self.rng.pick(armory.weapons).unwrap_or_default();
            goods.extend(self.enchanted_weapon(name, -2, 5 + danger / 5));
        }
        if monster.has(Trait::CarriesDaggers) && self.rng.percent(percent) {
            goods.extend(self.enchanted_weapon(armory.daggers, -1, 3 + danger / 5));
        }
        for class in [Scroll, Potion, Ring, Stick, Misc] {
            if carries(self, class) {
                goods.push(self.random_of(class));
            }
        }
        let artifact = species.artifact.and_then(|name| self.rules.items.named(Artifact, name));
        let relic = artifact.and_then(|kind| self.rules.kind(kind).weapon.relic);
        let written = relic.map_or(0, |relic| self.rng.roll(relic.scrolls));
        goods.extend((0..written).filter_map(|_| self.uncursed_of(Scroll)));
        goods.extend(artifact.map(|kind| self.plain_item(kind)));
        for item in goods {
            monster.pack.push(self.rules, item);
        }
    }

    /// Five to ten wares of one class, none cursed.
    pub(super) fn stock_merchant(&mut self, merchant: &mut Creature) {
        let trades = [Armor, Armor, Weapon, Weapon, Stick, Ring, Scroll, Potion, Misc];
        let trade = trades[self.rng.index(trades.len())];
        let count = self.rng.between(5, 10);
        let rules = self.rules;
        if rules.items.kinds(trade).is_empty() {
            return;
        }
        for ware in (0..count).filter_map(|_| self.uncursed_of(trade)) {
            merchant.pack.push(rules, ware);
        }
    }

    fn weapon(&mut self, name: &str) -> Option<Item> {
        self.rules.items.named(Weapon, name).map(|kind| self.bundle(kind))
    }

    /// Each plus is one of `spread` values from `least` up.
    fn enchanted_weapon(&mut self, name: &str, least: i32, spread: i32) -> Option<Item> {
        let hit_plus = least + self.rng.below(spread);
        let damage_plus = least + self.rng.below(spread);
        let blessed = hit_plus > 0 || damage_plus > 0;
        let cursed = !blessed && (hit_plus < 0 || damage_plus < 0);
        Some(Item { hit_plus, damage_plus, blessed, cursed, ..self.weapon(name)? })
    }

    fn launcher_and_rounds(&mut self, armory: &Armory) -> Option<[Item; 2]> {
        let (name, _) =
            armory.ammunition.get(self.rng.weighted(armory.ammunition.iter().map(|a| a.1)))?;
        let rounds = self.weapon(name)?;
        let launcher = self.weapon(self.rules.kind(rounds.kind).weapon.launcher?)?;
        let mut plus = || match self.rng.below(12) {
            0 => -self.rng.between(1, 3),
            1 | 2 => self.rng.between(1, 3),
            _ => 0,
        };
        Some([launcher, rounds].map(|item| Item { hit_plus: plus(), damage_plus: plus(), ..item }))
    }
}
