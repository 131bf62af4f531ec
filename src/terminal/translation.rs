//! What crossterm's events mean. Only Windows reads them, but this is tested everywhere.

use crossterm::event::{
    Event, KeyCode as Code, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use yendor_ui::{Input, Key, KeyCode, Mouse};

use super::platform_event::PlatformEvent;

/// None if the game has no use for the event.
pub fn translate(event: Event) -> Option<PlatformEvent> {
    let input = match event {
        Event::Key(event) => key(event)?,
        Event::Mouse(event) => mouse(event)?,
        Event::Paste(text) => Input::Paste(text),
        Event::Resize(..) => return Some(PlatformEvent::Resized),
        Event::FocusGained | Event::FocusLost => return None,
    };
    Some(PlatformEvent::Input(input))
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

#[cfg(test)]
mod tests {
    use yendor_ui::parse_keys;

    use super::*;

    fn input(event: Event) -> Option<Input> {
        match translate(event)? {
            PlatformEvent::Input(input) => Some(input),
            _ => panic!("not an input"),
        }
    }

    #[test]
    fn keys_mean_what_they_do_in_any_terminal() {
        let plain = KeyModifiers::NONE;
        let shift = KeyModifiers::SHIFT;
        let ctrl = KeyModifiers::CONTROL;
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        for (code, held, name) in [
            (Code::Char('j'), plain, "j"),
            (Code::Char('J'), shift, "J"),
            (Code::Char('ë'), plain, "ë"),
            (Code::Char('h'), ctrl, "<C-h>"),
            (Code::Char('H'), ctrl | shift, "<C-h>"),
            (Code::Char('['), ctrl, "<Esc>"),
            (Code::Char('['), alt_gr, "["),
            (Code::Enter, plain, "<Enter>"),
            (Code::Tab, plain, "<Tab>"),
            (Code::BackTab, shift, "<S-Tab>"),
            (Code::Backspace, plain, "<BS>"),
            (Code::Delete, plain, "<Del>"),
            (Code::Esc, plain, "<Esc>"),
            (Code::Up, plain, "<Up>"),
            (Code::Down, plain, "<Down>"),
            (Code::Left, ctrl, "<C-Left>"),
            (Code::Right, shift, "<S-Right>"),
            (Code::Home, plain, "<Home>"),
            (Code::End, plain, "<End>"),
            (Code::PageUp, plain, "<PageUp>"),
            (Code::PageDown, plain, "<PageDown>"),
            (Code::KeypadBegin, plain, "<Center>"),
            (Code::F(2), plain, "<F2>"),
            (Code::Insert, plain, ""),
        ] {
            let event = Event::Key(KeyEvent::new(code, held));
            assert_eq!(input(event), parse_keys(name).unwrap().next(), "{code:?} with {held:?}");
        }
    }

    #[test]
    fn a_press_and_a_repeat_are_played_but_not_a_release() {
        let step = |kind| {
            input(Event::Key(KeyEvent::new_with_kind(Code::Char('l'), KeyModifiers::NONE, kind)))
        };
        assert_eq!(step(KeyEventKind::Press), Some('l'.into()));
        assert_eq!(step(KeyEventKind::Repeat), Some('l'.into()));
        assert_eq!(step(KeyEventKind::Release), None);
    }

    #[test]
    fn the_mouse_clicks_moves_and_scrolls_in_its_cell() {
        for (kind, action) in [
            (MouseEventKind::Down(MouseButton::Left), Some(Mouse::Left)),
            (MouseEventKind::Down(MouseButton::Right), Some(Mouse::Right)),
            (MouseEventKind::Moved, Some(Mouse::Move)),
            (MouseEventKind::ScrollUp, Some(Mouse::WheelUp)),
            (MouseEventKind::ScrollDown, Some(Mouse::WheelDown)),
            (MouseEventKind::Down(MouseButton::Middle), None),
            (MouseEventKind::Up(MouseButton::Left), None),
            (MouseEventKind::Drag(MouseButton::Left), None),
        ] {
            let event = MouseEvent { kind, column: 4, row: 6, modifiers: KeyModifiers::NONE };
            let expected = action.map(|action| Input::Mouse { action, x: 4, y: 6 });
            assert_eq!(input(Event::Mouse(event)), expected, "{kind:?}");
        }
    }

    #[test]
    fn a_paste_and_a_resize_are_reported_but_not_focus() {
        assert_eq!(input(Event::Paste("Qy".into())), Some(Input::Paste("Qy".into())));
        assert!(matches!(translate(Event::Resize(80, 24)), Some(PlatformEvent::Resized)));
        assert!(translate(Event::FocusGained).is_none());
        assert!(translate(Event::FocusLost).is_none());
    }
}
