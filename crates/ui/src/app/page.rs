//! Text to read and scroll.

use yendor_engine::Direction;

use super::App;
use super::state::{EndingStage, Mode, Page, Topic};
use crate::draw::{Place, Popup};
use crate::input::Key;
use crate::pages::{ScoreTable, help, history_rows};
use crate::settings::Setting;
use crate::style::Row;
use crate::words::capitalized;

impl App {
    /// Answers [`Request::ShowScores`](super::Request::ShowScores).
    pub fn show_scores(&mut self, lists: Vec<ScoreTable>) {
        match &mut self.mode {
            Mode::Over(EndingStage::Scores(page)) => page.topic = Topic::Scores(lists),
            Mode::Over(_) => {}
            _ => self.open_page(Topic::Scores(lists)),
        }
    }

    pub(super) fn open_page(&mut self, topic: Topic) {
        let scroll = if matches!(topic, Topic::History) { usize::MAX } else { 0 };
        self.mode = Mode::Page(Page { topic, scroll });
    }

    /// Where lists go; nowhere, if they are given one line at a time.
    pub(super) fn list_place(&self) -> Option<Place> {
        match self.settings.text(Setting::Inven) {
            style if style == "slow" || self.settings.on(Setting::Step) => None,
            _ if self.settings.on(Setting::Overlay) => Some(Place::TopRight(1)),
            "overwrite" => Some(Place::TopRight(1)),
            _ => Some(Place::Cleared),
        }
    }

    /// Shows a list in the style that the player has chosen. A single line is just a message.
    pub(super) fn present(&mut self, title: &str, rows: Vec<Row>) {
        match self.list_place() {
            Some(place) if rows.len() > 1 => {
                self.open_page(Topic::List { title: title.into(), rows, place })
            }
            _ => {
                self.listing = rows.len() > 1;
                let lines = rows.iter().map(Row::plain).filter(|line| !line.is_empty());
                // A pack letter keeps its case.
                let lettered = |line: &str| line.chars().nth(1) == Some(')');
                for line in lines {
                    self.say(if lettered(&line) { line } else { capitalized(&line) });
                }
            }
        }
    }

    pub(super) fn page_popup(&self, page: &Page) -> Popup {
        let cells = usize::from(self.layout().main.width).saturating_sub(2).max(2);
        let popup = match &page.topic {
            Topic::Help { explains } => {
                let rows = help(self.voice(), &self.keymap, self.theme(), cells);
                let hint = if *explains {
                    "Space: more  a key: explain it  Esc"
                } else {
                    "Space: more  Esc"
                };
                Popup::new(Place::Cleared, self.variant().title(), rows).hinted(hint)
            }
            Topic::History => {
                let rows = history_rows(&self.history, usize::MAX, usize::MAX, cells);
                Popup::new(Place::Cleared, "Messages", rows).hinted("arrows scroll, Esc closes")
            }
            Topic::Scores(lists) => {
                let rows = lists
                    .iter()
                    .flat_map(|list| list.table(cells).into_iter().chain([Row::default()]));
                Popup::new(Place::Cleared, "Scores", rows.collect()).hinted("Esc closes")
            }
            Topic::List { title, rows, place } => {
                Popup::new(*place, title, rows.clone()).hinted("Space or Esc closes")
            }
        };
        Popup { scroll: page.scroll, ..popup }
    }

    pub(super) fn page_key(&mut self, mut page: Page, key: Key) {
        if let Topic::Help { explains } = &mut page.topic
            && std::mem::take(explains)
            && !key.dismisses()
            && key.arrow().is_none()
        {
            self.glance();
            if key.typed() != Some('*') {
                return self.explain_key(key);
            }
        }
        let popup = self.page_popup(&page);
        if self.scroll(&mut page, &popup, key) {
            self.mode = Mode::Page(page);
        }
    }

    /// Returns whether the page stays open.
    pub(super) fn scroll(&self, page: &mut Page, popup: &Popup, key: Key) -> bool {
        let length = popup.page_length(&self.layout());
        let end = popup.rows.len().saturating_sub(length);
        let at = page.scroll.min(end);
        if key.cancels() || key.accepts() {
            return false;
        }
        page.scroll = match (key.typed(), key.arrow()) {
            (Some('q'), _) => return false,
            (Some(' '), _) if at == end => return false,
            (Some('j'), _) | (_, Some(Direction::South)) => at + 1,
            (Some('k'), _) | (_, Some(Direction::North)) => at.saturating_sub(1),
            (Some(' '), _) | (_, Some(Direction::SouthEast | Direction::East)) => at + length,
            (Some('b'), _) | (_, Some(Direction::NorthEast | Direction::West)) => {
                at.saturating_sub(length)
            }
            (_, Some(Direction::NorthWest)) => 0,
            (_, Some(Direction::SouthWest)) => end,
            _ => at,
        };
        true
    }
}
