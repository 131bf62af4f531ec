//! `yendor stats`: measures a variant's rules on the real engine.

use anyhow::Result;
use rayon::prelude::*;
use yendor_engine::rules::ClassId;
use yendor_engine::trials::{self, Row, Sheet, Trial, Veteran};
use yendor_variants::Variant;

use crate::cli::{Common, StatsArgs, Subject};
use crate::console::{self, UsageError};

/// Enough pieces to keep every core and the progress bar moving.
const BATCHES: u64 = 200;

impl Subject {
    /// The trial, and how many of it are played by default.
    fn trial(&self, variant: Variant, class: Option<ClassId>) -> Result<(Trial, u32), UsageError> {
        let rules = variant.rules();
        let name = variant.name();
        let top = trials::top_level(rules, class);
        let deepest = trials::deepest(rules);
        let refuse = |fault| Err(UsageError(fault));
        match *self {
            Self::Levels { depth } if depth > deepest => {
                refuse(format!("--depth: the deepest level in {name} is {deepest}"))
            }
            Self::Duels { hero_level: Some(level), .. } if level > top => {
                refuse(format!("--hero-level: the top level in {name} is {top}"))
            }
            Self::Duels { armed: true, .. } if rules.classes.is_none() => {
                refuse(format!("--armed: a hero starts armed in {name}"))
            }
            Self::Heroes | Self::Idle if rules.classes.is_none() => refuse(format!(
                "this trial is of classes, and {name} has none; give --variant advanced"
            )),
            Self::Levels { depth } => Ok((Trial::Levels { depth }, 20_000)),
            Self::Items => Ok((Trial::Items, 500_000)),
            Self::Duels { armed, hero_level, hero_hp } => {
                let veteran = hero_level.zip(hero_hp).map(|(level, hp)| Veteran { level, hp });
                Ok((Trial::Duels { armed, veteran }, 10_000))
            }
            Self::Clocks => Ok((Trial::Clocks, 5_000)),
            Self::Heroes => Ok((Trial::Heroes, 2_000)),
            Self::Idle => Ok((Trial::Idle, 1_000)),
        }
    }
}

pub fn print(flags: &Common, args: &StatsArgs) -> Result<()> {
    let variant = flags.variant.unwrap_or_default();
    let rules = variant.rules();
    let class = rules.classes.zip(flags.class.as_deref()).and_then(|(all, name)| all.named(name));
    let (trial, usual) = args.subject.trial(variant, class)?;
    let count = u64::from(args.trials.unwrap_or(usual));

    let bar = console::progress_bar(BATCHES);
    let batch = |number| {
        let numbers = count * number / BATCHES..count * (number + 1) / BATCHES;
        let sheet = trials::measure(rules, class, trial, args.seed, numbers);
        bar.inc(1);
        sheet
    };
    let sheet = (0..BATCHES).into_par_iter().map(batch).reduce(Sheet::default, Sheet::merge);
    drop(bar);

    console::print_fields(&[&"metric", &"context", &"mean", &"sd", &"n"])?;
    for row in &sheet.rows() {
        let (mean, sd) = mean_and_deviation(row);
        let Row { metric, context, count, .. } = row;
        let mean = format!("{mean:.6}");
        let sd = format!("{sd:.6}");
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
