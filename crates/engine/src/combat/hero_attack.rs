//! The hero's blows.

use super::blow::{Attack, Blow, Landed};
use super::death::{dismiss, shatter, wound};
use super::{influence, reactions};
use crate::prelude::*;
use crate::{awareness, sight, vitals};

/// Strikes an adjacent monster with the pack item of this letter, or with empty hands.
pub fn hero_melee(world: &mut World, target: CreatureId, weapon: Option<char>) {
    if blunders_into(world, target) {
        return;
    }
    if let Some(letter) = weapon {
        spend_charges(world, letter);
    }
    let weapon = weapon.and_then(|letter| world.hero.body.pack.get(letter));
    strike(world, target, melee_blow(world, weapon), Means::Melee);
}

/// What a hit with the weapon in hand would take off a monster. Nothing is changed but the dice.
pub fn roll_hero_damage(world: &mut World, target: CreatureId) -> i32 {
    let blow = melee_blow(world, world.hero.body.pack.in_slot(Slot::Hand));
    let blow = Blow { to_hit: None, ..with_training(world, blow, true) };
    if !blow.can_harm(world, target) {
        return 0;
    }
    Attack { attacker: HERO, defender: target, blow, means: Means::Melee }.roll(world).damage
}

fn melee_blow(world: &World, weapon: Option<&Item>) -> Blow {
    let blow = hero_blow(world, weapon);
    let is_in_hand = |item: &Item| item.slot == Some(Slot::Hand);
    if weapon.map_or(world.rules.combat.rings_help_unarmed, is_in_hand) {
        with_rings(world, blow)
    } else {
        blow
    }
}

/// His blow with a weapon or with empty hands, before his rings.
pub fn hero_blow(world: &World, weapon: Option<&Item>) -> Blow {
    let rules = world.rules;
    let hero = &world.hero.body;
    let mut blow = match (weapon, world.has_talent(HERO, Talent::MartialArts)) {
        (Some(item), _) => Blow::wielding(world, HERO, item),
        (None, false) => Blow::bare(rules.hero.unarmed),
        (None, true) => {
            Blow::bare(Dice::new((hero.level / 3 + 1).min(255) as u8, 4)).plus(hero.level / 5, 0)
        }
    };
    if weapon.is_some() && world.has_talent(HERO, Talent::MartialArts) {
        blow = blow.plus(0, hero.level / 2);
    }
    blow
}

/// Strikes an adjacent monster with a blow of magic, which is otherwise like any other.
pub fn hero_smite(world: &mut World, target: CreatureId, blow: Blow) {
    if !blunders_into(world, target) {
        strike(world, target, with_rings(world, blow), Means::Melee);
    }
}

fn with_rings(world: &World, blow: Blow) -> Blow {
    let bonus = |property| world.hero.body.pack.bonus(world.rules, property);
    blow.plus(bonus(ItemProperty::Accuracy), bonus(ItemProperty::Damage))
}

/// Tells whether a melee attack only shows a hidden or disguised monster for what it is.
fn blunders_into(world: &mut World, target: CreatureId) -> bool {
    let surprised = is_within_reach(world, target) && unmask(world, target);
    if surprised {
        world.hero.body.rested = 0;
        world.disturb();
        awareness::rouse(world, target);
    }
    surprised
}

fn is_within_reach(world: &World, target: CreatureId) -> bool {
    !world.is_in_rock(&world[target]) || world.hero.is(Condition::Phasing)
}

/// A weapon that runs on charges is ruined by a blow without any.
fn spend_charges(world: &mut World, letter: char) {
    let Some(item) = world.hero.body.pack.get_mut(letter) else { return };
    let Some(cost) = world.rules.kind(item.kind).weapon.charges_per_blow else { return };
    if item.charges == 0 {
        item.dice = Some(Dice::NONE);
        item.hit_plus = 0;
        item.damage_plus = 0;
    }
    item.charges = (item.charges - cost).max(0);
}

/// Brings a monster out of its disguise or its hiding, if the hero has eyes to see. Tells whether
/// that took him by surprise.
pub fn unmask(world: &mut World, id: CreatureId) -> bool {
    let lurked = world[id].traits.remove(Trait::Lurks) && !world.hero.has(ItemProperty::Alertness);
    if world.hero.is(Condition::Blind) || world[id].disguise.take().is_none() && !lurked {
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
    if !is_within_reach(world, target) {
        sight::announce(world, target, MonsterAction::Unharmed);
        return false;
    }
    if world[target].is(Condition::Petrified) {
        shatter(world, target);
        return true;
    }
    if world[target].has(Trait::Merchant) {
        sight::announce(world, target, MonsterAction::Vanishes);
        dismiss(world, target);
        return false;
    }
    let melee = means == Means::Melee;
    let (blow, means) = if melee { take_unawares(world, target, blow) } else { (blow, means) };
    let blow = with_training(world, blow, melee);
    awareness::rouse(world, target);
    sight::witness(world, target);
    world[target].rested = 0;
    world[target].tactics.under_fire |= !melee;

    let harmless = !blow.can_harm(world, target);
    let dodged = reactions::dodges(world, target, &means);
    let attack = Attack { attacker: HERO, defender: target, blow, means };
    let landed = if harmless || dodged { Landed::default() } else { attack.roll(world) };
    let defender = sight::name_of(world, target);
    let hit = landed.hit();
    let means = if hit || !melee { attack.means.clone() } else { Means::Melee };
    let quiet = melee && world.hero.is_fighting(target);
    world.tell(Event::Blow { attacker: Who::Hero, defender, means, hit, quiet });
    if harmless && !dodged {
        sight::announce(world, target, MonsterAction::Unharmed);
    }
    if !hit {
        return false;
    }

    let mut damage = landed.damage + spend_poison(world, target);
    if attack.is_absorbed(world) {
        damage = 0;
    } else if attack.means == Means::Assassination {
        damage = world[target].hp;
    }
    let Some(more) = attack.apply_on_hit(world, landed) else { return true };
    damage += more;
    if melee && world.hero.has(ItemProperty::Vampirism) {
        let drunk = damage.min(world[target].hp) / 2;
        let hero = &mut world.hero.body;
        hero.hp = (hero.hp + drunk).min(hero.max_hp);
    }
    if !reactions::react(world, target, HERO, landed.swings, melee && blow.metal) {
        return true;
    }
    let confounds =
        (melee || world.rules.combat.missiles_carry_glow) && pass_on_glow(world, target);
    if wound(world, target, damage, true) {
        attack.note_wound(world);
        if confounds && !world.hero.is(Condition::Blind) {
            world.tell(Event::Confounded(defender));
        }
        reactions::spoil_casting(world, target, true);
        influence::test_charm(world, target);
    }
    true
}

/// The plus that his training lets any blow count as, against a monster that only magic harms.
pub fn martial_plus(world: &World) -> i32 {
    if world.has_talent(HERO, Talent::MartialArts) { (world.hero.body.level - 1) / 5 } else { 0 }
}

/// What the hero's class and rings add where they help any attack.
fn with_training(world: &World, blow: Blow, melee: bool) -> Blow {
    let hero = &world.hero.body;
    let rings = if melee || !world.rules.combat.rings_help_missiles {
        0
    } else {
        hero.pack.bonus(world.rules, ItemProperty::Damage)
    };
    Blow { potency: blow.potency.max(martial_plus(world)), ..blow.plus(0, rings) }
}

/// Turns a melee attack on a helpless monster into a backstab or an assassination, if he can.
fn take_unawares(world: &mut World, target: CreatureId, blow: Blow) -> (Blow, Means) {
    let victim = &world[target];
    let level = world.hero.body.level;
    let exposed = (!victim.awake || victim.is_helpless())
        && !victim.has(Trait::BackstabProof)
        && sight::is_visible(world, victim);
    if !exposed {
        return (blow, Means::Melee);
    }
    let weapon = world.hero.body.pack.in_slot(Slot::Hand);
    if world.has_talent(HERO, Talent::Backstabs) {
        return (blow.backstab(world, level, weapon), Means::Backstab);
    }
    let venom = if weapon.is_some_and(|weapon| weapon.poisoned) { 20 } else { 0 };
    let percent = 50 + 5 * (level - victim.level) + venom;
    if world.has_talent(HERO, Talent::Assassinates)
        && !victim.has(Trait::Unique)
        && world.rng.percent(percent)
    {
        return (blow.plus(4, 0), Means::Assassination);
    }
    (blow, Means::Melee)
}

/// The damage that a coat of poison on the wielded weapon adds, which uses it up.
fn spend_poison(world: &mut World, target: CreatureId) -> i32 {
    let weapon = world.hero.body.pack.in_slot_mut(Slot::Hand);
    if !weapon.is_some_and(|weapon| std::mem::take(&mut weapon.poisoned)) {
        return 0;
    }
    world[target].hp / if vitals::saves(world, target, Save::Poison, -2) { 4 } else { 2 }
}

/// Tells whether glowing hands confuse the target.
fn pass_on_glow(world: &mut World, target: CreatureId) -> bool {
    if !world.hero.body.conditions.end(Condition::HandsGlowing) {
        return false;
    }
    world.feel(Sensation::GlowFades);
    let saved = world[target].has(Trait::Unique) && vitals::saves_against_magic(world, target);
    if !saved && !vitals::resists(world, target, Element::ConfusionGas) {
        world[target].conditions.begin(Condition::Confused);
    }
    world[target].is(Condition::Confused)
}
