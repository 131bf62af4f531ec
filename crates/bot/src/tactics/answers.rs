//! The game's questions, and the formalities of starting.

use yendor_engine::rules::{Diagonals, ItemClass, Place, Purpose, Trait};
use yendor_engine::{Command, Direction, Question};

use super::experiments::curiosity;
use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::gear;
use crate::memory::{Foe, PackItem, Threat};

pub fn answer_question(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let pack = &turn.memory.pack;
    let question = view.question()?;
    // An answer that has been refused is not given again.
    let attempt = turn.memory.idle_commands as usize;
    let letter = |thing: Option<PackItem>| {
        let any = || pack.things().nth(attempt % (pack.things().count() + 1)).map(|it| it.letter);
        Command::Answer(if attempt > 8 { any() } else { thing.map(|thing| thing.letter) })
    };
    match question {
        Question::Character => {
            let rules = view.rules().classes?;
            let class = rules.classes.first()?;
            decide(
                Command::Begin { class: class.name.into(), scores: rules.suggest(class) },
                Intention::ChoosingClass,
            )
        }
        Question::Identify { accepted, .. } => {
            let things = pack.things().filter(|thing| accepted.contains(thing.class));
            decide(
                letter(gear::best(things, |thing| curiosity(turn, thing))),
                Intention::Identifying,
            )
        }
        Question::Item(purpose) => {
            let candidates = view.candidates();
            let things = pack
                .things()
                .filter(|thing| candidates.iter().any(|it| it.letter == Some(thing.letter)));
            let merit = |thing: &PackItem| match purpose {
                Purpose::Identify => curiosity(turn, thing),
                Purpose::Uncurse => f32::from(thing.cursed),
                _ => {
                    f32::from(thing.slot.is_some())
                        + f32::from(thing.class == ItemClass::Armor) / 2.0
                }
            };
            decide(letter(gear::best(things, merit)), Intention::ChoosingItem)
        }
        Question::Overloaded => decide(
            letter(gear::best(pack.things(), |it| -gear::keep_merit(view, pack, it))),
            Intention::SheddingWeight,
        ),
        Question::Genocide => decide(Command::Answer(worst_enemy(turn)), Intention::WipingOut),
        _ => decide(Command::Answer(None), Intention::Declining),
    }
}

/// The letter of the species that is likeliest to end the game.
fn worst_enemy(turn: &Turn<'_>) -> Option<char> {
    let view = turn.view;
    let menace = |&(species, _): &(_, _)| {
        let foe = Foe::fresh(view, species, turn.here);
        let gaze = if foe.poses(Threat::ConfusingGaze) { 3.0 } else { 1.0 };
        (turn.duel(&foe).mean * gaze * f32::from(foe.has(Trait::Mean))) as i32
    };
    let deep = view.natives(view.rules().levels.amulet_depth - 6);
    deep.into_iter().max_by_key(menace).map(|(species, _)| view.rules().species(species).letter)
}

pub fn buy_kit(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let is_due = view.place() == Place::Post && view.depth() == 0 && view.pack().len() == 0;
    (is_due && turn.memory.idle_commands < 4)
        .then(|| decide(Command::BuyKit, Intention::BuyingKit))?
}

/// Gets out of solid rock. Whatever else is being refused for free, a turn's wait may change it.
pub fn break_deadlock(turn: &mut Turn<'_>) -> Option<Decision> {
    let in_rock = !turn.view.tile(turn.here).terrain.is_passable();
    let way_out =
        Direction::ALL.into_iter().find(|&way| in_rock && turn.view.can_step(turn.here, way));
    let step = way_out.and_then(|way| decide(Command::Move(way), Intention::LeavingRock));
    step.or((turn.memory.idle_commands > 60).then(|| turn.wait(Intention::Waiting)))
}

/// Where corridors slant, a diagonal is barred once one corner is open, as an unseen tunnel may be.
pub fn feel_round_corner(turn: &mut Turn<'_>) -> Option<Decision> {
    let slants = turn.view.rules().combat.diagonals == Diagonals::BothAlike;
    let way = turn.memory.blocked.filter(|way| slants && way.is_diagonal())?;
    let side = if turn.view.turn().is_multiple_of(2) { 1 } else { 7 };
    decide(Command::Move(way.turned(side)), Intention::FeelingRound)
}
