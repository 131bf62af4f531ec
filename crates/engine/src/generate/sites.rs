//! Rolls a branching dungeon, and makes its levels.

use super::stock::Stocker;
use crate::prelude::*;

pub fn roll_atlas(seed: u64, geography: &Geography) -> Atlas {
    let rng = &mut Rng::new(seed, Stream::Geography);
    let mut atlas = Atlas { fork: rng.amount(geography.fork) as u8, ..Atlas::default() };
    for landmark in geography.landmarks {
        let site = Site::new(landmark.branch, rng.amount(landmark.floor) as u8);
        if rng.chance(landmark.chance) && site != atlas.junction(Branch::Sokoban) {
            atlas.landmarks.push((site, landmark.place));
        }
        if landmark.place == Place::Oracle {
            atlas.puzzle_entry = site.floor + 1;
        }
    }
    atlas
}

/// What is settled about the lie of a dungeon, by the levels that have been reached or foretold.
#[derive(Default)]
pub struct SettledSites {
    pub places: Vec<(Site, Place)>,
    /// The depths at which the Mines and Sokoban join the main dungeon.
    pub fork: Option<u8>,
    pub puzzle_entry: Option<u8>,
    /// The depths at which no other branch does.
    pub unbranched: Vec<u8>,
}

impl SettledSites {
    /// Those of the levels that have been made, and of a prophecy.
    pub fn of(atlas: &Atlas) -> Self {
        let sites = atlas.dormant.iter().map(|level| level.site).chain([atlas.here]);
        let mut settled = Self { places: atlas.prophecy(), ..Self::default() };
        for site in sites {
            settled.places.push((site, atlas.place_of(site)));
            let settles = |branch| site.branch == branch || site == atlas.junction(branch);
            if settles(Branch::Mines) {
                settled.fork = Some(atlas.fork);
            }
            if settles(Branch::Sokoban) {
                settled.puzzle_entry = Some(atlas.puzzle_entry);
            }
            if site.branch == Branch::Main {
                settled.unbranched.push(site.floor);
            }
        }
        settled
    }

    /// One of the floors that may be drawn, and if possible one that is `wanted`.
    fn draw(rng: &mut Rng, floor: Amount, wanted: impl Fn(u8) -> bool) -> u8 {
        const TRIES: u32 = 200;
        let found = (0..TRIES).map(|_| rng.amount(floor) as u8).find(|&it| wanted(it));
        found.unwrap_or_else(|| rng.amount(floor) as u8)
    }
}

/// Rolls again whatever of an atlas is not settled.
pub fn reroll_atlas(atlas: &mut Atlas, seed: u64, geography: &Geography, settled: &SettledSites) {
    let rng = &mut Rng::new(seed, Stream::Geography);
    let may_branch = |floor| !settled.unbranched.contains(&floor);
    let is_settled = |site| settled.places.iter().any(|it| it.0 == site);
    atlas.fork =
        settled.fork.unwrap_or_else(|| SettledSites::draw(rng, geography.fork, may_branch));
    atlas.puzzle_entry = settled.puzzle_entry.unwrap_or(0);
    atlas.landmarks.clear();
    for landmark in geography.landmarks {
        let site_of = |floor| Site::new(landmark.branch, floor);
        let is_it = |&&(site, place): &&(Site, Place)| {
            place == landmark.place && site.branch == landmark.branch && landmark.spans(site)
        };
        let met = settled.places.iter().find(is_it).map(|it| it.0);
        let is_oracle = landmark.place == Place::Oracle;
        let site = match (met, settled.puzzle_entry) {
            (Some(site), _) => site,
            (None, Some(entry)) if is_oracle => site_of(entry - 1),
            // One that may be absent is so wherever it would fall on a settled level.
            (None, _) if landmark.chance != Chance::ALWAYS => {
                site_of(rng.amount(landmark.floor) as u8)
            }
            (None, _) => {
                let leads_on = |floor| !is_oracle || may_branch(floor + 1);
                let is_free = |floor| !is_settled(site_of(floor)) && leads_on(floor);
                let floor = SettledSites::draw(rng, landmark.floor, is_free);
                // A drawn map may have taken its place.
                let floor = if is_free(floor) {
                    floor
                } else {
                    SettledSites::draw(rng, landmark.floor, leads_on)
                };
                site_of(floor)
            }
        };
        let is_free = !is_settled(site) && site != atlas.junction(Branch::Sokoban);
        if met.is_some() || is_free && rng.chance(landmark.chance) {
            atlas.landmarks.push((site, landmark.place));
        }
        if is_oracle && settled.puzzle_entry.is_none() {
            atlas.puzzle_entry = site.floor + 1;
        }
    }
}

/// What tells a level's random streams from those of another at its depth.
pub fn stream_key(site: Site) -> u32 {
    (site.branch as u32) << 8 | u32::from(site.floor)
}

/// Replaces the level with that of the site where the hero now is, as it first is. He is not yet
/// anywhere on it. A template is laid so as to agree with what has been `seen` of it.
pub fn new_site(world: &mut World, geography: &'static Geography, seen: Option<&Tiles>) {
    let atlas = &world.dungeon.atlas;
    let site = atlas.here;
    world.level.clear(atlas.depth_of(site), atlas.place_of(site));
    world.memory.clear();
    Stocker::new(world, stream_key(site)).build_site(geography, seen);
}
