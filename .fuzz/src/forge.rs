//! Edits a real file beneath its checksums and its compression, which would stop blind changes.

use std::io::{Read, Write};

const SIGNATURE: usize = 11;

/// A block, with the part that was compressed laid open.
struct Block {
    tag: [u8; 4],
    head: Vec<u8>,
    body: Option<Vec<u8>>,
}

fn open(file: &[u8]) -> Vec<Block> {
    let mut rest = &file[SIGNATURE..];
    let mut blocks = Vec::new();
    while let Some((head, after)) = rest.split_first_chunk::<16>() {
        let words = head.as_chunks().0;
        let (payload, after) = after.split_at(u32::from_le_bytes(words[1]) as usize);
        let mut packed = payload;
        if matches!(&words[0], b"GAME" | b"PLAY") {
            ciborium::from_reader::<ciborium::Value, _>(&mut packed).unwrap();
        }
        let body = matches!(&words[0], b"GAME" | b"PLAY" | b"NOTE").then(|| {
            let mut plain = Vec::new();
            flate2::read::DeflateDecoder::new(&packed[4..]).read_to_end(&mut plain).unwrap();
            plain
        });
        let head = payload[..payload.len() - body.as_ref().map_or(0, |_| packed.len())].to_vec();
        blocks.push(Block { tag: words[0], head, body });
        rest = after;
    }
    blocks
}

/// Changes the `n`th number or switch in a CBOR value, so that it is still well formed.
fn set_number(bytes: &mut Vec<u8>, n: usize, number: i128) {
    use ciborium::Value;

    fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
        match value {
            Value::Array(items) => {
                for item in items {
                    leaves(item, found);
                }
            }
            Value::Map(fields) => {
                for (_, item) in fields {
                    leaves(item, found);
                }
            }
            Value::Integer(_) | Value::Bool(_) | Value::Null => found.push(value),
            _ => {}
        }
    }
    let Ok(mut value) = ciborium::from_reader::<Value, _>(&bytes[..]) else { return };
    let mut found = Vec::new();
    leaves(&mut value, &mut found);
    let Some(place) = n.checked_rem(found.len()) else { return };
    *found[place] = found[place].as_bool().map_or(number.into(), |on| (!on).into());
    bytes.clear();
    ciborium::into_writer(&value, bytes).unwrap();
}

/// `file` with an edit for each six bytes of `edits`: the part, the place (two bytes), the kind of
/// edit, and two bytes for it to use.
pub fn forge(file: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut blocks = open(file);
    let mut parts: Vec<_> = blocks
        .iter_mut()
        .flat_map(|block| [Some(&mut block.head), block.body.as_mut()])
        .flatten()
        .collect();
    for &[part, low, high, kind, a, b] in edits.as_chunks().0.iter().take(8) {
        let count = parts.len();
        let bytes = &mut *parts[usize::from(part) % count];
        let place = usize::from(u16::from_le_bytes([low, high]));
        let at = place.checked_rem(bytes.len()).unwrap_or(0);
        let span = at..bytes.len().min(at + usize::from(a));
        match kind % 8 {
            0 | 1 => set_number(bytes, place, a.cast_signed().into()),
            2 | 3 => set_number(
                bytes,
                place,
                (1_i128 << (a % 65)) * if b < 128 { 1 } else { -1 } - i128::from(b % 2),
            ),
            4 => {
                if let Some(byte) = bytes.get_mut(at) {
                    *byte = a;
                }
            }
            5 => drop(bytes.splice(at..at, [a, b])),
            6 => drop(bytes.drain(span)),
            _ => drop(bytes.splice(at..at, bytes[span].to_vec())),
        }
    }

    let mut forged = file[..SIGNATURE].to_vec();
    for Block { tag, head: mut payload, body } in blocks {
        if let Some(plain) = body {
            payload.extend((plain.len() as u32).to_le_bytes());
            let mut encoder =
                flate2::write::DeflateEncoder::new(&mut payload, flate2::Compression::none());
            encoder.write_all(&plain).and_then(|()| encoder.try_finish()).unwrap();
        }
        let words = [payload.len() as u32, crc32fast::hash(&payload)].map(u32::to_le_bytes);
        let head = [&tag, words.as_flattened()].concat();
        forged.extend([&head[..], &crc32fast::hash(&head).to_le_bytes(), &payload].concat());
    }
    forged
}
