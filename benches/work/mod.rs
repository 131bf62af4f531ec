//! The work that the engine is timed at. It uses only what 0.1.0 had, since that is timed too.

use std::hint::black_box;

use yendor_engine::{Command, Direction, Game, Question, Setup, WizardCommand};
use yendor_variants::Variant;

pub const DOWN: Command = Command::Wizard(WizardCommand::Down);

/// A hero on level 1. Where there are classes, he is of the first, and has bought its kit.
fn new_game(variant: Variant, seed: u64, wizard: bool) -> Game {
    let rules = variant.rules();
    let setup = Setup::new(seed);
    let Some(classes) = rules.classes else { return Game::new(rules, setup.wizard(wizard)) };
    let mut game = Game::new(rules, setup.wizard(true).class(classes.classes[0].name));
    for command in [Command::BuyKit, DOWN, Command::SetWizard(wizard)] {
        game.step(command);
    }
    game
}

/// A hero on level 10.
pub fn deep_game(variant: Variant) -> Game {
    let mut game = new_game(variant, 1, true);
    for _ in 2..=10 {
        _ = game.step(DOWN);
    }
    game
}

/// Each call makes the levels from depth 1 to 26 of another game, with the hero's arrival on each,
/// and says how many.
pub fn levels(variant: Variant) -> impl FnMut() -> u64 {
    let mut seed = 0;
    move || {
        seed += 1;
        let mut game = new_game(variant, seed, true);
        for _ in 2..=26 {
            black_box(game.step(DOWN));
        }
        26
    }
}

/// Each call makes some moves at random, and says how many rounds passed. Bumps into walls, which
/// take no time, and the new game after each death are paid for but not counted.
pub fn turns(variant: Variant) -> impl FnMut() -> u64 {
    let mut game = new_game(variant, 0, false);
    let mut noise = 1_u64;
    move || {
        let mut played = 0;
        for _ in 0..1000 {
            // A hero who cannot starve might otherwise gather wanderers without end.
            if game.view().ending().is_some() || game.view().turn() > 2200 {
                game = new_game(variant, game.seed() + 1, false);
            }
            noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let command = match game.view().question() {
                // This one cannot be declined.
                Some(Question::Overloaded) => Command::Quit,
                Some(_) => Command::Answer(None),
                None => Command::Move(Direction::ALL[(noise >> 61) as usize]),
            };
            let before = game.view().turn();
            black_box(game.step(command));
            played += game.view().turn() - before;
        }
        played
    }
}

/// Each call makes and drops some copies of a game on level 10, and says how many.
pub fn clones(variant: Variant) -> impl FnMut() -> u64 {
    let game = deep_game(variant);
    move || {
        for _ in 0..100 {
            black_box(black_box(&game).clone());
        }
        100
    }
}
