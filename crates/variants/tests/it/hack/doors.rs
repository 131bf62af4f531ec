//! Doors, at a Might of 14 and an Agility of 10.

use Terrain::{BrokenDoor, ClosedDoor, Doorway, LockedDoor, OpenDoor};

use super::*;

fn becomes(command: Command, terrain: Terrain) -> impl Fn(&mut Board) -> bool {
    move |b| b.step(command.clone()).terrain(DOORWAY) == terrain
}

#[test]
pub fn a_door_opens_by_might_and_luck_and_closes_by_might() {
    for command in [Open(East), Move(East)] {
        by_door("+").odds(14, 20, becomes(command.clone(), OpenDoor));
        assert_eq!(by_door("+").cost(command), 1);
    }
    by_door("+").with_luck(3).odds(17, 20, becomes(Open(East), OpenDoor));
    by_door("+").with_luck(10).odds(19, 20, becomes(Open(East), OpenDoor));
    by_door("/").with_luck(3).odds(14, 25, becomes(Close(East), ClosedDoor));
}

#[test]
fn what_cannot_be_done_to_a_door_is_free_and_says_why() {
    for (door, command, why) in [
        ("/", Open(East), Refusal::AlreadyOpen),
        ("+", Close(East), Refusal::AlreadyShut),
        ("'", Close(East), Refusal::NoDoor),
        ("&", Open(East), Refusal::NoDoor),
    ] {
        let mut b = by_door(door);
        assert!(b.cost(command) == 0 && b.refused(why), "{why:?}");
    }
    let mut b = by_door("/");
    b.lay(Food, "ration", DOORWAY);
    assert!(b.step(Close(East)).refused(Refusal::DoorBlocked));
}

#[test]
fn a_locked_door_looks_closed_until_it_is_tried() {
    let mut b = by_door("=");
    assert_eq!(b.row(2), "|....@+");
    assert!(b.step(Open(East)).felt(DoorLocked));
    assert_eq!(b.go(West, 3).row(2), "|.@...=");
}

#[test]
pub fn each_tool_works_a_lock_at_its_own_rate() {
    let turns = |tool: &'static str, cursed: bool| {
        by_door("=").tally(move |b| {
            let item = b.give(Tool, tool);
            b.item(item).cursed = cursed;
            let turns = b.cost(Apply { item, direction: Some(East) });
            assert!(b.terrain(DOORWAY) == ClosedDoor || turns == 50);
            turns
        })
    };
    turns("key", false).averages(100.0 / 80.0);
    turns("key", true).averages(100.0 / 40.0);
    turns("lock pick", false).averages(100.0 / 30.0);
    turns("thin card", false).averages(100.0 / 20.0);
    assert_eq!(by_door("+").apply("key", Some(East)).terrain(DOORWAY), LockedDoor);
    assert!(by_door("+").apply("thin card", Some(East)).refused(Refusal::CannotLock));
}

#[test]
pub fn a_kick_breaks_a_door_finds_a_secret_or_hurts() {
    by_door("=").odds(14, 35, becomes(Kick(East), BrokenDoor));
    by_door("=").with_strength(25).odds(20, 35 * 5, becomes(Kick(East), Doorway));
    by_door("&").odds(14, 30, becomes(Kick(East), OpenDoor));
    by_door("|").rolls((1, 3, 0), |b| b.hp_lost(Kick(East)));
    assert!(by_door("+").quaff("levitation").step(Kick(East)).refused(Refusal::Levitating));

    let mut b = by_door("=");
    while !becomes(Kick(East), BrokenDoor)(&mut b) {}
    assert!(b.step(Close(East)).refused(Refusal::DoorFixed));
}

#[test]
fn a_kick_is_an_unarmed_blow_and_wakes_monsters_within_five() {
    let mut b = room();
    let dummy = b.dummy(BESIDE);
    let near = b.add("lizard", (8, 1));
    let far = b.add("lizard", (9, 1));
    // Strength 16 adds one.
    b.rolls((1, 4, 1), |b| b.damage_to(dummy, Kick(East)));
    assert!(b.step(Kick(North)).monster(near).awake && !b.monster(far).awake);
}

#[test]
pub fn an_open_door_forbids_diagonals_and_a_doorless_doorway_does_not() {
    for (door, allowed) in [("/", false), ("'", true)] {
        assert_eq!(by_door(door).go(North, 1).go(SouthEast, 1).hero_at() == DOORWAY, allowed);
        assert_eq!(by_door(door).go(East, 1).go(SouthWest, 1).hero_at() == (5, 3), allowed);
        let mut b = by_door(door);
        let id = b.go(North, 1).go(West, 4).sturdy().awake("hobgoblin", DOORWAY);
        assert_eq!(b.rest(1).place_of(id) == (5, 1), allowed);
    }
}

#[test]
fn blows_go_diagonally_through_a_door_and_corners_can_be_cut() {
    let mut b = by_door("/");
    let dummy = b.go(North, 1).dummy(DOORWAY);
    assert!(b.damage_to(dummy, Move(SouthEast)).is_some());
    assert_eq!(board("@#\n #").go(SouthEast, 1).hero_at(), (1, 1));
}

#[test]
pub fn a_shut_door_keeps_most_monsters_out_but_some_open_it_and_some_pass() {
    let outcome = |name: &str, door: &str| {
        let mut b = by_door(door);
        let id = b.go(West, 3).sturdy().awake(name, (9, 2));
        let came_in = (0..12).any(|_| b.rest(1).place_of(id).0 < DOORWAY.0);
        (came_in, b.terrain(DOORWAY).is_shut())
    };
    for name in ["jackal", "zombie", "yeti", "griffin"] {
        assert_eq!(outcome(name, "+"), (false, true), "{name}");
    }
    for name in ["centaur", "hobgoblin", "orc", "troll", "gnome lord", "dwarf lord"] {
        assert_eq!(
            [outcome(name, "+"), outcome(name, "=")],
            [(true, false), (false, true)],
            "{name}"
        );
    }
    for name in ["ghost", "wraith", "grey ooze"] {
        assert_eq!(outcome(name, "="), (true, true), "{name}");
    }
    assert_eq!([outcome("ghost", "|").0, outcome("wraith", "|").0], [true, false]);
}

#[test]
fn a_monster_that_is_shut_out_waits_twenty_turns_and_sleeps() {
    let mut b = by_door("+");
    let id = b.awake("zombie", (7, 2));
    assert!(b.rest(19).monster(id).awake && !b.rest(1).monster(id).awake);
}

#[test]
fn a_monster_that_was_shut_out_comes_as_soon_as_there_is_a_way() {
    let mut b = by_door("+");
    let id = b.awake("zombie", (7, 2));
    assert!(b.rest(5).monster(id).tactics.waited > 0);
    b.world().level.edit(at(DOORWAY)).terrain = Doorway;
    assert_eq!(b.rest(2).monster(id).tactics.waited, 0);
}
