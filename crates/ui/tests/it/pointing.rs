//! Taps and clicks on the map, in a host that has buttons.

use yendor_engine::Command::{Move, Quaff, Throw};
use yendor_engine::Direction::East;
use yendor_engine::rules::{ItemClass, Place};
use yendor_engine::{Command, Pos, Setup};
use yendor_ui::panel::{Content, List};
use yendor_ui::{Control, Device, HostContext, Input, Mouse, Target};
use yendor_variants::Variant;

use crate::seat::{PHONE, Seat, SeatBuilder, dungeon, room};

const DESKTOP: HostContext = HostContext { device: Device::Mouse, ..PHONE };

fn with_hobgoblin(at: (i32, i32)) -> SeatBuilder {
    room().with(|board| {
        board.spawn('H', at);
        board.look();
    })
}

#[track_caller]
fn list(seat: &Seat) -> List {
    match seat.app.panel().map(|panel| panel.content) {
        Some(Content::List(list)) => list,
        other => panic!("{other:?} is no list"),
    }
}

#[track_caller]
fn choose<'a>(seat: &'a mut Seat, label: &str) -> &'a mut Seat {
    let place = list(seat).entries.iter().position(|entry| entry.label.plain() == label);
    seat.choose(place.expect(label))
}

#[track_caller]
fn cursor(seat: &Seat) -> (i32, i32) {
    match seat.app.panel().map(|panel| panel.content) {
        Some(Content::Aim(aim)) => (aim.at.x(), aim.at.y()),
        other => panic!("{other:?} is no cursor"),
    }
}

#[test]
fn a_tap_on_a_far_foe_or_going_there_is_one_step() {
    let mut seat = with_hobgoblin((9, 3)).context(PHONE).sit();
    seat.point(Mouse::Left, (9, 3)).gave(&[Move(East)]);
    let mut seat = with_hobgoblin((9, 3)).context(PHONE).sit();
    choose(seat.point(Mouse::Right, (9, 3)), "go there").gave(&[Move(East)]);
}

#[test]
fn with_a_foe_near_a_tap_anywhere_is_one_step_that_way() {
    for cell in [(1, 3), (0, 3), (0, 0)] {
        let game = room().health(99, 99).against('E').with(|board| board.step(Command::Rest));
        assert_eq!(game.context(PHONE).sit().point(Mouse::Left, cell).at().0, 3, "{cell:?}");
    }
}

#[test]
fn a_confused_hero_tries_a_step() {
    let game = room().with(|board| {
        let potion = board.give(ItemClass::Potion, "confusion");
        board.step(Quaff(potion));
    });
    game.context(PHONE).sit().point(Mouse::Left, (9, 3)).gave(&[Move(East)]);
}

#[test]
fn a_tap_on_a_wall_or_the_unknown_goes_as_near_as_may_be_and_says_why_no_nearer() {
    let mut seat = room().context(PHONE).sit();
    assert_eq!(seat.point(Mouse::Left, (0, 3)).at(), (1, 3));
    seat.take_commands();
    seat.point(Mouse::Left, (0, 3)).gave(&[]);
    assert!(seat.app.news()[0].starts_with("You cannot walk into a wall."));
    assert_eq!(seat.point(Mouse::Left, (40, 3)).at(), (14, 3), "he follows the corridor");
    assert_eq!(seat.app.news(), ["You know no way there; tap Explore."]);
}

#[test]
fn a_look_that_was_pointed_out_stays_until_another_cell_is_clicked() {
    let mut seat = with_hobgoblin((9, 3)).context(DESKTOP).sit();
    choose(seat.point(Mouse::Right, (9, 3)), "look").point(Mouse::Move, (8, 2));
    assert_eq!(cursor(&seat), (9, 3));
    seat.press(Control::Back).command("monsters").choose(0).point(Mouse::Move, (8, 2));
    assert_eq!(cursor(&seat), (9, 3));
    assert_eq!(cursor(seat.point(Mouse::Left, (2, 3)).gave(&[])), (2, 3));
    assert_eq!(seat.point(Mouse::Left, (2, 3)).at(), (2, 3));
}

#[test]
fn a_finger_shows_a_cell_before_it_chooses_it() {
    for command in ["look", "travel"] {
        let mut seat = room().context(PHONE).sit();
        seat.command(command).point(Mouse::Move, (2, 2)).point(Mouse::Left, (2, 2)).gave(&[]);
        seat.input(Input::Point(Mouse::Left, Target::default()));
        assert_eq!(seat.press(Control::Accept).at(), (2, 2));
    }
}

#[test]
fn a_stray_tap_neither_spends_a_shot_nor_loses_the_aim() {
    let mut seat = with_hobgoblin((9, 3)).context(PHONE).sit();
    seat.command("throw").point(Mouse::Left, (4, 2)).point(Mouse::Right, (8, 2));
    seat.input(Input::Point(Mouse::Left, Target::default()));
    assert_eq!(cursor(&seat), (9, 3));
    seat.point(Mouse::Left, (9, 3)).press(Control::Accept);
    seat.gave(&[Throw { item: 'e', direction: East }]);
}

#[test]
fn the_menu_of_a_monster_or_an_item_says_what_its_card_does() {
    let game = with_hobgoblin((9, 3)).with(|board| {
        board.put((6, 4), ItemClass::Potion, "healing").known.examined = true;
        board.look();
    });
    let mut seat = game.context(PHONE).sit();
    for cell in [(9, 3), (6, 4)] {
        let entries = list(seat.point(Mouse::Right, cell)).entries;
        let Content::Aim(aim) = choose(&mut seat, "look").app.panel().unwrap().content else {
            panic!("he is not looking")
        };
        for paragraph in aim.card.unwrap().paragraphs {
            assert!(entries.iter().all(|entry| entry.details.contains(&paragraph.text)));
        }
        seat.press(Control::Back);
    }
}

#[test]
fn an_item_beside_the_map_opens_its_menu() {
    let on = |letter| Input::Point(Mouse::Left, Target { item: Some(letter), ..Target::default() });
    let mut seat = room().context(DESKTOP).sit();
    assert_eq!(seat.input(on('z')).app.panel(), None);
    choose(seat.input(on('a')), "eat").gave(&[Command::Eat('a')]);
}

#[test]
fn whatever_stands_for_a_thing_has_its_icon() {
    let mut seat = with_hobgoblin((9, 3)).context(PHONE).sit();
    for command in ["inventory", "wield", "drop", "monsters"] {
        assert!(
            list(seat.command(command)).entries.iter().all(|it| it.icon.is_some()),
            "{command}"
        );
        seat.press(Control::Back);
    }
    let foe = list(seat.command("monsters")).entries.remove(0);
    assert_eq!(foe.icon.unwrap().name, Some("hobgoblin"));
    assert!(foe.label.plain().starts_with("a hobgoblin"));

    for entry in list(seat.press(Control::Back).command("book")).entries {
        let is_thing = !["command", "message"].contains(&&*entry.remark.plain());
        assert_eq!(entry.icon.is_some(), is_thing, "{}", entry.label.plain());
    }
}

fn in_post(seed: u64) -> Seat {
    let mut seat = dungeon(Variant::Advanced, Setup::new(seed)).context(PHONE).sit();
    seat.choose(0).press(Control::Accept).press(Control::Back);
    assert_eq!((seat.view().place(), seat.app.panel()), (Place::Post, None));
    seat
}

#[test]
fn a_tap_on_any_ware_opens_the_shop_at_it() {
    for seed in 0..3 {
        let mut seat = in_post(seed);
        let cells = yendor_engine::Rect::MAP.cells();
        let wares: Vec<Pos> = cells.filter(|&at| seat.view().tile(at).item.is_some()).collect();
        let stock = seat.view().stock().unwrap();
        assert_eq!(wares.len(), stock.len());
        for (at, ware) in stock {
            let shop = list(seat.point(Mouse::Left, (at.x(), at.y())));
            let entry = &shop.entries[shop.cursor];
            assert_eq!(entry.price.as_ref().unwrap().text, ware.price.to_string());
            assert!(entry.icon.is_some());
            seat.press(Control::Back);
        }
    }
}

#[test]
fn a_hero_who_is_resumed_meets_the_shop_only_if_he_has_bought_nothing() {
    let resume = |seat: &Seat| {
        let game = dungeon(Variant::Advanced, Setup::new(1));
        let game = SeatBuilder { board: seat.app.game().clone().into(), ..game };
        game.context(HostContext { resumed: true, ..PHONE }).sit().app.panel()
    };
    let mut seat = in_post(1);
    assert!(resume(&seat).unwrap().title.starts_with("Trading post"));
    assert_eq!(resume(seat.command("buy_kit")), None);
}

#[test]
fn the_post_says_what_to_do_and_is_not_left_with_nothing_unasked() {
    let tip = |seat: &Seat| seat.app.tip().map(|tip| tip.text.plain());
    let mut seat = in_post(1);
    assert_eq!(tip(&seat).unwrap(), "Tap any ware to buy it, or to take a ready-made kit.");
    for _ in 0..5 {
        seat.command("stairs");
    }
    assert!(seat.app.panel().unwrap().title.starts_with("Your pack is empty"));
    seat.press(Control::Answer('n')).command("ascend");
    assert!(seat.view().depth() == 0 && !seat.view().is_over());
    seat.command("buy_kit");
    assert_eq!(tip(&seat).unwrap(), "Tap any ware to buy or sell. Tap Stairs to leave for good.");
    assert_eq!(tip(seat.command("stairs")), None);
}
