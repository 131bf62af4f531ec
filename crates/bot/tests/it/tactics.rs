//! Each tactic, in a position that calls for it.

use yendor_engine::Pos;
use yendor_engine::rules::Terrain;

use crate::support::*;

#[test]
fn it_leaves_a_hopeless_fight_by_the_stairs_without_a_scratch() {
    for seed in SEEDS {
        let mut trial = facing(&ROGUE_5_4, seed, HALL, (20, 20), 'J', 2);
        assert!(trial.intends(7, Intention::EscapingByStairs));
        assert_eq!((trial.board.view().depth(), trial.board.view().status().hp), (2, 20));
    }
}

#[test]
fn it_heals_by_running_round_a_loop() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, RING);
        let lap = [(West, 5), (South, 3), (East, 11), (North, 3), (West, 6)];
        for (way, steps) in lap {
            for _ in 0..steps {
                trial.give(Move(way));
            }
        }
        let at = trial.beside_hero(2);
        trial = trial.with_health(12, 60).against('T', at);
        trial.heals_by_running();
    }
}

#[test]
fn it_heals_by_running_round_a_sleeper() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, &HALL.replace('%', ".")).with_health(12, 60);
        let pillar = trial.beside_hero(-3);
        let behind = trial.beside_hero(2);
        trial.board.spawn('L', pillar);
        trial = trial.against('T', behind);
        trial.heals_by_running();
    }
}

#[test]
fn it_shoots_what_comes_across_a_room_and_has_its_mace_back_in_time() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, &HALL.replace("%.....@", "@......"));
        let at = trial.beside_hero(12);
        trial = trial.against('H', at);
        trial.board.monster('H').hp = 500;
        let commands: Vec<_> = trial.play(10).into_iter().map(|step| step.0).collect();
        assert_eq!(commands[..2], [Wield('d'), Throw { item: 'e', direction: East }]);
        assert_eq!(commands.last(), Some(&Wield('c')));
        assert_eq!(trial.board.view().status().hp, 12);
    }
}

#[test]
fn it_takes_its_armor_off_for_rust_and_puts_it_on_again() {
    for seed in SEEDS {
        let mut trial = facing(&ROGUE_5_4, seed, &HALL.replace('%', "."), (60, 60), 'A', 5);
        assert_eq!(trial.play(1)[0].0, Remove('b'));
        assert!(trial.intends(40, Intention::PuttingOnArmor));
        assert_eq!(
            (trial.board.monster_at('A'), trial.board.view().status().armor_class),
            (None, 6)
        );
    }
}

#[test]
fn at_deaths_door_it_stands_on_a_scroll_of_scare_monster() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, &HALL.replace('%', ".")).with_health(5, 5);
        let scroll = trial.give_known(Scroll, "scare monster");
        let at = trial.beside_hero(2);
        trial = trial.against('T', at);
        assert_eq!(trial.play(1)[0].0, Drop(scroll));
        trial.play(25);
        assert_eq!((trial.board.monster_at('T'), trial.board.view().ending()), (None, None));
    }
}

#[test]
fn two_potions_of_haste_let_it_kill_a_troll_unhurt() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_3_6, seed, RING).with_health(60, 60);
        for _ in 0..2 {
            _ = trial.board.give(Potion, "haste self");
        }
        trial.play(80);
        assert!(trial.board.view().status().conditions.contains(Condition::Hasted));
        let view = trial.board.view();
        let way =
            [East, West, North, South].into_iter().find(|&way| view.can_step(view.hero_at(), way));
        let at = view.hero_at().step(way.unwrap());
        trial.board.spawn('T', (at.x(), at.y()));
        trial.board.look();
        trial.give(Glance);
        trial.play(40);
        assert_eq!(
            (trial.board.monster_at('T'), trial.board.view().status().hp >= 60),
            (None, true)
        );
    }
}

#[test]
fn it_keeps_a_lone_unknown_potion_only_where_haste_can_last() {
    for seed in SEEDS {
        for (rules, kept) in [(&ROGUE_3_6, true), (&ROGUE_5_2, false)] {
            let mut trial =
                Trial { board: Board::new(rules).seed(seed).depth(5).draw(RING), bot: Bot::new() };
            trial.board.give(Potion, "healing");
            assert_eq!(trial.with_health(60, 60).intends(60, Intention::TryingUnknown), !kept);
        }
    }
}

#[test]
fn it_learns_a_scroll_that_the_game_does_not_name() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, RING);
        let scroll = trial.board.give(Scroll, "enchant armor");
        trial.board.give(Scroll, "enchant armor");
        trial.give(Glance);
        trial.give(Read(scroll));
        assert_eq!(trial.board.view().item(scroll).unwrap().kind, None);
        assert_eq!(trial.play(1), [(Read(scroll), Intention::GrowingStronger)]);
    }
}

#[test]
fn it_finds_and_kills_what_it_cannot_see() {
    for seed in SEEDS {
        let mut trial = facing(&ROGUE_5_4, seed, &HALL.replace('%', "."), (400, 400), 'P', 1);
        assert!(trial.intends(40, Intention::Fighting));
        assert_eq!(trial.board.monster_at('P'), None);
    }
}

#[test]
fn it_gives_up_on_an_unseen_monster_that_has_gone() {
    for seed in SEEDS {
        for (rules, letter) in [(&ROGUE_3_6, 'I'), (&ROGUE_5_4, 'P')] {
            let mut trial = facing(rules, seed, &HALL.replace('%', "."), (4000, 4000), letter, 1);
            trial.board.monster(letter).hp = 500;
            assert!(trial.intends(40, Intention::Fighting));
            let id = trial.board.monster(letter).id;
            trial.board.world().level.remove_monster(id);
            // He never stands still, as he does not when he swings at thin air.
            for way in [West, East].repeat(12) {
                trial.give(Move(way));
            }
            assert_eq!(trial.play(1)[0].1, Intention::SearchingForSecrets);
        }
    }
}

#[test]
fn it_searches_a_dead_end_before_it_walks_away() {
    for seed in SEEDS {
        let drawing = "
        -----      -----
        |.@.+###~##+...|
        -----      -----";
        let mut trial = Trial {
            board: Board::new(&ROGUE_5_4).seed(seed).depth(3).draw(drawing),
            bot: Bot::new(),
        };
        let start = trial.board.hero_at();
        assert_eq!(trial.play(6)[5].1, Intention::SearchingDeadEnd);
        assert_eq!(trial.board.hero_at(), (start.0 + 5, start.1));
    }
}

#[test]
fn it_tells_a_stick_of_slowness_by_the_blow_that_does_not_come() {
    for seed in SEEDS {
        for (stick, dances) in [("slow monster", true), ("nothing", false)] {
            let mut trial = facing(&ROGUE_5_4, seed, &HALL.replace('%', "."), (900, 900), 'T', 2);
            trial.board.monster('T').hp = 500;
            let item = trial.board.give(ItemClass::Stick, stick);
            for it in [Rest, Zap { item, direction: Some(East) }, Rest] {
                trial.give(it);
            }
            assert_eq!(trial.intends(3, Intention::HitAndRun), dances, "{stick}");
        }
    }
}

#[test]
fn it_drains_a_monster_that_would_cost_more_to_fight() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_3_6, seed, &HALL.replace('%', ".")).with_health(40, 40);
        trial.give_known(ItemClass::Stick, "drain life");
        let at = trial.beside_hero(2);
        assert!(trial.against('X', at).intends(1, Intention::Draining));
    }
}

#[test]
fn on_the_stairs_it_fights_while_it_safely_can_and_no_longer() {
    for seed in SEEDS {
        let on_stairs = |hp| {
            let mut trial = Trial::new(&ROGUE_5_4, seed, HALL).with_health(hp, 90);
            for _ in 0..6 {
                trial.give(Move(West));
            }
            let at = trial.beside_hero(2);
            trial.against('T', at).play(1)[0].1
        };
        assert_eq!(
            [on_stairs(90), on_stairs(10)],
            [Intention::Fighting, Intention::EscapingByStairs]
        );
    }
}

#[test]
fn it_does_not_stand_and_wait_under_fire() {
    for seed in SEEDS {
        let board = Board::new(&ADVANCED).seed(seed).class("cleric").draw(&HALL.replace('%', "."));
        let mut trial = Trial { board, bot: Bot::new() }.with_health(300, 300);
        trial.board.spawn('K', trial.beside_hero(6)).hp = 500;
        for _ in 0..20 {
            trial.board.arm('K', ItemClass::Weapon, "dart");
        }
        trial.board.wake('K');
        trial.board.look();
        assert!(trial.intends(8, Intention::ClosingIn));
        assert!(trial.intends(10, Intention::Fighting));
    }
}

#[test]
fn a_beginner_waits_by_the_stairs_to_faint_and_then_eats() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, HALL);
        let hobgoblin = ROGUE_5_4.monsters.lettered('H').unwrap();
        let before = trial.board.view().odds(hobgoblin).monster_hits;
        assert!((0..1400).any(|_| trial.intends(1, Intention::Eating)));
        assert_eq!(
            (trial.board.view().depth(), trial.board.view().odds(hobgoblin).monster_hits),
            (1, before - 20)
        );
    }
}

#[test]
fn in_a_hurry_it_goes_down_at_once_unless_that_is_not_allowed() {
    for seed in SEEDS {
        let mut trial =
            Trial { bot: Bot::playing_for(Purpose::Stairs), ..Trial::new(&ROGUE_5_4, seed, HALL) };
        trial.play(6);
        let view = trial.board.view();
        assert_eq!(trial.bot.clone().decide(view).command, Descend);
        assert_ne!(trial.bot.decide_among(view, |command| *command != Descend).command, Descend);
    }
}

#[test]
fn playing_for_this_level_it_hunts_and_does_not_go_down() {
    for seed in SEEDS {
        let bot = Bot::playing_for(Purpose::ThisLevel);
        let mut trial = Trial { bot, ..Trial::new(&ROGUE_5_4, seed, HALL) }.with_health(90, 90);
        trial.board.spawn('S', (13, 2));
        trial.play(40);
        assert_eq!((trial.board.view().depth(), trial.board.monster_at('S')), (1, None));
    }
}

#[test]
fn blind_on_a_level_that_it_has_never_seen_it_strikes_back() {
    for seed in SEEDS {
        let mut trial = Trial::new(&ROGUE_5_4, seed, HALL).with_health(90, 90);
        for _ in 0..6 {
            trial.give(Move(West));
        }
        let potion = trial.board.give(Potion, "blindness");
        trial.give(Quaff(potion));
        trial.give(Descend);
        let view = trial.board.view();
        assert_eq!(view.depth(), 2);
        let here = view.hero_at();
        let level = &trial.board.world().level;
        let is_free =
            |&at: &Pos| level.terrain(at) == Terrain::Floor && level.monster_at(at).is_none();
        let Some(at) = here.neighbours().find(is_free) else { continue };
        let id = trial.board.spawn_named("hobgoblin", (at.x(), at.y()));
        trial.board.world()[id].awake = true;
        trial.play(60);
        assert!(trial.board.world().level.monster(id).is_none(), "seed {seed}");
    }
}
