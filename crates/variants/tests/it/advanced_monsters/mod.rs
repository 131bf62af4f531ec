//! The monsters of Advanced Rogue: each trait and power, and how they all behave.

mod abilities;
mod arms;
mod bout;
mod company;
mod fleeing;
mod grips;
mod moving;
mod timing;
mod uniques;
