//! Pages of text, and the screens that end a game.

use crate::draw::Place;
use crate::pages::ScoreTable;
use crate::style::Row;

pub struct Page {
    pub topic: Topic,
    pub scroll: usize,
}

/// Its rows are made when they are drawn, so that they suit the screen's size.
pub enum Topic {
    /// At first a key is explained, as in the original. Once the page is scrolled, it is just read.
    Help {
        explains: bool,
    },
    History,
    Scores(Vec<ScoreTable>),
    List {
        title: String,
        rows: Vec<Row>,
        place: Place,
    },
}

pub enum EndingStage {
    /// The map and the messages of the last turn.
    LastWords,
    /// The tombstone or the victory.
    Monument,
    Pack(Page),
    Scores(Page),
}
