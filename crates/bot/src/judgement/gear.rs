//! Which things are worth using.

use yendor_engine::rules::{ItemClass, ItemProperty};

use crate::memory::{Pack, PackItem, Role, mean};

/// What is taken off the merit of a suit, and of a weapon, that may be cursed.
const ARMOR_DOUBT: f32 = 0.1;
const WEAPON_DOUBT: f32 = 0.3;
/// A plus to hit, as points of damage.
const AIM: f32 = 0.6;
/// The armor class of a hero with no suit, and the merit at which rust can take no more from one.
pub const UNARMORED: i32 = 10;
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
    pack.of_class(class).filter(|thing| thing.role == Role::Gear)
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
