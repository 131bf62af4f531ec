//! The rules of every variant, played out on the real engine.

mod advanced_hero;
mod advanced_items;
mod advanced_monsters;
mod classic_family;
mod every_variant;
mod hack;
mod rogue_3_6;
mod rogue_5_2;
mod rogue_5_3;
mod rogue_5_4;
mod support;
