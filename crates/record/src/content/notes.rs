use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::container::{decode, encode};

/// Whatever the interface keeps with a save, such as its messages. The game never depends on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(pub(crate) Vec<u8>);

impl Notes {
    /// Notes that hold this value.
    pub fn of(value: &impl Serialize) -> Self {
        Self(encode(value))
    }

    /// The value, if there is one of this type.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        decode(&mut self.0.as_slice()).ok()
    }
}
