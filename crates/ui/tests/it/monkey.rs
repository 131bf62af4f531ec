//! Random keys and clicks.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use yendor_ui::{Input, Key, KeyCode, Mouse};

pub struct Monkey(Pcg32);

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, n: usize) -> usize {
        self.0.next_u32() as usize % n
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn one_of(&mut self, keys: &str) -> Input {
        char::from(self.pick(keys.as_bytes())).into()
    }

    pub fn input(&mut self) -> Input {
        use KeyCode::*;
        match self.below(100) {
            0..25 => self.one_of("hjklyubnHJKL"),
            25..40 => self.one_of("abcdefghij"),
            40..50 => self.one_of("qrezwWtPRTdxV>C!?=/)]Mp\x15"),
            50..62 => self.one_of("\x1b\x1b\x1b \r"),
            62..86 => char::from(self.below(128) as u8).into(),
            86..92 => {
                let codes = [
                    Up,
                    Down,
                    Left,
                    Right,
                    Home,
                    End,
                    PageUp,
                    PageDown,
                    Delete,
                    Tab,
                    Keypad(5),
                    Keypad(200),
                    Function(1),
                ];
                Key::new(self.pick(&codes), self.below(5) == 0, self.below(5) == 0).into()
            }
            92..98 => {
                let action = self.pick(&[
                    Mouse::Move,
                    Mouse::Left,
                    Mouse::Right,
                    Mouse::WheelUp,
                    Mouse::WheelDown,
                ]);
                Input::Mouse { action, x: self.below(90) as u16, y: self.below(26) as u16 }
            }
            98 => self
                .pick(&['é', '勇', '🐉', '\u{301}', '\u{200d}', '\u{202e}', '\u{85}', 'İ'])
                .into(),
            _ => Input::Paste("勇\x1b[2J e\u{301}\n".repeat(self.below(30))),
        }
    }
}
