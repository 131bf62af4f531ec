//! What outlives a kill, and a change to the rules.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use yendor_engine::{Command, Setup};
use yendor_record::{Digest, GameId, GameInfo, MemoryStorage, Playhead, Recorder, Save, Scene};
use yendor_variants::Variant;

use crate::support::{Machine, Player, wizard};

fn assert_replays(player: &mut Player) {
    let replayed = player.replay().verify(|_| ()).unwrap();
    assert_eq!(Digest::of(&replayed), player.digest());
}

fn keys() -> impl Strategy<Value = String> {
    let key = prop_oneof![
        6 => "[hjklyubnsxx>]",
        4 => "[ -;=-PR-~]",
        2 => select(vec!["<Esc>", "<C-d>", "<Tab>", "<Click:30,9>"]).prop_map(String::from),
    ];
    prop::collection::vec(key, 0..60).prop_map(|keys| keys.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    /// Random keys stop in the middle of prompts and menus as often as not.
    #[test]
    fn a_kill_a_pause_or_an_export_after_any_key_changes_nothing(
        variant in select(Variant::ALL),
        seed: u64,
        on_disk: bool,
        sittings in prop::collection::vec((keys(), keys()), 1..5),
    ) {
        let mut machine = if on_disk { Machine::disk() } else { Machine::browser() };
        let mut player = machine.start_wizard(variant, seed);
        if variant.rules().classes.is_some() {
            player.keys(&format!("{}<Enter>R>", 1 + seed % 9));
        }
        player.keys("s");
        for (before_pause, after_pause) in sittings {
            let state = player.keys(&before_pause).pause().keys(&after_pause).digest();
            if player.is_over() {
                return Ok(());
            }
            prop_assert_eq!(Digest::of(&Save::read(&player.export()).unwrap().game), state);
            drop(player);
            machine.restart();
            player = machine.resume();
            prop_assert_eq!(player.digest(), state);
            assert_replays(&mut player);
        }
    }
}

#[test]
fn a_game_in_which_every_prompt_was_opened_and_cancelled_replays() {
    let printable = (' '..='~').map(|key| key.to_string().replace('<', "<lt>"));
    let controls = ('a'..='z').map(|key| format!("<C-{key}>"));
    let keys: String = printable.chain(controls).map(|key| key + "<Esc><Esc>").collect();
    for &variant in Variant::ALL {
        let opening = if variant.rules().classes.is_some() { "6<Enter>R>" } else { "" };
        let mut players = (0..50).map(|seed| wizard(variant, seed));
        let survivor =
            players.find_map(|mut it| (!it.keys(opening).keys(&keys).is_over()).then_some(it));
        let mut player = survivor.expect("some hero outlives the keys");
        assert!(player.replay().frames() > 30);
        assert_replays(&mut player);
    }
}

#[test]
fn the_messages_since_the_last_snapshot_outlive_a_kill() {
    for machine in Machine::each() {
        let messages = |player: &Player| {
            player.session.app().history().messages().map(String::from).collect::<Vec<_>>()
        };
        let told = messages(machine.start().keys("sTdaWb"));
        assert!(told.len() >= 4 && !machine.file("games", "journal").1.is_empty());
        assert!(messages(&machine.resume()).starts_with(&told));
    }
}

#[test]
fn a_pause_leaves_nothing_in_the_journal() {
    for machine in Machine::each() {
        let has_journal = || machine.files("games").keys().any(|path| path.ends_with("journal"));
        let mut player = machine.start();
        player.keys("sss");
        assert!(has_journal());
        player.pause();
        assert!(!has_journal() && player.session.snapshot_after().is_none());

        let changes = machine.store.changes();
        player.session.take_snapshot();
        assert_eq!(machine.store.changes(), changes, "one snapshot of a state is enough");
    }
}

#[test]
fn pausing_after_every_key_makes_the_recording_little_larger_and_the_replay_no_different() {
    let keys = "hjklyubn".repeat(25) + "<C-d>" + &"lkhjnbuy".repeat(75);
    let play = |seed, pauses| {
        let machine = Machine::browser();
        let mut player = machine.start_wizard(Variant::default(), seed);
        for input in yendor_ui::parse_keys(&format!("<Tab><Tab><Tab>{keys}")).unwrap() {
            player.input(input);
            if pauses {
                player.pause();
            }
        }
        let is_alive = !player.pause().is_over();
        is_alive.then(|| (player.replay(), machine.file("games", "recording").1.len()))
    };
    let (seed, (hasty, _)) = (0..).find_map(|seed| Some((seed, play(seed, false)?))).unwrap();
    let (slow, recorded) = play(seed, true).unwrap();
    assert!(slow.frames() > 700 && recorded < 200 * slow.frames(), "{recorded} bytes");
    assert!(slow.to_bytes().len() < hasty.to_bytes().len() + 100);
    slow.verify(|_| ()).unwrap();

    let [mut slow, mut hasty] = [slow, hasty].map(|replay| Playhead::new(replay).unwrap());
    for number in (0..=hasty.last()).rev().step_by(7) {
        assert_eq!(slow.seek(number).unwrap(), hasty.seek(number).unwrap());
    }
}

#[test]
fn a_damaged_snapshot_loses_nothing_however_often_the_player_paused() {
    for machine in Machine::each() {
        let digest = machine.start().keys("s").pause().keys("ss").pause().keys("s").digest();
        machine.write(&machine.file("games", "latest.save").0, "junk");
        let mut player = machine.resume();
        assert_eq!((player.digest(), player.times_told("You lose")), (digest, 0));
        assert_replays(player.was_told("Could not use all of latest.save"));
    }
}

#[test]
fn turns_that_other_rules_played_are_counted_as_they_are_lost() {
    let info = GameInfo::new(GameId(1), Variant::default(), Setup::new(1));
    let mut game = info.new_game();
    let mut recorder = Recorder::start(MemoryStorage::default(), info);
    for turn in 1..=7 {
        game.step(Command::Search);
        // As if a glance had once taken time.
        let command = if turn == 3 { Command::Glance } else { Command::Search };
        recorder.record(Some(command), &game, Scene::default());
    }
    recorder.flush().unwrap();
    for machine in Machine::each() {
        for (part, bytes) in &recorder.storage().parts {
            machine.write(&format!("games/x/{}", part.name()), bytes);
        }
        let mut player = machine.resume();
        player.was_told("You lose 5 turns, played under rules that have since changed.");
        assert_eq!((player.turn(), machine.files("damaged").len()), (2, 1));
    }
}

#[test]
fn turns_beyond_damage_to_the_journal_are_counted_too() {
    for machine in Machine::each() {
        machine.start().keys(&"s".repeat(21));
        let (path, mut journal) = machine.file("games", "journal");
        let tenth = journal.windows(4).enumerate().filter(|(_, tag)| tag == b"STEP").nth(9);
        let tenth = tenth.unwrap().0;
        journal[tenth + 17] ^= 1;
        machine.write(&path, journal);
        let mut player = machine.resume();
        assert_eq!(player.was_told("You lose at least 10 turns to damage.").turn(), 10);
    }
}
