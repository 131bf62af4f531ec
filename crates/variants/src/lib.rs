#![allow(clippy::disallowed_methods, clippy::pedantic)]
//! The games that Yendor plays, as data. This is the only crate that knows their names.
//!
//! ```
//! use yendor_engine::{Command, Game, Setup};
//! use yendor_variants::Variant;
//!
//! let variant: Variant = "5.4".parse()?;
//! let mut game = Game::new(variant.rules(), Setup::new(7));
//! for event in game.step(Command::Search) {
//!     println!("{event:?}");
//! }
//! assert_eq!((game.view().turn(), game.view().depth()), (1, 1));
//! # Ok::<(), yendor_variants::UnknownVariant>(())
//! ```

#[doc(hidden)]
pub mod interface;
mod rules;
mod variant;

pub use rules::{ADVANCED, HACK, ROGUE_3_6, ROGUE_5_2, ROGUE_5_3, ROGUE_5_4, RULES_REVISION};
pub use variant::{UnknownVariant, Variant};
