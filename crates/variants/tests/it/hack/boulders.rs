//! Boulders, pits, holes and water, outside Sokoban.

use super::*;

/// A boulder east of the hero, and this beyond it.
fn with_boulder(beyond: char) -> Board {
    board(&ROOM.replace("@..", &format!("@0{beyond}")))
}

const BEYOND: Cell = (5, 3);

#[test]
pub fn a_push_moves_the_boulder_and_the_hero_in_one_turn() {
    let mut b = with_boulder('.');
    assert_eq!((b.cost(Move(East)), b.hero_at(), b.boulders()), (1, BESIDE, vec![BEYOND]));
    assert_eq!(b.go(North, 1).go(SouthEast, 1).boulders(), [(6, 4)]);
}

#[test]
fn a_failed_push_is_free_and_a_squeeze_takes_five_turns() {
    let aloft = with_boulder('.').quaff("levitation").clone();
    for mut b in ['0', '>', 'Z'].map(with_boulder).into_iter().chain([aloft]) {
        assert!(b.sturdy().cost(Move(East)) == 0 && b.asked(Risk::Squeeze(0)));
        assert_eq!((b.cost(confirm(Move(East))), b.hero_at(), b.luck()), (5, BESIDE, 0));
        assert!(b.boulders().contains(&BESIDE));
    }
}

#[test]
fn a_pet_is_moved_out_of_a_boulders_way() {
    let mut b = with_boulder('.');
    b.pet("kitten", BEYOND);
    assert_eq!(b.go(East, 1).boulders(), [BEYOND]);
}

#[test]
fn a_queue_of_pets_makes_way_for_a_hero_who_has_squeezed_past_a_boulder() {
    let mut b = board(
        "
        --------
        |@0....|
        --------",
    );
    b.pet("kitten", (3, 1));
    b.pet("little dog", (4, 1));
    assert_eq!(b.step(confirm(Move(East))).hero_at(), (2, 1));
    assert_eq!((b.go(East, 1).hero_at(), b.boulders()), ((3, 1), vec![(2, 1)]));
}

#[test]
pub fn a_boulder_fills_a_pit_a_hole_or_deep_water_and_rests_on_other_traps() {
    for kind in [TrapKind::Pit, TrapKind::Hole, TrapKind::Trapdoor] {
        let mut b = with_boulder('.');
        assert!(b.trap(kind, BEYOND).go(East, 1).felt(GapFilled));
        assert_eq!((b.boulders(), b.go(East, 2).row(3)), (vec![], "|.....@....|".into()));
    }
    assert_eq!(with_boulder('}').go(East, 3).row(3), "|.....@....|");
    assert_eq!(with_boulder('.').trap(TrapKind::Rust, BEYOND).go(East, 1).boulders(), [BEYOND]);
}

#[test]
pub fn a_pit_hurts_and_takes_two_to_seven_moves_to_leave() {
    let mut b = room();
    b.trap(TrapKind::Pit, BESIDE).rolls((1, 6, 0), |b| b.hp_lost(Move(East)));
    let moves = |b: &mut Board| {
        b.go(East, 1);
        (0..).find(|_| b.go(East, 1).hero_at() != BESIDE).unwrap()
    };
    assert_eq!(b.range(moves), 2..=7);
}

#[test]
fn a_known_pit_or_hole_asks_first_and_levitation_clears_both() {
    for kind in [TrapKind::Pit, TrapKind::Hole] {
        let mut b = room();
        assert!(
            b.known_trap(kind, BESIDE).go(East, 1).asked(Risk::Gap(kind)) && b.hero_at() == HERO
        );
        assert_eq!(b.quaff("levitation").go(East, 2).hero_at(), BEYOND);
    }
}

#[test]
fn deep_water_is_refused_on_foot_and_ducks_a_hero_whose_levitation_ends() {
    let mut b = board(&ROOM.replace("@.", "@}"));
    assert!(b.go(East, 1).refused(Refusal::DeepWater));
    b.sturdy().quaff("levitation").go(East, 1);
    let armor = b.status().armor_class;
    while b.is(Levitating) {
        b.rest(1);
    }
    assert!(b.felt(Ducked) && b.hp() < STURDY && b.hero_at() != BESIDE);
    assert_eq!(b.status().armor_class, armor + 1);
}

#[test]
fn only_flyers_and_ghosts_cross_water_and_nothing_enters_a_boulder() {
    let crosses = |name: &str, barrier: char| {
        let mut b = board(&format!("---------\n|@..{barrier}...|\n---------"));
        let id = b.sturdy().awake(name, (7, 1));
        (0..30).any(|_| b.rest(1).place_of(id).0 < 4)
    };
    assert_eq!(["kestrel", "ghost", "troll"].map(|name| crosses(name, '}')), [true, true, false]);
    assert!(!crosses("kestrel", '0') && crosses("troll", '.'));
}

#[test]
fn a_thrown_item_passes_a_boulder_and_never_sinks() {
    let mut b = board("---------\n|@0...}}|\n|.....}}|\n---------");
    let item = b.give(Weapon, "dagger");
    assert!(matches!(b.step(throw(item)).floor()[..], [(5, _)]));
}

#[test]
pub fn a_scroll_of_earth_drops_a_boulder_on_each_free_cell_around() {
    let mut b = room();
    b.trap(TrapKind::Pit, (2, 2)).dummy(BESIDE);
    assert!(b.knows(Scroll, "earth") || b.clone().read("earth").knows(Scroll, "earth"));
    assert_eq!(b.read("earth").boulders().len(), 6);
    assert_eq!(b.fixtures(Fixture::Trap(TrapKind::Pit)), []);
}

#[test]
fn a_scroll_of_earth_makes_no_islet() {
    let mut b = board("-------\n|@}}}}|\n|.}}}}|\n-------");
    b.quaff("levitation").go(East, 3).read("earth");
    assert_eq!([(3, 1), (5, 2)].map(|it| b.terrain(it)), [Terrain::DeepWater; 2]);
}

#[test]
fn the_oracle_gives_way_to_no_boulder() {
    let mut b = with_boulder('.');
    b.peaceful("Oracle", BEYOND);
    assert!(b.go(East, 1).asked(Risk::Squeeze(0)));
}
