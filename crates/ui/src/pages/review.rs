//! Looking back on a finished game: what was not known, and what to tell others.

use yendor_engine::{Game, ItemView};

use super::endings::epitaph;
use crate::grammar::capitalized;
use crate::host::GameKind;
use crate::panel::Block;
use crate::settings::Settings;
use crate::style::{Ink, Span};
use crate::words::Voice;

/// Each entry of the pack that was more than the hero knew, as it seemed and as it was.
pub fn unknown_in_pack(voice: Voice<'_>) -> Vec<(ItemView, ItemView)> {
    let truths = voice.view.final_pack().into_iter().map(|(item, _)| item);
    let differs = |(seemed, truth): &(ItemView, ItemView)| voice.name(seemed) != voice.name(truth);
    voice.view.pack().zip(truths).filter(differs).collect()
}

/// What he carried comes first, then the kinds that he had nicknamed, and then all the rest.
pub fn unknown_items(voice: Voice<'_>) -> Vec<Block> {
    let carried = unknown_in_pack(voice);
    let mut kinds = voice.view.final_unknown_kinds();
    kinds.retain(|(_, kind)| carried.iter().all(|(_, item)| item.kind != kind.kind));
    let (nicknamed, others): (Vec<_>, Vec<_>) =
        kinds.into_iter().partition(|(seemed, _)| seemed.called.is_some());

    let mut blocks = Vec::new();
    if carried.is_empty() {
        blocks.push(Block::Paragraph("You knew all that you carried.".into(), Ink::Text));
    }
    for (heading, items) in [
        ("In your pack", carried),
        ("What you had named", nicknamed),
        ("The other kinds that you never learnt", others),
    ] {
        if !items.is_empty() {
            let runs = items.iter().map(|(seemed, truth)| unmasking(voice, seemed, truth));
            blocks.extend([Block::Heading(heading.into()), Block::Log(runs.collect())]);
        }
    }
    blocks
}

fn unmasking(voice: Voice<'_>, seemed: &ItemView, truth: &ItemView) -> Vec<Span> {
    let verb = if seemed.count == 1 { "was" } else { "were" };
    let before = format!("{} {verb}", capitalized(&voice.name(seemed)));
    // Its appearance has just been given.
    let looks = truth.appearance.map(|it| format!(" ({})", it.words())).unwrap_or_default();
    let after = voice.name(truth).replacen(&looks, "", 1) + ".";
    vec![Span { text: before, ink: Ink::Faint }, Span { text: after, ink: Ink::Text }]
}

/// A few lines that say how a finished game went, and how to play the same dungeon: by a link
/// to the `site`, or else by a command.
pub fn share_lines(
    game: &Game,
    settings: &Settings,
    kind: GameKind,
    assisted: bool,
    site: Option<&str>,
) -> Vec<String> {
    let view = game.view();
    let variant = settings.variant();
    let seed = game.seed();
    let dungeon = if kind == GameKind::Daily {
        format!("daily game of {}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100)
    } else {
        format!("seed {seed}")
    };
    let marks = [
        kind.unscored_mark(),
        view.was_wizard().then_some("wizard"),
        assisted.then_some("with the bot"),
    ];
    let marks: String = marks.into_iter().flatten().map(|mark| format!(", {mark}")).collect();

    let mut lines = vec![format!("Yendor: {}, {dungeon}{marks}", variant.title())];
    lines.extend(view.ending().map(|ending| epitaph(Voice::new(view, settings), ending)));
    lines.push(format!("Turn {}, deepest level {}.", view.turn(), view.max_depth()));
    if !matches!(kind, GameKind::Tutorial | GameKind::Custom) {
        lines.push(match site {
            Some(site) => format!("Same dungeon: {site}?variant={variant}&seed={seed}"),
            None => format!("Same dungeon: yendor --variant {variant} --seed {seed}"),
        });
    }
    lines
}
