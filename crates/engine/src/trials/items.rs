use super::sheet::Line;
use super::{Sheet, key};
use crate::base::{Rng, Stream};
use crate::generate::Maker;
use crate::rules::{ItemClass, KindId, Ruleset};
use crate::world::{Dungeon, Item, Lore};

/// A row that takes a figure from each item of a class, or of one kind of it.
struct Figure {
    class: ItemClass,
    kind: Option<KindId>,
    line: Line,
    read: fn(&Item) -> i32,
}

fn context(rules: &Ruleset, class: ItemClass, kind: Option<KindId>) -> String {
    let kind = kind.map(|kind| format!(",kind={}", key(rules.kind(kind).name)));
    format!("class={}{}", class.name(), kind.unwrap_or_default())
}

fn figures(rules: &Ruleset, sheet: &mut Sheet) -> Vec<Figure> {
    let mut figures = Vec::new();
    let mut add = |metric, class, kind, read: fn(&Item) -> i32| {
        let line = sheet.line(metric, context(rules, class, kind));
        figures.push(Figure { class, kind, line, read });
    };
    for class in [ItemClass::Weapon, ItemClass::Armor, ItemClass::Ring] {
        add("item_cursed_share", class, None, |item| item.cursed.into());
        add("item_enchanted_share", class, None, |item| (item.plus + item.hit_plus > 0).into());
    }
    let whole_and_each =
        |class| [None].into_iter().chain(rules.items.all(class).map(|(id, _)| Some(id)));
    for kind in whole_and_each(ItemClass::Stick) {
        add("item_charges", ItemClass::Stick, kind, |item| item.charges);
    }
    for kind in whole_and_each(ItemClass::Weapon) {
        add("item_stack_size", ItemClass::Weapon, kind, |item| item.count);
    }
    figures
}

pub fn measure(rules: &'static Ruleset, seeds: impl Iterator<Item = u64>) -> Sheet {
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

    for seed in seeds {
        let (dungeon, rng) = (&mut Dungeon::default(), &mut Rng::new(seed, Stream::Play));
        let item = Maker::new(rules, &Lore::default(), dungeon, rng).random_item(true);
        sheet.share(&class_shares, item.class());
        for &(kind, line) in kind_shares.iter().filter(|(kind, _)| kind.class() == item.class()) {
            sheet.observe(line, kind == item.kind);
        }
        for figure in &figures {
            if figure.class == item.class() && figure.kind.is_none_or(|kind| kind == item.kind) {
                sheet.observe(figure.line, (figure.read)(&item));
            }
        }
    }
    sheet
}
