//! Which stairs lead on, and which lead back.

use yendor_engine::rules::{Branch, Fixture};
use yendor_engine::{Command, Pos, View};

use super::quest;

/// Whether the way on is up: with the Amulet, on a quest, or out of a side branch that goes down.
fn is_climbing(view: View<'_>) -> bool {
    match view.site().map(|site| site.branch) {
        None | Some(Branch::Main) => view.has_amulet() || quest::lies_above(view),
        Some(branch) => branch == Branch::Mines,
    }
}

fn is_way(view: View<'_>, at: Pos, up: bool) -> bool {
    let is_detour = || {
        view.site().is_some_and(|here| here.branch == Branch::Main)
            && view.stairs_lead(at).is_some_and(|to| to.branch != Branch::Main)
    };
    match view.tile(at).fixture {
        Some(Fixture::Stairs) => true,
        fixture => {
            fixture == Some(if up { Fixture::StairsUp } else { Fixture::StairsDown })
                && !is_detour()
        }
    }
}

pub fn leads_on(view: View<'_>, at: Pos) -> bool {
    is_way(view, at, is_climbing(view))
}

/// Whether it leads to a level that he has cleared, and that is still as he left it.
pub fn leads_back(view: View<'_>, at: Pos) -> bool {
    view.stairs_lead(at).is_some() && is_way(view, at, !is_climbing(view))
}

pub fn onward(view: View<'_>) -> Command {
    if is_climbing(view) { Command::Ascend } else { Command::Descend }
}

pub fn backward(view: View<'_>) -> Command {
    if is_climbing(view) { Command::Descend } else { Command::Ascend }
}
