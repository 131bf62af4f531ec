//! What the hero knows of a dungeon whose levels last.

use super::View;
use crate::prelude::*;
use crate::{sight, vitals};

/// A level that the hero has been on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the other names say it all")]
pub struct KnownLevel {
    pub site: Site,
    pub depth: i32,
    pub place: Place,
    /// A branch into which he has gone from it.
    pub junction: Option<Branch>,
    /// Whether it is a puzzle that is yet to be solved.
    pub unsolved: bool,
}

/// A pet that the hero has, for all that he knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownPet {
    /// What he would call it.
    pub who: Who,
    /// The level on which he last saw it, if levels last.
    pub site: Option<Site>,
    /// How many levels he has entered since.
    pub levels_ago: u64,
    /// Whether he can see that it would come along if he left the level now.
    pub is_at_heel: bool,
}

impl View<'_> {
    /// Which level this is, if the dungeon branches.
    pub fn site(self) -> Option<Site> {
        self.rules().geography().map(|_| self.world.dungeon.atlas.here)
    }

    /// The levels that he has been on, branch by branch. Unless levels last, there are none.
    pub fn known_levels(self) -> Vec<KnownLevel> {
        let known = |site: Site, level: &Level| {
            let mut used = level.features.stairs.iter().filter(|stairs| stairs.used);
            let side = used.find(|it| site.branch == Branch::Main && it.to.branch != Branch::Main);
            let junction = side.map(|it| it.to.branch);
            let unsolved = level.is_unsolved();
            KnownLevel { site, depth: level.depth, place: level.place, junction, unsolved }
        };
        let dormant = self.world.dungeon.atlas.dormant.iter().map(|it| known(it.site, &it.level));
        let here = self.site().map(|site| known(site, &self.world.level));
        let mut levels: Vec<_> = dormant.chain(here).collect();
        levels.sort_by_key(|level| level.site);
        levels
    }

    /// His pets on every level. One that came to grief out of his sight is still among them.
    pub fn known_pets(self) -> Vec<KnownPet> {
        let world = self.world;
        let known = |site: Option<Site>, pet: &SeenPet| KnownPet {
            who: pet.name.map_or(Who::Pet(pet.species), |name| Who::Named(name, pet.species)),
            site,
            levels_ago: world.levels_entered().saturating_sub(pet.visit),
            is_at_heel: world.level.monster(pet.id).is_some_and(|it| {
                sight::is_shown(world, it) && it.can_follow_from(world.hero_at())
            }),
        };
        let mut pets: Vec<_> = world.memory.pets.iter().map(|it| known(self.site(), it)).collect();
        for level in &world.dungeon.atlas.dormant {
            pets.extend(level.memory.pets.iter().map(|it| known(Some(level.site), it)));
        }
        pets
    }

    /// Where the stairs in a cell lead, if he has been along them.
    pub fn stairs_lead(self, at: Pos) -> Option<Site> {
        let mut stairs = self.world.level.features.stairs.iter();
        stairs.find(|stairs| stairs.at == at && stairs.used).map(|stairs| stairs.to)
    }

    /// The stairs of this level that he would take on the way to a level that he has been on, if
    /// he knows them.
    pub fn stairs_toward(self, goal: Site) -> Option<Pos> {
        let atlas = &self.world.dungeon.atlas;
        let level = &self.world.level;
        let next = if atlas.is_known(goal) { atlas.toward(goal)? } else { return None };
        let way = level.features.stairs.iter().find(|stairs| stairs.to == next)?;
        let alike = || {
            level
                .features
                .stairs
                .iter()
                .filter(|it| level.cell(it.at).fixture == level.cell(way.at).fixture)
        };
        let sure = alike().count() == 1 || alike().any(|stairs| stairs.used);
        (sure && self.tile(way.at).fixture.is_some()).then_some(way.at)
    }

    /// Whether this is a level of Sokoban that is yet to be solved, and so under its rules.
    pub fn in_puzzle(self) -> bool {
        self.world.level.is_unsolved()
    }

    /// Once the game is over: his luck, if the rules have it.
    pub fn final_luck(self) -> Option<i32> {
        let told = self.world.is_over() && self.rules().hero.luck;
        told.then(|| vitals::luck(self.world))
    }
}
