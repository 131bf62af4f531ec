//! The spells, prayers and chants that he knows, by what each is good for.

use yendor_engine::rules::MagicSchool;
use yendor_engine::{Command, Direction, View};

use crate::memory::Role;

/// An entry that he knows.
#[derive(Clone, Copy)]
pub struct Spell {
    school: MagicSchool,
    key: char,
    role: Role,
    pub cost: i32,
    pub paces: i32,
    /// The points of its school that he would have left, and his most.
    pub left: i32,
    pub pool: i32,
}

impl Spell {
    pub fn command(self, direction: Option<Direction>) -> Command {
        Command::Invoke { school: self.school, entry: self.key, direction }
    }
}

/// Everything that he knows, whether or not he can afford it.
pub struct Spells(Vec<Spell>);

impl Spells {
    pub fn of(view: View<'_>) -> Option<Self> {
        let tables = view.rules().classes.as_ref()?.schools;
        let mut spells = Vec::new();
        for school in MagicSchool::ALL {
            let Ok(known) = view.repertoire(school) else { continue };
            for (place, entry) in known.entries.iter().enumerate() {
                spells.push(Spell {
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
        (!spells.is_empty()).then_some(Self(spells))
    }

    /// The cheapest with a wanted role that he can afford now.
    pub fn first(&self, is_wanted: impl Fn(Role) -> bool) -> Option<Spell> {
        self.0.iter().find(|spell| spell.left >= 0 && is_wanted(spell.role)).copied()
    }

    pub fn find(&self, role: Role) -> Option<Spell> {
        self.first(|own| own == role)
    }

    pub fn healing(&self) -> Option<Spell> {
        self.first(|role| matches!(role, Role::Heal { .. }))
    }

    /// An entry, if it leaves him the points for whatever he knows that could save his life.
    pub fn spare(&self, spell: Option<Spell>) -> Option<Spell> {
        let spell = spell?;
        let saves_life = |it: &&Spell| {
            let is_vital = matches!(it.role, Role::CureAilments | Role::Stun | Role::Hold)
                || matches!(it.role, Role::SendAway | Role::Teleport | Role::Confuse);
            is_vital && it.school == spell.school
        };
        let reserve = self.0.iter().filter(saves_life).map(|it| it.cost).max().unwrap_or(0);
        (spell.left >= reserve).then_some(spell)
    }
}
