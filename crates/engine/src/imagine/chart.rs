//! What follows from the hero's map of one level, cell by cell.

use crate::prelude::*;
use crate::view::KnownMap;

/// How far he is taken to have seen in a puzzle, whose ground is on his map from the start.
const PUZZLE_REACH: i32 = 4;

pub struct Chart<'a> {
    pub map: &'a KnownMap<'a>,
    /// The tiles that are not blank, in reading order.
    pub tiles: Vec<(Pos, Tile)>,
    /// The cells whose ground he knows, and that is not rock.
    known: CellSet,
    /// Those that he would have seen if they were open, and did not. Of them, those that are no wall
    /// either.
    closed: CellSet,
    rock: CellSet,
    /// Those in which he would have seen whatever lay there.
    looked_at: CellSet,
    /// Those in which he knows of something that needs ground under it.
    pub haunts: Vec<Pos>,
    /// Where he is, or on a level that he has left, somewhere that he has been.
    pub home: Option<Pos>,
    /// Where he is, if he is on this level.
    pub hero: Option<Pos>,
}

impl<'a> Chart<'a> {
    pub fn new(map: &'a KnownMap<'a>) -> Self {
        let by_lines = map.place.has_line_of_sight();
        let mut chart = Self {
            map,
            tiles: Vec::with_capacity(256),
            known: CellSet::default(),
            closed: map.in_sight.clone(),
            rock: map.in_sight.clone(),
            looked_at: map.in_sight.clone(),
            haunts: map
                .marks
                .iter()
                .map(|it| it.0)
                .chain(map.stairs.iter().map(|it| it.at))
                .collect(),
            home: map.stairs.first().map(|stairs| stairs.at),
            hero: None,
        };
        for (at, tile) in map.tiles.drawn_on() {
            chart.tiles.push((at, tile));
            if tile.terrain != Terrain::Rock {
                chart.known.insert(at);
                // Ground that magic has mapped is neither lit nor faded.
                let is_seen = !by_lines || tile.lit || tile.floor_faded;
                if is_seen && map.place != Place::Puzzle {
                    chart.looked_at.insert(at);
                }
            }
            if tile.item.is_some() {
                chart.haunts.push(at);
                chart.looked_at.insert(at);
            }
            if tile.visited {
                chart.home.get_or_insert(at);
                chart.closed.extend(at.block());
                // From a corridor, he does not see the backs of the walls of a room.
                if by_lines || tile.terrain != Terrain::Corridor {
                    chart.rock.extend(at.block());
                }
                if map.place == Place::Puzzle {
                    chart.looked_at.extend(Rect::around(at, PUZZLE_REACH).cells());
                }
            }
        }
        chart.closed = chart.closed.without(&chart.known);
        chart.rock = chart.rock.without(&chart.known);
        chart
    }

    /// Notes where the hero and the monsters on his map are.
    pub fn add_creatures(&mut self, hero: Pos, monsters: impl Iterator<Item = Pos>) {
        self.home = Some(hero);
        self.hero = Some(hero);
        self.haunts.extend(monsters.chain([hero]));
    }

    pub fn tile(&self, at: Pos) -> Tile {
        self.map.tiles.get(at)
    }

    pub fn is_known(&self, at: Pos) -> bool {
        self.known.contains(at)
    }

    /// Whether a cell may be anything at all.
    pub fn is_blank(&self, at: Pos) -> bool {
        !self.known.contains(at) && !self.closed.contains(at)
    }

    /// Whether he knows a cell to be rock, or to look like it.
    pub fn is_rock(&self, at: Pos) -> bool {
        self.rock.contains(at)
    }

    pub fn has_looked_at(&self, at: Pos) -> bool {
        self.looked_at.contains(at)
    }

    /// Whether some way that he knows of leads into the unknown.
    pub fn has_frontier(&self) -> bool {
        let leads_on = |&(at, tile): &(Pos, Tile)| {
            let is_way = tile.terrain.is_passable() || tile.terrain.is_shut();
            is_way && at.sides().iter().any(|&side| self.is_blank(side))
        };
        self.tiles.iter().any(leads_on)
    }

    /// The cells in which his map shows a fixture.
    pub fn find(&self, wanted: Fixture) -> impl Iterator<Item = Pos> {
        self.tiles.iter().filter(move |(_, tile)| tile.fixture == Some(wanted)).map(|it| it.0)
    }
}
