//! Input where it does not come as bytes, as on Windows.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode as Code, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use yendor_ui::{Input, Key, KeyCode, Mouse};

use super::report::PlatformEvent;

pub struct Events;

/// There is no job control here.
pub fn is_foreground() -> bool {
    true
}

impl Events {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// None once the deadline has passed.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<PlatformEvent> {
        loop {
            let left = deadline.map(|at| at.saturating_duration_since(Instant::now()));
            if matches!(left.map(event::poll), Some(Ok(false))) {
                return None;
            }
            let input = match event::read() {
                Ok(Event::Key(event)) => key(event),
                Ok(Event::Mouse(event)) => mouse(event),
                Ok(Event::Paste(text)) => Some(Input::Paste(text)),
                Ok(Event::Resize(..)) => return Some(PlatformEvent::Resized),
                Ok(_) => None,
                Err(_) => return Some(PlatformEvent::Gone),
            };
            if let Some(input) = input {
                return Some(PlatformEvent::Input(input));
            }
        }
    }

    pub fn discard_keys(&mut self) {
        while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
    }

    pub fn stop_process(&mut self) {}

    pub fn wait_for_foreground(&mut self) -> bool {
        true
    }

    /// There are no signals here.
    pub fn forget_keyboard_signals(&mut self) {}
}

fn key(event: KeyEvent) -> Option<Input> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let code = match event.code {
        Code::Char(c) => KeyCode::Char(c),
        Code::Enter => KeyCode::Enter,
        Code::Tab | Code::BackTab => KeyCode::Tab,
        Code::Backspace => KeyCode::Backspace,
        Code::Delete => KeyCode::Delete,
        Code::Esc => KeyCode::Escape,
        Code::Up => KeyCode::Up,
        Code::Down => KeyCode::Down,
        Code::Left => KeyCode::Left,
        Code::Right => KeyCode::Right,
        Code::Home => KeyCode::Home,
        Code::End => KeyCode::End,
        Code::PageUp => KeyCode::PageUp,
        Code::PageDown => KeyCode::PageDown,
        Code::KeypadBegin => KeyCode::Keypad(5),
        Code::F(number) => KeyCode::Function(number),
        _ => return None,
    };
    let held = |modifier| event.modifiers.contains(modifier);
    // AltGr comes as Control and Alt together, with the character that it typed.
    let ctrl = held(KeyModifiers::CONTROL) && !held(KeyModifiers::ALT);
    Some(Key::new(code, ctrl, held(KeyModifiers::SHIFT)).into())
}

fn mouse(event: MouseEvent) -> Option<Input> {
    let action = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Left,
        MouseEventKind::Down(MouseButton::Right) => Mouse::Right,
        MouseEventKind::Moved => Mouse::Move,
        MouseEventKind::ScrollUp => Mouse::WheelUp,
        MouseEventKind::ScrollDown => Mouse::WheelDown,
        _ => return None,
    };
    Some(Input::Mouse { action, x: event.column, y: event.row })
}
