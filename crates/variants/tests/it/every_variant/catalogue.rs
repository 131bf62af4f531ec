//! What a few seeds give. A change here is a change to every shared seed and daily game.

use std::fmt::Write;

use yendor_engine::{HEIGHT, WIDTH};

use super::*;

fn map(b: &mut Board) -> String {
    let WizardReport::Map(cells) = b.wizard(WizardCommand::ShowMap).report() else {
        panic!("no map")
    };
    let mut rows = vec![vec![' '; WIDTH as usize]; HEIGHT as usize];
    let drawn = cells.iter().map(|&(at, tile, secret)| match tile.fixture {
        None if secret => (at, '&'),
        _ => (at, glyph(tile.drawn())),
    });
    for (at, symbol) in drawn.chain([(b.view().hero_at(), '@')]) {
        rows[at.y() as usize][at.x() as usize] = symbol;
    }
    let lines: Vec<_> =
        rows.iter().map(|row| String::from_iter(row).trim_end().to_owned()).collect();
    lines.join("\n")
}

fn contents(b: &mut Board) -> String {
    let rules = b.rules();
    let level = &b.world().level;
    let monsters =
        level.monsters().iter().map(|monster| rules.species(monster.species.unwrap()).letter);
    let items =
        level.items().iter().map(|(_, item)| match (item.count, rules.kind(item.kind).name) {
            (1, name) => name.to_owned(),
            (count, name) => format!("{count} {name}"),
        });
    format!("{}; {}", monsters.collect::<String>(), items.collect::<Vec<_>>().join(", "))
}

#[test]
fn seeds_give_what_they_always_have() {
    for rules in every_ruleset() {
        let mut text = String::new();
        for seed in [1, u64::MAX] {
            for (depth, mut b) in (1..=4).zip(descent(rules, seed)) {
                writeln!(text, "seed {seed}, depth {depth}: {}", contents(&mut b)).unwrap();
            }
        }
        let mut deep = descent(rules, 1).nth(25).unwrap();
        writeln!(text, "seed 1, depth 26: {}{}", contents(&mut deep), map(&mut deep)).unwrap();
        insta::assert_snapshot!(rules.name, text);
    }
}
