//! The spells, prayers and chants that he knows, by what each is good for.

use yendor_engine::rules::MagicSchool;
use yendor_engine::{Command, Direction, View};

use crate::memory::Role;

/// An entry that he knows.
#[derive(Clone, Copy)]
pub struct Art {
    school: MagicSchool,
    key: char,
    role: Role,
    pub cost: i32,
    pub paces: i32,
    /// The points of its school that he would have left, and his most.
    pub left: i32,
    pub pool: i32,
}

impl Art {
    pub fn command(self, direction: Option<Direction>) -> Command {
        Command::Invoke { school: self.school, entry: self.key, direction }
    }
}

/// Everything that he knows, whether or not he can afford it.
pub struct Arts(Vec<Art>);

impl Arts {
    pub fn of(view: View<'_>) -> Option<Self> {
        let tables = view.rules().classes.as_ref()?.schools;
        let mut arts = Vec::new();
        for school in [MagicSchool::Spell, MagicSchool::Prayer, MagicSchool::Chant] {
            let Ok(known) = view.repertoire(school) else { continue };
            for (place, entry) in known.entries.iter().enumerate() {
                arts.push(Art {
                    school,
                    key: entry.key,
                    role: Role::of_effects(tables[school as usize][place].effects),
                    cost: entry.cost,
                    paces: view.invoking_paces(place),
                    left: known.points - entry.cost,
                    pool: known.pool,
                });
            }
        }
        (!arts.is_empty()).then_some(Self(arts))
    }

    /// The cheapest with a wanted role that he can afford now.
    pub fn first(&self, is_wanted: impl Fn(Role) -> bool) -> Option<Art> {
        self.0.iter().find(|art| art.left >= 0 && is_wanted(art.role)).copied()
    }

    pub fn find(&self, role: Role) -> Option<Art> {
        self.first(|own| own == role)
    }

    pub fn healing(&self) -> Option<Art> {
        self.first(|role| matches!(role, Role::Heal { .. }))
    }

    /// An entry, if it leaves him the points for whatever he knows that could save his life.
    pub fn spare(&self, art: Option<Art>) -> Option<Art> {
        let art = art?;
        let saves_life = |it: &&Art| {
            let is_vital = matches!(it.role, Role::CureAilments | Role::Stun | Role::Hold)
                || matches!(it.role, Role::SendAway | Role::Teleport | Role::Confuse);
            is_vital && it.school == art.school
        };
        let reserve = self.0.iter().filter(saves_life).map(|it| it.cost).max().unwrap_or(0);
        (art.left >= reserve).then_some(art)
    }
}
