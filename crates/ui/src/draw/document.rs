//! A document in rows.

use yendor_engine::Direction::*;

use super::monuments;
use crate::panel::{Block, Definition, Lot, Section, Term};
use crate::style::{Ink, Row, Span, Theme, pad, width, wrap};

const COLUMN: usize = 26;
/// Longer lines of prose are hard to read.
const MEASURE: usize = 76;
const COMPASS_CELLS: usize = 7;

/// `lines` is as many as are shown at once, which the endings try to keep to.
pub fn document_rows(blocks: &[Block], theme: Theme, cells: usize, lines: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for block in blocks {
        if !rows.is_empty() && !matches!(block, Block::Paragraph(..) | Block::Glossary(_)) {
            rows.push(Row::default());
        }
        rows.extend(match block {
            Block::Heading(heading) => vec![Row::new(heading, Ink::Title)],
            Block::Paragraph(text, ink) => prose(text, *ink, cells.min(MEASURE)),
            Block::Lines(lines) => lines.clone(),
            Block::Morgue(text) => {
                text.lines().chain([""]).map(|line| Row::new(line, Ink::Text)).collect()
            }
            Block::Sections(sections) => columns(sections, theme, cells),
            Block::Glossary(definitions) => {
                let entries = definition_rows(definitions, theme);
                let height = entries.len().div_ceil((cells / COLUMN).max(1)).max(1);
                side_by_side(&entries.chunks(height).map(<[Row]>::to_vec).collect::<Vec<_>>())
            }
            Block::Log(runs) => log_rows(runs, cells),
            Block::Scores(tables) => tables
                .iter()
                .flat_map(|it| it.table(cells).into_iter().chain([Row::default()]))
                .collect(),
            Block::Career(career) => career.table(cells),
            Block::Lots { lots, total } => lot_rows(lots, total, cells, lines),
            Block::Tombstone(verses) => without_top(monuments::tombstone(verses), lines),
            Block::Victory { heading, tale } => {
                without_top(monuments::victory(heading, tale), lines)
            }
        });
    }
    rows
}

pub fn prose(text: &str, ink: Ink, cells: usize) -> Vec<Row> {
    wrap(text, cells).into_iter().map(|line| Row::new(line, ink)).collect()
}

/// On a low screen the ornament at the top goes, rather than the words.
fn without_top(mut rows: Vec<Row>, lines: usize) -> Vec<Row> {
    rows.split_off(rows.len().saturating_sub(lines))
}

/// The messages of a run share lines where they fit.
pub fn log_rows(runs: &[Vec<Span>], cells: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for run in runs {
        for (index, Span { text, ink }) in run.iter().enumerate() {
            match rows.last_mut() {
                Some(row) if index > 0 && row.width() + 1 + width(text) <= cells => {
                    row.push(" ", Ink::Text);
                    row.push(text, *ink);
                }
                _ => rows.extend(prose(text, *ink, cells)),
            }
        }
    }
    rows
}

/// They go in two columns if one would be too long.
fn lot_rows(lots: &[Lot], total: &Lot, cells: usize, lines: usize) -> Vec<Row> {
    const OTHER_LINES: usize = 4;
    let row = |lot: &Lot| {
        let letter = lot.letter.map(|letter| format!("{letter})"));
        let start = match (letter, lot.price) {
            (letter, Some(price)) => Row::new(letter.unwrap_or("  ".into()), Ink::Key)
                .and(format!("{price:>7}  "), Ink::Gold),
            (Some(letter), None) => Row::new(letter + " ", Ink::Key),
            (None, None) => Row::default(),
        };
        start.then(lot.name.clone())
    };
    let mut rows: Vec<_> = lots.iter().map(row).collect();
    if rows.len() + OTHER_LINES > lines && cells >= MEASURE {
        let right = rows.split_off(rows.len().div_ceil(2)).into_iter().chain([Row::default()]);
        rows = rows
            .into_iter()
            .zip(right)
            .map(|(left, right)| left.fitted(cells / 2).then(right))
            .collect();
    }
    rows.push(Row::default());
    rows.push(if total.price.is_some() { row(total).inked(Ink::Title) } else { row(total) });
    rows
}

fn definition_rows(definitions: &[Definition], theme: Theme) -> Vec<Row> {
    // The meanings line up, unless one long key would push them into the next column.
    let keyed = || {
        definitions.iter().filter_map(|it| match &it.term {
            Term::Key(key) => Some((width(key), width(&it.meaning))),
            _ => None,
        })
    };
    let room = keyed().map(|(_, meaning)| (COLUMN - 2).saturating_sub(meaning)).min();
    let keys = keyed().map(|(key, _)| key).filter(|&key| Some(key) <= room).max().unwrap_or(0);

    let mut rows = Vec::new();
    for Definition { term, meaning } in definitions {
        match term {
            Term::Key(key) => {
                rows.push(Row::new(pad(key, keys) + " ", Ink::Key).and(meaning, Ink::Text))
            }
            Term::Example(keys) => {
                rows.push(Row::new(format!("{keys} "), Ink::Key).and(meaning, Ink::Text))
            }
            Term::Symbol(spot) => {
                rows.push(
                    Row::new(theme.glyph(*spot), spot.ink).and(format!(" {meaning}"), Ink::Text),
                );
            }
            Term::Compass(keys) => rows.extend(compass(keys, meaning)),
        }
    }
    rows
}

fn compass(keys: &[String], meaning: &str) -> Vec<Row> {
    let key = |way| keys[way as usize].as_str();
    let points = [
        [NorthWest, North, NorthEast].map(key),
        [key(West), " ", key(East)],
        [SouthWest, South, SouthEast].map(key),
    ];
    let mut words = wrap(meaning, COLUMN - 1 - COMPASS_CELLS).into_iter();
    let row = |line: [&str; 3]| {
        Row::new(pad(&line.join(" "), COMPASS_CELLS), Ink::Key)
            .and(words.next().unwrap_or_default(), Ink::Text)
    };
    points.into_iter().map(row).collect()
}

/// Stacks whole sections into as many columns as fit, each on the shortest so far.
fn columns(sections: &[Section], theme: Theme, cells: usize) -> Vec<Row> {
    let mut columns = vec![Vec::new(); (cells / COLUMN).max(1)];
    for section in sections {
        if let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) {
            column.extend((!column.is_empty()).then(Row::default));
            column.push(Row::new(section.heading, Ink::Title));
            column.extend(definition_rows(&section.definitions, theme));
        }
    }
    side_by_side(&columns)
}

fn side_by_side(columns: &[Vec<Row>]) -> Vec<Row> {
    let join = |line: usize| {
        columns.iter().enumerate().fold(Row::default(), |row, (index, column)| {
            // A gap stays even where a long name of a key has overfilled the column before.
            let row = row.fitted((index * COLUMN).saturating_sub(1)).fitted(index * COLUMN);
            row.then(column.get(line).cloned().unwrap_or_default())
        })
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(join).collect()
}
