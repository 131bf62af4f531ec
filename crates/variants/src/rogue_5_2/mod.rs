//! Rogue 5.2, as its differences from 5.4.

mod bestiary;
pub mod interface;
mod items;

use yendor_engine::rules::Avoid::*;

use super::rogue_5_4::RULES as LATER;
use crate::table::*;

/// Floor with nothing at all on it, seen or unseen.
pub const EMPTY: Placement = set!(Doors | Items | Stairs | KnownTraps | HiddenTraps | Monsters);

pub const RULES: Ruleset = Ruleset {
    name: "5.2",
    hero: HeroRules {
        experience: &[
            10, 20, 40, 80, 160, 320, 640, 1280, 2560, 5120, 10_240, 20_480, 40_920, 81_920,
            163_840, 327_680, 655_360, 1_310_720, 2_621_440,
        ],
        extras: set!(Extra::FollowBends),
        ..LATER.hero
    },
    time: TimeRules {
        phases: &[Phase::Healing, Phase::Digestion, Phase::Monsters, Phase::Timers, Phase::Rings],
        wanderer_wait: Amount::between(63, 76),
        ..LATER.time
    },
    hunger: HungerRules {
        start: Amount::between(1170, 1429),
        meal: Amount::between(970, 1229).plus_below(400),
        interrupt: HungerInterrupt::EachFaint,
        ..LATER.hunger
    },
    levels: LevelRules {
        maze: Chance::NEVER,
        hidden_corridor: Chance::NEVER,
        item: Chance::percent(35),
        treasure_room: Some(TreasureRoom {
            chance: Chance::one_in(20),
            item_tries: 10_000,
            monster_tries: 11,
        }),
        loot_only_at_frontier: false,
        // No rust trap and no mysterious trap.
        traps: TrapRules { kinds: first(6, LATER.levels.traps.kinds), ..LATER.levels.traps },
        monster_spot: set!(Monsters | Items),
        amulet_spot: EMPTY,
        trap_spot: set!(Items | HiddenTraps),
        stairs_spot: set!(Items | HiddenTraps),
        arrival_spot: EMPTY,
        monster_teleport_spot: set!(Items | Stairs),
        ..LATER.levels
    },
    sight: SightRules {
        corners_hide: false,
        hides_other_corridors: true,
        room_memory: RoomMemory::WipesItems,
        names_unseen: true,
        ..LATER.sight
    },
    search: SearchRules { works_blind: false, reports_doors: false, ..LATER.search },
    monsters: MonsterRules {
        species: bestiary::SPECIES,
        hasted_from: None,
        // Never food.
        guises: first(8, LATER.monsters.guises),
        waking: Waking {
            neighbours_when_blind: false,
            rooms_when_blind: false,
            ..LATER.monsters.waking
        },
        chase: Chase::ByExits { reconsiders: true, jealous: false },
        gold_drop: GoldDrop::Always,
        ..LATER.monsters
    },
    items: ItemRules {
        class_odds: items::ODDS,
        potions: items::POTIONS,
        scrolls: items::SCROLLS,
        weapons: items::WEAPONS,
        sticks: items::STICKS,
        looks: Looks { title_words: Amount::between(2, 5), ..LATER.items.looks },
        staff: Form { thrown: d(1, 1), ..LATER.items.staff },
        pack_slots: 22,
        lettering: Lettering::ByPosition,
        full_pack_first: true,
        scrolls_linger: true,
        ..LATER.items
    },
    ..LATER
};
