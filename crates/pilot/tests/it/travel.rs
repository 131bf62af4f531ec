//! Travel and rest.

use crate::support::*;

const TWO_ROOMS: &str = "
    -------     -------
    |@....|   ##+.....|
    |.....+#### |....%|
    -------     -------";

#[test]
fn travel_takes_a_shortest_legal_path() {
    let mut f = lit(TWO_ROOMS);
    f.explore_all();
    f.trail.clear();
    assert_eq!((f.travel(1, 1), f.trail.len()), (Stop::Arrived, 12));
    assert_eq!((f.travel(1, 1), f.trail.len()), (Stop::Arrived, 12));
}

#[test]
fn there_is_no_way_to_a_wall_the_unknown_or_off_the_map() {
    let mut f = lit(TWO_ROOMS);
    for (x, y) in [(0, 0), (15, 2), (-3, 2), (500, 500)] {
        assert_eq!(f.travel(x, y), Stop::NoWay);
    }
    assert_eq!((f.fly(Errand::Stairs), f.turn()), (Stop::NoStairs, 0));
}

#[test]
fn a_magic_map_is_enough_to_reach_the_stairs() {
    for mut f in [lit(TWO_ROOMS), dark(TWO_ROOMS)] {
        let scroll = f.game.give(Scroll, "magic mapping");
        f.step(Read(scroll));
        assert_eq!(
            (f.fly(Errand::Stairs), f.game.hero_at(), f.game.view().depth()),
            (Stop::Arrived, (17, 2), 1)
        );
    }
}

#[test]
fn the_blind_may_travel_and_the_confused_may_not() {
    for (potion, stop) in [("blindness", Stop::Arrived), ("confusion", Stop::Confused)] {
        let mut f = lit(TWO_ROOMS);
        f.quaff(potion);
        assert_eq!(f.travel(6, 2), stop);
    }
}

#[test]
fn with_a_threat_near_travel_goes_one_step_at_a_time() {
    let mut f = lit("------------\n|Y...@.....|\n------------");
    f.game.wake('Y');
    f.step(Rest);
    assert!(matches!(f.travel(10, 1), Stop::Threat(_)) && f.trail == [(6, 1)]);
}

#[test]
fn a_trapdoor_ends_the_errand_and_what_was_known_of_the_level() {
    let mut f = lit(TWO_ROOMS);
    f.game.trap((5, 2), TrapKind::Trapdoor);
    assert_eq!(f.travel(6, 2), Stop::Trapped(TrapKind::Trapdoor));
    assert_eq!((f.pilot.errand(), f.pilot.next_command(f.game.view())), (None, Err(Stop::Idle)));
}

#[test]
fn a_teleport_ends_the_errand() {
    let mut f = lit(TWO_ROOMS);
    let item = f.game.give(Ring, "teleportation");
    f.step(PutOn { item, finger: None });
    f.game.hero().body.max_hp = 500;
    assert_eq!(f.fly(Errand::Rest), Stop::Displaced);
}

#[test]
fn nothing_is_done_once_cancelled_or_when_the_game_is_over() {
    let mut f = lit(TWO_ROOMS);
    f.pilot.start(Errand::Explore);
    f.pilot.cancel();
    assert_eq!(f.pilot.next_command(f.game.view()), Err(Stop::Idle));
    f.step(Quit);
    assert_eq!(f.explore(), Stop::Idle);
}

#[test]
fn rest_lasts_until_healed_and_clear_headed() {
    let mut f = lit(TWO_ROOMS);
    assert_eq!((f.fly(Errand::Rest), f.turn()), (Stop::Rested, 0));
    f.game.hero().body.hp = 9;
    assert_eq!((f.fly(Errand::Rest), f.turn()), (Stop::Rested, 3 * 19));
    f.quaff("confusion");
    assert_eq!(f.fly(Errand::Rest), Stop::Rested);
    assert!(!f.game.view().status().conditions.contains(Condition::Confused));
}

#[test]
fn rest_is_disturbed_by_a_newcomer_but_not_by_a_sleeper_already_there() {
    let mut f = lit(TWO_ROOMS);
    f.game.hero().body.hp = 1;
    f.game.spawn('N', (2, 2));
    f.game.spawn('Z', (16, 1));
    f.game.wake('Z');
    assert!(matches!(f.fly(Errand::Rest), Stop::Threat(zombie) if zombie.at == Pos::new(6, 2)));
    let turn = f.turn();
    assert!(matches!(f.fly(Errand::Rest), Stop::Threat(_)) && f.turn() == turn);
}
