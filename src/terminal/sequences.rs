//! What whole escape sequences mean, from xterm, rxvt, the Linux console and kitty.

use yendor_ui::{Input, Key, KeyCode, Mouse};

const SHIFT: u32 = 1;
const CTRL: u32 = 4;
const LOCKS: u32 = 64 | 128;
const RELEASE: u32 = 3;

/// A sequence's numbers: fields part at `;`, and the parts of a field at `:`.
struct Numbers(Vec<Vec<Option<u32>>>);

impl Numbers {
    fn parse(text: &str) -> Option<Self> {
        let part = |part: &str| if part.is_empty() { Ok(None) } else { part.parse().map(Some) };
        let fields = text.split(';').map(|field| field.split(':').map(part).collect());
        fields.collect::<Result<_, _>>().ok().map(Self)
    }

    fn get(&self, field: usize, part: usize) -> Option<u32> {
        *self.0.get(field)?.get(part)?
    }

    /// The modifiers in a field; none if the key is being released.
    fn held(&self, field: usize) -> Option<u32> {
        let held = self.get(field, 0).unwrap_or(1).saturating_sub(1) & !LOCKS;
        if self.get(field, 1) != Some(RELEASE) { Some(held) } else { None }
    }
}

/// With Alt or the like it is no key of ours.
fn key(code: KeyCode, held: u32) -> Option<Input> {
    (held & !(SHIFT | CTRL) == 0)
        .then(|| Key::new(code, held & CTRL != 0, held & SHIFT != 0).into())
}

/// A sequence that starts `ESC [`.
pub fn csi(parameters: &str, last: u8) -> Option<Input> {
    if let Some(report) = parameters.strip_prefix('<') {
        if last != b'M' {
            return None;
        }
        let numbers = Numbers::parse(report)?;
        return mouse(numbers.get(0, 0)?, numbers.get(1, 0)?, numbers.get(2, 0)?);
    }
    let numbers = Numbers::parse(parameters)?;
    let held = numbers.held(1)?;
    match (last, numbers.get(0, 0)) {
        (b'~', Some(27)) => key(by_code_point(numbers.get(2, 0)?, held)?, held),
        (b'~', Some(number)) => key(by_number(number)?, held),
        (b'$', Some(number)) => key(by_number(number)?, SHIFT),
        (b'^', Some(number)) => key(by_number(number)?, CTRL),
        (b'u', Some(code)) => {
            let shifted = if held & SHIFT != 0 { numbers.get(0, 1) } else { None };
            key(by_code_point(shifted.unwrap_or(code), held)?, held)
        }
        (b'a'..=b'd', None) => key(by_letter(last.to_ascii_uppercase())?, SHIFT),
        (b'G', None) => key(KeyCode::Keypad(5), held),
        (b'Z', None) => key(KeyCode::Tab, SHIFT),
        // It would be F3, but a report of the cursor's place ends the same way.
        (b'R', _) => None,
        (_, None | Some(1)) => key(by_letter(last)?, held),
        _ => None,
    }
}

/// A sequence that starts `ESC O`, as the arrows and the keypad do in application mode.
pub fn ss3(parameters: &str, last: u8) -> Option<Input> {
    let numbers = Numbers::parse(parameters)?;
    let held = numbers.held(numbers.0.len() - 1)?;
    match last {
        b'a'..=b'd' => key(by_letter(last.to_ascii_uppercase())?, CTRL),
        b'p'..=b'y' => key(KeyCode::Keypad(last - b'p'), held),
        b'j'..=b'o' => key(KeyCode::Char(char::from(last - b'j' + b'*')), held),
        b'M' => key(KeyCode::Enter, held),
        b'X' => key(KeyCode::Char('='), held),
        _ => key(by_letter(last)?, held),
    }
}

/// A button's code, and a cell counted from 1.
pub fn mouse(button: u32, x: u32, y: u32) -> Option<Input> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let action = match button & !MODIFIERS {
        0 => Mouse::Left,
        2 => Mouse::Right,
        35 => Mouse::Move,
        64 => Mouse::WheelUp,
        65 => Mouse::WheelDown,
        _ => return None,
    };
    let from_zero = |place: u32| u16::try_from(place.checked_sub(1)?).ok();
    Some(Input::Mouse { action, x: from_zero(x)?, y: from_zero(y)? })
}

fn by_letter(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'E' => KeyCode::Keypad(5),
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P'..=b'S' => KeyCode::Function(letter - b'O'),
        _ => return None,
    })
}

fn by_number(number: u32) -> Option<KeyCode> {
    Some(match u8::try_from(number).ok()? {
        1 | 7 => KeyCode::Home,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        number @ 11..=15 => KeyCode::Function(number - 10),
        number @ 17..=21 => KeyCode::Function(number - 11),
        number @ 23..=24 => KeyCode::Function(number - 12),
        _ => return None,
    })
}

/// Kitty gives the keypad's keys code points in the private use area.
fn by_code_point(code: u32, held: u32) -> Option<KeyCode> {
    const PAD_WITHOUT_NUM_LOCK: [u8; 8] = [4, 6, 8, 2, 9, 3, 7, 1];
    Some(match code {
        57399..=57408 => KeyCode::Keypad((code - 57399) as u8),
        57409..=57415 => KeyCode::Char(b"./*-+\r="[(code - 57409) as usize].into()),
        57417..=57424 => KeyCode::Keypad(PAD_WITHOUT_NUM_LOCK[(code - 57417) as usize]),
        57427 => KeyCode::Keypad(5),
        0xe000..=0xf8ff => return None,
        _ if held & SHIFT != 0 => KeyCode::Char(char::from_u32(code)?.to_ascii_uppercase()),
        _ => KeyCode::Char(char::from_u32(code)?),
    })
}
