//! The score.

use crate::prelude::*;

pub fn ending(world: &World) -> Option<Ending> {
    let fate = world.fate?;
    let depth = if fate == Fate::Won { world.dungeon.max_depth } else { world.level.depth };
    Some(Ending { fate, score: points(world), depth, with_amulet: world.has_amulet() })
}

#[inline]
pub fn points(world: &World) -> i64 {
    let gold = i64::from(world.hero.gold);
    let (earned, inherited) = match world.rules.hero.score {
        Score::ExperienceAndGold => (i64::from(world.hero.body.experience), 0),
        Score::Gold => (0, gold - gold / 10),
    };
    let sale = || world.hero.body.pack.iter().map(|item| world.worth(item)).sum::<i64>();
    let wealth = match world.fate {
        None | Some(Fate::Died(_)) => inherited,
        Some(Fate::Quit) => gold,
        Some(Fate::Won) => gold + sale(),
    };
    earned + wealth
}
