use enumset::enum_set as set;
use yendor_engine::rules::{Boon, ItemKind, Upkeep};
use yendor_engine::{Amount, Chance};

use crate::rules::table::item;

const fn potion(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).weight(10)
}

#[rustfmt::skip]
pub const POTIONS: &[ItemKind] = &[
    potion("clear thought",         5, 180).fortune((27, 10)),
    potion("gain ability",         16, 210).fortune((15, 15)),
    potion("see invisible",         5, 150).fortune((25, 15)),
    potion("healing",              16, 130).fortune((27, 27)),
    potion("monster detection",     6, 120),
    potion("magic detection",       6, 105),
    potion("raise level",           1, 450).fortune((11, 10)),
    potion("haste self",            9, 180).fortune((30, 5)),
    potion("restore abilities",    14, 140).fortune((0, 10)),
    potion("phasing",               5, 210).fortune((21, 20)),
    potion("invisibility",          5, 230).fortune((0, 15)),
    potion("flying",                4, 130).fortune((0, 20)),
    potion("food detection",        1, 150),
    potion("skill",                 1, 200).fortune((20, 10)),
    potion("fire resistance",       1, 250).fortune((0, 10)),
    potion("cold resistance",       1, 250).fortune((0, 10)),
    potion("lightning protection",  1, 250).fortune((0, 10)),
    potion("poison",                3, 205),
];

const fn scroll(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).weight(30)
}

#[rustfmt::skip]
pub const SCROLLS: &[ItemKind] = &[
    scroll("monster confusion",  5, 125),
    scroll("magic mapping",      5, 150),
    scroll("light",              7, 100).fortune((21, 15)),
    scroll("hold monster",       3, 200).fortune((33, 20)),
    scroll("sleep",              2, 150).fortune((20, 0)),
    scroll("enchantment",       17, 200).fortune((9, 9)),
    scroll("identify",          20, 100).fortune((0, 25)),
    scroll("scare monster",      4, 250).fortune((27, 21)),
    scroll("gold detection",     3, 110),
    scroll("teleportation",      6, 165).fortune((10, 20)),
    scroll("create monster",     3,  75),
    scroll("remove curse",       7, 120).fortune((9, 15)),
    scroll("petrification",      1, 185),
    scroll("genocide",           1, 300),
    scroll("cure disease",       8, 160),
    scroll("acquirement",        1, 700),
    scroll("protection",         3, 190).fortune((20, 0)),
    scroll("trap finding",       1, 180),
    scroll("runes",              1,  50),
    scroll("charm monster",      2, 275).fortune((0, 15)),
];

const NOW_AND_THEN: Upkeep = Upkeep::Sometimes(1, Chance::percent(33));

const fn ring(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).weight(5).point_worth(40)
}

#[rustfmt::skip]
pub const RINGS: &[ItemKind] = &[
    ring("protection",            5,  200).fortune((33, 25)).boons(set!(Boon::Protection)).graded(true),
    ring("add strength",          6,  200).fortune((33, 25)).boons(set!(Boon::Strength)).graded(true),
    ring("sustain ability",       5,  500).boons(set!(Boon::SustainStrength)).upkeep(Upkeep::Always(1)),
    ring("searching",             5,  400).boons(set!(Boon::Searching)).upkeep(NOW_AND_THEN),
    ring("extra sight",           4,  350).boons(set!(Boon::SeeInvisible)).upkeep(NOW_AND_THEN),
    ring("alertness",             4,  380).boons(set!(Boon::Alertness)),
    ring("aggravate monster",     3,  100).fortune((100, 0)).boons(set!(Boon::Aggravation)),
    ring("dexterity",             6,  220).fortune((33, 25)).boons(set!(Boon::Dexterity)).graded(true),
    ring("increase damage",       6,  220).fortune((33, 25)).boons(set!(Boon::Damage)).graded(true),
    ring("regeneration",          4,  600).boons(set!(Boon::Regeneration)).upkeep(Upkeep::Always(2)),
    ring("slow digestion",        4,  240).fortune((15, 15)).graded(true).upkeep(Upkeep::ByBonus),
    ring("teleportation",         2,  100).fortune((100, 0)).boons(set!(Boon::Teleportitis)),
    ring("stealth",               3,  300).boons(set!(Boon::Stealth)),
    ring("add intelligence",      6,  240).fortune((33, 25)).boons(set!(Boon::Intelligence)).graded(true),
    ring("increase wisdom",       6,  220).fortune((33, 25)).boons(set!(Boon::Wisdom)).graded(true),
    ring("sustain health",        8,  500).boons(set!(Boon::SustainHealth)).upkeep(Upkeep::Always(1)),
    ring("carrying",              2,  100).fortune((100, 0)).boons(set!(Boon::Carrying)),
    ring("illumination",          3,  520).boons(set!(Boon::Illumination)),
    ring("delusion",              2,  100).fortune((75, 0)).boons(set!(Boon::Delusion)),
    ring("fear",                  2,  100).fortune((100, 0)),
    ring("heroism",               3,  390).boons(set!(Boon::Heroism)),
    ring("fire resistance",       4,  400).boons(set!(Boon::FireResistance)),
    ring("warmth",                4,  400).boons(set!(Boon::ColdResistance)),
    ring("vampiric regeneration", 1, 1000).boons(set!(Boon::Vampirism)).upkeep(Upkeep::Always(3)),
    ring("free action",           1,  370).boons(set!(Boon::FreeAction)),
    ring("teleport control",      1,  700).boons(set!(Boon::TeleportControl)),
];

/// The odds are in two hundred.
const fn stick(name: &'static str, odds: i32, worth: i32) -> ItemKind {
    item(name, odds, worth).charges(Amount::between(3, 7)).point_worth(20)
}

#[rustfmt::skip]
pub const STICKS: &[ItemKind] = &[
    stick("light",          18, 120).fortune((20, 20)),
    stick("striking",       12, 115),
    stick("lightning",       7, 200),
    stick("fire",            7, 200),
    stick("cold",            7, 200),
    stick("polymorph",      16, 150),
    stick("magic missile",  16, 170),
    stick("slow",           16, 220).fortune((25, 20)),
    stick("drain life",     16, 210).fortune((20, 0)),
    stick("charging",       14, 400),
    stick("teleport",       18, 140).fortune((25, 20)),
    stick("cancellation",    8, 130),
    stick("confusion",       7, 100).fortune((15, 0)),
    stick("disintegration",  2, 300).fortune((33, 0)),
    stick("petrification",   6, 240),
    stick("paralyzation",    6, 180).fortune((15, 0)),
    stick("degeneration",    6, 250).fortune((30, 0)),
    stick("curing",          2, 250).fortune((25, 0)),
    stick("wonder",         10, 110),
    stick("fear",            6, 180),
];

const fn misc(name: &'static str, odds: i32, worth: i32, look: &'static str) -> ItemKind {
    item(name, odds, worth).weight(50).looks_like(Some(look))
}

#[rustfmt::skip]
pub const MISC: &[ItemKind] = &[
    misc("alchemy jug",                4, 240, "bottle"),
    misc("beaker of potions",          6, 300, "bottle"),
    misc("book of spells",             6, 300, "book"),
    misc("boots of elvenkind",         5, 500, "boots"),
    misc("bracers of defense",        14, 100, "bracers").fortune((15, 0)),
    misc("chime of opening",           5, 250, "chime"),
    misc("chime of hunger",            5, 100, "chime").fortune((100, 0)),
    misc("cloak of displacement",      6, 500, "cloak"),
    misc("cloak of protection",        7, 200, "cloak").fortune((15, 0)),
    misc("drums of panic",             4, 350, "drums"),
    misc("dust of disappearance",      4, 300, "pouch of dust"),
    misc("dust of choking",            3, 100, "pouch of dust").fortune((100, 0)),
    misc("gauntlets of dexterity",     3, 600, "gauntlets").fortune((25, 0)),
    misc("gauntlets of ogre power",    3, 600, "gauntlets").fortune((25, 0)),
    misc("jewel of attacks",           4, 150, "amulet").fortune((100, 0)),
    misc("keoghtoms ointment",         5, 200, "jar"),
    misc("robe of powerlessness",      3, 100, "cloak").fortune((100, 0)),
    misc("gauntlets of fumbling",      3, 100, "gauntlets").fortune((100, 0)),
    misc("necklace of adaptation",     2, 500, "necklace"),
    misc("necklace of strangulation",  3, 110, "necklace").fortune((100, 0)),
    misc("boots of dancing",           3, 120, "boots").fortune((100, 0)),
    misc("book of skills",             2, 650, "book"),
];

const fn artifact(name: &'static str, look: &'static str) -> ItemKind {
    item(name, 0, 50_000).weight(10).looks_like(Some(look)).upkeep(Upkeep::Always(1))
}

#[rustfmt::skip]
pub const ARTIFACTS: &[ItemKind] = &[
    artifact("Daggers of Musty Doit",   "two fine daggers"),
    artifact("Cloak of Emori",          "silk cloak"),
    artifact("Ankh of Heil",            "golden ankh"),
    artifact("Staff of Ming",           "carved staff"),
    artifact("Wand of Orcus",           "ivory wand"),
    artifact("Rod of Asmodeus",         "ebony rod"),
    artifact("Amulet of Yendor",        "silver amulet"),
    artifact("Mandolin of Brian",       "mandolin"),
    artifact("Horn of Geryon",          "black horn"),
    artifact("Morning Star of Hruggek", "huge morning star"),
    artifact("Flail of Yeenoghu",       "shimmering flail"),
    artifact("Eye of Vecna",            "magical item"),
    artifact("Axe of Aklad",            "jewelled axe"),
    artifact("Quill of Nagrom",         "white feather"),
    artifact("Amulet of Stonebones",    "stone amulet"),
    artifact("Ring of Surtur",          "fiery red ring"),
];
