//! Changing what the hero cannot know changes nothing that the interface says.
//!
//! To cover another screen, add a line to `READINGS`.

use yendor_engine::rules::{ItemClass, ItemProperty};
use yendor_engine::scenario::{Item, Scenario};
use yendor_engine::{Game, Setup, Slot};
use yendor_pilot::bot::Bot;
use yendor_ui::Settings;
use yendor_ui::panel::Content;
use yendor_variants::Variant;

use crate::book::entries;
use crate::seat::{Seat, SeatBuilder, TERMINAL};

type Reading = fn(&mut Seat) -> String;

/// What a player can read, each from a seat of its own.
const READINGS: &[(&str, Reading)] = &[
    ("the pack", |seat| panel_after(seat, "i")),
    ("the prompt to wield", |seat| panel_after(seat, "w")),
    ("the prompt to throw", |seat| panel_after(seat, "t<Left>")),
    ("the cards of look", cards),
    ("the list of monsters", |seat| panel_after(seat, ":")),
    ("a press of Tab", tab),
    ("the book", book),
];

fn panel_after(seat: &mut Seat, keys: &str) -> String {
    format!("{:#?}", seat.keys(keys).app.panel())
}

/// The card of each monster, item and exit in turn.
fn cards(seat: &mut Seat) -> String {
    let mut text = panel_after(seat, ";");
    for _ in 0..12 {
        text += &panel_after(seat, "<Tab>");
    }
    text
}

/// The command that it gives, or else why it gives none. What comes of a command is no secret.
fn tab(seat: &mut Seat) -> String {
    match seat.keys("<Tab>").take_commands().first() {
        Some(command) => format!("{command:?}"),
        None => seat.messages().join("\n"),
    }
}

/// Every article, less the commands and what follows them, which no game changes.
fn book(seat: &mut Seat) -> String {
    let listed = entries(seat.keys("E"));
    let mut text = format!("{listed:#?}");
    for _ in listed.iter().take_while(|entry| !entry.remark.plain().starts_with("command")) {
        let Content::Document(page) = seat.rush("<Enter>").app.panel().unwrap().content else {
            panic!("it is no article")
        };
        text += &format!("{:#?}", page.blocks);
        seat.rush("<Esc><Down>");
    }
    text
}

type Change = fn(&mut Scenario);

const CHANGES: &[(&str, Change)] = &[
    ("unknown figures", change_figures),
    ("unknown curses and blessings", change_fortunes),
    ("which unknown kind is which", swap_kinds),
    ("monsters' hit points and goods", |board| {
        for monster in board.world().level.monsters_mut() {
            monster.hp += 3;
            monster.max_hp += 3;
            for item in monster.pack.items_mut() {
                item.plus += 1;
                item.hit_plus += 1;
            }
        }
    }),
];

fn carried_and_lying(board: &mut Scenario) -> impl Iterator<Item = &mut Item> {
    let world = board.world();
    world.hero.body.pack.items_mut().iter_mut().chain(world.level.items_mut())
}

/// What is worn keeps any bonus that may show in the status line.
fn change_figures(board: &mut Scenario) {
    let rules = board.view().rules();
    for item in carried_and_lying(board).filter(|item| !item.known.details) {
        let unshown = ItemProperty::Accuracy | ItemProperty::Damage;
        if !item.is_at_work() || rules.kind(item.kind).worn.properties.is_subset(unshown) {
            item.plus += 2;
        }
        item.hit_plus += 2;
        item.damage_plus -= 3;
        item.charges += 1;
    }
}

fn change_fortunes(board: &mut Scenario) {
    let rules = board.view().rules();
    let fixing = ItemProperty::FixedStrength | ItemProperty::FixedDexterity;
    for item in carried_and_lying(board) {
        // A curse shows in an identified item's name, and in what gauntlets make of a score.
        let is_named = item.known.details && rules.items.fortunes;
        let fixes = item.is_at_work() && !rules.kind(item.kind).worn.properties.is_disjoint(fixing);
        if !(item.known.curse || is_named || fixes) {
            item.cursed ^= true;
            item.blessed ^= true;
        }
    }
}

/// Pairs off the unknown kinds that could be mistaken for each other, and are not at work.
fn swap_kinds(board: &mut Scenario) {
    let world = board.world();
    let rules = world.rules;
    let is_at_work =
        |kind| world.hero.body.pack.iter().any(|it| it.kind == kind && it.slot.is_some());
    let mut unknown: Vec<_> = world.lore.kinds.iter().filter(|it| !it.known).collect();
    unknown.retain(|lore| !is_at_work(lore.kind) && lore.kind.class() != ItemClass::Artifact);
    while let Some(one) = unknown.pop() {
        let look = |kind| (rules.kind(kind).looks_like, kind.class());
        let Some(place) = unknown.iter().position(|it| look(it.kind) == look(one.kind)) else {
            continue;
        };
        let other = unknown.remove(place);
        for item in carried_and_lying(board) {
            if item.kind == one.kind {
                item.kind = other.kind;
            } else if item.kind == other.kind {
                item.kind = one.kind;
            }
        }
        for (mut lore, kind) in [(one.clone(), other.kind), (other, one.kind)] {
            lore.kind = kind;
            board.world().lore.kinds.set(lore);
        }
    }
}

/// Positions from a game of the bot's. It would try on or pass by much that it finds, so each gets
/// some unknown gear as well, in the pack and underfoot, and one gets some in use.
fn positions(variant: Variant, seed: u64) -> Vec<Scenario> {
    let mut game = Game::new(variant.rules(), Setup::new(seed));
    let mut bot = Bot::new();
    let mut positions = Vec::new();
    let mut next = 150;
    while positions.len() < 3 && !game.view().is_over() && !bot.is_stalled() {
        let command = bot.decide(game.view()).command;
        game.step(command.clone());
        bot.observe(&command, game.view(), game.events());
        let view = game.view();
        let is_free = view.question().is_none() && !view.status().helpless && !view.is_over();
        if view.turn() >= next && is_free && view.monsters().any(|it| !it.is_friendly()) {
            next = view.turn() + 400;
            positions.push(with_finds(game.clone().into(), positions.len()));
        }
    }
    positions
}

fn with_finds(mut board: Scenario, number: usize) -> Scenario {
    let items = board.view().rules().items;
    for class in [ItemClass::Weapon, ItemClass::Armor, ItemClass::Ring, ItemClass::Misc] {
        let Some(kind) = items.kinds(class).get(number + 1) else { continue };
        if board.view().slots_used() < items.pack_slots {
            board.give(class, kind.name);
        }
    }
    if number == 1 {
        put_to_use(&mut board, ItemClass::Weapon, "mace", Slot::Hand);
        put_to_use(&mut board, ItemClass::Ring, "increase damage", Slot::Finger(0));
    }
    let here = board.hero_at();
    if board.view().pile().next().is_none() {
        board.put(here, ItemClass::Weapon, "spear").known.examined = true;
    }
    board
}

/// It takes no time, so that the position stays as it is.
fn put_to_use(board: &mut Scenario, class: ItemClass, kind: &str, slot: Slot) {
    let rules = board.view().rules();
    if let Some(old) = board.view().in_slot(slot).and_then(|item| item.letter) {
        board.hero().body.pack.take(rules, old, i32::MAX);
    }
    let letter = board.give(class, kind);
    board.hero().body.pack.set_slot(rules, letter, Some(slot));
}

fn read(variant: Variant, board: &Scenario, reading: Reading) -> String {
    let game =
        SeatBuilder { board: board.clone(), settings: Settings::new(variant), context: TERMINAL };
    reading(&mut game.sit())
}

#[test]
fn hidden_things_change_nothing_that_can_be_read() {
    for &variant in Variant::ALL {
        let positions: Vec<_> = (0..2).flat_map(|seed| positions(variant, seed)).collect();
        assert!(positions.len() >= 3, "{variant} gave {} positions", positions.len());
        for board in positions {
            for &(screen, reading) in READINGS {
                let shown = read(variant, &board, reading);
                for &(secret, change) in CHANGES {
                    let mut twin = board.clone();
                    change(&mut twin);
                    let other = read(variant, &twin, reading);
                    let difference = shown.lines().zip(other.lines()).find(|(a, b)| a != b);
                    assert!(
                        shown == other,
                        "{variant}, turn {}: {screen} gives away {secret}: {difference:#?}",
                        board.view().turn()
                    );
                }
            }
        }
    }
}
