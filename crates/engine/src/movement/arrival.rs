//! Coming to a new level.

use crate::prelude::*;
use crate::{awareness, generate, sight, vitals};

/// Builds a new level and brings the hero to it. He picks nothing up and springs nothing.
pub fn change_level(world: &mut World, depth: i32, place: Place) {
    let shallowest = i32::from(!matches!(place, Place::Post | Place::Outdoors));
    generate::new_level(world, depth.clamp(shallowest, world.bottom()), place);
    awareness::admit_new_level(world);
    arrive(world);
}

/// Carries the hero up by magic, which makes the levels below fresh again.
pub fn lift(world: &mut World, levels: i32) {
    world.dungeon.frontier = (world.level.depth - levels).max(1);
    change_level(world, world.dungeon.frontier, Place::Dungeon);
}

/// Walks the hero off the edge of a sector of the outdoors.
pub fn cross_border(world: &mut World, heading: Direction) {
    generate::next_sector(world, heading);
    awareness::admit_new_level(world);
    arrive(world);
}

pub fn arrive(world: &mut World) {
    world.hero.break_grip();
    world.hero.activity = None;
    world.tell(Event::Arrived { depth: world.level.depth });
    vitals::end_fear(world);
    if world.has_talent(HERO, Talent::NoticesGold) && sight::chart_items(world, Sought::Gold) {
        world.feel(Sensation::GoldSensed);
    }
    if world.hero.has(ItemProperty::SensesFood) && sight::chart_items(world, Sought::Food) {
        world.feel(Sensation::FoodSensed);
    }
    awareness::enter_room(world);
}
