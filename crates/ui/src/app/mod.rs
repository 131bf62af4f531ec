//! The interface at work: what it holds, and the loop that carries out what the screens want.
//!
//! Each of these is a type of its own, and uses only those above it.

mod animation;
mod autoplay;
mod console;
mod latch;
mod messages;

mod held_key;

mod runner;

mod controller;

mod facade;

pub use facade::App;
pub(crate) use runner::Runner;
