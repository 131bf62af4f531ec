//! The glyph and ink of everything that can be on the map.

use yendor_engine::rules::{
    Condition, Effect, Element, Fixture, HitPoints, ItemClass, Species, Terrain, Trait, TrapKind,
    Wall,
};
use yendor_engine::{Direction, Drawn, Glimpse, MonsterView, Pos, Rect, Sense, Tile, View, WIDTH};
use yendor_variants::interface::{Glyphs, Hue};

use super::{Ink, MapStyle, Spot};

/// Turns what the hero knows into spots.
#[derive(Clone, Copy)]
pub struct Spots<'a> {
    pub view: View<'a>,
    pub glyphs: &'static Glyphs,
    pub map_style: MapStyle,
    pub shows_dark_floor: bool,
}

impl Spots<'_> {
    /// The whole map, in reading order.
    pub fn map(self) -> Vec<Spot> {
        let mut map = vec![Spot::BLANK; Rect::MAP.area() as usize];
        // Most of a map is unknown, and a map is made for every recorded step.
        let is_drawn =
            |tile: Tile| tile.drawn() != Drawn::Terrain(Terrain::Rock) || tile.floor_faded;
        let drawn = self.view.known_tiles().filter(|&(_, tile)| is_drawn(tile)).map(|it| it.0);
        for at in drawn.chain(self.view.marks().iter().map(|mark| mark.0)) {
            map[Spot::index(at)] = self.ground(at);
        }
        for (at, spot) in self.creatures() {
            map[Spot::index(at)] = spot;
        }
        map
    }

    pub fn creatures(self) -> impl Iterator<Item = (Pos, Spot)> {
        let monsters = self.view.monsters().map(move |monster| (monster.at, self.monster(monster)));
        monsters.chain([(self.view.hero_at(), self.hero())])
    }

    /// A cell without whoever stands in it.
    pub fn ground(self, at: Pos) -> Spot {
        if let Some(mark) = self.view.mark_at(at) {
            return self.glimpse(mark);
        }
        let tile = self.view.tile(at);
        let in_side_wall = || {
            let is_wall = |way| matches!(self.view.tile(at.step(way)).terrain, Terrain::Wall(_));
            is_wall(Direction::North) || is_wall(Direction::South)
        };
        match tile.drawn() {
            Drawn::Terrain(_)
                if !tile.lit && tile.terrain == Terrain::Floor && !self.shows_dark_floor =>
            {
                Spot::BLANK
            }
            Drawn::Terrain(_) if tile.floor_faded && self.map_style == MapStyle::Hack => {
                self.spot(self.glyphs.floor, Ink::DarkFloor)
            }
            Drawn::Terrain(Terrain::OpenDoor) if in_side_wall() => {
                self.spot(self.glyphs.end_wall, Ink::OpenDoor)
            }
            Drawn::Item(class) if tile.corpse => self.spot(self.glyphs.item(class), Ink::Corpse),
            drawn => self.drawn(drawn),
        }
    }

    fn spot(self, glyph: char, ink: Ink) -> Spot {
        Spot::new(glyph, ink).in_style(self.map_style)
    }

    pub fn drawn(self, drawn: Drawn) -> Spot {
        let glyphs = self.glyphs;
        let (glyph, ink) = match drawn {
            Drawn::Item(class) => (glyphs.item(class), class_ink(class)),
            Drawn::Fixture(Fixture::Stairs) => (glyphs.stairs, Ink::Stairs),
            Drawn::Fixture(Fixture::StairsUp) => (glyphs.stairs_up, Ink::Stairs),
            Drawn::Fixture(Fixture::StairsDown) => (glyphs.stairs_down, Ink::Stairs),
            Drawn::Fixture(Fixture::Trap(TrapKind::Pit)) => (glyphs.trap, Ink::Pit),
            Drawn::Fixture(Fixture::Trap(TrapKind::Hole)) => (glyphs.trap, Ink::Hole),
            Drawn::Boulder => (glyphs.boulder, Ink::Boulder),
            Drawn::Terrain(Terrain::DeepWater) => (glyphs.deep_water, Ink::Water),
            Drawn::Terrain(Terrain::Ford) => (glyphs.ford, Ink::Ford),
            Drawn::Terrain(Terrain::Doorway | Terrain::BrokenDoor) => (glyphs.floor, Ink::Floor),
            Drawn::Terrain(Terrain::OpenDoor) => (glyphs.side_wall, Ink::OpenDoor),
            Drawn::Terrain(Terrain::ClosedDoor | Terrain::LockedDoor) => {
                (glyphs.door, Ink::ShutDoor)
            }
            Drawn::Fixture(Fixture::PostEntrance) => (glyphs.post_entrance, Ink::Post),
            Drawn::Fixture(Fixture::Trap(TrapKind::Pool)) => {
                (glyphs.trap(TrapKind::Pool), Ink::Water)
            }
            Drawn::Fixture(Fixture::Trap(kind)) => (glyphs.trap(kind), Ink::Trap),
            Drawn::Terrain(Terrain::Forest) => (glyphs.forest, Ink::Forest),
            Drawn::Terrain(Terrain::Lake) => (glyphs.lake, Ink::Water),
            Drawn::Terrain(Terrain::Rock) => return Spot::BLANK,
            Drawn::Terrain(Terrain::Floor) => (glyphs.floor, Ink::Floor),
            Drawn::Terrain(Terrain::Corridor) => (glyphs.corridor, Ink::Corridor),
            Drawn::Terrain(Terrain::Door) => (glyphs.door, Ink::Door),
            Drawn::Terrain(Terrain::Wall(wall)) => match wall {
                Wall::Vertical => (glyphs.side_wall, Ink::WallVertical),
                Wall::Horizontal => (glyphs.end_wall, Ink::WallHorizontal),
                Wall::TopLeft => (glyphs.end_wall, Ink::WallTopLeft),
                Wall::TopRight => (glyphs.end_wall, Ink::WallTopRight),
                Wall::BottomLeft => (glyphs.end_wall, Ink::WallBottomLeft),
                Wall::BottomRight => (glyphs.end_wall, Ink::WallBottomRight),
            },
        };
        self.spot(glyph, ink)
    }

    pub fn hero(self) -> Spot {
        let unseen = self.view.status().conditions.contains(Condition::Invisible);
        self.spot(if unseen { self.glyphs.unseen_hero } else { self.glyphs.hero }, Ink::Hero)
    }

    pub fn monster(self, monster: MonsterView) -> Spot {
        let spot = self.species(self.view.rules().species(monster.species));
        match monster.sense {
            Sense::Detected => Spot { ink: Ink::Sensed, ..spot },
            _ if monster.conditions.contains(Condition::Tame) => Spot { ink: Ink::Pet, ..spot },
            _ => spot,
        }
    }

    pub fn species(self, species: &Species) -> Spot {
        let ghost = if species.traits.contains(Trait::Ghost) { self.glyphs.ghost } else { None };
        let hue = self.glyphs.hues.iter().find(|(name, _)| *name == species.name);
        let ink = hue.map_or_else(|| trouble_ink(species), |&(_, hue)| hue_ink(hue));
        self.spot(ghost.unwrap_or(species.letter), ink)
    }

    pub fn glimpse(self, glimpse: Glimpse) -> Spot {
        match glimpse {
            Glimpse::Magic => self.spot(self.glyphs.magic, Ink::Magic),
            Glimpse::GoodMagic => self.spot(self.glyphs.good_magic, Ink::Good),
            Glimpse::BadMagic => self.spot(self.glyphs.bad_magic, Ink::Bad),
            Glimpse::Item(class) => self.drawn(Drawn::Item(class)),
            Glimpse::Monster(species) => self.species(self.view.rules().species(species)),
        }
    }
}

impl Spot {
    /// Where a cell of the map comes in reading order.
    pub(crate) fn index(at: Pos) -> usize {
        (at.y() * WIDTH + at.x()) as usize
    }

    pub(crate) fn of_bolt(element: Element, heading: Direction) -> Self {
        let glyph = match heading.offset() {
            (0, _) => '|',
            (_, 0) => '-',
            (dx, dy) if dx == dy => '\\',
            _ => '/',
        };
        let ink = match element {
            Element::Fire => Ink::Fire,
            Element::Cold => Ink::Frost,
            Element::Lightning => Ink::Lightning,
            _ => Ink::Venomous,
        };
        Self::new(glyph, ink)
    }
}

pub fn class_ink(class: ItemClass) -> Ink {
    match class {
        ItemClass::Potion => Ink::Potion,
        ItemClass::Scroll => Ink::Scroll,
        ItemClass::Food => Ink::Food,
        ItemClass::Weapon => Ink::Weapon,
        ItemClass::Armor => Ink::Armor,
        ItemClass::Ring => Ink::Ring,
        ItemClass::Stick => Ink::Stick,
        ItemClass::Amulet | ItemClass::Artifact => Ink::Amulet,
        ItemClass::Misc => Ink::Misc,
        ItemClass::Tool => Ink::Tool,
        ItemClass::Gem => Ink::Gem,
        ItemClass::Gold => Ink::Gold,
    }
}

/// A monster's ink says what sort of trouble it is.
fn trouble_ink(species: &Species) -> Ink {
    use Condition::{Blind, Confused, Diseased, Infested, Rotting, Suffocating};
    use Trait::{Flies, Flits, Invisible, Mimics, Unique};
    let has = |traits| !species.traits.is_disjoint(traits);
    let does = |test: fn(&Effect) -> bool| species.powers.iter().any(|power| power.does(test));
    let steals = |effect: &Effect| {
        matches!(effect, Effect::StealGold { .. } | Effect::StealItem { .. } | Effect::Corrode(_))
    };
    let weakens = |effect: &Effect| match *effect {
        Effect::ChangeAttribute { lasting, .. } => !lasting,
        Effect::Sap { cumulative, .. } => cumulative,
        Effect::Harm(damage) => damage.amount == HitPoints::Half,
        Effect::Apply { condition, .. } => matches!(condition, Diseased | Infested | Rotting),
        other => matches!(other, Effect::ChangeMaxHp(_) | Effect::LoseLevels { .. }),
    };
    let disables = |effect: &Effect| match *effect {
        Effect::Apply { condition, .. } => matches!(condition, Confused | Blind | Suffocating),
        other => matches!(other, Effect::Paralyze { .. } | Effect::Grip | Effect::Summon { .. }),
    };
    let worst_blow: i32 = species.swings.iter().map(|dice| dice.max()).sum();
    if does(steals) {
        Ink::Thief
    } else if does(weakens) {
        Ink::Venomous
    } else if does(disables) || has(Invisible | Mimics | Unique) {
        Ink::Uncanny
    } else if worst_blow >= 8 {
        Ink::Brute
    } else if has(Flies | Flits) {
        Ink::Flier
    } else {
        Ink::Beast
    }
}

fn hue_ink(hue: Hue) -> Ink {
    match hue {
        Hue::White => Ink::White,
        Hue::Grey => Ink::Grey,
        Hue::Brown => Ink::Brown,
        Hue::Red => Ink::Red,
        Hue::Yellow => Ink::Yellow,
        Hue::Green => Ink::Green,
        Hue::BrightGreen => Ink::BrightGreen,
        Hue::Cyan => Ink::Cyan,
        Hue::Blue => Ink::Blue,
        Hue::Magenta => Ink::Magenta,
    }
}
