//! Changing the keys: a list of the commands, a menu for the one chosen, and a prompt for its key.

use yendor_variants::interface::Action;

use super::menu::{Choice, Menu, WrongKey};
use super::search::{Findable, Search};
use crate::commands;
use crate::input::{Control, Key};
use crate::panel::{Entry, Placement};
use crate::screens::base::{Context, Intent, Transition};
use crate::screens::prompts::KeyPrompt;

/// These are there to give a spare key something to do.
const STAND_INS: [Action; 2] = [Action::Nothing, Action::MentionPad];

/// It stays open under the screens that it leads to.
pub fn key_list(cx: &Context<'_>) -> Search {
    let is_listed = |action: &Action| {
        commands::spec(*action).is_available(cx.now()) && !STAND_INS.contains(action)
    };
    let reset = Choice::leading(Entry::new("reset all the keys"), ask_to_reset);
    let reset = Findable { synonyms: &["defaults", "usual", "restore"], ..reset.into() };
    let commands = cx.keymap.offered().filter(is_listed).map(command);
    Search::new("Change the keys", [reset].into_iter().chain(commands))
        .if_empty("No command matches.")
}

fn command(action: Action) -> Findable {
    let entry = Entry::new(commands::help(action));
    Findable {
        name: commands::name(action).replace('_', " "),
        synonyms: commands::spec(action).synonyms,
        remark: Some(Box::new(move |cx| keys_in_effect(action, cx))),
        ..Choice::leading(entry, move |cx| Transition::push(ways_to_change(action, cx))).into()
    }
}

/// With the arrow that makes a step or a careful run, for as long as nothing else is bound to it.
fn keys_in_effect(action: Action, cx: &Context<'_>) -> String {
    let arrow = match action {
        Action::Step(way) => Control::Point(way).key(),
        Action::RunCarefully(way) => Control::Point(way).key().map(|it| Key { shift: true, ..it }),
        _ => None,
    };
    let mut keys: Vec<_> = cx.keymap.keys(action).collect();
    if let Some(arrow) = arrow
        && cx.keymap.action(arrow) == Some(action)
        && !keys.contains(&arrow)
    {
        keys.push(arrow);
    }
    listed(&keys)
}

/// A comma is a key too, so words part them.
fn listed(keys: &[Key]) -> String {
    let names: Vec<_> = keys.iter().map(Key::to_string).collect();
    if names.is_empty() { "no key".into() } else { names.join(" or ") }
}

/// The prompt takes any key, so it can have no other answers. They are here instead.
fn ways_to_change(action: Action, cx: &Context<'_>) -> Menu {
    let bound: Vec<_> = cx.keymap.keys(action).collect();
    let usual = cx.settings.usual_keys(action, cx.view.is_wizard());
    let asking = |letter, words, kept: Vec<Key>| {
        Choice::leading(Entry::new(words).key(letter), move |_| ask_for_key(action, kept.clone()))
    };
    let mut choices = vec![asking('c', "choose a new key", Vec::new())];
    if !bound.is_empty() {
        choices.push(asking('a', "add another key", bound.clone()));
        let entry = Entry::new("no key").key('n');
        choices.push(Choice::leading(entry, move |cx| bind(action, Some(Vec::new()), cx)));
    }
    if bound != usual {
        let entry = Entry::new("as usual").key('u').remark(listed(&usual));
        choices.push(Choice::leading(entry, move |cx| bind(action, None, cx)));
    }
    let title = format!("{}: {}", quoted(action), keys_in_effect(action, cx));
    Menu::new(title, Placement::Dialog, choices)
        .on_wrong_key(WrongKey::Ignored)
        .hinting(vec![Control::Back.to("back")])
}

/// The command keeps the `kept` keys beside the new one.
fn ask_for_key(action: Action, kept: Vec<Key>) -> Transition {
    let answer = move |key: Key, cx: &Context<'_>| {
        if let Some(objection) = cx.settings.objection_to(key) {
            return Some(Transition::say(objection));
        }
        let mut keys = kept.clone();
        if !keys.contains(&key) {
            keys.push(key);
        }
        Some(bind(action, Some(keys), cx))
    };
    let question = format!("Press the key for {}.", quoted(action));
    let prompt = KeyPrompt::new(question, Vec::new(), answer).hinting(Control::Back.to("cancel"));
    Transition::replace(prompt).and(Intent::DiscardTypeAhead)
}

/// Gives a command these keys, or else its usual ones, and goes back to the list.
fn bind(action: Action, keys: Option<Vec<Key>>, cx: &Context<'_>) -> Transition {
    let changes = cx.settings.changes_to_bind(action, keys, cx.view.is_wizard());
    let mut settings = cx.settings.clone();
    settings.change_keys(&changes);
    let after = settings.keymap(cx.view.is_wizard(), cx.host.device);
    // The menu is the way to every command that has no key, this one included.
    if after.key(Action::Menu).is_none() && cx.keymap.key(Action::Menu).is_some() {
        return Transition::say("The command menu must keep a key. Give it another first.");
    }

    let keys: Vec<_> = after.keys(action).collect();
    let mut news = if keys.is_empty() {
        format!("You unbind {}.", quoted(action))
    } else {
        format!("You put {} on {}.", quoted(action), listed(&keys))
    };
    for key in keys {
        if let Some(loser) = cx.command_of(key)
            && loser != action
            && !STAND_INS.contains(&loser)
        {
            news += &format!(" You take {key} from {}.", quoted(loser));
        }
    }
    Transition::pop().and(Intent::ChangeKeys(changes)).and(Intent::say(news))
}

fn ask_to_reset(cx: &Context<'_>) -> Transition {
    if cx.settings.changes_to_reset().is_empty() {
        return Transition::say("You have changed no keys.");
    }
    let answer = |key: Key, cx: &Context<'_>| {
        if !key.is_yes() {
            return Transition::pop();
        }
        Transition::pop()
            .and(Intent::ChangeKeys(cx.settings.changes_to_reset()))
            .and(Intent::say("You have the usual keys again."))
    };
    Transition::push(KeyPrompt::yes_or_no("Go back to the usual keys, in every game?", answer))
        .and(Intent::DiscardTypeAhead)
}

fn quoted(action: Action) -> String {
    format!("\"{}\"", commands::help(action))
}
