/// The observations of one metric in one context.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}

/// A row's place on its sheet.
#[derive(Clone, Copy)]
pub(super) struct Line(usize);

impl Sheet {
    /// The rows, in a fixed order.
    pub fn rows(&self) -> &[Row] {
        &self.rows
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
        self
    }

    pub(super) fn line(&mut self, metric: &'static str, context: impl Into<String>) -> Line {
        self.rows.push(Row { metric, context: context.into(), count: 0, sum: 0, squares: 0 });
        Line(self.rows.len() - 1)
    }

    pub(super) fn observe(&mut self, line: Line, value: impl Into<i128>) {
        let (row, value) = (&mut self.rows[line.0], value.into());
        row.count += 1;
        row.sum += value;
        row.squares += value * value;
    }

    /// Observes 1 for the line that goes with `found`, and 0 for each of the others.
    pub(super) fn share<T: PartialEq>(&mut self, lines: &[(T, Line)], found: T) {
        for (option, line) in lines {
            self.observe(*line, *option == found);
        }
    }
}
