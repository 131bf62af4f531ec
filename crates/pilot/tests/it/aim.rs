use yendor_pilot::{NoShot, aim};

use crate::support::*;

fn target(drawing: &str) -> Result<(i32, i32), NoShot> {
    let mut f = lit(drawing);
    f.quaff("monster detection");
    aim(f.game.view()).map(|shot| (shot.target.at.x(), shot.target.at.y()))
}

#[test]
fn the_target_is_the_nearest_in_line_that_is_not_best_left_alone() {
    let drawing = "
        ----------
        |N..@...Z|
        |......H.|
        |.H......|
        ----------";
    assert_eq!(target(drawing), Ok((2, 3)));
    assert_eq!(target(&drawing.replace('H', ".")), Ok((8, 1)));
    assert_eq!(target(&drawing.replace(['H', 'Z'], ".")), Ok((1, 1)));
}

#[test]
fn doors_walls_and_other_monsters_block_the_line() {
    assert_eq!(target("-----\n|@..+#Z\n-----"), Err(NoShot::NoTarget));
    assert_eq!(target("-----\n|@..|#Z\n-----"), Err(NoShot::NoTarget));
    assert_eq!(target("-----\n|@..Z##\n-----"), Ok((4, 1)));
    assert_eq!(target("------\n|@N.Z|\n------"), Ok((2, 1)));
}

#[test]
fn the_missile_is_the_one_that_does_most_with_what_is_wielded() {
    let mut f = lit("------\n|@..Z|\n------");
    let dart = f.game.give(Weapon, "dart");
    f.game.give(Weapon, "two handed sword");
    let chosen = |f: &Flight| aim(f.game.view()).map(|shot| shot.command());
    assert_eq!(chosen(&f), Ok(Throw { item: dart, direction: East }));
    f.step(Wield('d'));
    assert_eq!(chosen(&f), Ok(Throw { item: 'e', direction: East }));
    f.game.item(dart).damage_plus = 5;
    assert_eq!(
        chosen(&f),
        Ok(Throw { item: 'e', direction: East }),
        "an unknown plus is no reason"
    );
    f.game.item(dart).known.details = true;
    assert_eq!(chosen(&f), Ok(Throw { item: dart, direction: East }));
}

#[test]
fn swords_bows_and_what_is_in_hand_are_never_thrown() {
    let mut f = lit("------\n|@..Z|\n------");
    f.step(Wield('e'));
    assert_eq!(aim(f.game.view()), Err(NoShot::NoMissile));
}
