//! What has been done in an episode, from which it can be played again.

use crate::Error;

/// The codes of the entries that are not actions. A seed follows the last two.
const CONSULTED: u16 = u16::MAX;
const RESEEDED: u16 = u16::MAX - 1;
const IMAGINED: u16 = u16::MAX - 2;
/// The history grows by at least this much, and not by doubling, which would waste as much again.
const BYTES_AT_ONCE: usize = 512;

/// All that it takes to play an episode again under the same options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extension", derive(pyo3::FromPyObject, pyo3::IntoPyObject))]
#[cfg_attr(feature = "extension", pyo3(from_item_all))]
pub struct Transcript {
    /// The seed that it was begun with.
    pub seed: u64,
    /// Its `Entry`s.
    pub entries: Vec<u8>,
    /// A checksum of the status at the end, which shows if the rules have changed since.
    pub mark: u32,
    /// Which of the options' variants it is of.
    #[cfg_attr(feature = "extension", pyo3(default))]
    pub variant: usize,
    /// The seed of the episode after it, unless that follows from its own.
    #[cfg_attr(feature = "extension", pyo3(default))]
    pub next_seed: Option<u64>,
}

/// How a copy of a game parts from its original.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fork {
    /// It has other dice and other levels to come.
    Reseed(u64),
    /// It keeps only what the hero knows.
    Imagine(u64),
}

/// One thing that was done.
#[derive(Clone, Copy)]
pub enum Entry {
    Action(u16),
    /// The expert was asked, and watched from then on.
    Consulted,
    Forked(Fork),
}

impl Entry {
    #[inline(always)]
    pub fn write(self, bytes: &mut Vec<u8>) {
        if bytes.len() == bytes.capacity() {
            bytes.reserve_exact(BYTES_AT_ONCE.max(bytes.len() / 16 * 2));
        }
        let (code, seed) = match self {
            Self::Action(number) => (number, None),
            Self::Consulted => (CONSULTED, None),
            Self::Forked(Fork::Reseed(seed)) => (RESEEDED, Some(seed)),
            Self::Forked(Fork::Imagine(seed)) => (IMAGINED, Some(seed)),
        };
        bytes.extend(code.to_le_bytes());
        if let Some(seed) = seed {
            bytes.extend(seed.to_le_bytes());
        }
    }

    pub fn read_all(mut bytes: &[u8]) -> Result<Vec<Self>, Error> {
        let mut entries = Vec::new();
        while !bytes.is_empty() {
            entries.push(match u16::from_le_bytes(take(&mut bytes)?) {
                CONSULTED => Self::Consulted,
                RESEEDED => Self::Forked(Fork::Reseed(u64::from_le_bytes(take(&mut bytes)?))),
                IMAGINED => Self::Forked(Fork::Imagine(u64::from_le_bytes(take(&mut bytes)?))),
                number => Self::Action(number),
            });
        }
        Ok(entries)
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Error> {
    let cut = || Error::Invalid("the stored actions are cut short".into());
    let (taken, rest) = bytes.split_first_chunk().ok_or_else(cut)?;
    *bytes = rest;
    Ok(*taken)
}
