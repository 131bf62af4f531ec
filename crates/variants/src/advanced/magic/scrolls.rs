use yendor_engine::rules::Condition::*;
use yendor_engine::rules::Effect::*;

use crate::advanced::powers::BLAST;
use crate::table::*;

const fn scroll(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).weight(30)
}

pub const HOLD: &[Effect] = &[Feel(Sensation::Stillness), On(Targets::Near(2), &[make(Held)])];
#[rustfmt::skip]
const RUNES: Effect = either(Check::Resists(Element::Fire), &[Feel(Sensation::NothingHappens)], &[
    Feel(Sensation::RunesExplode),
    Harm(Damage { cause: Some(Cause::Scroll), halved_by: Some(Save::Wand), ..Damage::of(HitPoints::Roll(d(6, 6))) }),
    BLAST,
    BurnScrolls(Chance::percent(90)),
]);

#[rustfmt::skip]
pub const SCROLLS: &[ItemKind] = &[
    scroll("monster confusion",  5, 125).effects(&[make(HandsGlowing)]),
    scroll("magic mapping",      5, 150).reveal(Reveal::Always).effects(&[Map { secrets: false, traps: false }]),
    scroll("light",              7, 100).fortune(21, 15).reveal(Reveal::IfEvident)
        .effects(&[Light { whole_level: false }])
        .if_blessed(Some(&[Light { whole_level: true }]))
        .if_cursed(Some(&[Darken])),
    scroll("hold monster",       3, 200).fortune(33, 20)
        .effects(HOLD)
        .if_blessed(Some(&[Feel(Sensation::Stillness), On(Targets::Level, &[make(Held)])]))
        .if_cursed(Some(&[Feel(Sensation::Hum), AGGRAVATE])),
    scroll("sleep",              2, 150).cursed_odds(20).reveal(Reveal::Always)
        .effects(&[Feel(Sensation::Lullaby), On(Targets::Near(2), &[Unless(Check::Has(Trait::Undead)), stun(exactly(11))])])
        .if_cursed(Some(&[either(Check::Wears(ItemProperty::Alertness), &[Feel(Sensation::StaysAwake)], &[helpless(HelplessCause::Sleep, Amount::between(4, 10))])])),
    scroll("enchantment",       17, 200).fortune(9, 9).reveal(Reveal::Always)
        .effects(&[Alter { purpose: Purpose::Enchant, potency: 1 }])
        .if_blessed(Some(&[Alter { purpose: Purpose::Enchant, potency: 2 }]))
        .if_cursed(Some(&[Alter { purpose: Purpose::Enchant, potency: -1 }])),
    scroll("identify",          20, 100).blessed_odds(25).reveal(Reveal::Always)
        .effects(&[Alter { purpose: Purpose::Identify, potency: 1 }])
        .if_blessed(Some(&[IdentifyPack])),
    scroll("scare monster",      4, 250).fortune(27, 21).wards(true).effects(&[Feel(Sensation::Laughter)]),
    scroll("gold detection",     3, 110).reveal(Reveal::IfEvident).effects(&[Detect(Sought::Gold)]),
    scroll("teleportation",      6, 165).fortune(10, 20).reveal(Reveal::Always)
        .effects(&[Teleport])
        .if_blessed(Some(&[Rise { levels: Amount::roll(1, 4) }]))
        .if_cursed(Some(&[Plunge])),
    scroll("create monster",     3,  75).effects(&[CreateMonster(Appears::Hunting)]),
    scroll("remove curse",       7, 120).fortune(9, 15).reveal(Reveal::Always)
        .effects(&[Alter { purpose: Purpose::Uncurse, potency: 1 }])
        .if_blessed(Some(&[RemoveCurse { whole_pack: true }]))
        .if_cursed(Some(&[CursePack])),
    scroll("petrification",      1, 185).effects(&[Entomb]),
    scroll("genocide",           1, 300).reveal(Reveal::Always).effects(&[Feel(Sensation::GenocideOffered), Genocide { by_name: true, reported: true }]),
    scroll("cure disease",       8, 160).reveal(Reveal::IfEvident)
        .effects(&[Feel(Sensation::Warmth), Cure(Diseased), Cure(Infested), Cure(Rotting)]),
    scroll("acquirement",        1, 700).reveal(Reveal::Always).effects(&[Wish]),
    scroll("protection",         3, 190).cursed_odds(20).reveal(Reveal::IfEvident)
        .effects(&[Alter { purpose: Purpose::Protect, potency: 1 }])
        .if_cursed(Some(&[Alter { purpose: Purpose::Protect, potency: -1 }])),
    scroll("trap finding",       1, 180).reveal(Reveal::IfEvident).effects(&[FindTraps]),
    scroll("runes",              1,  50).effects(&[RUNES]),
    scroll("charm monster",      2, 275).blessed_odds(15)
        .effects(&[Charm { most: 1, penalty: 0 }])
        .if_blessed(Some(&[Charm { most: 2, penalty: 3 }])),
];
