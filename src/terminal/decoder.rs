//! Cuts a terminal's bytes into characters and escape sequences.
//!
//! Crossterm's own reader drops the keypad in application mode and lets the tail of a sequence
//! that it does not know through as letters, which here would be played as commands.

use std::time::Duration;

use yendor_ui::{Input, KeyCode};

use super::sequences;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The most that is kept of one sequence or paste.
const LONGEST: usize = 4096;

/// How long to wait for the rest of something that may be just the Escape key.
const KEY_PATIENCE: Duration = Duration::from_millis(25);
/// How long to wait for the rest of what is surely a sequence, and of a paste.
const SEQUENCE_PATIENCE: Duration = Duration::from_secs(1);
const PASTE_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub struct Decoder {
    bytes: Vec<u8>,
    /// Whether what is unfinished has been waited for long enough.
    overdue: bool,
}

/// What some bytes start with.
enum Start {
    /// So many bytes, which mean this or nothing.
    Whole(usize, Option<Input>),
    /// Something unfinished, which is worth waiting this long for.
    Partial(Duration),
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        if self.bytes.len() > LONGEST + PASTE_END.len() && self.patience().is_some() {
            self.bytes.drain(LONGEST..self.bytes.len() - PASTE_END.len());
        }
        self.bytes.extend(bytes);
    }

    /// How long to wait for more bytes before giving up, if something is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match start(&self.bytes)? {
            Start::Partial(patience) => Some(patience),
            Start::Whole(..) => None,
        }
    }

    /// Takes what is unfinished for the Escape key if it may be that, and otherwise drops it.
    pub fn give_up(&mut self) {
        self.overdue = true;
    }

    pub fn next(&mut self) -> Option<Input> {
        loop {
            let (length, input) = match (start(&self.bytes)?, std::mem::take(&mut self.overdue)) {
                (Start::Whole(length, input), _) => (length, input),
                (Start::Partial(_), false) => return None,
                (Start::Partial(KEY_PATIENCE), true) => (1, Some(KeyCode::Escape.into())),
                (Start::Partial(_), true) => (self.bytes.len(), None),
            };
            self.bytes.drain(..length);
            if input.is_some() {
                return input;
            }
        }
    }
}

fn start(bytes: &[u8]) -> Option<Start> {
    Some(match bytes {
        [] => return None,
        [ESC] => Start::Partial(KEY_PATIENCE),
        _ if bytes.starts_with(PASTE_START) => paste(&bytes[PASTE_START.len()..]),
        // The oldest mouse report and the Linux console's function keys break the usual form.
        [ESC, b'[', b'M', button, x, y, ..] => {
            let number = |byte: &u8| u32::from(byte.saturating_sub(32));
            Start::Whole(6, sequences::mouse(number(button), number(x), number(y)))
        }
        [ESC, b'[', b'[', key, ..] => {
            let key = matches!(key, b'A'..=b'E').then(|| KeyCode::Function(key - b'@').into());
            Start::Whole(4, key)
        }
        [ESC, b'[', b'M' | b'[', ..] => Start::Partial(SEQUENCE_PATIENCE),
        [ESC, b'[', rest @ ..] => control(rest, sequences::csi),
        [ESC, b'O', rest @ ..] => control(rest, sequences::ss3),
        [ESC, kind @ (b']' | b'P' | b'_' | b'^' | b'X'), rest @ ..] => string(*kind, rest),
        [ESC, ..] => escape_key(),
        _ => character(bytes),
    })
}

fn escape_key() -> Start {
    Start::Whole(1, Some(KeyCode::Escape.into()))
}

fn character(bytes: &[u8]) -> Start {
    let first = &bytes[..bytes.len().min(4)];
    match first.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(c) => Start::Whole(c.len_utf8(), Some(c.into())),
        None => match str::from_utf8(first).err().and_then(|error| error.error_len()) {
            Some(invalid) => Start::Whole(invalid, None),
            None => Start::Partial(SEQUENCE_PATIENCE),
        },
    }
}

/// Parameters and a final byte, after the two bytes that bring them in.
fn control(rest: &[u8], meaning: fn(&str, u8) -> Option<Input>) -> Start {
    // Rxvt ends its shifted keys with `$`, which elsewhere is not a final byte.
    let is_rxvt = |at| rest[at] == b'$' && at == 1 && rest[0].is_ascii_digit();
    match (0..rest.len()).find(|&at| !(0x20..0x40).contains(&rest[at]) || is_rxvt(at)) {
        None => Start::Partial(SEQUENCE_PATIENCE),
        Some(at) if rest[at].is_ascii_graphic() => {
            Start::Whole(at + 3, meaning(&String::from_utf8_lossy(&rest[..at]), rest[at]))
        }
        Some(at) => Start::Whole(at + 2, None),
    }
}

/// A terminal's answer to some query, which runs to a terminator. Without one, these bytes may be
/// Escape and then a command, typed quickly.
fn string(kind: u8, rest: &[u8]) -> Start {
    let looks_real = matches!(
        (kind, rest),
        (b']' | b'P', [b'0'..=b'9', ..]) | (b'P', [b'>' | b'!', b'|', ..]) | (b'_', [b'G', ..])
    );
    let end = rest.iter().position(u8::is_ascii_control).unwrap_or(rest.len());
    match rest[end..] {
        [BELL, ..] => Start::Whole(end + 3, None),
        [ESC, b'\\', ..] => Start::Whole(end + 4, None),
        [] | [ESC] => Start::Partial(if looks_real { SEQUENCE_PATIENCE } else { KEY_PATIENCE }),
        _ if looks_real => Start::Whole(end + 2, None),
        _ => escape_key(),
    }
}

fn paste(rest: &[u8]) -> Start {
    match rest.windows(PASTE_END.len()).position(|window| window == PASTE_END) {
        Some(end) => {
            let text = String::from_utf8_lossy(&rest[..end.min(LONGEST / 2)]).into_owned();
            Start::Whole(PASTE_START.len() + end + PASTE_END.len(), Some(Input::Paste(text)))
        }
        None => Start::Partial(PASTE_PATIENCE),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use yendor_ui::parse_keys;

    use super::*;

    /// What the bytes mean if they come so many at a time, and then no more do.
    fn decoded(bytes: &[u8], at_a_time: usize) -> Vec<Input> {
        let (mut decoder, mut inputs) = (Decoder::default(), Vec::new());
        for part in bytes.chunks(at_a_time) {
            decoder.feed(part);
            inputs.extend(std::iter::from_fn(|| decoder.next()));
            assert!(decoder.bytes.len() <= LONGEST + PASTE_END.len() + at_a_time);
        }
        while decoder.patience().is_some() {
            decoder.give_up();
            inputs.extend(std::iter::from_fn(|| decoder.next()));
        }
        inputs
    }

    #[test]
    fn bytes_mean_the_same_however_they_are_split() {
        for (bytes, keys) in [
            ("aë勇\r\x08\x7f", "aë勇<Enter><C-h><BS>"),
            ("\x1b", "<Esc>"),
            ("\x1b\x1bj", "<Esc><Esc>j"),
            ("\x1bPa\x1b]\x1b_\r", "<Esc>Pa<Esc>]<Esc>_<Enter>"),
            ("\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D\x1bO5A", "<Up><Down><S-Right><C-Left><C-Up>"),
            ("\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[4~", "<Home><Home><Home><End><End>"),
            ("\x1b[5~\x1b[6;2~\x1b[7$\x1b[a\x1bOd", "<PageUp><S-PageDown><S-Home><S-Up><C-Left>"),
            ("\x1b[E\x1b[G\x1bOE\x1bOu\x1bOM\x1bOk", "<Center><Center><Center><Center><Enter>+"),
            ("\x1b[108;1:1u\x1b[108;1:3u\x1b[1;1:1A\x1b[1;1:3A", "l<Up>"),
            ("\x1b[108:76;2u\x1b[104;5u\x1b[27;5;106~\x1b[27u", "L<C-h><C-j><Esc>"),
            ("\x1b[<0;5;7M\x1b[<0;5;7m\x1b[<2;1;1M", "<Click:4,6><RightClick:0,0>"),
            ("\x1b[M !\"\x1b[M#!\"\x1b[<0;0;0M", "<Click:0,1>"),
            ("\x1b[?1;2c\x1b[>0;95;0c\x1b[?2026;2$y\x1b[12;40R\x1b[99;99zs", "s"),
            ("\x1b]11;rgb:0/0/0\x07\x1b]l hi\x1b\\\x1bP>|xterm\x1b\\\x1b_Gi=1;OK\x1b\\s", "s"),
            ("\x1b[I\x1b[O\x1bOz\x1b[57441u\x1b[99999999999999999999A\x1b[1;", ""),
        ] {
            let expected: Vec<_> = parse_keys(keys).unwrap().collect();
            for at_a_time in [1, 2, 1024] {
                assert_eq!(decoded(bytes.as_bytes(), at_a_time), expected, "{bytes:?}");
            }
        }
    }

    #[test]
    fn a_paste_of_any_length_is_one_input() {
        let text = "Qy\x1b[A".repeat(50_000);
        let inputs = decoded(format!("\x1b[200~{text}\x1b[201~s").as_bytes(), 1021);
        assert_eq!(inputs, [Input::Paste(text[..LONGEST / 2].into()), 's'.into()]);
    }

    proptest! {
        #[test]
        fn any_control_sequence_is_at_most_one_input(body in "[0-?]{0,12}[!#%-/]{0,2}[@-LN-Z^-}]") {
            let inputs = decoded(format!("\x1b[{body}§").as_bytes(), 3);
            prop_assert!(inputs.len() <= 2 && inputs.last() == Some(&'§'.into()));
        }

        #[test]
        fn no_bytes_give_more_inputs_than_themselves(
            bytes in prop::collection::vec(prop_oneof![Just(ESC), Just(b'['), any::<u8>()], 0..60),
        ) {
            prop_assert!(decoded(&bytes, 7).len() <= bytes.len());
        }
    }
}
