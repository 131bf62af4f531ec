//! The powers that work when a monster's melee attack hits.

use super::blow::drain_level;
use super::death::{cause_of, harm};
use super::theft;
use crate::base::Dice;
use crate::protocol::{Cause, Event, Slot, Touch};
use crate::rules::{Ability, Attribute, Boon, Condition, FreezeLimit, Save, Talent};
use crate::world::{CreatureId, HERO, World};
use crate::{notice, sight, vitals};

/// One monster's hit.
struct Hit<'a> {
    world: &'a mut World,
    monster: CreatureId,
    victim: CreatureId,
    cause: Cause,
    /// Whether the hero is fighting on, so that what does no harm goes unreported.
    quiet: bool,
}

pub fn afflict(world: &mut World, monster: CreatureId, victim: CreatureId) {
    let (abilities, quiet) = (world[monster].abilities, world.hero.is_fighting(monster));
    let mut hit = Hit { cause: cause_of(world, monster), world, monster, victim, quiet };
    for ability in abilities {
        let present = |id| id == HERO || hit.world.level.monster(id).is_some();
        if hit.world.is_over() || !present(monster) || !present(victim) {
            return;
        }
        hit.on_anyone(ability);
        if victim == HERO {
            hit.on_hero(ability);
        }
    }
}

impl Hit<'_> {
    fn on_anyone(&mut self, ability: Ability) {
        let victim = &self.world[self.victim];
        let (hp, frozen, intangible) =
            (victim.hp, victim.is(Condition::Frozen), victim.passes_rock());
        let alert = victim.pack.grants(Boon::Alertness);
        match ability {
            Ability::HalvesLife if self.fails(Save::Magic, 0) => self.harm(ability, hp - hp / 2),
            Ability::Hugs if (0..2).any(|_| self.world.rng.between(1, 20) >= 18) => {
                let damage = self.world.rng.roll_many(2, 8);
                self.harm(ability, damage);
            }
            Ability::VenomousBite | Ability::VenomousSting => {
                self.weaken(ability, Attribute::Strength, Save::Poison)
            }
            Ability::PetrifyingTouch if intangible => self.spend(ability),
            Ability::PetrifyingTouch => {
                self.spend(ability);
                self.suffer(ability);
                notice::stiffen(self.world, self.victim, ability);
            }
            Ability::DrainsLevel if !self.world.rules.monsters.powers.drain_allows_save => {
                self.drain_level_by_chance()
            }
            Ability::DrainsLevel => self.drain_levels_unless_saved(ability, 1),
            Ability::DrainsTwoLevels => self.drain_levels_unless_saved(ability, 2),
            Ability::ParalysingTouch if !frozen && intangible => self.spend(ability),
            Ability::ParalysingTouch if !frozen && self.fails_once(ability, Save::Poison) => {
                vitals::disable(self.world, self.victim, 11);
            }
            Ability::PainfulWound if !frozen && alert => self.spend(ability),
            Ability::PainfulWound if !frozen && self.fails_once(ability, Save::Poison) => {
                let paces = self.world.rng.roll_many(2, 12);
                vitals::disable(self.world, self.victim, paces);
            }
            Ability::StealsMagic => theft::steal_magic(self.world, self.monster, self.victim),
            _ => {}
        }
    }

    fn on_hero(&mut self, ability: Ability) {
        let hero = &self.world.hero;
        let healthy = hero.has(Boon::SustainHealth) || self.world.has_talent(HERO, Talent::Healthy);
        let (free, sustained) = (hero.has(Boon::FreeAction), hero.has(Boon::SustainAttributes));
        let (conditions, fearless) = (hero.body.conditions.active(), hero.has(Boon::Heroism));
        match ability {
            Ability::DrainsLife => self.drain_life(),
            Ability::Freezes | Ability::Transfixes => self.freeze(ability),
            Ability::SickeningStench if self.fails_once(ability, Save::Poison) => {
                self.impose(Condition::Sickened, Dice::NONE.plus(16))
            }
            Ability::ChillingTouch if !sustained && self.fails(Save::Poison, 0) => {
                self.suffer(ability);
                self.sap(1, Dice::new(20, 4));
            }
            Ability::DrainsDexterity => self.weaken(ability, Attribute::Dexterity, Save::Poison),
            Ability::DrainsWisdom => self.weaken(ability, Attribute::Wisdom, Save::Magic),
            Ability::DrainsIntelligence => {
                self.weaken(ability, Attribute::Intelligence, Save::Magic)
            }
            Ability::Diseases
                if !healthy && !conditions.contains(Condition::Diseased) && self.takes_hold() =>
            {
                self.suffer(ability);
                self.impose(Condition::Diseased, Dice::new(30, 25));
            }
            Ability::Infests if !healthy && self.takes_hold() => {
                self.spend(ability);
                self.suffer(ability);
                self.world.hero.plight.parasites += 1;
                vitals::impose(self.world, Condition::Infested, None);
            }
            Ability::RotsFlesh
                if !healthy
                    && !conditions.contains(Condition::Rotting)
                    && self.fails(Save::Poison, 0) =>
            {
                self.suffer(ability);
                vitals::impose(self.world, Condition::Rotting, None);
            }
            Ability::Rusts => self.rust(),
            Ability::DissolvesLeather => {
                vitals::corrode_armor(self.world, self.quiet, |kind| kind.soft)
            }
            Ability::FrighteningTouch if fearless => self.spend(ability),
            Ability::FrighteningTouch if self.fails_once(ability, Save::Wand) => {
                vitals::frighten(self.world, self.monster);
            }
            Ability::ForcesDance
                if conditions.is_disjoint(Condition::Frozen | Condition::Dancing)
                    && self.fails(Save::Magic, -4) =>
            {
                self.spend(ability);
                self.suffer(ability);
                self.impose(Condition::Dancing, Dice::new(2, 4));
            }
            Ability::Suffocates
                if !free
                    && !conditions.contains(Condition::Suffocating)
                    && self.world.rng.percent(25) =>
            {
                self.suffer(ability);
                self.impose(Condition::Suffocating, Dice::new(9, 3));
                self.world.hero.plight.choker = Some(self.monster);
            }
            Ability::Grips if !free => self.grip(),
            Ability::SucksBlood => {
                self.spend(ability);
                self.world[self.monster].take_flight(Condition::Fleeing);
                self.harm(ability, 12);
            }
            Ability::WeakeningOdor if sustained => self.spend(ability),
            Ability::WeakeningOdor if self.fails_once(ability, Save::Magic) => {
                let fresh = self.world.hero.plight.sapped == 0;
                let points = if fresh { self.world.rng.between(1, 6) } else { 0 };
                self.sap(points, Dice::NONE.plus(20));
            }
            Ability::SlowingTouch if self.fails_once(ability, Save::Poison) => {
                vitals::slow(self.world, HERO)
            }
            Ability::StealsGold => theft::steal_gold(self.world, self.monster),
            _ => {}
        }
    }

    fn report(&mut self, touch: Touch) {
        if self.victim == HERO {
            let by = sight::name_of(self.world, self.monster);
            self.world.tell(Event::Touched { by, touch });
        }
    }

    fn suffer(&mut self, ability: Ability) {
        self.report(Touch::Suffered(ability));
    }

    /// A power that works once is used up only on the hero, and on him even if he is proof against it.
    fn spend(&mut self, ability: Ability) {
        if self.victim == HERO {
            self.world[self.monster].abilities.remove(ability);
        }
    }

    fn fails(&mut self, save: Save, modifier: i32) -> bool {
        !vitals::saves(self.world, self.victim, save, modifier)
    }

    /// Tries a power that works once, and reports it if the victim fails to save.
    fn fails_once(&mut self, ability: Ability, save: Save) -> bool {
        self.spend(ability);
        let fails = self.fails(save, 0);
        if fails {
            self.suffer(ability);
        }
        fails
    }

    /// Whether a disease or a parasite gets past the hero's constitution.
    fn takes_hold(&mut self) -> bool {
        let constitution = self.world.score(HERO, Attribute::Constitution);
        self.world.rng.below(constitution) < self.world[self.monster].level
    }

    fn harm(&mut self, ability: Ability, damage: i32) {
        self.suffer(ability);
        harm(self.world, self.victim, damage, self.monster);
    }

    fn impose(&mut self, condition: Condition, rounds: Dice) {
        let rounds = self.world.rng.roll(rounds);
        vitals::impose(self.world, condition, Some(rounds));
    }

    /// Takes strength that will all come back at once.
    fn sap(&mut self, points: i32, rounds: Dice) {
        let rounds = self.world.rng.roll(rounds);
        self.world.hero.body.conditions.extend(Condition::Sapped, rounds);
        self.world.hero.plight.sapped += points;
        vitals::change_strength(self.world, -points);
    }

    fn weaken(&mut self, ability: Ability, attribute: Attribute, save: Save) {
        if !self.fails(save, 0) {
            return;
        }
        if self.victim != HERO {
            let victim = &mut self.world[self.victim];
            return victim.set_score(attribute, (victim.score(attribute) - 1).max(1));
        }
        if self.world.hero.has(Boon::SustainAttributes) {
            if !self.quiet {
                self.report(Touch::Resisted(ability));
            }
            return;
        }
        self.suffer(ability);
        match attribute {
            Attribute::Strength => vitals::change_strength(self.world, -1),
            _ => vitals::change_attribute(self.world, attribute, -1),
        }
    }

    fn grip(&mut self) {
        self.world.hero.gripped = true;
        if self.world[self.monster].has(Ability::Crushes) {
            self.world.hero.grip_count += 1;
            self.world.hurt_hero(self.world.rules.monsters.powers.grip_damage, self.cause);
        } else if !self.world.hero.plight.holders.contains(&self.monster) {
            self.world.hero.plight.holders.push(self.monster);
            self.suffer(Ability::Grips);
        }
    }

    /// Bracers rust too, and crumble when nothing is left of them.
    fn rust(&mut self) {
        vitals::rust_armor(self.world, self.quiet);
        let pack = &mut self.world.hero.body.pack;
        let Some(bracers) =
            pack.in_slot_mut(Slot::Arms).filter(|item| item.plus > 0 && !item.rustproof)
        else {
            return;
        };
        bracers.plus -= 1;
        let (serial, ruined) = (bracers.serial, bracers.plus == 0);
        let crumbled = ruined.then(|| pack.take_serial(self.world.rules, serial, 1)).flatten();
        self.suffer(Ability::Rusts);
        self.world.events.extend(
            crumbled.map(|item| Event::Lost(self.world.lore.describe(self.world.rules, &item))),
        );
    }

    fn drain_levels_unless_saved(&mut self, ability: Ability, levels: i32) {
        if !self.fails(Save::Poison, 3 - self.world[self.monster].level / 5) {
            return;
        }
        self.suffer(ability);
        let damage = (0..levels).map(|_| drain_level(self.world, self.victim, self.cause)).sum();
        harm(self.world, self.victim, damage, self.monster);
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

    fn drain_life(&mut self) {
        if self.world.rng.percent(30) {
            self.drain(Ability::DrainsLife, self.world.rules.monsters.powers.life_drain);
        }
    }

    fn drain_level_by_chance(&mut self) {
        if !self.world.rng.percent(15) {
            return;
        }
        if self.world.hero.body.experience == 0 {
            return self.world.kill_hero(self.cause);
        }
        vitals::suspend_level(self.world);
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
}
