//! The status line.

use yendor_engine::Hunger;
use yendor_engine::rules::Condition;
use yendor_variants::interface::{Field, Stat};

use super::Voice;
use super::places::status_name;
use crate::panel::{Figure, StatusLine};
use crate::style::Ink;

impl Voice<'_> {
    pub fn status(self) -> Vec<StatusLine> {
        let line = |fields: &&[Field]| StatusLine {
            figures: fields.iter().filter_map(|&field| self.figure(field)).collect(),
            close_labels: self.interface.wording.close_labels,
        };
        self.interface.status.iter().map(line).collect()
    }

    /// There is none where there is nothing to say.
    pub fn figure(self, (label, stat): Field) -> Option<Figure> {
        let status = self.view.status();
        let figure = |value: String, ink| Figure { label, stat, value, most: None, ink };
        let plain = |value: i32| figure(value.to_string(), Ink::Text);
        let out_of = |value: i32, most: i32, ink| Figure {
            most: Some(most.to_string()),
            ..figure(value.to_string(), ink)
        };
        let warn_if = |worrying| if worrying { Ink::Warning } else { Ink::Text };
        let strength =
            || figure(status.strength.to_string(), warn_if(status.strength < status.best_strength));
        Some(match stat {
            Stat::Branch => figure(status_name(self.view.site()?), Ink::Title),
            Stat::Depth => plain(self.view.depth()),
            Stat::Gold => figure(status.gold.to_string(), Ink::Gold),
            Stat::HitPoints => {
                let ink = self.health_ink();
                out_of(
                    status.hp.max(0),
                    status.max_hp,
                    if ink == Ink::Bad { Ink::Alarm } else { ink },
                )
            }
            Stat::Points(school) => {
                let known = self.view.repertoire(school).ok()?;
                let is_spent = known.entries.iter().all(|entry| entry.cost > known.points);
                out_of(known.points, known.pool, if is_spent { Ink::Warning } else { Ink::Magic })
            }
            Stat::Strength => strength(),
            Stat::StrengthAndBest => {
                Figure { most: Some(status.best_strength.to_string()), ..strength() }
            }
            Stat::Protection => plain(10 - status.armor_class),
            Stat::ArmorClass => plain(status.armor_class),
            Stat::Experience => {
                figure(format!("{}/{}", status.level, status.experience), Ink::Text)
            }
            Stat::Score(attribute) => {
                let character = self.view.character()?;
                let now = character.scores[attribute as usize];
                let best = character.best_scores[attribute as usize];
                if now == best { plain(now) } else { out_of(now, best, warn_if(now < best)) }
            }
            Stat::Carry => {
                let character = self.view.character()?;
                let heavy = i64::from(character.load) * 4 > i64::from(character.capacity) * 3;
                out_of(character.load / 10, character.capacity / 10, warn_if(heavy))
            }
            Stat::Title => {
                figure(self.view.character()?.class.title(status.level).into(), Ink::Text)
            }
            Stat::Hunger(&[hungry, weak, faint]) => match status.hunger {
                Hunger::Satiated => figure("Satiated".into(), Ink::Text),
                Hunger::Fed => return None,
                Hunger::Hungry => figure(hungry.into(), Ink::Warning),
                Hunger::Weak => figure(weak.into(), Ink::Alarm),
                Hunger::Faint => figure(faint.into(), Ink::Alarm),
            },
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
