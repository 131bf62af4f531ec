//! The interface, driven by keys and clicks and read off its screen.

mod advanced;
mod advanced_screens;
mod automation;
mod bot;
mod commands;
mod display;
mod fighting;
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
mod settings;
mod versions;
mod wizard;
