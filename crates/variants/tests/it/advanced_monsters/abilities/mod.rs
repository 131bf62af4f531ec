//! A scenario for every trait, power, resistance and habit in the bestiary. One that has none fails
//! here.

mod defences;
mod gazes;
mod nature;
mod possessions;
mod ranged;
mod touches;

use super::bout::*;

/// Makes a test of each scenario with each gift that it is for, and lists the gifts.
macro_rules! scenarios {
    ($($($test:ident = $gift:expr),+ => $scenario:path;)*) => {
        fn tested() -> Vec<Species> {
            vec![$($($gift.added_to(blank()),)+)*]
        }
        $($(
            #[test]
            fn $test() {
                $scenario($gift);
            }
        )+)*
    };
}

fn gifts_of(species: &Species) -> Vec<String> {
    let mut gifts: Vec<_> = species.powers.iter().map(|power| power.name.to_owned()).collect();
    gifts.extend(species.traits.iter().map(|it| format!("{it:?}")));
    gifts.extend(species.resists.iter().map(|element| format!("resists {element:?}")));
    gifts.extend(species.carries.iter().map(|class| format!("carries {class:?}")));
    if species.needs_plus > 0 {
        gifts.push(format!("needs +{}", species.needs_plus));
    }
    gifts
}

#[test]
fn every_gift_in_the_bestiary_has_a_scenario() {
    let in_use: BTreeSet<_> = ADVANCED.monsters.species.iter().flat_map(gifts_of).collect();
    let tested: BTreeSet<_> = tested().iter().flat_map(gifts_of).collect();
    assert_eq!(&in_use ^ &tested, BTreeSet::new());
    // The original's 101, of which rust is two here, and two that say where a species may appear.
    assert_eq!(tested.len(), 101 + 1 + 2);
}

scenarios! {
    mean = Trait::Mean => nature::wakes_by_itself;
    unique = Trait::Unique => nature::leaves_the_draw_until_it_is_left_behind;
    greedy = Trait::Greedy => nature::goes_to_the_gold_which_grows;
    swarms = Trait::Swarms => nature::a_death_wakes_the_room;
    scavenges = Trait::Scavenges => possessions::takes_every_kind;
    merchant = Trait::Merchant => nature::offers_in_place_of_attacking;
    flies = Trait::Flies => nature::steps_in_half_the_time_over_traps;
    rooted = Trait::Rooted => nature::attacks_but_never_steps;
    walks_through_rock = Trait::WalksThroughRock,
    tunnels = Trait::Tunnels
        => nature::comes_through_the_rock;
    teleports_in = Trait::TeleportsIn => nature::may_arrive_in_his_room;
    blinks = Trait::Blinks => nature::jumps_from_half_his_attacks;
    glows = Trait::Glows => nature::lights_its_room;
    regenerates = Trait::Regenerates => nature::heals_faster_when_idle;
    sees_invisible = Trait::SeesInvisible => nature::wakes_to_an_invisible_hero;
    invisible = Trait::Invisible, shadowy = Trait::Shadowy => nature::is_unseen_and_unnamed;
    lurks = Trait::Lurks => nature::hides_until_it_acts_or_is_struck;
    mimics = Trait::Mimics => nature::wastes_his_first_attack;
    undetectable = Trait::Undetectable => nature::escapes_detection;
    undead = Trait::Undead => defences::ignores_ice_and_sleep;
    turnable = Trait::Turnable => nature::can_be_tried_once;

    needs_plus_1 = NeedsPlus(1),
    needs_plus_2 = NeedsPlus(2),
    needs_plus_3 = NeedsPlus(3)
        => defences::needs_a_better_weapon;
    halves_blows = Trait::HalvesBlows => defences::halves_blows_but_not_bolts;
    ignores_metal = Trait::IgnoresMetal => defences::metal_neither_harms_nor_hinders;
    backstab_proof = Trait::BackstabProof => defences::cannot_be_taken_unawares;
    splits_when_struck = Trait::SplitsWhenStruck => defences::a_blow_makes_a_copy;
    splits_on_lightning = Trait::SplitsOnLightning => defences::lightning_makes_a_copy;
    corrodes_weapons = Trait::CorrodesWeapons => defences::eats_at_a_metal_weapon;
    explodes = "explosion" => defences::bursts_when_hit;
    shrieks = "shriek" => defences::wakes_the_level_once;
    fireproof = Element::Fire,
    coldproof = Element::Cold,
    shockproof = Element::Lightning,
    acidproof = Element::Acid,
    chlorineproof = Element::Chlorine,
    sleepless = Element::SleepGas,
    unslowable = Element::SlowGas,
    fearless = Element::FearGas,
    unparalysable = Element::NerveGas,
    unconfusable = Element::ConfusionGas
        => defences::shrugs_off_its_breath;

    halves_life = "halving touch" => touches::halves_hit_points;
    hugs = "hug" => touches::hugs_on_either_of_two_dice;
    venomous_sting = "venomous sting",
    drains_dexterity = "dexterity drain",
    drains_wisdom = "wisdom drain",
    drains_intelligence = "intelligence drain"
        => touches::takes_a_point;
    petrifying_touch = "petrifying touch" => touches::stiffens_or_kills;
    drains_level = "level drain", drains_two_levels = "double level drain" => touches::takes_levels;
    paralysing_touch = "paralysing touch", painful_wound = "painful wound" => touches::freezes_once;
    sickening_stench = "sickening stench",
    frightening_touch = "frightening touch",
    slowing_touch = "slowing touch"
        => touches::brings_a_condition_once;
    chilling_touch = "chilling touch",
    weakening_odor = "weakening odor"
        => touches::takes_strength_for_a_time;
    diseases = "disease",
    infests = "infestation",
    rots_flesh = "rotting touch"
        => touches::sickens_the_unhealthy;
    rusts = "rusting touch", dissolves_leather = "dissolving touch" => touches::eats_at_armor;
    forces_dance = "dancing touch" => touches::sets_him_dancing;
    suffocates = "suffocation" => touches::suffocates_until_it_dies;
    grips = "grip" => touches::holds_until_it_dies;
    sucks_blood = "blood drain" => touches::drinks_once_and_flees;
    steals_gold = "gold theft" => touches::takes_gold_and_flees_unseen;
    steals_magic = "item theft" => touches::takes_spare_magic_and_vanishes;
    backstabs = Trait::Backstabs => touches::multiplies_a_weapons_damage;

    confusing_gaze = "confusing gaze" => gazes::confuses_until_he_saves;
    sleep_gaze = "sleep gaze" => gazes::sends_him_to_sleep;
    frightening_sight = "frightening sight",
    blinding_gaze = "blinding gaze"
        => gazes::brings_a_condition_once;
    ageing_sight = "ageing sight" => gazes::takes_constitution_for_good;
    petrifying_gaze = "petrifying gaze" => gazes::stiffens_or_kills;

    shoots = Trait::Shoots => ranged::may_have_a_launcher_and_uses_it;
    casts_missile = "magic missile" => ranged::casts_one_missile;
    casts_slow = "slowing spell" => ranged::slows_him_wherever_he_is;
    summons = "summoning" => ranged::calls_its_helpers_once;
    sonic_blast = "sonic blast" => ranged::blasts_once;
    breathes_random = "any breath" => ranged::breathes_any_kind_and_becomes_immune;
    breathes_acid = "acid breath",
    breathes_fire = "fire breath",
    breathes_lightning = "lightning breath",
    breathes_chlorine = "chlorine breath",
    breathes_ice = "ice breath"
        => ranged::breathes_its_hit_points;
    breathes_nerve_gas = "nerve gas breath",
    breathes_sleep_gas = "sleep gas breath",
    breathes_slow_gas = "slow gas breath",
    breathes_confusion_gas = "confusion gas breath",
    breathes_fear_gas = "fear gas breath"
        => ranged::breathes_a_gas;

    carries_gold = Gold,
    carries_food = Food,
    carries_weapon = Weapon,
    carries_scroll = Scroll,
    carries_potion = Potion,
    carries_ring = Ring,
    carries_stick = Stick,
    carries_misc = Misc
        => possessions::starts_with_and_takes_its_kind;
    carries_daggers = Trait::CarriesDaggers => possessions::starts_with_and_takes_daggers;

    sedentary = Trait::Sedentary, unplaced = Trait::Unplaced => nature::is_left_out_of_a_draw;
}
