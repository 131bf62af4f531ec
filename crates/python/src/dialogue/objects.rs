//! Finds the item, the spell or the answer that a name means.

use enumset::EnumSet;
use yendor_engine::rules::{ItemClass, MagicSchool};
use yendor_engine::{Args, ItemView, MenuEntry, Verb};

use super::scene::{Objection, Scene};
use crate::actions::{Action, ActionKind, answers};
use crate::language::Name;
use crate::observe::meaning_of;

/// An error names so many of the things that could be meant.
const MOST_NAMED: usize = 8;

/// Something that a verb could be given.
#[derive(Clone)]
pub struct Choice {
    /// The action that takes it, without any direction.
    pub action: Action,
    /// As the report lists it.
    label: String,
    /// Other words for it.
    also: String,
    /// The name of its kind, if that is known.
    title: String,
    /// Its class, if it is an item at hand.
    class: Option<ItemClass>,
}

fn of_item(scene: &Scene<'_>, verb: Verb, letter: char, item: &ItemView) -> Choice {
    let also = match item.class {
        ItemClass::Stick => "stick wand staff",
        ItemClass::Food => "food",
        class => class.name(),
    };
    Choice {
        action: Action::of(verb, Args::on(letter)),
        label: scene.reporter.item(item),
        also: format!("{also} {}", if item.kind.is_none() { "unknown unidentified" } else { "" }),
        title: item.kind.map_or("", |kind| scene.view.rules().kind(kind).name).into(),
        class: Some(item.class),
    }
}

/// Each item of the pack.
pub fn in_pack(scene: &Scene<'_>, verb: Verb) -> Vec<Choice> {
    scene.view.pack().filter_map(|it| Some(of_item(scene, verb, it.letter?, &it))).collect()
}

/// The items of the pack that a name could mean.
pub fn carried(scene: &Scene<'_>, name: &Name) -> Vec<ItemView> {
    let choices = fitting(name, in_pack(scene, Verb::Drop));
    choices.iter().filter_map(|it| scene.view.item(it.action.args.letter?)).collect()
}

/// The school and the letter of each spell that a name could mean.
pub fn spells(scene: &Scene<'_>, name: &Name) -> Vec<(MagicSchool, char)> {
    let of_school = |school| {
        let choices = fitting(name, for_verb(scene, Verb::Invoke(school)));
        choices.into_iter().filter_map(move |it| Some((school, it.action.args.letter?)))
    };
    MagicSchool::ALL.into_iter().flat_map(of_school).collect()
}

/// Each item underfoot.
pub fn in_pile(scene: &Scene<'_>, verb: Verb) -> Vec<Choice> {
    let pile = ('a'..='z').zip(scene.view.pile());
    pile.map(|(letter, item)| of_item(scene, verb, letter, &item)).collect()
}

/// Whatever could follow a verb.
pub fn for_verb(scene: &Scene<'_>, verb: Verb) -> Vec<Choice> {
    match verb {
        Verb::PickUpOne | Verb::EatHere => in_pile(scene, verb),
        Verb::Eat if scene.has(ActionKind::Do(Verb::EatHere)) => {
            [in_pack(scene, verb), in_pile(scene, Verb::EatHere)].concat()
        }
        Verb::Invoke(school) => {
            let entries = scene.view.repertoire(school).map(|it| it.entries).unwrap_or_default();
            let choice = |entry: MenuEntry| Choice {
                action: Action::of(verb, Args::on(entry.key)),
                label: entry.name.into(),
                also: "spell prayer chant for".into(),
                title: entry.name.into(),
                class: None,
            };
            entries.into_iter().map(choice).collect()
        }
        _ => in_pack(scene, verb),
    }
}

/// The answers to the open question that stand for something.
pub fn for_question(scene: &Scene<'_>) -> Vec<Choice> {
    let choice = |action| {
        let label = meaning_of(scene.view, scene.episode.settings(), action)?;
        let title = label.split(" (").next().unwrap_or_default().into();
        Some(Choice { action, label, also: String::new(), title, class: None })
    };
    answers(scene.view).into_iter().filter_map(choice).collect()
}

fn is_offered(scene: &Scene<'_>, choice: &Choice) -> bool {
    let ActionKind::Do(verb) = choice.action.kind else { return true };
    let offers = scene.view.offers(verb).unwrap_or_default();
    offers.iter().any(|args| args.letter == choice.action.args.letter)
}

/// Keeps those that pass a test, unless none does.
pub fn prefer<T>(all: &mut Vec<T>, test: impl Fn(&T) -> bool) {
    if all.iter().any(&test) {
        all.retain(test);
    }
}

/// The choices that a name could mean.
pub fn fitting(name: &Name, mut all: Vec<Choice>) -> Vec<Choice> {
    all.retain(|it| name.fits(&format!("{} {}", it.label, it.also), it.action.args.letter));
    // Ring mail is no ring, and a scroll of enchant armor is no armor.
    if let Some(class) = EnumSet::<ItemClass>::all().iter().find(|it| name.is_any(&[it.name()])) {
        all.retain(|it| it.class.is_none_or(|its| its == class));
    }
    all
}

/// The one choice that a name means. Without a name, it is the only one that makes sense.
pub fn choose(
    scene: &Scene<'_>,
    name: &Name,
    all: Vec<Choice>,
    verb: &str,
) -> Result<Action, Objection> {
    let sensible: Vec<_> = all.iter().filter(|it| is_offered(scene, it)).cloned().collect();
    let mut fitting = if name.is_empty() { sensible.clone() } else { fitting(name, all) };
    prefer(&mut fitting, |it| is_offered(scene, it));
    prefer(&mut fitting, |it| name.covers(&it.title));
    match &fitting[..] {
        [] if sensible.is_empty() => {
            Err(Objection::Refused(format!("You have nothing to {verb}.")))
        }
        [] => Err(Objection::Unclear(format!(
            "nothing to {verb} is called \"{name}\". Choose from: {}.",
            listed(&sensible)
        ))),
        [first, others @ ..] if others.iter().all(|it| it.label == first.label) => Ok(first.action),
        several => Err(Objection::Unclear(format!("say which: {}.", listed(several)))),
    }
}

fn listed(choices: &[Choice]) -> String {
    let entry = |it: &Choice| format!("\"{}\" for {}", it.action, it.label);
    let mut entries: Vec<_> = choices.iter().take(MOST_NAMED).map(entry).collect();
    if choices.len() > MOST_NAMED {
        entries.push(format!("and {} more", choices.len() - MOST_NAMED));
    }
    entries.join("; ")
}
