//! Takes each command to the rule that checks it.

use super::outcome::{Cost, Preparation, Prepared, PreparedEffect, after, at_once, ignored};
use super::{activity, answers, containers, doors, eating, gear, naming, obstacles, pickup};
use super::{stairs, talents, tools, trade, tricks, using, wizard};
use crate::movement;
use crate::prelude::*;

/// Checks a command, and changes nothing. If `confirmed`, the hero accepts any risk in it.
#[inline]
pub fn prepare(world: &World, command: &Command, confirmed: bool) -> Preparation {
    match *command {
        // Most commands are these, and they are spared the long way round.
        Command::Move(direction) if world.hero.pending.is_none() => {
            Ok(step(direction, world.hero.picks_up, confirmed))
        }
        _ => check(world, command, confirmed),
    }
}

fn step(direction: Direction, picks_up: bool, confirmed: bool) -> Prepared {
    Prepared { wait: None, effect: PreparedEffect::Step { direction, picks_up, confirmed } }
}

fn check(world: &World, command: &Command, confirmed: bool) -> Preparation {
    use Command::*;
    let extras = world.rules.hero.extras;
    let answers = matches!(command, Answer(_) | AnswerCell(_) | AnswerSpecies(_) | AnswerKind(..))
        || matches!(command, Container(_) | Begin { .. });
    let at_any_time = matches!(command, Quit | Nickname { .. } | SetAutoPickup(_));
    if world.hero.pending.is_some() && !answers && !at_any_time {
        return Err(ignored(Refusal::BadAnswer));
    }
    if extra_for(command).is_some_and(|extra| !extras.contains(extra)) {
        let why = Refusal::NoSuchCommand;
        return Err(if at_any_time { ignored(why) } else { why.into() });
    }
    match *command {
        Quit => at_once(|world| {
            world.end(Fate::Quit);
            Ok(Cost::Nothing)
        }),
        SetAutoPickup(on) => at_once(move |world| {
            world.hero.picks_up = on;
            Ok(Cost::Nothing)
        }),
        Answer(letter) => answers::answer(world, letter),
        AnswerCell(at) => answers::answer_cell(world, at),
        AnswerSpecies(ref name) => answers::answer_species(world, name.clone()),
        AnswerKind(class, ref name) => answers::answer_kind(world, class, name.clone()),
        Container(what) => containers::use_container(world, what),
        Begin { ref class, scores } => answers::answer_character(world, class.clone(), scores),
        Confirm(ref command) => prepare(world, command, true),
        // A game takes bones in before its commands come here, if it can.
        LoadBones(_) => Err(ignored(Refusal::BadBones)),

        Move(direction) => Ok(step(direction, world.hero.picks_up, confirmed)),
        StepOver(direction) => Ok(step(direction, false, confirmed)),
        Run { direction, careful, follow_bends } => {
            let follow_bends = follow_bends && extras.contains(Extra::FollowBends);
            activity::start_run(direction, careful, follow_bends)
        }
        Fight { direction, to_the_death } => {
            at_once(move |world| activity::fight(world, direction, to_the_death, confirmed))
        }
        Descend => stairs::descend(world, confirmed),
        Ascend => stairs::ascend(world, confirmed),
        Rest => after(Task::Rest, 1, |_| Ok(Cost::Turn)),
        Glance => at_once(|_| Ok(Cost::Free)),
        Search => after(Task::Search, 5, |world| {
            movement::search(world);
            Ok(Cost::Turn)
        }),
        Open(direction) => at_once(move |world| doors::open(world, direction)),
        Close(direction) => doors::close(world, direction),
        Kick(direction) => doors::kick(world, direction, confirmed),
        RestartPuzzle => obstacles::restart_puzzle(world, confirmed),

        PickUp => pickup::pick_up_all(world),
        PickUpOne(from_top) => pickup::pick_up_one(world, from_top.into()),
        Quaff(item) => using::quaff(world, item),
        Read(item) => using::read(world, item, confirmed),
        Eat(item) => eating::eat(world, item, confirmed),
        EatHere(from_top) => eating::eat_underfoot(world, from_top.into(), confirmed),
        Zap { item, direction } => using::zap(world, item, direction),
        Use(item) => using::use_item(world, item),
        Apply { item, direction } => tools::apply(world, item, direction, confirmed),
        Dip(item) => using::dip(world, item),
        Invoke { school, entry, direction } => using::invoke(world, school, entry, direction),
        Wield(item) => gear::wield(world, item),
        Wear(item) => gear::wear(world, item),
        TakeOff => gear::take_off(world),
        Remove(item) => gear::remove(world, item),
        PutOn { item, finger } => gear::put_on(world, item, finger),
        RemoveRing(finger) => gear::remove_ring(world, finger),
        Drop(item) => gear::drop(world, item),
        Throw { item, direction } => gear::throw(world, item, direction),
        Call { item, ref name } => naming::call(world, item, name),
        Mark { item, ref name } => naming::label(world, item, name, Cost::Free),
        Nickname { class, ref appearance, ref name } => {
            naming::nickname(world, class, appearance, name)
        }
        NameMonster { at, ref name } => naming::name_monster(world, at, name),

        CountGold => talents::count_gold(world),
        TurnUndead(direction) => tricks::turn_undead(world, direction),
        Steal(direction) => tricks::steal(world, direction),
        SenseGold => talents::sense_gold(world),
        SetTrap => talents::set_trap(world),
        Quote => trade::quote(world),
        Buy => trade::buy(world),
        BuyKit => trade::buy_kit(world),
        Appraise(item) => trade::appraise(world, item),
        Sell(item) => trade::sell(world, item),

        SetWizard(on) => at_once(move |world| {
            wizard::set_wizard(world, on);
            Ok(Cost::Free)
        }),
        Wizard(_) if !world.wizard.active => Err(Refusal::NotWizard.into()),
        Wizard(ref cheat) => {
            let cheat = cheat.clone();
            at_once(move |world| wizard::cheat(world, &cheat))
        }
    }
}

/// What the rules must offer for a command to exist.
fn extra_for(command: &Command) -> Option<Extra> {
    match command {
        Command::Mark { .. } => Some(Extra::Mark),
        Command::NameMonster { .. } => Some(Extra::NameMonsters),
        _ => command.parts()?.0.extra(),
    }
}
