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

// From the bottom up. 5.4 is written out whole; each other game lists only its differences from one
// above it.
pub mod interface;
mod looks;
mod table;

mod rogue_5_4;

mod hack;
mod rogue_5_3;

mod rogue_5_2;

mod rogue_3_6;

mod advanced;

mod variant;

pub use variant::*;
