use yendor_engine::rules::Effect::{ChangeMaxHp, Feel, GrowExperience, Harden, Refresh};
use yendor_engine::rules::ItemClass::*;

use crate::table::*;

#[rustfmt::skip]
pub const ODDS: &[(ItemClass, i32)] =
    &[(Potion, 26), (Scroll, 26), (Food, 18), (Weapon, 8), (Armor, 8), (Ring, 5), (Stick, 6), (Misc, 3)];

const BUNDLE: Option<Amount> = Some(Amount::between(8, 15));

const WEAPON: Grades = Grades {
    cursed: Amount::between(-2, -1),
    plain: Amount::exactly(0),
    blessed: Amount::between(1, 5),
    rarity: 1,
    most: 20,
    wish_step: 1,
    wish_base: 0,
};
const SUIT: Grades =
    Grades { cursed: Amount::between(-3, -1), blessed: Amount::between(1, 3), most: 10, ..WEAPON };

/// All are equally likely.
const fn weapon(name: &'static str, swing: i32, weight: i32, worth: i32) -> ItemKind {
    item(name, 1, worth)
        .swing(swing)
        .weight(weight)
        .point_worth(200)
        .fortune(20, 50)
        .grades(Some(&WEAPON))
}

#[rustfmt::skip]
pub const WEAPONS: &[ItemKind] = &[
    weapon("mace",             3, 100,  8).damage(d(2, 4), d(1, 3)).metal(true),
    weapon("long sword",       4,  60, 18).damage(d(1, 12), d(1, 2)).metal(true),
    weapon("short bow",        6,  40, 15).damage(d(1, 1), d(1, 1)),
    weapon("arrow",            1,   5,  1).damage(d(1, 1), d(1, 1)).bundle(BUNDLE).shot_from("short bow", d(1, 6)),
    weapon("dagger",           1,   7,  2).damage(d(1, 6), d(1, 6)).metal(true).bundle(BUNDLE),
    weapon("rock",             1,   5,  1).damage(d(1, 2), d(1, 2)).bundle(BUNDLE).shot_from("sling", d(1, 4)),
    weapon("two-handed sword", 5, 250, 40).damage(d(3, 6), d(1, 2)).metal(true).needs(set!(Talent::TwoHandedSword)),
    weapon("sling",            1,   5,  1).damage(d(0, 0), d(0, 0)),
    weapon("dart",             1,   5,  1).damage(d(1, 1), d(1, 1)).bundle(BUNDLE),
    weapon("crossbow",         6, 100, 15).damage(d(1, 1), d(1, 1)),
    weapon("crossbow bolt",    1,   7,  1).damage(d(1, 2), d(1, 2)).bundle(BUNDLE).shot_from("crossbow", d(1, 12)),
    weapon("spear",            2,  20,  8).damage(d(1, 8), d(1, 8)).metal(true).bundle(BUNDLE),
    weapon("trident",          4,  50, 20).damage(d(3, 4), d(1, 4)).metal(true),
    weapon("spetum",           4,  50, 20).damage(d(2, 6), d(1, 3)).metal(true),
    weapon("bardiche",         4, 125, 20).damage(d(3, 4), d(1, 2)).metal(true),
    weapon("pike",             4,  80, 18).damage(d(1, 12), d(1, 8)).metal(true),
    weapon("bastard sword",    5, 100, 30).damage(d(2, 8), d(1, 2)).metal(true).needs(set!(Talent::BastardSword)),
    weapon("halberd",          4, 175, 10).damage(d(2, 6), d(1, 3)).metal(true),
    weapon("battle axe",       3,  80, 10).damage(d(1, 8), d(1, 3)).metal(true),
];

const fn armor(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth)
        .point_worth(200)
        .needs(set!(Talent::AnyArmor))
        .cursed_odds(20)
        .grades(Some(&SUIT))
}

#[rustfmt::skip]
pub const ARMORS: &[ItemKind] = &[
    armor("leather armor",         11,  70).blessed_odds(100).armor_class(8).weight(100).drag(1).soft(true).needs(set!(Talent::LightArmor | Talent::AnyArmor)),
    armor("ring mail",             11,  50).blessed_odds(100).armor_class(7).weight(250).drag(1),
    armor("studded leather armor", 11,  50).blessed_odds(100).armor_class(7).weight(200).drag(1).soft(true).needs(set!(Talent::LightArmor | Talent::AnyArmor)),
    armor("scale mail",            12,  70).blessed_odds(100).armor_class(6).weight(250).drag(1).grades(Some(&Grades { rarity: 6, ..SUIT })),
    armor("padded armor",          12, 150).armor_class(6).weight(150).drag(1).soft(true),
    armor("chain mail",            12, 100).armor_class(5).weight(300).drag(2),
    armor("splint mail",           11, 150).armor_class(4).weight(350).drag(2),
    armor("banded mail",           10, 150).armor_class(4).weight(350).drag(2),
    armor("plate mail",             6, 400).armor_class(3).weight(400).drag(2),
    armor("plate armor",            4, 650).armor_class(2).weight(450).drag(3),
];

const fn fruit(name: &'static str) -> ItemKind {
    item(name, 1, 2).weight(20).nourishment(Some(300)).paces(3)
}

#[rustfmt::skip]
pub const FOODS: &[ItemKind] = &[
    item("food ration", 80, 2).weight(20).nourishment(Some(750)).paces(7),
    fruit("whortleberry").effects(&[change(Attribute::Intelligence, 1)]),
    fruit("soursop").effects(&[change(Attribute::Strength, 1)]),
    fruit("sapodilla").effects(&[change(Attribute::Wisdom, 1)]),
    fruit("sweetsop").effects(&[change(Attribute::Dexterity, 1)]),
    fruit("rambutan").effects(&[change(Attribute::Constitution, 1)]),
    fruit("peach").effects(&[change(Attribute::Charisma, 1)]),
    fruit("strawberry").effects(&[Feel(Sensation::Wiser), GrowExperience { parts: 100 }]),
    fruit("pitanga").effects(&[Feel(Sensation::Hardier), ChangeMaxHp(exactly(1))]),
    fruit("hagberry").effects(&[Feel(Sensation::ThickSkinned), Harden]),
    fruit("dewberry").effects(&[Feel(Sensation::Refreshed), Refresh { points: 50 }]),
    fruit("apple"),
    fruit("banana"),
    fruit("blueberry"),
    fruit("candleberry"),
    fruit("caprifig"),
    fruit("elderberry"),
    fruit("gooseberry"),
    fruit("guanabana"),
    fruit("jaboticaba"),
    fruit("prickly pear"),
];
