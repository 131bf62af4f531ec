//! Whatever is open over the map.

use serde::Serialize;
use yendor_ui::Control;
use yendor_ui::panel::{
    Card, Content, Entry, Expected, Field, FieldValue, List, Panel, Placement, Stepper, TextInput,
};

use super::document::{BlockFrame, block};
use super::map::pair;
use super::painter::{Button, Figure, Painter, is_no};
use super::text::{self, Text, Words};

#[derive(Debug, Serialize)]
pub struct PanelFrame {
    title: String,
    /// `strip` leaves the map in reach. All the others are dialogs.
    place: &'static str,
    /// The cell that it is about.
    near: Option<(i32, i32)>,
    body: Body,
    buttons: Vec<Button>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Body {
    Question {
        takes_any_key: bool,
    },
    Text {
        text: String,
        is_selected: bool,
    },
    List {
        entries: Vec<EntryFrame>,
        cursor: usize,
        search: Option<String>,
        if_empty: &'static str,
        /// Whether details go under `each` entry, are `shared` by all, or are the `cursor`'s.
        details: &'static str,
    },
    Form {
        fields: Vec<FieldFrame>,
        focus: Option<usize>,
        summary: Text,
    },
    Document {
        blocks: Vec<BlockFrame>,
        starts_at_end: bool,
    },
    Aim {
        description: String,
    },
    Pause {
        is_glimpse: bool,
    },
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct EntryFrame {
    key: Option<String>,
    icon: Option<Figure>,
    label: Text,
    price: Option<Words>,
    cost: Option<Words>,
    remark: Text,
    details: String,
    is_dim: bool,
}

#[derive(Debug, Serialize)]
struct FieldFrame {
    label: String,
    about: String,
    value: ValueFrame,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum ValueFrame {
    Switch {
        on: bool,
    },
    Choice {
        chosen: &'static str,
        all: Vec<&'static str>,
    },
    Text {
        text: String,
    },
    /// A text that keys have begun to edit.
    Editing {
        text: String,
    },
    Stepper {
        value: u8,
        least: u8,
        most: u8,
    },
    Fixed {
        text: String,
    },
}

pub fn card_of(panel: &Panel) -> Option<Card> {
    if let Content::Aim(aim) = &panel.content { aim.card.clone() } else { None }
}

impl PanelFrame {
    pub fn new(panel: &Panel, painter: &Painter<'_>) -> Self {
        let dialog = Some(Placement::Dialog);
        let (placement, body) = match &panel.content {
            Content::Prompt(prompt) => match &prompt.expected {
                Expected::Direction => (None, Body::Question { takes_any_key: false }),
                Expected::NothingElse => (dialog, Body::Question { takes_any_key: false }),
                Expected::AnyKey => (dialog, Body::Question { takes_any_key: true }),
                Expected::Text(TextInput { text, is_selected }) => {
                    (dialog, Body::Text { text: text.clone(), is_selected: *is_selected })
                }
            },
            Content::List(list) => (Some(list.placement), list_body(list, painter)),
            Content::Form(form) => {
                let fields = form.fields.iter().map(field).collect();
                let summary = form.summary.as_ref().map(text::of_row).unwrap_or_default();
                (dialog, Body::Form { fields, focus: form.focus, summary })
            }
            Content::Document(document) => {
                let blocks = document.blocks.iter().map(|it| block(it, painter)).collect();
                let starts_at_end = document.scroll == usize::MAX;
                (Some(document.placement), Body::Document { blocks, starts_at_end })
            }
            Content::Aim(aim) => (None, Body::Aim { description: aim.description.clone() }),
            Content::Pause => (None, Body::Pause { is_glimpse: false }),
            Content::Glimpse(_) => (None, Body::Pause { is_glimpse: true }),
        };
        let (place, near) = match placement {
            None => ("strip", None),
            Some(Placement::Page) => ("page", None),
            Some(Placement::Finale) => ("finale", None),
            Some(Placement::Aside) => ("aside", None),
            Some(Placement::Dialog) => ("dialog", None),
            Some(Placement::Near(cell)) => ("near", Some(pair(cell))),
        };
        let mut hints = panel.controls().buttons;
        // Where there is a no, that is the way out.
        if hints.iter().any(is_no) {
            hints.retain(|hint| hint.control != Control::Back);
        }
        let buttons = painter.buttons(&hints);
        Self { title: panel.title.clone(), place, near, body, buttons }
    }
}

/// A thing's details would make its list too long, and it has a menu of its own that gives them.
fn list_body(list: &List, painter: &Painter<'_>) -> Body {
    let entries = &list.entries;
    let is_of_things = entries.iter().any(|entry| entry.icon.is_some());
    let is_shared =
        !list.needs_details && entries.windows(2).all(|two| two[0].details == two[1].details);
    let has_any = entries.iter().any(|entry| !entry.details.is_empty());
    let details = if has_any && (is_of_things || list.search.is_some()) {
        "cursor"
    } else if is_shared {
        "shared"
    } else {
        "each"
    };
    let entry = |(index, entry): (usize, &Entry)| EntryFrame {
        key: entry.key.map(|key| key.to_string()),
        icon: entry.icon.map(|icon| painter.icon(icon)),
        label: text::of_row(&entry.label),
        price: entry.price.as_ref().map(Words::of),
        cost: entry.cost.as_ref().map(Words::of),
        remark: text::of_row(&entry.remark),
        details: if details == "each" || index == list.cursor {
            entry.details.clone()
        } else {
            String::new()
        },
        is_dim: entry.is_dim,
    };
    Body::List {
        entries: entries.iter().enumerate().map(entry).collect(),
        cursor: list.cursor,
        search: list.search.as_ref().map(|input| input.text.clone()),
        if_empty: list.if_empty,
        details,
    }
}

fn field(field: &Field) -> FieldFrame {
    let value = match (field.stepper, &field.value) {
        (Some(_), &FieldValue::Counting { tens: Some(value), .. }) => {
            ValueFrame::Stepper { value, least: value, most: value }
        }
        (Some(Stepper { value, least, most }), _) => ValueFrame::Stepper { value, least, most },
        (None, FieldValue::Switch(on)) => ValueFrame::Switch { on: *on },
        (None, FieldValue::Choice { chosen, all }) => {
            ValueFrame::Choice { chosen, all: all.clone() }
        }
        (None, FieldValue::Text(text)) => ValueFrame::Text { text: text.clone() },
        (None, FieldValue::Editing(input)) => ValueFrame::Editing { text: input.text.clone() },
        (None, FieldValue::Fixed(text)) => ValueFrame::Fixed { text: text.clone() },
        (None, FieldValue::Number(number) | FieldValue::Counting { tens: number, .. }) => {
            ValueFrame::Fixed { text: number.map(|it| it.to_string()).unwrap_or_default() }
        }
    };
    FieldFrame { label: field.label.clone(), about: field.about.clone(), value }
}
