//! The steps since the last snapshot, one block each.

use serde::{Deserialize, Serialize};

use crate::container::{FileKind, ReadError, Tag, encode, open, push_block, start_file};
use crate::content::{GameInfo, RecordedStep};
use crate::migration::{Content, decode_from, game_info};

const ENTRY: Tag = *b"STEP";

#[derive(Serialize, Deserialize)]
struct JournalHeader {
    #[serde(deserialize_with = "game_info")]
    game: GameInfo,
    first: u64,
}

/// A journal, as far as it is sound.
pub struct Journal {
    pub info: GameInfo,
    /// How many steps of the game came before.
    pub first: u64,
    /// Each step, and the length of the file up to its end.
    pub entries: Vec<(RecordedStep, u64)>,
    /// What is wrong with the rest, if there is more.
    pub flaw: Option<ReadError>,
    /// The turns of every step that can be read, even beyond the flaw.
    pub turns: u64,
}

impl Journal {
    pub fn start(info: &GameInfo, first: u64) -> Vec<u8> {
        start_file(FileKind::JOURNAL, &JournalHeader { game: info.clone(), first })
    }

    pub fn append(file: &mut Vec<u8>, step: &RecordedStep) {
        push_block(file, ENTRY, &encode(step));
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let (format, JournalHeader { game, first }, mut blocks) =
            open(bytes, &[FileKind::JOURNAL])?;
        let mut journal = Self { info: game, first, entries: Vec::new(), flaw: None, turns: 0 };
        while let Some(block) = blocks.next() {
            let step = match block {
                Ok(block) if block.tag != ENTRY => continue,
                Ok(mut block) => {
                    decode_from::<RecordedStep>(format, Content::Step, &mut block.payload)
                }
                Err(error) => Err(error),
            };
            match step {
                Ok(step) => {
                    journal.turns = journal.turns.saturating_add(step.turns);
                    if journal.flaw.is_none() {
                        journal.entries.push((step, (bytes.len() - blocks.remaining()) as u64));
                    }
                }
                Err(error) => journal.flaw = journal.flaw.or(Some(error)),
            }
        }
        Ok(journal)
    }
}
