//! The options screen, and what each option does.

use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_engine::rules::ItemClass;
use yendor_engine::scenario::Board;
use yendor_ui::{Request, Settings};
use yendor_variants::Variant;

use crate::seat::{ROOM, SCRIPT, drawn, room};

#[test]
fn the_original_s_keys_visit_the_options_in_order() {
    let mut seat = room().sit();
    seat.keys("otx<Enter>-t<Enter>f<Enter>fojohn<Enter>kiwi<Enter><Esc>");
    let mut wanted = Settings::new(Variant::Rogue54);
    wanted
        .read_rogueopts("terse,flush,noseefloor,notombstone,inven=overwrite,name=john,fruit=kiwi");
    assert_eq!(seat.app.settings(), &wanted);
    seat.keys("o").keys(&"<Enter>".repeat(18)).sees("|...@");
}

#[test]
fn changes_are_kept_in_the_config_text() {
    let mut seat = room().sit();
    seat.keys("o <Click:3,9>s<Enter><Esc>");
    let keep = |text: String, request| match request {
        Request::KeepSetting(change) => change.apply_to(&text),
        other => panic!("{other:?}"),
    };
    let before =
        "\u{feff}# mine\r\nTerse = no  # for now\r\nwhat is this\r\n\r\n[keys]\r\nname = 'x'";
    let after = "\u{feff}# mine\r\nTerse = true  # for now\r\nwhat is this\r\n\r\nname = \"s\"\r\n[keys]\r\nname = 'x'";
    let requests = seat.app.take_requests();
    assert_eq!(requests.iter().cloned().fold(before.to_owned(), keep), after);
    assert_eq!(
        requests.iter().cloned().fold("jump = true".to_owned(), keep),
        "jump = true\nterse = true\nname = \"s\"\n"
    );
}

#[test]
fn a_bad_value_is_explained_and_not_kept() {
    room().sit().keys("ox").sees("terse must be true or false").asked(&[]);
}

#[test]
fn terse_shortens_blows_and_joins_them() {
    let blows = |variant| {
        drawn(variant, ROOM).options("terse").against('H').sit().keys("l").messages().split_off(1)
    };
    let joined = blows(Variant::Rogue54);
    assert!(joined.len() == 1 && joined[0].matches("hobgoblin").count() == 1, "{joined:?}");
    assert_eq!(blows(Variant::Rogue52).len(), 2);
}

#[test]
fn flush_discards_keys_after_an_attack() {
    room().against('E').sit().keys("s").asked(&[]);
    room().options("flush").against('E').sit().keys("s").asked(&[Request::DiscardTypeAhead]);
}

#[test]
fn seefloor_draws_the_floor_in_the_dark() {
    let dark = |options| {
        room()
            .options(options)
            .with(|board| *board = Board::new(Variant::Rogue54.rules()).dark().draw(ROOM))
    };
    dark("seefloor").sit().sees(" .@.\n");
    dark("noseefloor").sit().sees("  @\n");
}

#[test]
fn passgo_follows_bends() {
    room().options("passgo").sit().keys("L").gave(&[Run {
        direction: East,
        careful: false,
        follow_bends: true,
    }]);
}

#[test]
fn without_a_tombstone_one_line_tells_the_death() {
    let die = |options| {
        room()
            .options(options)
            .context(SCRIPT)
            .health(1, 1)
            .against('H')
            .sit()
            .keys(&"s".repeat(50))
            .screen()
    };
    assert!(die("tombstone").contains("HERE LIES"));
    assert!(
        die("notombstone")
            .trim()
            .ends_with("Rogue: killed by a hobgoblin on level 1, with 0 gold.")
    );
}

#[test]
fn slow_lists_come_a_line_at_a_time_until_escape() {
    let mut seat = room().options("inven=slow").sit();
    seat.keys("i")
        .sees("a) a ration --More--")
        .keys(" ")
        .sees("b) +1 ring mail")
        .keys("<Esc>s")
        .gave(&[Glance, Search]);
}

#[test]
fn the_fruit_goes_by_its_chosen_name() {
    let table =
        room().options("fruit=100% kiwi").with(|board| board.give(ItemClass::Food, "fruit"));
    table.sit().keys("If").sees("f) a 100% kiwi").keys("ef").sees("ripe 100% kiwi");
}
