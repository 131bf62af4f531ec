//! A stretch of a recording. In a replay it starts with a whole scene and carries its own index, so
//! a viewer unpacks only the stretch that it shows, and damage costs only the stretch that it hits.

use serde::{Deserialize, Serialize};

use crate::container::{
    Block, FORMAT_VERSION, ReadError, Tag, decode, encode, pack, push_block, unpack, unpacked_size,
};
use crate::content::{Digest, RecordedStep};
use crate::migration::{Content, decode_from};

const TAG: Tag = *b"PLAY";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Index {
    /// How many steps of the game came before.
    pub first: u64,
    pub count: u16,
    /// The turn before the first step.
    pub turn: u64,
    /// Each step that reached another level, by its place here, and the depth.
    pub arrivals: Vec<(u16, i32)>,
    /// The revision of the rules under which its steps were played.
    #[serde(default = "first")]
    pub rules: u32,
    /// The format of its steps. A chunk is copied from file to file as it is.
    #[serde(default = "first")]
    pub format: u32,
    /// The state after the last step, and the [scheme](Digest::scheme) of that digest.
    pub state: Option<(Digest, String)>,
    /// Whether its first scene is only a change from the last of the chunk before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub continues: bool,
}

/// Format 1 recorded neither.
const fn first() -> u32 {
    1
}

#[derive(Clone, Debug)]
pub struct Chunk {
    pub index: Index,
    pub unpacked_size: usize,
    payload: Vec<u8>,
    packed_from: usize,
}

impl Chunk {
    /// The most steps that we put in one.
    pub const STEPS: usize = 500;

    pub fn seal(
        first: u64,
        turn: u64,
        steps: &[RecordedStep],
        rules: u32,
        state: Option<(Digest, String)>,
    ) -> Self {
        let arrivals = steps.iter().zip(0..).filter_map(|(step, n)| Some((n, step.arrival?)));
        let index = Index {
            first,
            count: steps.len() as u16,
            turn,
            arrivals: arrivals.collect(),
            rules,
            format: FORMAT_VERSION,
            state,
            continues: steps.first().is_some_and(|step| !step.change.whole),
        };
        let mut payload = encode(&index);
        let plain = encode(&steps);
        let packed_from = payload.len();
        pack(&mut payload, &plain);
        Self { index, unpacked_size: plain.len(), payload, packed_from }
    }

    /// The chunk in a block; none if the block holds something else.
    pub fn read(block: Block<'_>) -> Result<Option<Self>, ReadError> {
        if block.tag != TAG {
            return Ok(None);
        }
        let mut packed = block.payload;
        let index: Index = decode(&mut packed)?;
        let unpacked_size = unpacked_size(packed)?;
        let sound = (1..=unpacked_size).contains(&index.count.into())
            && index.first.checked_add(index.count.into()).is_some()
            && index.arrivals.is_sorted_by(|a, b| a.0 < b.0)
            && index.arrivals.last().is_none_or(|last| last.0 < index.count);
        if !sound {
            return Err(ReadError::malformed("an index is impossible"));
        }
        let packed_from = block.payload.len() - packed.len();
        Ok(Some(Self { index, unpacked_size, payload: block.payload.to_vec(), packed_from }))
    }

    pub fn write(&self, file: &mut Vec<u8>) {
        push_block(file, TAG, &self.payload);
    }

    /// About what it takes in a file, and no less.
    pub fn stored_size(&self) -> usize {
        self.payload.len() + 32
    }

    /// How many steps of the game there have been by its end.
    pub fn end(&self) -> u64 {
        self.index.first + u64::from(self.index.count)
    }

    /// The turn after its last step.
    pub fn end_turn(&self) -> Result<u64, ReadError> {
        Ok(self.index.turn.saturating_add(RecordedStep::turns_in(&self.steps()?)))
    }

    pub fn steps(&self) -> Result<Vec<RecordedStep>, ReadError> {
        let plain = unpack(&self.payload[self.packed_from..])?;
        let steps: Vec<RecordedStep> =
            decode_from(self.index.format, Content::Steps, &mut plain.as_slice())?;
        if steps.len() != usize::from(self.index.count) {
            return Err(ReadError::malformed("an index miscounts its steps"));
        }
        Ok(steps)
    }
}
