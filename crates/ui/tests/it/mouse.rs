//! Clicks, hovering and the look cursor.

use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_engine::rules::ItemClass;
use yendor_ui::{Input, Mouse};

use crate::seat::room;

#[test]
fn a_click_moves_attacks_or_searches() {
    room().sit().keys("<Click:5,4>").gave(&[Move(SouthEast)]);
    room().sit().keys("<Click:4,3>").gave(&[Search]);
    room().against('E').sit().keys("<Click:5,3>").gave(&[Move(East)]);
    assert_eq!(room().sit().keys("<Click:10,2>").at(), (10, 2));
    assert_eq!(room().sit().keys("<Click:60,15>").sees("no way there").at(), (14, 3));
    room().sit().keys("t<Click:9,3>e").gave(&[Throw { item: 'e', direction: East }]);
}

#[test]
fn clicks_land_on_the_right_cell_when_the_map_is_scrolled() {
    let far = format!(
        "#\n{}",
        ["------------", "|..........|", "|...@......|", "------------"]
            .map(|row| format!("{row:>70}\n"))
            .concat()
    );
    let mut seat = crate::seat::drawn(Default::default(), &far).sit();
    let hero = seat.keys(" ").resize(40, 12).draw().1.unwrap();
    assert_eq!(seat.keys(&format!("<Click:{},{}>", hero.x + 3, hero.y)).at(), (65, 3));
}

#[test]
fn a_right_click_offers_what_applies_there() {
    let mut seat = room().against('E').sit();
    seat.keys("<RightClick:5,3>")
        .sees("attack")
        .sees_no("go there")
        .keys("<Enter>")
        .gave(&[Move(East)]);
    let mut seat = room().sit();
    seat.keys("<RightClick:9,5>").sees("The stairs").sees_no("attack").keys("<Enter>");
    assert_eq!(seat.at(), (9, 5));
    seat.keys("<RightClick:9,5>").sees("go down the stairs").keys("<Click:14,5>");
    assert_eq!(seat.view().depth(), 2);
    room().sit().keys("<RightClick:4,3><Click:70,20>").sees_no("search").gave(&[]);
}

#[test]
fn the_mouse_can_be_turned_off() {
    room().options("nomouse").sit().keys("<Click:5,3><RightClick:4,3>").sees_no("search").gave(&[]);
}

#[test]
fn the_wheel_opens_the_history() {
    room().sit().input(Input::Mouse { action: Mouse::WheelUp, x: 0, y: 0 }).sees("Messages");
}

#[test]
fn looking_jumps_between_things_and_tells_the_odds() {
    let mut seat = room().with(|board| board.spawn('H', (8, 2)).hp).sit();
    seat.keys(";")
        .sees("A hobgoblin")
        .sees("You hit it 35%")
        .sees("you 55%")
        .sees("worst blow is 8");
    seat.keys("<Tab>")
        .sees("The stairs.")
        .keys("-")
        .sees("A hobgoblin")
        .keys("h")
        .sees("The floor.");
    seat.keys("<Esc><Hover:8,2>")
        .sees("worst blow is 8")
        .keys("<Hover:30,2>")
        .sees_no("worst blow")
        .gave(&[]);
}

#[test]
fn looking_gives_nothing_away() {
    let look = |kind| {
        room()
            .with(|board| board.put((6, 3), ItemClass::Potion, kind).count)
            .sit()
            .keys(";")
            .screen()
    };
    assert_eq!(look("healing"), look("poison"));

    let look = |letter| {
        let table = room().with(|board| {
            let potion = board.give(ItemClass::Potion, "hallucination");
            board.step(Quaff(potion));
            board.spawn(letter, (8, 2));
        });
        table.sit().resize(140, 40).keys(";").sees("cannot trust").screen()
    };
    assert_eq!(look('D'), look('Y'));
}
