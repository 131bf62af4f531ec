//! What the hero knows of spells, prayers and chants, and the energy that they take.

use enumset::EnumSet;

use crate::prelude::*;

/// How far the hero commands one art.
pub struct Mastery {
    pub known: &'static [Spell],
    pub pool: i32,
    /// Never below 0, though the pool may be overdrawn.
    pub points: i32,
}

fn aptitude(world: &World, art: Art) -> i32 {
    world.score(HERO, if art == Art::Spell { Attribute::Intelligence } else { Attribute::Wisdom })
}

fn is_pious(world: &World, art: Art) -> bool {
    art == Art::Prayer && world.hero.has(Boon::Piety)
}

fn has_art(world: &World, art: Art) -> bool {
    world.class().is_some_and(|class| (class.arts | class.lesser_arts).contains(art))
        || is_pious(world, art)
}

pub fn mastery(world: &World, art: Art) -> Result<Mastery, Refusal> {
    let (classes, class) =
        world.rules.classes.as_ref().zip(world.class()).ok_or(Refusal::NoSuchCommand)?;
    if !has_art(world, art) {
        return Err(Refusal::NoArt(art));
    }
    if world.hero.has(Boon::Powerless) {
        return Err(Refusal::Powerless);
    }
    let level = world.hero.body.level;
    let score = aptitude(world, art);
    let divisor = if class.arts.contains(art) { 1 } else { 3 };
    let gift = (score - 15).max(0) / if art == Art::Spell { 1 } else { 2 };
    let piety = i32::from(is_pious(world, art));
    let list = classes.arts[art as usize];
    let known = &list[..list.len().min(((level + gift + 3 * piety) / divisor) as usize)];
    if known.is_empty() {
        return Err(Refusal::Unschooled(art));
    }
    let pool = (level * score / divisor * (1 + piety)).max(0);
    Ok(Mastery { known, pool, points: (pool - world.hero.career.spent[art as usize]).max(0) })
}

/// One round's recovery in each art that he has.
pub fn recover_energy(world: &mut World) {
    for art in EnumSet::<Art>::all() {
        if !has_art(world, art) {
            continue;
        }
        let interval = (30 - world.hero.body.level).max(5) + (17 - aptitude(world, art)).max(0);
        let career = &mut world.hero.career;
        let art = art as usize;
        career.recovering[art] += 1;
        if career.recovering[art] >= interval {
            career.recovering[art] = 0;
            career.spent[art] = (career.spent[art] - 1).max(0);
        }
    }
}

pub fn refresh(world: &mut World, points: i32) {
    for spent in world.hero.career.spent.iter_mut() {
        *spent = (*spent - points).max(0);
    }
}
