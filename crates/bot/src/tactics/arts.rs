//! Spells, prayers and chants.

use yendor_engine::rules::MagicSchool;
use yendor_engine::{Command, Direction, View};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::memory::Role;

/// The costliest entry that he can afford now among those with a wanted role.
pub fn invoke(
    view: View<'_>,
    is_wanted: impl Fn(Role) -> bool,
    direction: Option<Direction>,
) -> Option<Command> {
    let tables = view.rules().classes.as_ref()?.schools;
    [MagicSchool::Spell, MagicSchool::Prayer, MagicSchool::Chant].into_iter().zip(tables).find_map(
        |(school, powers)| {
            let known = view.repertoire(school).ok()?;
            let mut entries = known.entries.iter().zip(powers);
            let (entry, _) = entries.rfind(|(entry, power)| {
                entry.cost <= known.points && is_wanted(Role::of_effects(power.effects))
            })?;
            Some(Command::Invoke { school, entry: entry.key, direction })
        },
    )
}

/// The best spell, prayer or chant that he can afford to send that way, of those that cannot
/// rebound on him.
pub fn attack_spell(view: View<'_>, way: Direction) -> Option<Command> {
    invoke(view, |role| role == Role::Missile, Some(way))
}

/// A blow spoils a spell, so it is cast before the monster arrives.
pub fn cast_at_range(turn: &mut Turn<'_>) -> Option<Decision> {
    let foe = turn.threats.first()?;
    if turn.is_attacked() || turn.view.character().is_none() {
        return None;
    }
    let way = turn.line_of_fire(foe)?;
    decide(attack_spell(turn.view, way)?, Intention::CastingMissile)
}

pub fn heal_by_art(turn: &mut Turn<'_>) -> Option<Decision> {
    let is_hurt = turn.health() < 0.7;
    if !is_hurt || turn.view.character().is_none() {
        return None;
    }
    decide(
        invoke(turn.view, |role| matches!(role, Role::Heal { .. }), None)?,
        Intention::HealingByMagic,
    )
}
