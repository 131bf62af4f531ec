//! What a hero with a class knows of himself and of his world.

use super::View;
use crate::prelude::*;
use crate::{actions, vitals};

/// The state of a hero who has a class.
#[derive(Clone, Copy, Debug)]
pub struct Character {
    /// His class.
    pub class: &'static Class,
    /// His attributes in effect, in the order of [`Attribute::ALL`].
    pub scores: [i32; 6],
    /// The best that each has been, without what he wears.
    pub best_scores: [i32; 6],
    /// The weight that he carries.
    pub load: i32,
    /// The weight that he can.
    pub capacity: i32,
    /// The segments that one of his ordinary actions takes.
    pub pace: i32,
    /// What he is in the middle of, and the segments that it still needs.
    pub doing: Option<(Task, i32)>,
    /// Whether he picks up what he steps on.
    pub picks_up: bool,
}

impl View<'_> {
    /// The hero's class and attributes, if the rules have them and he has chosen.
    pub fn character(self) -> Option<Character> {
        let world = self.world;
        let hero = &self.world.hero;
        Some(Character {
            class: world.class()?,
            scores: Attribute::ALL.map(|attribute| world.score(HERO, attribute)),
            best_scores: Attribute::ALL.map(|attribute| hero.best.get(attribute)),
            load: vitals::load(world, HERO),
            capacity: vitals::capacity(world, HERO),
            pace: vitals::pace(world, HERO),
            doing: hero.action.as_ref().map(|action| (action.task, hero.body.countdown)),
            picks_up: hero.picks_up,
        })
    }

    pub(super) fn shown_armor_class(self) -> i32 {
        match self.rules().combat.armor {
            ArmorRule::ByAttributes => vitals::armor_class(self.world, HERO),
            ArmorRule::SuitAndRings => self.world.hero.body.worn_armor_class(self.rules()),
        }
    }

    /// What sort of level this is.
    pub fn place(self) -> Place {
        self.world.level.place
    }

    /// The artifact that wins the game, if that is not the Amulet.
    pub fn quest(self) -> Option<KindId> {
        self.world.dungeon.quest
    }

    /// The depth for which monsters are now made, which time can make more than the true one.
    pub fn danger(self) -> i32 {
        self.world.danger()
    }

    /// The deals that a trading post will still make; none if there is no limit.
    pub fn deals_left(self) -> Option<i32> {
        actions::deals_left(self.world)
    }

    /// What a merchant is offering, each with its letter and its price.
    pub fn wares(self) -> Vec<(ItemView, i32)> {
        actions::wares(self.world)
    }

    /// The menu of [`Question::TrapKind`](crate::Question::TrapKind), each with the paces it takes.
    pub fn buildable_traps(self) -> &'static [(Fixture, i32)] {
        actions::buildable_traps(self.world)
    }
}
