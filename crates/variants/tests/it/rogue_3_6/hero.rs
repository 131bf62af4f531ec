//! The hero's strength, his hunger, his sight and his commands.

use super::*;

fn exceptional(percentile: u8) -> Board {
    let mut b = room();
    b.body().attributes.set_strength(Strength { points: 18, percentile });
    b
}

#[test]
fn one_hero_in_a_hundred_is_born_exceptional() {
    let born =
        tally_at_birth(RULES, |game| i32::from(game.view().status().strength.percentile > 0));
    born.averages(0.01);
}

#[test]
fn exceptional_strength_has_its_bonuses() {
    #[rustfmt::skip]
    let table = [
        (0, 1, 2), (1, 1, 3), (50, 1, 3), (51, 2, 3), (75, 2, 3), (76, 2, 4), (90, 2, 4), (91, 2, 5),
        (99, 2, 5), (100, 3, 6),
    ];
    for (percentile, to_hit, damage) in table {
        exceptional(percentile).has_bonuses(to_hit, damage);
    }
}

#[test]
fn exceptional_strength_moves_by_bands() {
    let percentile = |b: &Board| i32::from(b.status().strength.percentile);
    for (from, up, down) in [
        (0, 1..=50, 0..=0),
        (50, 51..=74, 0..=0),
        (75, 76..=89, 1..=50),
        (76, 91..=91, 51..=75),
        (99, 100..=100, 76..=89),
        (100, 100..=100, 91..=98),
    ] {
        assert_eq!(exceptional(from).range(|b| percentile(b.quaff("gain strength"))), up);
        assert_eq!(exceptional(from).range(|b| percentile(b.put_on("add strength", -1))), down);
    }
    assert_eq!(exceptional(0).put_on("add strength", -1).strength(), 17);
}

#[test]
fn potions_make_no_allowance_for_a_ring_of_strength() {
    let mut b = room();
    assert_eq!(b.put_on("add strength", 1).status().best_strength, Strength::of(16));
    assert_eq!(b.quaff("gain strength").status().best_strength, Strength::of(18));
    assert_eq!(b.step(RemoveRing(None)).strength(), 17);
    assert_eq!(b.quaff("restore strength").strength(), 18);
    assert_eq!(room().put_on("add strength", -1).quaff("restore strength").strength(), 16);
}

#[test]
fn the_hero_faints_but_never_starves() {
    assert_eq!(range_at_birth(RULES, |game| game.world().hero.food), 1300..=1300);
    let mut b = room();
    b.hero().food = -2;
    b.odds(21, 100, |b| b.cost(Rest) > 1);
    assert_eq!((b.clone().rest(1500).fate(), b.clone().rest(9).hero().food), (None, -2));
    assert_eq!(b.range(|b| b.step(Eat('a')).hero().food + 1), 1098..=1497);
}

#[test]
fn wanderers_wait_seventy_rounds_or_more() {
    assert_eq!(*board(APART).wanderer_gaps().range().start(), 70 + 3);
}

#[test]
fn he_is_never_off_guard() {
    room().sturdy().is_hit_by_a_hobgoblin(7);
}

#[test]
fn a_dart_always_weakens() {
    let mut b = room();
    b.trap(TrapKind::Dart, BESIDE).odds(13, 20, |b| b.go(East, 1).strength() == 15);
}

#[test]
fn a_teleport_ends_on_bare_floor_and_a_bear_trap_outlasts_it() {
    let mut b = board("--------\n|@..%..|\n--------");
    b.trap(TrapKind::Bear, (2, 1)).trap(TrapKind::Dart, (5, 1)).lay(Food, "ration", (3, 1));
    b.go(East, 1).odds(1, 1, |b| {
        matches!(b.read("teleportation").hero_at(), (1 | 6, _)) && b.status().trapped
    });
}

#[test]
fn the_amulet_once_taken_works_from_anywhere() {
    let mut b = board("----\n|@%|\n----");
    let amulet = b.pick_up(Amulet, AMULET);
    assert_eq!(b.step(Drop(amulet)).go(East, 1).step(Ascend).fate(), Some(Fate::Won));
}

#[test]
fn a_stumble_picks_among_open_cells_and_staying_put_takes_the_turn() {
    let mut b = board("-----\n|.@.|\n-----");
    b.quaff("confusion").odds(4, 5 * 3, |b| {
        assert_eq!(b.cost(Move(East)), 1);
        b.hero_at() == (2, 1)
    });
    b.lay(Food, "ration", (2, 1));
    b.odds(4, 5 * 3, |b| b.go(East, 1).floor().is_empty());
}

#[test]
fn a_confused_throw_goes_astray_nineteen_times_in_a_hundred() {
    let mut b = room();
    let dummy = b.quaff("confusion").dummy((8, 3));
    b.odds(81 * 8 + 19, 800, |b| b.damage_to(dummy, throw('e')).is_some());
}

#[test]
fn a_lit_room_keeps_its_items_and_its_monsters_until_they_move() {
    let mut b = two_rooms();
    b.lay(Food, "ration", (2, 2));
    b.add("yeti", (1, 2));
    assert_eq!(b.go(East, 6).row(2), "|Y:...+##@#");
    assert_eq!(b.read("aggravate monsters").row(2), "|.:...+##@#");
}

#[test]
fn a_dark_room_keeps_what_was_seen_only_while_he_stays() {
    let mut b = dark("-------\n|..%..|\n|@....+##\n-------");
    b.lay(Food, "ration", (1, 1));
    b.add("yeti", (2, 1));
    assert_eq!(b.go(East, 5).row(1), "|:Y% .|");
    assert_eq!(b.go(East, 1).row(1), "|  %  |");
}

#[test]
fn a_found_door_does_not_end_a_run_and_a_monster_covers_a_trap() {
    let mut b = board("----&-----\n|@.......|\n----------");
    b.put_on("searching", 0).odds(1, 1, |b| b.step(run(East)).hero_at() == (8, 1));
    let mut b = room();
    b.trap(TrapKind::Bear, BESIDE);
    let finds = |b: &mut Board| b.step(Search).saw(Event::TrapFound(TrapKind::Bear));
    b.odds(51, 100, finds);
    b.dummy(BESIDE);
    b.odds(0, 1, finds);
}

#[test]
fn trifles_take_a_turn() {
    let mut b = room();
    b.step(TakeOff).step(Drop('a'));
    let potion = b.give(Potion, "poison");
    assert_eq!([call(potion, "x"), TakeOff, Drop(potion)].map(|command| b.cost(command)), [1; 3]);
}

#[test]
fn a_zap_with_no_direction_goes_any_way() {
    let mut b = room();
    let item = b.give(Stick, "slow monster");
    let dummy = b.dummy((8, 3));
    b.odds(1, 8, |b| b.step(Zap { item, direction: None }).monster(dummy).is(Slowed));
}

#[test]
fn a_wizard_detects_nothing_and_runs_follow_no_bends() {
    let mut b = board("-----\n|..@+###\n-----  ##");
    b.step(SetWizard(true)).add("yeti", (8, 2));
    assert!(!b.shows_monster((8, 2)));
    let follow = Run { direction: East, careful: false, follow_bends: true };
    assert_eq!(b.go(East, 1).step(follow).hero_at(), (7, 1));
}
