//! A visit to the page: one game after another, each kept safe as it is played.

mod input;
mod keyboard;
mod opening;
mod requests;
mod screen;
mod speech;

use yendor_record::Digest;
use yendor_ui::{App, Cue, Demo, Keeper, Viewer};
use yendor_variants::Variant;

pub use keyboard::Press;
pub use opening::Link;

use crate::frame::Viewport;
use crate::store::{Bones, File, Folder, Shelf};
use speech::Speech;

/// What only the browser knows.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    /// The seconds since 1970.
    pub now: fn() -> i64,
    /// A random number.
    pub luck: fn() -> u64,
    /// The year.
    pub year: i32,
}

/// The game on the page, and whatever is being watched in front of it.
///
/// After any input, commit the shelf's changes and only then paint the [`frame`](Self::frame).
pub struct Session {
    shelf: Shelf,
    surroundings: Surroundings,
    viewport: Viewport,
    table: Table,
    show: Option<Show>,
    speech: Speech,
    cue: Option<Cue>,
    download: Option<File>,
    jolted: bool,
}

/// One game.
struct Table {
    app: App,
    keeper: Keeper<Folder>,
    /// Whether it is over, and its files have taken the place of its save.
    finished: bool,
}

/// Something that plays by itself.
enum Show {
    Replay(Box<Viewer>),
    Demo(Box<Demo>, Variant),
}

impl Session {
    /// Resumes or starts the game that a link asks for.
    pub fn new(shelf: Shelf, surroundings: Surroundings, viewport: Viewport, link: &Link) -> Self {
        let (mut notices, first_visit) = (Vec::new(), shelf.is_new());
        let table = Table::linked(&shelf, surroundings, link, &mut notices);
        let mut session = Self {
            shelf,
            surroundings,
            viewport,
            table,
            show: None,
            speech: Speech::default(),
            cue: None,
            download: None,
            jolted: false,
        };
        session.look(viewport);
        if first_visit && viewport.touch {
            session.table.app.notify("Tap to go or to attack. Hold for a menu.");
        }
        session.begin(&notices);
        if link.demo {
            let named = link.variant.as_ref().and_then(|name| name.trim().parse().ok());
            session.watch_bot(named.unwrap_or_default());
        }
        session
    }

    /// Shows the game that has just been put on the table.
    fn begin(&mut self, notices: &[String]) {
        (self.show, self.speech) = (None, Speech::default());
        self.look(self.viewport);
        notices.iter().for_each(|notice| self.table.app.warn(notice));
        self.settle();
    }

    /// Makes safe what has just been played, and does what the interface has asked for.
    fn settle(&mut self) {
        self.show.take_if(|show| match show {
            Show::Replay(viewer) => viewer.is_closed(),
            Show::Demo(demo, _) => demo.is_closed(),
        });
        loop {
            self.cue = self.cue.max(self.table.app.cue());
            self.table.keep(&self.shelf, self.surroundings);
            let requests = self.table.app.take_requests();
            if requests.is_empty() {
                return self.speech.listen(&self.table.app);
            }
            requests.into_iter().for_each(|request| self.answer(request));
        }
    }

    /// Takes a snapshot, which outlives a change to the rules. Call it when the page is hidden.
    pub fn put_away(&mut self) {
        let Table { app, keeper, finished } = &mut self.table;
        if !*finished && let Err(error) = keeper.checkpoint(app) {
            app.warn(&format!("Cannot save: {error}."));
        }
    }

    /// The interface to the game.
    pub fn app(&self) -> &App {
        &self.table.app
    }

    /// A digest of the game's whole state, as `yendor run` gives it.
    pub fn digest(&self) -> Digest {
        Digest::of(self.table.app.game())
    }

    /// A file that the player has asked for.
    pub fn take_download(&mut self) -> Option<File> {
        self.download.take()
    }

    /// Whether keys that were pressed before now should be dropped.
    pub fn take_jolt(&mut self) -> bool {
        std::mem::take(&mut self.jolted)
    }
}

impl Table {
    fn keep(&mut self, shelf: &Shelf, surroundings: Surroundings) {
        let Self { app, keeper, finished: finished @ false } = self else { return };
        keeper.journal(app);
        keeper.tend_bones(app, &mut Bones(shelf));
        if app.game().view().ending().is_none() {
            return keeper.checkpoint_if_due(app);
        }
        match shelf.finish(app, keeper, (surroundings.now)()) {
            Ok(()) => *finished = true,
            Err(error) => app.warn(&format!("Cannot record the game yet: {error}.")),
        }
    }

    fn id(&mut self) -> String {
        self.keeper.recorder().storage_mut().id.clone()
    }
}
