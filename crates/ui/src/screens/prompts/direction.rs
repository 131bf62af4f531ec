use yendor_engine::rules::Tool;
use yendor_engine::{Direction, Verb};
use yendor_variants::interface::Action;

use super::key_prompt::ask_again;
use super::targeting::{OUT_OF_LINE, Targeting};
use crate::commands::{self, Order};
use crate::grammar::compass;
use crate::input::{Control, Device, Key, KeyCode, Target};
use crate::panel::{Content, Expected, Panel, Prompt};
use crate::screens::base::{Context, Intent, Pointer, Role, Screen, Transition, click_away};

/// Asks which way an order is to go. For one that flies, it offers a foe.
pub struct DirectionPrompt {
    order: Order,
    targeting: Option<Targeting>,
    diagonal: Diagonal,
}

/// A diagonal may be given as two arrows, for want of a keypad.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Diagonal {
    NotAsked,
    Asked,
    Half(Direction),
}

impl DirectionPrompt {
    pub fn new(order: Order, cx: &Context<'_>) -> Self {
        let flies = commands::spec(order.action).flies;
        let is_diagonal = order.action == Action::Diagonal;
        Self {
            order,
            targeting: if flies { Targeting::new(cx) } else { None },
            diagonal: if is_diagonal { Diagonal::Asked } else { Diagonal::NotAsked },
        }
    }

    fn may_aim_down(&self, cx: &Context<'_>) -> bool {
        let tool = cx.now().item_of(self.order).and_then(|item| cx.now().tool(&item));
        self.order.action == Action::Do(Verb::Apply) && tool == Some(Tool::Digger)
    }

    fn may_aim_at_hero(&self) -> bool {
        self.order.action == Action::ContextMenu
    }

    fn take(&mut self, direction: Direction) -> Transition {
        if direction.is_diagonal() {
            return Transition::finish(self.order.toward(direction));
        }
        let whole = match self.diagonal {
            Diagonal::NotAsked => direction,
            Diagonal::Half(first) if direction == first.turned(2) => first.turned(1),
            Diagonal::Half(first) if direction == first.turned(6) => first.turned(7),
            Diagonal::Asked | Diagonal::Half(_) => {
                self.diagonal = Diagonal::Half(direction);
                return Transition::stay();
            }
        };
        Transition::finish(self.order.toward(whole))
    }
}

impl Screen for DirectionPrompt {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let question = match self.diagonal {
            Diagonal::NotAsked => "Which way?".into(),
            Diagonal::Asked if !cx.keymap.has_keys() => "Which diagonal?".into(),
            Diagonal::Asked => "Which diagonal? Give two arrows, such as Up and then Left.".into(),
            Diagonal::Half(first) => {
                let [left, right] = [7, 1].map(|turn| compass(first.turned(turn)));
                let how = if cx.keymap.has_keys() { " Give the second arrow." } else { "" };
                format!("Which diagonal, {left} or {right}?{how}")
            }
        };
        if let (Some(targeting), Diagonal::NotAsked) = (&self.targeting, self.diagonal) {
            return targeting.panel(&question, cx);
        }
        let mut prompt = Prompt::expecting(Expected::Direction);
        if self.may_aim_at_hero() {
            prompt.other_answers.push(Control::Answer('.').to("yourself"));
        } else if self.may_aim_down(cx) {
            prompt.other_answers.push(Control::Answer('>').to("down"));
        }
        Panel::new(question, Content::Prompt(prompt))
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        let order = self.order;
        if let Some(direction) = cx.keymap.direction(key) {
            self.take(direction)
        } else if cx.keymap.action(key) == Some(Action::Diagonal) {
            self.diagonal = Diagonal::Asked;
            Transition::stay()
        } else if let Some(targeting) = &mut self.targeting
            && key.code == KeyCode::Tab
        {
            targeting.cycle(!key.shift);
            Transition::stay()
        } else if let Some(targeting) = &self.targeting
            && key.accepts()
        {
            targeting
                .direction(cx)
                .map_or_else(Transition::say, |way| Transition::finish(order.toward(way)))
        } else if self.may_aim_at_hero() && matches!(key.typed(), Some('.' | '5' | 's')) {
            Transition::finish(Intent::OpenContextMenu(cx.view.hero_at()))
        } else if self.may_aim_down(cx) && matches!(key.typed(), Some('>' | '.')) {
            Transition::finish(order.confirmed())
        } else if order.action == Action::Careful {
            // It is only a prefix, so any other command takes its place.
            Transition::finish(Intent::TakeBackCount).and(Intent::Retype(key))
        } else if cx.keymap.has_keys() {
            ask_again(key, "That is not a direction; Esc cancels.")
        } else {
            ask_again(key, "That is not a direction.")
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        let (Pointer::Click(Target { cell: Some(cell), .. })
        | Pointer::Hover(Target { cell: Some(cell), .. })) = pointer
        else {
            return miss_the_map(pointer, cx);
        };
        if let Some(targeting) = &mut self.targeting {
            let was_chosen = targeting.is_at(cell);
            targeting.choose_at(cell);
            // A tap easily misses its cell, and must not spend the shot.
            if cx.host.device == Device::Touch && pointer.is_click() && !was_chosen {
                let advice = "Tap the foe to fire at it, or use the pad to fire another way.";
                return if targeting.is_at(cell) {
                    Transition::stay()
                } else {
                    Transition::say(advice)
                };
            }
        }
        if !pointer.is_click() {
            return Transition::stay();
        }
        match cx.view.hero_at().line_to(cell) {
            Some(direction) => Transition::finish(self.order.toward(direction)),
            None => Transition::say(OUT_OF_LINE),
        }
    }

    fn role(&self) -> Role {
        Role::Prompt
    }
}

/// A click beside the map cancels an aim. A finger strays there too easily, and has a button for it.
pub fn miss_the_map(pointer: Pointer, cx: &Context<'_>) -> Transition {
    if cx.host.device == Device::Touch { Transition::stay() } else { click_away(pointer, cx) }
}

#[cfg(test)]
mod tests {
    use yendor_engine::Direction::*;
    use yendor_engine::Pos;

    use super::*;
    use crate::screens::base::testing::Bench;

    fn throwing(bench: &mut Bench) -> &mut Bench {
        bench.open(DirectionPrompt::new(Verb::Throw.into(), &bench.cx()))
    }

    fn thrown(way: Direction) -> [Intent; 1] {
        [Order::from(Verb::Throw).toward(way).into()]
    }

    #[test]
    fn a_key_an_arrow_or_a_click_in_line_gives_the_direction() {
        let click =
            |x, y| Pointer::Click(Target { cell: Some(Pos::new(x, y)), ..Target::default() });
        let mut bench = Bench::classic();
        assert_eq!(throwing(&mut bench).keys("l"), thrown(East));
        assert_eq!(throwing(&mut bench).keys("<Right>"), thrown(East));
        assert_eq!(throwing(&mut bench).point(click(5, 3)), [Intent::say(OUT_OF_LINE)]);
        assert_eq!(bench.point(click(5, 2)), thrown(East));
    }

    #[test]
    fn two_arrows_give_a_diagonal_in_either_order() {
        for (keys, way) in [
            ("-<Up><Left>", NorthWest),
            ("-<Left><Up>", NorthWest),
            ("-<Right><Up>", NorthEast),
            ("-<Up><Down><Right>", SouthEast),
            ("-b", SouthWest),
        ] {
            assert_eq!(throwing(&mut Bench::classic()).keys(keys), thrown(way), "{keys}");
        }
    }

    #[test]
    fn a_clear_shot_is_offered_before_a_nearer_foe_that_is_out_of_line() {
        let mut bench = Bench::classic();
        bench.board.spawn('K', (4, 3));
        bench.board.spawn('H', (5, 2));
        bench.board.look();
        let aim = |bench: &Bench| {
            let Content::Aim(aim) = bench.panel().content else { panic!("nothing is offered") };
            (aim.description, aim.line)
        };
        throwing(&mut bench);
        assert_eq!(aim(&bench), ("At the hobgoblin".into(), vec![Pos::new(3, 2), Pos::new(4, 2)]));
        assert_eq!(bench.keys("<Tab><Enter>"), [Intent::say(OUT_OF_LINE)]);
        assert_eq!(aim(&bench), ("The kestrel is out of line".into(), vec![]));
        assert_eq!(bench.keys("<Tab><Enter>"), thrown(East));
        assert_eq!(throwing(&mut bench).keys("j"), thrown(South));
    }
}
