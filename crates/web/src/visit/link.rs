//! Which game the page's address asks for.

use yendor_session::{Library, NewGame, Opening, Seed, StoredGame};
use yendor_ui::GameList;
use yendor_variants::Variant;

/// More of a bad value than this is not repeated in its notice.
const QUOTED: usize = 24;

/// The parameters of the page's address, as they were written.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
pub struct Link {
    /// The name of a variant.
    pub variant: Option<String>,
    /// A seed.
    pub seed: Option<String>,
    /// Whether to watch the bot.
    pub demo: bool,
    /// Whether to play in the dungeon of the day.
    pub daily: bool,
    /// Whether to play the tutorial.
    pub tutorial: bool,
}

impl Link {
    /// What is asked for. A bad value gets a notice, and counts as none.
    fn read(&self, notices: &mut Vec<String>) -> (Option<Variant>, Option<u64>) {
        let brief = |text: &String| text.trim().chars().take(QUOTED).collect::<String>();
        let variant = self.variant.as_ref().map(|name| brief(name).parse::<Variant>());
        let variant = variant.and_then(|read| {
            read.map_err(|error| notices.push(format!("In the link, {error}."))).ok()
        });
        let seed = self.seed.as_ref().and_then(|text| {
            let wanted = format!("a whole number from 0 to {}", u64::MAX);
            let notice = format!("In the link, the seed {:?} is not {wanted}.", brief(text));
            text.trim().parse().map_err(|_| notices.push(notice)).ok()
        });
        (variant, seed)
    }

    /// The latest game that suits it, or else a new one; and what is wrong with it. If it asks for
    /// nothing and there is nothing to go on with, the choice is left to the player.
    pub(super) fn follow(&self, library: &mut Library) -> (Option<Opening>, Vec<String>) {
        let mut faults = Vec::new();
        let (variant, seed) = self.read(&mut faults);
        if self.tutorial {
            return (Some(Beginning::Tutorial.opening(Variant::default(), library)), faults);
        }
        if self.daily {
            return (Some(Beginning::Daily.opening(variant.unwrap_or_default(), library)), faults);
        }
        let variant = variant.or(seed.map(|_| Variant::default()));
        if variant.is_none()
            && let Some(ending) = Opening::last_ending(library)
        {
            return (Some(ending), faults);
        }
        let suits = |game: &StoredGame| {
            let info = &game.recovery.info;
            variant.is_none_or(|variant| variant == info.variant)
                && seed.is_none_or(|seed| seed == info.setup.seed && !info.practice)
        };
        match library.games(GameList::Unfinished).find(suits).map(Opening::resume) {
            Some(Ok(opening)) => return (Some(opening), faults),
            Some(Err(error)) => faults.push(format!("Cannot resume: {error}.")),
            None => {}
        }
        let is_named = self.variant.is_some() || self.seed.is_some();
        let new = NewGame {
            variant: variant.unwrap_or_default(),
            seed: seed.map_or(Seed::Random, Seed::Chosen),
            ..NewGame::default()
        };
        (is_named.then(|| new.into()), faults)
    }
}

/// What the first screen offers.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Beginning {
    /// A new game.
    Game,
    /// The dungeon of the day.
    Daily,
    /// The tutorial.
    Tutorial,
}

impl Beginning {
    pub(super) fn opening(self, variant: Variant, library: &mut Library) -> Opening {
        match self {
            Self::Game => NewGame { variant, ..NewGame::default() }.into(),
            Self::Daily => Opening::daily(library, variant),
            Self::Tutorial => {
                Opening::tutorial(library).unwrap_or_else(|_| Opening::new_tutorial())
            }
        }
    }
}
