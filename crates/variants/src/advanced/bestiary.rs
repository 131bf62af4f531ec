use yendor_engine::rules::Effect::Summon;
use yendor_engine::rules::Element::*;
use yendor_engine::rules::ItemClass::*;
use yendor_engine::rules::Trait::*;

use super::powers::*;
use crate::table::*;

/// In the order in which they are met: 97 ordinary species, 27 uniques and the quartermaster.
#[rustfmt::skip]
pub const SPECIES: &[Species] = &[
    monster('R', "giant rat", 1, 7, &[d(1, 3)]).hit_dice(d(1, 4)).xp(7).xp_per_hp(1)
        .intelligence((2, 4)).traits(set!(Mean)).powers(&[DISEASES]),
    monster('K', "kobold", 1, 7, &[d(1, 4)]).hit_dice(d(1, 4)).xp(5).xp_per_hp(1).loot(10)
        .intelligence((8, 8)).strength(9).traits(set!(Mean | Shoots)).carries(set!(Weapon)),
    monster('G', "gnome", 1, 5, &[d(1, 6)]).hit_dice(d(1, 6)).xp(8).xp_per_hp(1).loot(10)
        .intelligence((11, 12)).traits(set!(Sedentary | Shoots)).carries(set!(Weapon | Potion)),
    monster('b', "bat", 1, 10, &[d(1, 1)]).hit_dice(d(1, 4)).xp(5)
        .intelligence((2, 4)).traits(set!(Mean | Flies | Swarms)).powers(&[DISEASES]),
    monster('H', "halfling", 1, 4, &[d(1, 6)]).hit_dice(d(1, 6)).xp(9).xp_per_hp(1).loot(10)
        .intelligence((11, 12)).strength(8).traits(set!(Sedentary | Shoots)).carries(set!(Weapon | Potion)),
    monster('D', "dwarf", 1, 4, &[d(1, 8)]).hit_dice(d(1, 8)).xp(10).xp_per_hp(1).loot(15)
        .intelligence((11, 12)).traits(set!(Sedentary | Shoots)).carries(set!(Weapon | Potion)),
    monster('O', "orc", 1, 6, &[d(1, 8)]).hit_dice(d(1, 8)).xp(10).xp_per_hp(1).loot(15)
        .intelligence((8, 8)).strength(12).traits(set!(Mean | Shoots)).carries(set!(Gold | Weapon)),
    monster('x', "xvart", 1, 7, &[d(1, 4)]).hit_dice(d(1, 4)).xp(7).xp_per_hp(1).loot(100)
        .intelligence((14, 15)).strength(8).traits(set!(Mean | Swarms | CarriesDaggers)),
    monster('M', "manes", 1, 7, &[d(1, 2), d(1, 2), d(1, 4)]).hit_dice(d(1, 8)).xp(18).xp_per_hp(1)
        .intelligence((2, 4)).traits(set!(Mean | Undead | Turnable)).needs_plus(1),
    monster('E', "elf", 1, 5, &[d(1, 10)]).hit_dice(d(1, 8).plus(1)).xp(20).xp_per_hp(2).loot(50)
        .intelligence((13, 20)).strength(12).traits(set!(Sedentary | Shoots)).carries(set!(Weapon | Scroll | Potion)),
    monster('h', "hobgoblin", 1, 5, &[d(1, 8)]).hit_dice(d(1, 8).plus(1)).xp(20).xp_per_hp(2).loot(10)
        .intelligence((8, 10)).strength(14).traits(set!(Mean | Shoots)).carries(set!(Weapon)),
    monster('B', "fire beetle", 1, 4, &[d(2, 4)]).hit_dice(d(1, 8).plus(2)).xp(20).xp_per_hp(2)
        .intelligence((0, 0)).traits(set!(Mean | Glows)),
    monster('A', "giant ant", 2, 3, &[d(1, 6), d(1, 6)]).hit_dice(d(2, 8)).xp(40).xp_per_hp(3)
        .intelligence((1, 1)).traits(set!(Mean)).powers(&[VENOMOUS_STING]),
    monster('Z', "zombie", 2, 8, &[d(1, 8)]).hit_dice(d(2, 8)).xp(20).xp_per_hp(2)
        .intelligence((0, 0)).traits(set!(Mean | Undead | Turnable)),
    monster('e', "ear seeker", 1, 9, &[d(1, 1)]).hit_dice(d(1, 1)).xp(5)
        .intelligence((0, 0)).traits(set!(Mean | Swarms | Lurks)).powers(&[INFESTS]),
    monster('S', "shrieker", 3, 7, &[d(0, 0)]).hit_dice(d(3, 8)).xp(10).xp_per_hp(1)
        .intelligence((0, 0)).traits(set!(Sedentary | Rooted | BackstabProof)).powers(&[SHRIEKS]),
    monster('s', "stirge", 4, 8, &[d(1, 3)]).hit_dice(d(1, 8).plus(1)).xp(36).xp_per_hp(2)
        .intelligence((1, 1)).traits(set!(Mean | Flies)).powers(&[SUCKS_BLOOD]),
    monster('a', "gas spore", 1, 9, &[d(1, 1)]).hit_dice(d(1, 1)).xp(90).xp_per_hp(5)
        .intelligence((0, 0)).pace(18).traits(set!(Mean | Sedentary | Flies)).powers(&[EXPLODES, INFESTS]),
    monster('T', "troglodyte", 2, 5, &[d(1, 3), d(1, 3), d(2, 5)]).hit_dice(d(2, 8)).xp(36).xp_per_hp(2).loot(5)
        .intelligence((5, 7)).traits(set!(Mean | Shoots)).carries(set!(Gold | Weapon)).powers(&[WEAKENING_ODOR]),
    monster('L', "lemure", 3, 7, &[d(1, 3)]).hit_dice(d(3, 8)).xp(65).xp_per_hp(3)
        .intelligence((2, 4)).pace(9).traits(set!(Mean | Sedentary | Regenerates | Undead | Turnable)).needs_plus(1),
    monster('b', "bugbear", 3, 5, &[d(2, 4)]).hit_dice(d(3, 8).plus(1)).xp(135).xp_per_hp(4).loot(5)
        .intelligence((5, 8)).strength(16).traits(set!(Mean | Lurks | Shoots)).carries(set!(Gold | Weapon | Potion)),
    monster('r', "wererat", 3, 6, &[d(1, 8)]).hit_dice(d(3, 8).plus(1)).xp(150).xp_per_hp(4).loot(20)
        .intelligence((11, 12)).traits(set!(Mean)).needs_plus(1).carries(set!(Food)).powers(&[summons(&[Summon { species: "giant rat", count: 2 }])]),
    monster('g', "ghoul", 2, 6, &[d(1, 3), d(1, 3), d(1, 6)]).hit_dice(d(2, 8)).xp(65).xp_per_hp(2)
        .intelligence((5, 7)).traits(set!(Mean | Undead | Turnable)).powers(&[PARALYSING_TOUCH]),
    monster('l', "leprechaun", 6, 3, &[d(0, 0)]).hit_dice(d(1, 4).plus(1)).xp(80).xp_per_hp(1).loot(100)
        .intelligence((15, 16)).pace(3).traits(set!(Sedentary)).carries(set!(Gold)).powers(&[STEALS_GOLD]),
    monster('o', "gray ooze", 3, 8, &[d(2, 8)]).hit_dice(d(3, 8).plus(3)).xp(200).xp_per_hp(5).loot(50)
        .intelligence((1, 1)).pace(10).traits(set!(Mean | Sedentary | Scavenges | BackstabProof | CorrodesWeapons)).resists(set!(Fire | Cold))
        .carries(set!(Food)).powers(&[RUSTS]),
    monster('t', "giant tick", 3, 3, &[d(1, 4)]).hit_dice(d(3, 8)).xp(105).xp_per_hp(2)
        .intelligence((0, 0)).pace(9).traits(set!(Mean)).powers(&[DISEASES, SUCKS_BLOOD]),
    monster('O', "ogre", 4, 5, &[d(1, 10)]).hit_dice(d(4, 8).plus(1)).xp(90).xp_per_hp(5).loot(50)
        .intelligence((5, 7)).strength(18).pace(7).traits(set!(Mean)).carries(set!(Gold | Weapon)),
    monster('d', "very young dragon", 9, -1, &[d(1, 4), d(1, 4), d(2, 4)]).hit_dice(d(9, 1)).xp(100).xp_per_hp(9).loot(10)
        .intelligence((15, 16)).traits(set!(Mean | Greedy | Sedentary)).carries(set!(Gold)).powers(&[BREATHES_RANDOM]),
    monster('C', "centaur", 4, 4, &[d(1, 6), d(1, 6)]).hit_dice(d(4, 8)).xp(85).xp_per_hp(4).loot(15)
        .intelligence((5, 10)).pace(2).traits(set!(Sedentary | Shoots)).carries(set!(Gold | Weapon | Potion)),
    monster('N', "nymph", 4, 9, &[d(0, 0)]).hit_dice(d(3, 8)).xp(350).xp_per_hp(3).loot(100)
        .intelligence((15, 16)).traits(set!(Sedentary)).carries(set!(Scroll | Potion | Stick)).powers(&[STEALS_MAGIC]),
    monster('F', "violet fungi", 3, 7, &[d(5, 1)]).hit_dice(d(3, 8)).xp(135).xp_per_hp(4)
        .intelligence((0, 0)).traits(set!(Mean | Sedentary | Rooted | BackstabProof)).powers(&[GRIPS, ROTS_FLESH]),
    monster('c', "gelatinous cube", 4, 8, &[d(2, 4)]).hit_dice(d(4, 8)).xp(150).xp_per_hp(4).loot(90)
        .intelligence((0, 0)).pace(8).traits(set!(Mean | Scavenges | BackstabProof)).carries(set!(Food)).powers(&[PARALYSING_TOUCH]),
    monster('f', "fire toad", 4, 10, &[d(2, 4)]).hit_dice(d(4, 8).plus(1)).xp(150).xp_per_hp(4)
        .intelligence((5, 7)).traits(set!(Mean)).resists(set!(Fire)).powers(&[BREATHES_FIRE]),
    monster('B', "blink dog", 4, 5, &[d(1, 6)]).hit_dice(d(4, 8)).xp(170).xp_per_hp(5)
        .intelligence((8, 10)).traits(set!(Mean | Blinks)),
    monster('R', "rust monster", 5, 2, &[d(0, 0), d(0, 0)]).hit_dice(d(3, 8)).xp(185).xp_per_hp(4)
        .intelligence((1, 1)).traits(set!(Mean | CorrodesWeapons)).powers(&[RUSTS]),
    monster('G', "ghast", 4, 4, &[d(1, 4), d(1, 4), d(1, 8)]).hit_dice(d(4, 8)).xp(190).xp_per_hp(4)
        .intelligence((11, 12)).traits(set!(Mean | Undead | Turnable)).powers(&[PARALYSING_TOUCH, SICKENING_STENCH]),
    monster('b', "blindheim", 2, 1, &[d(1, 8)]).hit_dice(d(4, 8).plus(2)).xp(200).xp_per_hp(4)
        .intelligence((1, 1)).strength(8).traits(set!(Mean | Sedentary)).powers(&[BLINDING_GAZE]),
    monster('S', "shadow", 3, 7, &[d(1, 4).plus(1)]).hit_dice(d(3, 8).plus(3)).xp(255).xp_per_hp(4)
        .intelligence((5, 7)).traits(set!(Mean | Shadowy | Undead | Turnable)).powers(&[CHILLING_TOUCH]),
    monster('g', "gargoyle", 4, 5, &[d(1, 3), d(1, 3), d(1, 6), d(1, 4)]).hit_dice(d(4, 8).plus(4)).xp(165).xp_per_hp(5).loot(5)
        .intelligence((5, 7)).traits(set!(Mean)).needs_plus(1),
    monster('Q', "quasit", 7, 2, &[d(1, 2), d(1, 2), d(1, 4)]).hit_dice(d(3, 8)).xp(325).xp_per_hp(3).loot(30)
        .intelligence((5, 7)).traits(set!(Mean | Regenerates | Lurks)).resists(set!(Fire | Cold | Lightning)).needs_plus(1)
        .carries(set!(Gold | Scroll | Potion | Stick)).powers(&[DRAINS_DEXTERITY]),
    monster('I', "imp", 2, 2, &[d(1, 4)]).hit_dice(d(2, 8).plus(2)).xp(275).xp_per_hp(3).loot(25)
        .intelligence((8, 10)).traits(set!(Mean | Regenerates | TeleportsIn | Lurks)).resists(set!(Fire | Cold | Lightning)).needs_plus(1)
        .carries(set!(Ring | Stick)).powers(&[VENOMOUS_STING]),
    monster('s', "su-monster", 5, 6, &[d(4, 4), d(2, 4)]).hit_dice(d(5, 8).plus(5)).xp(225).xp_per_hp(6).loot(10)
        .intelligence((8, 10)).pace(5).traits(set!(Mean)).carries(set!(Gold | Food | Scroll)),
    monster('O', "owlbear", 5, 5, &[d(1, 6), d(1, 6), d(2, 6)]).hit_dice(d(5, 8).plus(2)).xp(225).xp_per_hp(8).loot(5)
        .intelligence((5, 7)).pace(8).traits(set!(Mean)).carries(set!(Food | Ring)).powers(&[HUGS]),
    monster('D', "doppleganger", 10, 5, &[d(1, 12)]).hit_dice(d(4, 8)).xp(330).xp_per_hp(4)
        .intelligence((11, 12)).traits(set!(Mean | Lurks)),
    monster('Y', "yeti", 6, 6, &[d(1, 6), d(1, 6)]).hit_dice(d(4, 8).plus(4)).xp(500).xp_per_hp(8).loot(30)
        .intelligence((8, 10)).strength(13).traits(set!(Mean | Lurks)).resists(set!(Cold)).carries(set!(Gold | Potion)).powers(&[HUGS, PARALYSING_TOUCH]),
    monster('L', "leucrotta", 6, 4, &[d(3, 6), d(1, 6), d(1, 6)]).hit_dice(d(6, 8).plus(1)).xp(475).xp_per_hp(8)
        .intelligence((8, 10)).pace(2).traits(set!(Mean | Sedentary)),
    monster('C', "cockatrice", 5, 6, &[d(1, 3)]).hit_dice(d(5, 8)).xp(315).xp_per_hp(5)
        .intelligence((1, 1)).pace(5).traits(set!(Mean)).powers(&[PETRIFYING_TOUCH]),
    monster('W', "wight", 4, 5, &[d(1, 4)]).hit_dice(d(4, 8).plus(3)).xp(540).xp_per_hp(5)
        .intelligence((8, 10)).traits(set!(Mean | Undead | Turnable)).needs_plus(1).powers(&[DRAINS_LEVEL]),
    monster('T', "troll", 6, 4, &[d(1, 4).plus(4), d(1, 4).plus(4), d(2, 6)]).hit_dice(d(6, 8).plus(6)).xp(600).xp_per_hp(8).loot(50)
        .intelligence((5, 7)).strength(18).pace(8).traits(set!(Mean | Sedentary | Regenerates)).carries(set!(Gold | Food)),
    monster('J', "jackalwere", 4, 4, &[d(2, 4)]).hit_dice(d(4, 8)).xp(800).xp_per_hp(4).loot(50)
        .intelligence((11, 12)).traits(set!(Mean | Shoots)).needs_plus(1).carries(set!(Gold | Food | Scroll)).powers(&[SLEEP_GAZE]),
    monster('w', "wraith", 5, 4, &[d(1, 6)]).hit_dice(d(5, 8).plus(3)).xp(575).xp_per_hp(6)
        .intelligence((11, 12)).traits(set!(Mean | Undead | Turnable)).needs_plus(1).powers(&[DRAINS_LEVEL]),
    monster('M', "mimic", 9, 7, &[d(3, 4)]).hit_dice(d(10, 8)).xp(1300).xp_per_hp(12).loot(20)
        .intelligence((2, 10)).traits(set!(Mean | Sedentary | Rooted | Mimics | Undetectable)).carries(set!(Gold | Food | Ring)).powers(&[GRIPS]),
    monster('E', "erinyes", 7, 2, &[d(2, 4)]).hit_dice(d(6, 8).plus(6)).xp(875).xp_per_hp(8).loot(25)
        .intelligence((8, 10)).traits(set!(Mean | TeleportsIn | SeesInvisible | Turnable)).resists(set!(Fire)).carries(set!(Ring | Stick))
        .powers(&[FRIGHTENING_SIGHT, PAINFUL_WOUND, summons(&[Summon { species: "ghoul", count: 3 }])]),
    monster('l', "lava child", 5, 4, &[d(1, 6), d(1, 6), d(2, 12)]).hit_dice(d(5, 8).plus(1)).xp(950).xp_per_hp(8)
        .intelligence((8, 10)).traits(set!(Mean | IgnoresMetal)),
    monster('B', "basilisk", 6, 4, &[d(1, 10)]).hit_dice(d(6, 8).plus(1)).xp(1000).xp_per_hp(8)
        .intelligence((1, 1)).traits(set!(Mean | Sedentary)).powers(&[PETRIFYING_GAZE]),
    monster('m', "mummy", 6, 3, &[d(1, 12)]).hit_dice(d(6, 8).plus(3)).xp(1150).xp_per_hp(8).loot(20)
        .intelligence((5, 7)).traits(set!(Mean | Sedentary | Undead | Turnable | HalvesBlows)).needs_plus(1).carries(set!(Ring))
        .powers(&[FRIGHTENING_SIGHT, INFESTS]),
    monster('o', "otyugh", 7, 3, &[d(1, 8), d(1, 8), d(1, 4).plus(1)]).hit_dice(d(7, 8)).xp(700).xp_per_hp(8)
        .intelligence((5, 10)).traits(set!(Mean)).powers(&[DISEASES]),
    monster('d', "adult dragon", 9, -1, &[d(1, 6), d(1, 6), d(2, 6)]).hit_dice(d(45, 1)).xp(1000).xp_per_hp(9).loot(30)
        .intelligence((15, 16)).traits(set!(Mean | Greedy | Sedentary)).carries(set!(Gold | Potion)).powers(&[FRIGHTENING_SIGHT, BREATHES_RANDOM]),
    monster('i', "invisible stalker", 8, 3, &[d(4, 4)]).hit_dice(d(8, 8)).xp(1090).xp_per_hp(10)
        .intelligence((13, 14)).pace(4).traits(set!(Mean | Invisible)),
    monster('X', "xorn", 7, -2, &[d(1, 3), d(1, 3), d(1, 3), d(4, 6)]).hit_dice(d(7, 8).plus(7)).xp(1275).xp_per_hp(10)
        .intelligence((8, 10)).traits(set!(Mean | WalksThroughRock | Lurks)).resists(set!(Fire | Cold | Lightning)),
    monster('c', "chimera", 9, 6, &[d(1, 3), d(1, 3), d(1, 4), d(1, 4), d(2, 4), d(3, 4)]).hit_dice(d(9, 8)).xp(1000).xp_per_hp(12)
        .intelligence((2, 4)).traits(set!(Mean | Sedentary)).resists(set!(Fire)).powers(&[BREATHES_FIRE]),
    monster('H', "horned devil", 7, -3, &[d(1, 4), d(1, 4), d(1, 4).plus(1), d(1, 3)]).hit_dice(d(5, 8).plus(5)).xp(1320).xp_per_hp(6).loot(5)
        .intelligence((13, 14)).traits(set!(Mean | TeleportsIn)).resists(set!(Fire)).needs_plus(1).carries(set!(Gold | Ring | Stick))
        .powers(&[FRIGHTENING_SIGHT, VENOMOUS_STING, INFESTS, summons(&[Summon { species: "wight", count: 2 }])]),
    monster('S', "specter", 7, 2, &[d(1, 8)]).hit_dice(d(7, 8).plus(3)).xp(1650).xp_per_hp(10)
        .intelligence((13, 14)).traits(set!(Mean | Undead | Turnable)).powers(&[DRAINS_TWO_LEVELS]),
    monster('W', "will-o-wisp", 9, -8, &[d(2, 8)]).hit_dice(d(9, 8)).xp(2000).xp_per_hp(12).loot(100)
        .intelligence((15, 16)).pace(5).traits(set!(Mean | Sedentary | Flies | Lurks)).resists(set!(Lightning)).carries(set!(Gold | Misc)),
    monster('L', "lamia", 9, 3, &[d(1, 4), d(1, 4)]).hit_dice(d(9, 8)).xp(1500).xp_per_hp(9)
        .intelligence((13, 14)).pace(2).traits(set!(Mean)).powers(&[DRAINS_WISDOM]),
    monster('N', "neo-otyugh", 10, 0, &[d(2, 6), d(2, 6), d(1, 3)]).hit_dice(d(12, 8)).xp(1500).xp_per_hp(10)
        .intelligence((10, 12)).strength(12).traits(set!(Mean)).powers(&[DISEASES]),
    monster('B', "barbed devil", 8, 0, &[d(2, 4), d(2, 4), d(3, 4)]).hit_dice(d(8, 8)).xp(1425).xp_per_hp(10)
        .intelligence((11, 12)).traits(set!(Mean | TeleportsIn | Turnable)).resists(set!(Fire))
        .powers(&[FRIGHTENING_TOUCH, GRIPS, summons(&[Summon { species: "ghast", count: 4 }])]),
    monster('V', "vrock", 8, 0, &[d(1, 4), d(1, 4), d(1, 8), d(1, 8), d(1, 6)]).hit_dice(d(8, 8)).xp(1500).xp_per_hp(10).loot(10)
        .intelligence((5, 7)).traits(set!(Mean | TeleportsIn | SeesInvisible | Turnable)).carries(set!(Gold | Ring | Stick))
        .powers(&[summons(&[Summon { species: "erinyes", count: 2 }])]),
    monster('s', "shambling mound", 9, 0, &[d(2, 8), d(2, 8)]).hit_dice(d(9, 8)).xp(1800).xp_per_hp(10).loot(25)
        .intelligence((5, 7)).pace(7).traits(set!(Mean)).resists(set!(Fire | Cold)).carries(set!(Gold | Food | Ring)).powers(&[SUFFOCATES, GRIPS]),
    monster('U', "umber hulk", 8, 2, &[d(3, 4), d(3, 4), d(2, 5)]).hit_dice(d(8, 8).plus(8)).xp(1700).xp_per_hp(12).loot(40)
        .intelligence((8, 10)).traits(set!(Mean | WalksThroughRock | Tunnels)).carries(set!(Food | Scroll | Potion)).powers(&[CONFUSING_GAZE]),
    monster('e', "ettin", 10, 3, &[d(2, 8), d(3, 6)]).hit_dice(d(10, 8)).xp(1950).xp_per_hp(14)
        .intelligence((5, 7)).traits(set!(Mean | Swarms | Shoots)),
    monster('P', "black pudding", 10, 6, &[d(3, 8)]).hit_dice(d(10, 8)).xp(2000).xp_per_hp(14).loot(30)
        .intelligence((0, 0)).traits(set!(Mean | Sedentary | Scavenges | BackstabProof | SplitsWhenStruck | SplitsOnLightning | CorrodesWeapons))
        .resists(set!(Cold)).carries(set!(Scroll | Potion | Ring)).powers(&[RUSTS]),
    monster('h', "hezrou", 9, -2, &[d(1, 3), d(1, 3), d(4, 4)]).hit_dice(d(9, 8)).xp(2000).xp_per_hp(12).loot(15)
        .intelligence((5, 7)).traits(set!(Mean | TeleportsIn | SeesInvisible | Turnable)).carries(set!(Potion | Ring | Stick))
        .powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "wight", count: 3 }])]),
    monster('G', "glabrezu", 10, -4, &[d(2, 6), d(2, 6), d(1, 3), d(1, 3), d(1, 4).plus(1)]).hit_dice(d(10, 8)).xp(2400).xp_per_hp(14).loot(25)
        .intelligence((8, 10)).traits(set!(Mean | Sedentary | TeleportsIn | SeesInvisible | Turnable)).carries(set!(Gold | Scroll | Potion))
        .powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "wraith", count: 3 }])]),
    monster('b', "bone devil", 9, -1, &[d(2, 4)]).hit_dice(d(9, 8)).xp(2800).xp_per_hp(12)
        .intelligence((11, 12)).traits(set!(Mean | TeleportsIn | SeesInvisible | Lurks | Turnable)).resists(set!(Fire | Cold))
        .powers(&[FRIGHTENING_SIGHT, CHILLING_TOUCH, summons(&[Summon { species: "ghast", count: 3 }])]),
    monster('w', "white pudding", 9, 8, &[d(7, 4)]).hit_dice(d(10, 8)).xp(2200).xp_per_hp(14).loot(30)
        .intelligence((0, 0)).traits(set!(Mean | Sedentary | Scavenges | BackstabProof | SplitsWhenStruck | SplitsOnLightning)).resists(set!(Cold))
        .carries(set!(Scroll | Potion | Ring)).powers(&[DISSOLVES_LEATHER]),
    monster('v', "vampire", 8, 1, &[d(1, 6).plus(4)]).hit_dice(d(8, 8).plus(3)).xp(3800).xp_per_hp(12).loot(20)
        .intelligence((15, 16)).strength(20).traits(set!(Mean | Regenerates | Undead | Turnable)).carries(set!(Misc)).powers(&[HALVES_LIFE]),
    monster('g', "ghost", 12, 0, &[d(1, 12)]).hit_dice(d(10, 8)).xp(5000).xp_per_hp(10).loot(20)
        .intelligence((13, 14)).strength(13).pace(5).traits(set!(Mean | Sedentary | WalksThroughRock | Undead | Turnable)).needs_plus(3).carries(set!(Misc))
        .powers(&[FRIGHTENING_SIGHT, AGEING_SIGHT]),
    monster('D', "intellect devourer", 7, 4, &[d(1, 4), d(1, 4), d(1, 4), d(1, 4)]).hit_dice(d(6, 8).plus(6)).xp(5000).xp_per_hp(9)
        .intelligence((11, 12)).pace(4).traits(set!(Mean | Sedentary | Lurks | HalvesBlows)).resists(set!(Fire | Cold)).needs_plus(3)
        .powers(&[DRAINS_INTELLIGENCE]),
    monster('I', "ice devil", 11, -4, &[d(1, 4), d(1, 4), d(2, 4), d(3, 4)]).hit_dice(d(11, 8)).xp(4400).xp_per_hp(16).loot(30)
        .intelligence((13, 14)).strength(20).traits(set!(Mean | Sedentary | Regenerates | TeleportsIn | SeesInvisible)).resists(set!(Fire | Cold))
        .carries(set!(Scroll | Ring | Stick))
        .powers(&[FRIGHTENING_SIGHT, SLOWING_TOUCH, summons(&[Summon { species: "bone devil", count: 2 }]), BREATHES_ICE]),
    monster('p', "purple worm", 15, 6, &[d(2, 12), d(2, 4)]).hit_dice(d(15, 8)).xp(4900).xp_per_hp(20).loot(70)
        .intelligence((0, 0)).traits(set!(Mean | WalksThroughRock | Tunnels)).carries(set!(Gold | Food)).powers(&[VENOMOUS_STING]),
    monster('r', "ancient brass dragon", 8, 2, &[d(1, 4), d(1, 4), d(4, 4)]).hit_dice(d(0, 8).plus(64)).xp(10_000).xp_per_hp(50).loot(70)
        .intelligence((13, 14)).traits(set!(Greedy | Sedentary | SeesInvisible)).resists(set!(SleepGas | FearGas)).carries(set!(Gold | Ring))
        .powers(&[BREATHES_SLEEP_GAS, BREATHES_FEAR_GAS]),
    monster('f', "pit fiend", 13, -3, &[d(1, 4).plus(4), d(1, 6).plus(6)]).hit_dice(d(13, 8)).xp(10_000).xp_per_hp(18).loot(100)
        .intelligence((15, 16)).strength(22).traits(set!(Mean | Flies | TeleportsIn | Glows | SeesInvisible)).resists(set!(Fire)).needs_plus(2)
        .carries(set!(Stick)).powers(&[FRIGHTENING_SIGHT, GRIPS, summons(&[Summon { species: "barbed devil", count: 3 }]), BREATHES_FIRE]),
    monster('W', "ancient white dragon", 7, 3, &[d(1, 4), d(1, 4), d(2, 8)]).hit_dice(d(0, 8).plus(56)).xp(15_000).xp_per_hp(50).loot(70)
        .intelligence((8, 9)).traits(set!(Mean | Greedy | SeesInvisible)).resists(set!(Cold)).carries(set!(Gold | Ring)).powers(&[BREATHES_ICE]),
    monster('a', "ancient black dragon", 8, 3, &[d(1, 4), d(1, 4), d(3, 6)]).hit_dice(d(0, 8).plus(64)).xp(20_000).xp_per_hp(50).loot(70)
        .intelligence((8, 10)).traits(set!(Mean | Greedy | SeesInvisible)).resists(set!(Acid)).carries(set!(Gold | Stick)).powers(&[BREATHES_ACID]),
    monster('l', "lich", 17, 0, &[d(1, 10)]).hit_dice(d(11, 8)).xp(20_000).xp_per_hp(16).loot(60)
        .intelligence((19, 20)).traits(set!(Mean | SeesInvisible | Undead | Turnable)).resists(set!(Lightning)).needs_plus(1)
        .carries(set!(Gold | Scroll | Potion | Ring | Stick))
        .powers(&[FRIGHTENING_SIGHT, DRAINS_LEVEL, PARALYSING_TOUCH, summons(&[Summon { species: "specter", count: 2 }]), CASTS_MISSILE]),
    monster('t', "titan", 19, -3, &[d(8, 6)]).hit_dice(d(22, 8)).xp(20_000).xp_per_hp(30).loot(80)
        .intelligence((17, 20)).strength(13).pace(5).traits(set!(Mean | Sedentary | TeleportsIn | SeesInvisible | Shadowy)).carries(set!(Ring | Stick))
        .powers(&[CASTS_MISSILE]),
    monster('c', "ancient copper dragon", 9, 1, &[d(1, 4), d(1, 4), d(5, 4)]).hit_dice(d(0, 8).plus(72)).xp(20_000).xp_per_hp(50).loot(70)
        .intelligence((13, 14)).traits(set!(Greedy | Sedentary | SeesInvisible)).resists(set!(Acid | SlowGas)).carries(set!(Gold | Stick))
        .powers(&[BREATHES_ACID, BREATHES_SLOW_GAS]),
    monster('E', "ancient green dragon", 9, 2, &[d(1, 6), d(1, 6), d(2, 10)]).hit_dice(d(0, 8).plus(72)).xp(20_000).xp_per_hp(50).loot(50)
        .intelligence((10, 12)).traits(set!(Mean | Greedy | SeesInvisible)).resists(set!(Chlorine)).carries(set!(Gold | Ring | Stick))
        .powers(&[BREATHES_CHLORINE]),
    monster('L', "ancient bronze dragon", 10, 0, &[d(1, 6), d(1, 6), d(4, 6)]).hit_dice(d(0, 8).plus(80)).xp(20_000).xp_per_hp(50).loot(50)
        .intelligence((15, 16)).traits(set!(Greedy | Sedentary | SeesInvisible)).resists(set!(Lightning | FearGas | ConfusionGas))
        .carries(set!(Gold | Ring | Stick)).powers(&[BREATHES_LIGHTNING, BREATHES_CONFUSION_GAS, BREATHES_FEAR_GAS]),
    monster('u', "ancient blue dragon", 10, 2, &[d(1, 6), d(1, 6), d(3, 8)]).hit_dice(d(0, 8).plus(80)).xp(20_000).xp_per_hp(50).loot(50)
        .intelligence((12, 14)).traits(set!(Mean | Greedy | SeesInvisible)).resists(set!(Lightning)).carries(set!(Gold | Scroll | Ring | Stick))
        .powers(&[BREATHES_LIGHTNING]),
    monster('S', "ancient silver dragon", 11, -1, &[d(1, 6), d(1, 6), d(5, 6)]).hit_dice(d(0, 8).plus(88)).xp(20_000).xp_per_hp(50).loot(40)
        .intelligence((15, 16)).traits(set!(Greedy | Sedentary | SeesInvisible)).resists(set!(Cold | NerveGas)).carries(set!(Gold | Scroll | Ring | Stick))
        .powers(&[BREATHES_ICE, BREATHES_NERVE_GAS, CASTS_MISSILE]),
    monster('F', "frost giant", 15, 4, &[d(4, 6)]).hit_dice(d(10, 8).plus(4)).xp(20_000).xp_per_hp(40).loot(50)
        .intelligence((5, 10)).strength(25).pace(5).traits(set!(Mean | Swarms)).resists(set!(Cold)).carries(set!(Gold)),
    monster('R', "ancient red dragon", 11, -1, &[d(1, 8), d(1, 8), d(3, 10)]).hit_dice(d(0, 8).plus(88)).xp(20_000).xp_per_hp(50).loot(40)
        .intelligence((15, 16)).traits(set!(Mean | Greedy | SeesInvisible)).resists(set!(Fire)).carries(set!(Gold | Potion | Ring | Stick))
        .powers(&[BREATHES_FIRE]),
    monster('G', "ancient gold dragon", 12, -2, &[d(1, 8), d(1, 8), d(6, 6)]).hit_dice(d(0, 8).plus(96)).xp(20_000).xp_per_hp(50).loot(50)
        .intelligence((17, 18)).traits(set!(Greedy | Sedentary | TeleportsIn | SeesInvisible)).resists(set!(Fire | Chlorine))
        .carries(set!(Gold | Potion | Ring | Stick)).powers(&[BREATHES_FIRE, BREATHES_CHLORINE, CASTS_MISSILE]),
    monster('f', "fire giant", 15, 4, &[d(5, 6)]).hit_dice(d(11, 8).plus(5)).xp(26_000).xp_per_hp(45).loot(30)
        .intelligence((6, 10)).strength(27).pace(5).traits(set!(Mean | Swarms)).resists(set!(Fire)).carries(set!(Gold)),
    monster('s', "storm giant", 15, 2, &[d(7, 6)]).hit_dice(d(15, 8).plus(8)).xp(30_000).xp_per_hp(50).loot(30)
        .intelligence((8, 10)).strength(30).pace(5).traits(set!(Mean)).resists(set!(Lightning)).carries(set!(Ring)).powers(&[BREATHES_LIGHTNING]),
    monster('m', "dwarven thief (Musty Doit)", 22, -5, &[d(6, 4).plus(70), d(6, 4).plus(70)]).hit_dice(d(0, 8).plus(95)).xp(300_000).loot(50)
        .intelligence((16, 16)).strength(9).dexterity(18).pace(8).artifact(Some("Daggers of Musty Doit"))
        .traits(set!(Mean | Flies | Invisible | Unique | Scavenges | SeesInvisible | Lurks | Undetectable | BackstabProof | Backstabs))
        .resists(set!(Fire | Chlorine)).carries(set!(Gold | Potion | Misc)).powers(&[PAINFUL_WOUND, STEALS_MUCH_GOLD, STEALS_MAGIC]),
    monster('J', "demon prince (Jubilex)", 20, -7, &[d(4, 10)]).hit_dice(d(0, 8).plus(88)).xp(100_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5)
        .traits(set!(Mean | Sedentary | Regenerates | Unique | TeleportsIn | SeesInvisible | Shadowy | BackstabProof | CorrodesWeapons)).resists(set!(Fire))
        .needs_plus(2).carries(set!(Misc))
        .powers(&[FRIGHTENING_SIGHT, SICKENING_STENCH, DISEASES, RUSTS, INFESTS, GRIPS, WEAKENING_ODOR, ROTS_FLESH, summons(&[Summon { species: "black pudding", count: 4 }])]),
    monster('g', "arch devil (Geryon)", 30, -3, &[d(3, 6), d(3, 6), d(2, 4)]).hit_dice(d(0, 8).plus(133)).xp(110_000).loot(100)
        .intelligence((16, 16)).strength(18).dexterity(18).pace(5).artifact(Some("Horn of Geryon"))
        .traits(set!(Mean | Sedentary | Unique | TeleportsIn | SeesInvisible | Shadowy)).resists(set!(Fire)).needs_plus(2).carries(set!(Misc))
        .powers(&[CONFUSING_GAZE, FRIGHTENING_SIGHT, VENOMOUS_STING, summons(&[Summon { species: "ice devil", count: 5 }])]),
    monster('d', "arch devil (Dispater)", 36, -2, &[d(4, 6)]).hit_dice(d(0, 8).plus(144)).xp(120_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).traits(set!(Mean | Sedentary | Unique | TeleportsIn | SeesInvisible)).resists(set!(Fire))
        .needs_plus(2).carries(set!(Stick | Misc)).powers(&[CONFUSING_GAZE, FRIGHTENING_SIGHT, summons(&[Summon { species: "ghost", count: 9 }])]),
    monster('Y', "demon prince (Yeenoghu)", 23, -5, &[d(3, 6), d(3, 6)]).hit_dice(d(0, 8).plus(100)).xp(130_000).loot(100)
        .intelligence((16, 16)).strength(18).dexterity(18).pace(5).artifact(Some("Flail of Yeenoghu"))
        .traits(set!(Mean | Sedentary | Regenerates | Unique | TeleportsIn | SeesInvisible | Shadowy)).resists(set!(Fire)).needs_plus(1).carries(set!(Misc))
        .powers(&[CONFUSING_GAZE, FRIGHTENING_SIGHT, PARALYSING_TOUCH, GRIPS, summons(&[Summon { species: "lich", count: 5 }]), CASTS_MISSILE]),
    monster('w', "witch (Emori)", 25, 0, &[d(1, 4), d(1, 4)]).hit_dice(d(0, 8).plus(102)).xp(140_000).loot(50)
        .intelligence((18, 18)).strength(21).dexterity(12).artifact(Some("Cloak of Emori"))
        .traits(set!(Mean | Flies | Invisible | Unique | TeleportsIn | SeesInvisible)).resists(set!(Fire | Cold | Lightning | ConfusionGas))
        .carries(set!(Scroll | Stick))
        .powers(&[SLEEP_GAZE, DISEASES, DRAINS_INTELLIGENCE, FORCES_DANCE, summons(&[Summon { species: "shambling mound", count: 7 }]), CASTS_SLOW, BREATHES_FIRE, BREATHES_LIGHTNING, BREATHES_ICE, CASTS_MISSILE]),
    monster('h', "cleric of Thoth (Heil)", 25, -8, &[d(0, 6).plus(11)]).hit_dice(d(0, 8).plus(116)).xp(150_000).loot(100)
        .intelligence((16, 16)).strength(25).dexterity(15).artifact(Some("Ankh of Heil"))
        .traits(set!(Mean | Flies | Invisible | Regenerates | Unique | SeesInvisible)).resists(set!(Fire | FearGas)).carries(set!(Ring))
        .powers(&[HALVES_LIFE, DRAINS_TWO_LEVELS, DISEASES, DRAINS_WISDOM, FRIGHTENING_TOUCH, GRIPS, summons(&[Summon { species: "vampire", count: 9 }]), BREATHES_FIRE]),
    monster('z', "magician (Tsoming Zen)", 21, -4, &[d(2, 4).plus(1), d(2, 4).plus(1), d(2, 4).plus(1), d(2, 4).plus(1)]).hit_dice(d(0, 8).plus(125)).xp(160_000).loot(80)
        .intelligence((18, 18)).strength(18).dexterity(16).artifact(Some("Staff of Ming"))
        .traits(set!(Mean | Sedentary | Flies | Invisible | Regenerates | Unique | TeleportsIn | SeesInvisible))
        .resists(set!(Fire | Cold | Lightning | SlowGas)).carries(set!(Stick))
        .powers(&[FRIGHTENING_SIGHT, PAINFUL_WOUND, DISEASES, GRIPS, summons(&[Summon { species: "ancient black dragon", count: 5 }]), BREATHES_FIRE, BREATHES_LIGHTNING, BREATHES_ICE, CASTS_MISSILE]),
    monster('p', "poet (Brian)", 20, -2, &[d(8, 8).plus(48), d(4, 4).plus(36)]).hit_dice(d(0, 8).plus(156)).xp(170_000).loot(80)
        .intelligence((16, 16)).strength(19).dexterity(18).pace(5).artifact(Some("Mandolin of Brian"))
        .traits(set!(Mean | Regenerates | Unique | WalksThroughRock | Tunnels | SeesInvisible | Shadowy))
        .resists(set!(Fire | Cold | Lightning | FearGas | ConfusionGas)).carries(set!(Potion | Ring))
        .powers(&[DISEASES, STEALS_MUCH_GOLD, summons(&[Summon { species: "umber hulk", count: 6 }])]),
    monster('H', "lesser god (Hruggek)", 25, 0, &[d(2, 8), d(2, 8)]).hit_dice(d(0, 8).plus(221)).xp(180_000).loot(100)
        .intelligence((17, 17)).strength(19).dexterity(18).pace(5).artifact(Some("Morning Star of Hruggek"))
        .traits(set!(Mean | Sedentary | Regenerates | Unique | TeleportsIn | Blinks | SeesInvisible)).carries(set!(Misc))
        .powers(&[FRIGHTENING_SIGHT, WEAKENING_ODOR, summons(&[Summon { species: "purple worm", count: 6 }])]),
    monster('K', "lesser god (Kurtulmak)", 27, 0, &[d(2, 12), d(1, 6)]).hit_dice(d(0, 8).plus(219)).xp(190_000).loot(100)
        .intelligence((19, 19)).strength(19).dexterity(18).pace(5).traits(set!(Mean | Unique | TeleportsIn | Blinks | SeesInvisible)).carries(set!(Misc))
        .powers(&[FRIGHTENING_SIGHT, VENOMOUS_STING, summons(&[Summon { species: "lich", count: 3 }])]),
    monster('v', "demigod (Vaprak 'The Destroyer')", 26, 0, &[d(2, 10), d(2, 10), d(1, 12)]).hit_dice(d(0, 8).plus(198)).xp(200_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).traits(set!(Mean | Regenerates | Unique | TeleportsIn | SeesInvisible)).needs_plus(1)
        .carries(set!(Misc)).powers(&[WEAKENING_ODOR, summons(&[Summon { species: "troll", count: 9 }])]),
    monster('k', "hero (Aklad)", 25, -10, &[d(2, 8).plus(23), d(2, 8).plus(23), d(1, 6).plus(19), d(1, 6).plus(19)]).hit_dice(d(0, 8).plus(196)).xp(210_000).loot(100)
        .intelligence((16, 16)).strength(25).dexterity(16).pace(4).artifact(Some("Axe of Aklad"))
        .traits(set!(Mean | Sedentary | Regenerates | Unique | Blinks | SeesInvisible))
        .resists(set!(Fire | Cold | Lightning | FearGas | NerveGas | ConfusionGas)).carries(set!(Ring | Misc))
        .powers(&[summons(&[Summon { species: "ancient green dragon", count: 4 }])]),
    monster('N', "magician/thief (Nagrom)", 26, -2, &[d(1, 10).plus(3), d(1, 4).plus(3)]).hit_dice(d(0, 8).plus(150)).xp(220_000).loot(100)
        .intelligence((19, 19)).strength(18).dexterity(18).pace(8).artifact(Some("Quill of Nagrom"))
        .traits(set!(Mean | Flies | Invisible | Regenerates | Unique | TeleportsIn | SeesInvisible | Lurks | Undetectable | Backstabs))
        .resists(set!(Fire | Cold | Lightning)).carries(set!(Scroll | Ring | Stick))
        .powers(&[STEALS_MAGIC, summons(&[Summon { species: "ancient blue dragon", count: 5 }]), CASTS_SLOW, BREATHES_FIRE, BREATHES_LIGHTNING, BREATHES_ICE, CASTS_MISSILE]),
    monster('P', "platinum dragon (Bahamut)", 38, -3, &[d(2, 6), d(2, 6), d(6, 8)]).hit_dice(d(0, 8).plus(168)).xp(230_000).loot(100)
        .intelligence((20, 20)).strength(18).dexterity(18).pace(5).traits(set!(Sedentary | Flies | Unique | TeleportsIn | SeesInvisible))
        .resists(set!(Fire | Cold | Lightning | Chlorine | SleepGas | SlowGas | FearGas | NerveGas)).carries(set!(Misc))
        .powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "ancient gold dragon", count: 4 }]), SONIC_BLAST, BREATHES_RANDOM, BREATHES_LIGHTNING, BREATHES_CHLORINE, BREATHES_ICE, CASTS_MISSILE]),
    monster('B', "arch devil (Baalzebul)", 37, -5, &[d(2, 6)]).hit_dice(d(0, 8).plus(166)).xp(240_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).traits(set!(Mean | Sedentary | Unique | TeleportsIn | SeesInvisible | Shadowy))
        .resists(set!(Fire)).needs_plus(2).carries(set!(Stick | Misc))
        .powers(&[CONFUSING_GAZE, FRIGHTENING_SIGHT, VENOMOUS_STING, DRAINS_LEVEL, GRIPS, summons(&[Summon { species: "ice devil", count: 9 }])]),
    monster('C', "chromatic dragon (Tiamat)", 29, 0, &[d(2, 8), d(3, 6), d(2, 10), d(3, 8), d(3, 10), d(1, 6)]).hit_dice(d(0, 8).plus(128)).xp(250_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).traits(set!(Mean | Sedentary | Flies | Unique | TeleportsIn | SeesInvisible))
        .resists(set!(Fire | Cold | Lightning | Acid | Chlorine)).carries(set!(Ring | Misc))
        .powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "ancient red dragon", count: 6 }]), BREATHES_RANDOM, BREATHES_ACID, BREATHES_FIRE, BREATHES_LIGHTNING, BREATHES_CHLORINE, BREATHES_ICE, CASTS_MISSILE]),
    monster('O', "demon prince (Orcus)", 27, -6, &[d(1, 10).plus(3), d(2, 4)]).hit_dice(d(0, 8).plus(120)).xp(260_000).loot(100)
        .intelligence((20, 20)).strength(18).dexterity(18).pace(5).artifact(Some("Wand of Orcus"))
        .traits(set!(Mean | Sedentary | Flies | Unique | TeleportsIn | SeesInvisible)).resists(set!(Fire | Lightning)).needs_plus(2)
        .carries(set!(Stick | Misc)).powers(&[FRIGHTENING_SIGHT, VENOMOUS_STING, summons(&[Summon { species: "vampire", count: 9 }]), BREATHES_LIGHTNING]),
    monster('A', "arch devil (Asmodeus)", 45, -7, &[d(1, 10).plus(4)]).hit_dice(d(0, 8).plus(199)).xp(270_000).loot(100)
        .intelligence((20, 20)).strength(18).dexterity(18).pace(5).artifact(Some("Rod of Asmodeus"))
        .traits(set!(Mean | Sedentary | Unique | TeleportsIn | SeesInvisible | Shadowy)).resists(set!(Fire)).needs_plus(2).carries(set!(Stick | Misc))
        .powers(&[CONFUSING_GAZE, FRIGHTENING_SIGHT, DRAINS_LEVEL, GRIPS, SLOWING_TOUCH, summons(&[Summon { species: "pit fiend", count: 5 }])]),
    monster('D', "demon prince (Demogorgon)", 45, -8, &[d(1, 6), d(1, 6)]).hit_dice(d(0, 8).plus(200)).xp(280_000).loot(100)
        .intelligence((20, 20)).strength(18).dexterity(18).pace(5).traits(set!(Mean | Sedentary | Unique | TeleportsIn | SeesInvisible)).resists(set!(Fire))
        .needs_plus(2).carries(set!(Stick | Misc))
        .powers(&[CONFUSING_GAZE, FRIGHTENING_SIGHT, HALVES_LIFE, DRAINS_TWO_LEVELS, DISEASES, INFESTS, ROTS_FLESH, summons(&[Summon { species: "pit fiend", count: 9 }])]),
    monster('M', "greater god (Maglubiyet)", 45, -1, &[d(2, 10), d(2, 10)]).hit_dice(d(0, 8).plus(350)).xp(290_000).loot(100)
        .intelligence((19, 19)).strength(19).dexterity(18).pace(5).traits(set!(Mean | Sedentary | Regenerates | Unique | TeleportsIn | SeesInvisible))
        .needs_plus(3).carries(set!(Stick | Misc)).powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "lich", count: 6 }])]),
    monster('G', "greater god (Gruumsh)", 45, -1, &[d(3, 10), d(3, 10)]).hit_dice(d(0, 8).plus(350)).xp(300_000).loot(100)
        .intelligence((19, 19)).strength(19).dexterity(18).pace(5).traits(set!(Mean | Sedentary | Regenerates | Unique | TeleportsIn | SeesInvisible))
        .needs_plus(3).carries(set!(Stick | Misc)).powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "lich", count: 9 }])]),
    monster('T', "lesser god (Thrym)", 45, -2, &[d(4, 10), d(4, 10)]).hit_dice(d(0, 8).plus(360)).xp(310_000).loot(100)
        .intelligence((16, 16)).strength(25).dexterity(18).pace(5).traits(set!(Mean | Sedentary | Regenerates | Unique | TeleportsIn | SeesInvisible))
        .resists(set!(Cold)).needs_plus(3).carries(set!(Stick | Misc)).powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "frost giant", count: 9 }])]),
    monster('t', "lesser god (Surtur)", 45, -2, &[d(5, 10), d(5, 10)]).hit_dice(d(0, 8).plus(380)).xp(320_000).loot(100)
        .intelligence((19, 19)).strength(25).dexterity(18).pace(5).artifact(Some("Ring of Surtur"))
        .traits(set!(Mean | Sedentary | Regenerates | Unique | TeleportsIn | SeesInvisible)).resists(set!(Fire)).needs_plus(3)
        .carries(set!(Food | Stick | Misc)).powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "fire giant", count: 9 }]), CASTS_MISSILE]),
    monster('b', "lesser god (Skoraeus Stonebones)", 45, -1, &[d(6, 10), d(6, 10)]).hit_dice(d(0, 8).plus(380)).xp(330_000).loot(100)
        .intelligence((19, 19)).strength(25).dexterity(25).artifact(Some("Amulet of Stonebones"))
        .traits(set!(Mean | Sedentary | Flies | Regenerates | Unique | WalksThroughRock | TeleportsIn | SeesInvisible)).needs_plus(3)
        .carries(set!(Stick | Misc)).powers(&[FRIGHTENING_SIGHT, summons(&[Summon { species: "storm giant", count: 9 }]), CASTS_MISSILE]),
    monster('y', "ruler of greater titans (Yendor)", 45, -6, &[d(7, 10), d(7, 10)]).hit_dice(d(0, 8).plus(400)).xp(340_000).loot(100)
        .intelligence((25, 25)).strength(25).dexterity(25).artifact(Some("Amulet of Yendor"))
        .traits(set!(Mean | Flies | Regenerates | Unique | WalksThroughRock | TeleportsIn | SeesInvisible | Shadowy)).resists(set!(Fire)).needs_plus(3)
        .carries(set!(Ring | Stick | Misc))
        .powers(&[FRIGHTENING_SIGHT, FORCES_DANCE, GRIPS, summons(&[Summon { species: "titan", count: 15 }]), BREATHES_FIRE, CASTS_MISSILE]),
    monster('V', "the creator of liches (Vecna)", 47, -8, &[d(6, 10), d(6, 10)]).hit_dice(d(0, 8).plus(450)).xp(350_000).loot(100)
        .intelligence((25, 25)).strength(25).dexterity(25).artifact(Some("Eye of Vecna"))
        .traits(set!(Mean | Flies | Invisible | Regenerates | Unique | WalksThroughRock | TeleportsIn | SeesInvisible | HalvesBlows)).resists(set!(Fire))
        .needs_plus(3).carries(set!(Ring | Stick | Misc))
        .powers(&[SLEEP_GAZE, FRIGHTENING_SIGHT, BLINDING_GAZE, PETRIFYING_GAZE, FORCES_DANCE, GRIPS, summons(&[Summon { species: "lich", count: 15 }]), CASTS_SLOW, BREATHES_FIRE, CASTS_MISSILE]),
    monster('q', "quartermaster", 1, -4, &[d(1, 10)]).hit_dice(d(1, 8).plus(1)).xp(20).xp_per_hp(50)
        .intelligence((18, 18)).strength(25).dexterity(18).pace(12).traits(set!(Flies | Unplaced | Merchant | TeleportsIn | SeesInvisible | Backstabs))
        .resists(set!(FearGas | ConfusionGas)).powers(&[STEALS_GOLD.latent(true), STEALS_MAGIC]),
];
