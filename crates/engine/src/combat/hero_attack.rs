//! The hero's blows.

use super::wound;
use crate::base::Dice;
use crate::protocol::{Event, Means, Slot, Who};
use crate::rules::{Boon, Condition, Sensation};
use crate::world::{CreatureId, Item, World};
use crate::{notice, sight, vitals};

const HERO: CreatureId = CreatureId::HERO;

/// The figures of one blow, before strength.
#[derive(Clone, Copy)]
pub struct Blow {
    pub dice: Dice,
    /// None if it cannot miss.
    pub to_hit: Option<i32>,
    pub damage: i32,
}

impl Blow {
    /// One that cannot miss.
    pub fn sure(dice: Dice, damage: i32) -> Self {
        Self { dice, to_hit: None, damage }
    }

    /// One made with an item, whose pluses count.
    pub fn with(item: &Item, dice: Dice) -> Self {
        Self { dice, to_hit: Some(item.hit_plus), damage: item.damage_plus }
    }

    pub fn plus(self, to_hit: i32, damage: i32) -> Self {
        let to_hit = self.to_hit.map(|own| own + to_hit);
        Self { to_hit, damage: self.damage + damage, ..self }
    }
}

/// Strikes an adjacent monster with the pack item of this letter, or with empty hands.
/// Blundering into a disguised one only shows what it is.
pub fn hero_melee(world: &mut World, target: CreatureId, weapon: Option<char>) {
    if unmask(world, target) {
        world.hero.body.rested = 0;
        world.disturb();
        return notice::rouse(world, target);
    }
    if let Some(letter) = weapon {
        spend_charges(world, letter);
    }
    let (rules, pack) = (world.rules, &world.hero.body.pack);
    let weapon = weapon.and_then(|letter| pack.get(letter));
    let mut blow = match weapon {
        None => Blow { dice: rules.hero.unarmed, to_hit: Some(0), damage: 0 },
        Some(item) => {
            let form = world.form_of(item).filter(|_| rules.kind(item.kind).melee.is_none());
            let dice = item.dice.or(rules.kind(item.kind).melee).or(form.map(|form| form.melee));
            Blow::with(item, dice.unwrap_or(Dice::NONE)).plus(form.map_or(0, |form| form.to_hit), 0)
        }
    };
    if weapon.map_or(rules.combat.rings_help_unarmed, |item| item.slot == Some(Slot::Hand)) {
        blow = blow.plus(pack.bonus(rules, Boon::Accuracy), pack.bonus(rules, Boon::Damage));
    }
    strike(world, target, blow, Means::Melee);
}

/// A weapon that runs on charges is ruined by a blow without any.
fn spend_charges(world: &mut World, letter: char) {
    let Some(item) = world.hero.body.pack.get_mut(letter) else { return };
    let Some(cost) = world.rules.kind(item.kind).charges_per_blow else { return };
    if item.charges == 0 {
        (item.dice, item.hit_plus, item.damage_plus) = (Some(Dice::NONE), 0, 0);
    }
    item.charges = (item.charges - cost).max(0);
}

/// Strips a monster's disguise, if it has one and the hero has eyes to see. Tells whether it did.
pub fn unmask(world: &mut World, id: CreatureId) -> bool {
    if world.hero.is(Condition::Blind) || world[id].disguise.take().is_none() {
        return false;
    }
    sight::refresh(world, world[id].at);
    world.tell(Event::Unmasked(sight::name_of(world, id)));
    true
}

/// Resolves any attack that counts as the hero's, and tells whether it hit.
pub fn strike(world: &mut World, target: CreatureId, blow: Blow, means: Means) -> bool {
    world.hero.body.rested = 0;
    world.disturb();
    notice::rouse(world, target);
    sight::witness(world, target);

    let (own_to_hit, own_damage) = vitals::prowess(world, HERO);
    let hit = blow
        .to_hit
        .is_none_or(|bonus| vitals::swing_lands(world, HERO, target, bonus + own_to_hit));
    let defender = sight::name_of(world, target);
    let quiet = means == Means::Melee && world.hero.is_fighting(target);
    world.tell(Event::Blow { attacker: Who::Hero, defender, means, hit, quiet });
    if !hit {
        return false;
    }
    let confounds = world.hero.body.conditions.end(Condition::HandsGlowing);
    if confounds {
        world[target].conditions.begin(Condition::Confused);
        world.feel(Sensation::GlowFades);
    }
    let damage = (world.rng.roll(blow.dice) + blow.damage + own_damage).max(0);
    let survives = wound(world, target, damage, true);
    if survives && confounds && !world.hero.is(Condition::Blind) {
        world.tell(Event::Confounded(defender));
    }
    true
}
