//! Trading posts, and the wandering merchant.

use yendor_engine::rules::{Fixture, ItemClass, Place};
use yendor_engine::{Command, ItemView, Pos, Ware};

use super::turn::{Decision, Turn, decide};
use crate::intention::Intention;
use crate::judgement::worth::PRICELESS;
use crate::memory::RoutePurpose;

/// Gold that is kept may buy something better later. So much of it is worth a point of armor.
const GOLD_A_POINT: f32 = 4000.0;
/// With less gold than this he does not go out of his way for a post.
const WORTH_A_VISIT: i32 = 300;
/// More deals than this without a step must have been refused.
const MOST_DEALS: u32 = 12;

/// A ware that he would like.
#[derive(Clone, Copy)]
struct Bargain {
    at: Pos,
    class: ItemClass,
    price: i32,
    gain: f32,
}

impl Bargain {
    /// Whether he has use for only one of its class.
    fn is_staple(&self) -> bool {
        matches!(self.class, ItemClass::Weapon | ItemClass::Armor)
    }
}

/// What he would gain by buying a ware, beyond the worth of its price.
fn gain(turn: &Turn<'_>, ware: &Ware) -> f32 {
    let worth =
        turn.view.as_priced(ware).map_or(0.0, |it| turn.worth(&ItemView { letter: None, ..it }));
    worth - ware.price as f32 / GOLD_A_POINT
}

/// The gain of the best basket that holds these staples, and its first ware. The rest of the gold
/// goes on `extras` in turn.
fn basket(staples: [Option<&Bargain>; 2], extras: &[Bargain], gold: i32) -> (f32, Option<Pos>) {
    let mut left = gold;
    let mut total = 0.0;
    let mut first = None;
    for bargain in staples.into_iter().flatten().chain(extras) {
        if bargain.price <= left {
            left -= bargain.price;
            total += bargain.gain;
            first = first.or(Some(bargain.at));
        }
    }
    (total, first)
}

/// The cell of the ware to buy next.
fn next_purchase(turn: &Turn<'_>) -> Option<Pos> {
    let view = turn.view;
    let gold = turn.status.gold;
    let hero = view.character()?;
    let mut staples = Vec::new();
    let mut extras: Vec<Bargain> = Vec::new();
    for (at, ware) in view.stock().ok()? {
        let bargain =
            Bargain { at, class: ware.item.class, price: ware.price, gain: gain(turn, &ware) };
        if bargain.gain <= 0.0 || ware.price > gold || hero.load + ware.weight > hero.capacity {
            continue;
        }
        if bargain.is_staple() {
            staples.push(bargain);
        } else {
            // With few deals to make, the gain of each counts for more than its price.
            let cost =
                |it: &Bargain| if view.deals_left().is_some() { 1.0 } else { it.price as f32 };
            let place =
                extras.partition_point(|it| it.gain / cost(it) >= bargain.gain / cost(&bargain));
            extras.insert(place, bargain);
        }
    }
    let choices = |class| {
        let staples = staples.iter().filter(move |it: &&Bargain| it.class == class);
        std::iter::once(None).chain(staples.map(Some))
    };
    let mut best = (0.0, None);
    for suit in choices(ItemClass::Armor) {
        for weapon in choices(ItemClass::Weapon) {
            let basket = basket([suit, weapon], &extras, gold);
            if basket.0 > best.0 {
                best = basket;
            }
        }
    }
    best.1
}

/// The letter of what would fetch the most beyond its worth to him.
fn next_sale(turn: &Turn<'_>) -> Option<char> {
    let mut best = (0.0, None);
    for item in turn.view.pack() {
        let worth = turn.worth(&item);
        let Ok(ware) = turn.view.appraisal(item.letter?) else { continue };
        let profit = ware.price as f32 / GOLD_A_POINT - worth;
        if worth < PRICELESS && profit > best.0 {
            best = (profit, item.letter);
        }
    }
    best.1
}

pub fn trade(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    if view.place() != Place::Post || turn.memory.plans.has_traded {
        return None;
    }
    let has_slot = turn.has_free_slot();
    let purchase = if has_slot { next_purchase(turn) } else { None };
    let decision = match purchase {
        Some(at) if at == turn.here => decide(Command::Buy, Intention::Buying),
        Some(at) => turn.walk_to(RoutePurpose::Trade, at, Intention::Buying),
        // With no limit on deals there is no profit in a sale, and no end to them.
        None => view
            .deals_left()
            .and_then(|_| decide(Command::Sell(next_sale(turn)?), Intention::Selling)),
    };
    turn.memory.plans.has_traded = decision.is_none() || turn.memory.idle_commands > MOST_DEALS;
    decision
}

/// A post's stairs lead down as well as the level's own do.
pub fn enter_post(turn: &mut Turn<'_>) -> Option<Decision> {
    let view = turn.view;
    let (entrance, _) = view.fixtures().find(|it| it.1 == Fixture::PostEntrance)?;
    let is_worth_it = turn.status.gold >= WORTH_A_VISIT || turn.stairs().is_none();
    if !is_worth_it || turn.way_on() != Some(Command::Descend) {
        return None;
    }
    if entrance == turn.here {
        decide(Command::Descend, Intention::EnteringPost)
    } else {
        turn.walk_to(RoutePurpose::Trade, entrance, Intention::EnteringPost)
    }
}

/// The letter of the merchant's best ware, if any is worth its price.
pub fn choose_ware(turn: &Turn<'_>) -> Option<char> {
    let mut best = (0.0, None);
    for ware in turn.view.wares() {
        let gain = gain(turn, &ware);
        if ware.price <= turn.status.gold && gain > best.0 {
            best = (gain, ware.item.letter);
        }
    }
    best.1
}
