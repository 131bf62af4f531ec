use yendor_engine::rules::Trait::*;

use super::powers::*;
use crate::table::*;

/// In the order in which they are met.
#[rustfmt::skip]
pub const SPECIES: &[Species] = &[
    monster('K', "kestrel",        1,  7, &[d(1, 4)]).xp(1).traits(set!(Mean | Flies)),
    monster('E', "emu",            1,  7, &[d(1, 2)]).xp(2).traits(set!(Mean)),
    monster('B', "bat",            1,  3, &[d(1, 2)]).xp(1).traits(set!(Flies | Flits)),
    monster('S', "snake",          1,  5, &[d(1, 3)]).xp(2).traits(set!(Mean)),
    monster('H', "hobgoblin",      1,  5, &[d(1, 8)]).xp(3).traits(set!(Mean)),
    monster('I', "ice monster",    1,  9, &[d(0, 0)]).xp(5).traits(set!(Sedentary | Silent)).powers(&[FREEZES]),
    monster('R', "rattlesnake",    2,  3, &[d(1, 6)]).xp(9).traits(set!(Mean)).powers(&[VENOMOUS_BITE]),
    monster('O', "orc",            1,  6, &[d(1, 8)]).xp(5).loot(15).traits(set!(Greedy)),
    monster('Z', "zombie",         2,  8, &[d(1, 8)]).xp(6).traits(set!(Mean)),
    monster('L', "leprechaun",     3,  8, &[d(1, 1)]).xp(10).traits(set!(Sedentary | DropsGold)).powers(&[STEALS_GOLD]),
    monster('C', "centaur",        4,  4, &[d(1, 2), d(1, 5), d(1, 5)]).xp(17).loot(15),
    monster('Q', "quagga",         3,  3, &[d(1, 5), d(1, 5)]).xp(15).traits(set!(Mean)),
    monster('A', "aquator",        5,  2, &[d(0, 0), d(0, 0)]).xp(20).traits(set!(Mean)).powers(&[RUSTS]),
    monster('N', "nymph",          3,  9, &[d(0, 0)]).xp(37).loot(100).traits(set!(Sedentary)).powers(&[STEALS_MAGIC]),
    monster('Y', "yeti",           4,  6, &[d(1, 6), d(1, 6)]).xp(50).loot(30),
    monster('F', "venus flytrap",  8,  3, &[d(0, 0)]).xp(80).traits(set!(Mean | Sedentary | Rooted | Crushes)).powers(&[GRIPS]),
    monster('T', "troll",          6,  4, &[d(1, 8), d(1, 8), d(2, 6)]).xp(120).loot(50).traits(set!(Mean)),
    monster('W', "wraith",         5,  4, &[d(1, 6)]).xp(55).powers(&[DRAINS_LEVEL]),
    monster('P', "phantom",        8,  3, &[d(4, 4)]).xp(120).traits(set!(Drifts | Invisible)),
    monster('X', "xeroc",          7,  7, &[d(4, 4)]).xp(100).loot(30).traits(set!(Sedentary | Mimics)),
    monster('U', "black unicorn",  7, -2, &[d(1, 9), d(1, 9), d(2, 9)]).xp(190).traits(set!(Mean)),
    monster('M', "medusa",         8,  2, &[d(3, 4), d(3, 4), d(2, 5)]).xp(200).loot(40).traits(set!(Mean)).powers(&[CONFUSING_GAZE]),
    monster('V', "vampire",        8,  1, &[d(1, 10)]).xp(350).loot(20).traits(set!(Mean)).powers(&[DRAINS_LIFE]),
    monster('G', "griffin",       13,  2, &[d(4, 3), d(3, 5)]).xp(2000).loot(20).traits(set!(Mean | Flies)),
    monster('J', "jabberwock",    15,  6, &[d(2, 12), d(2, 4)]).xp(3000).loot(70),
    monster('D', "dragon",        10, -1, &[d(1, 8), d(1, 8), d(3, 10)]).xp(5000).loot(100).traits(set!(Mean | Sedentary)).resists(set!(Element::Fire)).powers(&[BREATHES_FIRE]),
];
