//! Changing the keys from inside the game.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use yendor_engine::Command::{Move, Rest, Search};
use yendor_engine::Direction::East;
use yendor_ui::{Control, Input, Key, KeyCode, Request};
use yendor_variants::Variant;

use crate::forms::in_browser;
use crate::seat::{ROOM, Seat, drawn, room};

const OPEN: &str = "<Enter>keys<Enter>";

/// In the open list, finds a command and types some keys at its menu.
fn change<'a>(seat: &'a mut Seat, command: &str, keys: &str) -> &'a mut Seat {
    seat.fill(0, command).keys("<Enter>").keys(keys)
}

/// Each line of the open list.
fn listing(seat: &mut Seat) -> Vec<String> {
    let entries = seat.fill(0, "").open_list().entries;
    entries.iter().map(|it| format!("{}: {}", it.label.plain(), it.remark.plain())).collect()
}

fn open(seat: &mut Seat) -> &mut Seat {
    seat.input(Input::Press(seat.app.command_named("keys").unwrap()))
}

#[test]
fn every_game_has_the_list_and_its_menu_finds_it() {
    for &variant in Variant::ALL {
        for word in ["keys", "rebind", "keybindings"] {
            let mut seat = drawn(variant, ROOM).sit();
            let lines = listing(seat.keys(&format!("<Enter>{word}<Enter>")));
            for line in ["command menu: Enter", "change the keys: no key", "explore: x"] {
                assert!(lines.contains(&line.into()), "{variant}: {line}");
            }
            assert!(lines.iter().any(|line| line.starts_with("step west: ")));
            assert!(!lines.iter().any(|line| line.starts_with("teleport")));
        }
    }
}

#[test]
fn a_key_works_at_once_and_the_list_comes_back_as_it_was_left() {
    let mut seat = room().sit();
    let before = seat.keys(OPEN).keys("step<Down><Down><Down><Down>").open_list();
    assert_eq!(before.entries[4].label.plain(), "step east");
    seat.keys("<Enter><Enter>").sees("Press the key for \"step east\".").keys("s");
    seat.sees("You put \"step east\" on s. You take s from \"search for secrets\".");
    let after = seat.open_list();
    assert_eq!((after.cursor, after.search), (4, before.search));
    assert_eq!(after.entries[4].remark.plain(), "s or Right");
    seat.keys("<Esc>sl").gave(&[Move(East)]);
    assert_eq!(seat.kept_in(""), "[keys]\nstep_east = \"s\"\n");
}

#[test]
fn a_command_gains_a_key_loses_all_or_takes_back_its_usual_one() {
    let mut seat = in_browser(Variant::Rogue54).sit();
    change(seat.keys(OPEN), "search", "a<C-s>").keys("<Esc>s<C-s>").gave(&[Search, Search]);
    change(seat.keys(OPEN), "search", "n").keys("<Esc>s<C-s>").gave(&[]);
    change(seat.keys(OPEN), "rest", "cs").keys("<Esc>s").gave(&[Rest]);
    change(seat.keys(OPEN), "search", "u");
    assert_eq!(
        seat.app.news(),
        ["You put \"search for secrets\" on s. You take s from \"rest one turn\"."]
    );
    seat.keys("<Esc>s").gave(&[Search]);
    assert_eq!(seat.kept_in(""), "[keys]\nrest = []\n");
}

#[test]
fn it_is_all_done_by_pointing_but_for_the_key_itself() {
    let mut seat = in_browser(Variant::Rogue54).sit();
    open(&mut seat).fill(0, "search").click_entry(0).click_entry(0);
    seat.input(Input::Press(Control::Back));
    assert_eq!(
        (seat.open_list().search.unwrap().text, seat.kept_in("")),
        ("search".into(), "".into())
    );
    seat.click_entry(0).click_entry(0).keys("g").input(Input::Press(Control::Back));
    seat.keys("g").gave(&[Search]);
}

#[test]
fn the_rest_of_the_file_stays_as_it_was_written() {
    for (before, after) in [
        ("", "[keys]\nsearch = \"g\"\n"),
        (
            "\u{feff}jump = on\r\n# end",
            "\u{feff}jump = on\r\n# end\r\n[keys]\r\nsearch = \"g\"\r\n",
        ),
        (
            "[keys]\n  Search=  'z' # mine\nlook = 'L'",
            "[keys]\n  Search=  \"g\" # mine\nlook = 'L'",
        ),
        ("[keys]\n  'z' = search # mine\n", "[keys]\n  search = \"g\" # mine\n"),
        ("[keys]\nsearch = [\n 'a',\n 'b',\n]\n# end", "[keys]\nsearch = \"g\"\n# end"),
        ("[keys]\nsearch = 'Hyper-X'\n", "[keys]\nsearch = \"g\"\n"),
        ("[keys]\ng = 'look'\n", "[keys]\nlook = []\nsearch = \"g\"\n"),
        (
            "[Keys]\nlook = ['g', 'F2']\n\n# more\n[options]\njump = on",
            "[Keys]\nlook = \"F2\"\nsearch = \"g\"\n\n# more\n[options]\njump = on",
        ),
        ("[keys]\nsearch = 'z'\n# then\nZ = 'search'", "[keys]\n# then\nsearch = \"g\""),
        // This game has no kick.
        ("[keys]\nkick = 'g'", "[keys]\nkick = 'g'\nsearch = \"g\"\n"),
    ] {
        let mut table = room();
        table.settings.read_config(before);
        let mut seat = table.sit();
        assert_eq!(change(seat.keys(OPEN), "search", "cg").kept_in(before), after);
    }
}

#[test]
fn a_reset_asks_first_and_takes_out_only_the_keys() {
    let before = "jump = true\n[keys]\n# mine\nsearch = 'z'\ng = 'search'\nkick = 'K'\n";
    let mut seat = room().config(before).sit();
    assert_eq!(change(seat.keys(OPEN), "reset", "<Enter>").kept_in(before), before);
    assert_eq!(change(&mut seat, "reset", "y").kept_in(before), "jump = true\n[keys]\n# mine\n");
    change(&mut seat, "reset", "").sees("You have changed no keys.");
    seat.keys("<Esc>gs").gave(&[Search]);
}

#[test]
fn the_menu_always_keeps_a_key() {
    let mut seat = room().sit();
    let refusal = "The command menu must keep a key.";
    change(seat.keys(OPEN), "menu", "n").sees(refusal).keys("<Esc>");
    change(&mut seat, "search", "c<Enter>").sees(refusal).keys("<Esc>");
    change(&mut seat, "menu", "cs");
    change(&mut seat, "search", "u").sees(refusal).keys("<Esc>");
    assert_eq!(seat.kept_in(""), "[keys]\nmenu = \"s\"\n");

    // Nor may it lose one in another game.
    let shared = "[keys]\nmenu = 'g'\nkick = 'Enter'\n";
    let mut seat = room().config(shared).sit();
    assert_eq!(change(open(&mut seat), "menu", "u").kept_in(shared), "[keys]\nkick = []\n");
}

#[test]
fn neither_a_key_typed_ahead_nor_one_held_down_is_bound() {
    let mut seat = room().sit();
    change(seat.keys(OPEN), "search", "").rush("cccc").asked(&[Request::DiscardTypeAhead]);
    seat.wait().keys("c<Esc>c").gave(&[Search]);
}

#[test]
fn a_browser_keeps_only_its_own_control_keys() {
    let ctrl = |c| Key::new(KeyCode::Char(c), true, false);
    let advanced = in_browser(Variant::Advanced).sit();
    assert_eq!(
        "ultnc".chars().filter(|&c| advanced.app.takes_key(ctrl(c))).collect::<String>(),
        "u",
        "Ctrl-L would redraw, which a page cannot"
    );

    let mut seat = in_browser(Variant::Rogue54).sit();
    change(seat.keys(OPEN), "search", "c");
    for c in "ntwv+=-0".chars() {
        let reason = format!("The browser keeps {}, to ", ctrl(c));
        assert!(seat.input(ctrl(c)).app.news()[0].starts_with(&reason));
    }
    assert_eq!(seat.kept_in(""), "");

    let mut seat = room().sit();
    change(seat.keys(OPEN), "search", "c<C-n><Esc><C-n>").gave(&[Search]);
}

#[test]
fn a_key_that_the_file_could_not_name_is_refused() {
    let mut seat = room().sit();
    change(seat.keys(OPEN), "search", "c");
    let ctrl_accent = Key::new(KeyCode::Char('é'), true, false);
    for key in [ctrl_accent, KeyCode::Function(30).into(), '\u{85}'.into(), '\u{fffd}'.into()] {
        assert!(seat.input(key).app.news()[0].starts_with("That key has no name"), "{key}");
    }
    assert_eq!(seat.kept_in(""), "");
}

#[test]
fn after_any_changes_the_file_gives_the_keys_that_are_in_effect() {
    let keys =
        "s x # = \" ' \\ [ ] , é 5 <lt> <Space> <Enter> <Tab> <Up> <S-Left> <C-a> <F2> <Pad5>";
    let keys: Vec<_> = keys.split(' ').collect();
    let commands = ["search", "explore", "menu", "step north", "rest", "quit", "keys"];
    let mut random = Pcg32::seed_from_u64(1);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    for &variant in Variant::ALL {
        let mut config = "[keys]\nx = 'search' # mine\nrest = ['x', 'F2']".to_owned();
        let mut seat = drawn(variant, ROOM).config(&config).sit();
        open(&mut seat);
        for _ in 0..25 {
            let ways = change(&mut seat, commands[below(commands.len())], "").open_list();
            let way = below(ways.entries.len());
            seat.click_entry(way);
            if seat.app.panel().unwrap().title.starts_with("Press the key") {
                seat.keys(keys[below(keys.len())]);
            }
            if seat.app.panel().unwrap().title != "Change the keys" {
                seat.sees("must keep a key").keys("<Esc>");
            }
            config = seat.kept_in(&config);
            let lines = listing(&mut seat);
            assert_eq!(listing(open(&mut drawn(variant, ROOM).config(&config).sit())), lines);
            assert!(!lines.contains(&"command menu: no key".into()));
            assert!(config.parse::<toml::Table>().is_ok(), "{config}");
        }
    }
}
