//! What is written is read back the same, and what has been changed is refused.

use proptest::prelude::*;
use proptest::sample::Index;
use yendor_engine::rules::ItemClass;
use yendor_engine::{Command, Quality, Setup, WizardCommand};
use yendor_record::{
    Digest, GameId, GameInfo, MemoryStorage, Playhead, ReadError, Recorder, Replay, Save,
    VerifyError,
};
use yendor_variants::Variant;

use crate::play::{Player, commands, scene, stroll, variants};

fn player(variant: Variant, seed: u64) -> Player<MemoryStorage> {
    Player::start(MemoryStorage::default(), variant, seed)
}

fn through_a_file(mut player: Player<MemoryStorage>) -> Player<MemoryStorage> {
    let save = Save::read(&player.export()).unwrap();
    assert_eq!(save.notes.read::<String>().as_deref(), Some("notes"));
    let recorder = Recorder::import(MemoryStorage::default(), GameId(9), &save);
    let mut imported = Player { game: save.game, recorder };
    imported.take_snapshot().unwrap();
    imported
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn saving_and_loading_at_any_step_changes_nothing(
        variant in variants(),
        seed: u64,
        commands in commands(150),
        breaks in prop::collection::vec((any::<Index>(), any::<bool>()), 1..6),
    ) {
        let mut stored = player(variant, seed);
        let mut plain = stored.game.clone();
        for (n, command) in commands.iter().enumerate() {
            stored = stored.play([command.clone()]);
            prop_assert_eq!(stored.game.events(), plain.step(command.clone()));
            for (_, exported) in breaks.iter().filter(|(at, _)| at.index(commands.len()) == n) {
                stored = if *exported { through_a_file(stored) } else { Player::resume(stored.storage()) };
            }
        }
        prop_assert_eq!(Digest::of(&stored.game), Digest::of(&plain));
        let replay = Replay::read(&stored.export()).unwrap();
        prop_assert_eq!(replay.frames(), commands.len() + 1);
        prop_assert_eq!(Digest::of(&replay.verify(|_| ()).unwrap()), Digest::of(&plain));
    }
}

#[test]
fn an_open_question_is_still_open_after_loading() {
    for &variant in Variant::ALL {
        let scrolls = variant.rules().items.kinds(ItemClass::Scroll);
        let kind = scrolls.iter().find(|kind| kind.name.starts_with("identify")).unwrap().name;
        let create = |class, kind: &str| {
            Command::Wizard(WizardCommand::Create {
                class,
                kind: kind.into(),
                quality: Quality::Plain,
            })
        };
        let potion = variant.rules().items.kinds(ItemClass::Potion)[0].name;
        let player = player(variant, 1)
            .play([create(ItemClass::Scroll, kind), create(ItemClass::Potion, potion)]);
        let scroll = player.game.view().pack().find(|item| item.class == ItemClass::Scroll);
        let player = player.play([Command::Read(scroll.unwrap().letter.unwrap())]);
        let question = player.game.view().question();
        assert!(question.is_some(), "{variant}");
        assert_eq!(through_a_file(player).game.view().question(), question);
    }
}

#[test]
fn every_truncation_and_every_flipped_bit_is_noticed() {
    type Read = fn(&[u8]) -> Option<ReadError>;
    let mut player = player(Variant::default(), 2).play(stroll(35));
    let replay = player.recorder.replay(&player.game).unwrap().to_bytes();
    let files: [(_, Read); 2] = [
        (player.export(), |bytes| Save::read(bytes).err()),
        (replay, |bytes| Replay::read(bytes).err()),
    ];
    for (mut file, read) in files {
        assert_eq!(read(&file), None);
        for length in 0..file.len() {
            assert_eq!(read(&file[..length]), Some(ReadError::CutShort), "at {length}");
        }
        for bit in 0..file.len() * 8 {
            file[bit / 8] ^= 1 << (bit % 8);
            let error = read(&file);
            assert!(matches!(error, Some(ReadError::Checksum | ReadError::NotOurs)), "bit {bit}");
            file[bit / 8] ^= 1 << (bit % 8);
        }
    }
}

#[test]
fn a_playhead_shows_each_recorded_scene_in_any_order() {
    let mut player = player(Variant::default(), 3);
    let mut seen = vec![(scene(&player.game), 0, None)];
    // With no snapshot the steps pile up, as they do on a full disk, past one chunk's worth.
    for command in stroll(1100) {
        player.step(command.clone()).unwrap();
        seen.push((scene(&player.game), player.game.view().turn(), Some(command)));
    }
    let replay = Replay::read(&player.export()).unwrap();
    let arrivals = replay.arrivals();
    assert_eq!(arrivals.len() as u64, player.game.view().levels_entered());
    assert_eq!((arrivals[1].frame, arrivals[1].depth), (16, 2));

    let mut playhead = Playhead::new(replay).unwrap();
    assert_eq!(playhead.last(), 1100);
    for number in (0..=1100).chain((480..520).rev()).chain((0..60).map(|n| n * 389 % 1101)) {
        let frame = playhead.seek(number).unwrap().clone();
        assert_eq!((frame.scene, frame.turn, frame.command), seen[number], "frame {number}");
    }
    assert_eq!(playhead.seek(usize::MAX).unwrap().number, 1100);
}

#[test]
fn a_replay_that_does_not_reproduce_can_be_watched_but_not_verified() {
    let mut player = player(Variant::default(), 4).play(stroll(10));
    let turn = player.game.view().turn();
    // As if a glance had taken time.
    player.game.step(Command::Rest);
    player.recorder.record(Some(Command::Glance), &player.game, scene(&player.game));
    let replay = Replay::read(&player.export()).unwrap();
    assert_eq!(replay.verify(|_| ()).err(), Some(VerifyError::Diverged(turn)));
    assert_eq!(Playhead::new(replay).unwrap().seek(11).unwrap().scene, scene(&player.game));
}

#[test]
fn verifying_notices_a_change_that_the_player_could_not_see() {
    let mut player = player(Variant::default(), 4).play(stroll(10));
    player.game.step(Command::Call { item: 'c', name: "unrecorded".into() });
    player.game.step(Command::SetWizard(false));
    let replay = Replay::read(&player.export()).unwrap();
    assert!(matches!(replay.verify(|_| ()), Err(VerifyError::Diverged(_))));
}

#[test]
fn a_replay_can_begin_in_mid_game_but_only_as_practice() {
    for &variant in Variant::ALL {
        let game = player(variant, 5).play(stroll(50)).game;
        let beginning = Digest::of(&game);
        let info = player(variant, 6).recorder.info().clone();
        let mut recorder = Recorder::start_from(MemoryStorage::default(), info, &game);
        recorder.record(None, &game, scene(&game));
        let mut player = Player { game, recorder }.play(stroll(20));

        let mut replay = Save::read(&player.export()).unwrap().replay;
        assert_eq!(Digest::of(&replay.beginning().unwrap()), beginning, "{variant}");
        assert_eq!(replay.commands().unwrap(), stroll(20).collect::<Vec<_>>());
        assert_eq!(Digest::of(&replay.verify(|_| ()).unwrap()), Digest::of(&player.game));
        assert_eq!(Digest::of(&Save::at_frame(&replay, 0).unwrap().game), beginning);

        replay.info.practice = false;
        let refusal = replay.verify(|_| ()).unwrap_err().to_string();
        assert!(refusal.contains("only practice can begin in mid-game"), "{refusal}");
    }
}

#[test]
fn a_game_keeps_its_attributes_whatever_is_suggested_later() {
    let classes = Variant::Advanced.rules().classes.unwrap();
    for class in classes.classes {
        let reread = |info: &GameInfo| {
            let game = info.new_game();
            let mut recorder = Recorder::start(MemoryStorage::default(), info.clone());
            recorder.record(None, &game, scene(&game));
            let info = Replay::read(&Player { game, recorder }.export()).unwrap().info;
            info.new_game().view().character().unwrap().scores.map(|score| score as u8)
        };
        let mut info = GameInfo::new(GameId(1), Variant::Advanced, Setup::new(1).class(class.name));
        assert_eq!(info.setup.scores, Some(classes.suggest(class)));
        assert_eq!(reread(&info), classes.suggest(class), "{}", class.name);

        // Release 0.1.0 stored none, and suggested the typical ones.
        info.setup.scores = None;
        assert_eq!(reread(&info), class.typical_scores(), "{}", class.name);
    }
}
