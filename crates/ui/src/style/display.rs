/// What a screen can show. The default is everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    /// How many colours it has.
    pub colors: ColorDepth,
    /// Whether it has more than ASCII.
    pub unicode: bool,
    /// Whether its user wants no colour unless they choose a theme, as `NO_COLOR` says.
    pub prefers_plain: bool,
}

/// How many colours a screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColorDepth {
    /// Only bold, underline and reverse.
    Monochrome,
    /// The eight of ANSI, which bold may brighten.
    Ansi8,
    /// Those and their bright forms.
    Ansi16,
    /// The 256 of xterm, or more.
    Ansi256,
}

impl Display {
    /// Every colour and every glyph.
    pub const FULL: Self =
        Self { colors: ColorDepth::Ansi256, unicode: true, prefers_plain: false };
}

impl Default for Display {
    fn default() -> Self {
        Self::FULL
    }
}
