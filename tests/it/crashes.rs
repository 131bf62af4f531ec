//! The program is ended in the middle of play.

use std::hash::{BuildHasher, RandomState};
use std::io::{Read, Write};
use std::thread::sleep;
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};

use crate::support::{Home, wait_until};

fn below(n: usize) -> usize {
    RandomState::new().hash_one(()) as usize % n
}

#[test]
fn a_hundred_kills_at_random_moments_lose_no_turn_that_was_shown() {
    // A wizard changes level often, so that kills fall in snapshots too. Tab makes him tough.
    kill_at_random(100, "5.4", "\t\t", b"hjklyubnhjklyubnsss\x04\x01\x01");
}

#[test]
fn kills_in_the_middle_of_changing_level_lose_no_level() {
    kill_at_random(50, "hack", "((", b"12346789s}}}{{{");
}

fn kill_at_random(times: u64, variant: &str, outfit: &str, keys: &[u8]) {
    let home = Home::new().with("ROGUEOPTS", "hp_warning=0");
    let mut kills = 0;
    let mut turns_shown = 0;
    while kills < times {
        home.play(&["--wizard", "--variant", variant]).send(outfit).save();
        let mut game = home.play(&[]);
        for _ in 0..25 {
            for _ in 0..below(40) {
                game.send([keys[below(keys.len())]]);
                sleep(Duration::from_micros(below(1500) as u64));
            }
            let earlier = game.turn();
            game.kill();
            let shown = game.turn().or(earlier).unwrap_or(0);
            kills += 1;
            turns_shown += shown;

            let listed = home.run(&["games", "--json"]);
            if home.games().is_empty() {
                assert!(home.out(&["replay", "--verify"]).contains("killed by"), "{listed:?}");
                break;
            }
            assert_eq!(listed.err, "", "a kill damages nothing");
            let stored = home.games()[0]["turn"].as_u64().unwrap();
            assert!(stored >= shown, "turn {shown} was shown, but {stored} is stored");
            game = home.play(&[]);
            game.see_turn(stored);
        }
        if !home.games().is_empty() {
            game.quit();
            home.out(&["replay", "--verify"]);
        }
    }
    assert!(turns_shown > times);
    assert_eq!(home.files("damaged"), []);
}

#[test]
fn a_vanished_terminal_saves_and_exits_even_with_no_hang_up_signal() {
    for has_signal in [true, false] {
        let home = Home::new();
        let seed = home.calm_seed("ss", 2);
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = home.terminal_command(env!("CARGO_BIN_EXE_yendor"), &["--seed", &seed]);
        command.set_controlling_tty(has_signal);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut output = pair.master.try_clone_reader().unwrap();
        let mut keys = pair.master.take_writer().unwrap();
        output.read_exact(&mut [0]).and_then(|()| keys.write_all(b"ss")).unwrap();
        assert!(wait_until(|| home.games().first().is_some_and(|game| game["turn"] == 2)));

        // Dropping the writer types a line end and Ctrl-D, which the game may or may not get.
        drop((pair, output, keys));
        assert!(wait_until(|| child.try_wait().unwrap().is_some()));
        assert!(child.wait().unwrap().success());
        assert!(home.files("games").iter().all(|(path, _)| !path.ends_with("journal")));
        assert!(home.games()[0]["turn"].as_u64() >= Some(2));
    }
}
