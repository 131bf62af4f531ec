//! Changes of place, and the seeing and waking that go with them.

use crate::base::Pos;
use crate::notice::{self, Vantage};
use crate::protocol::Event;
use crate::rules::Boon;
use crate::world::{CreatureId, MAX_DEPTH, World};
use crate::{generate, sight};

/// Builds a new level and brings the hero to it. He picks nothing up and springs nothing.
pub fn change_level(world: &mut World, depth: i32) {
    let depth = depth.clamp(1, MAX_DEPTH);
    generate::new_level(world, depth);
    world.hero.break_grip();
    world.tell(Event::Arrived { depth });
    if world.hero.has(Boon::Aggravation) {
        notice::rouse_all(world);
    }
    notice::enter_room(world);
}

fn leave_area(world: &mut World) {
    let still_inside = world.rules.monsters.waking.before_doorway_step;
    sight::leave_room(world);
    let vantage = if still_inside { Vantage::Inside } else { Vantage::Outside };
    notice::check_room(world, world.hero_area(), vantage);
}

/// Moves the hero to a neighbouring cell.
pub fn step_hero(world: &mut World, to: Pos) {
    let area = world.level[to].area;
    if area == world.hero_area() {
        world.hero.body.at = to;
        return;
    }
    leave_area(world);
    if world.rules.monsters.waking.before_doorway_step {
        notice::check_room(world, area, Vantage::Outside);
        world.hero.body.at = to;
        sight::see_room(world);
    } else {
        world.hero.body.at = to;
        notice::enter_room(world);
    }
}

/// Tells whether he ends in another area.
pub fn teleport_hero(world: &mut World) -> bool {
    let rules = &world.rules.levels;
    let to = generate::somewhere(world, rules.teleport_spot).unwrap_or(world.hero_at());
    let far = world.level[to].area != world.hero_area();
    if far {
        leave_area(world);
    }
    world.hero.body.at = to;
    if far {
        notice::enter_room(world);
    } else {
        notice::check_neighbours(world);
    }
    sight::look(world);
    if world.hero.gripped {
        world.hero.break_grip();
    }
    if rules.teleport_escapes_trap {
        world.hero.struggles = 0;
    }
    world.interrupt();
    world.tell(Event::Jolted);
    far
}

/// Moves a monster to any vacant cell.
pub fn move_monster(world: &mut World, id: CreatureId, to: Pos) {
    let from = world[id].at;
    sight::witness(world, id);
    world.level.move_monster(id, to);
    sight::witness(world, id);
    world.memory.lingering.retain(|&other| other != id);
    world.hero.stop_fighting(id);
    if world[id].disguise.is_some() {
        sight::refresh(world, from);
        sight::refresh(world, to);
    }
}
