//! Yendor's games as environments for reinforcement learning.
//!
//! This is the inside of the Python package `yendor`, and not a supported Rust API. Only `binding`
//! needs Python, and it is built only with the feature `extension`.

// From the bottom up: each module uses only those listed before it.
mod error;

pub mod ids;

pub mod actions;

pub mod language;

pub mod observe;

pub mod task;

pub mod play;

pub mod dialogue;

#[cfg(feature = "extension")]
mod binding;

pub use error::Error;
