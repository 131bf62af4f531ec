//! Words, and the phrases of them that name an item, a monster or a place.

use std::fmt;

use yendor_engine::{Direction, Pos};

/// They say nothing about which thing is meant.
const FILLERS: [&str; 19] = [
    "the",
    "my",
    "your",
    "an",
    "some",
    "that",
    "this",
    "of",
    "nearest",
    "nearby",
    "closest",
    "adjacent",
    "item",
    "slot",
    "letter",
    "please",
    "now",
    "again",
    "carefully",
];

/// Other words for what the game calls by the second.
const SYNONYMS: [(&str, &str); 11] = [
    ("staircase", "stair"),
    ("stairway", "stair"),
    ("doorway", "door"),
    ("passage", "corridor"),
    ("passageway", "corridor"),
    ("hallway", "corridor"),
    ("armour", "armor"),
    ("coin", "gold"),
    ("stave", "staff"),
    ("enemy", "monster"),
    ("foe", "monster"),
];

/// The words of a text in lower case, without punctuation. A number keeps its sign, and a pack
/// letter its bracket.
pub fn words_of(text: &str) -> Vec<String> {
    let chars: Vec<char> = text.to_lowercase().chars().filter(|c| !"'’".contains(*c)).collect();
    let mut words = Vec::new();
    let mut word = String::new();
    for (place, &c) in chars.iter().enumerate() {
        let before_digit = chars.get(place + 1).is_some_and(char::is_ascii_digit);
        if c.is_alphanumeric() || "+-".contains(c) && word.is_empty() && before_digit {
            word.push(c);
        } else if !word.is_empty() {
            if c == ')' && word == "a" {
                word.push(c);
            }
            words.push(std::mem::take(&mut word));
        }
    }
    if !word.is_empty() {
        words.push(word);
    }
    join_diagonals(words)
}

/// Makes one word of `north east`. The letters of `zap n e` stay apart.
fn join_diagonals(words: Vec<String>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match (joined.last_mut(), word.as_str()) {
            (Some(last), "east" | "west") if last == "north" || last == "south" => *last += &word,
            _ => joined.push(word),
        }
    }
    joined
}

/// The direction that a word names.
pub fn direction(word: &str) -> Option<Direction> {
    Some(match word.trim_end_matches("wards").trim_end_matches("ward") {
        "n" | "north" => Direction::North,
        "ne" | "northeast" => Direction::NorthEast,
        "e" | "east" | "right" => Direction::East,
        "se" | "southeast" => Direction::SouthEast,
        "s" | "south" => Direction::South,
        "sw" | "southwest" => Direction::SouthWest,
        "w" | "west" | "left" => Direction::West,
        "nw" | "northwest" => Direction::NorthWest,
        _ => return None,
    })
}

/// The one spelling of a word that is used to compare names.
fn stem(word: &str) -> &str {
    let singular = if word.ends_with("ss") { word } else { word.strip_suffix('s').unwrap_or(word) };
    SYNONYMS.iter().find(|(other, _)| *other == singular).map_or(singular, |it| it.1)
}

fn letter_of(word: &str) -> Option<char> {
    match *word.trim_end_matches(')').as_bytes() {
        [letter @ b'a'..=b'z'] => Some(letter.into()),
        _ => None,
    }
}

/// What a reply calls something: `f`, `blue potion`, `north` or `12 7`. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    words: Vec<String>,
}

impl Name {
    /// The name in some words.
    pub fn new(words: &[String]) -> Self {
        let telling = words.iter().filter(|word| !FILLERS.contains(&word.as_str()));
        let mut words: Vec<_> = telling.cloned().collect();
        // Before other words, it is the article.
        let last = words.pop();
        words.retain(|word| word != "a");
        words.extend(last);
        Self { words }
    }

    /// Whether nothing is named.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Whether it is one of these words, and no more.
    pub fn is_any(&self, words: &[&str]) -> bool {
        matches!(&self.words[..], [only] if words.contains(&only.as_str()))
    }

    /// Whether one of its words is this one.
    pub fn has(&self, word: &str) -> bool {
        self.words.iter().any(|it| stem(it) == stem(word))
    }

    /// The letter, if it is no more than that.
    pub fn letter(&self) -> Option<char> {
        let [only] = &self.words[..] else { return None };
        letter_of(only)
    }

    /// The number, if it is no more than that.
    pub fn number(&self) -> Option<usize> {
        let [only] = &self.words[..] else { return None };
        only.parse().ok()
    }

    /// The direction, if it is no more than that.
    pub fn way(&self) -> Option<Direction> {
        let [only] = &self.words[..] else { return None };
        direction(only)
    }

    /// The first direction in it, as in `east door`, and the name without any.
    pub fn split_way(&self) -> (Option<Direction>, Self) {
        let is_padding = |word: &str| matches!(word, "to" | "on" | "in" | "at" | "me");
        let rest = self.words.iter().filter(|it| direction(it).is_none() && !is_padding(it));
        (self.words.iter().find_map(|it| direction(it)), Self { words: rest.cloned().collect() })
    }

    /// The coordinates in it: `12,7`, `(12, 7)` or `y=7 x=12`. They may be off the map.
    pub fn coordinates(&self) -> Option<(i64, i64)> {
        let labelled = |label: &str| {
            let pair = self.words.windows(2).find(|pair| pair[0] == label)?;
            pair[1].parse().ok()
        };
        // The pluses of a weapon are no coordinates.
        let number = |word: &String| if word.starts_with('+') { None } else { word.parse().ok() };
        let mut pairs = self.words.windows(2);
        labelled("x").zip(labelled("y")).or(pairs.find_map(|it| number(&it[0]).zip(number(&it[1]))))
    }

    /// The cell that it gives the coordinates of, unless that is off the map.
    pub fn cell(&self) -> Option<Pos> {
        let (x, y) = self.coordinates()?;
        let at = Pos::new(i8::try_from(x).ok()?.into(), i8::try_from(y).ok()?.into());
        at.is_on_map().then_some(at)
    }

    /// Whether each of its words is in a description, or is the letter of what is described.
    pub fn fits(&self, description: &str, letter: Option<char>) -> bool {
        let known = words_of(description);
        let is_known = |word: &String| known.iter().any(|it| stem(it) == stem(word));
        self.words.iter().all(|word| match letter_of(word) {
            Some(named) if letter.is_some() => Some(named) == letter,
            _ => is_known(word),
        })
    }

    /// Whether it has every word of a title, as `healing potion` has of `healing` but not of
    /// `extra healing`.
    pub fn covers(&self, title: &str) -> bool {
        let title = Self::new(&words_of(title));
        !title.is_empty() && title.words.iter().all(|word| self.has(word))
    }
}

/// Its words, in ASCII.
impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words.join(" ").replace(|c: char| !c.is_ascii(), "?"))
    }
}
