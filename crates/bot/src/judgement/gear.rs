//! Which things are worth using, and worth carrying.

use yendor_engine::rules::{ItemClass, ItemProperty, Tool};
use yendor_engine::{Slot, View};

use super::rings;
use crate::memory::{Pack, PackItem, Role, mean};

/// What is taken off the merit of a suit, and of a weapon, that may be cursed.
const ARMOR_DOUBT: f32 = 0.1;
const WEAPON_DOUBT: f32 = 0.3;
/// A plus to hit, as points of damage.
const AIM: f32 = 0.6;
/// The armour class of a hero with no suit, and the merit at which rust can take no more from one.
const UNARMORED: i32 = 10;
const RUSTED_THROUGH: f32 = 1.5;

/// The first of the things with the highest merit.
pub fn best<'a>(
    things: impl Iterator<Item = &'a PackItem>,
    merit: impl Fn(&PackItem) -> f32,
) -> Option<PackItem> {
    things.min_by(|a, b| merit(b).total_cmp(&merit(a))).copied()
}

/// The points of protection. A known suit wins a tie, as an unknown one may be cursed.
pub fn armor_merit(suit: &PackItem) -> f32 {
    let points = suit.kind.map_or(0, |kind| UNARMORED - kind.armor.armor_class) + suit.plus;
    let doubt = if suit.appraised { 0.0 } else { ARMOR_DOUBT };
    points as f32 - doubt
}

pub fn weapon_merit(weapon: &PackItem) -> f32 {
    let doubt = if weapon.appraised || weapon.slot.is_some() { 0.0 } else { WEAPON_DOUBT };
    weapon.melee() + weapon.damage_plus as f32 + AIM * weapon.plus as f32 - doubt
}

fn usable(pack: &Pack, class: ItemClass) -> impl Iterator<Item = &PackItem> + Clone {
    pack.of_class(class).filter(|thing| thing.role == Role::Kit)
}

pub fn best_weapon(pack: &Pack) -> Option<PackItem> {
    best(usable(pack, ItemClass::Weapon), weapon_merit)
}

pub fn best_armor(pack: &Pack) -> Option<PackItem> {
    best(usable(pack, ItemClass::Armor), armor_merit)
}

pub fn can_rust(pack: &Pack, suit: &PackItem) -> bool {
    let immune =
        suit.kind.is_some_and(|kind| kind.armor.rustless) || pack.rustproof == Some(suit.letter);
    !immune && !pack.wears(ItemProperty::MaintainArmor) && armor_merit(suit) > RUSTED_THROUGH
}

/// The mean damage of a throw, with or without its launcher in hand.
pub fn throw_damage(missile: &PackItem, hand: Option<&PackItem>) -> Option<f32> {
    if missile.class != ItemClass::Weapon || missile.slot.is_some() {
        return None;
    }
    let kind = missile.kind?;
    let launched = kind
        .weapon
        .launcher
        .filter(|name| hand.and_then(|it| it.kind).is_some_and(|it| it.name == *name));
    let dice = launched.map(|_| kind.weapon.launched).or(kind.weapon.thrown)?;
    (kind.bundle.is_some() || 2 * dice.max() > kind.weapon.melee?.max() && dice.max() > 2)
        .then(|| mean(dice))
}

/// One tool of a sort is enough, and a kick does for a key.
fn tool_merit(pack: &Pack, thing: &PackItem) -> f32 {
    let merit = |it: &PackItem| match it.kind.and_then(|kind| kind.tool) {
        Some(Tool::Digger) => 15.0,
        Some(Tool::Whistle) => 2.5,
        Some(Tool::Opener { .. }) => 2.0,
        None => 0.0,
    };
    let mut earlier = pack.things().take_while(|it| it.letter != thing.letter);
    if earlier.any(|it| merit(it) == merit(thing)) { 0.0 } else { merit(thing) }
}

/// How loath the hero should be to part with one pack slot's worth of a thing.
pub fn keep_merit(view: View<'_>, pack: &Pack, thing: &PackItem) -> f32 {
    let is = |other: Option<PackItem>| other.is_some_and(|other| other.letter == thing.letter);
    if thing.slot.is_some_and(|slot| slot != Slot::Hand) || is(best_weapon(pack)) {
        return 100.0;
    }
    match (thing.class, thing.role) {
        (ItemClass::Amulet | ItemClass::Artifact, _) => 100.0,
        _ if thing.slot.is_some() => 100.0,
        (_, Role::Junk | Role::Sleep) | (ItemClass::Misc, _) => 0.0,
        (ItemClass::Tool, _) => tool_merit(pack, thing),
        // A little is kept for pets.
        (ItemClass::Food, _) if thing.is_fodder() => 13.0 - 3.0 * thing.count as f32,
        (ItemClass::Food, _) if view.rules().items.slot_per_piece => 20.0 - thing.count as f32,
        // Only the whole stack frees a slot.
        (ItemClass::Food, _) => 18.0 + thing.count as f32,
        (ItemClass::Armor, _) if is(best_armor(pack)) => 30.0,
        (ItemClass::Armor, _) => armor_merit(thing) + if can_rust(pack, thing) { 0.0 } else { 2.0 },
        (ItemClass::Weapon, _) => match throw_damage(thing, None) {
            Some(damage) => (1.0 + damage * thing.count as f32 / 8.0).min(6.0),
            None if thing.appraised && thing.plus > 0 => 3.0,
            None => 0.5,
        },
        (ItemClass::Ring, Role::Unknown) => 6.0,
        (ItemClass::Ring, _) => 3.0 + 4.0 * rings::merit(view, thing, 0.0).max(-1.0),
        (_, Role::Identify(_) | Role::RemoveCurse | Role::CureBlindness | Role::Cancel) => {
            5.0 / thing.count as f32
        }
        (ItemClass::Potion, Role::Unknown) => 9.0,
        (_, Role::Haste { lasts: true }) => 40.0,
        (_, Role::Unknown | Role::Ray | Role::RestoreStrength | Role::Missile | Role::Light) => 7.0,
        _ => 12.0,
    }
}
