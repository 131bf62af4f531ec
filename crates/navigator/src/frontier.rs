//! The edge of the known map.

use yendor_engine::rules::{Corridors, Terrain};
use yendor_engine::{Direction, Pos, View};

/// Whether the hero's map is blank here.
pub fn is_unknown(view: View<'_>, at: Pos) -> bool {
    view.tile(at).terrain == Terrain::Rock
}

/// The blank cells that standing here might fill in, and that could matter.
pub fn unseen_from(view: View<'_>, at: Pos) -> impl Iterator<Item = Pos> {
    let tile = view.tile(at);
    let slanting = view.rules().levels.plan.corridors == Corridors::Slanting;
    let directions: &[Direction] = if tile.visited {
        &[]
    } else {
        match tile.terrain {
            Terrain::Rock | Terrain::Wall(_) | Terrain::DeepWater => &[],
            terrain if !slanting && (terrain == Terrain::Corridor || terrain.is_doorway()) => {
                &Direction::STRAIGHT
            }
            _ => &Direction::ALL,
        }
    };
    // Where he sees along lines, what is blank beside a cell that he has stood on is rock.
    let by_lines = view.place().has_line_of_sight();
    let is_rock =
        move |to: Pos| by_lines && to.neighbours().any(|beside| view.tile(beside).visited);
    let is_wall = move |at| matches!(view.tile(at).terrain, Terrain::Wall(_));
    let is_room_corner = move |to| at.corners_to(to).is_some_and(|[a, b]| is_wall(a) && is_wall(b));
    let neighbours = directions.iter().map(move |&direction| at.step(direction));
    neighbours.filter(move |&to| is_unknown(view, to) && !is_room_corner(to) && !is_rock(to))
}
