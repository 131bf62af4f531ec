//! What a panel puts on the top line.

use unicode_truncate::UnicodeTruncateStr;

use super::hints::{answer_line, hint_line};
use crate::panel::{Content, Expected, KeyRole, List, Panel, TextInput};
use crate::style::{Ink, Row};

pub fn prompt_row(panel: &Panel, cells: usize) -> Option<Row> {
    let question = |prompt| {
        let answers = answer_line(prompt, &panel.hints);
        let answers = if answers.is_empty() { " ".into() } else { format!(" ({answers}) ") };
        Row::new(&panel.title, Ink::Title).and(answers, Ink::Faint)
    };
    let followed_by = |start: Row, input| {
        let room = cells.saturating_sub(start.width() + 1);
        start.then(input_row(input, room))
    };
    Some(match &panel.content {
        Content::Prompt(prompt) => match &prompt.expected {
            Expected::Text(input) => followed_by(question(Some(prompt)), input),
            _ => question(Some(prompt)),
        },
        Content::List(List { search: Some(input), .. }) => {
            followed_by(Row::new("Type to filter: ", Ink::Title), input)
        }
        Content::List(List { keys: KeyRole::PackLetters, .. }) => question(None),
        Content::Aim(aim) => {
            let gap = if panel.title.is_empty() { "" } else { " " };
            Row::new(format!("{}{gap}", panel.title), Ink::Title)
                .and(format!("{}.", aim.description), Ink::Text)
                .and(format!("  {}", hint_line(&panel.hints)), Ink::Faint)
        }
        _ => return None,
    })
}

/// As much of its end as fits in so many cells.
pub fn input_row(input: &TextInput, cells: usize) -> Row {
    let ink = if input.is_selected { Ink::Selected } else { Ink::Text };
    Row::new(input.text.unicode_truncate_start(cells).0, ink)
}
