//! Asking for whatever an order lacks. Each question takes the place of the last, so Escape at any
//! of them cancels the command.

use yendor_engine::rules::{ItemClass, MagicSchool};
use yendor_engine::{Command, Slot, Verb};
use yendor_variants::interface::Action;

use crate::commands::{self, Asks, Order};
use crate::grammar::capitalized;
use crate::input::{Control, Key, KeyCode};
use crate::panel::{Entry, Placement};
use crate::screens::lists::{Choice, ItemPrompt, Menu, costed_entry};
use crate::screens::prompts::{DirectionPrompt, KeyPrompt};
use crate::screens::{Context, Intent, Transition};
use crate::words::{power_lore, school_noun};

/// The next question, or a refusal. There is none once the order is whole.
pub fn next_question(order: Order, cx: &Context<'_>) -> Option<Transition> {
    let spec = commands::spec(order.action);
    let lacks_item = spec.asks.item() && order.letter.is_none();
    let item_first = spec.asks == Asks::ItemThenDirection || cx.interface.prompts.item_first;
    Some(if let Some(refusal) = spec.obstacle(cx.now()) {
        Transition::refuse(refusal, cx)
    } else if let (Action::Do(Verb::Invoke(school)), None) = (order.action, order.letter) {
        Transition::push(spells(school, order, cx)?)
    } else if let Some(warning) = warn_of_points(order, cx) {
        Transition::push(warning)
    } else if lacks_item && let Some(answered) = ask_about_item_elsewhere(order, cx) {
        answered
    } else if lacks_item && item_first {
        ask_item(order, cx)
    } else if spec.wants_direction(cx.now(), order) {
        Transition::push(DirectionPrompt::new(order, cx))
    } else if lacks_item {
        ask_item(order, cx)
    } else if !order.confirmed && is_rash_throw(order, cx) {
        let throw = vec![order.confirmed().into()];
        Transition::push(KeyPrompt::confirm("It may be lost. Throw it?", throw))
    } else if order.finger.is_none() && has_choice_of_hand(order, cx) {
        Transition::push(which_hand(order))
    } else {
        return None;
    })
}

/// Food on the floor is offered before the pack's, and some games object to a second suit at once.
fn ask_about_item_elsewhere(order: Order, cx: &Context<'_>) -> Option<Transition> {
    match order.action {
        Action::Do(Verb::Eat) if !order.confirmed => offer_food_underfoot(0, cx),
        // Naming the suit that is on gets the game's refusal.
        Action::WearArmor if cx.interface.refuses_armor_early => {
            Some(order.with(cx.view.in_slot(Slot::Body)?.letter?).into())
        }
        _ => None,
    }
}

fn offer_food_underfoot(from: u16, cx: &Context<'_>) -> Option<Transition> {
    let place = cx.now().food_underfoot().into_iter().find(|&place| place >= from)?;
    let food = cx.voice().name(&cx.view.pile().nth(place.into())?);
    let answer = move |key: Key, _: &Context<'_>| {
        if key.is_yes() {
            return Transition::finish(Command::EatHere(place));
        }
        let from_pack = || Order::from(Verb::Eat).confirmed().into();
        Transition::pop()
            .then(move |cx| offer_food_underfoot(place + 1, cx).unwrap_or_else(from_pack))
    };
    Some(Transition::push(KeyPrompt::yes_or_no(format!("Eat {food} from the floor?"), answer)))
}

fn ask_item(order: Order, cx: &Context<'_>) -> Transition {
    if cx.view.pack().len() == 0 {
        return Transition::say("Your pack is empty.").and(Intent::EndCount);
    }
    Transition::push(ItemPrompt::for_order(order, cx))
}

fn spells(school: MagicSchool, order: Order, cx: &Context<'_>) -> Option<Menu> {
    let known = cx.view.repertoire(school).ok()?;
    let spells = cx.view.rules().classes?.schools[school as usize];
    let choices = known.entries.iter().zip(spells).map(|(entry, spell)| {
        let listed = costed_entry(entry, known.points).details(power_lore(spell.effects));
        let listed = Entry { is_dim: entry.cost > known.points, ..listed };
        Choice::new(listed, order.with(entry.key))
    });
    let noun = school_noun(school);
    let title = format!("Which {noun}? You have {} of {} points.", known.points, known.pool);
    Some(Menu::new(title, Placement::Dialog, choices))
}

/// The rules let him try a spell that he cannot pay for, and only tell him once the time is spent.
fn warn_of_points(order: Order, cx: &Context<'_>) -> Option<KeyPrompt> {
    let Action::Do(Verb::Invoke(school)) = order.action else { return None };
    let known = cx.view.repertoire(school).ok()?;
    let spell = known.entries.iter().find(|entry| Some(entry.key) == order.letter)?;
    if order.confirmed || spell.cost <= known.points {
        return None;
    }
    let name = capitalized(spell.name);
    let question =
        format!("{name} takes {} points, and you have {}. Try anyway?", spell.cost, known.points);
    let advice = if spell.cost > known.pool {
        "It is beyond you, even when you are rested.".into()
    } else {
        format!("{}.", cx.keymap.advice_first(Action::Recover, "rest until your points are back"))
    };
    let answer = move |key: Key, _: &Context<'_>| {
        if key.is_yes() {
            Transition::finish(order.confirmed())
        } else {
            Transition::finish(Intent::say(&advice))
        }
    };
    Some(KeyPrompt::yes_or_no(question, answer))
}

/// Whether it throws away something that neither comes in bundles nor comes back.
fn is_rash_throw(order: Order, cx: &Context<'_>) -> bool {
    if order.action != Action::Do(Verb::Throw) || !cx.interface.prompts.confirms_throws {
        return false;
    }
    let Some(item) = cx.now().item_of(order) else { return false };
    !item.kind.map(|kind| cx.view.rules().kind(kind)).is_some_and(|kind| {
        let returns = kind.weapon.relic.is_some_and(|relic| relic.thrown.is_some());
        returns || (item.class == ItemClass::Weapon && kind.bundle.is_some())
    })
}

fn has_choice_of_hand(order: Order, cx: &Context<'_>) -> bool {
    let worn = || [0, 1].map(|finger| cx.view.in_slot(Slot::Finger(finger)).is_some());
    match order.action {
        Action::PutOnRing => {
            let item = cx.now().item_of(order);
            worn() == [false; 2]
                && item.is_some_and(|it| it.class == ItemClass::Ring && it.slot.is_none())
        }
        Action::RemoveRing => worn() == [true; 2],
        _ => false,
    }
}

fn which_hand(order: Order) -> KeyPrompt {
    let answers = vec![Control::Answer('l').to("left"), Control::Answer('r').to("right")];
    let answer = move |key: Key, _: &Context<'_>| {
        let finger = match (key.typed(), key.code) {
            (Some('l' | 'L'), _) | (_, KeyCode::Left) => 0,
            (Some('r' | 'R'), _) | (_, KeyCode::Right) => 1,
            _ => return None,
        };
        Some(Transition::finish(Order { finger: Some(finger), ..order }))
    };
    KeyPrompt::new("Which hand?", answers, answer).complaining("That is not a hand.")
}
