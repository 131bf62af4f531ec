//! Showing something that plays by itself: a replay, or the bot.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use yendor_ui::{Demo, Input, Viewer};

use crate::terminal::{Event, Terminal};

pub trait Show {
    fn handle(&mut self, input: Input);
    fn tick(&mut self);
    fn draw(&mut self, buffer: &mut Buffer) -> Option<Position>;
    fn wake_in(&self) -> Option<Duration>;
    fn is_closed(&self) -> bool;
}

macro_rules! shows {
    ($($show:ty),*) => {$(
        impl Show for $show {
            fn handle(&mut self, input: Input) {
                <$show>::handle(self, input)
            }
            fn tick(&mut self) {
                <$show>::tick(self)
            }
            fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
                <$show>::draw(self, buffer)
            }
            fn wake_in(&self) -> Option<Duration> {
                <$show>::wake_in(self)
            }
            fn is_closed(&self) -> bool {
                <$show>::is_closed(self)
            }
        }
    )*};
}
shows!(Viewer, Demo);

pub fn watch(mut show: impl Show, mouse: bool, suspends: bool) -> Result<()> {
    let mut terminal = Terminal::open(suspends)?;
    // Input that changes nothing, such as a moving mouse, must not hold up the next frame.
    let mut shown_since = Instant::now();
    while !show.is_closed() && terminal.draw(mouse, |buffer| show.draw(buffer)).is_ok() {
        match terminal.next(show.wake_in().map(|wait| wait.saturating_sub(shown_since.elapsed()))) {
            Event::Input(input) => show.handle(input),
            Event::Gone => break,
            Event::Suspend => match terminal.suspend() {
                Event::Input(size) => show.handle(size),
                _ => break,
            },
            Event::Idle => {
                show.tick();
                shown_since = Instant::now();
            }
        }
    }
    Ok(())
}
