//! The game's questions, and the formalities of starting.

use yendor_engine::rules::{Diagonals, ItemClass, ItemKind, Purpose, Species, Trait};
use yendor_engine::{Command, Direction, Question, Slot};

use super::turn::{Decision, Turn, decide};
use super::{gathering, trading};
use crate::intention::Intention;
use crate::judgement::{curiosity, gear, worth};
use crate::memory::{Foe, PackItem, Role, Threat};

/// Where he is unlikely to reach the bottom, he fears what lives so many levels below.
const NEAR_FUTURE: i32 = 4;
/// The usual plus of what is wished for.
const WISHED_PLUS: i32 = 2;
/// The [worth] of a plus: one that his weapon needs to hurt a monster, any other on a weapon, and
/// one on a suit, which takes off drag and weight as well.
const NEEDED_PLUS: f32 = 2.0;
const WEAPON_PLUS: f32 = 0.4;
const ARMOR_PLUS: f32 = 1.3;
/// How much more a monster is feared for a gaze that confuses, and how far above the Amulet he
/// looks for the worst.
const GAZE: f32 = 3.0;
const LAST_STRETCH: i32 = 6;
/// The refusals after which he answers with anything, and after which he waits.
const REFUSALS: usize = 8;
const DEADLOCK: u32 = 60;

pub fn answer_question(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let pack = &turn.memory.pack;
    let question = view.question()?;
    // An answer that has been refused is not given again.
    let attempt = turn.memory.idle_commands as usize;
    let letter = |thing: Option<PackItem>| {
        let any = || pack.things().nth(attempt % (pack.things().count() + 1)).map(|it| it.letter);
        Command::Answer(if attempt > REFUSALS { any() } else { thing.map(|thing| thing.letter) })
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
                letter(gear::best(things, |thing| curiosity::of(view, pack, thing))),
                Intention::Identifying,
            )
        }
        Question::Item(purpose) => {
            let candidates = view.candidates();
            let things = pack
                .things()
                .filter(|thing| candidates.iter().any(|it| it.letter == Some(thing.letter)));
            let merit = |thing: &PackItem| match purpose {
                Purpose::Identify => curiosity::of(view, pack, thing),
                Purpose::Uncurse => f32::from(thing.cursed) + f32::from(thing.slot.is_some()) / 2.0,
                Purpose::Enchant => enchanting_merit(turn, thing),
                _ => {
                    f32::from(thing.slot.is_some())
                        + f32::from(thing.class == ItemClass::Armor) / 2.0
                }
            };
            decide(letter(gear::best(things, merit)), Intention::ChoosingItem)
        }
        Question::Overloaded => {
            let least = gathering::least_needed(turn, true);
            let thing = pack.things().find(|it| Some(it.letter) == least);
            decide(letter(thing.copied()), Intention::SheddingWeight)
        }
        Question::Genocide => {
            let worst = worst_enemy(turn, view.rules().levels.amulet_depth - LAST_STRETCH);
            decide(Command::Answer(worst.map(|it| it.letter)), Intention::WipingOut)
        }
        Question::Species if attempt == 0 => {
            let worst = worst_enemy(turn, view.danger() + NEAR_FUTURE);
            let command = worst.map(|it| Command::AnswerSpecies(it.name.into()));
            decide(command.unwrap_or(Command::Answer(None)), Intention::WipingOut)
        }
        Question::Wish if attempt == 0 => {
            decide(wish(turn).unwrap_or(Command::Answer(None)), Intention::Wishing)
        }
        Question::Wares => match trading::choose_ware(turn) {
            Some(letter) => decide(Command::Answer(Some(letter)), Intention::Buying),
            None => decide(Command::Answer(None), Intention::Declining),
        },
        _ => decide(Command::Answer(None), Intention::Declining),
    }
}

/// The species that is likeliest to end the game at a depth.
fn worst_enemy(turn: &Turn<'_>, depth: i32) -> Option<&'static Species> {
    let view = turn.view;
    let menace = |&(species, _): &(_, _)| {
        let foe = Foe::fresh(view, species, turn.here);
        let gaze = if foe.poses(Threat::ConfusingGaze) { GAZE } else { 1.0 };
        (turn.duel(&foe).mean * gaze * f32::from(foe.has(Trait::Mean))) as i32
    };
    let natives = view.natives(depth).into_iter();
    natives.max_by_key(menace).map(|(species, _)| view.rules().species(species))
}

/// What he would wish for: whatever does the most for each plus, of what he can always wear.
fn wish(turn: &Turn<'_>) -> Option<Command> {
    let view = turn.view;
    let merit = |kind: &&ItemKind| {
        let worth: f32 = kind
            .worn
            .properties
            .iter()
            .map(|it| worth::property_worth(view, it, WISHED_PLUS))
            .sum();
        (100.0 * worth) as i32
    };
    let ring = view.rules().items.rings.iter().max_by_key(merit)?;
    Some(Command::AnswerKind(ItemClass::Ring, ring.name.into()))
}

/// How much good an enchantment would do a thing.
fn enchanting_merit(turn: &Turn<'_>, thing: &PackItem) -> f32 {
    let boons = thing.kind.into_iter().flat_map(|kind| kind.worn.properties);
    let a_plus =
        |it| worth::property_worth(turn.view, it, 1) - worth::property_worth(turn.view, it, 0);
    let grades = thing.kind.and_then(|kind| kind.quality.grades);
    if grades.is_some_and(|grades| thing.plus + thing.damage_plus >= grades.most) {
        return 0.0;
    }
    if lacks_needed_plus(turn, thing) {
        return NEEDED_PLUS;
    }
    match thing.slot {
        None => 0.0,
        Some(Slot::Hand) => WEAPON_PLUS,
        Some(Slot::Body) => ARMOR_PLUS,
        Some(_) => boons.map(a_plus).sum(),
    }
}

/// Whether it is the weapon that he would turn to against what needs a plus, and would soon fail.
/// A monk keeps one for that alone.
fn lacks_needed_plus(turn: &Turn<'_>, thing: &PackItem) -> bool {
    let view = turn.view;
    let pack = &turn.memory.pack;
    let spares =
        pack.of_class(ItemClass::Weapon).filter(|it| it.role == Role::Gear && it.appraised);
    let keenest = gear::best(spares, |it| it.plus.max(it.damage_plus) as f32);
    if pack.in_slot(Slot::Hand).or(keenest).is_none_or(|it| it.letter != thing.letter) {
        return false;
    }
    let weapon = view.item(thing.letter);
    view.natives(view.danger() + NEAR_FUTURE).into_iter().any(|(species, _)| {
        view.rules().species(species).needs_plus > 0 && !view.can_harm(species, weapon.as_ref())
    })
}

/// Gets out of solid rock. Whatever else is being refused for free, a turn's wait may change it.
pub fn break_deadlock(turn: &mut Turn<'_>) -> Option<Decision> {
    let in_rock = !turn.view.tile(turn.here).terrain.is_passable();
    let way_out =
        Direction::ALL.into_iter().find(|&way| in_rock && turn.view.can_step(turn.here, way));
    let step = way_out.and_then(|way| decide(Command::Move(way), Intention::LeavingRock));
    step.or((turn.memory.idle_commands > DEADLOCK).then(|| turn.wait(Intention::Waiting)))
}

/// Where corridors slant, a diagonal is barred once one corner is open, as an unseen tunnel may be.
pub fn feel_round_corner(turn: &mut Turn<'_>) -> Option<Decision> {
    let slants = turn.view.rules().combat.diagonals == Diagonals::BothAlike;
    let way = turn.memory.blocked.filter(|way| slants && way.is_diagonal())?;
    let side = if turn.view.turn().is_multiple_of(2) { 1 } else { 7 };
    decide(Command::Move(way.turned(side)), Intention::FeelingRound)
}
