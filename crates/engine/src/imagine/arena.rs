//! A bare room in which to try a fight, with no guess at what the hero does not know.

use enumset::EnumSet;

use super::monsters;
use crate::prelude::*;
use crate::view::{MonsterView, View};
use crate::{generate, vitals};

/// He cannot tell how long a condition will last, and supposes this.
const CONDITION_ROUNDS: i32 = 10;

/// The hero as he believes himself to be, alone in a lit room. What he has not identified is plain,
/// and does nothing.
pub fn room_with_hero(view: View<'_>) -> World {
    let mut world = generate::new_world(view.rules(), 0);
    generate::bare_room(&mut world);
    let known = view.known_hero();
    world.hero.off_guard = known.off_guard;
    world.hero.progress.class = known.progress.class;

    world.hero.body.pack = Pack::default();
    for item in view.pack() {
        carry(&mut world, &item);
    }
    match_status(&mut world, view);
    world
}

fn carry(world: &mut World, seen: &ItemView) {
    let rules = world.rules;
    let stand_in = || rules.items.all(seen.class).next().map(|(kind, _)| kind);
    let Some(kind) = seen.kind.or_else(stand_in) else { return };
    let item = Item::like(seen, kind, world.dungeon.next_serial());
    let is_stand_in = seen.kind.is_none();
    if is_stand_in && item.is_at_work() {
        return;
    }
    // A staff in the hand is a better club than a wand, whatever its kind.
    if seen.slot == Some(Slot::Hand)
        && let Some((lore, appearance)) = world.lore.of(kind).zip(seen.appearance)
    {
        world.lore.kinds.set(KindLore { appearance, ..lore });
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
    let at = world.hero_at().step(Direction::East);
    let foe =
        monsters::add_survivor(world, MonsterView { at, ..seen }, view.danger(), view.wounds(seen));
    monsters::set_going(world, foe, seen.at.touches(view.hero_at()));
    foe
}
