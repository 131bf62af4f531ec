//! The edge of the known map.

use yendor_engine::rules::Terrain;
use yendor_engine::{Direction, Pos, View};

/// Whether the hero's map is blank here.
pub fn is_unknown(view: View<'_>, at: Pos) -> bool {
    view.tile(at).terrain == Terrain::Rock
}

/// The blank cells that standing here might fill in, and that could matter.
pub fn unseen_from(view: View<'_>, at: Pos) -> impl Iterator<Item = Pos> {
    let tile = view.tile(at);
    let slanting = view.rules().combat.diagonals.allow(false, false);
    let directions: &[Direction] = match tile.terrain {
        _ if tile.visited => &[],
        Terrain::Floor | Terrain::Forest | Terrain::Lake => &Direction::ALL,
        Terrain::Corridor | Terrain::Door if slanting => &Direction::ALL,
        Terrain::Corridor | Terrain::Door => &Direction::STRAIGHT,
        Terrain::Rock | Terrain::Wall(_) => &[],
    };
    let is_wall = move |at| matches!(view.tile(at).terrain, Terrain::Wall(_));
    let is_room_corner = move |to| at.corners_to(to).is_some_and(|[a, b]| is_wall(a) && is_wall(b));
    let neighbours = directions.iter().map(move |&direction| at.step(direction));
    neighbours.filter(move |&to| is_unknown(view, to) && !is_room_corner(to))
}
