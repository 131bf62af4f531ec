//! What can be hit from a cell.

use yendor_engine::{Command, Direction, Pos, View};

pub fn can_strike(view: View<'_>, from: Pos, to: Pos) -> bool {
    from.touches(to) && from.line_to(to).is_some_and(|way| view.can_strike(from, way))
}

/// The cells in line from one, without it and without end.
pub fn ray(from: Pos, way: Direction) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(from.step(way)), move |at| Some(at.step(way)))
}

/// The way that a missile, a zap or a spell is sent.
pub fn aim_of(command: &Command) -> Option<Direction> {
    match *command {
        Command::Throw { direction, .. } => Some(direction),
        Command::Zap { direction, .. } | Command::Invoke { direction, .. } => direction,
        _ => None,
    }
}
