//! What in a step's events should end an errand.

use yendor_engine::rules::{HelplessCause, Sensation};
use yendor_engine::{Event, Hunger, Pos, Refusal, View, Who};

use crate::stop::{Find, Stop};

/// How things stood before a step.
#[derive(Clone, Copy, Debug)]
pub struct BeforeStep {
    at: Pos,
    level: u64,
    hp: i32,
    pack_entries: usize,
}

impl BeforeStep {
    pub fn of(view: View<'_>) -> Self {
        Self {
            at: view.hero_at(),
            level: view.levels_entered(),
            hp: view.status().hp,
            pack_entries: view.pack().len(),
        }
    }
}

/// The gravest reason to stop that a step gave.
pub fn raised_by(before: BeforeStep, view: View<'_>, events: &[Event]) -> Option<Stop> {
    let trap = events.iter().find_map(|event| match *event {
        Event::TrapSprung { kind, .. } => Some(Stop::Trapped(kind)),
        _ => None,
    });
    let displaced = before.level != view.levels_entered() || !before.at.touches(view.hero_at());
    trap.or((view.status().hp < before.hp).then_some(Stop::Hurt))
        .or(displaced.then_some(Stop::Displaced))
        .or_else(|| events.iter().find_map(reason))
}

fn reason(event: &Event) -> Option<Stop> {
    match *event {
        Event::Blow { attacker: Who::Hero, .. }
        | Event::Blow { defender: Who::Hero, .. }
        | Event::Touched { .. }
        | Event::Bolt { .. } => Some(Stop::Attacked),
        Event::Felt(Sensation::TooAfraid) => Some(Stop::Refused(Refusal::Afraid)),
        // Like a full pack, it is mentioned when nothing else is left to do.
        Event::Refused(Refusal::TooHeavy) => None,
        Event::Hungrier(hunger) => Some(Stop::Hungry(hunger)),
        Event::Helpless(HelplessCause::Hunger) => Some(Stop::Hungry(Hunger::Faint)),
        Event::Helpless(_) => Some(Stop::Helpless),
        Event::TrapFound(kind) => Some(Stop::Found(Find::Trap(kind))),
        Event::Refused(refusal) => Some(Stop::Refused(refusal)),
        _ => None,
    }
}

/// Whether the hero picked up something unlike anything that he was carrying.
pub fn new_kind_of_item(before: BeforeStep, view: View<'_>, events: &[Event]) -> Option<Stop> {
    let found = events.iter().find_map(|event| match event {
        Event::PickedUp(item) if view.pack().len() > before.pack_entries => Some(item),
        _ => None,
    })?;
    let alike = view.pack().filter(|item| {
        (item.class, item.kind, item.appearance) == (found.class, found.kind, found.appearance)
    });
    if alike.count() == 1 { Some(Stop::Found(Find::Item(found.letter?))) } else { None }
}
