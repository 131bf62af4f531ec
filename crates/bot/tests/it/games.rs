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

/// Holds the mean of the deepest level above a floor. A game is stopped at level 14, to be quick.
/// `measured` has the mean and the deviation of the games in docs/bot.md, stopped likewise. The
/// floor lies 4.5 standard errors below, so that other dice will not break it.
fn keeps_its_strength(variant: Variant, class: Option<&str>, games: u64, measured: (f64, f64)) {
    const DEEP_ENOUGH: i32 = 14;
    let mut total = 0;
    for seed in 0..games {
        let setup = Setup::new(seed);
        let setup = if let Some(class) = class { setup.class(class) } else { setup };
        let mut game = Game::new(variant.rules(), setup);
        let goes_on = |game: &Game| game.view().max_depth() < DEEP_ENOUGH;
        let finish = play(&mut game, |_, game| if goes_on(game) { Ok(()) } else { Err(()) });
        assert_ne!(finish, Ok(Finish::Stalled), "{variant} {class:?}, seed {seed}");
        total += game.view().max_depth().min(DEEP_ENOUGH);
    }
    let (mean, deviation) = measured;
    let found = f64::from(total) / games as f64;
    let floor = mean - 4.5 * deviation / (games as f64).sqrt();
    assert!(found > floor, "{variant} {class:?}: a mean depth of {found:.2} is below {floor:.2}");
}

#[test]
fn it_keeps_its_strength_in_the_classic_games() {
    keeps_its_strength(Variant::Rogue36, None, 100, (12.10, 4.08));
    keeps_its_strength(Variant::Rogue52, None, 100, (10.67, 4.97));
    keeps_its_strength(Variant::Rogue53, None, 100, (10.10, 4.90));
    keeps_its_strength(Variant::Rogue54, None, 300, (10.04, 4.90));
}

#[test]
fn it_keeps_its_strength_in_hack() {
    keeps_its_strength(Variant::Hack, None, 50, (12.47, 3.70));
}

#[test]
fn it_keeps_its_strength_as_every_class() {
    let classes = [
        ("fighter", (13.54, 1.85)),
        ("ranger", (12.93, 2.70)),
        ("paladin", (13.38, 2.23)),
        ("magician", (13.11, 2.20)),
        ("cleric", (13.18, 2.35)),
        ("druid", (12.97, 2.45)),
        ("thief", (12.72, 2.98)),
        ("assassin", (12.87, 2.81)),
        ("monk", (12.36, 3.71)),
    ];
    for (class, measured) in classes {
        keeps_its_strength(Variant::Advanced, Some(class), 16, measured);
    }
}
