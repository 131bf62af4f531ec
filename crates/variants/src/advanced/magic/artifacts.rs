//! The artifacts, in the hands of the hero or of their owners.

use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;

use super::misc::{PANIC, ROUT};
use super::scrolls::HOLD;
use super::sticks::{PARALYSIS, UNLESS_NERVELESS, fire, missile};
use crate::advanced::powers::{CONFUSION, MISSILE};
use crate::table::*;

const fn artifact(name: &'static str, look: &'static str) -> ItemKind {
    item(name, 0, 50_000).weight(10).looks_like(Some(look)).upkeep(Upkeep::Always(1))
}

const fn weapon(name: &'static str, look: &'static str, damage: Dice) -> ItemKind {
    artifact(name, look).melee(Some(damage)).swing(1)
}

const fn spell(name: &'static str, cost: i32, effects: &'static [Effect]) -> Spell {
    Spell { name, cost, effects }
}

const NOTHING: &[Effect] = &[Feel(Sensation::NothingHappens)];
const ZAPPED: Option<ItemClass> = Some(ItemClass::Stick);
const A_WHILE: Dice = d(20, 20);

const CLOAK: &[Spell] = &[
    spell("fly", 0, &[make(Flying)]),
    spell("land", 0, &[either(Check::IsForGood(Flying), &[Cure(Flying)], NOTHING)]),
    spell("turn invisible", 0, &[make(Invisible)]),
    spell("turn visible", 0, &[either(Check::IsForGood(Invisible), &[Cure(Invisible)], NOTHING)]),
];

const QUILL: &[Spell] = &[
    spell("gold detection", 4, &[Write("gold detection")]),
    spell("identify", 5, &[Write("identify")]),
    spell("light", 6, &[Write("light")]),
    spell("remove curse", 7, &[Write("remove curse")]),
    spell("magic mapping", 10, &[Write("magic mapping")]),
    spell("sleep", 20, &[Write("sleep")]),
    spell("teleportation", 30, &[Write("teleportation")]),
    spell("monster confusion", 40, &[Write("monster confusion")]),
    spell("cure disease", 50, &[Write("cure disease")]),
    spell("hold monster", 70, &[Write("hold monster")]),
    spell("protection", 90, &[Write("protection")]),
    spell("scare monster", 110, &[Write("scare monster")]),
    spell("enchantment", 130, &[Write("enchantment")]),
];

const fn maim(damage: i16) -> Effect {
    Harm(Damage {
        cause: Some(Cause::Artifact),
        kills: Kills::IfMore,
        ..Damage::of(points(damage))
    })
}

const fn blows(swings: &'static [Dice], plus: i32) -> Relic {
    Relic { swings, plus, ..Relic::INERT }
}

const fn invoked(relic: Relic, ranged: Ranged, effects: &'static [Effect]) -> Relic {
    Relic { power: Some(Power::new("artifact", Trigger::Ranged(ranged), effects)), ..relic }
}

/// Its owner keeps this part of his urge to use it.
const fn tire(times: i32, out_of: i32) -> Effect {
    Tire(Chance::new(times, out_of))
}

const fn sound(unless: Check, paces: i32) -> Ranged {
    Ranged { within: 25, aimed: false, unless: Some(unless), ..Ranged::shot(Urge::Invoking, paces) }
}

const SHOT: Ranged = Ranged::shot(Urge::Invoking, 2);
const HEARS: Check = Check::All(&[Check::Within(25), Check::Fails(Save::Magic.at(-4))]);
const UNLESS_SAVED: Effect = Unless(Check::Saves(Save::Magic.at(-4)));
const RAISES: Effect = Announce("{It} raises an artifact.");

#[rustfmt::skip]
mod relics {
    use super::*;

    pub const DAGGERS: Relic = Relic { needs_finesse: true, ..blows(&[d(1, 4).plus(1); 2], 6) };
    pub const CLOAK: Relic = invoked(Relic::INERT, SHOT, &[Announce("{It} throws open a cloak."), tire(0, 1), ray(&[Only(Check::IsHero), PARALYSIS])]);
    pub const STAFF: Relic = invoked(blows(&[d(1, 8)], 2), SHOT, &[RAISES, tire(4, 5), MISSILE]);
    pub const WAND: Relic = Relic { on_hit: &[(0, &[UNLESS_SAVED, Tell("The weapon of {it} tears out your life."), Slay])], ..blows(&[Dice::NONE], 0) };
    pub const ROD: Relic = invoked(blows(&[d(2, 8).plus(1)], 0), Ranged { within: 100, ..SHOT }, &[
        RAISES, tire(1, 2), OneOf(&[fire(Element::Fire), fire(Element::Cold), fire(Element::Lightning)]),
    ]);
    pub const MANDOLIN: Relic = invoked(Relic::INERT, sound(Check::Is(Frozen), 4), &[
        Announce("{It} begins to play."),
        either(HEARS, &[either(Check::Wears(ItemProperty::Alertness), &[tire(1, 3)], &[helpless(HelplessCause::Paralysis, exactly(11)), tire(2, 3)])], &[tire(1, 3)]),
    ]);
    pub const HORN: Relic = invoked(Relic::INERT, sound(Check::Fears, 3), &[
        Announce("{It} sounds a horn."),
        either(HEARS, &[either(Check::Resists(Element::FearGas), &[tire(1, 3)], &[make(Afraid), tire(3, 4)])], &[tire(1, 3)]),
    ]);
    pub const FLAIL: Relic = Relic { on_hit: &[
        (1, &[Unless(saves(Save::Magic)), Tell("The weapon of {it} numbs you."), either(Check::IsHero, &[Unless(Check::PassesRock), stun(exactly(11))], &[make(Held)])]),
        (2, &[Unless(saves(Save::Magic)), Tell("The weapon of {it} addles you."), inflict(Confused, CONFUSION)]),
    ], ..blows(&[d(3, 6); 3], 3) };
    pub const EYE: Relic = Relic { gaze: &[Unless(Check::Saves(Save::Petrification.at(-2))), Petrify], ..Relic::INERT };
    pub const AXE: Relic = Relic {
        on_hit: &[(1, &[UNLESS_SAVED, Tell("The weapon of {it} drinks your skill."), LoseLevels { levels: 1, cause: None }])],
        thrown: Some(&[d(1, 6); 2]),
        ..blows(&[d(3, 6); 2], 5)
    };
}

#[rustfmt::skip]
pub const ARTIFACTS: &[ItemKind] = &[
    weapon("Daggers of Musty Doit", "two fine daggers", d(1, 4).plus(1)).relic(Some(&relics::DAGGERS))
        .if_taken(&[Seize(Slot::Hand), StartDelay]).each_round(&[EatGold])
        .delay(Some((A_WHILE, Due::Conversion("thief")))),
    artifact("Cloak of Emori", "silk cloak").relic(Some(&relics::CLOAK)).worn_on(Some(Slot::Shoulders))
        .properties(set!(ItemProperty::Armoring | ItemProperty::Displacement)).plus(5)
        .if_taken(&[Seize(Slot::Shoulders), StartDelay])
        .if_used(Some(&[Choose { first_key: '1', spells: CLOAK }])).paces(2)
        .serves_as(ZAPPED).effects(&[ray(&[UNLESS_NERVELESS, PARALYSIS]), StartDelay])
        .charges(exactly(1)).delay(Some((A_WHILE, Due::Renewal))),
    artifact("Ankh of Heil", "golden ankh").properties(set!(ItemProperty::PerfectBlows | ItemProperty::Piety))
        .if_taken(&[Feel(Sensation::FusesToHand)]).if_used(Some(NOTHING)).paces(2),
    weapon("Staff of Ming", "carved staff", d(1, 8)).relic(Some(&relics::STAFF))
        .serves_as(ZAPPED).effects(&[missile(HitPoints::Roll(d(15, 4)))]),
    weapon("Wand of Orcus", "ivory wand", Dice::NONE).relic(Some(&relics::WAND)).serves_as(ZAPPED).effects(NOTHING),
    weapon("Rod of Asmodeus", "ebony rod", d(2, 8).plus(1)).relic(Some(&relics::ROD))
        .serves_as(ZAPPED).effects(&[OneOf(&[fire(Element::Lightning), fire(Element::Cold), fire(Element::Fire)])]),
    artifact("Amulet of Yendor", "silver amulet").worn_on(Some(Slot::Chest)).properties(set!(ItemProperty::BoltProof))
        .if_taken(&[Seize(Slot::Chest)]).if_used(Some(NOTHING)).paces(2),
    artifact("Mandolin of Brian", "mandolin").relic(Some(&relics::MANDOLIN)).if_used(Some(HOLD)).paces(4),
    artifact("Horn of Geryon", "black horn").relic(Some(&relics::HORN)).if_used(Some(PANIC)).paces(3),
    weapon("Morning Star of Hruggek", "huge morning star", d(3, 10)).relic(Some(&blows(&[d(3, 10)], 3))).if_taken(&[Seize(Slot::Hand)]),
    weapon("Flail of Yeenoghu", "shimmering flail", d(3, 6)).relic(Some(&relics::FLAIL)).if_taken(&[Seize(Slot::Hand)]),
    artifact("Eye of Vecna", "magical item").relic(Some(&relics::EYE))
        .if_taken(&[Feel(Sensation::EntersEye), maim(75)]).each_round(&[hurt(points(1), Cause::Artifact)])
        .if_used(Some(&[Feel(Sensation::Agony), maim(35)])).paces(6),
    weapon("Axe of Aklad", "jewelled axe", d(3, 6)).relic(Some(&relics::AXE)).thrown(Some(d(1, 6)))
        .if_taken(&[Seize(Slot::Hand), StartDelay])
        .delay(Some((A_WHILE, Due::Conversion("fighter")))),
    artifact("Quill of Nagrom", "white feather").relic(Some(&Relic { scrolls: d(4, 3), ..Relic::INERT })).charges(Amount::between(0, 159))
        .each_round(&[Recharge { every: 8, most: 160 }]).if_used(Some(&[Choose { first_key: 'a', spells: QUILL }])).paces(2),
    artifact("Amulet of Stonebones", "stone amulet").worn_on(Some(Slot::Chest)).properties(set!(ItemProperty::AbsorbsMissiles))
        .if_taken(&[Seize(Slot::Chest)]).if_used(Some(NOTHING)).paces(2),
    artifact("Ring of Surtur", "fiery red ring").properties(set!(ItemProperty::FireResistance | ItemProperty::Unchokable | ItemProperty::SensesFood))
        .if_taken(&[Feel(Sensation::PiercesNose), maim(22)])
        .if_used(Some(&[Feel(Sensation::Warmth), On(Targets::Near(2), &[Only(Check::IsA("fire giant")), Wake, ROUT])])).paces(3),
];
