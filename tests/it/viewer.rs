//! Watching replays, and turning them into asciicasts.

use serde_json::Value;
use yendor_engine::Event;
use yendor_record::Playhead;
use yendor_session::StoredReplay;
use yendor_ui::{Theme, Viewer, parse_keys};
use yendor_variants::Variant;

use crate::support::{Home, Player, text_of, wizard};

/// Three levels, with two turns on each.
fn three_levels() -> Player {
    let mut player = wizard(Variant::default(), 1);
    player.keys("ss<C-d>ss<C-d>ss");
    player
}

fn viewer(player: &mut Player) -> Viewer {
    Viewer::new(Box::new(StoredReplay(Playhead::new(player.replay()).unwrap())), Theme::COLOR)
}

fn frame_after(viewer: &mut Viewer, keys: &str) -> usize {
    for input in parse_keys(keys).unwrap() {
        viewer.handle(input);
    }
    viewer.frame().number
}

#[test]
fn it_steps_both_ways_and_jumps_by_level() {
    let mut viewer = viewer(&mut three_levels());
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
    let mut viewer = viewer(&mut three_levels());
    let usual = viewer.wake_in().unwrap();
    frame_after(&mut viewer, "+");
    assert_eq!(viewer.wake_in(), Some(usual / 2));
    viewer.tick();
    assert_eq!((frame_after(&mut viewer, " "), viewer.wake_in()), (1, None));
    frame_after(&mut viewer, " ++++++++");
    for _ in 0..8 {
        viewer.tick();
    }
    assert_eq!((frame_after(&mut viewer, ""), viewer.wake_in()), (8, None));
    assert_eq!(frame_after(&mut viewer, " "), 0);
}

#[test]
fn a_step_through_fainting_is_one_step() {
    let mut player = wizard(Variant::default(), 1);
    player.keys("<Tab><Tab>");
    let faints = |player: &Player| {
        player.game().events().iter().any(|event| matches!(event, Event::Helpless(_)))
    };
    while !faints(&player) {
        assert_eq!(player.game().view().ending(), None);
        // A new level now and then shakes off the wanderers.
        let turn = player.game().view().turn();
        player.keys(if turn % 50 == 49 { "<C-d><C-a>s" } else { "s" });
    }
    let fainted = player.replay().frames() - 1;
    let woke = player.game().view().turn();
    let mut viewer = viewer(player.keys("sss"));
    let last = frame_after(&mut viewer, "<End>");
    assert_eq!(frame_after(&mut viewer, &"h".repeat(last - fainted + 1)), fainted - 1);
    assert!(viewer.frame().turn < woke - 1);
    assert_eq!((frame_after(&mut viewer, "l"), viewer.frame().turn), (fainted, woke));
    assert!(last > fainted);
}

#[test]
fn it_shows_what_the_player_saw_and_draws_at_any_size() {
    let mut player = three_levels();
    let mut viewer = viewer(&mut player);
    frame_after(&mut viewer, "<End>?");
    assert_eq!(viewer.frame().picture, player.session.app().picture());
    for (width, height) in [(0, 0), (1, 1), (20, 10), (40, 12), (80, 2), (3, 30), (200, 60)] {
        let text = text_of(width, height, |buffer| viewer.draw(buffer));
        assert!(width < 40 || height < 12 || text.contains("the end"), "{text}");
    }
}

#[test]
fn an_asciicast_ends_on_the_last_picture() {
    let home = Home::new();
    let mut player = three_levels();
    player.keys("cc勇者<Enter>dc");
    home.write("game.replay", player.replay().to_bytes());
    for _ in 0..2 {
        home.out(&["replay", "game.replay", "--export", "game.cast"]);
    }
    let cast = home.read("game.cast");
    let lines: Vec<Value> = cast.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (header, events) = lines.split_first().unwrap();
    assert_eq!([&header["version"], &header["width"], &header["height"]], [2, 80, 24]);
    assert_eq!(events.len(), player.replay().frames());
    assert!(events.is_sorted_by(|a, b| a[0].as_f64() < b[0].as_f64()));

    let mut terminal = vt100::Parser::default();
    for event in events {
        terminal.process(event[2].as_str().unwrap().as_bytes());
    }
    let expected =
        text_of(80, 24, |buffer| player.session.app().picture().draw(buffer, Theme::COLOR));
    let expected = expected.replace("勇 者 ", "勇者");
    let shown = terminal.screen().contents();
    assert!(shown.contains("勇者"));
    assert!(shown.lines().map(str::trim_end).eq(expected.lines().map(str::trim_end)), "{shown}");
}

#[test]
fn a_narrow_screen_shows_the_whole_status() {
    let viewer = viewer(&mut three_levels());
    let screen = text_of(40, 12, |buffer| viewer.draw(buffer));
    assert!(screen.contains("L1 G0 H12(12) S16(16) A4 E1/0"), "{screen}");
}
