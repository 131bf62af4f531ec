//! Finds the one sentence of a reply that is meant as its action.

use serde_json::{Map, Value};

use super::grammar::{LONGEST_ORDER, is_hedged, parse};
use super::name::{direction, words_of};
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
const ARGUMENT_KEYS: &str =
    "item spell prayer chant thing direction monster target place destination x y count times";
/// The keys under which the arguments may be an object, a list or a string.
const BUNDLE_KEYS: [&str; 3] = ["arguments", "args", "parameters"];
/// An action in quotes is meant after one of these, and may be ruled out after any other word.
const CHOOSING: &str = "is be say choose use do try with will ill should lets now so action";
/// How a sentence begins that takes back what came before it.
const RETRACTIONS: [&str; 6] =
    ["actually", "instead,", "on second thought", "no,", "no wait", "wait,"];

/// The part of a reply to [`parse`]. It is short, however long the reply is.
pub fn gist(reply: &str) -> String {
    let tail = &reply[reply.ceil_char_boundary(reply.len().saturating_sub(LONGEST_REPLY))..];
    let text = tail.to_lowercase();
    let text = text.rsplit("</think>").next().unwrap_or_default();
    // Thinking that was cut short has come to no action.
    let text = text.split("<think>").next().unwrap_or_default();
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
    if let [_, later @ ..] = &sentences(text)[..]
        && let Some(place) = later.iter().rposition(|it| is_retraction(it))
    {
        return unmarked(&later[place..].join("\n"));
    }
    let first = opening(text);
    let last_line = text.trim().rsplit_once('\n').map(|it| it.1).filter(|it| is_order(it));
    match last_line {
        Some(last) if !is_order(first) => last.into(),
        Some(last) if parse(last) != parse(first) => format!("{first} or {last}"),
        _ => first.into(),
    }
}

fn is_retraction(sentence: &str) -> bool {
    let sentence = sentence.trim_start_matches(|c: char| !c.is_alphanumeric());
    RETRACTIONS.iter().any(|it| sentence.starts_with(it))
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
    let bundle = BUNDLE_KEYS.iter().find_map(|it| object.get(*it));
    let inner = bundle.and_then(Value::as_object);
    if let Some(action) = inner.and_then(action_in) {
        return Some(action);
    }
    let mut action = match VERB_KEYS.iter().find_map(|key| object.get(*key))? {
        Value::String(words) => words.clone(),
        Value::Object(nested) => action_in(nested)?,
        _ => return None,
    };
    let arguments = inner.unwrap_or(object);
    let named = ARGUMENT_KEYS.split(' ').filter_map(|key| Some((key, arguments.get(key)?)));
    let unnamed = if inner.is_some() { None } else { bundle };
    for (key, value) in named.chain(unnamed.map(|it| ("", it))) {
        let link = if matches!(key, "monster" | "target") { " at " } else { " " };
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
    let mut clause = &sentence[..ends.min().unwrap_or(sentence.len())];
    // In `wait - explore`, it is the first word that is the remark.
    let has_rival = is_order(&sentence[clause.len()..]) && words_of(clause).len() == 1;
    if let Some((before, aside)) = clause.split_once(" (")
        && (!is_order(clause) || is_prose(aside))
    {
        clause = before;
    }
    let is_withdrawn = has_rival || is_retraction(&sentence[clause.len()..]);
    if is_order(clause) && !is_withdrawn { clause } else { sentence }
}

/// Whether words in brackets are too many to be part of a name, and say nothing of a place.
fn is_prose(aside: &str) -> bool {
    let words = words_of(aside);
    let is_bearing = |word: &String| direction(word).is_some() || word.parse::<u8>().is_ok();
    words.len() > 2 && !words.iter().any(is_bearing)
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
        let lead = words_of(sentence.split(mark).next()?).pop();
        let is_chosen = lead.is_none_or(|word| CHOOSING.split(' ').any(|it| it == word));
        spans.next().filter(|&only| is_chosen && spans.next().is_none() && is_order(only))
    });
    let conclusion = [": ", ", so "].into_iter().find_map(|it| sentence.rsplit_once(it));
    quoted.or(conclusion.map(|it| it.1).filter(|it| is_order(it)))
}

/// The last lines that are written alike: as entries of a list or not, with full stops or not.
fn last_block(text: &str) -> Vec<&str> {
    let style = |line: &str| {
        let is_entry = line.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        (is_entry || line.starts_with("* "), line.ends_with('.'))
    };
    let lines: Vec<_> =
        text.lines().map(str::trim).filter(|it| !sentences(it).is_empty()).collect();
    let block = lines.chunk_by(|a, b| style(a) == style(b)).next_back().unwrap_or_default();
    block.iter().flat_map(|line| sentences(line)).collect()
}

/// The last sentence, or else the first if it is the only order and nothing takes it back.
fn unmarked(text: &str) -> String {
    let sentences = sentences(text);
    let (Some(first), Some(last)) = (sentences.first(), sentences.last()) else {
        return String::new();
    };
    let orders: Vec<_> = sentences.iter().filter_map(|it| order_in(it)).collect();
    // The last step of a plan is not what is wanted first.
    let is_sequel = words_of(last).first().is_some_and(|it| it == "then") && is_order(last);
    let steps = if is_sequel { orders.clone() } else { last_block(text) };
    let steps: Vec<_> =
        steps.iter().map(|it| first_clause(it.trim_start_matches("then "))).collect();
    if steps.iter().all(|it| is_order(it))
        && steps.iter().any(|it| parse(it) != parse(steps[0]))
        && !is_retraction(last)
    {
        return steps.join(" then ");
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
