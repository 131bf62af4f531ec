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

/// What tells a level's random streams from those of another at its depth.
pub fn stream_key(site: Site) -> u32 {
    (site.branch as u32) << 8 | u32::from(site.floor)
}

/// Replaces the level with that of the site where the hero now is, as it first is. He is not yet
/// anywhere on it.
pub fn new_site(world: &mut World, geography: &'static Geography) {
    let atlas = &world.dungeon.atlas;
    let site = atlas.here;
    world.level.clear(atlas.depth_of(site), atlas.place_of(site));
    world.memory.clear();
    Stocker::new(world, stream_key(site)).build_site(geography);
}
