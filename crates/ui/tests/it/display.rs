//! Sizes, themes and screen readers.

use std::collections::HashSet;

use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;
use yendor_ui::{
    ColorDepth, Display, Ink, Request, ScoreOutcome, ScoreRow, ScoreTable, Settings, Spot, Theme,
    mock_tombstone,
};
use yendor_variants::Variant;

use crate::seat::room;

#[test]
fn resizing_redraws_and_takes_no_turn() {
    let mut seat = room().sit();
    let before = seat.screen();
    seat.resize(140, 40).sees("Health").resize(40, 12).sees("@").sees("12(12)").resize(0, 0).draw();
    assert_eq!(seat.resize(80, 24).gave(&[]).screen(), before);
}

#[test]
fn the_notice_fits_a_tiny_terminal_and_no_key_is_played_there() {
    let mut seat = room().sit();
    assert_eq!(seat.resize(20, 10).screen().trim(), "Too small. Yendor\nneeds 40x12.");
    seat.keys("lls<Click:4,3>").gave(&[]).keys("<C-c>").asked(&[Request::Exit]);
}

/// The relative luminance of an exact colour, or one of xterm's from 16 up, by the WCAG formula.
fn luminance(color: Color) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Indexed(index @ 16..) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        _ => panic!("{color:?} depends on the terminal"),
    };
    let linear = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    rgb.iter()
        .zip([0.2126, 0.7152, 0.0722])
        .map(|(&c, weight)| weight * linear(f64::from(c) / 255.0))
        .sum()
}

fn contrast(a: Color, b: Color) -> f64 {
    let (a, b) = (luminance(a), luminance(b));
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

#[test]
fn themes_with_a_background_have_high_contrast() {
    for (theme, least) in [(Theme::PC, 4.5), (Theme::LIGHT, 4.5), (Theme::HIGH_CONTRAST, 7.0)] {
        for &ink in Ink::ALL {
            let style = theme.style(ink);
            let ratio = contrast(style.fg.unwrap(), style.bg.unwrap());
            assert!(ratio >= least, "{theme:?} {ink:?} has {ratio:.2}");
        }
    }
}

#[test]
fn the_default_theme_reads_on_black_and_on_white() {
    for &ink in Ink::ALL {
        let style = Theme::COLOR.style(ink);
        assert_eq!(style.bg, Some(Color::Reset));
        for background in [16, 231].map(Color::Indexed) {
            let ratio =
                style.fg.filter(|&fg| fg != Color::Reset).map(|fg| contrast(fg, background));
            assert!(
                ratio.is_none_or(|ratio| ratio >= 3.0),
                "{ink:?} has {ratio:?} on {background:?}"
            );
        }
    }
}

/// Each coloured theme, with 8 colours and with 16.
fn themes_with_few_colors() -> Vec<Theme> {
    let mut themes = Vec::new();
    for colors in [ColorDepth::Ansi8, ColorDepth::Ansi16] {
        for theme in [Theme::COLOR, Theme::PC, Theme::HIGH_CONTRAST, Theme::LIGHT] {
            themes.push(theme.fitted_to(Display { colors, ..Display::FULL }));
        }
    }
    themes
}

/// A style's two colours in xterm, where bold brightens the first eight.
fn in_xterm(style: Style) -> [Color; 2] {
    const PALETTE: [u32; 16] = [
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
        0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    ];
    let (Some(Color::Indexed(fg)), Some(Color::Indexed(bg))) = (style.fg, style.bg) else {
        panic!("{style:?} depends on the terminal's own colours");
    };
    let fg = if style.add_modifier.contains(Modifier::BOLD) { fg | 8 } else { fg };
    [fg, bg].map(|index| Color::from_u32(PALETTE[usize::from(index)]))
}

#[test]
fn few_colors_are_readable() {
    for theme in themes_with_few_colors() {
        for &ink in Ink::ALL {
            let [foreground, background] = in_xterm(theme.style(ink));
            let ratio = contrast(foreground, background);
            assert!(ratio >= 3.5, "{theme:?} {ink:?} has {ratio:.2}");
        }
    }
}

#[test]
fn few_colors_keep_meanings_apart() {
    use Ink::*;
    for theme in themes_with_few_colors() {
        for inks in [
            &[Beast, Brute, Venomous, Thief, Uncanny, Flier][..],
            &[Text, Good, Warning, Bad, Key],
            &[Hero, Floor, DarkFloor],
            &[WallVertical, OpenDoor],
        ] {
            let looks: HashSet<_> = inks.iter().map(|&ink| in_xterm(theme.style(ink))).collect();
            assert_eq!(looks.len(), inks.len(), "{theme:?} {inks:?}");
        }
    }
}

#[test]
fn without_unicode_the_pc_theme_draws_the_game_s_own_glyphs() {
    let theme = Theme::PC.fitted_to(Display { unicode: false, ..Display::FULL });
    for &ink in Ink::ALL {
        assert_eq!(theme.glyph(Spot::new('@', ink)), '@', "{ink:?}");
    }
}

#[test]
fn classic_is_plain_ascii_on_every_screen() {
    let mut seat = room().options("theme=classic").against('E').sit();
    for keys in ["", "?", "i", "ic", "<Enter>", ";", "o", "t", "tl", "M", "Qy"] {
        let buffer = seat.resize(140, 40).keys("<Esc>").keys(keys).draw().0;
        let plain = |cell: &ratatui::buffer::Cell| {
            cell.symbol().is_ascii() && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
        };
        assert!(buffer.content.iter().all(plain), "{keys}");
    }
}

#[test]
fn no_color_replaces_only_the_default_theme() {
    let mut settings = Settings::new(Variant::default());
    settings.set_display(Display { prefers_plain: true, ..Display::FULL });
    assert_eq!(settings.theme(), Theme::CLASSIC);
    settings.set("theme", "High Contrast").unwrap();
    assert_eq!(settings.theme(), Theme::HIGH_CONTRAST);
}

#[test]
fn a_theme_s_background_covers_every_cell() {
    let mut seat = room().options("theme=light").sit();
    for keys in ["", "<Enter>", "?"] {
        let buffer = seat.resize(140, 40).keys("<Esc>").keys(keys).draw().0;
        assert!(buffer.content.iter().all(|cell| cell.bg == Color::Indexed(231)), "{keys}");
    }
}

#[test]
fn a_screen_reader_gets_the_cursor_on_the_hero_and_the_level_in_words() {
    let mut seat = room().options("screen_reader").with(|board| board.spawn('L', (2, 2)).hp).sit();
    let cursor = seat.resize(140, 40).sees_no("Health").keys("l").draw().1;
    assert_eq!(cursor.map(|at| (at.x, at.y)), Some((5, 3)));
    let told = seat.keys("A").messages().join(" ");
    for words in [
        "A leprechaun (unmoving): 3 west, 1 north.",
        "The stairs: 4 east, 2 south.",
        "An unexplored doorway: 6 east.",
    ] {
        assert!(told.contains(words), "{told}");
    }
    assert_eq!(seat.keys("<Esc>>").sees("You are on the stairs").keys(">").view().depth(), 2);
}

const NAME: &str = "Zoë勇者🐉";

#[test]
fn a_wide_name_is_aligned_on_the_tombstone() {
    for name in [NAME.to_owned(), NAME.repeat(8), "e\u{301}👨‍👩‍👧".into()] {
        let mut settings = Settings::new(Variant::Rogue54);
        settings.set("name", &name).unwrap();
        let stone = mock_tombstone(&settings, 1985, 12_345);
        let sides: Vec<_> = stone.iter().filter(|line| line.starts_with("    |")).collect();
        assert!(sides.iter().all(|line| line.width() == 34), "{stone:#?}");
        assert!(stone.concat().replace([' ', '|'], "").contains(&name));
    }
}

pub fn only(tables: Vec<ScoreTable>) -> yendor_ui::Scores {
    yendor_ui::Scores { tables, ..Default::default() }
}

pub fn scores() -> ScoreTable {
    let row = |rank, score, name: &str, outcome, depth| ScoreRow {
        class: None,
        quest: None,
        rank,
        score,
        name: name.into(),
        outcome,
        depth,
        with_amulet: depth > 20,
        note: if rank == 4 { "imported".into() } else { String::new() },
        highlighted: rank == 3,
    };
    let rows = vec![
        row(1, 21_340, "Ada", ScoreOutcome::Won, 27),
        row(2, 9_012, NAME, ScoreOutcome::Died("a griffin".into()), 22),
        row(3, 310, "Rogue", ScoreOutcome::Died("starvation".into()), 4),
        row(4, 12, "Eve\x1b", ScoreOutcome::Quit, 1),
    ];
    ScoreTable { title: "Rogue 5.4".into(), variant: Variant::Rogue54, rows }
}

#[test]
fn a_wide_name_is_aligned_in_the_score_list() {
    let lines = scores().lines();
    for (line, fate) in lines[1..].iter().zip(["Fate", "won", "killed", "killed", "quit"]) {
        assert_eq!(line[..line.find(fate).unwrap()].width(), 25, "{lines:#?}");
    }
    assert!(lines[3].ends_with("with the Amulet") && !lines.concat().contains('\x1b'));
    assert!(ScoreTable { variant: Variant::Rogue52, ..scores() }.lines()[3].ends_with("level 22"));
}

#[test]
fn the_terminal_s_cursor_never_hides_what_it_is_on() {
    assert_eq!(room().options("theme=light").sit().draw().1, None);
    let (buffer, cursor) = room().sit().keys(";").draw();
    assert!(
        cursor.is_none() && buffer[(9, 5)].modifier.contains(ratatui::style::Modifier::REVERSED)
    );
}

#[test]
fn a_narrow_list_cuts_no_hint_and_gives_a_long_row_again() {
    let mut seat = room().sit();
    seat.keys("ccthe mace that my mother left to me<Enter><Esc>").resize(40, 20).keys("i");
    assert!(seat.top().ends_with("a letter or Enter: choose"), "{}", seat.top());
    seat.sees_no("left to me").keys("<Down><Down>").sees("left to me");
}

#[test]
fn a_question_too_long_for_the_screen_keeps_its_answers() {
    let mut seat = room().sit();
    seat.resize(40, 12).keys("<Esc>+").sees("Be a wizard?").sees("(y or n)");
    seat.keys("n;").sees("Esc");
}

#[test]
fn a_narrow_score_list_loses_no_words() {
    let mut seat = room().sit();
    seat.resize(50, 20).app.show_scores(only(vec![scores()]));
    seat.sees("Amulet").sees("[imported]");
}
