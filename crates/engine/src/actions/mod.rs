//! Carries out the hero's commands, and says what each one costs.

mod activity;
mod answers;
mod choosing;
mod containers;
mod doors;
mod eating;
mod gear;
mod naming;
mod obstacles;
mod oracle;
mod outcome;
mod pickup;
mod stairs;
mod talents;
mod tools;
mod trade;
mod tricks;
mod using;
mod walking;
mod wizard;

pub use answers::begin;
pub use choosing::{answers_question, suits};
pub use containers::open_container;
pub use gear::{equip, insist_on_dropping};
pub use oracle::consultations;
pub use outcome::Cost;
pub use talents::buildable_traps;
pub use trade::{deals_left, wares};
pub use wizard::set_wizard;

use crate::protocol::{Command, Event, Fate, Refusal, Task};
use crate::rules::Extra;
use crate::travel;
use crate::world::{Action, Deed, World};
use outcome::{Halt, Outcome, later, take_time};

pub fn perform(world: &mut World, mut command: Command) -> Cost {
    choosing::grope(world, &mut command);
    match dispatch(world, &command) {
        Err(Halt::Started(task, segments)) => {
            let item = command.item_mut().and_then(|letter| world.hero.body.pack.get(*letter));
            let serial = item.map(|item| item.serial);
            later(task, Deed::Command(command, serial), segments)
        }
        outcome => settle(world, outcome),
    }
}

/// Takes the next turn of a run or a fight, if one is going on.
pub fn resume(world: &mut World) -> Option<Cost> {
    let outcome = activity::resume(world)?;
    Some(settle(world, outcome))
}

/// Resolves an action whose time is up. One whose item has been stolen comes to nothing.
pub fn finish(world: &mut World, action: Action) -> Cost {
    world.hero.finishing = true;
    world.hero.in_stride = matches!(action.task, Task::Step | Task::Attack);
    let outcome = match action.deed {
        Deed::Command(mut command, serial) => {
            let now = serial.map(|serial| world.hero.body.pack.letter_of(serial));
            match (command.item_mut(), now) {
                (_, Some(None)) => Ok(Cost::Turn),
                (Some(letter), Some(Some(now))) => {
                    *letter = now;
                    dispatch(world, &command)
                }
                _ => dispatch(world, &command),
            }
        }
        Deed::Step(direction, picks_up) => walking::arrive(world, direction, picks_up),
        Deed::Swing(at) => Ok(walking::swing(world, at)),
        Deed::Gather => Ok(pickup::gather(world)),
        Deed::Build(kind) => Ok(talents::build_trap(world, kind)),
    };
    world.hero.finishing = false;
    match settle(world, outcome) {
        Cost::Turn if action.task == Task::Rest => Cost::Segments(0),
        // A step that a wall blocks takes as long as any other.
        Cost::Free if action.task == Task::Step => Cost::Turn,
        cost => cost,
    }
}

/// Reports a refusal.
fn settle(world: &mut World, outcome: Outcome) -> Cost {
    outcome.unwrap_or_else(|halt| match halt {
        Halt::Refused(why, cost) => {
            // A refusal that kills him is still told before the end.
            let place = world.events.len().saturating_sub(usize::from(world.is_over()));
            world.events.insert(place, Event::Refused(why));
            cost
        }
        Halt::Started(..) => unreachable!("only a new command takes time by being run again"),
    })
}

fn require(world: &World, extra: Extra) -> Result<(), Refusal> {
    world.rules.hero.extras.contains(extra).then_some(()).ok_or(Refusal::NoSuchCommand)
}

fn dispatch(world: &mut World, command: &Command) -> Outcome {
    match *command {
        Command::Quit => {
            world.end(Fate::Quit);
            Ok(Cost::Nothing)
        }
        Command::Answer(letter) => answers::answer(world, letter),
        Command::AnswerCell(at) => answers::answer_cell(world, at),
        Command::AnswerSpecies(ref name) => answers::answer_species(world, name),
        Command::AnswerKind(class, ref name) => answers::answer_kind(world, class, name),
        Command::Rummage(what) => containers::rummage(world, what),
        Command::Begin { ref class, scores } => answers::answer_character(world, class, scores),
        Command::Nickname { class, ref appearance, ref name } => {
            naming::nickname(world, class, appearance, name)
        }
        Command::SetAutoPickup(on) => {
            require(world, Extra::AutoPickupOption).map_err(outcome::ignored)?;
            world.hero.picks_up = on;
            Ok(Cost::Nothing)
        }
        _ if world.hero.pending.is_some() => Err(outcome::ignored(Refusal::BadAnswer)),

        Command::Insist(ref command) => {
            world.hero.insisting = true;
            let outcome = dispatch(world, command);
            world.hero.insisting = false;
            outcome
        }
        Command::Open(_)
        | Command::Close(_)
        | Command::Kick(_)
        | Command::Apply { .. }
        | Command::EatHere(_)
        | Command::RestartPuzzle
            if require(world, Extra::Handiwork).is_err() =>
        {
            Err(Refusal::NoSuchCommand.into())
        }
        Command::Open(direction) => doors::open(world, direction),
        Command::Close(direction) => doors::close(world, direction),
        Command::Kick(direction) => doors::kick(world, direction),
        Command::Apply { item, direction } => tools::apply(world, item, direction),
        Command::EatHere(from_top) => eating::eat_underfoot(world, from_top.into()),
        Command::RestartPuzzle => obstacles::restart_puzzle(world),
        // A game takes bones in before its commands come here, if it can.
        Command::Haunt(_) => Err(outcome::ignored(Refusal::BadBones)),

        Command::Move(direction) => walking::step(world, direction, world.hero.picks_up),
        Command::StepOver(direction) => {
            require(world, Extra::StepOver)?;
            walking::step(world, direction, false)
        }
        Command::Run { direction, careful, follow_bends } => {
            let follow_bends = follow_bends && require(world, Extra::FollowBends).is_ok();
            activity::start_run(world, direction, careful, follow_bends)
        }
        Command::Fight { direction, to_the_death } => {
            require(world, Extra::FightOn)?;
            activity::fight(world, direction, to_the_death)
        }
        Command::Descend => stairs::descend(world),
        Command::Ascend => stairs::ascend(world),
        Command::Rest => take_time(world, Task::Rest, 1).map(|()| Cost::Turn),
        Command::Glance => Ok(Cost::Free),
        Command::Search => {
            take_time(world, Task::Search, 5)?;
            travel::search(world);
            Ok(Cost::Turn)
        }

        Command::PickUp => {
            require(world, Extra::PickUp)?;
            pickup::pick_up_all(world)
        }
        Command::PickUpOne(from_top) => {
            require(world, Extra::PickUp)?;
            pickup::pick_up_one(world, from_top.into())
        }
        Command::Quaff(item) => using::quaff(world, item),
        Command::Read(item) => using::read(world, item),
        Command::Eat(item) => eating::eat(world, item),
        Command::Zap { item, direction } => using::zap(world, item, direction),
        Command::Use(item) => using::use_item(world, item),
        Command::Dip(item) => using::dip(world, item),
        Command::Invoke { art, entry, direction } => using::invoke(world, art, entry, direction),
        Command::Wield(item) => gear::wield(world, item),
        Command::Wear(item) => gear::wear(world, item),
        Command::TakeOff => gear::take_off(world),
        Command::Remove(item) => gear::remove(world, item),
        Command::PutOn { item, finger } => gear::put_on(world, item, finger),
        Command::RemoveRing(finger) => gear::remove_ring(world, finger),
        Command::Drop(item) => gear::drop(world, item),
        Command::Throw { item, direction } => gear::throw(world, item, direction),
        Command::Call { item, ref name } => naming::call(world, item, name),
        Command::Mark { item, ref name } => {
            require(world, Extra::Mark)?;
            naming::mark(world, item, name)
        }

        Command::CountGold => {
            require(world, Extra::CountGold)?;
            talents::count_gold(world)
        }
        Command::TurnUndead(direction) => tricks::turn_undead(world, direction),
        Command::Steal(direction) => tricks::steal(world, direction),
        Command::NameMonster { at, ref name } => {
            require(world, Extra::NameMonsters)?;
            naming::name_monster(world, at, name)
        }
        Command::SenseGold => talents::sense_gold(world),
        Command::SetTrap => talents::set_trap(world),
        Command::Quote => trade::quote(world),
        Command::Buy => trade::buy(world),
        Command::BuyKit => trade::buy_kit(world),
        Command::Appraise(item) => trade::appraise(world, item),
        Command::Sell(item) => trade::sell(world, item),

        Command::SetWizard(on) => {
            set_wizard(world, on);
            Ok(Cost::Free)
        }
        Command::Wizard(ref cheat) => wizard::cheat(world, cheat),
    }
}
