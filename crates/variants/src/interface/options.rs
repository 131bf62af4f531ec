//! The options that a game can offer.

use strum::{IntoStaticStr, VariantArray};

/// An option. It converts to its name in `config.toml` and `ROGUEOPTS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "the options screen describes each")]
pub enum Setting {
    Terse,
    Flush,
    Jump,
    SeeFloor,
    Step,
    AskMe,
    Pickup,
    Overlay,
    Class,
    PassGo,
    Tombstone,
    Inven,
    PetType,
    Bones,
    IbmGraphics,
    Name,
    Fruit,
    File,
    Score,
    More,
    Theme,
    Animation,
    Mouse,
    #[strum(serialize = "number_pad")]
    NumberPad,
    #[strum(serialize = "hp_warning")]
    HpWarning,
    #[strum(serialize = "screen_reader")]
    ScreenReader,
}

impl Setting {
    /// The options that every game has, after its own.
    pub const COMMON: &[Self] = Self::VARIANTS.split_at(Self::Score as usize).1;

    /// Its name in `config.toml`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The defaults that are not the same in every game.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for its option")]
pub struct Defaults {
    pub askme: bool,
    pub passgo: bool,
    pub number_pad: bool,
    pub inven: ListStyle,
}

impl Defaults {
    pub(crate) const USUAL: Self =
        Self { askme: false, passgo: false, number_pad: false, inven: ListStyle::Clear };
}

/// Where lists appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ListStyle {
    /// In place of the map.
    Clear,
    /// Over it.
    Overwrite,
    /// On the top line, an entry at a time.
    Slow,
}
