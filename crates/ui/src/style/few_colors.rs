//! The palettes of terminals with 8 or 16 colours.
//!
//! Too few of those read on both dark and light, so these always set the background.

use ratatui::style::{Color, Modifier, Style};

use super::{ColorDepth, Ink};

const BLACK: u8 = 0;
const RED: u8 = 1;
const GREEN: u8 = 2;
const YELLOW: u8 = 3;
const BLUE: u8 = 4;
const MAGENTA: u8 = 5;
const CYAN: u8 = 6;
const WHITE: u8 = 7;
/// Added to a colour, it gives its bright form.
const BRIGHT: u8 = 8;
const GREY: u8 = BRIGHT + BLACK;

/// An ink on black. `vivid` does without grey and blue, the two that are hardest to read.
pub fn on_black(ink: Ink, depth: ColorDepth, vivid: bool) -> Style {
    let color = match dark_color(ink) {
        // Eight colours have these only if bold brightens, and would otherwise lose them in black.
        color if depth != ColorDepth::Ansi8 && !vivid => color,
        GREY => WHITE,
        _ if ink == Ink::Flier => BRIGHT + WHITE,
        color if color == BRIGHT + BLUE => CYAN,
        color => color,
    };
    let style = Style::reset().bg(Color::Indexed(BLACK));
    if depth == ColorDepth::Ansi8 && color >= BRIGHT {
        style.fg(Color::Indexed(color - BRIGHT)).add_modifier(Modifier::BOLD)
    } else {
        style.fg(Color::Indexed(color))
    }
}

/// Plain red, blue and magenta are too dark to be used.
fn dark_color(ink: Ink) -> u8 {
    use Ink::*;
    match ink {
        Text | Selected | Sensed | Corridor | Grey | Gem => WHITE,
        Hero | Pet | White | Boulder => BRIGHT + WHITE,
        Faint | Border | DarkFloor => GREY,
        Bad | Alarm | Brute | Red | Food | Fire => BRIGHT + RED,
        Floor | Forest | Green => GREEN,
        Good | Stairs | Venomous | BrightGreen => BRIGHT + GREEN,
        WallHorizontal | WallVertical | WallTopLeft | WallTopRight | WallBottomLeft
        | WallBottomRight | Brown | Corpse => YELLOW,
        Title | Warning | Gold | Amulet | Post | Beast | Yellow | Door | ShutDoor | OpenDoor => {
            BRIGHT + YELLOW
        }
        Water | Blue | Flier | Scroll => BRIGHT + BLUE,
        Trap | Pit | Hole | Magic | Uncanny | Magenta | Potion | Ring | Stick => BRIGHT + MAGENTA,
        Key | Frost | Lightning | Thief | Cyan | Ford | Tool | Misc | Weapon | Armor => {
            BRIGHT + CYAN
        }
    }
}

/// An ink on white.
pub fn on_white(ink: Ink, depth: ColorDepth) -> Style {
    let paper = if depth == ColorDepth::Ansi8 { WHITE } else { BRIGHT + WHITE };
    let (foreground, background) = match light_color(ink) {
        // These are too pale to write with, so they mark black writing.
        pale @ (GREEN | YELLOW | CYAN) => (BLACK, pale),
        deep => (deep, paper),
    };
    Style::reset().fg(Color::Indexed(foreground)).bg(Color::Indexed(background))
}

fn light_color(ink: Ink) -> u8 {
    use Ink::*;
    match ink {
        Text | Selected | Sensed | Faint | Border | Pet | Beast | White | Grey | Boulder | Gem
        | Floor | Corridor | Forest | WallHorizontal | WallVertical | WallTopLeft
        | WallTopRight | WallBottomLeft | WallBottomRight => BLACK,
        Bad | Alarm | Brute | Red | Brown | Food | Corpse | Fire | Door | ShutDoor | OpenDoor => {
            RED
        }
        Good | Stairs | Venomous | Green | BrightGreen => GREEN,
        Warning | Gold | Amulet | Post | Yellow => YELLOW,
        Key | Water | Blue | Flier | Scroll | Weapon | Armor | Tool | Misc | Lightning
        | DarkFloor => BLUE,
        Title | Trap | Pit | Hole | Magic | Uncanny | Magenta | Potion | Ring | Stick => MAGENTA,
        Hero | Thief | Cyan | Ford | Frost => CYAN,
    }
}

/// Whether bold leaves a colour as it is. Many terminals make it the bright one.
pub fn may_be_bold(color: Option<Color>) -> bool {
    !matches!(color, Some(Color::Indexed(0..=GREY)))
}
