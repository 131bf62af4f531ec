//! The types that an option can have, and how each is read from text.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};
use yendor_engine::rules::ClassRules;
use yendor_engine::{TEXT_LIMIT, clean_text};
use yendor_variants::Variant;
use yendor_variants::interface::ListStyle;

use crate::commands::letters;
use crate::style::Scheme;

/// The most characters in a file's path.
pub const PATH_LIMIT: usize = 1024;
/// The `class` option of a player who chooses in each game.
const ASK: &str = "ask";

/// The value of any option, for a screen or a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Switch(bool),
    Choice {
        chosen: &'static str,
        all: Vec<&'static str>,
    },
    /// A choice whose first letters do not tell its names apart, so it is typed.
    Word {
        chosen: &'static str,
        all: Vec<&'static str>,
    },
    Percent(u8),
    Text(String),
    Path(String),
}

impl Value {
    pub fn is_path(&self) -> bool {
        matches!(self, Self::Path(_))
    }
}

/// In the form that reads back as itself.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(f),
            Self::Choice { chosen, .. } | Self::Word { chosen, .. } => chosen.fmt(f),
            Self::Percent(percent) => percent.fmt(f),
            Self::Text(text) | Self::Path(text) => text.fmt(f),
        }
    }
}

pub trait OptionType: Sized {
    /// Reads what a person wrote, or says what is wrong with it, to follow the option's name.
    fn read(text: &str) -> Result<Self, String>;

    fn value(&self) -> Value;

    /// What to tell him if it was read, but not as he wrote it.
    fn notice(_text: &str) -> Option<String> {
        None
    }
}

fn must_be(wanted: &str, text: &str) -> String {
    format!("must be {wanted}, not {}", quoted(text))
}

/// Someone's text, made short and safe enough for a warning.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", clean_text(text))
}

impl OptionType for bool {
    fn read(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "true" | "t" | "yes" | "y" | "on" | "1" => Ok(true),
            "false" | "f" | "no" | "n" | "off" | "0" => Ok(false),
            _ => Err(must_be("true or false", text)),
        }
    }

    fn value(&self) -> Value {
        Value::Switch(*self)
    }
}

impl OptionType for String {
    fn read(text: &str) -> Result<Self, String> {
        let clean = clean_text(text);
        if clean.is_empty() { Err("cannot be empty".into()) } else { Ok(clean) }
    }

    fn value(&self) -> Value {
        Value::Text(self.clone())
    }

    fn notice(text: &str) -> Option<String> {
        let length = text.trim().chars().filter(|c| !c.is_control()).count();
        (length > TEXT_LIMIT).then(|| format!("was cut to {TEXT_LIMIT} characters"))
    }
}

/// An enum whose cases are chosen by their names, or by the start of one.
trait Choice: Copy + VariantArray + Into<&'static str> {
    fn names() -> Vec<&'static str> {
        Self::VARIANTS.iter().map(|&case| case.into()).collect()
    }
}

impl Choice for ListStyle {}
impl Choice for Pet {}
impl Choice for Scheme {}

impl<T: Choice> OptionType for T {
    fn read(text: &str) -> Result<Self, String> {
        let start = letters(text).replace("colour", "color");
        let begins = |&case: &Self| !start.is_empty() && letters(case.into()).starts_with(&start);
        let found = Self::VARIANTS.iter().copied().find(begins);
        found.ok_or_else(|| must_be(&format!("one of {}", Self::names().join(", ")), text))
    }

    fn value(&self) -> Value {
        Value::Choice { chosen: (*self).into(), all: Self::names() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pet {
    Any,
    Dog,
    Cat,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(pub u8);

impl OptionType for Percent {
    fn read(text: &str) -> Result<Self, String> {
        match text.trim().trim_end_matches('%').parse() {
            Ok(percent @ ..=100) => Ok(Self(percent)),
            _ => Err(must_be("a number from 0 to 100", text)),
        }
    }

    fn value(&self) -> Value {
        Value::Percent(self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FilePath(pub Option<String>);

impl OptionType for FilePath {
    fn read(text: &str) -> Result<Self, String> {
        if text.chars().count() > PATH_LIMIT || text.contains(char::is_control) {
            let wanted = format!("a path of up to {PATH_LIMIT} printable characters");
            return Err(must_be(&wanted, text));
        }
        let path = text.trim();
        Ok(Self((!path.is_empty()).then(|| path.into())))
    }

    fn value(&self) -> Value {
        Value::Path(self.0.clone().unwrap_or_default())
    }
}

/// The name of a character class, unless the player is to be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassName(pub Option<&'static str>);

impl OptionType for ClassName {
    fn read(text: &str) -> Result<Self, String> {
        let word = text.trim().to_lowercase();
        if word.is_empty() || word == ASK {
            return Ok(Self(None));
        }
        if let Some(class) = class_rules().find_map(|rules| rules.matching(&word)) {
            return Ok(Self(Some(class.name)));
        }
        let names: Vec<_> = class_names().collect();
        Err(must_be(&format!("one of {}", names.join(", ")), text))
    }

    fn value(&self) -> Value {
        let all = [ASK].into_iter().chain(class_names()).collect();
        Value::Word { chosen: self.0.unwrap_or(ASK), all }
    }
}

fn class_rules() -> impl Iterator<Item = ClassRules> {
    Variant::ALL.iter().filter_map(|variant| variant.rules().classes)
}

fn class_names() -> impl Iterator<Item = &'static str> {
    class_rules().flat_map(|rules| rules.classes).map(|class| class.name)
}
