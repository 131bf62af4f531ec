//! The artifacts in the hero's hands. Their blows are in the arsenal.

use enumset::enum_set as set;
use yendor_engine::rules::Condition::{Flying, Invisible};
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::*;
use yendor_engine::{Amount, Dice};

use super::misc::PANIC;
use super::scrolls::HOLD;
use crate::rules::table::{d, item};

const fn artifact(name: &'static str, look: &'static str) -> ItemKind {
    item(name, 0, 50_000).weight(10).looks_like(Some(look)).upkeep(Upkeep::Always(1))
}

const fn weapon(name: &'static str, look: &'static str, damage: Dice) -> ItemKind {
    artifact(name, look).melee(Some(damage)).swing(1)
}

const fn power(name: &'static str, cost: i32, effects: &'static [Effect]) -> Power {
    Power { name, cost, effects }
}

const NOTHING: &[Effect] = &[Feel(Sensation::NothingHappens)];
const ZAPPED: Option<ItemClass> = Some(ItemClass::Stick);
const A_WHILE: Dice = d(20, 20);

const CLOAK: &[Power] = &[
    power("fly", 0, &[Sustain(Flying)]),
    power("land", 0, &[Relinquish(Flying)]),
    power("turn invisible", 0, &[Sustain(Invisible)]),
    power("turn visible", 0, &[Relinquish(Invisible)]),
];

const QUILL: &[Power] = &[
    power("gold detection", 4, &[Write("gold detection")]),
    power("identify", 5, &[Write("identify")]),
    power("light", 6, &[Write("light")]),
    power("remove curse", 7, &[Write("remove curse")]),
    power("magic mapping", 10, &[Write("magic mapping")]),
    power("sleep", 20, &[Write("sleep")]),
    power("teleportation", 30, &[Write("teleportation")]),
    power("monster confusion", 40, &[Write("monster confusion")]),
    power("cure disease", 50, &[Write("cure disease")]),
    power("hold monster", 70, &[Write("hold monster")]),
    power("protection", 90, &[Write("protection")]),
    power("scare monster", 110, &[Write("scare monster")]),
    power("enchantment", 130, &[Write("enchantment")]),
];

#[rustfmt::skip]
pub const ARTIFACTS: &[ItemKind] = &[
    weapon("Daggers of Musty Doit", "two fine daggers", d(1, 4).plus(1))
        .if_taken(&[Seize(Slot::Hand), StartDelay]).each_round(&[EatGold])
        .delay(Some((A_WHILE, Due::Conversion("thief")))),
    artifact("Cloak of Emori", "silk cloak").worn_on(Some(Slot::Shoulders))
        .boons(set!(Boon::Armoring | Boon::Displacement)).plus(5)
        .if_taken(&[Seize(Slot::Shoulders), StartDelay])
        .if_used(Some(&[Choose('1', CLOAK)])).paces(2)
        .serves_as(ZAPPED).effects(&[Ray(&[Zap::Spares(Ability::Unparalysable), Zap::Stun(22)]), StartDelay])
        .charges(Amount::exactly(1)).delay(Some((A_WHILE, Due::Renewal))),
    artifact("Ankh of Heil", "golden ankh").boons(set!(Boon::PerfectBlows | Boon::Piety))
        .if_taken(&[Feel(Sensation::FusesToHand)]).if_used(Some(NOTHING)).paces(2),
    weapon("Staff of Ming", "carved staff", d(1, 8))
        .serves_as(ZAPPED).effects(&[MagicMissile(Missile::ByForm(d(15, 4), d(15, 4)))]),
    weapon("Wand of Orcus", "ivory wand", Dice::NONE).serves_as(ZAPPED).effects(NOTHING),
    weapon("Rod of Asmodeus", "ebony rod", d(2, 8).plus(1))
        .serves_as(ZAPPED).effects(&[OneOf(&[Bolt(Element::Lightning), Bolt(Element::Cold), Bolt(Element::Fire)])]),
    artifact("Amulet of Yendor", "silver amulet").worn_on(Some(Slot::Chest)).boons(set!(Boon::BoltProof))
        .if_taken(&[Seize(Slot::Chest)]).if_used(Some(NOTHING)).paces(2),
    artifact("Mandolin of Brian", "mandolin").if_used(Some(HOLD)).paces(4),
    artifact("Horn of Geryon", "black horn").if_used(Some(PANIC)).paces(3),
    weapon("Morning Star of Hruggek", "huge morning star", d(3, 10)).if_taken(&[Seize(Slot::Hand)]),
    weapon("Flail of Yeenoghu", "shimmering flail", d(3, 6)).if_taken(&[Seize(Slot::Hand)]),
    artifact("Eye of Vecna", "magical item")
        .if_taken(&[Feel(Sensation::EntersEye), Maim(75)]).each_round(&[Bleed])
        .if_used(Some(&[Feel(Sensation::Agony), Maim(35)])).paces(6),
    weapon("Axe of Aklad", "jewelled axe", d(3, 6)).thrown(Some(d(1, 6)))
        .if_taken(&[Seize(Slot::Hand), StartDelay])
        .delay(Some((A_WHILE, Due::Conversion("fighter")))),
    artifact("Quill of Nagrom", "white feather").charges(Amount::between(0, 159))
        .each_round(&[Accrue(8, 160)]).if_used(Some(&[Choose('a', QUILL)])).paces(2),
    artifact("Amulet of Stonebones", "stone amulet").worn_on(Some(Slot::Chest)).boons(set!(Boon::AbsorbsMissiles))
        .if_taken(&[Seize(Slot::Chest)]).if_used(Some(NOTHING)).paces(2),
    artifact("Ring of Surtur", "fiery red ring").boons(set!(Boon::FireResistance | Boon::Unchokable | Boon::SensesFood))
        .if_taken(&[Feel(Sensation::PiercesNose), Maim(22)])
        .if_used(Some(&[Feel(Sensation::Warmth), Around(2, &[Zap::Only("fire giant"), Zap::Wake, Zap::Rout])])).paces(3),
];
