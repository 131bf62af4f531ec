//! The status line.

use yendor_engine::rules::Condition;
use yendor_engine::{Hunger, WIDTH};
use yendor_variants::interface::{Field, Stat};

use super::Voice;
use super::places::branch_name;
use crate::style::{Ink, Row, clip};

impl Voice<'_> {
    /// The status lines, squeezed if they would not fit in so many cells.
    pub fn status_rows(self, cells: usize) -> Vec<Row> {
        use Spacing::*;
        let close = self.interface.wording.close_labels;
        // Such lines keep off the last column.
        let cells = if close { cells.min(WIDTH as usize - 1) } else { cells };
        let fit = |fields: &&[Field]| {
            let mut rows =
                [Full, Tight, Short, Bare].into_iter().map(|it| self.status_row(fields, it, cells));
            rows.find(|row| row.width() <= cells)
                .unwrap_or_else(|| self.status_row(fields, Vital, cells))
        };
        self.interface.status.iter().map(fit).collect()
    }

    fn status_row(self, fields: &[Field], spacing: Spacing, cells: usize) -> Row {
        let close = self.interface.wording.close_labels;
        let mut row = Row::default();
        let mut title = None;
        for &(label, stat) in fields {
            let (mut value, padding, ink) = self.figure(stat);
            let is_spared = match stat {
                Stat::Gold | Stat::Experience | Stat::Carry | Stat::Branch => {
                    spacing == Spacing::Vital
                }
                Stat::Title => spacing >= Spacing::Bare,
                _ => false,
            };
            if value.is_empty() || is_spared {
                continue;
            }
            if spacing >= Spacing::Short && matches!(stat, Stat::Score(_)) {
                value.truncate(value.find('(').unwrap_or(value.len()));
            }
            if !row.0.is_empty() {
                row.push(if spacing == Spacing::Full { "  " } else { " " }, Ink::Text);
            }
            if !label.is_empty() {
                match spacing {
                    Spacing::Bare | Spacing::Vital => row.push(initials(label, fields), Ink::Faint),
                    _ => row.push(format!("{label}:{}", if close { "" } else { " " }), Ink::Faint),
                }
            }
            title = title.or((stat == Stat::Title).then_some(row.0.len()));
            match spacing {
                Spacing::Full if !close => row.push(format!("{value:padding$}"), ink),
                _ if close && spacing <= Spacing::Short => row.push(value, ink),
                _ => row.push(value.trim_start(), ink),
            }
        }
        if spacing == Spacing::Short
            && let Some(index) = title
        {
            let excess = row.width().saturating_sub(cells);
            let text = &mut row.0[index].text;
            *text = clip(text, text.len().saturating_sub(excess)).to_owned();
        }
        row
    }

    /// A figure, the columns that it is padded to, and its ink.
    pub fn figure(self, stat: Stat) -> (String, usize, Ink) {
        let status = self.view.status();
        let sapped = if status.strength < status.best_strength { Ink::Warning } else { Ink::Text };
        match stat {
            Stat::Branch => {
                (self.view.site().map_or("", |it| branch_name(it.branch)).into(), 0, Ink::Title)
            }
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
            Stat::Score(_) | Stat::Carry | Stat::Title => {
                let (text, ink) = self.class_figure(stat).unwrap_or_default();
                (text, 0, ink)
            }
            Stat::Hunger([hungry, weak, faint]) => match status.hunger {
                Hunger::Satiated => ("Satiated".into(), 0, Ink::Text),
                Hunger::Fed => (String::new(), 0, Ink::Text),
                Hunger::Hungry => ((*hungry).into(), 0, Ink::Warning),
                Hunger::Weak => ((*weak).into(), 0, Ink::Alarm),
                Hunger::Faint => ((*faint).into(), 0, Ink::Alarm),
            },
        }
    }

    fn class_figure(self, stat: Stat) -> Option<(String, Ink)> {
        let character = self.view.character()?;
        Some(match stat {
            Stat::Score(attribute) => {
                let [now, best] =
                    [character.scores, character.best_scores].map(|all| all[attribute as usize]);
                let text = if now == best { now.to_string() } else { format!("{now}({best})") };
                (text, if now < best { Ink::Warning } else { Ink::Text })
            }
            Stat::Carry => {
                let load = character.load;
                let capacity = character.capacity;
                let heavy = i64::from(load) * 4 > i64::from(capacity) * 3;
                (
                    format!("{}({})", load / 10, capacity / 10),
                    if heavy { Ink::Warning } else { Ink::Text },
                )
            }
            _ => (character.class.title(self.view.status().level).into(), Ink::Text),
        })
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
            (is(Condition::Slowed), "Slow", Ink::Warning),
            (is(Condition::Dancing), "Dancing", Ink::Warning),
            (is(Condition::Suffocating), "Smothered", Ink::Bad),
            (is(Condition::Diseased), "Diseased", Ink::Warning),
            (is(Condition::Infested), "Infested", Ink::Warning),
            (is(Condition::Rotting), "Rotting", Ink::Bad),
            (is(Condition::Sickened), "Sickened", Ink::Warning),
            (is(Condition::Sapped), "Sapped", Ink::Warning),
            (is(Condition::Flying), "Flying", Ink::Good),
            (is(Condition::Phasing), "Phasing", Ink::Good),
            (is(Condition::Invisible), "Unseen", Ink::Good),
            (is(Condition::ClearHeaded), "Lucid", Ink::Good),
            (is(Condition::FireResistant), "Fireproof", Ink::Good),
            (is(Condition::ColdResistant), "Coldproof", Ink::Good),
            (is(Condition::ShockResistant), "Shockproof", Ink::Good),
            (is(Condition::Afraid), "Afraid", Ink::Warning),
        ]
        .into_iter()
        .filter_map(|(applies, word, ink)| applies.then_some((word, ink)))
    }
}

/// A label's first letter, or its first two if another in the row begins alike.
fn initials(label: &str, row: &[Field]) -> String {
    let alike = row.iter().filter(|(other, _)| other.chars().next() == label.chars().next());
    label.chars().take(alike.count().min(2)).collect()
}

/// From the original's layout down to what a very narrow screen can hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Spacing {
    Full,
    Tight,
    /// Without the best of each attribute, and with the title cut to fit.
    Short,
    Bare,
    Vital,
}
