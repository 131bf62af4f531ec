//! A scenario for every ability in the bestiary. One that has none fails here.

mod defences;
mod gazes;
mod nature;
mod possessions;
mod ranged;
mod touches;

use super::bout::*;

/// Lists the abilities, and makes a test of each scenario under its ability's name.
macro_rules! scenarios {
    ($($($ability:ident)|+ => $scenario:path,)*) => {
        const TESTED: &[Ability] = &[$($(Ability::$ability,)+)*];
        $($(
            #[test]
            #[allow(non_snake_case, reason = "it is named for the ability")]
            fn $ability() {
                $scenario(Ability::$ability);
            }
        )+)*
    };
}

#[test]
fn every_ability_in_the_bestiary_has_a_scenario() {
    let in_use = ADVANCED.monsters.species.iter().flat_map(|species| species.abilities);
    let (in_use, tested): (enumset::EnumSet<_>, _) = (in_use.collect(), TESTED.iter().copied());
    assert_eq!(in_use ^ tested.collect::<enumset::EnumSet<_>>(), enumset::EnumSet::empty());
    // The last two only say where a species may appear.
    assert_eq!(TESTED.len(), 101 + 2);
}

scenarios! {
    Mean => nature::wakes_by_itself,
    Unique => nature::leaves_the_draw_until_it_is_left_behind,
    Greedy => nature::goes_to_the_gold_which_grows,
    Swarms => nature::a_death_wakes_the_room,
    Scavenges => possessions::takes_every_kind,
    Merchant => nature::offers_in_place_of_attacking,
    Flies => nature::steps_in_half_the_time_over_traps,
    Rooted => nature::attacks_but_never_steps,
    WalksThroughRock | Tunnels => nature::comes_through_the_rock,
    TeleportsIn => nature::may_arrive_in_his_room,
    Blinks => nature::jumps_from_half_his_attacks,
    Glows => nature::lights_its_room,
    Regenerates => nature::heals_faster_when_idle,
    SeesInvisible => nature::wakes_to_an_invisible_hero,
    Invisible | Shadowy => nature::is_unseen_and_unnamed,
    Lurks => nature::hides_until_it_acts_or_is_struck,
    Mimics => nature::wastes_his_first_attack,
    Undetectable => nature::escapes_detection,
    Undead => defences::ignores_ice_and_sleep,
    Turnable => nature::can_be_tried_once,

    NeedsPlus1 | NeedsPlus2 | NeedsPlus3 => defences::needs_a_better_weapon,
    HalvesBlows => defences::halves_blows_but_not_bolts,
    IgnoresMetal => defences::metal_neither_harms_nor_hinders,
    BackstabProof => defences::cannot_be_taken_unawares,
    SplitsWhenStruck => defences::a_blow_makes_a_copy,
    SplitsOnLightning => defences::lightning_makes_a_copy,
    Explodes => defences::bursts_when_hit,
    Shrieks => defences::wakes_the_level_once,
    Fireproof | Coldproof | Shockproof | Acidproof | Chlorineproof | Sleepless | Unslowable
        | Fearless | Unparalysable | Unconfusable => defences::shrugs_off_its_breath,

    HalvesLife => touches::halves_hit_points,
    Hugs => touches::hugs_on_either_of_two_dice,
    VenomousSting | DrainsDexterity | DrainsWisdom | DrainsIntelligence => touches::takes_a_point,
    PetrifyingTouch => touches::stiffens_or_kills,
    DrainsLevel | DrainsTwoLevels => touches::takes_levels,
    ParalysingTouch | PainfulWound => touches::freezes_once,
    SickeningStench | FrighteningTouch | SlowingTouch => touches::brings_a_condition_once,
    ChillingTouch | WeakeningOdor => touches::takes_strength_for_a_time,
    Diseases | Infests | RotsFlesh => touches::sickens_the_unhealthy,
    Rusts | DissolvesLeather => touches::eats_at_armour,
    ForcesDance => touches::sets_him_dancing,
    Suffocates => touches::suffocates_until_it_dies,
    Grips => touches::holds_until_it_dies,
    SucksBlood => touches::drinks_once_and_flees,
    StealsGold => touches::takes_gold_and_flees_unseen,
    StealsMagic => touches::takes_spare_magic_and_vanishes,
    Backstabs => touches::multiplies_a_weapons_damage,

    ConfusingGaze => gazes::confuses_until_he_saves,
    SleepGaze => gazes::sends_him_to_sleep,
    FrighteningSight | BlindingGaze => gazes::brings_a_condition_once,
    AgeingSight => gazes::takes_constitution_for_good,
    PetrifyingGaze => gazes::stiffens_or_kills,

    Shoots => ranged::may_have_a_launcher_and_uses_it,
    CastsMissile => ranged::casts_one_missile,
    CastsSlow => ranged::slows_him_wherever_he_is,
    Summons => ranged::calls_its_helpers_once,
    SonicBlast => ranged::blasts_once,
    BreathesRandom => ranged::breathes_any_kind_and_becomes_immune,
    BreathesAcid | BreathesFire | BreathesLightning | BreathesChlorine | BreathesIce
        => ranged::breathes_its_hit_points,
    BreathesNerveGas | BreathesSleepGas | BreathesSlowGas | BreathesConfusionGas | BreathesFearGas
        => ranged::breathes_a_gas,

    CarriesGold | CarriesFood | CarriesWeapon | CarriesDaggers | CarriesScroll | CarriesPotion
        | CarriesRing | CarriesStick | CarriesMisc => possessions::starts_with_and_takes_its_kind,

    Sedentary | Unplaced => nature::is_left_out_of_a_draw,
}
