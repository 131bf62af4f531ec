//! Articles, plurals and lists.

use yendor_engine::rules::Ruleset;
use yendor_engine::{Cause, Direction, Pos, clean_text};

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// `presses a key` for `press a key`.
pub fn third_person(phrase: &str) -> String {
    let (verb, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
    let verb = match verb.strip_suffix('y') {
        None if verb == "have" => "has".into(),
        Some(stem) if !stem.ends_with(['a', 'o']) => format!("{stem}ies"),
        _ if verb.ends_with(['s', 'h', 'o']) => format!("{verb}es"),
        _ => format!("{verb}s"),
    };
    format!("{verb} {rest}").trim_end().to_owned()
}

/// `a dart` or `an emu`.
pub fn with_article(noun: &str) -> String {
    let vowel = noun.starts_with(|c: char| "aeiou".contains(c.to_ascii_lowercase()));
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// `a cloak of protection`, but `boots of dancing`.
pub fn some(name: &str) -> String {
    let head = name.split(" of ").next().unwrap_or(name);
    if head.ends_with('s') || head.ends_with("dust") || head == "tripe" {
        name.to_owned()
    } else {
        with_article(name)
    }
}

/// `a dart` or `3 darts`.
pub fn counted(count: i32, noun: &str) -> String {
    if count == 1 && noun == "tripe" {
        return "some tripe".into();
    }
    if count == 1 { with_article(noun) } else { format!("{count} {}", plural(noun)) }
}

pub fn plural(noun: &str) -> String {
    match noun.strip_suffix("berry") {
        Some(stem) => format!("{stem}berries"),
        None if noun.ends_with('s') || matches!(noun, "shuriken" | "tripe") => noun.to_owned(),
        None if noun.ends_with("ch") => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

/// A count of tenths as a decimal: `45`, `0.5`. The status shows weights so.
pub fn tenths(count: i32) -> String {
    match count % 10 {
        0 => (count / 10).to_string(),
        part => format!("{}.{part}", count / 10),
    }
}

/// `a, b and c`.
pub fn listed(things: &[String]) -> String {
    joined(things, "and")
}

/// `a, b or c`.
pub fn alternatives(things: &[String]) -> String {
    joined(things, "or")
}

fn joined(things: &[String], conjunction: &str) -> String {
    match things {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} {conjunction} {last}", first.join(", ")),
    }
}

/// Text from outside, without anything that a terminal would act on.
pub fn printable(text: &str) -> String {
    let harmless =
        |c: char| c.is_ascii_graphic() || !clean_text(c.encode_utf8(&mut [0; 4])).is_empty();
    text.chars()
        .filter_map(|c| if c.is_whitespace() { Some(' ') } else { harmless(c).then_some(c) })
        .collect()
}

/// What killed a hero, as the tombstone and the score list name it: `an emu`, `starvation`.
pub fn killer(cause: Cause, rules: &Ruleset) -> String {
    let name = cause.name(rules);
    if cause.takes_article() { with_article(name) } else { name.to_owned() }
}

pub fn compass(direction: Direction) -> String {
    format!("{direction:?}").to_lowercase()
}

/// Where one cell is from another: `3 east, 1 north`.
pub fn bearing(from: Pos, to: Pos) -> String {
    let leg = |length: i32, less: &str, more: &str| {
        (length != 0).then(|| format!("{} {}", length.abs(), if length < 0 { less } else { more }))
    };
    let legs = [leg(to.x() - from.x(), "west", "east"), leg(to.y() - from.y(), "north", "south")];
    let legs: Vec<_> = legs.into_iter().flatten().collect();
    if legs.is_empty() { "here".into() } else { legs.join(", ") }
}
