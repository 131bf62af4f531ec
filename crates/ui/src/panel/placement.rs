use yendor_engine::Pos;

/// How much of the game a list or a document may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// It takes the place of the map.
    Page,
    /// Nothing else is shown: the game is over.
    Finale,
    /// It keeps out of the way, since the map matters to the answer.
    Aside,
    /// It stands in front of the map.
    Dialog,
    /// It is about this cell of the map.
    Near(Pos),
}
