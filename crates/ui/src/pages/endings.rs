//! The tombstone, the victory and the sale.

use yendor_engine::rules::Talent;
use yendor_engine::{Cause, Ending, Fate, ItemView};

use super::ScoreOutcome;
use crate::settings::Settings;
use crate::style::{Ink, Row, wrap};
use crate::words::{Voice, killer};

/// The cells between the sides of the stone.
const FACE: usize = 28;

pub fn tombstone(settings: &Settings, cause: Cause, depth: i32, score: i64, year: i32) -> Vec<Row> {
    let carved = |text: &str, ink| {
        let side = |line| {
            let face = Row::new(line, ink).centred(FACE).fitted(FACE);
            Row::new("    |", Ink::Faint).then(face).and("|    ", Ink::Faint)
        };
        wrap(text, FACE - 2).into_iter().map(side).collect::<Vec<_>>()
    };
    let mut rows: Vec<_> = [
        "             .----------.             ",
        "        .--''     /\\     ''--.        ",
        "      .'         <  >         '.      ",
        "     /            \\/            \\     ",
    ]
    .map(|line| Row::new(line, Ink::Faint))
    .into();
    let killer = killer(cause, settings.variant().rules());
    for (text, ink) in [
        ("HERE LIES", Ink::Faint),
        ("", Ink::Text),
        (settings.name(), Ink::Title),
        ("", Ink::Text),
        ("killed by", Ink::Text),
        (&killer, Ink::Bad),
        (&format!("on level {depth}"), Ink::Text),
        ("", Ink::Text),
        (&format!("{score} {}", settings.variant().interface().scores.unit), Ink::Gold),
        (&year.to_string(), Ink::Faint),
    ] {
        rows.extend(carved(text, ink));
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
    let monsters = settings.variant().rules().monsters.all().map(|(id, _)| Cause::Monster(id));
    let causes: Vec<_> =
        monsters.chain([Cause::Arrow, Cause::Dart, Cause::Bolt, Cause::Starvation]).collect();
    let cause = causes[(random_u64 / 10_000 % causes.len() as u64) as usize];
    let gold = 1 + (random_u64 % 100) as i64;
    let depth = 1 + (random_u64 / 100 % 100) as i32;
    let rows = tombstone(settings, cause, depth, gold, year);
    rows.iter().map(|row| row.plain().trim_end().to_owned()).collect()
}

/// How the game ended, in one sentence.
pub fn epitaph(voice: Voice<'_>, ending: Ending) -> String {
    let outcome = match ending.fate {
        Fate::Died(cause) => ScoreOutcome::Died(killer(cause, voice.view.rules())),
        Fate::Quit => ScoreOutcome::Quit,
        Fate::Won => ScoreOutcome::Won,
    };
    let prize = voice.view.quest().map(|kind| voice.view.rules().kind(kind).name);
    let told = outcome.told(ending.depth, ending.with_amulet && prize.is_none(), prize);
    let class = voice.view.character().map(|it| format!(" the {}", it.class.name));
    let name = voice.settings.name();
    let unit = voice.interface.scores.unit;
    format!("{name}{}: {told}, with {} {unit}.", class.unwrap_or_default(), ending.score)
}

pub fn victory(voice: Voice<'_>) -> Vec<Row> {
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
    let view = voice.view;
    let (heading, prize, reward) = match view.quest().zip(view.character()) {
        None => ("YOU HAVE WON", "Amulet of Yendor", "The dealers are already at the door."),
        Some((quest, character)) => {
            let reward = if character.class.talents.contains(Talent::Cloistered) {
                "A monastery waits for you to lead it."
            } else {
                "A guild waits for you to lead it."
            };
            ("YOU ARE A COMPLETE WINNER", view.rules().kind(quest).name, reward)
        }
    };
    rows.extend([Row::default(), Row::new(heading, Ink::Title), Row::default()]);
    let tale = format!(
        "{} has brought the {prize} up from level {}, in {} turns. Few ever see the sky again. \
         {reward}",
        voice.settings.name(),
        view.max_depth(),
        view.turn(),
    );
    rows.extend(wrap(&tale, WIDE).into_iter().map(|line| Row::new(line, Ink::Text)));
    rows.into_iter().map(|row| row.centred(WIDE).fitted(WIDE)).collect()
}

/// The identified pack, which a winner sells, in two columns if one would take more than so many
/// lines.
pub fn final_pack(voice: Voice<'_>, ending: Ending, cells: usize, lines: usize) -> Vec<Row> {
    let line = |letter: String, price: i64, name: String| {
        Row::new(letter, Ink::Key).and(format!("{price:>7}  "), Ink::Gold).and(name, Ink::Text)
    };
    let won = ending.fate == Fate::Won;
    let lot = |(item, price): &(ItemView, i64)| {
        let letter = format!("{})", item.letter.unwrap_or(' '));
        if won {
            line(letter, *price, voice.name(item))
        } else {
            Row::new(letter + " ", Ink::Key).then(voice.item_row(item))
        }
    };
    let mut lots: Vec<_> = voice.view.final_pack().iter().map(lot).collect();
    let status = voice.view.status();
    if won {
        lots.push(line("  ".into(), status.gold.into(), "gold in your purse".into()));
        let earned = line("  ".into(), status.experience.into(), "experience".into());
        lots.extend(voice.view.character().map(|_| earned));
    }
    if lots.len() + 4 > lines && cells >= 76 {
        let second = lots.split_off(lots.len().div_ceil(2));
        let second = second.into_iter().chain([Row::default()]);
        lots = lots
            .into_iter()
            .zip(second)
            .map(|(left, right)| left.fitted(cells / 2).then(right))
            .collect();
    }
    let (heading, total) = if won {
        (
            "You have won! Your pack is sold.",
            line("  ".into(), ending.score, "in all".into()).inked(Ink::Title),
        )
    } else {
        let heading =
            if lots.is_empty() { "Your pack was empty." } else { "This is what you carried." };
        (heading, Row::new(format!("{} gold", status.gold), Ink::Gold))
    };
    [vec![Row::new(heading, Ink::Title), Row::default()], lots, vec![Row::default(), total]]
        .concat()
}
