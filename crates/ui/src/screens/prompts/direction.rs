use yendor_engine::Verb;
use yendor_engine::rules::Tool;
use yendor_variants::interface::Action;

use super::key_prompt::ask_again;
use crate::commands::Order;
use crate::input::{Control, Key};
use crate::panel::{Content, Expected, Panel, Prompt};
use crate::screens::base::{
    Context, Intent, Pointer, Role, Screen, Target, Transition, click_away,
};

/// Asks which way an order is to go.
pub struct DirectionPrompt(pub Order);

impl DirectionPrompt {
    fn may_aim_down(&self, cx: &Context<'_>) -> bool {
        let tool = cx.now().item_of(self.0).and_then(|item| cx.now().tool(&item));
        self.0.action == Action::Do(Verb::Apply) && tool == Some(Tool::Digger)
    }

    fn may_aim_at_hero(&self) -> bool {
        self.0.action == Action::ContextMenu
    }
}

impl Screen for DirectionPrompt {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let mut prompt = Prompt::expecting(Expected::Direction);
        if self.may_aim_at_hero() {
            prompt.other_answers.push(Control::Answer('.').to("yourself"));
        } else if self.may_aim_down(cx) {
            prompt.other_answers.push(Control::Answer('>').to("down"));
        }
        Panel::new("Which way?", Content::Prompt(prompt))
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        let order = self.0;
        if let Some(direction) = cx.keymap.direction(key) {
            Transition::finish(order.toward(direction))
        } else if self.may_aim_at_hero() && matches!(key.typed(), Some('.' | '5' | 's')) {
            Transition::finish(Intent::OpenContextMenu(cx.view.hero_at()))
        } else if self.may_aim_down(cx) && matches!(key.typed(), Some('>' | '.')) {
            Transition::finish(order.confirmed())
        } else if order.action == Action::Careful {
            // It is only a prefix, so any other command takes its place.
            Transition::finish(Intent::TakeBackCount).and(Intent::Retype(key))
        } else {
            ask_again(key, "That is not a direction; Esc cancels.")
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        let Pointer::Click(Target { cell: Some(cell), .. }) = pointer else {
            return click_away(pointer, cx);
        };
        match cx.view.hero_at().line_to(cell) {
            Some(direction) => Transition::finish(self.0.toward(direction)),
            None => Transition::stay(),
        }
    }

    fn role(&self) -> Role {
        Role::Prompt
    }
}

#[cfg(test)]
mod tests {
    use yendor_engine::{Direction, Pos};

    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn a_key_an_arrow_or_a_click_in_line_gives_the_direction() {
        let order = Order::from(Verb::Throw);
        let east = [order.toward(Direction::East).into()];
        let click = |x, y| Pointer::Click(Target { cell: Some(Pos::new(x, y)), entry: None });
        let mut bench = Bench::classic();
        assert_eq!(bench.open(DirectionPrompt(order)).keys("l"), east);
        assert_eq!(bench.open(DirectionPrompt(order)).keys("<Right>"), east);
        assert_eq!(bench.open(DirectionPrompt(order)).point(click(5, 3)), []);
        assert_eq!(bench.point(click(5, 2)), east);
    }
}
