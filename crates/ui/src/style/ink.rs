use serde::{Deserialize, Serialize};

macro_rules! inks {
    ($($(#[$doc:meta])* $ink:ident),* $(,)?) => {
        /// What a cell means. A [`Theme`](super::Theme) turns it into a colour, and perhaps a glyph.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(from = "u8", into = "u8")]
        #[allow(missing_docs, reason = "most are named for what they show")]
        pub enum Ink { $($(#[$doc])* $ink),* }

        impl Ink {
            /// Every ink, in the order of their stored codes.
            pub const ALL: &[Self] = &[$(Self::$ink),*];
        }
    };
}

// Stored by position: add new ones at the end.
inks! {
    #[default]
    Text,
    /// Text that matters less.
    Faint,
    Title,
    /// The name of a key.
    Key,
    Good,
    Bad,
    Warning,
    /// What must not be missed.
    Alarm,
    /// The entry under a cursor.
    Selected,
    Border,
    Hero, Floor, Corridor, Door, Stairs, Trap,
    WallHorizontal, WallVertical, WallTopLeft, WallTopRight, WallBottomLeft, WallBottomRight,
    Gold, Potion, Scroll, Food, Weapon, Armor, Ring, Stick, Amulet,
    /// Detected magic.
    Magic,
    /// A monster with no special power.
    Beast,
    /// A monster that hits hard.
    Brute,
    /// A monster that poisons or drains.
    Venomous,
    /// A monster that steals or rusts.
    Thief,
    /// A monster that holds, freezes or confuses.
    Uncanny,
    /// A monster that flies or flits.
    Flier,
    /// A monster that is detected but not seen, or a secret shown to a wizard.
    Sensed,
    Fire, Frost, Lightning,
    Forest, Water, Post, Misc,
    /// Dark floor that is only remembered.
    DarkFloor,
    ShutDoor, OpenDoor, Boulder, Pit, Hole, Ford, Corpse, Tool, Gem,
    /// A tame monster.
    Pet,
    // The colours of species that have their own.
    White, Grey, Brown, Red, Yellow, Green, BrightGreen, Cyan, Blue, Magenta,
}

/// Its code in files, which never changes.
impl From<Ink> for u8 {
    fn from(ink: Ink) -> Self {
        ink as Self
    }
}

/// An unknown code is plain text.
impl From<u8> for Ink {
    fn from(code: u8) -> Self {
        Self::ALL.get(usize::from(code)).copied().unwrap_or_default()
    }
}

/// One cell of the map, before a theme is applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    /// Its ASCII glyph.
    pub glyph: char,
    /// What it means.
    pub ink: Ink,
    /// How a theme treats it.
    pub map_style: MapStyle,
}

/// Which game's look a map has. It is stored by its position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MapStyle {
    /// In colour, and with DOS Rogue's pictures in the `pc` theme.
    #[default]
    Rogue,
    /// In colour, and with nothing but lines for walls in the `pc` theme.
    Hack,
    /// Like Rogue's, but with no colour in any theme.
    Ancient,
}

/// An unknown code is Rogue's.
impl From<u8> for MapStyle {
    fn from(code: u8) -> Self {
        [Self::Rogue, Self::Hack, Self::Ancient].get(usize::from(code)).copied().unwrap_or_default()
    }
}

impl Spot {
    /// A cell with nothing in it.
    pub const BLANK: Self = Self::new(' ', Ink::Text);

    /// A glyph in an ink.
    pub const fn new(glyph: char, ink: Ink) -> Self {
        Self { glyph, ink, map_style: MapStyle::Rogue }
    }

    /// The same in another style. A blank is the same in all.
    pub fn in_style(self, map_style: MapStyle) -> Self {
        if self == Self::BLANK { self } else { Self { map_style, ..self } }
    }
}
