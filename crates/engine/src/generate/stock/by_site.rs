//! Builds a level of a branching dungeon: its ground until that is sound, and then its contents.

use super::Stocker;
use crate::generate::layout::{self, Zones};
use crate::generate::sites::stream_key;
use crate::generate::spots::UNTIL_FOUND;
use crate::prelude::*;

const CAVE_STAIRS_APART: i32 = 25;
/// Only a template that can never be sound runs out of these.
const ATTEMPTS: i32 = 1000;

impl Stocker<'_> {
    pub fn build_site(mut self, geography: &'static Geography, seen: Option<&Tiles>) {
        let site = self.world.dungeon.atlas.here;
        let place = self.world.level.place;
        let landmark = geography.landmarks.iter().find(|it| it.place == place && it.spans(site));
        let template = landmark.and_then(|landmark| landmark.template.as_ref());
        let own = template.map_or(&[][..], |template| template.stock).iter();
        let usual = match place {
            Place::Chambers | Place::Oracle => &[geography.chamber_stock],
            Place::Caves => geography.cave_stock,
            _ => &[],
        };
        let stock: Vec<Furnishing> = own.chain(usual).copied().flatten().copied().collect();
        let is_obstacle = |it: &&Furnishing| matches!(it.piece, Piece::Trap | Piece::Boulder);

        let stream = Stream::Layout { depth: self.depth, visit: stream_key(site) };
        let mut plan = Rng::new(self.world.seed, stream);
        let mut attempts = (0..ATTEMPTS).filter_map(|_| {
            let (zones, closet) = self.lay_ground(&mut plan, geography, template, seen)?;
            for it in stock.iter().filter(is_obstacle) {
                self.furnish(it, &zones);
            }
            is_sound(&self.world.level, closet).then_some((zones, closet))
        });
        let (zones, closet) = attempts.next().expect("a template can be walked all over");
        for it in stock.iter().filter(|it| !is_obstacle(it)) {
            self.furnish(it, &zones);
        }
        if self.world.level.rooms.is_empty() {
            self.world.dungeon.famine += 1;
        } else {
            self.stock_rooms(false);
        }
        self.place_item(closet);
        if place == Place::Dungeon {
            self.place_named_ghost(geography);
        }
    }

    /// The terrain, the stairs and the traps of rooms. Returns the zones and any closet.
    fn lay_ground(
        &mut self,
        plan: &mut Rng,
        geography: &Geography,
        template: Option<&'static Template>,
        seen: Option<&Tiles>,
    ) -> Option<(Zones, Option<Pos>)> {
        let place = self.world.level.place;
        self.world.level.clear(self.depth, place);
        let (zones, closet) = layout::lay_out_site(self.world, plan, template, seen)?;
        self.place_stairways(plan, &zones)?;
        let level = &mut self.world.level;
        if place == Place::Puzzle {
            let gap = |at| match level.cell(at).fixture {
                Some(Fixture::Trap(kind)) => Some((at, kind)),
                _ => None,
            };
            let gaps = Rect::MAP.cells().filter_map(gap).collect();
            let boulders = level.features.boulders.clone();
            level.features.puzzle =
                Some(Puzzle { boulders, gaps, helped: false, approach: None }.into());
        } else if level.rooms.is_empty() {
            level.features.arrival = Rect::enclosing(zones.cells("<"));
        } else {
            let kinds =
                if place == Place::Dungeon { geography.grid_traps } else { self.rules.traps.kinds };
            self.set_traps(kinds, |world, at| !is_inside_doorway(world, at));
        }
        Some((zones, closet))
    }

    fn place_stairways(&mut self, plan: &mut Rng, zones: &Zones) -> Option<()> {
        let atlas = &self.world.dungeon.atlas;
        let level = &mut self.world.level;
        // The Oracle's hall is the first room of its level, and has none.
        let halls = usize::from(level.place == Place::Oracle);
        let mut rooms: Vec<Rect> = level.rooms[halls..].iter().map(|room| room.bounds).collect();
        plan.shuffle(&mut rooms);
        for (fixture, to) in atlas.exits(atlas.here) {
            let mut cells = match (rooms.pop(), level.place) {
                (Some(room), _) => {
                    room.interior().cells().filter(|&at| level.is_passable(at)).collect()
                }
                (None, Place::Caves) => zones.cells("."),
                (None, _) => zones.cells(if fixture == Fixture::StairsUp { "<" } else { ">" }),
            };
            if let Some(first) = level.features.stairs.first()
                && level.place == Place::Caves
            {
                cells.retain(|at| at.steps_to(first.at) >= CAVE_STAIRS_APART);
            }
            let at = plan.pick(&cells)?;
            level.edit(at).fixture = Some(fixture);
            level.features.stairs.push(Stairway { at, to, used: false });
        }
        Some(())
    }

    fn place_named_ghost(&mut self, geography: &Geography) {
        let bare = Level::BARE | Avoid::Monsters | Avoid::HiddenTraps;
        let level = &self.world.level;
        let rng = &mut self.rng;
        let spot = crate::generate::anywhere(level, rng, UNTIL_FOUND, |at| level.suits(at, bare));
        let author = self.rng.pick(geography.ghost_names).map(str::to_owned);
        let name = self.world.dungeon.atlas.ghost_name.clone().or(author).unwrap_or_default();
        let name = self.world.lore.number_name(&name);
        let Some(at) = spot else { return };
        let depth = self.depth;
        if let Some(mut ghost) = self.spawner().ghost(depth, at) {
            ghost.name = name;
            self.world.level.add_monster(ghost);
        }
        for &(chance, finds) in geography.ghost_goods {
            if self.rng.chance(chance) {
                self.place_one_of(at, finds);
            }
        }
    }
}

pub fn is_inside_doorway(world: &World, at: Pos) -> bool {
    at.sides().iter().any(|&side| world.level.cell(side).uncovered().terrain.is_doorway())
}

/// Whether all the floor can be walked to, but for what traps and boulders stand on.
fn is_sound(level: &Level, closet: Option<Pos>) -> bool {
    let reached: CellSet = level.walks(level.features.stairs.first().map(|it| it.at)).collect();
    let clear = Avoid::KnownTraps | Avoid::HiddenTraps;
    let floor = Rect::MAP.cells().filter(|&at| level.terrain(at) == Terrain::Floor);
    let mut wanted = floor.filter(|&at| level.suits(at, clear)).chain(closet);
    level.is_unsolved() || wanted.all(|at| reached.contains(at))
}
