//! Tables of scores and the career, in columns.

use std::iter;

use yendor_engine::clean_text;

use crate::grammar::printable;
use crate::panel::{Career, ScoreOutcome, ScoreTable, Tally};
use crate::style::{Ink, Row, clip, pad, width, wrap};

const NARROWEST_FATE: usize = 10;

impl ScoreTable {
    /// The table as plain text, one entry a line. The highlighted entry is marked with `>`.
    pub fn lines(&self) -> Vec<String> {
        self.table(usize::MAX).iter().map(Row::plain).collect()
    }

    /// The table, with long names cut and long fates wrapped, to fit in so many cells.
    pub(super) fn table(&self, cells: usize) -> Vec<Row> {
        let mut table = vec![Row::new(printable(&self.title), Ink::Title)];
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

impl Career {
    /// The career as plain text, one variant a line.
    pub fn lines(&self) -> Vec<String> {
        self.table(usize::MAX).iter().map(Row::plain).collect()
    }

    /// Where it would not fit in so many cells, variants go by their short names, and the turns
    /// are left out.
    pub(super) fn table(&self, cells: usize) -> Vec<Row> {
        let full = self.columns(true);
        if full.iter().all(|row| row.width() <= cells) { full } else { self.columns(false) }
    }

    fn columns(&self, is_full: bool) -> Vec<Row> {
        let mut tallies: Vec<_> = (self.0.iter())
            .map(|&(variant, tally)| {
                (if is_full { variant.title() } else { variant.name() }, tally)
            })
            .collect();
        if tallies.len() > 1 {
            tallies.push(("In all", self.total()));
        }
        let names = tallies.iter().map(|(name, _)| width(name)).max().unwrap_or(0).max(6);
        let last = |text: String| if is_full { format!("{text:>10}") } else { String::new() };

        let headings = format!("  Games  Wins    Best  Depth{}", last("Turns".into()));
        let mut table = vec![Row::new(pad("Career", names), Ink::Title).and(headings, Ink::Faint)];
        for (name, Tally { games, wins, turns, best_score, deepest }) in tallies {
            let row = Row::new(format!("{}{games:>7}", pad(name, names)), Ink::Text)
                .and(format!("{wins:>6}"), if wins > 0 { Ink::Good } else { Ink::Text })
                .and(format!("{best_score:>8}"), Ink::Gold)
                .and(format!("{deepest:>7}{}", last(turns.to_string())), Ink::Text);
            table.push(row);
        }
        table
    }
}
