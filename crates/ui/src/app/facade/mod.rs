//! The interface as a host sees it.

mod answers;
mod cells;
mod input;
mod meaning;

use yendor_engine::{Bones, Command, Game};
use yendor_variants::Variant;

use super::controller::Controller;
use super::latch::Latch;
use super::runner::Runner;
use crate::commands;
use crate::host::HostContext;
use crate::input::Key;
use crate::pages::greeting;
use crate::replay::Viewer;
use crate::settings::Settings;
use crate::tutorial::Tutorial;
use crate::words::History;

/// One game and everything on the screen around it.
///
/// After each [`handle`](Self::handle) or [`tick`](Self::tick) the host takes the requests, shows
/// the game, and waits for input for no longer than [`wake_in`](Self::wake_in). It may have it
/// [drawn](Self::draw) in cells, or show its [`presentation`](Self::presentation) in a way of its own.
///
/// ```
/// use ratatui::{buffer::Buffer, layout::Rect};
/// use yendor_engine::{Game, Setup};
/// use yendor_ui::{App, History, HostContext, Settings, parse_keys};
/// use yendor_variants::Variant;
///
/// let game = Game::new(Variant::Rogue54.rules(), Setup::new(7));
/// let settings = Settings::new(Variant::Rogue54);
/// let mut app = App::new(game, settings, HostContext::default(), History::default());
/// for input in parse_keys("sw")? {
///     app.handle(input);
/// }
/// assert_eq!(app.game().view().turn(), 1);
/// assert_eq!(app.panel().unwrap().title, "Wield what?");
///
/// let mut screen = Buffer::empty(Rect::new(0, 0, 80, 24));
/// app.draw(&mut screen);
/// assert_eq!(screen[(0, 0)].symbol(), "W");
/// # Ok::<(), yendor_ui::KeysError>(())
/// ```
pub struct App {
    controller: Controller,
    /// The finished game, played back in front of its ending.
    viewer: Option<Viewer>,
    /// What brought up a screen of the ending or a prompt for any key, until it has been let go.
    latch: Latch<Press>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Press {
    Key(Key),
    /// Any button, since each screen puts others in the same places.
    Button,
}

impl App {
    /// Starts the interface on a game of the variant that the settings were made for. The screen
    /// is taken to be 80×24 until it is resized or drawn.
    pub fn new(game: Game, settings: Settings, host: HostContext, history: History) -> Self {
        let mut runner = Runner::new(game, settings, host, history);
        if runner.game.view().is_over() {
            runner.messages.recall(runner.game.view().turn());
        } else {
            let events = runner.game.events();
            runner.tell(greeting(runner.voice(), &runner.console.keymap, host, events));
        }
        runner.messages.make_room(usize::MAX, &runner.console);
        let mut controller = Controller::new(runner);
        controller.settle();
        Self { controller, viewer: None, latch: Latch::default() }
    }

    /// Has `observer` called with each command from now on, just after the game has taken it. One
    /// input may give many.
    pub fn observe(&mut self, observer: impl FnMut(&Command, &Game, &Settings) + 'static) {
        self.controller.runner.observer = Some(Box::new(observer));
    }

    /// Lets a wizard skip his allocation and the starting post, and start in great strength. It
    /// does nothing for anyone else, or in a game without classes.
    pub fn make_super_wizard(&mut self) {
        self.controller.runner.super_wizard = self.game().view().is_wizard();
        self.controller.settle();
    }

    /// Gives the lessons of the tutorial, in a game that began from [its start](Tutorial::start).
    pub fn teach(&mut self, tutorial: Tutorial) {
        self.controller.runner.tutorial = Some(tutorial);
    }

    /// How far those have come, if they are being given.
    pub fn tutorial(&self) -> Option<&Tutorial> {
        self.controller.runner.tutorial.as_ref()
    }

    /// Hands the game some bones. The player sees nothing of it.
    pub fn load_bones(&mut self, bones: Bones) {
        self.controller.runner.step(&Command::LoadBones(Box::new(bones)));
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.controller.runner.game
    }

    /// Its variant.
    pub fn variant(&self) -> Variant {
        self.settings().variant()
    }

    /// The settings in effect.
    pub fn settings(&self) -> &Settings {
        &self.controller.runner.console.settings
    }

    /// The messages so far.
    pub fn history(&self) -> &History {
        &self.controller.runner.messages.history
    }

    /// How many commands it has given the game.
    pub fn steps(&self) -> u64 {
        self.controller.runner.steps
    }

    /// Whether the bot has given a hint or played since this interface was made.
    pub fn is_assisted(&self) -> bool {
        self.controller.runner.autoplay.bot.is_some()
    }

    /// The columns and rows of the screen, as last resized or drawn.
    pub fn size(&self) -> (u16, u16) {
        let screen = self.controller.runner.console.layout().screen;
        (screen.width, screen.height)
    }

    /// Whether this key is a command just now, for a host that would otherwise keep it for itself.
    pub fn takes_key(&self, key: Key) -> bool {
        let cx = self.controller.runner.context();
        cx.command_of(key).is_some_and(|action| commands::spec(action).is_available(cx.now()))
    }
}
