use super::placement::Placement;
use super::scores::{Career, ScoreTable};
use crate::style::{Ink, Row, Span, Spot};

/// Something to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub blocks: Vec<Block>,
    pub placement: Placement,
    /// How many lines keys have scrolled it by. Past the end is the end.
    pub scroll: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Paragraph(String, Ink),
    /// A group of short lines.
    Lines(Vec<Row>),
    /// The text of a morgue file, whose map must not be wrapped.
    Morgue(String),
    /// Short lists, which may stand side by side.
    Sections(Vec<Section>),
    /// One long list.
    Glossary(Vec<Definition>),
    /// Messages, in one run for each turn.
    Log(Vec<Vec<Span>>),
    Scores(Vec<ScoreTable>),
    Career(Career),
    /// The pack at the end of a game.
    Lots {
        lots: Vec<Lot>,
        total: Lot,
    },
    /// The verses of its inscription.
    Tombstone(Vec<Vec<Span>>),
    Victory {
        heading: String,
        tale: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub heading: &'static str,
    pub definitions: Vec<Definition>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    pub term: Term,
    pub meaning: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Key(String),
    /// Keys that stand for a whole family, as `H` does for every run.
    Example(String),
    /// A key for each direction, clockwise from north.
    Compass(Vec<String>),
    Symbol(Spot),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lot {
    pub letter: Option<char>,
    pub price: Option<i64>,
    pub name: Row,
}
