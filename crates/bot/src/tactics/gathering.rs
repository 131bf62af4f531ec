//! Where loads count, he picks things up by hand and carries only what is worth its weight.

use yendor_engine::Command;
use yendor_engine::rules::{Extra, ItemClass, Place};

use super::outfitting;
use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::worth;

/// The slots that he keeps free for the next pile.
const FREE_SLOTS: i32 = 2;

/// Picking up takes as long as two steps, which in a fight may be fatal, and any pile may hide an
/// artifact.
pub fn stop_grabbing(turn: &mut Turn<'_>) -> Option<Decision> {
    let can_choose = turn.view.rules().hero.extras.contains(Extra::AutoPickupOption);
    if can_choose && turn.view.character()?.picks_up {
        decide(Command::SetAutoPickup(false), Intention::ChoosingByHand)
    } else {
        None
    }
}

pub fn gather(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    view.pile().next()?;
    let hero = view.character().filter(|hero| !hero.picks_up)?;
    let tile = view.tile(turn.here);
    let has_room = turn.has_free_slot() && hero.load < hero.capacity;
    let may_take = view.place() != Place::Post && !tile.dropped && !turn.memory.cannot_lift;
    let mut best: Option<(usize, f32)> = None;
    for (place, item) in view.pile().enumerate() {
        let worth = turn.worth(&item);
        // An artifact is the quest's business, since to take one up can be fatal.
        let fits = item.class != ItemClass::Artifact && (has_room || item.class == ItemClass::Gold);
        if may_take && fits && worth > best.map_or(0.0, |it| it.1) {
            best = Some((place, worth));
        }
    }
    if best.is_none() {
        turn.memory.routes.sifted.insert(turn.here);
    }
    decide(Command::PickUpOne(best?.0 as u16), Intention::Gathering)
}

/// Keeps slots free, and the load below what would double his appetite.
pub fn shed(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let is_laden = view.easy_load()? < turn.memory.pack.load;
    let is_full = view.slots_used() + FREE_SLOTS > view.rules().items.pack_slots;
    if !(is_laden || is_full) || view.place() == Place::Post || !outfitting::can_dump_here(turn) {
        return None;
    }
    decide(Command::Drop(least_needed(turn, is_laden)?), Intention::MakingRoom)
}

/// The letter of the entry that is worth least for its weight, or else for its slot.
pub fn least_needed(turn: &Turn<'_>, by_weight: bool) -> Option<char> {
    let mut least: Option<(char, f32)> = None;
    for item in turn.view.pack() {
        let worth = turn.worth(&item);
        let letter = item.letter?;
        let bulk = if by_weight { turn.view.weight(letter)?.max(1) } else { 1 };
        let density = worth / bulk as f32;
        if worth < worth::PRICELESS && least.is_none_or(|it| density < it.1) {
            least = Some((letter, density));
        }
    }
    least.map(|it| it.0)
}
