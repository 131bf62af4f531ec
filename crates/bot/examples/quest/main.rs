//! Follows the bot through the quest of Advanced Rogue, with a hero who can hardly lose:
//! `cargo run --release -p yendor-bot --example quest -- SEED`.
//!
//! It shows that the game can be finished. It is not a fair win.

mod champion;

use std::convert::Infallible;
use std::num::ParseIntError;

use yendor_bot::{Finish, Intention, play};
use yendor_engine::rules::Trait;
use yendor_engine::{Event, Fate, View, Who};
use yendor_variants::ADVANCED;

fn tell(view: View<'_>, news: &str) {
    println!("turn {:6}, level {:2}: {news}", view.turn(), view.depth());
}

fn main() -> Result<(), ParseIntError> {
    let seed = std::env::args().nth(1).map_or(Ok(0), |word| word.parse())?;
    let mut game = champion::new_game(seed);
    let artifact = ADVANCED.kind(game.view().quest().expect("these rules have a quest")).name;
    tell(game.view(), &format!("sets out for the {artifact}"));

    let Ok(finish) = play(&mut game, |decision, game| {
        for event in game.events() {
            match *event {
                Event::Arrived { .. } => tell(game.view(), "arrives"),
                Event::Killed(Who::Monster(species)) => {
                    let species = ADVANCED.species(species);
                    if species.traits.contains(Trait::Unique) {
                        tell(game.view(), &format!("kills the {}", species.name));
                    }
                }
                _ => {}
            }
        }
        if decision.intention == Intention::TakingArtifact {
            tell(game.view(), &format!("takes the {artifact}"));
        }
        Ok::<_, Infallible>(())
    });
    match finish {
        Finish::Ended(Fate::Won) => tell(game.view(), "climbs out, and wins"),
        Finish::Ended(Fate::Died(cause)) => {
            tell(game.view(), &format!("dies: {}", cause.name(&ADVANCED)));
        }
        Finish::Ended(Fate::Quit) | Finish::Stalled => tell(game.view(), "gets no further"),
    }
    Ok(())
}
