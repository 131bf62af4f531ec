//! Listing, deleting, exporting and importing games.

use yendor_record::Save;
use yendor_session::{Kept, LibraryError, NewGame, Occupant, Opening, Seed, Store};
use yendor_ui::{GameList, Input};
use yendor_variants::Variant;

use crate::support::{CHANGES, Call, Machine};

const LIST: &str = "<Enter>other saved<Enter>";

#[test]
fn the_list_shows_date_seed_class_and_progress() {
    for machine in Machine::each() {
        let thief =
            NewGame { variant: Variant::Advanced, seed: Seed::Chosen(77), ..Default::default() };
        machine.write("config.toml", "name = Ada\nclass = thief");
        machine.open(thief).keys("R>");
        let mut player = machine.start();
        player.keys(LIST).sees("Ada the thief, Advanced Rogue 7.7, level 1, turn ");
        player.sees("Seed 77. Health").sees("2027-01-08 13:00");
    }
}

#[test]
fn a_long_list_on_a_narrow_screen_still_shows_seed_and_progress() {
    let machine = Machine::browser();
    machine.write("config.toml", "name = Ada\nclass = thief");
    for seed in 1..=30 {
        let seed = Seed::Chosen(seed);
        machine.open(NewGame { variant: Variant::Advanced, seed, ..NewGame::default() }).keys("R>");
    }
    let mut player = machine.start();
    player.keys(LIST);
    for (width, height) in [(80, 24), (48, 40), (40, 12)] {
        player.input(Input::Resize { width, height }).sees("Seed 30. Health").sees("turn ");
    }
    player.keys("<Down><Down><Down><Down><Down><Down><Down>").sees("Seed 23. Health");
    player.input(Input::Resize { width: 48, height: 60 }).sees("13:00.");
}

#[test]
fn a_deleted_game_gets_no_score_and_comes_back_whole() {
    for mut machine in Machine::each() {
        let digest = machine.start().keys("sss").digest();
        let mut player = machine.start();
        player.keys(LIST).keys("d").was_told("Deleted.").sees("Deleted games (1)");
        assert_eq!((machine.turns(), machine.files("scores").len()), (vec![], 0));
        drop(player);

        machine.restart();
        let mut player = machine.start();
        player.keys(LIST).keys("<Enter>").sees("turn 3").keys("<Enter>").was_told("Restored.");
        assert_eq!(player.keys("<Enter>").digest(), digest);
        assert_eq!(machine.games(GameList::Deleted).len(), 0);
    }
}

#[test]
fn only_erasing_takes_a_game_for_good() {
    for machine in Machine::each() {
        machine.start().keys("sss");
        let mut player = machine.start();
        player.keys(LIST).keys("d<Enter>dn");
        assert_eq!(machine.games(GameList::Deleted).len(), 1);
        player.keys("dy").was_told("Erased.");
        assert_eq!(machine.files("").len(), 0);
    }
}

#[test]
fn a_game_that_is_being_played_cannot_be_resumed_deleted_or_replaced() {
    for machine in Machine::each() {
        let mut player = machine.start();
        let later = Machine::browser().import(&player.keys("s").export()).keys("s").export();
        let listed = || machine.games(GameList::Unfinished).remove(0);
        let refusals = [
            Opening::resume(listed()).err(),
            machine.library().delete(listed()).err(),
            Opening::import(&mut machine.library(), Save::read(&later).unwrap()).err(),
        ];
        assert!(refusals.iter().all(|it| matches!(it, Some(LibraryError::InUse(_)))));
        assert_eq!((player.keys("s").session.trouble(), machine.turns()), (None, vec![2]));
    }
}

#[test]
fn a_new_game_that_was_never_touched_is_not_kept() {
    for &variant in Variant::ALL {
        for mut machine in Machine::each() {
            let new = NewGame { variant, ..NewGame::default() };
            let mut player = machine.open(new);
            player.keys("i<Esc>?<Esc><Enter><Esc>").pause();
            assert_eq!(player.session.close().last_game, Ok(Kept::Untouched), "{variant}");
            assert!(machine.library().is_unused());

            // This one is killed.
            machine.open(new);
            machine.restart();
            machine.library().tidy();
            assert!(machine.library().is_unused() && machine.files("").is_empty());
        }
    }
}

#[test]
fn the_game_that_was_opened_last_is_the_latest() {
    for mut machine in Machine::each() {
        machine.start().keys("s");
        let mut player = machine.start();
        player.keys("ss");
        // A disk's clock moves in ticks.
        std::thread::sleep(std::time::Duration::from_millis(20));
        player.pause();
        std::thread::sleep(std::time::Duration::from_millis(20));
        assert_eq!(player.keys(LIST).keys("<Enter>").turn(), 1);
        drop(player);
        machine.restart();
        assert_eq!(machine.turns(), [1, 2]);
    }
}

#[test]
fn importing_a_later_state_replaces_the_earlier_one_which_stays_dead() {
    for in_play in [false, true] {
        for machine in Machine::each() {
            let mut player = machine.start();
            let later = Machine::browser().import(&player.keys("s").export()).keys("ss").export();
            if in_play {
                assert!(player.session.import(Save::read(&later).unwrap()));
            } else {
                drop(player);
                player = machine.import(&later);
            }
            player.settle().was_told("Your saved game at turn 1 gives way");
            assert_eq!((machine.turns(), machine.games(GameList::Deleted).len()), (vec![3], 1));
            player.keys("Qy");
            assert_eq!(machine.turns().len(), 0);
        }
    }
}

#[test]
fn the_earlier_state_gives_way_only_once_the_later_one_is_stored() {
    for machine in Machine::each() {
        let later =
            Machine::browser().import(&machine.start().keys("s").export()).keys("s").export();
        machine.store.fail(&CHANGES[..1], "games");
        let mut player = machine.import(&later);
        assert_eq!(machine.turns(), [1]);
        machine.store.mend();
        player.pause();
        assert_eq!(machine.turns(), [2]);
    }
}

#[test]
fn an_earlier_state_that_was_left_behind_gives_way_to_the_next_import() {
    for mut machine in Machine::each() {
        let later =
            Machine::browser().import(&machine.start().keys("s").export()).keys("s").export();
        machine.store.fail(&[Call::Rename], "deleted");
        machine.import(&later).was_told("turn 1 is still there");
        machine.restart();
        assert_eq!(machine.turns().len(), 2);
        machine.import(&later).was_told("turn 1 gives way").keys("Qy");
        assert_eq!(machine.turns().len(), 0);
    }
}

#[test]
fn an_import_that_is_not_stored_yet_does_not_stand_in_the_way_of_another() {
    for machine in Machine::each() {
        let mut elsewhere = Machine::browser().import(&machine.start().keys("s").export());
        let later = elsewhere.keys("s").export();
        let latest = elsewhere.keys("s").export();
        machine.store.fail(&[Call::Write], "games");
        let mut player = machine.import(&later);
        assert!(!player.session.import(Save::read(&latest).unwrap()), "he is warned");
        assert!(player.session.import(Save::read(&latest).unwrap()));
        machine.store.mend();
        player.pause();
        assert_eq!(machine.turns(), [3]);
    }
}

#[test]
fn importing_a_game_over_its_unsaved_self_imagines_no_other_process() {
    for machine in Machine::each() {
        let mut player = machine.start();
        player.keys("s");
        machine.store.fail(&[Call::Write], "games");
        let save = Save::read(&player.keys("s").export()).unwrap();
        assert!(!player.session.import(save.clone()) && player.session.import(save));
        player.settle().was_told("In the last game, cannot save: injected");
    }
}

#[test]
fn a_copy_that_is_further_on_within_one_turn_is_told_of() {
    for machine in Machine::each() {
        let mut player = machine.start();
        let file = player.keys("s").export();
        player.keys("ccSting<Enter>");
        drop(player);
        machine.import(&file).was_told("further on, at turn 1");
    }
}

#[test]
fn importing_the_same_state_makes_no_twin_and_an_earlier_one_leaves_the_later() {
    for machine in Machine::each() {
        let file = machine.start().keys("s").export();
        machine.import(&file).keys("s");
        assert!(machine.games(GameList::Unfinished)[0].recovery.info.imported);
        assert_eq!(machine.turns(), [2]);

        machine.import(&file).was_told("further on, at turn 2").keys("sssQy");
        assert_eq!(machine.turns(), [2]);
    }
}

#[test]
fn an_export_may_replace_only_an_earlier_state_of_its_own_game() {
    for machine in Machine::each() {
        let mut player = machine.start();
        let early = player.keys("s").export();
        let late = player.keys("ssssssssss").session.export().unwrap();
        let copy = Machine::browser().import(&early).session.export().unwrap();
        let existing = Save::read(&late.bytes).unwrap();
        assert_eq!(copy.compare(&existing), Occupant::LaterState { turn: 11 });
        assert_eq!(late.compare(&existing), Occupant::EarlierState);
        assert_eq!(late.compare(&Save::read(&copy.bytes).unwrap()), Occupant::EarlierState);

        // Naming a thing takes no turn, but is progress all the same.
        let named = Save::read(&player.keys("ccSting<Enter>").export()).unwrap();
        assert_eq!(late.compare(&named), Occupant::LaterState { turn: 11 });
    }
}

#[test]
fn two_daily_games_begun_in_one_second_are_two_games() {
    for machine in Machine::each() {
        let daily = NewGame { seed: Seed::Daily, ..NewGame::default() };
        let first = machine.open(daily).keys("s").export();
        let second = machine.open(daily).keys("ss").session.export().unwrap();
        assert_eq!(second.compare(&Save::read(&first).unwrap()), Occupant::OtherGame);
        assert_eq!(machine.import(&second.bytes).game().seed(), 20270108);

        let elsewhere = Machine::browser();
        elsewhere.host.next_random.set(1000);
        elsewhere.import(&first);
        elsewhere.import(&second.bytes);
        assert_eq!((machine.turns().len(), elsewhere.turns()), (2, vec![2, 1]));
    }
}

#[test]
fn a_game_beyond_repair_is_set_aside_each_time_in_a_place_of_its_own() {
    for mut machine in Machine::each() {
        for junk in ["junk", "more junk"] {
            machine.write("games/x/latest.save", junk);
            let mut library = machine.library();
            assert_eq!(library.games(GameList::Unfinished).count(), 0);
            assert!(library.take_notices().concat().contains("beyond repair"));
            machine.restart();
        }
        let kept: Vec<_> = machine.files("").into_iter().collect();
        let copy = |path: &str, bytes: &str| (path.to_owned(), bytes.as_bytes().to_vec());
        let expected =
            [copy("damaged/x.1/latest.save", "more junk"), copy("damaged/x/latest.save", "junk")];
        assert_eq!(kept, expected);
        assert!(!machine.store.exists("games/x"));
    }
}

#[test]
fn a_game_from_a_newer_release_is_left_alone() {
    let newer = include_bytes!("../../fixtures/newer.save");
    for machine in Machine::each() {
        machine.write("games/x/latest.save", newer);
        machine.start().keys(LIST).was_told("Yendor 99.0.0");
        assert_eq!(machine.file("games/x", "").1, newer);
    }
}
