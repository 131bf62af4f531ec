//! Where the blows of a step landed. Events name a species and no cell, so the likeliest is taken.

use yendor_engine::rules::SpeciesId;
use yendor_engine::{Command, Direction, Event, Pos, View, Who};

/// A blow for a host to show on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// The cell that was struck.
    pub at: Pos,
    /// Where it came from, if that was seen.
    pub from: Option<Pos>,
    /// What came of it.
    pub outcome: BlowOutcome,
}

/// What came of a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlowOutcome {
    /// Nothing.
    Miss,
    /// It landed.
    Hit,
    /// A monster died.
    Kill,
    /// The hero lost so many hit points in the step.
    Wound(i32),
}

/// Who stood where before a step.
pub struct Combatants {
    hero: Pos,
    hp: i32,
    monsters: Vec<(Pos, SpeciesId)>,
}

impl Combatants {
    pub(crate) fn of(view: View<'_>) -> Self {
        let monsters = view.monsters().map(|it| (it.at, it.species)).collect();
        Self { hero: view.hero_at(), hp: view.status().hp, monsters }
    }

    /// The blows of the step that followed.
    pub(crate) fn blows(&self, command: &Command, events: &[Event], view: View<'_>) -> Vec<Blow> {
        let after = Self::of(view);
        // Where the hero's blow or the latest missile went.
        let mut struck: Vec<_> =
            way_of(command).map(|way| self.hero.step(way)).into_iter().collect();
        let mut blows = Vec::new();
        for event in events {
            match event {
                // What came before happened on another map.
                Event::Arrived { .. } => return Vec::new(),
                Event::Flew { path, .. } => struck = path.iter().rev().copied().collect(),
                Event::Bolt { path, .. } => struck = path.iter().map(|&(at, _)| at).collect(),
                &Event::Blow { attacker, defender, hit, .. } => {
                    let (from, at) = if defender == Who::Hero {
                        (after.find(attacker, &[], after.hero), Some(after.hero))
                    } else if attacker == Who::Hero {
                        (Some(self.hero), self.find(defender, &struck, self.hero))
                    } else {
                        let from = after.find(attacker, &[], after.hero);
                        (from, self.find(defender, &[], from.unwrap_or(after.hero)))
                    };
                    let outcome = if hit { BlowOutcome::Hit } else { BlowOutcome::Miss };
                    blows.extend(at.map(|at| Blow { at, from, outcome }));
                }
                &Event::Killed(who) => {
                    let hit: Vec<_> = blows.iter().rev().map(|blow| blow.at).collect();
                    let at = self.find(who, &[&hit[..], &struck].concat(), self.hero);
                    blows.extend(at.map(|at| Blow { at, from: None, outcome: BlowOutcome::Kill }));
                }
                _ => {}
            }
        }
        if after.hp < self.hp {
            let outcome = BlowOutcome::Wound(self.hp - after.hp);
            blows.push(Blow { at: after.hero, from: None, outcome });
        }
        blows
    }

    /// The first of the `likely` cells that holds such a creature, or else the one nearest to `near`.
    fn find(&self, who: Who, likely: &[Pos], near: Pos) -> Option<Pos> {
        let species = match who {
            Who::Hero => return Some(self.hero),
            Who::Unseen => return likely.first().copied(),
            Who::Monster(species) | Who::Pet(species) | Who::Named(_, species) => species,
        };
        let alike = || self.monsters.iter().filter(|it| it.1 == species).map(|&(at, _)| at);
        let sure = likely.iter().copied().find(|&cell| alike().any(|at| at == cell));
        sure.or_else(|| alike().filter(|&at| at != near).min_by_key(|at| at.squared_distance(near)))
    }
}

fn way_of(command: &Command) -> Option<Direction> {
    match *command {
        Command::Move(way) | Command::Kick(way) | Command::Fight { direction: way, .. } => {
            Some(way)
        }
        _ => None,
    }
}
