use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::ItemClass::*;
use yendor_engine::rules::Reveal::*;

use crate::rogue_5_4::RULES as LATER;
use crate::rogue_5_4::items::{WEAKEN, poison};
use crate::table::*;

#[rustfmt::skip]
pub const ODDS: &[(ItemClass, i32)] =
    &[(Potion, 27), (Scroll, 30), (Food, 17), (Weapon, 8), (Armor, 8), (Ring, 5), (Stick, 5)];

const fn potion(name: &str, odds: i32) -> ItemKind {
    ItemKind::from_table(LATER.items.potions, name).odds(odds)
}

const BRIEFLY: Amount = Amount::between(18, 21);
const FOR_LONG: Amount = Amount::between(765, 934);

#[rustfmt::skip]
pub const POTIONS: &[ItemKind] = &[
    potion("confusion",          8).reveal(Always).effects(&[dose(Confused, BRIEFLY.plus_below(8), Stacking::Wasted, Told::IfNew)]),
    item("paralysis",           10, 5).reveal(Always).effects(&[helpless(HelplessCause::Paralysis, exactly(2))]),
    potion("poison",             8).effects(&[poison(&[WEAKEN, Feel(Sensation::Poisoned)])]),
    potion("gain strength",     15),
    potion("see invisible",      2).effects(&[dose(SeeingInvisible, FOR_LONG, Stacking::Wasted, Told::Always), Cure(Blind)]),
    potion("healing",           15),
    potion("monster detection",  6).reveal(IfEvident).effects(&[SenseMonsters { rounds: BRIEFLY, remarks_if_all_seen: false }]),
    potion("magic detection",    6),
    potion("raise level",        2),
    potion("extra healing",      5).effects(&[heal(8, 2), Cure(Blind), Feel(Sensation::GreatlyHealed)]),
    potion("haste self",         4).instant(false),
    potion("restore strength",  14),
    potion("blindness",          4).effects(&[dose(Blind, FOR_LONG, Stacking::Wasted, Told::Always)]),
    item("thirst quenching",     1, 5).effects(&[Feel(Sensation::Bland)]),
];

const fn scroll(name: &str, odds: i32) -> ItemKind {
    ItemKind::from_table(LATER.items.scrolls, name).odds(odds)
}

#[rustfmt::skip]
pub const SCROLLS: &[ItemKind] = &[
    scroll("monster confusion",  8),
    scroll("magic mapping",      5).effects(&[Map { secrets: true, traps: false }]),
    scroll("hold monster",       3).reveal(Never).effects(&[HoldMonsters { reach: 2, sleepers: true, reported: false }]),
    scroll("sleep",              5),
    scroll("enchant armor",      8).effects(&[EnchantArmor(Sensation::ArmorGlowsFaintly)]),
    item("identify",            27, 100).reveal(Always).effects(&[Identify { classes: EnumSet::all(), also: EnumSet::empty(), optional: false }]),
    scroll("scare monster",      4),
    item("gold detection",       4, 50).reveal(IfEvident).effects(&[Detect(Sought::Gold)]),
    scroll("teleportation",      7),
    scroll("enchant weapon",    10),
    scroll("create monster",     5),
    scroll("remove curse",       8),
    scroll("aggravate monsters", 4),
    item("blank paper",          1, 5).effects(&[Feel(Sensation::Blank)]),
    item("genocide",             1, 300).reveal(Always).effects(&[Feel(Sensation::GenocideOffered), Genocide { by_name: false, reported: true }]).unique_else(Some("identify")),
];

const fn stick(name: &str, odds: i32) -> ItemKind {
    ItemKind::from_table(LATER.items.sticks, name).odds(odds)
}

const fn strike(dice: u8, plus: i32) -> Effect {
    Strike { damage: HitPoints::Roll(d(dice, 8)), plus, to_hit: None }
}

#[rustfmt::skip]
pub const STICKS: &[ItemKind] = &[
    stick("light",         12),
    item("striking",        9, 75).charges(Amount::between(3, 7)).melee(Some(d(1, 8))).hit_plus(100).damage_plus(3).charges_per_blow(Some(1))
        .effects(&[when(Check::MonsterAhead, &[either(chance(1, 20), &[strike(3, 9)], &[strike(1, 3)])])]),
    stick("lightning",      3),
    stick("fire",           3),
    stick("cold",           3),
    stick("polymorph",     15).effects(&[ray(&[Release, Polymorph { keeps_loot: true, evident_unseen: true }, Wake])]),
    stick("magic missile", 10),
    stick("haste monster",  9),
    stick("slow monster",  11),
    stick("drain life",     9),
    stick("nothing",        1),
    stick("teleport away",  5),
    stick("teleport to",    5),
    stick("cancellation",   5).effects(&[ray(&[Release, Cancel, Wake])]),
];

/// All are equally likely.
const fn weapon(name: &str) -> ItemKind {
    ItemKind::from_table(LATER.items.weapons, name).odds(1)
}

/// Ammunition does its full damage even when thrown by hand.
#[rustfmt::skip]
pub const WEAPONS: &[ItemKind] = &[
    weapon("mace"),
    weapon("long sword"),
    weapon("short bow"),
    weapon("arrow").thrown(Some(d(2, 3))),
    weapon("dagger").worth(2).bundle(None),
    weapon("two handed sword"),
    weapon("dart").worth(1),
    item("crossbow", 1, 30).damage(d(1, 1), d(1, 1)),
    item("crossbow bolt", 1, 1).damage(d(1, 2), d(2, 5)).bundle(weapon("arrow").bundle).shot_from("crossbow", d(2, 5)),
    weapon("spear"),
];
