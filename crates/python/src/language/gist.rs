//! Finds the one sentence of a reply that is meant as its action.

use serde_json::{Map, Value};

use super::grammar::{LONGEST_ORDER, is_hedged, parse};
use super::name::words_of;
use super::order::Order;

/// Of a longer reply, only the last so many bytes are read.
pub const LONGEST_REPLY: usize = 16 << 10;

/// What an action may stand between.
const TAGS: [(&str, &str); 4] = [
    ("<action>", "</action>"),
    ("<|action|>", "<|end|>"),
    ("<answer>", "</answer>"),
    ("\\boxed{", "}"),
];
/// The last word before a colon that an action follows. The others yield to `action`.
const LABELS: [&str; 6] = ["action", "command", "answer", "move", "reply", "decision"];
/// The keys of a JSON object that hold an action, and then those that hold what follows its verb.
const VERB_KEYS: [&str; 5] = ["action", "command", "name", "move", "answer"];
const ARGUMENT_KEYS: [&str; 8] =
    ["item", "spell", "direction", "target", "destination", "x", "y", "count"];

/// The part of a reply to [`parse`]. It is short, however long the reply is.
pub fn gist(reply: &str) -> String {
    let tail = &reply[reply.ceil_char_boundary(reply.len().saturating_sub(LONGEST_REPLY))..];
    let text = tail.to_lowercase();
    let text = text.rsplit("</think>").next().unwrap_or_default();
    let mut gist = if let Some(marked) = tagged(text).or_else(|| in_json(text)) {
        opening(&marked).into()
    } else if let Some(labelled) = labelled(text) {
        after_label(&labelled)
    } else {
        unmarked(text)
    };
    gist.truncate(gist.ceil_char_boundary(LONGEST_ORDER + 1));
    gist
}

fn opening(text: &str) -> &str {
    first_clause(sentences(text).first().unwrap_or(&""))
}

/// A label may be part of the reasoning, so a last line that is an order has a claim too.
fn after_label(text: &str) -> String {
    let first = opening(text);
    let last_line = text.trim().rsplit_once('\n').map(|it| it.1).filter(|it| is_order(it));
    match last_line {
        Some(last) if !is_order(first) => last.into(),
        Some(last) if parse(last) != parse(first) => format!("{first} or {last}"),
        _ => first.into(),
    }
}

fn tagged(text: &str) -> Option<String> {
    TAGS.iter().find_map(|(open, close)| {
        let inside = text.rsplit_once(open)?.1.split(close).next()?;
        Some(in_json(inside).unwrap_or(inside.replace("\\text{", "")))
    })
}

/// The action of the last object that has one.
fn in_json(text: &str) -> Option<String> {
    let mut action = None;
    let mut rest = text;
    while let Some(start) = rest.find('{') {
        let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter();
        let mut length = 1;
        if let Some(Ok(object)) = values.next() {
            action = action_in(&object).or(action);
            length = values.byte_offset();
        }
        rest = &rest[start + length..];
    }
    action
}

fn action_in(object: &Map<String, Value>) -> Option<String> {
    let inner =
        ["arguments", "args", "parameters"].iter().find_map(|it| object.get(*it)?.as_object());
    if let Some(action) = inner.and_then(action_in) {
        return Some(action);
    }
    let mut action = match VERB_KEYS.iter().find_map(|key| object.get(*key))? {
        Value::String(words) => words.clone(),
        Value::Object(nested) => action_in(nested)?,
        _ => return None,
    };
    let arguments = inner.unwrap_or(object);
    for (key, value) in ARGUMENT_KEYS.iter().filter_map(|&key| Some((key, arguments.get(key)?))) {
        let link = if key == "target" { " at " } else { " " };
        match value {
            Value::Null => {}
            Value::String(words) => action += &format!("{link}{words}"),
            other => action += &format!("{link}{other}"),
        }
    }
    Some(action)
}

/// What follows the last `Action:`, or the like.
fn labelled(text: &str) -> Option<String> {
    let after = |labels: &[&str]| {
        text.rmatch_indices(':').find_map(|(colon, _)| {
            let before = text[..colon].trim_end_matches(|c: char| "*_`\"' ".contains(c));
            let before = before.strip_suffix(" is").unwrap_or(before);
            let label = before.rsplit(|c: char| !c.is_alphabetic()).next()?;
            let after = text[colon + 1..].trim_start();
            // As in a dictionary of Python's, or JSON that is cut short.
            let quoted =
                ['\'', '"'].iter().find_map(|&it| Some(after.strip_prefix(it)?.split_once(it)?.0));
            labels.contains(&label).then(|| quoted.unwrap_or(after).to_owned())
        })
    };
    after(&LABELS[..1]).or_else(|| after(&LABELS[1..]))
}

/// Those that have words. The number of an entry in a list, and the fence of some code, are none.
fn sentences(text: &str) -> Vec<&str> {
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|it| !it.contains('`') && !is_order(it))
    };
    let mut found = Vec::new();
    for line in text.lines().filter(|line| !is_fence(line)) {
        let parts: Vec<_> = line.split(". ").flat_map(|it| it.split("! ")).collect();
        let is_numbered = parts.len() > 1 && parts[0].trim().parse::<u8>().is_ok();
        found.extend(
            parts.into_iter().skip(is_numbered.into()).flat_map(|it| it.split_inclusive("? ")),
        );
    }
    found.retain(|sentence| sentence.contains(char::is_alphanumeric));
    found
}

fn is_order(sentence: &str) -> bool {
    match parse(sentence) {
        Ok(Order::Bare(name)) => name.way().is_some(),
        Ok(_) => true,
        Err(_) => false,
    }
}

/// An order without the remark after it, as in `explore (nothing is near)`.
fn first_clause(sentence: &str) -> &str {
    let ends = [" - ", " — ", " – ", " -- ", " #", " //"].iter().filter_map(|it| sentence.find(it));
    let clause = &sentence[..ends.min().unwrap_or(sentence.len())];
    match clause.split_once(" (") {
        Some((before, _)) if !is_order(clause) && is_order(before) => before,
        _ if is_order(clause) => clause,
        _ => sentence,
    }
}

/// The order that a sentence is, that it ends with after a colon, or that is all it quotes.
fn order_in(sentence: &str) -> Option<&str> {
    let clause = first_clause(sentence);
    if is_order(clause) {
        return Some(clause);
    }
    if is_hedged(sentence) {
        return None;
    }
    let quoted = ["`", "\"", "**"].into_iter().find_map(|mark| {
        let mut spans = sentence.split(mark).skip(1).step_by(2).filter(|it| !it.is_empty());
        spans.next().filter(|&only| spans.next().is_none() && is_order(only))
    });
    let conclusion = [": ", ", so "].into_iter().find_map(|it| sentence.rsplit_once(it));
    quoted.or(conclusion.map(|it| it.1).filter(|it| is_order(it)))
}

/// The last sentence, or else the first if it is the only order and nothing takes it back.
fn unmarked(text: &str) -> String {
    let sentences = sentences(text);
    let (Some(first), Some(last)) = (sentences.first(), sentences.last()) else {
        return String::new();
    };
    let orders: Vec<_> = sentences.iter().filter_map(|it| order_in(it)).collect();
    // A list of nothing but orders is a plan, of which the last is not what is wanted first.
    let is_plan = sentences.iter().all(|it| is_order(first_clause(it)));
    if is_plan && orders.iter().any(|it| parse(it) != parse(orders[0])) {
        return orders.join(" then ");
    }
    let is_remark =
        |it: &&str| !words_of(it).iter().any(|it| matches!(&it[..], "actually" | "instead" | "no"));
    match (order_in(last), &orders[..]) {
        (Some(order), _) => order.into(),
        (None, [only]) if is_order(first_clause(first)) && sentences.iter().all(is_remark) => {
            (*only).into()
        }

        _ => (*last).into(),
    }
}
