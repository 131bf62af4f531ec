//! The real program, from its command line and in a pseudo-terminal, and the session beneath it.

mod bot;
#[cfg(unix)]
mod capabilities;
mod circles;
mod classes;
mod command_line;
#[cfg(unix)]
mod crashes;
#[cfg(unix)]
mod endings;
mod fixtures;
#[cfg(unix)]
mod hack;
mod idioms;
#[cfg(unix)]
mod input;
mod layers;
#[cfg(unix)]
mod losses;
mod migration;
mod packaging;
mod samples;
#[cfg(unix)]
mod saves;
mod session;
mod support;
#[cfg(unix)]
mod terminal;
mod viewer;
mod wins;
