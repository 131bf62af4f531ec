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
    /// The controls that are worth telling of, the most needed first. A list's own act on the entry
    /// under its cursor.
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

    /// Its hints and whatever any panel of its kind can do, for a host to put on buttons. Such a
    /// host scrolls by itself, and makes entries and fields its own controls.
    pub fn controls(&self) -> Controls {
        let close = Control::Back.to("close");
        let (stance, first, last) = match &self.content {
            Content::Prompt(prompt) => {
                let (stance, answers) = prompt_controls(prompt);
                (stance, answers, vec![Control::Back.to("cancel")])
            }
            Content::List(list) if list.search.is_some() => (Stance::Typing, vec![], vec![close]),
            Content::Form(_) => (Stance::Typing, vec![], vec![close]),
            Content::Document(document) if document.placement == Placement::Finale => {
                (Stance::Answering, vec![], vec![])
            }
            Content::Aim(aim) if aim.takes_direction => (Stance::Answering, arrows(), vec![close]),
            Content::List(_) | Content::Document(_) | Content::Aim(_) => {
                (Stance::Answering, vec![], vec![close])
            }
            Content::Pause | Content::Glimpse(_) => {
                (Stance::Answering, vec![], vec![Control::More.to("go on")])
            }
        };
        // A hint's own word replaces the usual one, and the button keeps its place.
        let own = |usual: &Hint| self.hints.iter().find(|hint| hint.control == usual.control);
        let is_usual = |hint: &&Hint| last.iter().any(|usual| usual.control == hint.control);
        let mut buttons = first;
        buttons.extend(self.hints.iter().filter(|hint| !is_usual(hint)).cloned());
        buttons.extend(last.iter().map(|usual| own(usual).unwrap_or(usual).clone()));
        let closes = buttons.iter().any(|hint| hint.control == Control::Back);
        buttons.retain(|hint| match (hint.control, &self.content) {
            (Control::Type(_) | Control::Change, _) => false,
            (Control::Accept, Content::List(_)) => false,
            (Control::Accept, Content::Form(form)) => form.in_order,
            (Control::More, _) => !closes,
            _ => true,
        });
        Controls { stance, buttons }
    }
}

fn arrows() -> Vec<Hint> {
    use Direction::*;
    const WAYS: [(Direction, &str); 8] = [
        (NorthWest, "northwest"),
        (North, "north"),
        (NorthEast, "northeast"),
        (West, "west"),
        (East, "east"),
        (SouthWest, "southwest"),
        (South, "south"),
        (SouthEast, "southeast"),
    ];
    WAYS.map(|(way, name)| Control::Point(way).to(name)).into()
}

fn prompt_controls(prompt: &Prompt) -> (Stance, Vec<Hint>) {
    let (stance, mut buttons) = match prompt.expected {
        Expected::NothingElse => (Stance::Answering, Vec::new()),
        Expected::AnyKey => (Stance::AnyKey, Vec::new()),
        Expected::Direction => (Stance::Answering, arrows()),
        Expected::Text(_) => (Stance::Typing, vec![Control::Accept.to("done")]),
    };
    buttons.extend(prompt.answers.iter().chain(&prompt.other_answers).cloned());
    (stance, buttons)
}
