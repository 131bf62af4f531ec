use crate::prelude::*;

const WEAKEST: i32 = 3;
const STRONGEST: i32 = 31;

/// Gains or loses strength on a scale of its own, which may set a new best.
pub fn change_strength(world: &mut World, steps: i32) {
    shift(world, steps);
    let now = world.hero.body.attributes.strength();
    let own = match world.rules.hero.strength_scale {
        StrengthScale::Plain => plain(now, -ring_bonus(world)),
        StrengthScale::Exceptional { .. } if steps > 0 => now,
        StrengthScale::Exceptional { .. } | StrengthScale::Attribute => return,
    };
    world.hero.best.set_strength(world.hero.best.strength().max(own));
}

pub fn restore_strength(world: &mut World) {
    let mut best = world.hero.best.strength();
    if world.rules.hero.strength_scale == StrengthScale::Plain {
        best = plain(best, ring_bonus(world));
    }
    let attributes = &mut world.hero.body.attributes;
    attributes.set_strength(attributes.strength().max(best));
}

fn ring_bonus(world: &World) -> i32 {
    world.hero.body.pack.bonus(world.rules, ItemProperty::Strength)
}

pub fn shift(world: &mut World, steps: i32) {
    let before = world.hero.body.attributes.strength();
    world.hero.body.attributes.set_strength(match world.rules.hero.strength_scale {
        StrengthScale::Plain | StrengthScale::Attribute => plain(before, steps),
        StrengthScale::Exceptional { .. } => {
            let step = if steps > 0 { step_up } else { step_down };
            (0..steps.abs()).fold(before, |strength, _| step(strength, &mut world.rng))
        }
    });
}

fn plain(strength: Strength, steps: i32) -> Strength {
    Strength::of((i32::from(strength.points) + steps).clamp(WEAKEST, STRONGEST) as u8)
}

fn exceptional(percentile: i32) -> Strength {
    Strength { points: 18, percentile: percentile as u8 }
}

fn step_up(strength: Strength, rng: &mut Rng) -> Strength {
    match i32::from(strength.percentile) {
        0 if strength.points < 18 => plain(strength, 1),
        0 => exceptional(rng.between(1, 50)),
        1..=50 => exceptional(rng.between(51, 74)),
        51..=75 => exceptional(rng.between(76, 89)),
        76..=90 => exceptional(91),
        high => exceptional((high + 1).min(100)),
    }
}

fn step_down(strength: Strength, rng: &mut Rng) -> Strength {
    match strength.percentile {
        0 => plain(strength, -1),
        1..=50 => exceptional(0),
        51..=75 => exceptional(rng.between(1, 50)),
        76..=90 => exceptional(rng.between(51, 75)),
        91..=99 => exceptional(rng.between(76, 89)),
        100.. => exceptional(rng.between(91, 98)),
    }
}
