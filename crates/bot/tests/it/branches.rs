//! The side trips of hack, by a hero who is sure to live through them.

use crate::hack::*;

/// Plays until he is past the depths at which the branches start.
fn tour(seed: u64, bot: Bot) -> (Trial, Vec<Event>) {
    let mut trial = Trial { bot, ..Trial::starting(seed, veteran(Start::default())) };
    trial.board.hero().gold = 1500;
    let events = trial.until(30_000, |view| is_in(Branch::Main)(view) && view.depth() >= 13);
    (trial, events)
}

fn has_been_to(trial: &Trial, place: Place) -> bool {
    trial.board.view().known_levels().iter().any(|level| level.place == place)
}

fn has_consulted(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Prophecy { .. }))
}

#[test]
fn it_clears_both_branches_consults_the_oracle_and_goes_on_down() {
    const GAMES: u64 = 8;
    let mut made = [0; 3];
    for seed in 0..GAMES {
        let (trial, events) = tour(seed, Bot::new());
        let view = trial.board.view();
        made[0] += u64::from(carries(view, "luckstone"));
        made[1] += u64::from(carries(view, "mirror charm") || carries(view, "mithril coat"));
        made[2] += u64::from(has_consulted(&events));
        assert!(!trial.bot.is_stalled());
    }
    // A secret door can hide the way to any of them.
    assert!(made.iter().all(|&count| count >= GAMES - 2), "{made:?}");
}

#[test]
fn it_leaves_out_what_it_is_told_to() {
    for seed in 0..3 {
        let bot =
            Bot::new().without(Outing::Mines).without(Outing::Sokoban).without(Outing::Oracle);
        let (trial, events) = tour(seed, bot);
        assert!(!has_been_to(&trial, Place::Camp) && !has_been_to(&trial, Place::Puzzle));
        assert!(!has_consulted(&events));
    }
}

#[test]
fn taking_over_in_the_mines_it_goes_on_with_a_fit_hero_and_brings_a_weak_one_out() {
    let mines = || Start { branch: Branch::Mines, ..Start::default().depth(2) };
    let next_floor = |start| {
        let mut trial = Trial::starting(1, Start { no_wanderers: true, ..start });
        let world = trial.board.world();
        for monster in world.level.monsters_where(|it| !it.is_tame()) {
            world.level.remove_monster(monster);
        }
        trial.until(5000, |view| view.site().is_some_and(|site| site.floor != 2));
        trial.board.view().site().unwrap().floor
    };
    assert_eq!((next_floor(veteran(mines())), next_floor(mines())), (3, 1));
}

#[test]
fn with_the_amulet_it_searches_for_another_way_rather_than_fall_through_a_hole() {
    let drawing = "
        -------   -----
        |@....'###'...|
        |.....|   |...|
        |.....&###'..<|
        -------   -----";
    for seed in 0..10 {
        let board = Board::new(hack()).seed(seed).depth(12).draw(drawing);
        let mut trial = Trial { board, bot: Bot::new() }.with_health(50, 50);
        trial.board.give(ItemClass::Amulet, "Amulet of Yendor");
        let hole = Pos::new(8, 1);
        let world = trial.board.world();
        world.level.edit(hole).fixture = Some(Fixture::Trap(TrapKind::Hole));
        world.memory.tiles.edit(hole).fixture = Some(Fixture::Trap(TrapKind::Hole));
        trial.until(3000, |view| view.depth() != 12);
        assert_eq!(trial.board.view().depth(), 11);
    }
}
