//! Weapons, armor and curses.

use super::*;

#[test]
pub fn each_weapon_has_its_dice() {
    room().check_weapons(&[
        ("mace", (2, 4), (1, 3)),
        ("long sword", (3, 4), (1, 2)),
        ("short bow", (1, 1), (1, 1)),
        ("arrow", (1, 1), (1, 1)),
        ("dagger", (1, 6), (1, 4)),
        ("two handed sword", (4, 4), (1, 2)),
        ("dart", (1, 1), (1, 3)),
        ("shuriken", (1, 2), (2, 4)),
        ("spear", (2, 3), (1, 6)),
    ]);
}

#[test]
fn missiles_are_found_in_bundles() {
    for (name, count) in [
        ("arrow", 8..=15),
        ("dart", 8..=15),
        ("shuriken", 8..=15),
        ("dagger", 2..=5),
        ("spear", 1..=1),
    ] {
        assert_eq!(tally(finds(RULES, Weapon, name), |item| item.count).range(), count, "{name}");
    }
}

#[test]
fn some_found_weapons_and_armor_are_cursed_or_blessed() {
    for (class, name, cursed, blessed) in [(Weapon, "mace", 10, 5), (Armor, "ring mail", 20, 8)] {
        let items = finds(RULES, class, name);
        let plus = |item: &Item| item.plus + item.hit_plus;
        assert!(items.iter().all(|item| item.cursed == (plus(item) < 0) && item.damage_plus == 0));
        tally(&items, |item| item.cursed).has_odds(cursed, 100);
        tally(&items, |item| plus(item) > 0).has_odds(blessed, 100);
        assert_eq!(tally(&items, plus).range(), -3..=3);
    }
}

#[test]
fn a_staff_is_a_fair_weapon_and_a_wand_a_poor_one() {
    for (form, (count, sides)) in [(StickForm::Staff, (2, 3)), (StickForm::Wand, (1, 1))] {
        let mut b = room();
        let item = b.give_stick_shaped(form);
        let dummy = b.dummy(BESIDE);
        b.rolls((count, sides, 1), |b| b.damage_to(dummy, throw(item)));
        b.step(Wield(item)).rolls((count, sides, 1), |b| b.damage_to(dummy, Move(East)));
    }
}

#[test]
fn any_other_thing_hits_for_strength_alone() {
    let mut b = room();
    let dummy = b.dummy(BESIDE);
    assert_eq!(b.clone().damage_to(dummy, throw('a')), Some(1));
    assert_eq!(b.step(Wield('a')).damage_to(dummy, Move(East)), Some(1));
    assert_eq!(b.step(Eat('a')).view().in_slot(Slot::Hand), None);
}

#[test]
fn using_one_of_a_wielded_stack_leaves_the_rest_in_the_pack() {
    let mut b = room();
    b.give(Food, "ration");
    assert_eq!(b.step(Wield('a')).step(Eat('a')).item('a').count, 1);
}

#[test]
pub fn each_armor_has_its_class_and_is_known_once_worn() {
    let suits = [
        ("leather armor", 8),
        ("ring mail", 7),
        ("studded leather armor", 7),
        ("scale mail", 6),
        ("chain mail", 5),
        ("splint mail", 4),
        ("banded mail", 4),
        ("plate mail", 3),
    ];
    assert_eq!(suits.len(), RULES.items.armors.len());
    for (name, armor_class) in suits {
        let mut b = room();
        let suit = b.step(TakeOff).give(Armor, name);
        assert_eq!(b.view().item(suit).unwrap().details, None);
        b.step(Wear(suit)).sturdy().foe("hobgoblin");
        assert_eq!(
            b.view().item(suit).unwrap().details,
            Some(Details::Armor { plus: 0, armor_class })
        );
        b.odds(1 + armor_class + 4, 20, |b| b.rest(1).was_hit());
    }
}

#[test]
fn changing_armor_gives_monsters_a_blow_in_the_old_state() {
    let mut b = room();
    b.item('b').plus = 40;
    b.sturdy().sure_foe("hobgoblin");
    b.world().level.monsters_mut()[0].level = 10;
    let hits = |b: &Board| -> Vec<_> { b.blows().map(|(_, hit)| hit).collect() };
    assert_eq!(hits(b.step(TakeOff)), [false, true]);
    assert_eq!(hits(b.step(Wear('b'))), [true, false]);
}

#[test]
fn armor_stolen_while_it_is_put_on_is_not_worn() {
    let mut b = room();
    b.step(TakeOff).step(Drop('d')).sure_foe("nymph");
    b.step(Wear('b'));
    assert_eq!((b.view().item('b'), b.status().armor_class), (None, 10));
}

#[test]
fn a_cursed_item_in_use_cannot_be_let_go() {
    let mut b = room();
    let ring = b.put_on("stealth", 0).letter(Ring, "stealth");
    for letter in ['b', 'c', ring] {
        b.item(letter).cursed = true;
        assert!(!b.view().item(letter).unwrap().known_cursed, "curses are never displayed");
    }
    let moves = ['b', 'c', ring].into_iter().flat_map(|letter| [Drop(letter), throw(letter)]);
    for command in moves.chain([TakeOff, Wield('d'), RemoveRing(None)]) {
        assert_eq!(b.cost(command.clone()), 1, "{command:?}");
        assert!(b.refused(Refusal::Cursed), "{command:?}");
    }
    assert_eq!(b.view().pack().filter(|item| item.slot.is_some()).count(), 3);
}

#[test]
fn a_cursed_item_that_is_not_in_use_drops_freely() {
    let mut b = room();
    b.item('d').cursed = true;
    assert_eq!(b.step(Drop('d')).floor(), [HERO]);
}
