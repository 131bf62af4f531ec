//! From an action to the engine's command, and back.

use yendor_engine::rules::ItemClass;
use yendor_engine::{Args, Command, Pos, Question, Slot, Verb, View, WIDTH};

use super::{Action, ActionKind};
use crate::ids::Ids;

/// Stands for an action that means nothing at present. The game refuses it in no time.
pub const NONSENSE: Command = Command::AnswerSpecies(String::new());

/// The command that an action gives. `unconfirmed` is the one that has just been held back.
#[inline]
pub fn command_for(action: Action, view: View<'_>, unconfirmed: Option<Action>) -> Command {
    match (action.kind, action.args.direction) {
        // Most actions are these.
        (ActionKind::Do(Verb::Move), Some(direction)) => Command::Move(direction),
        _ => look_up(action, view, unconfirmed),
    }
}

#[inline(never)]
fn look_up(action: Action, view: View<'_>, unconfirmed: Option<Action>) -> Command {
    let is_ring = |letter| view.item(letter).is_some_and(|it| it.class == ItemClass::Ring);
    let command = match (action.kind, action.args.letter) {
        (ActionKind::Do(Verb::Wear), Some(item)) if is_ring(item) => {
            Some(Command::PutOn { item, finger: None })
        }
        (ActionKind::Do(verb), _) => verb.command(action.args),
        (ActionKind::Confirm, _) => {
            unconfirmed.map(|held| Command::Confirm(command_for(held, view, None).into()))
        }
        (ActionKind::Choose, _) => action.choice.and_then(|it| chosen(view, it.into())),
    };
    command.unwrap_or(NONSENSE)
}

/// The answer that is an entry of the open question's menu.
fn chosen(view: View<'_>, entry: usize) -> Option<Command> {
    let rules = view.rules();
    Some(match view.question()? {
        Question::TrapKind => Command::Answer(Some(('1'..='9').nth(entry)?)),
        Question::Power => Command::Answer(Some(view.powers().get(entry)?.key)),
        Question::Species => {
            Command::AnswerSpecies(rules.species(Ids::of(rules).species(entry)?).name.into())
        }
        Question::Wish => {
            let kind = (*Ids::of(rules).wishes().get(entry)?)?;
            Command::AnswerKind(kind.class(), rules.kind(kind).name.into())
        }
        Question::Destination => {
            Command::AnswerCell(Pos::new(entry as i32 % WIDTH, entry as i32 / WIDTH))
        }
        _ => return None,
    })
}

/// The action that does what a command does, short of confirming it. Commands that only name
/// things or cheat have none.
pub fn action_for(command: &Command, view: View<'_>) -> Option<Action> {
    let remove = |slot| Some(Action::of(Verb::Remove, Args::on(view.in_slot(slot)?.letter?)));
    let in_menu = || {
        let mut menu = ActionKind::Choose.actions().enumerate();
        menu.find(|&(entry, _)| chosen(view, entry).as_ref() == Some(command)).map(|it| it.1)
    };
    match *command {
        Command::TakeOff => remove(Slot::Body),
        Command::RemoveRing(finger) => {
            let fingers = finger.map_or(0..=view.rules().hero.fingers, |it| it..=it);
            fingers.map(Slot::Finger).find_map(remove)
        }
        Command::Answer(Some(_))
            if matches!(view.question()?, Question::TrapKind | Question::Power) =>
        {
            in_menu()
        }
        Command::Answer(Some(letter)) => {
            Some(Action::of(Verb::Answer, Args::on(letter.to_ascii_lowercase())))
        }
        Command::AnswerSpecies(_) | Command::AnswerKind(..) => in_menu(),
        Command::AnswerCell(at) => Some(Action::choosing_cell(at)),
        Command::Confirm(ref risky) => action_for(risky, view),
        _ => command.parts().map(|(verb, args)| Action::of(verb, args)),
    }
}
