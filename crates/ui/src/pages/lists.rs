//! Discoveries, past messages and a wizard's tables.

use yendor_engine::ItemView;
use yendor_engine::rules::{ItemClass, Ruleset};

use crate::style::{Ink, Row, Span};
use crate::words::{History, Voice};

/// The classes of a game whose kinds are there to be learnt.
pub fn discoverable(voice: Voice<'_>) -> Vec<ItemClass> {
    let classes = voice.interface.glyphs.items.iter().map(|&(class, _)| class);
    classes.filter(|&class| class.is_disguised() && class != ItemClass::Artifact).collect()
}

pub fn discoveries(voice: Voice<'_>, class: ItemClass) -> Vec<Row> {
    let one = |mut item: ItemView| {
        item.count = 1;
        voice.item_row(&item)
    };
    let rows: Vec<_> = voice.view.discoveries(class).into_iter().map(one).collect();
    if rows.is_empty() {
        return vec![Row::new(format!("You know no {} yet.", Voice::all_of(class)), Ink::Faint)];
    }
    rows
}

/// The key by which a wizard chooses the kind at this place in its table.
pub fn kind_key(index: usize) -> Option<char> {
    char::from_digit(u32::try_from(index).ok()?, 36)
}

pub fn kind_odds(rules: &Ruleset, class: ItemClass) -> Vec<Row> {
    let kinds = rules.items.kinds(class);
    let total = kinds.iter().map(|kind| kind.odds).sum::<i32>().max(1);
    let row = |(index, kind): (usize, &yendor_engine::rules::ItemKind)| {
        Row::new(format!("{}) ", kind_key(index).unwrap_or(' ')), Ink::Key)
            .and(format!("{:>3}% ", (100 * kind.odds + total / 2) / total), Ink::Faint)
            .and(kind.name, Ink::Text)
    };
    kinds.iter().enumerate().map(row).collect()
}

/// The latest messages, in one run for each turn. Before the last `fresh`, only gains and wounds
/// keep their ink.
pub fn message_log(history: &History, most: usize, fresh: usize) -> Vec<Vec<Span>> {
    let mut runs: Vec<Vec<Span>> = Vec::new();
    let stale = history.latest(most).count().saturating_sub(fresh);
    let mut turn = None;
    for (index, entry) in history.latest(most).enumerate() {
        let message = entry.told();
        let fades = index < stale && !matches!(message.ink, Ink::Good | Ink::Bad | Ink::Gold);
        let span = Span { text: message.text, ink: if fades { Ink::Faint } else { message.ink } };
        let same_turn = turn.replace(entry.turn) == Some(entry.turn) && index != stale;
        match runs.last_mut() {
            Some(run) if same_turn => run.push(span),
            _ => runs.push(vec![span]),
        }
    }
    runs
}
