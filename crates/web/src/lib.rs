//! Yendor in a browser.
//!
//! A [`Visit`] hosts the session that the terminal has. It keeps its files in a [`BrowserStore`],
//! whose changes the page commits to IndexedDB, and describes each [`PageFrame`] for the page to
//! show. All but the binding is ordinary Rust, and is tested natively.

// From the bottom up: each module uses only those listed before it.
mod store;

mod host;

mod frame;

mod visit;

#[cfg(target_arch = "wasm32")]
mod binding;

pub use frame::{Look, PageFrame};
pub use host::Browser;
pub use store::{BrowserStore, File};
pub use visit::{About, Beginning, Link, PageInput, Place, Press, Visit};
