//! An ending outlives its process, where the host asks for that.

use std::collections::BTreeMap;

use yendor_record::{Replay, Save};
use yendor_session::{HostRequest, NewGame, Opening, Seed, Session, Store, paths};
use yendor_ui::Input;
use yendor_variants::Variant;
use yendor_web::{BrowserStore, File};

use super::review::{LAST_TURNS, dead, start};
use crate::support::*;

fn keeping_endings(machine: Machine) -> Machine {
    machine.host.keeps_ending.set(true);
    machine
}

fn machines() -> impl Iterator<Item = Machine> {
    Machine::each().map(keeping_endings)
}

impl Machine {
    /// Starts again as a page does, if there is an ending to show.
    fn reload(&mut self) -> Option<Player> {
        self.restart();
        let mut library = self.library();
        let opening = Opening::last_ending(&mut library)?;
        Some(Player::new(Session::open(library, opening)))
    }
}

/// Each screen from the tombstone to the review, and those that the review leads to.
fn screens_of(player: &mut Player) -> Vec<String> {
    player.input(Input::Resize { width: 80, height: 24 });
    while !player.screen().contains("HERE LIES") {
        player.presses("<Esc>");
    }
    let mut screens = vec![player.screen()];
    while !player.screen().contains(LAST_TURNS) {
        screens.push(player.presses("<Esc>").screen());
    }
    for key in ["m", "i", "c", "l", "r<Right>"] {
        screens.push(player.keys(key).screen());
        player.wait().reach_review();
    }
    screens
}

#[test]
fn an_ending_comes_back_whole_any_number_of_times_and_nothing_is_stored_twice() {
    for (&variant, mut machine) in Variant::ALL.iter().zip((0..).flat_map(|_| machines())) {
        let mut player = start(&machine, variant, Seed::Chosen(7));
        player.die().wait();
        let history = player.session.app().history().clone();
        let last_words = history.messages().next_back().unwrap();
        let digest = player.digest();
        let screens = screens_of(&mut player);
        let requests = player.requests.clone();
        drop(player);
        let files = machine.files("");

        for _ in 0..2 {
            let mut player = machine.reload().unwrap();
            assert_eq!((player.digest(), player.session.app().history()), (digest, &history));
            player.input(Input::Resize { width: 200, height: 24 }).sees(last_words);
            assert_eq!(screens_of(&mut player), screens, "{variant}");
            let shared = |it: &&_| matches!(it, HostRequest::Share(_));
            assert_eq!(player.requests.iter().find(shared), requests.iter().find(shared));
            let replay = player.pause().session.replay_file().unwrap();
            assert_eq!(replay, machine.file("replays", "").1);
            assert!(Replay::read(&replay).unwrap().verify(|_| {}).unwrap().view().is_over());
            assert!(player.session.close().last_game.is_ok());
            assert_eq!(machine.files(""), files);
        }
    }
}

#[test]
fn bones_that_another_game_has_met_are_not_left_again() {
    for mut machine in machines() {
        let (game, kick) = doomed();
        machine.import(&save_of(&game, Variant::Hack, with_bones(game.seed()))).keys(&kick);
        machine.file(BONES, "");
        machine.store.remove(BONES).unwrap();
        assert!(machine.reload().unwrap().pause().is_over());
        assert_eq!(machine.files("bones"), BTreeMap::new());
    }
}

#[test]
fn it_comes_before_older_games_and_lasts_until_any_other_is_opened() {
    let ways_on: [fn(&mut Player, &Machine); 4] = [
        |player, _| assert!(player.session.switch(NewGame::default().into())),
        |player, _| assert!(!player.reach_review().keys("lt").was_told("practice").is_over()),
        |_, machine| assert_eq!(machine.resume().turn(), 2),
        |player, _| {
            let file = Machine::browser().start().keys("s").export();
            assert!(player.session.import(Save::read(&file).unwrap()));
        },
    ];
    for go_on in ways_on {
        for mut machine in machines() {
            machine.start().keys("ss");
            dead(&machine);
            go_on(&mut machine.reload().unwrap(), &machine);
            assert!(machine.reload().is_none());
            assert_eq!(machine.files(paths::ENDING), BTreeMap::new());
        }
    }
}

#[test]
fn a_host_that_does_not_ask_keeps_none() {
    for mut machine in Machine::each() {
        dead(&machine);
        assert_eq!(machine.files(paths::ENDING), BTreeMap::new());
        assert!(machine.reload().is_none());
    }
}

#[test]
fn an_ending_that_there_is_no_room_for_holds_nothing_up() {
    for mut machine in machines() {
        machine.store.fail(CHANGES, paths::ENDING);
        let mut player = dead(&machine);
        player.was_told("its ending is not kept").reach_review();
        assert_eq!(player.session.trouble(), None);
        drop(player);
        let counts = ["scores", "morgue", "replays", "games"].map(|it| machine.files(it).len());
        assert_eq!(counts, [1, 1, 1, 0]);
        assert!(machine.reload().is_none());
    }
}

#[test]
fn an_ending_is_kept_only_once_its_game_is_recorded() {
    for mut machine in machines() {
        machine.store.fail(CHANGES, paths::REPLAYS);
        let mut player = dead(&machine);
        assert_eq!(machine.files(paths::ENDING), BTreeMap::new());
        let replay = player.session.replay_file().unwrap();
        machine.store.mend();
        player.pause();
        drop(player);
        assert_eq!(machine.reload().unwrap().session.replay_file().unwrap(), replay);
    }
}

#[test]
fn a_file_that_is_no_ending_is_told_of_and_gives_way() {
    for machine in machines() {
        let unfinished = Machine::browser().start().keys("s").export();
        dead(&machine);
        let (_, whole) = machine.file(paths::ENDING, "");
        let newer = include_bytes!("../../fixtures/newer.save");
        for bytes in [&whole[..whole.len() / 2], b"", &unfinished, newer] {
            machine.write(paths::ENDING, bytes);
            let mut library = machine.library();
            assert!(Opening::last_ending(&mut library).is_none());
            Player::new(Session::open(library, NewGame::default().into()))
                .was_told("its ending is lost");
            assert_eq!(machine.files(paths::ENDING), BTreeMap::new());
        }
    }
}

#[test]
fn an_ending_that_could_not_be_removed_does_not_hide_a_later_game() {
    let mut machine = keeping_endings(Machine::browser());
    dead(&machine);
    machine.store.fail(&[Call::Remove], paths::ENDING);
    machine.start().keys("s");
    machine.file(paths::ENDING, "");
    assert!(machine.reload().is_none());
}

#[test]
fn an_ending_from_a_database_that_was_read_late_gives_way_to_the_visits_own() {
    let store = BrowserStore::new(jiff::Timestamp::default);
    store.write(paths::ENDING, b"newer").unwrap();
    store.load(File { name: format!("live/{}", paths::ENDING), bytes: Some(b"older".into()) });
    assert_eq!(store.read(paths::ENDING, 0, 99).unwrap().unwrap(), b"newer");
}
