/// The most characters in a name, a nickname or a label.
pub const TEXT_LIMIT: usize = 50;

/// Makes a player's text safe to show: drops control characters, trims, and cuts to the limit.
pub fn clean_text(text: &str) -> String {
    let shown = |c: &char| !c.is_control() && !reorders_text(*c);
    let cut: String =
        text.chars().filter(shown).skip_while(|c| c.is_whitespace()).take(TEXT_LIMIT).collect();
    cut.trim_end().to_owned()
}

/// The same, or None if nothing is left of it.
pub fn name_or_none(name: &str) -> Option<String> {
    Some(clean_text(name)).filter(|name| !name.is_empty())
}

/// Line separators and direction overrides would disturb the text around a name.
fn reorders_text(c: char) -> bool {
    matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_kept_and_control_characters_are_not() {
        assert_eq!(clean_text(" Zoë勇者🐉\x1b[2J\u{202e}\n"), "Zoë勇者🐉[2J");
        assert_eq!(clean_text(&"é".repeat(80)).chars().count(), TEXT_LIMIT);
    }
}
