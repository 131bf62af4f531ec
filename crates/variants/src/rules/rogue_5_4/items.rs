use enumset::{EnumSet, enum_set};
use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::Reveal::*;
use yendor_engine::rules::{
    Again, Avoid, Boon, Effect, Element, ItemClass, ItemKind, Missile, Placement, Sensation,
    Slumber, Sought, Upkeep, Zap,
};
use yendor_engine::{Amount, Chance};

use crate::rules::table::{d, item};

#[rustfmt::skip]
pub const POTIONS: &[ItemKind] = &[
    item("confusion",          7,   5).reveal(IfClearHeaded).effects(&[Inflict(Confused, Amount::about(20), Again::Extends)]),
    item("hallucination",      8,   5).reveal(Always).effects(&[Inflict(Hallucinating, Amount::about(850), Again::Extends)]),
    item("poison",             8,   5).reveal(Always).effects(&[Poison(Amount::between(1, 3))]),
    item("gain strength",     13, 150).reveal(Always).effects(&[GainStrength]),
    item("see invisible",      3, 100).effects(&[Inflict(SeeingInvisible, Amount::about(850), Again::Extends), Cure(Blind)]),
    item("healing",           13, 130).reveal(Always).effects(&[Heal { die: 4, max_gain: 1 }, Cure(Blind), Feel(Sensation::Healed)]),
    item("monster detection",  6, 130).effects(&[SenseMonsters { rounds: Amount::exactly(20), remarks_if_all_seen: true }]),
    item("magic detection",    6, 105).reveal(IfEvident).effects(&[Detect(Sought::Magic)]),
    item("raise level",        2, 250).reveal(Always).effects(&[RaiseLevel]),
    item("extra healing",      5, 200).reveal(Always).effects(&[Heal { die: 8, max_gain: 2 }, Cure(Blind), Cure(Hallucinating), Feel(Sensation::GreatlyHealed)]),
    item("haste self",         5, 190).reveal(Always).instant(true).effects(&[Haste { rounds: Amount::between(4, 7), overdose_lasts: false }]),
    item("restore strength",  13, 130).effects(&[RestoreStrength]),
    item("blindness",          5,   5).reveal(Always).effects(&[Inflict(Blind, Amount::about(850), Again::Extends)]),
    item("levitation",         6,  75).reveal(Always).effects(&[Inflict(Levitating, Amount::about(30), Again::Extends)]),
];

pub const RINGS_AND_STICKS: EnumSet<ItemClass> = enum_set!(ItemClass::Ring | ItemClass::Stick);

const fn identify(classes: EnumSet<ItemClass>) -> Effect {
    Identify { classes, also: EnumSet::empty(), optional: false }
}

#[rustfmt::skip]
pub const SCROLLS: &[ItemKind] = &[
    item("monster confusion",  7, 140).effects(&[GlowHands]),
    item("magic mapping",      4, 150).reveal(Always).effects(&[MapLevel { traps: true }]),
    item("hold monster",       2, 180).reveal(IfEvident).effects(&[HoldMonsters { sleepers: false, reported: true }]),
    item("sleep",              3,   5).reveal(Always).effects(&[Disable(Slumber::Sleep, Amount::between(4, 8))]),
    item("enchant armor",      7, 160).effects(&[EnchantArmor(Sensation::ArmorGlowsSilver)]),
    item("identify potion",   10,  80).reveal(Always).effects(&[identify(enum_set!(ItemClass::Potion))]),
    item("identify scroll",   10,  80).reveal(Always).effects(&[identify(enum_set!(ItemClass::Scroll))]),
    item("identify weapon",    6,  80).reveal(Always).effects(&[identify(enum_set!(ItemClass::Weapon))]),
    item("identify armor",     7, 100).reveal(Always).effects(&[identify(enum_set!(ItemClass::Armor))]),
    item("identify ring, wand or staff", 10, 115).reveal(Always).effects(&[identify(RINGS_AND_STICKS)]),
    item("scare monster",      3, 200).wards(true).effects(&[Feel(Sensation::Laughter)]),
    item("food detection",     2,  60).reveal(IfEvident).effects(&[Detect(Sought::Food)]),
    item("teleportation",      5, 165).reveal(IfEvident).effects(&[Teleport]),
    item("enchant weapon",     8, 150).effects(&[EnchantWeapon { anything: false, to_hit_percent: 50 }]),
    item("create monster",     4,  75).effects(&[CreateMonster { on_wards: false }]),
    item("remove curse",       7, 105).effects(&[RemoveCurse]),
    item("aggravate monsters", 3,  20).effects(&[Aggravate, Feel(Sensation::Hum)]),
    item("protect armor",      2, 250).effects(&[ProtectArmor]),
];

pub const FOODS: &[ItemKind] = &[item("ration", 90, 2), item("fruit", 10, 2).fruit(true)];

const ONE_A_ROUND: Upkeep = Upkeep::Always(1);
const ONE_IN_THREE: Upkeep = Upkeep::Sometimes(1, Chance::one_in(3));

#[rustfmt::skip]
pub const RINGS: &[ItemKind] = &[
    item("protection",         9, 400).upkeep(ONE_A_ROUND).boons(enum_set!(Boon::Protection)).graded(true),
    item("add strength",       9, 400).upkeep(ONE_A_ROUND).boons(enum_set!(Boon::Strength)).graded(true),
    item("sustain strength",   5, 280).upkeep(ONE_A_ROUND).boons(enum_set!(Boon::SustainAttributes)),
    item("searching",         10, 420).upkeep(ONE_IN_THREE).boons(enum_set!(Boon::Searching)),
    item("see invisible",     10, 310).upkeep(Upkeep::Sometimes(1, Chance::one_in(5))).boons(enum_set!(Boon::SeeInvisible)),
    item("adornment",          1,  10),
    item("aggravate monster", 10,  10).cursed(true).boons(enum_set!(Boon::Aggravation)).effects(&[Aggravate]),
    item("dexterity",          8, 440).upkeep(ONE_IN_THREE).boons(enum_set!(Boon::Accuracy)).graded(true),
    item("increase damage",    8, 400).upkeep(ONE_IN_THREE).boons(enum_set!(Boon::Damage)).graded(true),
    item("regeneration",       4, 460).upkeep(Upkeep::Always(2)).boons(enum_set!(Boon::Regeneration)),
    item("slow digestion",     9, 240).upkeep(Upkeep::Sometimes(-1, Chance::one_in(2))),
    item("teleportation",      5,  30).cursed(true).boons(enum_set!(Boon::Teleportitis)),
    item("stealth",            7, 470).upkeep(ONE_A_ROUND).boons(enum_set!(Boon::Stealth)),
    item("maintain armor",     5, 380).upkeep(ONE_A_ROUND).boons(enum_set!(Boon::MaintainArmor)),
];

const VACANT: Placement = enum_set!(Avoid::Monsters | Avoid::Hero);

const fn stick(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).charges(Amount::between(3, 7))
}

#[rustfmt::skip]
pub const STICKS: &[ItemKind] = &[
    stick("light",         12, 250).reveal(Always).effects(&[Light]).charges(Amount::between(10, 19)),
    stick("invisibility",   6,   5).effects(&[Ray(&[Zap::LoosenGrip, Zap::Conceal])]),
    stick("lightning",      3, 330).reveal(Always).effects(&[Bolt(Element::Lightning)]),
    stick("fire",           3, 330).reveal(Always).effects(&[Bolt(Element::Fire)]),
    stick("cold",           3, 330).reveal(Always).effects(&[Bolt(Element::Cold)]),
    stick("polymorph",     15, 310).reveal(IfEvident).effects(&[Ray(&[Zap::LoosenGrip, Zap::Polymorph { keeps_loot: true, evident_unseen: false }])]),
    stick("magic missile", 10, 170).reveal(Always).effects(&[MagicMissile(Missile::Small { borrows_weapon: true })]),
    stick("haste monster", 10,   5).effects(&[Ray(&[Zap::Haste, Zap::Rouse])]),
    stick("slow monster",  11, 350).effects(&[Ray(&[Zap::Slow, Zap::Rouse])]),
    stick("drain life",     9, 300).effects(&[DrainLife { blunt: false }]),
    stick("nothing",        1,   5),
    stick("teleport away",  6, 340).effects(&[Ray(&[Zap::LoosenGrip, Zap::SendAway(VACANT), Zap::Wake])]),
    stick("teleport to",    6,  50).effects(&[Ray(&[Zap::LoosenGrip, Zap::Fetch, Zap::Wake])]),
    stick("cancellation",   5, 280).effects(&[Ray(&[Zap::LoosenGrip, Zap::Cancel])]),
];

const QUIVER: Option<Amount> = Some(Amount::between(8, 15));

#[rustfmt::skip]
pub const WEAPONS: &[ItemKind] = &[
    item("mace",             11,  8).damage(d(2, 4), d(1, 3)),
    item("long sword",       11, 15).damage(d(3, 4), d(1, 2)),
    item("short bow",        12, 15).damage(d(1, 1), d(1, 1)),
    item("arrow",            12,  1).damage(d(1, 1), d(1, 1)).bundle(QUIVER).shot_from("short bow", d(2, 3)),
    item("dagger",            8,  3).damage(d(1, 6), d(1, 4)).bundle(Some(Amount::between(2, 5))),
    item("two handed sword", 10, 75).damage(d(4, 4), d(1, 2)),
    item("dart",             12,  2).damage(d(1, 1), d(1, 3)).bundle(QUIVER),
    item("shuriken",         12,  5).damage(d(1, 2), d(2, 4)).bundle(QUIVER),
    item("spear",            12,  5).damage(d(2, 3), d(1, 6)),
];

#[rustfmt::skip]
pub const ARMORS: &[ItemKind] = &[
    item("leather armor",         20,  20).armor(8).rustless(true),
    item("ring mail",             15,  25).armor(7),
    item("studded leather armor", 15,  20).armor(7),
    item("scale mail",            13,  30).armor(6),
    item("chain mail",            12,  75).armor(5),
    item("splint mail",           10,  80).armor(4),
    item("banded mail",           10,  90).armor(4),
    item("plate mail",             5, 150).armor(3),
];
