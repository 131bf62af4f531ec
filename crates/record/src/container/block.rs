//! A block is a tag, a length, the payload's CRC-32, the CRC-32 of those three, and the payload.
//! Checking the length apart from the payload tells a write that was cut short from damage.

use super::ReadError;

/// Four letters that say what a block holds.
pub type Tag = [u8; 4];

const HEAD: usize = 16;

#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub tag: Tag,
    pub payload: &'a [u8],
}

pub fn push_block(file: &mut Vec<u8>, tag: Tag, payload: &[u8]) {
    let start = file.len();
    file.extend(tag);
    file.extend((payload.len() as u32).to_le_bytes());
    file.extend(crc32fast::hash(payload).to_le_bytes());
    file.extend(crc32fast::hash(&file[start..]).to_le_bytes());
    file.extend(payload);
}

/// The blocks in some bytes. After an error it goes on from the next sound block, if there is one.
pub struct Blocks<'a> {
    rest: &'a [u8],
    lost: bool,
}

impl<'a> Blocks<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, lost: false }
    }

    /// How many bytes are still unread.
    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    fn take_block(&mut self) -> Result<Block<'a>, ReadError> {
        let (head, rest) = self.rest.split_first_chunk::<HEAD>().ok_or(ReadError::CutShort)?;
        let word = |n: usize| head.as_chunks::<4>().0[n];
        let number = |n| u32::from_le_bytes(word(n));
        if crc32fast::hash(&head[..12]) != number(3) {
            return Err(ReadError::Checksum);
        }
        let (payload, rest) =
            rest.split_at_checked(number(1) as usize).ok_or(ReadError::CutShort)?;
        if crc32fast::hash(payload) != number(2) {
            return Err(ReadError::Checksum);
        }
        self.rest = rest;
        Ok(Block { tag: word(0), payload })
    }
}

impl<'a> Iterator for Blocks<'a> {
    type Item = Result<Block<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let block = self.take_block();
            let was_lost = std::mem::replace(&mut self.lost, block.is_err());
            if self.lost {
                self.rest = &self.rest[1..];
            }
            if !(was_lost && self.lost) {
                return Some(block);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_goes_on_after_damage_and_reports_it_once() {
        let mut file = Vec::new();
        for payload in ["one", "two", "three"] {
            push_block(&mut file, *b"TEST", payload.as_bytes());
        }
        file[HEAD + 3 + 5] ^= 0x40;
        let read: Vec<_> = Blocks::new(&file).map(|block| Ok(block?.payload)).collect();
        assert_eq!(read, [Ok(&b"one"[..]), Err(ReadError::Checksum), Ok(&b"three"[..])]);
    }
}
