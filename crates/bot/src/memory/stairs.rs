//! Which stairs lead on, and which lead back.

use yendor_engine::rules::{Branch, Fixture, Site};
use yendor_engine::{Command, Pos, View};

use super::quest;

/// Whether a level is still there, as he left it, when he comes back.
pub fn levels_last(view: View<'_>) -> bool {
    view.rules().geography().is_some()
}

/// Somewhere off the straight way to the Amulet and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    /// A level of the main dungeon.
    pub junction: u8,
    /// The branch to take from there, to its end.
    pub branch: Branch,
}

/// Where the hero is bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Course(pub Option<Destination>);

/// Whether a branch goes up from its junction.
fn rises(branch: Branch) -> bool {
    branch == Branch::Sokoban
}

impl Course {
    /// The branch that the next level is in, and whether it is above this one.
    fn next(self, view: View<'_>) -> (Branch, bool) {
        let Some(here) = view.site() else { return (Branch::Main, self.is_retracing(view)) };
        if here.branch != Branch::Main {
            return (here.branch, rises(here.branch) != self.is_retracing(view));
        }
        match self.0 {
            Some(goal) if goal.junction == here.floor => (goal.branch, rises(goal.branch)),
            _ => (Branch::Main, self.is_retracing(view)),
        }
    }

    /// Whether he is going back the way that he came.
    pub fn is_retracing(self, view: View<'_>) -> bool {
        match (view.site(), self.0) {
            (Some(here), goal) if here.branch != Branch::Main => {
                goal.is_none_or(|goal| goal.branch != here.branch)
            }
            (Some(here), Some(goal)) => goal.junction < here.floor,
            _ => view.has_amulet() || quest::lies_above(view),
        }
    }

    /// Whether he is bound for this very level.
    fn has_arrived(self, view: View<'_>) -> bool {
        let is_here =
            |goal: Destination| view.site() == Some(Site::new(Branch::Main, goal.junction));
        self.0.is_some_and(|goal| goal.branch == Branch::Main && is_here(goal))
    }

    /// Stairs that he has not taken may lead anywhere.
    pub fn leads_on(self, view: View<'_>, at: Pos) -> bool {
        let (branch, up) = self.next(view);
        !self.has_arrived(view) && is_way(view, at, branch, up)
    }

    /// Whether it leads to a level that he has cleared, and that is still as he left it.
    pub fn leads_back(self, view: View<'_>, at: Pos) -> bool {
        view.stairs_lead(at).is_some() && is_way(view, at, Branch::Main, !self.next(view).1)
    }

    pub fn onward(self, view: View<'_>) -> Command {
        if self.next(view).1 { Command::Ascend } else { Command::Descend }
    }

    pub fn backward(self, view: View<'_>) -> Command {
        if self.next(view).1 { Command::Descend } else { Command::Ascend }
    }
}

fn is_way(view: View<'_>, at: Pos, branch: Branch, up: bool) -> bool {
    let is_wrong_turning = || {
        view.site().is_some_and(|here| here.branch == Branch::Main)
            && view.stairs_lead(at).is_some_and(|to| to.branch != branch)
    };
    match view.tile(at).fixture {
        Some(Fixture::Stairs) => true,
        fixture => {
            fixture == Some(if up { Fixture::StairsUp } else { Fixture::StairsDown })
                && !is_wrong_turning()
        }
    }
}
