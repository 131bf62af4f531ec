//! The hero's commands. Each is prepared, timed and resolved in separate steps.
//!
//! A module uses only those in the groups above it.

mod choosing;
mod outcome;

mod doors;
mod naming;
mod oracle;
mod pickup;
mod stairs;
mod talents;

mod obstacles;
mod tools;

mod walking;

mod activity;
mod gear;
mod tricks;

mod eating;
mod trade;
mod using;
mod wizard;

mod answers;
mod containers;

mod prepare;

mod perform;

pub use answers::begin;
pub use choosing::{answers_question, check_class, suits};
pub use containers::open_container;
pub use gear::{demand_drop_if_overloaded, equip};
pub use oracle::consultations;
pub use outcome::Cost;
pub use perform::{finish, perform, resume};
pub use talents::buildable_traps;
pub use trade::{
    asking_price, deals_left, fair_offer, lot_of, merchants_wares, offer, open_for_trade,
};
pub use tricks::{defiance, turning_power};
pub use using::invoking_paces;
pub use wizard::set_wizard;
