//! The hero, his pack and what he sees.

use serde::Serialize;
use yendor_ui::panel::{Fact, Figure as StatusFigure, Gauge, PackEntry, Sidebar, Sighting};
use yendor_ui::{Ink, Span};
use yendor_variants::Variant;
use yendor_variants::interface::Stat;

use super::map::pair;
use super::painter::{Figure, Painter};
use super::text::{self, Text, Words};

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HeroFrame {
    name: String,
    /// The game, his class and the turn.
    about: String,
    gauges: Vec<GaugeFrame>,
    facts: Vec<FactFrame>,
    /// Hunger comes first.
    conditions: Text,
    pack: Vec<ItemFrame>,
    /// A replay has no pack, and nothing in view.
    slots: Option<(i32, i32)>,
    in_view: Vec<SightingFrame>,
}

#[derive(Debug, Serialize)]
struct GaugeFrame {
    label: String,
    part: i32,
    whole: i32,
    figure: String,
    tone: &'static str,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct FactFrame {
    label: String,
    value: Words,
    /// Whether a small screen does without it.
    is_minor: bool,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct ItemFrame {
    letter: char,
    icon: Figure,
    name: String,
    is_in_use: bool,
}

#[derive(Debug, Serialize)]
struct SightingFrame {
    at: (i32, i32),
    icon: Figure,
    name: String,
    /// Only a monster has one.
    demeanor: Option<Words>,
}

impl HeroFrame {
    pub fn new(sidebar: Sidebar, painter: &Painter<'_>) -> Self {
        let class = sidebar.class.map(|(class, _)| class);
        let wizard = sidebar.is_wizard.then_some("wizard");
        let about: Vec<_> = [Some(sidebar.game), class, wizard].into_iter().flatten().collect();
        let fed = Span { text: "Fed".into(), ink: Ink::Faint };
        let mut conditions = vec![Words::of(&sidebar.hunger.unwrap_or(fed))];
        conditions.extend(text::of_spans(&sidebar.conditions));
        conditions.extend(sidebar.doing.map(|it| Words::new(&format!("Busy {it}"), Ink::Warning)));

        let item = |entry: PackEntry, is_in_use| ItemFrame {
            letter: entry.letter,
            icon: painter.icon(entry.icon),
            name: entry.name.text,
            is_in_use,
        };
        let in_use = sidebar.in_use.into_iter().map(|entry| item(entry, true));
        let sighting = |Sighting { at, icon, name, demeanor }| SightingFrame {
            at: pair(at),
            icon: painter.icon(icon),
            name,
            demeanor: demeanor.as_ref().map(Words::of),
        };
        Self {
            name: sidebar.name,
            about: format!("{}, turn {}", about.join(", "), sidebar.turn),
            gauges: sidebar.gauges.into_iter().map(gauge).collect(),
            facts: sidebar.facts.into_iter().map(fact).collect(),
            conditions,
            pack: in_use.chain(sidebar.pack.into_iter().map(|entry| item(entry, false))).collect(),
            slots: Some((sidebar.slots_used, sidebar.slots)),
            in_view: sidebar.in_view.into_iter().map(sighting).collect(),
        }
    }

    /// As much as can be read back from the status lines of a replay.
    pub fn recorded(lines: &[String], variant: Variant) -> Self {
        let status = lines.join(" ");
        let about = variant.title().into();
        let mut hero = Self { name: "Replay".into(), about, ..Self::default() };
        for &(label, stat) in variant.interface().status.iter().copied().flatten() {
            if let Stat::Hunger(words) = stat {
                let hunger = words.iter().find(|word| status.contains(**word));
                hero.conditions.extend(hunger.map(|word| Words::new(word, Ink::Warning)));
            }
            let Some(figure) = read_figure(&status, label, stat) else { continue };
            match (figure.value.parse(), figure.most.as_deref().map(str::parse)) {
                (Ok(part), Some(Ok(whole))) if stat == Stat::HitPoints => {
                    let ink = if part > whole / 2 { Ink::Good } else { Ink::Warning };
                    let (label, figure) = ("Health".into(), format!("{part}/{whole}"));
                    hero.gauges.push(gauge(Gauge { stat, label, part, whole, figure, ink }));
                }
                _ => hero.facts.extend(Fact::of(figure).map(fact)),
            }
        }
        hero
    }
}

/// What follows a label, as in `Hp: 7(12)`.
fn read_figure(status: &str, label: &'static str, stat: Stat) -> Option<StatusFigure> {
    if label.is_empty() {
        return None;
    }
    let written = status.split_once(&format!("{label}:"))?.1.split_whitespace().next()?;
    let mut parts = written.split(['(', ')']).map(String::from);
    Some(StatusFigure { label, stat, value: parts.next()?, most: parts.next(), ink: Ink::Text })
}

fn gauge(Gauge { stat, label, part, whole, figure, ink }: Gauge) -> GaugeFrame {
    // The figure of that gauge is his level, and its bar the way to the next.
    let label = if stat == Stat::Experience { "Exp level".into() } else { label };
    let whole = whole.max(1);
    GaugeFrame { label, part: part.clamp(0, whole), whole, figure, tone: text::tone(ink) }
}

/// Any figure matters on a small screen once it is a warning.
fn fact(Fact { stat, label, value }: Fact) -> FactFrame {
    let is_minor = !matches!(stat, Stat::Depth | Stat::Gold | Stat::Branch);
    // The name of a branch says what it is.
    let label = if stat == Stat::Branch { String::new() } else { label };
    FactFrame { label, is_minor: is_minor && value.ink == Ink::Text, value: Words::of(&value) }
}
