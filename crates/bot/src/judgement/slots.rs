//! What to drop from a full pack, where nothing has a weight or a price. Where things do, the
//! measure is [`worth`](super::worth).

use yendor_engine::View;
use yendor_engine::rules::{ItemClass, Tool};

use super::{gear, rings};
use crate::memory::{Pack, PackItem, Role};

// Ranks, of which only the order counts. A spare suit's is its points of armor.
const LASTING_HASTE: f32 = 40.0;
const FOOD: f32 = 19.0;
const DIGGER: f32 = 15.0;
const FODDER: f32 = 13.0;
const USEFUL_MAGIC: f32 = 12.0;
const UNKNOWN_POTION: f32 = 9.0;
const LESSER_MAGIC: f32 = 7.0;
const UNKNOWN_RING: f32 = 6.0;
const FULL_QUIVER: f32 = 6.0;
const REMEDY: f32 = 5.0;
const IDLE_RING: f32 = 3.0;
const ENCHANTED_WEAPON: f32 = 3.0;
const WHISTLE: f32 = 2.5;
const KEY: f32 = 2.0;
const LAST_MISSILE: f32 = 1.0;
const PLAIN_WEAPON: f32 = 0.5;
/// What moves a rank by one: so much damage in a quiver.
const QUIVER_DAMAGE: f32 = 8.0;
/// What a rank gains for a point of a ring's merit or a suit that cannot rust, and what it loses
/// for each piece of fodder.
const RING_MERIT: f32 = 4.0;
const RUSTPROOF: f32 = 2.0;
const FODDER_PIECE: f32 = 3.0;

/// What he would miss least, of the things that `may_drop` accepts and that he can do without.
pub fn least_wanted(
    view: View<'_>,
    pack: &Pack,
    may_drop: &dyn Fn(&PackItem) -> bool,
) -> Option<PackItem> {
    let best = [gear::best_weapon(pack), gear::best_armor(pack)];
    let is_spare = |it: &&PackItem| {
        let is_best = best.iter().flatten().any(|best| best.letter == it.letter);
        it.slot.is_none() && !is_best && it.class != ItemClass::Amulet && may_drop(it)
    };
    gear::best(pack.things().filter(is_spare), |thing| -rank(view, pack, thing))
}

fn rank(view: View<'_>, pack: &Pack, thing: &PackItem) -> f32 {
    let count = thing.count as f32;
    match (thing.class, thing.role) {
        (_, Role::Junk | Role::Sleep) => 0.0,
        (ItemClass::Tool, _) => tool_rank(pack, thing),
        (ItemClass::Food, _) if thing.is_fodder() => FODDER - FODDER_PIECE * count,
        (ItemClass::Food, _) if view.rules().items.slot_per_piece => FOOD - (count - 1.0),
        // Only the whole stack frees a slot.
        (ItemClass::Food, _) => FOOD + (count - 1.0),
        (ItemClass::Armor, _) if gear::can_rust(pack, thing) => gear::armor_merit(thing),
        (ItemClass::Armor, _) => gear::armor_merit(thing) + RUSTPROOF,
        (ItemClass::Weapon, _) => match gear::throw_damage(thing, None) {
            Some(damage) => (LAST_MISSILE + damage * count / QUIVER_DAMAGE).min(FULL_QUIVER),
            None if thing.appraised && thing.plus > 0 => ENCHANTED_WEAPON,
            None => PLAIN_WEAPON,
        },
        (ItemClass::Ring, Role::Unknown) => UNKNOWN_RING,
        (ItemClass::Ring, _) => IDLE_RING + RING_MERIT * rings::merit(view, thing, 0.0).max(-1.0),
        (_, Role::Identify(_) | Role::RemoveCurse | Role::CureBlindness | Role::Cancel) => {
            REMEDY / count
        }
        (ItemClass::Potion, Role::Unknown) => UNKNOWN_POTION,
        (_, Role::Haste { lasts: true }) => LASTING_HASTE,
        (_, Role::Unknown | Role::Ray | Role::RestoreStrength | Role::Missile | Role::Light) => {
            LESSER_MAGIC
        }
        _ => USEFUL_MAGIC,
    }
}

/// One tool of a sort is enough, and a kick does for a key.
fn tool_rank(pack: &Pack, thing: &PackItem) -> f32 {
    let rank = |it: &PackItem| match it.kind.and_then(|kind| kind.tool) {
        Some(Tool::Digger) => DIGGER,
        Some(Tool::Whistle) => WHISTLE,
        Some(Tool::Opener { .. }) => KEY,
        None => 0.0,
    };
    let mut earlier = pack.things().take_while(|it| it.letter != thing.letter);
    if earlier.any(|it| rank(it) == rank(thing)) { 0.0 } else { rank(thing) }
}
