use yendor_engine::TEXT_LIMIT;

use super::list_keys::ListScreen;
use super::menu::Choice;
use crate::input::{Control, Key};
use crate::panel::{Content, Entry, KeyRole, List, Panel, Placement};
use crate::screens::base::{Context, Intent, Pointer, Screen, Transition};
use crate::screens::prompts::TextField;

/// Fewer letters than this begin too many synonyms to be meant for one.
const SHORTEST_SYNONYM: usize = 3;

/// A list that typing narrows.
pub struct Search {
    title: &'static str,
    all: Vec<Findable>,
    /// The places in `all` of those that are shown, the best first.
    found: Vec<usize>,
    field: TextField,
    cursor: usize,
    /// The keys that have moved the cursor while nothing was typed.
    moves: Vec<Key>,
    if_empty: &'static str,
    placement: Placement,
    /// The word for what Escape does, and what more it does than close the list.
    back: &'static str,
    on_escape: Option<Intent>,
}

pub struct Findable {
    pub choice: Choice,
    /// What else it is called.
    pub name: String,
    pub synonyms: &'static [&'static str],
    /// What is written under it, in lower case.
    pub text: String,
    /// Whether only the start of its words brings it up. A dim entry also waits to be sought.
    pub is_obscure: bool,
    /// Its remark, if that may change while the list is open.
    pub remark: Option<Box<Remark>>,
}

type Remark = dyn Fn(&Context<'_>) -> String;

/// How well an entry suits what has been typed, from the best down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Whole,
    Synonym,
    Start,
    StartOfSynonym,
    /// Each word typed starts one of its words.
    Words,
    Within,
    /// Its text has what was typed.
    Phrase,
    /// Each word typed starts a word of its text.
    Mention,
}

impl From<Choice> for Findable {
    fn from(choice: Choice) -> Self {
        Self {
            choice,
            name: String::new(),
            synonyms: &[],
            text: String::new(),
            is_obscure: false,
            remark: None,
        }
    }
}

impl Findable {
    fn entry(&self, cx: &Context<'_>) -> Entry {
        let entry = self.choice.entry.clone();
        match &self.remark {
            Some(remark) => entry.remark(remark(cx)),
            None => entry,
        }
    }

    fn matches(&self, sought: &str) -> Option<Match> {
        let label = self.choice.entry.label.plain().to_lowercase();
        let synonyms = if sought.len() < SHORTEST_SYNONYM { &[] } else { self.synonyms };
        let others = || synonyms.iter().copied().chain([self.name.as_str()]);
        let starts_a_word = |part| {
            let mut words = others().chain([label.as_str()]).flat_map(str::split_whitespace);
            words.any(|word| word.starts_with(part))
        };
        if self.is_obscure {
            label.starts_with(sought).then_some(Match::StartOfSynonym)
        } else if label == sought || self.name == sought {
            Some(Match::Whole)
        } else if self.synonyms.contains(&sought) {
            Some(Match::Synonym)
        } else if label.starts_with(sought) {
            Some(Match::Start)
        } else if others().any(|other| other.starts_with(sought)) {
            Some(Match::StartOfSynonym)
        } else if sought.split_whitespace().all(starts_a_word) {
            Some(Match::Words)
        } else if label.contains(sought) {
            Some(Match::Within)
        } else {
            self.mentions(sought, &label)
        }
    }

    fn mentions(&self, sought: &str, label: &str) -> Option<Match> {
        if sought.len() < SHORTEST_SYNONYM || self.text.is_empty() {
            return None;
        }
        let is_mentioned =
            |part| has_word_starting(&self.text, part) || has_word_starting(label, part);
        if has_word_starting(&self.text, sought) {
            Some(Match::Phrase)
        } else {
            sought.split_whitespace().all(is_mentioned).then_some(Match::Mention)
        }
    }
}

fn has_word_starting(text: &str, start: &str) -> bool {
    text.match_indices(start).any(|(at, _)| !text[..at].ends_with(char::is_alphanumeric))
}

impl Search {
    pub fn new(title: &'static str, all: impl IntoIterator<Item = impl Into<Findable>>) -> Self {
        let mut search = Self {
            title,
            all: all.into_iter().map(Into::into).collect(),
            found: Vec::new(),
            field: TextField::new("", TEXT_LIMIT),
            cursor: 0,
            moves: Vec::new(),
            if_empty: "Nothing matches.",
            placement: Placement::Aside,
            back: "close",
            on_escape: None,
        };
        search.narrow();
        search
    }

    pub fn if_empty(self, if_empty: &'static str) -> Self {
        Self { if_empty, ..self }
    }

    /// It takes the place of the map, and always has room for an entry's details.
    pub fn filling_page(self) -> Self {
        Self { placement: Placement::Page, ..self }
    }

    pub fn on_escape(self, back: &'static str, intent: Intent) -> Self {
        Self { back, on_escape: Some(intent), ..self }
    }

    fn narrow(&mut self) {
        let sought = self.field.text.trim().to_lowercase().replace('_', " ");
        let rank = |(place, it): (usize, &Findable)| {
            let is_dim = it.choice.entry.is_dim;
            if sought.is_empty() {
                (!is_dim && !it.is_obscure).then_some((Match::Whole, false, place))
            } else {
                Some((it.matches(&sought)?, is_dim, place))
            }
        };
        let mut ranked: Vec<_> = self.all.iter().enumerate().filter_map(rank).collect();
        ranked.sort_unstable();
        self.found = ranked.into_iter().map(|(.., place)| place).collect();
        self.cursor = 0;
    }
}

impl ListScreen for Search {
    fn count(&self) -> usize {
        self.found.len()
    }

    fn cursor(&mut self) -> &mut usize {
        &mut self.cursor
    }
}

impl Screen for Search {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let entries = self.found.iter().map(|&place| self.all[place].entry(cx)).collect();
        let list = List {
            cursor: self.cursor,
            search: Some(self.field.input()),
            if_empty: self.if_empty,
            needs_details: self.placement == Placement::Page,
            ..List::new(entries, self.placement, KeyRole::Commands)
        };
        let read = list.needs_details.then(|| Control::Accept.to("read"));
        let hints = read.into_iter().chain([Control::Back.to(self.back)]);
        Panel::new(self.title, Content::List(list)).hinting(hints)
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        if key.accepts()
            && let Some(&place) = self.found.get(self.cursor)
        {
            return self.all[place].choice.take(cx);
        }
        if self.move_cursor(key, self.field.text.trim().is_empty(), cx) {
            self.moves.push(key);
            return Transition::stay();
        }
        // A lone `j` or `k` turns out to have begun a word, such as "kick".
        if let [first] = std::mem::take(&mut self.moves)[..]
            && matches!(first.typed(), Some('j' | 'k'))
        {
            self.field.edit(first);
        }
        self.field.edit(key);
        self.narrow();
        Transition::stay()
    }

    fn escaped(&self, _: &Context<'_>) -> Transition {
        Transition::cancelled(self.on_escape.clone())
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        self.point_in_list(pointer, cx)
    }

    fn paste(&mut self, text: &str, _: &Context<'_>) {
        self.field.paste(text);
        self.narrow();
    }

    fn fill(&mut self, field: usize, text: &str, _: &Context<'_>) -> Transition {
        if field == 0 {
            self.moves.clear();
            self.field.fill(text);
            self.narrow();
        }
        Transition::stay()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;

    fn found(keys: &str) -> Vec<String> {
        let names = ["black jackal", "pirate", "giant rat", "jackal", "rattlesnake", "rat"];
        let choices = names.map(|name| Choice::new(Entry::new(name), Intent::say(name)));
        let mut bench = Bench::classic();
        bench.open(Search::new("Which?", choices)).keys(keys);
        bench.labels()
    }

    #[test]
    fn the_closest_match_comes_first() {
        assert_eq!(found("Rat"), ["rat", "rattlesnake", "giant rat", "pirate"]);
        assert_eq!(found("ja bl"), ["black jackal"]);
        assert_eq!(found("x"), [""; 0]);
    }

    #[test]
    fn j_and_k_move_the_cursor_unless_they_begin_a_word() {
        assert_eq!(found("jjk").len(), 6);
        assert_eq!(found("ja"), ["jackal", "black jackal"]);
        assert_eq!(found("jjpi"), ["pirate"]);
    }
}
