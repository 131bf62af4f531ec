//! Screens by their meaning, as a host with no cells would use them.

use yendor_engine::rules::ItemClass;
use yendor_engine::{Command, Direction, Setup};
use yendor_ui::panel::{Content, FieldValue};
use yendor_ui::{Control, Device, Input, KeyCode, Request, Stance};
use yendor_variants::Variant;

use crate::monkey::Monkey;
use crate::seat::{Seat, classed, dungeon, room};

/// Presses the button with these words.
#[track_caller]
fn press(seat: &mut Seat, words: &str) {
    let buttons = seat.app.controls().buttons;
    let found = buttons.iter().find(|hint| hint.button() == words);
    seat.input(Input::Press(found.unwrap_or_else(|| panic!("{words}: {buttons:?}")).control));
}

#[test]
fn a_command_with_prompts_is_given_by_buttons_alone() {
    let mut seat = room().sit();
    press(&mut seat, "Pack");
    press(seat.choose(4).choose(1), "East");
    seat.gave(&[Command::Glance, Command::Throw { item: 'e', direction: Direction::East }]);
}

#[test]
fn the_bar_has_the_same_buttons_in_every_game() {
    for &variant in Variant::ALL {
        let mut seat = dungeon(variant, Setup::new(1)).sit();
        let buttons = seat.enter_dungeon(0).keys("<Esc>").app.controls().buttons;
        let words: Vec<_> = buttons.iter().map(|hint| hint.button()).collect();
        assert_eq!(words, ["Explore", "Fight", "Rest", "Stairs", "Pack", "Menu"], "{variant}");
    }
}

#[test]
fn a_caster_has_one_more() {
    for (class, last) in
        [("magician", "cast"), ("cleric", "pray"), ("druid", "chant"), ("thief", "Menu")]
    {
        assert_eq!(classed(class).sit().app.presentation().bar.pop().unwrap().label, last);
    }
}

#[test]
fn the_menu_shows_even_a_key_that_would_choose_from_it() {
    let mut seat = dungeon(Variant::Advanced, Setup::new(1).wizard(true)).sit();
    seat.enter_dungeon(0).keys("<Esc><Enter>teleport").sees("Ctrl-J  teleport");
}

#[test]
fn the_options_are_a_form_of_typed_fields() {
    let mut seat = room().options("name=Ada,terse").sit();
    let Content::Form(form) = seat.keys("o").app.panel().unwrap().content else { panic!() };
    let value = |label| form.fields.iter().find(|it| it.label == label).unwrap().value.clone();
    assert_eq!(value("terse"), FieldValue::Switch(true));
    assert_eq!(value("name"), FieldValue::Text("Ada".into()));
    let all = vec!["clear", "overwrite", "slow"];
    assert_eq!(value("inven"), FieldValue::Choice { chosen: "clear", all });
}

#[test]
fn the_status_and_the_sidebar_are_figures_and_things() {
    let seat = room()
        .health(7, 12)
        .against('K')
        .with(|board| board.give(ItemClass::Ring, "stealth"))
        .sit();
    let sidebar = seat.sidebar();
    let facts: Vec<_> =
        sidebar.facts.iter().map(|it| format!("{} {}", it.label, it.value.text)).collect();
    assert_eq!(facts, ["Depth 1", "Gold 0", "Strength 16", "Armor 4"]);
    assert_eq!((sidebar.gauges[0].part, sidebar.gauges[0].whole), (7, 12));
    assert_eq!(sidebar.in_view[0].name, "kestrel");
    assert!(sidebar.pack.last().unwrap().name.text.ends_with("ring"));
}

#[test]
fn messages_name_a_key_a_click_or_a_tap() {
    for (device, message) in [
        (Device::Keyboard, "> takes them"),
        (Device::Mouse, "click Stairs to take them"),
        (Device::Touch, "tap Stairs to take them"),
    ] {
        let mut seat = room().sit();
        seat.app.use_device(device);
        seat.keys(">").sees(message);
    }
}

#[test]
fn the_class_screen_can_be_left_for_another_game_or_for_good() {
    let mut seat = dungeon(Variant::Advanced, Setup::new(1)).sit();
    seat.keys("<Esc><Down><Enter>").sees("New game").keys("<Esc>").sees("other saved games");
    seat.keys("<Enter><Up><Enter>").asked(&[Request::NewGame(Variant::Rogue54)]);
    seat.keys("<Esc><End><Enter>").asked(&[Request::Exit]).gave(&[]);
}

/// The game may ask again at once, but then its question is all that is open.
#[test]
fn escape_closes_one_screen_whatever_is_open() {
    const DEEPEST: usize = 3;
    let mut escapes = 0;
    for (seed, &variant) in (0..).zip(Variant::ALL.iter().cycle()).take(24) {
        let mut monkey = Monkey::new(seed);
        let mut seat = dungeon(variant, Setup::new(seed).wizard(true)).options("nomouse").sit();
        seat.enter_dungeon(seed).resize(140, 40);
        while seat.turn() < 150 && !seat.view().is_over() {
            for _ in 0..4 {
                seat.app.handle(monkey.input());
            }
            for depth in 0.. {
                let Some(before) = seat.app.panel() else { break };
                if seat.view().question().is_some() || seat.view().is_over() {
                    break;
                }
                assert!(depth < DEEPEST, "{variant}: {} stays open", before.title);
                seat.app.handle(KeyCode::Escape.into());
                escapes += 1;
            }
        }
    }
    assert!(escapes > 500, "{escapes}");
}

#[test]
fn every_screen_has_a_button_that_leads_on() {
    let mut monkey = Monkey::new(5);
    for &variant in Variant::ALL {
        let mut seat = dungeon(variant, Setup::new(2).wizard(true)).sit();
        for _ in 0..3000 {
            seat.app.handle(monkey.input());
            let controls = seat.app.controls();
            let leaves =
                |control| matches!(control, Control::Back | Control::More | Control::Answer('n'));
            let can_leave = controls.buttons.iter().any(|hint| leaves(hint.control));
            assert!(can_leave || controls.stance == Stance::Playing, "{:?}", seat.app.panel());
            if monkey.below(5) == 0 {
                let pressed = &controls.buttons[monkey.below(controls.buttons.len())];
                seat.app.handle(Input::Press(pressed.control));
            }
        }
    }
}
