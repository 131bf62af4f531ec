//! Blows, missiles and bolts, and what comes of them.

mod bolt;
mod death;
mod flight;
mod hero_attack;
mod monster_attack;
mod touch;

pub use bolt::fire_bolt;
pub use death::{dismiss, wound};
pub use flight::{Stop, fly, land, throw, trace};
pub use hero_attack::{Blow, hero_melee, strike};
pub use monster_attack::{assail, attack_hero};

use crate::vitals;
use crate::world::{CreatureId, World};

/// A swing lands (level + armour class + bonus) times in twenty.
fn swing_lands(world: &mut World, attacker: CreatureId, defender: CreatureId, bonus: i32) -> bool {
    let (level, armor_class) = (world[attacker].level, vitals::armor_class(world, defender));
    world.rng.below(20) + bonus >= 20 - level - armor_class
}
