//! The score file: one line of JSON a game, only ever appended to. Each line has its own version
//! and checksum, so that a torn or damaged one costs no other, and releases can share a file.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use yendor_variants::Variant;

use crate::content::{GameId, Origin, Score};

/// The version of a line. It is apart from that of the binary formats, so that releases which share
/// a file go on showing each other's scores.
const LINE_FORMAT: u32 = 1;

const START: &[u8] = br#"{"format":"#;

#[derive(Serialize)]
struct ScoreLine<'a> {
    format: u32,
    #[serde(flatten)]
    score: &'a Score,
}

#[derive(Deserialize)]
struct LineVersion {
    format: u32,
}

/// Every finished game in a score file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreList {
    /// The games, best first. Of two equal scores the earlier stands higher.
    pub scores: Vec<Score>,
    /// The numbers, from 1, of the lines that are damaged.
    pub damaged: Vec<usize>,
    /// The numbers of the lines that a later release wrote.
    pub newer: Vec<usize>,
}

/// What ends the line that starts with `fields`.
fn seal(fields: &[u8]) -> String {
    format!(r#","crc":"{:08x}"}}"#, crc32fast::hash(fields))
}

fn is_sealed(line: &[u8]) -> bool {
    let fields = line.len().checked_sub(seal(&[]).len()).map(|length| &line[..length]);
    fields.is_some_and(|fields| line.ends_with(seal(fields).as_bytes()))
}

fn lines(file: &[u8]) -> impl Iterator<Item = (&[u8], usize)> {
    let text = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.zip(1..).filter(|(line, _)| !line.is_empty())
}

impl ScoreList {
    /// Reads whatever is sound in a score file.
    pub fn read(file: &[u8]) -> Self {
        let mut list = Self::default();
        for (line, number) in lines(file) {
            match is_sealed(line).then(|| serde_json::from_slice(line)) {
                Some(Ok(LineVersion { format })) if format > LINE_FORMAT => list.newer.push(number),
                Some(Ok(_)) => match serde_json::from_slice(line) {
                    Ok(score) => list.scores.push(score),
                    Err(_) => list.damaged.push(number),
                },
                _ => list.damaged.push(number),
            }
        }
        list.scores.sort_by_key(|score| Reverse(score.score));
        list
    }

    /// Whether these bytes are a score file, however damaged, and not some other file.
    pub fn recognizes(file: &[u8]) -> bool {
        lines(file).next().is_none()
            || lines(file).any(|(line, _)| line.starts_with(START) || START.starts_with(line))
    }

    /// The bytes to append to `file` to enter a score; none if its game is entered already.
    pub fn entry(file: &[u8], score: &Score) -> Option<Vec<u8>> {
        if Self::read(file).find(score.id).is_some() {
            return None;
        }
        let mut fields = serde_json::to_vec(&ScoreLine { format: LINE_FORMAT, score }).ok()?;
        fields.pop();
        let after_torn_line = file.last().is_some_and(|&byte| byte != b'\n');
        let start: &[u8] = if after_torn_line { b"\n" } else { b"" };
        Some([start, &fields, seal(&fields).as_bytes(), b"\n"].concat())
    }

    /// The score of one game.
    pub fn find(&self, id: GameId) -> Option<&Score> {
        self.scores.iter().find(|score| score.id == id)
    }

    /// The games that compete with one another, best first.
    pub fn board(&self, variant: Variant, origin: Origin) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(move |score| (score.variant, score.origin) == (variant, origin))
    }
}
