//! What it does to a fight that actions take time.

use yendor_engine::View;
use yendor_engine::rules::{Clock, SpeciesId, Terrain};

/// Even a hero who is quick enough to dodge every attack is sometimes hemmed in.
const LEAST_EXPOSURE: f32 = 0.3;

pub fn actions_take_time(view: View<'_>) -> bool {
    view.rules().time.clock == Clock::Segments
}

/// The attacks of a species that would find him in their cell, for each one of his own.
pub fn attacks_met(view: View<'_>, species: SpeciesId) -> f32 {
    let Some(its) = view.matchup(species).segments else { return 1.0 };
    let Some((step, own)) = view.step_segments().zip(view.attack_segments()) else { return 1.0 };
    if view.tile(view.hero_at()).terrain != Terrain::Floor {
        return own as f32 / its as f32;
    }
    // In a room he steps aside, so an attack must both begin and end between two of his steps.
    ((own + step - its) as f32 / its as f32).max(LEAST_EXPOSURE)
}
