//! The score.

use crate::prelude::*;

pub fn ending(world: &World) -> Option<Ending> {
    let fate = world.fate?;
    let gold = i64::from(world.hero.gold);
    let (earned, inherited) = match world.rules.hero.score {
        Score::ExperienceAndGold => (i64::from(world.hero.body.experience), 0),
        Score::Gold => (0, gold - gold / 10),
    };
    let sale = || world.hero.body.pack.iter().map(|item| world.worth(item)).sum::<i64>();
    let (wealth, depth) = match fate {
        Fate::Died(_) => (inherited, world.level.depth),
        Fate::Quit => (gold, world.level.depth),
        Fate::Won => (gold + sale(), world.dungeon.max_depth),
    };
    Some(Ending { fate, score: earned + wealth, depth, with_amulet: world.has_amulet() })
}
