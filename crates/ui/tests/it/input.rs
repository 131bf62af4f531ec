//! Keys as terminals really send them.

use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_ui::{Input, Key, KeyCode, Mouse, parse_keys};
use yendor_variants::Variant;

use crate::commands::{run, stocked};
use crate::seat::{ROOM, drawn, room};

#[test]
fn the_notation_names_keys_and_clicks() {
    let read: Vec<_> =
        parse_keys("\u{feff}a é\r\n<lt>><esc><C-D><BS><Click:3,4>\n").unwrap().collect();
    let keys = ['a', ' ', 'é', '<', '>', '\x1b', '\x04', '\x7f'].map(Input::from);
    assert_eq!(read, [&keys[..], &[Input::Mouse { action: Mouse::Left, x: 3, y: 4 }]].concat());
}

#[test]
fn a_bad_key_is_named_with_its_place() {
    for (text, error) in [
        ("ab\né<Escap>", "line 2, column 2: there is no key <Escap>"),
        ("<Click:1>", "line 1, column 1: there is no key <Click:1>"),
        ("<Click:99999,1>", "line 1, column 1: there is no key <Click:99999,1>"),
        ("<C->", "line 1, column 1: there is no key <C->"),
        ("<\x1b>", "line 1, column 1: there is no key <\\u{1b}>"),
        ("jj<", "line 1, column 3: \"<\" has no closing >; write <lt>"),
    ] {
        let message = parse_keys(text).unwrap_err().to_string();
        assert!(message.starts_with(error), "{message}");
    }
}

#[test]
fn the_ambiguous_bytes_run_on_the_map_and_edit_in_a_prompt() {
    room().sit().input('\x08').input('\n').gave(&[run(West, true), run(South, true)]);
    room().sit().input('\r').sees("Commands").gave(&[]);
    for (erase, accept) in [('\x08', '\n'), ('\x7f', '\r')] {
        let mut seat = room().sit();
        seat.keys("ccab").input(erase).input(accept).gave(&[Call { item: 'c', name: "a".into() }]);
    }
}

#[test]
fn the_keypad_moves_in_eight_directions_in_every_variant() {
    let ways = [SouthWest, South, SouthEast, West, East, NorthWest, North, NorthEast];
    let names = ["End", "Down", "PageDown", "Left", "Right", "Home", "Up", "PageUp"];
    for &variant in Variant::ALL {
        for ((digit, name), way) in [1, 2, 3, 4, 6, 7, 8, 9].into_iter().zip(names).zip(ways) {
            let table = || drawn(variant, ROOM).options("nopassgo,nonumber_pad");
            table().sit().input(KeyCode::Keypad(digit)).gave(&[Move(way)]);
            table().sit().keys(&format!("<{name}>")).gave(&[Move(way)]);
            table().sit().keys(&format!("<S-{name}>")).gave(&[run(way, true)]);
            table().sit().keys(&digit.to_string()).gave(&[]);
            table().options("number_pad").sit().keys(&digit.to_string()).gave(&[Move(way)]);
        }
        drawn(variant, ROOM).options("nonumber_pad").sit().input(KeyCode::Keypad(5)).gave(&[Rest]);
    }
}

#[test]
fn under_number_pad_a_count_opens_with_zero() {
    assert_eq!(room().options("number_pad").sit().keys("012s5").turn(), 13);
    room().options("number_pad").sit().keys("t6e").gave(&[Throw { item: 'e', direction: East }]);
}

#[test]
fn escape_at_any_prompt_changes_nothing() {
    let prompts = [
        "q",
        "r",
        "e",
        "w",
        "W",
        "P",
        "Ph",
        "d",
        "t",
        "tl",
        "z",
        "zl",
        "c",
        "cc",
        "ccname",
        "m",
        "f",
        "F",
        "^",
        "/",
        "?",
        "D",
        "I",
        "Q",
        "+",
        "12",
        "5q",
        ";",
        "_",
        "<Enter>",
        "<Enter>new<Enter>",
        "<Enter>export<Enter>",
    ];
    for keys in prompts {
        let mut seat = stocked(room()).sit();
        let before = seat.keys(" ").screen();
        assert_ne!(seat.keys(keys).screen(), before, "{keys}");
        assert_eq!(seat.keys("<Esc>").gave(&[]).asked(&[]).screen(), before, "{keys}");
        seat.keys("s").gave(&[Search]);
    }
}

#[test]
fn every_command_with_a_control_key_is_in_the_menu() {
    for &variant in Variant::ALL {
        let seat = || drawn(variant, ROOM).with(|board| board.step(SetWizard(true))).sit();
        let mut tried = 0;
        for letter in ('a'..='z').filter(|&letter| letter != 'm') {
            let key = Key::new(KeyCode::Char(letter), true, false);
            let told = seat().keys("?").input(key).top();
            let Some((_, words)) = told.trim_end_matches('.').split_once(": ") else { continue };
            if words == "not a command" {
                continue;
            }
            let by_menu = match words.strip_prefix("run carefully ") {
                Some(_) => format!("<Enter>run carefully<Enter>{letter}"),
                None => format!("<Enter>{words}<Enter>"),
            };
            let mut direct = seat();
            let mut indirect = seat();
            direct.input(key);
            indirect
                .keys(&by_menu)
                .gave(&direct.take_commands())
                .asked(&direct.app.take_requests());
            assert_eq!(indirect.screen(), direct.screen(), "{variant} {key}");
            tried += 1;
        }
        assert!(tried >= 12, "{variant} has only {tried} control keys");
    }
}

#[test]
fn a_rebound_key_works_and_shows_in_help_and_menus() {
    let mut seat = room().config("[keys]\nsearch = 'g'\nexplore = ['<Tab>', 'o']").sit();
    seat.keys("g").gave(&[Search]).keys("s").sees("not a command");
    seat.keys("?").sees("g   search for secrets").sees("Tab explore").keys("<Esc>");
    seat.keys("<Enter>search").sees("g  search for secrets").keys("<Esc>");
    seat.keys("<Enter>options<Enter>").sees("seefloor");
}

#[test]
fn j_and_k_move_the_cursor_where_entries_have_no_letters() {
    room().sit().keys("<Enter>jjjjk<Enter>").gave(&[Search]);
    room().sit().keys("ijjk<Enter>").sees("take off");
    let mut seat = room().sit();
    seat.keys("ojjjjjjjjjjjjjkkkkkkkkkkkkt<Esc>");
    assert!(seat.app.settings().to_config().contains("flush = true"));
    assert_eq!(seat.app.settings().name(), "Rogue");
}

#[test]
fn pasted_text_goes_only_where_text_is_typed() {
    room().sit().input(Input::Paste("llllQy".into())).gave(&[]).sees("Pasted text is not played");
    room().sit().keys("d").input(Input::Paste("a".into())).gave(&[]);
    let mut seat = room().sit();
    seat.keys("cc").input(Input::Paste("old\x1b\nfriend".into())).gave(&[]);
    seat.keys("<Enter>").gave(&[Call { item: 'c', name: "old friend".into() }]);
}

#[test]
fn ctrl_space_works_as_a_terminal_sends_it() {
    let mut seat = room().config("[keys]\nsearch = 'Ctrl-Space'").sit();
    assert_eq!(seat.input('\0').turn(), 1);
}
