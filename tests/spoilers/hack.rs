//! What hack has that 5.4 lacks.

use yendor_engine::rules::{ItemClass, ItemKind, Species};
use yendor_ui::{habits, item_phrases};
use yendor_variants::{HACK, ROGUE_5_4};

use crate::markdown::{list, own_figures, table};

pub fn section() -> String {
    monsters() + &items()
}

fn monsters() -> String {
    let is_new = |species: &&Species| ROGUE_5_4.monsters.named(species.name).is_none();
    let row = |species: &Species| {
        vec![
            format!("`{}`", species.letter),
            species.name.to_owned(),
            species.level.to_string(),
            species.armor.to_string(),
            list(species.swings),
            species.xp.to_string(),
            species.depths.map_or("placed".into(), |(first, last)| format!("{first}–{last}")),
            list(habits(species)),
        ]
    };
    let note = "It has all of 5.4's monsters and items. One random monster in four is from this table, if any fits \
                the depth.";
    let head = ["", "Monster", "Level", "Armor", "Damage", "Experience", "Depths", "Abilities"];
    table(
        "What hack adds",
        note,
        &head,
        HACK.monsters.species.iter().filter(is_new).map(row).collect(),
    )
}

fn items() -> String {
    use ItemClass::{Amulet, Armor, Food, Gem, Scroll, Tool};
    let rows = [Tool, Gem, Amulet, Armor, Scroll, Food].into_iter().flat_map(|class| {
        let is_new = move |kind: &&ItemKind| ROGUE_5_4.items.named(class, kind.name).is_none();
        HACK.items.kinds(class).iter().filter(is_new).map(move |kind| {
            let figures = list(own_figures(class, kind).into_iter().chain(item_phrases(kind)));
            vec![kind.name.to_owned(), class.name().to_owned(), kind.worth.to_string(), figures]
        })
    });
    table("Items of hack", "", &["Item", "Class", "Worth", "Notes"], rows.collect())
}
