//! Screens with entries to choose among.

mod entries;
mod list_keys;
mod menu;
mod search;
mod wares;

mod book;
mod classes;
mod command_menu;
mod context_menu;
mod games;
mod item_prompt;
mod monsters;
mod pack;
mod places;
mod rebinding;
mod shop;

pub use book::book;
pub use classes::choose_class;
pub use command_menu::command_menu;
pub use context_menu::context_menu;
pub use entries::{class_entry, costed_entry, item_entry, letters, species_entry};
pub use games::Games;
pub use item_prompt::ItemPrompt;
pub use menu::{Choice, Menu, WrongKey};
pub use monsters::monsters;
pub use pack::{item_menu, pack};
pub use places::{levels, new_games};
pub use rebinding::key_list;
pub use search::Search;
pub use shop::{shop, shop_at};
pub use wares::ware_entry;
