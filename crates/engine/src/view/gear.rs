//! What a weapon would do in the hero's hands, as far as he knows it.

use super::View;
use crate::combat::{self, Blow};
use crate::prelude::*;
use crate::{generate, vitals};

/// The figures of an attack, without the hero's strength and rings. Unknown pluses count as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// The mean damage when all of it lands, in tenths of a hit point.
    pub mean_tenths: i32,
    /// What it adds to the roll to hit.
    pub to_hit: i32,
    /// The segments that it takes, where time goes by segments.
    pub segments: Option<i32>,
}

impl View<'_> {
    /// A blow with an item, or with empty hands. There is none for an unknown artifact.
    pub fn wielding(self, item: Option<&ItemView>) -> Option<Handling> {
        let weapon = match item {
            Some(item) => Some(self.as_known(item)?),
            None => None,
        };
        let blow = combat::hero_blow(self.world, weapon.as_ref());
        let is_known = item.is_none_or(|item| item.kind.is_some());
        let segments = (is_known && self.rules().time.clock == Clock::Segments)
            .then(|| vitals::attack_time(self.world, HERO, weapon.as_ref()));
        Some(Handling { segments, ..handling(blow) })
    }

    /// A throw of a weapon, which `held` launches if it is the launcher for it.
    pub fn throwing(self, missile: &ItemView, held: Option<&ItemView>) -> Option<Handling> {
        let missile = self.as_known(missile)?;
        let held = held.and_then(|held| self.as_known(held));
        let launcher = held.filter(|held| combat::launches(self.world, held, &missile));
        Some(handling(Blow::throwing(self.world, HERO, &missile, launcher.as_ref())))
    }

    /// A plain item that would look the same to him.
    fn as_known(self, seen: &ItemView) -> Option<Item> {
        let Some(kind) = seen.kind else { return self.stand_in(seen) };
        let mut item = Item::like(seen, kind, 0);
        if seen.details.is_none() {
            item.charges = 1;
        }
        generate::rearm(self.rules(), &self.world.lore, &mut item);
        Some(item)
    }

    /// What an item of unknown kind is like to swing: a stick by its shape, and the rest not at all.
    fn stand_in(self, seen: &ItemView) -> Option<Item> {
        if seen.class == ItemClass::Artifact {
            return None;
        }
        let items = &self.rules().items;
        let dice = match seen.appearance?.form {
            Some(StickForm::Wand) => items.wand.melee,
            Some(StickForm::Staff) => items.staff.melee,
            None => Dice::NONE,
        };
        Some(Item { dice: Some(dice), ..Item::new(KindId::GOLD, 0) })
    }
}

fn handling(blow: Blow) -> Handling {
    let mut mean_tenths = 0;
    for (place, dice) in blow.all_swings().iter().enumerate() {
        if blow.on_hit.iter().all(|&(swing, _)| swing != place) {
            let least = i32::from(dice.count) + i32::from(dice.plus);
            mean_tenths += (5 * (least + dice.max()) + 10 * blow.damage).max(0);
        }
    }
    Handling { mean_tenths, to_hit: blow.to_hit.unwrap_or(0), segments: None }
}
