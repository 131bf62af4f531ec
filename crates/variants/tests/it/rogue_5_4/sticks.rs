use super::*;

#[test]
fn a_stick_has_three_to_seven_charges_and_light_more() {
    assert_eq!(tally(finds(RULES, Stick, "cold"), |item| item.charges).range(), 3..=7);
    assert_eq!(tally(finds(RULES, Stick, "light"), |item| item.charges).range(), 10..=19);
}

#[test]
pub fn a_zap_at_nothing_spends_a_charge_until_there_are_none() {
    let mut b = room();
    let item = b.give(Stick, "nothing");
    b.item(item).charges = 1;
    assert_eq!((b.cost(zap(item)), b.item(item).charges), (1, 0));
    assert_eq!(b.events(), [], "no message, and no call for a nickname");
    assert_eq!((b.cost(zap(item)), b.item(item).charges), (1, 0));
    assert!(b.felt(StickEmpty));
}

#[test]
fn only_light_bolts_and_missiles_are_known_by_a_zap_at_nothing() {
    let unknown = room().sturdy().unknown_after_use(Stick);
    #[rustfmt::skip]
    assert_eq!(unknown, [
        "invisibility", "polymorph", "haste monster", "slow monster", "drain life", "nothing",
        "teleport away", "teleport to", "cancellation",
    ]);
}

#[test]
pub fn light_lights_a_room_for_good_and_may_wake_it() {
    let mut b = dark(
        "
        --------
        |@.....+##
        --------",
    );
    let hobgoblin = b.add("hobgoblin", (6, 1));
    b.odds(2, 3, |b| b.zap("light").monster(hobgoblin).awake);
    b.remove(hobgoblin);
    assert!(b.zap("light").felt(RoomLit));
    assert_eq!(b.row(1), "|@.....+");
    assert!(b.go(East, 8).zap("light").felt(PassingGlow));
    assert_eq!(b.row(1), "|......+#@");
}

#[test]
fn a_ray_goes_through_doors_to_the_first_monster() {
    let mut b = two_rooms();
    let (first, second) = (b.add("yeti", (16, 2)), b.add("yeti", (17, 2)));
    b.zap("slow monster");
    assert_eq!([first, second].map(|id| b.monster(id).is(Slowed)), [true, false]);
}

#[test]
pub fn invisibility_hides_a_monster_without_waking_it() {
    let mut b = room();
    let yeti = b.add("yeti", (8, 3));
    assert!(!b.zap("invisibility").shows_monster((8, 3)) && !b.monster(yeti).awake);
}

#[test]
pub fn polymorph_makes_any_sleeper_and_keeps_the_loot() {
    let mut b = room();
    let yeti = b.awake("yeti", (8, 3));
    b.load(yeti, Ring, "stealth");
    let kinds = b.range(|b| {
        let new = b.zap("polymorph").world().level.monsters()[0].clone();
        assert!(!new.awake && new.at == at((8, 3)) && new.pack.items().len() == 1);
        if new.disguise.is_none() {
            assert_eq!(b.knows(Stick, "polymorph"), b.shows_monster((8, 3)));
        }
        new.species.unwrap().index() as i32
    });
    assert_eq!(kinds, 0..=25);
}

#[test]
pub fn magic_missile_borrows_strength_and_the_weapons_plus() {
    let mut b = room();
    let dummy = b.dummy((8, 3));
    let item = b.give(Stick, "magic missile");
    b.rolls((1, 4, 1 + 1 + 1), |b| b.damage_to(dummy, zap(item)));
    b.step(Drop('c')).rolls((1, 4, 1 + 1), |b| b.damage_to(dummy, zap(item)));
}

#[test]
fn a_monster_that_saves_against_a_magic_missile_sleeps_on() {
    let mut b = room();
    let yeti = b.add("yeti", (8, 3));
    b.monster(yeti).hp = 100;
    b.odds(6, 20, |b| {
        let fizzled = b.zap("magic missile").felt(MissileFizzles);
        assert_eq!(b.monster(yeti).awake, !fizzled);
        fizzled
    });
    assert!(room().zap("magic missile").felt(MissileFizzles));
}

#[test]
pub fn haste_and_slow_rouse_and_undo_each_other() {
    let steps_in_two_rounds = |sticks: &[&str]| {
        let mut b = board(
            "
            --------------------------
            |@.......................|
            --------------------------",
        );
        let yeti = b.add("yeti", (24, 1));
        for stick in sticks {
            b.zap(stick);
        }
        let before = b.place_of(yeti).0;
        before - b.rest(2).place_of(yeti).0
    };
    assert_eq!(steps_in_two_rounds(&["haste monster"]), 4);
    assert_eq!(steps_in_two_rounds(&["slow monster"]), 1);
    assert_eq!(steps_in_two_rounds(&["haste monster", "slow monster"]), 2);
    assert_eq!(steps_in_two_rounds(&["slow monster", "haste monster"]), 2);
}

#[test]
fn a_slowed_monster_acts_on_its_first_move() {
    let mut b = room();
    let yeti = b.add("yeti", (8, 3));
    assert_eq!(b.zap("slow monster").place_of(yeti), (7, 3));
    assert_eq!(b.rest(1).place_of(yeti), (7, 3));
}

#[test]
pub fn drain_life_shares_what_the_hero_has_left_among_his_area() {
    let mut b = two_rooms();
    let victims = [(1, 1), (5, 3), (8, 2), FAR_ROOM].map(|cell| b.dummy(cell));
    b.monster(victims[0]).awake = false;
    assert_eq!(b.with_hp(41, 50).zap("drain life").hp(), 20);
    assert_eq!(victims.map(|id| STURDY - b.monster(id).hp), [10, 10, 0, 0]);
    assert!(b.monster(victims[0]).awake);
}

#[test]
fn drain_life_reaches_across_a_doorway() {
    let mut b = two_rooms();
    let victims = [(1, 1), (10, 2), (12, 2), FAR_ROOM].map(|cell| b.dummy(cell));
    let losses = |b: &mut Board| {
        b.with_hp(40, 40).zap("drain life");
        victims.map(|id| STURDY - b.monster(id).hp)
    };
    assert_eq!(losses(&mut b.go(East, 3).clone()), [10, 10, 0, 0], "from a door");
    assert_eq!(losses(b.go(East, 1)), [0, 10, 10, 0], "from the corridor");
}

#[test]
fn drain_life_needs_a_victim_and_two_hit_points() {
    let mut b = room();
    assert!(b.zap("drain life").felt(Tingle) && b.hp() == 12);
    let item = b.letter(Stick, "drain life");
    let charges = b.item(item).charges;
    assert_eq!(b.with_hp(1, 12).cost(zap(item)), 1);
    assert!(b.refused(Refusal::TooWeak) && b.item(item).charges == charges);
}

#[test]
pub fn teleport_away_wakes_a_monster_but_does_not_lift_a_hold() {
    let mut b = two_rooms();
    let yeti = b.add("yeti", (5, 2));
    b.monster(yeti).conditions.begin(Held);
    b.odds(15, 29, |b| {
        let place = b.zap("teleport away").place_of(yeti);
        assert!(place != b.hero_at() && b.monster(yeti).awake && b.monster(yeti).is(Held));
        place.0 > 12
    });
}

#[test]
pub fn teleport_to_fetches_a_monster_along_the_ray() {
    let mut b = two_rooms();
    let yeti = b.add("yeti", FAR_ROOM);
    assert_eq!(b.sturdy().zap("teleport to").place_of(yeti), (4, 2));
    assert_eq!(b.blows_taken(), 1);
}

#[test]
fn a_fetched_monster_does_not_land_on_a_xeroc() {
    let mut b = room();
    b.add("xeroc", BESIDE);
    let dummy = b.dummy((9, 3));
    assert_eq!(b.zap("teleport to").place_of(dummy), (9, 3));
}

#[test]
pub fn cancellation_ends_powers_and_invisibility_without_waking() {
    let mut b = room();
    let phantom = b.add("phantom", (8, 3));
    assert!(b.zap("cancellation").shows_monster((8, 3)) && !b.monster(phantom).awake);

    #[rustfmt::skip]
    let names = [
        "aquator", "dragon", "venus flytrap", "ice monster", "leprechaun", "medusa", "nymph",
        "rattlesnake", "vampire", "wraith",
    ];
    for name in names {
        let mut b = room();
        b.sturdy().give(Potion, "poison");
        b.hero().gold = 500;
        let foe = b.add(name, (5, 3));
        b.zap("cancellation").go(East, 1).wake_all().monster(foe).level = 100;
        for _ in 0..40 {
            let power = |e: &Event| matches!(e, Event::Touched { .. } | Event::Bolt { .. });
            assert!(!b.rest(1).any(power) && !b.felt(ArmorRusts) && !b.status().gripped, "{name}");
        }
    }
}

#[test]
fn cancellation_leaves_flight_greed_and_erratic_moves() {
    for name in ["bat", "orc"] {
        let mut b = room();
        let id = b.add(name, (8, 3));
        let before = b.monster(id).traits;
        assert_eq!(b.zap("cancellation").monster(id).traits, before);
    }
}
