//! Line of sight, memory and searching.

use super::*;

const HALL: &str = "
    ---------     -------
    |.......|     |.....|
    |.@.....'#####'.....|
    |.......|     |.....|
    ---------     -------";

#[test]
pub fn lit_cells_show_at_any_distance_along_a_line_of_sight() {
    let mut b = board(HALL);
    b.add("lizard", (19, 2));
    b.add("lizard", (15, 1));
    assert_eq!(b.step(Glance).row(2), "|.@.....'     '....:|");
    assert!(!b.shows_monster((15, 1)));
}

#[test]
pub fn dark_cells_show_only_when_adjacent_and_stay_on_the_map() {
    let mut b = dark(HALL);
    b.add("lizard", (2, 3));
    assert_eq!(b.step(Glance).row(2), " .@.");
    assert!(b.shows_monster((2, 3)));
    assert_eq!([b.go(East, 9).row(2), b.row(1)], ["        '##@#", "        |"]);
    let remembered = b.view().tile(at((5, 2)));
    assert!(remembered.terrain == Terrain::Floor && remembered.floor_faded);
    assert!(!b.view().in_sight(at((9, 2))) && !b.shows_monster((2, 3)));
}

#[test]
fn shut_doors_and_boulders_block_sight_but_creatures_water_and_open_doors_do_not() {
    for (obstacle, clear) in [("+", false), ("=", false), ("&", false), ("/", true), ("'", true)] {
        let b = board(&HALL.replacen('\'', obstacle, 1));
        assert_eq!(b.view().in_sight(at((17, 2))), clear, "{obstacle}");
    }
    for (obstacle, clear) in [("@..0", false), ("@..}", true), ("@..Z", true)] {
        let b = board(&HALL.replacen("@...", obstacle, 1));
        assert_eq!(b.view().in_sight(at((17, 2))), clear, "{obstacle}");
    }
}

#[test]
fn a_doorway_shows_with_the_wall_round_it() {
    assert_eq!(board("---------\n|@......|\n------'--").row(2), "------'--");
}

#[test]
fn sight_is_symmetric() {
    let mut b = wizard_game(3);
    b.visit(Site::new(Branch::Mines, 1)).cleared();
    let level = &mut b.world().level;
    for at in Rect::MAP.cells() {
        level.edit(at).lit = true;
    }
    let floor = Rect::MAP.cells().filter(|&at| level.is_passable(at) && !level.has_boulder(at));
    let floor: Vec<_> = floor.step_by(5).collect();
    let sees = |&from: &Pos| {
        let view = b.put_hero(cell(from)).view();
        floor.iter().map(|&to| view.in_sight(to)).collect()
    };
    let sights: Vec<Vec<bool>> = floor.iter().map(sees).collect();
    assert!(sights.iter().flatten().filter(|seen| **seen).count() > 5 * floor.len());
    assert!((0..floor.len()).all(|a| (0..a).all(|b| sights[a][b] == sights[b][a])));
}

#[test]
fn a_blind_hero_maps_only_what_he_touches() {
    let mut b = dark(HALL);
    b.quaff("blindness").go(East, 4).go(North, 2);
    let known = |place| b.view().tile(at(place)).terrain != Terrain::Rock;
    assert_eq!(
        [(5, 2), (6, 0), (5, 1), (7, 1), (5, 0)].map(known),
        [true, true, false, false, false]
    );
}

#[test]
pub fn searching_finds_secrets_by_luck_and_they_are_then_ordinary() {
    for (luck, fourteenths) in [(0, 2), (1, 2), (2, 4), (5, 6), (-2, 1), (-10, 1)] {
        let found = |b: &mut Board| b.step(Search).terrain(DOORWAY).is_shut();
        by_door("&").with_luck(luck).odds(fourteenths, 14, found);
    }
    by_door("&").quaff("blindness").odds(1, 14, |b| b.step(Search).terrain(DOORWAY).is_shut());

    let mut b = board(&DOOR.replace("D##", "&#~"));
    assert!(b.go(East, 1).refused(Refusal::Blocked) && b.row(2) == "|....@|");
    while b.hero_at() != (9, 2) {
        b.step(Search).go(East, 1);
    }
    assert_eq!([DOORWAY, (8, 2)].map(|it| b.terrain(it)), [Terrain::OpenDoor, Terrain::Corridor]);
}

#[test]
fn a_mean_monster_may_wake_as_it_comes_into_view() {
    let mut b = board(&HALL.replacen("@.....'", ".....@+", 1));
    let id = b.add("hobgoblin", (18, 2));
    assert!(!b.rest(20).monster(id).awake);
    b.with_strength(31).odds(2 * 19, 3 * 20, |b| b.step(Open(East)).monster(id).awake);
}

#[test]
fn a_stick_of_light_lights_the_room_or_five_cells_round() {
    let mut b = dark(HALL);
    assert_eq!(b.zap("light").row(2), "|.@.....'");
    b.go(East, 8).zap("light");
    assert!(b.view().in_sight(at((15, 2))) && !b.view().in_sight(at((16, 2))));
}
