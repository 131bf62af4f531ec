//! A snapshot of each screen.

use insta::assert_snapshot;
use yendor_engine::Command;
use yendor_engine::rules::ItemClass;
use yendor_ui::{Theme, morgue};
use yendor_variants::Variant;

use crate::commands::stocked;
use crate::display::{only, scores};
use crate::seat::{ROOM, Seat, SeatBuilder, drawn, room};

fn scene() -> SeatBuilder {
    stocked(room()).health(7, 12).with(|board| {
        board.spawn('L', (8, 2));
        board.put((2, 5), ItemClass::Scroll, "sleep");
        board.hero().gold = 120;
    })
}

#[test]
fn screens_of_play() {
    for (name, keys) in [
        ("map", ""),
        ("inventory", "i"),
        ("item_actions", "ie"),
        ("item_prompt", "w"),
        ("nickname_prompt", "qfwarm"),
        ("discoveries", "qfwarm<Enter>D*"),
        ("command_menu", "<Enter>"),
        ("command_menu_filtered", "<Enter>re"),
        ("new_game_menu", "<Enter>new<Enter>"),
        ("context_menu", "<RightClick:4,3>"),
        ("look", ";"),
        ("travel", "_>"),
        ("help_keys", "?"),
        ("help_symbols", "? "),
        ("options", "o"),
        ("history", "wdwcTWbM"),
        ("quit_prompt", "Q"),
    ] {
        assert_snapshot!(name, scene().sit().keys(keys).screen());
    }
}

#[test]
fn screens_of_other_sizes_and_kinds() {
    assert_snapshot!("large", scene().sit().resize(140, 40).keys("wdwc").screen());
    assert_snapshot!("wide", scene().sit().resize(110, 24).keys("wdwc").screen());
    assert_snapshot!("small", scene().sit().resize(40, 12).keys("<Esc>w").screen());
    assert_snapshot!("pc_theme", scene().options("theme=pc").sit().screen());
    let wizard = drawn(Variant::Rogue36, ROOM).with(|board| board.step(Command::SetWizard(true)));
    assert_snapshot!("help_of_3_6_wizard", wizard.sit().resize(80, 50).keys("?").screen());
}

fn dead() -> Seat {
    let mut seat = scene().options("name=Zoë勇者🐉,terse").health(1, 1).against('T').sit();
    while seat.view().ending().is_none() {
        seat.keys("s");
    }
    seat
}

#[test]
fn screens_of_death() {
    let mut seat = dead();
    assert_snapshot!("last_words", seat.screen());
    assert_snapshot!(
        "morgue",
        morgue(seat.app.game(), seat.app.settings(), seat.app.history(), Default::default())
    );
    assert_snapshot!("tombstone", seat.keys(" ").screen());
    seat.keys(" ").app.show_scores(only(vec![scores()]));
    assert_snapshot!("final_scores", seat.screen());
}

#[test]
fn screens_of_victory() {
    let mut seat = scene().with(|board| board.give(ItemClass::Amulet, "Amulet of Yendor")).sit();
    assert_snapshot!("victory", seat.keys("<lt><lt>").screen());
    assert_snapshot!("sale", seat.keys(" ").screen());
}

#[test]
fn a_picture_draws_what_the_player_saw() {
    let mut seat = scene().options("theme=classic").sit();
    let (seen, cursor) = seat.keys("wd").draw();
    let mut replayed = ratatui::buffer::Buffer::empty(seen.area);
    assert_eq!(seat.app.picture().draw(&mut replayed, Theme::CLASSIC), cursor);
    assert_eq!(replayed, seen);
}
