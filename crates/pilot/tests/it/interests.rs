use yendor_pilot::{Thing, interests};

use crate::support::*;

#[test]
fn they_come_by_group_and_then_by_distance() {
    let mut f = lit("
        ------------
        +.%.....Y..|
        |N.......*@+##
        ------------");
    f.known_trap((5, 2), TrapKind::Bear);
    f.game.trap((6, 2), TrapKind::Dart);
    f.step(Move(East));
    let found: Vec<_> =
        interests(f.game.view()).iter().map(|found| (found.at.x(), found.thing)).collect();
    assert!(matches!(found[..2], [(8, Thing::Monster(_)), (1, Thing::Monster(_))]));
    assert_eq!(
        found[2..],
        [
            (9, Thing::Item(Gold)),
            (2, Thing::Stairs),
            (5, Thing::Trap(TrapKind::Bear)),
            (12, Thing::Passage),
            (0, Thing::Door { explored: false }),
            (11, Thing::Door { explored: true }),
        ]
    );
}

#[test]
fn a_mimic_is_listed_as_what_it_seems() {
    let mut f = lit("-----\n|@.X|\n-----");
    f.game.monster('X').disguise = Some(Guise::Stairs);
    f.game.look();
    assert_eq!(
        interests(f.game.view()).iter().map(|found| found.thing).collect::<Vec<_>>(),
        [Thing::Stairs]
    );
}
