//! Advanced Rogue 7.7.

use yendor_engine::rules::{Class, ItemClass, ItemKind, MagicSchool, Species, Spell};
use yendor_ui::{effect_phrases, habits, item_phrases};
use yendor_variants::ADVANCED;

use crate::markdown::{GENERATED, ITEM_TITLES, in_words, list, own_figures, share, table};

pub fn page() -> String {
    let intro = format!("# Spoilers for Advanced Rogue\n\n{GENERATED}\n");
    let more = [("Miscellaneous magic", ItemClass::Misc), ("Artifacts", ItemClass::Artifact)];
    let titles = ITEM_TITLES.into_iter().chain(more);
    let items: String = titles.map(|(title, class)| items(title, class)).collect();
    let schools: String = MagicSchool::ALL.map(school).concat();
    intro + &classes() + &schools + &monsters() + &items
}

fn classes() -> String {
    let row = |class: &Class| {
        let lesser_schools =
            class.lesser_schools.iter().map(|school| in_words(school) + " (a third)");
        vec![
            class.name.to_owned(),
            format!("d{}", class.hit_die),
            class.priorities[0].name().to_owned(),
            class.base_xp.to_string(),
            class.gold.to_string(),
            list(class.schools.iter().map(in_words).chain(lesser_schools)),
            list(class.talents.iter().map(in_words)),
        ]
    };
    let head = ["Class", "Hit die", "Prime attribute", "Level 2 at", "Gold", "Magic", "Talents"];
    let note = "The experience needed doubles with each level until the 16th.";
    table("Classes", note, &head, ADVANCED.classes.unwrap().classes.iter().map(row).collect())
}

fn school(school: MagicSchool) -> String {
    let powers = ADVANCED.classes.unwrap().schools[school as usize];
    let row = |power: &Spell| {
        vec![power.name.to_owned(), power.cost.to_string(), list(effect_phrases(power.effects))]
    };
    table(
        &format!("{school:?}s"),
        "",
        &["Name", "Energy", "What it does"],
        powers.iter().map(row).collect(),
    )
}

fn monsters() -> String {
    let row = |species: &Species| {
        let artifact = species.artifact.map(|name| format!("owns the {name}"));
        vec![
            species.letter.to_string(),
            species.name.to_owned(),
            species.level.to_string(),
            species.armor.to_string(),
            species.hit_points().to_string(),
            list(species.swings),
            species.pace.to_string(),
            format!("{} + {}", species.xp, species.xp_per_hp),
            list(habits(species).into_iter().chain(artifact)),
        ]
    };
    let note = "In the order that you meet them: three species enter with each level, and stay for \
                four. Pace is the segments that a step takes. Experience is a base, plus so much \
                for each hit point.";
    let head = [
        "",
        "Monster",
        "Level",
        "Armor",
        "Hit points",
        "Damage",
        "Pace",
        "Experience",
        "Abilities",
    ];
    table("Monsters", note, &head, ADVANCED.monsters.species.iter().map(row).collect())
}

fn items(title: &str, class: ItemClass) -> String {
    let kinds = ADVANCED.items.kinds(class);
    let total = kinds.iter().map(|kind| kind.odds).sum::<i32>().max(1);
    let row = |kind: &ItemKind| {
        let facts = list(own_figures(class, kind).into_iter().chain(item_phrases(kind)));
        vec![kind.name.to_owned(), share(kind.odds, total), kind.worth.to_string(), facts]
    };
    table(title, "", &["Kind", "Share", "Worth", "Notes"], kinds.iter().map(row).collect())
}
