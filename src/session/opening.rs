//! The ways in which a game comes to the screen.

use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use yendor_record::{GameId, GameInfo, Origin, Save};
use yendor_ui::{Context, Keeper, Source};
use yendor_variants::Variant;

use super::Table;
use crate::disk::{Library, Profile, StoredGame, variable};

#[derive(Debug)]
pub enum Opening {
    New {
        variant: Variant,
        seed: Seed,
        wizard: bool,
    },
    /// A game whose lock we hold. `from_file` if a portable file was named that holds just that.
    Resume {
        stored: Box<StoredGame>,
        from_file: bool,
    },
    Import(Box<Save>),
}

#[derive(Clone, Copy, Debug)]
pub enum Seed {
    Random,
    Daily,
    Chosen(u64),
}

/// A random number from the system, by way of the keys that it gives every hash map.
pub fn luck() -> u64 {
    RandomState::new().hash_one(())
}

fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

pub fn this_year() -> i32 {
    today().year().into()
}

/// Whether a wizard wants to skip his allocation and the starting post.
pub fn asks_for_super() -> bool {
    variable("SUPER").is_some_and(|word| word.eq_ignore_ascii_case("yes"))
}

impl Seed {
    fn draw(self) -> (u64, Origin) {
        match self {
            Self::Random => (luck(), Origin::Random),
            Self::Chosen(seed) => (seed, Origin::Seeded),
            Self::Daily => {
                let day = today();
                let digits = [day.year(), day.month().into(), day.day().into()];
                let seed =
                    digits.into_iter().fold(0, |seed, n| seed * 100 + u64::from(n.unsigned_abs()));
                (seed, Origin::Daily)
            }
        }
    }
}

impl Opening {
    /// The game, ready to play, and any warnings about the settings.
    pub(super) fn lay(self, profile: &Profile) -> (Table, Vec<String>) {
        let context = Context {
            restricted: profile.flags.restricted,
            can_save: true,
            can_shell: !profile.flags.restricted,
            first_game: !profile.home.games().exists(),
            resumed: !matches!(self, Self::New { .. }),
            year: this_year(),
            scripted: false,
        };
        let id = GameId(luck());
        let fresh_folder = Library::new(profile).folder(id);
        let (settings, warnings) = match &self {
            Self::New { variant, .. } => profile.settings(*variant),
            Self::Resume { stored, .. } => profile.settings_for(&stored.recovery.info),
            Self::Import(save) => profile.settings_for(&save.replay.info),
        };
        let (mut app, keeper) = match self {
            Self::New { variant, seed, wizard } => {
                let (seed, origin) = seed.draw();
                let mut info = GameInfo::new(id, variant, settings.setup(seed).wizard(wizard));
                (info.origin, info.started) = (origin, Timestamp::now().as_second());
                Keeper::open(fresh_folder, Source::New(info), settings, context)
            }
            Self::Resume { stored, from_file } => {
                let StoredGame { folder, recovery, .. } = *stored;
                let (app, mut keeper) =
                    Keeper::open(folder, Source::Stored(&recovery), settings, context);
                if from_file {
                    keeper.recorder().mark_imported();
                }
                (app, keeper)
            }
            Self::Import(save) => {
                Keeper::open(fresh_folder, Source::Imported(id, &save), settings, context)
            }
        };
        if !context.resumed && asks_for_super() {
            app.exalt();
        }
        (Table { app, keeper, remains: None, warned_of_loss: false }, warnings)
    }
}
