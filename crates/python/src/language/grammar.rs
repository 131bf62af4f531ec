//! From one sentence to an order. A word that has no place in it makes it unclear.

use yendor_engine::Verb;

use super::name::{Name, direction, words_of};
use super::order::{Deed, Order, Unclear};
use super::vocabulary::{Head, MOST_TIMES, form_of, head_of, nearest_verb};
use crate::actions::ActionKind;

/// The most bytes in a sentence that is to be an order.
pub const LONGEST_ORDER: usize = 300;

/// What may come before the verb, as in `OK, so I will now`.
const LEAD_INS: &str = "i ill im id we lets let me us will shall should must would like am is going \
    want need to try choose decide think ok okay so now next first then therefore thus please just \
    best the my action say actually instead rather";
/// A reason for the order follows any of these.
const REASONS: [&str; 6] = ["because", "since", "so", "as", "hoping", "while"];
/// They turn an order into a doubt, or its opposite.
const HEDGES: [&str; 9] =
    ["not", "dont", "never", "cant", "cannot", "shouldnt", "wont", "if", "unless"];
/// What may follow a verb that needs nothing, as in `search this room again`.
const PADDING: &str = "the this a my of level dungeon floor area room map more further again \
    here around now please on in place put still turn turns time times step steps square squares \
    tile tiles cell cells space spaces once direction moment bit wall walls nearby carefully by first";
/// What may also follow a skill, which chooses its own way.
const SKILL_PADDING: &str = "rest rooms areas corridor corridors passage passages unexplored remaining \
    current surroundings up and heal";
/// After any of these comes the purpose of a verb that has all it needs.
const PURPOSES: [&str; 9] =
    ["to", "for", "until", "toward", "towards", "into", "along", "through", "in"];
/// Any of these makes a wait the skill of resting.
const HEALTH: [&str; 5] = ["heal", "healed", "health", "hp", "recover"];
const STAIRS: [&str; 3] = ["stairs", "downstairs", "upstairs"];

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

/// Whether a sentence asks, says what not to do, or says what to do only in some case.
pub fn is_hedged(sentence: &str) -> bool {
    is_question(sentence) || has_hedge(&words_of(sentence))
}

fn is_question(sentence: &str) -> bool {
    sentence.trim_end().ends_with('?')
}

fn has_hedge(words: &[String]) -> bool {
    words.iter().any(|word| HEDGES.contains(&word.as_str()))
}

/// The order in a sentence.
pub fn parse(sentence: &str) -> Result<Order, Unclear> {
    if sentence.len() > LONGEST_ORDER {
        return Err(Unclear::TooLong(LONGEST_ORDER));
    }
    let all = words_of(sentence);
    if all.is_empty() {
        return Err(Unclear::Empty);
    }
    let words = without_reason(without_lead_in(&all));
    if has_second_order(words) {
        return Err(Unclear::Several);
    }
    if is_question(sentence) || has_hedge(words) {
        return Err(Unclear::Hedged);
    }
    let Some((head, rest)) = head_of(words) else { return without_verb(words) };
    let name = Name::new(rest);
    match head {
        Head::Go | Head::Do(ActionKind::Do(Verb::Move)) => going(head, rest),
        Head::Step => stepping(before("away", rest)),
        Head::Do(ActionKind::Do(Verb::Run))
            if rest.first().is_some_and(|it| it == "to") && target(rest).way().is_none() =>
        {
            travelling(rest)
        }
        Head::UpOrDown => going(Head::Go, words),
        Head::Climb if name.has("down") => alone(Verb::Descend, rest),
        Head::Climb if name.has("up") => alone(Verb::Ascend, rest),
        Head::Climb if names_stairs(&name) => Ok(Order::Stairs),
        Head::Climb => Err(Unclear::Ambiguous("ascend", "descend")),
        Head::Take | Head::Do(ActionKind::Do(Verb::Use)) if names_stairs(&name) => {
            Ok(stairs_verb(&name)
                .map_or(Order::Stairs, |it| Order::Do(Deed::of(ActionKind::Do(it)))))
        }
        Head::Take => deed(ActionKind::Do(Verb::PickUp), rest),
        Head::Shoot => shooting(rest),
        Head::Equip => Ok(Order::Equip(object(rest))),
        Head::Explore => skill(Order::Explore, "explore", rest),
        Head::Rest if name.number().is_some() || name.has("turn") => alone(Verb::Rest, rest),
        Head::Rest => skill(Order::Rest, "rest", rest),
        Head::Do(ActionKind::Do(Verb::Rest))
            if name.has("until") && HEALTH.iter().any(|it| name.has(it)) =>
        {
            skill(Order::Rest, "rest", rest)
        }
        Head::Travel => travelling(rest),
        Head::Fight | Head::Attack => {
            let mut parts = before("until", rest).splitn(2, |word| word == "with");
            let foe = target(parts.next().unwrap_or_default());
            let weapon = object(parts.next().unwrap_or_default());
            Ok(Order::Fight { foe, weapon, once: head == Head::Attack })
        }
        Head::Unlock => {
            let mut parts = rest.splitn(2, |word| word == "with");
            let aim = target(parts.next().unwrap_or_default());
            let object = Name::new(parts.next().unwrap_or(&["key".into()]));
            Ok(Order::Unlock(Deed { object, aim, ..Deed::of(ActionKind::Do(Verb::Apply)) }))
        }
        Head::Look if name.is_any(&["around", "inventory", "map"]) => {
            Ok(Order::Look(Name::default()))
        }
        Head::Look => Ok(Order::Look(target(rest))),
        Head::Help => skill(Order::Help, "help", rest),
        Head::Do(kind) => deed(kind, rest),
    }
}

/// Lead-ins are dropped only if a verb or a direction follows: `i` alone is a pack letter.
fn without_lead_in(words: &[String]) -> &[String] {
    let count = words.iter().take_while(|word| is_in(LEAD_INS, word)).count();
    let begins_order = |&start: &usize| {
        let rest = &words[start..];
        head_of(rest).is_some()
            || matches!(rest, [only] if only.len() > 1 && direction(only).is_some())
    };
    (0..=count).rev().find(begins_order).map_or(words, |start| &words[start..])
}

/// The words that come before one, or all of them.
fn before<'a>(end: &str, words: &'a [String]) -> &'a [String] {
    words.split(|word| word == end).next().unwrap_or_default()
}

fn without_reason(words: &[String]) -> &[String] {
    let reason = words.iter().skip(1).position(|word| REASONS.contains(&word.as_str()));
    reason.map_or(words, |place| &words[..=place])
}

fn has_second_order(words: &[String]) -> bool {
    (1..words.len()).any(|place| {
        let rest = without_lead_in(&words[place + 1..]);
        let begins_order =
            head_of(rest).is_some() || rest.first().is_some_and(|it| direction(it).is_some());
        matches!(words[place].as_str(), "then" | "or") || words[place] == "and" && begins_order
    })
}

fn without_verb(words: &[String]) -> Result<Order, Unclear> {
    if words.len() > 1
        && let Ok(step) = stepping(words)
    {
        return Ok(step);
    }
    Ok(Order::Bare(Name::new(words)))
}

/// Why words without a verb are no order. Only a slip of one letter gets a hint.
pub fn why_verbless(sentence: &str) -> Unclear {
    let mut words = words_of(sentence);
    let Some(verb) = words.first().and_then(|word| nearest_verb(word)) else {
        return Unclear::NoVerb;
    };
    words[0] = verb.into();
    let mended = words.join(" ");
    if mended.is_ascii() && parse(&mended).is_ok() {
        Unclear::Misspelt(mended)
    } else {
        Unclear::NoVerb
    }
}

fn names_stairs(name: &Name) -> bool {
    STAIRS.iter().any(|word| name.has(word))
}

fn stairs_verb(name: &Name) -> Option<Verb> {
    if name.has("down") || name.has("downstairs") {
        Some(Verb::Descend)
    } else if name.has("up") || name.has("upstairs") {
        Some(Verb::Ascend)
    } else {
        None
    }
}

/// What follows `go` or `move`.
fn going(head: Head, rest: &[String]) -> Result<Order, Unclear> {
    let form = || Unclear::Form(form_of(ActionKind::Do(Verb::Move)).to_string());
    let rest = before("away", rest.strip_prefix(&["back".to_owned()]).unwrap_or(rest));
    match rest.first().map(String::as_str) {
        None => Err(form()),
        Some("up" | "down") if !leaves_level(head, &rest[1..]) => Err(match rest[0].as_str() {
            "up" => Unclear::Ambiguous("north", "ascend"),
            _ => Unclear::Ambiguous("south", "descend"),
        }),
        Some("up" | "upstairs") => alone(Verb::Ascend, &rest[1..]),
        Some("down" | "downstairs") => alone(Verb::Descend, &rest[1..]),
        Some(first) => match stepping(rest) {
            Err(Unclear::Form(_)) if direction(first).is_none() => travelling(rest),
            step => step,
        },
    }
}

/// Whether the words after `up` or `down` show that it is not a way across the map.
fn leaves_level(head: Head, rest: &[String]) -> bool {
    let name = Name::new(rest);
    let is_by_stairs = names_stairs(&name) && !PURPOSES.contains(&rest[0].as_str());
    rest.is_empty() && head == Head::Go || is_by_stairs || name.has("level") || name.has("depth")
}

/// A direction, and perhaps a count.
fn stepping(words: &[String]) -> Result<Order, Unclear> {
    let kind = ActionKind::Do(Verb::Move);
    let form = || Unclear::Form(form_of(kind).to_string());
    let place = words.iter().position(|word| direction(word).is_some()).ok_or_else(form)?;
    let earlier = words[..place].iter().filter(|word| !matches!(word.as_str(), "to" | "boulder"));
    let others: Vec<_> = earlier.chain(&words[place + 1..]).cloned().collect();
    if words[place + 1..].iter().take(2).any(|word| direction(word).is_some()) {
        return Err(Unclear::Several);
    }
    let times = count(&others).ok_or_else(form)??;
    Ok(Order::Do(Deed { aim: Name::new(&words[place..=place]), times, ..Deed::of(kind) }))
}

/// The count among some words, which is 1 if they have none. Nothing, if they say anything else.
fn count(words: &[String]) -> Option<Result<usize, Unclear>> {
    const NUMBERS: [&str; 10] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let mut times = None;
    for (place, word) in words.iter().enumerate() {
        let digits = word.trim_matches('x');
        let is_number = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
        let is_duration = word == "for" && words.last().is_some_and(|it| it.starts_with("turn"));
        let number = if is_number {
            digits.parse().unwrap_or(usize::MAX)
        } else if let Some(index) = NUMBERS.iter().position(|it| it == word) {
            index + 1
        } else if PURPOSES.contains(&word.as_str()) && !is_duration && place + 1 < words.len() {
            // As in `search for doors 10 times`.
            match &words[place + 1..] {
                [.., _, last] if last == "times" && times.is_none() => {
                    return count(&words[words.len() - 2..]);
                }
                _ => break,
            }
        } else if is_duration || is_in(PADDING, word) {
            continue;
        } else {
            return None;
        };
        if times.replace(number).is_some() {
            return None;
        }
    }
    let times = times.unwrap_or(1);
    Some(if (1..=MOST_TIMES).contains(&times) {
        Ok(times)
    } else {
        Err(Unclear::Count(MOST_TIMES))
    })
}

fn skill(order: Order, form: &str, rest: &[String]) -> Result<Order, Unclear> {
    let says_it_again = |word: &&String| is_in(SKILL_PADDING, word);
    let rest: Vec<_> = rest.iter().filter(|word| !says_it_again(word)).cloned().collect();
    if count(&rest) == Some(Ok(1)) { Ok(order) } else { Err(Unclear::Form(form.into())) }
}

fn travelling(rest: &[String]) -> Result<Order, Unclear> {
    let place = target(rest);
    if place.is_empty() || place.way().is_some() {
        return Err(Unclear::Form("travel PLACE".into()));
    }
    Ok(Order::Travel(place))
}

/// A verb that takes nothing, or only a count.
fn alone(verb: Verb, rest: &[String]) -> Result<Order, Unclear> {
    deed(ActionKind::Do(verb), rest)
}

/// A name, without the preposition before it or a purpose after it. What he goes away from is none.
fn target(words: &[String]) -> Name {
    let leads =
        |word: &&String| is_in("to at toward towards on onto into through over back for", word);
    let words = before("away", words);
    let words = &words[words.iter().take_while(leads).count()..];
    let is_purpose = |place: &usize| {
        let is_bearing = words[place + 1..].iter().take(2).any(|word| direction(word).is_some());
        words[*place] == "to" && !is_bearing
    };
    Name::new(&words[..(1..words.len()).find(is_purpose).unwrap_or(words.len())])
}

/// An item, without a purpose after it.
fn object(words: &[String]) -> Name {
    // The `target` of some JSON comes after an `at`.
    Name::new(before("to", words.strip_prefix(&["at".to_owned()]).unwrap_or(words)))
}

/// An item or a spell, and then what it is aimed at.
fn object_and_aim(words: &[String]) -> (Name, Name) {
    let is_aim = |place: &usize| match words[*place].as_str() {
        "at" | "toward" | "towards" | "on" | "against" => true,
        "to" => words.last().is_some_and(|last| direction(last).is_some() || last == "door"),
        _ => false,
    };
    if let Some(place) = (0..words.len()).find(is_aim) {
        return (Name::new(&words[..place]), target(&words[place..]));
    }
    match words {
        // A lone letter is the item's.
        [before @ .., last]
            if direction(last).is_some() && (last.len() > 1 || !before.is_empty()) =>
        {
            (Name::new(before), Name::new(&words[before.len()..]))
        }
        _ => (Name::new(words), Name::default()),
    }
}

fn shooting(rest: &[String]) -> Result<Order, Unclear> {
    let (object, aim) = match object_and_aim(rest) {
        (only, aim) if aim.is_empty() => (Name::default(), only),
        both => both,
    };
    Ok(Order::Do(Deed { object, aim, ..Deed::of(ActionKind::Do(Verb::Throw)) }))
}

fn deed(kind: ActionKind, rest: &[String]) -> Result<Order, Unclear> {
    let form = form_of(kind);
    let mut deed = Deed::of(kind);
    if form.has_object && form.has_aim {
        (deed.object, deed.aim) = object_and_aim(rest);
    } else if form.has_aim {
        deed.aim = target(rest.strip_prefix(&["open".to_owned()]).unwrap_or(rest));
    } else if form.has_object
        || matches!(kind, ActionKind::Do(Verb::PickUp | Verb::Buy | Verb::Quote))
    {
        let is_vague = Name::new(rest).is_any(&["it", "all", "everything", "items"]);
        deed.object = if is_vague { Name::default() } else { object(rest) };
    } else {
        let says_it_again = |word: &&String| match kind {
            ActionKind::Do(Verb::Descend) => is_in("down downstairs stairs staircase deeper", word),
            ActionKind::Do(Verb::Ascend) => is_in("up upstairs stairs staircase", word),
            _ => false,
        };
        let rest: Vec<_> = rest.iter().filter(|word| !says_it_again(word)).cloned().collect();
        deed.times = match count(&rest) {
            Some(times) if form.has_count || times == Ok(1) => times?,
            _ => return Err(Unclear::Form(form.to_string())),
        };
    }
    Ok(Order::Do(deed))
}
