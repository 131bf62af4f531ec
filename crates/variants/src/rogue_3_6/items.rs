use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::ItemClass::*;
use yendor_engine::rules::Reveal::*;

use crate::rogue_5_2::RULES as LATER;
use crate::rogue_5_4::items::HASTE;
use crate::table::*;

#[rustfmt::skip]
pub const ODDS: &[(ItemClass, i32)] =
    &[(Potion, 27), (Scroll, 27), (Food, 18), (Weapon, 9), (Armor, 9), (Ring, 5), (Stick, 5)];

/// Nearly every price differs, so each entry gives its odds and worth.
const fn later(table: &[ItemKind], name: &str, odds: i32, worth: i32) -> ItemKind {
    ItemKind::from_table(table, name).odds(odds).worth(worth)
}

const fn potion(name: &str, odds: i32, worth: i32) -> ItemKind {
    later(LATER.items.potions, name, odds, worth)
}

#[rustfmt::skip]
pub const POTIONS: &[ItemKind] = &[
    potion("confusion",          8,  50).effects(&[dose(Confused, Amount::between(20, 27), Stacking::Extends, Told::IfNew)]),
    potion("paralysis",         10,  50),
    potion("poison",             8,  50),
    potion("gain strength",     15, 150),
    potion("see invisible",      2, 170).effects(&[dose(SeeingInvisible, exactly(850), Stacking::Wasted, Told::Always), Cure(Blind)]),
    potion("healing",           15, 130),
    potion("monster detection",  6, 120).effects(&[Detect(Sought::Monsters)]),
    potion("magic detection",    6, 105).effects(&[Detect(Sought::Magic), SenseClutter]),
    potion("raise level",        2, 220),
    potion("extra healing",      5, 180).effects(&[heal(8, 1), Cure(Blind), Feel(Sensation::GreatlyHealed)]),
    potion("haste self",         4, 200).effects(&[Hasten(Haste { overdose: Overdose::LastsForGood, ..HASTE })]),
    potion("restore strength",  14, 120),
    potion("blindness",          4,  50).effects(&[dose(Blind, exactly(850), Stacking::Wasted, Told::Always)]),
    potion("thirst quenching",   1,  50),
];

const fn scroll(name: &str, odds: i32, worth: i32) -> ItemKind {
    later(LATER.items.scrolls, name, odds, worth)
}

#[rustfmt::skip]
pub const SCROLLS: &[ItemKind] = &[
    scroll("monster confusion",  8, 170),
    scroll("magic mapping",      5, 180),
    item("light",               10, 100).reveal(Always).effects(&[Light { whole_level: false }]),
    scroll("hold monster",       2, 200),
    scroll("sleep",              5,  50),
    scroll("enchant armor",      8, 130),
    scroll("identify",          21, 100).effects(&[Identify { classes: EnumSet::all(), also: EnumSet::empty(), optional: true }]),
    scroll("scare monster",      4, 180),
    scroll("gold detection",     4, 110),
    scroll("teleportation",      7, 175),
    scroll("enchant weapon",    10, 150).effects(&[EnchantWeapon { anything: true, to_hit: Chance::percent(49) }]),
    scroll("create monster",     5,  75).effects(&[CreateMonster(Appears::Beside { on_wards: true })]),
    scroll("remove curse",       8, 105),
    scroll("aggravate monsters", 1,  60),
    scroll("blank paper",        1,  50),
    scroll("genocide",           1, 200).effects(&[Feel(Sensation::GenocideOffered), Genocide { by_name: false, reported: false }]).unique_else(None),
];

pub const FOODS: &[ItemKind] =
    &[later(LATER.items.foods, "ration", 89, 2), later(LATER.items.foods, "fruit", 11, 2)];

const fn ring(name: &str, odds: i32, worth: i32) -> ItemKind {
    later(LATER.items.rings, name, odds, worth)
}

const FREE: Upkeep = Upkeep::Always(0);

#[rustfmt::skip]
pub const RINGS: &[ItemKind] = &[
    ring("protection",         9, 200).upkeep(FREE),
    ring("add strength",       9, 200).upkeep(FREE),
    ring("sustain strength",   5, 180),
    ring("searching",         10, 200).upkeep(Upkeep::Sometimes(1, Chance::percent(33))),
    ring("see invisible",     10, 175).upkeep(FREE),
    ring("adornment",          1, 100),
    ring("aggravate monster", 11, 100),
    ring("dexterity",          8, 220).upkeep(FREE),
    ring("increase damage",    8, 220).upkeep(FREE),
    ring("regeneration",       4, 260),
    ring("slow digestion",     9, 240),
    ring("teleportation",      9, 100),
    ring("stealth",            7, 100).upkeep(FREE),
];

const fn stick(name: &str, odds: i32, worth: i32) -> ItemKind {
    later(LATER.items.sticks, name, odds, worth)
}

#[rustfmt::skip]
pub const STICKS: &[ItemKind] = &[
    stick("light",         12, 120),
    stick("striking",       9, 115).hit_plus(3).damage_plus(3).charges_per_blow(Some(0)),
    stick("lightning",      3, 200),
    stick("fire",           3, 200),
    stick("cold",           3, 200),
    stick("polymorph",     15, 210).effects(&[ray(&[Release, Polymorph { keeps_loot: false, evident_unseen: true }, Wake])]),
    stick("magic missile", 10, 170).effects(&[MagicMissile { damage: HitPoints::Roll(d(1, 4)), to_hit: None, borrows_weapon: false }]),
    stick("haste monster",  9,  50),
    stick("slow monster",  11, 220),
    stick("drain life",     9, 210).effects(&[DrainLife(Drain::Room)]),
    stick("nothing",        1,  70),
    stick("teleport away",  5, 140),
    stick("teleport to",    5,  60),
    stick("cancellation",   5, 130).effects(&[ray(&[Release, Cancel])]),
];

const fn weapon(name: &str, worth: i32) -> ItemKind {
    later(LATER.items.weapons, name, 1, worth)
}

/// What is made for throwing does its melee damage when thrown by hand.
#[rustfmt::skip]
pub const WEAPONS: &[ItemKind] = &[
    weapon("mace",              8),
    weapon("long sword",       15).melee(Some(d(1, 10))),
    weapon("short bow",        75),
    weapon("arrow",             1).damage(d(1, 1), d(1, 1)).shot_from("short bow", d(1, 6)),
    weapon("dagger",            2).damage(d(1, 6), d(1, 6)),
    item("rock",             1, 1).damage(d(1, 2), d(1, 2)).shot_from("sling", d(1, 4)).bundle(weapon("arrow", 1).bundle),
    weapon("two handed sword", 30).melee(Some(d(3, 6))),
    item("sling",            1, 1).damage(d(0, 0), d(0, 0)),
    weapon("dart",              1).damage(d(1, 1), d(1, 1)),
    weapon("crossbow",         15),
    weapon("crossbow bolt",     1).damage(d(1, 2), d(1, 2)).shot_from("crossbow", d(1, 10)),
    weapon("spear",             2).damage(d(1, 8), d(1, 8)),
];

const fn armor(name: &str, worth: i32) -> ItemKind {
    ItemKind::from_table(LATER.items.armors, name).worth(worth)
}

#[rustfmt::skip]
pub const ARMORS: [ItemKind; 8] = amended(LATER.items.armors, &[
    armor("leather armor",          5).rustless(false),
    armor("ring mail",             30),
    armor("studded leather armor", 15),
    armor("scale mail",             3),
    armor("plate mail",           400),
]);
