//! Blows, missiles and bolts, and what comes of them.

mod bolt;
mod death;
mod disruption;
mod flight;
mod hero_attack;
mod monster_attack;
mod touch;

pub use bolt::fire_bolt;
pub use death::{dismiss, perish, wound};
pub use disruption::disrupt;
pub use flight::{Stop, fly, land, throw, trace};
pub use hero_attack::{Blow, hero_melee, strike};
pub use monster_attack::{assail, attack_hero};
