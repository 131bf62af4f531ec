//! Which of the things on the map are worth walking to.

use yendor_engine::rules::{Condition, Fixture, ItemClass, Place, Trait};
use yendor_engine::{CellSet, Event, MonsterView, Pos, Refusal, View};
use yendor_navigator::{Chart, Footing, Lookout};

use crate::stop::Stop;

#[derive(Clone, Debug, Default)]
pub struct Loot {
    /// Where the hero would go now.
    wanted: Vec<Pos>,
    /// Why he cannot have some of the rest.
    withheld: Option<Stop>,
    /// Where monsters died in the dark. What they carried may have landed out of sight.
    graves: Vec<Pos>,
    /// Where the pack had no room for an item, and how many of its slots were then in use.
    no_room: Vec<(Pos, i32)>,
    /// Where he stood after the last step.
    stood_at: Pos,
    /// Where an item was too heavy, and how much more he could then have carried.
    too_heavy: Vec<(Pos, i32)>,
    /// Cells last seen while hallucinating, when items and stairs pass for one another.
    doubtful: CellSet,
    /// Cells whose stairs he has seen with a clear head, or stood on.
    trusted: CellSet,
}

impl Loot {
    /// Takes in a step's events. The lookout must still be as it was before the step.
    pub fn observe(&mut self, view: View<'_>, events: &[Event], lookout: &Lookout) {
        let may_leave_loot = |monster: &MonsterView| {
            let species = view.rules().species(monster.species);
            let laden = species.loot > 0 || species.traits.contains(Trait::DropsGold);
            !view.tile(monster.at).lit && (laden || is_hallucinating(view))
        };
        let here = view.hero_at();
        // Coming back to an item that still does not fit tells him so again.
        if std::mem::replace(&mut self.stood_at, here) != here {
            self.forget_no_room(here);
        }
        for event in events {
            match event {
                Event::PackFull(_) => {
                    self.forget_no_room(here);
                    self.no_room.push((here, view.slots_used()));
                }
                Event::PickedUp(_) | Event::Refused(Refusal::NothingHere) => {
                    self.forget_no_room(here)
                }
                Event::Refused(Refusal::TooHeavy) => {
                    self.too_heavy.push((here, strength_to_spare(view)));
                }
                Event::Killed(_) => {
                    self.graves.extend(lookout.missing(view).filter(may_leave_loot).map(|m| m.at));
                }
                _ => {}
            }
        }
        // A monster may have taken the item, and one that a wizard made never lay there.
        if !is_hallucinating(view) {
            self.no_room.retain(|&(at, _)| view.tile(at).item.is_some() || !view.in_sight(at));
        }
    }

    fn forget_no_room(&mut self, cell: Pos) {
        self.no_room.retain(|&(at, _)| at != cell);
    }

    pub fn take_stock(&mut self, view: View<'_>, chart: &Chart) {
        let afloat = view.status().conditions.contains(Condition::Levitating);
        let slots_used = view.slots_used();
        let full = slots_used >= view.rules().items.pack_slots;
        let is_open = |at| chart.footing(at) <= Footing::Uneasy;
        self.graves.retain(|&at| at != view.hero_at() && is_open(at));
        self.too_heavy.retain(|&(_, spare)| strength_to_spare(view) <= spare);
        self.wanted.clone_from(&self.graves);
        self.withheld = None;
        for &at in chart.landmarks() {
            self.weigh_evidence(view, at);
            let tile = view.tile(at);
            let for_sale = view.place() == Place::Post;
            if self.trusted.contains(at)
                || tile.item.is_none() && view.site().is_some()
                || tile.dropped
                || for_sale
                || !is_open(at)
            {
                continue;
            }
            // Gold takes no room, and what may be the stairs is worth a look in any case.
            let worth_trying = if self.doubtful.contains(at) {
                !tile.visited
            } else {
                tile.item == Some(ItemClass::Gold)
            };
            // A stack may need more slots than are free.
            let too_big = self.no_room.iter().any(|&(cell, used)| cell == at && slots_used >= used);
            let too_heavy = self.too_heavy.iter().any(|&(cell, _)| cell == at);
            if afloat {
                self.withheld = Some(Stop::Levitating);
            } else if (full || too_big) && !worth_trying || too_heavy {
                self.withheld = Some(Stop::PackFull);
            } else {
                self.wanted.push(at);
            }
        }
    }

    fn weigh_evidence(&mut self, view: View<'_>, at: Pos) {
        if is_hallucinating(view) {
            self.doubtful.insert(at);
        } else if view.in_sight(at) {
            self.doubtful.remove(at);
        }
        if view.tile(at).item.is_some() || self.is_surely_item(view, at) {
            self.trusted.remove(at);
        } else if at == view.hero_at() || !self.doubtful.contains(at) {
            self.trusted.insert(at);
        }
    }

    pub fn wanted(&self) -> &[Pos] {
        &self.wanted
    }

    pub fn withheld(&self) -> Option<Stop> {
        self.withheld
    }

    /// Whether the stairs shown in a cell are more than a hallucination.
    pub fn trusts(&self, view: View<'_>, at: Pos) -> bool {
        self.trusted.contains(at) || view.tile(at).fixture == Some(Fixture::StairsDown)
    }

    /// Whether the hero has had his hands on what lies in a cell, whatever it looks like now.
    pub fn is_surely_item(&self, view: View<'_>, at: Pos) -> bool {
        self.no_room.iter().any(|&(cell, _)| cell == at) || view.tile(at).dropped
    }
}

fn strength_to_spare(view: View<'_>) -> i32 {
    view.character().map_or(0, |hero| hero.capacity - hero.load)
}

fn is_hallucinating(view: View<'_>) -> bool {
    view.status().conditions.contains(Condition::Hallucinating)
}
