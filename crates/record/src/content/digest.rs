use std::fmt;

use serde::{Deserialize, Serialize};
use yendor_engine::Game;

use crate::container::{RELEASE, encode};

/// A digest of a game's whole state, the same on every platform. It shows as 16 hex digits.
///
/// It is for telling games apart within one release; a release that adds to the state changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(u64);

impl Digest {
    /// The digest of a game as it stands.
    pub fn of(game: &Game) -> Self {
        Self::of_encoded(&encode(game))
    }

    /// Names the way in which this build stores a game, given that game as it began. Digests can be
    /// compared only under one such name. The release is not enough, since the state gains fields
    /// between releases; those show in the digest of the beginning.
    pub(crate) fn scheme(beginning: &Game) -> String {
        format!("{RELEASE}+{:08x}", Self::of(beginning).0 >> 32)
    }

    /// 64-bit FNV-1a.
    pub(crate) fn of_encoded(state: &[u8]) -> Self {
        let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(state.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_fnv_1a() {
        assert_eq!(Digest::of_encoded(b"foobar").to_string(), "85944171f73967e8");
    }
}
