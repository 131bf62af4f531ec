//! The button that does what makes sense now.

use yendor_engine::rules::{ItemClass, Place};
use yendor_engine::{Command, Direction, Setup};
use yendor_ui::{Control, Mouse};
use yendor_variants::Variant;

use crate::seat::{PHONE, ROOM, Seat, SeatBuilder, classed, drawn, dungeon, room};

const CELL: &str = "
    #
    -------
    |.@..%|
    -------";

fn label(seat: &Seat) -> String {
    seat.app.main_action().label
}

/// Checks its label, and presses it.
#[track_caller]
fn press<'a>(seat: &'a mut Seat, expected: &str) -> &'a mut Seat {
    assert_eq!(label(seat), expected, "{:?}", seat.messages());
    seat.press(seat.app.main_action().control)
}

fn on_phone(game: SeatBuilder) -> Seat {
    game.context(PHONE).sit()
}

/// The hero has so many of his 40 hit points, and has just been attacked from the east.
fn beset(game: SeatBuilder, hp: i32) -> Seat {
    on_phone(
        game.health(40, 40).against('E').with(|board| board.step(Command::Rest)).health(hp, 40),
    )
}

#[test]
fn it_explores_then_walks_to_the_stairs_and_takes_them() {
    assert_eq!(label(&on_phone(room())), "explore");
    let mut seat = on_phone(drawn(Variant::Rogue54, CELL));
    press(press(&mut seat, "to stairs"), "descend");
    assert_eq!(seat.view().depth(), 2);
}

#[test]
fn it_climbs_with_the_amulet() {
    let amulet = Variant::Rogue54.rules().items.amulets[0].name;
    let game = drawn(Variant::Rogue54, CELL).with(|board| board.give(ItemClass::Amulet, amulet));
    let mut seat = on_phone(game);
    press(press(&mut seat, "to stairs"), "climb");
    assert_eq!(seat.take_commands().last(), Some(&Command::Ascend));
}

#[test]
fn it_searches_where_there_are_no_stairs() {
    let mut seat = on_phone(drawn(Variant::Rogue54, &CELL.replace('%', ".")));
    press(press(&mut seat, "search"), "search");
    assert!(seat.take_commands().contains(&Command::Search));
}

#[test]
fn it_fights_what_is_awake_and_lets_a_sleeper_lie() {
    let mut seat = beset(room(), 40);
    press(&mut seat, "fight").gave(&[Command::Move(Direction::East)]);
    assert_eq!(label(&on_phone(room().with(|board| board.spawn('N', (9, 2)).hp))), "explore");
}

#[test]
fn at_low_health_it_offers_a_way_out_if_there_is_one() {
    assert_ne!(press(&mut beset(room(), 5), "flee").at(), (4, 3));

    let shut_in = || drawn(Variant::Rogue54, &ROOM.replace('%', "."));
    let mut seat = beset(shut_in().with(|board| board.give(ItemClass::Potion, "healing")), 5);
    assert_eq!(press(&mut seat, "quaff").app.panel().unwrap().title, "Quaff what?");
    assert_eq!(label(&beset(shut_in(), 5)), "fight on");
}

#[test]
fn it_rests_and_eats_when_alone() {
    let mut seat = on_phone(room().health(4, 12));
    assert_eq!(press(&mut seat, "rest").view().status().hp, 12);

    let mut seat = on_phone(room());
    while label(&seat) != "eat" && seat.turn() < 2000 {
        seat.point(Mouse::Left, (4, 3));
    }
    press(&mut seat, "eat").take_first();
    assert_eq!(seat.take_commands().last(), Some(&Command::Eat('a')));
}

#[test]
fn a_magician_casts_at_a_foe_in_line_and_a_fighter_does_not() {
    let facing = |class, at| {
        on_phone(classed(class).with(|board| {
            board.hero().body.level = 9;
            board.spawn('k', at);
            board.wake('k');
            board.look();
        }))
    };
    let mut seat = facing("magician", (9, 3));
    let given = press(&mut seat, "cast").take_commands();
    let is_aimed =
        |it: &Command| matches!(it, Command::Invoke { direction: Some(Direction::East), .. });
    assert!(given.iter().any(is_aimed), "{given:?}");
    assert_eq!(label(&facing("magician", (9, 2))), "fight");
    assert_eq!(label(&facing("fighter", (9, 3))), "fight");
}

#[test]
fn it_buys_a_kit_before_it_leaves_the_post() {
    let mut seat = on_phone(dungeon(Variant::Advanced, Setup::new(1)));
    seat.choose(0).press(Control::Accept).press(Control::Back);
    press(&mut seat, "buy").choose(0);
    assert_eq!(press(&mut seat, "descend").view().depth(), 1);
}

#[test]
fn it_kicks_a_locked_door_and_keeps_pushing_a_boulder() {
    let lane = |way: &str| {
        let drawing = format!("#\n-----\n|.@.{way}\n-----");
        on_phone(drawn(Variant::Hack, &drawing))
    };
    let mut seat = lane("=###");
    while label(&seat) == "explore" && seat.turn() < 9 {
        press(&mut seat, "explore").take_commands();
    }
    press(&mut seat, "kick").gave(&[Command::Kick(Direction::East)]);

    let mut seat = lane("#0########");
    while label(&seat) == "explore" && seat.turn() < 9 {
        press(&mut seat, "explore");
    }
    let (x, y) = seat.at();
    assert_eq!(press(press(press(&mut seat, "push"), "push"), "push").at(), (x + 3, y));
}

/// Plays by the main button alone to a death or to `goal`, and gives the depth reached.
fn play(variant: Variant, seed: u64, goal: i32) -> i32 {
    let mut seat = on_phone(dungeon(variant, Setup::new(seed)));
    let mut idle = Vec::new();
    let mut presses = 0;
    while !seat.view().is_over() && seat.view().depth() < goal {
        presses += 1;
        let steps = seat.app.steps();
        let before = (seat.turn(), seat.at(), seat.view().depth());
        if seat.app.panel().is_some() {
            seat.take_first();
        } else {
            let hint = seat.app.main_action();
            seat.press(hint.control);
            let is_heard = !seat.app.news().is_empty();
            let has_effect = seat.app.steps() > steps || seat.app.panel().is_some();
            assert!(is_heard || has_effect, "{variant} {seed}: {hint:?} did nothing");
            idle.push(hint.label);
        }
        if (seat.turn(), seat.at(), seat.view().depth()) != before {
            idle.clear();
        }
        assert!(idle.len() < 12 && presses < 5000, "{variant} {seed}: {idle:?}\n{}", seat.screen());
    }
    seat.view().max_depth()
}

#[test]
fn it_alone_takes_a_hero_down_in_every_game() {
    for &variant in Variant::ALL {
        let depths: Vec<_> = (0..6).map(|seed| play(variant, seed, 4)).collect();
        assert!(depths.contains(&4), "{variant}: {depths:?}");
    }
}

#[test]
fn at_the_bottom_of_the_mines_it_offers_the_way_back() {
    let bottom = drawn(Variant::Hack, &CELL.replace('%', "."))
        .with(|board| board.world().level.place = Place::Galleries);
    let title = press(&mut on_phone(bottom), "go back").app.panel().unwrap().title;
    assert_eq!(title, "Travel to which level?");
}
