//! Whole games.

use crate::support::*;

/// The commands of a game, up to a turn.
fn opening(variant: Variant, setup: Setup, turns: u64) -> (Game, Vec<Command>) {
    let mut game = Game::new(variant.rules(), setup);
    let mut commands = Vec::new();
    let _ = play(&mut game, |decision, game| {
        assert_eq!(game.check_invariants(), Ok(()), "{variant}");
        commands.push(decision.command.clone());
        if game.view().turn() < turns { Ok(()) } else { Err(()) }
    });
    (game, commands)
}

#[test]
fn it_plays_the_same_game_twice_and_never_as_a_wizard() {
    for &variant in Variant::ALL {
        let (game, commands) = opening(variant, Setup::new(2), 2000);
        assert_eq!(commands, opening(variant, Setup::new(2), 2000).1, "{variant}");
        assert!(commands.len() > 100 && !game.view().was_wizard(), "{variant}");
    }
}

#[test]
fn it_plays_every_class() {
    for class in ADVANCED.classes.unwrap().classes {
        let reach = |seed| {
            let (game, _) = opening(Variant::Advanced, Setup::new(seed).class(class.name), 1200);
            (game.view().max_depth(), game.view().in_slot(Slot::Hand).is_some())
        };
        // The weakest class gets there in 9 games of 10, so chance alone will not fail this.
        let fine = (0..16).map(reach).filter(|&(depth, armed)| depth >= 2 && armed).count();
        assert!(fine >= 8, "{}: {fine}", class.name);
    }
}

#[test]
fn it_takes_over_wherever_careless_play_has_left_the_hero() {
    for &variant in Variant::ALL {
        let mut deaths = 0;
        for seed in 0..30 {
            let (mut game, _) = opening(variant, Setup::new(seed).wizard(true), 10);
            game.step(Wizard(WizardCommand::Outfit));
            let cheats = [WizardCommand::Down, WizardCommand::Teleport];
            let mess = [Quaff('f'), Read('g'), TakeOff, Drop('c'), Wield('a')];
            for command in cheats.map(Wizard).into_iter().chain(mess) {
                _ = game.step(command);
            }
            let depth = game.view().depth();
            let goes_on = |_: &_, game: &Game| {
                if game.view().depth() > depth { Err("deeper") } else { Ok(()) }
            };
            let finish = play(&mut game, goes_on);
            assert_ne!(finish, Ok(Finish::Stalled), "{variant} seed {seed}");
            deaths += u32::from(finish != Err("deeper"));
        }
        // It dies first in about one game of 70.
        assert!(deaths <= 5, "{variant}: {deaths}");
    }
}

#[test]
fn with_no_way_on_it_stalls_unless_it_starves() {
    let cell = "
        ---
        |@|
        ---";
    let finish = |rules| play(&mut Board::new(rules).draw(cell).game, |_, _| Ok::<_, ()>(()));
    assert_eq!(finish(&ROGUE_3_6), Ok(Finish::Stalled));
    assert!(matches!(finish(&ROGUE_5_4), Ok(Finish::Ended(Fate::Died(_)))));
}

/// Holds the mean of the deepest level above a floor. A game is stopped at level 10, to be quick.
/// `mean` and `deviation` are those of 2,000 such games, and the floor lies 4.5 standard errors
/// below, so that other dice will not break it.
fn is_as_strong_as_measured(variant: Variant, mean: f64, deviation: f64) {
    const GAMES: u64 = 100;
    const DEEP_ENOUGH: i32 = 10;
    let mut total = 0;
    for seed in 0..GAMES {
        let mut setup = Setup::new(seed);
        if variant.rules().classes.is_some() {
            setup = setup.class("fighter");
        }
        let mut game = Game::new(variant.rules(), setup);
        _ = play(
            &mut game,
            |_, game| if game.view().max_depth() < DEEP_ENOUGH { Ok(()) } else { Err(()) },
        );
        total += game.view().max_depth().min(DEEP_ENOUGH);
    }
    let found = f64::from(total) / GAMES as f64;
    let floor = mean - 4.5 * deviation / (GAMES as f64).sqrt();
    assert!(found > floor, "{variant}: a mean depth of {found:.2} is below {floor:.2}");
}

#[test]
fn it_keeps_its_strength_in_3_6() {
    is_as_strong_as_measured(Variant::Rogue36, 8.73, 2.91);
}

#[test]
fn it_keeps_its_strength_in_5_2() {
    is_as_strong_as_measured(Variant::Rogue52, 7.90, 3.44);
}

#[test]
fn it_keeps_its_strength_in_5_3() {
    is_as_strong_as_measured(Variant::Rogue53, 7.43, 3.55);
}

#[test]
fn it_keeps_its_strength_in_5_4() {
    is_as_strong_as_measured(Variant::Rogue54, 7.47, 3.53);
}

#[test]
fn it_keeps_its_strength_in_hack() {
    is_as_strong_as_measured(Variant::Hack, 8.68, 2.77);
}

#[test]
fn it_keeps_its_strength_in_advanced() {
    is_as_strong_as_measured(Variant::Advanced, 8.68, 2.25);
}
