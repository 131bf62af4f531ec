//! How hard a depth would be for the hero as he is.

use crate::bot::memory::Threat;
use yendor_engine::View;
use yendor_engine::rules::{Species, SpeciesId, Trait};

use super::duel::{self, Harm};
use crate::bot::memory::{Foe, Pack};

/// The species that are drawn at a depth, each as often as it comes.
pub fn natives(view: View<'_>, depth: i32) -> impl Iterator<Item = (SpeciesId, &'static Species)> {
    let monsters = &view.rules().monsters;
    let last =
        monsters.species.iter().rposition(|it| !it.traits.contains(Trait::Unplaced)).unwrap_or(0)
            as i32;
    let ranks = monsters.roster.window(depth);
    let folded = move |rank: i32| match rank {
        ..0 => rank.rem_euclid(5).min(3 * depth.max(1)),
        _ if rank > last => last - rank % 5,
        _ => rank,
    };
    ranks.filter_map(move |rank| monsters.all().nth(folded(rank) as usize))
}

pub fn is_native(view: View<'_>, depth: i32, threat: Threat) -> bool {
    natives(view, depth).any(|(_, species)| threat.is_posed_by(species))
}

/// The harm of a fight with each of the monsters that roam this level.
pub fn encounters(view: View<'_>, pack: &Pack) -> Vec<Harm> {
    let roamers =
        natives(view, view.danger()).filter(|(_, it)| !it.traits.contains(Trait::Sedentary));
    let fresh = |(species, _)| Foe::fresh(view, species, view.hero_at());
    roamers.map(fresh).map(|foe| duel::fight(view, pack, [&foe], 1)).collect()
}

/// The share of his hit points that such a fight costs, on average.
pub fn toll(view: View<'_>, pack: &Pack) -> f32 {
    let fights = encounters(view, pack);
    let max_hp = view.status().max_hp as f32;
    fights.iter().map(|it| (it.mean / max_hp).min(1.5)).sum::<f32>() / fights.len().max(1) as f32
}
