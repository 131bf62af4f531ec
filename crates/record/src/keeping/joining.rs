//! Making a replay's chunks from a recording's.
//!
//! A snapshot is taken whenever the player pauses, so a recording may have a chunk for each step.
//! To keep those small they go on from the scene before. In a replay each chunk starts with a
//! whole scene, so that a viewer can start anywhere.

use crate::container::{Blocks, FileKind, ReadError, open};
use crate::files::{Chunk, Header};

/// Half of what one block may unpack to, and far more than real steps take.
const JOINED_LIMIT: usize = 2 << 20;

/// The sound chunks of a recording, and the first thing wrong with the rest.
pub fn salvage(recording: &[u8]) -> (Vec<Chunk>, Option<ReadError>) {
    let (blocks, mut flaw) = match open::<Header>(recording, &[FileKind::REPLAY]) {
        Ok((_, _, blocks)) => (blocks, None),
        Err(_) if recording.is_empty() => return (Vec::new(), None),
        Err(error) => (Blocks::new(recording), Some(error)),
    };
    let mut chunks: Vec<Chunk> = Vec::new();
    for block in blocks {
        let end = chunks.last().map_or(0, Chunk::end);
        match block.and_then(Chunk::read) {
            Ok(chunk) => chunks.extend(chunk.filter(|chunk| chunk.index.first >= end)),
            Err(error) => flaw = flaw.or(Some(error)),
        }
    }
    (chunks, flaw)
}

/// Joins to each chunk those that go on from it. Any whose whole scene is lost cannot be shown,
/// and are left out. It also gives the first that could not be unpacked.
pub fn join(chunks: &[Chunk]) -> (Vec<Chunk>, Option<ReadError>) {
    let mut joined = Vec::new();
    let mut flaw = None;
    for run in chunks.chunk_by(|last, next| next.index.continues && next.index.first == last.end())
    {
        if run[0].index.continues {
            continue;
        }
        match join_run(run) {
            Ok(chunk) => joined.push(chunk),
            Err(error) => flaw = flaw.or(Some(error)),
        }
    }
    (joined, flaw)
}

fn join_run(run: &[Chunk]) -> Result<Chunk, ReadError> {
    if let [only] = run {
        return Ok(only.clone());
    }
    let count: usize = run.iter().map(|chunk| usize::from(chunk.index.count)).sum();
    let size: usize = run.iter().map(|chunk| chunk.unpacked_size).sum();
    if count > Chunk::STEPS || size > JOINED_LIMIT {
        return Err(ReadError::malformed("it goes too long without a whole scene"));
    }
    let mut steps = Vec::new();
    for chunk in run {
        steps.extend(chunk.steps()?);
    }
    let (first, last) = (&run[0].index, &run[run.len() - 1].index);
    // A run is played at one sitting, though a later release may have sealed its journal. The state
    // that such a release came to is not one that the first's rules need reach.
    let state = if last.rules == first.rules { last.state.clone() } else { None };
    Ok(Chunk::seal(first.first, first.turn, &steps, first.rules, state))
}
