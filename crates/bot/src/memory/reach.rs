//! What can be hit or stepped to from a cell.

use yendor_engine::rules::Condition;
use yendor_engine::{Command, Direction, Pos, View};
use yendor_navigator::is_unknown;

pub fn can_strike(view: View<'_>, from: Pos, to: Pos) -> bool {
    let may_be_open = |at| view.tile(at).terrain.is_passable() || is_unfelt(view, at);
    let cells = || [from, to].into_iter().chain(from.corners_to(to).into_iter().flatten());
    let is_unmapped = || cells().any(|at| is_unfelt(view, at)) && cells().all(may_be_open);
    from.touches(to)
        && from.line_to(to).is_some_and(|way| view.can_strike(from, way) || is_unmapped())
}

/// Whether a cell may be floor, for all that a blind hero's map shows nothing there.
pub fn is_unfelt(view: View<'_>, at: Pos) -> bool {
    is_unknown(view, at) && view.status().conditions.contains(Condition::Blind)
}

/// The cells that one step can reach, as far as the ground goes.
pub fn steps_from(view: View<'_>, from: Pos) -> impl Iterator<Item = Pos> + Clone {
    let ways = Direction::ALL.into_iter().filter(move |&way| view.can_step(from, way));
    ways.map(move |way| from.step(way))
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
