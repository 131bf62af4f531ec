//! A player's seat: an app, a screen, and short ways to use them.

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;
use yendor_engine::scenario::{Board, Scenario, scenario};
use yendor_engine::{Command, Game, Pos, Setup, View};
use yendor_ui::panel::Content;
use yendor_ui::panel::Sidebar;
use yendor_ui::{
    App, Control, Device, History, HostContext, Input, Mouse, Request, Settings, Status, Target,
    parse_keys,
};
use yendor_variants::Variant;

/// The hero is at (4, 3). The first row is rock, as it is on every level.
pub const ROOM: &str = "
    #
    ------------
    |..........|
    |...@......+###
    |..........|
    |........%.|
    ------------";

pub const TERMINAL: HostContext = HostContext {
    reflows: false,
    reduced_motion: false,
    restricted: false,
    can_save: true,
    in_terminal: true,
    device: Device::Keyboard,
    first_game: false,
    resumed: false,
    kind: yendor_ui::GameKind::Ordinary,
    year: 1985,
    scripted: false,
};

pub const PHONE: HostContext =
    HostContext { reflows: true, in_terminal: false, device: Device::Touch, ..TERMINAL };

pub const SCRIPT: HostContext =
    HostContext { scripted: true, can_save: false, in_terminal: false, ..TERMINAL };

/// A game that is being set up.
pub struct SeatBuilder {
    pub board: Scenario,
    pub settings: Settings,
    pub context: HostContext,
}

pub fn room() -> SeatBuilder {
    drawn(Variant::Rogue54, ROOM)
}

pub fn drawn(variant: Variant, drawing: &str) -> SeatBuilder {
    let mut board = scenario(variant.rules(), drawing);
    if variant.rules().classes.is_none() {
        board.item('e').count = 30;
    }
    SeatBuilder { board, settings: Settings::new(variant), context: TERMINAL }
}

/// A hero of Advanced Rogue in the room, with an empty pack.
pub fn classed(class: &'static str) -> SeatBuilder {
    let board = Board::new(Variant::Advanced.rules()).class(class).draw(ROOM);
    SeatBuilder { board, settings: Settings::new(Variant::Advanced), context: TERMINAL }
}

pub fn dungeon(variant: Variant, setup: Setup) -> SeatBuilder {
    let board = Game::new(variant.rules(), setup).into();
    SeatBuilder { board, settings: Settings::new(variant), context: TERMINAL }
}

impl SeatBuilder {
    pub fn with<T>(mut self, change: impl FnOnce(&mut Scenario) -> T) -> Self {
        change(&mut self.board);
        self
    }

    /// Wakes a monster beside the hero that he has no hope of killing.
    pub fn against(self, letter: char) -> Self {
        self.with(|board| {
            let foe = board.spawn(letter, (5, 3));
            foe.hp = 5000;
            foe.max_hp = 5000;
            board.wake(letter);
        })
    }

    pub fn health(self, hp: i32, max_hp: i32) -> Self {
        self.with(|board| {
            board.hero().body.hp = hp;
            board.hero().body.max_hp = max_hp;
        })
    }

    pub fn options(mut self, rogueopts: &str) -> Self {
        assert_eq!(self.settings.read_rogueopts(rogueopts), []);
        self
    }

    pub fn config(mut self, text: &str) -> Self {
        assert_eq!(self.settings.read_config(text), []);
        self
    }

    pub fn context(self, context: HostContext) -> Self {
        Self { context, ..self }
    }

    pub fn sit(self) -> Seat {
        let mut app = App::new(self.board.game, self.settings, self.context, History::default());
        let commands = Rc::new(RefCell::new(Vec::new()));
        let given = commands.clone();
        app.observe(move |command, _, _| given.borrow_mut().push(command.clone()));
        Seat { app, area: Rect::new(0, 0, 80, 24), commands }
    }
}

pub struct Seat {
    pub app: App,
    area: Rect,
    commands: Rc<RefCell<Vec<Command>>>,
}

impl Seat {
    /// Types keys, letting whatever each sets going run to its end.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for input in parse_keys(keys).unwrap() {
            self.app.handle(input);
            self.wait();
        }
        self
    }

    /// Where a game opens by asking for a class, takes one, with its kit, down to level 1.
    pub fn enter_dungeon(&mut self, class_number: u64) -> &mut Self {
        if self.view().depth() == 0 {
            self.keys(&format!("{}<Enter>R>", 1 + class_number % 9));
        }
        assert_eq!(self.view().depth(), 1);
        self
    }

    /// Types keys with no time between them.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for input in parse_keys(keys).unwrap() {
            self.app.handle(input);
        }
        self
    }

    pub fn input(&mut self, input: impl Into<Input>) -> &mut Self {
        self.app.handle(input.into());
        self.wait()
    }

    pub fn press(&mut self, control: Control) -> &mut Self {
        self.input(Input::Press(control))
    }

    /// Presses the button of the command with this name in `config.toml`.
    pub fn command(&mut self, name: &str) -> &mut Self {
        self.press(self.app.command_named(name).expect(name))
    }

    pub fn point(&mut self, action: Mouse, (x, y): (i32, i32)) -> &mut Self {
        self.input(Input::Point(action, Target { cell: Some(Pos::new(x, y)), ..Target::default() }))
    }

    pub fn choose(&mut self, entry: usize) -> &mut Self {
        self.input(Input::Point(Mouse::Left, Target { entry: Some(entry), ..Target::default() }))
    }

    /// Takes the first entry of whatever is open, or else accepts it or gives its first answer.
    pub fn take_first(&mut self) -> &mut Self {
        let panel = self.app.panel().expect("something is open");
        let buttons = panel.controls().buttons;
        match panel.content {
            Content::List(list) if !list.entries.is_empty() => self.choose(0),
            Content::List(_) => self.press(Control::Back),
            Content::Document(_) => self.press(Control::More),
            _ if buttons.iter().any(|it| it.control == Control::Accept) => {
                self.press(Control::Accept)
            }
            _ => self.press(buttons[0].control),
        }
    }

    pub fn wait(&mut self) -> &mut Self {
        for _ in 0..100_000 {
            if self.app.wake_in().is_none() {
                return self;
            }
            self.app.tick();
        }
        panic!("automatic play does not end")
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.area = Rect::new(0, 0, width, height);
        self.app.handle(Input::Resize { width, height });
        self
    }

    pub fn draw(&mut self) -> (Buffer, Option<Position>) {
        let mut buffer = Buffer::empty(self.area);
        let cursor = self.app.draw(&mut buffer);
        (buffer, cursor)
    }

    pub fn lines(&mut self) -> Vec<String> {
        let buffer = self.draw().0;
        let line = |y| {
            let mut line = String::new();
            let mut x = 0;
            while x < buffer.area.width {
                line.push_str(buffer[(x, y)].symbol());
                x += buffer[(x, y)].symbol().width().max(1) as u16;
            }
            line.trim_end().to_owned()
        };
        (0..buffer.area.height).map(line).collect()
    }

    pub fn screen(&mut self) -> String {
        self.lines().join("\n")
    }

    pub fn top(&mut self) -> String {
        self.lines().remove(0)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "{text:?} is not on the screen:\n{screen}");
        self
    }

    #[track_caller]
    pub fn sees_no(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "{text:?} is on the screen:\n{screen}");
        self
    }

    /// The commands given since this was last called.
    pub fn take_commands(&mut self) -> Vec<Command> {
        self.commands.take()
    }

    /// Checks the commands given since the last check.
    #[track_caller]
    pub fn gave(&mut self, commands: &[Command]) -> &mut Self {
        assert_eq!(self.take_commands(), commands);
        self
    }

    #[track_caller]
    pub fn asked(&mut self, requests: &[Request]) -> &mut Self {
        assert_eq!(self.app.take_requests(), requests);
        self
    }

    pub fn view(&self) -> View<'_> {
        self.app.game().view()
    }

    pub fn at(&self) -> (i32, i32) {
        (self.view().hero_at().x(), self.view().hero_at().y())
    }

    pub fn sidebar(&self) -> Sidebar {
        let Status::Live(sidebar) = self.app.presentation().status else { panic!("a replay") };
        *sidebar
    }

    pub fn turn(&self) -> u64 {
        self.view().turn()
    }

    pub fn messages(&self) -> Vec<String> {
        self.app.history().messages().map(String::from).collect()
    }
}
