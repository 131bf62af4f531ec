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

pub use outdoors::{STRIP, lay_country};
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
) -> Option<(Zones, Option<Pos>)> {
    let mut zones = template.map_or_else(Zones::default, |template| stamp(world, rng, template));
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
fn stamp(world: &mut World, rng: &mut Rng, template: &'static Template) -> Zones {
    let stencil = Stencil::choose(template, rng);
    let (width, height) = stencil.size();
    let field = world.playfield();
    let level = &mut world.level;
    let atlas = &world.dungeon.atlas;
    let block = if level.place == Place::Oracle {
        let floor = chambers::hall_floor(rng, width, height);
        level.build_room(floor.grown(1, 1), true);
        level.features.bedrock = Some(floor.grown(1, 1));
        floor
    } else {
        level.features.bedrock = Some(field);
        Rect::new((WIDTH - width) / 2, field.min.y() + (field.height() - height) / 2, width, height)
    };
    let gap = if atlas.beneath(atlas.here).is_some() { TrapKind::Hole } else { TrapKind::Pit };
    stencil.stamp(level, rng, block, gap)
}
