use std::fmt::{Debug, Display};

use yendor_engine::rules::{ItemClass, ItemKind};

pub const GENERATED: &str =
    "This page is generated from the rule sets: `UPDATE_SPOILERS=1 cargo test --test spoilers`.";

pub const ITEM_TITLES: [(&str, ItemClass); 7] = [
    ("Potions", ItemClass::Potion),
    ("Scrolls", ItemClass::Scroll),
    ("Rings", ItemClass::Ring),
    ("Wands and staffs", ItemClass::Stick),
    ("Weapons", ItemClass::Weapon),
    ("Armor", ItemClass::Armor),
    ("Food", ItemClass::Food),
];

pub fn own_figures(class: ItemClass, kind: &ItemKind) -> Vec<String> {
    let figures = [
        kind.weapon.melee.map(|dice| format!("{dice} wielded")),
        kind.weapon.thrown.map(|dice| format!("{dice} thrown")),
        kind.weapon.launcher.map(|_| format!("{} shot", kind.weapon.launched)),
        (class == ItemClass::Armor).then(|| format!("class {}", kind.armor.armor_class)),
        kind.quality.cursed.then(|| "cursed".to_owned()),
    ];
    figures.into_iter().flatten().collect()
}

pub fn table(title: &str, note: &str, head: &[&str], rows: Vec<Vec<String>>) -> String {
    let line = |cells: &[String]| format!("| {} |\n", cells.join(" | "));
    let head: Vec<String> = head.iter().map(|&cell| cell.to_owned()).collect();
    let note = if note.is_empty() { String::new() } else { format!("{note}\n\n") };
    let body: String = rows.iter().map(|row| line(row)).collect();
    format!("\n## {title}\n\n{note}{}|{}\n{body}", line(&head), "---|".repeat(head.len()))
}

pub fn list(things: impl IntoIterator<Item = impl Display>) -> String {
    things.into_iter().map(|thing| thing.to_string()).collect::<Vec<_>>().join(", ")
}

/// `StealsGold` as "steals gold".
pub fn in_words(name: impl Debug) -> String {
    let spaced = |c: char| {
        (c.is_uppercase() || c.is_numeric()).then_some(' ').into_iter().chain(c.to_lowercase())
    };
    format!("{name:?}").chars().flat_map(spaced).skip(1).collect()
}

/// A weight as a percentage of a total, to a tenth.
pub fn share(weight: i32, total: i32) -> String {
    format!("{}%", (1000.0 * f64::from(weight) / f64::from(total)).round() / 10.0)
}
