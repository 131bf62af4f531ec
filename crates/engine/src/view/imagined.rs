//! A world made of nothing but what the hero knows, in which to try things out.

use enumset::EnumSet;

use super::{MonsterView, View};
use crate::generate::{self, Birth, Spawner};
use crate::prelude::*;
use crate::{ai, combat, vitals};

/// He cannot tell how long a condition will last, and supposes this.
const CONDITION_ROUNDS: i32 = 10;
/// A monster that has outlived its wounds in none of so many tries is left one hit point.
const TRIES: u32 = 30;

/// The hero as he believes himself to be, alone in a lit room. What he has not identified is plain,
/// and does nothing.
pub fn room_with_hero(view: View<'_>) -> World {
    let mut world = generate::new_world(view.rules(), 0);
    world.level.build_room(Rect::new(10, 5, 23, 7), true);
    world.dungeon.max_depth = 1;
    world.dungeon.wanderer_countdown = MAX_TALLY;
    world.hero.body.at = Pos::new(21, 8);
    world.hero.turns_left = 1;
    // These two follow from what he has done, as any reader of the rules could work out.
    world.hero.off_guard = view.world.hero.off_guard;
    world.hero.progress.class = view.world.hero.progress.class;

    world.hero.body.pack = Pack::default();
    for item in view.pack() {
        carry(&mut world, &item);
    }
    match_status(&mut world, view);
    world
}

/// An item of a kind, with the figures that he knows and no others.
pub fn item_like(seen: &ItemView, kind: KindId, serial: u32) -> Item {
    let mut item = Item::new(kind, serial);
    item.count = seen.count;
    item.cursed = seen.known_cursed || seen.quality == Some(Quality::Cursed);
    item.rustproof = seen.protected;
    item.poisoned = seen.poisoned;
    match seen.details {
        Some(Details::Weapon { to_hit, damage }) => {
            item.hit_plus = to_hit;
            item.damage_plus = damage;
        }
        Some(Details::Armor { plus, .. } | Details::Bonus(plus)) => item.plus = plus,
        Some(Details::Charges(charges)) => item.charges = charges,
        _ => {}
    }
    item
}

fn carry(world: &mut World, seen: &ItemView) {
    let rules = world.rules;
    let stand_in = || rules.items.all(seen.class).next().map(|(kind, _)| kind);
    let Some(kind) = seen.kind.or_else(stand_in) else { return };
    let item = item_like(seen, kind, world.dungeon.next_serial());
    let is_stand_in = seen.kind.is_none();
    if is_stand_in && item.is_at_work() {
        return;
    }
    // A staff in the hand is a better club than a wand, whatever its kind.
    if seen.slot == Some(Slot::Hand)
        && let Some((lore, appearance)) = world.lore.of_mut(kind).zip(seen.appearance)
    {
        lore.appearance = appearance;
    }
    let pack = &mut world.hero.body.pack;
    if let Some(letter) = pack.push(rules, item).letter
        && (!is_stand_in || seen.slot == Some(Slot::Hand))
    {
        pack.set_slot(rules, letter, seen.slot);
    }
}

/// His figures show the work of unknown gear too, so his body makes up the difference.
fn match_status(world: &mut World, view: View<'_>) {
    let status = view.status();
    let hero = &mut world.hero;
    hero.gold = status.gold;
    hero.hunger = status.hunger;
    hero.body.hp = status.hp;
    hero.body.max_hp = status.max_hp;
    hero.body.level = status.level;
    hero.body.experience = status.experience;
    hero.body.attributes.set_strength(status.strength);
    let needing_more: EnumSet<_> = Condition::Frozen | Condition::Suffocating;
    for condition in status.conditions - needing_more {
        hero.body.conditions.extend(condition, CONDITION_ROUNDS);
    }
    if let Some(character) = view.character() {
        for (attribute, shown) in Attribute::ALL.into_iter().zip(character.scores) {
            let from_rings =
                world.ringed_score(HERO, attribute) - world.hero.body.attributes.get(attribute);
            world.hero.body.attributes.set(attribute, shown - from_rings);
        }
    }
    world.hero.best = world.hero.body.attributes;

    let shortfall = View::of(world).status().armor_class - status.armor_class;
    let body = &mut world.hero.body;
    match body.pack.in_slot_mut(Slot::Body) {
        Some(suit) => suit.plus += shortfall,
        None => body.armor_class -= shortfall,
    }
    vitals::reconsider_burden(world);
}

/// Puts beside him one of the monsters that this one could be, given what it has lived through.
pub fn add_foe(world: &mut World, view: View<'_>, seen: MonsterView) -> CreatureId {
    let wounds = view.world.memory.wounds_of(seen.id);
    let mut foe = add_wounded(world, view, seen, wounds);
    for _ in 1..TRIES {
        if world[foe].hp > 0 {
            break;
        }
        world.level.remove_monster(foe);
        foe = add_wounded(world, view, seen, wounds);
    }
    world[foe].hp = world[foe].hp.max(1);

    vitals::pause(world, foe, 1);
    let is_attacking =
        world[foe].awake && !world[foe].is_fleeing() && seen.at.touches(view.hero_at());
    if is_attacking && world.rules.time.clock == Clock::Segments {
        let plan = Some(Plan::Attack(world.hero_at()));
        let segments = ai::duration(world, foe, plan);
        world[foe].tactics.plan = plan;
        world[foe].countdown = world.rng.between(1, segments);
    }
    foe
}

fn add_wounded(world: &mut World, view: View<'_>, seen: MonsterView, wounds: Wounds) -> CreatureId {
    let at = world.hero_at().step(Direction::East);
    let mut monster = Spawner::of(world).monster(seen.species, view.danger(), at, Birth::Placed);
    monster.disguise = None;
    monster.traits.remove(Trait::Lurks);
    monster.awake = seen.is_awake();
    for condition in seen.conditions {
        monster.conditions.begin(condition);
    }
    monster.hp -= i32::from(wounds.other_damage);
    let foe = world.level.add_monster(monster);
    for _ in 0..wounds.blows {
        if world[foe].hp > 0 {
            world[foe].hp -= combat::roll_hero_damage(world, foe);
        }
    }
    foe
}
