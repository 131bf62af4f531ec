//! From an action to the engine's command, and back.

use yendor_engine::rules::{ItemClass, MagicSchool};
use yendor_engine::{Command, ContainerCommand, Direction, Pos, Question, Slot, View, WIDTH};

use super::{Action, Verb};
use crate::ids::Ids;

/// Stands for an action that means nothing at present. The game refuses it in no time.
const NONSENSE: Command = Command::AnswerSpecies(String::new());

/// The command that an action gives. `unconfirmed` is the one that has just been held back.
pub fn command_for(action: Action, view: View<'_>, unconfirmed: Option<Action>) -> Command {
    // A verb that uses one of these always comes with it.
    let item = action.letter.unwrap_or('a');
    let way = action.direction.unwrap_or(Direction::North);
    let direction = action.direction;
    let from_top = item as u16 - 'a' as u16;
    let invoke = |school| Command::Invoke { school, entry: item, direction };
    match action.verb {
        Verb::Move => Command::Move(way),
        Verb::Search => Command::Search,
        Verb::Descend => Command::Descend,
        Verb::Ascend => Command::Ascend,
        Verb::Rest => Command::Rest,
        Verb::Glance => Command::Glance,
        Verb::PickUp => Command::PickUp,
        Verb::Decline => Command::Answer(None),
        Verb::StepOver => Command::StepOver(way),
        Verb::Run => Command::Run { direction: way, careful: true, follow_bends: true },
        Verb::Fight => Command::Fight { direction: way, to_the_death: false },
        Verb::Quaff => Command::Quaff(item),
        Verb::Read => Command::Read(item),
        Verb::Eat => Command::Eat(item),
        Verb::Wield => Command::Wield(item),
        Verb::Wear if view.item(item).is_some_and(|it| it.class == ItemClass::Ring) => {
            Command::PutOn { item, finger: None }
        }
        Verb::Wear => Command::Wear(item),
        Verb::Remove => Command::Remove(item),
        Verb::Drop => Command::Drop(item),
        Verb::Throw => Command::Throw { item, direction: way },
        Verb::Zap => Command::Zap { item, direction },
        Verb::Answer => Command::Answer(Some(item)),
        Verb::Confirm => unconfirmed
            .map_or(NONSENSE, |held| Command::Confirm(command_for(held, view, None).into())),
        Verb::RestartPuzzle => Command::RestartPuzzle,
        Verb::Open => Command::Open(way),
        Verb::Close => Command::Close(way),
        Verb::Kick => Command::Kick(way),
        Verb::EatHere => Command::EatHere(from_top),
        Verb::Apply => Command::Apply { item, direction },
        Verb::PickUpOne => Command::PickUpOne(from_top),
        Verb::BuyKit => Command::BuyKit,
        Verb::Buy => Command::Buy,
        Verb::Quote => Command::Quote,
        Verb::CountGold => Command::CountGold,
        Verb::SenseGold => Command::SenseGold,
        Verb::SetTrap => Command::SetTrap,
        Verb::AutopickupOn => Command::SetAutoPickup(true),
        Verb::AutopickupOff => Command::SetAutoPickup(false),
        Verb::Steal => Command::Steal(way),
        Verb::TurnUndead => Command::TurnUndead(way),
        Verb::Use => Command::Use(item),
        Verb::Dip => Command::Dip(item),
        Verb::Sell => Command::Sell(item),
        Verb::Appraise => Command::Appraise(item),
        Verb::PutIn => Command::Container(ContainerCommand::PutIn(item)),
        Verb::TakeOut => Command::Container(ContainerCommand::TakeOut(item)),
        Verb::Consume => Command::Container(ContainerCommand::Consume(item)),
        Verb::Cast => invoke(MagicSchool::Spell),
        Verb::Pray => invoke(MagicSchool::Prayer),
        Verb::Chant => invoke(MagicSchool::Chant),
        Verb::Choose => action.choice.and_then(|it| chosen(view, it.into())).unwrap_or(NONSENSE),
    }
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

/// The action that does what a command does, short of confirming it. Commands that only name things or cheat have none.
pub fn action_for(command: &Command, view: View<'_>) -> Option<Action> {
    let worn = |slot| view.in_slot(slot)?.letter;
    let lettered = |from_top: u16| ('a'..='z').nth(from_top.into());
    let in_menu = || {
        let mut menu = Verb::Choose.actions().enumerate();
        menu.find(|&(entry, _)| chosen(view, entry).as_ref() == Some(command)).map(|it| it.1)
    };
    Some(match *command {
        Command::Move(way) => Verb::Move.toward(way),
        Command::Search => Verb::Search.alone(),
        Command::Descend => Verb::Descend.alone(),
        Command::Ascend => Verb::Ascend.alone(),
        Command::Rest => Verb::Rest.alone(),
        Command::Glance => Verb::Glance.alone(),
        Command::PickUp => Verb::PickUp.alone(),
        Command::Answer(None) => Verb::Decline.alone(),
        Command::StepOver(way) => Verb::StepOver.toward(way),
        Command::Run { direction, .. } => Verb::Run.toward(direction),
        Command::Fight { direction, .. } => Verb::Fight.toward(direction),
        Command::Quaff(item) => Verb::Quaff.on(item),
        Command::Read(item) => Verb::Read.on(item),
        Command::Eat(item) => Verb::Eat.on(item),
        Command::Wield(item) => Verb::Wield.on(item),
        Command::Wear(item) | Command::PutOn { item, .. } => Verb::Wear.on(item),
        Command::Remove(item) => Verb::Remove.on(item),
        Command::TakeOff => Verb::Remove.on(worn(Slot::Body)?),
        Command::RemoveRing(finger) => {
            let fingers = finger.map_or(0..=view.rules().hero.fingers, |it| it..=it);
            Verb::Remove.on(fingers.map(Slot::Finger).find_map(worn)?)
        }
        Command::Drop(item) => Verb::Drop.on(item),
        Command::Throw { item, direction } => Verb::Throw.on(item).aimed(Some(direction)),
        Command::Zap { item, direction } => Verb::Zap.on(item).aimed(direction),
        Command::Answer(Some(_))
            if matches!(view.question()?, Question::TrapKind | Question::Power) =>
        {
            in_menu()?
        }
        Command::Answer(Some(letter)) => Verb::Answer.on(letter.to_ascii_lowercase()),
        Command::AnswerSpecies(_) | Command::AnswerKind(..) => in_menu()?,
        Command::AnswerCell(at) => Verb::Choose.entry((at.y() * WIDTH + at.x()) as usize),
        Command::Confirm(ref risky) => action_for(risky, view)?,
        Command::RestartPuzzle => Verb::RestartPuzzle.alone(),
        Command::Open(way) => Verb::Open.toward(way),
        Command::Close(way) => Verb::Close.toward(way),
        Command::Kick(way) => Verb::Kick.toward(way),
        Command::EatHere(from_top) => Verb::EatHere.on(lettered(from_top)?),
        Command::Apply { item, direction } => Verb::Apply.on(item).aimed(direction),
        Command::PickUpOne(from_top) => Verb::PickUpOne.on(lettered(from_top)?),
        Command::BuyKit => Verb::BuyKit.alone(),
        Command::Buy => Verb::Buy.alone(),
        Command::Quote => Verb::Quote.alone(),
        Command::CountGold => Verb::CountGold.alone(),
        Command::SenseGold => Verb::SenseGold.alone(),
        Command::SetTrap => Verb::SetTrap.alone(),
        Command::SetAutoPickup(true) => Verb::AutopickupOn.alone(),
        Command::SetAutoPickup(false) => Verb::AutopickupOff.alone(),
        Command::Steal(way) => Verb::Steal.toward(way),
        Command::TurnUndead(way) => Verb::TurnUndead.toward(way),
        Command::Use(item) => Verb::Use.on(item),
        Command::Dip(item) => Verb::Dip.on(item),
        Command::Sell(item) => Verb::Sell.on(item),
        Command::Appraise(item) => Verb::Appraise.on(item),
        Command::Container(ContainerCommand::PutIn(item)) => Verb::PutIn.on(item),
        Command::Container(ContainerCommand::TakeOut(item)) => Verb::TakeOut.on(item),
        Command::Container(ContainerCommand::Consume(item)) => Verb::Consume.on(item),
        Command::Invoke { school, entry, direction } => {
            Verb::of_school(school).on(entry).aimed(direction)
        }
        _ => return None,
    })
}

impl Verb {
    /// The verb that invokes an art.
    pub const fn of_school(school: MagicSchool) -> Self {
        match school {
            MagicSchool::Spell => Self::Cast,
            MagicSchool::Prayer => Self::Pray,
            MagicSchool::Chant => Self::Chant,
        }
    }
}
