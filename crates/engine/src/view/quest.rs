//! What a spoiled player can work out about a quest for an artifact.

use super::View;
use crate::prelude::*;

impl View<'_> {
    /// The monster that carries the artifact of his quest.
    pub fn quest_owner(self) -> Option<SpeciesId> {
        let prize = self.rules().kind(self.quest()?).name;
        let mut species = self.rules().monsters.all();
        species.find(|(_, it)| it.artifact == Some(prize)).map(|(id, _)| id)
    }

    /// How likely that owner is on a level made now at this depth, in a measure that serves to
    /// compare depths. It is 0 where it cannot come.
    pub fn quest_owner_weight(self, depth: i32) -> i32 {
        let Some(owner) = self.quest_owner() else { return 0 };
        let monsters = &self.rules().monsters;
        let place = owner.index() as i32;
        let past_the_end = monsters.places_for(i32::MAX, false);
        let weigh = |rank: i32| {
            if rank == place {
                past_the_end.len() as i32
            } else {
                i32::from(rank >= past_the_end.end && past_the_end.contains(&place))
            }
        };
        monsters.roster.window(self.world.danger_at(depth)).map(weigh).sum()
    }

    /// Whether it is deep or late enough for the owner of any artifact to have come.
    pub fn has_reached_artifacts(self) -> bool {
        let monsters = &self.rules().monsters;
        let so_far = monsters.roster.window(self.danger()).end.max(0) as usize;
        self.quest().is_some() && monsters.all().take(so_far).any(|(_, it)| it.artifact.is_some())
    }

    /// The kind of an item, if it is known or is an artifact whose look gives it away.
    pub fn evident_kind(self, item: &ItemView) -> Option<KindId> {
        if item.kind.is_some() || item.class != ItemClass::Artifact {
            return item.kind;
        }
        match self.guesses(item)[..] {
            [only] => Some(only.kind),
            _ => None,
        }
    }
}
