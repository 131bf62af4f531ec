//! Knowing the level from afar.

use super::{chart, in_sight, is_detecting, is_visible, refresh, see_room};
use crate::prelude::*;

/// How an item shows to a detection, if it does.
fn glimpse(world: &World, sought: Sought, item: &Item) -> Option<Glimpse> {
    let of_class = |class| (item.class() == class).then_some(Glimpse::Item(class));
    let pluses = match item.class() {
        ItemClass::Weapon => Some([item.hit_plus, item.damage_plus]),
        ItemClass::Armor => Some([item.plus; 2]),
        _ => None,
    };
    let any_plus = |sign| pluses.into_iter().flatten().any(|plus| plus.signum() == sign);
    match sought {
        Sought::Food => of_class(ItemClass::Food),
        Sought::Gold => of_class(ItemClass::Gold),
        Sought::Monsters => None,
        Sought::Magic if !item.is_magical() => None,
        Sought::Magic if !world.rules.sight.detects_quality => Some(Glimpse::Magic),
        Sought::Magic if pluses == Some([0; 2]) => None,
        Sought::Magic if item.cursed || any_plus(-1) => Some(Glimpse::BadMagic),
        Sought::Magic if item.blessed || any_plus(1) => Some(Glimpse::GoodMagic),
        Sought::Magic => Some(Glimpse::Magic),
    }
}

/// What is sought on the floor, newest first.
fn lying(world: &World, sought: Sought) -> Vec<(Pos, Glimpse)> {
    let items = world.level.items().iter().rev();
    items.filter_map(|(at, item)| Some((*at, glimpse(world, sought, item)?))).collect()
}

/// The monsters that are sought, or that carry what is.
fn borne(world: &World, sought: Sought) -> Vec<(Pos, Glimpse)> {
    let mark = |monster: &Creature| match sought {
        Sought::Monsters => monster.species.map(Glimpse::Monster),
        _ => monster.pack.iter().find_map(|item| glimpse(world, sought, item)),
    };
    let detectable = world.level.monsters().iter().filter(|it| !it.has(Trait::Undetectable));
    detectable.filter_map(|monster| Some((monster.at, mark(monster)?))).collect()
}

/// Puts the food or gold on the hero's map as if he had seen it, and marks those who carry any.
/// Tells whether there is any.
pub fn chart_items(world: &mut World, sought: Sought) -> bool {
    let lying = lying(world, sought);
    let borne = borne(world, sought);
    for &(at, glimpse) in &lying {
        if let Glimpse::Item(class) = glimpse {
            world.memory.tiles.edit(at).item = Some(class);
        }
    }
    world.memory.marks.extend(&borne);
    !lying.is_empty() || !borne.is_empty()
}

/// Shows where things are, and tells whether there are any.
pub fn detect(world: &mut World, sought: Sought) -> bool {
    let lasting = world.rules.sight.detections_last;
    let floor_only = world.rules.sight.detects_floor_only(sought);
    let mut marks = lying(world, sought);
    if !floor_only {
        marks.extend(borne(world, sought));
    }
    // Their order must not tell the carried from the lying.
    marks.sort_by_key(|&(at, _)| at);
    marks.dedup_by_key(|&mut (at, _)| at);
    if lasting {
        keep_on_map(world, sought, &marks);
    }
    let found = !marks.is_empty();
    if found || floor_only {
        world.tell(Event::Detected { sought, marks });
    } else {
        world.feel(Sensation::OddFeeling);
    }
    found
}

/// What is in sight is redrawn at once, and so keeps no mark.
fn keep_on_map(world: &mut World, sought: Sought, marks: &[(Pos, Glimpse)]) {
    let unseen: Vec<_> = marks.iter().filter(|&&(at, _)| !in_sight(world, at)).collect();
    world.memory.marks.retain(|&(old, _)| marks.iter().all(|&(new, _)| new != old));
    world.memory.marks.extend(unseen);
    world.memory.tiles.note_all();
    for monster in world.level.monsters_mut() {
        if sought == Sought::Monsters && !monster.awake && !monster.has(Trait::Undetectable) {
            monster.traits.remove(Trait::Lurks);
        }
    }
}

/// Tells whether it shows a monster that was not on the hero's map.
pub fn sense_monsters(world: &mut World, rounds: Amount, remarks_if_all_seen: bool) -> bool {
    let monsters = world.level.monsters();
    let any_unseen = monsters.iter().any(|monster| !is_visible(world, monster));
    let shows_more = any_unseen && !is_detecting(world);
    if monsters.is_empty() || !any_unseen && remarks_if_all_seen {
        world.feel(Sensation::OddFeeling);
    }
    let conditions = &mut world.hero.body.conditions;
    conditions.end(Condition::DetectingMonsters);
    conditions.extend(Condition::DetectingMonsters, world.rng.amount(rounds));
    shows_more
}

pub fn map_level(world: &mut World, secrets: bool, traps: bool) {
    world.feel(Sensation::Mapped);
    for at in Rect::MAP.cells() {
        let fixture = world.level.cell(at).fixture;
        let is_found = if fixture.is_some() { traps } else { secrets };
        if is_found {
            world.level.set(at, world.level.uncovered(at));
        }
        // A map that finds no secrets adds nothing but the stairs.
        let shown = secrets
            || fixture.is_some_and(Fixture::is_stairs)
            || fixture == world.memory.tiles.get(at).fixture;
        chart(
            world,
            at,
            Cell { fixture: if shown { fixture } else { None }, ..world.level.cell(at) },
        );
    }
    see_room(world);
}

/// Tells whether there are any.
pub fn find_traps(world: &mut World) -> bool {
    let is_trap = |&at: &Pos| world.level.cell(at).is_trap();
    let traps: Vec<Pos> = Rect::MAP.cells().filter(is_trap).collect();
    for &at in &traps {
        world.level.edit(at).secret = false;
        refresh(world, at);
    }
    world.feel(if traps.is_empty() { Sensation::OddFeeling } else { Sensation::TrapsSensed });
    !traps.is_empty()
}
