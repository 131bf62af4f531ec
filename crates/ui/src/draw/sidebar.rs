//! The sidebar of a wide screen, in rows.

use crate::grammar::capitalized;
use crate::input::{Control, Hint};
use crate::keymap::Keymap;
use crate::panel::{Gauge, PackEntry, Sidebar, Sighting};
use crate::style::{Ink, Row, Theme, pad, width};

/// Its rows, the most pressing first.
pub fn sidebar_rows(
    sidebar: &Sidebar,
    keymap: &Keymap,
    theme: Theme,
    cells: usize,
    lines: usize,
) -> Vec<Row> {
    let mut rows = vitals(sidebar, theme, cells);
    let lettered = |entry: &PackEntry| {
        Row::new(format!("{}) ", entry.letter), Ink::Faint).and(&entry.name.text, entry.name.ink)
    };
    let pack = format!("Pack {}/{}", sidebar.slots_used, sidebar.slots);
    let mut sections = [
        ("In use", sidebar.in_use.iter().map(lettered).collect::<Vec<_>>()),
        (&pack, sidebar.pack.iter().map(lettered).collect()),
        ("In view", sidebar.in_view.iter().map(|it| sighting(it, theme)).collect()),
    ];
    // What is in view changes at every step, so it goes last; but it is the last to lose its room.
    let mut room = lines.saturating_sub(rows.len() + usize::from(lines > 24) * 2);
    for index in [2, 0, 1] {
        let entries = &mut sections[index].1;
        let most = room.saturating_sub(2).min(if index == 2 { 8 } else { usize::MAX });
        if entries.len() > most {
            let hidden = entries.len() + 1 - most;
            entries.truncate(most.saturating_sub(1));
            entries.extend((most > 1).then(|| Row::new(format!("and {hidden} more"), Ink::Faint)));
        }
        room -= if entries.is_empty() { 0 } else { entries.len() + 2 };
    }
    for (heading, entries) in sections.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        rows.extend([Row::default(), Row::new(heading, Ink::Title)]);
        rows.extend(entries);
    }
    if lines > 24 {
        rows.resize(lines - 1, Row::default());
        rows.push(reminders(&sidebar.hints, keymap, cells));
    }
    rows
}

fn vitals(sidebar: &Sidebar, theme: Theme, cells: usize) -> Vec<Row> {
    let remarked = |words: String, ink, remark: String| {
        Row::new(words, ink).and(format!("  {remark}"), Ink::Faint)
    };
    let wizard = if sidebar.is_wizard { "  wizard" } else { "" };
    let mut rows =
        vec![remarked(sidebar.name.clone(), Ink::Title, format!("{}{wizard}", sidebar.game))];
    if let Some((class, pace)) = sidebar.class {
        rows.push(remarked(capitalized(class), Ink::Text, format!("pace {pace}")));
    }
    rows.push(remarked(
        format!("Depth {}", sidebar.depth),
        Ink::Text,
        format!("turn {}", sidebar.turn),
    ));
    rows.push(Row::default());
    rows.extend(sidebar.gauges.iter().map(|gauge| gauge_row(gauge, theme, cells)));
    rows.extend(sidebar.doing.map(|doing| Row::new(format!("Busy {doing}"), Ink::Warning)));

    let mut words = Row::default();
    for condition in sidebar.hunger.iter().chain(&sidebar.conditions) {
        if words.width() + width(&condition.text) > cells {
            rows.push(std::mem::take(&mut words));
        }
        words = words.and(&condition.text, condition.ink).and(" ", Ink::Text);
    }
    if !words.0.is_empty() {
        rows.push(words);
    }
    rows
}

fn gauge_row(gauge: &Gauge, theme: Theme, cells: usize) -> Row {
    let length = cells.saturating_sub(15).clamp(4, 28);
    let whole = gauge.whole.max(1);
    let filled = (gauge.part.clamp(0, whole) as usize * length).div_ceil(whole as usize);
    let (full, empty) = theme.gauge();
    Row::new(pad(&gauge.label, 7), Ink::Faint)
        .and(full.repeat(filled), gauge.ink)
        .and(empty.repeat(length - filled), Ink::Border)
        .and(format!(" {}", gauge.figure), Ink::Text)
}

fn sighting(seen: &Sighting, theme: Theme) -> Row {
    let row = Row::new(theme.glyph(seen.icon.spot), seen.icon.spot.ink)
        .and(format!(" {}", seen.name), Ink::Text);
    match &seen.demeanor {
        Some(demeanor) => row.and("  ", Ink::Text).and(&demeanor.text, demeanor.ink),
        None => row,
    }
}

fn reminders(hints: &[Hint], keymap: &Keymap, cells: usize) -> Row {
    let mut row = Row::default();
    for hint in hints {
        let Control::Command(action) = hint.control else { continue };
        let Some(key) = keymap.key(action).map(|key| key.to_string()) else { continue };
        if row.width() + width(&key) + 1 + hint.label.len() <= cells {
            row = row.and(key, Ink::Key).and(format!(" {}  ", hint.label), Ink::Faint);
        }
    }
    row
}
