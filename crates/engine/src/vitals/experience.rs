use crate::protocol::Event;
use crate::world::{MAX_TALLY, World};

/// Adds points, and only then works out the level again.
pub fn gain_experience(world: &mut World, points: i32) {
    let (rules, hero) = (&world.rules.hero, &mut world.hero.body);
    hero.experience = hero.experience.saturating_add(points).min(MAX_TALLY);
    let level = 1 + rules.experience.partition_point(|&needed| needed <= hero.experience) as i32;
    let gained = level - std::mem::replace(&mut hero.level, level);
    if gained > 0 {
        let hp = world.rng.roll_many(gained, rules.hit_die);
        hero.hp += hp;
        hero.max_hp += hp;
        world.tell(Event::LevelGained(level));
    }
}

/// One point more than it takes to rise from this level; none at the top.
fn just_past(world: &World, level: i32) -> Option<i32> {
    world.rules.hero.experience.get(level as usize - 1).map(|needed| needed + 1)
}

pub fn raise_level(world: &mut World) {
    if let Some(points) = just_past(world, world.hero.body.level) {
        world.hero.body.experience = points;
        gain_experience(world, 0);
    }
}

/// Takes a level but leaves the points for it, so that the next gain restores it.
pub fn drain_level(world: &mut World) {
    let level = world.hero.body.level - 1;
    let points = if level == 0 { None } else { just_past(world, level) };
    (world.hero.body.level, world.hero.body.experience) = (level.max(1), points.unwrap_or(0));
}
