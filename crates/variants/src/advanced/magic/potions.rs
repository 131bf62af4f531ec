use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;

use crate::advanced::powers::{CONFUSION, SLOWNESS};
use crate::table::*;

const fn potion(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).weight(10)
}

pub const fn impose(condition: Condition, rounds: Amount) -> Effect {
    dose(condition, rounds, Stacking::ExtendsTimer, Told::Always)
}

/// Changes the potion's own attribute.
const fn shift(points: i32) -> Effect {
    ChangeAttribute { attribute: None, points: exactly(points), lasting: false }
}

const fn haste(dice: i32, after_slowness: Option<Amount>) -> Effect {
    let (rounds, faint) = (Amount::roll(dice, dice), Amount::between(0, dice - 1));
    Hasten(Haste { rounds, after_slowness, faint, overdose: Overdose::Extends })
}

const fn skill(levels: i32, factor: i32) -> Effect {
    LendLevels { levels, rounds: Amount::between(100, 149), factor }
}

const fn unless_sustained(loss: &'static [Effect]) -> Effect {
    either(Check::Wears(ItemProperty::SustainAttributes), &[Feel(Sensation::PoisonResisted)], loss)
}

pub const CONFUSE: Effect = impose(Confused, CONFUSION);
const RESISTANCE: Amount = Amount::roll(5, 5).plus(200);
#[rustfmt::skip]
const POISON: &[Effect] = &[Feel(Sensation::Queasy), either(
    Check::Saves(Save::Poison.at(-2)),
    &[hurt(HitPoints::Quarter, Cause::Poison)],
    &[hurt(HitPoints::Half, Cause::Poison), unless_sustained(&[change(Attribute::Constitution, -1)])],
)];

#[rustfmt::skip]
pub const POTIONS: &[ItemKind] = &[
    potion("clear thought",         5, 180).fortune(27, 10)
        .effects(&[Cure(Confused), impose(ClearHeaded, exactly(50))])
        .if_blessed(Some(&[Cure(Confused), make(ClearHeaded)]))
        .if_cursed(Some(&[CONFUSE])),
    potion("gain ability",         16, 210).fortune(15, 15).reveal(Reveal::IfEvident).varies(Varies::Attribute)
        .effects(&[shift(1)])
        .if_blessed(Some(&[shift(3)]))
        .if_cursed(Some(&[unless_sustained(&[shift(-1)])])),
    potion("see invisible",         5, 150).fortune(25, 15)
        .effects(&[Cure(Blind), impose(SeeingInvisible, exactly(850))])
        .if_blessed(Some(&[Cure(Blind), impose(SeeingInvisible, exactly(850).times(3))]))
        .if_cursed(Some(&[impose(Blind, exactly(850))])),
    potion("healing",              16, 130).fortune(27, 27).reveal(Reveal::UnlessCursed)
        .effects(&[Heal { amount: HitPoints::HitDice { divisor: 2, extra: 1 }, max_gain: 1 }, Feel(Sensation::Healed), Cure(Blind)])
        .if_blessed(Some(&[Heal { amount: HitPoints::HitDice { divisor: 1, extra: 1 }, max_gain: 1 }, Feel(Sensation::GreatlyHealed), Cure(Blind), Cure(Confused)]))
        .if_cursed(Some(&[Feel(Sensation::Pain), hurt(HitPoints::HitDice { divisor: 1, extra: 0 }, Cause::CursedPotion)])),
    potion("monster detection",     6, 120).reveal(Reveal::IfEvident).effects(&[Detect(Sought::Monsters)]),
    potion("magic detection",       6, 105).reveal(Reveal::IfEvident).effects(&[Detect(Sought::Magic)]),
    potion("raise level",           1, 450).fortune(11, 10).reveal(Reveal::UnlessCursed)
        .effects(&[Feel(Sensation::Insight), GainLevel])
        .if_blessed(Some(&[Feel(Sensation::Insight), GainLevel, Feel(Sensation::Insight), GainLevel]))
        .if_cursed(Some(&[Feel(Sensation::Diminished), LoseLevels { levels: 1, cause: Some(Cause::CursedPotion) }])),
    potion("haste self",            9, 180).fortune(30, 5).reveal(Reveal::UnlessCursed)
        .effects(&[haste(11, None)])
        .if_blessed(Some(&[haste(22, Some(Amount::roll(5, 5)))]))
        .if_cursed(Some(&[impose(Slowed, SLOWNESS)])),
    potion("restore abilities",    14, 140).blessed_odds(10)
        .effects(&[Feel(Sensation::Warmth), RestoreAttributes { points: 1 }])
        .if_blessed(Some(&[Feel(Sensation::Warmth), RestoreAttributes { points: 2 }])),
    potion("phasing",               5, 210).fortune(21, 20)
        .effects(&[impose(Phasing, exactly(300))])
        .if_blessed(Some(&[impose(Phasing, exactly(300).times(3))]))
        .if_cursed(Some(&[helpless(HelplessCause::Paralysis, exactly(11))])),
    potion("invisibility",          5, 230).blessed_odds(15)
        .effects(&[impose(Invisible, exactly(200))])
        .if_blessed(Some(&[impose(Invisible, exactly(200).times(3))])),
    potion("flying",                4, 130).blessed_odds(20).reveal(Reveal::IfEvident)
        .effects(&[impose(Flying, exactly(300))])
        .if_blessed(Some(&[impose(Flying, exactly(300).times(3))])),
    potion("food detection",        1, 150).reveal(Reveal::IfEvident).effects(&[Detect(Sought::Food)]),
    potion("skill",                 1, 200).fortune(20, 10)
        .effects(&[skill(2, 1)])
        .if_blessed(Some(&[skill(3, 2)]))
        .if_cursed(Some(&[skill(-2, 1)])),
    potion("fire resistance",       1, 250).blessed_odds(10).reveal(Reveal::IfEvident)
        .effects(&[impose(FireResistant, RESISTANCE)])
        .if_blessed(Some(&[impose(FireResistant, RESISTANCE.times(3))])),
    potion("cold resistance",       1, 250).blessed_odds(10).reveal(Reveal::IfEvident)
        .effects(&[impose(ColdResistant, RESISTANCE)])
        .if_blessed(Some(&[impose(ColdResistant, RESISTANCE.times(3))])),
    potion("lightning protection",  1, 250).blessed_odds(10)
        .effects(&[impose(ShockResistant, RESISTANCE)])
        .if_blessed(Some(&[impose(ShockResistant, RESISTANCE.times(3))])),
    potion("poison",                3, 205).effects(POISON)
        .if_used(Some(&[Coat])).paces(3).needs(set!(Talent::Poisons)),
];
