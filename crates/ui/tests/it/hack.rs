//! The hack dungeon's keys, clicks, menus and glyphs.

use ratatui::style::Color;
use yendor_engine::Command::*;
use yendor_engine::Direction::*;
use yendor_engine::rules::ItemClass::{self, *};
use yendor_engine::rules::{Branch, Place, Site, Terrain};
use yendor_engine::scenario::Scenario;
use yendor_engine::{Command, Pos, Rect, Setup, WizardCommand};
use yendor_variants::Variant;

use crate::seat::{SCRIPT, Seat, SeatBuilder, drawn, dungeon};

/// The hero is at (4, 3), with a door to his east and a boulder to his west.
fn by_door(door: char) -> SeatBuilder {
    let room = "
        #
        ------
        |<..>|
        |..0@D###
        |....|
        ------";
    drawn(Variant::Hack, &room.replace('D', &door.to_string()))
}

fn give(class: ItemClass, name: &str) -> impl FnOnce(&mut Scenario) -> char {
    move |board| board.give(class, name)
}

/// Chooses the entry of the open menu that has these words.
#[track_caller]
fn choose<'a>(seat: &'a mut Seat, words: &str) -> &'a mut Seat {
    let find = |(y, line): (usize, &String)| Some((line[..line.find(words)?].chars().count(), y));
    let (x, y) = seat.sees(words).lines().iter().enumerate().skip(1).find_map(find).unwrap();
    seat.keys(&format!("<Click:{x},{y}>"))
}

#[test]
fn the_number_pad_decides_whether_k_kicks() {
    by_door('+').sit().keys("k6").gave(&[Kick(East)]).keys("8").gave(&[Move(North)]);
    by_door('+')
        .sit()
        .keys("<C-d><Right>")
        .gave(&[Kick(East)])
        .keys("j")
        .sees("number_pad")
        .gave(&[]);
    by_door('+').sit().keys("n3s").gave(&[Search, Search, Search]);
    let mut seat = by_door('+').options("nonumber_pad").sit();
    seat.keys("<C-d>l").gave(&[Kick(East)]).keys("k").gave(&[Move(North)]);
}

#[test]
fn one_searches_by_clicking_oneself_by_menu_or_with_s() {
    let mut seat = by_door('+').sit();
    choose(seat.keys("s<Click:4,3><RightClick:4,3>"), "search").gave(&[Search, Search, Search]);
    seat.keys("'.").sees("search").sees_no("restart");
}

#[test]
fn a_door_opens_by_click_menu_or_o_and_closes_by_menu_or_c() {
    by_door('+').sit().keys("<Click:5,3>").gave(&[Open(East)]);
    by_door('+').sit().keys("o6").gave(&[Open(East)]);
    choose(by_door('+').sit().keys("<RightClick:5,3>").sees_no("unlock"), "open")
        .gave(&[Open(East)]);
    by_door('/').sit().keys("c6").gave(&[Close(East)]);
    choose(by_door('/').sit().keys("'6"), "shut").gave(&[Close(East)]);
    by_door('/').sit().keys("<Click:5,3>").gave(&[Move(East)]);
}

#[test]
fn a_deed_at_a_distant_door_walks_there_first() {
    let mut seat = by_door('+').sit();
    seat.keys("144").take_commands();
    choose(seat.keys("<RightClick:5,3>"), "kick");
    assert!(matches!(seat.take_commands()[..], [Move(_), .., Kick(_)]));
}

#[test]
fn a_lock_is_picked_with_a_and_a_tool_or_from_the_menu_and_kicked_by_menu_or_k() {
    let picking = [Apply { item: 'f', direction: Some(East) }];
    let locked = || by_door('=').with(give(Tool, "lock pick")).sit();
    locked().keys("af6").gave(&picking);
    let mut seat = locked();
    seat.keys("6").sees("locked").gave(&[Move(East)]).keys("<Click:5,3>").sees_no("open");
    choose(&mut seat, "unlock").gave(&picking);
    choose(locked().keys("<RightClick:5,3>"), "kick").gave(&[Kick(East)]);
}

#[test]
fn a_click_on_a_boulder_opens_its_menu_from_which_it_is_pushed_or_squeezed_past() {
    let mut seat = by_door('+').sit();
    choose(seat.keys("<Click:3,3>").gave(&[]).sees_no("shatter"), "push").gave(&[Move(West)]);
    choose(seat.keys("4<Click:1,3>"), "squeeze").sees("5 turns");
    assert_eq!((seat.keys("n").at(), seat.keys("4y").at()), ((2, 3), (1, 3)));
}

#[test]
fn a_pet_is_swapped_fed_and_named_and_is_attacked_only_on_a_second_word() {
    let with_pet = || {
        let pet = |board: &mut Scenario| {
            let id = board.spawn_named("kitten", (4, 4));
            board.world()[id].tame();
        };
        by_door('+').with(pet).with(give(Food, "tripe")).sit()
    };
    with_pet().keys("<Click:4,4>").gave(&[Move(South)]);
    choose(with_pet().keys("<RightClick:4,4>"), "feed")
        .gave(&[Throw { item: 'f', direction: South }]);
    choose(with_pet().keys("<RightClick:4,4>"), "name")
        .keys("Tib<Enter><RightClick:4,4>")
        .sees("Tib");
    assert_eq!(
        choose(with_pet().keys("<RightClick:4,4>"), "attack").sees("kitten").keys("n").turn(),
        0
    );
}

fn read_a_map(board: &mut Scenario) {
    let scroll = board.give(Scroll, "magic mapping");
    board.step(Read(scroll));
}

fn wizard_at(place: Place, seed: u64) -> SeatBuilder {
    let jump = Wizard(WizardCommand::Jump(place, 1));
    dungeon(Variant::Hack, Setup::new(seed).wizard(true)).with(|board| board.step(jump))
}

#[test]
fn an_allowance_states_its_price() {
    let mut seat = wizard_at(Place::Puzzle, 1).sit();
    seat.sees("Sokoban").keys("&").sees("2 luck").keys("y").sees("luck");
    assert_eq!(seat.take_commands().last(), Some(&Command::Confirm(RestartPuzzle.into())));
}

#[test]
fn sokobans_floors_are_told_apart_on_arrival_in_the_status_and_in_the_overview() {
    let mut seat = wizard_at(Place::Puzzle, 1).context(SCRIPT).sit();
    seat.sees("Sokoban 1  Level").keys("#201<Enter>").sees("Sokoban 2  Level");
    assert!(seat.messages().contains(&"You arrive on floor 2 of Sokoban.".into()));
    seat.keys("X").sees("Sokoban 1  unsolved").sees("Sokoban 2  unsolved  you are here");
}

#[test]
fn a_new_level_is_announced_in_every_variant_but_the_first_is_not() {
    for variant in Variant::ALL {
        let mut seat = dungeon(*variant, Setup::new(1).wizard(true)).context(SCRIPT).sit();
        assert!(seat.messages().iter().all(|it| !it.contains("You arrive")), "{variant}");
        seat.enter_dungeon(0).keys("<Enter>one level deeper<Enter>");
        assert!(seat.messages().contains(&"You arrive on level 2.".into()), "{variant}");
    }
}

/// Moves the hero to a cell with bare floor all round it, on a level with no monsters.
fn into_the_open(board: &mut Scenario) -> (i32, i32) {
    let level = &mut board.world().level;
    for id in level.monsters_where(|_| true) {
        _ = level.remove_monster(id);
    }
    let bare = |at: Pos| level.terrain(at) == Terrain::Floor && level.cell(at).fixture.is_none();
    let here = Rect::MAP.cells().find(|at| at.neighbours().chain([*at]).all(bare)).unwrap();
    board.hero().body.at = here;
    board.hero_at()
}

/// A level's whole map, with one of each sort of thing beside the hero.
fn charted(place: Place, options: &str) -> Seat {
    let furnish = |board: &mut Scenario| {
        let here = into_the_open(board);
        let here = Pos::new(here.0, here.1);
        let things =
            [(Food, "ration"), (Armor, "ring mail"), (Gold, "gold"), (Amulet, "mirror charm")];
        for (x, (class, name)) in (here.x() - 1..).zip(things) {
            board.put(
                if x > here.x() + 1 { (here.x() - 1, here.y()) } else { (x, here.y() + 1) },
                class,
                name,
            );
        }
        board.spawn_named("ghost", (here.x() + 1, here.y()));
        read_a_map(board);
        board.look();
    };
    wizard_at(place, 2).with(furnish).options(options).sit()
}

fn map(seat: &mut Seat) -> String {
    seat.lines()[1..23].join("\n")
}

fn has_colour(seat: &mut Seat) -> bool {
    let buffer = seat.draw().0;
    let is_grey = |color| matches!(color, Color::Reset | Color::Indexed(16 | 231..));
    !buffer.content[80..80 * 23].iter().all(|cell| is_grey(cell.fg) && is_grey(cell.bg))
}

#[test]
fn ordinary_levels_have_nethacks_glyphs_in_colour() {
    let mut seat = charted(Place::Oracle, "");
    assert!(has_colour(seat.sees("%[$").sees("\"@8").sees("}")));
    charted(Place::Oracle, "ibmgraphics").sees("──").sees("%[$");
    assert_eq!(by_door('/').sit().keys("82").sees("|<..>|").lines()[3], "|..`@-");
    assert_eq!(by_door('\'').sit().lines()[3], "   `@.");
}

#[test]
fn the_rogue_level_has_rogues_glyphs_two_staircases_alike_and_no_colour() {
    let mut seat = charted(Place::Dungeon, "");
    let drawn = map(seat.sees(":]*").sees(",@G").sees("+"));
    assert!(drawn.is_ascii() && drawn.matches('%').count() == 2 && !has_colour(&mut seat));
    assert!(has_colour(seat.keys("}")));

    let mut seat = charted(Place::Dungeon, "ibmgraphics");
    let drawn = map(seat.sees("♣◘☼").sees("♀☺G").sees("╬").sees("╔═").sees("▒"));
    assert!(drawn.matches('≡').count() == 2 && !has_colour(&mut seat));
}

#[test]
fn looking_tells_the_rogue_levels_stairs_apart() {
    let mut seat = charted(Place::Dungeon, "");
    let stairs = Rect::MAP
        .cells()
        .filter(|&at| seat.view().tile(at).fixture.is_some_and(|it| it.is_stairs()));
    let places: Vec<_> = stairs.chain([seat.view().hero_at().step(SouthWest)]).collect();
    let look = |at: Pos| {
        let words = seat.keys(&format!("<RightClick:{},{}>", at.x(), at.y())).screen();
        seat.keys("<Esc>");
        ["stairs up", "stairs down", "food"]
            .into_iter()
            .find(|it| words.to_lowercase().contains(it))
    };
    let mut names: Vec<_> = places.into_iter().map(look).collect();
    names.sort();
    assert_eq!(names, [Some("food"), Some("stairs down"), Some("stairs up")]);
}

#[test]
fn the_overview_lists_the_levels_found_and_travels_to_one() {
    let down = |board: &mut Scenario| {
        for _ in 0..2 {
            read_a_map(board);
            let level = &mut board.world().level;
            for id in level.monsters_where(|_| true) {
                _ = level.remove_monster(id);
            }
            for at in Rect::MAP.cells() {
                if level.terrain(at) == Terrain::LockedDoor {
                    level.edit(at).terrain = Terrain::ClosedDoor;
                }
                level.features.boulders.remove(at);
            }
            board.step(Wizard(WizardCommand::Down));
        }
    };
    let mut seat =
        dungeon(Variant::Hack, Setup::new(1).wizard(true)).with(down).health(500, 500).sit();
    seat.keys("X")
        .sees("Dungeon 1")
        .sees("Dungeon 3")
        .sees("you are here")
        .sees_no("Dungeon 4")
        .keys("<Esc>");
    let first = Some(Site::new(Branch::Main, 1));
    assert!((0..20).any(|_| seat.keys("Xa").view().site() == first), "{}", seat.screen());
}

/// Beside the hero, from west to east below him: a ration, a lizard's corpse and a newt.
fn with_meat(place: Place) -> Seat {
    let furnish = |board: &mut Scenario| {
        let (x, y) = into_the_open(board);
        board.put((x - 1, y + 1), Food, "ration");
        let lizard = board.spawn_named("lizard", (x, y + 1));
        board.world()[lizard].hp = 1;
        board.world()[lizard].armor_class = 50;
        board.step(Move(South));
        board.spawn_named("newt", (x + 1, y + 1));
        board.look();
    };
    wizard_at(place, 2).with(furnish).health(500, 500).sit()
}

#[test]
fn food_and_corpses_look_like_newts_only_on_the_rogue_level() {
    with_meat(Place::Oracle).sees("%%:");
    let mut seat = with_meat(Place::Dungeon);
    seat.sees(":::").keys("'3").sees("newt").keys("<Esc>'2").sees("corpse");
}

#[test]
fn eating_offers_a_corpse_underfoot_first() {
    let mut seat = with_meat(Place::Oracle);
    seat.keys("2<Esc>").take_commands();
    seat.keys("e").sees("lizard corpse").keys("y").gave(&[EatHere(0)]);
}

#[test]
fn the_name_in_rogueopts_and_no_other_goes_to_the_ghost() {
    let ghost = |table: SeatBuilder| table.settings.setup(1).ghost;
    assert_eq!(ghost(by_door('+').options("fruit=fig,name=Ada L,terse")), Some("Ada L".into()));
    assert_eq!(ghost(by_door('+').config("name = 'Ada'")), None);
}

#[test]
fn the_oracle_offers_her_prices_and_luck_is_told_at_the_end() {
    let oracle = |board: &mut Scenario| {
        let id = board.spawn_named("Oracle", (4, 4));
        board.world()[id].pacify();
        board.hero().gold = 60;
    };
    let mut seat = by_door('+').with(oracle).sit();
    assert_eq!(seat.keys("<Click:4,4>").sees("550").keys("a").view().status().gold, 10);
    assert!((0..4).any(|_| seat.keys("<Esc>Qy").screen().contains("Luck stood at 0.")));
}
