//! The result of a finished game.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use yendor_engine::{Fate, Game, clean_text};
use yendor_variants::Variant;

use super::info::cleaned;
use super::{GameId, GameInfo, Origin};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The hero died.
    Died,
    /// The player gave up.
    Quit,
    /// The hero climbed out with the Amulet.
    Won,
}

/// A finished game's line in the score list. Its serialized form is the public JSON one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The hero's name.
    #[serde(deserialize_with = "cleaned")]
    pub name: String,
    /// The hero's class, in a game that has them.
    #[serde(default, deserialize_with = "cleaned_if_any", skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// The artifact of his quest, in a game that has one.
    #[serde(default, deserialize_with = "cleaned_if_any", skip_serializing_if = "Option::is_none")]
    pub quest: Option<String>,
    /// The points.
    pub score: i64,
    /// The rules played.
    pub variant: Variant,
    /// The dungeon's seed.
    #[serde(serialize_with = "as_digits", deserialize_with = "from_digits")]
    pub seed: u64,
    /// Where it ended; for a winner, the greatest depth reached.
    pub depth: i32,
    /// How it ended.
    pub outcome: Outcome,
    /// What killed the hero, without an article.
    #[serde(deserialize_with = "cleaned_if_any")]
    pub cause: Option<String>,
    /// Whether the cause wants "a" or "an".
    pub cause_takes_article: bool,
    /// Whether the hero had the Amulet.
    pub with_amulet: bool,
    /// The rounds played.
    pub turn: u64,
    /// Where the seed came from.
    pub origin: Origin,
    /// Whether the game was ever resumed from a portable file.
    pub imported: bool,
    /// Whether the bot gave a hint in it, or played any of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// When it ended, in seconds since 1970.
    pub finished: i64,
    /// The game.
    pub id: GameId,
}

impl Score {
    /// The result of a game, if it is over.
    pub fn of(info: &GameInfo, game: &Game, finished: i64) -> Option<Self> {
        let view = game.view();
        let ending = view.ending()?;
        let (outcome, cause) = match ending.fate {
            Fate::Died(cause) => (Outcome::Died, Some(cause)),
            Fate::Quit => (Outcome::Quit, None),
            Fate::Won => (Outcome::Won, None),
        };
        Some(Self {
            name: info.name.clone(),
            class: view.character().map(|it| it.class.name.to_owned()),
            quest: view.quest().map(|kind| view.rules().kind(kind).name.to_owned()),
            score: ending.score,
            variant: info.variant,
            seed: game.seed(),
            depth: ending.depth,
            outcome,
            cause: cause.map(|cause| cause.name(view.rules()).to_owned()),
            cause_takes_article: cause.is_some_and(|cause| cause.takes_article()),
            with_amulet: ending.with_amulet,
            turn: view.turn(),
            origin: info.origin,
            imported: info.imported,
            assisted: info.assisted,
            finished,
            id: info.id,
        })
    }
}

/// A seed is a string in JSON, whose numbers cannot hold 64 bits everywhere.
fn as_digits<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}

fn from_digits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

fn cleaned_if_any<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.as_deref().map(clean_text))
}
