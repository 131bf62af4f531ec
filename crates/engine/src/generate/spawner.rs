use crate::prelude::*;

/// What it takes to make a monster or an item.
pub struct Spawner<'a> {
    pub(super) rules: &'static Ruleset,
    pub(super) lore: &'a Lore,
    pub(super) dungeon: &'a mut Dungeon,
    pub(super) rng: &'a mut Rng,
    /// The level's own depth, by which gold goes however dangerous its monsters have grown.
    pub(super) depth: i32,
}

impl<'a> Spawner<'a> {
    pub fn new(
        rules: &'static Ruleset,
        lore: &'a Lore,
        dungeon: &'a mut Dungeon,
        rng: &'a mut Rng,
    ) -> Self {
        Self { rules, lore, dungeon, rng, depth: 0 }
    }

    pub(super) fn at_depth(self, depth: i32) -> Self {
        Self { depth, ..self }
    }

    /// For making things in the course of play.
    pub fn of(world: &'a mut World) -> Self {
        Self::new(world.rules, &world.lore, &mut world.dungeon, &mut world.rng)
            .at_depth(world.level.depth)
    }
}
