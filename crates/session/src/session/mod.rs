//! A sitting: one game after another, each kept safe as it is played.

mod host_request;
mod requests;
mod review;

use std::io;
use std::time::Duration;

use yendor_record::{GameId, Save};
use yendor_ui::{App, Input};

pub use host_request::HostRequest;

use crate::active_game::{ActiveGame, Kept, NotKept};
use crate::library::{FinishedFiles, Library};
use crate::opening::Opening;
use crate::portable::Export;

/// A player who gives no command for this long has paused.
const PAUSE: Duration = Duration::from_secs(1);
/// How often saving is tried while it fails, if no command comes first.
const RETRY: Duration = Duration::from_secs(3);

/// The game on the screen, and the library behind it.
///
/// A host gives its input to the [interface](Self::app_mut), and then calls
/// [`settle`](Self::settle) before it draws. It calls [`take_snapshot`](Self::take_snapshot) when
/// one [is due](Self::is_snapshot_due), when the player [pauses](Self::snapshot_after), and when he
/// looks away.
pub struct Session {
    library: Library,
    game: ActiveGame,
    /// Whether the player has been told that saving fails.
    told_of_trouble: bool,
    /// The step at which he was warned that leaving would lose turns.
    warned_of_loss_at: Option<u64>,
    /// What he has been told, and the files of the games that he has finished.
    notices: Vec<String>,
    finished: Vec<FinishedFiles>,
}

/// What a host has to say once a session is over.
#[derive(Debug)]
pub struct SessionSummary {
    /// What became of the last game.
    pub last_game: Result<Kept, NotKept>,
    /// The files of those that were finished before it.
    pub finished: Vec<FinishedFiles>,
    /// The notices that were shown, to be repeated where a path can be copied.
    pub notices: Vec<String>,
}

impl Session {
    /// Puts a game on the screen. The library's notices are shown at the first settling.
    pub fn open(mut library: Library, opening: Opening) -> Self {
        library.tidy();
        Self {
            game: ActiveGame::open(&mut library, opening),
            library,
            told_of_trouble: false,
            warned_of_loss_at: None,
            notices: Vec::new(),
            finished: Vec::new(),
        }
    }

    /// The interface to the game.
    pub fn app(&self) -> &App {
        &self.game.app
    }

    /// The same, to give it input and to draw it.
    pub fn app_mut(&mut self) -> &mut App {
        &mut self.game.app
    }

    /// The library. Its notices are shown at the next settling.
    pub fn library(&mut self) -> &mut Library {
        &mut self.library
    }

    /// Which game is on the screen.
    pub fn game_id(&self) -> GameId {
        self.game.info().id
    }

    /// Whether it is new, and nothing has been played in it.
    pub fn is_untouched(&self) -> bool {
        !self.game.is_touched()
    }

    /// Makes safe what has just been played, and does what the interface has asked for. It gives
    /// whatever of that only the host can do.
    #[must_use]
    pub fn settle(&mut self) -> Vec<HostRequest> {
        let mut for_host = Vec::new();
        loop {
            self.game.journal(&mut self.library);
            self.report();
            let requests = self.game.app.take_requests();
            if requests.is_empty() {
                return for_host;
            }
            for request in requests {
                for_host.extend(self.answer(request));
            }
        }
    }

    /// Whether it is time for a snapshot. That waits for the store, so draw first.
    pub fn is_snapshot_due(&self) -> bool {
        self.game.is_snapshot_due()
    }

    /// After how long without input to take a snapshot, if there is a reason to.
    pub fn snapshot_after(&self) -> Option<Duration> {
        if self.game.failure().is_some() {
            Some(RETRY)
        } else {
            self.game.wants_snapshot().then_some(PAUSE)
        }
    }

    /// Stores the game so that it outlives a power cut and a change to the rules, unless that has
    /// been done. It is also another try if saving fails.
    pub fn take_snapshot(&mut self) {
        self.game.journal(&mut self.library);
        if self.game.wants_snapshot() {
            self.game.take_snapshot(&mut self.library);
        }
        self.report();
    }

    /// Why the game is not being saved, for as long as it is not.
    pub fn trouble(&self) -> Option<String> {
        match self.game.failure() {
            Some(failure) => Some(failure.to_owned()),
            None => self.library.store.check().err().map(|error| error.to_string()),
        }
    }

    /// Brings the player's news of the store up to date.
    fn report(&mut self) {
        for notice in self.library.take_notices() {
            if !self.notices.contains(&notice) {
                self.game.app.warn(&notice);
                self.notices.push(notice);
            }
        }
        let trouble = self.trouble();
        let was_told = std::mem::replace(&mut self.told_of_trouble, trouble.is_some());
        let is_over = self.game.is_over();
        let app = &mut self.game.app;
        app.mark_unsaved(trouble.is_some());
        match trouble {
            Some(_) if was_told => {}
            Some(cause) if is_over => app.warn(&format!("Cannot record the game yet: {cause}.")),
            Some(cause) => {
                app.warn(&format!(
                    "Cannot save: {cause}. Play goes on, and saving is tried again."
                ));
            }
            None if was_told => app.notify("Saving works again."),
            None => {}
        }
    }

    /// The game as one portable file.
    pub fn export(&mut self) -> io::Result<Export> {
        self.game.export()
    }

    /// Puts this game aside, and plays another. It tells whether it did.
    pub fn switch(&mut self, opening: Opening) -> bool {
        let may_leave = self.may_leave();
        if may_leave {
            self.replace_game(opening);
        }
        may_leave
    }

    /// The same for the game in a portable file, which may be a copy of this one.
    pub fn import(&mut self, save: Save) -> bool {
        if !self.may_leave() {
            return false;
        }
        if self.game.info().is_same_game(&save.replay.info) {
            self.game.unlock();
        }
        match Opening::import(&mut self.library, save) {
            Ok(opening) => self.replace_game(opening),
            Err(error) => {
                self.game.app.warn(&format!("Cannot open the file: {error}."));
                return false;
            }
        }
        true
    }

    /// Refuses the first time that the player would leave unsaved turns behind.
    fn may_leave(&mut self) -> bool {
        self.take_snapshot();
        let step = self.game.app.steps();
        if !self.game.is_at_risk() || self.warned_of_loss_at.replace(step) == Some(step) {
            return true;
        }
        let cause = self.trouble().unwrap_or_default();
        let remedy = if self.game.is_over() { "Make room" } else { "Make room or export the game" };
        let warning = format!("Not saved. {remedy}, or ask again to lose the last turns: {cause}.");
        self.game.app.warn(&warning);
        false
    }

    /// It follows [`may_leave`](Self::may_leave), which has made the last try at saving.
    fn replace_game(&mut self, opening: Opening) {
        match self.game.close() {
            Ok(Kept::Finished(finished)) => self.finished.push(finished),
            Ok(Kept::Saved | Kept::Untouched) => {}
            Err(error) => self.library.tell(format!("In the last game, {error}.")),
        }
        let (width, height) = self.game.app.size();
        self.game = ActiveGame::open(&mut self.library, opening);
        self.game.app.handle(Input::Resize { width, height });
        self.told_of_trouble = false;
        self.warned_of_loss_at = None;
    }

    /// Leaves the game in the store as it stands.
    pub fn close(mut self) -> SessionSummary {
        self.take_snapshot();
        SessionSummary {
            last_game: self.game.close(),
            finished: self.finished,
            notices: self.notices,
        }
    }
}
