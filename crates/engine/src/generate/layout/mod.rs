//! The bare plan of a level.

mod caves;
mod chambers;
mod corridors;
mod digger;
mod great_maze;
mod masonry;
mod maze;
mod outdoors;
mod rooms;
mod template;

pub use chambers::{FEWEST_ROOMS, rolls_light};
pub use masonry::raise_walls;
pub use outdoors::{STRIP, lay_country};
pub use rooms::sector_of;
pub use template::Zones;

use crate::prelude::*;
use chambers::Builder;
use digger::Digger;
use template::Stencil;

pub fn lay_out(world: &mut World, mut rng: Rng) {
    let playfield = world.playfield();
    let level = &mut world.level;
    match level.place {
        Place::Maze => great_maze::carve(level, &mut rng, playfield),
        Place::Post => level.build_room(Rect::new((WIDTH - 40) / 2, 1, 40, 10), true),
        Place::Outdoors => {
            level.build_room(playfield, false);
            lay_country(level, &mut rng, Direction::South, 0);
        }
        _ => lay_out_grid(world, &mut rng),
    }
}

fn lay_out_grid(world: &mut World, rng: &mut Rng) {
    let mut digger = Digger::new(&world.rules.levels, &mut world.level, rng);
    let sectors = rooms::lay_out(&mut digger);
    corridors::connect(&mut digger, &sectors);
    digger.finish();
}

/// One try at a level of a branching dungeon. Returns its zones, and its closet if it has one.
pub fn lay_out_site(
    world: &mut World,
    rng: &mut Rng,
    template: Option<&'static Template>,
    seen: Option<&Tiles>,
) -> Option<(Zones, Option<Pos>)> {
    let mut zones =
        template.map_or_else(Zones::default, |template| stamp(world, rng, template, seen));
    let mut closet = None;
    match world.level.place {
        Place::Chambers | Place::Oracle => {
            let mut builder = Builder { level: &mut world.level, rng };
            if !builder.build() {
                return None;
            }
            closet = builder.closet();
        }
        Place::Caves => {
            let is_large = caves::grow(&mut world.level, rng);
            if !is_large {
                return None;
            }
        }
        Place::Dungeon => {
            lay_out_grid(world, rng);
            for room in world.level.rooms.clone() {
                world.level.set_light(room.bounds.cells(), rng.one_in(7));
            }
        }
        _ => {}
    }
    zones.complete(&world.level);
    Some((zones, closet))
}

/// The Oracle's drawing is the floor of one room. Any other is the whole level.
fn stamp(
    world: &mut World,
    rng: &mut Rng,
    template: &'static Template,
    seen: Option<&Tiles>,
) -> Zones {
    let field = world.playfield();
    let level = &mut world.level;
    let atlas = &world.dungeon.atlas;
    let is_hall = level.place == Place::Oracle;
    let centred = |(width, height)| {
        Rect::new((WIDTH - width) / 2, field.min.y() + (field.height() - height) / 2, width, height)
    };
    let mut stencil = Stencil::choose(template, rng);
    let (width, height) = stencil.size();
    let mut block =
        if is_hall { chambers::hall_floor(rng, width, height) } else { centred((width, height)) };
    if let Some(seen) = seen {
        if is_hall {
            let misfit = |&floor: &Rect| stencil.misfit(floor, seen);
            block = best(rng, chambers::hall_floors(width, height), misfit).unwrap_or(block);
        } else {
            let misfit = |it: &Stencil| it.misfit(centred(it.size()), seen);
            stencil = best(rng, Stencil::all(template), misfit).unwrap_or(stencil);
            block = centred(stencil.size());
        }
    }
    if is_hall {
        level.build_room(block.grown(1, 1), true);
    }
    level.features.bedrock = Some(if is_hall { block.grown(1, 1) } else { field });
    let gap = if atlas.beneath(atlas.here).is_some() { TrapKind::Hole } else { TrapKind::Pit };
    stencil.stamp(level, rng, block, gap)
}

/// Any of the options that have the least misfit.
fn best<T>(rng: &mut Rng, mut options: Vec<T>, misfit: impl Fn(&T) -> i32) -> Option<T> {
    rng.shuffle(&mut options);
    options.into_iter().min_by_key(misfit)
}

/// Whether a level of rooms is deep enough to have been given secret doors.
pub fn has_secrets(level: &Level) -> bool {
    level.depth >= if level.place.has_line_of_sight() { chambers::SECRETS_FROM_DEPTH } else { 2 }
}

/// Cuts one more door in the wall of a room, of any sort that the level's own may be.
pub fn cut_door(world: &mut World, at: Pos) {
    let World { rules, level, rng, .. } = world;
    if level.place.has_line_of_sight() {
        Builder { level, rng }.cut_door(at);
    } else {
        Digger::new(&rules.levels, level, rng).cut_door(at);
    }
}

/// Digs more corridor, and hides as much of it as is usual. It is in no area yet.
pub fn dig(world: &mut World, cells: &[Pos]) {
    let World { rules, level, rng, .. } = world;
    if level.place.has_line_of_sight() {
        let mut builder = Builder { level, rng };
        for &at in cells {
            builder.dig(at, false);
        }
    } else {
        let mut digger = Digger::new(&rules.levels, level, rng);
        for &at in cells {
            digger.dig(at);
        }
    }
}
