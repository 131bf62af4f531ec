//! The ways in which a game comes to the page.

use yendor_record::{
    Digest, GameId, GameInfo, Origin, Playhead, ReadError, Recovery, Replay, Save,
};
use yendor_ui::{Context, Demo, Keeper, Settings, Source, Viewer};
use yendor_variants::Variant;

use super::{Session, Show, Surroundings, Table};
use crate::store::{Folder, Shelf};

/// More of a bad value than this is not repeated in its notice.
const QUOTED: usize = 24;

/// The parameters of the page's address, as they were written.
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct Link {
    /// The name of a variant.
    pub variant: Option<String>,
    /// A seed.
    pub seed: Option<String>,
    /// Whether to watch the bot.
    pub demo: bool,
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
}

impl Table {
    /// The latest game that suits the link, or else a new one.
    pub(super) fn linked(
        shelf: &Shelf,
        around: Surroundings,
        link: &Link,
        notices: &mut Vec<String>,
    ) -> Self {
        let (variant, seed) = link.read(notices);
        let variant = variant.or(seed.map(|_| Variant::default()));
        let suits = |info: &GameInfo| {
            variant.is_none_or(|variant| variant == info.variant)
                && seed.is_none_or(|seed| seed == info.setup.seed)
        };
        match shelf.games(notices).find(|(_, recovery)| suits(&recovery.info)) {
            Some((folder, recovery)) => Self::resume(shelf, around, folder, &recovery),
            None => Self::start(shelf, around, variant.unwrap_or_default(), seed),
        }
    }

    fn start(shelf: &Shelf, around: Surroundings, variant: Variant, seed: Option<u64>) -> Self {
        let (id, settings) = (GameId((around.luck)()), shelf.settings(variant));
        let mut info = GameInfo::new(id, variant, settings.setup(seed.unwrap_or_else(around.luck)));
        info.origin = if seed.is_some() { Origin::Seeded } else { Origin::Random };
        info.started = (around.now)();
        Self::open(shelf, around, Folder::new(shelf, id), Source::New(info), settings)
    }

    pub(super) fn resume(
        shelf: &Shelf,
        around: Surroundings,
        folder: Folder,
        recovery: &Recovery,
    ) -> Self {
        let settings = settings_for(shelf, &recovery.info);
        Self::open(shelf, around, folder, Source::Stored(recovery), settings)
    }

    fn open(
        shelf: &Shelf,
        around: Surroundings,
        folder: Folder,
        source: Source<'_>,
        settings: Settings,
    ) -> Self {
        let context = Context {
            can_save: true,
            first_game: shelf.is_new(),
            year: around.year,
            ..Context::default()
        };
        folder.make_latest();
        let (app, keeper) = Keeper::open(folder, source, settings, context);
        Self { app, keeper, finished: false }
    }
}

/// The settings for a game whose hero has a name already.
fn settings_for(shelf: &Shelf, info: &GameInfo) -> Settings {
    let mut settings = shelf.settings(info.variant);
    let _ = settings.set("name", &info.name);
    settings
}

impl Session {
    /// Puts this game aside, if it is unfinished, and starts another.
    pub fn start(&mut self, variant: Variant) {
        self.put_away();
        self.table = Table::start(&self.shelf, self.surroundings, variant, None);
        self.begin(&[]);
    }

    /// Plays a portable save, or shows a replay. The game that was on the page is kept.
    ///
    /// # Errors
    /// If the file is neither, or is damaged. Then nothing has changed.
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        match Save::read(bytes) {
            Ok(save) if save.game.view().ending().is_none() => self.play(&save),
            Ok(_) | Err(ReadError::WrongKind { .. }) => {
                let playhead = Playhead::new(Replay::read(bytes)?)?;
                self.show = Some(Show::Replay(Viewer::new(playhead, self.theme()).into()));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// A file that holds just what a stored game does resumes that one, not a twin.
    fn play(&mut self, save: &Save) {
        self.put_away();
        let (shelf, around, mut notices) = (&self.shelf, self.surroundings, Vec::new());
        let (info, digest) = (&save.replay.info, Digest::of(&save.game));
        let twin = shelf.games(&mut notices).find(|(_, stored)| {
            stored.info.shares_start_with(info) && Digest::of(&stored.game) == digest
        });
        self.table = match twin {
            Some((folder, recovery)) => Table::resume(shelf, around, folder, &recovery),
            None => {
                let id = GameId((around.luck)());
                let (folder, source) = (Folder::new(shelf, id), Source::Imported(id, save));
                Table::open(shelf, around, folder, source, settings_for(shelf, info))
            }
        };
        self.table.keeper.recorder().mark_imported();
        self.begin(&notices);
    }

    /// Shows the bot playing a variant.
    pub fn watch_bot(&mut self, variant: Variant) {
        let mut settings = self.shelf.settings(variant);
        let _ = settings.set("name", "Bot");
        // A short seed is easier to note down.
        let seeds = (self.surroundings.luck)() % 1_000_000..=u64::MAX;
        self.show = Some(Show::Demo(Demo::new(settings, seeds).into(), variant));
    }
}
