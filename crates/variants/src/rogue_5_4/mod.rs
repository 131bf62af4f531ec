//! Rogue 5.4, written out whole.

mod bestiary;
pub mod interface;
pub mod items;
#[rustfmt::skip]
pub mod powers;

use yendor_engine::rules::ItemClass::*;

use super::looks;
use crate::table::*;

pub const RULES: Ruleset = Ruleset {
    name: "5.4",
    hero: HERO,
    classes: None,
    time: TimeRules {
        clock: Clock::Rounds,
        phases: &[Phase::Monsters, Phase::Healing, Phase::Digestion, Phase::Timers, Phase::Rings],
        wanderer_wait: Amount::about(70),
        trifles_take_time: false,
        wanderers_come_unseen: false,
        danger_hastens_wanderers: false,
    },
    hunger: HungerRules {
        start: Amount::exactly(1300),
        meal: Amount::between(1100, 1499),
        amulet_feeds: true,
        capacity: 2000,
        hungry_below: 300,
        weak_below: 150,
        faint: Chance::one_in(5),
        faint_turns: Amount::between(4, 11),
        starves_below: Some(-850),
        interrupt: HungerInterrupt::EachStage,
        satiated_from: None,
        collapse_kills: Chance::NEVER,
        faints_lengthen: 0,
    },
    healing: HealingRules {
        rate: Healing { calm: 20, calm_per_level: 2, die_below_level: 7 },
        rings_restart_wait: true,
    },
    levels: LEVELS,
    sight: SightRules {
        corners_hide: true,
        hides_other_corridors: false,
        room_memory: RoomMemory::KeepsItems,
        names_unseen: false,
        shows_conditions: false,
        detections_last: false,
        detects_quality: false,
    },
    search: SearchRules {
        door: Chance::one_in(5),
        corridor: Chance::one_in(3),
        trap: Chance::one_in(2),
        works_blind: true,
        reports_doors: true,
        reports_corridors: false,
        door_ends_run: true,
        monsters_cover_traps: false,
        by_luck: false,
    },
    combat: CombatRules {
        to_hit: ToHit::LevelPlusArmor,
        attack_bonus: AttackBonus::ByStrength,
        armor: ArmorRule::SuitAndRings,
        worst_rusted: 9,
        diagonals: Diagonals::BothOpen,
        saves: SaveTable { needs: [14, 17, 17, 17, 17], lag: 0, gain: 1, span: 2 },
        rock_shelters: false,
        off_guard_bonus: 4,
        protection_rings: 2,
        save_bonus: SaveBonus::LuckAndRings,
        rings_help_missiles: false,
        rings_help_unarmed: false,
        stumble: Stumble::AnyOffset,
        aim_astray: Chance::one_in(5),
        bolt: BoltRules { length: 6, targets: BoltTargets::Alternates, rouses_disguised: true },
        rays_provoke: false,
        missiles_carry_glow: true,
    },
    monsters: MONSTERS,
    pets: None,
    items: ITEMS,
    wizard: WizardRules {
        detects_monsters: true,
        steers_teleport: false,
        sets_traps: false,
        outfit: &[
            KitItem { plus: 1, damage_plus: 1, in_use: true, ..kit(Weapon, "two handed sword") },
            KitItem { plus: 8, in_use: true, ..kit(Armor, "plate mail") },
        ],
        gold: 0,
        handles_gold: true,
        curses_unasked: true,
    },
};

pub const fn kit(class: ItemClass, kind: &'static str) -> KitItem {
    KitItem { class, kind, count: Amount::exactly(1), plus: 0, damage_plus: 0, in_use: false }
}

const HERO: HeroRules = HeroRules {
    hit_points: 12,
    strength: 16,
    strength_scale: StrengthScale::Plain,
    unarmed: d(1, 4),
    hit_die: 10,
    experience: &[
        10, 20, 40, 80, 160, 320, 640, 1300, 2600, 5200, 13_000, 26_000, 50_000, 100_000, 200_000,
        400_000, 800_000, 2_000_000, 4_000_000, 8_000_000,
    ],
    level_surplus: 1,
    encumbrance: false,
    luck: false,
    score: Score::Gold,
    fingers: 2,
    kit: &[
        kit(Food, "ration"),
        KitItem { plus: 1, in_use: true, ..kit(Armor, "ring mail") },
        KitItem { plus: 1, damage_plus: 1, in_use: true, ..kit(Weapon, "mace") },
        KitItem { plus: 1, ..kit(Weapon, "short bow") },
        KitItem { count: Amount::between(25, 39), ..kit(Weapon, "arrow") },
    ],
    extras: set!(
        Extra::PickUp | Extra::StepOver | Extra::FightOn | Extra::Label | Extra::FollowBends
    ),
    runs_follow_corridors: false,
    runs_stop_at_monsters: false,
};

/// Floor or corridor with nothing on it that the hero could see.
pub const BARE: Placement = set!(Avoid::Doors | Avoid::Items | Avoid::Stairs | Avoid::KnownTraps);

#[rustfmt::skip]
const LEVELS: LevelRules = LevelRules {
    amulet_depth: 26,
    plan: FloorPlan { origin: (1, 0), sector_height: 8, corridors: Corridors::Square },
    stocking: Stocking::ByDepth,

    maze: Chance::one_in(15),
    hidden_corridor: Chance::one_in(40),
    secret_door: Chance::one_in(5),
    item_tries: 9,
    item: Chance::percent(36),
    treasure_room: Some(TreasureRoom {
        chance: Chance::one_in(20),
        item_tries: 20,
        monster_tries: 10,
    }),
    loot_only_at_frontier: true,
    traps: TrapRules {
        kinds: &[
            TrapKind::Trapdoor, TrapKind::Arrow, TrapKind::SleepingGas, TrapKind::Bear, TrapKind::Teleport,
            TrapKind::Dart, TrapKind::Rust, TrapKind::Mysterious,
        ],
        most: 10,
        arrow: "arrow",
        arrow_plus: Amount::exactly(0),
        fall: d(0, 0),
        gas: 5,
        bear_freezes: None,
        dart_allows_save: true,
        dart_halves: Chance::NEVER,
        catch_monsters: false,
        teleport_escapes: true,
        masked_by_items: true,
        arrow_spares_last_cell: true,
    },
    has_obstacles: false,
    climbing_needs_amulet: true,
    explains_barred_stairs: true,
    monster_spot: set!(Avoid::Monsters),
    item_spot: BARE,
    amulet_spot: BARE,
    trap_spot: BARE,
    stairs_spot: BARE,
    arrival_spot: set!(Avoid::Monsters),
    teleport_spot: set!(Avoid::Monsters),
    monster_teleport_spot: set!(),
    teleports_to_open_floor: false,
    landing_spot: set!(Avoid::Doors | Avoid::Items | Avoid::Stairs | Avoid::KnownTraps | Avoid::Hero),
};

#[rustfmt::skip]
const MONSTERS: MonsterRules = MonsterRules {
    species: bestiary::SPECIES,
    roster: Roster { per_level: 1, behind: 6, width: 10, first_few: 5, last_few: 5, falls_back: false },
    rolls: Rolls::ByLevel { xp_for_hit_points: true },
    armory: None,
    toughen_after: Some(26),
    toughening_per_armor: 1,
    hasted_from: Some(30),
    guises: &[
        Guise::Item(Potion), Guise::Item(Scroll), Guise::Item(Ring), Guise::Item(Stick), Guise::Item(Weapon),
        Guise::Item(Armor), Guise::Item(Gold), Guise::Stairs, Guise::Item(Food),
    ],
    disguise_stops_missiles: false,
    waking: Waking {
        mean: Chance::new(2, 3),
        neighbours_when_blind: true,
        rooms_when_blind: true,
        before_doorway_step: false,
        at_redraws: false,
        at_trap_arrows: false,
        room_at_near_teleports: false,
        at_run_start: true,
        check: WakeCheck::ByChance,
        at_new_sight: false,
        unmasks: false,
        ends_holds: true,
        avenges_hoard: false,
    },
    chase: Chase::ByExits { reconsiders: false, jealous: false },
    seeks_items: true,
    retaliate: false,
    gazes_asleep: false,
    gazes_need_sight: false,
    regenerates_by_attacking: true,
    gold_drop: GoldDrop::AtFrontier,
    cancelled_traits: set!(Trait::Invisible | Trait::RenewsPowers),
    cancelled_resists: set!(),
};

#[rustfmt::skip]
const ITEMS: ItemRules = ItemRules {
    class_odds: items::ODDS,
    potions: items::POTIONS,
    scrolls: items::SCROLLS,
    foods: items::FOODS,
    weapons: items::WEAPONS,
    armors: items::ARMORS,
    rings: items::RINGS,
    sticks: items::STICKS,
    misc: &[],
    artifacts: &[],
    amulets: &[item("Amulet of Yendor", 0, 1000)],
    tools: &[],
    gems: &[],
    fortunes: false,
    weapon_enchantments: Enchantments { cursed: 10, blessed: 5 },
    armor_enchantments: Enchantments { cursed: 20, blessed: 8 },
    looks: Looks {
        colors: first(27, looks::COLORS),
        syllables: looks::SYLLABLES,
        title_words: Amount::between(2, 4),
        stones: first(26, looks::STONES),
        metals: looks::METALS,
        woods: looks::WOODS,
        wand: Chance::one_in(2),
    },
    wand: Form { melee: d(1, 1), to_hit: 0, thrown: d(1, 1), weight: 0, swing: 0, most_charges: 0 },
    staff: Form { melee: d(2, 3), to_hit: 0, thrown: d(2, 3), weight: 0, swing: 0, most_charges: 0 },
    stacked: set!(Potion | Scroll | Food),
    slot_per_piece: true,
    dropping_curses_wards: false,
    piles: false,
    falls_in_place: false,
    wieldable: set!(Potion | Scroll | Food | Weapon | Ring | Stick | Amulet),
    wear_takes_all: false,
    remove_unwields: false,
    names_worn: false,
    pack_slots: 23,
    lettering: Lettering::Fixed,
    full_pack_first: false,
    scrolls_linger: false,
    reports_rings: true,
    amulet: AmuletRule::WhileCarried,
    pricing: Pricing::Appraised,
    food_stacks: None,
    food_limit: None,
    wrong_choice: None,
    reading_needs_sight: false,
    shows_protection: false,
};
