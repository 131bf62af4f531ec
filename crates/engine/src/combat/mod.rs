//! Blows, missiles and bolts, and what comes of them.

mod blow;
mod bolt;
mod death;
mod disruption;
mod flight;
mod friendship;
mod hero_attack;
mod influence;
mod monster_attack;
mod reactions;
mod theft;
mod touch;

pub use blow::Blow;
pub use bolt::{breathe, fire_bolt, resists};
pub use death::{dismiss, harm, perish, wound};
pub use disruption::disrupt;
pub use flight::{Shot, Stop, fly, land, launches, shoot, throw, trace, trace_from};
pub use friendship::{feed, grow, lose_tameness};
pub use hero_attack::{hero_melee, hero_smite, strike};
pub use influence::{charm, conjure, has_room_to_conjure, provoke, put_to_flight, test_charm};
pub use monster_attack::{assail, monster_melee, weapon_of};
pub use reactions::{blast, blast_damage};

pub use crate::notice::petrify;
