//! Rogue 3.6, as its differences from 5.2.

mod bestiary;
pub mod interface;
mod items;

use enumset::enum_set_union;

use super::looks;
use super::rogue_5_2::{EMPTY, RULES as LATER};
use crate::table::*;

const HERO: Placement = set!(Avoid::Hero);

pub const RULES: Ruleset = Ruleset {
    name: "3.6",

    hero: HeroRules {
        strength_scale: StrengthScale::Exceptional { at_birth: Chance::one_in(100) },
        extras: EnumSet::empty(),
        ..LATER.hero
    },
    time: TimeRules { wanderer_wait: Amount::exactly(70), trifles_take_time: true, ..LATER.time },
    hunger: HungerRules {
        start: Amount::exactly(1300),
        meal: Amount::between(1100, 1499),
        faint: Chance::percent(21),
        starves_below: None,
        ..LATER.hunger
    },
    levels: LevelRules {
        treasure_room: None,
        traps: TrapRules { dart_allows_save: false, teleport_escapes: false, ..LATER.levels.traps },
        explains_barred_stairs: false,
        item_spot: EMPTY,
        trap_spot: EMPTY,
        stairs_spot: EMPTY,
        teleport_spot: EMPTY,
        monster_teleport_spot: EMPTY,
        landing_spot: enum_set_union!(EMPTY, HERO),
        ..LATER.levels
    },
    sight: SightRules {
        hides_other_corridors: false,
        room_memory: RoomMemory::KeepsLitRoom,
        ..LATER.sight
    },
    search: SearchRules {
        trap: Chance::percent(51),
        door_ends_run: false,
        monsters_cover_traps: true,
        ..LATER.search
    },
    combat: CombatRules {
        off_guard_bonus: 0,
        protection_rings: 1,
        save_bonus: SaveBonus::Luck,
        rings_help_unarmed: true,
        stumble: Stumble::OpenCell,
        aim_astray: Chance::percent(19),
        bolt: BoltRules { length: 5, targets: BoltTargets::TurnsAtBounce, rouses_disguised: false },
        ..LATER.combat
    },
    monsters: MonsterRules {
        species: bestiary::SPECIES,
        rolls: Rolls::ByLevel { xp_for_hit_points: false },
        toughen_after: None,
        disguise_stops_missiles: true,
        waking: Waking {
            mean: Chance::percent(66),
            neighbours_when_blind: true,
            rooms_when_blind: false,
            before_doorway_step: true,
            at_redraws: true,
            at_new_sight: true,
            at_trap_arrows: true,
            room_at_near_teleports: true,
            ..LATER.monsters.waking
        },
        chase: Chase::Headlong,
        seeks_items: false,
        gazes_asleep: true,
        gold_drop: GoldDrop::IntoHoard,
        ..LATER.monsters
    },

    items: ItemRules {
        class_odds: items::ODDS,
        potions: items::POTIONS,
        scrolls: items::SCROLLS,
        foods: items::FOODS,
        weapons: items::WEAPONS,
        armors: &items::ARMORS,
        rings: items::RINGS,
        sticks: items::STICKS,
        looks: Looks {
            colors: first(24, looks::COLORS),
            stones: first(20, looks::STONES),
            metals: first(11, looks::METALS),
            woods: first(22, looks::WOODS),
            wand: Chance::percent(49),
            ..LATER.items.looks
        },
        reports_rings: false,
        names_worn: true,
        amulet: AmuletRule::OnceTaken,
        pricing: Pricing::Multiplied,
        ..LATER.items
    },
    wizard: WizardRules {
        detects_monsters: false,
        handles_gold: false,
        curses_unasked: false,
        ..LATER.wizard
    },
    ..LATER
};
