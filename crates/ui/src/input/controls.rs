use super::Key;

/// What the interface is waiting for, so that a host can offer buttons in place of keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controls {
    /// The kind of input.
    pub stance: Stance,
    /// The likeliest keys, each with a word for it.
    pub replies: Vec<(&'static str, Key)>,
}

/// A kind of input that is waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// A command.
    Playing,
    /// One of the replies, or a click.
    Answering,
    /// The same, in a list or a page that scrolls.
    Reading,
    /// The same, or text.
    Listing,
    /// Text, which needs a keyboard of some kind.
    Typing,
}

impl Controls {
    pub(crate) fn new(stance: Stance) -> Self {
        Self { stance, replies: Vec::new() }
    }

    pub(crate) fn and(mut self, word: &'static str, key: impl Into<Key>) -> Self {
        self.replies.push((word, key.into()));
        self
    }
}
