use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;

use super::{Ink, Manner, Spot};

/// A set of colours and glyphs. All keep to the 256 colours that nearly every terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Middle tones on the terminal's own background, whether that is dark or light.
    #[default]
    Color,
    /// Plain ASCII, with no colour.
    Classic,
    /// The glyphs and colours of the DOS game.
    Pc,
    /// Bright colours on black.
    HighContrast,
    /// Deep colours on white.
    Light,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 5] =
        [Self::Color, Self::Classic, Self::Pc, Self::HighContrast, Self::Light];
    /// Their names in the settings, in the same order.
    pub const NAMES: [&str; 5] = ["color", "classic", "pc", "high-contrast", "light"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|index| Self::ALL[index])
    }

    /// How to draw in an ink, background included.
    pub fn style(self, ink: Ink) -> Style {
        use Ink::*;
        let emphasis =
            match ink {
                Selected | Sensed => Modifier::REVERSED,
                Alarm => Modifier::REVERSED | Modifier::BOLD,
                Pet => Modifier::UNDERLINED | Modifier::BOLD,
                _ if self == Self::Classic => Modifier::empty(),
                Title | Key | Warning | Hero | Stairs | Post | Amulet | Fire | Frost
                | Lightning => Modifier::BOLD,
                Trap | Beast | Brute | Venomous | Thief | Uncanny | Flier => Modifier::BOLD,
                Pit | Hole | Boulder | White | Grey | Brown | Red | Yellow | Green
                | BrightGreen => Modifier::BOLD,
                Cyan | Blue | Magenta => Modifier::BOLD,
                _ => Modifier::empty(),
            };
        let background = match self {
            Self::Color | Self::Classic => Color::Reset,
            Self::Pc | Self::HighContrast => Color::Indexed(16),
            Self::Light => Color::Indexed(231),
        };
        Style::reset().fg(self.color(ink)).bg(background).add_modifier(emphasis)
    }

    fn color(self, ink: Ink) -> Color {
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
        match self {
            Self::Classic => Color::Reset,
            Self::Color if color == 0 => Color::Reset,
            Self::Color => Color::Indexed(color),
            Self::Pc => Color::Indexed(pc),
            Self::HighContrast => Color::Indexed(high_contrast),
            Self::Light => Color::Indexed(light),
        }
    }

    /// The character to draw for a cell of the map.
    pub fn glyph(self, spot: Spot) -> char {
        match (self, spot.manner) {
            (Self::Classic, _) if spot.ink == Ink::DarkFloor => ' ',
            (Self::Pc, Manner::Hack) => Self::line(spot),
            (Self::Pc, _) => Self::picture(spot),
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
    pub(crate) fn map_style(self, Spot { ink, manner, .. }: Spot, dim: bool) -> Style {
        use Ink::*;
        match (self, ink) {
            _ if manner == Manner::Ancient => {
                self.style(Text).add_modifier(Self::Classic.style(ink).add_modifier)
            }
            (Self::Color | Self::Light, _) if dim => self.style(Border),
            (Self::Classic, _) => self.style(ink),
            (
                _,
                Gold | Potion | Scroll | Food | Weapon | Armor | Ring | Stick | Misc | Tool | Gem,
            ) => self.style(ink).add_modifier(Modifier::BOLD),
            _ => self.style(ink),
        }
    }

    pub(crate) fn border(self) -> border::Set<'static> {
        match self {
            Self::Classic => border::Set {
                top_left: "+",
                top_right: "+",
                bottom_left: "+",
                bottom_right: "+",
                vertical_left: "|",
                vertical_right: "|",
                horizontal_top: "-",
                horizontal_bottom: "-",
            },
            Self::Pc => border::PLAIN,
            _ => border::ROUNDED,
        }
    }

    /// The full and the empty part of a gauge.
    pub(crate) fn gauge(self) -> (&'static str, &'static str) {
        match self {
            Self::Classic => ("=", "."),
            Self::Pc => ("█", "░"),
            _ => ("━", "─"),
        }
    }
}
