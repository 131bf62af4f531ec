//! Cuts a terminal's bytes into characters and escape sequences.
//!
//! Crossterm's own reader drops the keypad in application mode and lets the tail of a sequence
//! that it does not know through as letters, which here would be played as commands. So does
//! termwiz's. Vte parses output, and the exceptions that input needs are longer than what it saves.
//!
//! A slow link can stall anywhere in a sequence, even after the ESC, which is also a key. So a lone
//! ESC is given as Escape at once but kept, and whatever then makes a sequence of it is swallowed.
//! Keys that could begin one are held until that is settled: better late, or lost, than that a
//! terminal's bytes are played.

use std::time::{Duration, Instant};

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
/// How long to wait for the rest of a sequence, and of a paste.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(1200);
const PASTE_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub struct Decoder {
    bytes: Vec<u8>,
    /// When bytes last came, and how long it is known that none have since.
    heard: Option<Instant>,
    silence: Duration,
    /// Whether the ESC that the bytes start with has been given as Escape already.
    escape_given: bool,
}

/// What some bytes start with.
enum Start {
    /// So many bytes, which mean this or nothing.
    Whole(usize, Option<Input>),
    /// The Escape key. What follows it was typed.
    Escape,
    /// The Escape key, unless more comes within this time.
    Doubtful(Duration),
    /// Something unfinished, which is dropped unless more comes within this time.
    Partial(Duration),
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Instant) {
        if self.bytes.len() > LONGEST + PASTE_END.len() && self.deadline().is_some() {
            self.bytes.drain(LONGEST..self.bytes.len() - PASTE_END.len());
        }
        self.bytes.extend(bytes);
        self.heard = Some(now);
        self.silence = Duration::ZERO;
    }

    /// Notes that no bytes are waiting to be read. The clock alone cannot tell, as we may have been
    /// busy.
    pub fn hear_nothing(&mut self, now: Instant) {
        if let Some(heard) = self.heard {
            self.silence = now - heard;
        }
    }

    /// When silence will settle what is unfinished, if anything is.
    pub fn deadline(&self) -> Option<Instant> {
        match start(&self.bytes, self.escape_given)? {
            Start::Doubtful(patience) | Start::Partial(patience) => Some(self.heard? + patience),
            Start::Whole(..) | Start::Escape => None,
        }
    }

    pub fn next(&mut self) -> Option<Input> {
        loop {
            let (length, input) = match start(&self.bytes, self.escape_given)? {
                Start::Doubtful(patience) | Start::Partial(patience) if self.silence < patience => {
                    return None;
                }
                Start::Escape | Start::Doubtful(_) if !self.escape_given => {
                    self.escape_given = true;
                    return Some(KeyCode::Escape.into());
                }
                Start::Escape | Start::Doubtful(_) => (1, None),
                Start::Partial(_) => (self.bytes.len(), None),
                Start::Whole(length, paste @ Some(Input::Paste(_))) => (length, paste),
                // The Escape may have closed whatever this key was meant for.
                Start::Whole(length, _) if self.escape_given => (length, None),
                Start::Whole(length, input) => (length, input),
            };
            self.bytes.drain(..length);
            self.escape_given = false;
            if input.is_some() {
                return input;
            }
        }
    }
}

fn start(bytes: &[u8], escape_given: bool) -> Option<Start> {
    Some(match bytes {
        [] => return None,
        [ESC] if escape_given => Start::Partial(SEQUENCE_PATIENCE),
        [ESC] => Start::Doubtful(KEY_PATIENCE),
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
        [ESC, kind @ (b']' | b'P' | b'_' | b'^' | b'X'), rest @ ..] => {
            string(*kind, rest, escape_given)
        }
        [ESC, ..] => Start::Escape,
        _ => character(bytes),
    })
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
    match rest.first() {
        None => return Start::Doubtful(SEQUENCE_PATIENCE),
        Some(first) if !first.is_ascii_graphic() => return Start::Escape,
        Some(_) => {}
    }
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
fn string(kind: u8, rest: &[u8], escape_given: bool) -> Start {
    let end = rest.iter().position(u8::is_ascii_control).unwrap_or(rest.len());
    let (text, after) = rest.split_at(end);
    let is_answer = matches!(
        (kind, text),
        (b']' | b'P', [b'0'..=b'9', ..]) | (b'P', [b'>' | b'!', b'|', ..]) | (b'_', [b'G', ..])
    );
    let may_be_answer =
        matches!((kind, text), (_, []) | (b']', [b'l' | b'L', ..]) | (b'P', [b'>' | b'!']));
    match after {
        [BELL, ..] => Start::Whole(end + 3, None),
        [ESC, b'\\', ..] => Start::Whole(end + 4, None),
        [] | [ESC] if is_answer => Start::Partial(SEQUENCE_PATIENCE),
        // A pause after the ESC, and then what no terminal says: someone is typing.
        [] | [ESC] if escape_given && !may_be_answer => Start::Doubtful(KEY_PATIENCE),
        [] | [ESC] => Start::Doubtful(SEQUENCE_PATIENCE),
        _ if is_answer => Start::Whole(end + 2, None),
        _ => Start::Escape,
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

    /// A decoder, a clock, and what has come out so far.
    struct Link {
        decoder: Decoder,
        now: Instant,
        inputs: Vec<Input>,
    }

    impl Link {
        fn new() -> Self {
            Self { decoder: Decoder::default(), now: Instant::now(), inputs: Vec::new() }
        }

        fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
            self.decoder.feed(bytes.as_ref(), self.now);
            self.inputs.extend(std::iter::from_fn(|| self.decoder.next()));
            self
        }

        /// Like the program, it looks at the decoder only when that has asked for it.
        fn wait(&mut self, milliseconds: u64) -> &mut Self {
            self.now += Duration::from_millis(milliseconds);
            while let Some(deadline) = self.decoder.deadline()
                && deadline <= self.now
            {
                self.decoder.hear_nothing(deadline);
                self.inputs.extend(std::iter::from_fn(|| self.decoder.next()));
            }
            self
        }

        #[track_caller]
        fn gave(&mut self, keys: &str) -> &mut Self {
            assert_eq!(std::mem::take(&mut self.inputs), Vec::from_iter(parse_keys(keys).unwrap()));
            self
        }
    }

    /// What the bytes mean if they come so many at a time, and then no more do.
    fn decoded(bytes: &[u8], at_a_time: usize) -> Vec<Input> {
        let mut link = Link::new();
        for part in bytes.chunks(at_a_time) {
            link.send(part);
            assert!(link.decoder.bytes.len() <= LONGEST + PASTE_END.len() + at_a_time);
        }
        link.wait(60_000);
        link.inputs
    }

    /// One of each form that terminals send.
    const SEQUENCES: &[&str] = &[
        "\x1b[A",
        "\x1b[1;5D",
        "\x1b[6~",
        "\x1b[7$",
        "\x1b[[A",
        "\x1bOQ",
        "\x1bOy",
        "\x1b[108;1:1u",
        "\x1b[<0;5;7M",
        "\x1b[M Qy",
        "\x1b[?2026;2$y",
        "\x1b[200~Qy\x1b[201~",
        "\x1b[200~\x1b[AQy\r\x1b[201~",
        "\x1b]11;rgb:bb/bb/bb\x07",
        "\x1b]lQy\x1b\\",
        "\x1bP>|Qy\x1b\\",
        "\x1bP1$rQy\x1b\\",
        "\x1b_Gi=1;Qy\x1b\\",
        "勇",
    ];

    #[test]
    fn a_lone_escape_acts_at_once_and_holds_up_no_other_key() {
        let mut link = Link::new();
        link.send("\x1b").wait(25).gave("<Esc>").send("j").gave("j");
        link.send("\x1b").wait(25).gave("<Esc>").send("\x1b").wait(25).gave("<Esc>");
        link.send("\x1b[A").gave("<Up>");
        link.send("\x1b").wait(2000).gave("<Esc>").send("[A").gave("[A");
    }

    #[test]
    fn a_command_that_could_begin_a_sequence_is_still_played_after_escape() {
        for command in ["[", "O", "P", "]", "_", "^", "X"] {
            for gap in [0, 40, 300, 2000] {
                let mut link = Link::new();
                link.send("\x1b").wait(gap).send(command).wait(1200);
                link.gave(&format!("<Esc>{command}"));
                link.send("\x1b").wait(gap).send(command).wait(gap).send("\r");
                link.gave(&format!("<Esc>{command}<Enter>"));
            }
        }
    }

    #[test]
    fn typing_on_after_escape_and_a_command_ends_the_wait() {
        for (command, key) in [("P", "a"), ("_", ">"), ("^", "h"), ("]", "j"), ("O", " ")] {
            let mut link = Link::new();
            link.send("\x1b").wait(200).send(command).wait(200).send(key).wait(25);
            link.gave(&format!("<Esc>{command}{key}"));
        }
    }

    #[test]
    fn a_string_of_no_known_kind_is_swallowed_wherever_it_is_cut_in_two() {
        for bytes in [b"\x1bXQy\x1b\\", b"\x1b^Qy\x1b\\", b"\x1bPQy\x1b\\"] {
            for cut in 1..bytes.len() {
                let mut link = Link::new();
                link.send(&bytes[..cut]).wait(1000).send(&bytes[cut..]).wait(60_000);
                link.gave(if cut == 1 { "<Esc>" } else { "" });
            }
        }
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
        fn no_part_of_a_stalled_sequence_is_played(
            sequence in prop::sample::select(SEQUENCES),
            gaps in prop::collection::vec(prop_oneof![Just(0), 0..50_u64, 0..=1000_u64], 32),
        ) {
            let mut expected = decoded(sequence.as_bytes(), 1024);
            if sequence.starts_with('\x1b') && gaps[0] >= 25 {
                expected.retain(|input| matches!(input, Input::Paste(_)));
                expected.insert(0, KeyCode::Escape.into());
            }
            expected.push('s'.into());

            let mut link = Link::new();
            for (byte, gap) in sequence.bytes().zip(gaps) {
                link.send([byte]).wait(gap);
            }
            prop_assert_eq!(&link.send("s").inputs, &expected);
        }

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
