use super::Sheet;
use super::lab::{Lab, species_keys};
use crate::generate;
use crate::prelude::*;

type Metric = (&'static str, fn(&Census) -> i32);

const METRICS: [Metric; 17] = [
    ("level_rooms", |c| c.rooms(|_| true)),
    ("level_gone_rooms", |c| 9 - c.rooms(|_| true)),
    ("level_dark_rooms", |c| c.rooms(|room| !room.maze && !c.level.is_lit(room.bounds.min))),
    ("level_maze_rooms", |c| c.rooms(|room| room.maze)),
    ("level_floor_cells", |c| c.cells(Terrain::Floor, |_| true)),
    ("level_corridor_cells", |c| c.cells(Terrain::Corridor, |_| true)),
    ("level_doors", |c| c.cells(Terrain::Door, |_| true)),
    ("level_secret_doors", |c| c.cells(Terrain::Door, |cell| cell.secret)),
    ("level_hidden_corridor_cells", |c| c.cells(Terrain::Corridor, |cell| cell.secret)),
    ("level_traps", |c| c.cells(Terrain::Floor, |cell| cell.is_trap())),
    ("level_gold_piles", |c| c.items(true).count() as i32),
    ("level_gold_total", |c| c.items(true).map(|gold| gold.count).sum()),
    ("level_floor_items", |c| c.items(false).count() as i32),
    ("level_monsters", |c| c.level.monsters().len() as i32),
    ("level_monster_hp_total", |c| c.level.monsters().iter().map(|monster| monster.hp).sum()),
    ("level_carried_items", |c| {
        c.level.monsters().iter().map(|m| m.pack.items().len() as i32).sum()
    }),
    ("level_treasure_room", |c| c.rooms(|room| room.treasure)),
];

/// What a cell is or hides, with one sort of door standing for all.
fn plain(cell: &Cell) -> Terrain {
    let terrain = cell.uncovered().terrain;
    if terrain.is_doorway() { Terrain::Door } else { terrain }
}

struct Census<'a> {
    level: &'a Level,
    /// Every cell that is or hides an open one.
    open: Vec<Cell>,
}

impl<'a> Census<'a> {
    fn of(level: &'a Level) -> Self {
        let cells = Rect::MAP.cells().map(|at| level.cell(at));
        Self { level, open: cells.filter(|cell| plain(cell).is_passable()).collect() }
    }

    fn rooms(&self, test: impl Fn(&Room) -> bool) -> i32 {
        self.level.rooms.iter().filter(|room| test(room)).count() as i32
    }

    fn cells(&self, terrain: Terrain, test: impl Fn(&Cell) -> bool) -> i32 {
        let counts = |cell: &&Cell| plain(cell) == terrain && test(cell);
        self.open.iter().filter(counts).count() as i32
    }

    fn items(&self, gold: bool) -> impl Iterator<Item = &Item> {
        let items = self.level.items().iter().map(|(_, item)| item);
        items.filter(move |item| (item.class() == ItemClass::Gold) == gold)
    }
}

pub fn measure(lab: Lab, depth: i32, seeds: impl Iterator<Item = u64>) -> Sheet {
    let rules = lab.rules;
    let mut sheet = Sheet::default();
    let lines =
        METRICS.map(|(metric, count)| (sheet.line(metric, format!("depth={depth}")), count));
    let shares: Vec<_> = species_keys(rules)
        .map(|(id, letter)| {
            (Some(id), sheet.line("level_monster_share", format!("depth={depth},monster={letter}")))
        })
        .collect();
    for seed in seeds {
        let mut world = lab.new_world(seed);
        if let Some(geography) = rules.geography() {
            world.dungeon.atlas.here = Site::new(Branch::Main, depth as u8);
            generate::new_site(&mut world, geography, None);
        } else {
            generate::new_level(&mut world, depth, Place::Dungeon);
        }
        let census = Census::of(&world.level);
        for (line, count) in lines {
            sheet.observe(line, count(&census));
        }
        for monster in world.level.monsters() {
            sheet.share(&shares, monster.species);
        }
    }
    sheet
}
