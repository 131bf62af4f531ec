//! The number of everything that the map can show.

use yendor_engine::rules::{Fixture, ItemClass, SpeciesId, Terrain, TrapKind, Wall};
use yendor_engine::{Drawn, Glimpse, MonsterView, Tile};

use crate::ids::Ids;

/// What one cell shows.
pub type Glyph = i16;

/// One more than the highest glyph.
pub const GLYPHS: usize = FIRST_FRIEND as usize + 256;

const DARK_FLOOR: Glyph = 20;
const CORPSE: Glyph = 77;
const MAGIC: Glyph = 96;
const GOOD_MAGIC: Glyph = 97;
const BAD_MAGIC: Glyph = 98;
pub const HERO: Glyph = 127;
const FIRST_MONSTER: Glyph = 128;
const FIRST_FRIEND: Glyph = FIRST_MONSTER + 256;

macro_rules! scenery {
    ($($glyph:literal $name:literal $drawn:pat,)*) => {
        const SCENERY: &[(Glyph, &str)] = &[$(($glyph, $name),)*];

        pub fn of_drawn(drawn: Drawn) -> Glyph {
            match drawn { $($drawn => $glyph,)* }
        }
    };
}

// Each group leaves room to grow.
scenery! {
    0 "nothing" Drawn::Terrain(Terrain::Rock),
    1 "floor" Drawn::Terrain(Terrain::Floor),
    2 "corridor" Drawn::Terrain(Terrain::Corridor),
    3 "door" Drawn::Terrain(Terrain::Door),
    4 "forest" Drawn::Terrain(Terrain::Forest),
    5 "lake" Drawn::Terrain(Terrain::Lake),
    6 "horizontal wall" Drawn::Terrain(Terrain::Wall(Wall::Horizontal)),
    7 "vertical wall" Drawn::Terrain(Terrain::Wall(Wall::Vertical)),
    8 "top left corner" Drawn::Terrain(Terrain::Wall(Wall::TopLeft)),
    9 "top right corner" Drawn::Terrain(Terrain::Wall(Wall::TopRight)),
    10 "bottom left corner" Drawn::Terrain(Terrain::Wall(Wall::BottomLeft)),
    11 "bottom right corner" Drawn::Terrain(Terrain::Wall(Wall::BottomRight)),
    12 "doorway" Drawn::Terrain(Terrain::Doorway),
    13 "broken door" Drawn::Terrain(Terrain::BrokenDoor),
    14 "open door" Drawn::Terrain(Terrain::OpenDoor),
    15 "closed door" Drawn::Terrain(Terrain::ClosedDoor),
    16 "locked door" Drawn::Terrain(Terrain::LockedDoor),
    17 "deep water" Drawn::Terrain(Terrain::DeepWater),
    18 "ford" Drawn::Terrain(Terrain::Ford),
    19 "boulder" Drawn::Boulder,

    32 "stairs" Drawn::Fixture(Fixture::Stairs),
    33 "trading post" Drawn::Fixture(Fixture::PostEntrance),
    34 "stairs up" Drawn::Fixture(Fixture::StairsUp),
    35 "stairs down" Drawn::Fixture(Fixture::StairsDown),

    40 "trapdoor" Drawn::Fixture(Fixture::Trap(TrapKind::Trapdoor)),
    41 "arrow trap" Drawn::Fixture(Fixture::Trap(TrapKind::Arrow)),
    42 "sleeping gas trap" Drawn::Fixture(Fixture::Trap(TrapKind::SleepingGas)),
    43 "bear trap" Drawn::Fixture(Fixture::Trap(TrapKind::Bear)),
    44 "teleport trap" Drawn::Fixture(Fixture::Trap(TrapKind::Teleport)),
    45 "poison dart trap" Drawn::Fixture(Fixture::Trap(TrapKind::Dart)),
    46 "rust trap" Drawn::Fixture(Fixture::Trap(TrapKind::Rust)),
    47 "mysterious trap" Drawn::Fixture(Fixture::Trap(TrapKind::Mysterious)),
    48 "maze entrance" Drawn::Fixture(Fixture::Trap(TrapKind::MazeEntrance)),
    49 "shimmering pool" Drawn::Fixture(Fixture::Trap(TrapKind::Pool)),
    50 "murky pool" Drawn::Fixture(Fixture::Trap(TrapKind::SpentPool)),
    51 "pit" Drawn::Fixture(Fixture::Trap(TrapKind::Pit)),
    52 "hole" Drawn::Fixture(Fixture::Trap(TrapKind::Hole)),

    64 "potion" Drawn::Item(ItemClass::Potion),
    65 "scroll" Drawn::Item(ItemClass::Scroll),
    66 "food" Drawn::Item(ItemClass::Food),
    67 "weapon" Drawn::Item(ItemClass::Weapon),
    68 "armor" Drawn::Item(ItemClass::Armor),
    69 "ring" Drawn::Item(ItemClass::Ring),
    70 "stick" Drawn::Item(ItemClass::Stick),
    71 "amulet" Drawn::Item(ItemClass::Amulet),
    72 "gold" Drawn::Item(ItemClass::Gold),
    73 "misc" Drawn::Item(ItemClass::Misc),
    74 "artifact" Drawn::Item(ItemClass::Artifact),
    75 "tool" Drawn::Item(ItemClass::Tool),
    76 "gem" Drawn::Item(ItemClass::Gem),
}

/// Floor that has faded from the screen keeps a glyph, since a player would remember it.
#[inline]
pub fn of_tile(tile: Tile) -> Glyph {
    match tile.drawn() {
        Drawn::Terrain(_) if tile.floor_faded => DARK_FLOOR,
        Drawn::Item(_) if tile.corpse => CORPSE,
        drawn => of_drawn(drawn),
    }
}

pub fn of_species(ids: &Ids, species: SpeciesId) -> Glyph {
    FIRST_MONSTER + ids.species_number(species) as Glyph
}

pub fn of_monster(ids: &Ids, monster: &MonsterView) -> Glyph {
    let first = if monster.is_friendly() { FIRST_FRIEND } else { FIRST_MONSTER };
    first + ids.species_number(monster.species) as Glyph
}

pub fn of_glimpse(ids: &Ids, glimpse: Glimpse) -> Glyph {
    match glimpse {
        Glimpse::Magic => MAGIC,
        Glimpse::GoodMagic => GOOD_MAGIC,
        Glimpse::BadMagic => BAD_MAGIC,
        Glimpse::Item(class) => of_drawn(Drawn::Item(class)),
        Glimpse::Monster(species) => of_species(ids, species),
    }
}

/// The name of each glyph. One that is not used has an empty name.
pub fn glyph_names(ids: &Ids) -> Vec<String> {
    let mut names = vec![String::new(); GLYPHS];
    let others = [
        (DARK_FLOOR, "dark floor"),
        (CORPSE, "corpse"),
        (MAGIC, "magic"),
        (GOOD_MAGIC, "good magic"),
        (BAD_MAGIC, "bad magic"),
        (HERO, "hero"),
    ];
    for &(glyph, name) in SCENERY.iter().chain(&others) {
        names[glyph as usize] = name.into();
    }
    for (number, name) in ids.species_names().iter().enumerate() {
        names[FIRST_MONSTER as usize + number] = name.clone();
        names[FIRST_FRIEND as usize + number] = format!("friendly {name}");
    }
    names
}
