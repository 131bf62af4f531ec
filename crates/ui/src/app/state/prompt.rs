//! Questions on the top line, which one key answers.

use yendor_engine::Risk;
use yendor_engine::rules::ItemClass;

use super::Order;

/// A question that one key answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Direction(Order),
    Hand(Order),
    Throw(Order),
    Risk(Risk),
    /// Whether to eat what is at this place in the pile underfoot.
    EatHere(u16),
    Buy,
    Sell(char),
    EnterPost,
    Name,
    Quit,
    BecomeWizard,
    Bot(Help),
    Genocide,
    Explain,
    Discoveries,
    OddsOfClass,
    CreateClass,
    CreateAny,
    CreateQuality(ItemClass, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    HandOver,
}
