//! The number of everything that the map can show.

use yendor_engine::rules::{Condition, Fixture, ItemClass, Ruleset, Terrain, TrapKind, Wall};
use yendor_engine::{Drawn, Glimpse, MonsterView};

/// What one cell shows.
pub type Glyph = i16;

/// One more than the highest glyph.
pub const GLYPHS: usize = FIRST_FRIEND as usize + 256;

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
            #[allow(unreachable_patterns)]
            match drawn { $($drawn => $glyph,)* _ => 0 }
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

    32 "stairs" Drawn::Fixture(Fixture::Stairs),
    33 "trading post" Drawn::Fixture(Fixture::PostEntrance),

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
}

pub fn of_monster(monster: &MonsterView) -> Glyph {
    let first =
        if monster.conditions.contains(Condition::Charmed) { FIRST_FRIEND } else { FIRST_MONSTER };
    first + monster.species.index() as Glyph
}

pub fn of_glimpse(glimpse: Glimpse) -> Glyph {
    match glimpse {
        Glimpse::Magic => MAGIC,
        Glimpse::GoodMagic => GOOD_MAGIC,
        Glimpse::BadMagic => BAD_MAGIC,
        Glimpse::Item(class) => of_drawn(Drawn::Item(class)),
        Glimpse::Monster(species) => FIRST_MONSTER + species.index() as Glyph,
    }
}

/// The name of each glyph under these rules. One that is not used has an empty name.
pub fn glyph_names(rules: &Ruleset) -> Vec<String> {
    let mut names = vec![String::new(); GLYPHS];
    let others =
        [(MAGIC, "magic"), (GOOD_MAGIC, "good magic"), (BAD_MAGIC, "bad magic"), (HERO, "hero")];
    for &(glyph, name) in SCENERY.iter().chain(&others) {
        names[glyph as usize] = name.into();
    }
    for (id, species) in rules.monsters.all() {
        names[FIRST_MONSTER as usize + id.index()] = species.name.into();
        names[FIRST_FRIEND as usize + id.index()] = format!("friendly {}", species.name);
    }
    names
}
