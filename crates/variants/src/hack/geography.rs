//! Where the special levels lie, and what each holds.

use yendor_engine::rules::Branch::*;
use yendor_engine::rules::ItemClass::*;
use yendor_engine::rules::Piece::*;

use super::hints::HINTS;
use crate::rogue_5_4;
use crate::table::*;

/// So many things in some zones.
const fn put(zones: &'static str, count: i32, piece: Piece) -> Furnishing {
    Furnishing { zones, chance: Chance::ALWAYS, count: Amount::exactly(count), piece }
}

const fn maybe(chance: Chance, piece: Piece) -> Furnishing {
    Furnishing { chance, ..put(".", 1, piece) }
}

const fn find(class: ItemClass, kind: &'static str) -> FixedItem {
    let (count, plus) = (Amount::exactly(1), Amount::exactly(0));
    FixedItem {
        class,
        kind,
        count,
        plus,
        cursed: Chance::NEVER,
        rustproof: Chance::NEVER,
        known: false,
    }
}

const fn drawn(drawings: &'static [&str], stock: &'static [&[Furnishing]]) -> Template {
    Template { drawings, lit: None, shuffled: "", stock }
}

const fn at(place: Place, branch: Branch, floors: (i32, i32), template: Template) -> Landmark {
    let floor = Amount::between(floors.0, floors.1);
    Landmark { place, branch, floor, chance: Chance::ALWAYS, template: Some(template) }
}

const RATION: Piece = Item(&[find(Food, "ration")]);
const TRIPE: Piece = Item(&[find(Food, "tripe")]);
const GUARD: Piece = Monster(&["troll"]);
const SOME_TRIPE: Furnishing = maybe(Chance::one_in(4), TRIPE);

#[rustfmt::skip]
const CAVE: &[Furnishing] = &[
    put(".", 4, Monster(&["gnome"])), put(".", 1, Monster(&["gnome lord"])), put(".", 2, Monster(&["dwarf"])),
    put(".", 2, AnyMonster), put(".", 3, AnyItem), put(".", 3, Piece::Gold), put(".", 3, Trap),
    Furnishing { count: Amount::between(1, 3), ..put(".", 1, Boulder) },
    maybe(Chance::new(2, 3), AnyOf(Tool)), SOME_TRIPE,
];

const ORACLE: Template =
    drawn(&[include_str!("drawings/oracle.txt")], &[&[put("o", 1, Peaceful("Oracle"))]]);

#[rustfmt::skip]
const GREAT_HALL: Template = drawn(&[include_str!("drawings/great_hall.txt")], &[&[
    put(".", 12, AnyMonster), put(".", 8, AnyItem), put(".", 4, Piece::Gold), put(".", 4, Trap),
]]);

#[rustfmt::skip]
const CAMP: Template = drawn(&[include_str!("drawings/camp.txt")], &[&[
    put("a", 1, AnyItem), put("b", 1, AnyItem), put("c", 1, AnyItem), put("d", 1, AnyItem),
    put("e", 1, AnyItem), put("f", 1, AnyItem), put("k", 1, Item(&[find(Tool, "key")])), put("k", 1, RATION),
    put(".", 6, Peaceful("gnome")), put(".", 2, Peaceful("dwarf")), put(".", 1, Monster(&["dog", "housecat"])),
]]);

#[rustfmt::skip]
const GALLERIES: Template = Template {
    lit: Some(""),
    shuffled: "abc",
    ..drawn(&[include_str!("drawings/galleries.txt")], &[CAVE, &[
        put(".", 1, Monster(&["gnome king"])), put(".", 1, Monster(&["dwarf king"])),
        put("a", 1, Item(&[find(Gem, "luckstone")])), put("a", 2, RATION),
        put("a", 1, Item(&[find(Scroll, "enchant weapon")])), put("a", 1, Item(&[find(Scroll, "enchant armor")])),
        put("b", 3, Piece::Gold), put("c", 3, Piece::Gold),
        put("a", 1, GUARD), put("b", 1, GUARD), put("c", 1, GUARD),
    ]])
};

#[rustfmt::skip]
const ISLAND: Template = drawn(&[include_str!("drawings/island.txt")], &[&[
    put("s", 6, Boulder), put("m", 1, Monster(&["Medusa"])), put("h", 4, AnyItem),
    put("", 4, Swimmer("giant eel", 3)), put(".,", 4, AnyMonster),
]]);

#[rustfmt::skip]
const VAULT: Template = Template {
    lit: Some("vaj"),
    ..drawn(&[include_str!("drawings/vault.txt")], &[&[
        put("a", 1, Item(&[find(Amulet, "Amulet of Yendor")])), put("j", 1, Monster(&["jabberwock"])),
        put(".", 6, AnyMonster), put(".", 4, AnyItem), put(".", 4, Trap),
    ]])
};

const SUPPLIES: &[Furnishing] =
    &[put(".", 1, RATION), put(".", 1, TRIPE), put(".", 1, AnyOf(Ring)), put(".", 1, AnyOf(Stick))];
const EARTH: &[Furnishing] = &[put(".", 2, Item(&[find(Scroll, "earth")]))];
const PRIZE: &[Furnishing] = &[
    put("c", 1, Item(&[find(Amulet, "mirror charm"), find(Armor, "mithril coat")])),
    put("t", 1, Treasure),
];

#[rustfmt::skip]
const PUZZLES: [Template; 4] = [
    drawn(&[include_str!("puzzles/1a.txt"), include_str!("puzzles/1b.txt")], &[SUPPLIES, EARTH]),
    drawn(&[include_str!("puzzles/2a.txt"), include_str!("puzzles/2b.txt")], &[SUPPLIES]),
    drawn(&[include_str!("puzzles/3a.txt"), include_str!("puzzles/3b.txt")], &[SUPPLIES]),
    drawn(&[include_str!("puzzles/4a.txt"), include_str!("puzzles/4b.txt")], &[SUPPLIES, PRIZE]),
];

/// A piece of the ghost's gear, which is cursed three times in four.
const fn gear(class: ItemClass, kind: &'static str, plus: (i32, i32)) -> FixedItem {
    let rustproof = if matches!(class, Armor) { Chance::one_in(3) } else { Chance::NEVER };
    let (plus, cursed) = (Amount::between(plus.0, plus.1), Chance::new(3, 4));
    FixedItem { plus, cursed, rustproof, ..find(class, kind) }
}

#[rustfmt::skip]
pub const GEOGRAPHY: Geography = Geography {
    fork: Amount::between(2, 4),
    landmarks: &[
        at(Place::Oracle,    Main,    (5, 9),   ORACLE),
        Landmark { chance: Chance::percent(40), ..at(Place::GreatHall, Main, (10, 12), GREAT_HALL) },
        Landmark { template: None, ..at(Place::Dungeon, Main, (15, 18), ORACLE) },
        at(Place::Island,    Main,    (21, 24), ISLAND),
        at(Place::Vault,     Main,    (26, 26), VAULT),
        at(Place::Camp,      Mines,   (3, 4),   CAMP),
        at(Place::Galleries, Mines,   (8, 9),   GALLERIES),
        at(Place::Puzzle,    Sokoban, (1, 1),   PUZZLES[0]),
        at(Place::Puzzle,    Sokoban, (2, 2),   PUZZLES[1]),
        at(Place::Puzzle,    Sokoban, (3, 3),   PUZZLES[2]),
        at(Place::Puzzle,    Sokoban, (4, 4),   PUZZLES[3]),
    ],
    chamber_stock: &[maybe(Chance::one_in(3), AnyOf(Tool)), SOME_TRIPE],
    cave_stock: &[CAVE],
    natives: &[("gnome", 2), ("dwarf", 1)],
    grid_traps: rogue_5_4::RULES.levels.traps.kinds,
    ghost_names: &["Michael Toy", "Kenneth Arnold", "Glenn Wichman"],
    ghost_goods: &[
        (Chance::ALWAYS,     &[FixedItem { count: Amount::between(25, 34), ..gear(Weapon, "arrow", (0, 0)) }]),
        (Chance::ALWAYS,     &[gear(Weapon, "short bow", (1, 1))]),
        (Chance::ALWAYS,     &[gear(Armor, "ring mail", (0, 2)), gear(Armor, "plate mail", (-1, 3))]),
        (Chance::ALWAYS,     &[gear(Weapon, "mace", (1, 3)), gear(Weapon, "two handed sword", (-1, 3))]),
        (Chance::new(3, 4),  &[FixedItem { count: Amount::between(1, 3), ..find(Food, "ration") }]),
        (Chance::ALWAYS,     &[FixedItem { known: true, ..find(Amulet, "plastic Amulet of Yendor") }]),
    ],
    hints: HINTS,
};
