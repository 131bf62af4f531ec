//! The figures of each bestiary and item table, against those of the original programs.

use super::*;

const TRAITS: [(Trait, &str); 7] = [
    (Trait::Mean, "mean"),
    (Trait::Flies, "flies"),
    (Trait::Greedy, "greedy"),
    (Trait::GuardsGold, "guards gold"),
    (Trait::Invisible, "invisible"),
    (Trait::Regenerates, "regenerates"),
    (Trait::Sedentary, "sedentary"),
];

fn bestiary(rules: &Ruleset) -> impl Iterator<Item = String> {
    rules.monsters.species.iter().map(|species| {
        let Species { letter, name, level, armor, xp, loot, traits, .. } = species;
        let swings: Vec<_> = species.swings.iter().map(ToString::to_string).collect();
        let swings = if traits.contains(Trait::Crushes) { "grip".into() } else { swings.join(" ") };
        let traits = TRAITS.iter().filter(|(wanted, _)| traits.contains(*wanted));
        let traits: String = traits.flat_map(|(_, word)| [", ", word]).collect();
        format!(
            "{letter} {name}: level {level}, AC {armor}, {swings}, {xp} xp, {loot}% loot{traits}"
        )
    })
}

fn items(rules: &Ruleset) -> impl Iterator<Item = String> {
    [Potion, Scroll, Ring, Stick, Weapon, Armor].into_iter().flat_map(|class| {
        let kinds = rules.items.kinds(class);
        let total: i32 = kinds.iter().map(|kind| kind.odds).sum();
        kinds.iter().map(move |kind| {
            format!(
                "{} {}: {}%, worth {}",
                class.name(),
                kind.name,
                100 * kind.odds / total,
                kind.worth
            )
        })
    })
}

#[test]
fn the_tables_hold_the_original_figures() {
    for (rules, expected) in [
        (&ROGUE_5_4, include_str!("tables/5.4.txt")),
        (&ROGUE_5_3, include_str!("tables/5.4.txt")),
        (&ROGUE_5_2, include_str!("tables/5.2.txt")),
        (&ROGUE_3_6, include_str!("tables/3.6.txt")),
    ] {
        let rows: Vec<_> = bestiary(rules).chain(items(rules)).collect();
        for (row, expected) in rows.iter().zip(expected.lines()) {
            assert_eq!(row, expected, "{}", rules.name);
        }
        assert_eq!(rows.len(), expected.lines().count(), "{}", rules.name);
    }
}
