//! Explore, travel, rest and fire, through their keys.

use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_engine::rules::{Fixture, ItemClass, TrapKind};
use yendor_engine::{Event, Hunger, Rect, Setup};
use yendor_variants::Variant;

use crate::seat::{ROOM, SCRIPT, Seat, drawn, dungeon, room};

#[test]
fn when_only_secrets_remain_explore_says_so_and_then_searches() {
    let mut seat = drawn(Variant::Rogue54, &ROOM.replace('+', "&").replace('%', ".")).sit();
    seat.keys("x").sees("Only secret ways are left; x searches").gave(&[]);
    assert!(seat.keys("x").take_commands().contains(&Search));
}

#[test]
fn explore_is_not_done_while_loot_is_left() {
    let table = room().with(|board| {
        board.put((1, 2), ItemClass::Potion, "healing");
        board.put((10, 5), ItemClass::Food, "ration");
        board.put((13, 3), ItemClass::Ring, "stealth");
    });
    let mut seat = table.sit();
    assert!((0..8).any(|_| seat.keys("x").top().contains("Explored.")));
    assert_eq!(seat.view().slots_used(), 8);
}

#[test]
fn a_hidden_trap_does_not_bend_the_path() {
    for keys in ["x", ">"] {
        let path = |trap| {
            room()
                .with(|board| board.trap(trap, TrapKind::Mysterious))
                .sit()
                .keys(keys)
                .take_commands()
        };
        let clear = path((1, 5));
        let trapped = path((6, if keys == "x" { 3 } else { 5 }));
        assert!(!trapped.is_empty() && clear.starts_with(&trapped), "{keys}");
    }
}

#[test]
fn explore_warns_once_of_a_sleeper_and_goes_around_it() {
    let mut seat = room().with(|board| board.spawn('L', (7, 3)).hp).sit();
    seat.keys("x").sees("leprechaun, best left alone").gave(&[]).keys("x");
    assert!(seat.at().0 > 7 && !seat.messages().concat().contains("the leprechaun"));
}

#[test]
fn explore_refuses_at_no_cost_and_names_the_reason() {
    room().against('H').sit().keys("sxx").sees("A hobgoblin is too near").gave(&[Search]);
    for (potion, reason) in [("confusion", "too confused"), ("blindness", "blind")] {
        let mut seat = room().with(|board| board.give(ItemClass::Potion, potion)).sit();
        seat.keys("qfx").sees(reason).gave(&[Quaff('f')]);
    }
}

#[test]
fn any_key_stops_a_walk_and_is_not_played() {
    let mut seat = room().sit();
    seat.rush("x").rush("h").wait().sees("You stop.").gave(&[Move(East)]);
}

#[test]
fn but_for_the_key_of_explore_while_exploring() {
    let alone = room().sit().keys("x").take_commands();
    room().sit().rush("xx").wait().sees_no("You stop.").gave(&alone);
}

#[test]
fn the_stairs_key_walks_there_and_then_takes_them() {
    let mut seat = room().sit();
    assert_eq!(seat.keys(">").sees("> takes them").at(), (9, 5));
    assert_eq!(seat.keys(">").view().depth(), 2);
    let mut lost = drawn(Variant::Rogue54, &ROOM.replace('%', ".")).sit();
    lost.keys(">").sees("You have not found the stairs yet. x explores.");
}

#[test]
fn travel_goes_to_the_cell_that_is_picked() {
    assert_eq!(room().sit().keys("_llk<Enter>").at(), (6, 2));
    assert_eq!(room().sit().keys("_>.").at(), (9, 5));
}

#[test]
fn rest_goes_on_until_healed() {
    assert_eq!(room().health(5, 12).sit().keys("Z").sees("fully rested").view().status().hp, 12);
    room().health(5, 12).against('E').sit().keys("sZ").sees("emu is too near").gave(&[Search]);
}

#[test]
fn fire_shoots_at_the_nearest_monster_in_line() {
    room().sit().keys("V").sees("No foe is in sight.");
    room()
        .with(|board| board.spawn('E', (9, 3)).hp)
        .sit()
        .keys("V")
        .gave(&[Throw { item: 'e', direction: East }]);
}

#[test]
fn fire_says_that_the_launcher_is_in_the_pack_until_it_is_wielded() {
    let mut seat = room().with(|board| board.spawn('Z', (9, 3)).hp = 500).sit();
    seat.keys("V").sees("Your short bow is in the pack; w wields it.");
    seat.keys("wdV").sees_no("in the pack");
    room().with(|board| board.spawn('E', (9, 4)).hp).sit().keys("V").sees("emu is out of line");
}

#[test]
fn one_who_is_weak_with_hunger_neither_explores_nor_rests_while_he_has_food() {
    let mut seat = room().health(5, 12).with(|board| board.hero().hunger = Hunger::Weak).sit();
    seat.keys("x").sees("too weak with hunger to explore; e eats.");
    seat.keys("Z").sees("too weak with hunger to rest; e eats.").gave(&[]);
    seat.keys("da").take_commands();
    assert!(!seat.keys("x").take_commands().is_empty(), "without food he must look for some");
}

/// When a player makes for the stairs.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Leaves {
    OnceFound,
    OnceExplored,
}

/// What a newcomer presses next, going by what he was last told and by his health.
fn next_key(seat: &Seat, last_key: &str, leaves: Leaves) -> &'static str {
    let told = seat.app.news().join(" ");
    let says = |words: &[&str]| words.iter().any(|it| told.contains(it));
    let view = seat.view();
    let status = view.status();
    let leads_down =
        |at| matches!(view.tile(at).fixture, Some(Fixture::Stairs | Fixture::StairsDown));
    let is_leaving = leaves == Leaves::OnceFound && Rect::MAP.cells().any(leads_down);
    let is_running = last_key == ">" && 3 * status.hp <= 2 * status.max_hp && says(&["one step"]);
    let has_won = says(&["No foe", "x explores", "left alone", "cannot see", "in the way"]);
    if is_running || says(&["the stairs (>)"]) {
        ">"
    } else if says(&["Tab"]) || last_key == "<Tab>" && !has_won {
        "<Tab>"
    } else if says(&["goes to the stairs", "takes them", "too weak"]) {
        ">"
    } else if status.hp < status.max_hp && last_key != "Z" {
        "Z"
    } else if is_leaving && !says(&["no way", "in the way"]) {
        ">"
    } else {
        "x"
    }
}

/// Each press must do something or say something.
fn reaches_level_2(variant: Variant, seed: u64, leaves: Leaves) -> bool {
    let mut seat = dungeon(variant, Setup::new(seed)).context(SCRIPT).sit();
    seat.enter_dungeon(seed);
    let mut key = "x";
    for _ in 0..500 {
        let steps = seat.app.steps();
        seat.keys(key);
        let is_refused = seat.app.game().events().iter().any(|it| matches!(it, Event::Refused(_)));
        let has_effect = seat.app.steps() > steps + u64::from(is_refused);
        let has_spoken = !seat.app.news().is_empty() || seat.app.panel().is_some();
        assert!(has_effect || has_spoken, "{variant} seed {seed}: {key}\n{}", seat.screen());
        if seat.view().depth() > 1 || seat.view().is_over() {
            break;
        }
        key = if seat.app.panel().is_some() { "<Esc>x" } else { next_key(&seat, key, leaves) };
    }
    seat.view().depth() > 1
}

#[test]
fn explore_fight_rest_and_the_stairs_finish_the_first_level_and_are_never_silent() {
    // One who stays to see it all meets more hobgoblins.
    for (leaves, least) in [(Leaves::OnceFound, 65), (Leaves::OnceExplored, 50)] {
        for &variant in Variant::ALL {
            let finished = (0..100).filter(|&seed| reaches_level_2(variant, seed, leaves)).count();
            println!("{variant}, leaving {leaves:?}: {finished} of 100");
            assert!(finished >= least, "{variant}: only {finished} of 100");
        }
    }
}
