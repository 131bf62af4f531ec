use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;

use super::potions::impose;
use crate::table::*;

const fn misc(name: &'static str, odds: i32, worth: i32, look: &'static str) -> ItemKind {
    item(name, odds, worth).weight(50).looks_like(Some(look))
}

const fn worn(name: &'static str, odds: i32, worth: i32, slot: Slot) -> ItemKind {
    let (look, paces) = match slot {
        Slot::Shoulders => ("cloak", 4),
        Slot::Feet => ("boots", 4),
        Slot::Arms => ("bracers", 3),
        Slot::Gloves => ("gauntlets", 3),
        Slot::Neck => ("necklace", 2),
        _ => ("amulet", 2),
    };
    misc(name, odds, worth, look).worn_on(Some(slot)).paces(paces)
}

/// It has 6, 9 or 12 uses.
const fn usable(name: &'static str, odds: i32, worth: i32, look: &'static str) -> ItemKind {
    misc(name, odds, worth, look)
        .charges(Amount::between(2, 4))
        .charge_step(3)
        .point_worth(20)
        .paces(3)
}

const BRACERS: Grades = Grades {
    cursed: Amount::between(-3, -1),
    plain: Amount::between(1, 8),
    blessed: Amount::between(1, 8),
    rarity: 1,
    most: 10,
    wish_step: 2,
    wish_base: 1,
};
const CLOAK: Grades = Grades {
    plain: Amount::between(1, 5),
    blessed: Amount::between(1, 5),
    most: 5,
    wish_step: 1,
    wish_base: 0,
    ..BRACERS
};
const DUST: Amount = Amount::roll(5, 10).plus(30);
pub const ROUT: Effect = either(Check::Is(Turned), &[], &[make(Turned), Fumble(Chance::one_in(2))]);

#[rustfmt::skip]
pub const PANIC: &[Effect] = &[
    Feel(Sensation::Din),
    On(Targets::Near(2), &[Wake, Unless(Check::Has(Trait::Undead)), Unless(saves(Save::Magic)), ROUT]),
];

#[rustfmt::skip]
const BREWS: &[&str] = &[
    "clear thought", "see invisible", "healing", "monster detection", "magic detection", "haste self",
    "restore abilities", "phasing", "flying", "food detection", "skill",
];

#[rustfmt::skip]
pub const MISC: &[ItemKind] = &[
    misc("alchemy jug",                 4, 240, "bottle").reveal(Reveal::Always).varies(Varies::Potion(BREWS))
        .serves_as(Some(ItemClass::Potion)).effects(&[Pour, StartDelay])
        .charges(exactly(1)).delay(Some((d(1, 150).plus(399), Due::Renewal))),
    misc("beaker of potions",           6, 300, "bottle").if_used(Some(&[Open { class: ItemClass::Potion, capacity: 10 }])).paces(1).point_worth(20),
    misc("book of spells",              6, 300, "book").if_used(Some(&[Open { class: ItemClass::Scroll, capacity: 10 }])).paces(1).point_worth(20),
    worn("boots of elvenkind",          5, 500, Slot::Feet).properties(set!(ItemProperty::LightFoot)),
    worn("bracers of defense",         14, 100, Slot::Arms).cursed_odds(15).properties(set!(ItemProperty::Armoring))
        .graded(true).grades(Some(&BRACERS)).point_worth(40),
    usable("chime of opening",          5, 250, "chime").charges(Amount::between(4, 8)).charge_step(5)
        .if_used(Some(&[Feel(Sensation::Chime), FindDoors])),
    usable("chime of hunger",           5, 100, "chime").cursed_odds(100)
        .if_used(Some(&[Feel(Sensation::Chime), Famish { food: 105 }, AGGRAVATE])),
    worn("cloak of displacement",       6, 500, Slot::Shoulders).properties(set!(ItemProperty::Protection | ItemProperty::Displacement)).plus(2),
    worn("cloak of protection",         7, 200, Slot::Shoulders).cursed_odds(15).properties(set!(ItemProperty::Protection))
        .graded(true).grades(Some(&CLOAK)).point_worth(60),
    usable("drums of panic",            4, 350, "drums").if_used(Some(PANIC)),
    usable("dust of disappearance",     4, 300, "pouch of dust").reveal(Reveal::Always).soluble(true)
        .if_used(Some(&[impose(Invisible, DUST)])),
    usable("dust of choking",           3, 100, "pouch of dust").cursed_odds(100).reveal(Reveal::Always).soluble(true)
        .if_used(Some(&[
            Feel(Sensation::DustCloud),
            either(Check::Wears(ItemProperty::Unchokable), &[], &[Unless(saves(Save::Poison)), hurt(HitPoints::All, Cause::ChokingDust)]),
            impose(Blind, DUST),
            impose(Confused, DUST),
        ])),
    worn("gauntlets of dexterity",      3, 600, Slot::Gloves).cursed_odds(25).shows_curse(true).properties(set!(ItemProperty::FixedDexterity)),
    worn("gauntlets of ogre power",     3, 600, Slot::Gloves).cursed_odds(25).shows_curse(true).properties(set!(ItemProperty::FixedStrength)),
    worn("jewel of attacks",            4, 150, Slot::Chest).cursed_odds(100).shows_curse(true)
        .properties(set!(ItemProperty::Aggravation)).effects(&[AGGRAVATE]),
    usable("keoghtoms ointment",        5, 200, "jar").paces(5)
        .if_used(Some(&[Cure(Diseased), Cure(Infested), Cure(Rotting), Cure(Blind), heal(6, 0), Feel(Sensation::Healed)])),
    worn("robe of powerlessness",       3, 100, Slot::Shoulders).cursed_odds(100).shows_curse(true).properties(set!(ItemProperty::Powerless)),
    worn("gauntlets of fumbling",       3, 100, Slot::Gloves).cursed_odds(100).each_round(&[Fumble(Chance::percent(3))]),
    worn("necklace of adaptation",      2, 500, Slot::Neck).properties(set!(ItemProperty::Adaptation)),
    worn("necklace of strangulation",   3, 110, Slot::Neck).cursed_odds(100).shows_curse(true)
        .effects(&[Feel(Sensation::Strangled)]).each_round(&[hurt(points(6), Cause::Strangulation)]),
    worn("boots of dancing",            3, 120, Slot::Feet).cursed_odds(100).shows_curse(true).properties(set!(ItemProperty::Dancing)),
    misc("book of skills",              2, 650, "book").varies(Varies::Class)
        .serves_as(Some(ItemClass::Scroll)).effects(&[Retrain]).paces(15),
];
