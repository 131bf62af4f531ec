use crate::base::{Chance, Pos, Rng};
use crate::rules::{Corridors, LevelRules, Terrain};
use crate::world::Level;

/// Cuts corridors and doors into a level, hiding more of them the deeper it lies.
pub struct Digger<'a> {
    pub rules: &'a LevelRules,
    pub level: &'a mut Level,
    pub rng: &'a mut Rng,
    corridors: Vec<Pos>,
    doors: Vec<Pos>,
}

impl<'a> Digger<'a> {
    pub fn new(rules: &'a LevelRules, level: &'a mut Level, rng: &'a mut Rng) -> Self {
        let (corridors, doors) = (Vec::with_capacity(256), Vec::with_capacity(24));
        Self { rules, level, rng, corridors, doors }
    }

    /// Tries a chance that is nil at depth 1 and grows by tenths to its full size at depth 11.
    pub fn with_depth(&mut self, full: Chance) -> bool {
        let tenths = (self.level.depth - 1).min(10);
        self.rng.chance(Chance::new(full.times * tenths, full.out_of * 10))
    }

    pub fn is_dug(&self, at: Pos) -> bool {
        self.level[at].uncovered().terrain == Terrain::Corridor
    }

    /// A cell dug more than once stays hidden only if every digging hid it.
    pub fn dig(&mut self, at: Pos) {
        let hidden = self.with_depth(self.rules.hidden_corridor);
        let cell = &mut self.level[at];
        if cell.terrain == Terrain::Corridor {
            return;
        }
        if !std::mem::replace(&mut cell.secret, hidden) {
            self.corridors.push(at);
        }
        if !hidden {
            cell.terrain = Terrain::Corridor;
        }
    }

    pub fn cut_door(&mut self, at: Pos) {
        self.doors.push(at);
        self.level[at].secret = true;
        if !self.with_depth(self.rules.secret_door) {
            self.level[at] = self.level[at].uncovered();
        }
    }

    pub fn finish(self) {
        match self.rules.plan.corridors {
            Corridors::Square => self.level.survey(&self.corridors, &self.doors, Pos::sides),
            Corridors::Slanting => self.level.survey(&self.corridors, &self.doors, Pos::ring),
        }
    }
}
