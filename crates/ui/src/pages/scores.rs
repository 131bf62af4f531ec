//! The score list.

use std::iter;

use yendor_engine::clean_text;
use yendor_variants::Variant;

use crate::style::{Ink, Row, clip, pad, width, wrap};
use crate::words::printable;

const NARROWEST_FATE: usize = 10;

/// One table of scores, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    /// Its heading, such as `Rogue 5.4` or `Rogue 5.4, seeded games`.
    pub title: String,
    /// The game that they were made in.
    pub variant: Variant,
    /// Its entries.
    pub rows: Vec<ScoreRow>,
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    /// Its place, from 1.
    pub rank: usize,
    /// Its score.
    pub score: i64,
    /// The hero's name.
    pub name: String,
    /// The hero's class, in a game that has them.
    pub class: Option<String>,
    /// The artifact of his quest, in a game that has one.
    pub quest: Option<String>,
    /// How it ended.
    pub outcome: ScoreOutcome,
    /// Where it ended; for a winner, the greatest depth reached.
    pub depth: i32,
    /// Whether the hero had the Amulet.
    pub with_amulet: bool,
    /// Anything more to say, such as `imported`; it is shown in brackets.
    pub note: String,
    /// Whether it is the game just played.
    pub highlighted: bool,
}

/// How a listed game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoreOutcome {
    /// In death, by this cause, with its article if it takes one: `an emu`, `starvation`.
    Died(String),
    /// The player gave up.
    Quit,
    /// The hero climbed out with the Amulet.
    Won,
}

impl ScoreTable {
    /// The table as plain text, one entry a line. The highlighted entry is marked with `>`.
    pub fn lines(&self) -> Vec<String> {
        self.table(usize::MAX).iter().map(Row::plain).collect()
    }

    /// The table, with long names cut and long fates wrapped, to fit in so many cells.
    pub(crate) fn table(&self, cells: usize) -> Vec<Row> {
        let mut table = vec![Row::new(printable(&self.title), Ink::Title)];
        if self.rows.is_empty() {
            table.push(Row::new("No scores yet.", Ink::Faint));
            return table;
        }
        let names = self.rows.iter().map(|row| width(&clean_text(&row.name))).max().unwrap_or(0);
        let fates = self.rows.iter().map(|row| width(&self.fate(row))).max().unwrap_or(0);
        let names = names.min(cells.saturating_sub(fates + 15).max(12)).max(4);
        table.push(Row::new(format!("Rank   Score  {}  Fate", pad("Name", names)), Ink::Faint));
        for row in &self.rows {
            let mark = if row.highlighted { '>' } else { ' ' };
            let name = pad(clip(&clean_text(&row.name), names), names);
            let line = Row::new(format!("{mark}{:>3} ", row.rank), Ink::Faint)
                .and(format!("{:>7}  ", row.score), Ink::Gold)
                .and(format!("{name}  "), Ink::Text);
            let ink = if row.outcome == ScoreOutcome::Won { Ink::Good } else { Ink::Text };
            let fate = self.fate(row);
            let indent = Row::new(" ".repeat(line.width()), Ink::Text);
            let parts = wrap(&fate, cells.saturating_sub(line.width()).max(NARROWEST_FATE));
            for (start, part) in iter::once(line).chain(iter::repeat(indent)).zip(parts) {
                let line = start.and(part, ink);
                table.push(if row.highlighted { line.inked(Ink::Selected) } else { line });
            }
        }
        table
    }

    fn fate(&self, row: &ScoreRow) -> String {
        let marked = row.with_amulet && self.variant.interface().scores.marks_amulet;
        let class = row.class.as_ref().map(|class| format!("{class}, ")).unwrap_or_default();
        let fate = class + &row.outcome.told(row.depth, marked, row.quest.as_deref());
        printable(&if row.note.is_empty() { fate } else { format!("{fate} [{}]", row.note) })
    }
}

impl ScoreOutcome {
    pub(crate) fn told(&self, depth: i32, with_amulet: bool, quest: Option<&str>) -> String {
        let amulet = if with_amulet { ", with the Amulet" } else { "" };
        match self {
            Self::Died(cause) => format!("killed by {cause} on level {depth}{amulet}"),
            Self::Quit => format!("quit on level {depth}"),
            Self::Won => match quest {
                Some(prize) => format!("won the {prize}, after reaching level {depth}"),
                None => format!("won, after reaching level {depth}"),
            },
        }
    }
}
