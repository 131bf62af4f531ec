//! The status line.

use yendor_engine::Hunger;
use yendor_engine::rules::Condition;
use yendor_variants::interface::{Field, Stat};

use super::Voice;
use crate::style::{Ink, Row};

impl Voice<'_> {
    /// The status lines, squeezed if they would not fit in so many cells.
    pub fn status_rows(self, cells: usize) -> Vec<Row> {
        let fit = |fields: &&[Field]| {
            let mut rows = [Spacing::Full, Spacing::Tight, Spacing::Bare]
                .into_iter()
                .map(|it| self.status_row(fields, it));
            rows.find(|row| row.width() <= cells)
                .unwrap_or_else(|| self.status_row(fields, Spacing::Vital))
        };
        self.interface.status.iter().map(fit).collect()
    }

    fn status_row(self, fields: &[Field], spacing: Spacing) -> Row {
        let mut row = Row::default();
        for &(label, stat) in fields {
            let (value, padding, ink) = self.figure(stat);
            if value.is_empty()
                || (spacing == Spacing::Vital && matches!(stat, Stat::Gold | Stat::Experience))
            {
                continue;
            }
            if !row.0.is_empty() {
                row.push(if spacing == Spacing::Full { "  " } else { " " }, Ink::Text);
            }
            match spacing {
                _ if label.is_empty() => {}
                Spacing::Full | Spacing::Tight => row.push(format!("{label}: "), Ink::Faint),
                Spacing::Bare | Spacing::Vital => {
                    row.push(label.chars().take(1).collect::<String>(), Ink::Faint)
                }
            }
            match spacing {
                Spacing::Full => row.push(format!("{value:padding$}"), ink),
                _ => row.push(value.trim_start(), ink),
            }
        }
        row
    }

    /// A figure, the columns that it is padded to, and its ink.
    pub fn figure(self, stat: Stat) -> (String, usize, Ink) {
        let status = self.view.status();
        let sapped = if status.strength < status.best_strength { Ink::Warning } else { Ink::Text };
        match stat {
            Stat::Depth => (self.view.depth().to_string(), 0, Ink::Text),
            Stat::Gold => (status.gold.to_string(), 5, Ink::Gold),
            Stat::HitPoints => {
                let digits = status.max_hp.to_string().len();
                let ink = match self.health_ink() {
                    Ink::Bad => Ink::Alarm,
                    ink => ink,
                };
                (format!("{:digits$}({})", status.hp.max(0), status.max_hp), 0, ink)
            }
            Stat::Strength => (format!("{:>2}", status.strength), 0, sapped),
            Stat::StrengthAndBest => {
                (format!("{:>2}({})", status.strength, status.best_strength), 0, sapped)
            }
            Stat::Protection => ((10 - status.armor_class).to_string(), 2, Ink::Text),
            Stat::ArmorClass => (status.armor_class.to_string(), 2, Ink::Text),
            Stat::Experience => (format!("{}/{}", status.level, status.experience), 0, Ink::Text),
            Stat::Hunger([hungry, weak, faint]) => match status.hunger {
                Hunger::Fed => (String::new(), 0, Ink::Text),
                Hunger::Hungry => ((*hungry).into(), 0, Ink::Warning),
                Hunger::Weak => ((*weak).into(), 0, Ink::Alarm),
                Hunger::Faint => ((*faint).into(), 0, Ink::Alarm),
            },
        }
    }

    pub fn health_ink(self) -> Ink {
        let status = self.view.status();
        if self.settings.is_low(status.hp, status.max_hp) {
            Ink::Bad
        } else if status.hp <= status.max_hp / 2 {
            Ink::Warning
        } else {
            Ink::Good
        }
    }

    /// What ails or aids the hero, other than hunger.
    pub fn conditions(self) -> impl Iterator<Item = (&'static str, Ink)> {
        let status = self.view.status();
        let is = |condition| status.conditions.contains(condition);
        [
            (status.helpless, "Helpless", Ink::Bad),
            (status.gripped, "Held", Ink::Bad),
            (status.trapped, "Trapped", Ink::Bad),
            (is(Condition::Confused), "Confused", Ink::Warning),
            (is(Condition::Blind), "Blind", Ink::Warning),
            (is(Condition::Hallucinating), "Hallucinating", Ink::Warning),
            (is(Condition::Levitating), "Floating", Ink::Key),
            (is(Condition::Hasted), "Fast", Ink::Good),
            (is(Condition::HandsGlowing), "Glowing", Ink::Good),
        ]
        .into_iter()
        .filter_map(|(applies, word, ink)| applies.then_some((word, ink)))
    }
}

/// From the original's layout down to what a very narrow screen can hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Full,
    Tight,
    Bare,
    Vital,
}
