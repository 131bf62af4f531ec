use super::*;

#[test]
fn experience_is_flat_and_nothing_toughens() {
    let mut b = room();
    let id = b.at_depth(35).add("purple worm", (8, 3));
    let worm = b.monster(id);
    assert_eq!((worm.experience, worm.level, worm.armor_class), (7000, 15, 6));
}

#[test]
pub fn a_dragon_goes_to_sleep_on_the_gold_and_never_breathes() {
    let mut b = room();
    let dragon = b.sturdy().add("dragon", BESIDE);
    assert_eq!(b.rest(9).place_of(dragon), BESIDE, "without a hoard it sleeps on");
    assert_eq!(b.lay_hoard(9, (9, 3)).rest(9).place_of(dragon), (9, 3));
    assert!(!b.monster(dragon).awake && b.hp() == STURDY);
    b.wake_all().odds(0, 1, |b| b.rest(1).any(|event| matches!(event, Event::Bolt { .. })));
}

#[test]
fn a_dragon_burns_like_anything_else() {
    let mut b = room();
    let dragon = b.add("dragon", (8, 3));
    let item = b.give(Stick, "fire");
    b.monster(dragon).level = -40;
    b.monster(dragon).hp = STURDY;
    assert!(b.damage_to(dragon, zap(item)).is_some());
}

#[test]
fn a_dragon_is_set_off_by_leaving_and_not_by_entering() {
    let mut b = two_rooms();
    let dragon = b.lay_hoard(9, (14, 1)).go(East, 8).add("dragon", (17, 1));
    assert_eq!(b.go(East, 1).rest(5).place_of(dragon), (17, 1));
    assert_eq!(b.go(West, 1).rest(5).place_of(dragon), (14, 1));
}

#[test]
pub fn a_floating_eye_kills_only_the_famished() {
    let mut b = room();
    b.sure_foe("floating eye");
    while b.rest(1).fate().is_none() {}
    assert_eq!(b.fate(), Some(Fate::Died(Cause::Monster(b.species("floating eye")))));
    assert!(b.hero().food <= 0);
}

#[test]
fn a_leprechauns_gold_joins_the_hoard_or_starts_one_and_is_lost_in_a_corridor() {
    let mut b = two_rooms();
    let mut corridor = b.clone();
    b.frail("leprechaun", (4, 2));
    assert_eq!(b.clone().go(East, 1).floor().len(), 1);
    assert_eq!(b.lay_hoard(1, (1, 1)).go(East, 1).floor(), [(1, 1)]);
    assert!(b.world().level.items()[0].1.count >= 3);
    corridor.go(East, 5).frail("leprechaun", (9, 2));
    assert_eq!(corridor.go(East, 1).floor(), []);
}

#[test]
fn a_mimic_stops_missiles_and_rays() {
    let mut b = room();
    let mimic = b.add("mimic", (8, 3));
    b.monster(mimic).armor_class = 50;
    b.monster(mimic).hp = STURDY;
    assert!(b.clone().zap("slow monster").monster(mimic).is(Slowed));
    assert!(b.damage_to(mimic, throw('e')).is_some() && b.monster(mimic).disguise.is_none());
}

#[test]
fn an_orc_just_sleeps_and_no_monster_collects() {
    let mut b = two_rooms();
    let orc = b.lay_hoard(9, (1, 1)).add("orc", (2, 2));
    assert!(!b.rest(20).monster(orc).awake);
    b.lay(Food, "ration", (17, 1));
    b.add("nymph", (16, 1));
    assert_eq!(b.sturdy().read("aggravate monsters").rest(5).floor().len(), 2);
}

#[test]
fn a_nymph_may_take_the_amulet() {
    let mut b = room();
    b.step(Drop('d')).go(West, 1).pick_up(Amulet, AMULET);
    b.go(North, 1).awake("nymph", (2, 1));
    b.world().level.monsters_mut()[0].level = 100;
    assert!(b.rest(1).view().pack().all(|item| item.class != Amulet) && b.view().has_amulet());
}

#[test]
pub fn trolls_and_vampires_may_heal_after_each_attack_and_do_not_drain() {
    for name in ["troll", "vampire"] {
        let mut b = room();
        let foe = b.sturdy().foe(name);
        let hp = b.zap("cancellation").monster(foe).hp;
        b.odds(33, 100, |b| b.rest(1).monster(foe).hp == hp + 1);
    }
    let mut b = room();
    b.sturdy().sure_foe("vampire");
    assert_eq!(b.rest(50).status().max_hp, STURDY);
}

#[test]
pub fn an_umber_hulk_gazes_asleep_and_cancelled() {
    let mut b = room();
    b.put_on("stealth", 0).add("umber hulk", (5, 3));
    b.zap("cancellation").odds(16, 20, |b| b.go(East, 1).step(Glance).is(Confused));
    b.add("umber hulk", (2, 3));
    assert_eq!(b.range_of(|b| b.step(Glance).body().conditions.rounds_left(Confused)), 20..=39);
}

#[test]
fn a_blind_hero_wakes_his_neighbours_but_no_room() {
    let mut b = two_rooms();
    let near = b.quaff("blindness").add("hobgoblin", (2, 2));
    let far = b.add("hobgoblin", (5, 1));
    b.odds(66, 100, |b| b.step(Glance).monster(near).awake);
    let other = b.remove(near).remove(far).add("hobgoblin", (1, 1));
    b.odds(0, 1, |b| b.go(East, 4).go(West, 1).monster(other).awake);
}

#[test]
fn a_lit_room_is_checked_when_something_lands_or_sight_changes() {
    let mut b = room();
    let hobgoblin = b.add("hobgoblin", (10, 5));
    b.odds(66, 100, |b| b.step(Throw { item: 'e', direction: North }).monster(hobgoblin).awake);
    b.odds(66, 100, |b| b.quaff("see invisible").monster(hobgoblin).awake);
}

#[test]
fn a_monster_sticks_at_a_bend_that_leads_away() {
    let mut b = board(
        "
        ----- ###
        |.@.+## #
        -----   #",
    );
    let yeti = b.awake("yeti", (8, 2));
    assert_eq!(b.rest(10).place_of(yeti), (8, 1));
}

#[test]
fn ties_go_left_and_then_up() {
    let mut b = room();
    b.dummy((5, 3));
    let yeti = b.awake("yeti", (6, 3));
    b.odds(1, 1, |b| b.rest(1).place_of(yeti) == (5, 2));
}

#[test]
fn an_erratic_step_picks_among_the_open_cells() {
    let mut b = board("-----\n|@..|\n-----");
    b.sturdy().awake("bat", (2, 1));
    b.odds(3, 4, |b| b.rest(1).blows_taken() == 1);
}
