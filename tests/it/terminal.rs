//! Taking the terminal, and giving it back.

use std::process::Command;

use rustix::process::{Pid, Signal};
use vt100::Color;

use crate::support::{Home, Pty, wait_until};

/// A game that is worth keeping.
fn after_a_turn(home: &Home) -> Pty {
    let mut game = home.play(&["--seed", &home.calm_seed("ss", 2)]);
    game.send("s").see_turn(1);
    game
}

/// A shell with job control that runs a game, in which a turn is played, and then a script.
fn under_a_shell(home: &Home, script: &str) -> Pty {
    let seed = home.calm_seed("ss", 2);
    let script = format!("set -m; \"$YENDOR\" --seed {seed}; {script}");
    let mut shell = home.spawn("/bin/sh", &["-c", &script], 140, 40);
    shell.see_turn(0).send("s").see_turn(1);
    shell
}

/// By number, as the real-time ones have no names.
fn send_signal(signal: i32, pid: Pid) {
    let script = format!("kill -{signal} {}", pid.as_raw_nonzero());
    assert!(Command::new("/bin/sh").args(["-c", &script]).status().unwrap().success());
}

#[test]
fn the_terminal_is_restored_however_the_game_is_left() {
    let ways: [fn(&mut Pty) -> &mut Pty; 7] = [
        |game| game.send("S"),
        |game| game.send("Qy").see("Rank").send("x"),
        |game| game.send("\x03y").see("Rank").send("\x03"),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::HUP),
        |game| game.signal(Signal::INT),
        |game| game.signal(Signal::QUIT),
    ];
    for (number, leave) in ways.into_iter().enumerate() {
        let home = Home::new();
        let mut game = after_a_turn(&home);
        assert!(game.screen().alternate_screen() && !game.is_restored());
        assert_eq!(leave(&mut game).end(), 0, "way {number}");
        assert!(game.is_restored(), "way {number}");
        assert_eq!(home.games().len() + home.scores().len(), 1, "way {number}");
    }
}

#[test]
fn a_signal_that_would_end_the_program_saves_the_game_and_restores_the_terminal() {
    use libc::*;
    let mut signals = vec![
        SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU, SIGABRT, SIGSYS, SIGTRAP, SIGBUS,
    ];
    #[cfg(target_os = "linux")]
    signals.extend([SIGIO, SIGPWR, SIGSTKFLT, SIGRTMIN(), SIGRTMAX()]);
    for signal in signals {
        let home = Home::new();
        let mut game = after_a_turn(&home);
        send_signal(signal, game.pid());
        assert_eq!(game.end(), 0, "signal {signal}");
        assert!(game.see("Saved.").is_restored(), "signal {signal}");
        assert_eq!(home.games()[0]["turn"], 1, "signal {signal}");
    }
}

#[test]
fn a_signal_that_would_stop_the_program_restores_the_terminal() {
    for signal in [Signal::TSTP, Signal::TTIN, Signal::TTOU] {
        let home = Home::new();
        let mut shell = under_a_shell(&home, "echo stopped; read _; fg; read _");
        assert!(shell.signal_foreground(signal).see("stopped").is_restored(), "{signal:?}");
        shell.send("\r").see_turn(1).send("S").see("Saved.");
    }
}

#[test]
fn a_suspended_game_that_is_killed_saves_and_leaves_the_shell_s_terminal_alone() {
    let home = Home::new();
    // Not every shell's `kill` continues the job, and only `bg` tells `wait` that it runs.
    let script = "echo stopped; read _; kill %1; bg; wait %1; echo status $?; read _";
    let mut shell = under_a_shell(&home, script);
    let before = shell.send("\x1a").see("stopped").output().len();
    shell.send("\r").see("status 0");
    assert!(shell.is_restored() && !shell.output()[before..].contains(&0x1b));
    assert_eq!(home.games()[0]["turn"], 1);
}

#[test]
fn a_game_in_the_background_waits_for_fg_or_for_kill() {
    let home = Home::new();
    let script = "bg; echo behind; read _; fg; bg; echo again; read _; kill %1; read _";
    let mut shell = under_a_shell(&home, script);
    assert!(shell.send("\x1a").see("behind").is_restored());
    shell.send("\r").see_turn(1).send("s").see_turn(2);
    shell.send("\x1a").see("again").send("\r").see("Saved.");
    assert!(shell.is_restored());
}

#[test]
fn ctrl_z_suspends_the_bot_too() {
    let script =
        "set -m; \"$YENDOR\" bot --watch; echo stopped; read _; fg; echo status $?; read _";
    let home = Home::new();
    let mut shell = home.spawn("/bin/sh", &["-c", script], 140, 40);
    assert!(shell.see("Hp:").send("\x1a").see("stopped").is_restored());
    shell.send("\r").see("Hp:").send("q").see("status 0");
}

#[test]
fn a_signal_during_the_shell_command_ends_the_game_afterwards() {
    let mut signals = vec![Signal::TERM, Signal::USR1];
    if cfg!(target_os = "linux") {
        signals.extend([Signal::INT, Signal::QUIT]);
    }
    for signal in signals {
        let home = Home::new();
        let mut game = after_a_turn(&home);
        game.send("!").see("shell>").signal(signal).send("exit\r").see("Saved.");
        assert_eq!(game.end(), 0, "{signal:?}");
        assert!(game.is_restored(), "{signal:?}");
    }
}

#[test]
fn ctrl_c_in_a_shell_without_job_control_is_not_meant_for_the_game() {
    let home = Home::new().with("SHELL", "cat");
    let mut game = after_a_turn(&home);
    game.send("!").see("Type `exit`").send("ready\r").see("ready\nready");
    game.send("\x03").see_turn(1).send("s").see_turn(2).save();
}

#[test]
fn the_game_is_saved_if_its_shell_dies_holding_the_terminal() {
    let home = Home::new();
    let mut shell = under_a_shell(&home, "echo status $?; read _");
    shell.send("!").see("shell>").send("kill -KILL $$\r").see("Saved.").see("status 0");
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let home = Home::new();
    let seed = home.calm_seed("s", 1);
    // It stops at each `read`, so that the terminal is seen just as the game left it.
    let script = format!("set -m; \"$YENDOR\" --seed {seed}; echo stopped; read _; fg; read _");
    let mut shell = home.spawn("/bin/sh", &["-c", &script], 140, 40);
    shell.see_turn(0).send("\x1a").see("stopped");
    assert!(shell.is_restored());
    shell.send("\r").see_turn(0).send("s").see_turn(1).send("S").see("Saved.");
    assert!(shell.is_restored());
}

#[test]
fn ctrl_z_does_not_freeze_a_game_that_has_no_shell_to_go_back_to() {
    let home = Home::new();
    home.play(&["--seed", &home.calm_seed("s", 1)]).send("\x1as").see_turn(1).save();
}

#[test]
fn the_shell_command_lends_the_terminal_unless_restricted() {
    let home = Home::new();
    let mut game = home.play(&["--seed", &home.calm_seed("ss", 2)]);
    game.send("!").see("shell>");
    assert!(game.is_screen_restored());
    game.send("exit\r").see_turn(0).send("s").see_turn(1).save();

    home.play(&["--restricted"]).send("!\x1a+s").see_turn(2).save();
    assert_eq!(home.games()[0]["wizard"], false);
}

#[test]
fn resizing_redraws_and_takes_no_turn() {
    let home = Home::new();
    let mut game = home.play(&[]);
    game.resize(20, 10);
    game.see("Too small.").see("40x12");
    game.resize(80, 24);
    game.wait("the status", |screen| {
        screen.contents().lines().nth(23).is_some_and(|row| row.contains("Hp:"))
    });
    game.resize(140, 40);
    game.see_turn(0).save();
}

#[test]
fn with_no_terminal_it_says_so_and_touches_no_save() {
    let home = Home::new();
    after_a_turn(&home).save();
    let before = home.files("");
    home.run(&[]).assert_fails(1, "standard input is not a terminal");
    for (call, lack) in [
        ("unset TERM; \"$YENDOR\"", "TERM is not set"),
        ("TERM=dumb \"$YENDOR\"", "TERM is dumb"),
        ("\"$YENDOR\" >/dev/null", "standard output is not a terminal"),
    ] {
        let mut shell = home.spawn("/bin/sh", &["-c", call], 100, 24);
        assert_eq!(shell.see(lack).see("`yendor run`").end(), 1);
    }
    assert_eq!(home.files(""), before);
}

#[test]
fn no_color_is_honored_unless_a_theme_is_asked_for() {
    let is_colored = |home: Home, args: &[&str]| {
        // The PC theme hides the cursor, by which `play` knows that a frame is whole.
        let screen = home.start(args).see("Hp:").screen();
        let mut cells = (0..40).flat_map(|row| (0..140).map(move |column| (row, column)));
        cells.any(|(row, column)| screen.cell(row, column).unwrap().fgcolor() != Color::Default)
    };
    assert!(is_colored(Home::new(), &[]));
    assert!(!is_colored(Home::new(), &["--theme", "classic"]));
    assert!(!is_colored(Home::new().with("NO_COLOR", "1"), &[]));
    assert!(is_colored(Home::new().with("NO_COLOR", "1"), &["--theme", "pc"]));
}

#[test]
fn a_change_on_the_options_screen_is_kept_beside_what_the_player_wrote() {
    let home = Home::new();
    home.write("config.toml", "# mine\nbogus = 1\n");
    let mut game = home.play(&[]);
    game.see("config.toml line 2").send("o").see("Shorter messages").send("t");
    assert!(wait_until(|| home.read("config.toml") == "# mine\nbogus = 1\nterse = true\n"));
}

#[test]
fn the_daily_seed_is_the_date() {
    let today = || jiff::Timestamp::now().strftime("%Y%m%d").to_string();
    let home = Home::new();
    let before = today();
    home.play(&["--daily"]).send("s").see_turn(1).quit();
    let score = &home.scores()[0];
    assert!(score["seed"] == before || score["seed"] == today(), "{score}");
    assert!(home.out(&["-s"]).starts_with("Rogue 5.4, daily games"));
}
