//! Where Rogue 5.2 differs from 5.4.

pub mod gear;
pub mod hero;
pub mod magic;
pub mod monsters;

use crate::support::*;

boards!(ROGUE_5_2);
