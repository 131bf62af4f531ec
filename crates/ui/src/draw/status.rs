//! A status line in as few cells as there are.

use yendor_engine::WIDTH;
use yendor_variants::interface::Stat;

use crate::panel::{Figure, StatusLine};
use crate::style::{Ink, Row, clip};

/// From nearly the original's layout down to what a very narrow screen can hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Spacing {
    Tight,
    /// Without the best of each attribute, and with the title cut to fit.
    Short,
    Bare,
    Vital,
}

pub fn status_row(line: &StatusLine, cells: usize) -> Row {
    // Such lines keep off the last column.
    let cells = if line.close_labels { cells.min(WIDTH as usize - 1) } else { cells };
    let mut row = line.spelled_out();
    for spacing in [Spacing::Tight, Spacing::Short, Spacing::Bare, Spacing::Vital] {
        if row.width() > cells {
            row = squeezed(line, spacing, cells);
        }
    }
    row
}

fn squeezed(line: &StatusLine, spacing: Spacing, cells: usize) -> Row {
    let is_kept = |figure: &&Figure| match figure.stat {
        Stat::Gold | Stat::Experience | Stat::Carry | Stat::Branch => spacing < Spacing::Vital,
        Stat::Title => spacing < Spacing::Bare,
        _ => true,
    };
    let mut row = Row::default();
    let mut title = None;
    for figure in line.figures.iter().filter(is_kept) {
        if !row.0.is_empty() {
            row.push(" ", Ink::Text);
        }
        if spacing >= Spacing::Bare {
            row.push(initials(figure.label, line), Ink::Faint);
        } else if !figure.label.is_empty() {
            row.push(line.label_of(figure), Ink::Faint);
        }
        if figure.stat == Stat::Title {
            title = Some(row.0.len());
        }
        if spacing >= Spacing::Short && matches!(figure.stat, Stat::Score(_)) {
            row.push(&figure.value, figure.ink);
        } else if line.close_labels && spacing <= Spacing::Short {
            row.push(figure.aligned(), figure.ink);
        } else {
            row.push(figure.aligned().trim_start(), figure.ink);
        }
    }
    if let Some(index) = title
        && spacing == Spacing::Short
    {
        let excess = row.width().saturating_sub(cells);
        let text = &mut row.0[index].text;
        *text = clip(text, text.len().saturating_sub(excess)).to_owned();
    }
    row
}

/// A label's first letter, or its first two if another in the line begins alike.
fn initials(label: &str, line: &StatusLine) -> String {
    let alike =
        line.figures.iter().filter(|other| other.label.chars().next() == label.chars().next());
    label.chars().take(alike.count().min(2)).collect()
}
