use std::io;

use yendor_engine::{Command, Game};
use yendor_record::{
    GameInfo, Graveyard, MemoryStorage, Notes, Recorder, Recovery, Replay, Scene, Storage,
};

use crate::pages::epitaph;
use crate::words::{Voice, capitalized};
use crate::{App, History, Ink, Message, Picture, Settings};

/// Keeps the game of an [`App`] safe, and tells the player when it cannot.
///
/// Call [`journal`](Self::journal) before each drawing, [`checkpoint_if_due`](Self::checkpoint_if_due)
/// after it, and [`checkpoint`](Self::checkpoint) on leaving.
#[derive(Debug)]
pub struct Keeper<S> {
    recorder: Recorder<S>,
    /// One key may give many commands. This copy takes them one at a time, for a scene of each.
    shadow: Game,
    /// Whether the player has been told that saving fails.
    warned: bool,
    set_aside: Vec<String>,
    /// How many bones the hero had met, and levels he had entered, when the graveyard was last tended.
    bones_met: usize,
    tended_at: Option<u64>,
}

/// The messages of a recovered game, including those since its last snapshot.
pub fn recovered_history(recovery: &Recovery, settings: &Settings) -> History {
    let mut history: History = recovery.notes.read().unwrap_or_default();
    let mut game = recovery.snapshot.clone();
    for command in &recovery.commands {
        game.step(command.clone());
        history.narrate(&game, settings);
    }
    history
}

/// The replay of a game that was played without an interface, as these settings would show it.
pub fn replay_of(
    info: GameInfo,
    settings: &Settings,
    commands: impl IntoIterator<Item = Command>,
) -> io::Result<Replay> {
    let mut game = info.new_game();
    let mut recorder = Recorder::start(MemoryStorage::default(), info);
    recorder.record(None, &game, scene(&game, settings));
    for command in commands {
        game.step(command.clone());
        recorder.record(Some(command), &game, scene(&game, settings));
    }
    recorder.replay(&game)
}

/// What the player sees after the game's last step.
fn scene(game: &Game, settings: &Settings) -> Scene {
    let mut messages = History::default().narrate(game, settings);
    let voice = Voice::new(game.view(), settings);
    let last_words = voice.view.ending().map(|ending| epitaph(voice, ending));
    messages.extend(last_words.map(|text| Message::new(text, Ink::Title)));
    (&Picture::of(game, settings, messages)).into()
}

impl<S: Storage> Keeper<S> {
    /// Starts to follow an interface that has just been made.
    pub fn new(mut recorder: Recorder<S>, app: &App) -> Self {
        if recorder.steps() == 0 {
            recorder.record(None, app.game(), (&app.picture()).into());
        }
        let (shadow, bones_met) = (app.game().clone(), app.game().bones_met().len());
        Self { recorder, shadow, warned: false, set_aside: Vec::new(), bones_met, tended_at: None }
    }

    /// Writes to the journal whatever commands the interface has given since the last call.
    pub fn journal(&mut self, app: &mut App) {
        self.recorder.rename(app.settings().name());
        for command in app.take_commands() {
            self.shadow.step(command.clone());
            self.recorder.record(Some(command), &self.shadow, scene(&self.shadow, app.settings()));
        }
        // The mark is on disk before the help is seen.
        if app.is_assisted() && !self.recorder.info().assisted {
            self.recorder.mark_assisted();
            self.checkpoint_if_due(app);
        }
        let flushed = self.recorder.flush();
        if !self.recorder.is_safe() {
            self.checkpoint_if_due(app);
        }
        if let Err(error) = flushed
            && !self.recorder.is_safe()
        {
            self.warn_once(app, &error);
        }
        for set_aside in self.recorder.take_set_aside() {
            let notice = format!("{set_aside}; you are at turn {}.", app.game().view().turn());
            app.warn(&notice);
            self.set_aside.push(notice);
        }
    }

    /// Deletes the bones that the hero has just met, and hands the game those that he may meet next.
    /// Call it after [`journal`](Self::journal). Nothing that goes wrong here stops the game.
    pub fn tend_bones(&mut self, app: &mut App, graveyard: &mut impl Graveyard) {
        let level = app.game().view().levels_entered();
        if self.tended_at.replace(level) == Some(level) {
            return;
        }
        let met = app.game().bones_met();
        let news = &met[std::mem::replace(&mut self.bones_met, met.len())..];
        let mut faults: Vec<_> =
            news.iter().filter_map(|&site| graveyard.clear(site).err()).collect();
        for site in app.game().bones_sought() {
            match graveyard.exhume(app.game(), site) {
                Ok(bones) => bones.into_iter().for_each(|bones| app.haunt(bones)),
                Err(fault) => faults.push(fault),
            }
        }
        for notice in faults.iter().map(|fault| capitalized(&format!("{fault}."))) {
            app.warn(&notice);
            self.set_aside.push(notice);
        }
        self.journal(app);
    }

    /// Takes a snapshot if it is time for one. That waits for the disk, so draw first.
    pub fn checkpoint_if_due(&mut self, app: &mut App) {
        if self.recorder.checkpoint_due() {
            match self.checkpoint(app) {
                Err(error) => self.warn_once(app, &error),
                Ok(()) if std::mem::take(&mut self.warned) => app.notify("Saving works again."),
                Ok(()) => {}
            }
        }
    }

    /// Takes a snapshot of a game whose commands have all been journalled.
    pub fn checkpoint(&mut self, app: &App) -> io::Result<()> {
        self.recorder.checkpoint(app.game(), &Notes::of(app.history()))
    }

    /// The portable file of a game whose commands have all been journalled.
    pub fn export(&mut self, app: &App) -> io::Result<Vec<u8>> {
        self.recorder.export(app.game(), &Notes::of(app.history()))
    }

    fn warn_once(&mut self, app: &mut App, error: &io::Error) {
        if !std::mem::replace(&mut self.warned, true) {
            app.warn(&format!("Cannot save: {error}. Play goes on, and saving is tried again."));
        }
    }

    /// What the player has been told about damaged parts, for a host that can repeat it on leaving.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.set_aside)
    }

    /// The recorder.
    pub fn recorder(&mut self) -> &mut Recorder<S> {
        &mut self.recorder
    }
}
