//! `yendor stats`: measures a variant's rules on the real engine.

use anyhow::Result;
use rayon::prelude::*;
use yendor_engine::rules::Ruleset;
use yendor_engine::trials::{self, Row, Sheet, Trial, Veteran};

use crate::cli::{Common, StatsArgs, Subject};
use crate::console::{self, WrongCall};

/// Enough pieces to keep every core and the progress bar moving.
const BATCHES: u64 = 200;

impl Subject {
    /// The trial, and how many of it are played by default.
    fn trial(&self, rules: &'static Ruleset) -> Result<(Trial, u32), WrongCall> {
        let top = trials::top_level(rules);
        Ok(match *self {
            Self::Levels { depth } => (Trial::Levels { depth }, 20_000),
            Self::Items => (Trial::Items, 500_000),
            Self::Clocks => (Trial::Clocks, 5_000),
            Self::Duels { hero_level: Some(level), .. } if level > top => {
                let name = rules.name;
                return Err(WrongCall(format!("--hero-level: the top level in {name} is {top}")));
            }
            Self::Duels { hero_level, hero_hp } => {
                let veteran = hero_level.zip(hero_hp).map(|(level, hp)| Veteran { level, hp });
                (Trial::Duels(veteran), 10_000)
            }
        })
    }
}

pub fn print(flags: &Common, args: &StatsArgs) -> Result<()> {
    let rules = flags.variant.unwrap_or_default().rules();
    let (trial, usual) = args.subject.trial(rules)?;
    let count = u64::from(args.trials.unwrap_or(usual));

    let bar = console::progress_bar(BATCHES);
    let batch = |number| {
        let numbers = count * number / BATCHES..count * (number + 1) / BATCHES;
        let sheet = trials::measure(rules, trial, args.seed, numbers);
        bar.inc(1);
        sheet
    };
    let sheet = (0..BATCHES).into_par_iter().map(batch).reduce(Sheet::default, Sheet::merge);
    drop(bar);

    console::print_fields(&[&"metric", &"context", &"mean", &"sd", &"n"])?;
    for row in sheet.rows().iter().filter(|row| row.count > 0) {
        let (mean, sd) = mean_and_deviation(row);
        let Row { metric, context, count, .. } = row;
        let (mean, sd) = (format!("{mean:.6}"), format!("{sd:.6}"));
        console::print_fields(&[&metric, &context, &mean, &sd, &count])?;
    }
    Ok(())
}

/// The mean, and the sample standard deviation of one observation.
fn mean_and_deviation(row: &Row) -> (f64, f64) {
    let n = row.count as f64;
    let mean = row.sum as f64 / n;
    let variance = (row.squares as f64 - row.sum as f64 * mean) / (n - 1.0).max(1.0);
    (mean, variance.max(0.0).sqrt())
}
