//! Which scenario tests what. Adding an item, trait, power or trap to a table, or changing what one
//! does, fails here until it has a scenario. The games with classes keep their lists beside their
//! scenarios, and hand each its subject.
//!
//! Each listed scenario is run, and must give a command that would have gone otherwise without its
//! subject.

use std::cell::RefCell;
use std::rc::Rc;

use enumset::EnumSet;
use yendor_engine::rules::KindId;
use yendor_engine::scenario::Scenario;
use yendor_variants::HACK;

use super::*;

/// What is tested, and a test of it. A name that ends in `*` stands for its class's whole table.
type Index = &'static [(&'static str, fn())];

#[derive(Clone, Copy, PartialEq)]
enum Thing {
    Item(KindId),
    Trait(Trait),
    Resistance(Element),
    Power(&'static str),
    Trap(TrapKind),
}

#[derive(Clone, PartialEq)]
struct Subject {
    thing: Thing,
    name: String,
    /// What it does, leaving aside how common or dear it is.
    behaviour: String,
}

impl Subject {
    fn is_called(&self, entry: &str) -> bool {
        entry.strip_suffix('*').map_or(entry == self.name, |class| self.name.starts_with(class))
    }
}

/// Everything that a rule set has.
fn subjects(rules: &Ruleset) -> Vec<Subject> {
    let mut all = Vec::new();
    let mut add = |thing, name, behaviour| {
        let subject = Subject { thing, name, behaviour };
        if !all.contains(&subject) {
            all.push(subject);
        }
    };
    for class in EnumSet::<ItemClass>::all() {
        for (id, kind) in rules.items.all(class) {
            let name = format!("{} {}", class.name(), kind.name);
            add(Thing::Item(id), name, format!("{:?}", kind.odds(0).worth(0)));
        }
    }
    for species in rules.monsters.species {
        for nature in species.traits {
            add(Thing::Trait(nature), format!("{nature:?}"), String::new());
        }
        for element in species.resists {
            add(Thing::Resistance(element), format!("resists {element:?}"), String::new());
        }
        for power in species.powers {
            add(Thing::Power(power.name), power.name.into(), format!("{power:?}"));
        }
    }
    for &trap in rules.levels.traps.kinds {
        add(Thing::Trap(trap), trap.name().into(), String::new());
    }
    all
}

impl Thing {
    /// The rules in which no species is born with it.
    fn bred_out_of(self, rules: &'static Ruleset) -> &'static Ruleset {
        let bestiary = rules.monsters.species.to_vec().leak();
        for species in bestiary.iter_mut() {
            match self {
                Self::Trait(nature) => species.traits -= nature,
                Self::Power(name) => {
                    let powers = species.powers.to_vec().leak();
                    for power in powers.iter_mut().filter(|power| power.name == name) {
                        power.effects = &[];
                    }
                    species.powers = powers;
                }
                Self::Item(_) | Self::Resistance(_) | Self::Trap(_) => return rules,
            }
        }
        let rules = Box::leak(Box::new(*rules));
        rules.monsters.species = bestiary;
        rules
    }

    /// An item that is nowhere cannot, which spares most of the work for a whole table.
    fn may_matter_in(self, world: &World) -> bool {
        let Self::Item(kind) = self else { return true };
        let lying = world.level.items().iter().map(|(_, item)| item);
        lying.chain(world.hero.body.pack.items()).any(|item| item.kind == kind)
    }

    fn remove_from(self, world: &mut World) {
        let rules = world.rules;
        match self {
            Self::Item(kind) => {
                let pack = &mut world.hero.body.pack;
                while let Some(item) = pack.items().iter().find(|item| item.kind == kind) {
                    pack.take_serial(rules, item.serial, item.count);
                }
                world.level.retain_items(|item| item.kind != kind);
            }
            Self::Trait(nature) => {
                for monster in world.level.monsters_mut() {
                    monster.traits -= nature;
                    if nature == Trait::Mimics {
                        monster.disguise = None;
                    }
                }
            }
            Self::Resistance(element) => {
                for monster in world.level.monsters_mut() {
                    monster.resists -= element;
                }
            }
            Self::Power(name) => {
                for monster in world.level.monsters_mut() {
                    for (place, _) in monster.powers(rules).filter(|(_, it)| it.name == name) {
                        monster.lose_power(place);
                    }
                }
            }
            Self::Trap(kind) => {
                for at in Rect::MAP.cells() {
                    let mut cell = world.level.edit(at);
                    if cell.fixture == Some(Fixture::Trap(kind)) {
                        cell.fixture = None;
                        cell.secret = false;
                    }
                }
            }
        }
    }
}

/// What comes of a command, in terms that the mere absence of a thing does not change.
fn outcome(mut b: Scenario, command: &Command) -> impl PartialEq + use<> {
    let events = b.game.step(command.clone()).to_vec();
    let World { hero, level, dungeon, round, .. } = b.world();
    let monsters: Vec<_> =
        level.monsters().iter().map(|it| (it.species, it.at, it.hp, it.awake)).collect();
    let terrain: Vec<_> = Rect::MAP.cells().map(|at| level.terrain(at)).collect();
    let hero = (hero.body.at, hero.body.hp, hero.food, hero.luck.base, hero.grip.squeezes);
    (events, *round, hero, monsters, terrain, dungeon.extinct.clone())
}

/// Runs a scenario, and names the subjects that made no difference to it under these rules.
fn unused(rules: &'static Ruleset, subjects: Vec<Subject>, scenario: fn()) -> Vec<String> {
    let with_rules = |subject: Subject| (subject.thing.bred_out_of(rules), subject);
    let unused = Rc::new(RefCell::new(subjects.into_iter().map(with_rules).collect::<Vec<_>>()));
    let sought = Rc::clone(&unused);
    watch(scenario, move |game, command| {
        if sought.borrow().is_empty() || game.view().rules().name != rules.name {
            return;
        }
        let mut before = Scenario::from(game.clone());
        sought.borrow_mut().retain(|(bred_out, subject)| {
            if !subject.thing.may_matter_in(before.world()) {
                return true;
            }
            let mut twin = before.clone();
            if std::ptr::eq(twin.world().rules, rules) {
                twin.world().rules = bred_out;
            }
            subject.thing.remove_from(twin.world());
            outcome(twin, command) == outcome(before.clone(), command)
        });
    });
    unused.take().into_iter().map(|(_, subject)| subject.name).collect()
}

/// A subject that is as in a variant before it needs no new scenario.
const INDEXES: [(&Ruleset, Index); 5] = [
    (&ROGUE_5_4, OF_5_4),
    (&ROGUE_5_3, OF_5_3),
    (&ROGUE_5_2, OF_5_2),
    (&ROGUE_3_6, OF_3_6),
    (&HACK, OF_HACK),
];

#[test]
fn every_item_trait_power_and_trap_has_a_scenario() {
    let classless = every_ruleset().filter(|rules| rules.classes.is_none());
    assert_eq!(INDEXES.len(), classless.count(), "a variant has no index");
    let mut tested = BTreeSet::new();
    let mut missing = Vec::new();
    for (rules, index) in INDEXES {
        for subject in subjects(rules) {
            let is_listed = index.iter().any(|(entry, _)| subject.is_called(entry));
            if tested.insert((subject.name.clone(), subject.behaviour)) && !is_listed {
                missing.push((rules.name, subject.name));
            }
        }
    }
    assert!(missing.is_empty(), "there is no scenario for {missing:?}");
}

#[test]
fn every_scenario_uses_what_it_is_listed_for() {
    let mut idle = Vec::new();
    for (rules, index) in INDEXES {
        let all = subjects(rules);
        for &(entry, scenario) in index {
            let listed: Vec<_> = all.iter().filter(|it| it.is_called(entry)).cloned().collect();
            assert!(!listed.is_empty(), "{} has no {entry}", rules.name);
            idle.extend(unused(rules, listed, scenario).into_iter().map(|it| (rules.name, it)));
        }
    }
    assert!(idle.is_empty(), "these make no difference to their scenarios: {idle:?}");
}

#[test]
fn a_scenario_covers_nothing_that_it_does_not_use_and_no_other_variant() {
    let used = |rules| {
        let mut all: Vec<_> = subjects(rules).into_iter().map(|it| it.name).collect();
        let unused = unused(rules, subjects(rules), || {
            let mut b = Board::lit(&ROGUE_5_4, ROOM);
            b.trap(TrapKind::Bear, (9, 1)).give(Potion, "poison");
            b.add("dragon", (9, 5));
            b.quaff("healing");
        });
        all.retain(|name| !unused.contains(name) && name != "Mean");
        all
    };
    assert_eq!(used(&ROGUE_5_4), ["potion healing"]);
    assert!(used(&ROGUE_5_3).is_empty());
}

#[rustfmt::skip]
const OF_5_4: Index = {
    use crate::rogue_5_4::*;
    &[
        ("potion confusion", potions::confusion_lasts_about_twenty_rounds_and_doses_add_up),
        ("potion hallucination", potions::hallucination_blindness_and_levitation_last_as_long_as_each_dose),
        ("potion blindness", potions::hallucination_blindness_and_levitation_last_as_long_as_each_dose),
        ("potion poison", potions::poison_takes_strength_and_ends_hallucination),
        ("potion gain strength", potions::gain_strength_raises_the_best_and_strength_stays_within_bounds),
        ("potion restore strength", potions::restore_strength_leaves_rings_aside),
        ("potion see invisible", potions::see_invisible_shows_phantoms_and_ends_blindness),
        ("potion healing", potions::healing_gives_a_die_for_each_level),
        ("potion extra healing", potions::healing_gives_a_die_for_each_level),
        ("potion monster detection", potions::monster_detection_runs_twenty_rounds_from_the_last_dose),
        ("potion magic detection", potions::magic_detection_marks_magic_on_the_floor_and_carried),
        ("potion raise level", potions::raise_level_gives_one_point_past_the_next_threshold),
        ("potion haste self", potions::haste_is_free_and_gives_three_to_six_double_rounds),
        ("potion levitation", potions::levitation_floats_over_traps_items_and_stairs),
        ("scroll monster confusion", scrolls::monster_confusion_is_spent_on_the_next_hit),
        ("scroll magic mapping", scrolls::magic_mapping_finds_every_secret_but_shows_no_floor_item_or_monster),
        ("scroll hold monster", scrolls::hold_monster_holds_those_awake_within_two_cells),
        ("scroll sleep", scrolls::sleep_costs_four_to_eight_turns),
        ("scroll enchant armor", scrolls::enchant_armor_improves_and_uncurses_what_is_worn),
        ("scroll identify potion", scrolls::each_identify_scroll_insists_on_an_item_of_its_class),
        ("scroll identify scroll", scrolls::each_identify_scroll_insists_on_an_item_of_its_class),
        ("scroll identify weapon", scrolls::each_identify_scroll_insists_on_an_item_of_its_class),
        ("scroll identify armor", scrolls::each_identify_scroll_insists_on_an_item_of_its_class),
        ("scroll identify ring, wand or staff", scrolls::each_identify_scroll_insists_on_an_item_of_its_class),
        ("scroll scare monster", scrolls::scare_monster_guards_whoever_stands_on_it_and_crumbles_when_taken_again),
        ("scroll food detection", scrolls::food_detection_marks_the_food_on_the_floor),
        ("scroll teleportation", scrolls::teleportation_is_known_if_the_area_changes),
        ("scroll enchant weapon", scrolls::enchant_weapon_adds_to_either_plus_of_a_true_weapon),
        ("scroll create monster", scrolls::create_monster_needs_a_free_cell_beside_the_hero),
        ("scroll remove curse", scrolls::remove_curse_frees_only_what_is_in_use),
        ("scroll aggravate monsters", scrolls::aggravate_monsters_rouses_the_whole_level),
        ("scroll protect armor", scrolls::protect_armor_stops_rust_and_leaves_a_curse),
        ("ring protection", rings::protection_adds_up_and_stays_off_the_status_line),
        ("ring add strength", rings::add_strength_counts_only_while_worn),
        ("ring sustain strength", rings::sustain_strength_defeats_darts_and_bites),
        ("ring searching", rings::searching_searches_every_round),
        ("ring see invisible", rings::see_invisible_by_ring_and_by_potion_are_independent),
        ("ring adornment", rings::adornment_does_nothing),
        ("ring aggravate monster", rings::aggravate_monster_rouses_the_old_and_the_new),
        ("ring dexterity", rings::dexterity_and_damage_help_only_a_wielded_blow),
        ("ring increase damage", rings::dexterity_and_damage_help_only_a_wielded_blow),
        ("ring regeneration", rings::regeneration_replaces_natural_healing),
        ("ring slow digestion", rings::each_ring_has_its_upkeep),
        ("ring teleportation", rings::teleportation_strikes_one_round_in_fifty),
        ("ring stealth", rings::stealth_lets_mean_monsters_sleep),
        ("ring maintain armor", rings::maintain_armor_stops_rust),
        ("stick light", sticks::light_lights_a_room_for_good_and_may_wake_it),
        ("stick invisibility", sticks::invisibility_hides_a_monster_without_waking_it),
        ("stick lightning", flight::a_bolt_reaches_six_cells_for_six_dice),
        ("stick fire", flight::a_bolt_reaches_six_cells_for_six_dice),
        ("stick cold", flight::a_bolt_reaches_six_cells_for_six_dice),
        ("stick polymorph", sticks::polymorph_makes_any_sleeper_and_keeps_the_loot),
        ("stick magic missile", sticks::magic_missile_borrows_strength_and_the_weapons_plus),
        ("stick haste monster", sticks::haste_and_slow_rouse_and_undo_each_other),
        ("stick slow monster", sticks::haste_and_slow_rouse_and_undo_each_other),
        ("stick drain life", sticks::drain_life_shares_what_the_hero_has_left_among_his_area),
        ("stick nothing", sticks::a_zap_at_nothing_spends_a_charge_until_there_are_none),
        ("stick teleport away", sticks::teleport_away_wakes_a_monster_but_does_not_lift_a_hold),
        ("stick teleport to", sticks::teleport_to_fetches_a_monster_along_the_ray),
        ("stick cancellation", sticks::cancellation_ends_powers_and_invisibility_without_waking),
        ("weapon *", gear::each_weapon_has_its_dice),
        ("armor *", gear::each_armor_has_its_class_and_is_known_once_worn),
        ("food ration", time::a_meal_fills_from_zero_up_to_a_limit),
        ("food fruit", time::a_meal_fills_from_zero_up_to_a_limit),
        ("amulet Amulet of Yendor", time::the_amulet_cancels_basic_digestion),
        ("gold gold", endings::a_winner_scores_his_gold_and_his_pack),
        ("trapdoor", traps::a_trapdoor_goes_down_unhurt_and_takes_the_turn),
        ("arrow trap", traps::arrows_and_darts_ignore_armor_and_find_the_experienced),
        ("poison dart trap", traps::arrows_and_darts_ignore_armor_and_find_the_experienced),
        ("sleeping gas trap", traps::gas_costs_five_turns),
        ("bear trap", traps::a_bear_trap_takes_three_struggles_and_nothing_else_counts),
        ("teleport trap", traps::a_teleport_trap_sends_him_anywhere),
        ("rust trap", traps::a_rust_trap_rusts_armor),
        ("mysterious trap", traps::a_mysterious_trap_does_nothing),
        ("Mean", monsters::a_mean_sleeper_beside_the_hero_wakes_two_looks_in_three),
        ("Greedy", monsters::an_orc_goes_to_sleep_on_the_hoard_or_else_attacks),
        ("Sedentary", monsters::wanderers_come_awake_from_elsewhere_and_are_never_sedentary),
        ("Flies", monsters::a_flyer_moves_again_unless_it_is_beside_the_hero),
        ("Flits", monsters::bats_phantoms_and_the_confused_move_erratically),
        ("Drifts", monsters::bats_phantoms_and_the_confused_move_erratically),
        ("Rooted", powers::a_flytrap_never_steps),
        ("Crushes", powers::a_flytraps_hits_grow_and_a_miss_costs_as_much_as_the_last),
        ("grip", powers::a_flytraps_hits_grow_and_a_miss_costs_as_much_as_the_last),
        ("Invisible", powers::a_phantom_is_unseen_and_unnamed),
        ("Mimics", powers::walking_into_a_xeroc_only_unmasks_it),
        ("Silent", powers::an_ice_monster_freezes_in_silence_until_the_cold_kills),
        ("freezing touch", powers::an_ice_monster_freezes_in_silence_until_the_cold_kills),
        ("resists Fire", flight::flame_does_nothing_to_a_dragon),
        ("fire breath", powers::a_dragon_breathes_along_a_line_within_six_cells),
        ("confusing gaze", powers::a_medusa_gazes_once),
        ("rusting touch", powers::an_aquator_rusts_once_an_attack_down_to_class_nine),
        ("venomous bite", powers::a_rattlesnake_weakens_unless_he_saves),
        ("life drain", powers::a_vampire_drains_the_maximum),
        ("level drain", powers::a_wraith_takes_a_level_that_the_next_kill_restores),
        ("gold theft", powers::a_leprechaun_takes_one_gold_roll_or_five_and_vanishes),
        ("DropsGold", powers::a_leprechaun_drops_gold_only_at_the_frontier),
        ("item theft", powers::a_nymph_takes_one_piece_of_spare_magic),
    ]
};

#[rustfmt::skip]
const OF_5_3: Index = {
    use crate::rogue_5_3::*;
    &[
        ("scroll identify potion", any_identify_scroll_takes_a_stick),
        ("scroll identify scroll", any_identify_scroll_takes_a_stick),
        ("scroll identify weapon", any_identify_scroll_takes_a_stick),
        ("scroll identify armor", any_identify_scroll_takes_a_stick),
        ("freezing touch", an_ice_monster_cannot_freeze_the_blind),
        ("stick invisibility", three_more_rays_wake_their_target),
        ("stick polymorph", three_more_rays_wake_their_target),
        ("stick cancellation", three_more_rays_wake_their_target),
    ]
};

#[rustfmt::skip]
const OF_5_2: Index = {
    use crate::rogue_5_2::*;
    &[
        ("potion confusion", magic::a_second_dose_of_confusion_blindness_or_see_invisible_is_wasted),
        ("potion blindness", magic::a_second_dose_of_confusion_blindness_or_see_invisible_is_wasted),
        ("potion see invisible", magic::a_second_dose_of_confusion_blindness_or_see_invisible_is_wasted),
        ("potion paralysis", magic::paralysis_costs_two_turns_and_thirst_quenching_nothing),
        ("potion thirst quenching", magic::paralysis_costs_two_turns_and_thirst_quenching_nothing),
        ("potion poison", magic::poison_takes_up_to_three_points_of_strength),
        ("potion extra healing", magic::both_healing_potions_cure_blindness_and_not_confusion),
        ("potion monster detection", magic::monster_detection_is_known_if_it_shows_something_new),
        ("potion haste self", magic::drinking_haste_takes_a_turn),
        ("scroll blank paper", magic::every_scroll_first_disappears_even_a_blank_one),
        ("scroll magic mapping", magic::magic_mapping_leaves_traps_hidden_and_no_gaps),
        ("scroll hold monster", magic::hold_monster_holds_sleepers_too_without_a_word),
        ("scroll enchant armor", magic::enchant_armor_glows_faintly),
        ("scroll identify", magic::identify_takes_anything_even_itself_and_cannot_be_declined),
        ("scroll gold detection", magic::gold_detection_marks_the_gold),
        ("scroll genocide", magic::genocide_removes_a_kind_for_good_and_for_nothing),
        ("stick striking", magic::striking_costs_two_charges_at_a_monster_and_one_otherwise),
        ("stick polymorph", magic::polymorph_wakes_and_is_known_by_any_change_even_unseen),
        ("stick teleport away", magic::teleport_away_avoids_items_and_stairs),
        ("stick cancellation", magic::cancellation_wakes_but_does_not_release),
        ("weapon *", gear::each_weapon_has_its_dice_launcher_or_not),
        ("venomous sting", monsters::an_ant_stings),
        ("item theft", monsters::a_nymph_steals_a_whole_bundle_but_one_of_a_stack),
        ("grip", monsters::a_fungis_hits_grow_from_nothing),
        ("confusing gaze", monsters::an_umber_hulk_confuses_for_longer),
        ("life drain", monsters::a_vampire_drains_up_to_five),
        ("transfixing stare", monsters::a_floating_eye_holds_the_hero_until_he_starves),
    ]
};

#[rustfmt::skip]
const OF_3_6: Index = {
    use crate::rogue_3_6::*;
    &[
        ("potion confusion", magic::durations_have_no_spread_and_confusion_adds_up_in_silence),
        ("potion blindness", magic::durations_have_no_spread_and_confusion_adds_up_in_silence),
        ("potion see invisible", magic::durations_have_no_spread_and_confusion_adds_up_in_silence),
        ("potion monster detection", magic::monster_detection_is_one_glimpse),
        ("potion magic detection", magic::magic_detection_is_known_by_any_clutter_but_gold),
        ("potion extra healing", magic::extra_healing_raises_the_maximum_by_one),
        ("potion haste self", magic::a_second_haste_lasts_for_good),
        ("scroll light", magic::a_scroll_of_light_acts_as_the_stick),
        ("scroll identify", magic::identify_can_be_wasted),
        ("scroll enchant weapon", magic::enchant_weapon_works_on_anything_wielded),
        ("scroll create monster", magic::a_created_monster_may_appear_on_a_scare_scroll),
        ("scroll genocide", magic::genocide_is_silent_and_can_leave_nothing_to_draw),
        ("stick striking", magic::striking_is_three_to_hit_and_a_wielded_blow_is_free_until_it_is_empty),
        ("stick lightning", magic::a_bolt_covers_five_cells_and_threatens_every_monster_going_out),
        ("stick fire", magic::a_bolt_covers_five_cells_and_threatens_every_monster_going_out),
        ("stick cold", magic::a_bolt_covers_five_cells_and_threatens_every_monster_going_out),
        ("stick polymorph", magic::polymorph_loses_the_loot),
        ("stick magic missile", magic::magic_missile_borrows_nothing_from_the_weapon),
        ("stick drain life", magic::drain_life_deals_his_full_hit_points_and_wakes_nothing),
        ("stick teleport away", magic::teleport_away_avoids_traps),
        ("stick cancellation", magic::cancellation_neither_wakes_nor_unmasks),
        ("weapon *", gear::missiles_thrown_by_hand_use_their_melee_dice),
        ("armor leather armor", gear::a_rust_monster_rusts_leather),
        ("ring *", gear::few_rings_cost_food),
        ("transfixing stare", monsters::a_floating_eye_kills_only_the_famished),
        ("confusing gaze", monsters::an_umber_hulk_gazes_asleep_and_cancelled),
        ("GuardsGold", monsters::a_dragon_goes_to_sleep_on_the_gold_and_never_breathes),
        ("Regenerates", monsters::trolls_and_vampires_may_heal_after_each_attack_and_do_not_drain),
    ]
};

#[rustfmt::skip]
const OF_HACK: Index = {
    use crate::hack::*;
    &[
        ("scroll earth", boulders::a_scroll_of_earth_drops_a_boulder_on_each_free_cell_around),
        ("scroll identify ring, wand or staff", tools::a_fake_amulet_wins_nothing_and_the_scroll_for_rings_exposes_it),
        ("amulet plastic Amulet of Yendor", tools::a_fake_amulet_wins_nothing_and_the_scroll_for_rings_exposes_it),
        ("amulet mirror charm", tools::the_mirror_charm_turns_flames_and_gazes),
        ("armor mithril coat", tools::the_mithril_coat_is_class_two_and_never_rusts),
        ("food tripe", food::the_hero_gets_half_of_a_tripe),
        ("food corpse", food::a_corpse_is_left_lying_and_feeds_by_its_level_in_three_turns),
        ("tool key", doors::each_tool_works_a_lock_at_its_own_rate),
        ("tool lock pick", doors::each_tool_works_a_lock_at_its_own_rate),
        ("tool thin card", doors::each_tool_works_a_lock_at_its_own_rate),
        ("tool pick-axe", tools::a_pick_axe_digs_walls_doors_rock_and_boulders),
        ("tool whistle", tools::a_whistle_fetches_pets_and_wakes_monsters),
        ("gem luckstone", luck::luck_fades_every_six_hundred_turns_unless_a_stone_holds_it),
        ("pit", boulders::a_pit_hurts_and_takes_two_to_seven_moves_to_leave),
        ("hole", journeys::a_fall_lands_one_level_down_with_pets_alone_and_the_level_above_is_kept),
        ("OpensDoors", doors::a_shut_door_keeps_most_monsters_out_but_some_open_it_and_some_pass),
        ("Seeps", doors::a_shut_door_keeps_most_monsters_out_but_some_open_it_and_some_pass),
        ("WalksThroughRock", doors::a_shut_door_keeps_most_monsters_out_but_some_open_it_and_some_pass),
        ("Follows", journeys::pets_and_some_monsters_follow_if_they_are_adjacent_and_awake),
        ("Slow", monsters::the_slow_act_every_second_turn_and_the_quick_three_times_in_two),
        ("Quick", monsters::the_slow_act_every_second_turn_and_the_quick_three_times_in_two),
        ("Unplaced", monsters::polymorph_makes_one_of_the_old_twenty_six_keeps_a_pet_tame_and_spares_some),
        ("Swims", monsters::an_eel_never_leaves_deep_water),
        ("RenewsPowers", monsters::medusa_renews_her_gaze_and_her_lesser_kin_do_not),
        ("confusing gaze", monsters::medusa_renews_her_gaze_and_her_lesser_kin_do_not),
        ("Unique", monsters::medusa_once_slain_is_gone_for_good_and_her_lesser_kin_are_not),
        ("Immutable", monsters::polymorph_makes_one_of_the_old_twenty_six_keeps_a_pet_tame_and_spares_some),
        ("Tameable", pets::thrown_food_tames_a_dog_or_cat_but_not_a_jackal_or_wolf),
        ("Ghost", luck::killing_friends_costs_luck_and_laying_a_ghost_earns_it),
        ("Prophesies", templates::a_minor_consultation_costs_fifty_and_repeats_no_hint_until_all_are_heard),
    ]
};
