//! What each monster can do.

use super::*;

/// A sturdy hero beside a monster that never misses.
fn against(name: &str) -> (Board, CreatureId) {
    let mut b = room();
    let foe = b.sturdy().sure_foe(name);
    (b, foe)
}

#[test]
pub fn an_aquator_rusts_once_an_attack_down_to_class_nine() {
    let (mut b, _) = against("aquator");
    assert!(b.rest(1).felt(ArmorRusts) && b.status().armor_class == 7);
    assert!(!b.rest(5).felt(ArmorRusts) && b.status().armor_class == 9);
}

#[test]
fn leather_does_not_rust_but_studded_leather_does() {
    for (suit, after) in [("leather armor", 8), ("studded leather armor", 9)] {
        let mut b = room();
        b.wear(suit).sure_foe("aquator");
        assert_eq!(b.rest(3).status().armor_class, after);
        assert!(!b.felt(RustResisted));
    }
}

#[test]
pub fn a_dragon_breathes_along_a_line_within_six_cells() {
    for (cell, fifths) in [(BESIDE, 1), ((9, 3), 1), ((5, 5), 1), ((10, 3), 0), ((6, 4), 0)] {
        let mut b = room();
        b.sturdy().awake("dragon", cell);
        b.odds(fifths, 5, |b| b.rest(1).any(|event| matches!(event, Event::Bolt { .. })));
    }
}

#[test]
fn a_dragons_flame_burns_unless_he_saves() {
    let mut b = room();
    b.sturdy().awake("dragon", (9, 3));
    b.rolls((6, 6, 0), |b| b.hp_lost(Rest));
    let dragon = Some(Fate::Died(Cause::Monster(b.species("dragon"))));
    b.with_hp(1, 1).odds(16, 5 * 20, |b| b.rest(1).fate() == dragon);
}

#[test]
fn a_monster_killed_by_a_dragon_counts_for_the_hero_and_acts_no_more() {
    let mut b = room();
    let victim = b.sturdy().with_level(6).awake("hobgoblin", (2, 3));
    b.monster(victim).level = -40;
    b.awake("dragon", (6, 3));
    let before = b.status().experience;
    b.odds(7, 5 * 20, |b| {
        let killed = b.rest(1).monster_count() == 1;
        assert_eq!(b.status().experience > before, killed);
        let hobgoblin = Who::Monster(b.species("hobgoblin"));
        assert_eq!(b.blows().any(|(attacker, _)| attacker == hobgoblin), !killed);
        killed
    });
}

#[test]
pub fn a_flytraps_hits_grow_and_a_miss_costs_as_much_as_the_last() {
    let (mut b, flytrap) = against("venus flytrap");
    assert_eq!([(); 3].map(|()| b.hp_lost(Rest)), [Some(1), Some(2), Some(3)]);
    b.monster(flytrap).level = -40;
    assert_eq!([(); 2].map(|()| b.hp_lost(Rest)), [Some(3), Some(3)]);
}

#[test]
fn a_held_hero_cannot_step_or_run_away() {
    let (mut b, _) = against("venus flytrap");
    b.trap(TrapKind::Trapdoor, (2, 3)).rest(1);
    for escape in [Move(West), run(North)] {
        assert_eq!((b.cost(escape), b.hero_at(), b.view().depth()), (1, HERO, 1));
        assert!(b.felt(Gripped));
    }
}

#[test]
pub fn a_flytrap_never_steps() {
    let mut b = two_rooms();
    let flytrap = b.go(East, 5).awake("venus flytrap", (5, 2));
    assert_eq!(b.rest(10).place_of(flytrap), (5, 2));
}

#[test]
fn killing_any_flytrap_teleporting_or_leaving_frees_him_and_ends_the_count() {
    let escapes: [fn(&mut Board); 3] = [
        |b| {
            let other = b.add("venus flytrap", (2, 3));
            b.monster(other).hp = 1;
            b.monster(other).armor_class = 50;
            b.go(West, 1);
        },
        |b| {
            b.read("teleportation");
        },
        |b| {
            b.wizard(WizardCommand::Down);
        },
    ];
    for escape in escapes {
        let (mut b, flytrap) = against("venus flytrap");
        b.rest(3).monster(flytrap).conditions.begin(Held);
        escape(&mut b);
        assert_eq!((b.status().gripped, b.hero().grip.squeezes), (false, 0));
    }
}

#[test]
fn five_rays_free_him_and_leave_the_count() {
    for (stick, frees) in [
        ("invisibility", true),
        ("polymorph", true),
        ("teleport away", true),
        ("teleport to", true),
        ("cancellation", true),
        ("slow monster", false),
    ] {
        let (mut b, flytrap) = against("venus flytrap");
        b.rest(2).monster(flytrap).level = -40;
        b.zap(stick);
        assert_eq!((b.status().gripped, b.hero().grip.squeezes), (!frees, 2), "{stick}");
    }
}

#[test]
pub fn an_ice_monster_freezes_in_silence_until_the_cold_kills() {
    let (mut b, _) = against("ice monster");
    assert_eq!(b.rest(1).fate(), Some(Fate::Died(Cause::Hypothermia)));
    assert_eq!(b.count(|event| matches!(event, Event::Touched { .. })), 1);
    assert!(!b.any(|event| matches!(event, Event::Blow { quiet: false, .. })));
    let (b, _) = against("ice monster");
    assert!(b.clone().quaff("blindness").fate().is_some(), "blindness is no help");
}

#[test]
fn one_freeze_costs_two_or_three_turns() {
    let (mut b, ice) = against("ice monster");
    // Without armor it always hits; once the suit is on, never.
    b.monster(ice).level = 10;
    b.item('b').plus = 40;
    b.monster(ice).awake = false;
    b.step(TakeOff).wake_all();
    assert_eq!(b.range(|b| b.cost(Wear('b')) - 2), 2..=3);
}

#[test]
pub fn a_leprechaun_takes_one_gold_roll_or_five_and_vanishes() {
    let (mut b, _) = against("leprechaun");
    b.hero().gold = 1000;
    let mean = b.tally(|b| {
        assert!(b.rest(1).touched(Touch::StoleGold { vanished: true }));
        assert_eq!((b.monster_count(), b.status().experience, b.floor().len()), (0, 0, 0));
        1000 - b.status().gold
    });
    mean.averages(31.5 * (0.2 + 0.8 * 5.0));
    b.hero().gold = 1;
    assert_eq!(b.clone().rest(1).status().gold, 0);
    b.hero().gold = 0;
    assert!(
        !b.rest(1).any(|event| matches!(event, Event::Touched { .. })) && b.monster_count() == 0
    );
}

#[test]
pub fn a_leprechaun_drops_gold_only_at_the_frontier() {
    let mut b = room();
    b.frail("leprechaun", BESIDE);
    b.tally(|b| b.go(East, 1).world().level.items()[0].1.count).averages(31.5 * (0.8 + 0.2 * 5.0));
    b.world().dungeon.max_depth = 2;
    b.world().dungeon.frontier = 2;
    assert_eq!(b.go(East, 1).floor(), []);
}

#[test]
pub fn a_medusa_gazes_once() {
    let mut b = room();
    b.sturdy().awake("medusa", BESIDE);
    b.odds(16, 20, |b| b.step(Glance).step(Glance).is(Confused));
    assert_eq!(b.range_of(|b| b.step(Glance).body().conditions.rounds_left(Confused)), 19..=20);
}

#[test]
fn a_medusa_gazes_across_a_lit_room_but_not_a_dark_one() {
    for (mut b, odds) in [(two_rooms(), 16), (dark(TWO_ROOMS), 0)] {
        let medusa = b.go(East, 8).awake("medusa", (17, 1));
        b.monster(medusa).traits.insert(Trait::Invisible);
        b.odds(odds, 20, |b| b.go(East, 1).is(Confused));
    }
}

#[test]
fn no_gaze_comes_from_a_sleeper_or_reaches_the_blind_or_deluded() {
    let mut b = room();
    b.put_on("stealth", 0).add("medusa", BESIDE);
    b.odds(0, 1, |b| b.step(Glance).is(Confused));
    for potion in ["blindness", "hallucination"] {
        let mut b = room();
        b.quaff(potion).awake("medusa", BESIDE);
        b.odds(0, 1, |b| b.step(Glance).is(Confused));
    }
}

#[test]
pub fn a_nymph_takes_one_piece_of_spare_magic() {
    let (mut b, _) = against("nymph");
    b.give(Amulet, AMULET);
    let potions = [b.give(Potion, "poison"), b.give(Potion, "poison")][0];
    b.odds(1, 2, |b| {
        assert_eq!((b.rest(1).monster_count(), b.view().slots_used()), (0, 7));
        let took_bow = b.view().item('d').is_none();
        assert_eq!(b.item(potions).count, if took_bow { 2 } else { 1 });
        took_bow
    });
}

#[test]
fn a_nymph_stays_if_there_is_nothing_to_take() {
    let mut b = room();
    b.step(Drop('d')).sure_foe("nymph");
    b.give(Amulet, AMULET);
    assert_eq!(b.rest(10).monster_count(), 1);
    let arrows = b.item('e').count;
    b.item('e').hit_plus = 1;
    assert_eq!(b.rest(1).item('e').count, arrows - 1);
}

#[test]
pub fn a_rattlesnake_weakens_unless_he_saves() {
    let (mut b, _) = against("rattlesnake");
    b.odds(65, 100, |b| b.rest(1).strength() == 15);
    b.with_level(6).odds(50, 100, |b| b.rest(1).suffered("venomous bite"));
}

#[test]
pub fn a_vampire_drains_the_maximum() {
    let (mut b, _) = against("vampire");
    b.odds(30, 100, |b| b.rest(1).status().max_hp < STURDY);
    b.rolls((1, 3, 0), |b| Some(STURDY - b.rest(1).status().max_hp).filter(|&lost| lost > 0));
    b.with_hp(11, 11).odds(0, 1, |b| b.rest(1).fate().is_some());
}

#[test]
pub fn a_wraith_takes_a_level_that_the_next_kill_restores() {
    let (mut b, _) = against("wraith");
    b.with_level(4).odds(15, 100, |b| {
        let Status { level, experience, max_hp, .. } = b.rest(1).status();
        if level == 3 {
            assert!(experience == 41 && (1..=10).contains(&(STURDY - max_hp)));
            b.frail("bat", (2, 3));
            assert!(b.go(West, 1).saw(Event::LevelGained(4)));
        }
        level == 3
    });
}

#[test]
fn a_wraith_kills_a_hero_with_no_experience() {
    let (mut b, _) = against("wraith");
    b.odds(15, 100, |b| b.rest(1).fate().is_some());
    b.body().experience = 5;
    b.odds(15, 100, |b| b.rest(1).status().experience == 0 && b.fate().is_none());
}

#[test]
pub fn walking_into_a_xeroc_only_unmasks_it() {
    let mut b = room();
    let xeroc = b.sturdy().add("xeroc", BESIDE);
    b.monster(xeroc).armor_class = 50;
    assert!(!b.step(Glance).shows_monster(BESIDE) && b.row(3) != "|..@.......|");
    assert_eq!(b.damage_to(xeroc, Move(East)), None);
    assert!(b.saw(Event::Unmasked(Who::Monster(b.species("xeroc")))) && b.shows_monster(BESIDE));
    assert_eq!((b.turn(), b.blows_taken()), (1, 1));
}

#[test]
fn a_blind_hero_strikes_a_xeroc_without_unmasking_it() {
    let mut b = room();
    let xeroc = b.sturdy().quaff("blindness").add("xeroc", BESIDE);
    b.monster(xeroc).armor_class = 50;
    b.monster(xeroc).hp = STURDY;
    assert!(b.damage_to(xeroc, Move(East)).is_some() && b.monster(xeroc).disguise.is_some());
}

#[test]
fn missiles_and_rays_pass_over_a_xeroc_but_bolts_do_not() {
    let mut b = room();
    let xeroc = b.sturdy().add("xeroc", (6, 3));
    let beyond = b.dummy((8, 3));
    b.monster(xeroc).level = -40;
    b.monster(xeroc).hp = STURDY;
    assert!(b.damage_to(beyond, throw('e')).is_some());
    assert!(b.zap("slow monster").monster(beyond).is(Slowed));
    assert!(b.zap("cancellation").monster(xeroc).disguise.is_some());
    assert!(b.zap("cold").monster(xeroc).disguise.is_none());
}

#[test]
fn a_xerocs_own_attack_unmasks_it() {
    let (mut b, _) = against("xeroc");
    assert!(b.rest(1).shows_monster(BESIDE));
}

#[test]
fn a_xeroc_looks_like_any_item_or_the_stairs() {
    assert_eq!(room().guises("xeroc"), "!%)*/:=?]");
    assert_eq!(room().at_depth(26).guises("xeroc"), "!%)*,/:=?]");
}

#[test]
pub fn a_phantom_is_unseen_and_unnamed() {
    let (b, _) = against("phantom");
    b.odds(0, 1, |b| {
        b.rest(1).blows().any(|(who, _)| who != Who::Unseen) || b.shows_monster(BESIDE)
    });
}

#[test]
fn no_monster_heals() {
    for name in ["troll", "vampire", "griffin"] {
        let (mut b, foe) = against(name);
        b.monster(foe).hp = 1;
        assert_eq!(b.rest(40).monster(foe).hp, 1);
    }
}
