//! Brings what earlier formats stored into today's shape. No other code knows the old names.

mod abilities;
mod creatures;
mod format_1;
mod setups;
mod values;

use ciborium::Value;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use yendor_engine::Snapshot;

use crate::container::{FORMAT_VERSION, ReadError, decode, interpret};
pub(crate) use setups::game_info;

/// What a stored value is.
#[derive(Clone, Copy)]
pub(crate) enum Content {
    Game,
    Level,
    Bones,
    Step,
    Steps,
}

/// Takes one value, which was written in this format, off the front of `bytes`.
pub(crate) fn decode_from<T: DeserializeOwned>(
    format: u32,
    content: Content,
    bytes: &mut &[u8],
) -> Result<T, ReadError> {
    if format >= FORMAT_VERSION {
        return decode(bytes);
    }
    upgrade(content, decode(bytes)?)
}

fn upgrade<T: DeserializeOwned>(content: Content, mut value: Value) -> Result<T, ReadError> {
    let done = match content {
        Content::Game => format_1::game(&mut value),
        Content::Level => format_1::dormant_level(&mut value),
        Content::Bones => format_1::bones(&mut value),
        Content::Step => format_1::step(&mut value),
        Content::Steps => values::each(&mut value).try_for_each(format_1::step),
    };
    done.ok_or_else(|| ReadError::malformed("part of it is missing"))?;
    interpret(&value)
}

/// Reads a `Game` that release 0.1.0 serialized, in any format that describes itself, such as JSON
/// or CBOR. Saves need no such help.
///
/// # Errors
/// If it is not such a game.
pub fn snapshot_from_0_1<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Snapshot, D::Error> {
    upgrade(Content::Game, Value::deserialize(deserializer)?).map_err(D::Error::custom)
}
