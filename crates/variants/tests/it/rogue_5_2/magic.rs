//! Potions, scrolls and sticks.

use super::*;

#[test]
pub fn a_second_dose_of_confusion_blindness_or_see_invisible_is_wasted() {
    for (potion, condition, rounds) in [
        ("confusion", Confused, 18..=28),
        ("blindness", Blind, 765..=934),
        ("see invisible", SeeingInvisible, 765..=934),
    ] {
        assert_eq!(room().range(|b| b.quaff(potion).duration(condition)), rounds, "{potion}");
        let mut b = room();
        let first = b.quaff(potion).duration(condition);
        assert_eq!(b.quaff(potion).duration(condition), first - 1, "{potion}");
    }
    assert_eq!(room().quaff("confusion").quaff("confusion").events(), []);
}

#[test]
fn see_invisible_adds_nothing_to_the_ring_and_still_cures_blindness() {
    let mut b = room();
    b.put_on("see invisible", 0)
        .quaff("blindness")
        .quaff("see invisible")
        .add("invisible stalker", (8, 3));
    assert!(b.shows_monster((8, 3)) && !b.step(RemoveRing(None)).shows_monster((8, 3)));
}

#[test]
pub fn paralysis_costs_two_turns_and_thirst_quenching_nothing() {
    let mut b = room();
    assert!(b.quaff("paralysis").saw(Event::Helpless(HelplessCause::Paralysis)) && b.turn() == 3);
    assert!(b.quaff("thirst quenching").felt(Bland) && b.turn() == 4);
}

#[test]
pub fn poison_takes_up_to_three_points_of_strength() {
    assert_eq!(room().range(|b| i32::from(b.quaff("poison").status().strength.points)), 13..=15);
}

#[test]
pub fn both_healing_potions_cure_blindness_and_not_confusion() {
    for potion in ["healing", "extra healing"] {
        let mut b = room();
        b.quaff("blindness").quaff("confusion").quaff(potion);
        assert_eq!(b.status().conditions, Confused);
    }
}

#[test]
pub fn monster_detection_is_known_if_it_shows_something_new() {
    let mut b = two_rooms();
    assert_eq!(b.range(|b| b.quaff("monster detection").duration(DetectingMonsters)), 18..=21);
    assert_eq!(b.clone().quaff("monster detection").detected(Sought::Monsters), []);
    b.add("yeti", (1, 1));
    let mut in_view = b.clone();
    assert!(
        !in_view.quaff("monster detection").any(|event| matches!(event, Event::Detected { .. }))
    );
    assert!(!in_view.knows(Potion, "monster detection"));
    b.add("yeti", FAR_ROOM);
    assert!(b.quaff("monster detection").knows(Potion, "monster detection"));
}

#[test]
pub fn drinking_haste_takes_a_turn() {
    assert_eq!(room().quaff("haste self").turn(), 1);
    assert_eq!(room().range(|b| 21 - b.quaff("haste self").rest(20).turn()), 3..=6);
}

#[test]
fn what_is_known_by_use() {
    #[rustfmt::skip]
    assert_eq!(room().unknown_after_use(Potion), [
        "see invisible", "monster detection", "magic detection", "restore strength",
        "thirst quenching",
    ]);
    #[rustfmt::skip]
    assert_eq!(room().unknown_after_use(Scroll), [
        "monster confusion", "hold monster", "enchant armor", "scare monster", "gold detection",
        "teleportation", "enchant weapon", "create monster", "remove curse", "aggravate monsters",
        "blank paper",
    ]);
}

#[test]
pub fn every_scroll_first_disappears_even_a_blank_one() {
    assert_eq!(room().read("blank paper").events()[..2], [ScrollVanishes, Blank].map(Event::Felt));
}

#[test]
pub fn magic_mapping_leaves_traps_hidden_and_no_gaps() {
    let mut b = board("-----     -----\n|.@.&#####+.%.|\n-----     -----");
    b.trap(TrapKind::Bear, (11, 1)).lay(Food, "ration", (7, 1));
    assert_eq!(b.read("magic mapping").row(1), "|.@.+#####+ % |");
}

#[test]
pub fn hold_monster_holds_sleepers_too_without_a_word() {
    let mut b = room();
    let hobgoblin = b.add("hobgoblin", (5, 5));
    b.read("hold monster");
    assert!(
        !b.any(|event| matches!(event, Event::MonstersHeld(_))) && !b.knows(Scroll, "hold monster")
    );
    assert_eq!(b.go(SouthEast, 1).rest(20).hp(), 12);
    assert!(b.monster(hobgoblin).is(Held) && !room().read("hold monster").felt(Loss));
}

#[test]
pub fn enchant_armor_glows_faintly() {
    let mut b = room();
    assert!(b.read("enchant armor").felt(ArmorGlowsFaintly) && b.status().armor_class == 5);
}

#[test]
pub fn identify_takes_anything_even_itself_and_cannot_be_declined() {
    let mut b = room();
    assert!(b.read("identify").step(Answer(None)).view().question().is_some());
    let scroll = b.letter(Scroll, "identify");
    b.step(Answer(Some(scroll)));
    assert_eq!((b.view().pack().len(), b.turn()), (5, 1));
    b.give(Ring, "stealth");
    let ring = b.read("identify").letter(Ring, "stealth");
    assert!(b.step(Answer(Some(ring))).knows(Ring, "stealth"));
}

#[test]
pub fn gold_detection_marks_the_gold() {
    let mut b = two_rooms();
    assert_eq!(b.read("gold detection").detected(Sought::Gold), []);
    assert_eq!(b.lay_hoard(9, FAR_ROOM).read("gold detection").detected(Sought::Gold), [FAR_ROOM]);
    assert!(b.knows(Scroll, "gold detection"));
}

#[test]
pub fn genocide_removes_a_kind_for_good_and_for_nothing() {
    let mut b = room();
    let bat = b.add("bat", (9, 1));
    b.load(bat, Food, "ration").add("yeti", (9, 5));
    assert!(b.read("genocide").felt(GenocideOffered));
    assert_eq!(b.clone().step(Answer(None)).monster_count(), 2);
    assert!(b.clone().step(Answer(Some('?'))).view().question().is_some());
    b.step(Answer(Some('b')));
    assert!(b.saw(Event::WipedOut(b.species("bat"))));
    assert_eq!((b.monster_count(), b.status().experience, b.floor()), (1, 0, vec![]));
    b.odds(0, 1, |b| b.summon() == "bat");
    let bat = Some(b.species("bat"));
    b.go(South, 2).odds(1, 26, |b| b.zap("polymorph").world().level.monsters()[0].species == bat);
}

#[test]
fn genocide_of_fungi_releases_their_victim() {
    let mut b = room();
    b.sturdy().sure_foe("violet fungi");
    assert!(b.rest(1).status().gripped);
    assert_eq!(b.read("genocide").step(Answer(Some('F'))).go(West, 1).hero_at(), (2, 3));
}

#[test]
pub fn striking_costs_two_charges_at_a_monster_and_one_otherwise() {
    let mut b = room();
    let stick = b.give(Stick, "striking");
    b.item(stick).charges = 6;
    assert_eq!(b.step(zap(stick)).item(stick).charges, 5);
    let dummy = b.dummy(BESIDE);
    b.monster(dummy).armor_class = -50;
    b.tally(|b| b.damage_to(dummy, zap(stick)).unwrap()).averages(0.95 * 8.5 + 0.05 * 23.5);
    b.clone().step(Wield(stick)).rolls((1, 8, 3 + 1), |b| b.damage_to(dummy, Move(East)));
    assert_eq!(b.step(zap(stick)).item(stick).charges, 3);
    assert_eq!(b.step(Wield(stick)).go(East, 1).item(stick).charges, 2);
}

#[test]
fn the_last_charge_of_striking_gives_a_full_blow_and_then_it_is_a_twig() {
    let mut b = room();
    let stick = b.give(Stick, "striking");
    let dummy = b.dummy(BESIDE);
    b.item(stick).charges = 1;
    assert!(b.damage_to(dummy, zap(stick)) >= Some(5) && b.item(stick).charges == 0);
    assert!(b.step(zap(stick)).felt(StickEmpty));
    assert_eq!(b.step(Wield(stick)).damage_to(dummy, Move(East)), Some(1));
    assert_eq!(b.item(stick).charges, 0);
}

#[test]
fn striking_ignores_the_diagonal_rule() {
    let mut b = two_rooms();
    let item = b.give(Stick, "striking");
    let dummy = b.go(East, 3).dummy((5, 1));
    assert!(b.damage_to(dummy, Zap { item, direction: Some(NorthWest) }).is_some());
}

#[test]
pub fn polymorph_wakes_and_is_known_by_any_change_even_unseen() {
    let mut b = two_rooms();
    b.add("yeti", FAR_ROOM);
    b.odds(25, 26, |b| {
        assert!(b.zap("polymorph").world().level.monsters()[0].awake);
        b.knows(Stick, "polymorph")
    });
}

#[test]
pub fn teleport_away_avoids_items_and_stairs() {
    let mut b = board("-------\n|@..%.|\n-------");
    b.lay(Food, "ration", (3, 1));
    let dummy = b.dummy((2, 1));
    b.odds(0, 1, |b| matches!(b.zap("teleport away").place_of(dummy), (1 | 3 | 4, _)));
}

#[test]
pub fn cancellation_wakes_but_does_not_release() {
    let mut b = room();
    let yeti = b.add("yeti", (8, 3));
    b.monster(yeti).conditions.begin(Held);
    let after = b.zap("cancellation").monster(yeti);
    assert!(after.awake && after.is(Held));
}
