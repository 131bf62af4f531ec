//! The start and the end of a file.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yendor_engine::clean_text;

use super::{
    Block, Blocks, FILE_LIMIT, FORMAT_VERSION, RELEASE, ReadError, Tag, decode, encode, push_block,
};

/// As in PNG, the odd bytes show up a transfer that took the file for text.
const SIGNATURE: &[u8] = b"\x89YENDOR\r\n\x1a\n";

/// The last block of a file that is written in one piece.
pub const END: Tag = *b"END.";

/// What a file is, by the tag of its first block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileKind {
    tag: Tag,
    name: &'static str,
}

impl FileKind {
    pub const SAVE: Self = Self { tag: *b"SAVE", name: "saved game" };
    pub const JOURNAL: Self = Self { tag: *b"JRNL", name: "journal" };
    pub const REPLAY: Self = Self { tag: *b"RPLY", name: "replay" };
    pub const LEVEL: Self = Self { tag: *b"LEVL", name: "level" };
    pub const BONES: Self = Self { tag: *b"BONE", name: "bones file" };
    const ALL: [Self; 5] = [Self::SAVE, Self::JOURNAL, Self::REPLAY, Self::LEVEL, Self::BONES];
}

/// The one value whose shape no later format may change.
#[derive(Serialize, Deserialize)]
struct Version {
    format: u32,
    release: String,
}

/// The signature and the first block, which holds the version and `header`.
pub fn start_file(kind: FileKind, header: &impl Serialize) -> Vec<u8> {
    let version = Version { format: FORMAT_VERSION, release: RELEASE.to_owned() };
    let mut file = SIGNATURE.to_vec();
    push_block(&mut file, kind.tag, &[encode(&version), encode(header)].concat());
    file
}

/// Reads the format and the header of a file that must be of one of these kinds, the first for choice.
pub fn open<'a, H: DeserializeOwned>(
    bytes: &'a [u8],
    kinds: &[FileKind],
) -> Result<(u32, H, Blocks<'a>), ReadError> {
    let Some(rest) = bytes.strip_prefix(SIGNATURE) else {
        let cut = SIGNATURE.starts_with(bytes);
        return Err(if cut { ReadError::CutShort } else { ReadError::NotOurs });
    };
    let mut blocks = Blocks::new(rest);
    let Block { tag, mut payload } = blocks.next().ok_or(ReadError::CutShort)??;
    let Version { format, release } = decode(&mut payload)?;
    if format > FORMAT_VERSION {
        return Err(ReadError::Newer { release: clean_text(&release), format });
    }
    let kind = FileKind::ALL.into_iter().find(|kind| kind.tag == tag).ok_or(ReadError::NotOurs)?;
    if !kinds.contains(&kind) {
        return Err(ReadError::WrongKind { found: kind.name, wanted: kinds[0].name });
    }
    Ok((format, decode(&mut payload)?, blocks))
}

/// The same for a file that must be sound to its [`END`]. It gives the blocks between.
pub fn open_whole<'a, H: DeserializeOwned>(
    bytes: &'a [u8],
    kinds: &[FileKind],
) -> Result<(u32, H, Vec<Block<'a>>), ReadError> {
    if bytes.len() > FILE_LIMIT {
        return Err(ReadError::OVERSIZED);
    }
    let (format, header, blocks) = open(bytes, kinds)?;
    let mut blocks = blocks.collect::<Result<Vec<_>, _>>()?;
    blocks.pop_if(|last| last.tag == END).ok_or(ReadError::CutShort)?;
    Ok((format, header, blocks))
}
