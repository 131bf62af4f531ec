use super::*;

#[test]
fn a_lit_room_is_shown_from_its_door_and_stays_drawn_without_its_monsters() {
    let mut b = two_rooms();
    b.add("yeti", (16, 2));
    b.lay(Food, "ration", (14, 2));
    assert_eq!(b.go(East, 8).row(2), "|.....+####@+");
    assert_eq!(b.row(1), "|.....|", "walls are not seen from a corridor");
    assert_eq!(b.go(East, 1).row(2), "|.....+#####@.:.Y.|");
    assert_eq!(b.go(West, 1).row(2), "|.....+####@+.:...|");
}

#[test]
fn a_dark_floor_is_forgotten_and_what_is_on_it_is_not() {
    let mut b = dark(
        "
        ----------
        |..%.....|
        |@.......|
        ----------",
    );
    b.lay(Food, "ration", (2, 1));
    b.add("yeti", (4, 1));
    assert_eq!(b.go(East, 3).row(1), "| :%Y.");
    assert_eq!((b.go(East, 3).row(1), b.row(2)), ("| :%  ...".into(), "|     .@.".into()));
}

#[test]
fn corridors_are_not_seen_through_walls_or_past_corners() {
    let mut b = board(
        "
        -----
        |..@+###
        -----#  #
         #####",
    );
    assert_eq!(b.go(East, 1).row(2), "-----#", "a diagonal needs one open cell");
    assert_eq!(b.go(East, 3).row(2), "-----#");
    b.add("yeti", (8, 2));
    assert!(!b.step(Glance).shows_monster((8, 2)));
}

#[test]
fn changes_out_of_sight_are_not_shown() {
    let mut b = two_rooms();
    b.lay(Food, "ration", (1, 2));
    b.add("nymph", (1, 1));
    b.go(East, 6).read("aggravate monsters");
    assert_eq!((b.floor(), b.row(2)), (vec![], "|:....+##@#".into()));
}

#[test]
fn a_monster_does_not_wipe_what_it_walks_over() {
    let mut b = room();
    b.sturdy().lay(Food, "ration", (7, 3));
    b.awake("zombie", (8, 3));
    assert_eq!(b.rest(1).row(3), "|..@...Z...|");
    assert_eq!(b.rest(1).row(3), "|..@..Z:...|");
}

#[test]
fn the_blind_see_only_where_they_walk_until_it_ends() {
    let mut b = two_rooms();
    b.add("yeti", (1, 2));
    b.add("yeti", (17, 2));
    assert_eq!(b.quaff("blindness").go(East, 10).row(2), "|.....+#####+@");
    assert_eq!(b.quaff("healing").row(2), "|.....+#####+@...Y|");
}

#[test]
fn hallucination_changes_things_each_round_until_it_ends() {
    let mut b = board("--------\n|@....%|\n--------");
    b.lay(Food, "ration", (3, 1));
    b.add("yeti", (4, 1));
    b.quaff("hallucination");
    let rows: Vec<_> = (0..600).map(|_| b.rest(1).row(1)).collect();
    let glyphs = |column| -> String {
        let seen: BTreeSet<_> = rows.iter().filter_map(|row| row.chars().nth(column)).collect();
        seen.into_iter().collect()
    };
    assert_eq!(glyphs(3), "!%)*/:=?]");
    assert_eq!(glyphs(4), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    assert_eq!(glyphs(6), "%", "stairs that were on the map stay so");
    assert_eq!(b.quaff("extra healing").row(1), "|@.:Y.%|");
}

#[test]
fn stairs_first_seen_while_hallucinating_are_doubtful_until_stood_on() {
    let mut b = board("----   -----\n|@.+###+..%|\n----   -----");
    let always_stairs = |b: &mut Board| (0..20).all(|_| b.rest(1).row(1).ends_with("%|"));
    assert!(!always_stairs(b.quaff("hallucination").go(East, 7)));
    assert!(always_stairs(b.go(East, 2).go(West, 1)));
}

#[test]
fn detection_works_blind_and_carries_over_to_a_new_level() {
    let mut b = board("-----\n|@%.|\n-----");
    b.add("phantom", (3, 1));
    assert!(b.quaff("blindness").quaff("monster detection").shows_monster((3, 1)));
    b.go(East, 1).step(Descend);
    assert!(b.monster_count() > 0 && b.view().monsters().count() == b.monster_count());
}

#[test]
fn detection_shows_true_letters_of_what_is_out_of_sight() {
    let mut b = two_rooms();
    b.add("xeroc", FAR_ROOM);
    assert_eq!(b.quaff("monster detection").row(2), "|..@..+        X");
}

#[test]
fn searching_finds_each_secret_at_its_own_odds() {
    for (potions, k) in [(&[][..], 0), (&["blindness"], 2), (&["blindness", "hallucination"], 5)] {
        let mut b = board("-----\n&@..+#~#\n-----");
        for potion in potions {
            b.quaff(potion);
        }
        b.trap(TrapKind::Mysterious, (2, 1));
        b.odds(1, 5 + k, |b| b.step(Search).felt(DoorFound));
        b.odds(1, 2 + k, |b| b.step(Search).any(|event| matches!(event, Event::TrapFound(_))));
        b.go(East, 4).odds(1, 3 + k, |b| b.step(Search).go(East, 1).hero_at() == (6, 1));
    }
}

#[test]
fn a_find_is_drawn_and_ends_a_count() {
    let mut b = board("-----\n&@..|\n-----");
    assert_eq!(b.row(1), "|@..|");
    while !b.step(Search).felt(DoorFound) {}
    assert!(b.saw(Event::Disturbed) && b.row(1) == "+@..|");
}

#[test]
fn a_hallucinating_hero_misnames_monsters_and_traps() {
    let mut b = room();
    b.sturdy().quaff("hallucination").foe("yeti");
    let names: BTreeSet<_> =
        (0..200).map(|_| format!("{:?}", b.rest(1).blows().next().unwrap().0)).collect();
    assert!(names.len() > 20);

    let mut b = room();
    b.quaff("hallucination");
    let mut kinds = BTreeSet::new();
    for _ in 0..400 {
        if let [Event::TrapFound(kind), ..] = b.trap(TrapKind::Bear, BESIDE).step(Search).events() {
            kinds.insert(kind.name());
        }
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn however_many_corridors_there_are_none_is_lit() {
    for pieces in 0..20 {
        let mut b = board(&format!("{}@###", "# ".repeat(pieces)));
        assert_eq!(b.step(Glance).row(0).trim(), "@#");
    }
}
