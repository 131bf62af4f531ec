//! What the hero can see or detect, and how that reaches his map.

mod detection;
mod illusion;
mod mapping;
mod pets;
mod shadows;
mod vision;

pub use detection::{chart_items, detect, find_traps, map_level, sense_monsters};
pub use illusion::{
    announce, apparent_species, apparent_trap, change_seed, name_as, name_of, random_guise, show,
};
pub use mapping::{
    bump_into, chart, feel_out, leave_room, look, map_ground, refresh, reshape, see_room,
    true_tile, witness,
};
pub use pets::note_pets;
pub use shadows::{ROOMS_REACH, in_line, visible_from};
pub use vision::{
    Horizon, detects, field, in_sight, is_detecting, is_shown, is_visible, look_covers,
    outdoor_reach, sees_invisible,
};
