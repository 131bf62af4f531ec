//! Files with sound checksums that we did not write. They are made from the manual's description
//! of the format, which this also checks.

use std::io::{Read, Write};
use std::ops::RangeBounds;

use ciborium::{Value, cbor};
use yendor_engine::Command;
use yendor_record::{
    Digest, FILE_LIMIT, MemoryStorage, Part, ReadError, Recovery, RecoveryError, Replay, Save,
    VerifyError,
};
use yendor_variants::{RULES_REVISION, Variant};

use crate::play::{Player, scene, stroll};

type Blocks = Vec<([u8; 4], Vec<u8>)>;

const SIGNATURE: &[u8] = b"\x89YENDOR\r\n\x1a\n";

fn split(file: &[u8]) -> Blocks {
    let mut rest = file.strip_prefix(SIGNATURE).unwrap();
    let mut blocks = Vec::new();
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
    let mut rest = &payload[..];
    let mut plain = Vec::new();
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
        ("world.dungeon.atlas.here.floor", cbor!(2)),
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

/// Changes the index of each chunk that starts within these steps.
fn with_indexes(file: &[u8], steps: impl RangeBounds<u64>, edit: impl Fn(&mut Value)) -> Vec<u8> {
    let mut blocks = split(file);
    for (_, chunk) in blocks.iter_mut().filter(|(tag, _)| tag == b"PLAY") {
        edit_head(chunk, |index| {
            if steps.contains(&field(index, "first").deserialized().unwrap()) {
                edit(index);
            }
        });
    }
    join(&blocks)
}

fn under_rules(file: &[u8], steps: impl RangeBounds<u64>, revision: u32) -> Vec<u8> {
    with_indexes(file, steps, |index| *field(index, "rules") = revision.into())
}

fn verdict(file: &[u8]) -> Result<(), VerifyError> {
    Replay::read(file).unwrap().verify(|_| ()).map(drop)
}

/// A game whose 42nd step does not repeat, and the turn of that. More chunks follow it.
fn parting_game() -> (Vec<u8>, u64) {
    let mut player = player();
    let turn = player.game.view().turn();
    player.game.step(Command::Rest);
    player.recorder.record(Some(Command::Glance), &player.game, scene(&player.game));
    (player.play(stroll(40)).export(), turn)
}

#[test]
fn a_replay_that_parts_is_blamed_on_the_rules_only_if_they_were_others() {
    let (file, turn) = parting_game();
    assert_eq!(verdict(&file), Err(VerifyError::Diverged(turn)));
    for (revision, which) in [(RULES_REVISION - 1, "earlier"), (RULES_REVISION + 1, "later")] {
        let error = verdict(&under_rules(&file, .., revision)).unwrap_err();
        assert_eq!(error, VerifyError::OtherRules { revision, turn });
        assert!(error.to_string().contains(&format!("played under {which} rules")), "{error}");
    }
}

#[test]
fn other_rules_bear_on_the_play_after_them_and_not_on_the_play_before() {
    let (file, turn) = parting_game();
    let begun_earlier = under_rules(&file, ..1, 1);
    assert_eq!(verdict(&begun_earlier), Err(VerifyError::OtherRules { revision: 1, turn }));
    let resumed_later = under_rules(&file, 42.., RULES_REVISION + 1);
    assert_ne!(resumed_later, file);
    assert_eq!(verdict(&resumed_later), Err(VerifyError::Diverged(turn)));
}

#[test]
fn a_replay_from_other_rules_is_not_called_sound_if_the_rest_is_not() {
    let blocks = split(&under_rules(&parting_game().0, .., 1));
    let last = blocks.iter().rposition(|(tag, _)| tag == b"PLAY").unwrap();

    let mut gapped = blocks.clone();
    gapped.remove(last - 1);
    assert!(matches!(verdict(&join(&gapped)), Err(VerifyError::Incomplete(_))));

    let mut miscounted = blocks;
    edit_head(&mut miscounted[last].1, |index| *field(index, "count") = 99.into());
    assert!(matches!(verdict(&join(&miscounted)), Err(VerifyError::Unreadable(_))));
}

#[test]
fn digests_count_only_while_the_rules_and_the_stored_state_have_been_todays() {
    let state_part = |part: usize, value: Value| {
        move |index: &mut Value| {
            if let Some(state) = field(index, "state").as_array_mut() {
                state[part] = value.clone();
            }
        }
    };
    let file = with_indexes(&player().export(), 20.., state_part(0, 7.into()));
    assert!(matches!(verdict(&file), Err(VerifyError::Diverged(_))));
    for steps in [0..1, 0..u64::MAX] {
        assert_eq!(verdict(&under_rules(&file, steps.clone(), 1)), Ok(()));
        // The same release, before its state had gained a field.
        let scheme = format!("{}+00000000", env!("CARGO_PKG_VERSION"));
        assert_eq!(verdict(&with_indexes(&file, steps, state_part(1, scheme.into()))), Ok(()));
    }
}

#[test]
fn a_journal_that_a_later_release_takes_up_stays_under_the_rules_that_it_was_played_by() {
    let mut player = Player::start(MemoryStorage::default(), Variant::default(), 5);
    player = player.play(stroll(5));
    player.take_snapshot().unwrap();
    let mut storage = player.play([Command::Glance]).storage();
    // Only the last chunk, which the journal goes on from, is marked.
    let recording = under_rules(&storage.parts[&Part::Recording], 1.., 1);
    storage.parts.insert(Part::Recording, recording);

    let (_, mut last) = split(&Player::resume(storage).export())
        .into_iter()
        .rfind(|(tag, _)| tag == b"PLAY")
        .unwrap();
    edit_head(&mut last, |index| {
        assert_eq!(*field(index, "count"), 6.into());
        assert_eq!(*field(index, "rules"), 1.into());
        assert!(field(index, "state").is_null());
    });
}
