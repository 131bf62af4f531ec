//! What a series of the bot's games came to.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use yendor_variants::Variant;

const LONGEST_BAR: u64 = 50;
const CAUSES_SHOWN: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BotOutcome {
    Died,
    Won,
    Stalled,
}

/// One game. Its serialized form is the public JSON one.
#[derive(Serialize)]
pub struct GameReport {
    pub seed: String,
    pub max_depth: i32,
    pub turn: u64,
    pub gold: i32,
    pub cause: Option<&'static str>,
    pub outcome: BotOutcome,
    /// Whether magic dropped him to the bottom, so that his depth says nothing of his play.
    pub fell: bool,
}

#[derive(Default)]
pub struct Summary {
    heading: String,
    depths: BTreeMap<i32, u64>,
    causes: BTreeMap<&'static str, u64>,
    games: u64,
    wins: u64,
    stalls: u64,
    falls: u64,
    turns: u64,
}

impl Summary {
    pub fn new(variant: Variant, class: Option<&str>, seeds: RangeInclusive<u64>) -> Self {
        let class = class.map(|class| format!(", {class}")).unwrap_or_default();
        let title = variant.title();
        let first = seeds.start();
        let last = seeds.end();
        Self { heading: format!("{title}{class}, seeds {first} to {last}"), ..Self::default() }
    }

    pub fn add(&mut self, report: &GameReport) {
        if report.fell {
            self.falls += 1;
        } else {
            *self.depths.entry(report.max_depth).or_default() += 1;
        }
        if let Some(cause) = report.cause {
            *self.causes.entry(cause).or_default() += 1;
        }
        self.games += 1;
        self.wins += u64::from(report.outcome == BotOutcome::Won);
        self.stalls += u64::from(report.outcome == BotOutcome::Stalled);
        self.turns += report.turn;
    }

    pub fn text(&self, took: Duration, jobs: usize) -> String {
        let games = self.games as f64;
        let counted = ((self.games - self.falls) as f64).max(1.0);
        let moment = |power| {
            let weighted =
                |(&depth, &count): (&i32, &u64)| f64::from(depth).powi(power) * count as f64;
            self.depths.iter().map(weighted).sum::<f64>() / counted
        };
        let error = ((moment(2) - moment(1).powi(2)).max(0.0) / (counted - 1.0).max(1.0)).sqrt();
        let share = |count: u64| format!("{count} ({:.2}%)", 100.0 * count as f64 / games);
        let mut causes: Vec<_> = self.causes.iter().collect();
        causes.sort_by_key(|&(_, count)| Reverse(count));
        let causes: Vec<_> = causes
            .iter()
            .take(CAUSES_SHOWN)
            .map(|(cause, count)| format!("{cause} {count}"))
            .collect();
        let seconds = took.as_secs_f64();
        let turns = self.turns;

        let mut lines = vec![
            self.heading.clone(),
            format!("Games          {}", self.games),
            format!("Deepest level  mean {:.2}, standard error {error:.2}", moment(1)),
        ];
        if self.falls > 0 {
            lines.push(format!(
                "Falls          {}, to the bottom; their depths are left out",
                share(self.falls)
            ));
        }
        lines.extend([
            format!("Wins           {}", share(self.wins)),
            format!("Stalls         {}", share(self.stalls)),
            format!("Killers        {}", causes.join(", ")),
            format!(
                "Turns          {turns} in {seconds:.1} s, {:.0} a second",
                turns as f64 / seconds
            ),
            format!("Jobs           {jobs}"),
            String::new(),
            "Level   Games".to_owned(),
        ]);
        lines.extend(self.histogram());
        lines.join("\n")
    }

    fn histogram(&self) -> impl Iterator<Item = String> {
        let most = self.depths.values().copied().max().unwrap_or(1);
        let mut shallowest = self.depths.keys();
        let mut deepest = self.depths.keys();
        let range = *shallowest.next().unwrap_or(&1)..=*deepest.next_back().unwrap_or(&0);
        range.map(move |depth| {
            let count = self.depths.get(&depth).copied().unwrap_or(0);
            let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            format!("{depth:>5} {count:>7}  {bar}").trim_end().to_owned()
        })
    }
}
