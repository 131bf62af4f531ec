//! Tab, aiming and verdicts, through their keys.

use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_engine::Setup;
use yendor_engine::rules::{ItemClass, MagicSchool};
use yendor_ui::Input;
use yendor_variants::Variant;

use crate::seat::{SCRIPT, Seat, SeatBuilder, classed, dungeon, room};

/// The emu cannot kill him in the few turns of a test.
fn losing() -> SeatBuilder {
    room().health(20, 100).against('E')
}

fn strikes(seat: &mut Seat) -> usize {
    seat.take_commands().iter().filter(|&it| *it == Move(East)).count()
}

#[test]
fn tab_fights_in_every_game_and_a_wizard_keeps_his_ctrl_i() {
    for &variant in Variant::ALL {
        let mut seat = dungeon(variant, Setup::new(1)).context(SCRIPT).sit();
        let fights = seat.enter_dungeon(0).app.command_named("auto_fight").unwrap();
        let mut twin = dungeon(variant, Setup::new(1)).context(SCRIPT).sit();
        twin.enter_dungeon(0).input(Input::Press(fights));
        assert_eq!(seat.keys("<Tab>").screen(), twin.screen(), "{variant}");
    }
    let mut wizard = dungeon(Variant::Rogue54, Setup::new(1).wizard(true)).context(SCRIPT).sit();
    assert!(wizard.keys("<Tab>").view().status().level > 1);
}

#[test]
fn at_low_health_it_stops_names_what_might_help_and_goes_on_when_asked_again() {
    let with_potion = |board: &mut yendor_engine::scenario::Scenario| {
        let letter = board.give(ItemClass::Potion, "healing");
        let kind = board.item(letter).kind;
        board.world().lore.learn(kind);
    };
    let mut seat = losing().with(with_potion).sit();
    seat.keys("<Tab>")
        .sees("Low health! Try healing (q) or the stairs (>). Tab again fights on.")
        .gave(&[]);
    assert_eq!(strikes(seat.keys("<Tab><Tab>")), 2);

    let unknown = losing().with(|board| board.give(ItemClass::Potion, "healing"));
    unknown.sit().keys("<Tab>").sees("Try the stairs (>) or a potion (q).");
    assert_eq!(strikes(losing().config("hp_warning = 0").sit().keys("<Tab>")), 1);
}

#[test]
fn one_who_is_cornered_is_not_told_to_run() {
    let mut seat =
        crate::seat::drawn(Variant::Rogue54, "\n#\n-----\n|E@E|\n-----").health(2, 12).sit();
    seat.keys("<Tab>").sees("Low health! You are cornered.");
}

#[test]
fn a_wait_is_told() {
    let mut seat = room().with(|board| board.spawn('E', (6, 3)).awake = true).sit();
    seat.keys("<Tab>").sees("You wait.").gave(&[Rest]);
}

#[test]
fn a_held_tab_or_a_drumming_finger_never_insists() {
    let mut seat = losing().sit();
    seat.rush(&"<Tab>".repeat(30)).sees("Let go").gave(&[]);
    assert_eq!(strikes(seat.wait().keys("<Tab>")), 1);

    let mut seat = losing().sit();
    let button = seat.app.command_named("auto_fight").unwrap();
    for _ in 0..30 {
        seat.app.handle(Input::Press(button));
    }
    seat.gave(&[]);
}

#[test]
fn the_wait_for_a_key_to_be_let_go_outlasts_its_first_repeat() {
    let mut seat = losing().sit();
    let first = seat.rush("<Tab>").app.wake_in().unwrap();
    assert!(first.as_millis() > 660, "X11 waits so long before it repeats");
    assert!(seat.rush("<Tab>").app.wake_in().unwrap() < first);
}

#[test]
fn fighting_on_says_why_it_stops() {
    let mut seat = room().health(30, 30).against('H').config("hp_warning = 0").sit();
    seat.keys("fl").sees("You stop: another blow could kill you.");
    assert!(!seat.view().is_over());
    let mut seat = room().health(5000, 5000).against('B').sit();
    seat.keys("fl").sees("Your foe has moved; Tab goes after it.");
}

#[test]
fn a_throw_offers_the_nearest_foe_and_shows_the_line_to_it() {
    let mut seat = room().with(|board| board.spawn('Z', (8, 3)).hp).sit();
    seat.keys("t").sees("Which way? At the zombie.  Enter: fire  Esc: cancel");
    let buffer = seat.draw().0;
    let style = |x| buffer[(x, 3)].style();
    assert!(style(5) == style(7) && style(5) != style(9));
    seat.keys("<Enter><Enter>").gave(&[Throw { item: 'e', direction: East }]);
}

#[test]
fn a_pet_in_the_line_is_named_and_not_shot() {
    let mut seat = crate::seat::drawn(Variant::Hack, crate::seat::ROOM)
        .with(|board| {
            board.spawn_named("jackal", (8, 3));
            let pet = board.spawn_named("kitten", (6, 3));
            board.world()[pet].tame();
        })
        .sit();
    seat.keys("t").sees("The jackal is behind").sees("kitten");
    seat.keys("<Enter>").sees("A friend is in the way.").gave(&[]);
}

#[test]
fn one_key_zaps_again_at_wherever_the_foe_now_is() {
    let mut seat = room()
        .with(|board| {
            let wand = board.give(ItemClass::Stick, "slow monster");
            board.item(wand).charges = 5;
            board.spawn('L', (4, 5));
        })
        .sit();
    seat.keys("`").sees("nothing yet").keys("zhf").take_commands();
    seat.keys("s`").gave(&[Search, Zap { item: 'f', direction: Some(South) }]);
    assert_eq!(seat.keys("df`").sees("no longer have that").take_commands(), [Drop('f')]);
}

#[test]
fn it_casts_again_too_and_asks_the_way_when_there_is_no_shot() {
    let mut seat = classed("magician").with(|board| board.hero().body.level = 12).sit();
    let known = seat.view().repertoire(MagicSchool::Spell).unwrap();
    let entry = known.entries.iter().find(|it| it.aimed).unwrap().key;
    seat.keys(&format!("C{entry}l")).take_commands();
    let cast = Invoke { school: MagicSchool::Spell, entry, direction: Some(West) };
    seat.keys("`").sees("Which way?").keys("h").gave(&[cast]);
}

#[test]
fn four_arrows_are_enough_to_step_and_to_throw_diagonally() {
    for &variant in Variant::ALL {
        let mut seat = crate::seat::drawn(variant, crate::seat::ROOM).sit();
        assert_eq!(seat.keys("-<Down><Right>").at(), (5, 4), "{variant}");
        seat.keys("?").sees("- Up Left");
    }
    room().sit().keys("t-<Up><Left>e").gave(&[Throw { item: 'e', direction: NorthWest }]);
}

#[test]
fn look_and_the_list_of_monsters_give_a_verdict_that_follows_the_fight() {
    let mut seat = room().health(400, 400).with(|board| board.spawn('T', (9, 3)).hp).sit();
    seat.keys(";").sees("Your chance to win is over 95%.").sees("It seems unhurt.");
    seat.keys("<Esc>:").sees("a troll (unmoving)").sees("5 east, unhurt, win over 95%");

    let mut seat = room().health(400, 400).against('Z').sit();
    while !seat.keys("<Tab>").top().contains("You hit") {}
    seat.keys(";").sees("It must be");
    room().against('D').sit().keys(":").sees("win under 5%");
    room().sit().keys(":").sees("No monster is in sight.");
}
