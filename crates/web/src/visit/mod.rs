//! A visit to the page: a session, and whatever is being watched in front of it.

mod files;
mod input;
mod keyboard;
mod link;
mod screen;

use std::rc::Rc;
use std::time::Duration;

use yendor_record::{Digest, GameId, GameInfo};
use yendor_session::{Host, HostRequest, Library, NewGame, Session};
use yendor_ui::{App, Cue, Demo, Device, Viewer};
use yendor_variants::Variant;

pub use input::{PageInput, Place};
pub use keyboard::Press;
pub use link::{Beginning, Link};
pub use screen::About;

use crate::host::Browser;
use crate::store::{BrowserStore, File};

/// The game on the page, and whatever is being watched in front of it.
///
/// After any input, commit the store's changes and only then show the [`frame`](Self::frame).
pub struct Visit {
    session: Session,
    store: BrowserStore,
    browser: Browser,
    link: Link,
    device: Device,
    /// Whether the session's game only stands in until the player chooses one.
    has_no_game: bool,
    show: Option<Show>,
    /// The game that was last heard, and its count of steps then.
    heard: (GameId, u64),
    cue: Option<Cue>,
    download: Option<File>,
    /// What is yet to go to the clipboard.
    copy: Option<String>,
    jolted: bool,
}

/// Something that plays by itself.
enum Show {
    Replay(Box<Watched>),
    Demo(Box<Demo>, Variant),
}

/// A replay, and the file that it came from.
struct Watched {
    viewer: Viewer,
    info: GameInfo,
    file: Vec<u8>,
}

impl Visit {
    /// Resumes or starts the game that a link asks for.
    pub fn new(store: BrowserStore, browser: Browser, link: &Link) -> Self {
        let mut library = Library::new(Rc::new(store.clone()), Rc::new(browser.clone()));
        let (opening, faults) = link.follow(&mut library);
        let has_no_game = opening.is_none();
        let session = Session::open(library, opening.unwrap_or_else(|| NewGame::default().into()));
        let mut visit = Self {
            heard: (session.game_id(), 0),
            session,
            store,
            link: link.clone(),
            device: browser.device,
            browser,
            has_no_game,
            show: None,
            cue: None,
            download: None,
            copy: None,
            jolted: false,
        };
        let app = visit.session.app_mut();
        for fault in faults {
            app.warn(&fault);
        }
        visit.settle();
        if link.demo {
            let named = link.variant.as_ref().and_then(|name| name.trim().parse().ok());
            visit.watch_bot(named.unwrap_or_default());
        }
        visit
    }

    /// Takes in the records of a database that could not be read when the visit began.
    pub fn load_late(&mut self, files: Vec<File>) {
        for file in files {
            self.store.load(file);
        }
        if self.session.is_untouched()
            && let (Some(opening), _) = self.link.follow(self.session.library())
        {
            self.session.switch(opening);
        }
        self.settle();
    }

    /// Makes safe what has just been played, and does what the interface has asked for.
    fn settle(&mut self) {
        self.show.take_if(|show| match show {
            Show::Replay(watched) => watched.viewer.is_closed(),
            Show::Demo(demo, _) => demo.is_closed(),
        });
        self.hear_steps();
        loop {
            let requests = self.session.settle();
            if requests.is_empty() {
                break;
            }
            for request in requests {
                self.answer(request);
            }
        }
        if self.session.is_snapshot_due() {
            self.session.take_snapshot();
        }
        if self.heard.0 != self.session.game_id() {
            self.show = None;
            self.has_no_game = false;
            self.use_device(self.device);
        }
        self.heard = (self.session.game_id(), self.app().steps());
    }

    fn hear_steps(&mut self) {
        if self.heard.0 == self.session.game_id() && self.heard.1 != self.app().steps() {
            self.cue = self.cue.max(self.app().cue());
        }
    }

    fn answer(&mut self, request: HostRequest) {
        match request {
            // A page cannot close itself, and an ending stays until another game is chosen.
            HostRequest::Leave if self.app().game().view().is_over() => {}
            HostRequest::Leave => match self.session.trouble() {
                Some(cause) => {
                    let warning = format!("Not saved: {cause}. Export the game before you leave.");
                    self.session.app_mut().warn(&warning);
                }
                None => {
                    let news = "Each turn is kept as you play. Close the page when you like.";
                    self.session.app_mut().notify(news);
                }
            },
            HostRequest::Export(name) => self.export_as(&name),
            HostRequest::Share(lines) => self.copy = Some(lines.join("\n")),
            HostRequest::DiscardTypeAhead => self.jolted = true,
            HostRequest::Shell | HostRequest::Redraw => {}
        }
    }

    /// Puts this game aside, if it is unfinished, and begins another for a hero of this name.
    pub fn start(&mut self, beginning: Beginning, variant: Variant, name: &str, device: Device) {
        let library = self.session.library();
        let is_named = !name.trim().is_empty();
        let kept = if is_named { library.keep_name(name) } else { Ok(()) };
        let opening = beginning.opening(variant, library);
        self.device = device;
        self.session.switch(opening);
        if let Err(error) = kept {
            self.session.app_mut().warn(&format!("The name is not kept: {error}."));
        }
        self.settle();
    }

    /// Shows the bot playing a variant.
    pub fn watch_bot(&mut self, variant: Variant) {
        let (mut settings, _) = self.session.library().settings(variant);
        let _ = settings.set("name", "Bot");
        // A short seed is easier to note down.
        let seeds = (self.browser.random_u64)() % 1_000_000..=u64::MAX;
        self.watch(Show::Demo(Demo::new(settings, self.browser.context(), seeds).into(), variant));
    }

    /// Its frames would keep the game behind it from ever seeming to pause.
    fn watch(&mut self, show: Show) {
        self.take_snapshot();
        self.show = Some(show);
    }

    /// After how long without input to take a snapshot, if there is a reason to.
    pub fn snapshot_after(&self) -> Option<Duration> {
        self.session.snapshot_after()
    }

    /// Takes a snapshot, which outlives a change to the rules. Call it when the player pauses, and
    /// when the page is hidden.
    pub fn take_snapshot(&mut self) {
        self.session.take_snapshot();
        self.settle();
    }

    /// Notes why the page cannot commit the store's changes, or that it can again.
    pub fn set_trouble(&mut self, trouble: Option<String>) {
        self.store.set_trouble(trouble);
        self.settle();
    }

    /// The interface to the game.
    pub fn app(&self) -> &App {
        self.session.app()
    }

    /// A digest of the game's whole state, as `yendor run` gives it.
    pub fn digest(&self) -> Digest {
        Digest::of(self.app().game())
    }

    /// Text that the player has asked to have on his clipboard.
    pub fn take_copy(&mut self) -> Option<String> {
        self.copy.take()
    }

    /// Whether keys that were pressed before now should be dropped.
    pub fn take_jolt(&mut self) -> bool {
        std::mem::take(&mut self.jolted)
    }
}
