//! A trading post as a list. Each deal is made by the commands that would make it on the map.

use yendor_engine::rules::{ItemClass, Place};
use yendor_engine::{Command, Details, Event, ItemView, Pos, Quality, Refusal, Slot, Verb, Ware};
use yendor_variants::interface::Action;

use super::entries::command_entry;
use super::list_keys::ListScreen;
use super::menu::{Choice, Menu};
use super::wares::{barred_class, priced_entry, ware_entry};
use crate::commands::{self, Order};
use crate::grammar::{capitalized, tenths};
use crate::input::{Control, Key};
use crate::pages::item_icon;
use crate::panel::{Content, Entry, KeyRole, List, Panel, Placement};
use crate::screens::base::{Change, Context, Intent, Pointer, Screen, Transition};
use crate::screens::journeys::hurry_to;
use crate::style::Ink;

/// What a hero can least do without is listed first.
const NECESSITIES: [ItemClass; 3] = [ItemClass::Weapon, ItemClass::Armor, ItemClass::Food];

/// It opens unasked, so it stands in nobody's way: a command's key closes it and gives the command.
struct Shop {
    choices: Vec<Choice>,
    cursor: usize,
}

pub fn shop(cx: &Context<'_>) -> Transition {
    match cx.view.stock() {
        Err(refusal @ Refusal::NotInPost) => Transition::refuse(refusal, cx),
        _ => Transition::push(Shop::new(0, cx)),
    }
}

/// The shop with its cursor on the ware in a cell, if there is one; or why it is not for sale.
pub fn shop_at(cell: Pos, cx: &Context<'_>) -> Option<Transition> {
    if cx.view.place() != Place::Post || cx.view.tile(cell).item.is_none() {
        return None;
    }
    if let Err(refusal) = cx.view.stock() {
        return Some(say_why(refusal, cx));
    }
    let place = stock(cx).iter().position(|(at, _)| *at == cell)?;
    Some(Transition::push(Shop::among_wares(place, cx)))
}

fn stock(cx: &Context<'_>) -> Vec<(Pos, Ware)> {
    let mut stock = cx.view.stock().unwrap_or_default();
    stock.sort_by_key(|(_, ware)| {
        let need = NECESSITIES.iter().position(|&class| class == ware.item.class);
        (need.unwrap_or(NECESSITIES.len()), ware.item.class, ware.price)
    });
    stock
}

impl Shop {
    fn new(cursor: usize, cx: &Context<'_>) -> Self {
        let mut choices = services(cx);
        for (place, (at, ware)) in stock(cx).into_iter().enumerate() {
            let entry = ware_entry(&ware, cx);
            choices.push(Choice::leading(entry, move |cx| offer_ware(at, &ware, place, cx)));
        }
        Self { cursor: cursor.min(choices.len() - 1), choices }
    }

    fn among_wares(place: usize, cx: &Context<'_>) -> Self {
        Self::new(services(cx).len() + place, cx)
    }
}

/// The entries above the wares. There is always the way out.
fn services(cx: &Context<'_>) -> Vec<Choice> {
    let is_useful = |verb| commands::spec(Action::Do(verb)).is_useful(cx.now());
    let entry = |words, verb| command_entry(words, Action::Do(verb), cx);
    let mut choices = Vec::new();
    if is_useful(Verb::BuyKit) {
        let kit = entry("buy a ready-made kit", Verb::BuyKit).details(
            "It has what your class needs, and you put it on. It is the easy way to start.",
        );
        choices.push(Choice::new(kit, Order::from(Verb::BuyKit)));
    }
    if is_useful(Verb::Sell) {
        let sell = entry("sell something", Verb::Sell).details("See what your pack would fetch.");
        choices.push(Choice::leading(sell, open_sales));
    }
    let leave = entry("go to the stairs", Verb::Descend).details("You will not come back here.");
    choices.push(Choice::new(leave, Order::from(Verb::Descend)));
    choices
}

fn means(cx: &Context<'_>) -> String {
    let deals = match cx.view.deals_left() {
        None => String::new(),
        Some(0) => ", no deals left".into(),
        Some(1) => ", one deal left".into(),
        Some(deals) => format!(", {deals} deals left"),
    };
    // A long list may cover the status.
    let load = cx
        .view
        .character()
        .map(|it| format!(" Load {} of {}.", tenths(it.load), tenths(it.capacity)));
    format!("You have {} gold{deals}.{}", cx.view.status().gold, load.unwrap_or_default())
}

impl ListScreen for Shop {
    fn count(&self) -> usize {
        self.choices.len()
    }

    fn cursor(&mut self) -> &mut usize {
        &mut self.cursor
    }
}

impl Screen for Shop {
    fn panel(&self, cx: &Context<'_>) -> Panel {
        let entries = self.choices.iter().map(|choice| choice.entry.clone()).collect();
        let list = List::new(entries, Placement::Dialog, KeyRole::Commands);
        let list = List { cursor: self.cursor, needs_details: true, ..list };
        Panel::new(format!("Trading post. {}", means(cx)), Content::List(list)).hinting([
            Control::Type("arrows").to("browse"),
            Control::Accept.to("choose"),
            Control::Back.to("close"),
        ])
    }

    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition {
        if let Some(choice) = Choice::for_key(&self.choices, self.cursor, key) {
            choice.take(cx)
        } else if self.move_cursor(key, true, cx) || cx.command_of(key).is_none() {
            Transition::stay()
        } else {
            Transition::finish(Intent::Retype(key))
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        self.point_in_list(pointer, cx)
    }
}

/// Asks before gold changes hands. The last choice is to think better of it.
fn deal(ware: &Ware, mut choices: Vec<Choice>, refusal: &str, cx: &Context<'_>) -> Transition {
    choices.push(Choice::leading(Entry::new(refusal).key('n'), |_| Transition::pop()));
    for choice in &mut choices {
        choice.entry.details = ware_entry(ware, cx).details;
    }
    let name = capitalized(&cx.voice().name(&ware.item));
    Transition::push(Menu::new(name, Placement::Dialog, choices))
}

fn offer_ware(at: Pos, ware: &Ware, place: usize, cx: &Context<'_>) -> Transition {
    if ware.price > cx.view.status().gold {
        // A finger has no other way to read of it.
        if cx.host.reflows {
            return deal(ware, Vec::new(), "leave it: it is too dear", cx);
        }
        return say_why(Refusal::TooDear, cx);
    }
    let choice = |words: String, key, equip| {
        Choice::leading(Entry::new(words).key(key), move |_| {
            let on_arrival = Box::new(move |_: &Context<'_>| buy(equip, place));
            Transition::of(Change::CloseAll).then(move |cx| hurry_to(at, on_arrival, cx))
        })
    };
    let mut choices = vec![choice(format!("buy it for {} gold", ware.price), 'y', None)];
    if let Some((verb, slot)) = way_to_equip(&ware.item, cx) {
        let words = format!(
            "buy it for {} gold, and {} it",
            ware.price,
            commands::spec(Action::Do(verb)).name
        );
        let is_needed = slot.is_some_and(|slot| cx.view.in_slot(slot).is_none());
        choices.insert(if is_needed { 0 } else { 1 }, choice(words, 'w', Some(verb)));
    }
    deal(ware, choices, "leave it", cx)
}

fn say_why(refusal: Refusal, cx: &Context<'_>) -> Transition {
    cx.voice().refusal(refusal).map_or_else(Transition::stay, Transition::say)
}

/// The verb that would put it to use, and its slot if that is one that should not stay empty.
fn way_to_equip(item: &ItemView, cx: &Context<'_>) -> Option<(Verb, Option<Slot>)> {
    let is_missile = cx.view.rules().kind(item.kind?).bundle.is_some();
    if barred_class(item, cx).is_some() {
        return None;
    }
    match item.class {
        ItemClass::Weapon if !is_missile => Some((Verb::Wield, Some(Slot::Hand))),
        ItemClass::Armor if cx.view.in_slot(Slot::Body).is_none() => {
            Some((Verb::Wear, Some(Slot::Body)))
        }
        ItemClass::Ring => Some((Verb::Wear, None)),
        _ => None,
    }
}

/// Buys the ware underfoot. The receipts go to the history, and the top line has the outcome.
fn buy(equip: Option<Verb>, place: usize) -> Transition {
    let back = move |cx: &Context<'_>| reopen(Shop::among_wares(place, cx), cx);
    Transition::from(Command::Quote).and(Intent::ClearMessages).and(Command::Buy).then(move |cx| {
        let bought = cx.events.iter().find_map(|event| match event {
            Event::PickedUp(item) => Some(item),
            _ => None,
        });
        match bought.zip(equip) {
            Some((item, _)) if looks_cursed(item) => back(cx).and(Intent::SumUp(format!(
                "It is {}, best left in the pack.",
                cx.voice().name(item)
            ))),
            Some((item, verb)) => {
                let order = Order { letter: item.letter, ..verb.into() };
                Transition::from(Intent::ClearMessages).and(order).then(back)
            }
            None => back(cx),
        }
    })
}

/// A purchase is identified, and on most gear a curse shows only as a minus.
fn looks_cursed(item: &ItemView) -> bool {
    let least_plus = match item.details {
        Some(Details::Weapon { to_hit, damage }) => to_hit.min(damage),
        Some(Details::Armor { plus, .. } | Details::Bonus(plus)) => plus,
        _ => 0,
    };
    least_plus < 0 || item.quality == Some(Quality::Cursed)
}

/// A question of the game's comes before any more shopping.
fn reopen(screen: impl Screen + 'static, cx: &Context<'_>) -> Transition {
    if cx.view.question().is_some() { Transition::stay() } else { Transition::push(screen) }
}

/// The offer for an unknown item is a clue that the hero notes, so he asks for each of those.
fn open_sales(cx: &Context<'_>) -> Transition {
    let mut asking = Transition::stay();
    for item in cx.view.pack().filter(|item| item.kind.is_none()) {
        if let Some(letter) = item.letter
            && appraise(&item, letter, cx).is_ok()
        {
            asking = asking.and(Command::Appraise(letter));
        }
    }
    asking.and(Intent::ClearMessages).then(|cx| Transition::push(sales(0, cx)))
}

fn sales(cursor: usize, cx: &Context<'_>) -> Menu {
    let choice = |(place, item): (usize, ItemView)| {
        let letter = item.letter?;
        Some(match appraise(&item, letter, cx) {
            Ok(ware) => {
                let entry = priced_entry(&ware, Ink::Gold, cx).key(letter);
                Choice::leading(entry, move |cx| offer_sale(&ware, letter, place, cx))
            }
            Err(refusal) => {
                let entry = Entry::inked(cx.voice().item_row(&item)).key(letter);
                let icon = Some(item_icon(cx.voice(), &item));
                Choice::leading(Entry { icon, is_dim: true, ..entry }, move |cx| {
                    say_why(refusal, cx)
                })
            }
        })
    };
    let choices = cx.view.pack().enumerate().filter_map(choice);
    Menu::new(format!("Sell what? {}", means(cx)), Placement::Dialog, choices)
        .starting_at(Some(cursor.min(cx.view.pack().len().saturating_sub(1))))
        .explained("a letter", "back")
}

/// An artifact has a price, but trying to part with it can be fatal.
fn appraise(item: &ItemView, letter: char, cx: &Context<'_>) -> Result<Ware, Refusal> {
    if item.class == ItemClass::Artifact {
        Err(Refusal::Unwanted)
    } else {
        cx.view.appraisal(letter)
    }
}

fn offer_sale(ware: &Ware, letter: char, place: usize, cx: &Context<'_>) -> Transition {
    let back = move |cx: &Context<'_>| {
        let shop = reopen(Shop::new(0, cx), cx);
        if commands::spec(Action::Do(Verb::Sell)).is_useful(cx.now()) {
            shop.then(move |cx| Transition::push(sales(place, cx)))
        } else {
            shop
        }
    };
    let sell = move |_: &Context<'_>| {
        Transition::finish(Command::Appraise(letter))
            .and(Intent::ClearMessages)
            .and(Command::Sell(letter))
            .then(back)
    };
    let entry = Entry::new(format!("sell it for {} gold", ware.price)).key('y');
    deal(ware, vec![Choice::leading(entry, sell)], "keep it", cx)
}
