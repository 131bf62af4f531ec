//! What is true of every level. How often things occur is measured elsewhere.

use yendor_engine::rules::LevelRules;
use yendor_engine::{CellSet, Chance};

use super::*;

fn sample(rules: &'static Ruleset) -> impl Iterator<Item = Board> {
    (0..40).flat_map(move |seed| descent(rules, seed).take(30))
}

fn plan(b: &mut Board) -> Vec<Terrain> {
    Rect::MAP.cells().map(|at| b.world().level.cell(at).uncovered().terrain).collect()
}

#[test]
fn every_level_is_connected_and_has_one_staircase() {
    check_connected(fleeting_rulesets().flat_map(sample));
}

#[test]
fn mazes_and_posts_are_connected_and_have_one_staircase() {
    let levels = [Place::Maze, Place::Post].into_iter().flat_map(|place| {
        (0..200).map(move |seed| {
            let mut b = descent(&yendor_variants::ADVANCED, seed).next().unwrap();
            b.wizard(WizardCommand::Jump(place, 1 + seed as i32 % 45));
            assert_eq!(b.view().place(), place);
            b
        })
    });
    check_connected(levels);
}

/// Now and then a maze in the top row has no way out through its lower edge until one is dug.
#[test]
fn a_dungeon_of_nothing_but_mazes_is_connected_too() {
    let levels = LevelRules { maze: Chance::one_in(1), ..ROGUE_5_4.levels };
    let rules = &*Box::leak(Box::new(Ruleset { levels, ..ROGUE_5_4 }));
    check_connected(descent(rules, 1).take(5000));
}

fn check_connected(levels: impl Iterator<Item = Board>) {
    for mut b in levels {
        let place = (b.rules().name, b.game().seed(), b.view().depth());
        let rules = b.rules();
        let start = b.view().hero_at();
        let level = &b.world().level;
        let is_open = |at: Pos| level.cell(at).uncovered().terrain.is_passable();
        let mut reached = CellSet::from_iter([start]);
        let mut edge = vec![start];
        while let Some(at) = edge.pop() {
            let allowed = |[a, b]: [Pos; 2]| rules.combat.diagonals.allow(is_open(a), is_open(b));
            let beside = at.neighbours().filter(|&next| at.corners_to(next).is_none_or(allowed));
            edge.extend(beside.filter(|&next| is_open(next) && reached.insert(next)));
        }
        let open = || Rect::MAP.cells().filter(|&at| is_open(at));
        assert!(open().all(|at| reached.contains(at) && (1..=22).contains(&at.y())), "{place:?}");
        let stairs = open().filter(|&at| level.cell(at).fixture == Some(Fixture::Stairs));
        assert_eq!(stairs.count(), 1, "{place:?}");
        let amulets = level.items().iter().filter(|(_, item)| item.class() == Amulet);
        assert_eq!(
            amulets.count(),
            usize::from(place.2 >= 26 && rules.classes.is_none()),
            "{place:?}"
        );
        assert!(level.items().iter().all(|&(at, _)| level.is_passable(at)), "{place:?}");
    }
}

#[test]
fn one_seed_gives_the_same_rooms_and_corridors_whatever_was_done_before() {
    for rules in fleeting_rulesets() {
        let mut compared = 0;
        for seed in (1..18).step_by(2) {
            let (mut b, mut monkey) = monkey::start(rules, seed);
            let plans: Vec<_> = descent(rules, seed).take(70).map(|mut b| plan(&mut b)).collect();
            for step in 1..=600 {
                let turn = b.turn();
                let deepest = b.sturdy().view().max_depth();
                let command = monkey.command(b.view());
                let command = if step % 40 == 0 { Wizard(WizardCommand::Down) } else { command };
                if command == Quit {
                    continue;
                }
                let view = b.step(command).view();
                let depth = view.depth();
                let place = view.place();
                // A monster may have dug at it already, if time has passed.
                let fresh = rules.classes.is_none() || b.turn() == turn;
                if depth > deepest && place == Place::Dungeon && fresh {
                    let expected = &plans[depth as usize - 1];
                    assert!(plan(&mut b) == *expected, "{} seed {seed}", rules.name);
                    compared += 1;
                }
            }
        }
        assert!(compared > 20, "{}: {compared}", rules.name);
    }
}

#[test]
fn levels_are_never_kept() {
    let mut b = descent(&ROGUE_5_4, 1).next().unwrap();
    let first = plan(&mut b);
    assert!(plan(b.wizard(WizardCommand::Down).wizard(WizardCommand::Up)) != first);
}

#[test]
fn the_way_back_with_the_amulet_is_barren() {
    for rules in classic_rulesets() {
        let mut b = descent(rules, 1).nth(28).unwrap();
        b.give(Amulet, AMULET);
        let mut laden_monsters = 0;
        for _ in 0..28 {
            assert_eq!(b.wizard(WizardCommand::Up).floor(), [], "{}", rules.name);
            let monsters = b.world().level.monsters().iter();
            laden_monsters += monsters.filter(|monster| !monster.pack.items().is_empty()).count();
        }
        assert_eq!(laden_monsters > 0, ["3.6", "5.2"].contains(&rules.name), "{}", rules.name);
    }
}

#[test]
fn after_three_levels_without_food_the_next_item_is_food() {
    for rules in classic_rulesets() {
        let mut fasting = 0;
        for mut b in sample(rules) {
            fasting = if b.view().depth() == 1 { 1 } else { fasting + 1 };
            let level = &b.world().level;
            let carried = level.monsters().iter().flat_map(|monster| monster.pack.items());
            let items = || level.items().iter().map(|(_, item)| item).chain(carried.clone());
            if items().any(|item| item.class() == Food) {
                fasting = 0;
            }
            let scattered = level.items().iter().any(|(_, item)| item.class() < Amulet);
            assert!(fasting <= 3 || !scattered, "{}", rules.name);
        }
    }
}

/// The oddities that turn up in a sample of levels.
fn features(rules: &'static Ruleset) -> BTreeSet<&'static str> {
    let mut found = BTreeSet::new();
    for mut b in sample(rules) {
        let here = b.view().hero_at();
        let level = &b.world().level;
        let under_monster = |wanted: fn(ItemClass) -> bool| {
            level.items().iter().any(|(at, item)| wanted(item.class()) && level.is_occupied(*at))
        };
        let cells = || Rect::MAP.cells().map(|at| level.cell(at));
        let treasure = level.rooms.iter().any(|room| room.treasure);
        let signs = [
            ("maze", level.rooms.iter().any(|room| room.maze)),
            ("hidden corridor", cells().any(|cell| cell.secret && cell.terrain == Terrain::Rock)),
            ("treasure room", treasure),
            ("monster on the hoard", !treasure && under_monster(|class| class == Gold)),
            ("monster on an item", under_monster(|class| class < Amulet)),
            (
                "hero on something",
                level.cell(here).fixture.is_some() || level.item_at(here).is_some(),
            ),
        ];
        found.extend(signs.iter().filter(|sign| sign.1).map(|sign| sign.0));
        found.extend(cells().filter_map(|cell| match cell.fixture {
            Some(Fixture::Trap(kind)) => Some(kind.name()),
            _ => None,
        }));
    }
    found
}

#[test]
fn each_earlier_version_lacks_some_features() {
    let versions = [&ROGUE_5_4, &ROGUE_5_3, &ROGUE_5_2, &ROGUE_3_6].map(features);
    assert_eq!(versions[0].len(), 6 + 8);
    let lost =
        |n: usize| versions[n - 1].symmetric_difference(&versions[n]).copied().collect::<Vec<_>>();
    assert_eq!(lost(1), ["mysterious trap"]);
    assert_eq!(
        lost(2),
        ["hero on something", "hidden corridor", "maze", "monster on the hoard", "rust trap"]
    );
    assert_eq!(lost(3), ["monster on an item", "treasure room"]);
}

#[test]
fn only_the_oldest_version_makes_a_second_scroll_of_genocide() {
    for (rules, several) in [(&ROGUE_5_2, false), (&ROGUE_3_6, true)] {
        let genocide = rules.items.named(Scroll, "genocide").unwrap();
        let on_level = |mut b: Board| {
            b.world().level.items().iter().filter(|(_, item)| item.kind == genocide).count()
        };
        let made: usize = descent(rules, 1).take(1500).map(on_level).sum();
        assert_eq!(made > 1, several, "{}", rules.name);
    }
}

#[test]
fn a_treasure_rooms_guards_are_mean_and_from_one_level_deeper() {
    let mut rooms = 0;
    for seed in 0..400 {
        let mut b = descent(&ROGUE_5_4, seed).nth(25).unwrap();
        let level = &b.world().level;
        let Some(room) = level.rooms.iter().find(|room| room.treasure && !room.maze) else {
            continue;
        };
        let toughened = |m: &&Creature| m.level == ROGUE_5_4.species(m.species.unwrap()).level + 1;
        let guards: Vec<_> = level.monsters().iter().filter(toughened).collect();
        assert!((1..=11).contains(&guards.len()), "seed {seed}");
        assert!(
            guards.iter().all(|guard| guard.has(Trait::Mean) && room.bounds.contains(guard.at))
        );
        rooms += 1;
    }
    assert!(rooms > 5);
}
