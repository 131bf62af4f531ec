use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Amount, Chance, Dice, Direction};

/// What a generator is for. Each purpose has its own, so that none disturbs another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// The starting hero.
    Hero,
    /// The colours, titles, stones and materials of one game.
    Appearances,
    /// Everything that happens during play.
    Play,
    /// The rooms and corridors of a level.
    Layout { depth: i32, visit: u32 },
    /// Where things are put on a level, and which monsters.
    Stock { depth: i32, visit: u32 },
    /// Which items a level gets.
    Loot { depth: i32, visit: u32 },
    /// What something looks like for one round, to a hallucinating hero.
    Cosmetic { round: u64, subject: u32 },
    /// One of many independent measurements.
    Trial(u64),
    /// Where the special levels of a branching dungeon lie.
    Geography,
    /// Whether a level would be made of an earlier game's bones.
    Bones { level: u32 },
    /// What an imagined game has in place of all that the hero does not know.
    Imagination,
    /// The seed of a game that has been reseeded.
    Reseeding,
}

/// A seeded generator. The sampling is ours, so that a seed outlives any library upgrade.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

/// The SplitMix64 finaliser: neighbouring inputs give unrelated outputs.
fn scramble(mut n: u64) -> u64 {
    n = n.wrapping_add(0x9e37_79b9_7f4a_7c15);
    n = (n ^ (n >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    n = (n ^ (n >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    n ^ (n >> 31)
}

impl Stream {
    /// The seed of this stream in the game with the given seed.
    pub fn seed(self, game_seed: u64) -> u64 {
        let key = match self {
            Self::Hero => [1, 0, 0],
            Self::Appearances => [2, 0, 0],
            Self::Play => [3, 0, 0],
            Self::Layout { depth, visit } => [4, depth as u64, visit.into()],
            Self::Stock { depth, visit } => [5, depth as u64, visit.into()],
            Self::Loot { depth, visit } => [6, depth as u64, visit.into()],
            Self::Cosmetic { round, subject } => [7, round, subject.into()],
            Self::Trial(number) => [8, number, 0],
            Self::Geography => [9, 0, 0],
            Self::Bones { level } => [10, level.into(), 0],
            Self::Imagination => [11, 0, 0],
            Self::Reseeding => [12, 0, 0],
        };
        key.into_iter().fold(scramble(game_seed), |state, part| scramble(state ^ part))
    }
}

impl Rng {
    pub fn new(game_seed: u64, stream: Stream) -> Self {
        let state = stream.seed(game_seed);
        Self(Pcg32::new(state, scramble(state)))
    }

    /// Evenly from 0 to `n` - 1; 0 if `n` is not positive. The bias is under `n` in 2³².
    pub fn below(&mut self, n: i32) -> i32 {
        if n <= 1 {
            return 0;
        }
        ((u64::from(self.0.next_u32()) * n as u64) >> 32) as i32
    }

    /// Evenly from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high - low + 1)
    }

    pub fn chance(&mut self, chance: Chance) -> bool {
        chance.times > 0 && self.below(chance.out_of) < chance.times
    }

    pub fn one_in(&mut self, n: i32) -> bool {
        self.below(n) == 0
    }

    pub fn percent(&mut self, n: i32) -> bool {
        self.chance(Chance::percent(n))
    }

    pub fn roll(&mut self, dice: Dice) -> i32 {
        self.roll_many(dice.count.into(), dice.sides.into()) + i32::from(dice.plus)
    }

    pub fn roll_many(&mut self, count: i32, sides: i32) -> i32 {
        (0..count).map(|_| 1 + self.below(sides)).sum()
    }

    pub fn amount(&mut self, amount: Amount) -> i32 {
        let drawn: i32 = (0..amount.draws).map(|_| self.below(amount.spreads[0])).sum();
        (amount.base + drawn + self.below(amount.spreads[1])) * amount.factor
    }

    pub fn direction(&mut self) -> Direction {
        Direction::ALL[self.index(8)]
    }

    /// An index into something of this length.
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as i32) as usize
    }

    /// One of `options`, evenly.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.index(options.len())).copied()
    }

    /// The same as a pick among those that are `wanted`. They are counted rather than branched on,
    /// since a processor cannot predict which they will be.
    #[inline]
    pub fn pick_where<T: Copy, const N: usize>(
        &mut self,
        options: [T; N],
        wanted: impl Fn(T) -> bool,
    ) -> Option<T> {
        let mut kept = options;
        let mut count = 0;
        for option in options {
            kept[count] = option;
            count += usize::from(wanted(option));
        }
        self.pick(&kept[..count])
    }

    /// One of `options`, evenly, in a single pass.
    pub fn choose<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let numbered = options.into_iter().zip(1..);
        numbered.filter(|&(_, seen)| self.one_in(seen)).last().map(|(option, _)| option)
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.index(last + 1));
        }
    }

    /// The index of one of `weights`, each as likely as its weight.
    pub fn weighted(&mut self, mut weights: impl Iterator<Item = i32> + Clone) -> usize {
        let mut left = self.below(weights.clone().sum());
        let reached = |weight| {
            left -= weight;
            left < 0
        };
        weights.position(reached).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sampling_is_pinned_so_that_seeds_outlive_upgrades() {
        let mut rng = Rng::new(1, Stream::Play);
        let drawn: Vec<i32> = (0..6).map(|_| rng.below(1000)).collect();
        assert_eq!(drawn, [348, 572, 256, 436, 161, 365]);
    }

    #[test]
    fn an_amount_fills_its_range() {
        let mut rng = Rng::new(2, Stream::Play);
        for (amount, range) in [
            (Amount::about(20), (19, 20)),
            (Amount::about(850), (808, 892)),
            (Amount::between(18, 21).plus_below(8), (18, 28)),
        ] {
            let drawn: Vec<i32> = (0..5000).map(|_| rng.amount(amount)).collect();
            assert_eq!((drawn.iter().min(), drawn.iter().max()), (Some(&range.0), Some(&range.1)));
            assert_eq!((amount.min(), amount.max()), range);
        }
    }
}
