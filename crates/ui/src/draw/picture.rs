use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use yendor_engine::{Direction, Game, Pos, WIDTH};

use super::status::status_row;
use super::{Canvas, Layout, TopLine};
use crate::grammar::printable;
use crate::pages::epitaph;
use crate::presentation::{MapView, Sight};
use crate::settings::Settings;
use crate::style::{Ink, Row, Spot, Theme, width};
use crate::words::{Message, Voice};

/// What the player saw after a step, without menus and before any theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The 80×24 cells of the map, in reading order.
    pub map: Vec<Spot>,
    /// The hero's column and row.
    pub hero: (u16, u16),
    /// The step's messages.
    pub messages: Vec<Message>,
    /// The status line, or lines.
    pub status: Vec<String>,
}

impl Picture {
    /// The picture of a game as it stands, with these messages.
    pub fn of(game: &Game, settings: &Settings, messages: Vec<Message>) -> Self {
        let voice = Voice::new(game.view(), settings);
        let at = game.view().hero_at();
        let status =
            voice.status().iter().map(|line| status_row(line, WIDTH as usize).plain()).collect();
        Self { map: voice.spots().map(), hero: (at.x() as u16, at.y() as u16), messages, status }
    }

    /// The picture of the step that a game has just taken. The last of a game ends in its epitaph.
    pub fn after_step(game: &Game, settings: &Settings) -> Self {
        let voice = Voice::new(game.view(), settings);
        let mut messages = voice.narrate(game.events());
        if let Some(ending) = game.view().ending() {
            messages.push(Message::new(epitaph(voice, ending), Ink::Title));
        }
        Self::of(game, settings, messages)
    }

    /// Draws it over the whole buffer, scrolled to the hero if that is small, and returns the
    /// hero's cell. Messages that do not fit on the top line run on over the map.
    pub fn draw(&self, buffer: &mut Buffer, theme: Theme) -> Option<Position> {
        let layout = self.layout(buffer);
        let mut canvas = Canvas::new(buffer, theme);
        canvas.map(&layout, &Sight::all(&self.map));
        self.draw_words(&mut canvas, &layout);
        layout.place_of(self.hero_at())
    }

    /// Its map, for a host to paint.
    pub(crate) fn map_view(&self) -> MapView {
        let mut sights = Sight::all(&self.map);
        for sight in &mut sights {
            sight.ground = self.likely_ground(sight.at);
        }
        MapView { sights, hero: self.hero_at(), cursor: None }
    }

    fn hero_at(&self) -> Pos {
        Pos::new(self.hero.0.into(), self.hero.1.into())
    }

    fn layout(&self, buffer: &Buffer) -> Layout {
        Layout::new(buffer.area, self.status.len(), true).focused(self.hero_at())
    }

    /// Only the top of each cell is recorded, so the ground is guessed from the cells round it.
    fn likely_ground(&self, at: Pos) -> Spot {
        let around = Direction::ALL.map(|way| way.offset());
        let around = around.map(|(right, down)| Pos::new(at.x() + right, at.y() + down));
        let spots = around.into_iter().filter(|it| it.is_on_map());
        let mut spots = spots.filter_map(|it| self.map.get(Spot::index(it)).copied());
        spots.find(|spot| matches!(spot.ink, Ink::Floor | Ink::Corridor)).unwrap_or(Spot::BLANK)
    }

    fn draw_words(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        const MOST_LINES: usize = 3;
        let fitted = |line: &String| squeezed(printable(line), layout.status.width.into());
        let status: Vec<_> = self.status.iter().map(|it| Row::new(fitted(it), Ink::Text)).collect();
        canvas.rows(layout.status, &status);
        let mut top = TopLine::default();
        for message in &self.messages {
            top.push(Message::new(&message.text, message.ink));
        }
        let lines = top.lines(usize::from(layout.main.width).max(2));
        canvas.rows(layout.main, &lines[lines.len().saturating_sub(MOST_LINES)..]);
    }
}

/// A recorded status line in so many cells: without its padding, or else with initials for labels.
fn squeezed(line: String, cells: usize) -> String {
    let tight = line.split_whitespace().collect::<Vec<_>>().join(" ");
    let initialled = |field: &str| match field.split_once(':') {
        Some((label, figure)) => label.chars().take(1).chain(figure.chars()).collect(),
        None => field.to_owned(),
    };
    let bare = tight.replace(": ", ":").split(' ').map(initialled).collect::<Vec<_>>().join(" ");
    [line, tight].into_iter().find(|it| width(it) <= cells).unwrap_or(bare)
}
