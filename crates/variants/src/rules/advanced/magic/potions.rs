use enumset::enum_set as set;
use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::*;
use yendor_engine::{Amount, Dice};

use crate::rules::table::{d, item};

const fn potion(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).weight(10)
}

const fn rounds(count: i16) -> Dice {
    Dice::NONE.plus(count)
}

pub const CONFUSE: Effect = Impose(Confused, d(1, 30).plus(49), 1);
const RESISTANCE: Dice = d(5, 5).plus(200);

#[rustfmt::skip]
pub const POTIONS: &[ItemKind] = &[
    potion("clear thought",         5, 180).fortune((27, 10))
        .effects(&[Cure(Confused), Impose(ClearHeaded, rounds(50), 1)])
        .if_blessed(Some(&[Cure(Confused), Sustain(ClearHeaded)]))
        .if_cursed(Some(&[CONFUSE])),
    potion("gain ability",         16, 210).fortune((15, 15)).reveal(Reveal::IfEvident).varies(Varies::Attribute)
        .effects(&[ShiftAttribute(None, 1)])
        .if_blessed(Some(&[ShiftAttribute(None, 3)]))
        .if_cursed(Some(&[ShiftAttribute(None, -1)])),
    potion("see invisible",         5, 150).fortune((25, 15))
        .effects(&[Cure(Blind), Impose(SeeingInvisible, rounds(850), 1)])
        .if_blessed(Some(&[Cure(Blind), Impose(SeeingInvisible, rounds(850), 3)]))
        .if_cursed(Some(&[Impose(Blind, rounds(850), 1)])),
    potion("healing",              16, 130).fortune((27, 27)).reveal(Reveal::UnlessCursed)
        .effects(&[HealByClass(2), Feel(Sensation::Healed), Cure(Blind)])
        .if_blessed(Some(&[HealByClass(1), Feel(Sensation::GreatlyHealed), Cure(Blind), Cure(Confused)]))
        .if_cursed(Some(&[HurtByClass])),
    potion("monster detection",     6, 120).reveal(Reveal::IfEvident).effects(&[Detect(Sought::Monsters)]),
    potion("magic detection",       6, 105).reveal(Reveal::IfEvident).effects(&[Detect(Sought::Magic)]),
    potion("raise level",           1, 450).fortune((11, 10)).reveal(Reveal::UnlessCursed)
        .effects(&[RaiseLevel])
        .if_blessed(Some(&[RaiseLevel, RaiseLevel]))
        .if_cursed(Some(&[Feel(Sensation::Diminished), LoseLevel])),
    potion("haste self",            9, 180).fortune((30, 5)).reveal(Reveal::UnlessCursed)
        .effects(&[Quicken { rounds: d(11, 11), faint_below: 11, after_slowness: None }])
        .if_blessed(Some(&[Quicken { rounds: d(22, 22), faint_below: 22, after_slowness: Some(d(5, 5)) }]))
        .if_cursed(Some(&[Impose(Slowed, d(11, 11), 1)])),
    potion("restore abilities",    14, 140).fortune((0, 10))
        .effects(&[RestoreAttributes(1)])
        .if_blessed(Some(&[RestoreAttributes(2)])),
    potion("phasing",               5, 210).fortune((21, 20))
        .effects(&[Impose(Phasing, rounds(300), 1)])
        .if_blessed(Some(&[Impose(Phasing, rounds(300), 3)]))
        .if_cursed(Some(&[Disable(Slumber::Paralysis, Amount::exactly(11))])),
    potion("invisibility",          5, 230).fortune((0, 15))
        .effects(&[Impose(Invisible, rounds(200), 1)])
        .if_blessed(Some(&[Impose(Invisible, rounds(200), 3)])),
    potion("flying",                4, 130).fortune((0, 20)).reveal(Reveal::IfEvident)
        .effects(&[Impose(Flying, rounds(300), 1)])
        .if_blessed(Some(&[Impose(Flying, rounds(300), 3)])),
    potion("food detection",        1, 150).reveal(Reveal::IfEvident).effects(&[Detect(Sought::Food)]),
    potion("skill",                 1, 200).fortune((20, 10))
        .effects(&[Effect::Skill(2, 1)])
        .if_blessed(Some(&[Effect::Skill(3, 2)]))
        .if_cursed(Some(&[Effect::Skill(-2, 1)])),
    potion("fire resistance",       1, 250).fortune((0, 10)).reveal(Reveal::IfEvident)
        .effects(&[Impose(FireResistant, RESISTANCE, 1)])
        .if_blessed(Some(&[Impose(FireResistant, RESISTANCE, 3)])),
    potion("cold resistance",       1, 250).fortune((0, 10)).reveal(Reveal::IfEvident)
        .effects(&[Impose(ColdResistant, RESISTANCE, 1)])
        .if_blessed(Some(&[Impose(ColdResistant, RESISTANCE, 3)])),
    potion("lightning protection",  1, 250).fortune((0, 10))
        .effects(&[Impose(ShockResistant, RESISTANCE, 1)])
        .if_blessed(Some(&[Impose(ShockResistant, RESISTANCE, 3)])),
    potion("poison",                3, 205).effects(&[Envenom])
        .if_used(Some(&[Coat])).paces(3).needs(set!(Talent::Poisons)),
];
