//! Places that could keep the bot on one level for ever.

use yendor_engine::rules::ItemClass::Weapon;
use yendor_engine::rules::{Place, TrapKind};
use yendor_engine::scenario::Hold;
use yendor_engine::{Event, Pos, Refusal, Start};
use yendor_variants::HACK;

use crate::support::*;

#[test]
fn it_finds_the_way_on_from_outdoors_a_maze_and_a_trading_post() {
    let kit = ["+99,+99 long sword (in use)", "+99 plate mail (in use)", "20 food rations"];
    for (place, depth) in [(Place::Outdoors, 0), (Place::Maze, 3), (Place::Post, 7)] {
        for seed in 0..10 {
            let start = Start { hit_points: Some((900, 900)), ..Start::default().kit(&kit) };
            let mut game = Game::new(&ADVANCED, Setup::new(seed).wizard(true).start(start));
            game.step(Wizard(WizardCommand::Jump(place, depth)));
            assert_eq!(game.view().place(), place);
            let is_back = |_: &_, game: &Game| match game.view().place() {
                Place::Dungeon => Err("back"),
                _ => Ok(()),
            };
            assert_eq!(play(&mut game, is_back), Err("back"), "{place:?}, seed {seed}");
        }
    }
}

#[test]
fn deep_in_the_rock_it_changes_level_before_it_turns_solid() {
    let mut trial = tough(&ADVANCED, 0, HALL);
    let potion = trial.give_known(Potion, "phasing");
    trial.give(Quaff(potion));
    for _ in 0..5 {
        trial.give(Move(South));
    }
    assert_eq!(trial.play(1), [(Descend, Intention::PhasingOut)]);
    assert_eq!(trial.board.view().depth(), 2);
}

#[test]
fn it_gives_up_a_door_that_a_trap_of_teleportation_bars_and_looks_for_another() {
    let two_ways = "
        -------
        |.....+####
        |.@...|   #
        |.....|
        ---+---
           #
           #";
    for seed in 0..20 {
        let mut trial = tough(&ROGUE_3_6, seed, two_ways);
        trial.board.trap((5, 1), TrapKind::Teleport);
        assert!(trial.intends(1500, Intention::SearchingForSecrets), "seed {seed}");
    }
}

#[test]
fn it_stops_giving_a_command_that_is_refused_for_ever() {
    let mut trial = tough(&ADVANCED, 0, HALL);
    // The dungeon is given a bottom where none can be, so that the stairs will not take him down.
    trial.board.world().dungeon.bottom = Some(1);
    let steps = trial.play(100);
    let first = steps.iter().position(|step| step.0 == Descend).unwrap();
    assert!(steps[first..].iter().any(|step| step.1 == Intention::SearchingForSecrets));
}

#[test]
fn it_walks_round_the_rock_that_a_scroll_of_petrification_leaves() {
    let mut trial = tough(&ADVANCED, 0, HALL);
    let scroll = trial.give_known(Scroll, "petrification");
    trial.give(Read(scroll));
    trial.give(Move(East));
    assert!(trial.gets_away(15));
}

#[test]
fn it_does_not_keep_aiming_at_what_it_fears() {
    let mut refusals = 0;
    for seed in SEEDS {
        let mut trial = Trial::new(&ADVANCED, seed, HALL).with_health(40, 40);
        let sword = trial.board.give(Weapon, "long sword");
        trial.give(Wield(sword));
        let spears = trial.board.give(Weapon, "spear");
        trial.board.item(spears).count = 10;
        let ogre = trial.board.spawn_named("ogre", trial.beside_hero(6));
        trial.board.world()[ogre].awake = true;
        trial.board.look();
        trial.give(Glance);
        trial.board.hero().afflictions.feared = Some(ogre);
        trial.board.hero().body.conditions.begin(Condition::Afraid);
        let mut in_a_row = 0;
        for _ in 0..5 {
            trial.play(1);
            let is_refused = trial.board.game.events().contains(&Event::Refused(Refusal::Afraid));
            in_a_row = if is_refused { in_a_row + 1 } else { 0 };
            refusals += in_a_row;
            assert!(in_a_row <= 1, "seed {seed}");
        }
    }
    assert!(refusals > 0);
}

#[test]
fn it_tries_no_unknown_scroll_where_rock_would_bar_the_way() {
    let dead_end = "
        ------
        |.@.%|
        ------";
    let mut board = Board::new(&ADVANCED).depth(3).draw(dead_end);
    let scroll = board.give(Scroll, "petrification");
    let mut trial = Trial { board, bot: Bot::new() }.with_health(9000, 9000);
    assert!((0..10).any(|_| trial.play(1)[0].0 == Read(scroll)));
    assert_eq!(trial.board.hero_at(), (4, 1), "on the stairs it does nothing");
}

#[test]
fn on_the_way_out_it_goes_round_a_hole_however_far_that_is() {
    let two_doors = "
        --------
        |...<..+##
        |......| #
        ---+---- #
           #     #
           @     #
           #######";
    let board = Board::new(&HACK).depth(5).draw(two_doors);
    let mut trial = Trial { board, bot: Bot::new() }.with_health(90, 90);
    trial.board.give(ItemClass::Amulet, "Amulet of Yendor");
    trial.board.trap((3, 2), TrapKind::Hole);
    trial.board.world().level.edit(Pos::new(3, 2)).secret = false;
    for way in [North, North] {
        trial.give(Move(way));
    }
    assert!(trial.gets_away(200));
    assert_eq!(trial.board.view().depth(), 4);
}

#[test]
fn it_strikes_what_grips_it_even_when_a_spell_has_stilled_that() {
    let mut trial = tough(&ADVANCED, 0, HALL);
    let devil = trial.board.spawn_named("barbed devil", trial.beside_hero(1));
    trial.board.world()[devil].conditions.begin(Condition::Held);
    trial.board.hero().grip.take_hold(devil, Hold::Body);
    trial.board.look();
    trial.give(Glance);
    assert!(trial.play(10).contains(&(Move(East), Intention::Fighting)));
}
