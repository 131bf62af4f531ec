//! Watching the bot play.

use std::ops::RangeInclusive;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use yendor_engine::Game;

use crate::app::Runner;
use crate::draw::{Canvas, GameScreen};
use crate::grammar::capitalized;
use crate::host::HostContext;
use crate::input::{Control, Input, Key, KeyCode, Mouse};
use crate::pages::epitaph;
use crate::panel::{Block, Content, Document, Panel, Placement};
use crate::presentation::{Banner, Blow, Presentation};
use crate::settings::Settings;
use crate::style::{Ink, Row};
use crate::words::{History, Message};

/// Steps a second.
const SPEEDS: [u32; 9] = [2, 5, 10, 20, 50, 100, 250, 1000, 4000];
const USUAL_SPEED: usize = 3;
/// Steps that would be briefer than this are shown several at a time.
const BRIEFEST: Duration = Duration::from_millis(20);
/// How long the end of a game stays before the next begins.
const LAST_LOOK: Duration = Duration::from_secs(4);
/// A message stays on the top line for this many quiet steps.
const LINGERING: u32 = 12;
const KEYS: &str = "  Space pause  + - speed  i pack  n next  q leave";

/// The bot's games, one after another, with its intention on the last line. Nothing is saved or
/// scored. Its host drives it as it does an [`App`](crate::App).
pub struct Demo {
    runner: Runner,
    /// The seeds that are yet to be played.
    seeds: RangeInclusive<u64>,
    quiet_steps: u32,
    speed: usize,
    paused: bool,
    shows_pack: bool,
    closed: bool,
}

impl Demo {
    /// Starts the game of the first seed, in the variant and with the class of the settings.
    pub fn new(settings: Settings, host: HostContext, mut seeds: RangeInclusive<u64>) -> Self {
        let first = seeds.next().unwrap_or(*seeds.start());
        Self {
            runner: seat_bot(settings, host, first),
            seeds,
            quiet_steps: 0,
            speed: USUAL_SPEED,
            paused: false,
            shows_pack: false,
            closed: false,
        }
    }

    /// The game on the screen.
    pub fn game(&self) -> &Game {
        &self.runner.game
    }

    /// Whether the watcher has asked to leave.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        let key = match input {
            Input::Key(key) => Some(key),
            Input::Press(control) => control.key(),
            Input::Mouse { action: Mouse::Left, .. } | Input::Point(Mouse::Left, _) => {
                Some(' '.into())
            }
            _ => None,
        };
        if let Some(key) = key {
            self.press(key);
        }
    }

    fn press(&mut self, key: Key) {
        use KeyCode::{Char, Down, Enter, Escape, Right, Up};

        if key.ctrl {
            self.closed = key.is_ctrl('c');
            return;
        }
        match key.code {
            Escape if self.shows_pack => self.shows_pack = false,
            Char('q' | 'Q') | Escape => self.closed = true,
            Char(' ' | 'p') | Enter => self.paused = !self.paused,
            Right | Char('l' | '.') => {
                self.paused = true;
                self.step();
            }
            Up | Char('+' | '=' | 'k') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Down | Char('-' | 'j') => self.speed = self.speed.saturating_sub(1),
            Char('i') => self.shows_pack = !self.shows_pack,
            Char('n') => self.next_game(),
            _ => {}
        }
    }

    fn is_over(&self) -> bool {
        !self.runner.autoplay.bot_plays || self.game().view().ending().is_some()
    }

    fn pace(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    /// How long to wait for input before calling [`tick`](Self::tick).
    pub fn wake_in(&self) -> Option<Duration> {
        match self.runner.animation.frame() {
            Some(frame) => Some(frame.lasts),
            None if self.paused => None,
            None if self.is_over() => (!self.seeds.is_empty()).then_some(LAST_LOOK),
            None => Some(self.pace().max(BRIEFEST)),
        }
    }

    /// Plays on.
    pub fn tick(&mut self) {
        if self.runner.animation.advance() || self.paused {
            return;
        }
        if self.is_over() {
            return self.next_game();
        }
        for _ in 0..(BRIEFEST.as_micros() / self.pace().as_micros()).max(1) {
            self.step();
        }
        if self.speed > USUAL_SPEED {
            self.runner.animation.stop();
        }
    }

    fn step(&mut self) {
        if self.is_over() {
            return;
        }
        let runner = &mut self.runner;
        runner.let_bot_play();
        self.quiet_steps = if runner.step_messages.is_empty() { self.quiet_steps + 1 } else { 0 };
        if let Some(ending) = runner.game.view().ending() {
            runner.autoplay.intention = "the end";
            runner.messages.clear();
            runner.post(Message::new(epitaph(runner.voice(), ending), Ink::Title));
        } else if self.quiet_steps == LINGERING {
            runner.messages.clear();
        }
    }

    fn next_game(&mut self) {
        if let Some(seed) = self.seeds.next() {
            let console = &self.runner.console;
            self.runner = seat_bot(console.settings.clone(), console.host, seed);
        }
    }

    /// Draws the whole screen, and returns where the cursor belongs if it should be shown.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let area = buffer.area;
        let mut above = Buffer::empty(Rect { height: area.height.saturating_sub(1), ..area });
        self.runner.console.resize(above.area);
        let panel = self.shows_pack.then(|| self.pack());
        let game = GameScreen { panel, ..self.runner.game_screen(false) };
        let cursor = game.focused().draw(&mut above);

        let line = Rect { y: above.area.bottom(), height: area.height.min(1), ..area };
        let theme = self.runner.console.settings.theme();
        Canvas::new(buffer, theme).rows(line, &[self.last_line(area.width.into())]);
        buffer.content[..above.content.len()].clone_from_slice(&above.content);
        cursor
    }

    /// The same by its meaning.
    pub fn presentation(&self) -> Presentation {
        let pause = if self.paused { "play" } else { "pause" };
        let buttons =
            [('-', "slower"), (' ', pause), ('+', "faster"), ('i', "pack"), ('n', "next game")];
        let buttons = buttons.map(|(key, word)| Control::Answer(key).to(word));
        let intention = capitalized(self.runner.autoplay.intention);
        let banner = Banner {
            title: "The bot plays",
            state: format!("{intention}, turn {}, {}", self.game().view().turn(), self.state()),
            buttons: buttons.into_iter().chain([Control::Back.to("leave")]).collect(),
            position: None,
        };
        let pack = self.shows_pack.then(|| self.pack());
        Presentation { banner: Some(banner), ..self.runner.presentation(pack) }
    }

    /// See [`App::take_blows`](crate::App::take_blows).
    pub fn take_blows(&mut self) -> Vec<Blow> {
        self.runner.animation.take_blows()
    }

    fn state(&self) -> String {
        if self.paused { "paused".into() } else { format!("{}/s", SPEEDS[self.speed]) }
    }

    fn pack(&self) -> Panel {
        let voice = self.runner.voice();
        let rows = voice.view.pack().map(|item| Row::new(voice.pack_line(&item), Ink::Text));
        let blocks = vec![Block::Lines(rows.collect())];
        Panel::new(
            "Pack",
            Content::Document(Document { blocks, placement: Placement::Aside, scroll: 0 }),
        )
    }

    /// The intention; then the speed, the keys and the seed, as far as there is room.
    fn last_line(&self, cells: usize) -> Row {
        let state = self.state();
        let row = Row::new(capitalized(self.runner.autoplay.intention), Ink::Title);
        let seed = self.game().seed();
        let endings = [format!("seed {seed}  {state}{KEYS}"), format!("{state}{KEYS}"), state];
        let room = cells.saturating_sub(row.width());
        match endings.into_iter().find(|ending| ending.len() < room) {
            Some(ending) => row.and(format!("{ending:>room$}"), Ink::Faint),
            None => row,
        }
    }
}

fn seat_bot(settings: Settings, host: HostContext, seed: u64) -> Runner {
    let game = Game::new(settings.variant().rules(), settings.setup(seed));
    let mut runner = Runner::new(game, settings, host, History::default());
    runner.hand_over();
    runner
}
