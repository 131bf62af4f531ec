use yendor_engine::{Args, Direction, Verb};
use yendor_variants::interface::Action;

/// A command with the answers that it has so far. Menus and clicks fill some in beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub action: Action,
    pub direction: Option<Direction>,
    /// The letter of an item, or of a spell.
    pub letter: Option<char>,
    pub finger: Option<u8>,
    /// Whether its one other question has been settled: to throw, to dig down or to pass over food.
    pub confirmed: bool,
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        Self { action, direction: None, letter: None, finger: None, confirmed: false }
    }
}

impl From<Verb> for Order {
    fn from(verb: Verb) -> Self {
        Action::Do(verb).into()
    }
}

impl Order {
    pub fn toward(self, direction: Direction) -> Self {
        Self { direction: Some(direction), ..self }
    }

    pub fn with(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }

    pub fn confirmed(self) -> Self {
        Self { confirmed: true, ..self }
    }

    pub fn args(self) -> Args {
        Args { letter: self.letter, direction: self.direction }
    }
}
