//! The monsters that belong to a part of a branching dungeon, rather than to a rank of the table.

use super::{Birth, Spawner};
use crate::prelude::*;

/// From this level of the Mines, a native may be of the next rank.
const PROMOTIONS_FROM: u8 = 5;

impl Spawner<'_> {
    /// A native of the Mines or a species that comes by depth, if it is the turn of one.
    pub(super) fn draw_local(&mut self, depth: i32) -> Option<SpeciesId> {
        let natives = self.rules.geography()?.natives;
        let atlas = &self.dungeon.atlas;
        if atlas.place_of(atlas.here) == Place::Dungeon {
            return None;
        }
        if atlas.here.branch == Branch::Mines && self.rng.one_in(2) {
            let (name, _) = natives.get(self.rng.weighted(natives.iter().map(|it| it.1)))?;
            return self.rules.monsters.named(name).map(|species| self.promoted(species));
        }
        let all = self.rng.one_in(4).then(|| self.rules.monsters.all())?;
        let fitting =
            all.filter(|(_, it)| it.depths.is_some_and(|(a, b)| (a..=b).contains(&depth)));
        self.rng.choose(fitting).map(|(species, _)| species)
    }

    /// Deep in the Mines, one of their own may be a rank higher.
    pub(super) fn promoted(&mut self, species: SpeciesId) -> SpeciesId {
        let here = self.dungeon.atlas.here;
        let deep = here.branch == Branch::Mines && here.floor >= PROMOTIONS_FROM;
        let native = self.rules.species(species).depths.is_none();
        match self.rules.monsters.next_form(species) {
            Some(next) if deep && native && self.rng.one_in(3) => next,
            _ => species,
        }
    }

    /// The rest of a monster's pack, on the nearest cells that are free and allowed.
    pub fn companions(
        &mut self,
        level: &Level,
        leader: &Creature,
        allowed: impl Fn(Pos) -> bool,
    ) -> Vec<Creature> {
        let Some(species) = leader.species else { return Vec::new() };
        let more = self.rng.index(self.rules.species(species).pack as usize);
        if more == 0 {
            return Vec::new();
        }
        let free = |&at: &Pos| level.suits(at, Avoid::Monsters | Avoid::Doors) && allowed(at);
        let cells = level.walks([leader.at]).skip(1).take(24).filter(free).take(more);
        cells.map(|at| self.monster(species, level.depth, at, Birth::Placed)).collect()
    }

    /// A sleeping, nameless ghost, if the rules have them.
    pub fn ghost(&mut self, depth: i32, at: Pos) -> Option<Creature> {
        let species = self.rules.monsters.with(Trait::Ghost)?;
        Some(self.monster(species, depth, at, Birth::Placed))
    }
}
