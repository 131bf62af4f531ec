use yendor_engine::Amount;
use yendor_engine::rules::Condition::{Diseased, Infested, Rotting};
use yendor_engine::rules::Effect::*;
use yendor_engine::rules::*;

use super::potions::CONFUSE;
use crate::rules::rogue_5_2::EMPTY;
use crate::rules::table::{d, item};

/// The odds are in two hundred.
const fn stick(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth)
        .charges(Amount::between(3, 7))
        .staff_charges(Some(Amount::between(5, 14)))
        .point_worth(20)
        .reveal(Reveal::EvenIfSpent)
}

const UNLESS_SAVED: Zap = Zap::Unless(Save::Magic);

#[rustfmt::skip]
const WONDERS: &[&str] = &[
    "lightning", "fire", "cold", "polymorph", "magic missile", "slow", "teleport", "cancellation",
    "confusion", "disintegration", "petrification", "paralyzation", "degeneration", "fear",
];

#[rustfmt::skip]
pub const STICKS: &[ItemKind] = &[
    stick("light",          18, 120).fortune((20, 20))
        .charges(Amount::between(10, 19)).staff_charges(Some(Amount::between(20, 29)))
        .effects(&[Light])
        .if_blessed(Some(&[LightLevel]))
        .if_cursed(Some(&[Darken])),
    stick("striking",       12, 115).effects(&[Smite(d(2, 8), d(3, 8))])
        .melee(Some(d(1, 8))).staff_melee(Some(d(2, 8))).pluses((3, 3)).spent_melee(Some(d(1, 6))),
    stick("lightning",       7, 200).effects(&[Bolt(Element::Lightning)]),
    stick("fire",            7, 200).effects(&[Bolt(Element::Fire)]),
    stick("cold",            7, 200).effects(&[Bolt(Element::Cold)]),
    stick("polymorph",      16, 150)
        .effects(&[Ray(&[UNLESS_SAVED, Zap::Polymorph { keeps_loot: true, evident_unseen: false }, Zap::Wake])]),
    stick("magic missile",  16, 170).effects(&[MagicMissile(Missile::ByForm(d(6, 4), d(10, 4)))]),
    stick("slow",           16, 220).fortune((25, 20))
        .effects(&[Ray(&[Zap::Slow])])
        .if_blessed(Some(&[Ray(&[Zap::Slow, Zap::Hold])]))
        .if_cursed(Some(&[Ray(&[Zap::Haste])])),
    stick("drain life",     16, 210).fortune((20, 0))
        .effects(&[Leech])
        .if_cursed(Some(&[HalveLife])),
    stick("charging",       14, 400)
        .effects(&[Alter(Purpose::Charge, 1)])
        .if_blessed(Some(&[Alter(Purpose::Charge, 2)])),
    stick("teleport",       18, 140).fortune((25, 20))
        .effects(&[Ray(&[UNLESS_SAVED, Zap::FreeHero, Zap::SendAway(EMPTY), Zap::Delay(2)])])
        .if_blessed(Some(&[Ray(&[UNLESS_SAVED, Zap::Destroy])]))
        .if_cursed(Some(&[Ray(&[UNLESS_SAVED, Zap::FreeHero, Zap::Fetch, Zap::Delay(2)])])),
    stick("cancellation",    8, 130).effects(&[Ray(&[UNLESS_SAVED, Zap::FreeHero, Zap::Cancel])]),
    stick("confusion",       7, 100).fortune((15, 0))
        .effects(&[Ray(&[Zap::Confuse])])
        .if_cursed(Some(&[UnlessSaved(Save::Wand, &[CONFUSE])])),
    stick("disintegration",  2, 300).fortune((33, 0))
        .effects(&[Ray(&[Zap::Disintegrate])])
        .if_cursed(Some(&[Ray(&[Zap::Spares(Ability::Unique), Zap::Multiply])])),
    stick("petrification",   6, 240).effects(&[Ray(&[UNLESS_SAVED, Zap::Petrify])]),
    stick("paralyzation",    6, 180).fortune((15, 0))
        .effects(&[Ray(&[Zap::Paralyze])])
        .if_blessed(Some(&[Ray(&[Zap::Harder(3), Zap::Paralyze])]))
        .if_cursed(Some(&[UnlessSaved(Save::Wand, &[Disable(Slumber::Paralysis, Amount::exactly(22))])])),
    stick("degeneration",    6, 250).fortune((30, 0))
        .effects(&[Ray(&[Zap::Degenerate])])
        .if_cursed(Some(&[Ray(&[Zap::Swell])])),
    stick("curing",          2, 250).fortune((25, 0))
        .effects(&[Cure(Diseased), Cure(Infested), Cure(Rotting), Mend(4)])
        .if_blessed(Some(&[Cure(Diseased), Cure(Infested), Cure(Rotting), Mend(6)]))
        .if_cursed(Some(&[
            UnlessSaved(Save::Poison, &[HalveLife]),
            UnlessGranted(Boon::SustainHealth, &[
                UnlessSaved(Save::Wand, &[Impose(Diseased, d(30, 25), 1), Infest, Sustain(Rotting)]),
            ]),
        ])),
    stick("wonder",         10, 110).effects(&[AnyStick(WONDERS)]),
    stick("fear",            6, 180)
        .effects(&[Ray(&[Zap::Frighten])])
        .if_blessed(Some(&[Ray(&[Zap::Harder(3), Zap::Frighten])])),
];
