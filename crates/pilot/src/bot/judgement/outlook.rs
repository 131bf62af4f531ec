//! How hard a depth would be for the hero as he is.

use yendor_engine::View;
use yendor_engine::rules::{Ability, Roster, Species, SpeciesId};

use super::duel::{self, Harm};
use crate::bot::memory::{Foe, Pack};

/// The species that are drawn at a depth, each as often as it comes.
pub fn natives(view: View<'_>, depth: i32) -> impl Iterator<Item = (SpeciesId, &'static Species)> {
    let monsters = &view.rules().monsters;
    let last = monsters
        .species
        .iter()
        .rposition(|it| !it.abilities.contains(Ability::Unplaced))
        .unwrap_or(0) as i32;
    let ranks = match monsters.roster {
        Roster::OneALevel => depth - 6..depth + 4,
        _ => 3 * depth - 12..3 * depth,
    };
    let folded = move |rank: i32| match rank {
        ..0 => rank.rem_euclid(5).min(3 * depth.max(1)),
        _ if rank > last => last - rank % 5,
        _ => rank,
    };
    ranks.filter_map(move |rank| monsters.all().nth(folded(rank) as usize))
}

pub fn is_native(view: View<'_>, depth: i32, ability: Ability) -> bool {
    natives(view, depth).any(|(_, species)| species.abilities.contains(ability))
}

/// The harm of a fight with each of the monsters that roam this level.
pub fn encounters(view: View<'_>, pack: &Pack) -> Vec<Harm> {
    let roamers =
        natives(view, view.danger()).filter(|(_, it)| !it.abilities.contains(Ability::Sedentary));
    let fresh = |(species, _)| Foe::fresh(view, species, view.hero_at());
    roamers.map(fresh).map(|foe| duel::fight(view, pack, [&foe], 1)).collect()
}

/// The share of his hit points that such a fight costs, on average.
pub fn toll(view: View<'_>, pack: &Pack) -> f32 {
    let fights = encounters(view, pack);
    let max_hp = view.status().max_hp as f32;
    fights.iter().map(|it| (it.mean / max_hp).min(1.5)).sum::<f32>() / fights.len().max(1) as f32
}
