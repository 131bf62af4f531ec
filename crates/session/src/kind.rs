//! What a stored game is played for.

use yendor_engine::View;
use yendor_record::{GameInfo, Origin};
use yendor_ui::GameKind;

/// The kind of game that this is.
pub fn kind_of(info: &GameInfo) -> GameKind {
    if info.lessons.is_some() {
        GameKind::Tutorial
    } else if info.practice {
        GameKind::Practice
    } else if info.setup.start.is_some() {
        GameKind::Custom
    } else if info.origin == Origin::Daily {
        GameKind::Daily
    } else {
        GameKind::Ordinary
    }
}

/// Why a game is not scored, such as `, wizard, practice`, for the end of a line about it.
pub fn unscored_marks(info: &GameInfo, view: View<'_>) -> String {
    let marks = [view.was_wizard().then_some("wizard"), kind_of(info).unscored_mark()];
    marks.iter().flatten().map(|mark| format!(", {mark}")).collect()
}
