//! The lists from which the hero chooses.

use super::View;
use crate::prelude::*;
use crate::{actions, effects};

/// A spell, a prayer, a chant, one power of an artifact, or a consultation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuEntry {
    /// The key that chooses it.
    pub key: char,
    /// What it is called.
    pub name: &'static str,
    /// The points or charges that it takes, which may be none.
    pub cost: i32,
    /// Whether it wants a direction.
    pub aimed: bool,
}

/// What the hero can do in one school.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repertoire {
    /// The entries that he knows.
    pub entries: Vec<MenuEntry>,
    /// The points that he has now, never below 0.
    pub points: i32,
    /// The points that he has when rested.
    pub pool: i32,
}

fn entry((key, power): (char, &Spell)) -> MenuEntry {
    let aimed = power.effects.iter().any(Effect::is_aimed);
    MenuEntry { key, name: power.name, cost: power.cost, aimed }
}

impl<'a> View<'a> {
    /// The spells, prayers or chants that the hero knows.
    ///
    /// # Errors
    /// Why he cannot use the school at all.
    pub fn repertoire(self, school: MagicSchool) -> Result<Repertoire, Refusal> {
        let effects::Mastery { known, pool, points } = effects::mastery(self.world, school)?;
        Ok(Repertoire { entries: ('a'..).zip(known).map(entry).collect(), points, pool })
    }

    /// The menu of [`Question::Power`](crate::Question::Power).
    pub fn powers(self) -> Vec<MenuEntry> {
        effects::spells_on_offer(self.world).into_iter().map(entry).collect()
    }

    /// The menu of [`Question::Consultation`](crate::Question::Consultation), with costs in gold.
    pub fn consultations(self) -> [MenuEntry; 2] {
        actions::consultations(self.world).map(|(key, name, cost)| MenuEntry {
            key,
            name,
            cost,
            aimed: false,
        })
    }

    /// The pack items that would answer [`Question::Item`](crate::Question::Item), or go into an
    /// open container.
    pub fn candidates(self) -> Vec<ItemView> {
        let pack = self.world.hero.body.pack.iter();
        let fit = pack.filter(|item| actions::answers_question(self.world, item));
        fit.map(|item| self.describe(item)).collect()
    }

    /// What is in the open container, lettered from `a`.
    pub fn contents(self) -> Vec<ItemView> {
        let inside = actions::open_container(self.world).into_iter().flat_map(|it| &it.contents);
        let seen = inside.map(|item| self.world.recognize(item));
        ('a'..).zip(seen).map(|(letter, seen)| ItemView { letter: Some(letter), ..seen }).collect()
    }

    /// Whether zapping this pack item may want a direction, for all that he knows of it.
    pub fn needs_aim(self, letter: char) -> bool {
        let kind = self.item(letter).and_then(|item| item.kind);
        kind.is_none_or(|kind| self.rules().kind(kind).magic.effects.iter().any(Effect::is_aimed))
    }

    /// The menu of [`Question::Species`](crate::Question::Species), each with whether it has been
    /// wiped out already.
    pub fn ordinary_species(self) -> Vec<(SpeciesId, bool)> {
        let species = self.rules().monsters.ordinary().into_iter();
        species.map(|id| (id, self.world.dungeon.extinct.contains(&id))).collect()
    }

    /// What a detection left drawn in a cell, until he next sees that cell. It is drawn over the
    /// tile, and under any monster.
    #[inline]
    pub fn mark_at(self, at: Pos) -> Option<Glimpse> {
        self.marks().iter().find(|mark| mark.0 == at).map(|mark| mark.1)
    }

    /// Every such mark. Of two in one cell, the first is drawn.
    #[inline]
    pub fn marks(self) -> &'a [(Pos, Glimpse)] {
        &self.world.memory.marks
    }
}
