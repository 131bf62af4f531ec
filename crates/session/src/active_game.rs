//! The game on the screen, saved as it is played.

use std::cell::{Cell, Ref, RefCell};
use std::io;
use std::rc::Rc;

use jiff::tz::Offset;
use yendor_engine::Command;
use yendor_record::{GameId, GameInfo, Notes, Recorder, Replay};
use yendor_ui::{App, History, HostContext, Tutorial};

use crate::bones::BonesWatch;
use crate::folder::Folder;
use crate::kind::kind_of;
use crate::library::{Finished, FinishedFiles, Library, StoredGame, recovered_history};
use crate::opening::{Opening, Source, begin_tutorial};
use crate::portable::Export;
use crate::recording::record_step;
use crate::scene::scene_of;
use crate::store::paths;

pub struct ActiveGame {
    pub app: App,
    /// These two are shared with the interface, which records each step as it takes it.
    recorder: Rc<RefCell<Recorder<Folder>>>,
    /// A new game is not stored until it has been played.
    touched: Rc<Cell<bool>>,
    bones: BonesWatch,
    /// The earlier states of an imported game, which give way once it is stored.
    superseded: Vec<StoredGame>,
    /// Why the last try at saving or finishing failed.
    failure: Option<String>,
    /// Once the game is over and recorded.
    finished: Option<Finished>,
}

/// What has become of a game that is left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    /// It can be resumed.
    Saved,
    /// Nothing was played, so nothing is stored.
    Untouched,
    /// It is over.
    Finished(FinishedFiles),
}

/// Why a game that is left is not as it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotKept {
    /// Its last turns are lost, for this reason.
    #[error("cannot save: {0}")]
    Unsaved(String),
    /// Its end is saved, but its score or its files must wait for another start.
    #[error("cannot record the finished game: {0}")]
    Unrecorded(String),
}

/// Whether a command shows that the player means to play. These others only come of looking about.
fn is_play(command: &Command) -> bool {
    !matches!(command, Command::Glance | Command::LoadBones(_) | Command::SetAutoPickup(_))
}

impl ActiveGame {
    pub fn open(library: &mut Library, Opening(mut source): Opening) -> Self {
        let host = library.host.clone();
        let first_game = library.is_unused();
        let resumed = !matches!(source, Source::New(_) | Source::Tutorial);
        let (settings, warnings) = match &source {
            Source::New(new) => library.settings(new.variant),
            Source::Tutorial => library.settings(Tutorial::VARIANT),
            Source::Stored(stored) | Source::StoredTwin(stored, _) => {
                library.settings_for(&stored.recovery.info)
            }
            Source::Imported(save, _) | Source::Practice(save) | Source::Ended(save) => {
                library.settings_for(&save.replay.info)
            }
        };
        for warning in warnings {
            library.tell(warning);
        }
        let is_from_file = matches!(source, Source::StoredTwin(..) | Source::Imported(..));
        let is_in_journal = matches!(source, Source::Stored(_));
        let super_wizard = matches!(source, Source::New(new) if new.super_wizard);

        let superseded = match &mut source {
            Source::Imported(_, earlier) | Source::StoredTwin(_, earlier) => {
                std::mem::take(earlier)
            }
            _ => Vec::new(),
        };
        let finished = if let Source::Ended(save) = &source {
            Some(library.finished_from(save))
        } else {
            library.forget_ending();
            None
        };
        let begin = |info: GameInfo| {
            let folder = library.folder(paths::GAMES, &info.id.to_string());
            (info.new_game(), History::default(), Recorder::start(folder, info))
        };
        let (game, history, recorder) = match source {
            Source::New(new) => begin(new.begin(&*host, &settings)),
            Source::Tutorial => begin(begin_tutorial(&*host, &settings)),
            Source::Stored(stored) | Source::StoredTwin(stored, _) => {
                if let Some(loss) = stored.loss() {
                    library.tell(loss);
                }
                let StoredGame { folder, recovery, .. } = *stored;
                let mut recorder = Recorder::resume(folder, &recovery);
                if is_from_file {
                    recorder.mark_imported();
                }
                let history = recovered_history(&recovery);
                (recovery.game, history, recorder)
            }
            Source::Imported(save, _) => {
                let id = GameId(host.random_u64());
                let folder = library.folder(paths::GAMES, &id.to_string());
                let recorder = Recorder::import(folder, id, &save);
                (save.game, save.notes.read().unwrap_or_default(), recorder)
            }
            Source::Practice(save) => {
                let id = GameId(host.random_u64());
                let folder = library.folder(paths::GAMES, &id.to_string());
                let info = save.replay.info.for_practice(id, host.now().as_second());
                let recorder = Recorder::take_over(folder, info, &save);
                (save.game, History::default(), recorder)
            }
            Source::Ended(save) => {
                let info = save.replay.info.clone();
                let folder = library.folder(paths::GAMES, &info.id.to_string());
                let recorder = Recorder::take_over(folder, info, &save);
                (save.game, save.notes.read().unwrap_or_default(), recorder)
            }
        };

        let context = HostContext {
            can_save: true,
            first_game,
            resumed,
            kind: kind_of(recorder.info()),
            year: Offset::UTC.to_datetime(host.now()).year().into(),
            ..host.context()
        };
        let mut app = App::new(game, settings, context, history);
        if let Some(done) = &recorder.info().lessons {
            app.teach(Tutorial::resume(done));
        }
        let mut active = Self { superseded, finished, ..Self::following(app, recorder, resumed) };
        if super_wizard {
            active.app.make_super_wizard();
        }
        // What a file or a replay held is in no journal, and a new game must find out that it can be
        // saved.
        if !is_in_journal && active.finished.is_none() {
            active.take_snapshot(library);
        }
        active
    }

    fn following(mut app: App, mut recorder: Recorder<Folder>, touched: bool) -> Self {
        if recorder.steps() == 0 {
            recorder.record(None, app.game(), scene_of(app.picture()));
        }
        let recorder = Rc::new(RefCell::new(recorder));
        let touched = Rc::new(Cell::new(touched));
        app.observe({
            let recorder = recorder.clone();
            let touched = touched.clone();
            move |command, game, settings| {
                record_step(&mut recorder.borrow_mut(), Some(command), game, settings);
                touched.set(touched.get() || is_play(command));
            }
        });
        let bones = BonesWatch::new(app.game());
        Self {
            app,
            recorder,
            touched,
            bones,
            superseded: Vec::new(),
            failure: None,
            finished: None,
        }
    }

    pub fn info(&self) -> Ref<'_, GameInfo> {
        Ref::map(self.recorder.borrow(), Recorder::info)
    }

    pub fn folder_name(&self) -> String {
        self.recorder.borrow().storage().name().to_owned()
    }

    pub fn is_touched(&self) -> bool {
        self.touched.get() || self.app.is_assisted()
    }

    /// Whether it has a folder to keep up to date: it has been begun, and not yet recorded.
    fn is_stored(&self) -> bool {
        self.is_touched() && self.finished.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.app.game().view().ending().is_some()
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Whether anything that has been played would be lost if the process ended now.
    pub fn is_at_risk(&self) -> bool {
        self.is_stored() && !self.recorder.borrow().is_safe()
    }

    /// Makes what has just been played outlive the process. Call it before showing that.
    pub fn journal(&mut self, library: &mut Library) {
        self.write_journal(library);
        // Practice must not use up the bones that a real game could meet, and they are deleted
        // only once the step that met them is stored.
        if self.info().practice || self.is_at_risk() {
            return;
        }
        for notice in self.bones.tend(&*library.store, &mut self.app) {
            library.tell(notice);
        }
        self.write_journal(library);
    }

    fn write_journal(&mut self, library: &mut Library) {
        if !self.is_stored() {
            return;
        }
        let mut recorder = self.recorder.borrow_mut();
        recorder.rename(self.app.settings().name());
        // Only a snapshot keeps these two, which must be stored before what follows them is seen.
        let lessons = self.app.tutorial().map(Tutorial::lessons_done);
        let has_learnt = lessons != recorder.info().lessons;
        recorder.note_lessons(lessons);
        let newly_assisted = self.app.is_assisted() && !recorder.info().assisted;
        if newly_assisted {
            recorder.mark_assisted();
        }
        if let Err(error) = recorder.flush() {
            self.failure = Some(error.to_string());
        }
        let is_urgent = has_learnt || newly_assisted || self.is_over() || !recorder.is_safe();
        let is_due = recorder.is_snapshot_due();
        drop(recorder);
        self.pass_on_notices(library);
        if is_urgent && is_due {
            self.take_snapshot(library);
        }
    }

    /// Whether the hero has changed level, or many steps have passed, since the last snapshot.
    pub fn is_snapshot_due(&self) -> bool {
        self.is_stored() && self.recorder.borrow().is_snapshot_due()
    }

    /// Whether [`take_snapshot`](Self::take_snapshot) has anything to do.
    pub fn wants_snapshot(&self) -> bool {
        let is_ahead = self.is_touched() && !self.recorder.borrow().has_snapshot_of_all();
        self.finished.is_none() && (is_ahead || self.failure.is_some())
    }

    /// Stores the game so that it outlives a power cut and a change to the rules. If it is over,
    /// that means finishing it.
    pub fn take_snapshot(&mut self, library: &mut Library) {
        let mut recorder = self.recorder.borrow_mut();
        let game = self.app.game();
        let settings = self.app.settings();
        let history = self.app.history();
        let result = if !self.is_touched() {
            recorder.storage_mut().probe()
        } else if game.view().ending().is_none() {
            recorder.take_snapshot(game, &Notes::of(history))
        } else {
            library.finish(&mut recorder, game, settings, history).map(|finished| {
                if library.host.keeps_ending()
                    && let Some(replay) = &finished.replay
                {
                    library.keep_ending(&recorder.export_with(game, &Notes::of(history), replay));
                }
                self.finished = Some(finished);
            })
        };
        drop(recorder);
        self.failure = result.err().map(|error| error.to_string());
        if self.failure.is_none() {
            self.delete_superseded(library);
        }
        self.pass_on_notices(library);
    }

    fn delete_superseded(&mut self, library: &mut Library) {
        for mut earlier in self.superseded.drain(..) {
            let game = format!("Your saved game at turn {}", earlier.progress().turn);
            library.tell(match earlier.folder.move_into(paths::DELETED) {
                Ok(_) => format!("{game} gives way to this one. It is among the deleted games."),
                Err(error) => format!("{game} is still there: {error}"),
            });
        }
    }

    fn pass_on_notices(&mut self, library: &mut Library) {
        let mut recorder = self.recorder.borrow_mut();
        for set_aside in recorder.take_set_aside() {
            library
                .tell(format!("{set_aside}; you are at turn {}.", self.app.game().view().turn()));
        }
        if let Some(warning) = recorder.storage_mut().take_lock_warning() {
            library.tell(warning);
        }
    }

    pub fn export(&mut self) -> io::Result<Export> {
        let mut recorder = self.recorder.borrow_mut();
        recorder.rename(self.app.settings().name());
        Export::new(&mut recorder, self.app.game(), self.app.history())
    }

    /// Where its morgue file and its replay are, once it is over and recorded.
    pub fn finished_files(&self) -> Option<&FinishedFiles> {
        self.finished.as_ref().map(|finished| &finished.files)
    }

    /// Its replay, whether or not that has been stored yet.
    pub fn replay(&mut self) -> io::Result<Replay> {
        let mut recorder = self.recorder.borrow_mut();
        let Some(finished) = &self.finished else { return recorder.replay(self.app.game()) };
        let unreadable = || io::Error::other(format!("{} cannot be read", finished.files.replay));
        finished.replay.clone().ok_or_else(unreadable)
    }

    /// Lets go of its lock until the next write, and of the states that it was to supersede.
    pub fn unlock(&mut self) {
        self.superseded.clear();
        self.recorder.borrow_mut().storage_mut().unlock();
    }

    /// Leaves the game as it was last stored, so take a snapshot first.
    pub fn close(&mut self) -> Result<Kept, NotKept> {
        if !self.is_touched() {
            // An empty folder that stays is cleared at a later start.
            let _ = self.recorder.borrow_mut().storage_mut().discard();
            return Ok(Kept::Untouched);
        }
        let failure = self.failure.clone().unwrap_or_default();
        if self.is_at_risk() {
            return Err(NotKept::Unsaved(failure));
        }
        match &self.finished {
            Some(finished) => Ok(Kept::Finished(finished.files.clone())),
            None if self.is_over() => Err(NotKept::Unrecorded(failure)),
            None => Ok(Kept::Saved),
        }
    }
}
