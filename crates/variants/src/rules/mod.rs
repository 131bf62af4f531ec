//! One module for each rule set. The last is written out whole; each earlier one lists only its
//! differences from a later one.

mod advanced;
mod hack;
mod looks;
mod rogue_3_6;
mod rogue_5_2;
mod rogue_5_3;
mod rogue_5_4;
mod table;

use yendor_engine::rules::Ruleset;

/// Rogue 3.6 (1981).
pub static ROGUE_3_6: Ruleset = rogue_3_6::RULES;
/// Rogue 5.2 (1982).
pub static ROGUE_5_2: Ruleset = rogue_5_2::RULES;
/// Rogue 5.3 (1983).
pub static ROGUE_5_3: Ruleset = rogue_5_3::RULES;
/// Rogue 5.4 (1985).
pub static ROGUE_5_4: Ruleset = rogue_5_4::RULES;
/// Advanced Rogue 7.7 (1986).
pub static ADVANCED: Ruleset = advanced::RULES;
/// Rogue 5.4 in a dungeon of NetHack's manner.
pub static HACK: Ruleset = hack::RULES;

/// The revision of all these rules, and of the engine that applies them. Replays record it.
///
/// It goes up by one in each release that can make another game of the same seed and commands.
pub const RULES_REVISION: u32 = 2;
