//! Whatever happens to the storage, no more is lost than must be.

use std::cell::Cell;
use std::io;
use std::ops::Range;

use yendor_engine::Command;
use yendor_record::{
    Damage, Digest, MemoryStorage, Part, Recovery, RecoveryError, Replay, Storage, VerifyError,
};
use yendor_variants::Variant;

use crate::play::{Player, scene, stroll};

/// Storage whose changes fail for a while, each when it is half done.
#[derive(Clone, Default)]
struct Flaky {
    inner: MemoryStorage,
    changes: usize,
    outage: Range<usize>,
    bytes_read: Cell<usize>,
}

impl Flaky {
    fn change(&mut self) -> io::Result<()> {
        self.changes += 1;
        if self.outage.contains(&self.changes) { Err(io::Error::other("outage")) } else { Ok(()) }
    }
}

impl Storage for Flaky {
    fn length(&self, part: Part) -> io::Result<Option<u64>> {
        self.inner.length(part)
    }

    fn read(&self, part: Part, from: u64) -> io::Result<Vec<u8>> {
        self.inner.read(part, from).inspect(|bytes| self.bytes_read.update(|n| n + bytes.len()))
    }

    fn write(&mut self, part: Part, at: u64, bytes: &[u8]) -> io::Result<()> {
        let result = self.change();
        self.inner.write(part, at, &bytes[..bytes.len() / if result.is_ok() { 1 } else { 2 }])?;
        result
    }

    fn sync(&mut self, _: Part) -> io::Result<()> {
        self.change()
    }

    fn push_snapshot(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.change()?;
        let previous = self.inner.parts.remove(&Part::Snapshot);
        self.inner.parts.extend(previous.map(|bytes| (Part::PreviousSnapshot, bytes)));
        self.change()?;
        self.inner.push_snapshot(bytes)
    }

    fn remove(&mut self, part: Part) -> io::Result<()> {
        self.change().and_then(|()| self.inner.remove(part))
    }

    fn set_aside(&mut self, part: Part) -> io::Result<String> {
        self.change().and_then(|()| self.inner.set_aside(part))
    }
}

fn flaky(outage: Range<usize>) -> Player<Flaky> {
    flaky_in(Variant::default(), outage)
}

fn flaky_in(variant: Variant, outage: Range<usize>) -> Player<Flaky> {
    Player::start(Flaky { outage, ..Flaky::default() }, variant, 7)
}

fn stored(steps: usize) -> Player<MemoryStorage> {
    Player::start(MemoryStorage::default(), Variant::default(), 7).play(stroll(steps))
}

fn recovered(storage: &impl Storage) -> Digest {
    Digest::of(&Recovery::of(storage).unwrap().game)
}

/// Plays on, and checks that the whole game can still be replayed.
fn assert_goes_on(player: Player<impl Storage>) {
    let mut player = player.play(stroll(3));
    let replayed = Replay::read(&player.export()).unwrap().verify(|_| ()).unwrap();
    assert_eq!(Digest::of(&replayed), Digest::of(&player.game));
    assert_eq!(recovered(player.recorder.storage_mut()), Digest::of(&player.game));
}

#[test]
fn a_kill_during_any_write_loses_no_step_that_was_shown() {
    kill_at_every_write(Variant::default());
}

#[test]
fn a_kill_while_a_level_is_put_away_loses_nothing_either() {
    let parts = flaky_in(Variant::Hack, 0..0).play(stroll(35)).storage().inner.parts;
    assert!(parts.keys().any(|part| matches!(part, Part::Level(_))));
    kill_at_every_write(Variant::Hack);
}

fn kill_at_every_write(variant: Variant) {
    let changes = flaky_in(variant, 0..0).play(stroll(35)).storage().changes;
    for fatal in 2..=changes {
        let mut player = flaky_in(variant, fatal..usize::MAX);
        let mut shown = None;
        let mut killed = false;
        for command in stroll(35) {
            killed = player.step(command).is_err();
            if !killed {
                shown = Some(Digest::of(&player.game));
                killed = player.snapshot_if_due().is_err();
            }
            if killed {
                break;
            }
        }
        assert!(killed || fatal == changes);
        let storage = player.storage().inner;
        assert_eq!(Some(recovered(&storage)), shown, "killed at change {fatal}");
        assert_goes_on(Player::resume(storage));
    }
}

#[test]
fn saving_catches_up_after_any_outage() {
    for (start, length) in (1..45).flat_map(|start| [(start, 1), (start, 12)]) {
        let mut player = flaky(start..start + length);
        for command in stroll(70) {
            if player.step(command).is_ok() && player.recorder.steps().is_multiple_of(8) {
                assert_eq!(
                    recovered(&player.storage()),
                    Digest::of(&player.game),
                    "{start}+{length}"
                );
            }
            assert!(player.snapshot_if_due().is_ok() || player.storage().changes >= start);
        }
        assert!(player.recorder.is_safe());
        assert_goes_on(player);
    }
}

#[test]
fn a_power_cut_that_takes_the_journal_costs_only_the_steps_since_the_snapshot() {
    let mut storage = stored(40).storage();
    storage.parts.remove(&Part::Journal);
    assert_eq!(recovered(&storage), Digest::of(&stored(30).game));
}

fn mutilations(bytes: &[u8]) -> [Vec<u8>; 4] {
    let mut flipped = bytes.to_vec();
    flipped[bytes.len() * 2 / 3] ^= 4;
    [bytes[..10].to_vec(), bytes[..bytes.len() / 2].to_vec(), flipped, vec![0; bytes.len()]]
}

#[test]
fn damaged_snapshots_lose_nothing_and_are_set_aside() {
    let mut whole = stored(70);
    let latest = Part::Snapshot;
    let previous = Part::PreviousSnapshot;
    for parts in [&[latest][..], &[previous], &[latest, previous]] {
        for way in 0..4 {
            let mut storage = whole.storage();
            let damage = |&part| {
                let damaged = mutilations(&storage.parts[&part])[way].clone();
                storage.parts.insert(part, damaged.clone());
                damaged
            };
            let damaged: Vec<_> = parts.iter().map(damage).collect();
            let mut player = Player::resume(storage);
            assert_eq!(Digest::of(&player.game), Digest::of(&whole.game));
            player.recorder.flush().unwrap();
            assert_eq!(player.recorder.take_set_aside().len(), parts.len());
            assert_eq!(player.storage().set_aside, damaged);
            assert_goes_on(player);
        }
    }
}

#[test]
fn a_damaged_journal_is_used_as_far_as_it_is_sound_and_set_aside() {
    let states: Vec<_> = (30..45).map(|steps| Digest::of(&stored(steps).game)).collect();
    let whole = stored(45).storage();
    for (way, damaged) in mutilations(&whole.parts[&Part::Journal]).into_iter().enumerate() {
        let mut storage = whole.clone();
        storage.parts.insert(Part::Journal, damaged.clone());
        let mut player = Player::resume(storage);
        let steps = player.recorder.steps() as usize - 1;
        assert_eq!(Digest::of(&player.game), states[steps - 30]);
        assert!(way != 2 || steps > 30, "the steps before a flipped bit are kept");
        player.take_snapshot().unwrap();
        assert_eq!(player.storage().set_aside, [damaged]);
        assert_goes_on(player);
    }
}

#[test]
fn a_damaged_recording_costs_a_stretch_of_the_replay_and_none_of_the_game() {
    let mut whole = stored(130);
    for (way, damaged) in
        mutilations(&whole.storage().parts[&Part::Recording]).into_iter().enumerate()
    {
        let mut storage = whole.storage();
        storage.parts.insert(Part::Recording, damaged.clone());
        let player = Player::resume(storage);
        assert_eq!(Digest::of(&player.game), Digest::of(&whole.game));

        let mut player = player.play([Command::Glance]);
        let replay = Replay::read(&player.export()).unwrap();
        assert!(replay.frames() >= [11, 30, 100, 11][way], "{} frames", replay.frames());
        assert!(matches!(replay.verify(|_| ()), Err(VerifyError::Incomplete(_))));
        assert!(player.recorder.gap().is_some());
        player.recorder.flush().unwrap();
        let copies = player.storage().set_aside.len();
        player.export();
        player.recorder.flush().unwrap();
        assert_eq!(player.storage().set_aside.len(), copies, "an export copies nothing");
        player.recorder.set_damage_aside().unwrap();
        assert!(player.storage().set_aside[0].starts_with(&damaged));
    }
}

#[test]
fn nothing_is_overwritten_until_it_has_been_set_aside() {
    let mut inner = stored(40).storage();
    inner.parts.get_mut(&Part::Snapshot).unwrap().truncate(10);
    let mut player =
        Player::resume(Flaky { inner: inner.clone(), outage: 1..3, ..Flaky::default() });
    assert!(player.step(Command::Rest).is_err() && player.take_snapshot().is_err());
    assert_eq!(player.storage().inner, inner);
    assert_goes_on(player);
}

#[test]
fn a_game_with_nothing_sound_is_lost_and_an_empty_storage_is_no_game() {
    let mut storage = stored(40).storage();
    for bytes in storage.parts.values_mut() {
        bytes.truncate(10);
    }
    let Err(RecoveryError::Lost(fault)) = Recovery::of(&storage) else { panic!() };
    assert_eq!(fault.to_string(), "latest.save: it is cut short");
    assert!(matches!(Recovery::of(&MemoryStorage::default()), Err(RecoveryError::Empty)));
}

#[test]
fn after_a_change_to_the_rules_a_snapshot_stands_and_a_journal_stops_where_it_differs() {
    let mut player = stored(40);
    let before = Digest::of(&player.game);
    // As if a glance had once taken time.
    player.game.step(Command::Rest);
    player.recorder.record(Some(Command::Glance), &player.game, scene(&player.game));
    player.step(Command::Search).unwrap();

    let killed = Recovery::of(&player.storage()).unwrap();
    assert_eq!((Digest::of(&killed.game), &killed.faults[0].damage), (before, &Damage::Diverged));
    assert_goes_on(Player::resume(player.storage()));
    player.take_snapshot().unwrap();
    assert_eq!(recovered(&player.storage()), Digest::of(&player.game));
}

#[test]
fn resuming_does_not_read_the_recording() {
    let mut storage = flaky(0..0).play(stroll(200)).storage();
    storage.bytes_read.take();
    Recovery::of(&storage).unwrap();
    storage.inner.parts.remove(&Part::Recording).unwrap();
    assert_eq!(storage.bytes_read.get(), storage.inner.parts.values().map(Vec::len).sum::<usize>());
}

#[test]
fn a_snapshot_is_due_on_each_new_level_and_at_intervals() {
    let mut player = stored(16);
    assert!(player.recorder.is_snapshot_due());
    player.take_snapshot().unwrap();
    let is_due =
        |_: &usize| player.step(Command::Glance).is_ok() && player.recorder.is_snapshot_due();
    assert_eq!((1..1000).find(is_due), Some(500));
}
