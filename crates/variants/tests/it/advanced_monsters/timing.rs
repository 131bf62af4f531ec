//! When monsters act: their pauses, and how their time meets the hero's.

use yendor_engine::rules::Place;

use super::bout::*;

#[test]
fn a_levels_monsters_and_a_wanderer_start_with_a_pause_of_one_pace() {
    let mut b = Board::from(Game::new(&ADVANCED, Setup::new(1).wizard(true).class("fighter")));
    b.wizard(WizardCommand::Jump(Place::Dungeon, 10)).wizard(WizardCommand::SendWanderer);
    let monsters = b.world().level.monsters();
    assert!(monsters.len() > 3 && monsters.iter().any(|monster| monster.awake));
    for monster in monsters {
        let species = ADVANCED.species(monster.species.unwrap());
        assert_eq!(monster.countdown, species.pace, "{}", species.name);
    }
}

#[test]
fn a_sleeper_spends_its_pause_after_it_wakes() {
    let (mut b, id) = facing(NOTHING);
    b.monster(id).countdown = PACE;
    assert_eq!(b.rest(20).monster(id).countdown, PACE);
    b.monster(id).awake = true;
    assert!((0..3).all(|_| b.rest(1).blows_taken() == 0));
    assert_eq!(b.rest(1).blows_taken(), 1);
}

#[test]
fn a_frozen_sleepers_time_does_not_run() {
    let (mut b, id) = facing(NOTHING);
    b.monster(id).conditions.begin(Frozen);
    b.monster(id).countdown = 11 * PACE;
    assert!(b.rest(30).monster(id).is(Frozen));
    b.monster(id).awake = true;
    assert!(b.rest(10).monster(id).is(Frozen) && !b.rest(1).monster(id).is(Frozen));
}

#[test]
fn an_attack_takes_a_step_a_swing_and_ten_and_is_lost_if_he_leaves() {
    let (mut b, id) = beset(NOTHING);
    assert_eq!(b.first_plan(id), (Some(Plan::Attack(at(HERO))), PACE + 1 + 10));
    assert!((0..2).all(|_| b.go(West, 1).blows_taken() == 0));
}

#[test]
fn a_step_that_meets_him_only_starts_an_attack_or_an_offer() {
    for (nature, segments) in [(NOTHING, 1 + 10), (Trait::Merchant, PACE)] {
        let mut b = hall();
        let id = b.hunter(nature, (5, 3));
        // Both make for the cell between them, and he is there first.
        assert_eq!((b.go(East, 1).hero_at(), b.blows_taken()), (BESIDE, 0));
        let monster = b.monster(id);
        assert_eq!(
            (monster.tactics.plan, monster.countdown),
            (Some(Plan::Attack(at(BESIDE))), segments)
        );
    }
}

#[test]
fn he_sees_a_move_that_ends_with_his_own() {
    let mut b = hall();
    let id = b.hunter(NOTHING, (12, 3));
    assert_eq!((b.go(West, 1).clock(), b.place_of(id)), (PACE + 1, (11, 3)));
    assert_eq!((b.go(West, 1).clock(), b.place_of(id)), (2 * PACE + 1, (10, 3)));
}

#[test]
fn a_freeze_as_his_blow_ends_is_not_added_to_a_step() {
    // His first blow and its own both land in segment 17.
    let (b, _) = beset("paralysing touch");
    let thaw = b.range_of(|b| b.go(East, 1).suffered("paralysing touch").then(|| b.clock()));
    assert_eq!(thaw, 17 + 11 * PACE..=17 + 11 * PACE);
}

#[test]
fn holding_puts_it_to_sleep_and_only_one_above_level_twelve_breaks_free_to_hunt() {
    let (mut b, id) = beset("confusing gaze");
    b.body().conditions.begin(ClearHeaded);
    b.monster(id).countdown = 1000;
    let rules = b.rules();
    b.read("hold monster").body().conditions.end(ClearHeaded);
    b.monster(id).gain_powers(rules, |_| true);
    assert!(b.monster(id).is(Held) && !b.monster(id).awake);
    assert!((0..25).all(|_| !b.rest(1).is(Confused)));

    for (level, times) in [(12, 0), (20, 8)] {
        let (mut b, id) = facing(NOTHING);
        b.monster(id).level = level;
        b.monster(id).conditions.begin(Held);
        b.odds(times, 20, |b| !b.rest(1).monster(id).is(Held));
        b.odds(times, 20, |b| b.rest(1).monster(id).tactics.plan == Some(Plan::Attack(at(HERO))));
    }
}

#[test]
fn one_that_cannot_move_keeps_trying_and_so_never_heals() {
    let (mut b, id) = covered(Trait::Regenerates);
    b.rest(1).monster(id).hp = HALE / 2;
    assert_eq!(b.rest(50).monster(id).hp, HALE / 2);
}

#[test]
fn a_flier_waits_for_its_step_time() {
    let mut b = ground("@##");
    b.sleeper(NOTHING, (1, 0));
    let id = b.hunter(Trait::Flies | Trait::Regenerates, (2, 0));
    b.monster(id).hp = HALE / 2;
    // It heals a point at the end of each wait.
    let before = b.rest(1).monster(id).hp;
    assert_eq!(b.rest(2).monster(id).hp - before, 4);
}
