//! The `yendor` program.

fn main() {}
