//! Hints in words, by their keys.

use crate::input::{Control, Hint};
use crate::panel::Prompt;

/// The key that does it, or what to type.
pub fn key_name(hint: &Hint) -> String {
    match (hint.control, hint.control.key()) {
        (Control::Type(what), _) => what.into(),
        (Control::Undo, _) => "Backspace".into(),
        (_, key) => key.map(|key| key.to_string()).unwrap_or_default(),
    }
}

/// As `Enter: choose  Esc: close`.
pub fn hint_line(hints: &[Hint]) -> String {
    let phrases: Vec<_> = hints.chunk_by(|a, b| a.label == b.label).map(keys_and_label).collect();
    phrases.join("  ")
}

fn keys_and_label(alike: &[Hint]) -> String {
    let keys: Vec<_> = alike.iter().map(key_name).collect();
    format!("{}: {}", either(&keys), alike[0].label)
}

/// As `y or n; S to save it`.
pub fn answer_line(prompt: Option<&Prompt>, hints: &[Hint]) -> String {
    let answers = prompt.map_or(&[][..], |prompt| &prompt.answers);
    let others = prompt.map_or(&[][..], |prompt| &prompt.other_answers);
    let mut line = either(&answers.iter().map(key_name).collect::<Vec<_>>());
    let mut add = |joint: &str, word: &str, hint: &Hint| {
        let joint = if line.is_empty() { "" } else { joint };
        line += &format!("{joint}{} {word} {}", key_name(hint), hint.label);
    };
    for other in others {
        add(", or ", "for", other);
    }
    for hint in hints {
        add("; ", "to", hint);
    }
    line
}

/// Many are glyphs, which read better without commas.
fn either(words: &[String]) -> String {
    match words {
        [first @ .., last] if (1..3).contains(&first.len()) => {
            format!("{} or {last}", first.join(", "))
        }
        _ => words.join(" "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::panel::Expected;

    #[test]
    fn a_hint_is_worded_by_its_key() {
        let hints = [Control::Type("a key").to("explain it"), Control::Back.to("close")];
        assert_eq!(hint_line(&hints), "a key: explain it  Esc: close");
    }

    #[test]
    fn so_are_the_answers_to_a_prompt() {
        let answers = vec![Control::Answer('y').to("yes"), Control::Answer('n').to("no")];
        let prompt = Prompt { answers, ..Prompt::expecting(Expected::NothingElse) };
        let line = answer_line(Some(&prompt), &[Control::Answer('S').to("save it")]);
        assert_eq!(line, "y or n; S to save it");
    }
}
