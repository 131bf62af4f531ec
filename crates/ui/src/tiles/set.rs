//! Which tile shows what.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use yendor_engine::Pos;
use yendor_engine::rules::Trait;
use yendor_variants::Variant;

use super::sheet::{self, Sprite};
use crate::panel::Icon;
use crate::presentation::Sight;
use crate::style::{Ink, Spot};

static TILES: LazyLock<Tiles> = LazyLock::new(|| {
    let things = sheet::read(include_str!("things.txt"));
    let weapons = sheet::read(include_str!("weapons.txt"));
    let monsters = [include_str!("beasts.txt"), include_str!("folk.txt")].map(sheet::read);
    Tiles {
        things: things.iter().enumerate().map(|(tile, it)| (it.name, tile)).collect(),
        weapons: things.len()..things.len() + weapons.len(),
        pictures: [things, weapons].into_iter().chain(monsters).flatten().collect(),
    }
});

/// Every picture. A tile is a place in this list.
#[derive(Debug)]
pub struct Tiles {
    pub(super) pictures: Vec<Sprite>,
    /// The tiles of terrain and items, by name.
    things: BTreeMap<&'static str, usize>,
    /// Those come before these, and monsters after.
    weapons: Range<usize>,
}

impl Tiles {
    /// The pixels on a tile's side.
    pub const SIZE: usize = sheet::SIZE;

    /// The game's own set.
    pub fn get() -> &'static Self {
        &TILES
    }

    /// All of them as one RGBA image, each under the one before.
    pub fn atlas(&self) -> Vec<u8> {
        self.pictures.iter().flat_map(|picture| picture.pixels.as_flattened()).copied().collect()
    }

    /// The name that a tile has in its sheet.
    pub fn name(&self, tile: usize) -> &str {
        self.pictures[tile].name
    }

    /// The tile of the species with this name.
    pub fn of_species(&self, species: &str) -> Option<usize> {
        self.best_for(species, self.weapons.end..self.pictures.len())
    }

    /// The tile whose name comes last in a longer one, and is the longest there: a giant rat is a
    /// rat.
    fn best_for(&self, whole: &str, among: Range<usize>) -> Option<usize> {
        let fits = among.filter_map(|tile| {
            let name = self.name(tile);
            Some((whole.rfind(name)? + name.len(), name.len(), tile))
        });
        fits.max().map(|(.., tile)| tile)
    }

    /// The tile that stands for a game on the first screen.
    pub fn mascot(&self, variant: Variant) -> Option<usize> {
        self.of_species(match variant {
            Variant::Rogue36 => "floating eye",
            Variant::Rogue52 => "dragon",
            Variant::Rogue53 => "kestrel",
            Variant::Rogue54 => "hobgoblin",
            Variant::Advanced => "lich",
            Variant::Hack => "kitten",
        })
    }

    pub(super) fn named(&self, name: &str) -> Option<usize> {
        self.things.get(name).copied()
    }

    /// The tiles of a cell's ground, of what is on it, and of any badge on that. Without the second,
    /// its glyph is shown.
    pub fn of(&self, sight: &Sight, below: Spot, variant: Variant) -> [Option<usize>; 3] {
        let thing = |spot| self.named(thing_name(spot, sight.at, below, variant)?);
        let Icon { spot, name } = sight.icon;
        let weapon = match name {
            Some(kind) if spot.ink == Ink::Weapon => self.best_for(kind, self.weapons.clone()),
            _ => None,
        };
        let monster = || self.of_species(name.or_else(|| likely_species(spot, variant))?);
        let badge = (spot.ink == Ink::Pet).then(|| self.named("pet")).flatten();
        [thing(sight.ground), weapon.or(thing(spot)).or_else(monster), badge]
    }
}

/// A replay records only a monster's letter. That names it unless species share one, and tells a
/// pet's family.
fn likely_species(spot: Spot, variant: Variant) -> Option<&'static str> {
    use Ink::*;
    let all = variant.rules().monsters.all().map(|(_, species)| species);
    let mut lettered = all.filter(|species| species.letter == spot.glyph);
    let species = match spot.ink {
        Pet => lettered.find(|species| species.traits.contains(Trait::Tameable)),
        Beast | Brute | Venomous | Thief | Uncanny | Flier | Sensed | White | Grey | Brown
        | Red | Yellow | Green | BrightGreen | Cyan | Blue | Magenta => {
            let first = lettered.next();
            if lettered.next().is_none() { first } else { None }
        }
        _ => None,
    };
    species.map(|species| species.name)
}

fn is_wall(spot: Spot) -> bool {
    use Ink::*;
    matches!(spot.ink, WallHorizontal | WallVertical | WallTopLeft | WallTopRight)
        || matches!(spot.ink, WallBottomLeft | WallBottomRight)
}

fn thing_name(spot: Spot, at: Pos, below: Spot, variant: Variant) -> Option<&'static str> {
    // Scattered, but the same at each look.
    let grain = (at.x() * 73 + at.y() * 151 + at.x() * at.y() * 29) % 23;
    let glyphs = &variant.interface().glyphs;
    if is_wall(spot) {
        return Some(if is_wall(below) {
            "wall top"
        } else if grain < 3 {
            "mossy wall"
        } else {
            "wall"
        });
    }
    Some(match spot.ink {
        Ink::Floor | Ink::DarkFloor if grain < 2 => "cracked floor",
        Ink::Floor | Ink::DarkFloor if grain < 9 => "worn floor",
        Ink::Floor | Ink::DarkFloor => "floor",
        Ink::Corridor => "corridor",
        Ink::Door => "doorway",
        Ink::ShutDoor => "shut door",
        Ink::OpenDoor => "open door",
        Ink::Stairs if spot.glyph == glyphs.stairs_up && spot.glyph != glyphs.stairs => "stairs up",
        Ink::Stairs => "stairs down",
        Ink::Boulder => "boulder",
        Ink::Pit => "pit",
        Ink::Hole => "hole",
        Ink::Ford => "ford",
        Ink::Forest => "forest",
        Ink::Water if [glyphs.lake, glyphs.deep_water].contains(&spot.glyph) => "water",
        Ink::Water => "pool",
        Ink::Post => "post",
        // A game that tells its traps apart keeps their glyphs.
        Ink::Trap if spot.glyph == glyphs.trap => "trap",
        Ink::Hero if spot.glyph == glyphs.hero => "hero",
        Ink::Hero => "unseen hero",
        Ink::Gold => "gold",
        Ink::Potion => "potion",
        Ink::Scroll => "scroll",
        Ink::Food => "food",
        Ink::Weapon => "weapon",
        Ink::Armor => "armor",
        Ink::Ring => "ring",
        Ink::Stick => "stick",
        Ink::Amulet => "amulet",
        Ink::Corpse => "corpse",
        Ink::Tool => "tool",
        Ink::Gem => "gem",
        Ink::Misc => "curio",
        Ink::Magic => "magic",
        Ink::Fire => "fire",
        Ink::Frost => "frost",
        Ink::Lightning => "lightning",
        _ => return None,
    })
}
