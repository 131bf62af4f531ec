//! The tombstone, the victory, the sale and the scores.

use yendor_engine::rules::Talent;
use yendor_engine::{Cause, Ending, Fate, ItemView};

use crate::grammar::killer;
use crate::panel::{Block, Lot, ScoreOutcome, Scores};
use crate::settings::Settings;
use crate::style::{Ink, Row, Span};
use crate::words::Voice;

/// The verses on a tombstone.
pub fn inscription(
    settings: &Settings,
    cause: Cause,
    depth: i32,
    score: i64,
    year: i32,
) -> Vec<Vec<Span>> {
    let variant = settings.variant();
    let line = |text: &str, ink| Span { text: text.into(), ink };
    vec![
        vec![line("HERE LIES", Ink::Faint)],
        vec![line(settings.name(), Ink::Title)],
        vec![
            line("killed by", Ink::Text),
            line(&killer(cause, variant.rules()), Ink::Bad),
            line(&format!("on level {depth}"), Ink::Text),
        ],
        vec![
            line(&format!("{score} {}", variant.interface().scores.unit), Ink::Gold),
            line(&year.to_string(), Ink::Faint),
        ],
    ]
}

/// Those of a made-up death. `random_u64` is any random number.
pub fn made_up_inscription(settings: &Settings, year: i32, random_u64: u64) -> Vec<Vec<Span>> {
    let monsters = settings.variant().rules().monsters.all().map(|(id, _)| Cause::Monster(id));
    let causes: Vec<_> =
        monsters.chain([Cause::Arrow, Cause::Dart, Cause::Bolt, Cause::Starvation]).collect();
    let cause = causes[(random_u64 / 10_000 % causes.len() as u64) as usize];
    let gold = 1 + (random_u64 % 100) as i64;
    let depth = 1 + (random_u64 / 100 % 100) as i32;
    inscription(settings, cause, depth, gold, year)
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

pub fn victory(voice: Voice<'_>) -> Block {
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
    let tale = format!(
        "{} has brought the {prize} up from level {}, in {} turns. Few ever see the sky again. \
         {reward}",
        voice.settings.name(),
        view.max_depth(),
        view.turn(),
    );
    Block::Victory { heading: heading.into(), tale }
}

/// The identified pack, which a winner sells.
pub fn final_pack(voice: Voice<'_>, ending: Ending) -> Vec<Block> {
    let pack = voice.view.final_pack();
    let status = voice.view.status();
    let unlettered = |price, name: Row| Lot { letter: None, price, name };
    if ending.fate != Fate::Won {
        let carried = |(item, _): &(ItemView, i64)| Lot {
            letter: item.letter,
            price: None,
            name: voice.item_row(item),
        };
        let heading =
            if pack.is_empty() { "Your pack was empty." } else { "This is what you carried." };
        let total = unlettered(None, Row::new(format!("{} gold", status.gold), Ink::Gold));
        let lots = pack.iter().map(carried).collect();
        return vec![Block::Heading(heading.into()), Block::Lots { lots, total }];
    }
    let priced = |price: i64, name: &str| unlettered(Some(price), Row::new(name, Ink::Text));
    let sold = |(item, price): &(ItemView, i64)| Lot {
        letter: item.letter,
        ..priced(*price, &voice.name(item))
    };
    let mut lots: Vec<_> = pack.iter().map(sold).collect();
    lots.push(priced(status.gold.into(), "gold in your purse"));
    if voice.view.character().is_some() {
        lots.push(priced(status.experience.into(), "experience"));
    }
    let total = priced(ending.score, "in all");
    vec![Block::Heading("You have won! Your pack is sold.".into()), Block::Lots { lots, total }]
}

/// The career, and then every table.
pub fn all_scores(scores: &Scores) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !scores.career.0.is_empty() {
        blocks.push(Block::Career(scores.career.clone()));
    }
    blocks.push(if scores.tables.is_empty() {
        Block::Paragraph("No scores yet.".into(), Ink::Faint)
    } else {
        Block::Scores(scores.tables.clone())
    });
    blocks
}
