//! Watching the bot play.

use std::ops::RangeInclusive;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use yendor_engine::Game;

use super::App;
use super::state::Context;
use crate::draw::{Canvas, PixelMap, Place, Popup, Viewport};
use crate::input::{Controls, Input, Key, KeyCode, Mouse, Stance};
use crate::pages::epitaph;
use crate::settings::Settings;
use crate::style::{Ink, Row};
use crate::words::{History, Message, capitalized};

/// Steps a second.
const SPEEDS: [u32; 9] = [2, 5, 10, 20, 50, 100, 250, 1000, 4000];
const USUAL_SPEED: usize = 3;
/// Steps that would be briefer than this are shown several at a time.
const BRIEFEST: Duration = Duration::from_millis(20);
/// How long the end of a game stays before the next begins.
const LAST_LOOK: Duration = Duration::from_secs(4);
/// A message stays on the top line for this many quiet steps.
const LINGERING: u32 = 12;
const KEYS: &str = "Space pause  + - speed  i pack  n next  q leave";

/// The bot's games, one after another, with its intention on the last line. Nothing is saved or
/// scored. Its host drives it as it does an [`App`].
pub struct Demo {
    app: App,
    /// The seeds that are yet to be played.
    seeds: RangeInclusive<u64>,
    intention: &'static str,
    quiet_steps: u32,
    speed: usize,
    paused: bool,
    shows_pack: bool,
    closed: bool,
}

impl Demo {
    /// Starts the game of the first seed, in the variant and with the class of the settings.
    pub fn new(settings: Settings, mut seeds: RangeInclusive<u64>) -> Self {
        let first = seeds.next().unwrap_or(*seeds.start());
        Self {
            app: seat_bot(settings, Context::default(), first),
            seeds,
            intention: "starting",
            quiet_steps: 0,
            speed: USUAL_SPEED,
            paused: false,
            shows_pack: false,
            closed: false,
        }
    }

    /// The game on the screen.
    pub fn game(&self) -> &Game {
        self.app.game()
    }

    /// Whether the watcher has asked to leave.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.press(key),
            Input::Mouse { action: Mouse::Left, .. } => self.press(' '.into()),
            _ => {}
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
        !self.app.handed_over || self.game().view().ending().is_some()
    }

    fn pace(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    /// How long to wait for input before calling [`tick`](Self::tick).
    pub fn wake_in(&self) -> Option<Duration> {
        match self.app.frames.front() {
            Some(frame) => Some(frame.lasts),
            None if self.paused => None,
            None if self.is_over() => (!self.seeds.is_empty()).then_some(LAST_LOOK),
            None => Some(self.pace().max(BRIEFEST)),
        }
    }

    /// Plays on.
    pub fn tick(&mut self) {
        if self.app.frames.pop_front().is_some() || self.paused {
            return;
        }
        if self.is_over() {
            return self.next_game();
        }
        for _ in 0..(BRIEFEST.as_micros() / self.pace().as_micros()).max(1) {
            self.step();
        }
        if self.speed > USUAL_SPEED {
            self.app.frames.clear();
        }
    }

    fn step(&mut self) {
        if self.is_over() {
            return;
        }
        let app = &mut self.app;
        self.intention = app.play_for_player().unwrap_or("stuck");
        app.take_requests();
        self.quiet_steps = if app.step_messages.is_empty() { self.quiet_steps + 1 } else { 0 };
        if let Some(ending) = app.game.view().ending() {
            self.intention = "the end";
            app.clear_top_line();
            app.post(Message::new(epitaph(app.voice(), ending), Ink::Title));
        } else if self.quiet_steps == LINGERING {
            app.clear_top_line();
        }
    }

    fn next_game(&mut self) {
        if let Some(seed) = self.seeds.next() {
            self.app = seat_bot(self.app.settings.clone(), self.app.context, seed);
            self.intention = "starting";
        }
    }

    /// Draws the whole screen, and returns where the cursor belongs if it should be shown.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let cursor = self.draw_round(buffer, App::draw);
        if self.shows_pack { None } else { cursor }
    }

    /// Draws all but the map, and returns that for the host to paint behind the rest.
    pub fn draw_through(&mut self, viewport: Viewport, buffer: &mut Buffer) -> Option<PixelMap> {
        self.draw_round(buffer, |app, above| Some(app.draw_through(viewport, above)?.0))
    }

    /// The keys that a host can put on buttons.
    pub fn controls(&self) -> Controls {
        Controls::new(Stance::Answering)
            .and(if self.paused { "Play" } else { "Pause" }, ' ')
            .and("−", '-')
            .and("+", '+')
            .and("Pack", 'i')
            .and("Next", 'n')
            .and("Leave", 'q')
    }

    /// Draws the pack and the last line round whatever `game` draws.
    fn draw_round<T>(
        &mut self,
        buffer: &mut Buffer,
        game: impl FnOnce(&mut App, &mut Buffer) -> T,
    ) -> T {
        let area = buffer.area;
        let mut above = Buffer::empty(Rect { height: area.height.saturating_sub(1), ..area });
        let drawn = game(&mut self.app, &mut above);
        let layout = self.app.layout();
        if self.shows_pack && !layout.is_too_small() {
            let voice = self.app.voice();
            let rows = voice.view.pack().map(|item| Row::new(voice.pack_line(&item), Ink::Text));
            Popup::new(Place::TopRight(1), "Pack", rows.collect())
                .draw(&mut Canvas::new(&mut above, self.app.theme()), &layout);
        }

        let line = Rect { y: above.area.bottom(), height: area.height.min(1), ..area };
        Canvas::new(buffer, self.app.theme()).rows(line, &[self.last_line(area.width.into())]);
        buffer.content[..above.content.len()].clone_from_slice(&above.content);
        drawn
    }

    /// The intention; then the speed, the keys and the seed, as far as there is room.
    fn last_line(&self, cells: usize) -> Row {
        let state = if self.paused { "paused".into() } else { format!("{}/s", SPEEDS[self.speed]) };
        let row = Row::new(capitalized(self.intention), Ink::Title);
        let seed = self.game().seed();
        let endings = [format!("seed {seed}  {state}  {KEYS}"), format!("{state}  {KEYS}"), state];
        let room = cells.saturating_sub(row.width());
        match endings.into_iter().find(|ending| ending.len() < room) {
            Some(ending) => row.and(format!("{ending:>room$}"), Ink::Faint),
            None => row,
        }
    }
}

fn seat_bot(settings: Settings, context: Context, seed: u64) -> App {
    let game = Game::new(settings.variant().rules(), settings.setup(seed));
    let mut app = App::new(game, settings, context, History::default());
    app.mode = Default::default();
    app.handed_over = true;
    app.clear_top_line();
    app
}
