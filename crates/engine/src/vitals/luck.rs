//! Luck, and the agility and might that stand in for the attributes that the hero lacks.

use crate::prelude::*;

const LIMIT: i32 = 10;
const LUCKSTONE: i32 = 3;
const FADING_ROUNDS: u64 = 600;

/// 1 for a luckstone, -1 for a cursed one, which prevails, and 0 for none.
fn stone(world: &World) -> i32 {
    let stones = world.hero.body.pack.granting(world.rules, ItemProperty::Luck);
    stones.map(|stone| if stone.cursed { -1 } else { 1 }).min().unwrap_or(0)
}

/// His luck in effect. In rules without it, it is always 0.
pub fn luck(world: &World) -> i32 {
    let carried = if world.hero.has(ItemProperty::Luck) { LUCKSTONE * stone(world) } else { 0 };
    world.hero.luck.base + carried
}

/// What luck adds to searches and saving throws.
pub fn luck_bonus(world: &World) -> i32 {
    let luck = luck(world);
    luck.signum() * ((luck.abs() + 1) / 3)
}

/// What luck adds to his rolls to hit.
pub fn luck_to_hit(world: &World) -> i32 {
    let luck = luck(world);
    luck.signum() * ((luck.abs() + 2) / 3)
}

pub fn change_luck(world: &mut World, points: i32) {
    world.hero.luck.base = (world.hero.luck.base + points).clamp(-LIMIT, LIMIT);
    world.feel(if points > 0 { Sensation::LuckRises } else { Sensation::LuckFalls });
}

/// Sets the baseline by the day on which the game begins.
pub fn read_omens(world: &mut World, full_moon: bool, friday_13: bool) {
    for (applies, omen, points) in
        [(full_moon, Sensation::FullMoon, 1), (friday_13, Sensation::Friday13, -1)]
    {
        if applies {
            world.feel(omen);
            world.hero.luck.baseline += points;
        }
    }
    world.hero.luck.base = world.hero.luck.baseline;
}

/// A luckstone holds luck that is on its own side of the baseline.
pub fn fade_luck(world: &mut World) {
    let excess = (world.hero.luck.base - world.hero.luck.baseline).signum();
    let period = FADING_ROUNDS >> u8::from(world.has_amulet());
    if excess != 0 && (world.round + 1).is_multiple_of(period) && stone(world) != excess {
        world.hero.luck.base -= excess;
    }
}

pub fn agility(world: &World) -> i32 {
    let hero = &world.hero.body;
    (10 + hero.level / 2).min(18) + hero.pack.bonus(world.rules, ItemProperty::Accuracy)
}

pub fn might(world: &World) -> i32 {
    (2 * world.hero.body.attributes.get(Attribute::Strength).min(25) + agility(world)) / 3
}
