use crate::table::*;

const VALUED: Grades = Grades {
    cursed: Amount::between(-2, -1),
    plain: Amount::between(1, 2),
    blessed: Amount::between(2, 3),
    rarity: 1,
    most: 10,
    wish_step: 1,
    wish_base: 1,
};
const DIGESTION: Grades =
    Grades { cursed: exactly(-1), plain: exactly(1), blessed: exactly(2), ..VALUED };
const NOW_AND_THEN: Upkeep = Upkeep::Sometimes(1, Chance::percent(33));

const fn ring(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).weight(5).point_worth(40)
}

#[rustfmt::skip]
pub const RINGS: &[ItemKind] = &[
    ring("protection",            5,  200).fortune(33, 25).properties(set!(ItemProperty::Protection)).graded(true).grades(Some(&VALUED)),
    ring("add strength",          6,  200).fortune(33, 25).properties(set!(ItemProperty::Strength)).graded(true).grades(Some(&VALUED)),
    ring("sustain ability",       5,  500).properties(set!(ItemProperty::SustainAttributes)).upkeep(Upkeep::Always(1)),
    ring("searching",             5,  400).properties(set!(ItemProperty::Searching)).upkeep(NOW_AND_THEN),
    ring("extra sight",           4,  350).properties(set!(ItemProperty::SeeInvisible)).effects(&[Effect::Feel(Sensation::EyesTingle)]).upkeep(NOW_AND_THEN),
    ring("alertness",             4,  380).properties(set!(ItemProperty::Alertness)),
    ring("aggravate monster",     3,  100).cursed_odds(100).properties(set!(ItemProperty::Aggravation)).shows_curse(true).effects(&[AGGRAVATE]),
    ring("dexterity",             6,  220).fortune(33, 25).properties(set!(ItemProperty::Dexterity)).graded(true).grades(Some(&VALUED)),
    ring("increase damage",       6,  220).fortune(33, 25).properties(set!(ItemProperty::Damage)).graded(true).grades(Some(&VALUED)),
    ring("regeneration",          4,  600).properties(set!(ItemProperty::Regeneration)).upkeep(Upkeep::Always(2)),
    ring("slow digestion",        4,  240).fortune(15, 15).graded(true).grades(Some(&DIGESTION)).upkeep(Upkeep::ByBonus),
    ring("teleportation",         2,  100).cursed_odds(100).properties(set!(ItemProperty::Teleportitis)).shows_curse(true),
    ring("stealth",               3,  300).properties(set!(ItemProperty::Stealth)),
    ring("add intelligence",      6,  240).fortune(33, 25).properties(set!(ItemProperty::Intelligence)).graded(true).grades(Some(&VALUED)),
    ring("increase wisdom",       6,  220).fortune(33, 25).properties(set!(ItemProperty::Wisdom)).graded(true).grades(Some(&VALUED)),
    ring("sustain health",        8,  500).properties(set!(ItemProperty::SustainHealth)).upkeep(Upkeep::Always(1)),
    ring("carrying",              2,  100).cursed_odds(100).properties(set!(ItemProperty::Carrying)).shows_curse(true),
    ring("illumination",          3,  520).properties(set!(ItemProperty::Illumination)).shows_curse(true),
    ring("delusion",              2,  100).cursed_odds(75).properties(set!(ItemProperty::Delusion)),
    ring("fear",                  2,  100).cursed_odds(100),
    ring("heroism",               3,  390).properties(set!(ItemProperty::Heroism)),
    ring("fire resistance",       4,  400).properties(set!(ItemProperty::FireResistance)),
    ring("warmth",                4,  400).properties(set!(ItemProperty::ColdResistance)),
    ring("vampiric regeneration", 1, 1000).properties(set!(ItemProperty::Vampirism)).upkeep(Upkeep::Always(3)),
    ring("free action",           1,  370).properties(set!(ItemProperty::FreeAction)),
    ring("teleport control",      1,  700).properties(set!(ItemProperty::TeleportControl)),
];
