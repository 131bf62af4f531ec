use crate::input::Hint;

/// A question that one key or a line of text answers. The question is the panel's title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub expected: Expected,
    /// The answers whose keys speak for themselves, as `y` and `n` do.
    pub answers: Vec<Hint>,
    /// Those whose keys must be explained.
    pub other_answers: Vec<Hint>,
}

/// What a prompt takes, beyond the answers that it lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    NothingElse,
    Direction,
    AnyKey,
    Text(TextInput),
}

/// A line that is being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextInput {
    pub text: String,
    /// Whether typing replaces it.
    pub is_selected: bool,
}

impl Prompt {
    pub(crate) fn expecting(expected: Expected) -> Self {
        Self { expected, answers: Vec::new(), other_answers: Vec::new() }
    }
}
