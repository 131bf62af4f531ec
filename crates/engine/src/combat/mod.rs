//! Blows, missiles and bolts, and what comes of them.

mod blow;
mod bolt;
mod death;
mod disruption;
mod friendship;
mod hero_attack;
mod influence;
mod landing;
mod missiles;
mod monster_attack;
mod reactions;

pub use blow::Blow;
pub use bolt::fire_bolt;
pub use death::{cause_of, dismiss, harm, perish, wound};
pub use disruption::disrupt;
pub use friendship::{feed, grow, lose_tameness};
pub use hero_attack::{hero_blow, hero_melee, hero_smite, martial_plus, roll_hero_damage, strike};
pub use influence::{charm, conjure, has_room_to_conjure, provoke, put_to_flight, test_charm};
pub use landing::land;
pub use missiles::{Shot, Stop, fly, launches, shoot, throw, trace};
pub use monster_attack::{assail, knows_use_of, metal_armor, monster_melee, weapon_of};
