//! The interface as a host sees it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use yendor_engine::{Bones, Command, Game};
use yendor_variants::Variant;
use yendor_variants::interface::Action;

use super::console::Console;
use super::controller::Controller;
use super::latch::{Latch, RELEASE};
use super::runner::Runner;
use crate::commands;
use crate::draw::{GameScreen, Picture};
use crate::host::HostContext;
use crate::input::{Control, Controls, Device, Hint, Input, Key, Stance};
use crate::pages::{card, greeting, morgue, post_tip, share_lines};
use crate::panel::{Content, KeyRole, List, Panel, Scores, Tip};
use crate::presentation::{Banner, Blow, Presentation};
use crate::replay::{ReplaySource, Viewer};
use crate::request::{Playback, Request, SavedGame};
use crate::screens::lists::Games;
use crate::screens::page::Page;
use crate::screens::{Intent, Pointer, Role, Transition, main_action, morgue_page, share_page};
use crate::settings::Settings;
use crate::style::{Cue, Ink};
use crate::tutorial::{Tutorial, invitation};
use crate::words::{History, Message, capitalized};

const WALKING_PACE: Duration = Duration::from_millis(12);
const BOT_PACE: Duration = Duration::from_millis(60);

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

/// Starting, and what the host can ask about.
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

/// Input, and the passing of time.
impl App {
    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        let press = match input {
            Input::Key(key) => Press::Key(key),
            Input::Press(_) => Press::Button,
            _ => return self.take(input),
        };
        if self.latch.holds_back(Some(press)) {
            return;
        }
        self.take(input);
        // A held key is typed ahead without end, so it is not enough to drop what is waiting.
        let requests = &self.controller.runner.console.requests;
        if requests.contains(&Request::DiscardTypeAhead)
            && (self.game().view().is_over() || self.controls().stance == Stance::AnyKey)
        {
            self.latch.catch(Some(press), RELEASE);
        }
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Resize { width, height } => self.resize(Rect::new(0, 0, width, height)),
            _ if self.viewer.is_some() => self.watch(input),
            // Nobody should play blind, but the game can still be left.
            Input::Key(key) if self.is_too_small() => {
                let cx = self.controller.runner.context();
                if key.is_ctrl('c') || cx.command_of(key) == Some(Action::Save) {
                    self.controller.apply(Intent::save_and_exit(&cx).into());
                }
            }
            _ if self.is_too_small() => {}
            Input::Key(key) => self.controller.key(key),
            Input::Press(Control::Command(action)) => self.controller.press_command(action),
            Input::Press(control) => self.controller.press(control),
            Input::Mouse { action, x, y } if self.settings().mouse() => {
                let target = self.game_screen().target(Position::new(x, y));
                self.controller.point(Pointer::new(action, target));
            }
            Input::Mouse { .. } => {}
            Input::Point(action, target) => self.controller.point(Pointer::new(action, target)),
            Input::Fill { field, text } => self.controller.fill(field, &text),
            Input::Paste(text) => self.controller.paste(&text),
        }
    }

    /// Says what the player now has in hand, so that hints name its keys, clicks or taps.
    pub fn use_device(&mut self, device: Device) {
        self.controller.runner.console.use_device(device);
    }

    /// The control that gives the command with this name in `config.toml`, if the game has one.
    pub fn command_named(&self, name: &str) -> Option<Control> {
        let mut offered = self.controller.runner.console.keymap.offered();
        offered.find(|&action| commands::name(action) == name).map(Control::Command)
    }

    /// Whether a press of this would do anything just now.
    pub fn takes(&self, control: Control) -> bool {
        let Control::Command(action) = control else { return true };
        self.viewer.is_none() && self.controller.takes_command(action)
    }

    /// Whether a walk, a count or the bot is playing on without input.
    pub fn is_busy(&self) -> bool {
        self.controller.is_busy()
    }

    /// How long to wait for input before calling [`tick`](Self::tick). Ask again after each call.
    pub fn wake_in(&self) -> Option<Duration> {
        if let Some(viewer) = &self.viewer {
            return viewer.wake_in();
        }
        let runner = &self.controller.runner;
        let pace = if runner.autoplay.bot_plays {
            BOT_PACE
        } else if self.controller.walks_visibly() {
            WALKING_PACE
        } else {
            Duration::ZERO
        };
        let frame = runner.animation.frame().map(|frame| frame.lasts);
        let release = runner.held_key.released_in().or(self.latch.released_in());
        frame.or(self.controller.is_busy().then_some(pace)).or(release)
    }

    /// Advances animation and automatic play.
    pub fn tick(&mut self) {
        if let Some(viewer) = &mut self.viewer {
            return viewer.tick();
        }
        if self.controller.runner.animation.frame().is_none() {
            self.latch.release();
        }
        if !self.controller.runner.animation.advance() {
            self.controller.runner.held_key.release();
            self.controller.settle();
        }
    }

    fn watch(&mut self, input: Input) {
        let Some(viewer) = &mut self.viewer else { return };
        viewer.handle(input);
        if let Some(viewer) = self.viewer.take_if(|viewer| viewer.is_closed()) {
            let requests = &mut self.controller.runner.console.requests;
            requests.extend(viewer.chosen_frame().map(Request::Practice));
            // What closed it must not go on to close the screen beneath.
            self.controller.runner.discard_type_ahead();
        }
    }

    fn is_too_small(&self) -> bool {
        self.controller.runner.console.layout().is_too_small()
    }

    fn resize(&mut self, screen: Rect) {
        self.controller.runner.console.resize(screen);
        self.controller.map.hover = None;
        self.controller.fit_messages();
    }
}

/// What it asks of the host, and the answers.
impl App {
    /// What the host has been asked to do since this was last called.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.controller.runner.console.requests)
    }

    /// Answers [`Request::ShowScores`]. At the end of a game they are part of its screens.
    pub fn show_scores(&mut self, scores: Scores) {
        self.controller.runner.scores = scores;
        if !self.game().view().is_over() {
            self.controller.apply(Transition::push(Page::scores()));
        }
    }

    /// Answers [`Request::ShowMorgue`], with a line for each file that says where it is kept.
    pub fn show_morgue(&mut self, whereabouts: Vec<String>) {
        let kind = self.controller.runner.console.host.kind;
        let text = morgue(self.game(), self.settings(), self.history(), kind);
        self.controller.apply(Transition::push(morgue_page(text, whereabouts)));
    }

    /// Answers [`Request::Share`], given whether the bot has helped at any time and the address of
    /// any site. It shows a few lines about the finished game, and returns them.
    pub fn share(&mut self, assisted: bool, site: Option<&str>) -> Vec<String> {
        let kind = self.controller.runner.console.host.kind;
        let lines = share_lines(self.game(), self.settings(), kind, assisted, site);
        self.controller.apply(Transition::push(share_page(lines.clone())));
        lines
    }

    /// Answers [`Request::PlayBack`] with the finished game's replay.
    pub fn play_back(&mut self, replay: Box<dyn ReplaySource>, playback: Playback) {
        self.viewer = Some(Viewer::review(replay, playback, self.settings().theme()));
    }

    /// Answers [`Request::ListGames`] with the other unfinished games, and the count of deleted ones.
    pub fn show_games(&mut self, games: Vec<SavedGame>, deleted: usize) {
        self.controller.apply(Games::unfinished(games, deleted));
        self.controller.fit_messages();
    }

    /// Answers [`Request::ListGames`] with the deleted games.
    pub fn show_deleted_games(&mut self, games: Vec<SavedGame>) {
        self.controller.apply(Games::deleted(games));
        self.controller.fit_messages();
    }

    /// Tells the player something.
    pub fn notify(&mut self, text: &str) {
        self.controller.runner.post(Message::new(text, Ink::Text));
        self.controller.fit_messages();
    }

    /// Tells the player that something has gone wrong.
    pub fn warn(&mut self, text: &str) {
        self.controller.runner.post(Message::new(text, Ink::Warning));
        self.controller.fit_messages();
    }

    /// Puts a marker on every screen, or takes it off, to say that the game is not being saved.
    pub fn mark_unsaved(&mut self, unsaved: bool) {
        self.controller.runner.messages.unsaved = unsaved;
    }
}

/// What there is to show, by its meaning.
impl App {
    /// The whole screen.
    pub fn presentation(&self) -> Presentation {
        if let Some(viewer) = &self.viewer {
            return viewer.presentation();
        }
        let Controller { runner, map, screens, .. } = &self.controller;
        let is_waiting = screens.is_empty() && !self.is_busy();
        let hovered = map.hover.filter(|_| is_waiting);
        let banner = runner.autoplay.bot_plays.then(|| Banner {
            title: "The bot plays",
            state: format!(
                "{}, turn {}",
                capitalized(runner.autoplay.intention),
                self.game().view().turn()
            ),
            buttons: vec![Control::Back.to("stop")],
            position: None,
        });
        Presentation {
            card: hovered.and_then(|at| card(runner.voice(), at, true)),
            tip: self.tip(),
            count: map.count,
            bar: self.bar(),
            main_action: is_waiting.then(|| self.main_action()),
            banner,
            ..runner.presentation(self.panel())
        }
    }

    /// The blows that have been struck since this was last called, unless motion is not wanted.
    pub fn take_blows(&mut self) -> Vec<Blow> {
        self.controller.runner.animation.take_blows()
    }

    /// Whatever is open over the map.
    pub fn panel(&self) -> Option<Panel> {
        Some(self.controller.screens.top()?.panel(&self.controller.runner.context()))
    }

    /// A number for that, which no other screen of this game has had.
    pub fn screen_number(&self) -> Option<u64> {
        self.controller.screens.top_number()
    }

    /// Whether the finished game is being played back in front of it.
    pub fn is_playing_back(&self) -> bool {
        self.viewer.is_some()
    }

    /// The key that does what a button does.
    pub fn key_for(&self, control: Control) -> Option<Key> {
        match control {
            Control::Command(action) => self.controller.runner.console.keymap.key(action),
            _ => control.key(),
        }
    }

    /// The tutorial's lesson; or, until the first turn of a first game, word of the tutorial.
    pub fn tip(&self) -> Option<Tip> {
        let runner = &self.controller.runner;
        let Console { host, keymap, .. } = &runner.console;
        let is_at_map = self.controller.screens.is_empty() && !self.controller.is_busy();
        let Some(tutorial) = &runner.tutorial else {
            if host.reflows
                && is_at_map
                && let Some(tip) = post_tip(runner.voice(), keymap)
            {
                return Some(tip);
            }
            // A trading post has a notice of its own in that place.
            let view = self.game().view();
            let is_new = host.first_game && host.can_save && view.turn() == 0 && view.depth() > 0;
            return (is_new && is_at_map).then(|| invitation(keymap));
        };
        // Its keys would not work on another screen, but it may have named an item to choose.
        let asks_for_item = |panel: Panel| {
            matches!(panel.content, Content::List(List { keys: KeyRole::PackLetters, .. }))
        };
        if is_at_map || self.panel().is_some_and(asks_for_item) {
            tutorial.tip(runner.voice(), keymap)
        } else {
            None
        }
    }

    /// What is being waited for, and the buttons that answer it.
    pub fn controls(&self) -> Controls {
        if let Some(viewer) = &self.viewer {
            return Controls { stance: Stance::Answering, buttons: viewer.buttons() };
        }
        if self.controller.is_paging() {
            return Controls { stance: Stance::Answering, buttons: vec![Control::More.to("more")] };
        }
        if let Some(panel) = self.panel() {
            return panel.controls();
        }
        Controls { stance: Stance::Playing, buttons: self.bar() }
    }

    fn bar(&self) -> Vec<Hint> {
        let on_bar = |action| {
            let spec = commands::spec(action);
            if spec.is_on_bar { Some(Control::Command(action).to(spec.button?)) } else { None }
        };
        self.controller.runner.console.keymap.offered().filter_map(on_bar).collect()
    }

    /// What makes sense now, for a host's main button.
    pub fn main_action(&self) -> Hint {
        main_action(&self.controller.runner.context())
    }

    /// The messages since the player's last command, oldest first.
    pub fn news(&self) -> Vec<String> {
        self.history()
            .latest(self.controller.runner.messages.fresh)
            .map(|entry| entry.told().text)
            .collect()
    }

    /// The cue that matters most in the last step.
    pub fn cue(&self) -> Option<Cue> {
        self.game().events().iter().filter_map(Cue::of).max()
    }
}

/// The same in cells.
impl App {
    /// Draws the whole screen, and returns where the cursor belongs if it should be shown.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        self.fit_to(buffer);
        match &self.viewer {
            Some(viewer) => viewer.draw(buffer),
            None => self.game_screen().draw(buffer),
        }
    }

    /// The map, the status and the messages of the last step.
    pub fn picture(&self) -> Picture {
        Picture::of(self.game(), self.settings(), self.controller.runner.step_messages.clone())
    }

    fn fit_to(&mut self, buffer: &Buffer) {
        if buffer.area != self.controller.runner.console.layout().screen {
            self.resize(buffer.area);
        }
    }

    fn game_screen(&self) -> GameScreen<'_> {
        let Controller { runner, map, .. } = &self.controller;
        let pauses = self.controller.role() == Some(Role::Pause) && !runner.console.host.scripted;
        let bare = runner.game_screen(self.controller.is_paging() || pauses);
        GameScreen {
            panel: self.panel(),
            tip: self.tip(),
            count: map.count,
            hover: map.hover,
            ..bare
        }
        .focused()
    }
}
