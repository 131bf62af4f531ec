use std::ops::Range;

use yendor_variants::ADVANCED;

use super::*;

#[test]
fn random_commands_break_no_invariant() {
    play_at_random(0..24, 800);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_random_commands_break_no_invariant() {
    play_at_random(24..224, 2500);
}

#[test]
fn a_hero_who_keeps_recovering_breaks_no_invariant() {
    play_and_recover(0..36);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_heroes_who_keep_recovering_break_no_invariant() {
    play_and_recover(36..536);
}

/// Plays a game of each seed, and then of further seeds for as long as something is still unmet, so
/// that no choice of seeds is luckier than another. A game tells what it met.
fn play_until_met(seeds: Range<u64>, wanted: &[&str], game: impl Fn(u64) -> BTreeSet<String>) {
    /// Even what comes once in fifty games is missed by this many less than once in a million.
    const PATIENCE: u64 = 700;
    let mut unmet = wanted.to_vec();
    for seed in seeds.start..seeds.end + PATIENCE {
        let met = game(seed);
        for name in met {
            if let Some(place) = unmet.iter().position(|&it| it == name) {
                unmet.remove(place);
            }
        }
        if seed + 1 >= seeds.end && unmet.is_empty() {
            return;
        }
    }
    panic!("the monkeys never met {unmet:?}");
}

/// Among uniques a hero seldom lasts, so this one is healed, and a fatal command is taken back.
fn play_and_recover(games: Range<u64>) {
    let wanted = ["Dungeon", "Post", "Maze", "Outdoors", "TrapKind", "Overloaded", "Wares"];
    play_until_met(games, &wanted, |game| {
        // An odd seed gives a wizard.
        let seed = 2 * game + 1;
        let (mut b, mut monkey) = monkey::start(&ADVANCED, seed);
        let mut met = BTreeSet::new();
        for step in 0..1500 {
            let before = b.sturdy().clone();
            play(&mut b, &mut monkey, seed, step);
            met.insert(format!("{:?}", b.view().place()));
            met.extend(b.view().question().map(|question| format!("{question:?}")));
            if b.fate().is_some() {
                b = before.with_dice(step.into());
                b.hero().food = 1000;
                b.hero().afflictions.parasites = 0;
                b.wizard(WizardCommand::UpOrRebuild);
            }
            if b.fate().is_some() {
                break;
            }
        }
        met
    });
}

/// One command, which must leave the game sound.
fn play(b: &mut Board, monkey: &mut monkey::Monkey, seed: u64, step: u32) {
    let command = monkey.command(b.view());
    let turn = b.turn();
    let verdict = b.step(command.clone()).game().check_invariants();
    let name = b.rules().name;
    let events = b.events();
    assert_eq!(verdict, Ok(()), "{name} seed {seed} step {step}: {command:?} gave {events:?}");
    assert!(b.turn() >= turn);
}

fn play_at_random(seeds: Range<u64>, steps: u32) {
    let wanted = [&["death"; 6][..], &["the depths"]].concat();
    for rules in every_ruleset() {
        println!("{}", rules.name);
        let deep_enough = if rules.geography().is_some() { 26 } else { 27 };
        play_until_met(seeds.clone(), &wanted, |seed| {
            let (mut b, mut monkey) = monkey::start(rules, seed);
            for step in 0..steps {
                play(&mut b, &mut monkey, seed, step);
                if b.fate().is_some() {
                    break;
                }
            }
            let mut met = BTreeSet::new();
            if let Some(Fate::Died(_)) = b.fate() {
                met.insert("death".into());
            }
            if b.view().max_depth() >= deep_enough {
                met.insert("the depths".into());
            }
            met
        });
    }
}

#[test]
fn the_same_commands_reproduce_the_game() {
    for rules in every_ruleset() {
        for seed in 0..18 {
            let (mut first, mut monkey) = monkey::start(rules, seed);
            let mut record = Vec::new();
            for _ in 0..600 {
                let command = monkey.command(first.view());
                record.push((command.clone(), first.step(command).events().to_vec()));
            }
            // Nobody looks at this one, so looking must have changed nothing.
            let (mut second, _) = monkey::start(rules, seed);
            for (command, events) in record {
                assert_eq!(second.step(command).events(), events, "{} seed {seed}", rules.name);
            }
            assert!(save(first.game()) == save(second.game()), "{} seed {seed}", rules.name);
        }
    }
}
