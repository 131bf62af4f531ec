use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::ItemClass::*;
use yendor_engine::rules::Reveal::*;

use super::powers::BOLT;
use crate::table::*;

#[rustfmt::skip]
pub const ODDS: &[(ItemClass, i32)] =
    &[(Potion, 26), (Scroll, 36), (Food, 16), (Weapon, 7), (Armor, 7), (Ring, 4), (Stick, 4)];

#[rustfmt::skip]
pub const WEAKEN: Effect = ChangeAttribute { attribute: Some(Attribute::Strength), points: Amount::roll(1, 3).times(-1), lasting: false };
pub const fn poison(effects: &'static [Effect]) -> Effect {
    either(
        Check::Wears(ItemProperty::SustainAttributes),
        &[Feel(Sensation::PoisonResisted)],
        effects,
    )
}
pub const HASTE: Haste = Haste {
    rounds: Amount::between(4, 7),
    after_slowness: None,
    faint: Amount::between(0, 7),
    overdose: Overdose::Ends,
};
/// Only a unique gets this saving throw.
pub const UNIQUE_SAVES: Check = Check::All(&[Check::Has(Trait::Unique), saves(Save::Magic)]);
pub const UNSLOWED: Check = Check::Any(&[Check::Resists(Element::SlowGas), UNIQUE_SAVES]);

#[rustfmt::skip]
pub const POTIONS: &[ItemKind] = &[
    item("confusion",          7,   5).reveal(IfClearHeaded).effects(&[inflict(Confused, Amount::about(20))]),
    item("hallucination",      8,   5).reveal(Always).effects(&[inflict(Hallucinating, Amount::about(850))]),
    item("poison",             8,   5).reveal(Always).effects(&[poison(&[WEAKEN, Feel(Sensation::Poisoned), Cure(Hallucinating)])]),
    item("gain strength",     13, 150).reveal(Always).effects(&[change(Attribute::Strength, 1), Feel(Sensation::Stronger)]),
    item("see invisible",      3, 100).effects(&[inflict(SeeingInvisible, Amount::about(850)), Cure(Blind)]),
    item("healing",           13, 130).reveal(Always).effects(&[heal(4, 1), Cure(Blind), Feel(Sensation::Healed)]),
    item("monster detection",  6, 130).effects(&[SenseMonsters { rounds: exactly(20), remarks_if_all_seen: true }]),
    item("magic detection",    6, 105).reveal(IfEvident).effects(&[Detect(Sought::Magic)]),
    item("raise level",        2, 250).reveal(Always).effects(&[Feel(Sensation::Insight), GainLevel]),
    item("extra healing",      5, 200).reveal(Always).effects(&[heal(8, 2), Cure(Blind), Cure(Hallucinating), Feel(Sensation::GreatlyHealed)]),
    item("haste self",         5, 190).reveal(Always).instant(true).effects(&[Hasten(HASTE)]),
    item("restore strength",  13, 130).effects(&[RestoreStrength, Feel(Sensation::Warmth)]),
    item("blindness",          5,   5).reveal(Always).effects(&[inflict(Blind, Amount::about(850))]),
    item("levitation",         6,  75).reveal(Always).effects(&[inflict(Levitating, Amount::about(30))]),
];

pub const RINGS_AND_STICKS: EnumSet<ItemClass> = set!(ItemClass::Ring | ItemClass::Stick);

const fn identify(classes: EnumSet<ItemClass>) -> Effect {
    Identify { classes, also: EnumSet::empty(), optional: false }
}

#[rustfmt::skip]
pub const SCROLLS: &[ItemKind] = &[
    item("monster confusion",  7, 140).effects(&[make(HandsGlowing)]),
    item("magic mapping",      4, 150).reveal(Always).effects(&[Map { secrets: true, traps: true }]),
    item("hold monster",       2, 180).reveal(IfEvident).effects(&[HoldMonsters { reach: 2, sleepers: false, reported: true }]),
    item("sleep",              3,   5).reveal(Always).effects(&[helpless(HelplessCause::Sleep, Amount::between(4, 8))]),
    item("enchant armor",      7, 160).effects(&[EnchantArmor(Sensation::ArmorGlowsSilver)]),
    item("identify potion",   10,  80).reveal(Always).effects(&[identify(set!(ItemClass::Potion))]),
    item("identify scroll",   10,  80).reveal(Always).effects(&[identify(set!(ItemClass::Scroll))]),
    item("identify weapon",    6,  80).reveal(Always).effects(&[identify(set!(ItemClass::Weapon))]),
    item("identify armor",     7, 100).reveal(Always).effects(&[identify(set!(ItemClass::Armor))]),
    item("identify ring, wand or staff", 10, 115).reveal(Always).effects(&[identify(RINGS_AND_STICKS)]),
    item("scare monster",      3, 200).wards(true).effects(&[Feel(Sensation::Laughter)]),
    item("food detection",     2,  60).reveal(IfEvident).effects(&[Detect(Sought::Food)]),
    item("teleportation",      5, 165).reveal(IfEvident).effects(&[Teleport]),
    item("enchant weapon",     8, 150).effects(&[EnchantWeapon { anything: false, to_hit: Chance::percent(50) }]),
    item("create monster",     4,  75).effects(&[CreateMonster(Appears::Beside { on_wards: false })]),
    item("remove curse",       7, 105).effects(&[RemoveCurse { whole_pack: false }]),
    item("aggravate monsters", 3,  20).effects(&[AGGRAVATE, Feel(Sensation::Hum)]),
    item("protect armor",      2, 250).effects(&[ProtectArmor]),
];

pub const FOODS: &[ItemKind] = &[item("ration", 90, 2), item("fruit", 10, 2).fruit(true)];

const ONE_A_ROUND: Upkeep = Upkeep::Always(1);
const ONE_IN_THREE: Upkeep = Upkeep::Sometimes(1, Chance::one_in(3));

#[rustfmt::skip]
pub const RINGS: &[ItemKind] = &[
    item("protection",         9, 400).upkeep(ONE_A_ROUND).properties(set!(ItemProperty::Protection)).graded(true),
    item("add strength",       9, 400).upkeep(ONE_A_ROUND).properties(set!(ItemProperty::Strength)).graded(true),
    item("sustain strength",   5, 280).upkeep(ONE_A_ROUND).properties(set!(ItemProperty::SustainAttributes)),
    item("searching",         10, 420).upkeep(ONE_IN_THREE).properties(set!(ItemProperty::Searching)),
    item("see invisible",     10, 310).upkeep(Upkeep::Sometimes(1, Chance::one_in(5))).properties(set!(ItemProperty::SeeInvisible)),
    item("adornment",          1,  10),
    item("aggravate monster", 10,  10).cursed(true).properties(set!(ItemProperty::Aggravation)).effects(&[AGGRAVATE]),
    item("dexterity",          8, 440).upkeep(ONE_IN_THREE).properties(set!(ItemProperty::Accuracy)).graded(true),
    item("increase damage",    8, 400).upkeep(ONE_IN_THREE).properties(set!(ItemProperty::Damage)).graded(true),
    item("regeneration",       4, 460).upkeep(Upkeep::Always(2)).properties(set!(ItemProperty::Regeneration)),
    item("slow digestion",     9, 240).upkeep(Upkeep::Sometimes(-1, Chance::one_in(2))),
    item("teleportation",      5,  30).cursed(true).properties(set!(ItemProperty::Teleportitis)),
    item("stealth",            7, 470).upkeep(ONE_A_ROUND).properties(set!(ItemProperty::Stealth)),
    item("maintain armor",     5, 380).upkeep(ONE_A_ROUND).properties(set!(ItemProperty::MaintainArmor)),
];

const fn stick(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).charges(Amount::between(3, 7))
}

#[rustfmt::skip]
pub const STICKS: &[ItemKind] = &[
    stick("light",         12, 250).reveal(Always).effects(&[Light { whole_level: false }]).charges(Amount::between(10, 19)),
    stick("invisibility",   6,   5).effects(&[ray(&[Release, make(Invisible)])]),
    stick("lightning",      3, 330).reveal(Always).effects(&[Shoot(bolt(Element::Lightning, BOLT))]),
    stick("fire",           3, 330).reveal(Always).effects(&[Shoot(bolt(Element::Fire, BOLT))]),
    stick("cold",           3, 330).reveal(Always).effects(&[Shoot(bolt(Element::Cold, BOLT))]),
    stick("polymorph",     15, 310).reveal(IfEvident).effects(&[ray(&[Release, Polymorph { keeps_loot: true, evident_unseen: false }])]),
    stick("magic missile", 10, 170).reveal(Always).effects(&[MagicMissile { damage: HitPoints::Roll(d(1, 4)), to_hit: None, borrows_weapon: true }]),
    stick("haste monster", 10,   5).effects(&[ray(&[make(Hasted), Rouse])]),
    stick("slow monster",  11, 350).effects(&[ray(&[Unless(UNSLOWED), make(Slowed), Rouse])]),
    stick("drain life",     9, 300).effects(&[DrainLife(Drain::Area)]),
    stick("nothing",        1,   5),
    stick("teleport away",  6, 340).effects(&[ray(&[Release, Teleport, Wake])]),
    stick("teleport to",    6,  50).effects(&[ray(&[Release, Fetch, Wake])]),
    stick("cancellation",   5, 280).effects(&[ray(&[Release, Cancel])]),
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
    item("leather armor",         20,  20).armor_class(8).rustless(true),
    item("ring mail",             15,  25).armor_class(7),
    item("studded leather armor", 15,  20).armor_class(7),
    item("scale mail",            13,  30).armor_class(6),
    item("chain mail",            12,  75).armor_class(5),
    item("splint mail",           10,  80).armor_class(4),
    item("banded mail",           10,  90).armor_class(4),
    item("plate mail",             5, 150).armor_class(3),
];
