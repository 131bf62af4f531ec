//! Explore, travel, rest and fire, through their keys.

use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_engine::rules::{Condition, ItemClass, Terrain, TrapKind};
use yendor_engine::{Direction, Sense, Setup};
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
fn the_stairs_key_walks_there_and_then_takes_them() {
    let mut seat = room().sit();
    assert_eq!(seat.keys(">").sees("> takes them").at(), (9, 5));
    assert_eq!(seat.keys(">").view().depth(), 2);
    drawn(Variant::Rogue54, &ROOM.replace('%', ".")).sit().keys(">").sees("no such stairs");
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
    room().sit().keys("V").sees("No monster is in your line of fire.");
    room()
        .with(|board| board.spawn('E', (9, 3)).hp)
        .sit()
        .keys("V")
        .gave(&[Throw { item: 'e', direction: East }]);
}

/// The key that attacks an adjacent monster, or else steps at the nearest one.
fn attack(seat: &Seat, adjacent_only: bool) -> Option<String> {
    let view = seat.view();
    let here = seat.view().hero_at();
    let foes = view
        .monsters()
        .filter(|it| it.sense == Sense::Seen && !it.conditions.contains(Condition::Tame))
        .filter(|it| !adjacent_only || it.at.touches(here));
    let foe = foes.min_by_key(|it| it.at.squared_distance(here))?.at;
    let ways = Direction::ALL.into_iter().filter(|&way| {
        view.can_step(here, way) || here.step(way) == foe && view.can_strike(here, way)
    });
    let way = ways.min_by_key(|&way| here.step(way).squared_distance(foe))?;
    Some(key_for(way))
}

fn key_for(way: Direction) -> String {
    "kulnjbhy"[way as usize..][..1].into()
}

/// The keys that kick a locked door beside the hero, or push a boulder.
fn force(seat: &Seat) -> Option<String> {
    let view = seat.view();
    let here = seat.view().hero_at();
    Direction::ALL.into_iter().find_map(|way| match view.tile(here.step(way)) {
        tile if tile.terrain == Terrain::LockedDoor => Some(format!("<C-d>{}", key_for(way))),
        tile if tile.boulder => Some(format!("{}y", key_for(way))),
        _ => None,
    })
}

#[test]
fn explore_stairs_and_attacks_alone_finish_the_first_level() {
    for &variant in Variant::ALL {
        let finished = (0..100).filter(|&seed| {
            let mut seat =
                dungeon(variant, Setup::new(seed)).options("nonumber_pad").context(SCRIPT).sit();
            seat.enter_dungeon(seed);
            (0..300).any(|_| {
                let told = seat.app.history().messages().next_back().unwrap_or("").to_owned();
                let key =
                    match attack(&seat, !told.contains("too near") && !told.contains("in the way"))
                    {
                        Some(attack) => attack,
                        None if told.contains("goes to the stairs")
                            || told.contains("takes them") =>
                        {
                            ">".into()
                        }
                        None if told.contains("locked") || told.contains("boulder") => {
                            force(&seat).unwrap_or("x".into())
                        }
                        None => "x".into(),
                    };
                let before = seat.app.history().messages().count();
                seat.keys(&key);
                let spoke = seat.app.history().messages().count() > before;
                assert!(
                    key != "x" || spoke,
                    "{variant} seed {seed}: x was silent\n{}",
                    seat.screen()
                );
                seat.view().depth() > 1 || seat.view().ending().is_some()
            })
        });
        let finished = finished.count();
        println!("{variant}: {finished} of 100");
        assert!(finished >= 95, "{variant}: only {finished} of 100");
    }
}
