//! A failure is seen for as long as it lasts.

use std::io::ErrorKind;

use yendor_session::{HostRequest, Kept, NotKept};
use yendor_ui::{GameList, Input};

use crate::support::{CHANGES, Call, Machine};

const MARKER: &str = "NOT SAVED";

#[test]
fn every_screen_is_marked_until_saving_works() {
    for machine in Machine::each() {
        machine.host.scripted.set(false);
        machine.store.fail(CHANGES, "");
        let mut player = machine.start();
        player.sees("--More--").sees(MARKER);
        for keys in ["", "s", "i", "??", "o", "<Enter>", ";", "q", "Q", "c"] {
            player.keys("<Esc><Esc>").keys(keys);
            for (width, height) in [(20, 10), (40, 12), (140, 40), (80, 24)] {
                player.input(Input::Resize { width, height }).sees(MARKER);
            }
        }
        assert_eq!((player.times_told("Cannot save: injected"), machine.turns()), (1, vec![]));

        machine.store.mend();
        player.keys("<Esc><Esc>s").was_told("Saving works again.");
        assert!(!player.screen().contains(MARKER));
        assert_eq!(machine.turns(), [2]);
    }
}

#[test]
fn another_process_that_tidies_a_new_games_folder_away_is_no_failure() {
    // It holds the lock, or has removed the folder already.
    for kind in [ErrorKind::WouldBlock, ErrorKind::NotFound] {
        for machine in Machine::each() {
            machine.store.fail_once(&[Call::Lock], "games/", kind);
            let mut player = machine.start();
            player.keys("ss");
            assert_eq!((player.times_told("Cannot save"), machine.turns()), (0, vec![2]));
        }
    }
}

#[test]
fn saving_is_tried_again_while_the_player_waits() {
    for machine in Machine::each() {
        let mut player = machine.start();
        machine.store.fail(CHANGES, "");
        player.keys("sss").pause().sees(MARKER);
        machine.store.mend();
        player.pause().was_told("Saving works again.");
        assert_eq!((machine.turns(), player.session.snapshot_after()), (vec![3], None));
    }
}

#[test]
fn a_journal_that_cannot_be_written_is_marked_though_snapshots_work() {
    for machine in Machine::each() {
        let mut player = machine.start();
        machine.store.fail(&[Call::Write], &format!("games/{}/journal", player.session.game_id()));
        player.keys("sss").sees(MARKER);
        assert!(!player.pause().screen().contains(MARKER));
        assert_eq!(machine.turns(), [3]);
    }
}

#[test]
fn the_end_of_a_game_is_marked_until_it_is_recorded() {
    for machine in Machine::each() {
        let mut player = machine.start();
        machine.store.fail(CHANGES, "morgue");
        player.keys("sQy").sees(MARKER).was_told("Cannot record the game yet");
        machine.store.mend();
        assert!(!player.pause().screen().contains(MARKER));
        assert!(matches!(player.session.close().last_game, Ok(Kept::Finished(_))));
    }
}

#[test]
fn leaving_unsaved_turns_takes_asking_twice_in_a_row() {
    for machine in Machine::each() {
        let mut player = machine.start();
        player.keys("s");
        machine.store.fail(CHANGES, "");
        player.keys("sSsS").keys("s<Enter>new<Enter><Enter>");
        assert_eq!((player.times_told("Not saved."), player.turn()), (3, 4));
        assert_eq!(player.requests, []);
        assert_eq!(player.keys("S").requests, [HostRequest::Leave]);
        assert!(matches!(player.session.close().last_game, Err(NotKept::Unsaved(_))));
        assert_eq!(machine.turns(), [1], "the earlier save stands");
    }
}

#[test]
fn without_locks_a_game_is_saved_and_scored_and_the_player_is_told() {
    for mut machine in Machine::each() {
        machine.store.fail_with(&[Call::Lock], "", ErrorKind::Unsupported);
        let mut player = machine.start();
        assert_eq!(player.keys("sss").times_told("Cannot lock the game: injected"), 1);
        drop(player);

        machine.restart();
        machine.store.fail_with(&[Call::Lock], "", ErrorKind::Unsupported);
        let mut player = machine.resume();
        assert_eq!(player.turn(), 3);
        let told = player.keys("Qy").session.app().history().messages().collect::<String>();
        assert_eq!(told.matches("Cannot lock the game").count(), 2, "once more on resuming");
        player.was_told("entered without a lock");
        assert_eq!(machine.files("scores.jsonl").len(), 1);
    }
}

#[test]
fn a_lock_that_cannot_even_be_made_is_a_failure_to_save() {
    for machine in Machine::each() {
        machine.start().keys("s");
        machine.store.fail_with(&[Call::Lock], "", ErrorKind::PermissionDenied);
        machine.resume().sees(MARKER).was_told("Cannot save: injected");
    }
}

#[test]
fn a_store_that_cannot_be_read_is_not_taken_for_an_empty_or_a_damaged_one() {
    for machine in Machine::each() {
        machine.start().keys("s");
        let before = machine.files("");
        for call in [&[Call::List], &[Call::Read]] {
            machine.store.fail(call, "games");
            let mut library = machine.library();
            assert_eq!(library.games(GameList::Unfinished).count(), 0);
            assert!(library.take_notices().concat().contains("injected fault"));
            library.tidy();
            machine.store.mend();
        }
        assert_eq!(machine.files(""), before);
    }
}
