//! What can be tested without Python.

mod codes;
mod episodes;
mod hack;
mod masks;
mod playback;
mod questions;
mod support;
