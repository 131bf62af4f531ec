use yendor_engine::{Direction, Pos};

use super::document::Document;
use super::form::Form;
use super::list::List;
use super::placement::Placement;
use super::prompt::{Expected, Prompt};
use crate::input::{Control, Controls, Hint, Stance};
use crate::style::{Span, Spot};

/// One screen, as a host is to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub title: String,
    pub content: Content,
    /// The controls that are worth telling of, the most needed first.
    pub hints: Vec<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Prompt(Prompt),
    List(List),
    Form(Form),
    Document(Document),
    Aim(Aim),
    /// The map and the last messages, until the player goes on.
    Pause,
    /// The same, with only these cells and the hero in place of the map.
    Glimpse(Vec<(Pos, Spot)>),
}

/// A cursor on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    pub at: Pos,
    /// The cells through which a shot would fly to it.
    pub line: Vec<Pos>,
    /// Whether a direction answers it too, rather than moving the cursor.
    pub takes_direction: bool,
    /// What is there.
    pub description: String,
    pub card: Option<Card>,
}

/// What is known of the thing in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub at: Pos,
    pub title: String,
    pub paragraphs: Vec<Span>,
}

impl Panel {
    pub(crate) fn new(title: impl Into<String>, content: Content) -> Self {
        Self { title: title.into(), content, hints: Vec::new() }
    }

    pub(crate) fn hinting(self, hints: impl IntoIterator<Item = Hint>) -> Self {
        Self { hints: hints.into_iter().collect(), ..self }
    }

    /// Its hints and whatever any panel of its kind can do, for a host to put on buttons.
    pub fn controls(&self) -> Controls {
        let up = Control::Point(Direction::North).to("up");
        let down = Control::Point(Direction::South).to("down");
        let close = Control::Back.to("close");
        let (stance, first, last) = match &self.content {
            Content::Prompt(prompt) => {
                let (stance, answers) = prompt_controls(prompt);
                (stance, answers, vec![Control::Back.to("cancel")])
            }
            Content::List(list) => {
                let stance = if list.search.is_some() { Stance::Listing } else { Stance::Reading };
                let more = Control::Point(Direction::SouthEast).to("more");
                (stance, vec![up, down, more], vec![Control::Accept.to("choose"), close])
            }
            Content::Form(form) if form.in_order => (Stance::Listing, Vec::new(), vec![close]),
            Content::Form(_) => (Stance::Listing, vec![up, down], vec![close]),
            Content::Document(document) if document.placement == Placement::Finale => {
                (Stance::Reading, Vec::new(), Vec::new())
            }
            Content::Document(_) => {
                let back = Control::Point(Direction::NorthEast).to("back");
                (Stance::Reading, vec![back], vec![Control::More.to("more"), close])
            }
            Content::Aim(aim) if aim.takes_direction => (Stance::Answering, arrows(), vec![close]),
            Content::Aim(_) => (Stance::Answering, Vec::new(), vec![close]),
            Content::Pause | Content::Glimpse(_) => {
                (Stance::Answering, Vec::new(), vec![Control::More.to("go on")])
            }
        };
        // A hint's own word replaces the usual one, and the button keeps its place.
        let own = |usual: &Hint| self.hints.iter().find(|hint| hint.control == usual.control);
        let is_usual = |hint: &&Hint| last.iter().any(|usual| usual.control == hint.control);
        let mut buttons = first;
        buttons.extend(self.hints.iter().filter(|hint| !is_usual(hint)).cloned());
        buttons.extend(last.iter().map(|usual| own(usual).unwrap_or(usual).clone()));
        buttons.retain(|hint| !matches!(hint.control, Control::Type(_)));
        Controls { stance, buttons }
    }
}

fn arrows() -> Vec<Hint> {
    use Direction::*;
    const ARROWS: [(Direction, &str); 8] = [
        (NorthWest, "↖"),
        (North, "↑"),
        (NorthEast, "↗"),
        (West, "←"),
        (East, "→"),
        (SouthWest, "↙"),
        (South, "↓"),
        (SouthEast, "↘"),
    ];
    ARROWS.map(|(way, arrow)| Control::Point(way).to(arrow)).into()
}

fn prompt_controls(prompt: &Prompt) -> (Stance, Vec<Hint>) {
    let (stance, mut buttons) = match prompt.expected {
        Expected::NothingElse => (Stance::Answering, Vec::new()),
        Expected::Direction => (Stance::Answering, arrows()),
        Expected::AnyKey => (Stance::Typing, Vec::new()),
        Expected::Text(_) => (Stance::Typing, vec![Control::Accept.to("done")]),
    };
    buttons.extend(prompt.answers.iter().chain(&prompt.other_answers).cloned());
    (stance, buttons)
}
