//! What can be tested without Python.

mod codes;
mod dialogue;
mod episodes;
mod hack;
mod language;
mod masks;
mod playback;
mod questions;
mod support;
