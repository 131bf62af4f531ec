//! What things are worth to a hero who can buy and sell them, and whom their weight slows.
//!
//! The measure is a point of armor class, which spares a well-armored hero a fifth of all blows.

use yendor_engine::rules::{ItemClass, ItemKind, ItemProperty, Talent};
use yendor_engine::{Details, ItemView, Slot, View};

use super::gear;
use crate::memory::{Pack, PackItem, Role};

/// What he cannot do without.
pub const PRICELESS: f32 = 100.0;
/// One more point of damage from an attack of the usual length.
const DAMAGE: f32 = 0.45;
const USUAL_ATTACK: f32 = 20.0;
/// Of twenty attacks, so many hit.
const USUAL_HITS: f32 = 13.0;
/// A weapon with a plus, without which some monsters cannot be hurt at all.
const MAGIC_EDGE: f32 = 1.5;
/// Being safe from parasites and rot.
const HEALTH: f32 = 1.5;
/// An enchantment, or a level.
const LASTING_GAIN: f32 = 1.0;
/// A sure way out, when he is walled in by what he cannot kill; and one that leaves him cursed.
const WAY_OUT: f32 = 1.2;
const CURSED_WAY_OUT: f32 = 0.6;
/// One more segment to every step, which costs food and spoils his footwork.
const DRAG: f32 = 0.7;
/// So much drag is made up for by the dexterity of any sensible hero.
const EASY_DRAG: i32 = 1;
/// Something to fall back on, or that may prove better once it is identified.
const SPARE: f32 = 0.15;
/// What may win a fight or two; what may help in one; and what only saves some time.
const HANDY: f32 = 0.5;
const USEFUL: f32 = 0.28;
const TRIFLE: f32 = 0.11;
/// He carries no more unknown weapons than this, and no more suits.
const MOST_SPARES: usize = 2;
/// A weapon that does less than this is not worth the time, and a bundle of fewer is nearly gone.
const FEEBLE: f32 = 3.0;
const HANDFUL: i32 = 5;
/// An unknown weapon or suit may make up for so much with its plus.
const HOPE: f32 = 2.0;
/// A thousand rounds of food; and how many times that when he has fewer rounds than `LEAN`.
const FOOD: f32 = 0.5;
const LEAN: f32 = 2500.0;
const SCARCITY: f32 = 3.0;

/// The worth of his blows with an item, or with empty hands.
pub fn might(view: View<'_>, weapon: Option<&ItemView>) -> f32 {
    let Some(handling) = view.wielding(weapon) else { return 0.0 };
    let damage = handling.mean_tenths as f32 / 10.0 + view.damage_plus() as f32;
    let aim = 1.0 + handling.to_hit as f32 / USUAL_HITS;
    let segments = view.step_segments().zip(handling.segments).map(|(step, swing)| step + swing);
    let rate = segments.map_or(1.0, |segments| USUAL_ATTACK / segments as f32);
    DAMAGE * damage * aim * rate
}

fn has_edge(weapon: &ItemView) -> bool {
    matches!(weapon.details, Some(Details::Weapon { to_hit, damage }) if to_hit.max(damage) > 0)
}

pub fn may_equip(view: View<'_>, item: &ItemView) -> bool {
    item.kind.is_some_and(|kind| view.may_equip(kind))
}

/// The others of its class that he carries and may use.
fn rivals<'a>(view: View<'a>, item: &'a ItemView) -> impl Iterator<Item = ItemView> + 'a {
    let is_rival = move |it: &ItemView| it.class == item.class && it.letter != item.letter;
    view.pack().filter(is_rival).filter(move |it| may_equip(view, it))
}

fn weapon_worth(view: View<'_>, weapon: &ItemView, thing: &PackItem) -> f32 {
    let best =
        rivals(view, weapon).map(|it| might(view, Some(&it))).fold(might(view, None), f32::max);
    let gain = might(view, Some(weapon)) - best;
    let edges = rivals(view, weapon).filter(has_edge).count();
    let edge = match edges {
        0 if has_edge(weapon) => MAGIC_EDGE,
        1 if has_edge(weapon) => SPARE,
        _ => 0.0,
    };
    let doubtful = rivals(view, weapon).filter(|it| it.details.is_none()).count();
    let is_promising =
        !thing.appraised && thing.melee() > FEEBLE && gain > -HOPE && doubtful < MOST_SPARES;
    let is_missile = thing.count > 1
        && gear::throw_damage(thing, None).is_some_and(|damage| damage > FEEBLE)
        && rivals(view, weapon).all(|it| it.count < HANDFUL);
    let spare = if is_promising || is_missile { SPARE } else { 0.0 };
    if thing.appraised { (gain.max(0.0) + edge).max(spare) } else { spare }
}

/// The worth of wearing a suit.
fn armor_worth(view: View<'_>, suit: &ItemView) -> f32 {
    let Some(kind) = suit.kind.map(|kind| view.rules().kind(kind)) else { return 0.0 };
    let plus = if let Some(Details::Armor { plus, .. }) = suit.details { plus } else { 0 };
    let drag = (kind.armor.drag - plus - EASY_DRAG).max(0);
    (gear::UNARMORED - kind.armor.armor_class + plus) as f32 - DRAG * drag as f32
}

fn suit_worth(view: View<'_>, suit: &ItemView) -> f32 {
    let best = rivals(view, suit).map(|it| armor_worth(view, &it)).fold(0.0, f32::max);
    let gain = armor_worth(view, suit) - best;
    let is_only_spare =
        gain > -HOPE && rivals(view, suit).count() < MOST_SPARES && view.depth() > 0;
    gain.max(if is_only_spare { SPARE } else { 0.0 })
}

/// The worth of wearing something that has a property, with so many pluses.
pub fn property_worth(view: View<'_>, property: ItemProperty, plus: i32) -> f32 {
    let has = |talent| view.character().is_some_and(|it| it.class.talents.contains(talent));
    let plus = plus as f32;
    match property {
        // It helps his saving throws too.
        ItemProperty::Protection => 1.2 * plus,
        ItemProperty::Armoring => plus,
        // Two points make one of armor, and they help his aim, pace and stealth.
        ItemProperty::Dexterity => 0.75 * plus,
        ItemProperty::Damage => DAMAGE * plus,
        ItemProperty::Strength if !has(Talent::MartialArts) => 0.35 * plus,
        ItemProperty::Intelligence | ItemProperty::Wisdom => 0.05 * plus,
        // These spare him the first blow of a fight, and the rest a rare disaster.
        ItemProperty::Alertness | ItemProperty::Stealth | ItemProperty::Illumination => 0.8,
        ItemProperty::FireResistance | ItemProperty::FreeAction | ItemProperty::LightFoot => 0.5,
        ItemProperty::ColdResistance | ItemProperty::Heroism | ItemProperty::Displacement => 0.2,
        ItemProperty::SustainHealth if !has(Talent::Healthy) => HEALTH,
        ItemProperty::Regeneration => 1.0,
        _ => 0.0,
    }
}

/// The worth of wearing a ring, a cloak or the like, before the food that it costs.
pub fn accessory_worth(view: View<'_>, thing: &PackItem) -> f32 {
    let Some(kind) = thing.kind else { return 0.0 };
    let is_sound = thing.appraised || kind.quality.cursed_odds == 0;
    let rivals = kind.worn.worn_on.map_or(&[][..], Slot::rivals);
    if !is_sound || rivals.iter().any(|&slot| view.in_slot(slot).is_some()) {
        return 0.0;
    }
    let plus = if kind.quality.graded { thing.plus } else { kind.quality.plus };
    kind.worn.properties.iter().map(|property| property_worth(view, property, plus)).sum()
}

fn food_worth(view: View<'_>, supply: f32, kind: &ItemKind) -> f32 {
    let rounds = kind.food.nourishment.unwrap_or(view.rules().hunger.meal.min()) as f32;
    FOOD * rounds / 1000.0 * if supply < LEAN { SCARCITY } else { 1.0 }
}

/// What he would gain by having an item, or lose without it. `supply` is his food, in rounds.
pub fn worth(view: View<'_>, pack: &Pack, supply: f32, item: &ItemView) -> f32 {
    let listed = ItemView { letter: item.letter.or(Some(' ')), ..item.clone() };
    let Some(thing) = pack.appraise(view, &listed) else { return 0.0 };
    let twins = pack.things().filter(|it| it.role == thing.role && it.letter != thing.letter);
    let first_of = |worth: f32| worth / (1 + twins.count()) as f32;
    if thing.slot.is_some() {
        return PRICELESS;
    }
    match (thing.class, thing.role) {
        (ItemClass::Gold | ItemClass::Artifact | ItemClass::Amulet, _) => PRICELESS,
        (ItemClass::Ring, _) if thing.grants(ItemProperty::Teleportitis) => CURSED_WAY_OUT,
        (_, Role::Junk | Role::Sleep | Role::Stun | Role::Cancel) => 0.0,
        (ItemClass::Weapon | ItemClass::Armor, _) if !may_equip(view, item) => 0.0,
        (ItemClass::Weapon, _) => weapon_worth(view, item, &thing),
        (ItemClass::Armor, _) => suit_worth(view, item),
        (ItemClass::Food, _) => {
            thing.kind.map_or(FOOD, |kind| food_worth(view, supply, kind)) * thing.count as f32
        }
        (_, Role::CureAilments) => first_of(property_worth(view, ItemProperty::SustainHealth, 0)),
        (ItemClass::Ring, Role::Unknown) => HANDY,
        (ItemClass::Misc, Role::Unknown) => SPARE,
        (ItemClass::Ring | ItemClass::Misc, _)
            if !thing.appraised && thing.kind.is_some_and(|it| it.quality.graded) =>
        {
            HANDY
        }
        (ItemClass::Ring | ItemClass::Misc, _) => accessory_worth(view, &thing).max(0.0),
        (_, Role::EnchantArmor | Role::ProtectArmor | Role::RaiseLevel) => LASTING_GAIN,
        (_, Role::Phase) => first_of(WAY_OUT),
        (_, Role::Light | Role::Map | Role::CureBlindness) => first_of(TRIFLE),
        (ItemClass::Stick, _) => first_of(HANDY),
        (ItemClass::Scroll, Role::Unknown) => USEFUL,
        (ItemClass::Potion, Role::Unknown) => TRIFLE,
        _ => first_of(USEFUL),
    }
}
