//! How fast levels are made, turns are played and games are copied and imagined, with the hero's map kept up to date.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

mod work;

use std::hint::black_box;
use std::time::Instant;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use work::{DOWN, deep_game};
use yendor_engine::{Command, WizardCommand};
use yendor_variants::Variant;

const UP: Command = Command::Wizard(WizardCommand::Up);

/// Times work that says how many elements it has done.
fn time<W: FnMut() -> u64>(criterion: &mut Criterion, name: &str, begin: fn(Variant) -> W) {
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(1));
    for &variant in Variant::ALL {
        let mut work = begin(variant);
        group.bench_function(variant.name(), |bencher| {
            bencher.iter_custom(|wanted| {
                let start = Instant::now();
                let mut done = 0;
                while done < wanted {
                    done += work();
                }
                start.elapsed().mul_f64(wanted as f64 / done as f64)
            });
        });
    }
}

fn play(criterion: &mut Criterion) {
    time(criterion, "levels", work::levels);
    time(criterion, "random-move turns", work::turns);
    time(criterion, "clone", work::clones);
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

criterion_group!(benches, play, returns, imaginings);
criterion_main!(benches);
