//! The bones that games of hack leave, and find.

use yendor_record::{Digest, Save};
use yendor_session::{NewGame, Opening};
use yendor_variants::Variant;

use crate::support::*;

/// Takes the stairs down to the grave.
fn descend(machine: &Machine) -> Player {
    let game = seeker().game;
    let mut player = machine.import(&save_of(&game, Variant::Hack, with_bones(game.seed())));
    assert_eq!(player.keys(">").game().view().site(), Some(GRAVE));
    player
}

fn die(machine: &Machine) -> Player {
    let (game, kick) = doomed();
    let mut player = machine.import(&save_of(&game, Variant::Hack, with_bones(game.seed())));
    assert!(player.keys(&kick).is_over());
    player
}

#[test]
fn bones_are_left_in_one_game_and_met_once_in_another() {
    for mut machine in Machine::each() {
        die(&machine);
        machine.restart();
        let digest = descend(&machine).digest();
        let player = machine.resume();
        assert_eq!((player.game().bones_met(), player.digest()), (&[GRAVE][..], digest));
        assert_eq!(machine.files("bones").len(), 0);
    }
}

#[test]
fn bones_stay_until_the_step_that_met_them_is_stored() {
    let machine = Machine::browser();
    machine.write(BONES, grave_file());
    let game = seeker().game;
    let mut player = machine.import(&save_of(&game, Variant::Hack, with_bones(game.seed())));
    player.pause();
    machine.store.fail(CHANGES, "games");
    assert_eq!(player.keys(">").game().bones_met(), [GRAVE]);
    assert_eq!(machine.files("bones").len(), 1);
    machine.store.mend();
    player.keys("s");
    assert_eq!(machine.files("bones").len(), 0);
}

#[test]
fn practice_neither_leaves_bones_nor_uses_them_up() {
    let practice = |machine: &Machine, game: &yendor_engine::Game| {
        let mut save = Save::read(&save_of(game, Variant::Hack, with_bones(game.seed()))).unwrap();
        save.replay.info.practice = true;
        machine.open(Opening::import(&mut machine.library(), save).unwrap())
    };
    let machine = Machine::browser();
    let (game, kick) = doomed();
    assert!(practice(&machine, &game).keys(&kick).is_over());
    assert_eq!(machine.files("bones").len(), 0);

    machine.write(BONES, grave_file());
    assert_eq!(practice(&machine, &seeker().game).keys(">").game().view().site(), Some(GRAVE));
    assert_eq!(machine.files("bones").len(), 1);
}

#[test]
fn bones_that_cannot_be_left_are_told_of_and_hold_nothing_up() {
    for machine in Machine::each() {
        machine.store.fail(CHANGES, "bones");
        die(&machine).was_told("Cannot leave bones");
        assert_eq!((machine.files("replays").len(), machine.files("games").len()), (1, 0));
    }
}

#[test]
fn damaged_bones_are_set_aside_and_the_level_is_made_afresh() {
    let whole = grave_file();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for bytes in [Vec::new(), whole[..whole.len() / 2].to_vec(), flipped] {
        for machine in Machine::each() {
            machine.write(BONES, &bytes);
            assert_eq!(descend(&machine).was_told("damaged").game().bones_met(), []);
            assert_eq!(
                (machine.files("bones").len(), machine.file("damaged", "").1),
                (0, bytes.clone())
            );
        }
    }
}

/// A game with no wizardry that comes down to the grave, if it lives so long and finds the way. The
/// hero explores, takes any stairs down, and fights by rote whatever stops him.
fn play_down_to_the_grave(machine: &Machine) -> Option<Player> {
    let mut player = machine.open(NewGame { variant: Variant::Hack, ..NewGame::default() });
    for round in 0..600 {
        let view = player.game().view();
        let way = view.monsters().filter(|it| !it.is_friendly() && it.at.touches(view.hero_at()));
        let way = way.filter_map(|it| view.hero_at().line_to(it.at)).next();
        if view.ending().is_some() {
            break;
        }
        if view.site() == Some(GRAVE) {
            return Some(player);
        }
        if view.depth() >= GRAVE.floor.into() {
            break;
        }
        let keys = match way.map(|way| way.offset()) {
            Some((dx, dy)) => (5 + dx - 3 * dy).to_string(),
            None if round % 3 > 0 => "<Esc>>".into(),
            None => "<Esc>xs".into(),
        };
        player.keys(&keys);
    }
    None
}

#[test]
fn a_replay_carries_the_bones_that_its_game_met() {
    let bones = grave_file();
    let haunted = |seed| {
        let machine = Machine::browser();
        machine.write(BONES, &bones);
        machine.host.next_random.set(seed);
        play_down_to_the_grave(&machine).filter(|player| player.game().bones_met() == [GRAVE])
    };
    let mut player = (0..200).find_map(haunted).expect("some game meets them");
    let replayed = player.replay().verify(|_| ()).unwrap();
    assert_eq!((replayed.bones_met(), Digest::of(&replayed)), (&[GRAVE][..], player.digest()));
}
