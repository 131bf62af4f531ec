//! From a panel to the popup that shows it.

use yendor_engine::Pos;

use super::document::{document_rows, prose};
use super::form::form_rows;
use super::hints::hint_line;
use super::layout::Layout;
use super::list::list_rows;
use super::popup::{Place, Popup};
use crate::input::{Control, Hint};
use crate::panel::{Card, Content, Document, Form, KeyRole, List, Panel, Placement};
use crate::screens::{Extent, Measure};
use crate::style::Theme;

/// The lines kept under a list whose entries need their details.
const DETAIL_LINES: u16 = 4;

#[derive(Clone, Copy)]
pub struct Typesetter {
    pub layout: Layout,
    pub theme: Theme,
}

impl Typesetter {
    /// There is none for a panel that needs only the top line and the map. `top_lines` is how many
    /// the messages and the question take.
    pub(super) fn popup(&self, panel: &Panel, top_lines: u16) -> Option<Popup> {
        let popup = match &panel.content {
            Content::List(list) => self.list(list, panel, top_lines)?,
            Content::Form(form) => self.form(form, panel),
            Content::Document(document) => self.document(document, panel),
            _ => return None,
        };
        Some(popup)
    }

    fn place(&self, placement: Placement, top_lines: u16) -> Place {
        match placement {
            Placement::Page => Place::Cleared,
            Placement::Finale => Place::Stage,
            Placement::Aside => Place::TopRight(top_lines.max(1)),
            Placement::Dialog => Place::Middle,
            Placement::Near(cell) => match self.layout.place_of(cell) {
                Some(at) => Place::Beside { at, leftwards: false },
                None => Place::Middle,
            },
        }
    }

    fn list(&self, list: &List, panel: &Panel, top_lines: u16) -> Option<Popup> {
        let rows = Some(list_rows(list)).filter(|rows| !rows.is_empty())?;
        // A question about the pack stands on the top line instead.
        let title = if list.keys == KeyRole::PackLetters { "" } else { &panel.title };
        let chosen = list.entries.get(list.cursor);
        Some(Popup {
            cursor: chosen.map(|_| list.cursor),
            note: chosen.map(|entry| entry.details.clone()).unwrap_or_default(),
            note_room: if list.needs_details { DETAIL_LINES } else { 0 },
            is_under_prompt: list.search.is_some(),
            note_width: note_width(list),
            hint: hint_line(&panel.hints),
            ..Popup::new(self.place(list.placement, top_lines), title, rows)
        })
    }

    /// A form that is filled in order has keys of its own, so it explains them at length.
    fn form(&self, form: &Form, panel: &Panel) -> Popup {
        let is_explained = |hint: &Hint| form.in_order && hint.control != Control::Back;
        let (explained, others): (Vec<_>, Vec<_>) =
            panel.hints.iter().cloned().partition(is_explained);
        let main = self.layout.main;
        let rows = form_rows(form, &explained, main.width.into(), main.height > 14);
        Popup {
            cursor: if form.in_order { None } else { form.focus },
            hint: hint_line(&others),
            ..Popup::new(Place::Cleared, &panel.title, rows)
        }
    }

    fn document(&self, document: &Document, panel: &Panel) -> Popup {
        let Layout { screen, main, .. } = self.layout;
        let cells = match document.placement {
            Placement::Finale => screen.width,
            _ => main.width.saturating_sub(2).max(2),
        };
        let lines = screen.height.saturating_sub(1);
        let rows = document_rows(&document.blocks, self.theme, cells.into(), lines.into());
        Popup {
            scroll: document.scroll,
            hint: hint_line(&panel.hints),
            ..Popup::new(self.place(document.placement, 1), &panel.title, rows)
        }
    }

    /// It keeps to the side away from the hero, so that he is not hidden.
    pub(super) fn card(&self, card: &Card, hero: Pos) -> Option<Popup> {
        let cells = (usize::from(self.layout.main.width) / 2).saturating_sub(6).max(30);
        let rows = card.paragraphs.iter().flat_map(|it| prose(&it.text, it.ink, cells)).collect();
        let leftwards = card.at.x() < hero.x();
        let place = Place::Beside { at: self.layout.place_of(card.at)?, leftwards };
        Some(Popup::new(place, &card.title, rows))
    }
}

/// It goes by the longest details, so that a list keeps still under its cursor.
fn note_width(list: &List) -> u16 {
    match list.entries.iter().map(|entry| entry.details.len()).max() {
        None | Some(0) => 0,
        Some(..240) => 44,
        Some(_) => 64,
    }
}

impl Measure for Typesetter {
    fn extent(&self, panel: &Panel) -> Extent {
        match self.popup(panel, 1) {
            Some(popup) => {
                Extent { lines: popup.rows.len(), page: popup.page_length(&self.layout) }
            }
            None => Extent { lines: 0, page: 1 },
        }
    }
}
