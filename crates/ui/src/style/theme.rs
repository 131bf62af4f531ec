use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{ColorDepth, Display, Ink, MapStyle, Spot, few_colors};

/// A set of colours and glyphs, fitted to a display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    scheme: Scheme,
    colors: ColorDepth,
    unicode: bool,
}

/// What the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Scheme {
    Color,
    Classic,
    Pc,
    HighContrast,
    Light,
}

impl Theme {
    /// Middle tones on the terminal's own background, whether that is dark or light.
    pub const COLOR: Self = Self::new(Scheme::Color);
    /// Plain ASCII, with no colour.
    pub const CLASSIC: Self =
        Self { scheme: Scheme::Classic, colors: ColorDepth::Monochrome, unicode: false };
    /// The glyphs and colours of the DOS game.
    pub const PC: Self = Self::new(Scheme::Pc);
    /// Bright colours on black.
    pub const HIGH_CONTRAST: Self = Self::new(Scheme::HighContrast);
    /// Deep colours on white.
    pub const LIGHT: Self = Self::new(Scheme::Light);

    /// Every theme, on a display that has everything.
    pub const ALL: [Self; 5] =
        [Self::COLOR, Self::CLASSIC, Self::PC, Self::HIGH_CONTRAST, Self::LIGHT];
    /// Their names in the settings, in the same order.
    pub const NAMES: &[&str] = <Scheme as VariantNames>::VARIANTS;

    const fn new(scheme: Scheme) -> Self {
        Self { scheme, colors: ColorDepth::Ansi256, unicode: true }
    }

    pub(crate) fn of(scheme: Scheme) -> Self {
        Self::ALL[scheme as usize]
    }

    /// The theme as a display can show it.
    #[must_use]
    pub fn fitted_to(self, display: Display) -> Self {
        Self {
            scheme: self.scheme,
            colors: self.colors.min(display.colors),
            unicode: self.unicode && display.unicode,
        }
    }

    /// Whether it paints over the terminal's own background.
    pub(crate) fn has_background(self) -> bool {
        self.style(Ink::Text).bg != Some(Color::Reset)
    }

    /// How to draw in an ink, background included.
    pub fn style(self, ink: Ink) -> Style {
        self.emphasized(ink, self.emphasis(ink))
    }

    fn emphasis(self, ink: Ink) -> Modifier {
        use Ink::*;
        match ink {
            Selected | Sensed => Modifier::REVERSED,
            Alarm => Modifier::REVERSED | Modifier::BOLD,
            Pet => Modifier::UNDERLINED | Modifier::BOLD,
            _ if self.scheme == Scheme::Classic => Modifier::empty(),
            Title | Key | Warning | Hero | Stairs | Post | Amulet | Fire | Frost | Lightning
            | Trap | Beast | Brute | Venomous | Thief | Uncanny | Flier | Pit | Hole | Boulder
            | White | Grey | Brown | Red | Yellow | Green | BrightGreen | Cyan | Blue | Magenta => {
                Modifier::BOLD
            }
            _ => Modifier::empty(),
        }
    }

    /// An ink's colours, with as much of an emphasis as leaves them alone.
    fn emphasized(self, ink: Ink, mut emphasis: Modifier) -> Style {
        let style = match (self.colors, self.scheme) {
            (ColorDepth::Monochrome, _) => Style::reset(),
            (ColorDepth::Ansi256, _) => self.in_256_colors(ink),
            (depth, Scheme::Light) => few_colors::on_white(ink, depth),
            (depth, scheme) => few_colors::on_black(ink, depth, scheme == Scheme::HighContrast),
        };
        if !few_colors::may_be_bold(style.fg) {
            emphasis.remove(Modifier::BOLD);
        }
        style.add_modifier(emphasis)
    }

    fn in_256_colors(self, ink: Ink) -> Style {
        use Ink::*;
        #[rustfmt::skip]
        let [color, pc, high_contrast, light] = match ink {
            Text | Selected | Sensed => [  0, 252, 231, 234],
            Hero                     => [  0, 227, 231,  16],
            Pet | White | Boulder    => [  0, 231, 231,  16],
            Grey | Gem               => [245, 250, 252, 240],
            Brown | Corpse           => [130, 172, 180,  94],
            Yellow                   => [136, 227, 226,  94],
            BrightGreen              => [ 64,  46,  46,  28],
            Cyan | Ford | Tool       => [ 30,  87,  51,  23],
            Faint                    => [244, 246, 251, 241],
            Border | DarkFloor       => [242, 244, 250, 243],
            Post                     => [136, 227, 226,  94],
            Forest | Green           => [ 28,  34,  46,  22],
            Water | Blue             => [ 33,  75,  51,  26],
            Misc                     => [ 31,  87, 159,  23],
            Title | Gold | Amulet    => [136, 227, 226,  94],
            Key | Frost              => [ 32,  87,  51,  25],
            Good | Stairs            => [ 28,  83,  46,  22],
            Venomous                 => [ 64,  83, 118,  28],
            Bad | Alarm | Brute | Red => [196, 203, 210, 160],
            Warning | Fire | Beast   => [166, 215, 215, 130],
            Floor                    => [ 65,  77, 250,  28],
            Corridor                 => [245, 248, 252, 240],
            Door | ShutDoor | OpenDoor => [166, 172, 220, 130],
            WallHorizontal | WallVertical | WallTopLeft | WallTopRight | WallBottomLeft
            | WallBottomRight        => [137, 172, 231,  94],
            Trap | Pit | Hole | Magic | Uncanny | Magenta => [164, 207, 213, 127],
            Potion                   => [168, 111, 219, 161],
            Scroll                   => [ 33, 111, 123,  26],
            Food                     => [130, 203, 216, 124],
            Weapon | Armor           => [ 67, 111, 153,  24],
            Ring | Stick             => [135, 111, 183,  91],
            Thief                    => [ 30,  87,  87,  23],
            Flier | Lightning        => [ 99, 147, 189,  56],
        };
        let (foreground, background) = match self.scheme {
            Scheme::Classic => (Color::Reset, Color::Reset),
            Scheme::Color if color == 0 => (Color::Reset, Color::Reset),
            Scheme::Color => (Color::Indexed(color), Color::Reset),
            Scheme::Pc => (Color::Indexed(pc), Color::Indexed(16)),
            Scheme::HighContrast => (Color::Indexed(high_contrast), Color::Indexed(16)),
            Scheme::Light => (Color::Indexed(light), Color::Indexed(231)),
        };
        Style::reset().fg(foreground).bg(background)
    }

    /// The character to draw for a cell of the map.
    pub fn glyph(self, spot: Spot) -> char {
        // Only its colour tells it from floor that is in sight.
        if spot.ink == Ink::DarkFloor && self.colors == ColorDepth::Monochrome {
            return ' ';
        }
        if !self.unicode {
            return spot.glyph;
        }
        match (self.scheme, spot.map_style) {
            (Scheme::Pc, MapStyle::Hack) => Self::line(spot),
            (Scheme::Pc, _) => Self::picture(spot),
            _ => spot.glyph,
        }
    }

    fn line(spot: Spot) -> char {
        match spot.ink {
            Ink::WallHorizontal => '─',
            Ink::WallVertical => '│',
            Ink::WallTopLeft => '┌',
            Ink::WallTopRight => '┐',
            Ink::WallBottomLeft => '└',
            Ink::WallBottomRight => '┘',
            _ => spot.glyph,
        }
    }

    fn picture(spot: Spot) -> char {
        match spot.ink {
            Ink::Hero if spot.glyph == '@' => '☺',
            Ink::WallHorizontal => '═',
            Ink::WallVertical => '║',
            Ink::WallTopLeft => '╔',
            Ink::WallTopRight => '╗',
            Ink::WallBottomLeft => '╚',
            Ink::WallBottomRight => '╝',
            Ink::Floor => '·',
            Ink::Corridor => '▒',
            Ink::Door => '╬',
            Ink::Stairs => '≡',
            // A game that tells its traps apart keeps their glyphs.
            Ink::Trap | Ink::Pit | Ink::Hole if spot.glyph == '^' => '♦',
            Ink::Food | Ink::Corpse => '♣',
            Ink::Armor => '◘',
            Ink::Gold => '☼',
            Ink::Amulet => '♀',
            Ink::Weapon => '↑',
            Ink::Potion => '¡',
            Ink::Scroll => '♪',
            Ink::Ring => '○',
            Ink::Stick => 'τ',
            Ink::Forest => '♠',
            Ink::Water => '≈',
            Ink::Post => '⌂',
            Ink::Misc => '§',
            _ => spot.glyph,
        }
    }

    /// How to draw on the map, where loot must catch the eye and ground out of sight is `dim`.
    pub(crate) fn map_style(self, Spot { ink, map_style, .. }: Spot, dim: bool) -> Style {
        use Ink::*;
        if map_style == MapStyle::Ancient {
            return self.emphasized(Text, Self::CLASSIC.emphasis(ink));
        }
        match (self.scheme, ink) {
            (Scheme::Color | Scheme::Light, _) if dim => self.style(Border),
            (Scheme::Classic, _) => self.style(ink),
            (
                _,
                Gold | Potion | Scroll | Food | Weapon | Armor | Ring | Stick | Misc | Tool | Gem,
            ) => self.emphasized(ink, Modifier::BOLD),
            _ => self.style(ink),
        }
    }

    pub(crate) fn border(self) -> border::Set<'static> {
        if !self.unicode {
            return border::Set {
                top_left: "+",
                top_right: "+",
                bottom_left: "+",
                bottom_right: "+",
                vertical_left: "|",
                vertical_right: "|",
                horizontal_top: "-",
                horizontal_bottom: "-",
            };
        }
        match self.scheme {
            Scheme::Pc => border::PLAIN,
            _ => border::ROUNDED,
        }
    }

    /// The full and the empty part of a gauge.
    pub(crate) fn gauge(self) -> (&'static str, &'static str) {
        if !self.unicode {
            return ("=", ".");
        }
        match self.scheme {
            Scheme::Pc => ("█", "░"),
            _ => ("━", "─"),
        }
    }
}
