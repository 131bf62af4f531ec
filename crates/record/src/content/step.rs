use ciborium::Value;
use serde::{Deserialize, Serialize};
use yendor_engine::{Command, Game};

use super::Change;

/// One command and what came of it. The journal and the replay are both lists of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedStep {
    /// None if only the scene changed, as at the start of a game.
    #[serde(rename = "c", default, skip_serializing_if = "Option::is_none")]
    pub command: Option<Command>,
    /// The turns that it took.
    #[serde(rename = "t")]
    pub turns: u64,
    /// The depth of the level that it led to, if that is another.
    #[serde(rename = "d", default, skip_serializing_if = "Option::is_none")]
    pub arrival: Option<i32>,
    #[serde(rename = "p")]
    pub change: Change,
    /// See [`RecordedStep::mark_of`].
    #[serde(rename = "m")]
    pub mark: u16,
    /// In the first step of a game that its setup does not lead to, the whole of that game.
    #[serde(rename = "g", default, skip_serializing_if = "Option::is_none")]
    pub beginning: Option<Box<Value>>,
}

impl RecordedStep {
    /// A fingerprint of the plainest facts of a game. It shows at once when a command no longer
    /// does what it did, yet it does not depend on how the state is stored. It is part of the
    /// format, and must not change.
    pub fn mark_of(game: &Game) -> u16 {
        let view = game.view();
        let status = view.status();
        let at = view.hero_at();
        let monsters = view.monsters().map(|monster| monster.at.y() * 80 + monster.at.x()).sum();
        let facts = [
            view.turn() as i32,
            view.depth(),
            at.x(),
            at.y(),
            status.hp,
            status.max_hp,
            status.experience,
            status.gold,
            view.pack().len() as i32,
            monsters,
            view.ending().is_some().into(),
        ];
        crc32fast::hash(facts.map(i32::to_le_bytes).as_flattened()) as u16
    }

    /// The turns that some steps took in all.
    pub fn turns_in<'a>(steps: impl IntoIterator<Item = &'a Self>) -> u64 {
        steps.into_iter().fold(0, |turns, step| turns.saturating_add(step.turns))
    }

    /// Plays it again, and tells whether it came out as it did before.
    pub fn repeats_in(&self, game: &mut Game) -> bool {
        if let Some(command) = &self.command {
            game.step(command.clone());
        }
        Self::mark_of(game) == self.mark
    }
}
