use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use yendor_engine::rules::Ruleset;

use crate::interface::Interface;
use crate::{advanced, hack, rogue_3_6, rogue_5_2, rogue_5_3, rogue_5_4};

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

/// One of the games. It is written, read and stored by its [`name`](Self::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
#[allow(missing_docs, reason = "the other names say it all")]
pub enum Variant {
    Rogue36,
    Rogue52,
    Rogue53,
    #[default]
    Rogue54,
    /// Advanced Rogue 7.7.
    Advanced,
    /// Rogue 5.4 in a dungeon of NetHack's manner.
    Hack,
}

impl Variant {
    /// Every variant, oldest first.
    pub const ALL: &[Self] =
        &[Self::Rogue36, Self::Rogue52, Self::Rogue53, Self::Rogue54, Self::Advanced, Self::Hack];

    /// Its rules.
    pub fn rules(self) -> &'static Ruleset {
        match self {
            Self::Rogue36 => &ROGUE_3_6,
            Self::Rogue52 => &ROGUE_5_2,
            Self::Rogue53 => &ROGUE_5_3,
            Self::Rogue54 => &ROGUE_5_4,
            Self::Advanced => &ADVANCED,
            Self::Hack => &HACK,
        }
    }

    /// Its keys, options, glyphs and status line.
    pub fn interface(self) -> &'static Interface {
        match self {
            Self::Rogue36 => &rogue_3_6::interface::INTERFACE,
            Self::Rogue52 => &rogue_5_2::interface::INTERFACE,
            Self::Rogue53 => &rogue_5_3::interface::INTERFACE,
            Self::Rogue54 => &rogue_5_4::interface::INTERFACE,
            Self::Advanced => &advanced::interface::INTERFACE,
            Self::Hack => &hack::interface::INTERFACE,
        }
    }

    /// Its name on the command line and in files, such as `5.4`.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// Its name for a heading, such as `Rogue 5.4`.
    pub fn title(self) -> &'static str {
        match self {
            Self::Rogue36 => "Rogue 3.6",
            Self::Rogue52 => "Rogue 5.2",
            Self::Rogue53 => "Rogue 5.3",
            Self::Rogue54 => "Rogue 5.4",
            Self::Advanced => "Advanced Rogue 7.7",
            Self::Hack => "Hack",
        }
    }

    /// One line on what sets it apart.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Rogue36 => "1981: strength past 18, no starving, dim monsters",
            Self::Rogue52 => "1982: the old bestiary, genocide, treasure rooms",
            Self::Rogue53 => "1983: a new bestiary, mazes, keener looters",
            Self::Rogue54 => "1985: the last and best-known Rogue",
            Self::Advanced => "1986: nine classes, magic, trade and a quest",
            Self::Hack => "doors, pets, the Mines, Sokoban and bones",
        }
    }
}

/// A name that no variant has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no variant {name:?}; the variants are {}", names())]
pub struct UnknownVariant {
    name: String,
}

fn names() -> String {
    Variant::ALL.iter().map(|variant| variant.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Self, UnknownVariant> {
        let found = Self::ALL.iter().find(|variant| variant.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownVariant { name: name.to_owned() })
    }
}

impl TryFrom<String> for Variant {
    type Error = UnknownVariant;

    fn try_from(name: String) -> Result<Self, UnknownVariant> {
        name.parse()
    }
}

impl From<Variant> for &'static str {
    fn from(variant: Variant) -> Self {
        variant.name()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
