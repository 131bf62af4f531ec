//! Rogue 5.4's rules in a dungeon of NetHack's manner.

mod bestiary;
mod geography;
mod hints;
pub mod interface;
mod items;

use yendor_engine::rules::ItemClass::{
    Armor, Food, Gem, Gold, Potion, Ring, Scroll, Stick, Tool, Weapon,
};
use yendor_engine::rules::Phase::{Decay, Digestion, Gear, Healing, Luck, Monsters, Pets, Timers};

use super::rogue_5_4::{RULES as OLD, kit};
use crate::table::*;

const KIT: [KitItem; OLD.hero.kit.len()] = {
    let rations = KitItem { count: Amount::exactly(2), ..kit(Food, "ration") };
    joined(&[rations], OLD.hero.kit.split_at(1).1)
};

const TRAPS: [TrapKind; 10] = joined(OLD.levels.traps.kinds, &[TrapKind::Pit, TrapKind::Hole]);

#[rustfmt::skip]
pub const RULES: Ruleset = Ruleset {
    name: "hack",
    hero: HeroRules {
        kit: &KIT,
        luck: true,
        extras: plus!(OLD.hero.extras, set!(Extra::DoorsAndTools | Extra::NameMonsters)),
        ..OLD.hero
    },
    time: TimeRules {
        phases: &[Monsters, Healing, Digestion, Timers, Gear, Luck, Decay, Pets],
        wanderers_come_unseen: true,
        ..OLD.time
    },
    levels: LevelRules {
        stocking: Stocking::BySite(&geography::GEOGRAPHY),
        maze: Chance::NEVER,
        loot_only_at_frontier: false,
        traps: TrapRules { kinds: &TRAPS, ..OLD.levels.traps },
        has_obstacles: true,
        monster_spot: set!(Avoid::Monsters | Avoid::KnownTraps | Avoid::HiddenTraps),
        teleports_to_open_floor: true,
        ..OLD.levels
    },
    search: SearchRules {
        door: Chance::one_in(7),
        corridor: Chance::one_in(7),
        reports_corridors: true,
        by_luck: true,
        ..OLD.search
    },
    combat: CombatRules { diagonals: Diagonals::NotByDoors, ..OLD.combat },
    monsters: MonsterRules {
        species: bestiary::SPECIES,
        // Stairs here lead one way, which a mimic could not know.
        guises: &[
            Guise::Item(Potion), Guise::Item(Scroll), Guise::Item(Ring), Guise::Item(Stick),
            Guise::Item(Weapon), Guise::Item(Armor), Guise::Item(Gold), Guise::Item(Food),
        ],
        chase: Chase::ShortestPath,
        gold_drop: GoldDrop::Always,
        ..OLD.monsters
    },
    pets: Some(PetRules { species: &[("dog", "little dog"), ("cat", "kitten")], hit_points: 12 }),
    items: ItemRules {
        scrolls: items::SCROLLS,
        foods: items::FOODS,
        armors: items::ARMORS,
        amulets: items::AMULETS,
        tools: items::TOOLS,
        gems: items::GEMS,
        piles: true,
        falls_in_place: true,
        wieldable: plus!(OLD.items.wieldable, set!(Tool | Gem)),
        ..OLD.items
    },
    ..OLD
};
