//! The walls that can hold no door to find, so that a dark room need not be felt all the way round.

use yendor_engine::rules::{Corridors, Place, Terrain, Wall};
use yendor_engine::{CellSet, Direction, Pos, View};
use yendor_navigator::sector;

/// Whether rooms lie one to a sector of the map, with square corridors and at most one door a wall.
pub fn has_square_plan(view: View<'_>) -> bool {
    !view.place().has_line_of_sight()
        && view.place() == Place::Dungeon
        && view.rules().levels.plan.corridors == Corridors::Square
}

#[derive(Clone, Debug, Default)]
pub struct Walls {
    /// The lines of those that have their door already or face the edge of the map, each drawn right
    /// across its sector.
    pub settled: CellSet,
    /// Whether he has been in a room in each sector, by column and row.
    entered: [[bool; 3]; 3],
}

impl Walls {
    /// Whether a cell is a door whose corridor can only lead to a room that he has been in.
    pub fn leads_back(&self, view: View<'_>, door: Pos) -> bool {
        let is_floor = |&way: &Direction| view.tile(door.step(way)).terrain == Terrain::Floor;
        let inwards = Direction::STRAIGHT.into_iter().find(is_floor);
        let (Terrain::Door, Some(inwards)) = (view.tile(door).terrain, inwards) else {
            return false;
        };
        let (column, row) = sector(view, door);
        let (dx, dy) = inwards.offset();
        let entered = |column: i32, row: i32| {
            self.entered.get(column as usize).and_then(|it| it.get(row as usize)) == Some(&true)
        };
        entered(column, row) && entered(column - dx, row - dy)
    }

    pub fn look_around(&mut self, view: View<'_>) {
        let here = view.hero_at();
        let terrain = |at| view.tile(at).terrain;
        if terrain(here) == Terrain::Corridor || !has_square_plan(view) {
            return;
        }
        let is_wall = |at| matches!(terrain(at), Terrain::Wall(_));
        let is_outermost = |place: i32, outwards: i32| outwards != 0 && place == 1 + outwards;
        let (column, row) = sector(view, here);
        self.entered[column as usize][row as usize] = true;
        for at in here.block() {
            let along = match terrain(at) {
                Terrain::Door => Direction::STRAIGHT.into_iter().find(|&way| is_wall(at.step(way))),
                Terrain::Wall(Wall::Horizontal) => {
                    is_outermost(row, at.y() - here.y()).then_some(Direction::East)
                }
                Terrain::Wall(Wall::Vertical) => {
                    is_outermost(column, at.x() - here.x()).then_some(Direction::South)
                }
                _ => None,
            };
            for way in along.into_iter().flat_map(|way| [way, way.reversed()]) {
                let line = std::iter::successors(Some(at), |at: &Pos| Some(at.step(way)));
                let is_inside = |at: &Pos| at.is_on_map() && sector(view, *at) == (column, row);
                self.settled.extend(line.take_while(is_inside));
            }
        }
    }
}
