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

fn play_at_random(seeds: std::ops::Range<u64>, steps: u32) {
    for rules in every_ruleset() {
        let (mut deaths, mut deepest) = (0, 0);
        for seed in seeds.clone() {
            let (mut b, mut monkey) = monkey::start(rules, seed);
            for step in 0..steps {
                let (command, turn) = (monkey.command(b.view()), b.turn());
                let verdict = b.step(command.clone()).game().check_invariants();
                assert_eq!(verdict, Ok(()), "{} seed {seed} step {step}: {command:?}", rules.name);
                assert!(b.turn() >= turn);
                if b.fate().is_some() {
                    break;
                }
            }
            deaths += i32::from(matches!(b.fate(), Some(Fate::Died(_))));
            deepest = deepest.max(b.view().max_depth());
        }
        assert!(deaths > 5 && deepest > 26, "{}: the monkeys met too little", rules.name);
    }
}

#[test]
fn the_same_commands_reproduce_the_game() {
    for rules in every_ruleset() {
        for seed in 0..10 {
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
