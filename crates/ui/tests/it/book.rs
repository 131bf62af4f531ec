//! The book, as a player searches and reads it.

use std::collections::BTreeSet;

use enumset::EnumSet;
use yendor_engine::rules::{Condition, ItemClass, ItemKind, KindId};
use yendor_engine::scenario::Scenario;
use yendor_engine::{Command, Game, Setup, WizardCommand};
use yendor_ui::panel::{Block, Content, Entry};
use yendor_ui::{Input, depths};
use yendor_variants::Variant;

use crate::seat::{ROOM, Seat, classed, drawn, room};

pub fn entries(seat: &Seat) -> Vec<Entry> {
    match seat.app.panel().map(|panel| panel.content) {
        Some(Content::List(list)) => list.entries,
        other => panic!("{other:?} is no list"),
    }
}

/// Opens the book and looks for some words.
fn search(seat: &mut Seat, words: &str) -> Vec<Entry> {
    seat.keys("E").input(Input::Paste(words.into()));
    entries(seat)
}

fn labels(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.label.plain()).collect()
}

pub fn title(id: KindId, kind: &ItemKind) -> String {
    match id.class() {
        ItemClass::Stick => format!("wand of {}", kind.name),
        ItemClass::Potion | ItemClass::Scroll | ItemClass::Ring => {
            format!("{} of {}", id.class().name(), kind.name)
        }
        _ => kind.name.into(),
    }
}

/// Reads the article on an item, and closes the book.
pub fn article(seat: &mut Seat, title: &str, class: ItemClass) -> Vec<Block> {
    let glyph = seat.app.variant().interface().glyphs.item(class);
    let is_it = |it: &Entry| it.label.plain() == title && it.remark.plain().ends_with(glyph);
    let place = search(seat, title).iter().position(is_it);
    seat.keys(&"<Down>".repeat(place.unwrap_or_else(|| panic!("no {title}")))).keys("<Enter>");
    let Content::Document(page) = seat.app.panel().unwrap().content else { panic!("no page") };
    seat.keys("<Esc><Esc>");
    page.blocks
}

/// The paragraphs after a heading, without their quotation marks.
pub fn listed_under(blocks: &[Block], heading: &str) -> Vec<String> {
    let after = blocks.iter().skip_while(|block| **block != Block::Heading(heading.into()));
    let text = |block: &Block| match block {
        Block::Paragraph(text, _) => Some(text.trim_matches('"').to_owned()),
        _ => None,
    };
    after.skip(1).map_while(text).collect()
}

#[test]
fn it_has_every_monster_item_trap_and_spell_of_its_game_and_costs_no_time() {
    for &variant in Variant::ALL {
        for options in ["number_pad", "nonumber_pad"] {
            let rules = variant.rules();
            let mut seat = drawn(variant, ROOM).options(options).sit();
            let mut wanted: Vec<_> =
                rules.monsters.species.iter().map(|it| it.name.into()).collect();
            for class in EnumSet::<ItemClass>::all() {
                wanted.extend(rules.items.all(class).map(|(id, kind)| title(id, kind)));
            }
            wanted.extend(rules.levels.traps.kinds.iter().map(|kind| kind.name().into()));
            let spells = rules.classes.iter().flat_map(|it| it.schools).flatten();
            wanted.extend(spells.map(|spell| spell.name.into()));
            wanted.extend(["explore", "quaff a potion", "step west"].map(String::from));

            let found = labels(&search(&mut seat, ""));
            wanted.retain(|name| !found.contains(name));
            assert_eq!(wanted, [""; 0], "{variant}");
            seat.keys("<Esc><Enter>book<Enter>").sees("Type to filter").gave(&[]);
            assert_eq!(labels(&entries(&seat)), found);
        }
    }
}

#[test]
fn it_has_nothing_of_another_game() {
    let found = labels(&search(&mut room().sit(), ""));
    for foreign in ["kobold", "scroll of genocide", "pit", "cast a spell", "one level deeper"] {
        assert!(!found.contains(&foreign.into()), "{foreign}");
    }
}

#[test]
fn the_words_of_a_message_find_its_item() {
    for (words, item) in [
        ("warmth spreads", "potion of restore strength"),
        ("Far away, someone laughs.", "scroll of scare monster"),
        ("blue light mace", "scroll of enchant weapon"),
        ("universe wink", "scroll of remove curse"),
    ] {
        let found = labels(&search(&mut room().sit(), words));
        assert!(found.len() <= 2 && found.contains(&item.into()), "{words}: {found:?}");
    }
    let found = search(&mut room().sit(), "vague feeling");
    let givers = "It may come from: scroll of hold monster, scroll of enchant weapon or scroll of protect armor.";
    assert_eq!(found[0].details, givers);
}

#[test]
fn a_name_comes_before_a_mention_and_a_subject_lists_its_own() {
    let found = labels(&search(&mut room().sit(), "rust"));
    assert_eq!(found[0], "rust trap");
    assert!(found.contains(&"aquator".into()), "{found:?}");
    let found = search(&mut classed("cleric").sit(), "prayer");
    let prayers = found.iter().filter(|entry| entry.remark.plain() == "prayer").count();
    assert_eq!(prayers, Variant::Advanced.rules().classes.unwrap().schools[1].len());
}

#[test]
fn it_is_sober_while_the_hero_is_not() {
    let sober = search(&mut room().sit(), "");
    let addle = |board: &mut Scenario| {
        board.hero().body.conditions.extend(Condition::Hallucinating, 99);
    };
    assert_eq!(search(&mut room().with(addle).sit(), ""), sober);
}

#[test]
fn an_article_reads_whole_on_a_small_screen_and_leads_back_to_the_search() {
    let mut seat = room().sit();
    seat.keys("Etroll").sees("It lacks a bridge").sees("Level 6, armor 6, 6 to 48 hit points.");
    seat.keys("<Enter>").sees("It attacks unprovoked").sees("It belongs to levels 13 to 22.");
    seat.keys("<Esc>").sees("Type to filter: troll");
}

/// A treasure room's guards are of a lower level, and 3.6 has none.
#[test]
fn the_monsters_of_new_levels_are_those_that_it_gives_for_their_depth() {
    let rules = Variant::Rogue36.rules();
    let mut met = vec![BTreeSet::new(); 31];
    for seed in 0..80 {
        let mut board = Scenario::from(Game::new(rules, Setup::new(seed).wizard(true)));
        for at_depth in &mut met[1..] {
            let species = board.world().level.monsters().iter().filter_map(|it| it.species);
            at_depth.extend(species.map(|id| id.index()));
            board.game.step(Command::Wizard(WizardCommand::Down));
        }
    }
    for depth in 1..=30 {
        let belongs = |&(id, _): &(_, _)| {
            let (first, last) = depths(rules, id).unwrap();
            (first..=last.unwrap_or(i32::MAX)).contains(&depth)
        };
        let told = rules.monsters.all().filter(belongs).map(|(id, _)| id.index());
        assert_eq!(met[depth as usize], told.collect(), "at depth {depth}");
    }
}
