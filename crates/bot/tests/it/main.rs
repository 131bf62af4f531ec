//! The bot, on the real engine.

mod branches;
mod games;
mod hack;
mod pets;
mod sokoban;
mod support;
mod tactics;
mod tools;
