use super::*;

#[test]
pub fn an_ant_stings() {
    let mut b = room();
    b.sturdy().sure_foe("giant ant");
    b.odds(65, 100, |b| b.rest(1).suffered("venomous sting") && b.strength() == 15);
}

#[test]
pub fn a_floating_eye_holds_the_hero_until_he_starves() {
    let mut b = room();
    b.sure_foe("floating eye");
    assert_eq!(b.clone().quaff("blindness").turn(), 1, "unless he is blind");
    assert!(b.rest(1).suffered("transfixing stare"));
    assert!(!b.any(|event| matches!(event, Event::Blow { quiet: false, .. })));
    assert_eq!(b.rest(3000).fate(), Some(Fate::Died(Cause::Starvation)));
}

#[test]
pub fn a_fungis_hits_grow_from_nothing() {
    let mut b = room();
    let fungi = b.sturdy().sure_foe("violet fungi");
    assert_eq!([(); 3].map(|()| b.hp_lost(Rest)), [None, Some(1), Some(2)]);
    b.monster(fungi).level = -40;
    assert_eq!(b.hp_lost(Rest), Some(3));
}

#[test]
fn a_bat_does_not_fly_and_nothing_is_hasted_by_depth() {
    let mut b = room();
    let bat = b.at_depth(35).awake("bat", (9, 3));
    assert_eq!(b.range(|b| b.rest(1).place_of(bat).0), 8..=10);
    assert_eq!(b.monster(bat).level, 10);
}

#[test]
fn a_leprechaun_drops_gold_anywhere() {
    let mut b = room();
    b.world().dungeon.max_depth = 5;
    b.frail("leprechaun", BESIDE);
    assert_eq!(b.go(East, 1).floor().len(), 1);
}

#[test]
fn a_mimic_is_never_food_and_is_unmasked_aloud() {
    assert_eq!(room().guises("mimic"), "!%)*/=?]");
    assert_eq!(room().at_depth(26).guises("mimic"), "!%)*,/=?]");
    let mut b = room();
    b.sturdy().frail("mimic", BESIDE);
    b.go(East, 1);
    assert!(b.saw(Event::Unmasked(Who::Monster(b.species("mimic")))));
}

#[test]
pub fn a_nymph_steals_a_whole_bundle_but_one_of_a_stack() {
    let mut b = room();
    b.step(Drop('d')).sure_foe("nymph");
    let mut archer = b.clone();
    archer.item('d').hit_plus = 1;
    assert_eq!(archer.rest(1).letters(), "abc");
    let potions = [b.give(Potion, "poison"), b.give(Potion, "poison")][0];
    assert_eq!(b.rest(1).item(potions).count, 1);
}

#[test]
fn a_rust_monster_spares_leather() {
    let mut b = room();
    b.wear("leather armor").sure_foe("rust monster");
    assert_eq!(b.rest(3).status().armor_class, 8);
}

#[test]
pub fn an_umber_hulk_confuses_for_longer() {
    let mut b = room();
    b.awake("umber hulk", BESIDE);
    assert_eq!(b.range_of(|b| b.step(Glance).body().conditions.rounds_left(Confused)), 18..=40);
}

#[test]
pub fn a_vampire_drains_up_to_five() {
    let mut b = room();
    b.sturdy().sure_foe("vampire");
    b.rolls((1, 5, 0), |b| Some(STURDY - b.rest(1).status().max_hp).filter(|&lost| lost > 0));
}

#[test]
fn a_monster_chooses_its_target_again_in_each_area() {
    assert_eq!(items_left_by_a_passing_nymph(RULES), 0);
}

#[test]
fn a_blind_hero_wakes_nothing() {
    let mut b = two_rooms();
    b.quaff("blindness").add("hobgoblin", (2, 2));
    b.add("orc", (1, 1));
    b.rest(9).go(East, 4).go(West, 1);
    assert!(b.world().level.monsters().iter().all(|monster| !monster.awake));
}

#[test]
fn only_blindness_makes_a_monster_anonymous() {
    let mut b = room();
    b.sturdy().sure_foe("invisible stalker");
    let attackers = |b: &mut Board| -> Vec<_> {
        (0..20).find_map(|_| b.rest(1).blows().next()).into_iter().map(|(who, _)| who).collect()
    };
    assert_eq!(attackers(&mut b), [Who::Monster(b.species("invisible stalker"))]);
    assert_eq!(attackers(b.quaff("blindness")), [Who::Unseen]);
}
