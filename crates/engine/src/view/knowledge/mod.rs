//! The rest of what the hero knows: what no screen shows, but any player could note down or work out.
//!
//! A game is imagined from this and from the public methods of [`View`](super::View). So no secret
//! may pass through here, nor an id or a serial, which would count the things that he has not met.

mod hero;
mod items;
mod maps;

pub use hero::{KnownHero, KnownMonster};
pub use items::{KnownItem, KnownLook};
pub use maps::KnownMap;
