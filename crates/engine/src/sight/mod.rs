//! What the hero can see, and how that reaches his map.

mod illusion;
mod mapping;
mod vision;

pub use illusion::{announce, apparent_species, apparent_trap, name_of, random_guise, show};
pub use mapping::{chart, leave_room, look, refresh, see_room, true_tile, witness};
pub use vision::{
    detects, field, in_sight, is_detecting, is_shown, is_visible, look_covers, sees_invisible,
};
