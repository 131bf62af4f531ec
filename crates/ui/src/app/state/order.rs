//! A command that is being put together, and what follows a walk.

use yendor_engine::rules::Site;
use yendor_engine::{Direction, Pos};
use yendor_variants::interface::Action;

/// A command with the answers that it has so far. Menus and clicks fill some in beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub action: Action,
    pub direction: Option<Direction>,
    pub item: Option<char>,
    pub finger: Option<u8>,
    pub confirmed: bool,
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        Self { action, direction: None, item: None, finger: None, confirmed: false }
    }
}

impl Order {
    pub fn toward(self, direction: Direction) -> Self {
        let action =
            if let Action::Step(_) = self.action { Action::Step(direction) } else { self.action };
        Self { action, direction: Some(direction), ..self }
    }

    pub fn with(self, letter: char) -> Self {
        Self { item: Some(letter), ..self }
    }
}

/// What follows a walk that gets where it is going.
#[derive(Clone, Copy)]
pub enum FollowUp {
    Order(Pos, Order),
    /// Taking the stairs, and going on toward this level.
    Onward(Site),
}
