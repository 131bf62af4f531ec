//! A cursor on the map, for looking and for choosing a cell.

use yendor_engine::rules::Fixture;
use yendor_engine::{Command, Direction, HEIGHT, Pos, WIDTH};
use yendor_pilot::{Errand, Thing, interests};
use yendor_variants::interface::Action;

use super::base::{Context, Intent, Pointer, Screen, Transition};
use super::journeys::head_for;
use super::prompts::{miss_the_map, name_monster};
use crate::grammar::{bearing, capitalized};
use crate::input::{Control, Device, Key, KeyCode, Target};
use crate::pages::card;
use crate::panel::{Aim, Content, Panel};

/// How far a running key moves the cursor.
const LEAP: i32 = 8;

pub struct Cursor {
    at: Pos,
    purpose: Purpose,
    /// Whether the player has pointed this cell out, so that a passing mouse must not move it.
    is_pinned: bool,
}

/// What a cell is being chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Look,
    Travel,
    Describe,
    NameMonster,
    Teleport,
}

impl Cursor {
    /// It starts on the likeliest cell.
    pub fn new(purpose: Purpose, cx: &Context<'_>) -> Self {
        let here = cx.view.hero_at();
        let likeliest = match purpose {
            Purpose::Look => interests(cx.view).first().map(|first| first.at),
            Purpose::NameMonster => {
                cx.view.monsters().map(|it| it.at).min_by_key(|at| at.squared_distance(here))
            }
            Purpose::Travel | Purpose::Describe | Purpose::Teleport => None,
        };
        Self { at: likeliest.unwrap_or(here), purpose, is_pinned: false }
    }

    pub fn looking_at(at: Pos) -> Self {
        Self { at, purpose: Purpose::Look, is_pinned: true }
    }

    /// A finger cannot hover, so its first tap on a cell only shows what is there.
    fn click(&mut self, cell: Pos, cx: &Context<'_>) -> Transition {
        let only_shows = self.purpose == Purpose::Look || cx.host.device == Device::Touch;
        if only_shows && cell != self.at {
            self.at = cell;
            self.is_pinned = true;
            return Transition::stay();
        }
        self.choose(cell, cx)
    }

    fn choose(&self, at: Pos, cx: &Context<'_>) -> Transition {
        Transition::finish(match self.purpose {
            Purpose::Look | Purpose::Travel if cx.keymap.has_keys() => {
                Intent::errand(Errand::Travel(at))
            }
            Purpose::Look | Purpose::Travel => head_for(at, cx),
            Purpose::Describe => Intent::say(format!("{}.", capitalized(&cx.voice().thing_at(at)))),
            Purpose::NameMonster => return name_monster(at, cx),
            Purpose::Teleport => Command::AnswerCell(at).into(),
        })
    }

    fn slide(&mut self, direction: Direction, cells: i32, cx: &Context<'_>) {
        let (right, down) = direction.offset();
        let lowest = HEIGHT - 1 - cx.interface.status.len() as i32;
        self.at = Pos::new(
            (self.at.x() + right * cells).clamp(0, WIDTH - 1),
            (self.at.y() + down * cells).clamp(1, lowest),
        );
    }

    /// Goes to the next thing of interest, or the one before.
    fn jump(&mut self, forwards: bool, cx: &Context<'_>) {
        let places = interests(cx.view);
        let current = places.iter().position(|place| place.at == self.at);
        let count = places.len().max(1);
        let next = if forwards {
            current.map_or(0, |index| index + 1)
        } else {
            current.unwrap_or(0) + count - 1
        };
        if let Some(place) = places.get(next % count) {
            self.at = place.at;
        }
    }

    fn jump_to_stairs(&mut self, other_than: Fixture, cx: &Context<'_>) {
        let stairs = interests(cx.view).into_iter().filter(|it| it.thing == Thing::Stairs);
        let is_wanted = |&at: &Pos| at != self.at && cx.view.tile(at).fixture != Some(other_than);
        self.at = stairs.map(|it| it.at).find(is_wanted).unwrap_or(self.at);
    }
}

impl Screen for Cursor {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let mut description = capitalized(&cx.voice().thing_at(self.at));
        if cx.settings.options.screen_reader {
            description = format!("{description}, {}", bearing(cx.view.hero_at(), self.at));
        }
        let (question, accept, back) = match self.purpose {
            Purpose::Look => ("", "go", "close"),
            Purpose::Travel => ("Go where?", "go", "cancel"),
            Purpose::Describe => ("", "done", "close"),
            Purpose::NameMonster => ("Name which?", "name", "cancel"),
            Purpose::Teleport => ("Teleport where?", "go", "stay"),
        };
        let card = card(cx.voice(), self.at, false);
        let aim = Aim { at: self.at, line: Vec::new(), takes_direction: false, description, card };
        let hints = [Control::Next.to("next"), Control::Accept.to(accept), Control::Back.to(back)];
        Panel::new(question, Content::Aim(aim)).hinting(hints)
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        let action = cx.keymap.action(key);
        if key.accepts() || matches!(key.typed(), Some('.' | ',')) || action == Some(Action::Travel)
        {
            return self.choose(self.at, cx);
        }
        if key.code == KeyCode::Tab {
            self.jump(!key.shift, cx);
            return Transition::stay();
        }
        match (action, key.typed()) {
            (_, Some('*')) => {
                return Transition::say(
                    "The direction keys move the cursor, Tab jumps it, and Enter chooses.",
                );
            }
            (Some(Action::Step(way)), _) => self.slide(way, 1, cx),
            (Some(Action::Run(way) | Action::RunCarefully(way)), _) => self.slide(way, LEAP, cx),
            (Some(Action::Look), _) | (_, Some(' ' | '+')) => self.jump(true, cx),
            (_, Some('-')) => self.jump(false, cx),
            (_, Some('<')) => self.jump_to_stairs(Fixture::StairsDown, cx),
            (_, Some('>' | '%')) => self.jump_to_stairs(Fixture::StairsUp, cx),
            (_, Some('@')) => self.at = cx.view.hero_at(),
            (_, Some('q')) => return Transition::pop(),
            _ => {}
        }
        Transition::stay()
    }

    /// Where a cell must be chosen, it is the hero's own.
    fn escaped(&self, cx: &Context<'_>) -> Transition {
        if matches!(self.purpose, Purpose::Teleport | Purpose::Describe) {
            self.choose(cx.view.hero_at(), cx)
        } else {
            Transition::stay()
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        match pointer {
            Pointer::Hover(Target { cell: Some(cell), .. }) => {
                if !self.is_pinned && cx.host.device != Device::Touch {
                    self.at = cell;
                }
                Transition::stay()
            }
            Pointer::Click(Target { cell: Some(cell), .. }) => self.click(cell, cx),
            Pointer::RightClick(Target { cell: Some(cell), .. })
                if cx.view.question().is_none() =>
            {
                Transition::finish(Intent::OpenContextMenu(cell))
            }
            _ => miss_the_map(pointer, cx),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn it_slides_jumps_and_stays_on_the_map() {
        for (keys, x, y) in [("lj", 3, 3), ("HK", 0, 1), (">", 5, 2), ("<Tab>@", 2, 2)] {
            let mut bench = Bench::classic();
            bench.open(Cursor::new(Purpose::Travel, &bench.cx())).keys(keys);
            assert_eq!(bench.keys("."), [Intent::errand(Errand::Travel(Pos::new(x, y)))], "{keys}");
        }
    }

    #[test]
    fn escape_answers_a_teleport_with_the_heros_own_cell() {
        let mut bench = Bench::classic();
        let intents = bench.open(Cursor::new(Purpose::Teleport, &bench.cx())).keys("ll<Esc>");
        assert_eq!(intents, [Command::AnswerCell(Pos::new(2, 2)).into()]);
    }
}
