use yendor_engine::rules::Guise;
use yendor_engine::scenario::ItemPayload;

use super::*;

const TABLED: [ItemClass; 11] =
    [Potion, Scroll, Food, Weapon, Armor, Ring, Stick, Misc, Artifact, Tool, Gem];

/// The same rules with every table backwards, and perhaps with a new entry at the head of each.
fn revised(rules: &Ruleset, extended: bool) -> &'static Ruleset {
    fn revise<T: Copy>(table: &mut &'static [T], novelty: Option<T>) {
        *table = novelty.into_iter().chain(table.iter().rev().copied()).collect::<Vec<_>>().leak();
    }
    let mut rules = *rules;
    revise(&mut rules.monsters.species, extended.then_some(Species::new('&', "novelty")));
    // The draw counts on the uniques coming after the rest, and on those never placed coming last.
    let mut species = rules.monsters.species.to_vec();
    species.sort_by_key(|s| [Trait::Unplaced, Trait::Unique].map(|a| s.traits.contains(a)));
    rules.monsters.species = species.leak();
    if let Some(all) = &mut rules.classes {
        revise(&mut all.classes, None);
    }
    for class in TABLED {
        let table = table_of(&mut rules, class);
        if let Some(model) = table.first() {
            let novelty = ItemKind::new("novelty").odds(5).looks_like(model.looks_like);
            revise(table, extended.then_some(novelty));
        }
    }
    Box::leak(Box::new(rules))
}

#[test]
fn saving_and_loading_at_every_step_changes_nothing() {
    for rules in every_ruleset() {
        for seed in [0, 1, 3] {
            let (mut b, mut monkey) = monkey::start(rules, seed);
            let mut resumed = b.game().clone();
            for step in 0..250 {
                let place = format!("{} seed {seed} step {step}", rules.name);
                resumed = load(rules, &save(&resumed)).expect(&place);
                assert_eq!(shown(resumed.view()), shown(b.view()), "{place}");
                let command = monkey.command(b.view());
                assert_eq!(resumed.step(command.clone()), b.step(command).events(), "{place}");
            }
            assert!(save(&resumed) == save(b.game()), "{} seed {seed}", rules.name);
        }
    }
}

/// A question can come in the middle of an action, and a long helplessness takes several steps.
#[test]
fn a_game_saved_at_a_question_or_in_mid_action_plays_on_the_same() {
    let rules = &yendor_variants::ADVANCED;
    let mut mid_action = 0;
    for seed in 0..36 {
        let (mut b, mut monkey) = monkey::start(rules, seed);
        for step in 0..500 {
            let command = monkey.command(b.view());
            if b.view().question().is_none() && !b.status().helpless && step % 100 > 0 {
                b.step(command);
                continue;
            }
            mid_action += i32::from(b.hero().action.is_some());
            let place = format!("seed {seed} step {step}");
            let mut resumed = load(rules, &save(b.game())).expect(&place);
            assert_eq!(shown(resumed.view()), shown(b.view()), "{place}");
            assert_eq!(resumed.step(command.clone()), b.step(command).events(), "{place}");
            assert!(save(&resumed) == save(b.game()), "{place}");
        }
    }
    assert!(mid_action > 0);
}

/// Games at several points of their play, with the monkeys who were playing them.
fn games_in_progress(rules: &'static Ruleset) -> impl Iterator<Item = (Board, monkey::Monkey)> {
    (0..24).map(move |seed| {
        let (mut b, mut monkey) = monkey::start(rules, seed);
        for _ in 0..seed * 30 {
            b.step(monkey.command(b.view()));
        }
        (b, monkey)
    })
}

#[test]
fn a_save_goes_through_reordered_tables_and_comes_back_the_same() {
    for rules in every_ruleset() {
        let reordered = revised(rules, false);
        for (b, _) in games_in_progress(rules) {
            let original = save(b.game());
            let living_uniques = load(reordered, &original).unwrap();
            assert_eq!(shown(living_uniques.view()), shown(b.view()), "{}", rules.name);
            assert!(
                save(&load(rules, &save(&living_uniques)).unwrap()) == original,
                "{}",
                rules.name
            );
        }
    }
}

#[test]
fn a_books_class_and_a_mimics_pose_survive_reordered_tables() {
    let rules = &yendor_variants::ADVANCED;
    let mut b = Board::lit(rules, ROOM);
    let book = b.give(Misc, "book of skills");
    let mimic = b.add("mimic", (9, 1));
    b.item(book).payload = rules.classes.unwrap().named("ranger").map(ItemPayload::Class);
    b.monster(mimic).disguise = Some(Guise::Monster(Some(b.species("orc"))));
    let mut later = Board::from(load(revised(rules, true), &save(b.game())).unwrap());
    assert_eq!(later.view().monster_at(at((9, 1))).unwrap().species, later.species("orc"));
    assert_eq!(later.step(Read(book)).view().character().unwrap().class.name, "ranger");
}

#[test]
fn a_save_plays_on_under_extended_tables() {
    for rules in every_ruleset() {
        let extended = revised(rules, true);
        for (b, mut monkey) in games_in_progress(rules) {
            let mut later = Board::from(load(extended, &save(b.game())).unwrap());
            assert_eq!(shown(later.view()), shown(b.view()), "{}", rules.name);
            for class in [Potion, Scroll, Ring, Stick] {
                let looks: BTreeSet<_> = appearances(&mut later, class).into_iter().collect();
                assert_eq!(looks.len(), extended.items.kinds(class).len(), "each has its own");
            }
            for _ in 0..200 {
                assert_eq!(
                    later.step(monkey.command(later.view())).game().check_invariants(),
                    Ok(())
                );
            }
        }
    }
}

#[test]
fn a_save_is_refused_by_rules_that_lack_what_it_holds() {
    let mut b = Board::from(Game::new(revised(&ROGUE_5_4, true), Setup::new(1)));
    b.give(Weapon, "novelty");
    let bytes = save(b.game());
    assert_eq!(
        load(&ROGUE_5_4, &bytes).err(),
        Some(RestoreError::UnknownContent("novelty".into()))
    );
    assert_eq!(load(&ROGUE_5_2, &bytes).err(), Some(RestoreError::OtherRules("5.4".into())));
}
