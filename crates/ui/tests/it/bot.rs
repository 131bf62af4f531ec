//! The bot's hint, handing the game to it, and watching it play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use yendor_engine::Setup;
use yendor_ui::{Demo, HostContext, Settings, parse_keys};
use yendor_variants::Variant;

use crate::seat::{dungeon, room};

#[test]
fn a_hint_asks_once_and_takes_no_turn() {
    let mut seat = room().sit();
    seat.keys("<Enter>hint<Enter>").sees("Your score will be marked").keys("n").sees_no("Hint:");
    assert!(!seat.app.is_assisted());
    seat.keys("<Enter>hint<Enter>y").sees("Hint: ").gave(&[]);
    assert!(seat.app.is_assisted());
    seat.keys("<Enter>hint<Enter>").sees("Hint: ").gave(&[]);
}

#[test]
fn a_hint_says_why_until_the_next_command() {
    let mut seat = room().sit();
    let decision = yendor_pilot::bot::Bot::new().decide(seat.app.game().view());
    let first_words = &decision.intention.lesson()[..12];
    seat.keys("<Enter>hint<Enter>y").sees(decision.intention.words()).sees(first_words);
    seat.keys("s").sees_no(first_words);
}

#[test]
fn a_hint_in_a_trading_post_is_about_trade_and_not_about_an_option() {
    let mut seat = dungeon(Variant::Advanced, Setup::new(1).class("fighter")).sit();
    seat.keys("<Esc><Enter>hint<Enter>y").sees("Hint: ");
    seat.sees_no(yendor_pilot::bot::Intention::ChoosingByHand.words());
}

#[test]
fn the_bot_plays_after_confirmation_until_any_key() {
    let mut seat = dungeon(Variant::default(), Setup::new(1)).sit();
    seat.keys("<Enter>let the bot<Enter>").sees("until you press a key").keys("<Esc>").gave(&[]);
    seat.rush("<Enter>let the bot<Enter>y");
    for _ in 0..20 {
        seat.app.tick();
    }
    assert!(seat.app.is_assisted() && seat.take_commands().len() > 1);
    seat.keys("s").sees("You take over.").gave(&[]);
    assert_eq!(seat.app.wake_in(), None);
}

fn press(demo: &mut Demo, keys: &str) {
    for input in parse_keys(keys).unwrap() {
        demo.handle(input);
    }
}

fn lines(demo: &mut Demo, width: u16, height: u16) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    demo.draw(&mut buffer);
    (0..height).map(|y| (0..width).map(|x| buffer[(x, y)].symbol()).collect()).collect()
}

#[test]
fn a_demo_pauses_steps_and_changes_speed() {
    let mut demo = Demo::new(Settings::new(Variant::default()), HostContext::default(), 5..=6);
    let usual = demo.wake_in().unwrap();
    press(&mut demo, "-");
    assert!(demo.wake_in().unwrap() > usual);
    press(&mut demo, " ");
    demo.tick();
    assert_eq!((demo.wake_in(), demo.game().view().turn()), (None, 0));
    press(&mut demo, "lll");
    assert!(demo.game().view().turn() > 0);
    let last = lines(&mut demo, 100, 24).pop().unwrap();
    assert!(last.contains("ing") && last.contains("seed 5  paused"), "{last}");
    press(&mut demo, "i");
    assert!(lines(&mut demo, 80, 24).concat().contains("mace"));
    for (width, height) in [(0, 0), (1, 1), (40, 12), (40, 13), (300, 100)] {
        lines(&mut demo, width, height);
    }
    press(&mut demo, "<Esc>nn");
    assert_eq!((demo.game().seed(), demo.is_closed()), (6, false));
    press(&mut demo, "q");
    assert!(demo.is_closed());
}

#[test]
fn a_demo_plays_the_same_game_as_the_bot_alone() {
    for &variant in Variant::ALL {
        let settings = Settings::new(variant);
        let mut alone = yendor_engine::Game::new(variant.rules(), settings.setup(3));
        let mut demo = Demo::new(settings, HostContext::default(), 3..=3);
        let mut steps = 0;
        let _ = yendor_pilot::bot::play(&mut alone, |_, game| {
            press(&mut demo, "l");
            let facts =
                |view: yendor_engine::View<'_>| (view.turn(), view.hero_at(), view.status());
            assert_eq!(facts(demo.game().view()), facts(game.view()), "{variant}");
            steps += 1;
            if steps < 1500 { Ok(()) } else { Err(()) }
        });
    }
}
