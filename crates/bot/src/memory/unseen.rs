//! Where an attacker that cannot be seen must be, from where it has struck and where it has not.

use yendor_engine::rules::{Condition, SpeciesId, Trait};
use yendor_engine::{Command, Event, Means, Pos, Refusal, Touch, View, Who};

use super::Step;
use super::foe::{Foe, typical};
use super::reach::{can_strike, is_unfelt, steps_from};

/// The share of its moves that go astray.
const DRIFT: f32 = 0.2;
/// One that has not attacked a hero who has kept still for so many rounds has gone.
const QUIET_ROUNDS: u32 = 5;
/// So many rounds on the move count as one of those, since a follower does not attack.
const STEPS_A_ROUND: u32 = 4;
/// It is given up beyond so many steps, and a cell below this chance.
const LOST_AT: i32 = 6;
const UNLIKELY: f32 = 0.01;
/// How much likelier a first blow is to have come from where he has just been, and from straight
/// on.
const FROM_BEHIND: f32 = 0.4;
const FROM_STRAIGHT_ON: f32 = 1.3;

/// The chance of each cell.
#[derive(Clone, Debug, Default)]
pub struct Whereabouts {
    cells: Vec<(Pos, f32)>,
    quiet: u32,
}

fn is_vacant(view: View<'_>, at: Pos) -> bool {
    let is_open = view.tile(at).terrain.is_passable() || is_unfelt(view, at);
    at != view.hero_at() && is_open && view.monster_at(at).is_none()
}

impl Whereabouts {
    /// Follows one step, and gives the likeliest cell.
    pub fn follow(&mut self, step: &Step<'_>, attacked: bool) -> Option<Pos> {
        let view = step.view;
        let here = step.view.hero_at();
        let swung = step.has(|event| matches!(event, Event::Blow { attacker: Who::Hero, .. }));
        match *step.command {
            Command::Move(way)
                if swung && is_vacant(view, here.step(way)) && !self.cells.is_empty() =>
            {
                self.cells = vec![(here.step(way), 1.0)];
            }
            Command::Move(way) if step.has(|it| *it == Event::Refused(Refusal::Blocked)) => {
                self.cells.retain(|&(at, _)| at != here.step(way));
            }
            _ => self.cells.retain(|&(at, _)| is_vacant(view, at) && at.steps_to(here) < LOST_AT),
        }
        if view.turn() != step.before.turn {
            self.let_it_act(view, attacked);
            let passed = if here == step.before.at { STEPS_A_ROUND } else { 1 };
            self.quiet = if attacked || swung { 0 } else { self.quiet + passed };
        }
        if attacked && self.cells.is_empty() {
            // If he has just walked into its reach, it is not behind him.
            let beside =
                here.neighbours().filter(|&at| is_vacant(view, at) && can_strike(view, at, here));
            let was_near = |at: Pos| here != step.before.at && at.touches(step.before.at);
            let weight = |at: Pos| if was_near(at) { FROM_BEHIND } else { 1.0 } * if here.corners_to(at).is_none() { FROM_STRAIGHT_ON } else { 1.0 };
            self.cells = beside.map(|at| (at, weight(at))).collect();
        }
        let total: f32 = self.cells.iter().map(|it| it.1).sum();
        self.cells.retain_mut(|(_, weight)| {
            *weight /= total;
            *weight > UNLIKELY && self.quiet < QUIET_ROUNDS * STEPS_A_ROUND
        });
        self.cells.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    fn let_it_act(&mut self, view: View<'_>, attacked: bool) {
        let here = view.hero_at();
        if attacked {
            return self.cells.retain(|&(at, _)| can_strike(view, at, here));
        }
        for (from, weight) in std::mem::take(&mut self.cells) {
            let steps = steps_from(view, from).filter(|&to| is_vacant(view, to)).chain([from]);
            let nearest = steps.clone().min_by_key(|to| to.squared_distance(here));
            let share = DRIFT * weight / steps.clone().count() as f32;
            for to in steps {
                let is_aimed = Some(to) == nearest && !can_strike(view, from, here);
                let weight = share + if is_aimed { (1.0 - DRIFT) * weight } else { 0.0 };
                match self.cells.iter_mut().find(|it| it.0 == to) {
                    Some(cell) => cell.1 += weight,
                    None => self.cells.push((to, weight)),
                }
            }
        }
    }
}

/// The likeliest species of whatever has just attacked him, if it is none of those that he sees.
pub fn attacker(step: &Step<'_>, foes: &[Foe]) -> Option<SpeciesId> {
    let view = step.view;
    let attacker = step.events.iter().fold(None, |found, event| match event {
        Event::Blow {
            attacker,
            defender: Who::Hero,
            means: Means::Melee | Means::Weapon(_),
            ..
        } => match *attacker {
            Who::Monster(species) | Who::Named(_, species) => {
                let lurks = view.rules().species(species).traits.contains(Trait::Invisible);
                let shown = |foe: &Foe| foe.visible && foe.at.touches(view.hero_at());
                let sober = !view.status().conditions.contains(Condition::Hallucinating);
                let hidden =
                    !foes.iter().any(|foe| shown(foe) && (!sober || foe.species == species));
                if found.is_none() && lurks && hidden { Some(*attacker) } else { found }
            }
            _ => Some(*attacker),
        },
        Event::Touched { touch: Touch::Stole(_) | Touch::StoleGold { .. }, .. }
        | Event::Killed(_) => None,
        _ => found,
    })?;
    let blind = view.status().conditions.contains(Condition::Blind);
    let mut natives = view.natives(view.danger()).into_iter().map(|it| it.0);
    let is_invisible = |it: &SpeciesId| view.rules().species(*it).traits.contains(Trait::Invisible);
    let invisible = if blind { None } else { natives.find(is_invisible) };
    Some(match attacker {
        Who::Monster(species) => species,
        _ => invisible.unwrap_or_else(|| typical(view)),
    })
}
