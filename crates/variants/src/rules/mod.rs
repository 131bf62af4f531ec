//! One module for each rule set. The last is written out whole; each earlier one lists only its
//! differences from the one after it.

mod looks;
mod rogue_5_4;
mod table;

use yendor_engine::rules::Ruleset;

/// Rogue 5.4 (1985).
pub static ROGUE_5_4: Ruleset = rogue_5_4::RULES;
