//! Files with sound checksums that we did not write. They are made from the manual's description
//! of the format, which this also checks.

use std::io::{Read, Write};

use ciborium::{Value, cbor};
use yendor_record::{
    Digest, FILE_LIMIT, MemoryStorage, Part, ReadError, Recovery, RecoveryError, Replay, Save,
};
use yendor_variants::Variant;

use crate::play::{Player, stroll};

type Blocks = Vec<([u8; 4], Vec<u8>)>;

const SIGNATURE: &[u8] = b"\x89YENDOR\r\n\x1a\n";

fn split(file: &[u8]) -> Blocks {
    let (mut rest, mut blocks) = (file.strip_prefix(SIGNATURE).unwrap(), Vec::new());
    while let Some((head, after)) = rest.split_first_chunk::<16>() {
        let words = head.as_chunks().0;
        let (payload, after) = after.split_at(u32::from_le_bytes(words[1]) as usize);
        blocks.push((words[0], payload.to_vec()));
        rest = after;
    }
    blocks
}

fn join(blocks: &Blocks) -> Vec<u8> {
    let mut file = SIGNATURE.to_vec();
    for (tag, payload) in blocks {
        let words = [payload.len() as u32, crc32fast::hash(payload)].map(u32::to_le_bytes);
        let head = [tag, words.as_flattened()].concat();
        file.extend([&head[..], &crc32fast::hash(&head).to_le_bytes(), payload].concat());
    }
    file
}

fn encoded(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

/// Changes the first value of a block.
fn edit_head(payload: &mut Vec<u8>, edit: impl FnOnce(&mut Value)) {
    let mut rest = &payload[..];
    let mut head = ciborium::from_reader(&mut rest).unwrap();
    edit(&mut head);
    *payload = [&encoded(&head), rest].concat();
}

fn with_state(file: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut blocks = split(file);
    let (_, payload) = blocks.iter_mut().find(|(tag, _)| tag == b"GAME").unwrap();
    let (mut rest, mut plain) = (&payload[..], Vec::new());
    let head = ciborium::from_reader(&mut rest).unwrap();
    flate2::read::DeflateDecoder::new(&rest[4..]).read_to_end(&mut plain).unwrap();
    edit_head(&mut plain, edit);
    let start = [encoded(&head), (plain.len() as u32).to_le_bytes().into()].concat();
    let mut encoder = flate2::write::DeflateEncoder::new(start, Default::default());
    encoder.write_all(&plain).unwrap();
    *payload = encoder.finish().unwrap();
    join(&blocks)
}

fn field<'a>(value: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('.').fold(value, |value, name| {
        let mut fields = value.as_map_mut().unwrap().iter_mut();
        &mut fields.find(|(key, _)| key.as_text() == Some(name)).expect(name).1
    })
}

fn player() -> Player<MemoryStorage> {
    Player::start(MemoryStorage::default(), Variant::default(), 5).play(stroll(40))
}

#[test]
fn a_well_formed_save_with_impossible_contents_is_refused() {
    let file = player().export();
    assert!(Save::read(&with_state(&file, |_| ())).is_ok());
    for (path, value) in [
        ("world.level.depth", cbor!(-3)),
        ("world.hero.body.at", cbor!([-1, 100])),
        ("world.hero.body.hp", cbor!(i32::MAX)),
        ("world.hero.gold", cbor!(-1)),
        ("world.level.cells", cbor!([])),
        ("world.seed", cbor!(6)),
        ("legend.species", cbor!([])),
        ("rules", cbor!("\u{1b}[2J")),
    ] {
        let forged = with_state(&file, |state| *field(state, path) = value.unwrap());
        let Err(ReadError::Invalid(cause)) = Save::read(&forged) else { panic!("{path}") };
        assert!(!cause.contains('\x1b'));
    }
}

#[test]
fn unknown_fields_and_blocks_are_passed_over() {
    let mut player = player();
    let mut blocks = split(&with_state(&player.export(), |state| {
        field(state, "world.hero").as_map_mut().unwrap().push(("mana".into(), 7.into()));
    }));
    blocks.insert(1, (*b"BONE", vec![1, 2, 3]));
    assert_eq!(Digest::of(&Save::read(&join(&blocks)).unwrap().game), Digest::of(&player.game));
}

#[test]
fn a_newer_format_is_refused_by_name() {
    let newer = |file: &[u8]| {
        let mut blocks = split(file);
        blocks[0].1 = encoded(&cbor!({"format" => 99, "release" => "9.1.0"}).unwrap());
        join(&blocks)
    };
    let mut player = player();
    let error = Save::read(&newer(&player.export())).unwrap_err().to_string();
    assert_eq!(error, "it was written by Yendor 9.1.0, in format 99; upgrade to open it");
    for part in [Part::Snapshot, Part::PreviousSnapshot, Part::Journal] {
        let mut storage = player.storage();
        storage.parts.insert(part, newer(&storage.parts[&part]));
        assert!(matches!(Recovery::of(&storage), Err(RecoveryError::Newer(_))), "{part:?}");
    }
}

#[test]
fn files_past_the_limits_are_refused_before_they_are_unpacked() {
    let too_large = |file: &[u8]| Replay::read(file).unwrap_err().to_string();
    assert_eq!(too_large(&vec![0; FILE_LIMIT + 1]), "it is over the limit of 64 MiB on disk");

    let mut blocks = split(&player().export());
    blocks.retain(|(tag, _)| tag != b"PLAY");
    for first in (0..65).rev() {
        let index = cbor!({"first" => first, "count" => 1, "turn" => 0, "arrivals" => []});
        let claim = (4_u32 << 20).to_le_bytes().into();
        blocks.insert(1, (*b"PLAY", [encoded(&index.unwrap()), claim].concat()));
    }
    assert_eq!(too_large(&join(&blocks)), "it is over the limit of 256 MiB unpacked");
}

#[test]
fn a_false_index_is_refused() {
    let file = player().export();
    for (name, value) in [
        ("count", cbor!(0)),
        ("count", cbor!(60_000)),
        ("first", cbor!(u64::MAX)),
        ("first", cbor!(30)),
        ("arrivals", cbor!([[900, 1]])),
    ] {
        let mut blocks = split(&file);
        let (_, chunk) = blocks.iter_mut().find(|(tag, _)| tag == b"PLAY").unwrap();
        edit_head(chunk, |index| *field(index, name) = value.unwrap());
        assert!(matches!(Replay::read(&join(&blocks)), Err(ReadError::Invalid(_))), "{name}");
    }
}
