use crate::prelude::*;

/// Cuts corridors and doors into a level, hiding more of them the deeper it lies.
pub struct Digger<'a> {
    pub rules: &'a LevelRules,
    pub level: &'a mut Level,
    pub rng: &'a mut Rng,
    /// The chance that a cell of corridor is hidden, at this depth.
    hiding: Chance,
    corridors: Vec<Pos>,
    doors: Vec<Pos>,
}

/// Whether a cell is corridor, hidden or not.
pub fn is_dug(level: &Level, at: Pos) -> bool {
    let Cell { terrain, secret, .. } = level.cell(at);
    (terrain == Terrain::Corridor) | (terrain == Terrain::Rock) & secret
}

fn at_depth(full: Chance, depth: i32) -> Chance {
    Chance::new(full.times * (depth - 1).min(10), full.out_of * 10)
}

impl<'a> Digger<'a> {
    pub fn new(rules: &'a LevelRules, level: &'a mut Level, rng: &'a mut Rng) -> Self {
        let corridors = Vec::with_capacity(256);
        let doors = Vec::with_capacity(24);
        let hiding = at_depth(rules.hidden_corridor, level.depth);
        Self { rules, level, rng, hiding, corridors, doors }
    }

    /// Tries a chance that is nil at depth 1 and grows by tenths to its full size at depth 11.
    pub fn with_depth(&mut self, full: Chance) -> bool {
        self.rng.chance(at_depth(full, self.level.depth))
    }

    /// A cell dug more than once stays hidden only if every digging hid it.
    #[inline]
    pub fn dig(&mut self, at: Pos) {
        let hidden = self.rng.chance(self.hiding);
        let cell = self.level.cell(at);
        if cell.terrain == Terrain::Corridor {
            return;
        }
        if !cell.secret {
            self.corridors.push(at);
        }
        let terrain = if hidden { cell.terrain } else { Terrain::Corridor };
        self.level.set(at, Cell { terrain, secret: hidden, ..cell });
    }

    pub fn cut_door(&mut self, at: Pos) {
        self.doors.push(at);
        let hidden = Cell { secret: true, ..self.level.cell(at) };
        let stays_so = self.with_depth(self.rules.secret_door);
        self.level.set(at, if stays_so { hidden } else { hidden.uncovered() });
    }

    pub fn finish(self) {
        match self.rules.plan.corridors {
            Corridors::Square => {
                self.level.survey(&self.corridors, &self.doors, Direction::STRAIGHT)
            }
            Corridors::Slanting => self.level.survey(&self.corridors, &self.doors, Direction::ALL),
        }
    }
}
