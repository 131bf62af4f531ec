//! What a screen means, with nothing of where its cells go. Each host shows these in its own way.

#![allow(missing_docs, reason = "the other names say it all")]

mod content;
mod document;
mod form;
mod icon;
mod list;
mod placement;
mod prompt;
mod scores;
mod sidebar;
mod status;
mod tip;

pub use content::{Aim, Card, Content, Panel};
pub use document::{Block, Definition, Document, Lot, Section, Term};
pub use form::{Field, FieldValue, Form, Stepper};
pub use icon::Icon;
pub use list::{Entry, KeyRole, List};
pub use placement::Placement;
pub use prompt::{Expected, Prompt, TextInput};
pub use scores::{Career, ScoreOutcome, ScoreRow, ScoreTable, Scores, Tally};
pub use sidebar::{Fact, Gauge, PackEntry, Sidebar, Sighting};
pub use status::{Figure, StatusLine};
pub use tip::Tip;
