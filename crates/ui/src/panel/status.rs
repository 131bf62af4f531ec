use yendor_variants::interface::Stat;

use crate::style::{Ink, Row};

/// The figures of one of a game's status lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusLine {
    pub figures: Vec<Figure>,
    /// Whether the game writes them with no padding, and no space after a label.
    pub close_labels: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// It is empty where the value speaks for itself.
    pub label: &'static str,
    pub stat: Stat,
    pub value: String,
    /// Its maximum, or its best so far.
    pub most: Option<String>,
    pub ink: Ink,
}

impl StatusLine {
    /// As the original wrote it.
    pub fn spelled_out(&self) -> Row {
        let mut row = Row::default();
        for figure in &self.figures {
            if !row.0.is_empty() {
                row.push("  ", Ink::Text);
            }
            if !figure.label.is_empty() {
                row.push(self.label_of(figure), Ink::Faint);
            }
            let room = match figure.stat {
                Stat::Gold if !self.close_labels => 5,
                Stat::Protection | Stat::ArmorClass if !self.close_labels => 2,
                _ => 0,
            };
            row.push(format!("{:room$}", figure.aligned()), figure.ink);
        }
        row
    }

    pub(crate) fn label_of(&self, figure: &Figure) -> String {
        format!("{}:{}", figure.label, if self.close_labels { "" } else { " " })
    }
}

impl Figure {
    /// As `7(12)`, with spaces before it so that it keeps its length as it changes.
    pub(crate) fn aligned(&self) -> String {
        let digits = match (self.stat, &self.most) {
            (Stat::HitPoints, Some(most)) => most.len(),
            (Stat::Strength | Stat::StrengthAndBest, _) => 2,
            _ => 0,
        };
        match &self.most {
            Some(most) => format!("{:>digits$}({most})", self.value),
            None => format!("{:>digits$}", self.value),
        }
    }
}
