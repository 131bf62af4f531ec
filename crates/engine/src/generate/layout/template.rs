//! Levels that are drawn.

use super::masonry::raise_walls;
use crate::prelude::*;

/// The floor cells of a level, each with the name of its zone.
#[derive(Default)]
pub struct Zones(Vec<(Pos, u8)>);

impl Zones {
    /// Puts the floor that is in no zone yet into the zone `.`.
    pub fn complete(&mut self, level: &Level) {
        let named: CellSet = self.0.iter().map(|&(at, _)| at).collect();
        let plain = |&at: &Pos| level.terrain(at) == Terrain::Floor && !named.contains(at);
        self.0.extend(Rect::MAP.cells().filter(plain).map(|at| (at, b'.')));
    }

    pub fn cells(&self, zones: &str) -> Vec<Pos> {
        self.0.iter().filter(|(_, zone)| zones.as_bytes().contains(zone)).map(|it| it.0).collect()
    }
}

/// One of a template's drawings, as it is to be turned.
pub struct Stencil {
    template: &'static Template,
    rows: Vec<&'static [u8]>,
    mirrored: (bool, bool),
}

impl Stencil {
    pub fn choose(template: &'static Template, rng: &mut Rng) -> Self {
        let drawing = rng.pick(template.drawings).unwrap_or_default();
        Self::new(template, drawing, (rng.one_in(2), rng.one_in(2)))
    }

    /// Every one that may be chosen.
    pub fn all(template: &'static Template) -> Vec<Self> {
        let turns = [(false, false), (false, true), (true, false), (true, true)];
        let turned = |&drawing| turns.map(|mirrored| Self::new(template, drawing, mirrored));
        template.drawings.iter().flat_map(turned).collect()
    }

    fn new(template: &'static Template, drawing: &'static str, mirrored: (bool, bool)) -> Self {
        Self { template, rows: drawing.lines().map(str::as_bytes).collect(), mirrored }
    }

    /// How badly it would fit the hero's map, drawn in this block. No amount of agreement makes up
    /// for a cell that differs, and plain floor is no evidence.
    pub fn misfit(&self, block: Rect, seen: &Tiles) -> i32 {
        let mut misfit = 0;
        for at in block.cells() {
            let terrain = seen.get(at).terrain;
            if terrain == Terrain::Rock {
                continue;
            }
            let agrees = match self.symbol(block, at) {
                b' ' => false,
                b'#' => matches!(terrain, Terrain::Wall(_)),
                b'}' => terrain == Terrain::DeepWater,
                b'~' => terrain == Terrain::Ford,
                b'\'' | b'+' | b'?' | b'=' => terrain.is_doorway(),
                _ => terrain == Terrain::Floor,
            };
            misfit += if agrees { -i32::from(terrain != Terrain::Floor) } else { block.area() };
        }
        misfit
    }

    pub fn size(&self) -> (i32, i32) {
        (self.rows.iter().map(|row| row.len()).max().unwrap_or(0) as i32, self.rows.len() as i32)
    }

    fn symbol(&self, block: Rect, at: Pos) -> u8 {
        let x = if self.mirrored.0 { block.max.x() - at.x() } else { at.x() - block.min.x() };
        let y = if self.mirrored.1 { block.max.y() - at.y() } else { at.y() - block.min.y() };
        self.rows[y as usize].get(x as usize).copied().unwrap_or(b' ')
    }

    /// Draws it in a block of its own size. `gap` is what its gaps are.
    pub fn stamp(&self, level: &mut Level, rng: &mut Rng, block: Rect, gap: TrapKind) -> Zones {
        let names = self.template.shuffled.as_bytes();
        let mut renamed = names.to_vec();
        rng.shuffle(&mut renamed);
        let mut zones = Zones::default();
        let mut walls = CellSet::default();
        for at in block.cells() {
            let symbol = self.symbol(block, at);
            level.edit(at).terrain = match symbol {
                b' ' => continue,
                b'#' if walls.insert(at) => continue,
                b'}' => Terrain::DeepWater,
                b'~' => Terrain::Ford,
                b'\'' => Terrain::Doorway,
                b'?' if rng.one_in(3) => Terrain::LockedDoor,
                b'+' | b'?' => Terrain::ClosedDoor,
                b'=' => Terrain::LockedDoor,
                _ => Terrain::Floor,
            };
            level.edit(at).lit =
                self.template.lit.is_none_or(|lit| lit.as_bytes().contains(&symbol));
            if symbol == b'0' {
                level.features.boulders.insert(at);
            } else if symbol == b'^' {
                level.edit(at).fixture = Some(Fixture::Trap(gap));
            }
            if level.terrain(at) == Terrain::Floor {
                let place = names.iter().position(|&name| name == symbol);
                zones.0.push((at, place.map_or(symbol, |place| renamed[place])));
            }
        }
        raise_walls(level, &walls);
        zones
    }
}
