use yendor_engine::Amount;
use yendor_engine::rules::Condition::{Diseased, Infested, Rotting};
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::*;

use crate::rules::table::{d, item};

const fn scroll(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).weight(30)
}

pub const HOLD: &[Effect] = &[Feel(Sensation::Stillness), Around(2, &[Zap::Hold])];
pub const AGGRAVATE: &[Effect] = &[Feel(Sensation::Hum), Aggravate];

#[rustfmt::skip]
pub const SCROLLS: &[ItemKind] = &[
    scroll("monster confusion",  5, 125).effects(&[GlowHands]),
    scroll("magic mapping",      5, 150).reveal(Reveal::Always).effects(&[ChartLevel]),
    scroll("light",              7, 100).fortune((21, 15)).reveal(Reveal::IfEvident)
        .effects(&[Light])
        .if_blessed(Some(&[LightLevel]))
        .if_cursed(Some(&[Darken])),
    scroll("hold monster",       3, 200).fortune((33, 20))
        .effects(HOLD)
        .if_blessed(Some(&[Feel(Sensation::Stillness), Around(i32::MAX, &[Zap::Hold])]))
        .if_cursed(Some(AGGRAVATE)),
    scroll("sleep",              2, 150).fortune((20, 0)).reveal(Reveal::Always)
        .effects(&[Feel(Sensation::Lullaby), Around(2, &[Zap::Spares(Ability::Undead), Zap::Stun(11)])])
        .if_cursed(Some(&[Disable(Slumber::Sleep, Amount::between(4, 10))])),
    scroll("enchantment",       17, 200).fortune((9, 9)).reveal(Reveal::Always)
        .effects(&[Alter(Purpose::Enchant, 1)])
        .if_blessed(Some(&[Alter(Purpose::Enchant, 2)]))
        .if_cursed(Some(&[Alter(Purpose::Enchant, -1)])),
    scroll("identify",          20, 100).fortune((0, 25)).reveal(Reveal::Always)
        .effects(&[Alter(Purpose::Identify, 1)])
        .if_blessed(Some(&[IdentifyPack])),
    scroll("scare monster",      4, 250).fortune((27, 21)).wards(true).effects(&[Feel(Sensation::Laughter)]),
    scroll("gold detection",     3, 110).reveal(Reveal::IfEvident).effects(&[Detect(Sought::Gold)]),
    scroll("teleportation",      6, 165).fortune((10, 20)).reveal(Reveal::Always)
        .effects(&[Teleport])
        .if_blessed(Some(&[Rise(d(1, 4))]))
        .if_cursed(Some(&[Plunge])),
    scroll("create monster",     3,  75).effects(&[Conjure]),
    scroll("remove curse",       7, 120).fortune((9, 15)).reveal(Reveal::Always)
        .effects(&[Alter(Purpose::Uncurse, 1)])
        .if_blessed(Some(&[UncursePack]))
        .if_cursed(Some(&[CursePack])),
    scroll("petrification",      1, 185).effects(&[Entomb]),
    scroll("genocide",           1, 300).reveal(Reveal::Always).effects(&[Feel(Sensation::GenocideOffered), Exterminate]),
    scroll("cure disease",       8, 160).reveal(Reveal::IfEvident)
        .effects(&[Feel(Sensation::Warmth), Cure(Diseased), Cure(Infested), Cure(Rotting)]),
    scroll("acquirement",        1, 700).reveal(Reveal::Always).effects(&[Wish]),
    scroll("protection",         3, 190).fortune((20, 0)).reveal(Reveal::IfEvident)
        .effects(&[Alter(Purpose::Protect, 1)])
        .if_cursed(Some(&[Alter(Purpose::Protect, -1)])),
    scroll("trap finding",       1, 180).reveal(Reveal::IfEvident).effects(&[FindTraps]),
    scroll("runes",              1,  50).effects(&[Explode]),
    scroll("charm monster",      2, 275).fortune((0, 15))
        .effects(&[Charm { most: 1, penalty: 0 }])
        .if_blessed(Some(&[Charm { most: 2, penalty: 3 }])),
];
