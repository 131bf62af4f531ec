//! Release 0.1.0 stored a class without its attributes, and meant those that it suggested.

use serde::Deserializer;

use crate::content::{GameInfo, playable};

/// Intelligence, strength, wisdom, dexterity, constitution and charisma.
const SUGGESTED: [(&str, [u8; 6]); 9] = [
    ("fighter", [7, 18, 7, 16, 16, 8]),
    ("ranger", [8, 18, 7, 16, 16, 7]),
    ("paladin", [7, 18, 8, 16, 16, 7]),
    ("magician", [18, 16, 7, 8, 16, 7]),
    ("cleric", [7, 16, 18, 8, 16, 7]),
    ("thief", [7, 16, 7, 18, 16, 8]),
    ("assassin", [7, 16, 7, 18, 16, 8]),
    ("druid", [7, 16, 18, 8, 16, 7]),
    ("monk", [7, 8, 7, 18, 16, 16]),
];

/// Reads the game in a header. Since that release, [`GameInfo::new`] notes the attributes.
pub(crate) fn game_info<'de, D: Deserializer<'de>>(deserializer: D) -> Result<GameInfo, D::Error> {
    let mut info = playable(deserializer)?;
    let setup = &mut info.setup;
    if setup.scores.is_none() && info.variant.rules().classes.is_some() {
        let class = SUGGESTED.iter().find(|(name, _)| setup.class.as_deref() == Some(name));
        setup.scores = class.map(|&(_, scores)| scores);
    }
    Ok(info)
}
