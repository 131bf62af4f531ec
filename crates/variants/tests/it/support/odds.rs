//! Playing one position many times.

use std::ops::RangeInclusive;

use super::*;

/// Enough to tell any two twentieths apart.
pub const TRIALS: u64 = 4000;
/// A true figure is this many standard errors out less than once in 100,000 checks.
const TOLERANCE: f64 = 4.5;

/// The results of many trials.
pub struct Tally(Vec<i32>);

impl<T: Into<i32>> FromIterator<T> for Tally {
    fn from_iter<I: IntoIterator<Item = T>>(results: I) -> Self {
        Self(results.into_iter().map(Into::into).collect())
    }
}

pub fn tally<T, N: Into<i32>>(
    things: impl IntoIterator<Item = T>,
    measure: impl FnMut(T) -> N,
) -> Tally {
    things.into_iter().map(measure).collect()
}

impl Tally {
    #[track_caller]
    pub fn range(&self) -> RangeInclusive<i32> {
        *self.0.iter().min().expect("it happened")..=*self.0.iter().max().expect("it happened")
    }

    /// Checks the mean.
    #[track_caller]
    pub fn averages(&self, expected: f64) {
        assert!(self.0.len() >= 100, "it happened only {} times", self.0.len());
        let results = || self.0.iter().map(|&result| f64::from(result));
        let count = self.0.len() as f64;
        let mean = results().sum::<f64>() / count;
        let variance = results().map(|result| (result - mean).powi(2)).sum::<f64>() / count;
        // Never and always must hold without exception.
        let certain = self.range() == (0..=1) && [0.0, 1.0].contains(&expected);
        let close = (mean - expected).abs() <= TOLERANCE * (variance / count).sqrt();
        assert!(close && !certain, "the mean is {mean:.4}, not {expected:.4}");
    }

    #[track_caller]
    pub fn has_odds(&self, times: i32, out_of: i32) {
        self.averages(f64::from(times) / f64::from(out_of));
    }
}

impl Board {
    fn trials<T>(&self, play: impl Fn(&mut Self) -> T) -> impl Iterator<Item = T> {
        (0..TRIALS).map(move |seed| play(&mut self.with_dice(seed)))
    }

    pub fn tally(&self, play: impl Fn(&mut Self) -> i32) -> Tally {
        self.trials(play).collect()
    }

    /// Checks how often something comes about.
    #[track_caller]
    pub fn odds(&self, times: i32, out_of: i32, play: impl Fn(&mut Self) -> bool) {
        self.trials(play).collect::<Tally>().has_odds(times, out_of);
    }

    #[track_caller]
    pub fn range(&self, play: impl Fn(&mut Self) -> i32) -> RangeInclusive<i32> {
        self.tally(play).range()
    }

    /// The range over the trials that give a result.
    #[track_caller]
    pub fn range_of(&self, play: impl Fn(&mut Self) -> Option<i32>) -> RangeInclusive<i32> {
        self.trials(play).flatten().collect::<Tally>().range()
    }

    /// Checks that the results, where there are any, are those of some dice and a bonus.
    #[track_caller]
    pub fn rolls(
        &self,
        (count, sides, plus): (i32, i32, i32),
        play: impl Fn(&mut Self) -> Option<i32>,
    ) {
        let tally: Tally = self.trials(play).flatten().collect();
        let seen = tally.range();
        let possible = count + plus..=count * sides + plus;
        if f64::from(sides).powi(count) * 12.0 < tally.0.len() as f64 {
            assert_eq!(seen, possible);
        }
        assert!(possible.contains(seen.start()) && possible.contains(seen.end()), "{seen:?}");
        tally.averages(f64::from(count * (sides + 1)) / 2.0 + f64::from(plus));
    }
}

/// Measures many new games.
pub fn tally_at_birth(rules: &'static Ruleset, measure: impl Fn(&mut Board) -> i32) -> Tally {
    (0..TRIALS).map(|seed| measure(&mut Game::new(rules, Setup::new(seed)).into())).collect()
}

pub fn range_at_birth(
    rules: &'static Ruleset,
    measure: impl Fn(&mut Board) -> i32,
) -> RangeInclusive<i32> {
    tally_at_birth(rules, measure).range()
}
