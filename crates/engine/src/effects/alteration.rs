//! Magic that works on an item of the hero's choice, or on his whole pack.

use super::item_use::report;
use crate::generate::{self, Spawner};
use crate::prelude::*;
use crate::vitals;

/// The most that a ring without a value of its own can be enchanted.
const MOST_PLUS: i32 = 10;

/// Whether an item may be chosen. It goes by class alone, which gives nothing away.
pub fn accepts(purpose: Purpose, item: &Item) -> bool {
    match purpose {
        Purpose::Charge => item.class() == ItemClass::Stick,
        Purpose::Protect => {
            matches!(item.class(), ItemClass::Weapon | ItemClass::Armor | ItemClass::Misc)
        }
        Purpose::Identify | Purpose::Enchant | Purpose::Uncurse => true,
    }
}

/// Asks for the item. Tells whether the magic is evident already: a cursed form is so only once it
/// has done something.
pub fn offer(world: &mut World, purpose: Purpose, potency: i32, source: Option<&Item>) -> bool {
    if world.hero.body.pack.iter().any(|item| accepts(purpose, item)) {
        let teaches = source.map(|item| item.kind).filter(|&kind| !world.lore.knows(kind));
        world.hero.pending = Some(Pending::Alter { purpose, potency, teaches });
    } else {
        world.feel(Sensation::Loss);
    }
    potency > 0
}

pub fn alter(
    world: &mut World,
    letter: char,
    purpose: Purpose,
    potency: i32,
    teaches: Option<KindId>,
) -> Result<(), Refusal> {
    let mut item = world.hero.body.pack.get(letter).ok_or(Refusal::NoSuchItem(letter))?.clone();
    if !accepts(purpose, &item) {
        return Err(Refusal::BadAnswer);
    }
    let kind = world.kind_of(&item);
    let result = match purpose {
        Purpose::Identify => return identify(world, letter),
        Purpose::Uncurse => {
            item.lift_curse();
            Alteration::Uncursed
        }
        Purpose::Enchant => enchant(world, &mut item, potency),
        Purpose::Protect if potency < 0 => strip(kind, &mut item),
        Purpose::Protect => protect(kind, &mut item),
        Purpose::Charge => charge(world, &mut item, potency),
    };
    if let Some(kind) = teaches
        && result != Alteration::Unaffected
    {
        world.lore.learn(kind);
    }
    replace(world, letter, item, result);
    Ok(())
}

/// Puts an altered copy in the place of a pack item, and reports it.
pub fn replace(world: &mut World, letter: char, mut item: Item, result: Alteration) {
    generate::rearm(world.rules, &world.lore, &mut item);
    if let Some(held) = world.hero.body.pack.get_mut(letter) {
        *held = item;
    }
    report(world, letter, result);
    vitals::check_attributes(world);
}

fn most_charges(world: &World, stick: &Item) -> i32 {
    world.form_of(stick).map_or(0, |form| form.most_charges)
}

fn enchant(world: &mut World, item: &mut Item, points: i32) -> Alteration {
    item.lift_curse();
    let grades = world.kind_of(item).quality.grades;
    let most = grades.map_or(MOST_PLUS, |grades| grades.most);
    let took = match item.class() {
        ItemClass::Weapon => enchant_weapon(&mut world.rng, item, points, most),
        ItemClass::Armor | ItemClass::Ring => raise_plus(item, points, most),
        ItemClass::Stick => {
            let charges = item.charges + 10 * points + world.rng.below(5);
            item.charges = charges.clamp(0, most_charges(world, item));
            true
        }
        _ => {
            item.blessed = points > 0;
            item.cursed = points < 0;
            grades.is_none() || raise_plus(item, points, most)
        }
    };
    if !took {
        return Alteration::Saturated;
    }
    if points > 0 { Alteration::Bettered } else { Alteration::Worsened }
}

fn raise_plus(item: &mut Item, points: i32, most: i32) -> bool {
    let fits = item.plus + points <= most;
    item.plus += if fits { points } else { 0 };
    fits
}

fn enchant_weapon(rng: &mut Rng, weapon: &mut Item, points: i32, most: i32) -> bool {
    let fits = weapon.hit_plus + weapon.damage_plus + points <= most;
    let plus = if rng.one_in(2) { &mut weapon.hit_plus } else { &mut weapon.damage_plus };
    *plus += if fits { points } else { 0 };
    fits
}

fn protect(kind: &ItemKind, item: &mut Item) -> Alteration {
    let corrodes = item.class() == ItemClass::Armor
        || kind.weapon.metal
        || kind.worn.worn_on == Some(Slot::Arms);
    item.rustproof |= corrodes;
    if corrodes { Alteration::Protected } else { Alteration::Unaffected }
}

/// A suit keeps its plus, and one that is worse than none is even mended.
fn strip(kind: &ItemKind, item: &mut Item) -> Alteration {
    let state =
        |item: &Item| (item.rustproof, item.blessed, item.plus, item.hit_plus, item.damage_plus);
    let before = state(item);
    item.rustproof = false;
    item.blessed = false;
    match item.class() {
        ItemClass::Weapon => {
            item.hit_plus = item.hit_plus.min(0);
            item.damage_plus = item.damage_plus.min(0);
        }
        ItemClass::Armor => item.plus = item.plus.max(kind.armor.armor_class - 10),
        _ => {}
    }
    if state(item) == before { Alteration::Unaffected } else { Alteration::Stripped }
}

fn charge(world: &mut World, stick: &mut Item, charges: i32) -> Alteration {
    if stick.charges == 0 && world.kind_of(stick).weapon.spent_melee.is_some() {
        stick.charges = Spawner::of(world).charges(stick.kind);
    } else {
        stick.charges =
            (stick.charges + charges).min(most_charges(world, stick)).max(stick.charges);
    }
    Alteration::Charged
}

pub fn identify_pack(world: &mut World) {
    for item in world.hero.body.pack.items_mut() {
        reveal(&mut world.lore, item);
    }
    world.feel(Sensation::PackIdentified);
}

/// Reveals the kind and the details of a pack item.
pub fn identify(world: &mut World, letter: char) -> Result<(), Refusal> {
    let item = world.hero.body.pack.get_mut(letter).ok_or(Refusal::NoSuchItem(letter))?;
    reveal(&mut world.lore, item);
    let seen = world.lore.describe(world.rules, item);
    world.tell(Event::Identified(seen));
    Ok(())
}

/// Identifying a jug that is known already names what is in it.
fn reveal(lore: &mut Lore, item: &mut Item) {
    if let Some(ItemPayload::Potion(potion)) = item.payload
        && item.charges > 0
        && item.known.details
    {
        lore.learn(potion);
    }
    item.known.details = true;
    lore.learn(item.kind);
}
