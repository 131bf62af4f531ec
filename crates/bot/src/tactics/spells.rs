//! Spells, prayers and chants. Points come back slowly, so each goes where it does the most good.

use yendor_engine::rules::{Condition, Terrain, Trait};
use yendor_engine::{Command, Direction, View};

use super::dodging;
use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::repertoire::{Spell, Spells};
use crate::judgement::{curiosity, duel};
use crate::memory::{Foe, Role};

/// The chances of death at which a fight is worth a cheap spell, and any spell.
const UNEASY: f32 = 0.02;
const GRAVE: f32 = 0.1;
/// The chance at which he would rather be anywhere else.
const HOPELESS: f32 = 0.5;
/// The chance of being spoilt beyond which a spell is not begun.
const TOO_SHAKY: f32 = 0.65;
/// The shares of his hit points below which healing is worth spare points, and any.
const HURT: f32 = 0.6;
const FAILING: f32 = 0.4;
/// The steps to which a spell on all his neighbours reaches, and beyond which he casts none.
const NEAR: i32 = 2;
const FAR_OFF: i32 = 6;
/// The rounds for which a stunned monster is no danger.
const STUN: u64 = 5;
/// The least percentage of undead that turning must rout, to be better than a blow.
const LIKELY_TO_TURN: i32 = 40;

/// The best spell, prayer or chant that he can afford to send that way, of those that cannot
/// rebound on him.
pub fn attack_spell(view: View<'_>, way: Direction) -> Option<Command> {
    Some(Spells::of(view)?.find(Role::Missile)?.command(Some(way)))
}

/// The chance that a blow spoils an entry before he has finished it.
fn shakiness(turn: &Turn<'_>, spell: Spell) -> f32 {
    let view = turn.view;
    let segments = spell.paces * view.character().map_or(0, |hero| hero.pace);
    let mut steady = 1.0;
    for foe in turn.attackers().filter(|foe| !foe.confused) {
        let attacks = segments as f32 / view.matchup(foe.species).segments.unwrap_or(1) as f32;
        // The attack that he has just stepped away from is lost, and is half done on average.
        let attacks = attacks - if turn.memory.has_dodged { 0.5 } else { 0.0 };
        let lands = view.odds(foe.species).monster_hits as f32 / 100.0;
        steady /= 1.0 + attacks.max(0.0) * lands * foe.nature.swings.len() as f32;
    }
    1.0 - steady
}

/// The entries that would help against a monster, the likeliest to save him first.
fn remedies(turn: &Turn<'_>, spells: &Spells, foe: &Foe, peril: f32) -> Vec<(Spell, Intention)> {
    let view = turn.view;
    let range = foe.at.steps_to(turn.here);
    let line = turn.line_of_fire(foe);
    let is_grave = peril > GRAVE;
    let is_near = range <= NEAR;
    let can_harm = !duel::is_proof(view, &turn.memory.pack, foe);
    let would_glow = can_harm && !foe.confused && !turn.is(Condition::HandsGlowing);
    let length = view.rules().combat.bolt.length;
    let has_room = line.is_some_and(|way| turn.has_bolt_room(way));
    let is_failing = turn.health() < FAILING;
    let apt = [
        (spells.find(Role::Hold), is_grave && is_near, Intention::Holding),
        (
            spells.find(Role::Teleport),
            peril > HOPELESS && (is_failing || !can_harm),
            Intention::Teleporting,
        ),
        (
            spells.find(Role::Stun),
            is_grave && is_near && can_harm && !foe.has(Trait::Undead),
            Intention::Stunning,
        ),
        (spells.find(Role::SendAway), is_grave && line.is_some(), Intention::Stunning),
        (spells.healing(), is_grave && is_failing, Intention::HealingByMagic),
        (spells.find(Role::Confuse), would_glow, Intention::ReadyingTouch),
        (
            spells.find(Role::Haste { lasts: false }),
            is_grave && !turn.is(Condition::Hasted),
            Intention::SpeedingUp,
        ),
        (spells.find(Role::Bolt), is_grave && has_room && range < length, Intention::FiringBolt),
        (
            spells.find(Role::Missile),
            line.is_some() && (is_grave || !turn.is_attacked()),
            Intention::CastingMissile,
        ),
    ];
    apt.into_iter()
        .filter(|it| it.1)
        .filter_map(|(spell, _, intention)| Some((spell?, intention)))
        .collect()
}

pub fn cast_in_fight(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let foe = *turn.threats.first()?;
    let spells = Spells::of(view)?;
    let peril = duel::fight(view, &turn.memory.pack, &turn.threats, turn.threats.len())
        .risk(turn.status.hp);
    let is_pointless = view.turn() < turn.memory.plans.stunned_until || turn.is_on_ward();
    if peril < UNEASY
        || is_pointless
        || turn.is(Condition::Confused)
        || foe.at.steps_to(turn.here) > FAR_OFF
    {
        return None;
    }
    let mut remedies = remedies(turn, &spells, &foe, peril).into_iter();
    let (spell, intention) = remedies.find(|it| shakiness(turn, it.0) < TOO_SHAKY)?;
    if let Some(step) = dodging::sidestep(turn) {
        return Some(step);
    }
    if intention == Intention::Stunning {
        turn.memory.plans.stunned_until = view.turn() + spell.paces as u64 + STUN;
    }
    decide(spell.command(turn.line_of_fire(&foe)), intention)
}

/// It costs no points, but each monster can be tried only once.
pub fn turn_undead(turn: &mut Turn<'_>) -> Option<Decision> {
    let is_apt = |foe: &&Foe| {
        foe.has(Trait::Turnable)
            && foe.id.is_some_and(|id| !turn.memory.plans.rebuked.contains(&id))
            && turn.view.turning_chance(foe.species) >= LIKELY_TO_TURN
    };
    let foe = *turn.attackers().find(is_apt)?;
    turn.memory.plans.rebuked.extend(foe.id);
    decide(Command::TurnUndead(turn.here.line_to(foe.at)?), Intention::TurningUndead)
}

/// What he does with nothing near.
pub fn cast_at_leisure(turn: &mut Turn<'_>) -> Option<Decision> {
    if !turn.threats.is_empty() || turn.is(Condition::Confused) {
        return None;
    }
    let spells = Spells::of(turn.view)?;
    let (spell, intention) =
        mend(turn, &spells).or_else(|| study(turn, &spells)).or_else(|| scout(turn, &spells))?;
    decide(spell.command(None), intention)
}

fn mend(turn: &Turn<'_>, spells: &Spells) -> Option<(Spell, Intention)> {
    if turn.wears_curse()
        && let Some(spell) = spells.find(Role::RemoveCurse)
    {
        return Some((spell, Intention::LiftingCurse));
    }
    if turn.is(Condition::Blind) {
        return Some((
            spells.healing().or(spells.find(Role::CureBlindness))?,
            Intention::CuringBlindness,
        ));
    }
    // Rest heals for nothing but food, unless he is diseased.
    let spell = spells.spare(spells.healing())?;
    let is_brimming = spell.left + spell.cost >= spell.pool;
    let is_due = turn.health() < HURT
        && (is_brimming || turn.is(Condition::Diseased) || turn.health() < FAILING);
    is_due.then_some((spell, Intention::HealingByMagic))
}

fn study(turn: &Turn<'_>, spells: &Spells) -> Option<(Spell, Intention)> {
    let spell = spells.first(|role| matches!(role, Role::Identify(_)))?;
    let pack = &turn.memory.pack;
    let most = pack.things().map(|it| curiosity::of(turn.view, pack, it)).fold(0.0, f32::max);
    let spell = if most >= curiosity::PRESSING { spell } else { spells.spare(Some(spell))? };
    (most >= curiosity::MATTERS).then_some((spell, Intention::Identifying))
}

/// Light and a map save more food than the points could otherwise.
fn scout(turn: &mut Turn<'_>, spells: &Spells) -> Option<(Spell, Intention)> {
    let tile = turn.view.tile(turn.here);
    let is_dark = tile.terrain == Terrain::Floor && !tile.lit;
    if is_dark
        && !turn.memory.plans.lit
        && let Some(spell) = spells.spare(spells.find(Role::Light))
    {
        turn.memory.plans.lit = true;
        return Some((spell, Intention::Lighting));
    }
    let spell = spells.spare(spells.find(Role::Map))?;
    if turn.memory.plans.mapped || turn.stairs().is_some() || !turn.is_diving() {
        return None;
    }
    turn.memory.plans.mapped = true;
    Some((spell, Intention::Mapping))
}
