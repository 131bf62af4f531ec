//! Where Rogue 3.6 differs from 5.2.

pub mod gear;
pub mod hero;
pub mod magic;
pub mod monsters;

use crate::support::*;

boards!(ROGUE_3_6);
