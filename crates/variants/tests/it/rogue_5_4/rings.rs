use super::*;

#[test]
pub fn protection_adds_up_and_stays_off_the_status_line() {
    let mut b = room();
    b.put_on("protection", 2).put_on("protection", 1).sturdy().foe("hobgoblin");
    assert_eq!(b.status().armor_class, 6);
    b.odds(11 - 3, 20, |b| b.rest(1).was_hit());
}

#[test]
fn protection_helps_saves_against_magic() {
    let mut b = room();
    b.put_on("protection", 2).sturdy().add("medusa", BESIDE);
    b.odds(4 + 2, 20, |b| !b.wake_all().step(Glance).is(Confused));
}

#[test]
pub fn add_strength_counts_only_while_worn() {
    for bonus in [-1, 2] {
        let mut b = room();
        assert_eq!(b.put_on("add strength", bonus).strength(), 16 + bonus);
        assert_eq!(b.status().best_strength, Strength::of(16));
        assert_eq!(b.step(RemoveRing(None)).strength(), 16);
    }
}

#[test]
pub fn sustain_strength_defeats_darts_and_bites() {
    let mut b = room();
    b.put_on("sustain strength", 0).sturdy().trap(TrapKind::Dart, (2, 3));
    assert_eq!(b.range(|b| b.go(West, 1).strength()), 16..=16);
    b.sure_foe("rattlesnake");
    b.odds(65, 100, |b| b.rest(1).felt(BiteResisted));
    assert_eq!(b.rest(30).strength(), 16);
}

#[test]
pub fn searching_searches_every_round() {
    let mut b = room();
    b.put_on("searching", 0).trap(TrapKind::Bear, BESIDE);
    b.odds(1, 2, |b| b.rest(1).saw(Event::TrapFound(TrapKind::Bear)));
}

#[test]
pub fn see_invisible_by_ring_and_by_potion_are_independent() {
    let mut b = room();
    b.add("phantom", (8, 3));
    assert!(b.put_on("see invisible", 0).shows_monster((8, 3)));
    assert!(!b.clone().step(RemoveRing(None)).shows_monster((8, 3)));
    b.quaff("see invisible");
    assert!(b.clone().step(RemoveRing(None)).shows_monster((8, 3)));
    assert!(b.rest(900).shows_monster((8, 3)));
}

#[test]
pub fn adornment_does_nothing() {
    let mut b = room();
    let before = b.status();
    assert_eq!(b.put_on("adornment", 0).rest(50).status(), before);
    assert_eq!(b.hero().food, 1300 - 51);
}

#[test]
pub fn aggravate_monster_rouses_the_old_and_the_new() {
    let mut b = two_rooms();
    let yeti = b.add("yeti", FAR_ROOM);
    assert!(b.sturdy().put_on("aggravate monster", 0).monster(yeti).awake);
    b.wizard(WizardCommand::Down);
    assert!(b.monster_count() > 0 && b.world().level.monsters().iter().all(|m| m.awake));
}

#[test]
pub fn dexterity_and_damage_help_only_a_wielded_blow() {
    let mut b = room();
    let dummy = b.put_on("dexterity", 2).put_on("increase damage", 2).dummy(BESIDE);
    b.rolls((2, 4, 1 + 1 + 2), |b| b.damage_to(dummy, Move(East)));
    b.rolls((1, 1, 1), |b| b.damage_to(dummy, throw('e')));
    b.clone().step(Drop('c')).rolls((1, 4, 1), |b| b.damage_to(dummy, Move(East)));

    b.monster(dummy).armor_class = 5;
    b.odds(7 + 2, 20, |b| b.go(East, 1).hero_hit());
    b.odds(6, 20, |b| b.step(throw('e')).hero_hit());
    b.step(Drop('c')).odds(6, 20, |b| b.go(East, 1).hero_hit());
}

#[test]
pub fn regeneration_replaces_natural_healing() {
    let mut b = room();
    b.put_on("regeneration", 0).with_hp(1, 200);
    assert_eq!(b.rest(50).hp(), 51);
    assert_eq!(b.put_on("regeneration", 0).rest(9).hp(), 71);
}

#[test]
pub fn teleportation_strikes_one_round_in_fifty() {
    let mut b = room();
    b.put_on("teleportation", 0).odds(1, 50, |b| b.rest(1).saw(Event::Jolted));
}

#[test]
pub fn stealth_lets_mean_monsters_sleep() {
    let mut b = room();
    let hobgoblin = b.put_on("stealth", 0).add("hobgoblin", BESIDE);
    assert!(!b.rest(50).monster(hobgoblin).awake);
}

#[test]
pub fn maintain_armor_stops_rust() {
    let mut b = room();
    b.put_on("maintain armor", 0).sure_foe("aquator");
    assert!(b.rest(1).felt(RustResisted));
    assert_eq!(b.status().armor_class, 6);
}

#[test]
pub fn each_ring_has_its_upkeep() {
    #[rustfmt::skip]
    room().check_upkeep(&[
        ("protection", 1, 1), ("add strength", 1, 1), ("sustain strength", 1, 1),
        ("searching", 1, 3), ("see invisible", 1, 5), ("adornment", 0, 1),
        ("aggravate monster", 0, 1), ("dexterity", 1, 3), ("increase damage", 1, 3),
        ("regeneration", 2, 1), ("slow digestion", -1, 2), ("teleportation", 0, 1),
        ("stealth", 1, 1), ("maintain armor", 1, 1),
    ]);
}

#[test]
fn wearing_never_identifies_a_ring() {
    assert_eq!(room().unknown_after_use(Ring).len(), 14);
}

#[test]
fn there_is_one_ring_to_a_hand() {
    let mut b = room();
    let rings = ["stealth", "searching", "adornment"].map(|name| b.give(Ring, name));
    b.step(PutOn { item: rings[0], finger: Some(1) }).step(PutOn { item: rings[1], finger: None });
    assert!(b.step(PutOn { item: rings[2], finger: None }).refused(Refusal::FingersFull));
    let worn = |b: &Board| [0, 1].map(|n| b.view().in_slot(Slot::Finger(n)).and_then(|r| r.letter));
    assert_eq!(worn(&b), [Some(rings[1]), Some(rings[0])]);
    assert_eq!(worn(b.step(RemoveRing(Some(1)))), [Some(rings[1]), None]);
}

#[test]
fn found_rings_have_their_bonuses_and_curses() {
    for name in ["protection", "add strength", "dexterity", "increase damage"] {
        let rings = finds(RULES, Ring, name);
        assert!(rings.iter().all(|ring| ring.cursed == (ring.plus < 0)));
        for bonus in [-1, 1, 2] {
            tally(&rings, |ring| ring.plus == bonus).has_odds(1, 3);
        }
    }
    for (name, cursed) in [("aggravate monster", true), ("teleportation", true), ("stealth", false)]
    {
        assert!(finds(RULES, Ring, name).iter().all(|ring| ring.cursed == cursed));
    }
}
