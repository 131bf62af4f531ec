//! What the hero knows of spells, prayers and chants, and the energy that they take.

use crate::prelude::*;

/// How far the hero commands one school.
pub struct Mastery {
    pub known: &'static [Spell],
    pub pool: i32,
    /// Never below 0, though the pool may be overdrawn.
    pub points: i32,
}

fn aptitude(world: &World, school: MagicSchool) -> i32 {
    world.score(
        HERO,
        if school == MagicSchool::Spell { Attribute::Intelligence } else { Attribute::Wisdom },
    )
}

fn is_pious(world: &World, school: MagicSchool) -> bool {
    school == MagicSchool::Prayer && world.hero.has(ItemProperty::Piety)
}

fn has_school(world: &World, school: MagicSchool) -> bool {
    world.class().is_some_and(|class| (class.schools | class.lesser_schools).contains(school))
        || is_pious(world, school)
}

pub fn mastery(world: &World, school: MagicSchool) -> Result<Mastery, Refusal> {
    let (classes, class) =
        world.rules.classes.as_ref().zip(world.class()).ok_or(Refusal::NoSuchCommand)?;
    if !has_school(world, school) {
        return Err(Refusal::NoSchool(school));
    }
    if world.hero.has(ItemProperty::Powerless) {
        return Err(Refusal::Powerless);
    }
    let level = world.hero.body.level;
    let score = aptitude(world, school);
    let divisor = if class.schools.contains(school) { 1 } else { 3 };
    let gift = (score - 15).max(0) / if school == MagicSchool::Spell { 1 } else { 2 };
    let piety = i32::from(is_pious(world, school));
    let list = classes.schools[school as usize];
    let known = &list[..list.len().min(((level + gift + 3 * piety) / divisor) as usize)];
    if known.is_empty() {
        return Err(Refusal::Unschooled(school));
    }
    let pool = (level * score / divisor * (1 + piety)).max(0);
    Ok(Mastery { known, pool, points: (pool - world.hero.progress.spent[school as usize]).max(0) })
}

/// One round's recovery in each school that he has.
pub fn recover_energy(world: &mut World) {
    for school in MagicSchool::ALL {
        if !has_school(world, school) {
            continue;
        }
        let interval = (30 - world.hero.body.level).max(5) + (17 - aptitude(world, school)).max(0);
        let progress = &mut world.hero.progress;
        let school = school as usize;
        progress.recovering[school] += 1;
        if progress.recovering[school] >= interval {
            progress.recovering[school] = 0;
            progress.spent[school] = (progress.spent[school] - 1).max(0);
        }
    }
}

pub fn refresh(world: &mut World, points: i32) {
    for spent in &mut world.hero.progress.spent {
        *spent = (*spent - points).max(0);
    }
}
