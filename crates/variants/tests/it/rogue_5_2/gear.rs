//! Weapons and the pack.

use super::*;

#[test]
pub fn each_weapon_has_its_dice_launcher_or_not() {
    room().check_weapons(&[
        ("mace", (2, 4), (1, 3)),
        ("long sword", (3, 4), (1, 2)),
        ("short bow", (1, 1), (1, 1)),
        ("arrow", (1, 1), (2, 3)),
        ("dagger", (1, 6), (1, 4)),
        ("two handed sword", (4, 4), (1, 2)),
        ("dart", (1, 1), (1, 3)),
        ("crossbow", (1, 1), (1, 1)),
        ("crossbow bolt", (1, 2), (2, 5)),
        ("spear", (2, 3), (1, 6)),
    ]);
    assert_eq!(tally(finds(RULES, Weapon, "dagger"), |item| item.count).range(), 1..=1);
    assert_eq!(tally(finds(RULES, Weapon, "crossbow bolt"), |item| item.count).range(), 8..=15);
}

#[test]
fn only_the_right_launcher_adds_its_pluses() {
    for (launcher, plus) in [("crossbow", 3), ("short bow", 0)] {
        let mut b = room();
        let letter = b.give(Weapon, launcher);
        b.item(letter).damage_plus = 3;
        let bolt = b.step(Wield(letter)).give(Weapon, "crossbow bolt");
        let dummy = b.dummy((8, 3));
        b.rolls((2, 5, 1 + plus), |b| b.damage_to(dummy, throw(bolt)));
    }
}

#[test]
fn a_thrown_staff_is_no_better_than_a_wand() {
    let mut b = room();
    let staff = b.give_stick_shaped(StickForm::Staff);
    let dummy = b.dummy(BESIDE);
    b.rolls((1, 1, 1), |b| b.damage_to(dummy, throw(staff)));
}

#[test]
fn letters_are_places_and_a_new_class_follows_the_food() {
    let mut b = room();
    assert_eq!([b.pick_up(Potion, "poison"), b.pick_up(Scroll, "sleep")], ['b', 'b']);
    assert_eq!(b.pick_up(Potion, "healing"), 'd');
    assert_eq!([b.pick_up(Weapon, "mace"), b.pick_up(Weapon, "spear")], ['f', 'j']);
    assert_eq!(b.step(Eat('a')).letters(), "abcdefghi");
    assert_eq!(b.letter(Scroll, "sleep"), 'a');
}

#[test]
fn a_full_pack_of_twenty_two_neither_names_nor_crumbles() {
    let mut b = room();
    assert_eq!(b.fill_pack().view().slots_used(), 22);
    b.lay(Scroll, "scare monster", BESIDE).handled = true;
    assert!(b.go(East, 1).saw(Event::PackFull(None)) && b.floor() == [BESIDE]);
}

#[test]
fn a_pile_rejoins_its_bundle_whole_even_in_a_full_pack() {
    let mut b = board("----\n|@.|\n----");
    let arrows = b.fill_pack().letter(Weapon, "arrow");
    let before = b.item(arrows).count;
    b.step(throw(arrows)).world().level.item_at_mut(at((2, 1))).unwrap().count = 5;
    assert_eq!(b.go(East, 1).item(arrows).count, before + 4);
}
