use std::ops::Range;

use super::lab::{Lab, key};
use super::sheet::{Line, Sheet};
use crate::generate::Spawner;
use crate::prelude::*;

/// Which sticks are wands and which are staffs is dealt afresh after so many draws.
const DRAWS_A_DEAL: u64 = 10;

type Read = fn(&World, &Item) -> i64;

/// A row that takes a figure from each item of a class, or of one kind of it.
struct Figure {
    class: ItemClass,
    kind: Option<KindId>,
    line: Line,
    read: Read,
}

fn context(rules: &Ruleset, class: ItemClass, kind: Option<KindId>) -> String {
    let kind = kind.map(|kind| format!(",kind={}", key(rules.kind(kind).name)));
    format!("class={}{}", class.name(), kind.unwrap_or_default())
}

/// Of a whole bundle, but of one piece of food.
fn worth(world: &World, item: &Item) -> i64 {
    let count = if item.class() == ItemClass::Food { 1 } else { item.count };
    world.worth(&Item { count, ..item.clone() })
}

fn figures(rules: &Ruleset, sheet: &mut Sheet) -> Vec<Figure> {
    use ItemClass::*;
    let mut figures = Vec::new();
    let mut add = |metric, classes: &[ItemClass], read: Read| {
        for &class in classes {
            for kind in [None].into_iter().chain(rules.items.all(class).map(|(id, _)| Some(id))) {
                let line = sheet.line(metric, context(rules, class, kind));
                figures.push(Figure { class, kind, line, read });
            }
        }
    };
    let magic = [Weapon, Armor, Ring, Potion, Scroll, Stick, Misc];
    let gear = &magic[..3];
    let fortunes = rules.items.fortunes;
    add("item_cursed_share", if fortunes { &magic } else { gear }, |_, item| item.cursed.into());
    add("item_enchanted_share", gear, |_, item| (item.plus + item.hit_plus > 0).into());
    add("item_charges", &[Stick], |_, item| item.charges.into());
    add("item_stack_size", &[Weapon, Food], |_, item| item.count.into());
    if fortunes {
        add("item_blessed_share", &magic[2..], |_, item| item.blessed.into());
        add("item_worth", &[&magic[..], &[Food]].concat(), worth);
    }
    figures
}

pub fn measure(lab: Lab, seed: u64, numbers: Range<u64>) -> Sheet {
    let rules = lab.rules;
    let mut sheet = Sheet::default();
    let classes = rules.items.class_odds.iter().map(|&(class, _)| class);
    let class_shares: Vec<_> = classes
        .clone()
        .map(|class| (class, sheet.line("item_class_share", context(rules, class, None))))
        .collect();
    let kind_shares: Vec<_> = classes
        .flat_map(|class| rules.items.all(class))
        .map(|(id, _)| (id, sheet.line("item_kind_share", context(rules, id.class(), Some(id)))))
        .collect();
    let figures = figures(rules, &mut sheet);

    let deal = |number| lab.new_world(Stream::Trial(number / DRAWS_A_DEAL).seed(!seed));
    let mut world = deal(numbers.start);
    for number in numbers {
        if number.is_multiple_of(DRAWS_A_DEAL) {
            world = deal(number);
        }
        let rng = &mut Rng::new(Stream::Trial(number).seed(seed), Stream::Play);
        let item = Spawner::new(rules, &world.lore, &mut Dungeon::default(), rng).random_item(true);
        sheet.share(&class_shares, item.class());
        for &(kind, line) in kind_shares.iter().filter(|(kind, _)| kind.class() == item.class()) {
            sheet.observe(line, kind == item.kind);
        }
        for figure in &figures {
            if figure.class == item.class() && figure.kind.is_none_or(|kind| kind == item.kind) {
                sheet.observe(figure.line, (figure.read)(&world, &item));
            }
        }
    }
    sheet
}
