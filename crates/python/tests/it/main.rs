//! What can be tested without Python.

mod codes;
mod episodes;
mod hack;
mod masks;
mod questions;
mod support;
