//! Doors, boulders and pets.

use yendor_variants::HACK;

use crate::support::*;

fn beyond(obstacle: &str) -> Flight {
    let drawing = "
        -----     -----
        |@..X#####'..>|
        -----     -----";
    Board::new(&HACK).draw(&drawing.replace("X###", obstacle)).into()
}

#[test]
fn explore_opens_a_closed_door_and_stops_at_a_locked_one() {
    assert!(
        beyond("+###").explore_all().iter().any(|it| matches!(it, Stop::Found(Find::Stairs(_))))
    );
    let mut f = beyond("=###");
    assert!((0..3).any(|_| f.explore() == Stop::InTheWay(Obstacle::LockedDoor(Pos::new(4, 1)))));
    assert_eq!(f.game.hero_at(), (3, 1));
}

#[test]
fn neither_explore_nor_travel_pushes_a_boulder() {
    let mut f = beyond("'#0#");
    let boulder = Pos::new(6, 1);
    assert!((0..3).any(|_| f.explore() == Stop::InTheWay(Obstacle::Boulder(boulder))));
    assert_ne!(f.travel(7, 1), Stop::Arrived);
    assert!(f.game.world().level.has_boulder(boulder));
}

#[test]
fn a_pet_in_the_way_stops_nothing() {
    let mut f = beyond("'###");
    let pet = f.game.spawn_named("kitten", (2, 1));
    f.game.world()[pet].tame();
    assert_eq!((f.travel(4, 1), f.turn()), (Stop::Arrived, 3));
}
