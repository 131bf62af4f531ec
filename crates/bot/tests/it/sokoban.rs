//! Boulder puzzles. Luck rises for a level of Sokoban only if it is solved with no allowance.

use std::collections::BTreeSet;

use yendor_engine::Direction;

use crate::hack::*;

fn floor(number: i32) -> Start {
    Start { branch: Branch::Sokoban, ..Start::default().depth(number) }
}

fn boulders(view: View<'_>) -> Vec<(i32, i32)> {
    view.known_tiles().filter(|(_, tile)| tile.boulder).map(|(at, _)| (at.x(), at.y())).collect()
}

fn is_solved(view: View<'_>) -> bool {
    !view.in_puzzle()
}

/// Checks that so many levels were solved, and that none took an allowance.
fn assert_fair(events: &[Event], levels: usize) {
    use Sensation::{
        BoulderShatters, Earthfall, LuckRises, PuzzleRestarts, PuzzleSolved, Squeezed,
    };
    let rewarded = [PuzzleSolved, LuckRises].map(Event::Felt);
    assert_eq!(events.windows(2).filter(|pair| **pair == rewarded).count(), levels);
    for allowance in [Squeezed, BoulderShatters, Earthfall, PuzzleRestarts] {
        assert_eq!(felt(events, allowance), 0);
    }
}

#[test]
fn it_solves_all_eight_layouts_in_every_mirroring_without_an_allowance() {
    for number in 1..=4 {
        let mut maps = BTreeSet::new();
        for seed in SEEDS {
            let mut trial = Trial::without_pet(seed, floor(number));
            if maps.insert(boulders(trial.board.view())) {
                assert_fair(&trial.until(700, is_solved), 1);
            }
        }
        assert_eq!(maps.len(), 2 * 4, "two layouts, each four ways round");
    }
}

#[test]
fn with_a_pet_underfoot_it_climbs_the_whole_branch_and_takes_the_prize_from_its_guards() {
    let mut layouts = BTreeSet::new();
    for seed in 0..12 {
        let mut trial = Trial::starting(seed, veteran(floor(1)));
        let mut events = Vec::new();
        for number in 1..=4 {
            events.extend(trial.until(3000, |view| view.in_puzzle()));
            layouts.insert((number, trial.board.view().known_tiles().count()));
            events.extend(trial.until(3000, is_solved));
        }
        assert_fair(&events, 4);
        let events = trial.until(5000, is_in(Branch::Main));
        assert!(events.iter().any(|event| matches!(event, Event::Killed(_))));
        let view = trial.board.view();
        assert!(carries(view, "mirror charm") || carries(view, "mithril coat"), "seed {seed}");
    }
    assert_eq!(layouts.len(), 8);
}

/// This is Python's task `sokoban`.
#[test]
fn it_solves_the_first_level_with_straight_steps_alone() {
    for seed in 0..20 {
        let mut trial = Trial::without_pet(seed, floor(1));
        trial.bot = Bot::playing_for(Purpose::ThisLevel);
        let is_straight = |command: &Command| matches!(command, Move(way) if !way.is_diagonal());
        assert_fair(&trial.until_among(800, is_straight, is_solved), 1);
    }
}

#[test]
fn after_a_players_pushes_it_solves_what_it_can_and_leaves_the_rest() {
    let (mut solved, mut left) = (0, 0);
    for seed in 0..60 {
        let mut trial = Trial::starting(seed, floor(1));
        trial.play(20);
        let before = boulders(trial.board.view());
        let mut lots = seed;
        for _ in 0..150 {
            lots = lots.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            trial.give(Move(Direction::STRAIGHT[(lots >> 62) as usize]));
        }
        if boulders(trial.board.view()) == before {
            continue;
        }
        let events = trial.until(3000, is_solved);
        let stayed = is_in(Branch::Sokoban)(trial.board.view());
        assert_fair(&events, usize::from(stayed));
        *if stayed { &mut solved } else { &mut left } += 1;
    }
    assert!(solved >= 10 && left >= 10, "it solved {solved} and left {left}");
}

#[test]
fn it_shoots_over_a_boulder_at_a_monster_in_the_lane() {
    for seed in 0..20 {
        let mut trial = Trial::without_pet(seed, floor(1));
        trial.until(400, |view| view.fixtures().filter(|it| it.1.is_gap()).count() == 2);
        let end_of_lane = trial.board.view().hero_at();
        trial.until(100, |view| view.hero_at().steps_to(end_of_lane) > 3);
        // It cannot follow him, so it is still there when the next boulder comes.
        let flytrap = trial.board.spawn_named("venus flytrap", (end_of_lane.x(), end_of_lane.y()));
        trial.board.world()[flytrap].hp = 1;
        let events = trial.until(700, is_solved);
        assert!(events.iter().any(|event| matches!(event, Event::Killed(_))));
        assert_fair(&events, 1);
    }
}

#[test]
fn it_climbs_out_of_a_pit_on_the_side_of_the_boulders() {
    for seed in 0..8 {
        let mut trial = Trial::without_pet(seed, veteran(floor(1)));
        let gaps = |view: View<'_>| -> Vec<Pos> {
            view.fixtures().filter(|it| it.1.is_gap()).map(|it| it.0).collect()
        };
        trial.until(400, |view| gaps(view).len() == 1);
        let view = trial.board.view();
        let way = view.hero_at().line_to(gaps(view)[0]).unwrap();
        trial.give(Move(way));
        trial.give(Confirm(Box::new(Move(way))));
        assert!(trial.intends(1, Intention::LeavingPit));
        assert_fair(&trial.until(300, is_solved), 1);
    }
}

#[test]
fn outside_sokoban_it_fills_the_pits_that_bar_the_way_to_the_stairs() {
    let drawing = "
        --------------
        |@.....}}....|
        |..0...}}....|
        |...........>|
        |...0..}}....|
        |......}}....|
        --------------";
    for seed in 0..10 {
        let mut trial = Trial::new(hack(), seed, drawing);
        trial.bot = Bot::playing_for(Purpose::Stairs);
        for x in [7, 8] {
            trial.board.trap((x, 3), TrapKind::Pit);
            trial.board.world().level.edit(Pos::new(x, 3)).secret = false;
            trial.board.world().memory.tiles.edit(Pos::new(x, 3)).fixture =
                Some(Fixture::Trap(TrapKind::Pit));
        }
        let events = trial.until(150, |view| view.depth() == 2);
        assert_eq!(felt(&events, Sensation::GapFilled), 2);
    }
}

#[test]
fn walled_in_for_good_it_restarts_rather_than_starve() {
    let mut trial = Trial::without_pet(0, veteran(floor(1)));
    let stairs = trial.board.view().hero_at();
    trial.until(100, |view| view.hero_at().steps_to(stairs) > 2);
    let world = trial.board.world();
    let here = world.hero_at();
    for at in yendor_engine::Rect::around(here, 2).cells() {
        let is_bare = world.level.is_passable(at) && world.level.cell(at).fixture.is_none();
        if at != here && is_bare {
            world.level.features.boulders.insert(at);
            world.memory.tiles.edit(at).boulder = true;
        }
    }
    assert!(trial.intends(1, Intention::RestartingPuzzle));
    trial.until(5, is_in(Branch::Main));
}
