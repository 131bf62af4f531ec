//! The bot, on the real engine.

mod blowproof;
mod branches;
mod classes;
mod games;
mod hack;
mod items;
mod pets;
mod quest;
mod sokoban;
mod stalls;
mod support;
mod tactics;
mod tools;
