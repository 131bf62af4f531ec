//! A creature's body: its aim, defences, pace, growth, attributes, healing and hunger.

mod afflictions;
mod attributes;
mod corpses;
mod defence;
mod experience;
mod healing;
mod hunger;
mod load;
mod luck;
mod pace;
mod strength;
mod to_hit;

pub use afflictions::{end_fear, free_hero, freeze, paralyze, pause, suffer_afflictions};
pub use attributes::{
    change_attribute, check_attributes, passes_stealth_test, shift_strength_by_ring,
};
pub use corpses::{eat_scraps, rot_corpses};
pub use defence::{
    armor_class, corrode_armor, resists, saves, saves_against_magic, saves_against_poison,
};
pub use experience::{
    change_class, forfeit_experience, gain_experience, lose_level, raise_level, suspend_level,
    take_class, threshold,
};
pub use healing::{heal_naturally, healing_pace};
pub use hunger::{digest, eat, hunger_at};
pub use load::{apparent_weight, can_lift, capacity, easy_load, load, reconsider_burden, weight};
pub use luck::{agility, change_luck, fade_luck, luck, luck_bonus, might, read_omens};
pub use pace::{attack_time, natural_attack_time, pace, step_time};
pub use strength::restore_strength;
pub use to_hit::{attack_bonus, roll_needed, swing_lands};
