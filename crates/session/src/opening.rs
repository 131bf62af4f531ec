//! The ways in which a game comes to the screen.

use jiff::Timestamp;
use jiff::tz::Offset;
use yendor_record::{Digest, GameId, GameInfo, Origin, Save};
use yendor_ui::{GameList, Settings, Tutorial};
use yendor_variants::Variant;

use crate::host::Host;
use crate::library::{Library, LibraryError, StoredGame};
use crate::omens;
use crate::portable::GameProgress;

/// A game that is ready to be played.
pub struct Opening(pub(crate) Source);

pub(crate) enum Source {
    New(NewGame),
    Tutorial,
    /// A game whose lock we hold.
    Stored(Box<StoredGame>),
    /// A portable file, and the earlier states of its game, whose locks we hold.
    Imported(Box<Save>, Vec<StoredGame>),
    /// The same, when a stored game is just what the file holds.
    StoredTwin(Box<StoredGame>, Vec<StoredGame>),
    /// A moment of a finished game.
    Practice(Box<Save>),
    /// A game that is over and recorded.
    Ended(Box<Save>),
}

/// What a game is to begin from.
#[derive(Clone, Copy, Debug, Default)]
pub struct NewGame {
    /// Its rules.
    pub variant: Variant,
    /// Its dungeon.
    pub seed: Seed,
    /// Whether it is in wizard mode.
    pub wizard: bool,
    /// Whether a wizard skips his allocation and the starting post.
    pub super_wizard: bool,
}

/// Which dungeon a new game is in.
#[derive(Clone, Copy, Debug, Default)]
pub enum Seed {
    /// Any.
    #[default]
    Random,
    /// Today's, by UTC.
    Daily,
    /// This one.
    Chosen(u64),
}

impl From<NewGame> for Opening {
    fn from(game: NewGame) -> Self {
        Self(Source::New(game))
    }
}

impl Opening {
    /// Goes on with a stored game, which no other process can then play.
    pub fn resume(game: StoredGame) -> Result<Self, LibraryError> {
        Ok(Self(Source::Stored(game.claim()?.into())))
    }

    /// Shows again the end of the game that was last on the screen, if that was over and the host
    /// [keeps endings](Host::keeps_ending). Nothing more is stored of it.
    pub fn last_ending(library: &mut Library) -> Option<Self> {
        library.last_ending().map(|save| Self(Source::Ended(save.into())))
    }

    /// Goes on with today's daily game of a variant, or else begins it.
    pub fn daily(library: &mut Library, variant: Variant) -> Self {
        let seed = daily_seed(library.host.now());
        let is_todays = |game: &StoredGame| {
            let info = &game.recovery.info;
            let is_daily = info.origin == Origin::Daily && !info.practice;
            is_daily && info.variant == variant && info.setup.seed == seed
        };
        let latest = library.games(GameList::Unfinished).find(is_todays);
        match latest.map(Self::resume) {
            Some(Ok(opening)) => return opening,
            Some(Err(error)) => library.tell(format!("Cannot resume: {error}.")),
            None => {}
        }
        NewGame { variant, seed: Seed::Daily, ..NewGame::default() }.into()
    }

    /// The tutorial from its beginning.
    pub fn new_tutorial() -> Self {
        Self(Source::Tutorial)
    }

    /// Goes on with the latest tutorial that has lessons left, or else begins one.
    pub fn tutorial(library: &mut Library) -> Result<Self, LibraryError> {
        let is_under_way = |game: &StoredGame| {
            let lessons = game.recovery.info.lessons.as_deref();
            lessons.is_some_and(|done| !Tutorial::resume(done).is_over(game.recovery.game.view()))
        };
        let latest = library.games(GameList::Unfinished).find(is_under_way);
        latest.map_or(Ok(Self::new_tutorial()), Self::resume)
    }

    /// Goes on with the game in a portable file. If the library holds just that, it makes no twin.
    /// Earlier states of the game there give way to it, and later ones stay.
    pub fn import(library: &mut Library, save: Save) -> Result<Self, LibraryError> {
        let is_copy = |game: &StoredGame| game.recovery.info.is_same_game(&save.replay.info);
        let mut copies: Vec<_> = library.games(GameList::Unfinished).filter(is_copy).collect();
        let digest = Digest::of(&save.game);
        let progress = GameProgress::of(&save);
        let furthest = copies.iter().map(StoredGame::progress).max();
        if let Some(GameProgress { turn, .. }) = furthest.filter(|it| *it > progress) {
            library
                .tell(format!("Your saved games also hold this one further on, at turn {turn}."));
        }
        let twin = copies.iter().position(|it| Digest::of(&it.recovery.game) == digest);
        let twin = twin.map(|index| copies.swap_remove(index));
        let mut earlier = Vec::new();
        for copy in copies.into_iter().filter(|copy| copy.progress() < progress) {
            let copy = copy.claim()?;
            // Its process may have taken it further before giving up the lock.
            if copy.progress() < progress {
                earlier.push(copy);
            }
        }
        Ok(Self(match twin {
            Some(twin) => Source::StoredTwin(twin.claim()?.into(), earlier),
            None => Source::Imported(save.into(), earlier),
        }))
    }
}

impl NewGame {
    /// Rolls its seed and its identity. The hero is named as in the settings.
    pub(crate) fn begin(self, host: &dyn Host, settings: &Settings) -> GameInfo {
        let now = host.now();
        let (seed, origin) = match self.seed {
            Seed::Random => (host.random_u64(), Origin::Random),
            Seed::Daily => (daily_seed(now), Origin::Daily),
            Seed::Chosen(seed) => (seed, Origin::Seeded),
        };
        let mut setup = settings.setup(seed).wizard(self.wizard);
        // Games that share a seed must be alike, whenever and wherever they are played.
        let rules = self.variant.rules();
        if origin == Origin::Random && rules.geography().is_some() {
            setup.bones = settings.bones();
        }
        if origin == Origin::Random && rules.hero.luck {
            setup.full_moon = omens::is_full_moon(now);
            setup.friday_13 = omens::is_friday_13(now);
        }
        let mut info = GameInfo::new(GameId(host.random_u64()), self.variant, setup);
        info.name = settings.name().to_owned();
        info.origin = origin;
        info.started = now.as_second();
        info
    }
}

pub(crate) fn begin_tutorial(host: &dyn Host, settings: &Settings) -> GameInfo {
    let mut info =
        NewGame { variant: Tutorial::VARIANT, ..NewGame::default() }.begin(host, settings);
    info.setup = info.setup.start(Tutorial::start());
    info.lessons = Some(Vec::new());
    info
}

/// The date's digits, such as 20270131.
fn daily_seed(now: Timestamp) -> u64 {
    let date = Offset::UTC.to_datetime(now);
    let digits = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    (digits + i64::from(date.day())).unsigned_abs()
}
