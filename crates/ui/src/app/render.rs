//! Puts the whole screen together.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use yendor_engine::{Drawn, Pos, WIDTH};

use super::App;
use super::state::{EndingStage, MenuKind, Mode};
use crate::draw::{Canvas, Layout, MORE, PixelMap, Place, Popup, Sight, UNSAVED, Viewport, panel};
use crate::pages::{history_rows, post_notice};
use crate::settings::Setting;
use crate::style::{Ink, Row, Spot, clip};

/// The most lines of messages that are shown over a prompt or a page.
const MOST_LINES: usize = 4;
/// Where a trading post's notice begins: under the room, in line with its floor.
const NOTICE: Pos = Pos::new(WIDTH / 4 + 1, 12);

impl App {
    /// Draws the whole screen, and returns where the cursor belongs if it should be shown.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let (layout, mut canvas) = self.begin_drawing(buffer)?;
        canvas.map(&layout, &self.sights(&post_notice(self.voice(), &self.keymap)));
        let (chosen, caret) = self.draw_words(&mut canvas, &layout);

        let hero = layout.place_of(self.game.view().hero_at());
        if self.settings.on(Setting::ScreenReader) {
            return match self.mode {
                Mode::Cursor(cursor) => layout.place_of(cursor.at),
                Mode::Prompt(_) | Mode::Text(_) => caret,
                Mode::Play | Mode::Glimpse(_) => hero,
                _ => chosen.or(Some(layout.screen.as_position())),
            };
        }
        match &self.mode {
            // A terminal's block cursor would reverse the highlight back again.
            Mode::Cursor(cursor) => {
                canvas.highlight(layout.place_of(cursor.at)?);
                None
            }
            // The cursor's colour suits only the terminal's own background, and could hide the hero.
            Mode::Play if canvas.theme.has_background() => None,
            Mode::Play if self.frames.is_empty() && self.hover.is_none() => hero,
            Mode::Play => None,
            _ if self.is_asking() => caret,
            _ => None,
        }
    }

    /// Draws all but the map, and returns that for the host to paint behind the rest, with the
    /// cell in which text is being typed.
    pub fn draw_through(
        &mut self,
        viewport: Viewport,
        buffer: &mut Buffer,
    ) -> Option<(PixelMap, Option<Position>)> {
        let (layout, mut canvas) = self.begin_drawing(buffer)?;
        let layout = layout.through(viewport);
        canvas.open(layout.map);
        self.draw_notice(&mut canvas, &layout);
        let (_, caret) = self.draw_words(&mut canvas, &layout);

        let view = self.game.view();
        let spots = self.voice().spots();
        let mut sights = self.sights(&[]);
        if !matches!(self.mode, Mode::Glimpse(_)) {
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
        let cursor = match self.mode {
            Mode::Cursor(cursor) => Some(cursor.at),
            Mode::Play => self.hover,
            _ => None,
        };
        let caret = if self.is_asking() { caret } else { None };
        Some((layout.pixel_map(sights, cursor), caret))
    }

    /// Clears the screen. There is no more to do if it is too small.
    fn begin_drawing<'a>(&mut self, buffer: &'a mut Buffer) -> Option<(Layout, Canvas<'a>)> {
        if buffer.area != self.screen {
            self.resize(buffer.area);
        }
        let layout = self.layout();
        let mut canvas = Canvas::new(buffer, self.theme());
        if layout.is_too_small() {
            canvas.too_small();
            // The top line is taken.
            self.draw_marker(&mut canvas, layout.screen.rows().next_back().unwrap_or_default());
            return None;
        }
        Some((layout, canvas))
    }

    /// Returns where the chosen entry of a list begins, and where the top line ends.
    fn draw_words(
        &self,
        canvas: &mut Canvas<'_>,
        layout: &Layout,
    ) -> (Option<Position>, Option<Position>) {
        self.draw_status(canvas, layout);
        self.draw_panes(canvas, layout);
        let chosen = self.popup(layout).and_then(|popup| popup.draw(canvas, layout));
        let mut caret = None;
        for (line, row) in self.top_rows().iter().enumerate() {
            canvas.clear(Rect { y: layout.main.y + line as u16, height: 1, ..layout.main });
            caret = Some(canvas.row(layout.main, line, row));
        }
        self.draw_marker(canvas, layout.main);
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

    fn is_asking(&self) -> bool {
        match &self.mode {
            Mode::Prompt(_) | Mode::Text(_) => true,
            Mode::Menu(menu) => matches!(menu.kind, MenuKind::Item(_) | MenuKind::Filtered(_)),
            _ => false,
        }
    }

    /// Through a viewport, a post's notice stays the size of text, at the foot of a window with room.
    fn draw_notice(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let mut rows = post_notice(self.voice(), &self.keymap);
        rows.retain(|row| !row.0.is_empty());
        let (width, height) =
            (rows.iter().map(Row::width).max().unwrap_or(0) as u16, rows.len() as u16);
        if layout.map.height > 2 * height + 2 {
            let x = layout.map.x + layout.map.width.saturating_sub(width) / 2;
            let area = Rect::new(x, layout.map.bottom() - height - 1, width, height);
            canvas.clear(area);
            canvas.rows(area, &rows);
        }
    }

    /// The map as it is shown just now, with a notice written on it.
    fn sights(&self, notice: &[Row]) -> Vec<Sight> {
        let view = self.game.view();
        let spots = self.voice().spots();
        let mut map = spots.map();
        for (y, row) in (NOTICE.y()..).zip(notice) {
            let spots = row
                .0
                .iter()
                .flat_map(|span| span.text.chars().map(|glyph| Spot::new(glyph, span.ink)));
            for (x, spot) in (NOTICE.x()..WIDTH).zip(spots) {
                map[Spot::index(Pos::new(x, y))] = spot;
            }
        }
        let mut marks = self.frames.front().map(|frame| frame.marks.clone()).unwrap_or_default();
        let glimpse = if let Mode::Glimpse(marks) = &self.mode { Some(marks) } else { None };
        if let Some(glimpse) = glimpse {
            map.fill(Spot::BLANK);
            marks = [&glimpse[..], &[(view.hero_at(), spots.hero())]].concat();
        }
        for (at, spot) in marks.into_iter().filter(|(at, _)| at.is_on_map()) {
            map[Spot::index(at)] = spot.in_style(spots.map_style);
        }
        Sight::all(&map, self.theme(), |at| glimpse.is_some() || view.in_sight(at))
    }

    fn draw_status(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let voice = self.voice();
        let cells = usize::from(layout.status.width);
        let mut rows = voice.status_rows(cells);
        if layout.panel.is_none()
            && let Some(last) = rows.last_mut()
        {
            for (word, ink) in voice.conditions() {
                let room = cells.saturating_sub(last.width() + 2);
                let fits = [word, clip(word, 4)].into_iter().find(|word| word.len() <= room);
                if let Some(word) = fits {
                    last.push(format!("  {word}"), ink);
                }
            }
        }
        canvas.rows(layout.status, &rows);
    }

    fn draw_panes(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let border = canvas.theme.border();
        if let Some(area) = layout.panel {
            let edge =
                vec![Row::new(border.vertical_left, Ink::Border); layout.screen.height.into()];
            canvas.rows(Rect { height: layout.screen.height, ..area }, &edge);
            let inside = Rect { x: area.x + 2, width: area.width - 2, ..area };
            let rows = panel(
                self.voice(),
                &self.keymap,
                canvas.theme,
                inside.width.into(),
                inside.height.into(),
            );
            canvas.rows(inside, &rows);
        }
        if let Some(log) = layout.log {
            if log.y != layout.status.bottom() {
                let rule = Row::new(border.horizontal_top.repeat(log.width.into()), Ink::Border);
                canvas.row(Rect { y: log.y - 1, height: 1, ..log }, 0, &rule);
            }
            let lines = usize::from(log.height);
            let rows =
                history_rows(&self.history, 4 * lines + self.fresh, self.fresh, log.width.into());
            canvas.rows(log, &rows[rows.len().saturating_sub(lines)..]);
        }
    }

    /// The top line; or more than one, where messages cannot wait behind `--More--`.
    fn top_rows(&self) -> Vec<Row> {
        let cells = self.line_cells();
        let singly = self.one_at_a_time();
        let closing = matches!(self.mode, Mode::Glimpse(_) | Mode::Over(EndingStage::LastWords))
            && !self.context.scripted;
        if self.more_is_waiting() || closing {
            let line = self.top_line.first_line(self.cells_before_more(), singly);
            return vec![line.and(" ", Ink::Text).and(MORE, Ink::Selected)];
        }
        let mut rows = self.top_line.lines(cells);
        rows.drain(..rows.len().saturating_sub(MOST_LINES));
        let Some(prompt) = self.prompt_line(cells) else { return rows };
        match rows.pop_if(|last| last.width() + 2 + prompt.width() <= cells) {
            Some(last) => rows.push(last.and(" ", Ink::Text).then(prompt)),
            None => rows.extend(prompt.wrapped(cells)),
        }
        rows
    }

    pub(super) fn prompt_line(&self, cells: usize) -> Option<Row> {
        match &self.mode {
            Mode::Prompt(prompt) => Some(self.prompt_row(*prompt)),
            Mode::Text(prompt) => Some(prompt.row(cells)),
            Mode::Menu(menu) => menu.headline(cells),
            Mode::Cursor(cursor) => Some(self.cursor_row(*cursor)),
            Mode::Play => self
                .count
                .map(|count| Row::new("Count: ", Ink::Title).and(count.to_string(), Ink::Text)),
            _ => None,
        }
    }

    pub(super) fn popup(&self, layout: &Layout) -> Option<Popup> {
        match &self.mode {
            Mode::Play => self.card(self.hover?, layout),
            Mode::Cursor(cursor) => self.card(cursor.at, layout),
            Mode::Menu(menu) if menu.entries.is_empty() => None,
            Mode::Menu(menu) => {
                let below_prompt = Place::TopRight(self.top_rows().len().max(1) as u16);
                let popup = menu.popup();
                Some(if matches!(menu.place, Place::TopRight(_)) {
                    Popup { place: below_prompt, ..popup }
                } else {
                    popup
                })
            }
            Mode::Page(page) => Some(self.page_popup(page)),
            Mode::Options(screen) => Some(self.options_popup(screen)),
            Mode::Allocation(sheet) => Some(self.allocation_popup(sheet)),
            Mode::Over(stage) => self.ending_popup(stage, layout),
            Mode::Prompt(_) | Mode::Text(_) | Mode::Glimpse(_) => None,
        }
    }
}
