//! The games that Yendor plays, as data. This is the only crate that knows their names.

pub mod interface;
mod rules;
mod variant;

pub use rules::{ADVANCED, HACK, ROGUE_3_6, ROGUE_5_2, ROGUE_5_3, ROGUE_5_4};
pub use variant::{UnknownVariant, Variant};
