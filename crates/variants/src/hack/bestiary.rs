use yendor_engine::rules::Trait::*;

use crate::rogue_5_4::{self, powers::CONFUSING_GAZE};
use crate::table::*;

const NONE: CorpseRules = CorpseRules { chance: Chance::NEVER, ..CorpseRules::USUAL };
const SMALL: CorpseRules = CorpseRules { chance: Chance::one_in(3), ..CorpseRules::USUAL };
const PICK: Option<(&str, Chance)> = Some(("pick-axe", Chance::one_in(6)));

/// One of 5.4's, with these traits as well as its own.
const fn old(name: &str, more: EnumSet<Trait>) -> Species {
    let species = Species::from_table(rogue_5_4::RULES.monsters.species, name);
    species.traits(plus!(species.traits, more))
}

#[rustfmt::skip]
const OLD: [Species; 26] = amended_species(rogue_5_4::RULES.monsters.species, &[
    old("bat",           set!()).corpse(SMALL),
    old("hobgoblin",     set!(OpensDoors)),
    old("ice monster",   set!()).corpse(NONE),
    old("rattlesnake",   set!()).corpse(CorpseRules { poisonous: true, ..CorpseRules::USUAL }),
    old("orc",           set!(OpensDoors)),
    old("zombie",        set!(Follows)).corpse(NONE),
    old("leprechaun",    set!(OpensDoors)),
    old("centaur",       set!(OpensDoors)),
    old("nymph",         set!(OpensDoors)),
    old("venus flytrap", set!()).corpse(NONE),
    old("troll",         set!(OpensDoors | Follows)),
    old("wraith",        set!(Seeps | Follows)).corpse(NONE),
    old("phantom",       set!(Seeps | Follows)).corpse(NONE),
    old("xeroc",         set!()).corpse(NONE),
    old("medusa",        set!(OpensDoors)),
    old("vampire",       set!(OpensDoors | Follows)).corpse(NONE),
]);

const DOMESTIC: EnumSet<Trait> = set!(Unplaced | Quick | Tameable);
const MINER: EnumSet<Trait> = set!(Unplaced | Mean | OpensDoors);
const SLOW_MINER: EnumSet<Trait> = set!(Unplaced | Mean | OpensDoors | Slow);

#[rustfmt::skip]
const NEW: &[Species] = &[
    monster(':', "newt",        1, 8, &[d(1, 2)]).xp(1).depths(Some((1, 4))).traits(set!(Mean | Unplaced | Slow)).corpse(SMALL),
    monster('r', "sewer rat",   1, 7, &[d(1, 3)]).xp(1).depths(Some((1, 5))).traits(set!(Mean | Unplaced)).corpse(SMALL),
    monster('d', "jackal",      1, 7, &[d(1, 2)]).xp(1).depths(Some((1, 6))).traits(set!(Mean | Unplaced)).pack(3),
    monster('p', "grey ooze",   3, 8, &[d(2, 4)]).xp(12).depths(Some((5, 12))).traits(set!(Mean | Unplaced | Slow | Seeps)).corpse(NONE),
    monster(':', "lizard",      5, 6, &[d(1, 6)]).xp(25).depths(Some((6, 14))).traits(set!(Unplaced | Slow)).corpse(CorpseRules { chance: Chance::ALWAYS, keeps: true, poisonous: false }),
    monster('d', "wolf",        5, 4, &[d(2, 4)]).xp(40).depths(Some((9, 16))).traits(set!(Mean | Unplaced)).pack(2),
    monster('a', "soldier ant", 4, 3, &[d(2, 4), d(1, 6)]).xp(70).depths(Some((12, 19))).traits(set!(Mean | Unplaced | Quick)).corpse(CorpseRules { poisonous: true, ..SMALL }),

    monster('d', "little dog",  2, 6, &[d(1, 6)]).xp(5).depths(Some((3, 7))).traits(DOMESTIC).grows_into(Some("dog")),
    monster('f', "kitten",      2, 6, &[d(1, 6)]).xp(5).depths(Some((3, 7))).traits(DOMESTIC).grows_into(Some("housecat")),
    monster('d', "dog",         4, 5, &[d(1, 6)]).xp(20).depths(Some((7, 12))).traits(DOMESTIC).grows_into(Some("large dog")),
    monster('f', "housecat",    4, 5, &[d(1, 6)]).xp(20).depths(Some((7, 12))).traits(DOMESTIC).grows_into(Some("large cat")),
    monster('d', "large dog",   6, 4, &[d(2, 4)]).xp(60).depths(Some((12, 18))).traits(DOMESTIC),
    monster('f', "large cat",   6, 4, &[d(2, 4)]).xp(60).depths(Some((12, 18))).traits(DOMESTIC),

    monster('g', "gnome",       1, 9, &[d(1, 6)]).xp(3).loot(10).traits(SLOW_MINER).grows_into(Some("gnome lord")),
    monster('g', "gnome lord",  3, 8, &[d(1, 8)]).xp(12).loot(10).traits(MINER).grows_into(Some("gnome king")),
    monster('g', "gnome king",  5, 6, &[d(2, 6)]).xp(50).loot(10).traits(MINER),
    monster('h', "dwarf",       2, 6, &[d(1, 8)]).xp(8).loot(10).tool(PICK).traits(SLOW_MINER).grows_into(Some("dwarf lord")),
    monster('h', "dwarf lord",  4, 5, &[d(2, 4), d(1, 4)]).xp(35).loot(10).tool(PICK).traits(MINER).grows_into(Some("dwarf king")),
    monster('h', "dwarf king",  6, 4, &[d(2, 6), d(1, 6)]).xp(110).loot(10).tool(PICK).traits(MINER),

    monster(';', "giant eel",   7, 1, &[d(3, 6)]).xp(150).traits(set!(Mean | Unplaced | Swims | Immutable)),
    monster('8', "ghost",      10, 2, &[d(1, 4)]).xp(100).traits(set!(Unplaced | WalksThroughRock | Slow | Seeps | Follows | Immutable | Ghost)).corpse(NONE),
    monster('@', "Oracle",     12, 0, &[d(2, 6)]).traits(set!(Rooted | Unplaced | Immutable | Prophesies)),
    monster('M', "Medusa",     12, 1, &[d(3, 4), d(3, 4), d(2, 5)]).xp(1500).loot(100).traits(set!(Mean | Unplaced | Unique | OpensDoors | Immutable | RenewsPowers)).powers(&[CONFUSING_GAZE.renews_every(Some(20))]),
];

/// 5.4's in the order in which they are met, and then those that come by rules of their own.
pub const SPECIES: &[Species] = &joined::<_, { OLD.len() + NEW.len() }>(&OLD, NEW);
