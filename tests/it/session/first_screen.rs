//! What a host offers before any game: the hero's name, and today's dungeon.

use yendor_session::{LibraryError, NewGame, Opening, Seed};
use yendor_variants::Variant;

use super::review::start;
use crate::support::{CHANGES, Machine, Player};

const TODAY: u64 = 20_270_108;

fn daily(machine: &Machine, variant: Variant) -> Player {
    machine.open(Opening::daily(&mut machine.library(), variant))
}

#[test]
fn todays_game_is_begun_once_for_each_variant_and_then_resumed() {
    for machine in Machine::each() {
        let id = daily(&machine, Variant::Rogue52).keys("ss").session.game_id();
        assert_eq!(daily(&machine, Variant::Rogue36).keys("s").turn(), 1);
        let seeded =
            NewGame { variant: Variant::Rogue52, seed: Seed::Chosen(TODAY), ..NewGame::default() };
        machine.open(seeded).keys("s");

        let player = daily(&machine, Variant::Rogue52);
        assert_eq!((player.session.game_id(), player.turn()), (id, 2));
        assert_eq!(player.game().seed(), TODAY);
    }
}

#[test]
fn neither_yesterdays_game_nor_practice_is_todays_game() {
    let machine = Machine::browser();
    machine.host.days_later.set(-1);
    daily(&machine, Variant::Rogue52).keys("s");
    machine.host.days_later.set(0);
    start(&machine, Variant::Rogue52, Seed::Daily).die().reach_review().keys("lt");
    assert_eq!(machine.turns().len(), 2);
    assert!(daily(&machine, Variant::Rogue52).session.is_untouched());
}

#[test]
fn a_name_is_kept_as_the_option_keeps_it() {
    for machine in Machine::each() {
        machine.write("config.toml", "terse = true # mine\n");
        let mut library = machine.library();
        library.keep_name(" Ada \"\u{1b}<b>\n").unwrap();
        for &variant in Variant::ALL {
            assert_eq!(library.settings(variant).0.name(), "Ada \"<b>");
        }
        library.keep_name(&"é".repeat(60)).unwrap();
        assert_eq!(library.take_notices(), ["Your name was cut to 50 characters."]);
        assert_eq!(machine.start().session.app().settings().name(), "é".repeat(50));
        assert!(machine.file("config.toml", "").1.starts_with(b"terse = true # mine\n"));
    }
}

#[test]
fn a_name_that_cannot_be_kept_changes_nothing() {
    for machine in Machine::each() {
        let mut library = machine.library();
        assert_eq!(library.keep_name(" \t").unwrap_err().to_string(), "name cannot be empty");
        machine.store.fail(CHANGES, "config.toml");
        assert!(matches!(library.keep_name("Ada"), Err(LibraryError::Store(_))));
        assert!(machine.files("config").is_empty());
    }
}
