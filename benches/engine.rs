//! How fast levels are made, turns are played and games are copied and imagined, with the hero's map kept up to date.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;
use std::time::Instant;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use yendor_engine::{Command, Direction, Game, Question, Setup, WizardCommand};
use yendor_variants::Variant;

const DOWN: Command = Command::Wizard(WizardCommand::Down);
const UP: Command = Command::Wizard(WizardCommand::Up);

/// A hero on level 1. Where there are classes, he is of the first, and has bought its kit.
fn new_game(variant: Variant, seed: u64, wizard: bool) -> Game {
    let rules = variant.rules();
    let setup = Setup::new(seed);
    let Some(classes) = rules.classes else { return Game::new(rules, setup.wizard(wizard)) };
    let mut game = Game::new(rules, setup.wizard(true).class(classes.classes[0].name));
    for command in [Command::BuyKit, DOWN, Command::SetWizard(wizard)] {
        game.step(command);
    }
    game
}

fn deep_game(variant: Variant) -> Game {
    let mut game = new_game(variant, 1, true);
    for _ in 2..=10 {
        _ = game.step(DOWN);
    }
    game
}

/// One element is one level, from depth 1 to 26 in turn, with the hero's arrival on it.
fn levels(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("levels");
    group.throughput(Throughput::Elements(26));
    for &variant in Variant::ALL {
        let mut seed = 0;
        group.bench_function(variant.name(), |bencher| {
            bencher.iter(|| {
                seed += 1;
                let mut game = new_game(variant, seed, true);
                for _ in 2..=26 {
                    black_box(game.step(DOWN));
                }
            });
        });
    }
}

/// One element is one round that passes. Bumps into walls, which take no time, and the new game
/// after each death are paid for but not counted.
fn turns(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("random-move turns");
    group.throughput(Throughput::Elements(1));
    for &variant in Variant::ALL {
        let mut game = new_game(variant, 0, false);
        let mut noise = 1_u64;
        group.bench_function(variant.name(), |bencher| {
            bencher.iter_custom(|wanted| {
                let start = Instant::now();
                let mut played = 0;
                while played < wanted {
                    // A hero who cannot starve might otherwise gather wanderers without end.
                    if game.view().ending().is_some() || game.view().turn() > 2200 {
                        game = new_game(variant, game.seed() + 1, false);
                    }
                    noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                    let command = match game.view().question() {
                        // This one cannot be declined.
                        Some(Question::Overloaded) => Command::Quit,
                        Some(_) => Command::Answer(None),
                        None => Command::Move(Direction::ALL[(noise >> 61) as usize]),
                    };
                    let before = game.view().turn();
                    black_box(game.step(command));
                    played += game.view().turn() - before;
                }
                start.elapsed().mul_f64(wanted as f64 / played as f64)
            });
        });
    }
}

/// One element is one return to a level that has been visited, where levels last.
fn returns(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("returns");
    group.throughput(Throughput::Elements(2));
    for &variant in Variant::ALL.iter().filter(|variant| variant.rules().geography().is_some()) {
        let mut game = deep_game(variant);
        group.bench_function(variant.name(), |bencher| {
            bencher.iter(|| [UP, DOWN].map(|command| black_box(game.step(command)).len()));
        });
    }
}

/// One element is one copy of a game on level 10, made and dropped.
fn clones(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("clone");
    group.throughput(Throughput::Elements(1));
    for &variant in Variant::ALL {
        let game = deep_game(variant);
        group.bench_function(variant.name(), |bencher| bencher.iter(|| black_box(&game).clone()));
    }
}

/// One element is one game imagined from the view of a hero who has just reached level 10.
fn imaginings(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("imagine");
    group.throughput(Throughput::Elements(1));
    for &variant in Variant::ALL {
        let game = deep_game(variant);
        let mut seed = 0;
        group.bench_function(variant.name(), |bencher| {
            bencher.iter(|| {
                seed += 1;
                game.view().imagine(seed)
            });
        });
    }
}

criterion_group!(benches, levels, turns, returns, clones, imaginings);
criterion_main!(benches);
