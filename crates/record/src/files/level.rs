//! A level by itself: one that lies dormant beside a snapshot, or the bones of a finished game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yendor_engine::{Bones, DormantLevel, LevelSnapshot};

use crate::container::{
    END, Kind, ReadError, Tag, decode, encode, open_whole, pack, push_block, start_file, unpack,
};

const CONTENT: Tag = *b"BODY";

#[derive(Serialize, Deserialize)]
struct Header {}

fn write(kind: Kind, content: &impl Serialize) -> Vec<u8> {
    let mut file = start_file(kind, &Header {});
    let mut payload = Vec::new();
    pack(&mut payload, &encode(content));
    push_block(&mut file, CONTENT, &payload);
    push_block(&mut file, END, &[]);
    file
}

fn read<T: DeserializeOwned>(kind: Kind, bytes: &[u8]) -> Result<T, ReadError> {
    let (Header {}, blocks) = open_whole(bytes, &[kind])?;
    let content = blocks.iter().find(|block| block.tag == CONTENT);
    let content = content.ok_or_else(|| ReadError::malformed("it holds no level"))?;
    decode(&mut unpack(content.payload)?.as_slice())
}

pub fn write_level(level: &DormantLevel<'_>) -> Vec<u8> {
    write(Kind::LEVEL, level)
}

pub fn read_level(bytes: &[u8]) -> Result<LevelSnapshot, ReadError> {
    read(Kind::LEVEL, bytes)
}

/// The bytes of a bones file.
pub fn write_bones(bones: &Bones) -> Vec<u8> {
    write(Kind::BONES, bones)
}

/// Reads a bones file. Only a game can tell whether the level in it could be.
pub fn read_bones(bytes: &[u8]) -> Result<Bones, ReadError> {
    read(Kind::BONES, bytes)
}
