//! What each cell of the map shows.

use ratatui::style::Style;
use yendor_engine::{Drawn, Pos, Rect, WIDTH};

use crate::panel::{Content, Icon};
use crate::style::{Ink, Spot, Theme};
use crate::words::Voice;

/// The map, for a host to paint at any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapView {
    /// Every cell that is not blank, in reading order.
    pub sights: Vec<Sight>,
    /// The hero's cell.
    pub hero: Pos,
    /// The cell that is being aimed at or looked at, which should be kept in view.
    pub cursor: Option<Pos>,
}

/// What one cell of the map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// The cell.
    pub at: Pos,
    /// The topmost thing in it.
    pub icon: Icon,
    /// The terrain that it is on; blank if that is not known.
    pub ground: Spot,
    /// Whether the hero sees the cell now.
    pub in_sight: bool,
    /// Whether a shot that is being aimed would pass through it.
    pub in_line: bool,
}

impl MapView {
    /// What the cell under this one on the screen shows.
    pub fn below(&self, at: Pos) -> Spot {
        let place = |sight: &Sight| (sight.at.y(), sight.at.x());
        let found = self.sights.binary_search_by_key(&(at.y() + 1, at.x()), place);
        found.map_or(Spot::BLANK, |index| self.sights[index].icon.spot)
    }

    /// The map behind a panel, with the `marks` of an animation on it.
    pub(crate) fn of(voice: Voice<'_>, content: Option<&Content>, marks: &[(Pos, Spot)]) -> Self {
        let view = voice.view;
        let spots = voice.spots();
        let hero = view.hero_at();
        let marked = |mut map: Vec<Spot>, marks: &[(Pos, Spot)]| {
            for &(at, spot) in marks.iter().filter(|(at, _)| at.is_on_map()) {
                map[Spot::index(at)] = spot.in_style(spots.map_style);
            }
            Sight::all(&map)
        };
        if let Some(Content::Glimpse(glimpse)) = content {
            let blank = vec![Spot::BLANK; Rect::MAP.area() as usize];
            let sights = marked(blank, &[glimpse, &[(hero, spots.hero())][..]].concat());
            return Self { sights, hero, cursor: None };
        }
        let aim = if let Some(Content::Aim(aim)) = content { Some(aim) } else { None };
        let mut map = spots.map();
        // A line of fire shows in the dark too.
        for &at in aim.iter().flat_map(|aim| &aim.line) {
            if map[Spot::index(at)] == Spot::BLANK {
                map[Spot::index(at)].ink = Ink::Selected;
            }
        }
        let mut sights = marked(map, marks);
        for sight in &mut sights {
            sight.in_sight = view.in_sight(sight.at);
            sight.in_line = aim.is_some_and(|aim| aim.line.contains(&sight.at));
            sight.ground = spots.drawn(Drawn::Terrain(view.tile(sight.at).terrain));
        }
        for monster in view.monsters() {
            let shows_it =
                |it: &&mut Sight| it.at == monster.at && it.icon.spot == spots.monster(monster);
            if let Some(sight) = sights.iter_mut().find(shows_it) {
                sight.icon.name = Some(view.rules().species(monster.species).name);
            }
        }
        Self { sights, hero, cursor: aim.map(|aim| aim.at) }
    }
}

impl Sight {
    /// The cells of a whole map that are not blank.
    pub(crate) fn all(map: &[Spot]) -> Vec<Self> {
        let shown = (0..).zip(map).filter(|&(_, &spot)| spot != Spot::BLANK);
        shown
            .map(|(place, &spot)| Self::new(Pos::new(place % WIDTH, place / WIDTH), spot))
            .collect()
    }

    /// A cell in plain sight.
    pub fn new(at: Pos, spot: Spot) -> Self {
        Self { at, icon: spot.into(), ground: Spot::BLANK, in_sight: true, in_line: false }
    }

    /// Its character and colours. Ground out of sight is dimmed.
    pub fn drawn_in(&self, theme: Theme) -> (char, Style) {
        let mut spot = self.icon.spot;
        if self.in_line {
            spot.ink = Ink::Selected;
        }
        let is_dim = matches!(spot.ink, Ink::Floor | Ink::Corridor) && !self.in_sight;
        // A picture may have come from a file.
        let glyph = if spot.glyph.is_ascii_graphic() { theme.glyph(spot) } else { ' ' };
        (glyph, theme.map_style(spot, is_dim))
    }
}
