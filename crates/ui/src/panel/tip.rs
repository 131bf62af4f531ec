use crate::style::Row;

/// Advice that stays in sight beside the hero while he plays. It takes no input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    pub title: String,
    /// A few sentences, with the controls that they ask for in the ink of keys.
    pub text: Row,
}
