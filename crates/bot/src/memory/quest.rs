//! The hunt for an artifact: which levels its owner haunts, and where it may have fallen.
//!
//! An owner that is left alive is drawn again on some later level. One that dies never is, so its
//! artifact must be found before the level is left.

use yendor_engine::rules::{ItemClass, SpeciesId, Stocking};
use yendor_engine::{CellSet, Command, Event, MonsterAction, Pos, Rect, View, Who};

use super::Step;

/// A monster's pack lands within a step of it, and it dies within a step of where it was last.
const SCATTER: i32 = 2;

/// Whether the owner is at least as likely on the level above as on the level below. Stairs lead
/// both ways and every level is made afresh, so he ends by going to and fro where it is likeliest.
pub fn lies_above(view: View<'_>) -> bool {
    let Stocking::ByDanger { bottom, .. } = view.rules().levels.stocking else { return false };
    let depth = view.depth();
    // From the first level, the way up leads outdoors.
    if depth <= 1 || !view.has_reached_artifacts() {
        return false;
    }
    let above = view.quest_owner_weight(depth - 1);
    depth >= bottom.min() || above > 0 && above >= view.quest_owner_weight(depth + 1)
}

/// What he knows of the quest on this level.
#[derive(Clone, Debug, Default)]
pub struct Quest {
    /// Where he last saw the owner.
    owner_at: Option<Pos>,
    /// Whether he has seen it die. Monsters then kick its things about, and die on top of them.
    is_owner_dead: bool,
    /// The cells where the artifact may lie. He can tell only by standing on what is there.
    pub leads: CellSet,
    /// The cells whose piles he has looked through.
    inspected: CellSet,
    /// Whether he has looked the whole map over for artifacts.
    has_surveyed: bool,
    /// Where it does lie.
    pub prize: Option<Pos>,
}

impl Quest {
    pub fn observe(&mut self, step: &Step<'_>) {
        let view = step.view;
        if view.quest().is_none() {
            return;
        }
        if view.has_amulet() {
            self.prize = None;
            self.leads = CellSet::default();
            return;
        }
        if view.has_reached_artifacts()
            && let Some(owner) = view.quest_owner()
        {
            self.watch(step, owner);
        }
        let is_new = |&at: &Pos| {
            let may_hide_it = self.is_owner_dead && view.tile(at).item.is_some();
            (may_hide_it || shows_artifact(view, at)) && !self.inspected.contains(at)
        };
        // A glance stands for whatever has gone on unobserved.
        if self.has_surveyed && *step.command != Command::Glance {
            self.leads.extend(view.changed_cells().filter(is_new));
        } else {
            self.leads.extend(view.known_tiles().map(|(at, _)| at).filter(is_new));
            self.has_surveyed = true;
        }
        self.rule_out(view);
    }

    fn watch(&mut self, step: &Step<'_>, owner: SpeciesId) {
        let view = step.view;
        let may_be_owner = |who: &Who| match *who {
            Who::Monster(species) | Who::Named(_, species) => species == owner,
            _ => *who == Who::Unseen,
        };
        let may_have_died = step.has(|event| match event {
            Event::Killed(who)
            | Event::Monster(who, MonsterAction::Dies | MonsterAction::Shatters)
            | Event::MonsterTrapped { who, .. } => may_be_owner(who),
            _ => false,
        });
        self.is_owner_dead |= step.has(|it| *it == Event::Killed(Who::Monster(owner)));
        if may_have_died || self.is_owner_dead && step.has(|it| matches!(it, Event::Killed(_))) {
            for centre in self.owner_at.into_iter().chain([view.hero_at()]) {
                self.leads
                    .extend(Rect::around(centre, SCATTER).cells().filter(|at| at.is_on_map()));
            }
        }
        if let Some(monster) = view.monsters().find(|monster| monster.species == owner) {
            self.owner_at = Some(monster.at);
        }
    }

    fn rule_out(&mut self, view: View<'_>) {
        let here = view.hero_at();
        let is_bare = |at: Pos| view.in_sight(at) && view.tile(at).item.is_none();
        for at in self.leads.iter().filter(|&at| at == here || is_bare(at)) {
            self.leads.remove(at);
        }
        self.prize.take_if(|&mut at| at == here || is_bare(at));
        if view.tile(here).item.is_some() {
            self.inspected.insert(here);
        }
        if place_in_pile(view).is_some() {
            self.prize = Some(here);
        }
    }

    /// Whether he has seen an artifact here that may be his, and has yet to look at it.
    pub fn has_sighting(&self, view: View<'_>) -> bool {
        self.prize.is_none() && self.leads.iter().any(|at| shows_artifact(view, at))
    }
}

fn shows_artifact(view: View<'_>, at: Pos) -> bool {
    view.tile(at).item == Some(ItemClass::Artifact)
}

/// How far down the pile underfoot the artifact of his quest lies.
pub fn place_in_pile(view: View<'_>) -> Option<usize> {
    let prize = view.quest()?;
    view.pile().position(|item| view.evident_kind(&item) == Some(prize))
}

/// Whether he still seeks his artifact, and its owner may be on this level.
pub fn is_haunted(view: View<'_>) -> bool {
    !view.has_amulet() && view.quest_owner_weight(view.depth()) > 0
}
