//! The options screen, while it is open.

use super::Field;

#[derive(Default)]
pub struct OptionsScreen {
    pub cursor: usize,
    pub editing: Option<Field>,
    /// The cursor came here by `j` or `k`, so on a line of text those go on moving it.
    pub by_letter: bool,
}
