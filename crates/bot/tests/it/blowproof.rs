//! Monsters that blows cannot kill.

use yendor_engine::rules::ItemClass::{Ring, Stick, Weapon};
use yendor_engine::{Event, MonsterAction};

use crate::support::*;

const DEAD_END: &str = "
           -----
    @######+.%.|
           -----";

fn cornered(seed: u64, species: &str) -> Trial {
    tough(&ADVANCED, seed, DEAD_END).scouted([0, 8]).barred_by(species)
}

#[test]
fn it_draws_a_pudding_into_a_room_and_walks_round_it() {
    for seed in SEEDS {
        let mut trial = tough(&ADVANCED, seed, PASSAGE).scouted([5, 6]).barred_by("black pudding");
        let has_split = |it: &Event| matches!(it, Event::Monster(_, MonsterAction::Splits));
        let got_away = (0..200).any(|_| {
            trial.play(1);
            assert!(!trial.board.game.events().iter().any(has_split), "seed {seed}");
            trial.board.view().depth() == 2
        });
        assert!(got_away, "seed {seed}");
    }
}

#[test]
fn cornered_by_a_pudding_it_zaps_what_will_not_divide_it() {
    let mut trial = cornered(0, "black pudding");
    trial.give_known(Stick, "lightning");
    trial.give_known(Stick, "cancellation");
    let zap = trial.play(20).into_iter().find_map(|step| match step.0 {
        Zap { item, .. } => trial.board.view().item(item)?.kind,
        _ => None,
    });
    assert_eq!(zap, ADVANCED.items.named(Stick, "cancellation"));
}

#[test]
fn cornered_by_a_pudding_with_nothing_known_it_tries_what_is_not() {
    let mut trial = cornered(0, "black pudding");
    trial.board.give(Scroll, "teleportation");
    trial.give(Glance);
    assert!(trial.intends(20, Intention::TryingAnything));
}

#[test]
fn it_puts_metal_away_to_kill_a_lava_child_and_then_takes_it_up_again() {
    for seed in SEEDS {
        let mut trial = tough(&ADVANCED, seed, PASSAGE);
        let sword = trial.board.give(Weapon, "long sword");
        trial.give(Wield(sword));
        let mut trial = trial.barred_by("lava child");
        let child = trial.board.view().monsters().next().unwrap().id;
        trial.board.world()[child].hp = 1;
        trial.board.world()[child].max_hp = 1;
        assert!(trial.intends(10, Intention::BaringHands), "seed {seed}");
        assert!(trial.gets_away(300), "seed {seed}");
        assert!(trial.board.view().in_slot(Slot::Hand).is_some(), "seed {seed}");
    }
}

#[test]
fn it_leaves_a_monster_that_its_weapon_cannot_harm() {
    for seed in SEEDS {
        let mut trial =
            Trial::new(&ADVANCED, seed, HALL).with_health(400, 900).barred_by("wererat");
        assert!(trial.gets_away(100), "seed {seed}");
    }
}

#[test]
fn cornered_it_leaves_the_level_by_phasing() {
    let mut trial = cornered(0, "black pudding");
    trial.give_known(Potion, "phasing");
    trial.give(Glance);
    assert!(trial.intends(20, Intention::PhasingOut));
}

#[test]
fn cornered_it_puts_on_unknown_rings_in_case_one_teleports() {
    let mut trial = cornered(0, "black pudding");
    for kind in ["warmth", "teleportation"] {
        trial.board.give(Ring, kind);
    }
    trial.give(Glance);
    assert!(trial.gets_away(2000));
}

#[test]
fn a_magic_missile_goes_to_what_needs_a_plus_and_not_to_what_splits() {
    for (species, is_zapped) in [("intellect devourer", true), ("black pudding", false)] {
        let mut trial = cornered(0, species);
        trial.give_known(Stick, "magic missile");
        trial.give(Glance);
        assert_eq!(trial.intends(20, Intention::ZappingBlowproof), is_zapped, "{species}");
    }
}

#[test]
fn a_pudding_that_saves_against_cancellation_is_not_fought_for_ever() {
    let has_split = |it: &Event| matches!(it, Event::Monster(_, MonsterAction::Splits));
    let mut fooled = 0;
    for seed in SEEDS {
        let mut trial = cornered(seed, "black pudding");
        let stick = trial.give_known(Stick, "cancellation");
        trial.board.item(stick).charges = 1;
        trial.give(Glance);
        let mut last_split = None;
        for step in 0..200 {
            trial.play(1);
            if trial.board.game.events().iter().any(has_split) {
                last_split = Some(step);
            }
        }
        assert!(last_split < Some(30), "seed {seed}: {last_split:?}");
        fooled += usize::from(last_split.is_some());
    }
    assert!(fooled > 0);
}
