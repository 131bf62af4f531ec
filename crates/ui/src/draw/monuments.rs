//! The tombstone and the Amulet.

use crate::pages::made_up_inscription;
use crate::settings::Settings;
use crate::style::{Ink, Row, Span, wrap};

/// The cells between the sides of the stone.
const FACE: usize = 28;

pub fn tombstone(verses: &[Vec<Span>]) -> Vec<Row> {
    let carved = |line: &str, ink| {
        let face = Row::new(line, ink).centred(FACE).fitted(FACE);
        Row::new("    |", Ink::Faint).then(face).and("|    ", Ink::Faint)
    };
    let mut rows: Vec<_> = [
        "             .----------.             ",
        "        .--''     /\\     ''--.        ",
        "      .'         <  >         '.      ",
        "     /            \\/            \\     ",
    ]
    .map(|line| Row::new(line, Ink::Faint))
    .into();
    for (index, verse) in verses.iter().enumerate() {
        if index > 0 {
            rows.push(carved("", Ink::Text));
        }
        for span in verse {
            rows.extend(wrap(&span.text, FACE - 2).iter().map(|line| carved(line, span.ink)));
        }
    }
    let grass = Row::new(" \\|/", Ink::Good)
        .and(format!("|{}|", "_".repeat(FACE)), Ink::Faint)
        .and(",\\/ ", Ink::Good);
    rows.extend([
        grass,
        Row::new("\"'\"\"`\"'\"\"\"'`\"\"'\"\"`\"\"\"'\"`\"\"'\"\"\"`\"'\"\"`\"'", Ink::Good),
    ]);
    rows
}

/// The tombstone of a made-up death, as lines of text. `random_u64` is any random number.
pub fn mock_tombstone(settings: &Settings, year: i32, random_u64: u64) -> Vec<String> {
    let rows = tombstone(&made_up_inscription(settings, year, random_u64));
    rows.iter().map(|row| row.plain().trim_end().to_owned()).collect()
}

pub fn victory(heading: &str, tale: &str) -> Vec<Row> {
    const WIDE: usize = 38;
    let amulet = [
        r"  .           .  ",
        r"   '.       .'   ",
        r"     '.   .'     ",
        r"\     .-o-.     /",
        r"    .' \ / '.    ",
        r"-- ( -- * -- ) --",
        r"    '. / \ .'    ",
        r"/     '-.-'     \",
    ];
    let mut rows: Vec<_> = amulet.map(|line| Row::new(line, Ink::Amulet)).into();
    rows.extend([Row::default(), Row::new(heading, Ink::Title), Row::default()]);
    rows.extend(wrap(tale, WIDE).into_iter().map(|line| Row::new(line, Ink::Text)));
    rows.into_iter().map(|row| row.centred(WIDE).fitted(WIDE)).collect()
}
