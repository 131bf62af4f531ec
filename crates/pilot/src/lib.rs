//! Plays Yendor from what the hero knows: explore, travel, rest, fight, and the bot.
//!
//! Everything here reads only a [`View`](yendor_engine::View) and the events that the hero
//! perceived, so it cannot cheat. It is deterministic, and it gives its reasons as values for an
//! interface to put into words.
//!
//! A [`Pilot`] runs one [`Errand`] at a time:
//!
//! ```
//! use yendor_engine::Game;
//! use yendor_pilot::{Errand, Pilot, Stop};
//!
//! fn explore(game: &mut Game, pilot: &mut Pilot) -> Stop {
//!     pilot.start(Errand::Explore);
//!     loop {
//!         match pilot.next_command(game.view()) {
//!             Ok(command) => game.step(command),
//!             Err(stop) => return stop,
//!         };
//!         pilot.observe(game.view(), game.events());
//!     }
//! }
//! ```
//!
//! [`aim`] chooses a missile and a target, [`interests`] lists what is worth a look, and the
//! [`bot`] plays whole games.

// From the bottom up: each module uses only those listed before it.
mod stop;

mod aim;

mod errands;

mod interests;

pub use aim::{
    LineOfFire, NoShot, Shot, aim, best_missile, clear_shot, launcher_for, line_of_fire, targets,
};
pub use errands::{Errand, Pilot, has_food, is_in_danger};
pub use interests::{Interest, Thing, interests};
pub use stop::{Find, Obstacle, Stop};
pub use yendor_bot as bot;
pub use yendor_navigator::unseen_from;
