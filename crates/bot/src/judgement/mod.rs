//! Estimates: of a fight, a flight, a level and a piece of gear.
//!
//! They use only arithmetic and square roots, which give the same result on every platform.

pub mod duel;
pub mod escape;
pub mod fight_model;
pub mod fight_or_flight;
pub mod gear;
mod loops;
pub mod outlook;
pub mod repertoire;
pub mod rescues;
pub mod rings;
pub mod slots;
pub mod unknowns;
pub mod worth;

pub mod curiosity;
pub mod fortunes;
