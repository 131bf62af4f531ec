//! What the parts of a branching dungeon are called.

use yendor_engine::KnownLevel;
use yendor_engine::rules::{Branch, Place, Site};

pub fn branch_name(branch: Branch) -> &'static str {
    match branch {
        Branch::Mines => "Mines",
        Branch::Sokoban => "Sokoban",
        _ => "Dungeon",
    }
}

pub fn site_name(site: Site) -> String {
    format!("{} {}", branch_name(site.branch), site.floor)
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
