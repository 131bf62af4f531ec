//! What an unknown item may be, and what has been seen of it.

use std::collections::BTreeMap;

use yendor_engine::rules::{ItemClass, KindId, Place};
use yendor_engine::scenario::{Item, Scenario};
use yendor_engine::{Command, Game, Setup, WizardCommand};
use yendor_pilot::bot::Bot;
use yendor_variants::Variant;

use crate::book::entries;
use crate::seat::{SeatBuilder, classed, room};

/// The remark and the details of a pack item.
pub fn said_of(game: SeatBuilder, letter: char) -> (String, String) {
    let mut seat = game.sit();
    let mut listed = entries(seat.keys("i")).into_iter();
    let entry = listed.find(|entry| entry.key == Some(letter.into())).unwrap();
    (entry.remark.plain(), entry.details)
}

/// Uses one of a kind, and returns the letter of another.
fn tried(board: &mut Scenario, class: ItemClass, kind: &str) -> char {
    let letter = board.give(class, kind);
    let verb = if class == ItemClass::Potion { Command::Quaff } else { Command::Read };
    board.step(verb(letter));
    board.give(class, kind)
}

#[test]
fn an_unknown_item_lists_the_kinds_not_yet_known_with_their_odds() {
    let mut game = room();
    let potion = game.board.give(ItemClass::Potion, "poison");
    tried(&mut game.board, ItemClass::Potion, "healing");
    let (remark, details) = said_of(game, potion);
    assert_eq!(remark, "");
    assert!(details.starts_with("It may be gain strength or restore strength (15% each); hal"));
    assert!(details.ends_with("see invisible (3%); raise level (2%)."), "{details}");
}

#[test]
fn a_message_is_remembered_through_a_save_and_rules_its_kind_out_for_others() {
    let mut game = room();
    let other = game.board.give(ItemClass::Potion, "poison");
    let warm = tried(&mut game.board, ItemClass::Potion, "restore strength");
    game.board.step(Command::Call { item: warm, name: "cosy".into() });
    let stored = serde_json::to_string(&game.board.game).unwrap();
    let resumed = || {
        let snapshot = serde_json::from_str(&stored).unwrap();
        let board = Game::restore(Variant::Rogue54.rules(), snapshot).unwrap().into();
        SeatBuilder { board, ..room() }
    };
    let (remark, details) = said_of(resumed(), warm);
    assert_eq!(remark, "must be restore strength");
    assert_eq!(
        details,
        "You call it \"cosy\". When you tried it: \"Warmth spreads through your limbs.\" It can \
         only be a potion of restore strength. It restores lost strength."
    );
    assert!(!said_of(resumed(), other).1.contains("restore"));
}

#[test]
fn silence_rules_out_whatever_would_have_spoken() {
    let mut game = room();
    let scroll = tried(&mut game.board, ItemClass::Scroll, "create monster");
    assert_eq!(said_of(game, scroll).0, "must be create monster");

    let mut unarmored = room().with(|board| board.step(Command::TakeOff));
    let scroll = tried(&mut unarmored.board, ItemClass::Scroll, "create monster");
    let details = "You have tried it, and it gave no message. It may be enchant armor (64%); \
                   create monster (36%).";
    assert_eq!(said_of(unarmored, scroll), ("tried".into(), details.into()));
}

#[test]
fn a_ring_that_sticks_is_one_that_can_be_cursed() {
    let mut game = room();
    let item = game.board.give(ItemClass::Ring, "teleportation");
    game.board.step(Command::PutOn { item, finger: None });
    game.board.step(Command::RemoveRing(None));
    let details = said_of(game, item).1;
    assert!(details.contains("aggravate monster (38%); teleportation (19%); protection"));
    assert!(!details.contains("stealth"), "{details}");
}

#[test]
fn trying_one_of_two_that_look_alike_says_nothing_of_the_other() {
    let mut game = classed("fighter");
    game.board.give(ItemClass::Misc, "chime of opening");
    game.board.give(ItemClass::Misc, "chime of opening");
    game.board.step(Command::Use('a'));
    let twin = SeatBuilder { board: game.board.clone(), ..classed("fighter") };
    assert!(said_of(game, 'a').1.starts_with("When you tried it: \"A clear note rings out.\""));
    assert_eq!(said_of(twin, 'b').1, "It may be chime of opening or chime of hunger (50% each).");
}

#[test]
fn a_price_narrows_the_guesses_and_never_loses_the_truth() {
    let mut post = classed("fighter").board;
    post.world().wizard.active = true;
    post.world().wizard.ever_used = true;
    post.step(Command::Wizard(WizardCommand::Jump(Place::Post, 2)));
    let items = Variant::Advanced.rules().items;
    for (id, kind) in
        [ItemClass::Potion, ItemClass::Scroll].map(|it| items.all(it)).into_iter().flatten()
    {
        for (cursed, blessed) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut board = post.clone();
            let letter = board.give(id.class(), kind.name);
            board.item(letter).cursed = cursed;
            board.item(letter).blessed = blessed;
            board.step(Command::Appraise(letter));
            let guesses = board.view().guesses(&board.view().item(letter).unwrap());
            assert!(guesses.len() < 9 && guesses.iter().any(|it| it.kind == id), "{}", kind.name);
        }
    }
    let scroll = post.give(ItemClass::Scroll, "acquirement");
    post.step(Command::Appraise(scroll));
    let details = said_of(SeatBuilder { board: post, ..classed("fighter") }, scroll).1;
    assert!(details.starts_with("You were offered 700 gold for one. It can only be a scroll of a"));
}

/// Levels are made until there are some thousands of unknown finds, with a third of the kinds known.
#[test]
fn the_odds_are_those_of_what_is_found() {
    for &variant in Variant::ALL {
        // For each kind: how many were found, how many were expected, and the variance of that.
        let mut tallies = BTreeMap::<_, [f64; 3]>::new();
        for seed in 0..150 {
            let setup = Setup { class: Some("fighter".into()), ..Setup::new(seed).wizard(true) };
            let mut board = Scenario::from(Game::new(variant.rules(), setup));
            let lore = &mut board.world().lore;
            for known in lore.kinds.iter().step_by(3).collect::<Vec<_>>() {
                lore.learn(known.kind);
            }
            for _ in 0..10 {
                board.game.step(Command::Wizard(WizardCommand::Down));
                if board.view().place() != Place::Post {
                    tally_finds(&mut board, &mut tallies);
                }
            }
        }
        assert!(tallies.values().map(|it| it[0]).sum::<f64>() > 1000.0, "{variant}");
        for (kind, [found, expected, variance]) in tallies {
            let name = variant.rules().kind(kind).name;
            let slack = 4.5 * variance.sqrt() + 1.0;
            assert!((found - expected).abs() < slack, "{variant} {name}: {found}, not {expected}");
        }
    }
}

fn tally_finds(board: &mut Scenario, tallies: &mut BTreeMap<KindId, [f64; 3]>) {
    for (_, item) in board.world().level.items().to_vec() {
        let seen = board.world().recognize(&item);
        let guesses = board.view().guesses(&seen);
        let total: i64 = guesses.iter().map(|guess| guess.weight).sum();
        for guess in guesses {
            let chance = guess.weight as f64 / total as f64;
            let [found, expected, variance] = tallies.entry(guess.kind).or_default();
            *found += f64::from(u8::from(guess.kind == item.kind));
            *expected += chance;
            *variance += chance * (1.0 - chance);
        }
    }
}

#[test]
fn in_the_bots_games_the_true_kind_is_always_a_guess() {
    for &variant in Variant::ALL {
        let mut tried = 0;
        for seed in 0..6 {
            let mut board = Scenario::from(Game::new(variant.rules(), Setup::new(seed)));
            let mut bot = Bot::new();
            for step in 0..2500 {
                let command = bot.decide(board.view()).command;
                board.game.step(command.clone());
                bot.observe(&command, board.view(), board.game.events());
                if board.view().is_over() {
                    break;
                }
                if step % 25 == 0 {
                    tried += check_every_kind(&mut board);
                }
            }
        }
        assert!(tried > 0, "{variant}: nothing was tried and left unknown");
    }
}

/// Checks the pack and one of every unknown kind, and counts those that have been tried.
fn check_every_kind(board: &mut Scenario) -> usize {
    let world = board.world();
    let mut items = world.hero.body.pack.items().to_vec();
    items.extend(world.lore.kinds.iter().map(|it| Item::new(it.kind, 0)));
    let mut tried = 0;
    for item in items {
        let seen = board.world().recognize(&item);
        let guesses = board.view().guesses(&seen);
        assert!(seen.kind.is_some() || guesses.iter().any(|it| it.kind == item.kind), "{seen:?}");
        tried += usize::from(seen.clues.trial.is_some());
    }
    tried
}
