//! What each weapon deals, and what each suit is worth.

use super::*;

/// A fighter who seldom misses and adds nothing to his dice, beside a target.
fn sparring() -> (Board, CreatureId) {
    let mut b = hero("fighter");
    let target = post(&mut b, "orc");
    b.monster(target).pack = Default::default();
    (b, target)
}

#[test]
fn each_weapon_deals_its_dice_in_the_hand_and_thrown() {
    #[rustfmt::skip]
    let table = [
        ("mace", (2, 4), (1, 3)), ("long sword", (1, 12), (1, 2)), ("short bow", (1, 1), (1, 1)),
        ("arrow", (1, 1), (1, 1)), ("dagger", (1, 6), (1, 6)), ("rock", (1, 2), (1, 2)),
        ("two-handed sword", (3, 6), (1, 2)), ("sling", (0, 0), (0, 0)), ("dart", (1, 1), (1, 1)),
        ("crossbow", (1, 1), (1, 1)), ("crossbow bolt", (1, 2), (1, 2)), ("spear", (1, 8), (1, 8)),
        ("trident", (3, 4), (1, 4)), ("spetum", (2, 6), (1, 3)), ("bardiche", (3, 4), (1, 2)),
        ("pike", (1, 12), (1, 8)), ("bastard sword", (2, 8), (1, 2)), ("halberd", (2, 6), (1, 3)),
        ("battle axe", (1, 8), (1, 3)),
    ];
    assert_eq!(table.len(), ADVANCED.items.weapons.len());
    for (name, melee, thrown) in table {
        println!("{name}");
        let (mut b, target) = sparring();
        let item = b.give(Weapon, name);
        // The plus lets a blow of no dice be told from a miss.
        b.item(item).damage_plus = 1;
        b.rolls((thrown.0, thrown.1, 1), |b| b.damage_to(target, throw(item)));
        b.step(Wield(item)).rolls((melee.0, melee.1, 1), |b| b.damage_to(target, Move(East)));
    }
}

#[test]
fn a_launcher_lends_its_dice_and_its_pluses() {
    let pairs =
        [("short bow", "arrow", 6), ("sling", "rock", 4), ("crossbow", "crossbow bolt", 12)];
    for (launcher, missile, sides) in pairs {
        let (mut b, target) = sparring();
        let launcher = using(&mut b, Weapon, launcher);
        b.item(launcher).damage_plus = 2;
        let missile = b.give(Weapon, missile);
        b.rolls((1, sides, 2), |b| b.damage_to(target, throw(missile)));
    }
}

#[test]
fn each_suit_gives_its_armor_class_less_its_plus() {
    #[rustfmt::skip]
    let table = [
        ("leather armor", 8), ("ring mail", 7), ("studded leather armor", 7), ("scale mail", 6),
        ("padded armor", 6), ("chain mail", 5), ("splint mail", 4), ("banded mail", 4),
        ("plate mail", 3), ("plate armor", 2),
    ];
    assert_eq!(table.len(), ADVANCED.items.kinds(Armor).len());
    for (name, class) in table {
        let mut b = hero("fighter");
        let suit = b.give(Armor, name);
        b.item(suit).plus = 1;
        assert_eq!(b.step(Wear(suit)).status().armor_class, class - 1, "{name}");
    }
}

#[test]
fn a_cloak_of_displacement_wastes_a_monsters_first_attack_only() {
    let first_attacks = |cloaked: bool| {
        let mut b = hero("fighter");
        if cloaked {
            using(&mut b, ItemClass::Misc, "cloak of displacement");
        }
        b.sturdy().sure_foe("orc");
        let blows = |_| b.rest(1).blows().map(|(_, hit)| hit).collect::<Vec<_>>();
        (0..10).flat_map(blows).take(2).collect::<Vec<_>>()
    };
    assert_eq!(first_attacks(false), [true, true]);
    assert_eq!(first_attacks(true), [false, true]);
}

#[test]
fn a_potion_of_gain_ability_shows_its_attribute_once_its_kind_is_known() {
    let mut b = hero("fighter");
    let potion = b.give(Potion, "gain ability");
    assert_eq!(b.view().item(potion).unwrap().details, None);
    let other = b.quaff("gain ability").view().pack().next().unwrap();
    assert!(matches!(other.details, Some(Details::Attribute(_))) && other.quality.is_none());
}
