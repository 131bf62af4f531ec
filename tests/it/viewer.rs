//! Watching replays, and turning them into asciicasts.

use serde_json::Value;
use yendor_engine::{Event, Setup};
use yendor_record::Playhead;
use yendor_ui::{Picture, Theme, Viewer, parse_keys};
use yendor_variants::Variant;

use crate::support::{Home, Table, text_of};

/// Three levels, with two turns on each.
fn table() -> Table {
    Table::new(Variant::default(), Setup::new(1).wizard(true)).play("ss<C-d>ss<C-d>ss")
}

fn viewer(table: &mut Table) -> Viewer {
    Viewer::new(Playhead::new(table.replay()).unwrap(), Theme::COLOR)
}

fn frame_after(viewer: &mut Viewer, keys: &str) -> usize {
    parse_keys(keys).unwrap().for_each(|input| viewer.handle(input));
    viewer.playhead().frame().number
}

#[test]
fn it_steps_both_ways_and_jumps_by_level() {
    let mut viewer = viewer(&mut table());
    let keys = ["<Right>", "ll", "h", ">", ">", ">", "l", "<lt>", "<lt>", "<End>", "<Home>", "h"];
    assert_eq!(
        keys.map(|keys| frame_after(&mut viewer, keys)),
        [1, 3, 2, 3, 6, 8, 8, 6, 3, 8, 0, 0]
    );
    frame_after(&mut viewer, ">");
    assert!(text_of(80, 24, |buffer| viewer.draw(buffer)).contains("Level: 2"));
    frame_after(&mut viewer, "?<Esc>");
    assert!(!viewer.is_closed());
    frame_after(&mut viewer, "q");
    assert!(viewer.is_closed());
}

#[test]
fn it_plays_pauses_changes_speed_and_stops_at_the_end() {
    let mut viewer = viewer(&mut table());
    let usual = viewer.wake_in().unwrap();
    frame_after(&mut viewer, "+");
    assert_eq!(viewer.wake_in(), Some(usual / 2));
    viewer.tick();
    assert_eq!((frame_after(&mut viewer, " "), viewer.wake_in()), (1, None));
    frame_after(&mut viewer, " ++++++++");
    (0..8).for_each(|_| viewer.tick());
    assert_eq!((frame_after(&mut viewer, ""), viewer.wake_in()), (8, None));
    assert_eq!(frame_after(&mut viewer, " "), 0);
}

#[test]
fn a_step_through_fainting_is_one_step() {
    let mut table = Table::new(Variant::default(), Setup::new(1).wizard(true)).play("<Tab><Tab>");
    let faints = |table: &Table| {
        table.app.game().events().iter().any(|event| matches!(event, Event::Helpless(_)))
    };
    while !faints(&table) {
        assert_eq!(table.app.game().view().ending(), None);
        // A new level now and then shakes off the wanderers.
        let turn = table.app.game().view().turn();
        table = table.play(if turn % 50 == 49 { "<C-d><C-a>s" } else { "s" });
    }
    let (fainted, woke) = (table.replay().frames() - 1, table.app.game().view().turn());
    let mut viewer = viewer(&mut table.play("sss"));
    let last = frame_after(&mut viewer, "<End>");
    assert_eq!(frame_after(&mut viewer, &"h".repeat(last - fainted + 1)), fainted - 1);
    assert!(viewer.playhead().frame().turn < woke - 1);
    assert_eq!((frame_after(&mut viewer, "l"), viewer.playhead().frame().turn), (fainted, woke));
    assert!(last > fainted);
}

#[test]
fn it_shows_what_the_player_saw_and_draws_at_any_size() {
    let mut table = table();
    let mut viewer = viewer(&mut table);
    frame_after(&mut viewer, "<End>?");
    assert_eq!(Picture::from(&viewer.playhead().frame().scene), table.app.picture());
    for (width, height) in [(0, 0), (1, 1), (20, 10), (40, 12), (80, 2), (3, 30), (200, 60)] {
        let text = text_of(width, height, |buffer| viewer.draw(buffer));
        assert!(width < 40 || height < 12 || text.contains("the end"), "{text}");
    }
}

#[test]
fn an_asciicast_ends_on_the_last_picture() {
    let (home, mut table) = (Home::new(), table().play("cc勇者<Enter>dc"));
    home.write("game.replay", table.replay().to_bytes());
    for _ in 0..2 {
        home.out(&["replay", "game.replay", "--export", "game.cast"]);
    }
    let cast = home.read("game.cast");
    let lines: Vec<Value> = cast.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (header, events) = lines.split_first().unwrap();
    assert_eq!([&header["version"], &header["width"], &header["height"]], [2, 80, 24]);
    assert_eq!(events.len(), table.replay().frames());
    assert!(events.is_sorted_by(|a, b| a[0].as_f64() < b[0].as_f64()));

    let mut terminal = vt100::Parser::default();
    events.iter().for_each(|event| terminal.process(event[2].as_str().unwrap().as_bytes()));
    let expected = text_of(80, 24, |buffer| table.app.picture().draw(buffer, Theme::COLOR));
    let expected = expected.replace("勇 者 ", "勇者");
    let shown = terminal.screen().contents();
    assert!(shown.contains("勇者"));
    assert!(shown.lines().map(str::trim_end).eq(expected.lines().map(str::trim_end)), "{shown}");
}

#[test]
fn a_narrow_screen_shows_the_whole_status() {
    let viewer = viewer(&mut table());
    let screen = text_of(40, 12, |buffer| viewer.draw(buffer));
    assert!(screen.contains("L1 G0 H12(12) S16(16) A4 E1/0"), "{screen}");
}
