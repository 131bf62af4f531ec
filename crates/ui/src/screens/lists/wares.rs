//! A ware as an entry of a list, wherever it is bought or sold.

use yendor_engine::rules::{Class, ItemClass};
use yendor_engine::{ItemView, Ware};

use crate::grammar::{listed, tenths, with_article};
use crate::pages::item_icon;
use crate::panel::Entry;
use crate::screens::base::Context;
use crate::style::{Ink, Span};

/// For sale: its price is marked if the hero cannot pay it.
pub fn ware_entry(ware: &Ware, cx: &Context<'_>) -> Entry {
    let is_too_dear = ware.price > cx.view.status().gold;
    priced_entry(ware, if is_too_dear { Ink::Bad } else { Ink::Gold }, cx)
}

pub fn priced_entry(ware: &Ware, price_ink: Ink, cx: &Context<'_>) -> Entry {
    let mut label = cx.voice().item_row(&ware.item);
    if let Some(class) = barred_class(&ware.item, cx) {
        label.push(format!(" (not for {})", with_article(class.name)), Ink::Bad);
    }
    let price = Some(Span { text: ware.price.to_string(), ink: price_ink });
    let users = users(&ware.item, cx).unwrap_or_default();
    let icon = Some(item_icon(cx.voice(), &ware.item));
    Entry { icon, price, ..Entry::inked(label) }
        .remark(format!("wt {}", tenths(ware.weight)))
        .details(users + &cx.voice().item_lore(&ware.item))
}

/// The hero's class, if it may not use the item.
pub fn barred_class(item: &ItemView, cx: &Context<'_>) -> Option<&'static Class> {
    Some(cx.view.character()?.class).filter(|class| !cx.voice().may_use(class, item))
}

/// Which classes can use a weapon or a suit, by the shorter of the two lists.
fn users(item: &ItemView, cx: &Context<'_>) -> Option<String> {
    if !matches!(item.class, ItemClass::Weapon | ItemClass::Armor) {
        return None;
    }
    let classes = cx.view.rules().classes?.classes;
    let (can, cannot): (Vec<_>, Vec<_>) =
        classes.iter().partition(|it| cx.voice().may_use(it, item));
    let names = |classes: Vec<&Class>| {
        listed(&classes.iter().map(|class| class.name.to_owned()).collect::<Vec<_>>())
    };
    Some(if cannot.is_empty() {
        "For any class. ".into()
    } else if can.len() <= cannot.len() {
        format!("Only for the {}. ", names(can))
    } else {
        format!("For all but the {}. ", names(cannot))
    })
}
