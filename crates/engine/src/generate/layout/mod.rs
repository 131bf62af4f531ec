//! The bare plan of a level.

mod corridors;
mod digger;
mod great_maze;
mod maze;
mod outdoors;
mod rooms;

pub use outdoors::{STRIP, lay_country};

use crate::base::{Direction, Rect, Rng, WIDTH};
use crate::rules::Place;
use crate::world::World;
use digger::Digger;

pub fn lay_out(world: &mut World, mut rng: Rng) {
    let playfield = world.playfield();
    let level = &mut world.level;
    match level.place {
        Place::Dungeon => {
            let mut digger = Digger::new(&world.rules.levels, level, rng);
            let sectors = rooms::lay_out(&mut digger);
            corridors::connect(&mut digger, &sectors);
            digger.finish();
        }
        Place::Maze => great_maze::carve(level, &mut rng, playfield),
        Place::Post => level.build_room(Rect::new((WIDTH - 40) / 2, 1, 40, 10), true),
        Place::Outdoors => {
            level.build_room(playfield, false);
            lay_country(level, &mut rng, Direction::South, 0);
        }
    }
}
