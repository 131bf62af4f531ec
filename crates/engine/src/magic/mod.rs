//! What each [`Effect`](crate::rules::Effect) does, and the magic of the hero's gear.

mod acquiring;
mod alteration;
mod apply;
mod arts;
mod attacks;
mod body;
mod checks;
mod conditions;
mod enchantment;
mod gear;
mod ground;
mod hit_points;
mod on_monsters;
mod pools;
mod questions;
mod summoning;
mod theft;
mod working;

pub use acquiring::{grant_wish, receive, stow};
pub use alteration::{accepts, identify};
pub use arts::{Mastery, mastery, recover_energy};
pub use checks::holds;
pub use conditions::tick_conditions;
pub use gear::{illuminate, work_gear, work_rings};
pub use pools::dip;
pub use questions::{answer, exterminate, spells_on_offer};
pub use working::{invoke, work, work_as};
