//! A level by itself: one that lies dormant beside a snapshot, or the bones of a finished game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yendor_engine::{Bones, DormantLevel, LevelSnapshot};

use crate::container::{
    END, FileKind, ReadError, Tag, encode, open_whole, pack, push_block, start_file, unpack,
};
use crate::migration::{Content, decode_from};

const CONTENT: Tag = *b"BODY";

#[derive(Serialize, Deserialize)]
struct LevelHeader {}

fn write(kind: FileKind, content: &impl Serialize) -> Vec<u8> {
    let mut file = start_file(kind, &LevelHeader {});
    let mut payload = Vec::new();
    pack(&mut payload, &encode(content));
    push_block(&mut file, CONTENT, &payload);
    push_block(&mut file, END, &[]);
    file
}

fn read<T: DeserializeOwned>(kind: FileKind, holds: Content, bytes: &[u8]) -> Result<T, ReadError> {
    let (format, LevelHeader {}, blocks) = open_whole(bytes, &[kind])?;
    let content = blocks.iter().find(|block| block.tag == CONTENT);
    let content = content.ok_or_else(|| ReadError::malformed("it holds no level"))?;
    decode_from(format, holds, &mut unpack(content.payload)?.as_slice())
}

pub fn write_level(level: &DormantLevel<'_>) -> Vec<u8> {
    write(FileKind::LEVEL, level)
}

pub fn read_level(bytes: &[u8]) -> Result<LevelSnapshot, ReadError> {
    read(FileKind::LEVEL, Content::Level, bytes)
}

/// The bytes of a bones file.
pub fn write_bones(bones: &Bones) -> Vec<u8> {
    write(FileKind::BONES, bones)
}

/// Reads a bones file. Only a game can tell whether the level in it could be.
pub fn read_bones(bytes: &[u8]) -> Result<Bones, ReadError> {
    read(FileKind::BONES, Content::Bones, bytes)
}
