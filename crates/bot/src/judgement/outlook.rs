//! How hard a depth would be for the hero as he is.

use yendor_engine::View;
use yendor_engine::rules::Trait;

use super::duel::{self, Harm};
use crate::memory::{Foe, Pack, Threat};

pub fn is_native(view: View<'_>, depth: i32, threat: Threat) -> bool {
    let natives = view.natives(depth);
    natives.iter().any(|&(species, _)| threat.is_posed_by(view.rules().species(species)))
}

/// The fights with the monsters that roam this level, each with its share of them.
pub struct Encounters(Vec<(f32, Harm)>);

impl Encounters {
    pub fn new(view: View<'_>, pack: &Pack) -> Self {
        let mut roamers = view.natives(view.danger());
        roamers.retain(|it| !view.rules().species(it.0).traits.contains(Trait::Sedentary));
        let total: i32 = roamers.iter().map(|it| it.1).sum();
        let fight = |&(species, weight)| {
            let foe = Foe::fresh(view, species, view.hero_at());
            (weight as f32 / total as f32, duel::fight(view, pack, [&foe], 1))
        };
        Self(roamers.iter().map(fight).collect())
    }

    pub fn average(&self, measure: impl Fn(Harm) -> f32) -> f32 {
        self.0.iter().map(|&(share, harm)| share * measure(harm)).sum()
    }
}

/// A fight counts for no more than this many lives, since he would not see it through.
const HOPELESS: f32 = 1.5;

/// The share of his hit points that such a fight costs, on average.
pub fn toll(view: View<'_>, pack: &Pack) -> f32 {
    let max_hp = view.status().max_hp as f32;
    Encounters::new(view, pack).average(|fight| (fight.mean / max_hp).min(HOPELESS))
}
