//! The ways in which a kept game comes to the screen, and what is left when it ends.

use std::io;

use yendor_engine::Game;
use yendor_record::{GameId, GameInfo, Origin, Recorder, Recovery, Save, Storage};

use super::{Keeper, omens, recovered_history};
use crate::settings::Setting;
use crate::{App, Context, History, Settings};

/// Where a game to be played comes from.
#[derive(Debug)]
pub enum Source<'a> {
    /// It begins now, in an empty storage. The hero is named as in the settings.
    New(GameInfo),
    /// It was recovered from its storage.
    Stored(&'a Recovery),
    /// It is from a portable file, and goes into an empty storage under a new identity.
    Imported(GameId, &'a Save),
}

impl<S: Storage> Keeper<S> {
    /// Makes the interface to a game, and its keeper. It sets [`Context::resumed`].
    pub fn open(
        storage: S,
        source: Source<'_>,
        settings: Settings,
        mut context: Context,
    ) -> (App, Self) {
        context.resumed = !matches!(source, Source::New(_));
        let (game, history, recorder) = match source {
            Source::New(mut info) => {
                settings.name().clone_into(&mut info.name);
                // Games that share a seed must be alike, whenever and wherever they are played.
                if info.origin == Origin::Random && info.variant.rules().geography().is_some() {
                    info.setup.bones = settings.on(Setting::Bones);
                    info.setup.full_moon = omens::is_full_moon(info.started);
                    info.setup.friday_13 = omens::is_friday_13(info.started);
                }
                (info.new_game(), History::default(), Recorder::start(storage, info))
            }
            Source::Stored(recovery) => (
                recovery.game.clone(),
                recovered_history(recovery, &settings),
                Recorder::resume(storage, recovery),
            ),
            Source::Imported(id, save) => (
                save.game.clone(),
                save.notes.read().unwrap_or_default(),
                Recorder::import(storage, id, save),
            ),
        };
        let app = App::new(game, settings, context, history);
        let keeper = Self::new(recorder, &app);
        (app, keeper)
    }

    /// The replay file of a game whose commands have all been journalled.
    pub fn replay(&mut self, app: &App) -> io::Result<Vec<u8>> {
        Ok(self.recorder().replay(app.game())?.to_bytes())
    }
}

/// One line about an unfinished game, as [`SavedGame`](crate::SavedGame) wants it.
pub fn summary(info: &GameInfo, game: &Game) -> String {
    let view = game.view();
    let (title, depth, turn) = (info.variant.title(), view.depth(), view.turn());
    let wizard = if view.was_wizard() { ", wizard" } else { "" };
    let class = view.character().map(|it| format!(" the {}", it.class.name)).unwrap_or_default();
    format!("{}{class}, {title}, level {depth}, turn {turn}{wizard}", info.name)
}
