use super::*;

#[test]
pub fn confusion_lasts_about_twenty_rounds_and_doses_add_up() {
    assert_eq!(room().range(|b| b.quaff("confusion").duration(Confused)), 19..=20);
    let twice = room().range(|b| b.quaff("confusion").quaff("confusion").duration(Confused) + 1);
    assert_eq!(twice, 38..=40);
}

#[test]
fn confusion_goes_unrecognised_while_hallucinating() {
    assert!(!room().quaff("hallucination").quaff("confusion").knows(Potion, "confusion"));
}

#[test]
pub fn hallucination_blindness_and_levitation_last_as_long_as_each_dose() {
    for (potion, condition, low, high) in [
        ("hallucination", Hallucinating, 808, 892),
        ("blindness", Blind, 808, 892),
        ("see invisible", SeeingInvisible, 808, 892),
        ("levitation", Levitating, 29, 31),
    ] {
        assert_eq!(room().range(|b| b.quaff(potion).duration(condition)), low..=high, "{potion}");
        assert!(room().quaff(potion).quaff(potion).duration(condition) >= 2 * low - 1, "{potion}");
    }
}

#[test]
pub fn poison_takes_strength_and_ends_hallucination() {
    assert_eq!(room().range(|b| b.quaff("poison").strength()), 13..=15);
    let mut b = room();
    b.quaff("hallucination").quaff("poison");
    assert!(b.felt(Poisoned) && b.saw(Event::WoreOff(Hallucinating)));
    assert_eq!(b.status().best_strength, Strength::of(16));
}

#[test]
fn sustained_strength_leaves_poison_nothing_to_do() {
    let mut b = room();
    b.put_on("sustain strength", 0).quaff("hallucination").quaff("poison");
    assert!(b.felt(PoisonResisted) && b.is(Hallucinating));
    assert_eq!(b.strength(), 16);
}

#[test]
pub fn gain_strength_raises_the_best_and_strength_stays_within_bounds() {
    let mut b = room();
    assert_eq!(b.quaff("gain strength").strength(), 17);
    assert_eq!(b.status().best_strength, Strength::of(17));
    assert_eq!(b.with_strength(31).quaff("gain strength").strength(), 31);
    assert_eq!(b.with_strength(3).quaff("poison").strength(), 3);
}

#[test]
pub fn restore_strength_leaves_rings_aside() {
    let mut b = room();
    b.put_on("add strength", 2).quaff("poison").quaff("restore strength");
    assert!(b.felt(Warmth));
    assert_eq!((b.strength(), b.status().best_strength), (18, Strength::of(16)));
    assert_eq!(b.step(RemoveRing(None)).strength(), 16);
}

#[test]
pub fn see_invisible_shows_phantoms_and_ends_blindness() {
    let mut b = room();
    b.add("phantom", (8, 3));
    assert!(!b.quaff("blindness").shows_monster((8, 3)));
    assert!(b.quaff("see invisible").shows_monster((8, 3)) && !b.is(Blind));
}

#[test]
pub fn healing_gives_a_die_for_each_level() {
    for (potion, sides) in [("healing", 4), ("extra healing", 8)] {
        let mut b = room();
        b.with_level(3).with_hp(1, 100).rolls((3, sides, 0), |b| Some(b.quaff(potion).hp() - 1));
    }
}

#[test]
fn healing_past_the_maximum_raises_it() {
    let gain = |b: &mut Board, potion| {
        let status = b.quaff(potion).status();
        assert_eq!(status.hp, status.max_hp);
        status.max_hp - 12
    };
    assert_eq!(room().range(|b| gain(b, "healing")), 1..=1);
    assert_eq!(room().range(|b| gain(b, "extra healing")), 1..=2);
    room().odds(6, 8, |b| gain(b, "extra healing") == 2);
}

#[test]
fn healing_cures_blindness_and_extra_healing_hallucination_too() {
    for (potion, left) in
        [("healing", Confused | Hallucinating), ("extra healing", Confused.into())]
    {
        let mut b = room();
        b.quaff("blindness").quaff("hallucination").quaff("confusion").quaff(potion);
        assert_eq!(b.status().conditions, left, "{potion}");
    }
}

#[test]
pub fn monster_detection_runs_twenty_rounds_from_the_last_dose() {
    let mut b = two_rooms();
    b.add("yeti", FAR_ROOM);
    assert!(matches!(b.quaff("monster detection").events(), [Event::UsedUnknown(_)]), "silent");
    assert_eq!(b.view().monster_at(at(FAR_ROOM)).unwrap().sense, Sense::Detected);
    b.rest(10).quaff("monster detection");
    assert!(b.rest(18).shows_monster(FAR_ROOM));
    assert!(!b.rest(1).shows_monster(FAR_ROOM));
}

#[test]
fn monster_detection_feels_odd_if_all_are_in_view() {
    let mut b = room();
    b.add("yeti", (8, 3));
    assert_eq!(b.quaff("monster detection").detected(Sought::Monsters), []);
}

#[test]
pub fn magic_detection_marks_magic_on_the_floor_and_carried() {
    let mut b = two_rooms();
    assert_eq!(b.quaff("magic detection").detected(Sought::Magic), []);
    assert!(!b.knows(Potion, "magic detection"));

    let yeti = b.add("yeti", (13, 1));
    b.load(yeti, Ring, "stealth");
    assert_eq!(b.quaff("magic detection").detected(Sought::Magic), [(13, 1)], "on an empty floor");
    assert!(b.knows(Potion, "magic detection"));

    b.lay(Food, "ration", (14, 1));
    b.lay(Weapon, "mace", (15, 1));
    b.lay(Armor, "plate mail", (16, 1));
    b.lay(Weapon, "mace", (13, 3)).hit_plus = -1;
    b.lay(Armor, "plate mail", (14, 3)).rustproof = true;
    b.lay(Scroll, "sleep", (15, 3));
    let marks = b.quaff("magic detection").detected(Sought::Magic);
    assert_eq!(marks, [(13, 1), (13, 3), (14, 3), (15, 3)]);
}

#[test]
pub fn raise_level_gives_one_point_past_the_next_threshold() {
    let mut b = room();
    b.rolls((1, 10, 12), |b| Some(b.quaff("raise level").status().max_hp));
    assert!(b.quaff("raise level").saw(Event::LevelGained(2)));
    assert_eq!(b.status().experience, 11);
}

#[test]
fn raise_level_does_nothing_at_the_top() {
    let mut b = room();
    let before = b.with_level(21).status();
    assert_eq!(b.quaff("raise level").status(), before);
}

#[test]
pub fn haste_is_free_and_gives_three_to_six_double_rounds() {
    assert_eq!(room().quaff("haste self").turn(), 0);
    let extra_turns = |b: &mut Board| 20 - b.quaff("haste self").rest(20).turn();
    assert_eq!(room().range(extra_turns), 3..=6);
}

#[test]
fn a_second_haste_ends_it_in_a_faint() {
    let lost = room().range(|b| {
        b.hero().off_guard = false;
        b.quaff("haste self").quaff("haste self");
        assert!(!b.is(Hasted) && b.saw(Event::Helpless(HelplessCause::Overdose)));
        let unbroken = b.turn() == 0;
        assert_eq!(b.hero().off_guard, unbroken, "only a spell that runs out clears it");
        b.turn()
    });
    assert_eq!(lost, 0..=7);
}

#[test]
pub fn levitation_floats_over_traps_items_and_stairs() {
    let mut b = board(
        "
        -------
        |@..%.|
        -------",
    );
    b.trap(TrapKind::Trapdoor, (2, 1)).lay(Food, "ration", (3, 1));
    b.quaff("levitation").go(East, 2);
    assert_eq!((b.view().depth(), b.floor().len()), (1, 1));
    assert_eq!(b.cost(PickUp), 1);
    assert!(b.refused(Refusal::Levitating));
    assert!(b.go(East, 1).step(Descend).refused(Refusal::Levitating));
}

#[test]
fn only_some_potions_are_known_on_drinking() {
    let unknown = room().unknown_after_use(Potion);
    assert_eq!(
        unknown,
        ["see invisible", "monster detection", "magic detection", "restore strength"]
    );
}

#[test]
fn an_unknown_potion_invites_a_nickname_once() {
    let mut b = room();
    let invitation = |b: &mut Board| {
        b.quaff("restore strength").events().iter().find_map(|event| match event {
            Event::UsedUnknown(item) => item.appearance,
            _ => None,
        })
    };
    let appearance = invitation(&mut b).unwrap().words().to_owned();
    assert_eq!(b.cost(Nickname { class: Potion, appearance, name: "warm".into() }), 0);
    assert_eq!(b.view().discoveries(Potion)[0].called.as_deref(), Some("warm"));
    assert_eq!(invitation(&mut b), None);
}
