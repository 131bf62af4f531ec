use std::fmt;

use serde::{Deserialize, Serialize};

/// Some dice of one size, such as 2d4 or 1d8+1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    /// How many are rolled.
    pub count: u8,
    /// The highest face of each.
    pub sides: u8,
    /// What is added to their total.
    #[serde(default)]
    pub plus: i16,
}

impl Dice {
    /// Dice that always roll 0.
    pub const NONE: Self = Self::new(0, 0);

    /// `count` dice with `sides` faces each.
    pub const fn new(count: u8, sides: u8) -> Self {
        Self { count, sides, plus: 0 }
    }

    /// The same dice, with this added to their total.
    #[must_use]
    pub const fn plus(self, plus: i16) -> Self {
        Self { plus, ..self }
    }

    /// The average total, rounded down.
    pub const fn mean(self) -> i32 {
        (self.max() + self.count as i32 + self.plus as i32) / 2
    }

    /// The highest total.
    pub const fn max(self) -> i32 {
        self.count as i32 * self.sides as i32 + self.plus as i32
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.plus == 0 { Ok(()) } else { write!(f, "{:+}", self.plus) }
    }
}

/// A random quantity: a base and some even spreads added to it, times a factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub(super) base: i32,
    /// How often the first spread is drawn.
    pub(super) draws: i32,
    pub(super) spreads: [i32; 2],
    pub(super) factor: i32,
}

impl Amount {
    /// Always `n`.
    pub const fn exactly(n: i32) -> Self {
        Self::between(n, n)
    }

    /// Anything from `low` to `high`, evenly.
    pub const fn between(low: i32, high: i32) -> Self {
        Self { base: low, draws: 1, spreads: [high - low + 1, 1], factor: 1 }
    }

    /// Within about a twentieth of `n`.
    pub const fn about(n: i32) -> Self {
        Self::between(n - n / 20, n - n / 20 + n / 10 - 1)
    }

    /// The total of `count` dice.
    pub const fn roll(count: i32, sides: i32) -> Self {
        Self { base: count, draws: count, spreads: [sides, 1], factor: 1 }
    }

    /// This amount and `n` more.
    pub const fn plus(self, n: i32) -> Self {
        Self { base: self.base + n, ..self }
    }

    /// This amount and a separate draw from 0 to `n` - 1.
    pub const fn plus_below(self, n: i32) -> Self {
        assert!(self.spreads[1] == 1, "an amount has at most two spreads");
        Self { spreads: [self.spreads[0], n], ..self }
    }

    /// This amount multiplied. A negative factor makes it a loss.
    pub const fn times(self, factor: i32) -> Self {
        Self { factor: self.factor * factor, ..self }
    }

    /// What it comes to with the lowest draws.
    pub const fn min(self) -> i32 {
        self.base * self.factor
    }

    /// What it comes to with the highest.
    pub const fn max(self) -> i32 {
        (self.base + self.draws * (self.spreads[0] - 1) + self.spreads[1] - 1) * self.factor
    }
}

/// A probability, as so many times in so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The successes.
    pub times: i32,
    /// The tries.
    pub out_of: i32,
}

impl Chance {
    /// What never happens.
    pub const NEVER: Self = Self::new(0, 1);

    /// What never fails to.
    pub const ALWAYS: Self = Self::new(1, 1);

    /// `times` in `out_of`.
    pub const fn new(times: i32, out_of: i32) -> Self {
        Self { times, out_of }
    }

    /// Once in `n`.
    pub const fn one_in(n: i32) -> Self {
        Self::new(1, n)
    }

    /// `n` times in a hundred.
    pub const fn percent(n: i32) -> Self {
        Self::new(n, 100)
    }
}
