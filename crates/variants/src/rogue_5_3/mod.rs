//! Rogue 5.3, as its differences from 5.4.

pub mod interface;

use yendor_engine::rules::Effect::{Cancel, Polymorph, Release, Wake};
use yendor_engine::rules::ItemClass::*;

use super::rogue_5_4::RULES as LATER;
use super::rogue_5_4::powers::FREEZES_THE_SEEING;
use crate::table::*;

pub const RULES: Ruleset = Ruleset {
    name: "5.3",
    hero: HeroRules {
        extras: set!(Extra::StepOver | Extra::FightOn | Extra::Label | Extra::FollowBends),
        ..LATER.hero
    },
    hunger: HungerRules { interrupt: HungerInterrupt::EachFaint, ..LATER.hunger },
    // No mysterious trap.
    levels: LevelRules {
        traps: TrapRules { kinds: first(7, LATER.levels.traps.kinds), ..LATER.levels.traps },
        ..LATER.levels
    },
    search: SearchRules { works_blind: false, reports_doors: false, ..LATER.search },
    monsters: MonsterRules {
        chase: Chase::ByExits { reconsiders: true, jealous: true },
        species: &SPECIES,
        ..LATER.monsters
    },
    items: ItemRules {
        scrolls: &SCROLLS,
        sticks: &STICKS,
        looks: Looks { title_words: Amount::between(2, 5), ..LATER.items.looks },
        ..LATER.items
    },
    ..LATER
};

const SPECIES: [Species; 26] = amended_species(
    LATER.monsters.species,
    &[Species::from_table(LATER.monsters.species, "ice monster").powers(&[FREEZES_THE_SEEING])],
);

const fn identify_or_stick(classes: EnumSet<ItemClass>) -> Effect {
    Effect::Identify { classes, also: set!(Stick), optional: false }
}

const fn scroll(name: &str) -> ItemKind {
    ItemKind::from_table(LATER.items.scrolls, name)
}

/// Every scroll of identify also works on a stick.
#[rustfmt::skip]
const SCROLLS: [ItemKind; 18] = amended(LATER.items.scrolls, &[
    scroll("identify potion").effects(&[identify_or_stick(set!(Potion))]),
    scroll("identify scroll").effects(&[identify_or_stick(set!(Scroll))]),
    scroll("identify weapon").effects(&[identify_or_stick(set!(Weapon))]),
    scroll("identify armor").effects(&[identify_or_stick(set!(Armor))]),
]);

const fn stick(name: &str) -> ItemKind {
    ItemKind::from_table(LATER.items.sticks, name)
}

/// Three more rays wake their target.
#[rustfmt::skip]
const STICKS: [ItemKind; 14] = amended(LATER.items.sticks, &[
    stick("invisibility").effects(&[ray(&[Release, make(Condition::Invisible), Wake])]),
    stick("polymorph").effects(&[ray(&[Release, Polymorph { keeps_loot: true, evident_unseen: false }, Wake])]),
    stick("cancellation").effects(&[ray(&[Release, Cancel, Wake])]),
]);
