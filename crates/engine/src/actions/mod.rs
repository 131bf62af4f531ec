//! Carries out the hero's commands, and says what each one costs.

mod activity;
mod gear;
mod naming;
mod outcome;
mod pickup;
mod using;
mod walking;
mod wizard;

pub use gear::finish;
pub use outcome::Cost;
pub use wizard::set_wizard;

use crate::protocol::{Command, Event, Fate, Refusal};
use crate::rules::Extra;
use crate::travel;
use crate::world::World;
use outcome::Outcome;
use walking::Pickup;

pub fn perform(world: &mut World, command: Command) -> Cost {
    let outcome = dispatch(world, command);
    settle(world, outcome)
}

/// Takes the next turn of a run or a fight, if one is going on.
pub fn resume(world: &mut World) -> Option<Cost> {
    let outcome = activity::resume(world)?;
    Some(settle(world, outcome))
}

/// Reports a refusal.
fn settle(world: &mut World, outcome: Outcome) -> Cost {
    outcome.unwrap_or_else(|failure| {
        world.tell(Event::Refused(failure.why));
        failure.cost
    })
}

fn require(world: &World, extra: Extra) -> Result<(), Refusal> {
    world.rules.hero.extras.contains(extra).then_some(()).ok_or(Refusal::NoSuchCommand)
}

fn dispatch(world: &mut World, command: Command) -> Outcome {
    match command {
        Command::Quit => {
            world.end(Fate::Quit);
            Ok(Cost::Nothing)
        }
        Command::Answer(letter) => using::answer(world, letter),
        Command::Nickname { class, appearance, name } => {
            naming::nickname(world, class, &appearance, &name)
        }
        _ if world.hero.pending.is_some() => Err(outcome::ignored(Refusal::BadAnswer)),

        Command::Move(direction) => walking::step(world, direction, Pickup::Take),
        Command::StepOver(direction) => {
            require(world, Extra::StepOver)?;
            walking::step(world, direction, Pickup::Leave)
        }
        Command::Run { direction, careful, follow_bends } => {
            let follow_bends = follow_bends && require(world, Extra::FollowBends).is_ok();
            activity::run(world, direction, careful, follow_bends)
        }
        Command::Fight { direction, to_the_death } => {
            require(world, Extra::FightOn)?;
            activity::fight(world, direction, to_the_death)
        }
        Command::Descend => walking::descend(world),
        Command::Ascend => walking::ascend(world),
        Command::Rest => Ok(Cost::Turn),
        Command::Glance => Ok(Cost::Free),
        Command::Search => {
            travel::search(world);
            Ok(Cost::Turn)
        }

        Command::PickUp => {
            require(world, Extra::PickUp)?;
            pickup::pick_up_here(world)
        }
        Command::Quaff(item) => using::quaff(world, item),
        Command::Read(item) => using::read(world, item),
        Command::Eat(item) => using::eat(world, item),
        Command::Zap { item, direction } => using::zap(world, item, direction),
        Command::Wield(item) => gear::wield(world, item),
        Command::Wear(item) => gear::wear(world, item),
        Command::TakeOff => gear::take_off(world),
        Command::PutOn { item, finger } => gear::put_on(world, item, finger),
        Command::RemoveRing(finger) => gear::remove_ring(world, finger),
        Command::Drop(item) => gear::drop(world, item),
        Command::Throw { item, direction } => gear::throw(world, item, direction),
        Command::Call { item, name } => naming::call(world, item, &name),

        Command::SetWizard(on) => {
            set_wizard(world, on);
            Ok(Cost::Free)
        }
        Command::Wizard(cheat) => wizard::cheat(world, cheat),
    }
}
