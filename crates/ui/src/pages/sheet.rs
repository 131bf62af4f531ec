//! The character sheet of a hero who has a class.

use yendor_engine::rules::{Attribute, MagicSchool, Place};
use yendor_engine::{Character, ItemView};
use yendor_variants::interface::Stat;

use crate::commands::{self, Group, Situation};
use crate::grammar::{capitalized, listed, tenths, with_article};
use crate::keymap::Keymap;
use crate::panel::{Block, Definition, Section, Term};
use crate::style::{Ink, Row};
use crate::words::{Voice, school_noun};

pub fn sheet(voice: Voice<'_>, keymap: &Keymap, now: Situation<'_>) -> Vec<Block> {
    let Some(hero) = voice.view.character() else { return Vec::new() };
    let class = hero.class;
    let title = class.title(voice.view.status().level);
    let mut blocks = vec![
        Block::Heading(format!("{} the {title}", voice.settings.name())),
        text(format!("{}: {}.", capitalized(&with_article(class.name)), class.summary)),
    ];
    blocks.extend(ailments(voice).map(|words| Block::Paragraph(words, Ink::Warning)));
    if let Some(quest) = quest(voice) {
        blocks.extend([Block::Heading("Quest".into()), text(quest)]);
    }
    let mut sections = vec![
        Section { heading: "Attributes", definitions: attributes(hero) },
        Section { heading: "Figures", definitions: figures(hero, voice) },
        Section { heading: "Powers", definitions: powers(voice, keymap, now) },
    ];
    sections.retain(|section| !section.definitions.is_empty());
    blocks.push(Block::Sections(sections));

    let line = |item: ItemView| Row::new(voice.pack_line(&item), Ink::Text);
    let in_use: Vec<_> = voice.view.pack().filter(|item| item.slot.is_some()).map(line).collect();
    if !in_use.is_empty() {
        blocks.push(Block::Lines(in_use));
    }
    blocks
}

fn text(words: String) -> Block {
    Block::Paragraph(words, Ink::Text)
}

fn define(term: &str, meaning: impl ToString) -> Definition {
    Definition { term: Term::Key(term.into()), meaning: meaning.to_string() }
}

fn ailments(voice: Voice<'_>) -> Option<String> {
    let fields = voice.interface.status.iter().copied().flatten();
    let hunger = fields.filter(|(_, stat)| matches!(stat, Stat::Hunger(_)));
    let hunger = hunger.filter_map(|&field| voice.figure(field)).map(|figure| figure.value);
    let all = hunger.chain(voice.conditions().map(|(word, _)| word.to_owned()));
    let words: Vec<_> = all.map(|word| word.to_lowercase()).collect();
    (!words.is_empty()).then(|| format!("You are {}.", listed(&words)))
}

fn quest(voice: Voice<'_>) -> Option<String> {
    let view = voice.view;
    let prize = view.rules().kind(view.quest()?).name;
    if view.has_amulet() {
        return Some(format!("You have the {prize}. Climb out of level 1 with it."));
    }
    let owner = view.rules().monsters.species.iter().find(|it| it.artifact == Some(prize))?.name;
    Some(format!(
        "Win the {prize}, and climb out of level 1 with it. Its owner roams far down: {owner}."
    ))
}

fn attributes(hero: Character) -> Vec<Definition> {
    let attribute = |attribute: Attribute| {
        let now = hero.scores[attribute as usize];
        let best = hero.best_scores[attribute as usize];
        let best = if now == best { String::new() } else { format!(" ({best})") };
        define(&capitalized(attribute.name()), format!("{now:>2}{best}"))
    };
    Attribute::ALL.map(attribute).into()
}

fn figures(hero: Character, voice: Voice<'_>) -> Vec<Definition> {
    let status = voice.view.status();
    let mut figures = vec![
        define("Level", status.level),
        define("Experience", status.experience),
        define("Next level", hero.class.experience_for(status.level + 1)),
        define("Hit points", format!("{} of {}", status.hp, status.max_hp)),
        define("Armor class", status.armor_class),
        define("Load", format!("{} of {}", tenths(hero.load), tenths(hero.capacity))),
        define("Pace", format!("{} segments", hero.pace)),
        define("Deepest", format!("level {}", voice.view.max_depth())),
    ];
    // Anywhere else he has to count it.
    if voice.view.place() == Place::Post {
        figures.push(define("Gold", status.gold));
    }
    figures
}

/// The commands of his class, and the points that he has for them.
fn powers(voice: Voice<'_>, keymap: &Keymap, now: Situation<'_>) -> Vec<Definition> {
    let mut powers = Vec::new();
    for action in keymap.offered() {
        let spec = commands::spec(action);
        if spec.group == Group::Talents && !spec.asks.item() && spec.obstacle(now).is_none() {
            let key = keymap.key(action).map(|key| key.to_string()).unwrap_or_default();
            powers.push(if keymap.has_keys() {
                define(&key, spec.help)
            } else {
                Definition { term: Term::Example("In the menu".into()), meaning: spec.help.into() }
            });
        }
    }
    for school in MagicSchool::ALL {
        if let Ok(known) = voice.view.repertoire(school) {
            let term = Term::Example(format!("{} points", capitalized(school_noun(school))));
            powers
                .push(Definition { term, meaning: format!("{} of {}", known.points, known.pool) });
        }
    }
    powers
}
