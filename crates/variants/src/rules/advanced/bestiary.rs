use enumset::enum_set as set;
use yendor_engine::rules::Ability::*;
use yendor_engine::rules::Species;

use crate::rules::table::{d, monster};

/// In the order in which they are met: 97 ordinary species, 27 uniques and the quartermaster.
#[rustfmt::skip]
pub const SPECIES: &[Species] = &[
    monster('R', "giant rat", 1, 7, &[d(1, 3)]).hit_dice(Some(d(1, 4))).xp(7).xp_per_hp(1)
        .intelligence((2, 4)).abilities(set!(Mean | Diseases)),
    monster('K', "kobold", 1, 7, &[d(1, 4)]).hit_dice(Some(d(1, 4))).xp(5).xp_per_hp(1).loot(10)
        .intelligence((8, 8)).strength(9).abilities(set!(Mean | Shoots | CarriesWeapon)),
    monster('G', "gnome", 1, 5, &[d(1, 6)]).hit_dice(Some(d(1, 6))).xp(8).xp_per_hp(1).loot(10)
        .intelligence((11, 12)).abilities(set!(Shoots | CarriesWeapon | CarriesPotion | Sedentary)),
    monster('b', "bat", 1, 10, &[d(1, 1)]).hit_dice(Some(d(1, 4))).xp(5)
        .intelligence((2, 4)).abilities(set!(Mean | Swarms | Flies | Diseases)),
    monster('H', "halfling", 1, 4, &[d(1, 6)]).hit_dice(Some(d(1, 6))).xp(9).xp_per_hp(1).loot(10)
        .intelligence((11, 12)).strength(8).abilities(set!(Shoots | CarriesWeapon | CarriesPotion | Sedentary)),
    monster('D', "dwarf", 1, 4, &[d(1, 8)]).hit_dice(Some(d(1, 8))).xp(10).xp_per_hp(1).loot(15)
        .intelligence((11, 12)).abilities(set!(Shoots | CarriesWeapon | CarriesPotion | Sedentary)),
    monster('O', "orc", 1, 6, &[d(1, 8)]).hit_dice(Some(d(1, 8))).xp(10).xp_per_hp(1).loot(15)
        .intelligence((8, 8)).strength(12).abilities(set!(Mean | Shoots | CarriesGold | CarriesWeapon)),
    monster('x', "xvart", 1, 7, &[d(1, 4)]).hit_dice(Some(d(1, 4))).xp(7).xp_per_hp(1).loot(100)
        .intelligence((14, 15)).strength(8).abilities(set!(Mean | Swarms | CarriesDaggers)),
    monster('M', "manes", 1, 7, &[d(1, 2), d(1, 2), d(1, 4)]).hit_dice(Some(d(1, 8))).xp(18).xp_per_hp(1)
        .intelligence((2, 4)).abilities(set!(Mean | Undead | Turnable | NeedsPlus1)),
    monster('E', "elf", 1, 5, &[d(1, 10)]).hit_dice(Some(d(1, 8).plus(1))).xp(20).xp_per_hp(2).loot(50)
        .intelligence((13, 20)).strength(12).abilities(set!(Shoots | CarriesWeapon | CarriesScroll | CarriesPotion | Sedentary)),
    monster('h', "hobgoblin", 1, 5, &[d(1, 8)]).hit_dice(Some(d(1, 8).plus(1))).xp(20).xp_per_hp(2).loot(10)
        .intelligence((8, 10)).strength(14).abilities(set!(Mean | Shoots | CarriesWeapon)),
    monster('B', "fire beetle", 1, 4, &[d(2, 4)]).hit_dice(Some(d(1, 8).plus(2))).xp(20).xp_per_hp(2)
        .intelligence((0, 0)).abilities(set!(Mean | Glows)),
    monster('A', "giant ant", 2, 3, &[d(1, 6), d(1, 6)]).hit_dice(Some(d(2, 8))).xp(40).xp_per_hp(3)
        .intelligence((1, 1)).abilities(set!(Mean | VenomousSting)),
    monster('Z', "zombie", 2, 8, &[d(1, 8)]).hit_dice(Some(d(2, 8))).xp(20).xp_per_hp(2)
        .intelligence((0, 0)).abilities(set!(Mean | Undead | Turnable)),
    monster('e', "ear seeker", 1, 9, &[d(1, 1)]).hit_dice(Some(d(1, 1))).xp(5)
        .intelligence((0, 0)).abilities(set!(Mean | Swarms | Lurks | Infests)),
    monster('S', "shrieker", 3, 7, &[d(0, 0)]).hit_dice(Some(d(3, 8))).xp(10).xp_per_hp(1)
        .intelligence((0, 0)).abilities(set!(Rooted | BackstabProof | Shrieks | Sedentary)),
    monster('s', "stirge", 4, 8, &[d(1, 3)]).hit_dice(Some(d(1, 8).plus(1))).xp(36).xp_per_hp(2)
        .intelligence((1, 1)).abilities(set!(Mean | Flies | SucksBlood)),
    monster('a', "gas spore", 1, 9, &[d(1, 1)]).hit_dice(Some(d(1, 1))).xp(90).xp_per_hp(5)
        .intelligence((0, 0)).pace(18).abilities(set!(Mean | Flies | Explodes | Infests | Sedentary)),
    monster('T', "troglodyte", 2, 5, &[d(1, 3), d(1, 3), d(2, 5)]).hit_dice(Some(d(2, 8))).xp(36).xp_per_hp(2).loot(5)
        .intelligence((5, 7)).abilities(set!(Mean | WeakeningOdor | Shoots | CarriesGold | CarriesWeapon)),
    monster('L', "lemure", 3, 7, &[d(1, 3)]).hit_dice(Some(d(3, 8))).xp(65).xp_per_hp(3)
        .intelligence((2, 4)).pace(9).abilities(set!(Mean | Regenerates | Undead | Turnable | NeedsPlus1 | Sedentary)),
    monster('b', "bugbear", 3, 5, &[d(2, 4)]).hit_dice(Some(d(3, 8).plus(1))).xp(135).xp_per_hp(4).loot(5)
        .intelligence((5, 8)).strength(16).abilities(set!(Mean | Lurks | Shoots | CarriesGold | CarriesWeapon | CarriesPotion)),
    monster('r', "wererat", 3, 6, &[d(1, 8)]).hit_dice(Some(d(3, 8).plus(1))).xp(150).xp_per_hp(4).loot(20)
        .intelligence((11, 12)).summons(Some(("giant rat", 2))).abilities(set!(Mean | NeedsPlus1 | Summons | CarriesFood)),
    monster('g', "ghoul", 2, 6, &[d(1, 3), d(1, 3), d(1, 6)]).hit_dice(Some(d(2, 8))).xp(65).xp_per_hp(2)
        .intelligence((5, 7)).abilities(set!(Mean | Undead | Turnable | ParalysingTouch)),
    monster('l', "leprechaun", 6, 3, &[d(0, 0)]).hit_dice(Some(d(1, 4).plus(1))).xp(80).xp_per_hp(1).loot(100)
        .intelligence((15, 16)).pace(3).abilities(set!(StealsGold | CarriesGold | Sedentary)),
    monster('o', "gray ooze", 3, 8, &[d(2, 8)]).hit_dice(Some(d(3, 8).plus(3))).xp(200).xp_per_hp(5).loot(50)
        .intelligence((1, 1)).pace(10)
        .abilities(set!(Mean | Scavenges | BackstabProof | Fireproof | Coldproof | Rusts | CarriesFood | Sedentary)),
    monster('t', "giant tick", 3, 3, &[d(1, 4)]).hit_dice(Some(d(3, 8))).xp(105).xp_per_hp(2)
        .intelligence((0, 0)).pace(9).abilities(set!(Mean | Diseases | SucksBlood)),
    monster('O', "ogre", 4, 5, &[d(1, 10)]).hit_dice(Some(d(4, 8).plus(1))).xp(90).xp_per_hp(5).loot(50)
        .intelligence((5, 7)).strength(18).pace(7).abilities(set!(Mean | CarriesGold | CarriesWeapon)),
    monster('d', "very young dragon", 9, -1, &[d(1, 4), d(1, 4), d(2, 4)]).hit_dice(Some(d(9, 1))).xp(100).xp_per_hp(9).loot(10)
        .intelligence((15, 16)).abilities(set!(Mean | Greedy | BreathesRandom | CarriesGold | Sedentary)),
    monster('C', "centaur", 4, 4, &[d(1, 6), d(1, 6)]).hit_dice(Some(d(4, 8))).xp(85).xp_per_hp(4).loot(15)
        .intelligence((5, 10)).pace(2).abilities(set!(Shoots | CarriesGold | CarriesWeapon | CarriesPotion | Sedentary)),
    monster('N', "nymph", 4, 9, &[d(0, 0)]).hit_dice(Some(d(3, 8))).xp(350).xp_per_hp(3).loot(100)
        .intelligence((15, 16)).abilities(set!(StealsMagic | CarriesScroll | CarriesPotion | CarriesStick | Sedentary)),
    monster('F', "violet fungi", 3, 7, &[d(5, 1)]).hit_dice(Some(d(3, 8))).xp(135).xp_per_hp(4)
        .intelligence((0, 0)).abilities(set!(Mean | Rooted | BackstabProof | Grips | RotsFlesh | Sedentary)),
    monster('c', "gelatinous cube", 4, 8, &[d(2, 4)]).hit_dice(Some(d(4, 8))).xp(150).xp_per_hp(4).loot(90)
        .intelligence((0, 0)).pace(8).abilities(set!(Mean | Scavenges | BackstabProof | ParalysingTouch | CarriesFood)),
    monster('f', "fire toad", 4, 10, &[d(2, 4)]).hit_dice(Some(d(4, 8).plus(1))).xp(150).xp_per_hp(4)
        .intelligence((5, 7)).abilities(set!(Mean | Fireproof | BreathesFire)),
    monster('B', "blink dog", 4, 5, &[d(1, 6)]).hit_dice(Some(d(4, 8))).xp(170).xp_per_hp(5)
        .intelligence((8, 10)).abilities(set!(Mean | Blinks)),
    monster('R', "rust monster", 5, 2, &[d(0, 0), d(0, 0)]).hit_dice(Some(d(3, 8))).xp(185).xp_per_hp(4)
        .intelligence((1, 1)).abilities(set!(Mean | Rusts)),
    monster('G', "ghast", 4, 4, &[d(1, 4), d(1, 4), d(1, 8)]).hit_dice(Some(d(4, 8))).xp(190).xp_per_hp(4)
        .intelligence((11, 12)).abilities(set!(Mean | Undead | Turnable | ParalysingTouch | SickeningStench)),
    monster('b', "blindheim", 2, 1, &[d(1, 8)]).hit_dice(Some(d(4, 8).plus(2))).xp(200).xp_per_hp(4)
        .intelligence((1, 1)).strength(8).abilities(set!(Mean | BlindingGaze | Sedentary)),
    monster('S', "shadow", 3, 7, &[d(1, 4).plus(1)]).hit_dice(Some(d(3, 8).plus(3))).xp(255).xp_per_hp(4)
        .intelligence((5, 7)).abilities(set!(Mean | Shadowy | Undead | Turnable | ChillingTouch)),
    monster('g', "gargoyle", 4, 5, &[d(1, 3), d(1, 3), d(1, 6), d(1, 4)]).hit_dice(Some(d(4, 8).plus(4))).xp(165).xp_per_hp(5).loot(5)
        .intelligence((5, 7)).abilities(set!(Mean | NeedsPlus1)),
    monster('Q', "quasit", 7, 2, &[d(1, 2), d(1, 2), d(1, 4)]).hit_dice(Some(d(3, 8))).xp(325).xp_per_hp(3).loot(30)
        .intelligence((5, 7))
        .abilities(set!(Mean | Regenerates | Lurks | NeedsPlus1 | Fireproof | Coldproof | Shockproof | DrainsDexterity | CarriesGold | CarriesScroll | CarriesPotion | CarriesStick)),
    monster('I', "imp", 2, 2, &[d(1, 4)]).hit_dice(Some(d(2, 8).plus(2))).xp(275).xp_per_hp(3).loot(25)
        .intelligence((8, 10))
        .abilities(set!(Mean | TeleportsIn | Regenerates | Lurks | NeedsPlus1 | Fireproof | Coldproof | Shockproof | VenomousSting | CarriesRing | CarriesStick)),
    monster('s', "su-monster", 5, 6, &[d(4, 4), d(2, 4)]).hit_dice(Some(d(5, 8).plus(5))).xp(225).xp_per_hp(6).loot(10)
        .intelligence((8, 10)).pace(5).abilities(set!(Mean | CarriesGold | CarriesFood | CarriesScroll)),
    monster('O', "owlbear", 5, 5, &[d(1, 6), d(1, 6), d(2, 6)]).hit_dice(Some(d(5, 8).plus(2))).xp(225).xp_per_hp(8).loot(5)
        .intelligence((5, 7)).pace(8).abilities(set!(Mean | Hugs | CarriesFood | CarriesRing)),
    monster('D', "doppleganger", 10, 5, &[d(1, 12)]).hit_dice(Some(d(4, 8))).xp(330).xp_per_hp(4)
        .intelligence((11, 12)).abilities(set!(Mean | Lurks)),
    monster('Y', "yeti", 6, 6, &[d(1, 6), d(1, 6)]).hit_dice(Some(d(4, 8).plus(4))).xp(500).xp_per_hp(8).loot(30)
        .intelligence((8, 10)).strength(13)
        .abilities(set!(Mean | Lurks | Coldproof | Hugs | ParalysingTouch | CarriesGold | CarriesPotion)),
    monster('L', "leucrotta", 6, 4, &[d(3, 6), d(1, 6), d(1, 6)]).hit_dice(Some(d(6, 8).plus(1))).xp(475).xp_per_hp(8)
        .intelligence((8, 10)).pace(2).abilities(set!(Mean | Sedentary)),
    monster('C', "cockatrice", 5, 6, &[d(1, 3)]).hit_dice(Some(d(5, 8))).xp(315).xp_per_hp(5)
        .intelligence((1, 1)).pace(5).abilities(set!(Mean | PetrifyingTouch)),
    monster('W', "wight", 4, 5, &[d(1, 4)]).hit_dice(Some(d(4, 8).plus(3))).xp(540).xp_per_hp(5)
        .intelligence((8, 10)).abilities(set!(Mean | Undead | Turnable | NeedsPlus1 | DrainsLevel)),
    monster('T', "troll", 6, 4, &[d(1, 4).plus(4), d(1, 4).plus(4), d(2, 6)]).hit_dice(Some(d(6, 8).plus(6))).xp(600).xp_per_hp(8).loot(50)
        .intelligence((5, 7)).strength(18).pace(8).abilities(set!(Mean | Regenerates | CarriesGold | CarriesFood | Sedentary)),
    monster('J', "jackalwere", 4, 4, &[d(2, 4)]).hit_dice(Some(d(4, 8))).xp(800).xp_per_hp(4).loot(50)
        .intelligence((11, 12))
        .abilities(set!(Mean | NeedsPlus1 | SleepGaze | Shoots | CarriesGold | CarriesFood | CarriesScroll)),
    monster('w', "wraith", 5, 4, &[d(1, 6)]).hit_dice(Some(d(5, 8).plus(3))).xp(575).xp_per_hp(6)
        .intelligence((11, 12)).abilities(set!(Mean | Undead | Turnable | NeedsPlus1 | DrainsLevel)),
    monster('M', "mimic", 9, 7, &[d(3, 4)]).hit_dice(Some(d(10, 8))).xp(1300).xp_per_hp(12).loot(20)
        .intelligence((2, 10))
        .abilities(set!(Mean | Rooted | Mimics | Undetectable | Grips | CarriesGold | CarriesFood | CarriesRing | Sedentary)),
    monster('E', "erinyes", 7, 2, &[d(2, 4)]).hit_dice(Some(d(6, 8).plus(6))).xp(875).xp_per_hp(8).loot(25)
        .intelligence((8, 10)).summons(Some(("ghoul", 3)))
        .abilities(set!(Mean | TeleportsIn | SeesInvisible | Turnable | Fireproof | PainfulWound | FrighteningSight | Summons | CarriesRing | CarriesStick)),
    monster('l', "lava child", 5, 4, &[d(1, 6), d(1, 6), d(2, 12)]).hit_dice(Some(d(5, 8).plus(1))).xp(950).xp_per_hp(8)
        .intelligence((8, 10)).abilities(set!(Mean | IgnoresMetal)),
    monster('B', "basilisk", 6, 4, &[d(1, 10)]).hit_dice(Some(d(6, 8).plus(1))).xp(1000).xp_per_hp(8)
        .intelligence((1, 1)).abilities(set!(Mean | PetrifyingGaze | Sedentary)),
    monster('m', "mummy", 6, 3, &[d(1, 12)]).hit_dice(Some(d(6, 8).plus(3))).xp(1150).xp_per_hp(8).loot(20)
        .intelligence((5, 7))
        .abilities(set!(Mean | Undead | Turnable | NeedsPlus1 | HalvesBlows | Infests | FrighteningSight | CarriesRing | Sedentary)),
    monster('o', "otyugh", 7, 3, &[d(1, 8), d(1, 8), d(1, 4).plus(1)]).hit_dice(Some(d(7, 8))).xp(700).xp_per_hp(8)
        .intelligence((5, 10)).abilities(set!(Mean | Diseases)),
    monster('d', "adult dragon", 9, -1, &[d(1, 6), d(1, 6), d(2, 6)]).hit_dice(Some(d(45, 1))).xp(1000).xp_per_hp(9).loot(30)
        .intelligence((15, 16))
        .abilities(set!(Mean | Greedy | FrighteningSight | BreathesRandom | CarriesGold | CarriesPotion | Sedentary)),
    monster('i', "invisible stalker", 8, 3, &[d(4, 4)]).hit_dice(Some(d(8, 8))).xp(1090).xp_per_hp(10)
        .intelligence((13, 14)).pace(4).abilities(set!(Mean | Invisible)),
    monster('X', "xorn", 7, -2, &[d(1, 3), d(1, 3), d(1, 3), d(4, 6)]).hit_dice(Some(d(7, 8).plus(7))).xp(1275).xp_per_hp(10)
        .intelligence((8, 10)).abilities(set!(Mean | WalksThroughRock | Lurks | Fireproof | Coldproof | Shockproof)),
    monster('c', "chimera", 9, 6, &[d(1, 3), d(1, 3), d(1, 4), d(1, 4), d(2, 4), d(3, 4)]).hit_dice(Some(d(9, 8))).xp(1000).xp_per_hp(12)
        .intelligence((2, 4)).abilities(set!(Mean | Fireproof | BreathesFire | Sedentary)),
    monster('H', "horned devil", 7, -3, &[d(1, 4), d(1, 4), d(1, 4).plus(1), d(1, 3)]).hit_dice(Some(d(5, 8).plus(5))).xp(1320).xp_per_hp(6).loot(5)
        .intelligence((13, 14)).summons(Some(("wight", 2)))
        .abilities(set!(Mean | TeleportsIn | NeedsPlus1 | Fireproof | VenomousSting | Infests | FrighteningSight | Summons | CarriesGold | CarriesRing | CarriesStick)),
    monster('S', "specter", 7, 2, &[d(1, 8)]).hit_dice(Some(d(7, 8).plus(3))).xp(1650).xp_per_hp(10)
        .intelligence((13, 14)).abilities(set!(Mean | Undead | Turnable | DrainsTwoLevels)),
    monster('W', "will-o-wisp", 9, -8, &[d(2, 8)]).hit_dice(Some(d(9, 8))).xp(2000).xp_per_hp(12).loot(100)
        .intelligence((15, 16)).pace(5)
        .abilities(set!(Mean | Flies | Lurks | Shockproof | CarriesGold | CarriesMisc | Sedentary)),
    monster('L', "lamia", 9, 3, &[d(1, 4), d(1, 4)]).hit_dice(Some(d(9, 8))).xp(1500).xp_per_hp(9)
        .intelligence((13, 14)).pace(2).abilities(set!(Mean | DrainsWisdom)),
    monster('N', "neo-otyugh", 10, 0, &[d(2, 6), d(2, 6), d(1, 3)]).hit_dice(Some(d(12, 8))).xp(1500).xp_per_hp(10)
        .intelligence((10, 12)).strength(12).abilities(set!(Mean | Diseases)),
    monster('B', "barbed devil", 8, 0, &[d(2, 4), d(2, 4), d(3, 4)]).hit_dice(Some(d(8, 8))).xp(1425).xp_per_hp(10)
        .intelligence((11, 12)).summons(Some(("ghast", 4)))
        .abilities(set!(Mean | TeleportsIn | Turnable | Fireproof | FrighteningTouch | Grips | Summons)),
    monster('V', "vrock", 8, 0, &[d(1, 4), d(1, 4), d(1, 8), d(1, 8), d(1, 6)]).hit_dice(Some(d(8, 8))).xp(1500).xp_per_hp(10).loot(10)
        .intelligence((5, 7)).summons(Some(("erinyes", 2)))
        .abilities(set!(Mean | TeleportsIn | SeesInvisible | Turnable | Summons | CarriesGold | CarriesRing | CarriesStick)),
    monster('s', "shambling mound", 9, 0, &[d(2, 8), d(2, 8)]).hit_dice(Some(d(9, 8))).xp(1800).xp_per_hp(10).loot(25)
        .intelligence((5, 7)).pace(7)
        .abilities(set!(Mean | Fireproof | Coldproof | Suffocates | Grips | CarriesGold | CarriesFood | CarriesRing)),
    monster('U', "umber hulk", 8, 2, &[d(3, 4), d(3, 4), d(2, 5)]).hit_dice(Some(d(8, 8).plus(8))).xp(1700).xp_per_hp(12).loot(40)
        .intelligence((8, 10))
        .abilities(set!(Mean | WalksThroughRock | Tunnels | ConfusingGaze | CarriesFood | CarriesScroll | CarriesPotion)),
    monster('e', "ettin", 10, 3, &[d(2, 8), d(3, 6)]).hit_dice(Some(d(10, 8))).xp(1950).xp_per_hp(14)
        .intelligence((5, 7)).abilities(set!(Mean | Swarms | Shoots)),
    monster('P', "black pudding", 10, 6, &[d(3, 8)]).hit_dice(Some(d(10, 8))).xp(2000).xp_per_hp(14).loot(30)
        .intelligence((0, 0))
        .abilities(set!(Mean | Scavenges | BackstabProof | SplitsWhenStruck | SplitsOnLightning | Coldproof | Rusts | CarriesScroll | CarriesPotion | CarriesRing | Sedentary)),
    monster('h', "hezrou", 9, -2, &[d(1, 3), d(1, 3), d(4, 4)]).hit_dice(Some(d(9, 8))).xp(2000).xp_per_hp(12).loot(15)
        .intelligence((5, 7)).summons(Some(("wight", 3)))
        .abilities(set!(Mean | TeleportsIn | SeesInvisible | Turnable | FrighteningSight | Summons | CarriesPotion | CarriesRing | CarriesStick)),
    monster('G', "glabrezu", 10, -4, &[d(2, 6), d(2, 6), d(1, 3), d(1, 3), d(1, 4).plus(1)]).hit_dice(Some(d(10, 8))).xp(2400).xp_per_hp(14).loot(25)
        .intelligence((8, 10)).summons(Some(("wraith", 3)))
        .abilities(set!(Mean | TeleportsIn | SeesInvisible | Turnable | FrighteningSight | Summons | CarriesGold | CarriesScroll | CarriesPotion | Sedentary)),
    monster('b', "bone devil", 9, -1, &[d(2, 4)]).hit_dice(Some(d(9, 8))).xp(2800).xp_per_hp(12)
        .intelligence((11, 12)).summons(Some(("ghast", 3)))
        .abilities(set!(Mean | TeleportsIn | SeesInvisible | Lurks | Turnable | Fireproof | Coldproof | ChillingTouch | FrighteningSight | Summons)),
    monster('w', "white pudding", 9, 8, &[d(7, 4)]).hit_dice(Some(d(10, 8))).xp(2200).xp_per_hp(14).loot(30)
        .intelligence((0, 0))
        .abilities(set!(Mean | Scavenges | BackstabProof | SplitsWhenStruck | SplitsOnLightning | Coldproof | DissolvesLeather | CarriesScroll | CarriesPotion | CarriesRing | Sedentary)),
    monster('v', "vampire", 8, 1, &[d(1, 6).plus(4)]).hit_dice(Some(d(8, 8).plus(3))).xp(3800).xp_per_hp(12).loot(20)
        .intelligence((15, 16)).strength(20).abilities(set!(Mean | Regenerates | Undead | Turnable | HalvesLife | CarriesMisc)),
    monster('g', "ghost", 12, 0, &[d(1, 12)]).hit_dice(Some(d(10, 8))).xp(5000).xp_per_hp(10).loot(20)
        .intelligence((13, 14)).strength(13).pace(5)
        .abilities(set!(Mean | WalksThroughRock | Undead | Turnable | NeedsPlus3 | FrighteningSight | AgeingSight | CarriesMisc | Sedentary)),
    monster('D', "intellect devourer", 7, 4, &[d(1, 4), d(1, 4), d(1, 4), d(1, 4)]).hit_dice(Some(d(6, 8).plus(6))).xp(5000).xp_per_hp(9)
        .intelligence((11, 12)).pace(4)
        .abilities(set!(Mean | Lurks | NeedsPlus3 | HalvesBlows | Fireproof | Coldproof | DrainsIntelligence | Sedentary)),
    monster('I', "ice devil", 11, -4, &[d(1, 4), d(1, 4), d(2, 4), d(3, 4)]).hit_dice(Some(d(11, 8))).xp(4400).xp_per_hp(16).loot(30)
        .intelligence((13, 14)).strength(20).summons(Some(("bone devil", 2)))
        .abilities(set!(Mean | TeleportsIn | Regenerates | SeesInvisible | Fireproof | Coldproof | SlowingTouch | FrighteningSight | Summons | BreathesIce | CarriesScroll | CarriesRing | CarriesStick | Sedentary)),
    monster('p', "purple worm", 15, 6, &[d(2, 12), d(2, 4)]).hit_dice(Some(d(15, 8))).xp(4900).xp_per_hp(20).loot(70)
        .intelligence((0, 0)).abilities(set!(Mean | WalksThroughRock | Tunnels | VenomousSting | CarriesGold | CarriesFood)),
    monster('r', "ancient brass dragon", 8, 2, &[d(1, 4), d(1, 4), d(4, 4)]).hit_dice(Some(d(0, 8).plus(64))).xp(10_000).xp_per_hp(50).loot(70)
        .intelligence((13, 14))
        .abilities(set!(Greedy | SeesInvisible | Sleepless | Fearless | BreathesSleepGas | BreathesFearGas | CarriesGold | CarriesRing | Sedentary)),
    monster('f', "pit fiend", 13, -3, &[d(1, 4).plus(4), d(1, 6).plus(6)]).hit_dice(Some(d(13, 8))).xp(10_000).xp_per_hp(18).loot(100)
        .intelligence((15, 16)).strength(22).summons(Some(("barbed devil", 3)))
        .abilities(set!(Mean | Flies | TeleportsIn | Glows | SeesInvisible | NeedsPlus2 | Fireproof | Grips | FrighteningSight | Summons | BreathesFire | CarriesStick)),
    monster('W', "ancient white dragon", 7, 3, &[d(1, 4), d(1, 4), d(2, 8)]).hit_dice(Some(d(0, 8).plus(56))).xp(15_000).xp_per_hp(50).loot(70)
        .intelligence((8, 9))
        .abilities(set!(Mean | Greedy | SeesInvisible | Coldproof | BreathesIce | CarriesGold | CarriesRing)),
    monster('a', "ancient black dragon", 8, 3, &[d(1, 4), d(1, 4), d(3, 6)]).hit_dice(Some(d(0, 8).plus(64))).xp(20_000).xp_per_hp(50).loot(70)
        .intelligence((8, 10))
        .abilities(set!(Mean | Greedy | SeesInvisible | Acidproof | BreathesAcid | CarriesGold | CarriesStick)),
    monster('l', "lich", 17, 0, &[d(1, 10)]).hit_dice(Some(d(11, 8))).xp(20_000).xp_per_hp(16).loot(60)
        .intelligence((19, 20)).summons(Some(("specter", 2)))
        .abilities(set!(Mean | SeesInvisible | Undead | Turnable | NeedsPlus1 | Shockproof | DrainsLevel | ParalysingTouch | FrighteningSight | CastsMissile | Summons | CarriesGold | CarriesScroll | CarriesPotion | CarriesRing | CarriesStick)),
    monster('t', "titan", 19, -3, &[d(8, 6)]).hit_dice(Some(d(22, 8))).xp(20_000).xp_per_hp(30).loot(80)
        .intelligence((17, 20)).strength(13).pace(5)
        .abilities(set!(Mean | TeleportsIn | SeesInvisible | Shadowy | CastsMissile | CarriesRing | CarriesStick | Sedentary)),
    monster('c', "ancient copper dragon", 9, 1, &[d(1, 4), d(1, 4), d(5, 4)]).hit_dice(Some(d(0, 8).plus(72))).xp(20_000).xp_per_hp(50).loot(70)
        .intelligence((13, 14))
        .abilities(set!(Greedy | SeesInvisible | Acidproof | Unslowable | BreathesAcid | BreathesSlowGas | CarriesGold | CarriesStick | Sedentary)),
    monster('E', "ancient green dragon", 9, 2, &[d(1, 6), d(1, 6), d(2, 10)]).hit_dice(Some(d(0, 8).plus(72))).xp(20_000).xp_per_hp(50).loot(50)
        .intelligence((10, 12))
        .abilities(set!(Mean | Greedy | SeesInvisible | Chlorineproof | BreathesChlorine | CarriesGold | CarriesRing | CarriesStick)),
    monster('L', "ancient bronze dragon", 10, 0, &[d(1, 6), d(1, 6), d(4, 6)]).hit_dice(Some(d(0, 8).plus(80))).xp(20_000).xp_per_hp(50).loot(50)
        .intelligence((15, 16))
        .abilities(set!(Greedy | SeesInvisible | Shockproof | Fearless | Unconfusable | BreathesLightning | BreathesConfusionGas | BreathesFearGas | CarriesGold | CarriesRing | CarriesStick | Sedentary)),
    monster('u', "ancient blue dragon", 10, 2, &[d(1, 6), d(1, 6), d(3, 8)]).hit_dice(Some(d(0, 8).plus(80))).xp(20_000).xp_per_hp(50).loot(50)
        .intelligence((12, 14))
        .abilities(set!(Mean | Greedy | SeesInvisible | Shockproof | BreathesLightning | CarriesGold | CarriesScroll | CarriesRing | CarriesStick)),
    monster('S', "ancient silver dragon", 11, -1, &[d(1, 6), d(1, 6), d(5, 6)]).hit_dice(Some(d(0, 8).plus(88))).xp(20_000).xp_per_hp(50).loot(40)
        .intelligence((15, 16))
        .abilities(set!(Greedy | SeesInvisible | Coldproof | Unparalysable | CastsMissile | BreathesIce | BreathesNerveGas | CarriesGold | CarriesScroll | CarriesRing | CarriesStick | Sedentary)),
    monster('F', "frost giant", 15, 4, &[d(4, 6)]).hit_dice(Some(d(10, 8).plus(4))).xp(20_000).xp_per_hp(40).loot(50)
        .intelligence((5, 10)).strength(25).pace(5).abilities(set!(Mean | Swarms | Coldproof | CarriesGold)),
    monster('R', "ancient red dragon", 11, -1, &[d(1, 8), d(1, 8), d(3, 10)]).hit_dice(Some(d(0, 8).plus(88))).xp(20_000).xp_per_hp(50).loot(40)
        .intelligence((15, 16))
        .abilities(set!(Mean | Greedy | SeesInvisible | Fireproof | BreathesFire | CarriesGold | CarriesPotion | CarriesRing | CarriesStick)),
    monster('G', "ancient gold dragon", 12, -2, &[d(1, 8), d(1, 8), d(6, 6)]).hit_dice(Some(d(0, 8).plus(96))).xp(20_000).xp_per_hp(50).loot(50)
        .intelligence((17, 18))
        .abilities(set!(Greedy | TeleportsIn | SeesInvisible | Fireproof | Chlorineproof | CastsMissile | BreathesFire | BreathesChlorine | CarriesGold | CarriesPotion | CarriesRing | CarriesStick | Sedentary)),
    monster('f', "fire giant", 15, 4, &[d(5, 6)]).hit_dice(Some(d(11, 8).plus(5))).xp(26_000).xp_per_hp(45).loot(30)
        .intelligence((6, 10)).strength(27).pace(5).abilities(set!(Mean | Swarms | Fireproof | CarriesGold)),
    monster('s', "storm giant", 15, 2, &[d(7, 6)]).hit_dice(Some(d(15, 8).plus(8))).xp(30_000).xp_per_hp(50).loot(30)
        .intelligence((8, 10)).strength(30).pace(5).abilities(set!(Mean | Shockproof | BreathesLightning | CarriesRing)),
    monster('m', "dwarven thief (Musty Doit)", 22, -5, &[d(6, 4).plus(70), d(6, 4).plus(70)]).hit_dice(Some(d(0, 8).plus(95))).xp(300_000).loot(50)
        .intelligence((16, 16)).strength(9).dexterity(18).pace(8).artifact(Some("Daggers of Musty Doit"))
        .abilities(set!(Mean | Unique | Scavenges | Flies | SeesInvisible | Invisible | Lurks | Undetectable | BackstabProof | Fireproof | Chlorineproof | PainfulWound | StealsGold | StealsMagic | Backstabs | CarriesGold | CarriesPotion | CarriesMisc)),
    monster('J', "demon prince (Jubilex)", 20, -7, &[d(4, 10)]).hit_dice(Some(d(0, 8).plus(88))).xp(100_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).summons(Some(("black pudding", 4)))
        .abilities(set!(Mean | Unique | TeleportsIn | Regenerates | SeesInvisible | Shadowy | NeedsPlus2 | BackstabProof | Fireproof | SickeningStench | Diseases | Rusts | Infests | Grips | WeakeningOdor | RotsFlesh | FrighteningSight | Summons | CarriesMisc | Sedentary)),
    monster('g', "arch devil (Geryon)", 30, -3, &[d(3, 6), d(3, 6), d(2, 4)]).hit_dice(Some(d(0, 8).plus(133))).xp(110_000).loot(100)
        .intelligence((16, 16)).strength(18).dexterity(18).pace(5).summons(Some(("ice devil", 5))).artifact(Some("Horn of Geryon"))
        .abilities(set!(Mean | Unique | TeleportsIn | SeesInvisible | Shadowy | NeedsPlus2 | Fireproof | VenomousSting | ConfusingGaze | FrighteningSight | Summons | CarriesMisc | Sedentary)),
    monster('d', "arch devil (Dispater)", 36, -2, &[d(4, 6)]).hit_dice(Some(d(0, 8).plus(144))).xp(120_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).summons(Some(("ghost", 9)))
        .abilities(set!(Mean | Unique | TeleportsIn | SeesInvisible | NeedsPlus2 | Fireproof | ConfusingGaze | FrighteningSight | Summons | CarriesStick | CarriesMisc | Sedentary)),
    monster('Y', "demon prince (Yeenoghu)", 23, -5, &[d(3, 6), d(3, 6)]).hit_dice(Some(d(0, 8).plus(100))).xp(130_000).loot(100)
        .intelligence((16, 16)).strength(18).dexterity(18).pace(5).summons(Some(("lich", 5))).artifact(Some("Flail of Yeenoghu"))
        .abilities(set!(Mean | Unique | TeleportsIn | Regenerates | SeesInvisible | Shadowy | NeedsPlus1 | Fireproof | ParalysingTouch | Grips | ConfusingGaze | FrighteningSight | CastsMissile | Summons | CarriesMisc | Sedentary)),
    monster('w', "witch (Emori)", 25, 0, &[d(1, 4), d(1, 4)]).hit_dice(Some(d(0, 8).plus(102))).xp(140_000).loot(50)
        .intelligence((18, 18)).strength(21).dexterity(12).summons(Some(("shambling mound", 7))).artifact(Some("Cloak of Emori"))
        .abilities(set!(Mean | Unique | Flies | TeleportsIn | SeesInvisible | Invisible | Fireproof | Coldproof | Shockproof | Unconfusable | Diseases | DrainsIntelligence | ForcesDance | SleepGaze | CastsMissile | CastsSlow | Summons | BreathesFire | BreathesLightning | BreathesIce | CarriesScroll | CarriesStick)),
    monster('h', "cleric of Thoth (Heil)", 25, -8, &[d(0, 6).plus(11)]).hit_dice(Some(d(0, 8).plus(116))).xp(150_000).loot(100)
        .intelligence((16, 16)).strength(25).dexterity(15).summons(Some(("vampire", 9))).artifact(Some("Ankh of Heil"))
        .abilities(set!(Mean | Unique | Flies | Regenerates | SeesInvisible | Invisible | Fireproof | Fearless | HalvesLife | DrainsTwoLevels | Diseases | DrainsWisdom | FrighteningTouch | Grips | Summons | BreathesFire | CarriesRing)),
    monster('z', "magician (Tsoming Zen)", 21, -4, &[d(2, 4).plus(1), d(2, 4).plus(1), d(2, 4).plus(1), d(2, 4).plus(1)]).hit_dice(Some(d(0, 8).plus(125))).xp(160_000).loot(80)
        .intelligence((18, 18)).strength(18).dexterity(16).summons(Some(("ancient black dragon", 5))).artifact(Some("Staff of Ming"))
        .abilities(set!(Mean | Unique | Flies | TeleportsIn | Regenerates | SeesInvisible | Invisible | Fireproof | Coldproof | Shockproof | Unslowable | PainfulWound | Diseases | Grips | FrighteningSight | CastsMissile | Summons | BreathesFire | BreathesLightning | BreathesIce | CarriesStick | Sedentary)),
    monster('p', "poet (Brian)", 20, -2, &[d(8, 8).plus(48), d(4, 4).plus(36)]).hit_dice(Some(d(0, 8).plus(156))).xp(170_000).loot(80)
        .intelligence((16, 16)).strength(19).dexterity(18).pace(5).summons(Some(("umber hulk", 6))).artifact(Some("Mandolin of Brian"))
        .abilities(set!(Mean | Unique | WalksThroughRock | Tunnels | Regenerates | SeesInvisible | Shadowy | Fireproof | Coldproof | Shockproof | Fearless | Unconfusable | Diseases | StealsGold | Summons | CarriesPotion | CarriesRing)),
    monster('H', "lesser god (Hruggek)", 25, 0, &[d(2, 8), d(2, 8)]).hit_dice(Some(d(0, 8).plus(221))).xp(180_000).loot(100)
        .intelligence((17, 17)).strength(19).dexterity(18).pace(5).summons(Some(("purple worm", 6))).artifact(Some("Morning Star of Hruggek"))
        .abilities(set!(Mean | Unique | TeleportsIn | Blinks | Regenerates | SeesInvisible | WeakeningOdor | FrighteningSight | Summons | CarriesMisc | Sedentary)),
    monster('K', "lesser god (Kurtulmak)", 27, 0, &[d(2, 12), d(1, 6)]).hit_dice(Some(d(0, 8).plus(219))).xp(190_000).loot(100)
        .intelligence((19, 19)).strength(19).dexterity(18).pace(5).summons(Some(("lich", 3)))
        .abilities(set!(Mean | Unique | TeleportsIn | Blinks | SeesInvisible | VenomousSting | FrighteningSight | Summons | CarriesMisc)),
    monster('v', "demigod (Vaprak 'The Destroyer')", 26, 0, &[d(2, 10), d(2, 10), d(1, 12)]).hit_dice(Some(d(0, 8).plus(198))).xp(200_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).summons(Some(("troll", 9)))
        .abilities(set!(Mean | Unique | TeleportsIn | Regenerates | SeesInvisible | NeedsPlus1 | WeakeningOdor | Summons | CarriesMisc)),
    monster('k', "hero (Aklad)", 25, -10, &[d(2, 8).plus(23), d(2, 8).plus(23), d(1, 6).plus(19), d(1, 6).plus(19)]).hit_dice(Some(d(0, 8).plus(196))).xp(210_000).loot(100)
        .intelligence((16, 16)).strength(25).dexterity(16).pace(4).summons(Some(("ancient green dragon", 4))).artifact(Some("Axe of Aklad"))
        .abilities(set!(Mean | Unique | Blinks | Regenerates | SeesInvisible | Fireproof | Coldproof | Shockproof | Fearless | Unparalysable | Unconfusable | Summons | CarriesRing | CarriesMisc | Sedentary)),
    monster('N', "magician/thief (Nagrom)", 26, -2, &[d(1, 10).plus(3), d(1, 4).plus(3)]).hit_dice(Some(d(0, 8).plus(150))).xp(220_000).loot(100)
        .intelligence((19, 19)).strength(18).dexterity(18).pace(8).summons(Some(("ancient blue dragon", 5))).artifact(Some("Quill of Nagrom"))
        .abilities(set!(Mean | Unique | Flies | TeleportsIn | Regenerates | SeesInvisible | Invisible | Lurks | Undetectable | Fireproof | Coldproof | Shockproof | StealsMagic | Backstabs | CastsMissile | CastsSlow | Summons | BreathesFire | BreathesLightning | BreathesIce | CarriesScroll | CarriesRing | CarriesStick)),
    monster('P', "platinum dragon (Bahamut)", 38, -3, &[d(2, 6), d(2, 6), d(6, 8)]).hit_dice(Some(d(0, 8).plus(168))).xp(230_000).loot(100)
        .intelligence((20, 20)).strength(18).dexterity(18).pace(5).summons(Some(("ancient gold dragon", 4)))
        .abilities(set!(Unique | Flies | TeleportsIn | SeesInvisible | Fireproof | Coldproof | Shockproof | Chlorineproof | Sleepless | Unslowable | Fearless | Unparalysable | FrighteningSight | CastsMissile | Summons | SonicBlast | BreathesRandom | BreathesLightning | BreathesChlorine | BreathesIce | CarriesMisc | Sedentary)),
    monster('B', "arch devil (Baalzebul)", 37, -5, &[d(2, 6)]).hit_dice(Some(d(0, 8).plus(166))).xp(240_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).summons(Some(("ice devil", 9)))
        .abilities(set!(Mean | Unique | TeleportsIn | SeesInvisible | Shadowy | NeedsPlus2 | Fireproof | VenomousSting | DrainsLevel | Grips | ConfusingGaze | FrighteningSight | Summons | CarriesStick | CarriesMisc | Sedentary)),
    monster('C', "chromatic dragon (Tiamat)", 29, 0, &[d(2, 8), d(3, 6), d(2, 10), d(3, 8), d(3, 10), d(1, 6)]).hit_dice(Some(d(0, 8).plus(128))).xp(250_000).loot(100)
        .intelligence((18, 18)).strength(18).dexterity(18).pace(5).summons(Some(("ancient red dragon", 6)))
        .abilities(set!(Mean | Unique | Flies | TeleportsIn | SeesInvisible | Fireproof | Coldproof | Shockproof | Acidproof | Chlorineproof | FrighteningSight | CastsMissile | Summons | BreathesRandom | BreathesAcid | BreathesFire | BreathesLightning | BreathesChlorine | BreathesIce | CarriesRing | CarriesMisc | Sedentary)),
    monster('O', "demon prince (Orcus)", 27, -6, &[d(1, 10).plus(3), d(2, 4)]).hit_dice(Some(d(0, 8).plus(120))).xp(260_000).loot(100)
        .intelligence((20, 20)).strength(18).dexterity(18).pace(5).summons(Some(("vampire", 9))).artifact(Some("Wand of Orcus"))
        .abilities(set!(Mean | Unique | Flies | TeleportsIn | SeesInvisible | NeedsPlus2 | Fireproof | Shockproof | VenomousSting | FrighteningSight | Summons | BreathesLightning | CarriesStick | CarriesMisc | Sedentary)),
    monster('A', "arch devil (Asmodeus)", 45, -7, &[d(1, 10).plus(4)]).hit_dice(Some(d(0, 8).plus(199))).xp(270_000).loot(100)
        .intelligence((20, 20)).strength(18).dexterity(18).pace(5).summons(Some(("pit fiend", 5))).artifact(Some("Rod of Asmodeus"))
        .abilities(set!(Mean | Unique | TeleportsIn | SeesInvisible | Shadowy | NeedsPlus2 | Fireproof | DrainsLevel | Grips | SlowingTouch | ConfusingGaze | FrighteningSight | Summons | CarriesStick | CarriesMisc | Sedentary)),
    monster('D', "demon prince (Demogorgon)", 45, -8, &[d(1, 6), d(1, 6)]).hit_dice(Some(d(0, 8).plus(200))).xp(280_000).loot(100)
        .intelligence((20, 20)).strength(18).dexterity(18).pace(5).summons(Some(("pit fiend", 9)))
        .abilities(set!(Mean | Unique | TeleportsIn | SeesInvisible | NeedsPlus2 | Fireproof | HalvesLife | DrainsTwoLevels | Diseases | Infests | RotsFlesh | ConfusingGaze | FrighteningSight | Summons | CarriesStick | CarriesMisc | Sedentary)),
    monster('M', "greater god (Maglubiyet)", 45, -1, &[d(2, 10), d(2, 10)]).hit_dice(Some(d(0, 8).plus(350))).xp(290_000).loot(100)
        .intelligence((19, 19)).strength(19).dexterity(18).pace(5).summons(Some(("lich", 6)))
        .abilities(set!(Mean | Unique | TeleportsIn | Regenerates | SeesInvisible | NeedsPlus3 | FrighteningSight | Summons | CarriesStick | CarriesMisc | Sedentary)),
    monster('G', "greater god (Gruumsh)", 45, -1, &[d(3, 10), d(3, 10)]).hit_dice(Some(d(0, 8).plus(350))).xp(300_000).loot(100)
        .intelligence((19, 19)).strength(19).dexterity(18).pace(5).summons(Some(("lich", 9)))
        .abilities(set!(Mean | Unique | TeleportsIn | Regenerates | SeesInvisible | NeedsPlus3 | FrighteningSight | Summons | CarriesStick | CarriesMisc | Sedentary)),
    monster('T', "lesser god (Thrym)", 45, -2, &[d(4, 10), d(4, 10)]).hit_dice(Some(d(0, 8).plus(360))).xp(310_000).loot(100)
        .intelligence((16, 16)).strength(25).dexterity(18).pace(5).summons(Some(("frost giant", 9)))
        .abilities(set!(Mean | Unique | TeleportsIn | Regenerates | SeesInvisible | NeedsPlus3 | Coldproof | FrighteningSight | Summons | CarriesStick | CarriesMisc | Sedentary)),
    monster('t', "lesser god (Surtur)", 45, -2, &[d(5, 10), d(5, 10)]).hit_dice(Some(d(0, 8).plus(380))).xp(320_000).loot(100)
        .intelligence((19, 19)).strength(25).dexterity(18).pace(5).summons(Some(("fire giant", 9))).artifact(Some("Ring of Surtur"))
        .abilities(set!(Mean | Unique | TeleportsIn | Regenerates | SeesInvisible | NeedsPlus3 | Fireproof | FrighteningSight | CastsMissile | Summons | CarriesFood | CarriesStick | CarriesMisc | Sedentary)),
    monster('b', "lesser god (Skoraeus Stonebones)", 45, -1, &[d(6, 10), d(6, 10)]).hit_dice(Some(d(0, 8).plus(380))).xp(330_000).loot(100)
        .intelligence((19, 19)).strength(25).dexterity(25).summons(Some(("storm giant", 9))).artifact(Some("Amulet of Stonebones"))
        .abilities(set!(Mean | Unique | Flies | WalksThroughRock | TeleportsIn | Regenerates | SeesInvisible | NeedsPlus3 | FrighteningSight | CastsMissile | Summons | CarriesStick | CarriesMisc | Sedentary)),
    monster('y', "ruler of greater titans (Yendor)", 45, -6, &[d(7, 10), d(7, 10)]).hit_dice(Some(d(0, 8).plus(400))).xp(340_000).loot(100)
        .intelligence((25, 25)).strength(25).dexterity(25).summons(Some(("titan", 15))).artifact(Some("Amulet of Yendor"))
        .abilities(set!(Mean | Unique | Flies | WalksThroughRock | TeleportsIn | Regenerates | SeesInvisible | Shadowy | NeedsPlus3 | Fireproof | ForcesDance | Grips | FrighteningSight | CastsMissile | Summons | BreathesFire | CarriesRing | CarriesStick | CarriesMisc)),
    monster('V', "the creator of liches (Vecna)", 47, -8, &[d(6, 10), d(6, 10)]).hit_dice(Some(d(0, 8).plus(450))).xp(350_000).loot(100)
        .intelligence((25, 25)).strength(25).dexterity(25).summons(Some(("lich", 15))).artifact(Some("Eye of Vecna"))
        .abilities(set!(Mean | Unique | Flies | WalksThroughRock | TeleportsIn | Regenerates | SeesInvisible | Invisible | NeedsPlus3 | HalvesBlows | Fireproof | ForcesDance | Grips | SleepGaze | FrighteningSight | BlindingGaze | PetrifyingGaze | CastsMissile | CastsSlow | Summons | BreathesFire | CarriesRing | CarriesStick | CarriesMisc)),
    monster('q', "quartermaster", 1, -4, &[d(1, 10)]).hit_dice(Some(d(1, 8).plus(1))).xp(20).xp_per_hp(50)
        .intelligence((18, 18)).strength(25).dexterity(18).pace(12)
        .abilities(set!(Merchant | Flies | TeleportsIn | SeesInvisible | Fearless | Unconfusable | StealsMagic | Backstabs | Unplaced)),
];
