//! A visit, driven as the page drives it. `tests/browser` plays the site itself.

mod hack;
mod input;
mod keeping;
mod page;
mod screen;
