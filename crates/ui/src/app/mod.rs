//! The interface as a state machine: what the next input means, and what is on the screen.

mod animation;
mod automation;
mod bot;
mod character;
mod context_menu;
mod cursor;
mod demo;
mod dispatch;
mod ending;
mod host;
mod item_menus;
mod journeys;
mod lookups;
mod main_menus;
mod menu;
mod messages;
mod mouse;
mod options;
mod orders;
mod page;
mod prompts;
mod questions;
mod render;
mod saved_games;
mod state;
mod stepping;
mod talents;
mod text_prompts;
mod trade;
mod wizard;

use std::collections::VecDeque;
use std::mem;

use ratatui::layout::{Position, Rect};
use yendor_engine::{Bones, Command, Game, HEIGHT, ItemView, Pos, Question, WIDTH};
use yendor_pilot::Pilot;
use yendor_pilot::bot::Bot;
use yendor_variants::Variant;
use yendor_variants::interface::{Action, Interface};

pub use demo::Demo;
pub use state::{Context, GameList, Request, SavedGame};

use crate::draw::{Layout, Picture, TopLine};
use crate::input::{Key, Keymap};
use crate::settings::{Setting, Settings};
use crate::style::{Ink, Theme};
use crate::words::{History, Message, Voice};
use state::{AnimationFrame, FollowUp, Mode, Order};

/// One game and everything on the screen around it.
///
/// After each [`handle`](Self::handle) or [`tick`](Self::tick) the host takes the requests,
/// draws, and waits for input for no longer than [`wake_in`](Self::wake_in).
///
/// ```
/// use ratatui::{buffer::Buffer, layout::Rect};
/// use yendor_engine::{Game, Setup};
/// use yendor_ui::{App, Context, History, Settings, parse_keys};
/// use yendor_variants::Variant;
///
/// let game = Game::new(Variant::Rogue54.rules(), Setup::new(7));
/// let settings = Settings::new(Variant::Rogue54);
/// let mut app = App::new(game, settings, Context::default(), History::default());
/// for input in parse_keys("s<Esc>")? {
///     app.handle(input);
/// }
/// assert_eq!(app.game().view().turn(), 1);
///
/// let mut screen = Buffer::empty(Rect::new(0, 0, 80, 24));
/// let cursor = app.draw(&mut screen).unwrap();
/// assert_eq!(screen[cursor].symbol(), "@");
/// # Ok::<(), yendor_ui::KeysError>(())
/// ```
pub struct App {
    game: Game,
    pilot: Pilot,
    /// The bot, which follows the game from when it is first asked for help.
    bot: Option<Bot>,
    /// Whether the bot is playing for the player.
    handed_over: bool,
    settings: Settings,
    keymap: Keymap,
    context: Context,
    screen: Rect,
    mode: Mode,

    history: History,
    top_line: TopLine,
    /// How many entries of the history have come since the last command was typed.
    fresh: usize,
    /// Whether the top line is giving a list, one entry at a time.
    listing: bool,
    step_messages: Vec<Message>,

    /// The repeat count being typed.
    count: Option<u32>,
    /// A counted command, and how many more times it is to be given.
    repeat: Option<(Order, u32)>,
    /// What `a` would repeat, with the item that it used.
    last_order: Option<(Order, Option<ItemView>)>,
    /// What follows the errand that is under way.
    follow_up: Option<FollowUp>,
    /// The command that the player is being asked to confirm.
    unconfirmed: Option<Command>,
    /// An item just used, which the player is yet to be asked to nickname.
    unnamed: Option<ItemView>,
    /// The cell whose ware has been priced since the hero last moved.
    quoted: Option<Pos>,
    /// Whether a wizard is to skip his allocation and the starting post.
    super_wizard: bool,
    /// The key that gave the command now being carried out, if it took just one.
    acting_key: Option<Key>,
    /// A key that is ignored until it has been let go.
    barred_key: Option<Key>,
    hover: Option<Pos>,
    /// Where the mouse was on the screen, if it gave the last input.
    clicked: Option<Position>,
    frames: VecDeque<AnimationFrame>,

    /// Whether the host cannot save the game.
    unsaved: bool,

    /// How many commands the game has been given through this interface.
    steps: u64,
    observer: Option<Observer>,
    requests: Vec<Request>,
}

type Observer = Box<dyn FnMut(&Command, &Game, &Settings)>;

impl App {
    /// Starts the interface on a game of the variant that the settings were made for. The screen
    /// is taken to be 80×24 until it is resized or drawn.
    pub fn new(game: Game, settings: Settings, context: Context, mut history: History) -> Self {
        history.keeps_all = context.scripted;
        let keymap = settings.keymap(game.view().is_wizard());
        let mut app = Self {
            game,
            pilot: Pilot::new(),
            bot: None,
            handed_over: false,
            keymap,
            settings,
            context,
            screen: Rect::new(0, 0, WIDTH as u16, HEIGHT as u16),
            mode: Mode::Play,
            history,
            top_line: TopLine::default(),
            fresh: 0,
            listing: false,
            step_messages: Vec::new(),
            count: None,
            repeat: None,
            last_order: None,
            follow_up: None,
            unconfirmed: None,
            unnamed: None,
            quoted: None,
            super_wizard: false,
            acting_key: None,
            barred_key: None,
            hover: None,
            clicked: None,
            frames: VecDeque::new(),
            unsaved: false,
            steps: 0,
            observer: None,
            requests: Vec::new(),
        };
        app.greet();
        app.settle();
        app
    }

    fn greet(&mut self) {
        let name = self.settings.name();
        let view = self.game.view();
        // The menu of classes has a welcome of its own.
        if view.question() == Some(Question::Character) {
            return;
        }
        let key = |action| self.keymap.mention(action);
        let greeting = if self.context.resumed {
            format!("Welcome back, {name}. You are on level {}.", view.depth())
        } else if view.quest().is_some() {
            format!("Welcome, {name}.")
        } else if self.keymap.offers(Action::MentionPad) {
            let explore = key(Action::Explore);
            let help = key(Action::Help);
            format!("Welcome, {name}. Arrows move, {explore} explores, {help} helps.")
        } else if self.context.first_game && self.keymap.key(Action::Menu).is_some() {
            let explore = key(Action::Explore);
            let menu = key(Action::Menu);
            let help = key(Action::Help);
            format!(
                "Welcome, {name}. Press {explore} to explore, {menu} for commands, {help} for help."
            )
        } else {
            format!(
                "Welcome, {name}. The Amulet lies on level {}.",
                view.rules().levels.amulet_depth
            )
        };
        self.step_messages = vec![Message::new(greeting, Ink::Text)];
        if !self.context.resumed {
            self.step_messages.extend(self.voice().narrate(self.game.events()));
        }
        for message in self.step_messages.clone() {
            self.post(message);
        }
        self.top_line.make_room(WIDTH as usize, usize::MAX);
    }

    /// Has `observer` called with each command from now on, just after the game has taken it. One
    /// input may give many.
    pub fn observe(&mut self, observer: impl FnMut(&Command, &Game, &Settings) + 'static) {
        self.observer = Some(Box::new(observer));
    }

    /// How many commands it has given the game.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The columns and rows of the screen, as last resized or drawn.
    pub fn size(&self) -> (u16, u16) {
        (self.screen.width, self.screen.height)
    }

    /// Hands the game some bones. The player sees nothing of it.
    pub fn load_bones(&mut self, bones: Bones) {
        self.step(&Command::LoadBones(Box::new(bones)));
    }

    /// What the host has been asked to do since this was last called.
    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    /// Whether this key is a command just now, for a host that would otherwise keep it for itself.
    pub fn takes_key(&self, key: Key) -> bool {
        self.keymap.action(key).is_some_and(|action| {
            self.game.view().is_wizard() || !matches!(action, Action::Cheat(_))
        })
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its variant.
    pub fn variant(&self) -> Variant {
        self.settings.variant()
    }

    /// The settings in effect.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The messages so far.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The map, the status and the messages of the last step.
    pub fn picture(&self) -> Picture {
        Picture::of(&self.game, &self.settings, self.step_messages.clone())
    }

    fn interface(&self) -> &'static Interface {
        self.variant().interface()
    }

    fn voice(&self) -> Voice<'_> {
        Voice::new(self.game.view(), &self.settings)
    }

    fn theme(&self) -> Theme {
        self.settings.theme()
    }

    fn layout(&self) -> Layout {
        let focus = match &self.mode {
            Mode::Cursor(cursor) => cursor.at,
            _ => self.game.view().hero_at(),
        };
        let plain = self.settings.on(Setting::ScreenReader);
        Layout::new(self.screen, self.interface().status.len(), focus, plain)
    }
}
