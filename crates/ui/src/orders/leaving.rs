//! Commands that leave the game, for good or for a while.

use yendor_engine::{Command, TEXT_LIMIT};
use yendor_variants::interface::Action;

use crate::commands;
use crate::input::{Control, Key};
use crate::request::Request;
use crate::screens::prompts::{KeyPrompt, TextField, TextPrompt};
use crate::screens::{Context, Intent, Transition};
use crate::settings::PATH_LIMIT;

fn is_available(action: Action, cx: &Context<'_>) -> bool {
    commands::spec(action).is_available(cx.now())
}

pub fn quit(cx: &Context<'_>) -> Transition {
    const QUESTION: &str = "Quit this game for good?";
    if let Some(word) = cx.interface.prompts.quit_word
        && cx.keymap.has_keys()
    {
        let accept = move |text: &str, _: &Context<'_>| {
            if text.eq_ignore_ascii_case(word) {
                Command::Quit.into()
            } else {
                Transition::say("You play on.")
            }
        };
        let prompt = TextPrompt::new(
            format!("{QUESTION} Type {word}:"),
            TextField::new("", TEXT_LIMIT),
            accept,
        );
        return Transition::push(prompt.saving_on_interrupt());
    }
    let answer = |key: Key, cx: &Context<'_>| {
        if key.is_yes() {
            Transition::finish(Command::Quit)
        } else if key.typed() == Some('S') {
            Transition::finish(Intent::save_and_exit(cx))
        } else {
            Transition::pop()
        }
    };
    let mut prompt = KeyPrompt::yes_or_no(QUESTION, answer).saving_on_interrupt();
    if is_available(Action::Save, cx) {
        prompt = prompt.hinting(Control::Answer('S').to("save it"));
    }
    Transition::push(prompt)
}

pub fn export(cx: &Context<'_>) -> Transition {
    if !is_available(Action::Export, cx) {
        return Transition::say("Games cannot be exported here.");
    }
    let offered = cx.settings.file().map_or(format!("~/{}", cx.interface.save_file), String::from);
    let field = TextField::new(&offered, PATH_LIMIT);
    Transition::push(TextPrompt::new("Export to:", field, |path, _| {
        Request::Export(path.into()).into()
    }))
}

pub fn shell(cx: &Context<'_>) -> Transition {
    let shell = if is_available(Action::Shell, cx) {
        Transition::from(Request::Shell)
    } else {
        Transition::say("There is no shell here.")
    };
    if cx.interface.slow.contains(&Action::Shell) { shell.and(Command::Rest) } else { shell }
}
