use yendor_engine::Refusal;

use super::list_keys::ListScreen;
use crate::input::{Control, Hint, Key};
use crate::panel::{Content, Entry, KeyRole, List, Panel, Placement};
use crate::screens::base::{Change, Context, Intent, Pointer, Screen, Transition};

/// A list in which an entry's key chooses it.
pub struct Menu {
    title: String,
    choices: Vec<Choice>,
    placement: Placement,
    keys: KeyRole,
    cursor: usize,
    hints: Vec<Hint>,
    wrong_key: WrongKey,
    on_escape: Option<Intent>,
}

/// An entry, and what comes of choosing it.
pub struct Choice {
    pub entry: Entry,
    outcome: Box<dyn Fn(&Context<'_>) -> Transition>,
}

/// What comes of a key that no entry has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WrongKey {
    /// Nothing, except that a space puts every list away, as it does in the originals.
    SpaceCloses,
    Ignored,
    Refused,
}

impl Choice {
    /// It closes every screen, and does something.
    pub fn new(entry: Entry, intent: impl Into<Intent>) -> Self {
        let intent = intent.into();
        Self::leading(entry, move |_| Transition::finish(intent.clone()))
    }

    pub fn leading(entry: Entry, outcome: impl Fn(&Context<'_>) -> Transition + 'static) -> Self {
        Self { entry, outcome: Box::new(outcome) }
    }

    /// The one that a key stands for: its own, or the one at the cursor if the key accepts.
    pub fn for_key(choices: &[Self], cursor: usize, key: Key) -> Option<&Self> {
        if key.accepts() {
            choices.get(cursor)
        } else {
            choices.iter().find(|choice| choice.entry.key == Some(key))
        }
    }

    pub fn take(&self, cx: &Context<'_>) -> Transition {
        (self.outcome)(cx)
    }
}

impl Menu {
    pub fn new(
        title: impl Into<String>,
        placement: Placement,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self {
            title: title.into(),
            choices: choices.into_iter().collect(),
            placement,
            keys: KeyRole::Letters,
            cursor: 0,
            hints: Vec::new(),
            wrong_key: WrongKey::SpaceCloses,
            on_escape: None,
        }
    }

    pub fn of_commands(self) -> Self {
        Self { keys: KeyRole::Commands, ..self }
    }

    pub fn starting_at(self, cursor: Option<usize>) -> Self {
        Self { cursor: cursor.unwrap_or(0), ..self }
    }

    pub fn hinting(self, hints: Vec<Hint>) -> Self {
        Self { hints, ..self }
    }

    /// Says how to choose and how to leave, as a menu that takes the whole screen should.
    pub fn explained(self, keys: &'static str, back: &str) -> Self {
        self.hinting(vec![
            Control::Type(keys).to("choose"),
            Control::Accept.to("choose"),
            Control::Back.to(back),
        ])
    }

    pub fn on_wrong_key(self, wrong_key: WrongKey) -> Self {
        Self { wrong_key, ..self }
    }

    pub fn on_escape(self, intent: Intent) -> Self {
        Self { on_escape: Some(intent), ..self }
    }
}

impl ListScreen for Menu {
    fn count(&self) -> usize {
        self.choices.len()
    }

    fn cursor(&mut self) -> &mut usize {
        &mut self.cursor
    }
}

impl Screen for Menu {
    fn panel(&self, _: &Context<'_>) -> Panel {
        let entries = self.choices.iter().map(|choice| choice.entry.clone()).collect();
        let list = List { cursor: self.cursor, ..List::new(entries, self.placement, self.keys) };
        Panel::new(&self.title, Content::List(list)).hinting(self.hints.clone())
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        if let Some(choice) = Choice::for_key(&self.choices, self.cursor, key) {
            return choice.take(cx);
        }
        if self.move_cursor(key, self.wrong_key != WrongKey::Refused, cx) {
            return Transition::stay();
        }
        match self.wrong_key {
            WrongKey::SpaceCloses if key.typed() == Some(' ') => Transition::of(Change::CloseAll),
            WrongKey::SpaceCloses | WrongKey::Ignored => Transition::stay(),
            WrongKey::Refused => Transition::refuse(Refusal::Impossible, cx),
        }
    }

    fn escaped(&self, _: &Context<'_>) -> Transition {
        Transition::cancelled(self.on_escape.clone())
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        self.point_in_list(pointer, cx)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Target;
    use crate::screens::base::testing::Bench;

    /// Its keys are `a` to `j`, and then the digits.
    fn long_menu() -> Menu {
        let choice = |key: char| Choice::new(Entry::new(key).key(key), Intent::say(key));
        Menu::new("Which?", Placement::Dialog, ('a'..='j').chain('0'..='9').map(choice))
    }

    #[test]
    fn keys_choose_or_move_and_an_entrys_own_comes_first() {
        for (keys, chosen) in [
            ("c", "c"),
            ("j", "j"),
            ("k<Enter>", "9"),
            ("<Down><PageDown><Enter>", "1"),
            ("<End><Right><Tab>z<Enter>", "a"),
        ] {
            assert_eq!(
                Bench::classic().open(long_menu()).keys(keys),
                [Intent::say(chosen)],
                "{keys}"
            );
        }
    }

    #[test]
    fn a_pointer_moves_the_cursor_chooses_or_cancels() {
        let on = |entry| Target { entry, ..Target::default() };
        let mut bench = Bench::classic();
        bench.open(long_menu()).point(Pointer::Hover(on(Some(4))));
        assert_eq!(bench.list().cursor, 4);
        assert_eq!(bench.point(Pointer::Click(on(Some(1)))), [Intent::say("b")]);
        bench.open(long_menu()).point(Pointer::Click(on(None)));
        assert!(bench.is_closed());
    }
}
