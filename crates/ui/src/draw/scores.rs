//! A table of scores, in columns.

use std::iter;

use yendor_engine::clean_text;

use crate::panel::{ScoreOutcome, ScoreTable};
use crate::style::{Ink, Row, clip, pad, width, wrap};
use crate::words::printable;

const NARROWEST_FATE: usize = 10;

impl ScoreTable {
    /// The table as plain text, one entry a line. The highlighted entry is marked with `>`.
    pub fn lines(&self) -> Vec<String> {
        self.table(usize::MAX).iter().map(Row::plain).collect()
    }

    /// The table, with long names cut and long fates wrapped, to fit in so many cells.
    pub(super) fn table(&self, cells: usize) -> Vec<Row> {
        let mut table = vec![Row::new(printable(&self.title), Ink::Title)];
        if self.rows.is_empty() {
            table.push(Row::new("No scores yet.", Ink::Faint));
            return table;
        }
        let names = self.rows.iter().map(|row| width(&clean_text(&row.name))).max().unwrap_or(0);
        let fates =
            self.rows.iter().map(|row| width(&printable(&self.fate(row)))).max().unwrap_or(0);
        let names = names.min(cells.saturating_sub(fates + 15).max(12)).max(4);
        table.push(Row::new(format!("Rank   Score  {}  Fate", pad("Name", names)), Ink::Faint));
        for row in &self.rows {
            let mark = if row.highlighted { '>' } else { ' ' };
            let name = pad(clip(&clean_text(&row.name), names), names);
            let line = Row::new(format!("{mark}{:>3} ", row.rank), Ink::Faint)
                .and(format!("{:>7}  ", row.score), Ink::Gold)
                .and(format!("{name}  "), Ink::Text);
            let ink = if row.outcome == ScoreOutcome::Won { Ink::Good } else { Ink::Text };
            let fate = printable(&self.fate(row));
            let indent = Row::new(" ".repeat(line.width()), Ink::Text);
            let parts = wrap(&fate, cells.saturating_sub(line.width()).max(NARROWEST_FATE));
            for (start, part) in iter::once(line).chain(iter::repeat(indent)).zip(parts) {
                let line = start.and(part, ink);
                table.push(if row.highlighted { line.inked(Ink::Selected) } else { line });
            }
        }
        table
    }
}
