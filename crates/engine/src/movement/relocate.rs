//! Changes of place, and the seeing and waking that go with them.

use crate::awareness::{self, Vantage};
use crate::prelude::*;
use crate::{combat, generate, sight};

fn leave_area(world: &mut World) {
    let still_inside = world.rules.monsters.waking.before_doorway_step;
    sight::leave_room(world);
    let vantage = if still_inside { Vantage::Inside } else { Vantage::Outside };
    awareness::check_room(world, world.hero_area(), vantage);
}

/// Moves the hero to a neighbouring cell.
pub fn step_hero(world: &mut World, to: Pos) {
    let area = world.level.area(to);
    if world.level.place.has_line_of_sight() {
        world.hero.body.at = to;
        sight::look(world);
        return awareness::check_newcomers(world);
    }
    if area == world.hero_area() {
        world.hero.body.at = to;
        return;
    }
    leave_area(world);
    if world.rules.monsters.waking.before_doorway_step {
        awareness::check_room(world, area, Vantage::Outside);
        world.hero.body.at = to;
        sight::see_room(world);
    } else {
        let from = world.hero_at();
        world.hero.body.at = to;
        sight::see_room(world);
        awareness::check_room(world, area, Vantage::SteppingIn { from });
    }
}

/// Tells whether he ends in another area. With control he is asked where to, and goes on answering.
pub fn teleport_hero(world: &mut World) -> bool {
    if world.level.place.bars_teleports() {
        world.feel(Sensation::Anchored);
        return true;
    }
    combat::disrupt(world);
    if world.hero.action.take().is_some() {
        world.hero.body.countdown = 1;
    }
    if world.hero.has(ItemProperty::TeleportControl) && world.hero.pending.is_none() {
        world.hero.pending = Some(Pending::Destination);
        return true;
    }
    teleport_hero_to(world, None)
}

/// Teleports him to the cell of his choice if he can be there, and otherwise at random.
pub fn teleport_hero_to(world: &mut World, chosen: Option<Pos>) -> bool {
    let rules = &world.rules.levels;
    let hazards = Avoid::Monsters | Avoid::KnownTraps | Avoid::HiddenTraps;
    let fit = chosen.filter(|&at| {
        let in_rock = !world.level.is_passable(at) && !world.level.is_occupied(at);
        world.can_occupy(&world.hero.body, at) && (in_rock || world.level.suits(at, hazards))
    });
    if fit != chosen {
        world.feel(Sensation::AimFails);
    }
    let to =
        fit.or_else(|| generate::somewhere(world, rules.teleport_spot)).unwrap_or(world.hero_at());
    let by_lines = world.level.place.has_line_of_sight();
    let far = by_lines || world.level.area(to) != world.hero_area();
    if far && !by_lines {
        leave_area(world);
    }
    world.hero.body.at = to;
    if far {
        awareness::enter_room(world);
    } else if world.rules.monsters.waking.room_at_near_teleports {
        // It is both the room left and the room reached.
        awareness::check_room(world, world.hero_area(), Vantage::Inside);
        awareness::check_room(world, world.hero_area(), Vantage::Inside);
    } else {
        awareness::check_neighbours(world);
    }
    sight::look(world);
    if !world.hero.grip.holds.is_empty() {
        world.hero.break_grip();
    }
    if rules.traps.teleport_escapes {
        world.hero.struggles = 0;
    }
    world.interrupt();
    world.tell(Event::Jolted);
    far
}

/// Moves a monster to any vacant cell.
pub fn move_monster(world: &mut World, id: CreatureId, to: Pos) {
    let from = world[id].at;
    let is_disguised = world[id].disguise.is_some();
    let horizon = sight::Horizon::of(world);
    let may_be_seen = horizon.contains(from) || horizon.contains(to);
    if may_be_seen {
        sight::witness(world, id);
    }
    world.level.move_monster(id, to);
    if may_be_seen {
        sight::witness(world, id);
    }
    world.memory.lingering.retain(|&other| other != id);
    world.hero.stop_fighting(id);
    if is_disguised {
        sight::refresh(world, from);
        sight::refresh(world, to);
    }
}
