//! Potions, scrolls and sticks.

use super::*;

#[test]
pub fn durations_have_no_spread_and_confusion_adds_up_in_silence() {
    assert_eq!(room().range(|b| b.quaff("confusion").duration(Confused)), 20..=27);
    assert_eq!(room().range(|b| b.quaff("blindness").duration(Blind)), 850..=850);
    assert_eq!(room().range(|b| b.quaff("see invisible").duration(SeeingInvisible)), 850..=850);
    let mut b = room();
    assert!(
        b.quaff("confusion").quaff("confusion").duration(Confused) >= 39 && b.events().is_empty()
    );
}

#[test]
pub fn monster_detection_is_one_glimpse() {
    let mut b = two_rooms();
    assert_eq!(b.quaff("monster detection").detected(Sought::Monsters), []);
    assert!(!b.knows(Potion, "monster detection"));
    b.add("mimic", FAR_ROOM);
    assert_eq!(b.quaff("monster detection").detected(Sought::Monsters), [FAR_ROOM]);
    assert!(b.knows(Potion, "monster detection") && !b.shows_monster(FAR_ROOM));
}

#[test]
pub fn magic_detection_is_known_by_any_clutter_but_gold() {
    let mut b = two_rooms();
    assert!(!b.lay_hoard(9, (14, 1)).quaff("magic detection").knows(Potion, "magic detection"));
    b.lay(Food, "ration", FAR_ROOM);
    assert!(b.quaff("magic detection").knows(Potion, "magic detection"));
}

#[test]
pub fn extra_healing_raises_the_maximum_by_one() {
    assert_eq!(room().range(|b| b.quaff("extra healing").status().max_hp), 13..=13);
}

#[test]
pub fn a_second_haste_lasts_for_good() {
    let mut b = room();
    assert!(
        b.quaff("haste self").quaff("haste self").saw(Event::Helpless(HelplessCause::Overdose))
    );
    let before = b.rest(100).turn();
    assert_eq!(b.rest(100).turn() - before, 50);
}

#[test]
pub fn a_scroll_of_light_acts_as_the_stick() {
    let mut b = dark(ROOM);
    assert!(b.read("light").felt(RoomLit) && b.knows(Scroll, "light"));
    assert_eq!(b.row(3), "|..@.......|");
}

#[test]
pub fn identify_can_be_wasted() {
    let mut b = room();
    b.read("identify").step(Answer(None));
    assert_eq!((b.view().question(), b.view().pack().len(), b.turn()), (None, 5, 1));
}

#[test]
pub fn enchant_weapon_works_on_anything_wielded() {
    room().step(Wield('a')).odds(49, 100, |b| {
        b.read("enchant weapon");
        assert!(b.any(|event| matches!(event, Event::WeaponEnchanted(item) if item.class == Food)));
        b.item('a').hit_plus == 1
    });
}

#[test]
pub fn a_created_monster_may_appear_on_a_scare_scroll() {
    let mut b = board("----\n|@.|\n----");
    b.sturdy().lay(Scroll, "scare monster", (2, 1));
    assert_eq!(b.read("create monster").monster_count(), 1);
}

#[test]
pub fn genocide_is_silent_and_can_leave_nothing_to_draw() {
    let mut b = room();
    for letter in 'a'..='z' {
        b.read("genocide").step(Answer(Some(letter)));
        assert!(!b.any(|event| matches!(event, Event::WipedOut(_))));
    }
    assert_eq!(b.read("create monster").monster_count(), 0);
    assert_eq!(b.wizard(WizardCommand::Down).monster_count(), 0);
}

#[test]
pub fn striking_is_three_to_hit_and_a_wielded_blow_is_free_until_it_is_empty() {
    let mut b = room();
    let stick = b.give(Stick, "striking");
    let dummy = b.dummy(BESIDE);
    b.item(stick).charges = 1;
    b.monster(dummy).armor_class = 5;
    b.odds(1 + 5 + 3, 20, |b| b.step(zap(stick)).hero_hit());
    b.monster(dummy).armor_class = 50;
    assert_eq!(b.step(Wield(stick)).go(East, 3).item(stick).charges, 1);
    assert!(b.damage_to(dummy, zap(stick)) >= Some(5) && b.item(stick).charges == 0);
    assert_eq!(b.damage_to(dummy, Move(East)), Some(1));
}

#[test]
pub fn a_bolt_covers_five_cells_and_threatens_every_monster_going_out() {
    for name in ["lightning", "fire", "cold"] {
        let mut b = room();
        let (dodger, next) = (b.dummy((5, 3)), b.dummy((8, 3)));
        b.monster(dodger).level = 40;
        let item = b.give(Stick, name);
        b.rolls((6, 6, 1), |b| b.damage_to(next, zap(item)));
        assert_eq!(b.remove(next).step(zap(item)).bolt().1, [4, 5, 6, 7, 8]);
    }
}

#[test]
fn after_a_bounce_a_bolt_threatens_the_hero_and_once_dodged_the_monsters() {
    let mut b = board("-----\n|.@.|\n-----");
    let behind = b.sturdy().dummy((1, 1));
    let item = b.give(Stick, "cold");
    b.odds(4, 20, |b| {
        let struck = b.damage_to(behind, zap(item)).is_some();
        assert_eq!(b.hp() == STURDY, struck);
        struck
    });
}

#[test]
fn a_bolt_from_a_doorway_ends() {
    let mut b = two_rooms();
    let item = b.sturdy().go(East, 3).give(Stick, "cold");
    assert_eq!(b.clone().step(zap(item)).bolt().1, [7, 8, 9, 10, 11]);
    assert_eq!(b.cost(Zap { item, direction: Some(North) }), 1);
}

#[test]
pub fn polymorph_loses_the_loot() {
    let mut b = room();
    let yeti = b.sturdy().add("yeti", (9, 3));
    b.load(yeti, Ring, "stealth").zap("polymorph");
    assert!(b.world().level.monsters()[0].pack.items().is_empty() && b.floor().is_empty());
}

#[test]
pub fn magic_missile_borrows_nothing_from_the_weapon() {
    let mut b = room();
    let dummy = b.dummy((8, 3));
    let item = b.give(Stick, "magic missile");
    b.rolls((1, 4, 1 + 1), |b| b.damage_to(dummy, zap(item)));
}

#[test]
pub fn drain_life_deals_his_full_hit_points_and_wakes_nothing() {
    let mut b = two_rooms();
    let victims = [(1, 1), (7, 2), (10, 2)].map(|cell| b.dummy(cell));
    b.monster(victims[0]).awake = false;
    assert_eq!(b.with_hp(40, 40).zap("drain life").hp(), 20);
    assert_eq!(victims.map(|id| STURDY - b.monster(id).hp), [20, 20, 0]);
    assert!(!b.monster(victims[0]).awake);
    b.remove(victims[1]).go(East, 6).with_hp(40, 40).zap("drain life");
    assert_eq!(STURDY - b.monster(victims[2]).hp, 40, "in a corridor, the adjacent cells");
}

#[test]
pub fn teleport_away_avoids_traps() {
    let mut b = board("------\n|@...|\n------");
    let dummy = b.trap(TrapKind::Bear, (3, 1)).dummy((2, 1));
    b.odds(0, 1, |b| b.zap("teleport away").place_of(dummy) == (3, 1));
}

#[test]
pub fn cancellation_neither_wakes_nor_unmasks() {
    let mut b = room();
    let mimic = b.add("mimic", (8, 3));
    let after = b.zap("cancellation").monster(mimic);
    assert!(!after.awake && after.disguise.is_some());
}
