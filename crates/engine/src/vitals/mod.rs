//! A creature's body: its prowess, defences, pace, growth, attributes, healing and hunger.

mod afflictions;
mod attributes;
mod carrion;
mod defence;
mod experience;
mod healing;
mod hunger;
mod load;
mod luck;
mod pace;
mod prowess;
mod strength;

pub use afflictions::{free_hero, freeze, paralyze, pause, suffer_afflictions};
pub use attributes::{
    change_attribute, check_attributes, passes_stealth_test, shift_strength_by_ring,
};
pub use carrion::{eat_scraps, rot_corpses};
pub use defence::{
    armor_class, corrode_armor, resists, saves, saves_against_magic, saves_against_poison,
};
pub use experience::{
    begin_career, change_class, forfeit_experience, gain_experience, lose_level, raise_level,
    suspend_level, threshold,
};
pub use healing::heal_naturally;
pub use hunger::{digest, eat};
pub use load::{can_lift, capacity, load, reconsider_burden};
pub use luck::{agility, change_luck, fade_luck, favour, luck, might, read_omens};
pub use pace::{attack_time, pace, step_time};
pub use prowess::{prowess, roll_needed, swing_lands};
pub use strength::restore_strength;
