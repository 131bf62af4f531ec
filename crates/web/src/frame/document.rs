//! Things to read, in the shapes that HTML has for them.

use serde::Serialize;
use yendor_ui::panel::{Block, Definition, Lot, Term};
use yendor_ui::{Career, Ink, ScoreOutcome, ScoreTable, Tally};

use super::painter::{Figure, Painter};
use super::text::{self, Text, Words};

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BlockFrame {
    Heading { text: String },
    Paragraphs { paragraphs: Vec<Text> },
    Lines { lines: Vec<Text> },
    Morgue { text: String },
    Glossaries { glossaries: Vec<Glossary> },
    Tables { tables: Vec<Table> },
    Tombstone { verses: Vec<Text> },
    Victory { heading: String, tale: String },
}

#[derive(Debug, Serialize)]
pub struct Glossary {
    heading: Option<&'static str>,
    definitions: Vec<DefinitionFrame>,
}

#[derive(Debug, Serialize)]
struct DefinitionFrame {
    keys: Vec<String>,
    icon: Option<Figure>,
    meaning: String,
}

#[derive(Debug, Serialize)]
pub struct Table {
    caption: String,
    /// Each heading, and whether its column is of numbers.
    columns: &'static [(&'static str, bool)],
    rows: Vec<Vec<Text>>,
    /// The row of the game just played, or of a total.
    marked: Option<usize>,
}

pub fn block(block: &Block, painter: &Painter<'_>) -> BlockFrame {
    let glossary = |heading, definitions: &[Definition]| Glossary {
        heading,
        definitions: definitions.iter().map(|it| definition(it, painter)).collect(),
    };
    let all = |runs: &[Vec<_>]| runs.iter().map(|run| text::of_spans(run)).collect();
    match block {
        Block::Heading(text) => BlockFrame::Heading { text: text.clone() },
        Block::Paragraph(text, ink) => {
            BlockFrame::Paragraphs { paragraphs: vec![vec![Words::new(text, *ink)]] }
        }
        Block::Log(runs) => BlockFrame::Paragraphs { paragraphs: all(runs) },
        Block::Lines(rows) => BlockFrame::Lines { lines: rows.iter().map(text::of_row).collect() },
        Block::Morgue(text) => BlockFrame::Morgue { text: text.clone() },
        Block::Sections(sections) => {
            let glossaries = sections.iter().map(|it| glossary(Some(it.heading), &it.definitions));
            BlockFrame::Glossaries { glossaries: glossaries.collect() }
        }
        Block::Glossary(definitions) => {
            BlockFrame::Glossaries { glossaries: vec![glossary(None, definitions)] }
        }
        Block::Scores(tables) => BlockFrame::Tables { tables: tables.iter().map(scores).collect() },
        Block::Career(record) => BlockFrame::Tables { tables: vec![career(record)] },
        Block::Lots { lots, total } => BlockFrame::Tables { tables: vec![pack(lots, total)] },
        Block::Tombstone(verses) => BlockFrame::Tombstone { verses: all(verses) },
        Block::Victory { heading, tale } => {
            BlockFrame::Victory { heading: heading.clone(), tale: tale.clone() }
        }
    }
}

fn definition(Definition { term, meaning }: &Definition, painter: &Painter<'_>) -> DefinitionFrame {
    let (keys, icon) = match term {
        // Columns would part it from the keys that it follows.
        Term::Example(key) if meaning.starts_with("etc. ") => (vec![format!("{key} etc.")], None),
        Term::Key(key) | Term::Example(key) => (vec![key.clone()], None),
        Term::Compass(keys) => {
            let arrows = "↑↗→↘↓↙←↖".chars();
            (arrows.zip(keys).map(|(arrow, key)| format!("{arrow}{key}")).collect(), None)
        }
        Term::Symbol(spot) => (Vec::new(), Some(painter.icon((*spot).into()))),
    };
    DefinitionFrame { keys, icon, meaning: meaning.trim_start_matches("etc. ").into() }
}

fn cell(value: impl ToString, ink: Ink) -> Text {
    vec![Words::new(&value.to_string(), ink)]
}

fn scores(table: &ScoreTable) -> Table {
    let rows = table.rows.iter().map(|row| {
        let ink = if row.outcome == ScoreOutcome::Won { Ink::Good } else { Ink::Text };
        vec![
            cell(row.rank, Ink::Faint),
            cell(row.score, Ink::Gold),
            cell(&row.name, Ink::Text),
            cell(table.fate(row), ink),
        ]
    });
    Table {
        caption: table.title.clone(),
        columns: &[("Rank", true), ("Score", true), ("Name", false), ("Fate", false)],
        rows: rows.collect(),
        marked: table.rows.iter().position(|row| row.highlighted),
    }
}

fn career(career: &Career) -> Table {
    let row = |name: &str, Tally { games, wins, turns, best_score, deepest }| {
        vec![
            cell(name, Ink::Text),
            cell(games, Ink::Text),
            cell(wins, if wins > 0 { Ink::Good } else { Ink::Text }),
            cell(best_score, Ink::Gold),
            cell(deepest, Ink::Text),
            cell(turns, Ink::Text),
        ]
    };
    let mut rows: Vec<_> = career.0.iter().map(|&(game, tally)| row(game.title(), tally)).collect();
    let marked = (rows.len() > 1).then_some(rows.len());
    if marked.is_some() {
        rows.push(row("In all", career.total()));
    }
    let columns = &[
        ("Game", false),
        ("Played", true),
        ("Won", true),
        ("Best", true),
        ("Depth", true),
        ("Turns", true),
    ];
    Table { caption: "Career".into(), columns, rows, marked }
}

fn pack(lots: &[Lot], total: &Lot) -> Table {
    let row = |lot: &Lot| {
        let mut cells = vec![text::of_row(&lot.name)];
        if total.price.is_some() {
            cells.push(lot.price.map(|price| cell(price, Ink::Gold)).unwrap_or_default());
        }
        cells
    };
    let columns = &[("Item", false), ("Worth", true)];
    Table {
        caption: "Your pack".into(),
        columns: if total.price.is_some() { columns } else { &columns[..1] },
        rows: lots.iter().chain([total]).map(row).collect(),
        marked: Some(lots.len()),
    }
}
