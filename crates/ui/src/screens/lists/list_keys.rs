//! How the cursor of any list is moved.

use yendor_engine::Direction;

use crate::input::{Key, KeyCode, Target};
use crate::screens::base::{Context, Pointer, Screen, Transition, click_away};

pub trait ListScreen: Screen {
    fn count(&self) -> usize;

    fn cursor(&mut self) -> &mut usize;

    /// Moves the cursor if that is what the key is for, and tells whether it is. `j` and `k` are,
    /// `by_letter`.
    fn move_cursor(&mut self, key: Key, by_letter: bool, cx: &Context<'_>) -> bool {
        let way = match key.typed() {
            Some('j') if by_letter => Some(Direction::South),
            Some('k') if by_letter => Some(Direction::North),
            _ if key.code == KeyCode::Tab => Some(Direction::South),
            _ => key.arrow(),
        };
        let Some(way) = way else { return false };
        let count = self.count().max(1);
        let at = *self.cursor();
        let page = || cx.measure.extent(&self.panel(cx)).page;
        *self.cursor() = match way {
            Direction::South => (at + 1) % count,
            Direction::North => (at + count - 1) % count,
            Direction::NorthWest => 0,
            Direction::SouthWest => count - 1,
            Direction::NorthEast | Direction::West => at.saturating_sub(page()),
            Direction::SouthEast | Direction::East => (at + page()).min(count - 1),
        };
        true
    }

    fn point_in_list(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        match pointer {
            Pointer::Hover(Target { entry: Some(entry), .. })
            | Pointer::Click(Target { entry: Some(entry), .. }) => {
                if entry >= self.count() {
                    return Transition::stay();
                }
                *self.cursor() = entry;
                if pointer.is_click() {
                    self.key(KeyCode::Enter.into(), cx)
                } else {
                    Transition::stay()
                }
            }
            Pointer::Wheel(arrow) => self.key(arrow, cx),
            _ => click_away(pointer, cx),
        }
    }
}
