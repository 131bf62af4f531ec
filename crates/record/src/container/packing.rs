//! Values as CBOR, and CBOR as DEFLATE.

use std::io::{Read, Write};

use ciborium::Value;
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ReadError;

/// The most bytes in one value. It is over a hundred times a real one, and it bounds the memory
/// that decoding can take.
const VALUE_LIMIT: usize = 4 << 20;
const OVERSIZED: ReadError = ReadError::TooLarge("4 MiB unpacked in one block");
const IN_MEMORY: &str = "plain data is written to memory";

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).expect(IN_MEMORY);
    bytes
}

/// Takes one value off the front of `bytes`.
pub fn decode<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, ReadError> {
    // Migration needs every type to be read from a `Value`. Reading it directly is quicker, but
    // a second reader for each would add a fifth to the site.
    if cfg!(target_arch = "wasm32") { interpret(&parse(bytes)?) } else { parse(bytes) }
}

pub fn interpret<T: DeserializeOwned>(value: &Value) -> Result<T, ReadError> {
    value
        .deserialized()
        .map_err(|ciborium::value::Error::Custom(cause)| ReadError::malformed(cause))
}

fn parse<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, ReadError> {
    use ciborium::de::Error;

    let window = bytes.len().min(VALUE_LIMIT);
    let mut unread = &bytes[..window];
    let value = ciborium::from_reader(&mut unread).map_err(|error| match error {
        Error::Semantic(_, cause) => ReadError::malformed(cause),
        Error::Io(_) if window < bytes.len() => OVERSIZED,
        _ => ReadError::malformed("a value is not valid CBOR"),
    })?;
    *bytes = &bytes[window - unread.len()..];
    Ok(value)
}

/// Appends the length of `plain`, then `plain` compressed.
pub fn pack(payload: &mut Vec<u8>, plain: &[u8]) {
    payload.extend((plain.len() as u32).to_le_bytes());
    let mut encoder = DeflateEncoder::new(payload, Compression::default());
    encoder.write_all(plain).and_then(|()| encoder.try_finish()).expect(IN_MEMORY);
}

/// The length that `packed` claims to unpack to.
pub fn unpacked_size(packed: &[u8]) -> Result<usize, ReadError> {
    let size = packed.first_chunk().ok_or_else(|| ReadError::malformed("a block is empty"))?;
    Some(u32::from_le_bytes(*size) as usize).filter(|&size| size <= VALUE_LIMIT).ok_or(OVERSIZED)
}

pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, ReadError> {
    let size = unpacked_size(packed)?;
    let mut plain = Vec::new();
    match DeflateDecoder::new(&packed[4..]).take(size as u64 + 1).read_to_end(&mut plain) {
        Ok(length) if length == size => Ok(plain),
        _ => Err(ReadError::malformed("a block does not unpack to its stated size")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bomb_is_refused_whatever_size_it_claims() {
        let mut bomb = Vec::new();
        pack(&mut bomb, &vec![0; VALUE_LIMIT + 1]);
        assert_eq!(unpack(&bomb), Err(OVERSIZED));
        bomb[..4].copy_from_slice(&10_u32.to_le_bytes());
        assert!(matches!(unpack(&bomb), Err(ReadError::Invalid(_))));
    }
}
