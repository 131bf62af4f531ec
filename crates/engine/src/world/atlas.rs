//! A branching dungeon as it was rolled for one game, and the levels that lie dormant in it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Level, Memory};
use crate::rules::{Branch, Fixture, Place, Site};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Atlas {
    pub here: Site,
    /// The depths at which the Mines and Sokoban join the main dungeon.
    pub fork: u8,
    pub puzzle_entry: u8,
    pub landmarks: Vec<(Site, Place)>,
    /// They never change while they lie here, so copies of a game share them. A snapshot stores each
    /// by itself.
    #[serde(skip)]
    pub dormant: Vec<Arc<Dormant>>,
    /// Whether this game leaves bones, and finds them.
    pub keeps_bones: bool,
    /// Levels from earlier games, each waiting for the hero to reach its site.
    pub waiting_bones: Vec<(Site, Level)>,
    /// The sites at which he has met bones.
    pub bones_met: Vec<Site>,
    pub ghost_name: Option<String>,
    /// The Oracle's hints since she last ran out of them.
    pub hints_heard: Vec<String>,
    pub prophesied: bool,
}

/// A level that the hero has left, with his map of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dormant {
    pub site: Site,
    /// How many levels he had entered when he left it, which tells this state of it from any other.
    pub stamp: u32,
    /// The round in which he left it.
    pub since: u64,
    pub level: Level,
    pub memory: Memory,
}

impl Atlas {
    /// Where the stairs of depth 1 lead.
    pub const SURFACE: Site = Site::new(Branch::Main, 0);

    /// The level of the main dungeon from which a branch starts.
    pub fn junction(&self, branch: Branch) -> Site {
        match branch {
            Branch::Main => Self::SURFACE,
            Branch::Mines => Site::new(Branch::Main, self.fork),
            Branch::Sokoban => Site::new(Branch::Main, self.puzzle_entry),
        }
    }

    pub fn exists(&self, site: Site) -> bool {
        let as_far =
            |(end, _): &(Site, Place)| end.branch == site.branch && end.floor >= site.floor;
        site.floor > 0 && self.landmarks.iter().any(as_far)
    }

    pub fn depth_of(&self, site: Site) -> i32 {
        let below = if site.branch == Branch::Sokoban { 0 } else { site.floor };
        i32::from(self.junction(site.branch).floor) + i32::from(below)
    }

    pub fn place_of(&self, site: Site) -> Place {
        let usual = if site.branch == Branch::Mines { Place::Caves } else { Place::Chambers };
        self.landmarks.iter().find(|landmark| landmark.0 == site).map_or(usual, |it| it.1)
    }

    pub fn site_of(&self, place: Place) -> Option<Site> {
        self.landmarks.iter().find(|landmark| landmark.1 == place).map(|landmark| landmark.0)
    }

    /// The level that leads back toward the surface.
    pub fn inward(&self, site: Site) -> Site {
        if site.floor > 1 {
            Site { floor: site.floor - 1, ..site }
        } else {
            self.junction(site.branch)
        }
    }

    /// The next level of the same branch, if there is one.
    pub fn onward(&self, site: Site) -> Option<Site> {
        Some(Site { floor: site.floor.checked_add(1)?, ..site }).filter(|&next| self.exists(next))
    }

    /// Where a fall leads, unless the floor is hard.
    pub fn beneath(&self, site: Site) -> Option<Site> {
        match site.branch {
            Branch::Sokoban => (site.floor > 1).then(|| self.inward(site)),
            Branch::Main if self.place_of(site) == Place::Island => None,
            _ => self.onward(site),
        }
    }

    /// The stairs of a level and where each leads, the way back first.
    pub fn exits(&self, site: Site) -> Vec<(Fixture, Site)> {
        let onward = |to: Site| match to.branch {
            Branch::Sokoban => (Fixture::StairsUp, to),
            _ => (Fixture::StairsDown, to),
        };
        let back =
            if site.branch == Branch::Sokoban { Fixture::StairsDown } else { Fixture::StairsUp };
        let side =
            [Branch::Mines, Branch::Sokoban].into_iter().filter(|&it| self.junction(it) == site);
        let beyond = self.onward(site).into_iter().chain(side.map(|branch| Site::new(branch, 1)));
        [(back, self.inward(site))].into_iter().chain(beyond.map(onward)).collect()
    }

    /// The next level on the way from this one to another.
    pub fn toward(&self, goal: Site) -> Option<Site> {
        let here = self.here;
        let back =
            std::iter::successors(Some(goal), |&site| (site.floor > 0).then(|| self.inward(site)));
        let beyond = back.take(256).find(|&site| site.floor > 0 && self.inward(site) == here);
        (goal != here).then(|| beyond.unwrap_or(self.inward(here)))
    }

    pub fn is_known(&self, site: Site) -> bool {
        site == self.here || self.dormant.iter().any(|level| level.site == site)
    }

    /// Where the Oracle has said that special levels lie, if she has.
    pub fn prophecy(&self) -> Vec<(Site, Place)> {
        let foretold = |place| self.prophesied && matches!(place, Place::Dungeon | Place::Island);
        self.landmarks.iter().copied().filter(|&(_, place)| foretold(place)).collect()
    }

    /// Whether a level may leave bones, or be made of them.
    pub fn takes_bones(&self, site: Site) -> bool {
        self.keeps_bones
            && matches!(self.place_of(site), Place::Chambers | Place::Caves)
            && self.exits(site).len() == 2
    }
}
