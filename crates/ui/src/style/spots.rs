//! The glyph and ink of everything that can be on the map.

use yendor_engine::rules::{
    Ability, Condition, Element, Fixture, ItemClass, Species, Terrain, TrapKind, Wall,
};
use yendor_engine::{Direction, Drawn, Glimpse, MonsterView, Pos, Rect, Sense, View, WIDTH};
use yendor_variants::interface::Glyphs;

use super::{Ink, Spot};

/// Turns what the hero knows into spots.
#[derive(Clone, Copy)]
pub struct Spots<'a> {
    pub view: View<'a>,
    pub glyphs: &'static Glyphs,
    pub shows_dark_floor: bool,
}

impl Spots<'_> {
    /// The whole map, in reading order.
    pub fn map(self) -> Vec<Spot> {
        let mut map: Vec<_> = Rect::MAP.cells().map(|at| self.ground(at)).collect();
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
        match tile.drawn() {
            Drawn::Terrain(Terrain::Floor) if !tile.lit && !self.shows_dark_floor => Spot::BLANK,
            drawn => self.drawn(drawn),
        }
    }

    pub fn drawn(self, drawn: Drawn) -> Spot {
        let glyphs = self.glyphs;
        let (glyph, ink) = match drawn {
            Drawn::Item(class) => (glyphs.item(class), class_ink(class)),
            Drawn::Fixture(Fixture::Stairs) => (glyphs.stairs, Ink::Stairs),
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
        Spot::new(glyph, ink)
    }

    pub fn hero(self) -> Spot {
        let unseen = self.view.status().conditions.contains(Condition::Invisible);
        Spot::new(if unseen { self.glyphs.unseen_hero } else { self.glyphs.hero }, Ink::Hero)
    }

    pub fn monster(self, monster: MonsterView) -> Spot {
        let spot = Spot::of_species(self.view.rules().species(monster.species));
        if monster.sense == Sense::Detected { Spot { ink: Ink::Sensed, ..spot } } else { spot }
    }

    pub fn glimpse(self, glimpse: Glimpse) -> Spot {
        match glimpse {
            Glimpse::Magic => Spot::new(self.glyphs.magic, Ink::Magic),
            Glimpse::GoodMagic => Spot::new(self.glyphs.good_magic, Ink::Good),
            Glimpse::BadMagic => Spot::new(self.glyphs.bad_magic, Ink::Bad),
            Glimpse::Item(class) => self.drawn(Drawn::Item(class)),
            Glimpse::Monster(species) => Spot::of_species(self.view.rules().species(species)),
        }
    }
}

impl Spot {
    /// Where a cell of the map comes in reading order.
    pub(crate) fn index(at: Pos) -> usize {
        (at.y() * WIDTH + at.x()) as usize
    }

    /// A monster's ink says what sort of trouble it is.
    pub(crate) fn of_species(species: &Species) -> Self {
        use Ability::*;
        let has = |abilities| !species.abilities.is_disjoint(abilities);
        let worst_blow: i32 = species.swings.iter().map(|dice| dice.max()).sum();
        let ink = if has(StealsGold | StealsMagic | Rusts | DissolvesLeather) {
            Ink::Thief
        } else if has(VenomousBite | VenomousSting | DrainsLife | DrainsLevel)
            || has(DrainsTwoLevels | DrainsDexterity | DrainsWisdom | DrainsIntelligence)
            || has(HalvesLife | Diseases | Infests | RotsFlesh | ChillingTouch)
        {
            Ink::Venomous
        } else if has(Freezes | Transfixes | Grips | ConfusingGaze | Invisible | Mimics)
            || has(SleepGaze | BlindingGaze | PetrifyingGaze | PetrifyingTouch | ParalysingTouch)
            || has(Suffocates | Summons | Unique)
        {
            Ink::Uncanny
        } else if worst_blow >= 8 {
            Ink::Brute
        } else if has(Flies | Flits) {
            Ink::Flier
        } else {
            Ink::Beast
        };
        Self::new(species.letter, ink)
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
        ItemClass::Gold => Ink::Gold,
    }
}
