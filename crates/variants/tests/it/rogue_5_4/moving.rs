use super::*;

#[test]
fn a_step_goes_any_of_eight_ways() {
    let reached = Direction::ALL.map(|direction| room().go(direction, 1).hero_at());
    assert_eq!(reached, [(3, 2), (4, 2), (4, 3), (4, 4), (3, 4), (2, 4), (2, 3), (2, 2)]);
}

#[test]
fn doors_and_corridor_corners_are_taken_straight() {
    let mut b = board(
        "
        -----
        |..@|
        |...+##
        ----- #",
    );
    assert_eq!(b.go(SouthEast, 1).hero_at(), (3, 1));
    assert_eq!(b.go(South, 1).go(East, 1).go(NorthWest, 1).hero_at(), (4, 2));
    assert_eq!(b.go(East, 1).go(SouthEast, 1).hero_at(), (5, 2));
}

#[test]
fn creatures_do_not_block_a_diagonal() {
    let mut b = room();
    b.dummy(BESIDE);
    b.dummy((3, 4));
    assert_eq!(b.go(SouthEast, 1).hero_at(), (4, 4));
}

#[test]
fn secrets_are_solid_until_found() {
    let mut b = board("-----\n&@..+#~#\n-----");
    assert_eq!(b.go(West, 1).hero_at(), (1, 1));
    assert_eq!(b.go(East, 9).hero_at(), (5, 1));
}

#[test]
fn a_confused_hero_stumbles_four_steps_in_five() {
    let mut b = room();
    b.quaff("confusion");
    b.odds(9 + 4, 45, |b| b.go(East, 1).hero_at() == BESIDE);
    b.odds(4, 45, |b| b.cost(Move(East)) == 0);
}

#[test]
fn a_stumble_is_free_and_harmless_at_a_monster_or_a_scare_scroll() {
    let mut b = board("-----\n|.@.|\n-----");
    let dummy = b.quaff("confusion").dummy((3, 1));
    b.lay(Scroll, "scare monster", (1, 1));
    b.odds(1, 5, |b| {
        let struck = b.damage_to(dummy, Move(East)).is_some();
        assert_eq!((b.turn(), b.hero_at()), (1 + i32::from(struck), (2, 1)));
        struck
    });
}

#[test]
fn a_confused_hero_aims_astray_one_time_in_five() {
    let mut b = room();
    let dummy = b.quaff("confusion").dummy((8, 3));
    let stick = b.give(Stick, "slow monster");
    b.odds(33, 40, |b| b.damage_to(dummy, throw('e')).is_some());
    b.odds(33, 40, |b| b.step(zap(stick)).monster(dummy).is(Slowed));
}

#[test]
fn a_run_ends_at_a_wall_or_on_a_door_an_item_or_the_stairs() {
    let mut b = board(
        "
        ---------    -----
        |@...%..+####+...|
        ---------    -----",
    );
    b.lay(Food, "ration", (3, 1));
    let stops = [(); 5].map(|()| b.step(run(East)).hero_at().0);
    assert_eq!((stops, b.turn()), ([3, 5, 8, 13, 16], 15));
}

#[test]
fn a_run_ends_at_a_trap_a_find_or_hunger() {
    assert_eq!(room().trap(TrapKind::Mysterious, (6, 3)).step(run(East)).hero_at(), (6, 3));
    let mut b = room();
    b.hero().food = 301;
    assert_eq!(b.step(run(East)).hero_at(), (5, 3));
    let mut b = room();
    b.put_on("searching", 0).trap(TrapKind::Bear, (7, 2));
    b.odds(7, 8, |b| b.step(run(East)).hero_at().0 < 10);
}

#[test]
fn a_run_ends_at_a_blow_but_not_at_the_sight_of_a_monster() {
    let mut b = room();
    b.add("yeti", (6, 2));
    assert_eq!(b.clone().step(run(East)).hero_at(), (10, 3));
    b.dummy((9, 3));
    assert_eq!(
        (b.clone().step(run(East)).turn(), b.sturdy().wake_all().step(run(East)).blows_taken()),
        (6, 1)
    );
}

#[test]
fn a_careful_run_stops_beside_whatever_is_ahead_or_abreast() {
    let sights: [fn(&mut Board); 3] = [
        |b| {
            b.add("yeti", (7, 2));
        },
        |b| {
            b.lay(Food, "ration", (7, 4));
        },
        |b| {
            b.known_trap(TrapKind::Bear, (7, 2));
        },
    ];
    for place in sights {
        let mut b = room();
        place(&mut b);
        assert_eq!([(); 3].map(|()| b.step(creep(East)).hero_at().0), [6, 7, 10]);
    }
}

#[test]
fn a_careful_run_stops_at_doors_and_forks() {
    let mut b = board(
        "
             #
        -----+---   #
        |@......+######
        ---------",
    );
    let stops = [(); 5].map(|()| b.step(creep(East)).hero_at().0);
    assert_eq!(stops, [5, 7, 8, 12, 14]);
}

#[test]
fn a_blind_careful_run_is_a_plain_one() {
    let mut b = room();
    b.quaff("blindness").lay(Food, "ration", (7, 4));
    assert_eq!(b.step(creep(East)).hero_at(), (10, 3));
}

#[test]
fn passgo_follows_bends_but_not_forks() {
    let mut b = board(
        "
        -----      #
        |..@+### ###
        -----  ### #",
    );
    let follow = Run { direction: East, careful: false, follow_bends: true };
    b.go(East, 1);
    assert_eq!(b.clone().step(run(East)).hero_at(), (7, 1));
    assert_eq!(b.clone().quaff("blindness").step(follow.clone()).hero_at(), (7, 1));
    assert_eq!((b.cost(follow), b.hero_at()), (9, (11, 1)));
}

#[test]
fn the_stairs_lead_down_freely_and_up_only_with_the_amulet() {
    let mut b = board("----\n|@%|\n----");
    assert!(b.at_depth(3).step(Descend).refused(Refusal::NoStairs));
    assert!(b.go(East, 1).step(Ascend).refused(Refusal::WayBarred));
    assert!(b.clone().step(Descend).saw(Event::Arrived { depth: 4 }));
    b.give(Amulet, AMULET);
    assert_eq!((b.cost(Ascend), b.view().depth(), b.view().max_depth()), (0, 2, 3));
    assert!(b.felt(Wrench));
}

#[test]
fn teleporting_picks_up_and_springs_nothing() {
    let mut b = board("-----\n|@..|\n-----");
    b.trap(TrapKind::Trapdoor, (2, 1)).lay(Food, "ration", (3, 1));
    let column = b.range(|b| {
        assert_eq!((b.read("teleportation").view().depth(), b.floor().len()), (1, 1));
        b.hero_at().0
    });
    assert_eq!(column, 1..=3);
}
