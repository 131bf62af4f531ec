//! Puts the whole screen together.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use yendor_engine::{Drawn, Pos, WIDTH};

use super::canvas::Canvas;
use super::document::log_rows;
use super::layout::Layout;
use super::pixel_map::{PixelMap, Sight, Viewport};
use super::popup::Popup;
use super::prompt::prompt_row;
use super::sidebar::sidebar_rows;
use super::status::status_row;
use super::tip::draw_tip;
use super::top_line::{MORE, UNSAVED};
use super::typesetter::Typesetter;
use crate::keymap::Keymap;
use crate::pages::{card, message_log, post_notice, sidebar};
use crate::panel::{Content, KeyRole, Panel, Tip};
use crate::screens::Target;
use crate::style::{Ink, Row, Spot, clip};
use crate::words::{History, Voice};

/// The most lines of messages that are shown over a prompt or a page.
const MOST_LINES: usize = 4;
/// Where a trading post's notice begins: under the room, in line with its floor.
const NOTICE: Pos = Pos::new(WIDTH / 4 + 1, 12);

/// All that is on the screen at one moment.
pub struct GameScreen<'a> {
    pub typesetter: Typesetter,
    pub voice: Voice<'a>,
    pub keymap: &'a Keymap,
    /// Whatever is open over the map.
    pub panel: Option<Panel>,
    pub tip: Option<Tip>,
    pub unread: Unread,
    /// The cells of the top line.
    pub top_cells: usize,
    pub history: &'a History,
    /// How many of its entries have come since the last command.
    pub fresh: usize,
    /// The repeat count being typed.
    pub count: Option<u32>,
    pub hover: Option<Pos>,
    /// The cells of an animation's frame, if one is playing.
    pub marks: Option<&'a [(Pos, Spot)]>,
    pub unsaved: bool,
}

/// The messages on the top line.
pub enum Unread {
    Lines(Vec<Row>),
    /// One line, and more to come after a key.
    More(Row),
}

impl GameScreen<'_> {
    /// Follows the hero or the cursor, through a viewport if the host paints the map itself.
    pub fn focused(mut self, viewport: Option<Viewport>) -> Self {
        let layout = self.typesetter.layout.focused(self.aimed_at().unwrap_or(self.hero()));
        self.typesetter.layout = viewport.map_or(layout, |viewport| layout.through(viewport));
        self
    }

    /// Returns where the cursor belongs, if it should be shown.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let mut canvas = self.clear(buffer)?;
        let layout = self.layout();
        canvas.map(layout, &self.sights(&post_notice(self.voice, self.keymap)));
        let (chosen, caret) = self.draw_words(&mut canvas);

        let hero = layout.place_of(self.hero());
        let content = self.panel.as_ref().map(|panel| &panel.content);
        if self.voice.settings.options.screen_reader {
            return match content {
                Some(Content::Aim(aim)) => layout.place_of(aim.at),
                Some(Content::Prompt(_)) => caret,
                None | Some(Content::Glimpse(_)) => hero,
                Some(_) => chosen.or(Some(layout.screen.as_position())),
            };
        }
        match content {
            // A terminal's block cursor would reverse the highlight back again.
            Some(Content::Aim(aim)) => {
                canvas.highlight(layout.place_of(aim.at)?);
                None
            }
            // The cursor's colour suits only the terminal's own background, and could hide the hero.
            None if canvas.theme.has_background() => None,
            None if self.marks.is_none() && self.hover.is_none() => hero,
            _ if self.is_asking() => caret,
            _ => None,
        }
    }

    /// Draws all but the map, and returns that for the host to paint behind the rest, with the
    /// cell in which text is being typed.
    pub fn draw_without_map(&self, buffer: &mut Buffer) -> Option<(PixelMap, Option<Position>)> {
        let mut canvas = self.clear(buffer)?;
        canvas.open(self.layout().map);
        self.draw_notice(&mut canvas);
        let (_, caret) = self.draw_words(&mut canvas);

        let view = self.voice.view;
        let spots = self.voice.spots();
        let mut sights = self.sights(&[]);
        if self.glimpse().is_none() {
            for sight in &mut sights {
                sight.ground = spots.drawn(Drawn::Terrain(view.tile(sight.at).terrain));
            }
        }
        for monster in view.monsters() {
            let shows_it =
                |it: &&mut Sight| it.at == monster.at && it.spot == spots.monster(monster);
            if let Some(sight) = sights.iter_mut().find(shows_it) {
                sight.species = Some(view.rules().species(monster.species).name);
            }
        }
        let cursor = if self.panel.is_some() { self.aimed_at() } else { self.hover };
        let caret = if self.is_asking() { caret } else { None };
        Some((self.layout().pixel_map(sights, cursor), caret))
    }

    /// What is at a pixel, which lies in this cell of text.
    pub fn target(&self, pixel: (i32, i32), at: Position) -> Target {
        let has_entries =
            |panel: &&Panel| matches!(panel.content, Content::List(_) | Content::Form(_));
        let popup = self.panel.as_ref().filter(has_entries).and_then(|_| self.popup());
        let entry = popup.and_then(|popup| popup.row_at(self.layout(), at));
        Target { cell: self.layout().cell_at(pixel), entry, item: None }
    }

    /// The words of whatever is open: a question, the chosen entry of a list, or a page.
    pub fn reading(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.prompt_line(usize::MAX).as_ref().map(Row::plain));
        // A card under the mouse is for the eye.
        if self.panel.is_some()
            && let Some(popup) = self.popup()
        {
            let rows = match popup.cursor {
                Some(chosen) => popup.rows.get(chosen..=chosen).unwrap_or_default(),
                None => popup.page(self.layout()).1,
            };
            lines.push(popup.title.clone());
            lines.extend(rows.iter().map(Row::plain));
            lines.extend([popup.note, popup.hint]);
        }
        let tidy = |line: &String| line.split_whitespace().collect::<Vec<_>>().join(" ");
        lines.iter().map(tidy).filter(|line| line.contains(char::is_alphanumeric)).collect()
    }

    fn layout(&self) -> &Layout {
        &self.typesetter.layout
    }

    fn hero(&self) -> Pos {
        self.voice.view.hero_at()
    }

    fn aimed_at(&self) -> Option<Pos> {
        if let Content::Aim(aim) = &self.panel.as_ref()?.content { Some(aim.at) } else { None }
    }

    fn glimpse(&self) -> Option<&[(Pos, Spot)]> {
        if let Content::Glimpse(marks) = &self.panel.as_ref()?.content { Some(marks) } else { None }
    }

    /// Whether the top line waits for something to be typed.
    fn is_asking(&self) -> bool {
        match self.panel.as_ref().map(|panel| &panel.content) {
            Some(Content::Prompt(_)) => true,
            Some(Content::List(list)) => list.search.is_some() || list.keys == KeyRole::PackLetters,
            _ => false,
        }
    }

    /// There is no more to draw if the screen is too small.
    fn clear<'b>(&self, buffer: &'b mut Buffer) -> Option<Canvas<'b>> {
        let mut canvas = Canvas::new(buffer, self.typesetter.theme);
        if self.layout().is_too_small() {
            canvas.too_small();
            // The top line is taken.
            self.draw_marker(
                &mut canvas,
                self.layout().screen.rows().next_back().unwrap_or_default(),
            );
            return None;
        }
        Some(canvas)
    }

    /// Returns where the chosen entry of a list begins, and where the top line ends.
    fn draw_words(&self, canvas: &mut Canvas<'_>) -> (Option<Position>, Option<Position>) {
        let main = self.layout().main;
        self.draw_status(canvas);
        self.draw_sidebar(canvas);
        self.draw_log(canvas);
        if let Some(tip) = &self.tip {
            draw_tip(tip, canvas, self.layout(), self.aimed_at().unwrap_or(self.hero()));
        }
        let chosen = self.popup().and_then(|popup| popup.draw(canvas, self.layout()));
        let mut caret = None;
        for (line, row) in self.top_rows().iter().enumerate() {
            canvas.clear(Rect { y: main.y + line as u16, height: 1, ..main });
            caret = Some(canvas.row(main, line, row));
        }
        self.draw_marker(canvas, main);
        (chosen, caret)
    }

    /// Says on the first line of an area that the game is not being saved, if so.
    fn draw_marker(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if self.unsaved {
            let width = area.width.min(UNSAVED.len() as u16);
            let corner = Rect { x: area.right() - width, width, ..area };
            canvas.row(corner, 0, &Row::new(UNSAVED, Ink::Alarm));
        }
    }

    /// Through a viewport, a post's notice stays the size of text, at the foot of a window with room.
    fn draw_notice(&self, canvas: &mut Canvas<'_>) {
        let map = self.layout().map;
        let mut rows = post_notice(self.voice, self.keymap);
        rows.retain(|row| !row.0.is_empty());
        let width = rows.iter().map(Row::width).max().unwrap_or(0) as u16;
        let height = rows.len() as u16;
        if map.height > 2 * height + 2 {
            let x = map.x + map.width.saturating_sub(width) / 2;
            let area = Rect::new(x, map.bottom() - height - 1, width, height);
            canvas.clear(area);
            canvas.rows(area, &rows);
        }
    }

    /// The map as it is shown just now, with a notice written on it.
    fn sights(&self, notice: &[Row]) -> Vec<Sight> {
        let spots = self.voice.spots();
        let mut map = spots.map();
        for (y, row) in (NOTICE.y()..).zip(notice) {
            let letters = row
                .0
                .iter()
                .flat_map(|span| span.text.chars().map(|glyph| Spot::new(glyph, span.ink)));
            for (x, spot) in (NOTICE.x()..WIDTH).zip(letters) {
                map[Spot::index(Pos::new(x, y))] = spot;
            }
        }
        if let Some(Content::Aim(aim)) = self.panel.as_ref().map(|panel| &panel.content) {
            for &at in &aim.line {
                map[Spot::index(at)].ink = Ink::Selected;
            }
        }
        let mut marks = self.marks.unwrap_or_default().to_vec();
        if let Some(glimpse) = self.glimpse() {
            map.fill(Spot::BLANK);
            marks = [glimpse, &[(self.hero(), spots.hero())]].concat();
        }
        for (at, spot) in marks.into_iter().filter(|(at, _)| at.is_on_map()) {
            map[Spot::index(at)] = spot.in_style(spots.map_style);
        }
        let all_in_sight = self.glimpse().is_some();
        Sight::all(&map, self.typesetter.theme, |at| all_in_sight || self.voice.view.in_sight(at))
    }

    fn draw_status(&self, canvas: &mut Canvas<'_>) {
        let cells = usize::from(self.layout().status.width);
        let mut rows: Vec<_> =
            self.voice.status().iter().map(|line| status_row(line, cells)).collect();
        if self.layout().sidebar.is_none()
            && let Some(last) = rows.last_mut()
        {
            for (word, ink) in self.voice.conditions() {
                let room = cells.saturating_sub(last.width() + 2);
                let fits = [word, clip(word, 4)].into_iter().find(|word| word.len() <= room);
                if let Some(word) = fits {
                    last.push(format!("  {word}"), ink);
                }
            }
        }
        canvas.rows(self.layout().status, &rows);
    }

    fn draw_sidebar(&self, canvas: &mut Canvas<'_>) {
        let Some(area) = self.layout().sidebar else { return };
        let height = self.layout().screen.height;
        let edge = vec![Row::new(canvas.theme.border().vertical_left, Ink::Border); height.into()];
        canvas.rows(Rect { height, ..area }, &edge);
        let inside = Rect { x: area.x + 2, width: area.width - 2, ..area };
        let (cells, lines) = (inside.width.into(), inside.height.into());
        canvas.rows(
            inside,
            &sidebar_rows(&sidebar(self.voice), self.keymap, canvas.theme, cells, lines),
        );
    }

    fn draw_log(&self, canvas: &mut Canvas<'_>) {
        let Some(log) = self.layout().log else { return };
        if log.y != self.layout().status.bottom() {
            let rule = canvas.theme.border().horizontal_top.repeat(log.width.into());
            canvas.row(Rect { y: log.y - 1, height: 1, ..log }, 0, &Row::new(rule, Ink::Border));
        }
        let lines = usize::from(log.height);
        let runs = message_log(self.history, 4 * lines + self.fresh, self.fresh);
        let rows = log_rows(&runs, log.width.into());
        canvas.rows(log, &rows[rows.len().saturating_sub(lines)..]);
    }

    /// The top line; or more than one, where messages cannot wait behind `--More--`.
    fn top_rows(&self) -> Vec<Row> {
        let mut rows = match &self.unread {
            Unread::More(line) => {
                return vec![line.clone().and(" ", Ink::Text).and(MORE, Ink::Selected)];
            }
            Unread::Lines(lines) => lines[lines.len().saturating_sub(MOST_LINES)..].to_vec(),
        };
        let cells = self.top_cells;
        let Some(prompt) = self.prompt_line(cells) else { return rows };
        match rows.pop_if(|last| last.width() + 2 + prompt.width() <= cells) {
            Some(last) => rows.push(last.and(" ", Ink::Text).then(prompt)),
            None => rows.extend(prompt.wrapped(cells)),
        }
        rows
    }

    fn prompt_line(&self, cells: usize) -> Option<Row> {
        match &self.panel {
            Some(panel) => prompt_row(panel, self.typesetter.device, cells),
            None => Some(Row::new("Count: ", Ink::Title).and(self.count?.to_string(), Ink::Text)),
        }
    }

    fn popup(&self) -> Option<Popup> {
        let Some(panel) = &self.panel else {
            return self.typesetter.card(&card(self.voice, self.hover?, true)?, self.hero());
        };
        match &panel.content {
            Content::Aim(aim) => self.typesetter.card(aim.card.as_ref()?, self.hero()),
            _ => self.typesetter.popup(panel, self.top_rows().len() as u16),
        }
    }
}
