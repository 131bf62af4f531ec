use super::*;

#[test]
fn the_new_hero_hits_a_hobgoblin_seven_times_in_twenty_asleep_or_not() {
    let mut b = room();
    let hobgoblin = b.sturdy().add("hobgoblin", BESIDE);
    b.monster(hobgoblin).hp = STURDY;
    b.monster(hobgoblin).conditions.begin(Held);
    b.odds(7, 20, |b| b.go(East, 1).hero_hit());
    b.rolls((2, 4, 2), |b| b.damage_to(hobgoblin, Move(East)));
}

#[test]
fn a_hobgoblin_hits_eleven_in_twenty_until_the_hero_has_slept() {
    let mut b = room();
    b.sturdy().is_hit_by_a_hobgoblin(11);
    b.read("sleep").is_hit_by_a_hobgoblin(7);
    b.hero().food = 300;
    b.rest(1).is_hit_by_a_hobgoblin(11);
    b.step(Eat('a')).is_hit_by_a_hobgoblin(11);
}

#[test]
fn a_sleeping_hero_is_off_guard() {
    let mut b = room();
    b.sturdy().read("sleep").trap(TrapKind::SleepingGas, BESIDE).awake("hobgoblin", (5, 3));
    b.odds(11, 20, |b| b.go(East, 1).blows().next().unwrap().1);
}

#[test]
fn no_swing_is_sure_to_hit_or_to_miss() {
    for (armor_class, odds) in [(-2, 0), (18, 1)] {
        let mut b = room();
        let dummy = b.dummy(BESIDE);
        b.monster(dummy).armor_class = armor_class;
        b.odds(odds, 1, |b| b.go(East, 1).hero_hit());
    }
}

#[test]
fn strength_adds_to_hit_and_to_damage() {
    #[rustfmt::skip]
    let table = [
        (3, -4, -4), (4, -3, -3), (5, -2, -2), (6, -1, -1), (7, 0, 0), (15, 0, 0), (16, 0, 1),
        (17, 1, 1), (18, 1, 2), (19, 1, 3), (20, 1, 3), (21, 2, 4), (22, 2, 5), (30, 2, 5), (31, 3, 6),
    ];
    for (strength, to_hit, damage) in table {
        room().with_strength(strength).has_bonuses(to_hit, damage);
    }
}

#[test]
fn a_feeble_hit_heals_nothing() {
    let mut b = room();
    let dummy = b.with_strength(3).step(Drop('c')).dummy(BESIDE);
    assert_eq!(b.range(|b| b.go(East, 1).monster(dummy).hp), STURDY..=STURDY);
}

#[test]
fn each_swing_is_rolled_apart_and_the_attack_is_reported_once() {
    let mut b = room();
    b.sturdy().foe("yeti");
    b.odds(400 - 6 * 6, 400, |b| b.rest(1).was_hit() && b.blows_taken() == 1);
    b.tally(|b| b.hp_lost(Rest).unwrap_or(0)).averages(2.0 * 0.7 * 3.5);
}

#[test]
fn each_level_needs_its_points_and_adds_a_die() {
    #[rustfmt::skip]
    room().check_thresholds(&[
        10, 20, 40, 80, 160, 320, 640, 1300, 2600, 5200, 13_000, 26_000, 50_000, 100_000, 200_000,
        400_000, 800_000, 2_000_000, 4_000_000, 8_000_000,
    ]);
    let mut b = room();
    let bat = b.frail("bat", BESIDE);
    b.monster(bat).experience = 40;
    b.rolls((3, 10, 12), |b| Some(b.go(East, 1).status().max_hp));
}

#[test]
fn fighting_on_goes_quietly_to_the_kill() {
    let mut b = room();
    let foe = b.sturdy().foe("hobgoblin");
    b.monster(foe).hp = 60;
    assert!(b.cost(fight(false)) > 5 && b.monster_count() == 0);
    assert!(!b.any(|event| matches!(event, Event::Blow { quiet: false, .. })));
}

#[test]
fn a_prudent_fight_stops_within_one_blow_of_death_and_a_reckless_one_does_not() {
    let mut b = room();
    let snake = b.with_hp(100, 100).sure_foe("snake");
    b.monster(snake).hp = STURDY;
    assert_eq!(b.range(|b| b.step(fight(false)).hp()), 1..=3);
    assert!(b.clone().step(fight(true)).fate().is_some());
    b.step(Fight { direction: West, to_the_death: true });
    assert_eq!(b.step(fight(false)).fate(), None, "an abandoned one leaves no trace");
}

#[test]
fn a_fight_needs_a_monster_that_is_seen_or_detected() {
    let mut b = room();
    b.frail("phantom", BESIDE);
    assert!(b.cost(fight(false)) == 0 && b.refused(Refusal::NoTarget));
    assert_eq!(b.quaff("monster detection").step(fight(false)).monster_count(), 0);
}

#[test]
fn a_fight_ends_when_another_attacks_or_hunger_comes() {
    let mut b = room();
    b.sturdy().dummy(BESIDE);
    let mut hungry = b.clone();
    hungry.hero().food = 305;
    assert_eq!(hungry.cost(fight(true)), 6);
    b.awake("yeti", (1, 3));
    assert_eq!(b.cost(fight(true)), 2);
}

#[test]
fn a_fight_ends_when_the_foe_moves_or_vanishes_or_the_hero_is_teleported() {
    for name in ["bat", "leprechaun"] {
        let mut b = room();
        let foe = b.sturdy().sure_foe(name);
        b.step(fight(true));
        assert!(b.fate().is_none() && b.turn() < 30, "{name}");
        assert!(b.monster_count() == 0 || b.place_of(foe) != BESIDE);
    }
    let mut b = room();
    b.dummy(BESIDE);
    let ring = b.give(Ring, "teleportation");
    b.step(PutOn { item: ring, finger: None });
    b.odds(1, 1, |b| b.step(fight(true)).count(|event| *event == Event::Jolted) <= 1);
}
