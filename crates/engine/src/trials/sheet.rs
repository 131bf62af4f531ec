use std::collections::BTreeMap;

/// The observations of one metric in one context.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// What is measured, such as `duel_win`.
    pub metric: &'static str,
    /// Of what, such as `hero=start,monster=H`.
    pub context: String,
    /// The number of observations.
    pub count: u64,
    /// Their sum.
    pub sum: i128,
    /// The sum of their squares.
    pub squares: i128,
}

/// The rows of a series of trials.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    rows: Vec<Row>,
    /// For each metric and context whose outcomes cannot be listed beforehand, how often each came.
    tallies: BTreeMap<(&'static str, String), BTreeMap<String, u64>>,
}

/// A row's place on its sheet.
#[derive(Clone, Copy)]
pub(super) struct Line(usize);

impl Sheet {
    /// The rows that have observations, in a fixed order.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = self.rows.iter().filter(|row| row.count > 0).cloned().collect();
        for (&(metric, ref context), outcomes) in &self.tallies {
            let count = outcomes.values().sum();
            rows.extend(outcomes.iter().map(|(outcome, &times)| Row {
                metric,
                context: format!("{context},{outcome}"),
                count,
                sum: times.into(),
                squares: times.into(),
            }));
        }
        rows
    }

    /// Adds the observations of another series of the same trial.
    #[must_use]
    pub fn merge(mut self, other: Self) -> Self {
        if self.rows.is_empty() {
            return other;
        }
        for (row, more) in self.rows.iter_mut().zip(other.rows) {
            row.count += more.count;
            row.sum += more.sum;
            row.squares += more.squares;
        }
        for (key, outcomes) in other.tallies {
            let tally = self.tallies.entry(key).or_default();
            for (outcome, times) in outcomes {
                *tally.entry(outcome).or_default() += times;
            }
        }
        self
    }

    pub(super) fn line(&mut self, metric: &'static str, context: impl Into<String>) -> Line {
        self.rows.push(Row { metric, context: context.into(), count: 0, sum: 0, squares: 0 });
        Line(self.rows.len() - 1)
    }

    pub(super) fn observe(&mut self, line: Line, value: impl Into<i128>) {
        let row = &mut self.rows[line.0];
        let value = value.into();
        row.count += 1;
        row.sum += value;
        row.squares += value * value;
    }

    /// Counts an outcome. Each that comes gets a row, with its share of them all.
    pub(super) fn tally(&mut self, metric: &'static str, context: &str, outcome: String) {
        *self.tallies.entry((metric, context.into())).or_default().entry(outcome).or_default() += 1;
    }

    /// Observes 1 for the line that goes with `found`, and 0 for each of the others.
    pub(super) fn share<T: PartialEq>(&mut self, lines: &[(T, Line)], found: T) {
        for (option, line) in lines {
            self.observe(*line, *option == found);
        }
    }
}
