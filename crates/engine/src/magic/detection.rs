//! Knowing the level from afar.

use crate::base::{Amount, Pos, Rect};
use crate::protocol::{Event, Glimpse};
use crate::rules::{Condition, ItemClass, Sensation, Sought};
use crate::sight;
use crate::world::{Item, World};

/// Shows for a moment where things are, and tells whether there are any.
pub fn detect(world: &mut World, sought: Sought) -> bool {
    let (items, monsters) = (world.level.items().iter(), world.level.monsters().iter());
    let of_class = |class| {
        let found = items.clone().filter(move |(_, item)| item.class() == class);
        found.map(move |&(at, _)| (at, Glimpse::Item(class))).collect()
    };
    let mut marks: Vec<(Pos, Glimpse)> = match sought {
        Sought::Food => of_class(ItemClass::Food),
        Sought::Gold => of_class(ItemClass::Gold),
        Sought::Monsters => monsters
            .filter_map(|monster| Some((monster.at, Glimpse::Monster(monster.species?))))
            .collect(),
        Sought::Magic => {
            let lying = items.filter(|(_, item)| item.is_magical()).map(|&(at, _)| at);
            let carried =
                monsters.filter(|monster| monster.pack.items().iter().any(Item::is_magical));
            lying.chain(carried.map(|monster| monster.at)).map(|at| (at, Glimpse::Magic)).collect()
        }
    };
    // Their order must not tell the carried from the lying.
    marks.sort_by_key(|&(at, _)| at);
    marks.dedup_by_key(|&mut (at, _)| at);
    let found = !marks.is_empty();
    if found || matches!(sought, Sought::Food | Sought::Gold) {
        world.tell(Event::Detected { sought, marks });
    } else {
        world.feel(Sensation::OddFeeling);
    }
    found
}

/// Tells whether it shows a monster that was not on the hero's map.
pub fn sense_monsters(world: &mut World, rounds: Amount, remarks_if_all_seen: bool) -> bool {
    let monsters = world.level.monsters();
    let any_unseen = monsters.iter().any(|monster| !sight::is_visible(world, monster));
    let shows_more = any_unseen && !sight::is_detecting(world);
    if monsters.is_empty() || !any_unseen && remarks_if_all_seen {
        world.feel(Sensation::OddFeeling);
    }
    let conditions = &mut world.hero.body.conditions;
    conditions.end(Condition::DetectingMonsters);
    conditions.extend(Condition::DetectingMonsters, world.rng.amount(rounds));
    shows_more
}

pub fn map_level(world: &mut World, traps: bool) {
    world.feel(Sensation::Mapped);
    for at in Rect::MAP.cells() {
        let cell = &mut world.level[at];
        if traps || cell.fixture.is_none() {
            *cell = cell.uncovered();
        }
        sight::chart(world, at, world.level[at]);
    }
    sight::see_room(world);
}
