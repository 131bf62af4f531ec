//! Which of the things on the map are worth walking to.

use yendor_engine::rules::{Condition, ItemClass};
use yendor_engine::{CellSet, Event, Pos, View};

use crate::ground::{Chart, Footing};
use crate::stop::Stop;

#[derive(Clone, Debug, Default)]
pub struct Loot {
    /// What the hero would pick up now.
    wanted: Vec<Pos>,
    /// Why he cannot have some of the rest.
    withheld: Option<Stop>,
    /// Cells where the player chose to step over an item.
    spurned: CellSet,
    /// Cells where the pack had no room for what he took to be gold.
    no_room: CellSet,
    /// Cells that he has seen only while hallucinating, when an item can pass for the stairs.
    doubtful: CellSet,
    /// Cells whose stairs he has seen with a clear head, or stood on.
    trusted: CellSet,
}

impl Loot {
    pub fn observe(&mut self, view: View<'_>, events: &[Event]) {
        let afloat = || view.status().conditions.contains(Condition::Levitating);
        if events.iter().any(|event| matches!(event, Event::PackFull(_))) {
            self.no_room.insert(view.hero_at());
        } else if events.iter().any(|event| matches!(event, Event::SteppedOn(_))) && !afloat() {
            self.spurned.insert(view.hero_at());
        }
    }

    pub fn take_stock(&mut self, view: View<'_>, chart: &Chart) {
        let conditions = view.status().conditions;
        let deluded = conditions.contains(Condition::Hallucinating);
        let full = view.slots_used() >= view.rules().items.pack_slots;
        self.wanted.clear();
        self.withheld = None;
        for &at in chart.landmarks() {
            let tile = view.tile(at);
            if tile.item.is_some() {
                self.trusted.remove(at);
            } else if at == view.hero_at()
                || !deluded && (view.in_sight(at) || !self.doubtful.contains(at))
            {
                self.trusted.insert(at);
            }
            if deluded {
                self.doubtful.insert(at);
            }
            let off_limits = self.spurned.contains(at) || chart.footing(at) > Footing::Uneasy;
            if self.trusted.contains(at) || tile.dropped || off_limits {
                continue;
            }
            let is_gold = tile.item == Some(ItemClass::Gold) && !deluded;
            if conditions.contains(Condition::Levitating) {
                self.withheld = Some(Stop::Levitating);
            } else if full && (!is_gold || self.no_room.contains(at)) {
                self.withheld = Some(Stop::PackFull);
            } else {
                self.wanted.push(at);
            }
        }
    }

    pub fn wanted(&self) -> &[Pos] {
        &self.wanted
    }

    pub fn withheld(&self) -> Option<Stop> {
        self.withheld
    }

    /// Whether the stairs shown in a cell are more than a hallucination.
    pub fn trusts(&self, at: Pos) -> bool {
        self.trusted.contains(at)
    }
}
