//! The map itself, which lies under every other screen.

use yendor_engine::rules::{Condition, Terrain};
use yendor_engine::{Direction, Pos, Verb, View};
use yendor_variants::interface::Action;

use super::base::{Context, Intent, Pointer, Transition};
use super::journeys::{approach, head_for};
use super::lists::{item_menu, shop_at};
use super::page::Page;
use crate::input::{Key, KeyCode, Target};

/// Where a variant sets no limit, a count stops growing here, so that it ends in moments.
const LARGEST_COUNT: u32 = 99_999;

#[derive(Default)]
pub struct Map {
    /// The repeat count being typed.
    pub count: Option<u32>,
    /// The cell under the mouse.
    pub hover: Option<Pos>,
}

impl Map {
    pub fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        let is_bound = cx.keymap.action(key).is_some();
        // Under `number_pad` the digits move, so a count must open with 0.
        let counts = !is_bound || (self.count.is_some() && cx.settings.options.number_pad);
        if counts && let Some(digit) = key.typed().and_then(|c| c.to_digit(10)) {
            let limit = cx.interface.count_limit.unwrap_or(LARGEST_COUNT);
            self.count = Some((self.count.unwrap_or(0) * 10 + digit).min(limit));
            return Transition::stay();
        }
        let count = self.count.take();
        if count.is_some() && key.erases() && !is_bound {
            self.count = count.map(|count| count / 10).filter(|&count| count > 0);
            return Transition::stay();
        }
        if key.cancels() {
            return Transition::stay();
        }
        match cx.command_of(key) {
            Some(action) => Intent::Begin { action, count: count.unwrap_or(1) }.into(),
            None => {
                let help = cx.keymap.mention(Action::Help);
                Transition::say(format!("The key {key} is not a command; {help} lists them."))
            }
        }
    }

    pub fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        let transition = match pointer {
            Pointer::Hover(target) => {
                self.hover = target.cell;
                return Transition::stay();
            }
            Pointer::Click(Target { cell: Some(cell), .. }) => {
                shop_at(cell, cx).unwrap_or_else(|| click(cell, cx).into())
            }
            Pointer::Click(Target { item: Some(letter), .. })
            | Pointer::RightClick(Target { item: Some(letter), .. }) => item_menu(letter, cx),
            Pointer::RightClick(Target { cell: Some(cell), .. }) => {
                Intent::OpenContextMenu(cell).into()
            }
            Pointer::Wheel(arrow) if arrow == KeyCode::Up.into() => {
                Transition::push(Page::history())
            }
            _ => return Transition::stay(),
        };
        self.count = None;
        transition
    }
}

/// The likeliest thing to do to a cell.
fn click(cell: Pos, cx: &Context<'_>) -> Intent {
    let view = cx.view;
    let here = view.hero_at();
    if cell == here {
        return Intent::begin(Action::Do(Verb::Search));
    }
    let tile = view.tile(cell);
    let monster = view.monster_at(cell);
    let is_direct = |&way: &Direction| {
        let reaches =
            if monster.is_some() { view.can_strike(here, way) } else { view.can_step(here, way) };
        here.touches(cell) && (reaches || !way.is_diagonal())
    };
    // What he cannot see, he can feel for.
    let is_solid = !tile.terrain.is_clear() && (tile.terrain != Terrain::Rock || !is_blind(view));
    match monster {
        Some(monster) if cx.now().is_oracle(monster) => approach(cell, Verb::Move.into(), cx),
        None if tile.boulder || tile.terrain == Terrain::LockedDoor => {
            Intent::OpenContextMenu(cell)
        }
        None if tile.terrain == Terrain::ClosedDoor => approach(cell, Verb::Open.into(), cx),
        None if is_solid => head_for(cell, cx),
        _ => match here.line_to(cell).filter(is_direct) {
            Some(way) => Intent::begin(Action::Step(way)),
            None => head_for(cell, cx),
        },
    }
}

fn is_blind(view: View<'_>) -> bool {
    view.status().conditions.contains(Condition::Blind)
}

#[cfg(test)]
mod tests {
    use yendor_pilot::Errand;

    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn a_count_is_typed_erased_and_held_to_the_games_limit() {
        let bench = Bench::classic();
        for (keys, count) in [("12s", 12), ("12\x7f3s", 13), ("999s", 255), ("12\x1bs", 1)] {
            let mut map = Map::default();
            let intents: Vec<_> =
                keys.chars().flat_map(|key| map.key(key.into(), &bench.cx()).intents).collect();
            let action = Action::Do(Verb::Search);
            assert_eq!(intents, [Intent::Begin { action, count }]);
        }
    }

    #[test]
    fn a_click_searches_steps_or_travels_by_how_far_it_is() {
        let bench = Bench::classic();
        let clicked = |x| click(Pos::new(x, 2), &bench.cx());
        assert_eq!(clicked(2), Intent::begin(Action::Do(Verb::Search)));
        assert_eq!(clicked(3), Intent::begin(Action::Step(Direction::East)));
        assert_eq!(clicked(4), Intent::errand(Errand::Travel(Pos::new(4, 2))));
    }
}
