//! A new character's points, while they are being shared out.

use yendor_engine::rules::{Class, ClassRules};

pub struct Allocation {
    pub rules: &'static ClassRules,
    pub class: &'static Class,
    /// In the order of [`Attribute::ALL`].
    pub chosen: Vec<u8>,
    /// The first digit of a number that needs two.
    pub tens: Option<u8>,
}

impl Allocation {
    pub fn limits(&self) -> (u8, u8) {
        self.rules.limits(self.class, &self.chosen)
    }

    pub fn scores(&self) -> Option<[u8; 6]> {
        self.chosen.as_slice().try_into().ok()
    }

    /// Takes a value, and then any in which there is no choice.
    pub fn accept(&mut self, value: u8) {
        self.chosen.push(value);
        let (least, most) = self.limits();
        if self.scores().is_none() && least == most {
            self.accept(least);
        }
    }

    /// Undoes the last real choice, and tells whether there was one.
    pub fn step_back(&mut self) -> bool {
        self.chosen.pop().is_some() && (self.limits().0 < self.limits().1 || self.step_back())
    }

    /// Tells whether the digit could be part of a value within the limits.
    pub fn type_digit(&mut self, digit: u8) -> bool {
        let (least, most) = self.limits();
        let first = self.tens.take();
        let value = first.unwrap_or(0) * 10 + digit;
        if (least..=most).contains(&value) {
            self.accept(value);
        } else if first.is_none() && digit > 0 && digit <= most / 10 {
            self.tens = Some(digit);
        } else {
            return false;
        }
        true
    }
}
