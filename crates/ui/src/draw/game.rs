//! Puts the whole screen together.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use yendor_engine::{Pos, WIDTH};

use super::canvas::Canvas;
use super::document::log_rows;
use super::layout::Layout;
use super::popup::Popup;
use super::prompt::prompt_row;
use super::sidebar::sidebar_rows;
use super::status::status_row;
use super::tip::draw_tip;
use super::top_line::{MORE, UNSAVED};
use super::typesetter::Typesetter;
use crate::input::Target;
use crate::keymap::Keymap;
use crate::pages::{card, message_log, post_notice, sidebar};
use crate::panel::{Content, KeyRole, Panel, Tip};
use crate::presentation::{MapView, Sight};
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
    /// Follows the hero or the cursor.
    pub fn focused(mut self) -> Self {
        let focus = self.aimed_at().unwrap_or(self.hero());
        self.typesetter.layout = self.typesetter.layout.focused(focus);
        self
    }

    /// Returns where the cursor belongs, if it should be shown.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let mut canvas = self.clear(buffer)?;
        let layout = self.layout();
        let content = self.panel.as_ref().map(|panel| &panel.content);
        canvas
            .map(layout, &MapView::of(self.voice, content, self.marks.unwrap_or_default()).sights);
        if !matches!(content, Some(Content::Glimpse(_))) {
            canvas.map(layout, &self.notice());
        }
        let (chosen, caret) = self.draw_words(&mut canvas);

        let hero = layout.place_of(self.hero());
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

    /// What is at a place on the screen.
    pub fn target(&self, at: Position) -> Target {
        let has_entries =
            |panel: &&Panel| matches!(panel.content, Content::List(_) | Content::Form(_));
        let popup = self.panel.as_ref().filter(has_entries).and_then(|_| self.popup());
        let entry = popup.and_then(|popup| popup.row_at(self.layout(), at));
        Target { cell: self.layout().cell_at(at), entry, item: None }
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

    /// A trading post's notice, which is written on the map.
    fn notice(&self) -> Vec<Sight> {
        let mut sights = Vec::new();
        for (y, row) in (NOTICE.y()..).zip(post_notice(self.voice, self.keymap)) {
            let letters = row
                .0
                .iter()
                .flat_map(|span| span.text.chars().map(|glyph| Spot::new(glyph, span.ink)));
            let cells = (NOTICE.x()..WIDTH).map(|x| Pos::new(x, y));
            sights.extend(cells.zip(letters).map(|(at, spot)| Sight::new(at, spot)));
        }
        sights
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
            Some(panel) => prompt_row(panel, cells),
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
