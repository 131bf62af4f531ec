use super::text_field::TextField;
use crate::input::{Control, Key};
use crate::panel::{Content, Expected, Panel, Prompt};
use crate::screens::base::{Change, Context, Intent, Role, Screen, Transition};

type Accept = dyn Fn(&str, &Context<'_>) -> Transition;

/// A question that a line of text answers.
pub struct TextPrompt {
    question: String,
    field: TextField,
    accept: Box<Accept>,
    takes_empty: bool,
    is_unbidden: bool,
    ends_count: bool,
    saves_on_interrupt: bool,
}

impl TextPrompt {
    /// An empty answer does nothing.
    pub fn new(
        question: impl Into<String>,
        field: TextField,
        accept: impl Fn(&str, &Context<'_>) -> Transition + 'static,
    ) -> Self {
        Self {
            question: question.into(),
            field,
            accept: Box::new(accept),
            takes_empty: false,
            is_unbidden: false,
            ends_count: false,
            saves_on_interrupt: false,
        }
    }

    pub fn taking_empty(self) -> Self {
        Self { takes_empty: true, ..self }
    }

    /// The player did not ask for it, and may not have seen it.
    pub fn unbidden(self) -> Self {
        Self { is_unbidden: true, ..self }
    }

    /// Escape also stops the counted command that asked it.
    pub fn ending_count(self) -> Self {
        Self { ends_count: true, ..self }
    }

    pub fn saving_on_interrupt(self) -> Self {
        Self { saves_on_interrupt: true, ..self }
    }
}

impl Screen for TextPrompt {
    fn panel(&self, _: &Context<'_>) -> Panel {
        let prompt = Prompt::expecting(Expected::Text(self.field.input()));
        let skip = self.is_unbidden.then(|| Control::Back.to("skip"));
        Panel::new(&self.question, Content::Prompt(prompt)).hinting(skip)
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        // Someone who reaches for an arrow wants to walk on.
        let is_arrow = key.arrow().is_some() && key.typed().is_none();
        if self.is_unbidden && self.field.text.is_empty() && is_arrow {
            return Transition::pop();
        }
        if !key.accepts() {
            self.field.edit(key);
            return Transition::stay();
        }
        let text = self.field.text.trim();
        if text.is_empty() && !self.takes_empty {
            return Transition::pop();
        }
        let mut transition = Transition { change: Change::CloseAll, ..(self.accept)(text, cx) };
        if let Some(notice) = self.field.notice() {
            transition.intents.insert(0, Intent::say(notice));
        }
        transition
    }

    fn escaped(&self, _: &Context<'_>) -> Transition {
        if self.ends_count { Intent::EndCount.into() } else { Transition::stay() }
    }

    fn saves_on_interrupt(&self) -> bool {
        self.saves_on_interrupt
    }

    fn paste(&mut self, text: &str, _: &Context<'_>) {
        self.field.paste(text);
    }

    fn fill(&mut self, field: usize, text: &str, _: &Context<'_>) -> Transition {
        if field == 0 {
            self.field.fill(text);
        }
        Transition::stay()
    }

    fn role(&self) -> Role {
        Role::Prompt
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;

    fn echoing(offered: &str) -> TextPrompt {
        TextPrompt::new("Say?", TextField::new(offered, 5), |text, _| Transition::say(text))
    }

    #[test]
    fn typing_replaces_what_is_offered_and_erasing_edits_it() {
        let mut bench = Bench::classic();
        assert_eq!(bench.open(echoing("old")).keys("new<Enter>"), [Intent::say("new")]);
        assert_eq!(bench.open(echoing("old")).keys("<BS>e<Enter>"), [Intent::say("ole")]);
        assert_eq!(bench.open(echoing("old")).keys("<C-u><Enter>"), []);
        assert!(bench.is_closed());
    }

    #[test]
    fn text_past_the_limit_is_cut_with_a_notice() {
        let intents = Bench::classic().open(echoing("")).keys("abcdef<Enter>");
        assert_eq!(intents, ["The text was cut to 5 characters.", "abcde"].map(Intent::say));
    }

    #[test]
    fn an_arrow_walks_away_only_from_a_question_that_came_unbidden() {
        let mut bench = Bench::classic();
        bench.open(echoing("").unbidden()).keys("<Left>");
        assert!(bench.is_closed());
        bench.open(echoing("")).keys("<Left>");
        assert!(!bench.is_closed());
    }
}
