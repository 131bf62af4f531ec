//! The games that Yendor plays, as data. This is the only crate that knows their names.

pub mod interface;
mod rules;
mod variant;

pub use rules::ROGUE_5_4;
pub use variant::{UnknownVariant, Variant};
