//! The actions that one environment has.

use yendor_engine::{Verb, View};

use super::table::MOVES;
use super::{ACTIONS, Action, ActionKind, fill_mask};
use crate::Error;

/// Some of [`ACTIONS`], numbered from 0.
#[derive(Clone, Debug)]
pub enum ActionSet {
    /// The first so many, under their own numbers.
    First(usize),
    /// Those with these numbers, each under its place here.
    Listed(Vec<usize>),
}

impl ActionSet {
    /// The moves, search and descend.
    pub const MOVES: Self = Self::First(MOVES);

    /// The actions with these names. The first words of a name stand for all that begin so.
    pub fn named(names: &[String]) -> Result<Self, Error> {
        let spelt: Vec<_> = ACTIONS.iter().map(|action| format!("{action} ")).collect();
        let mut numbers = Vec::new();
        for name in names {
            let words: String = name.split_whitespace().flat_map(|word| [word, " "]).collect();
            let words = words.to_lowercase();
            let fitting: Vec<_> =
                (0..spelt.len()).filter(|&it| spelt[it].starts_with(&words)).collect();
            if words.is_empty() || fitting.is_empty() {
                return Err(Error::Invalid(format!("actions has {name:?}, which is no action")));
            }
            for number in fitting {
                if !numbers.contains(&number) {
                    numbers.push(number);
                }
            }
        }
        if numbers.is_empty() {
            return Err(Error::Invalid("actions is empty".into()));
        }
        Ok(Self::Listed(numbers))
    }

    /// How many it has.
    pub fn count(&self) -> usize {
        match self {
            Self::First(count) => *count,
            Self::Listed(numbers) => numbers.len(),
        }
    }

    /// The place in [`ACTIONS`] of the one with a number here.
    pub fn published(&self, number: usize) -> usize {
        match self {
            Self::First(_) => number,
            Self::Listed(numbers) => numbers[number],
        }
    }

    /// The number that an action has here, if it is one of these.
    pub fn number_of(&self, action: Action) -> Option<usize> {
        let published = action.number()?;
        match self {
            Self::First(count) => (published < *count).then_some(published),
            Self::Listed(numbers) => numbers.iter().position(|&number| number == published),
        }
    }

    /// Whether it has any action of a kind.
    pub fn has(&self, kind: ActionKind) -> bool {
        (0..self.count()).any(|number| ACTIONS[self.published(number)].kind == kind)
    }

    /// Whether a question can be answered with it.
    pub fn can_answer(&self) -> bool {
        [ActionKind::Do(Verb::Answer), ActionKind::Do(Verb::Decline), ActionKind::Choose]
            .into_iter()
            .any(|kind| self.has(kind))
    }

    /// Sets a flag for each action, to 1 if it makes sense.
    pub fn fill_mask(&self, view: View<'_>, own: usize, can_confirm: bool, flags: &mut [i8]) {
        let Self::Listed(numbers) = self else { return fill_mask(view, own, can_confirm, flags) };
        let mut all = vec![0; numbers.iter().max().map_or(0, |last| last + 1)];
        fill_mask(view, own, can_confirm, &mut all);
        for (flag, &number) in flags.iter_mut().zip(numbers) {
            *flag = all[number];
        }
    }
}
