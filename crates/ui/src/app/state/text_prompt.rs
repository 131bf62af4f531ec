//! Questions that are answered with a line of text.

use yendor_engine::Pos;
use yendor_engine::rules::ItemClass;

use super::Field;
use crate::style::{Ink, Row};

/// A question that a line of text answers.
pub struct TextPrompt {
    pub question: String,
    pub field: Field,
    pub purpose: Purpose,
}

pub enum Purpose {
    Label(char),
    Nickname(ItemClass, String),
    Mark(char),
    MonsterName(Pos),
    Quit(&'static str),
    Export,
    Gold,
    Level,
}

impl TextPrompt {
    pub fn is_about_quitting(&self) -> bool {
        matches!(self.purpose, Purpose::Quit(_))
    }

    pub fn row(&self, cells: usize) -> Row {
        let question = Row::new(format!("{} ", self.question), Ink::Title);
        let room = cells.saturating_sub(question.width() + 1);
        question.then(self.field.row(room))
    }
}
