//! Yendor in a browser.
//!
//! A [`Session`] hosts the interface that the terminal has. It keeps its files on a [`Shelf`], whose
//! changes the page commits to IndexedDB, and describes each [`Frame`] for the page to paint. All
//! but the binding is ordinary Rust, and is tested natively.

// From the bottom up: each module uses only those listed before it.
mod store;

mod tiles;

mod frame;

mod session;

#[cfg(target_arch = "wasm32")]
mod binding;

pub use frame::{Frame, Viewport};
pub use session::{Link, Press, Session, Surroundings};
pub use store::{File, Shelf};
pub use tiles::Tiles;
