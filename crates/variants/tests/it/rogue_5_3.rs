//! Where Rogue 5.3 differs from 5.4.

use crate::support::*;

boards!(ROGUE_5_3);

#[test]
fn the_blind_find_nothing_by_command_or_ring() {
    let mut b = room();
    b.quaff("blindness").put_on("searching", 0).trap(TrapKind::Bear, BESIDE);
    b.odds(0, 1, |b| b.step(Search).saw(Event::TrapFound(TrapKind::Bear)));
    assert_eq!(b.cost(Search), 1);
}

#[test]
fn a_secret_door_is_found_in_silence() {
    dark("-----\n&@..|\n-----").odds(1, 5, |b| {
        assert!(!b.step(Search).felt(DoorFound));
        b.row(1).starts_with('+')
    });
}

#[test]
pub fn an_ice_monster_cannot_freeze_the_blind() {
    let mut b = room();
    let mut seeing = b.clone();
    seeing.sure_foe("ice monster");
    assert!(seeing.rest(1).suffered("freezing touch"));
    b.quaff("blindness").sure_foe("ice monster");
    assert_eq!(b.cost(Rest), 1);
}

#[test]
fn a_monster_chooses_its_target_again_in_each_area() {
    assert_eq!(items_left_by_a_passing_nymph(RULES), 0);
}

#[test]
fn picking_anything_up_draws_every_monster_but_wakes_none() {
    for (mut b, items_left) in [(two_rooms(), 1), (Board::lit(&ROGUE_5_4, TWO_ROOMS), 0)] {
        b.lay(Food, "ration", (17, 3));
        b.add("nymph", (13, 1));
        let sleeper = b.read("aggravate monsters").add("yeti", (1, 1));
        b.pick_up(Weapon, "spear");
        assert_eq!((b.rest(4).floor().len(), b.monster(sleeper).awake), (items_left, false));
    }
}

#[test]
fn growing_hungry_interrupts_nothing_and_leaves_him_on_guard() {
    let mut b = room();
    b.sturdy().read("sleep").hero().food = 301;
    assert!(b.step(run(East)).saw(Event::Hungrier(Hunger::Hungry)));
    assert_eq!(b.hero_at(), (10, 3));
    b.go(West, 7).is_hit_by_a_hobgoblin(7);
}

#[test]
fn every_faint_ends_a_run_but_a_fight_resumes() {
    let mut b = room();
    b.hero().food = 0;
    b.hero().hunger = Hunger::Faint;
    b.odds(1, 5, |b| b.step(run(East)).hero_at() == BESIDE);
    let dummy = b.dummy(BESIDE);
    b.monster(dummy).hp = 100;
    b.odds(1, 1, |b| b.step(fight(true)).monster_count() == 0);
}

#[test]
pub fn any_identify_scroll_takes_a_stick() {
    for scroll in ["identify potion", "identify scroll", "identify weapon", "identify armor"] {
        let mut b = room();
        let stick = b.give(Stick, "cold");
        let Some(Question::Identify { offered, .. }) = b.read(scroll).view().question() else {
            panic!("{scroll} asked nothing");
        };
        assert!(!offered.contains(Stick) && b.step(Answer(Some(stick))).knows(Stick, "cold"));
    }
}

#[test]
fn identify_may_be_declined_only_if_a_stick_is_all_that_fits() {
    let mut b = room();
    b.give(Stick, "cold");
    assert!(b.read("identify potion").step(Answer(None)).view().question().is_none());
    assert!(b.read("identify weapon").step(Answer(None)).view().question().is_some());
}

#[test]
pub fn three_more_rays_wake_their_target() {
    for (stick, stays_held) in
        [("invisibility", true), ("polymorph", false), ("cancellation", true)]
    {
        let mut b = room();
        let yeti = b.sturdy().add("yeti", (10, 3));
        b.monster(yeti).conditions.begin(Held);
        let after = &b.zap(stick).world().level.monsters()[0];
        assert_eq!((after.awake, after.is(Held)), (true, stays_held), "{stick}");
    }
}

#[test]
fn a_vanishing_thief_costs_the_others_nothing() {
    let mut b = room();
    b.sturdy().awake("zombie", (2, 3));
    let thief = b.sure_foe("leprechaun");
    b.monster(thief).conditions.begin(Hasted);
    assert_eq!((b.rest(1).blows_taken(), b.monster_count()), (2, 1));
}

#[test]
fn scroll_titles_run_to_five_words() {
    assert_eq!(range_at_birth(RULES, title_words), 2..=5);
}

#[test]
fn an_item_is_taken_only_by_stepping_onto_it() {
    let mut b = room();
    assert!(b.step(Drop('a')).step(PickUp).refused(Refusal::NoSuchCommand));
    assert_eq!(b.go(East, 1).go(West, 1).floor(), []);
}
