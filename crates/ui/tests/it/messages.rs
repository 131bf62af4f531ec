//! The top line, the log, warnings and animation.

use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_engine::rules::{ItemClass, TrapKind};
use yendor_ui::{HostContext, Request};
use yendor_variants::Variant;

use crate::seat::{SCRIPT, Seat, SeatBuilder, TERMINAL, room};

fn swamp(table: SeatBuilder) -> Seat {
    let mut seat = table.sit();
    seat.keys(" ");
    seat
}

const LONG: [&str; 3] = [
    "The first of three messages is long enough.",
    "The second of them is just as long as that.",
    "The third is short.",
];

#[test]
fn messages_share_the_top_line_until_they_do_not_fit() {
    let mut seat = swamp(room());
    for text in &LONG[1..] {
        seat.app.notify(text);
    }
    assert_eq!(seat.top(), LONG[1..].join(" "));

    let mut seat = swamp(room());
    for text in &LONG {
        seat.app.notify(text);
    }
    assert_eq!(seat.top(), format!("{} --More--", LONG[0]));
    assert_eq!(seat.keys("l").gave(&[]).top(), LONG[1..].join(" "));
    seat.keys("l").gave(&[Move(East)]);
}

#[test]
fn a_message_longer_than_the_line_is_continued() {
    let mut seat = swamp(room());
    seat.app.notify(&format!("{}end", "word ".repeat(20)));
    assert_eq!(seat.sees("word --More--").keys(" ").top(), format!("{}end", "word ".repeat(6)));
}

#[test]
fn more_gives_one_message_at_a_time_and_waits_for_space() {
    let mut seat = room().options("more").against('E').sit();
    let first = seat.keys("l").sees("--More--").top();
    assert!(first.starts_with("You") && seat.keys("ll").top() == first);
    assert!(seat.keys(" ").gave(&[Move(East)]).top().starts_with("The emu"));
}

#[test]
fn a_log_pane_or_a_script_needs_no_more() {
    for (context, width, height) in
        [(TERMINAL, 140, 40), (TERMINAL, 80, 30), (TERMINAL, 110, 24), (SCRIPT, 80, 24)]
    {
        let mut seat = swamp(room().context(context));
        seat.resize(width, height);
        for text in &LONG {
            seat.app.notify(text);
        }
        seat.sees_no("--More--").sees(LONG[2]).sees(if context.scripted {
            LONG[1]
        } else {
            "The first of three"
        });
        seat.keys("s").gave(&[Search]);
    }
}

#[test]
fn the_history_scrolls() {
    let mut seat = room().context(SCRIPT).sit();
    for number in 0..40 {
        seat.keys("s").app.notify(&format!("Message {number}."));
    }
    seat.keys("M")
        .sees("Message 39.")
        .sees_no("Message 17.")
        .keys("k")
        .sees("Message 17.")
        .keys("<Home>")
        .sees("Welcome");
}

#[test]
fn low_health_stops_a_held_key_until_it_is_let_go() {
    let mut seat = room().health(400, 1000).against('H').sit();
    seat.rush(&"l".repeat(1000)).sees("Low health!");
    assert!((290..=300).contains(&seat.view().status().hp));
    assert!(seat.app.take_requests().contains(&Request::DiscardTypeAhead));
    seat.take_commands();
    seat.wait().keys("<Esc>l").gave(&[Move(East)]);
}

#[test]
fn the_warning_can_be_turned_off() {
    let mut seat = room().options("hp_warning=0").health(400, 1000).against('H').sit();
    assert!(seat.rush(&"l".repeat(1000)).view().ending().is_some());
    seat.sees("--More--").sees_no("HERE LIES").keys("<Esc>").keys("llll");
}

#[test]
fn a_stray_key_does_not_wipe_the_last_words() {
    let mut seat = room().options("hp_warning=0").health(1, 1).against('H').sit();
    while seat.view().ending().is_none() {
        seat.keys("s");
    }
    let last_words = seat.screen();
    assert_eq!(seat.keys("s").screen(), last_words);
}

#[test]
fn a_trap_discards_keys_typed_ahead() {
    room()
        .with(|board| board.trap((5, 3), TrapKind::Bear))
        .sit()
        .keys("l")
        .asked(&[Request::DiscardTypeAhead]);
}

#[test]
fn missiles_and_bolts_are_animated_and_never_hold_up_a_key() {
    let mut seat = room().sit();
    seat.rush("tle").sees("@)").app.tick();
    seat.sees("@.)").rush("s").gave(&[Throw { item: 'e', direction: East }, Search]);
    assert_eq!(seat.app.wake_in(), None);

    let mut seat = room().with(|board| board.give(ItemClass::Stick, "fire")).sit();
    seat.rush("zlf").app.tick();
    seat.sees("@--.").wait().sees_no("@-");
}

#[test]
fn nothing_is_animated_where_it_is_not_wanted() {
    for (options, keys) in [
        ("noanimation", "tle"),
        ("terse", "tle"),
        ("screen_reader", "tleL"),
        ("jump", "L"),
        ("jump", ">"),
    ] {
        assert_eq!(room().options(options).sit().rush(keys).app.wake_in(), None, "{options}");
    }
    assert!(room().sit().rush("L").sees("....@.").app.wake_in().is_some());
}

fn after_using(class: ItemClass, kind: &str, first: &str) -> Vec<String> {
    let table = room().context(SCRIPT).with(|board| board.give(class, kind));
    let mut seat = table.sit();
    let before = seat.keys(first).messages().len();
    seat.keys(if class == ItemClass::Potion { "qf" } else { "rf" }).messages().split_off(before)
}

#[test]
fn items_that_share_a_message_cannot_be_told_apart() {
    let loss = after_using(ItemClass::Scroll, "hold monster", "");
    assert_eq!(loss.len(), 1);
    assert_eq!(after_using(ItemClass::Scroll, "protect armor", "T"), loss);
    assert_eq!(after_using(ItemClass::Scroll, "enchant weapon", "wa"), loss);
    assert_eq!(
        after_using(ItemClass::Potion, "monster detection", ""),
        after_using(ItemClass::Potion, "magic detection", "")
    );
    assert_eq!(after_using(ItemClass::Scroll, "enchant armor", "T"), [""; 0]);
}

#[test]
fn every_other_potion_has_a_message_of_its_own() {
    let kinds =
        Variant::Rogue54.rules().items.potions.iter().filter(|kind| kind.name != "magic detection");
    let mut told: Vec<_> =
        kinds.map(|kind| after_using(ItemClass::Potion, kind.name, "").concat()).collect();
    told.sort();
    assert!(!told[0].is_empty() && told.windows(2).all(|pair| pair[0] != pair[1]), "{told:#?}");
}

#[test]
fn hallucination_has_its_own_wording() {
    let meal = |keys| {
        let table = room().with(|board| board.give(ItemClass::Potion, "hallucination"));
        table.sit().keys(keys).messages().pop().unwrap()
    };
    assert!(meal("ea").starts_with("That was") && !meal("qfea").starts_with("That was"));
}

#[test]
fn a_first_game_opens_with_a_hint_that_fits() {
    let mut seat = room().context(HostContext { first_game: true, ..TERMINAL }).sit();
    seat.sees("x to explore, Enter for commands, ? for help").sees_no("--More--");
}

#[test]
fn a_warning_is_seen_whatever_is_on_the_screen() {
    for keys in ["?", "i", "o", "<Enter>", "t", ";", "Qy"] {
        let mut seat = room().sit();
        seat.keys(keys).app.warn(&format!("The disk is full: {} end.", "/folder".repeat(15)));
        seat.sees("The disk is full").sees("end.");
    }
}
