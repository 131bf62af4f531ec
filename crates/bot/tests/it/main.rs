//! The bot, on the real engine.

mod games;
mod quest;
mod stalls;
mod support;
mod tactics;
