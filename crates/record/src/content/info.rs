//! Which game a file belongs to.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};
use yendor_engine::{Game, Setup, clean_text};
use yendor_variants::Variant;

/// Tells one game from every other, even of the same seed. It shows as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub u64);

/// Where a game's seed came from. Each origin has a score list of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// Chance.
    #[default]
    Random,
    /// The date.
    Daily,
    /// The player.
    Seeded,
}

/// What is known of a game apart from its state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameInfo {
    /// Its identity.
    pub id: GameId,
    /// Its rules.
    pub variant: Variant,
    /// What it began from.
    pub setup: Setup,
    /// The hero's name.
    #[serde(deserialize_with = "cleaned")]
    pub name: String,
    /// Where its seed came from.
    pub origin: Origin,
    /// When it began, in seconds since 1970.
    pub started: i64,
    /// Whether it was ever resumed from a portable file, which can be used again and again.
    pub imported: bool,
    /// Whether the bot has given a hint in it, or played any of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// Whether it was taken up from a moment in a finished game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// If it is the tutorial, the interface's names for the lessons that are done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lessons: Option<Vec<String>>,
    /// If it is imported, the identity that it began under. Format 1 did not keep that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    original: Option<GameId>,
}

impl GameInfo {
    /// A game by a nameless hero with a random seed, begun in 1970. Set the fields that differ.
    ///
    /// Suggested attributes are written into its setup, as another release may suggest others.
    pub fn new(id: GameId, variant: Variant, mut setup: Setup) -> Self {
        setup.scores = setup.starting_scores(variant.rules());
        Self {
            id,
            variant,
            setup,
            name: String::new(),
            origin: Origin::Random,
            started: 0,
            imported: false,
            assisted: false,
            practice: false,
            lessons: None,
            original: None,
        }
    }

    /// Whether the two are one game, or copies of one that were exported and imported.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let same_start = self.variant == other.variant
            && self.setup == other.setup
            && self.started == other.started;
        match (self.first_id(), other.first_id()) {
            (Some(own), Some(others)) => same_start && own == others,
            _ => same_start,
        }
    }

    /// The identity that it began under, if that is known.
    fn first_id(&self) -> Option<GameId> {
        if self.imported { self.original } else { Some(self.id) }
    }

    /// The same game, resumed from a portable file under this identity.
    pub(crate) fn imported_as(&self, id: GameId) -> Self {
        Self { id, imported: true, original: self.first_id(), ..self.clone() }
    }

    /// Another game with the same beginning, which is only for practice.
    #[must_use]
    pub fn for_practice(&self, id: GameId, started: i64) -> Self {
        Self { id, started, practice: true, imported: false, original: None, ..self.clone() }
    }

    /// Whether the game, as it stands, is one that gets a score.
    pub fn is_scored(&self, game: &Game) -> bool {
        !self.practice && self.setup.start.is_none() && !game.view().was_wizard()
    }

    /// The game before its first command.
    pub fn new_game(&self) -> Game {
        Game::new(self.variant.rules(), self.setup.clone())
    }
}

/// A file whose game could not be begun again is refused as it is read.
pub fn playable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<GameInfo, D::Error> {
    let info = GameInfo::deserialize(deserializer)?;
    if info.setup.start.is_some() {
        Game::try_new(info.variant.rules(), info.setup.clone())
            .map_err(serde::de::Error::custom)?;
    }
    Ok(info)
}

/// Text from a file is made safe to show as it is read.
pub(super) fn cleaned<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(clean_text(&String::deserialize(deserializer)?))
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, ParseIntError> {
        digits.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
