//! However a game's end is cut off, it leaves one score, one morgue file and one whole replay.

use yendor_record::{Replay, ScoreList};
use yendor_session::{Kept, NotKept, Store};
use yendor_variants::Variant;

use crate::support::{CHANGES, Call, Machine};

/// What the next start does, and the notices that it gives.
fn start_again(machine: &mut Machine) -> String {
    machine.restart();
    let mut library = machine.library();
    library.finish_killed_games();
    library.tidy();
    library.take_notices().concat()
}

fn shown_scores(machine: &Machine) -> usize {
    let mut library = machine.library();
    let (settings, _) = library.settings(Variant::default());
    library.scores(&settings).unwrap().scores.len()
}

#[track_caller]
fn assert_recorded_once(machine: &Machine, turn: u64) {
    let replay = Replay::read(&machine.file("replays", "").1).unwrap();
    assert_eq!(replay.verify(|_| ()).unwrap().view().turn(), turn);
    assert!(String::from_utf8(machine.file("morgue", "").1).unwrap().contains("Last messages"));
    assert_eq!(ScoreList::read(&machine.file("scores.jsonl", "").1).scores.len(), 1);
    assert_eq!(machine.store.list("games").unwrap(), [""; 0]);
}

#[test]
fn a_kill_at_any_change_after_the_last_command_is_made_good() {
    for fatal in 1.. {
        let mut was_cut_off = false;
        for mut machine in Machine::each() {
            let mut player = machine.start();
            player.keys("sssQ");
            machine.store.plan_outage(fatal, usize::MAX);
            was_cut_off = player.keys("y").session.trouble().is_some();
            drop(player);
            start_again(&mut machine);
            assert_recorded_once(&machine, 3);
        }
        if !was_cut_off {
            assert!(fatal > 8, "finishing makes many changes");
            break;
        }
    }
}

#[test]
fn a_folder_that_cannot_be_removed_or_renamed_costs_the_replay_nothing() {
    for call in [&[Call::Remove], &[Call::Rename]] {
        for mut machine in Machine::each() {
            machine.store.fail(call, "games/.over-");
            let mut player = machine.start();
            player.keys("sssQy");
            let replay = machine.file("replays", "");
            player.pause().pause();
            let is_done = matches!(player.session.close().last_game, Ok(Kept::Finished(_)));
            assert_eq!(is_done, call == &[Call::Remove]);
            start_again(&mut machine);
            assert_eq!(machine.file("replays", ""), replay);
            assert_recorded_once(&machine, 3);
        }
    }
}

#[test]
fn a_save_goes_only_when_score_morgue_file_and_replay_are_safe() {
    for obstacle in ["scores.jsonl", "morgue", "replays"] {
        for mut machine in Machine::each() {
            machine.store.fail(CHANGES, obstacle);
            let mut player = machine.start();
            player.keys("sQy");
            assert!(matches!(player.session.close().last_game, Err(NotKept::Unrecorded(_))));
            assert!(start_again(&mut machine).contains("game had ended"));
            assert_recorded_once(&machine, 1);
        }
    }
}

#[test]
fn a_game_that_could_never_be_saved_is_still_recorded() {
    for machine in Machine::each() {
        machine.store.fail(&[Call::Write], "games");
        machine.start().keys("ssQy");
        assert_recorded_once(&machine, 2);
    }
}

#[test]
fn a_shared_score_file_that_cannot_be_written_holds_nothing_up_and_gets_the_score_later() {
    for mut machine in Machine::each() {
        machine.write("config.toml", "score = 'all.jsonl'");
        let server = machine.host.server.clone();
        server.fail(CHANGES, "");
        let mut player = machine.start();
        player.keys("sQy").was_told("Cannot share your score yet: injected").sees("quit on level");
        assert!(matches!(player.session.close().last_game, Ok(Kept::Finished(_))));

        let notices = start_again(&mut machine);
        assert!(notices.contains("Cannot share") && !notices.contains("had ended"), "{notices}");
        assert_recorded_once(&machine, 1);
        assert_eq!(shown_scores(&machine), 1);
        server.fail(&[Call::Read], "");
        assert_eq!(shown_scores(&machine), 1, "his own are shown instead");

        server.mend();
        assert_eq!(start_again(&mut machine), "");
        let shared = server.read("all.jsonl", 0, usize::MAX).unwrap().unwrap();
        assert_eq!((ScoreList::read(&shared).scores.len(), shown_scores(&machine)), (1, 1));
        assert_eq!(machine.files("unshared").len(), 0);
    }
}

#[test]
fn damaged_lines_of_the_score_file_are_told_of() {
    for machine in Machine::each() {
        machine.write("scores.jsonl", "{\"format\":1,\"name\":\"torn");
        machine.start().keys("sQy").was_told("line 1 is damaged").sees("quit on level 1");
    }
}

#[test]
fn a_folder_from_a_backup_that_comes_to_another_end_overwrites_nothing() {
    let machine = Machine::disk();
    let mut player = machine.start();
    player.keys("s");
    let backup = machine.files("games");
    player.keys("ssQy");
    let first = machine.file("replays", "");
    for (path, bytes) in backup {
        machine.write(&path, bytes);
    }
    machine.resume().keys("Qy");
    assert_eq!(machine.files("replays")[&first.0], first.1);
    assert_eq!((machine.files("replays").len(), machine.files("morgue").len()), (2, 2));
}

#[test]
fn a_game_finished_after_a_kill_has_the_morgue_file_that_it_would_have_had() {
    let morgue = |outage| {
        let mut machine = Machine::browser();
        let mut player = machine.start();
        player.keys("TdaQ");
        machine.store.plan_outage(1, outage);
        player.keys("y");
        drop(player);
        start_again(&mut machine);
        String::from_utf8(machine.file("morgue", "").1).unwrap()
    };
    assert_eq!(morgue(usize::MAX), morgue(0));
}
