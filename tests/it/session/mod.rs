//! The session, on the disk and on the browser's store, with faults injected between.

mod bones;
mod ending;
mod failures;
mod finishing;
mod first_screen;
mod library;
mod property;
mod review;
mod scores;
mod settings;
mod snapshots;
mod store;
mod tutorial;
