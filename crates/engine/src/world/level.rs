use std::ops::DerefMut;

use enumset::{EnumSet, enum_set};
use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::exits::{Exit, Exits};
use super::packing::{Packs, Unpacked, make_room};
use super::{Area, Cell, Creature, CreatureId, Item, LevelFeatures, Room};
use crate::base::{CellSet, Direction, Pos, Rect, is_default, parts};
use crate::rules::{Avoid, Fixture, Place, Placement, Terrain, TrapKind, Wall};

/// One level as it truly is, with everything on it but the hero.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Level {
    pub depth: i32,
    pub place: Place,
    pub tallies: LevelTallies,
    pub cells: Cells,
    pub rooms: Vec<Room>,
    pub exits: Exits,
    #[serde(default, skip_serializing_if = "is_default")]
    pub features: LevelFeatures,
    /// Oldest first, which is also the order of their ids.
    monsters: Vec<Creature>,
    /// Oldest first.
    items: Vec<(Pos, Item)>,
    /// The cells of `monsters` and `items`, so that asking of an empty one costs no search.
    #[serde(skip)]
    occupied: CellSet,
    #[serde(skip)]
    littered: CellSet,
    /// For the low bits of an id, where in `monsters` to look first.
    #[serde(skip)]
    hints: Hints,
    /// The cells that some searches for a path covered before they failed, newest first. They only
    /// save time, since each is checked again before it is believed.
    #[serde(skip)]
    pub pens: Vec<CellSet>,
}

/// What the hero has done on this level that counts against a limit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelTallies {
    pub deals: i32,
    pub trap_tries: i32,
    /// The traps that he built, which searching does not find.
    pub own_traps: Vec<Pos>,
}

type Hints = [[u8; 8]; 8];
const HINTS: usize = size_of::<Hints>();

impl Level {
    /// Floor or corridor with nothing on it that the hero could see.
    pub const BARE: Placement =
        enum_set!(Avoid::Doors | Avoid::Items | Avoid::Stairs | Avoid::KnownTraps);
    /// Any open cell without a creature.
    pub const VACANT: Placement = enum_set!(Avoid::Monsters | Avoid::Hero);

    /// Solid rock.
    pub fn new(depth: i32) -> Self {
        Self { depth, rooms: Vec::with_capacity(9), ..Self::default() }
    }

    /// Becomes solid rock at a new depth, keeping its allocations.
    pub fn clear(&mut self, depth: i32, place: Place) {
        self.place = place;
        self.tallies = LevelTallies::default();
        self.features = LevelFeatures::default();
        self.cells.clear();
        self.rooms.clear();
        self.exits.clear();
        self.monsters.clear();
        self.items.clear();
        self.pens.clear();
        self.depth = depth;
        self.reindex();
    }

    /// Off the map, that is rock.
    #[inline]
    pub fn cell(&self, at: Pos) -> Cell {
        self.cells.get(at)
    }

    #[inline]
    pub fn terrain(&self, at: Pos) -> Terrain {
        self.cells.ground(at).terrain()
    }

    #[inline]
    pub fn area(&self, at: Pos) -> Area {
        self.cells.area(at)
    }

    #[inline]
    pub fn is_lit(&self, at: Pos) -> bool {
        self.cells.ground(at).is_lit()
    }

    #[inline(always)]
    pub fn set(&mut self, at: Pos, cell: Cell) {
        self.cells.put(at, cell);
    }

    /// A cell of the map, for changing.
    #[inline]
    pub fn edit(&mut self, at: Pos) -> impl DerefMut<Target = Cell> {
        Unpacked { cell: self.cell(at), map: &mut self.cells, at }
    }

    /// Puts a trap in a cell, hidden unless it is of a kind that shows.
    pub fn set_trap(&mut self, at: Pos, kind: TrapKind) {
        let mut cell = self.edit(at);
        cell.fixture = Some(Fixture::Trap(kind));
        cell.secret = !kind.is_obvious();
    }

    pub fn has_boulder(&self, at: Pos) -> bool {
        self.features.boulders.contains(at)
    }

    #[inline]
    pub fn is_passable(&self, at: Pos) -> bool {
        self.cells.ground(at).is_passable()
    }

    /// Whether a cell is open and free of everything on the level that `placement` avoids.
    pub fn suits(&self, at: Pos, placement: Placement) -> bool {
        let cell = self.cell(at);
        let fixture = cell.fixture.map(|fixture| match fixture {
            Fixture::Trap(_) if cell.secret => Avoid::HiddenTraps,
            Fixture::Trap(_) => Avoid::KnownTraps,
            _ => Avoid::Stairs,
        });
        let bars = |avoid, present: bool| present && placement.contains(avoid);
        cell.terrain.is_passable()
            && !(fixture.is_some_and(|avoid| placement.contains(avoid))
                || self.has_boulder(at)
                || bars(Avoid::Doors, cell.terrain.is_doorway())
                || bars(Avoid::Items, self.littered.contains(at))
                || bars(Avoid::Monsters, self.occupied.contains(at)))
    }

    /// The ordinary room that a cell is in.
    pub fn room_at(&self, at: Pos) -> Option<&Room> {
        self.rooms.get(self.area(at).room()?)
    }

    pub fn room_at_mut(&mut self, at: Pos) -> Option<&mut Room> {
        self.rooms.get_mut(self.cells.area(at).room()?)
    }

    /// The network that a door opens onto.
    #[inline]
    pub fn network_beyond(&self, at: Pos) -> Option<Area> {
        if self.terrain(at) != Terrain::Door {
            return None;
        }
        self.exits.iter().find(|exit| exit.at == at).map(|exit| exit.network)
    }

    /// Builds a room's walls and floor.
    pub fn build_room(&mut self, bounds: Rect, lit: bool) {
        let area = Area::of_room(self.rooms.len());
        let cell = |terrain| Cell { terrain, area, lit, ..Cell::default() };
        let wall = |shape| cell(Terrain::Wall(shape));
        let Rect { min, max } = bounds;
        self.cells.fill(bounds.interior(), cell(Terrain::Floor));
        for y in [min.y(), max.y()] {
            self.cells.fill(Rect::new(min.x(), y, bounds.width(), 1), wall(Wall::Horizontal));
        }
        for y in min.y() + 1..max.y() {
            self.set(Pos::new(min.x(), y), wall(Wall::Vertical));
            self.set(Pos::new(max.x(), y), wall(Wall::Vertical));
        }
        self.set(min, wall(Wall::TopLeft));
        self.set(Pos::new(max.x(), min.y()), wall(Wall::TopRight));
        self.set(Pos::new(min.x(), max.y()), wall(Wall::BottomLeft));
        self.set(max, wall(Wall::BottomRight));
        self.rooms.push(Room::new(bounds, false));
    }

    /// Turns a room back into rock. The last room takes its place in the list.
    pub fn remove_room(&mut self, place: usize) {
        self.cells.fill(self.rooms.swap_remove(place).bounds, Cell::default());
        let last = Area::of_room(self.rooms.len());
        for at in self.rooms.get(place).into_iter().flat_map(|moved| moved.bounds.cells()) {
            if self.area(at) == last {
                self.cells.set_area(at, Area::of_room(place));
            }
        }
    }

    pub fn set_light(&mut self, cells: impl Iterator<Item = Pos>, lit: bool) {
        for at in cells {
            self.edit(at).lit = lit;
        }
    }

    /// Sorts the corridor cells into networks, and lists the doors as their exits. Cells are
    /// joined by steps in these `ways`.
    #[inline]
    pub fn survey<const N: usize>(
        &mut self,
        corridors: &[Pos],
        doors: &[Pos],
        ways: [Direction; N],
    ) {
        for (at, part) in parts(corridors, ways) {
            self.cells.set_area(at, Area::network(part));
        }
        for &at in doors {
            let beside = ways.map(|way| self.area(at.step(way)));
            let network = beside.into_iter().find(|area| area.is_network());
            self.exits.push(Exit { at, room: self.area(at), network: network.unwrap_or_default() });
        }
    }

    /// Oldest first.
    pub fn monsters(&self) -> &[Creature] {
        &self.monsters
    }

    pub fn monsters_mut(&mut self) -> &mut [Creature] {
        &mut self.monsters
    }

    /// The monsters that pass a test, newest first.
    pub fn monsters_where(&self, test: impl Fn(&Creature) -> bool) -> Vec<CreatureId> {
        self.monsters.iter().rev().filter(|monster| test(monster)).map(|m| m.id).collect()
    }

    #[inline]
    fn hint(&self, id: CreatureId) -> usize {
        self.hints.as_flattened()[id.0 as usize % HINTS].into()
    }

    #[inline]
    fn place_of(&self, id: CreatureId) -> Option<usize> {
        let hinted = self.monsters.get(self.hint(id)).is_some_and(|monster| monster.id == id);
        if hinted { Some(self.hint(id)) } else { self.search_for(id) }
    }

    #[cold]
    fn search_for(&self, id: CreatureId) -> Option<usize> {
        self.monsters.binary_search_by_key(&id.0, |monster| monster.id.0).ok()
    }

    fn renew_hints(&mut self, from: usize) {
        for (place, monster) in self.monsters.iter().enumerate().skip(from) {
            self.hints.as_flattened_mut()[monster.id.0 as usize % HINTS] = place as u8;
        }
    }

    #[inline]
    pub fn monster(&self, id: CreatureId) -> Option<&Creature> {
        match self.monsters.get(self.hint(id)) {
            Some(monster) if monster.id == id => Some(monster),
            _ => self.monsters.get(self.search_for(id)?),
        }
    }

    pub fn monster_mut(&mut self, id: CreatureId) -> Option<&mut Creature> {
        self.place_of(id).map(|place| &mut self.monsters[place])
    }

    /// The cells of the items.
    pub fn littered(&self) -> &CellSet {
        &self.littered
    }

    pub fn is_occupied(&self, at: Pos) -> bool {
        self.occupied.contains(at)
    }

    pub fn is_littered(&self, at: Pos) -> bool {
        self.littered.contains(at)
    }

    /// The ways from a cell of the map that lead to a monster.
    pub fn crowded_ways(&self, from: Pos) -> EnumSet<Direction> {
        self.occupied.ways_from(from)
    }

    pub fn any_monster_near(&self, at: Pos) -> bool {
        self.occupied.any_near(at)
    }

    /// Whether a cell or any of its neighbours has a monster, an item or a boulder.
    #[inline]
    pub fn has_contents_near(&self, at: Pos) -> bool {
        self.any_monster_near(at) | self.littered.any_near(at) | self.features.boulders.any_near(at)
    }

    pub fn monster_at(&self, at: Pos) -> Option<&Creature> {
        if !self.is_occupied(at) {
            return None;
        }
        self.monsters.iter().find(|monster| monster.at == at)
    }

    pub fn occupant(&self, at: Pos) -> Option<CreatureId> {
        self.monster_at(at).map(|monster| monster.id)
    }

    /// Adds a monster, which must be newer than all the others.
    pub fn add_monster(&mut self, monster: Creature) -> CreatureId {
        let id = monster.id;
        self.occupied.insert(monster.at);
        make_room(&mut self.monsters);
        self.monsters.push(Creature { rut: None, ..monster });
        self.renew_hints(self.monsters.len() - 1);
        id
    }

    pub fn remove_monster(&mut self, id: CreatureId) -> Option<Creature> {
        let monster = self.monsters.remove(self.place_of(id)?);
        self.occupied.remove(monster.at);
        self.renew_hints(0);
        Some(monster)
    }

    pub fn move_monster(&mut self, id: CreatureId, to: Pos) {
        if let Some(monster) = self.monster_mut(id) {
            let from = std::mem::replace(&mut monster.at, to);
            self.occupied.remove(from);
            self.occupied.insert(to);
        }
    }

    /// Oldest first.
    pub fn items(&self) -> &[(Pos, Item)] {
        &self.items
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.items.iter_mut().map(|(_, item)| item)
    }

    fn top_of_pile(&self, at: Pos) -> Option<usize> {
        if !self.littered.contains(at) {
            return None;
        }
        self.items.iter().rposition(|&(place, _)| place == at)
    }

    /// The topmost item of a cell.
    pub fn item_at(&self, at: Pos) -> Option<&Item> {
        self.top_of_pile(at).map(|top| &self.items[top].1)
    }

    pub fn item_at_mut(&mut self, at: Pos) -> Option<&mut Item> {
        self.top_of_pile(at).map(|top| &mut self.items[top].1)
    }

    /// The items of a cell, from the top down.
    pub fn pile(&self, at: Pos) -> impl Iterator<Item = &Item> {
        let items = if self.littered.contains(at) { &self.items[..] } else { &[] };
        items.iter().rev().filter(move |&&(place, _)| place == at).map(|(_, item)| item)
    }

    pub fn pile_mut(&mut self, at: Pos) -> impl Iterator<Item = &mut Item> {
        self.items.iter_mut().rev().filter(move |(place, _)| *place == at).map(|(_, item)| item)
    }

    /// Brings one item of a pile to the top, and tells whether the pile has so many.
    pub fn raise_item(&mut self, at: Pos, from_top: usize) -> bool {
        let mut places = (0..self.items.len()).rev().filter(|&place| self.items[place].0 == at);
        places.nth(from_top).map(|place| self.items[place..].rotate_left(1)).is_some()
    }

    pub fn add_item(&mut self, at: Pos, item: Item) {
        self.littered.insert(at);
        make_room(&mut self.items);
        self.items.push((at, item));
    }

    pub fn take_item(&mut self, at: Pos) -> Option<Item> {
        let (_, item) = self.items.remove(self.top_of_pile(at)?);
        if self.items.iter().all(|&(place, _)| place != at) {
            self.littered.remove(at);
        }
        Some(item)
    }

    /// Takes one piece of what is on top.
    pub fn take_piece(&mut self, at: Pos) -> Option<Item> {
        match self.item_at_mut(at)? {
            stack if stack.count > 1 => {
                stack.count -= 1;
                Some(Item { count: 1, ..stack.clone() })
            }
            _ => self.take_item(at),
        }
    }

    /// Takes away every item that fails a test.
    pub fn retain_items(&mut self, keep: impl Fn(&Item) -> bool) {
        self.items.retain(|(_, item)| keep(item));
        self.reindex();
    }

    /// Rebuilds what a save leaves out.
    pub fn reindex(&mut self) {
        self.renew_hints(0);
        self.occupied = self.monsters.iter().map(|monster| monster.at).collect();
        self.littered = self.items.iter().map(|&(at, _)| at).collect();
    }
}
