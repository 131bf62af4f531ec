//! What the bot would do, as a hint.

use yendor_engine::{Command, Direction};
use yendor_pilot::bot::Decision;

use super::Voice;
use crate::grammar::compass;

impl Voice<'_> {
    pub fn hint(self, decision: &Decision) -> String {
        let Decision { command, intention } = decision;
        match self.phrase(command) {
            Some(phrase) => format!("Hint: {phrase} ({intention})."),
            None => format!("Hint: try {intention}."),
        }
    }

    /// The command as an order, unless the intention says all there is to say.
    fn phrase(self, command: &Command) -> Option<String> {
        let with = |verb: &str, letter: char| {
            let item = self.view.item(letter)?;
            Some(format!("{verb} {letter}) {}", self.noun(&item)))
        };
        let aimed = |phrase: Option<String>, way: Option<Direction>| match way {
            Some(way) => Some(format!("{} {}", phrase?, compass(way))),
            None => phrase,
        };
        let is_taken = |way| self.view.monster_at(self.view.hero_at().step(way)).is_some();
        match *command {
            Command::Move(way) if is_taken(way) => aimed(Some("attack".into()), Some(way)),
            Command::Move(way) | Command::StepOver(way) => aimed(Some("step".into()), Some(way)),
            Command::Rest => Some("wait".into()),
            Command::Search => Some("search".into()),
            Command::PickUp | Command::PickUpOne(_) => Some("pick it up".into()),
            Command::Descend | Command::Ascend => Some("take the stairs".into()),
            Command::TakeOff => Some("take off your armor".into()),
            Command::RemoveRing(finger) => {
                with("remove", self.view.in_slot(yendor_engine::Slot::Finger(finger?))?.letter?)
            }
            Command::Quaff(item) => with("quaff", item),
            Command::Read(item) => with("read", item),
            Command::Use(item) => with("use", item),
            Command::Sell(item) => with("sell", item),
            Command::Answer(Some(item))
                if self.view.candidates().iter().any(|it| it.letter == Some(item)) =>
            {
                with("choose", item)
            }
            Command::Apply { item, direction } => aimed(with("apply", item), direction),
            Command::Kick(way) => aimed(Some("kick".into()), Some(way)),
            Command::Confirm(ref risky) => self.phrase(risky),
            Command::Eat(item) => with("eat", item),
            Command::Wield(item) => with("wield", item),
            Command::Wear(item) | Command::PutOn { item, .. } => with("put on", item),
            Command::Remove(item) => with("take off", item),
            Command::Drop(item) => with("drop", item),
            Command::Throw { item, direction } => aimed(with("throw", item), Some(direction)),
            Command::Zap { item, direction } => aimed(with("zap", item), direction),
            Command::Invoke { school, entry, direction } => {
                let known = self.view.repertoire(school).ok()?.entries;
                let name = known.iter().find(|it| it.key == entry)?.name;
                aimed(Some(format!("use {name}")), direction)
            }
            _ => None,
        }
    }
}
