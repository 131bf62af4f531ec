//! The controls and symbols of the running game.

use yendor_engine::{Direction, Verb};
use yendor_variants::interface::Action;

use super::guide::guide;
use super::symbols::{monsters, symbols};
use crate::commands::{self, Group, Situation};
use crate::input::Device;
use crate::keymap::Keymap;
use crate::panel::{Block, Definition, Section, Term};
use crate::style::Spot;
use crate::words::Voice;

const HEADINGS: [(Group, &str); 6] = [
    (Group::Acting, "Acting"),
    (Group::Items, "Items"),
    (Group::Talents, "Powers"),
    (Group::Trade, "Trading"),
    (Group::Knowing, "Looking"),
    (Group::Game, "The game"),
];

pub fn help(voice: Voice<'_>, keymap: &Keymap, now: Situation<'_>) -> Vec<Block> {
    let mut sections = Vec::new();
    if !keymap.has_keys() {
        sections.push(Section { heading: "On the map", definitions: gestures(keymap.device) });
        sections.push(Section { heading: "Buttons", definitions: buttons(keymap) });
    }
    // A mouse has keys beside it, and a finger has none.
    let lists_keys = keymap.device != Device::Touch;
    if lists_keys {
        sections.push(Section { heading: "Moving", definitions: moving(voice, keymap) });
        for (group, heading) in HEADINGS {
            sections.push(Section { heading, definitions: keys(group, keymap, now) });
        }
    }
    sections.retain(|section| !section.definitions.is_empty());

    let mut blocks = vec![Block::Sections(sections)];
    let cheats = keys(Group::Wizard, keymap, now);
    if lists_keys && !cheats.is_empty() {
        blocks.extend([Block::Heading("Wizard".into()), Block::Glossary(cheats)]);
    }
    blocks.push(Block::Heading("Symbols".into()));
    blocks.extend(legend(voice));
    blocks.extend(guide(voice, keymap));
    blocks
}

/// What each symbol stands for, and then each monster.
pub fn legend(voice: Voice<'_>) -> Vec<Block> {
    let drawn = |all: Vec<(Spot, String)>| {
        let define = |(spot, meaning)| Definition { term: Term::Symbol(spot), meaning };
        all.into_iter().map(define).collect()
    };
    vec![
        Block::Glossary(drawn(symbols(voice))),
        Block::Heading("Monsters".into()),
        Block::Glossary(drawn(monsters(voice))),
    ]
}

fn example(term: &str, meaning: &str) -> Definition {
    Definition { term: Term::Example(term.into()), meaning: meaning.into() }
}

fn gestures(device: Device) -> Vec<Definition> {
    let [point, menu, zoom] = match device {
        Device::Touch => ["Tap", "Long press", "Pinch"],
        _ => ["Click", "Right click", "Wheel"],
    };
    vec![
        example(point, "go to a cell, or attack what is beside you; on yourself, search"),
        example(menu, "see what is in a cell, and what you can do with it"),
        example("Drag", "slide the map"),
        example(zoom, "zoom in or out"),
        example("Corner plan", "see the whole level"),
    ]
}

fn buttons(keymap: &Keymap) -> Vec<Definition> {
    let mut buttons = vec![example("The large one", "do what makes sense now")];
    for spec in keymap.offered().map(commands::spec).filter(|spec| spec.is_on_bar) {
        buttons.extend(spec.button.map(|label| example(label, spec.help)));
    }
    buttons
}

fn keys(group: Group, keymap: &Keymap, now: Situation<'_>) -> Vec<Definition> {
    let is_listed = |action: &Action| {
        let spec = commands::spec(*action);
        // A script's keys must turn the same pages as they would in a terminal.
        let is_available = spec.is_available(now) || now.host.scripted && group != Group::Wizard;
        spec.group == group
            && spec.is_in_help
            && is_available
            && !now.interface.unlisted.contains(action)
    };
    let define = |action| {
        let term = Term::Key(keymap.key(action)?.to_string());
        Some(Definition { term, meaning: commands::help(action) })
    };
    keymap.offered().filter(is_listed).filter_map(define).collect()
}

fn moving(voice: Voice<'_>, keymap: &Keymap) -> Vec<Definition> {
    let number_pad = voice.settings.options.number_pad;
    let key = |action| keymap.key(action).map(|key| key.to_string());
    let compass = if number_pad {
        "89632147".chars().map(String::from).collect()
    } else {
        Direction::ALL.map(|way| key(Action::Step(way)).unwrap_or(" ".into())).into()
    };
    let count =
        if number_pad { key(Action::Count).unwrap_or("0".into()) + "10" } else { "10".into() };
    let careful = key(Action::RunCarefully(Direction::West)).unwrap_or("Shift-Left".into());
    let mut definitions = vec![Definition {
        term: Term::Compass(compass),
        meaning: "or the arrows, the keypad or a click; bump to attack".into(),
    }];
    for (key, meaning) in [
        (key(Action::Diagonal).map(|key| key + " Up Left"), "etc. diagonally"),
        (key(Action::Run(Direction::West)), "etc. run"),
        (Some(careful), "etc. with care"),
        (key(Action::Do(Verb::Search)).map(|key| count + &key), "etc. repeat"),
    ] {
        if let Some(key) = key {
            definitions.push(Definition { term: Term::Example(key), meaning: meaning.into() });
        }
    }
    definitions
}
