//! Every part of a rule set that can be taken from another, from whole subsystems down to fields.

use yendor_engine::rules::*;

#[derive(Clone, Copy)]
pub struct Part {
    /// Its path, such as `rules.time.clock`.
    pub name: &'static str,
    /// Copies it into the first rule set from the second.
    pub copy: fn(&mut Ruleset, &Ruleset),
    /// Whether two rule sets have it the same.
    pub is_alike: fn(&Ruleset, &Ruleset) -> bool,
}

/// Lists the fields of each struct. One that is left out does not compile.
macro_rules! parts {
    ($(rules $(.$step:ident)*: $type:ident $fields:tt)*) => {
        pub fn all() -> Vec<Part> {
            [$(&parts!(@of ($(.$step)*) $type $fields)[..]),*].concat()
        }
    };
    (@of $path:tt $type:ident { $($field:ident),* $(,)? }) => {{
        let _is_whole = |$type { $($field: _),* }: $type| ();
        [$(parts!(@one $path $field)),*]
    }};
    (@one ($(.$step:ident)*) $field:ident) => {
        Part {
            name: concat!("rules.", $(stringify!($step), ".",)* stringify!($field)),
            copy: |mix, donor| mix$(.$step)*.$field = donor$(.$step)*.$field,
            is_alike: |a, b| {
                format!("{:?}", a$(.$step)*.$field) == format!("{:?}", b$(.$step)*.$field)
            },
        }
    };
}

parts! {
    rules: Ruleset {
        name, hero, classes, time, hunger, healing, levels, sight, search, combat, monsters, pets,
        items, wizard,
    }
    rules.hero: HeroRules {
        hit_points, strength, strength_scale, unarmed, hit_die, experience, level_surplus,
        encumbrance, luck, score, fingers, kit, extras, runs_follow_corridors,
        runs_stop_at_monsters,
    }
    rules.time: TimeRules {
        clock, phases, wanderer_wait, trifles_take_time, wanderers_come_unseen,
        danger_hastens_wanderers,
    }
    rules.hunger: HungerRules {
        start, meal, amulet_feeds, capacity, hungry_below, weak_below, faint, faint_turns,
        starves_below, interrupt, satiated_from, collapse_kills, faints_lengthen,
    }
    rules.healing: HealingRules { rate, rings_restart_wait }
    rules.healing.rate: Healing { calm, calm_per_level, die_below_level }
    rules.levels: LevelRules {
        amulet_depth, plan, stocking, maze, hidden_corridor, secret_door, item_tries, item,
        treasure_room, loot_only_at_frontier, traps, has_obstacles, climbing_needs_amulet,
        explains_barred_stairs, monster_spot,
        item_spot, amulet_spot, trap_spot, stairs_spot, arrival_spot, teleport_spot,
        monster_teleport_spot, teleports_to_open_floor, landing_spot,
    }
    rules.levels.plan: FloorPlan { origin, sector_height, corridors }
    rules.levels.traps: TrapRules {
        kinds, most, arrow, arrow_plus, fall, gas, bear_freezes, dart_allows_save, dart_halves,
        catch_monsters, teleport_escapes, masked_by_items, arrow_spares_last_cell,
    }
    rules.sight: SightRules {
        corners_hide, hides_other_corridors, room_memory, names_unseen, shows_conditions,
        detections_last, detects_quality,
    }
    rules.search: SearchRules {
        door, corridor, trap, works_blind, reports_doors, reports_corridors, door_ends_run,
        monsters_cover_traps, by_luck,
    }
    rules.combat: CombatRules {
        off_guard_bonus, protection_rings, rings_help_unarmed, stumble, aim_astray, bolt, diagonals,
        to_hit, attack_bonus, armor, worst_rusted, saves, save_bonus, rings_help_missiles,
        rock_shelters, rays_provoke, missiles_carry_glow,
    }
    rules.combat.bolt: BoltRules { length, targets, rouses_disguised }
    rules.combat.saves: SaveTable { needs, lag, span, gain }
    rules.monsters: MonsterRules {
        species, roster, rolls, armory, toughen_after, toughening_per_armor, hasted_from, guises,
        disguise_stops_missiles, waking, chase, seeks_items, retaliate, gazes_asleep,
        gazes_need_sight, regenerates_by_attacking, gold_drop, cancelled_traits, cancelled_resists,
    }
    rules.monsters.roster: Roster { per_level, behind, width, first_few, last_few, falls_back }
    rules.monsters.waking: Waking {
        mean, neighbours_when_blind, rooms_when_blind, before_doorway_step, at_redraws,
        at_trap_arrows, room_at_near_teleports, at_run_start, check, at_new_sight, unmasks,
        ends_holds, avenges_hoard,
    }
    rules.items: ItemRules {
        class_odds, potions, scrolls, foods, weapons, armors, rings, sticks, misc, artifacts,
        amulets, tools, gems, fortunes, weapon_enchantments, armor_enchantments, looks, wand, staff,
        pack_slots, stacked, slot_per_piece, dropping_curses_wards, piles, falls_in_place,
        lettering, full_pack_first, scrolls_linger, wieldable, wear_takes_all, remove_unwields,
        reports_rings, names_worn, amulet,
        pricing, food_stacks, food_limit, wrong_choice, reading_needs_sight, shows_protection,
    }
    rules.items.weapon_enchantments: Enchantments { cursed, blessed }
    rules.items.armor_enchantments: Enchantments { cursed, blessed }
    rules.items.looks: Looks { colors, syllables, title_words, stones, metals, woods, wand }
    rules.items.wand: Form { melee, to_hit, thrown, weight, swing, most_charges }
    rules.items.staff: Form { melee, to_hit, thrown, weight, swing, most_charges }
    rules.wizard: WizardRules {
        detects_monsters, outfit, gold, handles_gold, curses_unasked, steers_teleport, sets_traps,
    }
}
