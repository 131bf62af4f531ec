//! The inventory, and what can be done with one of its items.

use yendor_engine::{ItemView, Slot};
use yendor_variants::interface::Action;

use super::entries::{command_entry, item_entry};
use super::menu::{Choice, Menu};
use crate::commands::{self, Order};
use crate::grammar::capitalized;
use crate::panel::Placement;
use crate::screens::base::{Context, Transition};
use crate::screens::page::{list_placement, present};
use crate::style::{Ink, Row};

pub fn pack(cx: &Context<'_>) -> Transition {
    let view = cx.view;
    if view.pack().len() == 0 {
        return Transition::say("Your pack is empty.");
    }
    let Some(placement) = list_placement(cx) else {
        let lines = view.pack().map(|item| Row::new(cx.voice().pack_line(&item), Ink::Text));
        return present("", vec![lines.collect()], cx);
    };
    let choice = |item: ItemView| {
        let letter = item.letter?;
        let entry = item_entry(letter, &item, cx);
        Some(Choice::leading(entry, move |cx| item_menu(letter, cx)))
    };
    let title = format!("Pack {}/{}", view.slots_used(), view.rules().items.pack_slots);
    let menu = Menu::new(title, placement, view.pack().filter_map(choice));
    Transition::push(if placement == Placement::Page {
        menu.explained("a letter", "close")
    } else {
        menu
    })
}

/// What can be done with the item of the pack that has this letter.
pub fn item_menu(letter: char, cx: &Context<'_>) -> Transition {
    let Some(item) = &cx.view.item(letter) else { return Transition::stay() };
    let is_for_item = |&action: &Action| {
        let spec = commands::spec(action);
        spec.item_rank.is_some() && spec.items(cx.now()).iter().any(|it| it.letter == item.letter)
    };
    let mut actions: Vec<_> = cx.keymap.offered().filter(is_for_item).collect();
    actions.sort_by_key(|&action| commands::spec(action).item_rank);

    let finger = if let Some(Slot::Finger(finger)) = item.slot { Some(finger) } else { None };
    let lore = cx.voice().item_lore(item);
    let choice = |action| {
        let entry = command_entry(commands::spec(action).item_verb(), action, cx).details(&lore);
        Choice::new(entry, Order { finger, ..Order::from(action).with(letter) })
    };
    let title = if cx.keymap.has_keys() {
        cx.voice().pack_line(item)
    } else {
        capitalized(&cx.voice().item_row(item).plain())
    };
    let choices = actions.into_iter().map(choice);
    Transition::push(Menu::new(title, Placement::Dialog, choices).of_commands())
}

#[cfg(test)]
mod tests {
    use yendor_engine::Verb;
    use yendor_engine::rules::ItemClass;

    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn an_items_menu_lies_over_the_pack_and_its_main_use_comes_first() {
        let mut bench = Bench::classic();
        let letter = bench.board.give(ItemClass::Potion, "healing");
        bench.apply(pack(&bench.cx()));
        bench.keys(&letter.to_string());
        assert_eq!(bench.labels(), ["quaff", "throw", "drop", "name"]);

        bench.keys("<Esc>");
        assert!(bench.panel().title.starts_with("Pack"));
        let intents = bench.keys(&format!("{letter}<Enter>"));
        assert_eq!(intents, [Order::from(Verb::Quaff).with(letter).into()]);
        assert!(bench.is_closed());
    }
}
