//! The bytes that terminals send, to the real program.

use crate::support::Home;

const SQUARE: &str = "hlkjynub";

/// The bytes must lead to the same game as the keys do without a terminal. A turn is played
/// first, or some of these games would not be kept.
#[track_caller]
fn assert_means(home: &Home, seed: &str, bytes: &str, keys: &str) {
    home.play(&["--seed", seed]).send("s").see_turn(1).send(bytes).save();
    assert_eq!(
        home.games()[0]["hash"],
        home.after(seed, &format!("s{keys}"))["hash"],
        "{bytes:?} should mean {keys}"
    );
}

#[test]
fn a_press_and_its_release_are_one_step() {
    let home = Home::new();
    let seed = home.calm_seed("sllhh", 5);
    assert_means(&home, &seed, "\x1b[108;1:1u\x1b[108;1:3u\x1b[1;1:1C\x1b[1;1:3C", "ll");
}

#[test]
fn the_keypad_moves_eight_ways_in_any_mode() {
    let home = Home::new();
    // Each step is followed by its opposite, so where it leads is checked on the way.
    let seed = home.calm_seed(SQUARE, 8);
    let start = home.after(&seed, "")["position"].clone();
    let [x, y] = [0, 1].map(|axis| start[axis].as_i64().unwrap());
    let steps = [(-1, 0), (0, 0), (0, -1), (0, 0), (-1, -1), (0, 0), (1, -1), (0, 0)];
    for (options, keys) in [
        ("", "\x1b[D \x1b[C \x1b[A \x1b[B \x1b[H \x1b[6~ \x1b[5~ \x1b[F"),
        ("", "\x1bOD \x1bOC \x1bOA \x1bOB \x1bOH \x1b[6~ \x1b[5~ \x1bOF"),
        ("", "\x1b[D \x1b[C \x1b[A \x1b[B \x1b[1~ \x1b[6~ \x1b[5~ \x1b[4~"),
        ("", "\x1bOt \x1bOv \x1bOx \x1bOr \x1bOw \x1bOs \x1bOy \x1bOq"),
        ("number_pad", "4 6 8 2 7 3 9 1"),
    ] {
        let home = Home::new().with("ROGUEOPTS", options).with("SEED", &seed);
        let mut game = home.play(&[]);
        for ((key, (right, down)), turn) in keys.split(' ').zip(steps).zip(1..) {
            let at = game.send(key).see_turn(turn).screen().cursor_position();
            assert_eq!(at, ((y + down) as u16, (x + right) as u16), "{key:?}");
        }
    }
    assert_means(&home, &seed, "\x1b[E\x1bOu\x1b[G", "...");
    assert_means(&home, &seed, "4s", "ssss");
}

#[test]
fn ctrl_h_and_ctrl_j_run_on_the_map_and_edit_in_a_prompt() {
    let home = Home::new().with("ROGUEOPTS", "jump");
    let runs = |seed: &String, keys| {
        let result = home.after(seed, &format!("s{keys}"));
        result["turn"].as_u64() > Some(2) && result["messages"].as_array().unwrap().len() == 1
    };
    for (byte, key) in [("\x08", "<C-h>"), ("\n", "<C-j>")] {
        let seed = (1..).map(|seed| seed.to_string()).find(|seed| runs(seed, key)).unwrap();
        assert_means(&home, &seed, byte, key);
    }
    let seed = home.calm_seed("ss", 2);
    assert_means(&home, &seed, "\x7f\r\x1b\x1b[I", "");
    for accept in ["\r", "\n"] {
        assert_means(&home, &seed, &format!("ccab\x08c\x7fë{accept}"), "ccaë<Enter>");
    }
}

#[test]
fn escape_acts_with_no_key_after_it_and_changes_nothing() {
    let home = Home::new();
    let seed = home.calm_seed("ss", 2);
    let mut game = home.play(&["--seed", &seed]);
    game.send("sccab").see("Call it what?").send("\x1b");
    game.wait("the prompt to go", |screen| !screen.contents().contains("Call it what?"));
    game.save();
    assert_eq!(home.games()[0]["turn"], 1);
    assert_eq!(home.games()[0]["hash"], home.after(&seed, "scc<Esc>")["hash"]);
}

#[test]
fn unknown_sequences_and_pasted_text_are_never_played() {
    let home = Home::new();
    let seed = home.calm_seed("ss", 2);
    let noise = "\x1b[>0;95;0c\x1b[?1;2s\x1b[99;99s\x1b]11;rgb:bb/bb/bb\x07\x1bP1$rsss\x1b\\\x1bOz";
    assert_means(&home, &seed, &format!("{noise}s"), "s");
    assert_means(&home, &seed, "\x1b[200~sssQy\x1b[201~s", "s");
    assert_means(&home, &seed, "cc\x1b[200~Sting\x1b[201~\r", "ccSting<Enter>");
}

#[test]
fn the_rest_of_a_sequence_is_not_played_after_its_escape_has_acted() {
    let home = Home::new();
    let seed = home.calm_seed("ss", 2);
    let mut game = home.play(&["--seed", &seed]);
    game.send("sccab").see("Call it what?").send("\x1b");
    game.wait("the prompt to go", |screen| !screen.contents().contains("Call it what?"));
    game.send("[200~Qy\x1b[201~s").see_turn(2).save();
    assert_eq!(home.games()[0]["hash"], home.after(&seed, "scc<Esc>s")["hash"]);
}

#[test]
fn a_click_on_the_hero_searches_unless_the_mouse_is_off() {
    let home = Home::new();
    let seed = home.calm_seed("ss", 2);
    let game = home.play(&["--seed", &seed]);
    assert_ne!(game.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    let (y, x) = game.screen().cursor_position();
    assert_means(&home, &seed, &format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1), "s");

    let home = home.with("ROGUEOPTS", "nomouse");
    let game = home.play(&["--new"]);
    assert_eq!(game.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}
