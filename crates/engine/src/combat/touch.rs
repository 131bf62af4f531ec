//! The powers that work when a monster's attack hits.

use super::dismiss;
use crate::base::Dice;
use crate::generate::gold_roll;
use crate::protocol::{Cause, Event, Touch};
use crate::rules::{Ability, AmuletRule, Boon, Condition, FreezeLimit, ItemClass};
use crate::world::{CreatureId, Item, World};
use crate::{sight, vitals};

const HERO: CreatureId = CreatureId::HERO;

/// One monster's hit on the hero.
struct Hit<'a> {
    world: &'a mut World,
    monster: CreatureId,
    cause: Cause,
    /// Whether the hero is fighting on, so that what does no harm goes unreported.
    quiet: bool,
}

pub fn afflict(world: &mut World, monster: CreatureId, cause: Cause) {
    let (abilities, quiet) = (world[monster].abilities, world.hero.is_fighting(monster));
    let mut hit = Hit { world, monster, cause, quiet };
    for ability in abilities {
        if hit.world.is_over() || hit.world.level.monster(monster).is_none() {
            return;
        }
        match ability {
            Ability::Grips => hit.grip(),
            Ability::Rusts => vitals::rust_armor(hit.world, quiet),
            Ability::Freezes | Ability::Transfixes => hit.freeze(ability),
            Ability::VenomousBite | Ability::VenomousSting => hit.envenom(ability),
            Ability::DrainsLife => hit.drain_life(),
            Ability::DrainsLevel => hit.drain_level(),
            Ability::StealsGold => hit.steal_gold(),
            Ability::StealsMagic => hit.steal_magic(),
            _ => {}
        }
    }
}

impl Hit<'_> {
    fn report(&mut self, touch: Touch) {
        let by = sight::name_of(self.world, self.monster);
        self.world.tell(Event::Touched { by, touch });
    }

    fn grip(&mut self) {
        self.world.hero.gripped = true;
        self.world.hero.grip_count += 1;
        self.world.hurt_hero(self.world.rules.monsters.powers.grip_damage, self.cause);
    }

    fn freeze(&mut self, ability: Ability) {
        let powers = &self.world.rules.monsters.powers;
        if powers.freeze_spares_blind && self.world.hero.is(Condition::Blind) {
            return;
        }
        if self.world.hero.helpless == 0 {
            self.report(Touch::Suffered(ability));
        }
        let world = &mut *self.world;
        let turns = world.rng.between(2, 3);
        vitals::disable(world, HERO, turns);
        let owed = world.hero.helpless;
        match powers.freeze_limit {
            FreezeLimit::Hypothermia(limit) if owed > limit => world.kill_hero(Cause::Hypothermia),
            FreezeLimit::WhenFamished(limit) if owed > limit && world.hero.food <= 0 => {
                world.kill_hero(self.cause);
            }
            _ => {}
        }
    }

    fn envenom(&mut self, ability: Ability) {
        if vitals::saves_against_poison(self.world, HERO) {
            return;
        }
        if !self.world.hero.has(Boon::SustainStrength) {
            vitals::change_strength(self.world, -1);
            self.report(Touch::Suffered(ability));
        } else if !self.quiet {
            self.report(Touch::Resisted(ability));
        }
    }

    fn drain_life(&mut self) {
        if self.world.rng.percent(30) {
            self.drain(Ability::DrainsLife, self.world.rules.monsters.powers.life_drain);
        }
    }

    fn drain_level(&mut self) {
        if !self.world.rng.percent(15) {
            return;
        }
        if self.world.hero.body.experience == 0 {
            return self.world.kill_hero(self.cause);
        }
        vitals::drain_level(self.world);
        self.drain(Ability::DrainsLevel, Dice::new(1, 10));
    }

    /// Takes current and maximum hit points alike. Only running out of the maximum kills.
    fn drain(&mut self, ability: Ability, dice: Dice) {
        self.report(Touch::Suffered(ability));
        let (points, hero) = (self.world.rng.roll(dice), &mut self.world.hero.body);
        hero.hp = (hero.hp - points).max(1);
        hero.max_hp = (hero.max_hp - points).max(0);
        if hero.max_hp == 0 {
            self.world.kill_hero(self.cause);
        }
    }

    fn steal_gold(&mut self) {
        let world = &mut *self.world;
        let rolls = if vitals::saves_against_magic(world, HERO) { 1 } else { 5 };
        let coins: i32 = (0..rolls).map(|_| gold_roll(&mut world.rng, world.level.depth)).sum();
        let had_any = world.hero.gold > 0;
        world.hero.add_gold(-coins);
        if had_any {
            self.report(Touch::StoleGold);
        }
        dismiss(self.world, self.monster);
    }

    fn steal_magic(&mut self) {
        let (rules, pack) = (self.world.rules, &mut self.world.hero.body.pack);
        let spared = |item: &Item| {
            item.class() == ItemClass::Amulet && rules.items.amulet == AmuletRule::WhileCarried
        };
        let wanted = |item: &&Item| item.is_magical() && item.slot.is_none() && !spared(item);
        let Some(item) = self.world.rng.choose(pack.items().iter().filter(wanted)) else { return };
        let whole = rules.monsters.powers.steals_bundles && !item.stacks(rules);
        let count = if whole { item.count } else { 1 };
        if let Some(stolen) = item.letter.and_then(|letter| pack.take(rules, letter, count)) {
            self.report(Touch::Stole(Box::new(self.world.lore.describe(rules, &stolen))));
            dismiss(self.world, self.monster);
        }
    }
}
