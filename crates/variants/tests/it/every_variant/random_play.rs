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
    play_and_recover(101..173);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_heroes_who_keep_recovering_break_no_invariant() {
    play_and_recover(173..1173);
}

/// Among uniques a hero seldom lasts, so this one is healed, and a fatal command is taken back.
fn play_and_recover(seeds: std::ops::Range<u64>) {
    let (mut places, mut questions) = (BTreeSet::new(), BTreeSet::new());
    for seed in seeds.step_by(2) {
        let (mut b, mut monkey) = monkey::start(&ADVANCED, seed);
        for step in 0..1500 {
            let before = b.sturdy().clone();
            play(&mut b, &mut monkey, seed, step);
            places.insert(format!("{:?}", b.view().place()));
            questions.extend(b.view().question().map(|question| format!("{question:?}")));
            if b.fate().is_some() {
                b = before.with_dice(step.into());
                b.hero().food = 1000;
                b.hero().plight.parasites = 0;
                b.wizard(WizardCommand::UpOrRebuild);
            }
            if b.fate().is_some() {
                break;
            }
        }
    }
    assert_eq!(places.len(), 4, "{places:?}");
    for question in ["TrapKind", "Overloaded", "Wares"] {
        assert!(questions.contains(question), "{question} was never asked");
    }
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

fn play_at_random(seeds: std::ops::Range<u64>, steps: u32) {
    for rules in every_ruleset() {
        let (mut deaths, mut deepest) = (0, 0);
        for seed in seeds.clone() {
            let (mut b, mut monkey) = monkey::start(rules, seed);
            for step in 0..steps {
                play(&mut b, &mut monkey, seed, step);
                if b.fate().is_some() {
                    break;
                }
            }
            deaths += i32::from(matches!(b.fate(), Some(Fate::Died(_))));
            deepest = deepest.max(b.view().max_depth());
        }
        let deep_enough = if rules.geography().is_some() { 26 } else { 27 };
        assert!(deaths > 5 && deepest >= deep_enough, "{}: the monkeys met too little", rules.name);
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
