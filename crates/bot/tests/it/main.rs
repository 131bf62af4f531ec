//! The bot, on the real engine.

mod games;
mod support;
mod tactics;
