//! Buying and selling, in a trading post or from a wandering merchant. It takes no time.

use super::outcome::{Cost, Outcome, Preparation, at_once, carried, ignored, require};
use super::{gear, pickup};
use crate::prelude::*;
use crate::{combat, effects, sight};

const LEAST_PRICE: i64 = 25;
/// The charisma at which things cost just what they are worth.
const FAIR_CHARISMA: i64 = 17;

fn charisma(world: &World) -> i32 {
    world.score(HERO, Attribute::Charisma).max(1)
}

/// None if there is no limit.
pub fn deals_left(world: &World) -> Option<i32> {
    let limited = !(world.at_outset() || world.wizard.active);
    limited.then(|| (charisma(world) / 3 - world.level.tallies.deals).max(0))
}

pub fn open_for_trade(world: &World) -> Result<(), Refusal> {
    require(world.level.place == Place::Post, Refusal::NotInPost)?;
    require(deals_left(world) != Some(0), Refusal::NoDealsLeft)
}

pub fn asking_price(world: &World, item: &Item) -> i32 {
    let price = world.worth(item).max(LEAST_PRICE) * FAIR_CHARISMA / i64::from(charisma(world));
    price.min(MAX_TALLY.into()) as i32
}

fn ware_underfoot(world: &World) -> Result<&Item, Refusal> {
    open_for_trade(world)?;
    world.level.item_at(world.hero_at()).ok_or(Refusal::NothingHere)
}

fn tell(event: Event) -> Preparation {
    at_once(|world| {
        world.tell(event);
        Ok(Cost::Nothing)
    })
}

pub fn quote(world: &World) -> Preparation {
    let ware = ware_underfoot(world)?;
    tell(Event::Quoted(world.describe(ware), asking_price(world, ware)))
}

fn can_buy(world: &World, ware: &Item) -> Result<i32, Refusal> {
    let price = asking_price(world, ware);
    require(price <= world.hero.gold, Refusal::TooDear)?;
    pickup::can_carry(world, ware).map(|()| price)
}

pub fn buy(world: &World) -> Preparation {
    let price = can_buy(world, ware_underfoot(world)?)?;
    at_once(move |world| {
        if let Some(ware) = world.level.item_at_mut(world.hero.body.at) {
            ware.known.details = true;
            world.lore.learn(ware.kind);
        }
        pay(world, price);
        pickup::take(world);
        Ok(Cost::Free)
    })
}

fn pay(world: &mut World, price: i32) {
    world.hero.gold -= price;
    world.level.tallies.deals += 1;
    world.tell(Event::Paid(price));
}

pub fn buy_kit(world: &World) -> Preparation {
    require(world.at_outset(), Refusal::NotInPost)?;
    let class = world.class().ok_or(Refusal::NotInPost)?;
    at_once(|world| buy_kit_of(world, class))
}

/// Buys, for each need of the class that is not yet met, the best ware that the hero can afford.
fn buy_kit_of(world: &mut World, class: &Class) -> Outcome {
    let mut bought = false;
    for need in class.kit {
        let kinds = need.iter().filter_map(|&(class, name)| world.rules.items.named(class, name));
        let owns = |kind| world.hero.body.pack.iter().any(|item| item.kind == kind);
        if kinds.clone().any(|kind| kind.class() != ItemClass::Food && owns(kind)) {
            continue;
        }
        let mut wares = kinds
            .flat_map(|kind| world.level.items().iter().filter(move |(_, ware)| ware.kind == kind));
        let choice = wares.find_map(|(at, ware)| Some((*at, can_buy(world, ware).ok()?)));
        let Some((at, price)) = choice else { continue };
        let Some(mut ware) = world.level.take_item(at) else { continue };
        sight::refresh(world, at);
        ware.known.details = true;
        world.lore.learn(ware.kind);
        pay(world, price);
        let slot = match ware.class() {
            ItemClass::Weapon => Some(Slot::Hand),
            ItemClass::Armor => Some(Slot::Body),
            ItemClass::Ring => (0..world.rules.hero.fingers)
                .map(Slot::Finger)
                .find(|&slot| world.hero.body.pack.in_slot(slot).is_none()),
            _ => None,
        };
        let slot = slot.filter(|&slot| world.hero.body.pack.in_slot(slot).is_none());
        if let Some((letter, slot)) = effects::stow(world, ware).zip(slot) {
            gear::equip(world, letter, slot);
        }
        bought = true;
    }
    if bought { Ok(Cost::Free) } else { Err(Refusal::TooDear.into()) }
}

/// What a post in the dungeon pays for a lot.
pub fn fair_offer(world: &World, lot: &Item) -> i32 {
    world.worth(lot).clamp(LEAST_PRICE, MAX_TALLY.into()) as i32
}

/// The price of an unknown item is a clue to its kind.
fn note_offer(world: &mut World, item: &Item, price: i32) {
    if !world.at_outset()
        && let Some(clues) = world.clues_mut(item)
    {
        clues.offer = Some(price);
    }
}

/// What is sold in one deal: one piece of a stack, or a whole bundle.
pub fn lot_of(world: &World, item: &Item) -> Item {
    Item { count: item.lot_size(world.rules), ..item.clone() }
}

/// What the post would pay for one lot.
pub fn offer(world: &World, letter: char) -> Result<i32, Refusal> {
    open_for_trade(world)?;
    let item = carried(world, letter)?;
    let lot = lot_of(world, item);
    let worth = world.worth(&lot);
    require(worth != 0 && !gear::is_known_cursed(item), Refusal::Unwanted)?;
    let price = fair_offer(world, &lot);
    // With no limit on deals, buying cheap and selling dear would never end.
    Ok(if world.at_outset() { price.min(asking_price(world, &lot)) } else { price })
}

pub fn appraise(world: &World, letter: char) -> Preparation {
    let price = offer(world, letter)?;
    let item = carried(world, letter)?.clone();
    at_once(move |world| {
        world.tell(Event::Appraised(world.describe(&item), price));
        note_offer(world, &item, price);
        Ok(Cost::Nothing)
    })
}

pub fn sell(world: &World, letter: char) -> Preparation {
    let price = offer(world, letter)?;
    if let Some(failure) = gear::fail_to_let_go(world, carried(world, letter)?) {
        return failure;
    }
    at_once(move |world| {
        let lot = gear::release_lot(world, letter).ok_or(Refusal::NoSuchItem(letter))?;
        world.hero.add_gold(price);
        world.level.tallies.deals += 1;
        world.tell(Event::Sold(world.recognize(&lot), price));
        note_offer(world, &lot, price);
        // With nowhere to land, it goes to the back of the shop.
        combat::land(world, lot, world.hero_at());
        Ok(Cost::Free)
    })
}

/// The merchant whose offer is open.
fn merchant(world: &World) -> Option<&Creature> {
    let Some(Pending::Wares { merchant }) = world.hero.pending else { return None };
    world.level.monster(merchant)
}

/// A merchant's wares, at their plain worth.
pub fn merchants_wares(world: &World) -> impl Iterator<Item = (&Item, i32)> {
    let wares = merchant(world).into_iter().flat_map(|merchant| merchant.pack.items());
    wares.map(|ware| (ware, world.worth(ware).min(MAX_TALLY.into()) as i32))
}

/// He makes one offer, and is gone whatever comes of it.
pub fn answer_merchant(world: &World, letter: Option<char>) -> Preparation {
    let id = merchant(world).map(|merchant| merchant.id);
    let chosen = letter.map(|letter| {
        let ware = id.and_then(|id| world[id].pack.get(letter));
        ware.cloned().ok_or(ignored(Refusal::BadAnswer))
    });
    let chosen = chosen.transpose()?;
    at_once(move |world| {
        if let Some(ware) = chosen {
            let price = world.worth(&ware);
            if price > world.hero.gold.into() {
                world.tell(Event::Refused(Refusal::TooDear));
            } else {
                pay(world, price as i32);
                world.lore.learn(ware.kind);
                effects::receive(world, Item { letter: None, ..ware });
            }
        }
        world.hero.pending = None;
        if let Some(id) = id {
            sight::announce(world, id, MonsterAction::Vanishes);
            combat::dismiss(world, id);
        }
        Ok(Cost::Free)
    })
}
