use crate::input::{Control, Hint, Key};
use crate::panel::{Content, Expected, Panel, Prompt};
use crate::screens::base::{Change, Context, Intent, Role, Screen, Transition};

type Answer = dyn Fn(Key, &Context<'_>) -> Option<Transition>;

/// A question that one key answers.
pub struct KeyPrompt {
    question: String,
    prompt: Prompt,
    hints: Vec<Hint>,
    answer: Box<Answer>,
    /// What is said of a key that is no answer.
    complaint: &'static str,
    on_escape: Intent,
    saves_on_interrupt: bool,
}

impl KeyPrompt {
    /// It asks again for as long as `answer` gives nothing.
    pub fn new(
        question: impl Into<String>,
        answers: Vec<Hint>,
        answer: impl Fn(Key, &Context<'_>) -> Option<Transition> + 'static,
    ) -> Self {
        let expected = if answers.is_empty() { Expected::AnyKey } else { Expected::NothingElse };
        Self {
            question: question.into(),
            prompt: Prompt { answers, ..Prompt::expecting(expected) },
            hints: Vec::new(),
            answer: Box::new(answer),
            complaint: "",
            on_escape: Intent::EndCount,
            saves_on_interrupt: false,
        }
    }

    /// Any key but `y` means no.
    pub fn yes_or_no(
        question: impl Into<String>,
        answer: impl Fn(Key, &Context<'_>) -> Transition + 'static,
    ) -> Self {
        let answers = vec![Control::Answer('y').to("yes"), Control::Answer('n').to("no")];
        Self::new(question, answers, move |key, cx| Some(answer(key, cx)))
    }

    /// It does these things if the answer is yes.
    pub fn confirm(question: impl Into<String>, intents: Vec<Intent>) -> Self {
        Self::yes_or_no(question, move |key, _| {
            let intents = if key.is_yes() { intents.clone() } else { Vec::new() };
            Transition { intents, ..Transition::of(Change::CloseAll) }
        })
    }

    pub fn complaining(self, complaint: &'static str) -> Self {
        Self { complaint, ..self }
    }

    /// Adds an answer whose key must be explained.
    pub fn or(mut self, other: Hint) -> Self {
        self.prompt.other_answers.push(other);
        self
    }

    pub fn hinting(mut self, hint: Hint) -> Self {
        self.hints.push(hint);
        self
    }

    pub fn on_escape(self, intent: impl Into<Intent>) -> Self {
        Self { on_escape: intent.into(), ..self }
    }

    /// At the offer to quit, Ctrl-C saves and leaves.
    pub fn saving_on_interrupt(self) -> Self {
        Self { saves_on_interrupt: true, ..self }
    }
}

impl Screen for KeyPrompt {
    fn panel(&self, _: &Context<'_>) -> Panel {
        Panel::new(&self.question, Content::Prompt(self.prompt.clone())).hinting(self.hints.clone())
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        (self.answer)(key, cx).unwrap_or_else(|| ask_again(key, self.complaint))
    }

    fn escaped(&self, _: &Context<'_>) -> Transition {
        self.on_escape.clone().into()
    }

    fn saves_on_interrupt(&self) -> bool {
        self.saves_on_interrupt
    }

    fn role(&self) -> Role {
        Role::Prompt
    }
}

/// A space is passed over quietly, since old hands press it for `--More--`.
pub fn ask_again(key: Key, complaint: &str) -> Transition {
    if key.typed() == Some(' ') { Transition::stay() } else { Transition::say(complaint) }
}

#[cfg(test)]
mod tests {
    use yendor_engine::Command;

    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn only_y_confirms_and_any_key_closes() {
        for (key, is_done) in [("y", true), ("Y", true), ("n", false), ("<Enter>", false)] {
            let mut bench = Bench::classic();
            let intents =
                bench.open(KeyPrompt::confirm("Buy?", vec![Command::Buy.into()])).keys(key);
            assert_eq!(intents == [Command::Buy.into()], is_done, "{key}");
            assert!(bench.is_closed());
        }
    }

    #[test]
    fn a_wrong_key_is_complained_of_unless_it_is_a_space() {
        let mut bench = Bench::classic();
        bench.open(KeyPrompt::new("Which?", Vec::new(), |_, _| None).complaining("No."));
        assert_eq!(bench.keys(" x"), [Intent::say("No.")]);
        assert_eq!(bench.keys("<Esc>"), [Intent::EndCount]);
        assert!(bench.is_closed());
    }
}
