//! What the hero can be in the middle of.

use yendor_engine::Task;
use yendor_engine::rules::MagicSchool;

pub fn school_noun(school: MagicSchool) -> &'static str {
    match school {
        MagicSchool::Spell => "spell",
        MagicSchool::Prayer => "prayer",
        MagicSchool::Chant => "chant",
    }
}

/// What follows "You are".
pub fn doing(task: Task) -> &'static str {
    match task {
        Task::Step => "walking",
        Task::Attack => "attacking",
        Task::Rest => "resting",
        Task::Search => "searching",
        Task::PickUp => "picking something up",
        Task::Drop => "dropping something",
        Task::Throw => "throwing",
        Task::Zap => "zapping",
        Task::Quaff => "drinking",
        Task::Read => "reading",
        Task::Eat => "eating",
        Task::Wield => "changing weapons",
        Task::ChangeArmor => "changing armor",
        Task::ChangeGear => "changing gear",
        Task::Use => "using an item",
        Task::Dip => "dipping",
        Task::Steal => "stealing",
        Task::TurnUndead => "turning undead",
        Task::SetTrap => "setting a trap",
        Task::SenseGold => "sensing gold",
        Task::CountGold => "counting gold",
        Task::Invoke(MagicSchool::Spell, _) => "casting",
        Task::Invoke(MagicSchool::Prayer, _) => "praying",
        Task::Invoke(MagicSchool::Chant, _) => "chanting",
    }
}

pub(super) fn spoilt(task: Task) -> String {
    match task {
        Task::Invoke(school, _) => {
            format!("Your {} is spoilt, and its points are lost.", school_noun(school))
        }
        Task::Eat => "Your meal is cut short.".into(),
        Task::CountGold => "You lose count, and coins scatter.".into(),
        _ => format!("You have to stop {}.", doing(task)),
    }
}
