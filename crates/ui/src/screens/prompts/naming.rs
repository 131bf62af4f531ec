//! Asking what to call something. An empty name erases the old one.

use yendor_engine::{Command, ItemView, Pos, Refusal, TEXT_LIMIT, clean_text};

use super::text_field::TextField;
use super::text_prompt::TextPrompt;
use crate::screens::base::{Context, Transition};

/// The most characters in a mark.
const MARK_LIMIT: usize = 19;

fn ask(
    question: &str,
    field: TextField,
    command: impl Fn(String) -> Command + 'static,
) -> TextPrompt {
    TextPrompt::new(question, field, move |text, _| command(clean_text(text)).into())
}

pub fn label(letter: char, item: &ItemView) -> TextPrompt {
    let field = TextField::new(item.called.as_deref().unwrap_or(""), TEXT_LIMIT);
    ask("Call it what?", field, move |name| Command::Call { item: letter, name }).taking_empty()
}

pub fn mark(letter: char, item: &ItemView) -> TextPrompt {
    let old = if item.class.is_disguised() { &item.mark } else { &item.called };
    let field = TextField::new(old.as_deref().unwrap_or(""), MARK_LIMIT);
    ask("Mark it how?", field, move |name| Command::Mark { item: letter, name }).taking_empty()
}

/// For an item that has just been used, if it has an appearance.
pub fn nickname(item: &ItemView, cx: &Context<'_>) -> Option<TextPrompt> {
    let class = item.class;
    let appearance = item.appearance?.words().to_owned();
    // A dialog does not follow the item's message, as the top line does.
    let question = if cx.host.reflows {
        format!(
            "That was {}. Call its kind what?",
            cx.voice().name(&ItemView { count: 1, ..item.clone() })
        )
    } else {
        "Call it what?".into()
    };
    let command = move |name| Command::Nickname { class, appearance: appearance.clone(), name };
    Some(ask(&question, TextField::new("", TEXT_LIMIT), command).unbidden())
}

/// It takes the place of the screen on which the monster was chosen.
pub fn name_monster(at: Pos, cx: &Context<'_>) -> Transition {
    let Some(monster) = cx.view.monster_at(at) else {
        return Transition::refuse(Refusal::NoTarget, cx);
    };
    let field = TextField::new(monster.name.map_or("", |it| cx.view.monster_name(it)), TEXT_LIMIT);
    let prompt = ask("Call it what?", field, move |name| Command::NameMonster { at, name });
    Transition::replace(prompt.taking_empty())
}
