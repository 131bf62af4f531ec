//! Turns, healing and hunger.

use super::*;

#[test]
fn each_command_has_its_cost() {
    let mut b = room();
    let [potion, scroll, ring, stick, suit] = [
        (Potion, "restore strength"),
        (Scroll, "remove curse"),
        (Ring, "stealth"),
        (Stick, "nothing"),
        (Armor, "plate mail"),
    ]
    .map(|(class, name)| b.give(class, name));
    let put_on = |item| PutOn { item, finger: None };
    #[rustfmt::skip]
    let table = [
        (1, vec![
            Move(East), StepOver(East), Rest, Search, Quaff(potion), Read(scroll), Eat('a'),
            Wield('d'), put_on(ring), Drop('a'), throw('e'), zap(stick),
        ]),
        (2, vec![TakeOff, Drop('b'), throw('b')]),
        (0, vec![Glance, Descend, Ascend, call(potion, "x"), SetWizard(true), Answer(None)]),
        // Failures that are free, and failures that are not.
        (0, vec![Wield(suit), Wield('c'), Wear(suit), zap('a'), fight(false), Quaff('z')]),
        (1, vec![Quaff('a'), Read('a'), Eat('c'), put_on('a'), RemoveRing(None), PickUp]),
    ];
    for (cost, commands) in table {
        for command in commands {
            assert_eq!(b.clone().cost(command.clone()), cost, "{command:?}");
        }
    }
    b.step(TakeOff).step(Drop('d')).step(put_on(ring));
    for (cost, command) in
        [(0, TakeOff), (0, Drop('a')), (1, Wear('a')), (1, put_on(ring)), (2, Wear(suit))]
    {
        assert_eq!(b.clone().cost(command.clone()), cost, "{command:?}");
    }
    assert_eq!([b.cost(RemoveRing(None)), b.cost(PickUp)], [1, 1]);
}

#[test]
fn a_blocked_step_is_free_but_fighting_across_a_corner_is_not() {
    let mut b = two_rooms();
    b.go(East, 3).dummy((5, 1));
    assert_eq!([b.cost(Move(North)), b.cost(Move(SouthWest)), b.cost(Move(NorthWest))], [0; 3]);
    assert_eq!(b.cost(Fight { direction: NorthWest, to_the_death: false }), 1);
    assert!(!b.hero_hit());
}

#[test]
fn a_timed_effect_counts_down_in_the_round_that_it_begins() {
    let rounds = room().range(|b| {
        b.quaff("confusion");
        while !b.rest(1).saw(Event::WoreOff(Confused)) {}
        b.turn()
    });
    assert_eq!(rounds, 19..=20);
}

#[test]
fn a_cure_cancels_the_old_timer() {
    let mut b = room();
    b.quaff("hallucination").rest(700).quaff("extra healing").quaff("hallucination");
    assert!(b.step(Eat('a')).rest(700).is(Hallucinating));
}

#[test]
fn below_level_eight_a_point_heals_at_a_fixed_pace() {
    for (level, rounds) in [(1, 19), (4, 13), (7, 7)] {
        let mut b = room();
        b.with_level(level).with_hp(1, 50);
        assert_eq!([b.rest(rounds - 1).hp(), b.rest(1).hp(), b.rest(rounds).hp()], [1, 2, 3]);
    }
}

#[test]
fn from_level_eight_several_points_heal_every_third_round() {
    let mut b = room();
    assert_eq!(b.with_level(11).with_hp(1, 50).rest(2).hp(), 1);
    b.rolls((1, 4, 1), |b| Some(b.rest(1).hp()));
}

#[test]
fn any_attack_roll_starts_the_wait_again() {
    for attack in [Move(East), throw('e')] {
        let mut b = room();
        let dummy = b.with_hp(1, 50).rest(18).dummy(BESIDE);
        assert_eq!([b.step(attack).remove(dummy).rest(17).hp(), b.rest(1).hp()], [1, 2]);
    }
}

#[test]
fn monsters_act_before_the_hero_heals() {
    let mut b = room();
    b.put_on("regeneration", 0).with_hp(50, 50).sure_foe("emu");
    assert_eq!(b.range(|b| b.rest(1).hp()), 49..=50);
}

#[test]
fn a_hero_who_never_eats_starves_on_schedule() {
    let mut b = room();
    let mut round_of = |event| {
        while !b.rest(1).saw(Event::clone(&event)) {}
        assert!(b.saw(Event::Disturbed) || b.fate().is_some());
        b.turn()
    };
    assert_eq!(round_of(Event::Hungrier(Hunger::Hungry)), 1001);
    assert_eq!(round_of(Event::Hungrier(Hunger::Weak)), 1151);
    assert_eq!(round_of(Event::Ended(Fate::Died(Cause::Starvation))), 2152);
}

#[test]
fn fainting_begins_once_the_counter_is_spent() {
    let mut b = room();
    b.hero().food = 1;
    assert_eq!(b.range(|b| b.cost(Rest)), 1..=1);
    b.rest(1).odds(1, 5, |b| b.rest(1).status().hunger == Hunger::Faint);
    let faints = |b: &Board| b.count(|event| *event == Event::Helpless(HelplessCause::Hunger));
    assert_eq!(b.range_of(|b| (faints(b.rest(1)) == 1).then(|| b.turn() - 2)), 4..=11);
}

#[test]
pub fn a_meal_fills_from_zero_up_to_a_limit() {
    for (name, before, after) in [("ration", -500, 1099..=1498), ("fruit", 1000, 1999..=1999)] {
        let mut b = room();
        b.hero().food = before;
        b.hero().hunger = Hunger::Weak;
        let meal = b.give(Food, name);
        assert_eq!(b.range(|b| b.step(Eat(meal)).hero().food), after);
        assert_eq!(b.step(Eat(meal)).status().hunger, Hunger::Fed);
        assert_eq!(b.felt(Fruit), name == "fruit");
    }
}

#[test]
fn a_bad_ration_is_an_experience() {
    room().odds(29, 100, |b| {
        let bad = b.step(Eat('a')).felt(BadMeal);
        assert_eq!((b.felt(GoodMeal), b.status().experience), (!bad, i32::from(bad)));
        bad
    });
}

#[test]
pub fn the_amulet_cancels_basic_digestion() {
    let mut b = room();
    b.give(Amulet, AMULET);
    assert_eq!(b.rest(100).hero().food, 1300);
    assert!(b.put_on("slow digestion", 0).rest(100).hero().food > 1300);
}
