use serde::{Deserialize, Serialize};

use super::CreatureId;
use super::tiles::Tiles;
use crate::base::{CellSet, Pos, Rect, is_default};
use crate::protocol::Glimpse;
use crate::rules::SpeciesId;

/// What the hero knows of the level that he is on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    pub tiles: Tiles,
    /// Where he last looked around with his eyes open; the dark floor there fades when he leaves.
    pub looked_from: Option<Pos>,
    /// The block beyond his neighbouring cells that he could see into at his last look.
    pub field: Option<Rect>,
    /// Whether a glowing monster lights his room.
    pub aglow: bool,
    /// Whether he is sure enough of the stairs to know them while hallucinating.
    pub sure_of_stairs: bool,
    /// Monsters that stay on his map until they move.
    pub lingering: Vec<CreatureId>,
    /// What detections have drawn in cells that he has not seen since.
    #[serde(default)]
    pub marks: Vec<(Pos, Glimpse)>,
    /// Monsters that he has seen move or attack.
    pub seen_awake: Vec<CreatureId>,
    /// The hits that he has seen each monster take.
    #[serde(default)]
    pub wounds: Vec<(CreatureId, Wounds)>,
    /// Where he sees along lines, the cells that his eyes would take in if they were open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub view: CellSet,
    /// The monsters that were in those cells at his last look.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_view: Vec<CreatureId>,
    /// The pets that he has seen here, and has not seen die, stray or leave.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pets: Vec<SeenPet>,
    /// How monsters looked when the seed changed, which they go on doing until that round is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub impressions: Vec<Impression>,
}

/// What would otherwise be drawn for one monster from the cosmetic stream.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Impression {
    pub id: CreatureId,
    pub round: u64,
    /// The place in the table of what a hallucinating hero takes it for.
    pub delusion: u8,
    /// Whether he catches sight of it, if it is shadowy.
    pub glimpsed: bool,
}

/// A pet as the hero last saw it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SeenPet {
    pub id: CreatureId,
    pub species: SpeciesId,
    pub name: Option<u16>,
    /// How many levels he had entered by then.
    pub visit: u64,
}

/// He sees that a hit lands, but never its damage.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Wounds {
    /// His own, hand to hand.
    pub blows: u8,
    /// What the dice of the others come to on average.
    pub other_damage: u16,
}

impl Memory {
    pub fn clear(&mut self) {
        self.tiles.clear();
        self.marks.clear();
        self.lingering.clear();
        self.seen_awake.clear();
        self.wounds.clear();
        self.in_view.clear();
        self.pets.clear();
        self.impressions.clear();
        self.view = CellSet::default();
        self.looked_from = None;
        self.sure_of_stairs = false;
        self.field = None;
        self.aglow = false;
    }

    pub fn note_awake(&mut self, id: CreatureId) {
        if !self.seen_awake.contains(&id) {
            self.seen_awake.push(id);
        }
    }

    pub fn impression(&self, id: CreatureId, round: u64) -> Option<Impression> {
        self.impressions.iter().copied().find(|it| it.id == id && it.round == round)
    }

    pub fn wounds_of(&self, id: CreatureId) -> Wounds {
        self.wounds.iter().find(|it| it.0 == id).map(|it| it.1).unwrap_or_default()
    }

    pub fn note_wounds(&mut self, id: CreatureId, more: Wounds) {
        match self.wounds.iter_mut().find(|it| it.0 == id) {
            Some((_, wounds)) => {
                wounds.blows = wounds.blows.saturating_add(more.blows);
                wounds.other_damage = wounds.other_damage.saturating_add(more.other_damage);
            }
            None => self.wounds.push((id, more)),
        }
    }

    pub fn forget_pet(&mut self, id: CreatureId) {
        self.pets.retain(|pet| pet.id != id);
    }

    pub fn forget(&mut self, id: CreatureId) {
        self.wounds.retain(|it| it.0 != id);
        self.lingering.retain(|&other| other != id);
        self.seen_awake.retain(|&other| other != id);
    }
}
