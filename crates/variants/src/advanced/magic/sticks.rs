use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;

use super::potions::{CONFUSE, impose};
use crate::advanced::powers::{CONFUSION, DISEASE, FRIGHTEN, SLOWNESS};
use crate::rogue_5_4::items::{UNIQUE_SAVES, UNSLOWED};
use crate::table::*;

/// The odds are in two hundred.
const fn stick(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth)
        .charges(Amount::between(3, 7))
        .staff_charges(Some(Amount::between(5, 14)))
        .point_worth(20)
        .reveal(Reveal::EvenIfSpent)
}

const fn bolt_stick(name: &'static str, effects: &'static [Effect]) -> ItemKind {
    stick(name, 7, 200).effects(effects).monster_use(effects)
}

pub const fn fire(element: Element) -> Effect {
    Shoot(bolt(element, HitPoints::PerLevel { sides: 6 }))
}

pub const fn missile(damage: HitPoints) -> Effect {
    MagicMissile { damage, to_hit: Some(50), borrows_weapon: false }
}

/// What a monster's ray does, unless the hero saves. That puts it off trying again.
const fn unless_he_saves(effects: &'static [Effect]) -> Effect {
    either(saves(Save::Wand), const { &[Tire(Chance::one_in(2))] }, effects)
}

const fn saves_against_wand(modifier: i32) -> Effect {
    Unless(Check::Saves(Save::Wand.at(modifier)))
}

const UNLESS_SAVED: Effect = Unless(saves(Save::Magic));
const UNLESS_FEARLESS: Effect =
    Unless(Check::Any(&[Check::Has(Trait::Undead), Check::Resists(Element::FearGas)]));
pub const UNLESS_NERVELESS: Effect = Unless(Check::Resists(Element::NerveGas));
pub const PARALYSIS: Effect = helpless(HelplessCause::Paralysis, exactly(22));
const HALVE_LIFE: &[Effect] =
    &[Harm(Damage { kills: Kills::Never, ..Damage::of(HitPoints::Half) }), Feel(Sensation::Queasy)];

#[rustfmt::skip]
const WONDERS: &[&str] = &[
    "lightning", "fire", "cold", "polymorph", "magic missile", "slow", "teleport", "cancellation",
    "confusion", "disintegration", "petrification", "paralyzation", "degeneration", "fear",
];

#[rustfmt::skip]
pub const STICKS: &[ItemKind] = &[
    stick("light",          18, 120).fortune(20, 20)
        .charges(Amount::between(10, 19)).staff_charges(Some(Amount::between(20, 29)))
        .effects(&[Light { whole_level: false }])
        .if_blessed(Some(&[Light { whole_level: true }]))
        .if_cursed(Some(&[Darken])),
    stick("striking",       12, 115)
        .effects(&[either(Check::MonsterAhead, &[Strike { damage: HitPoints::ByForm { wand: d(2, 8), staff: d(3, 8) }, plus: 3, to_hit: Some(6) }], &[Feel(Sensation::NothingHappens)])])
        .melee(Some(d(1, 8))).staff_melee(Some(d(2, 8))).hit_plus(3).damage_plus(3).spent_melee(Some(d(1, 6))),
    bolt_stick("lightning", &[fire(Element::Lightning)]),
    bolt_stick("fire", &[fire(Element::Fire)]),
    bolt_stick("cold", &[fire(Element::Cold)]),
    stick("polymorph",      16, 150)
        .effects(&[ray(&[UNLESS_SAVED, Polymorph { keeps_loot: true, evident_unseen: false }, Wake])]),
    stick("magic missile",  16, 170)
        .effects(&[missile(HitPoints::ByForm { wand: d(6, 4), staff: d(10, 4) })])
        .monster_use(&[missile(HitPoints::Roll(d(6, 4)))]),
    stick("slow",           16, 220).fortune(25, 20)
        .effects(&[ray(&[Unless(UNSLOWED), make(Slowed)])])
        .if_blessed(Some(&[ray(&[Unless(UNSLOWED), make(Slowed), make(Held)])]))
        .if_cursed(Some(&[ray(&[make(Hasted)])]))
        .monster_use(&[ray(&[inflict(Slowed, SLOWNESS)])]),
    stick("drain life",     16, 210).cursed_odds(20)
        .effects(&[DrainLife(Drain::Adjacent)])
        .if_cursed(Some(HALVE_LIFE)),
    stick("charging",       14, 400)
        .effects(&[Alter { purpose: Purpose::Charge, potency: 1 }])
        .if_blessed(Some(&[Alter { purpose: Purpose::Charge, potency: 2 }])),
    stick("teleport",       18, 140).fortune(25, 20)
        .effects(&[ray(&[UNLESS_SAVED, Release, Teleport, Disrupt])])
        .if_blessed(Some(&[ray(&[UNLESS_SAVED, harm(HitPoints::All)])]))
        .if_cursed(Some(&[ray(&[UNLESS_SAVED, Release, Fetch, Disrupt])])),
    stick("cancellation",    8, 130).effects(&[ray(&[UNLESS_SAVED, Release, Cancel])]),
    stick("confusion",       7, 100).cursed_odds(15)
        .effects(&[ray(&[Unless(Check::Resists(Element::ConfusionGas)), UNLESS_SAVED, make(Confused)])])
        .if_cursed(Some(&[saves_against_wand(0), CONFUSE]))
        .monster_use(&[ray(&[unless_he_saves(&[Unless(Check::Is(ClearHeaded)), inflict(Confused, CONFUSION), Disrupt])])]),
    stick("disintegration",  2, 300).cursed_odds(33)
        .effects(&[ray(&[either(UNIQUE_SAVES, &[harm(HitPoints::Half)], &[harm(HitPoints::All)])])])
        .if_cursed(Some(&[ray(&[Unless(Check::Has(Trait::Unique)), Multiply])])),
    stick("petrification",   6, 240).effects(&[ray(&[UNLESS_SAVED, Petrify])]),
    stick("paralyzation",    6, 180).cursed_odds(15)
        .effects(&[ray(&[UNLESS_NERVELESS, saves_against_wand(0), PARALYSIS])])
        .if_blessed(Some(&[ray(&[UNLESS_NERVELESS, saves_against_wand(-3), PARALYSIS])]))
        .if_cursed(Some(&[saves_against_wand(0), PARALYSIS]))
        .monster_use(&[ray(&[unless_he_saves(&[PARALYSIS])])]),
    stick("degeneration",    6, 250).cursed_odds(30)
        .effects(&[ray(&[Unless(Check::All(&[Check::Has(Trait::Unique), saves(Save::Wand)])), harm(HitPoints::Half)])])
        .if_cursed(Some(&[ray(&[Swell])]))
        .monster_use(&[ray(&[unless_he_saves(&[Feel(Sensation::Withered), harm(HitPoints::Half)])])]),
    stick("curing",          2, 250).cursed_odds(25)
        .effects(&[Cure(Diseased), Cure(Infested), Cure(Rotting), heal(4, 0), Feel(Sensation::Healed)])
        .if_blessed(Some(&[Cure(Diseased), Cure(Infested), Cure(Rotting), heal(6, 0), Feel(Sensation::Healed)]))
        .if_cursed(Some(&[
            either(saves(Save::Poison), &[], HALVE_LIFE),
            Unless(Check::Wears(ItemProperty::SustainHealth)), saves_against_wand(0), impose(Diseased, DISEASE), make(Infested), make(Rotting),
        ])),
    stick("wonder",         10, 110).effects(&[AnyStick(WONDERS)]),
    stick("fear",            6, 180)
        .effects(&[ray(&[UNLESS_FEARLESS, saves_against_wand(0), make(Turned)])])
        .if_blessed(Some(&[ray(&[UNLESS_FEARLESS, saves_against_wand(-3), make(Turned)])]))
        .monster_use(&[ray(&[unless_he_saves(&[FRIGHTEN])])]),
];
