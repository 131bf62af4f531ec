//! What the hero may learn once it can no longer help him.

use super::View;
use crate::prelude::*;

impl View<'_> {
    /// Once the game is over: one of each kind that he never learnt, as it seemed and as it truly
    /// is, in the order of the tables. Until then, nothing.
    pub fn final_unknown_kinds(self) -> Vec<(ItemView, ItemView)> {
        let world = self.world;
        if !self.is_over() {
            return Vec::new();
        }
        let both = |kind| {
            let seemed = world.recognize(&Item::new(kind, 0));
            let truth = ItemView { kind: Some(kind), called: None, ..seemed.clone() };
            (seemed, truth)
        };
        world.lore.kinds.iter().filter(|lore| !lore.known).map(|lore| both(lore.kind)).collect()
    }
}
