use crate::rogue_5_4;
use crate::table::*;

const OLD: ItemRules = rogue_5_4::RULES.items;

/// One in ten is cursed.
const fn tool(name: &'static str, odds: i32, worth: i32, tool: Tool) -> ItemKind {
    item(name, odds, worth).tool(Some(tool)).cursed_odds(10)
}

#[rustfmt::skip]
pub const TOOLS: &[ItemKind] = &[
    tool("key",       30, 10, Tool::Opener { base: 70, per_agility: 1, locks: true }),
    tool("lock pick", 30, 20, Tool::Opener { base: 0, per_agility: 3, locks: true }),
    tool("thin card", 10, 10, Tool::Opener { base: 0, per_agility: 2, locks: false }),
    tool("pick-axe",  15, 50, Tool::Digger).melee(Some(d(1, 6))),
    tool("whistle",   15, 30, Tool::Whistle),
];

pub const GEMS: &[ItemKind] = &[item("luckstone", 1, 300).properties(set!(ItemProperty::Luck))];

#[rustfmt::skip]
pub const AMULETS: &[ItemKind] = &joined::<_, 3>(OLD.amulets, &[
    item("plastic Amulet of Yendor", 0, 0).poses_as(Some(OLD.amulets[0].name)),
    item("mirror charm", 0, 500).properties(set!(ItemProperty::Reflection)),
]);

#[rustfmt::skip]
pub const FOODS: &[ItemKind] = &joined::<_, { OLD.foods.len() + 2 }>(OLD.foods, &[
    item("tripe", 0, 2).nourishment(Some(200)).fodder(true),
    item("corpse", 0, 0).corpse(true),
]);

/// The scroll for rings also exposes a false Amulet.
const OLD_SCROLLS: [ItemKind; OLD.scrolls.len()] = {
    let scroll = ItemKind::from_table(OLD.scrolls, "identify ring, wand or staff");
    amended(OLD.scrolls, &[scroll.effects(IDENTIFY)])
};
const IDENTIFY: &[Effect] = &[Effect::Identify {
    classes: set!(ItemClass::Ring | ItemClass::Stick),
    also: set!(ItemClass::Amulet),
    optional: false,
}];

#[rustfmt::skip]
pub const SCROLLS: &[ItemKind] = &joined::<_, { OLD.scrolls.len() + 1 }>(&OLD_SCROLLS, &[
    item("earth", 0, 50).familiar(true).effects(&[Effect::DropBoulders]),
]);

#[rustfmt::skip]
pub const ARMORS: &[ItemKind] = &joined::<_, { OLD.armors.len() + 1 }>(OLD.armors, &[
    item("mithril coat", 0, 500).armor_class(2).rustless(true),
]);
