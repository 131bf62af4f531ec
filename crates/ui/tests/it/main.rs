//! The interface, driven by keys and clicks and read off its screen.

mod advanced;
mod advanced_screens;
mod automation;
mod book;
mod bot;
mod commands;
mod comparison;
mod display;
mod fighting;
mod guesses;
mod hack;
mod input;
mod messages;
mod monkey;
mod mouse;
mod options;
mod panels;
mod random_play;
mod screens;
mod seat;
mod secrecy;
mod settings;
mod signs;
mod versions;
mod wizard;
