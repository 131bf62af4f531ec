//! Locks, and the pick-axe.

use crate::hack::*;

/// These are the maps of Python's task `locked_door`.
const LOCKED: [&str; 2] = [
    "
    -------   -----
    |@....|   |...|
    |.....=###+...|
    |....k|   |..>|
    -------   -----",
    "
    -----   -------
    |...|   |@....|
    |...+###=.....|
    |>..|   |....k|
    -----   -------",
];

fn locked_in(seed: u64, find: &str) -> Trial {
    let start = Start::drawn(LOCKED[seed as usize % 2]).symbol('k', find).kit(&[]);
    Trial { bot: Bot::playing_for(Purpose::Stairs), ..Trial::without_pet(seed, start) }
}

#[test]
fn it_fetches_a_tool_and_opens_a_lock_with_it() {
    let allowed = |command: &Command| matches!(command, Move(_) | Descend | Apply { .. });
    for seed in SEEDS {
        for tool in ["key", "lock pick", "thin card"] {
            let events = locked_in(seed, tool).until_among(120, allowed, |view| view.depth() == 2);
            assert_eq!(felt(&events, Sensation::Unlocked), 1);
        }
    }
}

#[test]
fn without_a_tool_it_kicks_the_door_in() {
    for seed in SEEDS {
        let events = locked_in(seed, "whistle").until(120, |view| view.depth() == 2);
        assert_eq!(felt(&events, Sensation::DoorBreaks), 1);
    }
}

#[test]
fn it_digs_its_way_off_a_level_that_is_too_hard_but_not_off_an_easy_one() {
    let map = "
        --------------------
        |@................>|
        |..................|
        --------------------";
    for (depth, holes) in [(1, 0), (14, 1)] {
        let start = Start::drawn(map).depth(depth).kit(&["pick-axe", "ration"]);
        let mut trial = Trial::without_pet(0, Start { hit_points: Some((60, 60)), ..start });
        let events = trial.until(100, |view| view.depth() > depth);
        assert_eq!(felt(&events, Sensation::DugDown), holes);
    }
}
