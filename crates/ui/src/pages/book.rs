//! The book: an article on everything in the running game, made from its tables.

use enumset::EnumSet;
use yendor_engine::rules::{Fixture, ItemClass, KindId, MagicSchool, SpeciesId, TrapKind};
use yendor_engine::{Direction, Event};
use yendor_variants::interface::Action;

use super::icons::{fixture_icon, kind_icon, species_icon};
use crate::commands::{self, Situation};
use crate::grammar::{alternatives, listed};
use crate::input::Key;
use crate::keymap::Keymap;
use crate::panel::{Block, Icon};
use crate::style::Ink;
use crate::words::{Flavour, Voice, power_lore, school_noun};

#[derive(Default)]
pub struct Article {
    pub title: String,
    /// What sort of thing it is about, such as a monster or a potion.
    pub subject: &'static str,
    pub icon: Option<Icon>,
    /// The key of a command, for a player who has keys.
    pub key: Option<Key>,
    pub synonyms: &'static [&'static str],
    pub flavour: &'static str,
    /// The most useful comes first.
    pub paragraphs: Vec<String>,
    /// The messages that give it away.
    pub messages: Vec<String>,
    /// More words by which to find it.
    pub keywords: Vec<String>,
}

impl Article {
    /// Its first lines, which a list has room for.
    pub fn summary(&self) -> String {
        let lines = [self.flavour].into_iter().chain(self.paragraphs.first().map(String::as_str));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        if !self.flavour.is_empty() {
            blocks.push(Block::Paragraph(self.flavour.into(), Ink::Faint));
            blocks.push(Block::Heading("What is known".into()));
        }
        blocks.extend(self.paragraphs.iter().map(|text| Block::Paragraph(text.clone(), Ink::Text)));
        if !self.messages.is_empty() {
            blocks.push(Block::Heading("What gives it away".into()));
        }
        let quoted = |message| Block::Paragraph(format!("\"{message}\""), Ink::Text);
        blocks.extend(self.messages.iter().map(quoted));
        blocks
    }
}

pub fn book(voice: Voice<'_>, keymap: &Keymap, now: Situation<'_>) -> Vec<Article> {
    let voice = voice.hallucinating(false);
    let rules = voice.view.rules();
    let mut articles: Vec<_> = rules.monsters.all().map(|(id, _)| monster(voice, id)).collect();
    let mut items = Vec::new();
    for class in EnumSet::<ItemClass>::all() {
        items.extend(rules.items.all(class).map(|(id, _)| item(voice, id)));
    }
    let messages = messages(&items);
    articles.extend(items);
    articles.extend(traps(voice));
    for school in MagicSchool::ALL {
        articles.extend(spells(voice, school));
    }
    articles.extend(commands(keymap, now));
    articles.extend(messages);
    articles
}

fn monster(voice: Voice<'_>, id: SpeciesId) -> Article {
    let species = voice.view.rules().species(id);
    let mut paragraphs = vec![voice.monster_figures(id)];
    paragraphs.extend(voice.monster_lore(id));
    paragraphs.extend(voice.monster_origins(id));
    Article {
        title: species.name.into(),
        subject: "monster",
        icon: Some(species_icon(voice, species)),
        flavour: Flavour::MONSTERS.of(species.name),
        paragraphs,
        ..Article::default()
    }
}

fn item(voice: Voice<'_>, id: KindId) -> Article {
    let title = voice.kind_title(id);
    let signs = if id.class().is_disguised() { voice.view.signs(id) } else { Vec::new() };
    let told = |voice: Voice<'_>| {
        let mut messages = Vec::new();
        for message in signs.iter().filter_map(|&sign| voice.sign_message(sign)) {
            if !messages.contains(&message) {
                messages.push(message);
            }
        }
        messages
    };
    let mut keywords = told(voice.hallucinating(true));
    keywords.push(voice.name(&voice.example(id)));
    Article {
        subject: match id.class() {
            ItemClass::Stick => "wand or staff",
            ItemClass::Misc => "curio",
            class => class.name(),
        },
        icon: Some(kind_icon(voice, id)),
        synonyms: &["item"],
        flavour: Flavour::ITEMS.of(&title),
        paragraphs: voice.kind_facts(id),
        messages: told(voice),
        keywords,
        title,
        key: None,
    }
}

/// One for each message that an item gives, which says what gives it.
fn messages(items: &[Article]) -> Vec<Article> {
    let mut articles: Vec<Article> = Vec::new();
    for message in items.iter().flat_map(|item| &item.messages) {
        if articles.iter().any(|article| article.title == *message) {
            continue;
        }
        let givers = items.iter().filter(|item| item.messages.contains(message));
        let answer = match &givers.map(|item| item.title.clone()).collect::<Vec<_>>()[..] {
            [only] => format!("Only one unknown item gives it: {only}."),
            several => format!("It may come from: {}.", alternatives(several)),
        };
        articles.push(Article {
            title: message.clone(),
            subject: "message",
            paragraphs: vec![answer],
            ..Article::default()
        });
    }
    articles
}

fn traps(voice: Voice<'_>) -> Vec<Article> {
    let mut kinds = voice.view.rules().levels.traps.kinds.to_vec();
    if kinds.contains(&TrapKind::Pool) {
        kinds.push(TrapKind::SpentPool);
    }
    let trap = |kind: TrapKind| {
        // This one has no one message.
        let sprung =
            (kind != TrapKind::Mysterious).then_some(Event::TrapSprung { kind, hit: true });
        let told = voice.narrate(sprung.as_slice()).into_iter();
        Article {
            title: kind.name().into(),
            subject: "trap",
            icon: Some(fixture_icon(voice, Fixture::Trap(kind))),
            flavour: Flavour::TRAPS.of(kind.name()),
            paragraphs: vec![Voice::trap_lore(kind).into()],
            messages: told.map(|told| told.text).collect(),
            ..Article::default()
        }
    };
    kinds.into_iter().map(trap).collect()
}

fn spells(voice: Voice<'_>, school: MagicSchool) -> Vec<Article> {
    let Some(rules) = voice.view.rules().classes else { return Vec::new() };
    let mut users = Vec::new();
    for class in rules.classes {
        if (class.schools | class.lesser_schools).contains(school) {
            users.push(format!("the {}", class.name));
        }
    }
    let subject = school_noun(school);
    let mut articles = Vec::new();
    for spell in rules.schools[school as usize] {
        articles.push(Article {
            title: spell.name.into(),
            subject,
            flavour: Flavour::SPELLS.of(spell.name),
            paragraphs: vec![
                format!("{} It costs {} points.", power_lore(spell.effects), spell.cost),
                format!("It is a {subject} for {}.", listed(&users)),
            ],
            ..Article::default()
        });
    }
    articles
}

fn commands(keymap: &Keymap, now: Situation<'_>) -> Vec<Article> {
    let mut articles = Vec::new();
    for action in keymap.offered() {
        let spec = commands::spec(action);
        // One step and one run stand for all eight.
        let is_example =
            matches!(action, Action::Step(way) | Action::Run(way) if way == Direction::West);
        let is_listed = spec.is_in_help && spec.is_available(now) || is_example;
        let can_be_given = keymap.has_keys() || spec.is_in_menu || spec.button.is_some();
        if !is_listed || !can_be_given {
            continue;
        }
        let means = if is_example && keymap.key(action).is_none() {
            "a direction key".into()
        } else {
            keymap.mention(action)
        };
        let mut paragraphs = vec![format!("To give this command, use {means}.")];
        if keymap.has_keys() {
            paragraphs.push(format!("Its name in the settings is {}.", commands::name(action)));
        }
        articles.push(Article {
            title: commands::help(action),
            subject: "command",
            key: if keymap.has_keys() { keymap.key(action) } else { None },
            synonyms: spec.synonyms,
            flavour: Flavour::COMMANDS.of(spec.name),
            paragraphs,
            ..Article::default()
        });
    }
    articles
}
