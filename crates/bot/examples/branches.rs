//! Plays the same games of hack with and without each branch, to show what it costs and gives.
//!
//! ```sh
//! cargo run --release -p yendor-bot --example branches -- GAMES FIRST_SEED
//! ```

use std::error::Error;

use yendor_bot::{Bot, Outing};
use yendor_engine::rules::{Branch, Site};
use yendor_engine::{Fate, Game, Setup, Status};
use yendor_variants::Variant;

/// The first level of the main dungeon that is below every side trip.
const BEYOND: Site = Site::new(Branch::Main, 13);

/// What became of one game.
#[derive(Default)]
struct Record {
    deepest: i32,
    won: bool,
    stalled: bool,
    /// The branches that he went beyond the first level of.
    entered: Vec<Branch>,
    died_in: Option<Branch>,
    /// The hero as he came to [`BEYOND`].
    survivor: Option<Status>,
}

fn play(mut bot: Bot, seed: u64) -> Record {
    let mut game = Game::new(Variant::Hack.rules(), Setup::new(seed));
    let mut record = Record::default();
    while !game.view().is_over() && !bot.is_stalled() {
        let command = bot.decide(game.view()).command;
        game.step(command.clone());
        bot.observe(&command, game.view(), game.events());
        if record.survivor.is_none() && game.view().site() == Some(BEYOND) {
            record.survivor = Some(game.view().status());
        }
    }
    let view = game.view();
    let fate = view.ending().map(|ending| ending.fate);
    let died = matches!(fate, Some(Fate::Died(_)));
    let sites = view.known_levels().into_iter().map(|level| level.site);
    Record {
        deepest: view.max_depth(),
        won: fate == Some(Fate::Won),
        stalled: fate.is_none(),
        entered: sites.filter(|site| site.floor == 2).map(|site| site.branch).collect(),
        died_in: if died { view.site().map(|site| site.branch) } else { None },
        ..record
    }
}

/// The mean and its standard error.
fn summary(values: impl Iterator<Item = i32>) -> String {
    let values: Vec<f64> = values.map(f64::from).collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    format!("{mean:.2} ± {:.2}", (variance / count).sqrt())
}

fn report(name: &str, games: &[Record], baseline: &[Record]) {
    let count = |wanted: &dyn Fn(&Record) -> bool| games.iter().filter(|it| wanted(it)).count();
    let gains = games.iter().zip(baseline).map(|(with, without)| with.deepest - without.deepest);
    println!("{name}");
    println!("  deepest level: {}", summary(games.iter().map(|game| game.deepest)));
    println!("  gain on the same seeds: {}", summary(gains));
    println!("  wins: {}; stalls: {}", count(&|it| it.won), count(&|it| it.stalled));
    for branch in [Branch::Mines, Branch::Sokoban] {
        let entered = count(&|it| it.entered.contains(&branch));
        let died = count(&|it| it.entered.contains(&branch) && it.died_in == Some(branch));
        println!("  {branch:?}: {entered} went in, and {died} died there");
    }
    let survivors = || games.iter().filter_map(|game| game.survivor);
    println!(
        "  {} came to level {}, with experience level {}, {} hit points and armor class {}",
        survivors().count(),
        BEYOND.floor,
        summary(survivors().map(|hero| hero.level)),
        summary(survivors().map(|hero| hero.max_hp)),
        summary(survivors().map(|hero| hero.armor_class)),
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let games: u64 = args.next().map_or(Ok(200), |it| it.parse())?;
    let first: u64 = args.next().map_or(Ok(0), |it| it.parse())?;
    let run = |bot: Bot| -> Vec<Record> {
        (first..first.saturating_add(games)).map(|seed| play(bot.clone(), seed)).collect()
    };
    let neither = run(Bot::new().without(Outing::Mines).without(Outing::Sokoban));
    report("Neither", &neither, &neither);
    report("The Mines alone", &run(Bot::new().without(Outing::Sokoban)), &neither);
    report("Sokoban alone", &run(Bot::new().without(Outing::Mines)), &neither);
    report("Both", &run(Bot::new()), &neither);
    Ok(())
}
