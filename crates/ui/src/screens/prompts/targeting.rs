//! The foes that a throw, a zap or a spell could be aimed at, one of which is on offer.

use yendor_engine::{Direction, MonsterView, Pos};
use yendor_pilot::{line_of_fire, targets};

use crate::input::Control;
use crate::panel::{Aim, Content, Panel};
use crate::screens::base::Context;

pub struct Targeting {
    targets: Vec<MonsterView>,
    chosen: usize,
}

impl Targeting {
    /// There is none without a foe.
    pub fn new(cx: &Context<'_>) -> Option<Self> {
        let targets = targets(cx.view);
        (!targets.is_empty()).then_some(Self { targets, chosen: 0 })
    }

    pub fn cycle(&mut self, forwards: bool) {
        let count = self.targets.len();
        self.chosen = (self.chosen + if forwards { 1 } else { count - 1 }) % count;
    }

    pub fn is_at(&self, cell: Pos) -> bool {
        self.targets[self.chosen].at == cell
    }

    pub fn choose_at(&mut self, cell: Pos) {
        self.chosen = self.targets.iter().position(|it| it.at == cell).unwrap_or(self.chosen);
    }

    /// The way to the target, or why it will not be shot at. A foe in between may be meant, since
    /// a bolt goes on; a friend is not.
    pub fn direction(&self, cx: &Context<'_>) -> Result<Direction, &'static str> {
        let line = line_of_fire(cx.view, self.targets[self.chosen].at).ok_or(OUT_OF_LINE)?;
        let in_between = line.obstacle.and_then(|at| cx.view.monster_at(at));
        if in_between.is_some_and(|it| it.is_friendly()) {
            return Err("A friend is in the way.");
        }
        Ok(line.direction)
    }

    pub fn panel(&self, question: &str, cx: &Context<'_>) -> Panel {
        let target = self.targets[self.chosen];
        let line = line_of_fire(cx.view, target.at);
        let description = cx.voice().shot_at(target);
        let mut hints = Vec::new();
        if self.direction(cx).is_ok() {
            hints.push(Control::Accept.to("fire"));
        }
        if self.targets.len() > 1 {
            hints.push(Control::Next.to("next"));
        }
        hints.push(Control::Back.to("cancel"));
        let line = line.map(|line| line.cells).unwrap_or_default();
        let aim = Aim { at: target.at, line, takes_direction: true, description, card: None };
        Panel::new(question, Content::Aim(aim)).hinting(hints)
    }
}

pub const OUT_OF_LINE: &str = "You can aim only along a row, a column or a diagonal.";
