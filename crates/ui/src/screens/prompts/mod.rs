//! Questions on the top line.

mod direction;
mod key_prompt;
mod naming;
mod targeting;
mod text_field;
mod text_prompt;

pub use direction::{DirectionPrompt, miss_the_map};
pub use key_prompt::KeyPrompt;
pub use naming::{label, mark, name_monster, nickname};
pub use text_field::TextField;
pub use text_prompt::TextPrompt;
