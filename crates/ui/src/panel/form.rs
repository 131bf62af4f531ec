use super::prompt::TextInput;
use crate::style::Row;

/// Values to fill in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub fields: Vec<Field>,
    /// The field that keys go to, if any does.
    pub focus: Option<usize>,
    /// Whether the fields are filled in one after another, so that the focus cannot be moved.
    pub in_order: bool,
    /// What the values come to.
    pub summary: Option<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its name. An option's is the one in `config.toml`.
    pub label: String,
    pub value: FieldValue,
    /// An option in plain words, fit to be its title; or a note on a number.
    pub about: String,
    /// The same as a number to step up and down, for a host that has buttons.
    pub stepper: Option<Stepper>,
}

/// A number, and how far it can go while the other fields stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stepper {
    pub value: u8,
    pub least: u8,
    pub most: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldValue {
    Switch(bool),
    Choice {
        chosen: &'static str,
        all: Vec<&'static str>,
    },
    Text(String),
    /// A text that is being typed.
    Editing(TextInput),
    /// A number, once it has been given.
    Number(Option<u8>),
    /// The number that is being typed, with any first digit.
    Counting {
        tens: Option<u8>,
        least: u8,
        most: u8,
    },
    /// Something that cannot be changed.
    Fixed(String),
}
