//! Experience levels, and the hit points and class that go with them.

use crate::prelude::*;

/// The points needed for a level above the first; none past the top.
pub fn threshold(world: &World, level: i32) -> Option<i32> {
    match world.class() {
        Some(class) => i32::try_from(class.experience_for(level)).ok().filter(|&n| n <= MAX_TALLY),
        None => world.rules.hero.experience.get(level as usize - 2).copied(),
    }
}

/// The level that the hero's points are worth.
fn earned_level(world: &World) -> i32 {
    let reached = |&level: &i32| {
        threshold(world, level).is_some_and(|needed| needed <= world.hero.body.experience)
    };
    (2..).take_while(reached).last().unwrap_or(1)
}

/// The level that he has, leaving aside any that are borrowed.
fn own_level(world: &World) -> i32 {
    (world.hero.body.level - world.hero.progress.borrowed_levels).max(1)
}

fn roll_hit_points(world: &mut World, levels: i32) -> i32 {
    let constitution = world.score(HERO, Attribute::Constitution);
    let (die, bonus) = match world.class() {
        Some(class) => (class.hit_die, class.constitution_bonus(constitution)),
        None => (world.rules.hero.hit_die, 0),
    };
    (0..levels).map(|_| (world.rng.between(1, die) + bonus).max(1)).sum()
}

/// Adds points, and only then works out the level again.
pub fn gain_experience(world: &mut World, points: i32) {
    let experience = &mut world.hero.body.experience;
    *experience = experience.saturating_add(points).clamp(0, MAX_TALLY);
    let gained = earned_level(world) - own_level(world);
    let hp = roll_hit_points(world, gained);
    let hero = &mut world.hero.body;
    hero.level = (hero.level + gained).max(1);
    hero.hp += hp;
    hero.max_hp += hp;
    if gained > 0 {
        world.tell(Event::LevelGained(world.hero.body.level));
    }
}

/// Takes points, and any level that they held up, but none of its hit points.
pub fn forfeit_experience(world: &mut World, points: i32) {
    gain_experience(world, -points);
}

pub fn raise_level(world: &mut World) {
    if let Some(needed) = threshold(world, own_level(world) + 1) {
        world.hero.body.experience = needed + world.rules.hero.level_surplus;
        gain_experience(world, 0);
    }
}

/// Takes a level but leaves the points for it, so that the next gain restores it.
pub fn suspend_level(world: &mut World, cause: Cause) {
    if world.hero.body.experience == 0 {
        return world.kill_hero(cause);
    }
    let lost = world.hero.body.level;
    let points = if lost == 1 { None } else { threshold(world, lost).map(|needed| needed + 1) };
    world.hero.body.level = (lost - 1).max(1);
    world.hero.body.experience = points.unwrap_or(0);
}

/// Takes a borrowed level, or else a real one with its points and its hit points.
pub fn lose_level(world: &mut World, cause: Cause) {
    if world.hero.body.level == 1 {
        return world.kill_hero(cause);
    }
    world.hero.body.level -= 1;
    if world.hero.progress.borrowed_levels > 0 {
        world.hero.progress.borrowed_levels -= 1;
        return;
    }
    let late_level = threshold(world, 16).unwrap_or(MAX_TALLY);
    let hp = roll_hit_points(world, 1);
    let hero = &mut world.hero.body;
    hero.experience -= late_level.min(hero.experience - hero.experience / 2);
    hero.max_hp = (hero.max_hp - hp).max(0);
    hero.hp = (hero.hp - hp).max(1);
    if hero.max_hp == 0 {
        world.kill_hero(cause);
    }
}

/// Makes a new hero one of a class, with these attributes.
pub fn take_class(world: &mut World, id: ClassId, class: &Class, scores: [u8; 6]) {
    let hero = &mut world.hero;
    hero.progress.class = Some(id);
    for (attribute, score) in Attribute::ALL.into_iter().zip(scores) {
        hero.body.attributes.set(attribute, score.into());
        hero.best.set(attribute, score.into());
    }
    let bonus = class.constitution_bonus(hero.body.attributes.get(Attribute::Constitution));
    hero.body.max_hp = world.rules.hero.hit_points + class.hit_die + bonus;
    hero.body.hp = hero.body.max_hp;
    hero.gold = class.gold;
    if let Some(kind) =
        class.specialty.and_then(|(class, name)| world.rules.items.named(class, name))
    {
        world.lore.learn(kind);
    }
}

/// Changing to one's own class gives a level instead.
pub fn change_class(world: &mut World, class: ClassId) {
    if world.hero.progress.class.replace(class) == Some(class) {
        return raise_level(world);
    }
    let hero = &mut world.hero;
    hero.body.experience -= hero.body.experience / 10;
    hero.progress.borrowed_levels = 0;
    hero.body.conditions.end(Condition::Skilled);
    let level = earned_level(world);
    let max_hp = roll_hit_points(world, level);
    let hero = &mut world.hero.body;
    hero.level = level;
    hero.max_hp = max_hp;
    hero.hp = hero.hp.min(max_hp);
    world.tell(Event::ClassChanged(class));
    refit(world);
}

/// Turns what the hero's new class forbids into something that it allows.
fn refit(world: &mut World) {
    let rules = world.rules;
    let Some((class, classes)) = world.class().zip(rules.classes) else { return };
    let forbidden = |item: &&mut Item| {
        let needs = rules.kind(item.kind).needs;
        !needs.is_empty() && needs.is_disjoint(class.talents)
    };
    let pack = &mut world.hero.body.pack;
    if let Some(sword) = pack.in_slot_mut(Slot::Hand).filter(forbidden) {
        sword.dice = sword.dice.or(rules.kind(sword.kind).weapon.melee);
        sword.kind =
            rules.items.named(ItemClass::Weapon, classes.common_sword).unwrap_or(sword.kind);
    }
    let cloaked = pack.in_slot(Slot::Shoulders).is_some();
    let Some(suit) = pack.in_slot_mut(Slot::Body).filter(forbidden) else { return };
    if class.talents.contains(Talent::LightArmor) {
        let armor_class = suit.armor_class(rules);
        suit.kind = rules.items.named(ItemClass::Armor, classes.light_armor).unwrap_or(suit.kind);
        suit.plus = rules.kind(suit.kind).armor.armor_class - armor_class;
    } else if let Some(cloak) =
        classes.no_armor.and_then(|name| rules.items.named(ItemClass::Misc, name))
    {
        suit.kind = cloak;
        suit.rustproof = false;
        suit.known.details = false;
        suit.slot = (!cloaked).then_some(Slot::Shoulders);
    } else {
        suit.slot = None;
    }
    pack.take_stock(rules);
}
