//! Edits a real file beneath its checksums and its compression, which would stop blind changes.

use std::io::Read;
use std::ops::Range;
use std::path::Path;

use ciborium::Value;
use ciborium_ll::{Decoder, Header, simple};

const SIGNATURE: usize = 11;
const MOST_EDITS: usize = 8;

/// The bytes of a file among the samples of a format.
pub fn read_sample(format: u32, name: &str) -> Vec<u8> {
    let folder = format!("../tests/fixtures/format-{format}");
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name)).unwrap()
}

/// A file that has been laid open once, so that each forgery of it is cheap.
pub struct Sample {
    signature: Vec<u8>,
    blocks: Vec<Block>,
    parts: Vec<Part>,
}

/// The places in `parts` of a block's plain head, and of what was compressed.
struct Block {
    tag: [u8; 4],
    head: usize,
    body: Option<usize>,
}

/// Some CBOR, and where each of its numbers, switches and nulls lies.
struct Part {
    bytes: Vec<u8>,
    numbers: Vec<Range<usize>>,
}

impl Part {
    fn new(bytes: Vec<u8>) -> Self {
        let mut numbers = Vec::new();
        let mut start = 0;
        while let mut decoder = Decoder::from(&bytes[start..])
            && let Ok(header) = decoder.pull()
        {
            let end = start + decoder.offset();
            start = match header {
                Header::Bytes(Some(length)) | Header::Text(Some(length)) => end + length,
                Header::Positive(_) | Header::Negative(_) | Header::Simple(_) => {
                    numbers.push(start..end);
                    end
                }
                _ => end,
            };
        }
        Self { bytes, numbers }
    }

    /// The stretch that an edit replaces, and what with. A changed number leaves the CBOR well formed.
    fn edit(&self, place: usize, kind: u8, a: u8, b: u8) -> Option<(Range<usize>, Vec<u8>)> {
        let at = place.checked_rem(self.bytes.len())?;
        let span = at..self.bytes.len().min(at + usize::from(a));
        let number = match kind % 8 {
            0 | 1 => a.cast_signed().into(),
            2 | 3 => (1_i128 << (a % 65)) * if b < 128 { 1 } else { -1 } - i128::from(b % 2),
            4 => return Some((at..at + 1, vec![a])),
            5 => return Some((at..at, vec![a, b])),
            6 => return Some((span, Vec::new())),
            _ => return Some((at..at, self.bytes[span].to_vec())),
        };
        let old = self.numbers[place.checked_rem(self.numbers.len())?].clone();
        let value = match Decoder::from(&self.bytes[old.clone()]).pull() {
            Ok(Header::Simple(simple::TRUE)) => false.into(),
            Ok(Header::Simple(simple::FALSE)) => true.into(),
            _ => Value::from(number),
        };
        let mut new = Vec::new();
        ciborium::into_writer(&value, &mut new).unwrap();
        Some((old, new))
    }
}

impl Sample {
    /// A sample of a format. Blocks with the tags in `without` are left out.
    pub fn open(format: u32, name: &str, without: &[&[u8; 4]]) -> Self {
        let file = read_sample(format, name);
        let (signature, mut rest) = file.split_at(SIGNATURE);
        let mut sample = Self { signature: signature.into(), blocks: vec![], parts: vec![] };
        while let Some((head, after)) = rest.split_first_chunk::<16>() {
            let words = head.as_chunks().0;
            let (payload, after) = after.split_at(u32::from_le_bytes(words[1]) as usize);
            if !without.contains(&&words[0]) {
                sample.add_block(words[0], payload);
            }
            rest = after;
        }
        sample
    }

    fn add_block(&mut self, tag: [u8; 4], payload: &[u8]) {
        let mut packed = payload;
        match &tag {
            b"GAME" | b"PLAY" => drop(ciborium::from_reader::<Value, _>(&mut packed).unwrap()),
            b"NOTE" | b"BODY" => {}
            _ => packed = &[],
        }
        let head = self.parts.len();
        self.parts.push(Part::new(payload[..payload.len() - packed.len()].into()));
        let body = (!packed.is_empty()).then_some(head + 1);
        if body.is_some() {
            let mut plain = Vec::new();
            flate2::read::DeflateDecoder::new(&packed[4..]).read_to_end(&mut plain).unwrap();
            self.parts.push(Part::new(plain));
        }
        self.blocks.push(Block { tag, head, body });
    }

    /// The file with an edit for each six bytes of `edits`: the part, the place (two bytes), the
    /// kind of edit, and two bytes for it to use.
    pub fn forge(&self, edits: &[u8]) -> Vec<u8> {
        let mut changes = Vec::new();
        for &[part, low, high, kind, a, b] in edits.as_chunks().0.iter().take(MOST_EDITS) {
            let part = usize::from(part) % self.parts.len();
            let edit = self.parts[part].edit(u16::from_le_bytes([low, high]).into(), kind, a, b);
            changes.extend(edit.map(|(old, new)| (part, old, new)));
        }
        // From the end backwards, so that no change moves the place of the next.
        changes.sort_by_key(|(_, old, _)| std::cmp::Reverse(old.start));
        let mut parts: Vec<_> = self.parts.iter().map(|part| part.bytes.clone()).collect();
        for (part, old, new) in changes {
            let end = old.end.min(parts[part].len());
            parts[part].splice(old.start..end, new);
        }

        let mut file = self.signature.clone();
        for block in &self.blocks {
            let mut payload = std::mem::take(&mut parts[block.head]);
            if let Some(body) = block.body {
                pack(&mut payload, &parts[body]);
            }
            let words = [payload.len() as u32, crc32fast::hash(&payload)].map(u32::to_le_bytes);
            let head = [&block.tag, words.as_flattened()].concat();
            file.extend([&head[..], &crc32fast::hash(&head).to_le_bytes(), &payload].concat());
        }
        file
    }
}

/// Writes DEFLATE's stored blocks. A compressor is slow under the fuzzer even at level 0.
fn pack(payload: &mut Vec<u8>, plain: &[u8]) {
    payload.extend((plain.len() as u32).to_le_bytes());
    for chunk in plain.chunks(u16::MAX.into()) {
        let length = chunk.len() as u16;
        payload.push(0);
        payload.extend([length, !length].map(u16::to_le_bytes).as_flattened());
        payload.extend(chunk);
    }
    payload.extend([1, 0, 0, 0xff, 0xff]);
}
