//! What it spends to live, what it wears, and how it finds out what things are.

use crate::support::*;

fn bare_hall() -> String {
    HALL.replace('%', ".")
}

/// A veteran with some known items, and a monster beside him.
fn cornered(seed: u64, health: (i32, i32), items: &[(ItemClass, &str)], letter: char) -> Trial {
    let mut trial = Trial::new(&ROGUE_5_4, seed, &bare_hall()).with_health(health.0, health.1);
    for &(class, kind) in items {
        trial.give_known(class, kind);
    }
    let at = trial.beside_hero(2);
    trial.against(letter, at)
}

#[test]
fn it_spends_nothing_on_a_fight_that_it_will_win() {
    for seed in SEEDS {
        let items = [(ItemClass::Stick, "slow monster"), (Scroll, "teleportation")];
        assert_eq!(cornered(seed, (200, 200), &items, 'T').play(1)[0].1, Intention::Fighting);
    }
}

#[test]
fn it_slows_a_troll_while_it_is_well_and_sends_one_away_at_deaths_door() {
    let sticks = [(ItemClass::Stick, "slow monster"), (ItemClass::Stick, "teleport away")];
    for seed in SEEDS {
        assert_eq!(cornered(seed, (45, 45), &sticks[..1], 'T').play(1)[0].1, Intention::Slowing);
        assert_eq!(cornered(seed, (4, 200), &sticks, 'T').play(1)[0].1, Intention::SendingAway);
    }
}

#[test]
fn it_keeps_a_scroll_of_teleportation_until_the_fight_has_gone_wrong() {
    for seed in SEEDS {
        let scroll = [(Scroll, "teleportation")];
        assert_eq!(cornered(seed, (70, 70), &scroll, 'T').play(1)[0].1, Intention::Fighting);
        let mut trial = cornered(seed, (4, 70), &scroll, 'T');
        assert!(trial.intends(8, Intention::Teleporting), "it runs as far as the wall, no more");
    }
}

#[test]
fn it_puts_on_the_ring_that_a_monster_calls_for_and_is_not_harmed() {
    for seed in SEEDS {
        for (ring, letter) in [("sustain strength", 'R'), ("maintain armor", 'A')] {
            let mut trial = cornered(seed, (200, 200), &[(ItemClass::Ring, ring)], letter);
            let before = trial.board.view().status();
            assert_eq!(trial.play(1)[0].1, Intention::GuardingWithRing);
            assert!(trial.intends(60, Intention::RemovingRing), "it costs food");
            let after = trial.board.view().status();
            assert_eq!((after.strength, after.armor_class), (before.strength, before.armor_class));
        }
    }
}

#[test]
fn it_tries_an_unknown_ring_only_if_it_can_lift_a_curse() {
    for seed in SEEDS {
        for can_lift in [true, false] {
            let mut trial = Trial::new(&ROGUE_5_4, seed, RING).with_health(90, 90);
            let ring = trial.board.give(ItemClass::Ring, "aggravate monster");
            trial.board.item(ring).cursed = true;
            if can_lift {
                trial.give_known(Scroll, "remove curse");
            }
            assert_eq!(trial.intends(70, Intention::LiftingCurse), can_lift);
            assert_eq!(trial.board.view().item(ring).unwrap().slot, None);
        }
    }
}

#[test]
fn it_reads_unknown_scrolls_on_the_stairs() {
    for seed in SEEDS {
        let board = Board::new(&ROGUE_5_4).seed(seed).depth(3).draw(HALL);
        let mut trial = Trial { board, bot: Bot::new() }.with_health(90, 90);
        let scroll = trial.board.give(Scroll, "aggravate monsters");
        let steps = trial.play(8);
        assert_eq!(steps[0].1, Intention::GoingToExperiment);
        assert_eq!([&steps[6].0, &steps[7].0], [&Read(scroll), &Descend]);
    }
}

#[test]
fn it_tastes_an_unknown_potion_when_weakened_unless_food_is_short() {
    for seed in SEEDS {
        for (rations, tastes) in [(4, true), (0, false)] {
            let mut trial = Trial::new(&ROGUE_5_4, seed, RING).with_health(90, 90);
            trial.give(Eat('a'));
            let poison = trial.board.give(Potion, "poison");
            trial.give(Quaff(poison));
            for _ in 0..rations {
                trial.board.give(ItemClass::Food, "ration");
            }
            trial.board.give(Potion, "restore strength");
            trial.give(Glance);
            assert_eq!(trial.intends(60, Intention::TryingUnknown), tastes, "{rations} rations");
        }
    }
}

#[test]
fn it_wakes_an_ice_monster_in_its_way_with_arrows_even_in_the_dark() {
    let drawing = "
        ------------
        |@.........+####
        ------------";
    for seed in SEEDS {
        let board = Board::new(&ROGUE_5_4).seed(seed).dark().draw(drawing);
        let mut trial = Trial { board, bot: Bot::playing_for(Purpose::Stairs) };
        trial.board.spawn('I', trial.beside_hero(9)).hp = 500;
        let steps = trial.play(24);
        let count = |intention| steps.iter().filter(|step| step.1 == intention).count();
        assert!(count(Intention::Shooting) >= 5 && count(Intention::Attacking) == 0, "{steps:?}");
    }
}

#[test]
fn it_does_not_step_off_a_ward_after_what_it_cannot_see_until_it_has_healed() {
    for seed in SEEDS {
        let mut trial = cornered(seed, (400, 900), &[], 'P');
        trial.board.monster('P').hp = 5000;
        let ward = trial.give_known(Scroll, "scare monster");
        for command in [Rest, Rest, Rest, Drop(ward)] {
            trial.give(command);
        }
        let at = trial.board.hero_at();
        for _ in 0..20 {
            trial.play(1);
            assert_eq!(trial.board.hero_at(), at);
        }
    }
}

#[test]
fn a_copy_for_an_imagined_game_remembers_the_fight() {
    for seed in SEEDS {
        let mut trial = cornered(seed, (70, 70), &[], 'T');
        trial.board.monster('T').hp = 500;
        trial.play(3);
        let view = trial.board.view();
        let (game, mut copy) = trial.bot.imagine(view, seed);
        assert_eq!(copy.decide(game.view()).intention, trial.bot.decide(view).intention);
    }
}

#[test]
fn every_intention_has_a_short_lesson() {
    for intention in <Intention as strum::IntoEnumIterator>::iter() {
        let lesson = intention.lesson();
        assert!(lesson.ends_with('.') && !lesson.contains('\n') && lesson.len() <= 90, "{lesson}");
    }
}
