//! Monsters' blows, at the hero and at one another.

use super::blow::{Attack, Blow, Landed};
use super::death::{dismiss, harm, shatter};
use super::disruption::disrupt;
use super::hero_attack::unmask;
use super::{influence, reactions};
use crate::prelude::*;
use crate::sight;

const REGENERATION_PERCENT: i32 = 33;

/// What any attack on the hero does, hit or miss: he stops resting, and stops whatever he is doing
/// unless that is fighting this very monster.
pub fn assail(world: &mut World, id: CreatureId) {
    world.hero.body.rested = 0;
    if world.hero.is_fighting(id) {
        world.disturb();
    } else {
        world.interrupt();
    }
    sight::witness(world, id);
}

/// Whether a monster would use a weapon or a stick that it has.
pub fn knows_use_of(world: &World, id: CreatureId, class: ItemClass) -> bool {
    world[id].has(Trait::Unique)
        || world.species_of(id).is_some_and(|it| it.carries.contains(class))
}

/// The weapon that a monster would wield in place of its natural blows.
pub fn weapon_of(world: &World, id: CreatureId) -> Option<&Item> {
    let monster = &world[id];
    let armory = world.rules.monsters.armory?;
    if !knows_use_of(world, id, ItemClass::Weapon) {
        return None;
    }
    let items = monster.pack.items();
    let relic = items
        .iter()
        .find(|item| world.relic_of(item).is_some_and(|relic| !relic.swings.is_empty()));
    let named = |name: &&str| items.iter().find(|item| world.kind_of(item).name == *name);
    relic.or_else(|| armory.wielded.iter().find_map(named))
}

pub fn monster_melee(world: &mut World, id: CreatureId, target: CreatureId) {
    let (blow, means) = match weapon_of(world, id) {
        Some(weapon) => {
            let seen = Box::new(world.recognize(weapon));
            (Blow::wielding(world, id, weapon), Means::Weapon(seen))
        }
        None => {
            let swings = world.species_of(id).map_or(&[][..], |species| species.swings);
            (Blow { swings, ..Blow::bare(Dice::NONE) }, Means::Melee)
        }
    };
    monster_strike(world, Attack { attacker: id, defender: target, blow, means });
}

/// Resolves any attack by a monster, and tells whether it hit.
pub fn monster_strike(world: &mut World, mut attack: Attack) -> bool {
    let Attack { attacker: id, defender: target, .. } = attack;
    if world[target].is(Condition::Petrified) {
        shatter(world, target);
        return true;
    }
    let sprang = world[id].traits.remove(Trait::Lurks);
    if target == HERO {
        assail(world, id);
        unmask(world, id);
    }
    world[id].rested = 0;
    world[target].rested = 0;
    attack.blow = with_instincts(world, &attack);
    let means = attack.means.clone();
    let futile =
        !attack.blow.can_harm(world, target) || target == HERO && is_deceived(world, id, &means);
    let landed = if futile { Landed::default() } else { attack.roll(world) };
    let hit = landed.hit();
    let melee = matches!(means, Means::Melee | Means::Weapon(_));
    world[target].tactics.under_fire |= !melee && target != HERO;

    if target == HERO || [id, target].iter().any(|&party| sight::is_visible(world, &world[party])) {
        let (attacker, defender) = (sight::name_of(world, id), sight::name_of(world, target));
        let quiet = world.hero.is_fighting(id) || world[id].has(Trait::Silent) || sprang && !hit;
        world.tell(Event::Blow { attacker, defender, means, hit, quiet });
    }
    if world[id].has(Trait::Regenerates)
        && world.rules.monsters.regenerates_by_attacking
        && world.rng.percent(REGENERATION_PERCENT)
    {
        let monster = &mut world[id];
        monster.hp += 1;
        monster.max_hp = monster.max_hp.max(monster.hp);
    }
    if hit && world[target].has(Trait::Merchant) {
        sight::show(world, target, MonsterAction::Vanishes);
        dismiss(world, target);
        return true;
    }
    let hp_before = world.hero.body.hp;
    let crushing =
        if target == HERO && world[id].has(Trait::Crushes) { world.hero.grip.squeezes } else { 0 };
    if hit && target == HERO {
        disrupt(world);
    } else if hit {
        reactions::spoil_casting(world, target, false);
        if world.rules.monsters.retaliate {
            influence::retaliate(world, target, id, 2);
        }
    }
    let Some(more) = attack.apply_on_hit(world, landed) else { return true };
    let damage = landed.damage + crushing + more;
    if hit && target != HERO && !reactions::react(world, target, id, landed.swings, false) {
        return true;
    }
    if harm(world, target, damage, id) && hit {
        attack.note_wound(world);
        // The attacker may have died of what it set off.
        if melee && world.is_present(id) {
            reactions::use_powers(world, id, target, Trigger::Hit);
        }
        reconsider_fight(world, hp_before - world.hero.body.hp);
    }
    hit
}

/// What a monster's nature and its target's state add to its attack.
fn with_instincts(world: &World, attack: &Attack) -> Blow {
    let Attack { attacker, defender, mut blow, ref means } = *attack;
    let monster = &world[attacker];
    if defender == HERO && world.hero.off_guard {
        blow = blow.plus(world.rules.combat.off_guard_bonus, 0);
    }
    blow.potency = blow.potency.max((monster.level - 3) / 2);
    if monster.has(Trait::Backstabs) && matches!(means, Means::Weapon(_) | Means::Missile(_)) {
        blow = blow.backstab(world, monster.level, weapon_of(world, attacker));
    }
    if monster.has(Trait::IgnoresMetal) {
        blow = blow.plus(metal_armor(world, defender), 0);
    }
    blow
}

/// Whether a monster wastes this, its first attack, on a displaced image of the hero.
fn is_deceived(world: &mut World, id: CreatureId, means: &Means) -> bool {
    world.hero.has(ItemProperty::Displacement)
        && *means != Means::MagicMissile
        && world[id].intelligence() < reactions::UNDECEIVED
        && !std::mem::replace(&mut world[id].tactics.was_deceived, true)
}

/// A prudent hero stops fighting on once one more blow like the worst could kill him.
fn reconsider_fight(world: &mut World, damage: i32) {
    if let Some(Activity::Fight { to_the_death: false, worst_blow, .. }) = &mut world.hero.activity
    {
        *worst_blow = damage.max(*worst_blow);
        if world.hero.body.hp <= *worst_blow {
            world.hero.activity = None;
        }
    }
}

/// The points of armor that a creature owes to a metal suit, which some blows pass through.
pub fn metal_armor(world: &World, id: CreatureId) -> i32 {
    match world[id].pack.in_slot(Slot::Body) {
        Some(suit) if !world.kind_of(suit).armor.soft => 10 - suit.armor_class(world.rules),
        _ => 0,
    }
}
