//! Spending an item to live.

use yendor_engine::Command;
use yendor_engine::rules::{Condition, ItemClass};

use super::turn::{Decision, Turn, consume, decide};
use crate::intention::Intention;
use crate::judgement::{duel, gear};
use crate::memory::{Foe, PackItem, Role};

/// The chance of death from which items are spent.
const GRAVE: f32 = 0.16;
/// The chances from which unknown sticks are tried, and unknown potions and scrolls.
const DESPERATE: f32 = 0.25;
const HOPELESS: f32 = 0.65;
/// The chance from which a confused hero does not wait to be hurt.
const DOOMED: f32 = 0.55;
/// The chance from which a bolt is worth firing though it may come back.
const RECKLESS: f32 = 0.7;
/// The chance of dying in this very round at which nothing is held back.
const LAST_MOMENT: f32 = 0.04;

/// `danger` is the chance of death without help.
pub fn reach_for_item(turn: &mut Turn<'_>, danger: f32) -> Option<Decision> {
    if danger < GRAVE {
        return None;
    }
    let nearest = turn.threats.iter().take(turn.attackers().count().max(1));
    let foe = *nearest.max_by_key(|foe| turn.duel(foe).mean as i32)?;
    let at_deaths_door = turn.next_blows().risk(turn.status.hp) > LAST_MOMENT;
    let must_end = at_deaths_door || danger > DOOMED && turn.is(Condition::Confused);
    let ending = must_end.then(|| lay_ward(turn).or_else(|| break_off(turn, &foe))).flatten();
    ending
        .or_else(|| if at_deaths_door { heal(turn) } else { None })
        .or_else(|| turn_the_tables(turn, &foe, danger))
        .or_else(|| {
            if danger > DESPERATE {
                gamble(turn, &foe, at_deaths_door && danger > HOPELESS)
            } else {
                None
            }
        })
}

fn zap(turn: &Turn<'_>, stick: PackItem, foe: &Foe, intention: Intention) -> Option<Decision> {
    decide(Command::Zap { item: stick.letter, direction: Some(turn.line_of_fire(foe)?) }, intention)
}

/// No monster can strike a hero who stands on a scroll of scare monster.
fn lay_ward(turn: &mut Turn<'_>) -> Option<Decision> {
    let scroll = turn.memory.pack.find(Role::Ward)?;
    let tile = turn.view.tile(turn.here);
    if tile.terrain.is_doorway() || tile.item.is_some() || tile.fixture.is_some() {
        return None;
    }
    turn.memory.plans.ward = Some(turn.here);
    decide(Command::Drop(scroll.letter), Intention::LayingWard)
}

/// Ends the fight at once.
fn break_off(turn: &mut Turn<'_>, foe: &Foe) -> Option<Decision> {
    let alone = turn.attackers().count() == 1;
    let banish = if alone { turn.find(Role::SendAway) } else { None };
    if let Some(decision) = banish.and_then(|stick| zap(turn, stick, foe, Intention::SendingAway)) {
        return Some(decision);
    }
    if let Some(scroll) = turn.find(Role::Hold) {
        turn.memory.foes.hold_near(turn.here);
        return consume(scroll, Intention::Holding);
    }
    consume(turn.find(Role::Teleport)?, Intention::Teleporting)
}

fn heal(turn: &Turn<'_>) -> Option<Decision> {
    let die = |thing: &PackItem| if let Role::Heal { die } = thing.role { die as f32 } else { 0.0 };
    let potion = gear::best(turn.memory.pack.things(), die)?;
    let gain = (die(&potion) / 2.0 * turn.status.level as f32)
        .min((turn.status.max_hp - turn.status.hp) as f32);
    if gain > turn.next_blows().mean { consume(potion, Intention::DrinkingToHeal) } else { None }
}

/// Makes the monster weaker, or the hero stronger.
fn turn_the_tables(turn: &Turn<'_>, foe: &Foe, danger: f32) -> Option<Decision> {
    let range = foe.at.steps_to(turn.here);
    // A bolt that misses comes back from a wall that is too near.
    let length = turn.view.rules().combat.bolt.length as usize;
    let has_room = turn.line_of_fire(foe).is_some_and(|way| 2 * turn.flight(way).count() > length);
    // A weak monster is likelier to turn into something worse.
    let is_formidable = foe.nature.level >= 6;
    let sticks = [
        (Role::Slow, !foe.slowed, Intention::Slowing),
        (
            Role::Bolt,
            range < turn.view.rules().combat.bolt.length && (has_room || danger > RECKLESS),
            Intention::FiringBolt,
        ),
        (Role::Polymorph, is_formidable || turn.health() < 0.4, Intention::Polymorphing),
        (
            Role::Missile,
            range > 1 || turn.is(Condition::Confused) && !turn.memory.pack.quickened,
            Intention::FiringMissile,
        ),
    ];
    let mut apt = sticks.into_iter().filter(|it| it.1);
    if let Some(decision) =
        apt.find_map(|(role, _, intention)| zap(turn, turn.find(role)?, foe, intention))
    {
        return Some(decision);
    }
    if let Some(decision) = drain(turn, foe) {
        return Some(decision);
    }
    if range > 2 {
        return None;
    }
    let glowing = turn.is(Condition::HandsGlowing) || foe.confused || turn.is(Condition::Confused);
    let haste =
        if turn.is(Condition::Hasted) { None } else { turn.find(Role::Haste { lasts: false }) };
    let haste = haste.and_then(|potion| consume(potion, Intention::SpeedingUp));
    haste.or_else(|| {
        let scroll = turn.find(Role::Confuse)?;
        let has_time = !glowing && turn.next_blows().risk(turn.status.hp) < LAST_MOMENT;
        if has_time { consume(scroll, Intention::ReadyingTouch) } else { None }
    })
}

/// Pays half of his hit points for a monster's life, where a fight would cost more.
fn drain(turn: &Turn<'_>, foe: &Foe) -> Option<Decision> {
    let blunt =
        [false, true].into_iter().find(|&blunt| turn.find(Role::Drain { blunt }).is_some())?;
    let price = turn.status.hp as f32 / 2.0;
    let life = duel::life(turn.view, foe).0 - foe.wounds;
    let share = (price * if blunt { 2.0 } else { 1.0 } / life.max(1.0)).min(1.0);
    let pays = share > 0.7 && share * turn.duel(foe).mean > price && turn.threats.len() == 1;
    if !pays || !turn.is_attacked() {
        return None;
    }
    zap(turn, turn.find(Role::Drain { blunt })?, foe, Intention::Draining)
}

/// Tries whatever is unknown.
fn gamble(turn: &Turn<'_>, foe: &Foe, at_deaths_door: bool) -> Option<Decision> {
    let pack = &turn.memory.pack;
    let mut sticks =
        pack.of_class(ItemClass::Stick).filter(|it| matches!(it.role, Role::Unknown | Role::Ray));
    if let Some(decision) = sticks
        .nth(foe.trials as usize)
        .and_then(|stick| zap(turn, *stick, foe, Intention::TryingStickInNeed))
    {
        return Some(decision);
    }
    if !at_deaths_door {
        return None;
    }
    let unknown = |class| pack.of_class(class).find(|it| it.role == Role::Unknown);
    let scroll = if turn.is(Condition::Blind) { None } else { unknown(ItemClass::Scroll) };
    consume(*unknown(ItemClass::Potion).or(scroll)?, Intention::TryingAnything)
}
