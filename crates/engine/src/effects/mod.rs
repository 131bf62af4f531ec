//! What each [`Effect`](crate::rules::Effect) does, and the magic of the hero's gear.

mod acquiring;
mod alteration;
mod apply;
mod attacks;
mod body;
mod checks;
mod conditions;
mod enchantment;
mod gear;
mod ground;
mod hit_points;
mod item_use;
mod on_monsters;
mod pools;
mod questions;
mod schools;
mod signs;
mod summoning;
mod theft;

pub use acquiring::{grant_wish, receive, stow};
pub use alteration::{accepts, identify};
pub use checks::holds;
pub use conditions::tick_conditions;
pub use gear::{illuminate, work_gear, work_rings};
pub use item_use::{invoke, work, work_as};
pub use pools::dip;
pub use questions::{answer, exterminate, spells_on_offer};
pub use schools::{Mastery, mastery, recover_energy};
pub use signs::signs_of;
