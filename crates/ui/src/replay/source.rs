use crate::draw::Picture;

/// One moment of a recorded game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayFrame {
    /// Its number, from 0.
    pub number: usize,
    /// The rounds completed.
    pub turn: u64,
    /// What the player saw.
    pub picture: Picture,
}

/// A recorded game, however it is stored.
pub trait ReplaySource {
    /// The number of its last moment.
    fn last(&self) -> usize;

    /// The number of the first moment on each level, in order.
    fn arrivals(&self) -> Vec<usize>;

    /// The moment that it is at.
    fn frame(&self) -> ReplayFrame;

    /// Moves to the moment with this number, or else to the last. If it cannot, it stays where it
    /// is and says why.
    fn seek(&mut self, number: usize) -> Result<(), String>;
}
