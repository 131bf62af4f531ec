//! The four classic versions, side by side.

use yendor_engine::rules::{ItemClass, ItemKind, Ruleset, SpeciesId};
use yendor_ui::{depths, habits, item_phrases};
use yendor_variants::{ROGUE_3_6, ROGUE_5_2, ROGUE_5_3, ROGUE_5_4};

use crate::markdown::{GENERATED, ITEM_TITLES, list, own_figures, share, table};

static VERSIONS: [&Ruleset; 4] = [&ROGUE_3_6, &ROGUE_5_2, &ROGUE_5_3, &ROGUE_5_4];

pub fn page() -> String {
    let intro = format!("# Spoilers\n\n{GENERATED}\n");
    let items: String = ITEM_TITLES.into_iter().map(|(title, class)| items(title, class)).collect();
    intro + &monsters() + &class_shares() + &items
}

fn head(first: &'static str) -> Vec<&'static str> {
    [first].into_iter().chain(VERSIONS.map(|rules| rules.name)).collect()
}

fn figures(rules: &Ruleset, id: SpeciesId) -> Vec<String> {
    let species = rules.species(id);
    let (first_depth, last_depth) = depths(rules, id).unwrap();
    let last_depth = last_depth.map(|depth| depth.to_string()).unwrap_or_default();
    vec![
        species.level.to_string(),
        species.armor.to_string(),
        list(species.swings),
        species.xp.to_string(),
        format!("{}%", species.loot),
        format!("{first_depth}–{last_depth}"),
        list(habits(species)),
    ]
}

fn monsters() -> String {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for letter in 'A'..='Z' {
        for rules in VERSIONS {
            let id = rules.monsters.lettered(letter).unwrap();
            let species = rules.species(id);
            let names = [letter.to_string(), species.name.to_owned(), rules.name.to_owned()];
            let row = [&names[..], &figures(rules, id)].concat();
            match rows.last_mut().filter(|last| last[..2] == row[..2] && last[3..] == row[3..]) {
                Some(same) => same[2] += &format!(", {}", rules.name),
                None => rows.push(row),
            }
        }
    }
    let note = "A monster has a die of eight hit points for each level. Lower armor is better. After 3.6, \
                tough specimens are worth more experience than the base shown.";
    let head = [
        "",
        "Monster",
        "Versions",
        "Level",
        "Armor",
        "Damage",
        "Experience",
        "Loot",
        "Depths",
        "Abilities",
    ];
    table("Monsters", note, &head, rows)
}

fn class_shares() -> String {
    let row = |&(class, _): &(ItemClass, i32)| {
        let shares = VERSIONS.map(|rules| {
            let odds = rules.items.class_odds;
            let weight = odds.iter().find(|entry| entry.0 == class).map_or(0, |entry| entry.1);
            share(weight, odds.iter().map(|entry| entry.1).sum())
        });
        [class.name().to_owned()].into_iter().chain(shares).collect()
    };
    let note = "The share of each class among random items. Each table below gives a kind's share within its \
                class, then its worth in the winner's sale, then any figures of its own.";
    table("Items", note, &head("Class"), ROGUE_5_4.items.class_odds.iter().map(row).collect())
}

fn describe(class: ItemClass, kind: &ItemKind, total: i32) -> String {
    let basics = [share(kind.odds, total), format!("{} gold", kind.worth)];
    list(basics.into_iter().chain(own_figures(class, kind)))
}

fn items(title: &str, class: ItemClass) -> String {
    let all = VERSIONS.iter().flat_map(|rules| rules.items.kinds(class));
    let names: std::collections::BTreeSet<&str> = all.map(|kind| kind.name).collect();
    let is_magic = class.is_disguised();
    let row = |name: &str| {
        let cells = VERSIONS.map(|rules| {
            let kinds = rules.items.kinds(class);
            let total = kinds.iter().map(|kind| kind.odds).sum();
            let kind = kinds.iter().find(|kind| kind.name == name);
            kind.map_or("–".to_owned(), |kind| describe(class, kind, total))
        });
        let kinds = VERSIONS.iter().flat_map(|rules| rules.items.kinds(class));
        let latest = kinds.rev().find(|kind| kind.name == name).unwrap();
        let does = is_magic.then(|| list(item_phrases(latest)));
        [name.to_owned()].into_iter().chain(cells).chain(does).collect()
    };
    let mut head = head("Kind");
    if is_magic {
        head.push("What it does, in its last version");
    }
    table(title, "", &head, names.into_iter().map(row).collect())
}
