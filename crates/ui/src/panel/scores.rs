//! The score list.

use yendor_variants::Variant;

/// All that is shown of the finished games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// The tables that have any entry.
    pub tables: Vec<ScoreTable>,
    /// The player's own record.
    pub career: Career,
}

/// A player's totals and bests, in each variant in which he has finished a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Career(pub Vec<(Variant, Tally)>);

/// What some finished games come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    pub turns: u64,
    pub best_score: i64,
    /// The greatest depth that any is listed with.
    pub deepest: i32,
}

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

impl Career {
    /// All the variants together.
    pub fn total(&self) -> Tally {
        self.0.iter().map(|&(_, tally)| tally).fold(Tally::default(), Tally::with)
    }
}

impl Tally {
    /// These games and some others together.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            turns: self.turns.saturating_add(other.turns),
            best_score: self.best_score.max(other.best_score),
            deepest: self.deepest.max(other.deepest),
        }
    }
}

impl ScoreTable {
    /// How a game of the table ended, with its notes.
    pub fn fate(&self, row: &ScoreRow) -> String {
        let marked = row.with_amulet && self.variant.interface().scores.marks_amulet;
        let class = row.class.as_ref().map(|class| format!("{class}, ")).unwrap_or_default();
        let fate = class + &row.outcome.told(row.depth, marked, row.quest.as_deref());
        if row.note.is_empty() { fate } else { format!("{fate} [{}]", row.note) }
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
