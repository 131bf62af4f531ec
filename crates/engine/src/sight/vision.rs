//! Whether the hero sees a cell or a monster. There is no line of sight: he sees his lit room, and
//! his neighbouring cells.

use crate::base::Pos;
use crate::rules::{Ability, Boon, Condition, Terrain};
use crate::world::{Creature, World};

/// Whether looking around takes in a neighbouring cell, eyes open or not.
pub fn look_covers(world: &World, at: Pos) -> bool {
    let from = world.hero_at();
    let (here, there) = (world.level[from], world.level[at]);
    let in_corridor = |terrain| terrain == Terrain::Corridor;
    let is_passage = |terrain| matches!(terrain, Terrain::Corridor | Terrain::Door);
    let by_door = here.terrain == Terrain::Door || there.terrain == Terrain::Door;
    if there.terrain == Terrain::Rock
        || !by_door && in_corridor(here.terrain) != in_corridor(there.terrain)
    {
        return false;
    }
    if !(is_passage(here.terrain) && is_passage(there.terrain)) {
        return true;
    }
    let other_corridor = !by_door && here.area != there.area;
    !(corner_hides(world, at) || other_corridor && world.rules.sight.hides_other_corridors)
}

fn corner_hides(world: &World, at: Pos) -> bool {
    let solid = |corner| !world.level.is_passable(corner);
    world.rules.sight.corners_hide
        && world.hero_at().corners_to(at).is_some_and(|[a, b]| solid(a) && solid(b))
}

fn in_lit_room(world: &World, at: Pos) -> bool {
    let cell = world.level[at];
    cell.lit && cell.area.is_room() && cell.area == world.hero_area()
}

pub fn in_sight(world: &World, at: Pos) -> bool {
    !world.hero.is(Condition::Blind)
        && (in_lit_room(world, at) || at.touches(world.hero_at()) && look_covers(world, at))
}

pub fn sees_invisible(world: &World) -> bool {
    world.hero.is(Condition::SeeingInvisible) || world.hero.has(Boon::SeeInvisible)
}

pub fn is_detecting(world: &World) -> bool {
    world.hero.is(Condition::DetectingMonsters) || world.wizardry.detecting
}

/// Whether the hero's eyes reach a monster, whatever they take it for.
pub fn is_visible(world: &World, monster: &Creature) -> bool {
    let at = monster.at;
    (in_lit_room(world, at) || at.touches(world.hero_at()) && !corner_hides(world, at))
        && !world.hero.is(Condition::Blind)
        && (!monster.has(Ability::Invisible) || sees_invisible(world))
}

/// Whether he sees it as a monster.
pub fn is_shown(world: &World, monster: &Creature) -> bool {
    monster.disguise.is_none() && is_visible(world, monster)
}
