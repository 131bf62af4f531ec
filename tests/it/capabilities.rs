//! A terminal is sent only what it can show.

use std::collections::BTreeSet;

use yendor_ui::Theme;

use crate::support::Home;

const NAME: &str = "Zoë勇者🐉";

fn terminal(name: &str, locale: &str) -> Home {
    Home::new().with("TERM", name).with("LANG", locale)
}

/// All that a game sends, with a menu opened in it.
fn game_output(home: &Home, theme: &str) -> String {
    let mut game =
        home.start(&["--seed", &home.calm_seed("s", 1), "--theme", theme, "--name", NAME]);
    game.see("Hp:").send("s").see("turn 1").send("\r").see("Commands").send("\x1b").save();
    String::from_utf8(game.output()).unwrap()
}

/// The parameters of the control sequences that end in one of some letters.
fn parameters(output: &str, letters: &[char]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for sequence in output.split("\x1b[").skip(1) {
        let end = sequence.find(|c: char| c.is_ascii_alphabetic()).unwrap();
        if sequence[end..].starts_with(letters) {
            found.extend(sequence[..end].split(';').map(String::from));
        }
    }
    found
}

/// The codes that set a style, but for reset, bold, underline and reverse.
fn color_codes(output: &str) -> Vec<u8> {
    let codes = parameters(output, &['m']).into_iter().map(|code| code.parse().unwrap());
    codes.filter(|code| ![0, 1, 4, 7].contains(code)).collect()
}

#[track_caller]
fn assert_suits_a_vt100(output: &str) {
    assert!(output.is_ascii(), "{output:?}");
    assert_eq!(color_codes(output), [0_u8; 0]);
    assert_eq!(parameters(output, &['h', 'l']), BTreeSet::new());
}

#[test]
fn a_vt100_gets_ascii_with_no_colors_and_no_modes_in_any_theme() {
    for theme in Theme::NAMES {
        assert_suits_a_vt100(&game_output(&terminal("vt100", "C"), theme));
    }
}

#[test]
fn the_viewer_and_the_bot_suit_the_terminal_but_an_export_does_not() {
    let home = terminal("vt100", "C");
    home.start(&["--name", NAME]).see("Hp:").send("s").see("turn 1").quit();
    for command in [&["replay"][..], &["bot", "--watch"]] {
        let mut show = home.start(&[command, &["--theme", "pc"]].concat());
        assert_eq!(show.see("Hp:").send("q").end(), 0);
        assert_suits_a_vt100(&String::from_utf8(show.output()).unwrap());
    }
    home.out(&["replay", "--export", "game.cast", "--theme", "pc"]);
    assert!(home.read("game.cast").contains("38;5;") && home.read("game.cast").contains('☺'));
    assert!(home.out(&["run", "--seed", "1", "--keys", "", "--theme", "pc"]).contains('☺'));
}

#[test]
fn a_name_keeps_its_width_in_ascii() {
    terminal("xterm-256color", "C").start(&["--name", NAME]).see("Zoe??????  Rogue");
}

#[test]
fn few_colors_are_sent_by_their_classic_codes() {
    for theme in ["color", "pc", "high-contrast", "light"] {
        let is_basic = |code: &u8| matches!(code, 30..=37 | 40..=47);
        let is_bright = |code: &u8| matches!(code, 90..=97 | 100..=107);
        let codes = color_codes(&game_output(&terminal("xterm", "C.UTF-8"), theme));
        assert!(codes.len() > 3 && codes.iter().all(is_basic), "{theme}: {codes:?}");

        // It has 88, and is in even the smallest terminfo database, unlike `xterm-16color`.
        let codes = color_codes(&game_output(&terminal("rxvt-unicode", "C.UTF-8"), theme));
        assert!(codes.iter().any(is_bright), "{theme}: {codes:?}");
        assert!(codes.iter().all(|code| is_basic(code) || is_bright(code)), "{theme}: {codes:?}");
    }
}

#[test]
fn colorterm_and_an_unknown_name_mean_a_modern_terminal() {
    for home in [
        terminal("xterm", "C.UTF-8").with("COLORTERM", "truecolor"),
        terminal("newer-than-any-database", "C.UTF-8"),
    ] {
        let output = game_output(&home, "color");
        assert!(output.contains("38;5;") && output.contains('╭') && output.contains("?2004h"));
    }
}

#[test]
fn a_terminal_that_would_scroll_is_not_written_to_in_its_last_cell() {
    let home = terminal("ansi", "C");
    let mut game = home.start(&[]);
    let screen = game.see("Hp:").send("s").see("turn 1").screen();
    assert!(screen.cell(39, 138).unwrap().has_contents());
    assert!(!screen.cell(39, 139).unwrap().has_contents());
}
