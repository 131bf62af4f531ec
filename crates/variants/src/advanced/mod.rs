//! Advanced Rogue 7.7. It descends from 3.6, and keeps that game's figures where none is given here.

mod arsenal;
mod bestiary;
mod classes;
mod gear;
pub mod interface;
mod magic;
#[rustfmt::skip]
mod powers;

use enumset::enum_set_complement;
use yendor_engine::rules::ItemClass::*;

use super::looks;
use super::rogue_3_6::RULES as ANCESTOR;
use super::rogue_5_2::EMPTY;
use super::rogue_5_4::{BARE, kit};
use crate::table::*;

#[rustfmt::skip]
pub const RULES: Ruleset = Ruleset {
    name: "advanced",
    hero: HeroRules {
        strength_scale: StrengthScale::Attribute,
        experience: &[],
        level_surplus: 0,
        encumbrance: true,
        score: Score::ExperienceAndGold,
        fingers: 8,
        kit: &[],
        extras: set!(
            Extra::PickUp | Extra::CountGold | Extra::Mark | Extra::AutoPickupOption | Extra::NameMonsters
                | Extra::Use | Extra::Dip
        ),
        runs_follow_corridors: true,
        runs_stop_at_monsters: true,
        ..ANCESTOR.hero
    },
    classes: Some(classes::CLASSES),
    time: TimeRules {
        clock: Clock::Segments,
        phases: &[
            Phase::Afflictions, Phase::Healing, Phase::Digestion, Phase::Vigilance, Phase::Gear,
            Phase::Energy, Phase::Timers,
        ],
        trifles_take_time: false,
        danger_hastens_wanderers: true,
        ..ANCESTOR.time
    },
    hunger: HungerRules {
        start: Amount::exactly(1399),
        amulet_feeds: false,
        capacity: 1500,
        satiated_from: Some(1400),
        hungry_below: 200,
        weak_below: 100,
        collapse_kills: Chance::one_in(20),
        faints_lengthen: 12,
        interrupt: HungerInterrupt::EachWarning,
        ..ANCESTOR.hunger
    },
    healing: HealingRules {
        rate: Healing { calm: 16, calm_per_level: 1, die_below_level: 6 },
        rings_restart_wait: false,
    },
    levels: LEVELS,
    sight: SightRules {
        room_memory: RoomMemory::KeepsOnlyWalls,
        names_unseen: false,
        shows_conditions: true,
        detections_last: true,
        detects_quality: true,
        ..ANCESTOR.sight
    },
    search: SearchRules {
        reports_doors: true,
        door_ends_run: true,
        monsters_cover_traps: false,
        ..ANCESTOR.search
    },
    combat: CombatRules {
        to_hit: ToHit::ByClassTable,
        attack_bonus: AttackBonus::ByAttributes,
        armor: ArmorRule::ByAttributes,
        worst_rusted: 11,
        saves: classes::FIGHTER.saves,
        save_bonus: SaveBonus::RingsAndConstitution,
        rings_help_missiles: true,
        diagonals: Diagonals::BothAlike,
        rock_shelters: true,
        protection_rings: usize::MAX,
        aim_astray: Chance::percent(79),
        bolt: BoltRules { length: 10, targets: BoltTargets::Everyone, rouses_disguised: true },
        rays_provoke: true,
        missiles_carry_glow: false,
        ..ANCESTOR.combat
    },
    monsters: MONSTERS,
    pets: None,
    items: ITEMS,
    wizard: WizardRules {
        steers_teleport: true,
        sets_traps: true,
        outfit: &[
            KitItem { plus: 5, damage_plus: 5, in_use: true, ..kit(Weapon, "two-handed sword") },
            KitItem { plus: 5, damage_plus: 5, in_use: true, ..kit(Weapon, "long sword") },
            KitItem { plus: 10, in_use: true, ..kit(Armor, "plate armor") },
            KitItem { plus: 10, in_use: true, ..kit(Armor, "studded leather armor") },
        ],
        gold: 20_000,
        handles_gold: true,
        ..ANCESTOR.wizard
    },
};

#[rustfmt::skip]
const LEVELS: LevelRules = LevelRules {
    amulet_depth: i32::MAX,
    plan: FloorPlan { origin: (0, 1), sector_height: 7, corridors: Corridors::Slanting },
    stocking: Stocking::ByDanger {
        rounds_per_level: 600,
        bottom: Amount::between(45, 55),
        posts: Some(POSTS),
    },
    item: Chance::percent(45),
    traps: TrapRules {
        kinds: &[
            TrapKind::Trapdoor, TrapKind::MazeEntrance, TrapKind::Bear, TrapKind::SleepingGas,
            TrapKind::Teleport, TrapKind::Arrow, TrapKind::Dart, TrapKind::Pool,
        ],
        most: 25,
        arrow: "arrow",
        arrow_plus: Amount::between(-1, 1),
        fall: d(1, 10),
        gas: 7,
        bear_freezes: Some(17),
        dart_allows_save: true,
        dart_halves: Chance::percent(75),
        catch_monsters: true,
        teleport_escapes: false,
        masked_by_items: false,
        arrow_spares_last_cell: false,
    },
    climbing_needs_amulet: false,
    monster_spot: set!(Avoid::Monsters | Avoid::Doors | Avoid::Items),
    item_spot: BARE,
    trap_spot: set!(Avoid::Items | Avoid::Stairs | Avoid::KnownTraps | Avoid::HiddenTraps),
    stairs_spot: BARE,
    arrival_spot: EMPTY,
    landing_spot: set!(Avoid::Doors | Avoid::Stairs | Avoid::KnownTraps | Avoid::HiddenTraps | Avoid::Hero),
    ..ANCESTOR.levels
};

const POSTS: PostRules = PostRules {
    from_depth: 6,
    entrance: Chance::one_in(11),
    wares: d(10, 4),
    starting_stock: STARTING_STOCK,
};

const PLAIN: Amount = Amount::exactly(0);
const UP_TO_3: Amount = Amount::between(1, 3);

#[rustfmt::skip]
const STARTING_STOCK: &[Stock] = &[
    Stock { class: Stick, count: Amount::between(2, 5), kinds: &[
        ("light", PLAIN), ("slow", PLAIN), ("teleport", PLAIN), ("confusion", PLAIN),
        ("paralyzation", PLAIN), ("degeneration", PLAIN), ("wonder", PLAIN), ("fear", PLAIN),
    ] },
    Stock { class: Ring, count: Amount::between(3, 6), kinds: &[
        ("protection", Amount::between(1, 2)), ("add strength", UP_TO_3), ("dexterity", UP_TO_3),
        ("increase damage", UP_TO_3), ("add intelligence", UP_TO_3), ("increase wisdom", UP_TO_3),
        ("slow digestion", Amount::exactly(1)), ("sustain ability", PLAIN), ("extra sight", PLAIN),
        ("alertness", PLAIN), ("sustain health", PLAIN), ("heroism", PLAIN),
        ("fire resistance", PLAIN), ("warmth", PLAIN), ("free action", PLAIN),
    ] },
    Stock { class: Potion, count: UP_TO_3, kinds: &[
        ("clear thought", PLAIN), ("healing", PLAIN), ("monster detection", PLAIN),
        ("magic detection", PLAIN), ("haste self", PLAIN), ("restore abilities", PLAIN),
        ("flying", PLAIN), ("food detection", PLAIN),
    ] },
    Stock { class: Scroll, count: UP_TO_3, kinds: &[
        ("monster confusion", PLAIN), ("magic mapping", PLAIN), ("light", PLAIN), ("sleep", PLAIN),
        ("identify", PLAIN), ("gold detection", PLAIN), ("remove curse", PLAIN),
        ("cure disease", PLAIN),
    ] },
    Stock { class: Food, count: UP_TO_3, kinds: &[("food ration", PLAIN)] },
];

/// What cancellation leaves.
#[rustfmt::skip]
const INNATE: EnumSet<Trait> = {
    use Trait::*;
    set!(Mean | Unique | Greedy | Swarms | Scavenges | Merchant | Flies | Rooted | Undead | BackstabProof | Shoots | CarriesDaggers)
};

const UNCONFUSABLE: EnumSet<Element> = set!(Element::ConfusionGas);

#[rustfmt::skip]
const MONSTERS: MonsterRules = MonsterRules {
    species: bestiary::SPECIES,
    roster: Roster { per_level: 3, behind: 12, width: 12, first_few: 3, last_few: 12, falls_back: true },
    rolls: Rolls::BySpecies,
    armory: Some(&arsenal::ARMORY),
    toughen_after: Some(35),
    toughening_per_armor: 4,
    guises: &[
        Guise::Item(Gold), Guise::Item(Potion), Guise::Item(Scroll), Guise::Item(Food), Guise::Item(Weapon),
        Guise::Item(Armor), Guise::Item(Ring), Guise::Item(Stick), Guise::Item(Misc), Guise::Monster(None),
    ],
    waking: Waking {
        rooms_when_blind: true,
        before_doorway_step: false,
        at_trap_arrows: false,
        room_at_near_teleports: false,
        at_run_start: false,
        check: WakeCheck::BySight,
        at_new_sight: false,
        unmasks: true,
        ends_holds: false,
        avenges_hoard: true,
        ..ANCESTOR.monsters.waking
    },
    chase: Chase::Tactical,
    retaliate: true,
    gazes_asleep: false,
    gazes_need_sight: true,
    regenerates_by_attacking: false,
    cancelled_traits: enum_set_complement!(INNATE),
    cancelled_resists: enum_set_complement!(UNCONFUSABLE),
    ..ANCESTOR.monsters
};

#[rustfmt::skip]
const ITEMS: ItemRules = ItemRules {
    class_odds: gear::ODDS,
    potions: magic::POTIONS,
    scrolls: magic::SCROLLS,
    foods: gear::FOODS,
    weapons: gear::WEAPONS,
    armors: gear::ARMORS,
    rings: magic::RINGS,
    sticks: magic::STICKS,
    misc: magic::MISC,
    artifacts: magic::ARTIFACTS,
    fortunes: true,
    looks: Looks {
        colors: looks::COLORS,
        stones: looks::STONES,
        metals: first(16, looks::METALS),
        woods: first(24, looks::WOODS),
        ..ANCESTOR.items.looks
    },
    wand: Form { melee: d(1, 3), to_hit: 1, thrown: d(1, 1), weight: 60, swing: 1, most_charges: 50 },
    staff: Form { melee: d(2, 3), to_hit: 1, thrown: d(1, 1), weight: 100, swing: 2, most_charges: 100 },
    stacked: set!(Food),
    slot_per_piece: false,
    dropping_curses_wards: true,
    piles: true,
    wieldable: set!(Weapon | Stick | Artifact),
    wear_takes_all: true,
    remove_unwields: true,
    full_pack_first: false,
    scrolls_linger: false,
    reports_rings: true,
    pricing: Pricing::Traded,
    food_stacks: Some(&[89, 7, 4]),
    food_limit: Some(3),
    wrong_choice: Some(Chance::percent(75)),
    reading_needs_sight: true,
    shows_protection: true,
    ..ANCESTOR.items
};
