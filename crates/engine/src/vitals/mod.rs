//! The hero's body: his defences, growth, strength, healing and hunger.

mod defence;
mod experience;
mod healing;
mod hunger;
mod strength;

pub use defence::{armor_class, rust_armor, saves_against_magic, saves_against_poison};
pub use experience::{drain_level, gain_experience, raise_level};
pub use healing::{heal, heal_naturally};
pub use hunger::{digest, eat};
pub use strength::{change_strength, restore_strength, shift_strength_by_ring};
