//! What the hero knows of a dungeon whose levels last.

use super::View;
use crate::prelude::*;
use crate::vitals;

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
            level.features.stairs.iter().filter(|it| level[it.at].fixture == level[way.at].fixture)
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
