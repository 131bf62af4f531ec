//! What levels, and the parts of a branching dungeon, are called.

use yendor_engine::KnownLevel;
use yendor_engine::rules::{Branch, Place, Site};

use super::Voice;

impl Voice<'_> {
    /// What is said on coming to a level. Where the game begins, the greeting speaks instead.
    pub(super) fn arrival(self, depth: i32) -> Option<String> {
        if self.view.levels_entered() == 1 {
            return None;
        }
        let place = match (self.view.place(), self.view.site()) {
            (Place::Post, _) if depth == 0 => return None,
            (Place::Post, _) => "in a trading post".into(),
            (Place::Outdoors, _) => "in open country".into(),
            (_, Some(Site { branch: Branch::Sokoban, floor })) => {
                format!("on floor {floor} of Sokoban")
            }
            (_, Some(Site { branch: Branch::Mines, .. })) => {
                format!("on level {depth}, in the Mines")
            }
            _ => format!("on level {depth}"),
        };
        Some(format!("You arrive {place}."))
    }
}

fn branch_name(branch: Branch) -> &'static str {
    match branch {
        Branch::Mines => "Mines",
        Branch::Sokoban => "Sokoban",
        _ => "Dungeon",
    }
}

pub fn site_name(site: Site) -> String {
    format!("{} {}", branch_name(site.branch), site.floor)
}

/// What goes before the depth in the status. Sokoban's floors all have one depth, so they need more.
pub fn status_name(site: Site) -> String {
    match site.branch {
        Branch::Sokoban => site_name(site),
        branch => branch_name(branch).into(),
    }
}

pub fn level_name(level: &KnownLevel) -> String {
    match level.site.branch {
        Branch::Mines => format!("{} (depth {})", site_name(level.site), level.depth),
        _ => site_name(level.site),
    }
}

/// What sets a level apart, if anything.
pub fn level_note(level: &KnownLevel) -> String {
    let note = match level.place {
        Place::Oracle => "the Oracle",
        Place::GreatHall => "the great hall",
        Place::Dungeon => "the Rogue level",
        Place::Island => "Medusa's island",
        Place::Vault => "the vault",
        Place::Camp => "the camp",
        Place::Galleries => "the bottom",
        Place::Puzzle if level.unsolved => "unsolved",
        Place::Puzzle => "solved",
        _ => "",
    };
    level.junction.map_or(note.into(), |branch| format!("stairs to {}", branch_name(branch)))
}
