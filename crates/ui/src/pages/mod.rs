//! Things to read that take more than a line.

mod book;
mod card;
mod endings;
mod greeting;
mod guide;
mod help;
mod icons;
mod lists;
mod morgue;
mod post;
mod review;
mod sheet;
mod sidebar;
mod symbols;

pub(crate) use book::{Article, book};
pub(crate) use card::card;
pub(crate) use endings::{
    all_scores, epitaph, final_pack, inscription, made_up_inscription, victory,
};
pub(crate) use greeting::greeting;
pub(crate) use guide::guide;
pub(crate) use help::{help, legend};
pub(crate) use icons::{class_icon, fixture_icon, item_icon, monster_icon, species_icon};
pub(crate) use lists::{discoverable, discoveries, kind_key, kind_odds, message_log};
pub use morgue::morgue;
pub(crate) use post::{post_notice, post_tip};
pub(crate) use review::{share_lines, unknown_in_pack, unknown_items};
pub(crate) use sheet::sheet;
pub(crate) use sidebar::sidebar;
pub(crate) use symbols::explain_glyph;
