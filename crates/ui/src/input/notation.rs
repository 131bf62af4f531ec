//! Keys written as text, such as `3s<Esc>qa<C-d>`.

use super::key::NAMED;
use super::{Input, Key, KeyCode, Mouse};

/// The most bytes between `<` and `>`.
const LONGEST_NAME: usize = 24;

/// Checks text in the key notation, and returns its inputs, which are read as they are needed.
///
/// Characters stand for themselves and line ends are skipped. The rest are named: `<Esc>`,
/// `<Enter>`, `<Tab>`, `<BS>`, `<Up>`, `<C-d>`, `<S-Left>`, `<lt>`, `<Click:X,Y>` and so on.
///
/// # Errors
/// If any name is unknown or unclosed.
pub fn parse_keys(text: &str) -> Result<Keys<'_>, KeysError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut keys = Keys { rest: text };
    loop {
        match keys.read() {
            Ok(Some(_)) => {}
            Ok(None) => return Ok(Keys { rest: text }),
            Err(problem) => {
                let before = &text[..text.len() - keys.rest.len()];
                let line = before.matches('\n').count() + 1;
                let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
                return Err(KeysError { problem, line, column });
            }
        }
    }
}

/// The inputs of text that [`parse_keys`] has checked.
#[derive(Clone, Debug)]
pub struct Keys<'a> {
    rest: &'a str,
}

/// A fault in the key notation, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
pub struct KeysError {
    problem: String,
    line: usize,
    column: usize,
}

impl Keys<'_> {
    fn read(&mut self) -> Result<Option<Input>, String> {
        self.rest = self.rest.trim_start_matches(['\r', '\n']);
        let Some(first) = self.rest.chars().next() else { return Ok(None) };
        let after = &self.rest[first.len_utf8()..];
        if first != '<' {
            self.rest = after;
            return Ok(Some(first.into()));
        }
        let Some(end) = after.bytes().take(LONGEST_NAME + 1).position(|byte| byte == b'>') else {
            let start: String = self.rest.chars().take(12).collect();
            return Err(format!("{start:?} has no closing >; write <lt> for the < key"));
        };
        let name = &after[..end];
        let input = click(name).or_else(|| Key::named(name).map(Input::Key)).ok_or_else(|| {
            format!(
                "there is no key <{}>; the names are <Esc> <Enter> <Tab> <BS> <Up> <Down> <Left> \
                 <Right> <C-x> <lt> <Click:X,Y> <RightClick:X,Y>",
                name.escape_debug()
            )
        })?;
        self.rest = &after[end + 1..];
        Ok(Some(input))
    }
}

impl Iterator for Keys<'_> {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        self.read().ok().flatten()
    }
}

fn click(name: &str) -> Option<Input> {
    let (button, cell) = name.split_once(':')?;
    let action = match button.to_ascii_lowercase().as_str() {
        "click" => Mouse::Left,
        "rightclick" => Mouse::Right,
        "hover" => Mouse::Move,
        _ => return None,
    };
    let (x, y) = cell.split_once(',')?;
    Some(Input::Mouse { action, x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
}

impl Key {
    /// The key with a name such as `Esc`, `C-d` or `Shift-Left`, in any letter case.
    fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let strip = |name: &'_ str, prefixes: &[&str]| {
            let found = prefixes.iter().find(|prefix| name.starts_with(**prefix));
            found.map_or(0, |prefix| prefix.len())
        };
        let ctrl = strip(&name, &["c-", "ctrl-", "ctrl+", "control-", "^"]);
        let shift = strip(&name[ctrl..], &["s-", "shift-", "shift+"]);
        let name = &name[ctrl + shift..];
        let numbered = |prefix, most| {
            let number: u8 = name.strip_prefix(prefix)?.parse().ok()?;
            (number <= most).then_some(number)
        };
        let code = match name.as_bytes() {
            b"lt" => KeyCode::Char('<'),
            b"gt" => KeyCode::Char('>'),
            b"escape" => KeyCode::Escape,
            b"return" | b"cr" => KeyCode::Enter,
            b"backspace" => KeyCode::Backspace,
            &[c] if ctrl > 0 && c.is_ascii_graphic() => KeyCode::Char(c.into()),
            _ => (NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)))
                .map(|&(_, code)| code)
                .or_else(|| numbered("pad", 9).map(KeyCode::Keypad))
                .or_else(|| numbered("f", 24).filter(|&n| n > 0).map(KeyCode::Function))?,
        };
        Some(Self::new(code, ctrl > 0, shift > 0))
    }

    /// One key as a person would write it in a file: `x`, `Tab`, `<C-d>`, `Ctrl-D` or `^D`.
    pub(crate) fn written(text: &str) -> Option<Self> {
        let mut chars = text.chars();
        match (chars.next()?, chars.next()) {
            (c, None) => Some(c.into()),
            ('<', _) => Self::named(text[1..].strip_suffix('>')?),
            _ => Self::named(text),
        }
    }
}
