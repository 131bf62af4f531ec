//! The replay viewer. It shows what was stored, and never consults the rules.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use yendor_engine::Direction;

use super::{ReplayFrame, ReplaySource};
use crate::draw::hint_line;
use crate::grammar::printable;
use crate::input::{Control, Hint, Input, Key, KeyCode, Mouse};
use crate::presentation::{Banner, LogEntry, Presentation, Status};
use crate::request::Playback;
use crate::style::{Ink, Theme, width};
use crate::words::Message;

/// Multiples of the usual pace.
const SPEEDS: [(&str, u32); 8] =
    [("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32), ("16", 64), ("64", 256)];
const USUAL_SPEED: usize = 2;
/// The last turns are so many frames, shown at this speed.
const LAST_FRAMES: usize = 20;
const STUDYING_SPEED: usize = 1;
/// How long a frame stays at the lowest speed; four times as long if it has a message.
const SLOWEST: Duration = Duration::from_millis(480);
/// Frames that would be briefer than this are shown several at a time.
const BRIEFEST: Duration = Duration::from_millis(15);

const TRY_AGAIN: char = 't';

const HELP: [(&str, &str); 7] = [
    ("Space", "pause or play"),
    ("Right Left", "one step on, or back"),
    ("+ -", "faster, slower"),
    ("> <", "next or previous level"),
    ("Home End", "the start, the end"),
    ("?", "these keys"),
    ("q", "leave"),
];

/// Plays a replay, under the watcher's control. Its host drives it as it does an
/// [`App`](crate::App).
pub struct Viewer {
    source: Box<dyn ReplaySource>,
    frame: ReplayFrame,
    arrivals: Vec<usize>,
    theme: Theme,
    playing: bool,
    speed: usize,
    helping: bool,
    closed: bool,
    /// Why the last move failed.
    trouble: Option<String>,
    /// If the game is the watcher's own, and he may try it again.
    retry: Option<Retry>,
}

struct Retry {
    /// The number and the turn of the frame that stands in for the last, where the game is over.
    fallback: (usize, u64),
    is_chosen: bool,
}

impl Viewer {
    /// Starts playing from where the source is.
    pub fn new(source: Box<dyn ReplaySource>, theme: Theme) -> Self {
        Self {
            frame: source.frame(),
            arrivals: source.arrivals(),
            playing: source.last() > 0,
            source,
            theme,
            speed: USUAL_SPEED,
            helping: false,
            closed: false,
            trouble: None,
            retry: None,
        }
    }

    /// Plays back the game that has just ended, and offers another try from any moment of it.
    pub(crate) fn review(source: Box<dyn ReplaySource>, playback: Playback, theme: Theme) -> Self {
        let mut viewer = Self::new(source, theme);
        viewer.go_to(viewer.source.last().saturating_sub(LAST_FRAMES));
        let fallback = (viewer.frame.number, viewer.frame.turn);
        viewer.retry = Some(Retry { fallback, is_chosen: false });
        match playback {
            Playback::LastTurns => viewer.speed = STUDYING_SPEED,
            Playback::Whole => viewer.go_to(0),
        }
        viewer
    }

    /// The number of the frame from which the watcher has asked to try again, if he has.
    pub(crate) fn chosen_frame(&self) -> Option<usize> {
        let retry = self.retry.as_ref().filter(|retry| retry.is_chosen)?;
        Some(self.retry_point(retry).0)
    }

    fn retry_point(&self, retry: &Retry) -> (usize, u64) {
        let ReplayFrame { number, turn, .. } = self.frame;
        if number < self.source.last() { (number, turn) } else { retry.fallback }
    }

    /// The moment that it shows.
    pub fn frame(&self) -> &ReplayFrame {
        &self.frame
    }

    /// Whether the watcher has asked to leave.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Acts on one input.
    pub fn handle(&mut self, input: Input) {
        let key = match input {
            Input::Key(key) => key,
            Input::Press(control) if let Some(key) = control.key() => key,
            Input::Mouse { action: Mouse::Left, .. } | Input::Point(Mouse::Left, _) => ' '.into(),
            Input::Fill { text, .. } if let Ok(frame) = text.parse() => return self.stop_at(frame),
            Input::Mouse { action: Mouse::WheelUp, .. } => KeyCode::Left.into(),
            Input::Mouse { action: Mouse::WheelDown, .. } => KeyCode::Right.into(),
            _ => return,
        };
        if !(std::mem::take(&mut self.helping) && key.dismisses()) {
            self.press(key);
        }
    }

    fn press(&mut self, key: Key) {
        use KeyCode::{Char, Down, End, Enter, Escape, Home, Left, PageDown, PageUp, Right, Up};

        let now = self.frame.number;
        let last = self.source.last();
        let mut levels = self.arrivals.iter().copied();
        if key.ctrl {
            self.closed = key.is_ctrl('c');
            return;
        }
        match key.code {
            Char('q' | 'Q') | Escape => self.closed = true,
            Char('?') => self.helping = true,
            Char(TRY_AGAIN) if let Some(retry) = &mut self.retry => {
                retry.is_chosen = true;
                self.closed = true;
            }
            Char(' ' | 'p') | Enter if now == last => {
                self.playing = true;
                self.go_to(0);
            }
            Char(' ' | 'p') | Enter => self.playing = !self.playing,
            Right | Char('l' | '.') => self.stop_at(now + 1),
            Left | Char('h' | ',') => self.stop_at(now.saturating_sub(1)),
            Up | Char('+' | '=' | 'k') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Down | Char('-' | 'j') => self.speed = self.speed.saturating_sub(1),
            PageDown | Char('>') => {
                let next = levels.find(|&frame| frame > now);
                self.stop_at(next.unwrap_or(last));
            }
            PageUp | Char('<') => {
                let earlier = levels.rfind(|&frame| frame < now);
                self.stop_at(earlier.unwrap_or(0));
            }
            Home | Char('g') => self.stop_at(0),
            End | Char('G') => self.stop_at(last),
            _ => {}
        }
    }

    fn stop_at(&mut self, frame: usize) {
        self.playing = false;
        self.go_to(frame);
    }

    fn go_to(&mut self, frame: usize) {
        self.trouble = self.source.seek(frame).err();
        self.frame = self.source.frame();
        self.playing &= self.trouble.is_none() && frame < self.source.last();
    }

    fn pace(&self) -> Duration {
        let reading = if self.frame.picture.messages.is_empty() { 1 } else { 4 };
        SLOWEST * reading / SPEEDS[self.speed].1
    }

    /// How long to wait for input before calling [`tick`](Self::tick).
    pub fn wake_in(&self) -> Option<Duration> {
        (self.playing && !self.helping).then(|| self.pace().max(BRIEFEST))
    }

    /// Plays on.
    pub fn tick(&mut self) {
        let mut passed = Duration::ZERO;
        while self.playing && !self.helping && passed < BRIEFEST {
            passed += self.pace();
            self.go_to(self.frame.number + 1);
        }
    }

    /// Draws the whole screen, and returns where the cursor belongs if it should be shown.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let hero = self.frame.picture.draw(buffer, self.theme);
        self.draw_own(buffer);
        if self.helping { None } else { hero }
    }

    /// The same by its meaning.
    pub fn presentation(&self) -> Presentation {
        const MOST_MESSAGES: usize = 100;
        let ReplayFrame { number, turn, picture } = &self.frame;
        let messages = picture.messages.iter().take(MOST_MESSAGES);
        let log = (number * MOST_MESSAGES..).zip(messages).map(|(number, told)| LogEntry {
            number: number as u64,
            message: Message::new(&told.text, told.ink),
            is_fresh: true,
        });
        let mut state = format!("Turn {turn}, {}", self.motion());
        if let Some(retry) = &self.retry {
            state += &format!(". Try again is practice from turn {}.", self.retry_point(retry).1);
        }
        let position = Some((*number, self.source.last()));
        let banner = Banner { title: "Replay", state, buttons: self.buttons(), position };
        let status = Status::Recorded(picture.status.iter().map(|it| printable(it)).collect());
        Presentation {
            banner: Some(banner),
            ..Presentation::new(picture.map_view(), status, log.collect())
        }
    }

    pub(crate) fn buttons(&self) -> Vec<Hint> {
        let mut buttons = vec![
            Control::Answer('<').to("earlier level"),
            Control::Point(Direction::West).to("step back"),
            Control::Answer(' ').to(if self.playing { "pause" } else { "play" }),
            Control::Point(Direction::East).to("step on"),
            Control::Answer('>').to("later level"),
            Control::Answer('-').to("slower"),
            Control::Answer('+').to("faster"),
        ];
        buttons.extend(self.retry.as_ref().map(|_| Control::Answer(TRY_AGAIN).to("try again")));
        buttons.push(Control::Back.to("leave"));
        buttons
    }

    fn draw_own(&self, buffer: &mut Buffer) {
        let area = buffer.area;
        let rows = area.top()..area.bottom();
        self.draw_label(buffer, &self.state(), rows.clone().rev().take(1).chain(rows.clone()));
        if let Some(retry) = &self.retry {
            // At the top, messages would push it from row to row.
            self.draw_label(buffer, &self.offer(retry, area.width.into()), rows.rev().skip(1));
        }
        if self.helping {
            self.draw_help(buffer);
        }
    }

    /// As many of the hints as fit in so many cells.
    fn offer(&self, retry: &Retry, cells: usize) -> String {
        let turn = self.retry_point(retry).1;
        let hints = [
            Control::Answer(TRY_AGAIN).to(format!("try again from turn {turn}")),
            Control::Back.to("leave"),
            Control::Point(Direction::West).to("step"),
            Control::Point(Direction::East).to("step"),
        ];
        let lines = [4, 2, 1].map(|count| format!(" {} ", hint_line(&hints[..count])));
        lines.into_iter().find(|line| width(line) <= cells).unwrap_or_default()
    }

    fn motion(&self) -> String {
        match &self.trouble {
            Some(trouble) => format!("cannot go on: {trouble}"),
            None if self.playing => format!("x{}", SPEEDS[self.speed].0),
            None if self.frame.number == self.source.last() => "the end".to_owned(),
            None => "paused".to_owned(),
        }
    }

    fn state(&self) -> String {
        let frame = &self.frame;
        let state = self.motion();
        let percent = frame.number as u64 * 100 / self.source.last().max(1) as u64;
        format!(" {state}  turn {}  {percent}%  ? keys ", frame.turn)
    }

    /// It goes at the right of the first of these rows that has room, as there may be no row to spare.
    fn draw_label(
        &self,
        buffer: &mut Buffer,
        text: &str,
        mut rows: impl Iterator<Item = u16> + Clone,
    ) {
        // If none has, this one is clear of the messages and the status.
        const INNER_ROW: usize = 4;
        let area = buffer.area;
        let x = area.right().saturating_sub(text.len() as u16).max(area.x);
        let is_free =
            |&y: &u16| (x..area.right()).all(|x| buffer[(x, y)].symbol().trim().is_empty());
        if let Some(y) = rows.clone().find(is_free).or_else(|| rows.nth(INNER_ROW)) {
            buffer.set_stringn(x, y, text, area.width.into(), self.theme.style(Ink::Selected));
        }
    }

    fn draw_help(&self, buffer: &mut Buffer) {
        let area = buffer.area;
        let x = area.x + area.width.saturating_sub(38) / 2;
        let top = area.y + area.height.saturating_sub(HELP.len() as u16 + 2) / 2;
        let lines = [("", "")].into_iter().chain(HELP).chain([("", "")]);
        for ((keys, effect), y) in lines.zip(top..area.bottom()) {
            let line = format!("  {keys:>10}  {effect:<24}");
            buffer.set_stringn(x, y, line, 38, self.theme.style(Ink::Selected));
        }
    }
}
