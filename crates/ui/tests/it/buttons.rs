//! Play by buttons alone: all can be answered and left, and nothing names a key.

use std::collections::BTreeSet;

use yendor_engine::rules::ItemClass;
use yendor_engine::scenario::scenario;
use yendor_engine::{Command, Setup};
use yendor_ui::panel::{Block, Content, Expected, Panel, Term};
use yendor_ui::{Control, Device, HostContext, Mouse, Tutorial};
use yendor_variants::Variant;

use crate::seat::{PHONE, ROOM, Seat, SeatBuilder, dungeon, room};

const KEY_NAMES: [&str; 10] =
    ["Esc", "Escape", "Enter", "Space", "Tab", "Ctrl", "Shift", "Press", "Type", "keypad"];
const KEY_PHRASES: [&str; 9] = [
    "any key",
    "Any key",
    "press a key",
    " keys",
    "direction key",
    "two arrows",
    "second arrow",
    "every key",
    " a tap on ",
];

/// The one command that is about keys.
const REBINDING: &str = "change the keys";

/// Whether it has a key's name, or a lone character that is said to do something, as in
/// `> takes them` and `Explore (x)`.
fn names_a_key(text: &str, device: Device) -> bool {
    if text.to_lowercase().contains(REBINDING) {
        return false;
    }
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let is_lone = |word: &str| word.len() == 1 && !"aAI0123456789".contains(word);
    let tokens: Vec<_> = text.split_whitespace().collect();
    let acts = |pair: &[&str]| is_lone(pair[0]) && pair[1].trim_end_matches('.').ends_with('s');
    let is_tagged = |word: &&str| word.len() == 3 && word.starts_with('(') && word.ends_with(')');
    let other_gesture = if device == Device::Touch { "click" } else { "tap" };
    words.iter().any(|word| KEY_NAMES.contains(word) || word.eq_ignore_ascii_case(other_gesture))
        || KEY_PHRASES.iter().any(|phrase| text.contains(phrase))
        || tokens.windows(2).any(acts)
        || tokens.iter().any(is_tagged)
}

#[test]
fn the_check_knows_a_key_when_it_reads_one() {
    for text in ["Esc cancels.", "On the stairs; > takes them.", "Explore (x) on", "A right click"]
    {
        assert!(names_a_key(text, Device::Touch), "{text}");
    }
    assert!(!names_a_key("A bat flutters; tap Fight.", Device::Touch));
}

fn words_of(panel: &Panel) -> Vec<String> {
    let mut words = vec![panel.title.clone()];
    words.extend(panel.controls().buttons.into_iter().map(|hint| hint.label));
    match &panel.content {
        Content::List(list) => {
            for entry in &list.entries {
                words.extend([entry.label.plain(), entry.remark.plain(), entry.details.clone()]);
            }
        }
        Content::Document(document) => {
            for block in &document.blocks {
                match block {
                    Block::Heading(text) | Block::Paragraph(text, _) => words.push(text.clone()),
                    Block::Lines(rows) => words.extend(rows.iter().map(|row| row.plain())),
                    _ => {}
                }
            }
        }
        Content::Aim(aim) => words.push(aim.description.clone()),
        _ => {}
    }
    words
}

/// A player who gathers all that he is shown.
struct Reader {
    seat: Seat,
    device: Device,
    read: BTreeSet<String>,
}

impl Reader {
    fn new(game: SeatBuilder, device: Device) -> Self {
        let seat = game.context(HostContext { device, first_game: true, ..PHONE }).sit();
        Self { seat, device, read: BTreeSet::new() }
    }

    fn look(&mut self) -> Option<Panel> {
        self.read.extend(self.seat.app.tip().map(|tip| tip.text.plain()));
        // The letter of an item that is picked up is its place in the pack.
        let news = self.seat.app.news().into_iter();
        self.read.extend(news.filter(|text| !text.contains(").")));
        let panel = self.seat.app.panel()?;
        if let Content::Prompt(prompt) = &panel.content {
            assert_ne!(prompt.expected, Expected::AnyKey, "{}", panel.title);
        }
        assert!(!panel.controls().buttons.is_empty(), "{} has no button", panel.title);
        self.read.extend(words_of(&panel));
        Some(panel)
    }

    /// Answers whatever is open, by its first entry or button.
    fn answer(&mut self) {
        if self.look().is_some() {
            self.seat.take_first();
        }
    }

    fn leave(&mut self) {
        for _ in 0..5 {
            if self.look().is_none() || self.seat.view().is_over() {
                return;
            }
            self.seat.press(Control::Back);
        }
        panic!("{:?} cannot be left", self.seat.app.panel());
    }

    fn play(&mut self, presses: usize) {
        for _ in 0..presses {
            if self.look().is_some() {
                self.seat.take_first();
            } else {
                self.seat.press(self.seat.app.main_action().control);
            }
        }
    }

    #[track_caller]
    fn met_no_key(&self) {
        let faults: Vec<_> = self.read.iter().filter(|it| names_a_key(it, self.device)).collect();
        assert!(faults.is_empty(), "{:?}: {faults:#?}", self.device);
    }
}

#[test]
fn every_command_of_the_menu_can_be_left_and_answered_and_names_no_key() {
    for (&variant, device) in Variant::ALL.iter().zip([Device::Touch, Device::Mouse].repeat(3)) {
        let mut reader = Reader::new(dungeon(variant, Setup::new(3)), device);
        while reader.seat.view().depth() == 0 {
            reader.play(1);
        }
        let start = reader.seat.app.game().clone();
        let afresh = || {
            let game =
                SeatBuilder { board: start.clone().into(), ..dungeon(variant, Setup::new(3)) };
            Reader::new(game, device).seat
        };
        let Content::List(menu) = afresh().command("menu").app.panel().unwrap().content else {
            panic!("the menu is no list")
        };
        for place in 0..menu.entries.len() {
            if menu.entries[place].label.plain() == REBINDING {
                continue;
            }
            // The bot would play to the end.
            let answers =
                if menu.entries[place].label.plain().contains("bot play") { 0 } else { 2 };
            reader.seat = afresh();
            reader.seat.command("menu").choose(place);
            reader.leave();
            reader.seat = afresh();
            reader.seat.command("menu").choose(place);
            for _ in 0..answers {
                reader.answer();
            }
            reader.leave();
        }
        reader.met_no_key();
    }
}

#[test]
fn no_message_of_play_names_a_key() {
    for &variant in Variant::ALL {
        for (seed, device) in [(1, Device::Touch), (2, Device::Mouse)] {
            let mut reader = Reader::new(dungeon(variant, Setup::new(seed)), device);
            for button in ["explore", "auto_fight", "recover_or_search", "stairs"].repeat(8) {
                reader.play(4);
                reader.seat.command(button);
            }
            reader.met_no_key();
        }
    }
}

#[test]
fn no_lesson_names_a_key() {
    let start = Setup::new(1).start(Tutorial::start());
    let mut reader = Reader::new(dungeon(Tutorial::VARIANT, start), Device::Touch);
    reader.seat.app.teach(Tutorial::default());
    while reader.seat.view().depth() == 1 && !reader.seat.view().is_over() {
        reader.play(1);
    }
    for command in ["menu", "help"] {
        reader.look();
        reader.seat.command(command);
        reader.leave();
    }
    assert!(reader.read.iter().any(|text| text.starts_with("That is all.")));
    reader.met_no_key();
}

#[test]
fn whatever_a_scroll_asks_is_answered_without_a_key() {
    for &variant in Variant::ALL {
        for kind in variant.rules().items.kinds(ItemClass::Scroll) {
            let mut board = scenario(variant.rules(), ROOM);
            let scroll = board.give(ItemClass::Scroll, kind.name);
            board.give(ItemClass::Potion, "healing");
            board.step(Command::Read(scroll));
            let game = SeatBuilder { board, ..dungeon(variant, Setup::new(1)) };
            let mut reader = Reader::new(game, Device::Touch);
            for _ in 0..3 {
                reader.answer();
            }
            assert_eq!(reader.seat.view().question(), None, "{variant}: {}", kind.name);
            reader.met_no_key();
        }
    }
}

#[test]
fn each_screen_of_an_ending_is_left_by_one_press_of_its_button() {
    for &variant in Variant::ALL {
        let game = crate::seat::drawn(variant, ROOM).health(1, 1);
        let foe = variant.rules().monsters.species.iter().find(|it| it.name == "troll").unwrap();
        let mut reader = Reader::new(game.against(foe.letter), Device::Touch);
        while !reader.seat.view().is_over() {
            reader.seat.point(Mouse::Left, (4, 3));
        }
        let mut panel = reader.look().unwrap();
        assert_eq!(panel.content, Content::Pause);
        while !matches!(panel.content, Content::List(_)) {
            reader.seat.press(panel.hints[0].control);
            let next = reader.look().unwrap();
            assert_ne!(next, panel);
            panel = next;
        }
        reader.met_no_key();
    }
}

#[test]
fn help_begins_with_the_gestures_and_lists_keys_only_beside_a_mouse() {
    for (device, first, has_keys) in [(Device::Touch, "Tap", false), (Device::Mouse, "Click", true)]
    {
        let mut seat = room().context(HostContext { device, ..PHONE }).sit();
        let panel = seat.command("help").app.panel().unwrap();
        assert!(panel.title.starts_with("Help"));
        let Content::Document(help) = panel.content else { panic!("help is no document") };
        let Block::Sections(sections) = &help.blocks[0] else { panic!("it has no sections") };
        let terms: Vec<_> =
            sections.iter().flat_map(|it| &it.definitions).map(|it| &it.term).collect();
        assert_eq!(*terms[0], Term::Example(first.into()));
        assert_eq!(terms.iter().any(|term| matches!(term, Term::Key(_))), has_keys);
    }
}
