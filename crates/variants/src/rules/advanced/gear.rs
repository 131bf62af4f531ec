use enumset::enum_set as set;
use yendor_engine::Amount;
use yendor_engine::rules::{ItemKind, Talent};

use crate::rules::table::{d, item};

const BUNDLE: Option<Amount> = Some(Amount::between(8, 15));

/// All are equally likely.
const fn weapon(name: &'static str, swing: i32, weight: i32, worth: i32) -> ItemKind {
    item(name, 1, worth).swing(swing).weight(weight).point_worth(200)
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
    item(name, odds, worth).point_worth(200).needs(set!(Talent::AnyArmor))
}

#[rustfmt::skip]
pub const ARMORS: &[ItemKind] = &[
    armor("leather armor",         11,  70).armor(8).weight(100).drag(1).soft(true).needs(set!(Talent::LightArmor | Talent::AnyArmor)),
    armor("ring mail",             11,  50).armor(7).weight(250).drag(1),
    armor("studded leather armor", 11,  50).armor(7).weight(200).drag(1).soft(true).needs(set!(Talent::LightArmor | Talent::AnyArmor)),
    armor("scale mail",            12,  70).armor(6).weight(250).drag(1),
    armor("padded armor",          12, 150).armor(6).weight(150).drag(1).soft(true),
    armor("chain mail",            12, 100).armor(5).weight(300).drag(2),
    armor("splint mail",           11, 150).armor(4).weight(350).drag(2),
    armor("banded mail",           10, 150).armor(4).weight(350).drag(2),
    armor("plate mail",             6, 400).armor(3).weight(400).drag(2),
    armor("plate armor",            4, 650).armor(2).weight(450).drag(3),
];

const fn fruit(name: &'static str) -> ItemKind {
    item(name, 1, 2).weight(20).nourishment(Some(300)).paces(3)
}

#[rustfmt::skip]
pub const FOODS: &[ItemKind] = &[
    item("food ration", 80, 2).weight(20).nourishment(Some(750)).paces(7),
    fruit("whortleberry"),
    fruit("soursop"),
    fruit("sapodilla"),
    fruit("sweetsop"),
    fruit("rambutan"),
    fruit("peach"),
    fruit("strawberry"),
    fruit("pitanga"),
    fruit("hagberry"),
    fruit("dewberry"),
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
