//! The hero, his pack and what he sees.

use serde::Serialize;
use yendor_ui::panel::{Fact, Gauge, PackEntry, Sidebar, Sighting};
use yendor_ui::{Ink, Span};
use yendor_variants::interface::Stat;

use super::map::pair;
use super::painter::{Figure, Painter};
use super::text::{self, Text, Words};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HeroFrame {
    name: String,
    /// The game, and his class.
    about: String,
    turn: u64,
    gauges: Vec<GaugeFrame>,
    facts: Vec<FactFrame>,
    hunger: Words,
    conditions: Text,
    pack: Vec<ItemFrame>,
    slots: (i32, i32),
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
        let mut conditions = text::of_spans(&sidebar.conditions);
        conditions.extend(sidebar.doing.map(|it| Words::new(&format!("Busy {it}"), Ink::Warning)));
        let fed = Span { text: "Fed".into(), ink: Ink::Faint };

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
            about: about.join(", "),
            turn: sidebar.turn,
            gauges: sidebar.gauges.into_iter().map(gauge).collect(),
            facts: sidebar.facts.into_iter().map(fact).collect(),
            hunger: Words::of(&sidebar.hunger.unwrap_or(fed)),
            conditions,
            pack: in_use.chain(sidebar.pack.into_iter().map(|entry| item(entry, false))).collect(),
            slots: (sidebar.slots_used, sidebar.slots),
            in_view: sidebar.in_view.into_iter().map(sighting).collect(),
        }
    }
}

fn gauge(Gauge { stat, label, part, whole, figure, ink }: Gauge) -> GaugeFrame {
    // The figure of that gauge is his level, and its bar the way to the next.
    let label = if stat == Stat::Experience { "Exp level".into() } else { label };
    let whole = whole.max(1);
    GaugeFrame { label, part: part.clamp(0, whole), whole, figure, tone: text::tone(ink) }
}

/// An attribute matters on any screen once it has been drained.
fn fact(Fact { stat, label, value }: Fact) -> FactFrame {
    let is_minor = matches!(
        stat,
        Stat::Strength | Stat::StrengthAndBest | Stat::Score(_) | Stat::Carry | Stat::Title
    );
    FactFrame { label, is_minor: is_minor && value.ink == Ink::Text, value: Words::of(&value) }
}
