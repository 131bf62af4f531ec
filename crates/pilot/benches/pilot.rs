//! What a step of the pilot costs, on levels with mazes, dark rooms and secrets.

#![allow(missing_docs, reason = "criterion's macros make an undocumented function")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use yendor_engine::scenario::Scenario;
use yendor_engine::{Command, Game, Rect, Setup, WizardCommand};
use yendor_pilot::{Errand, Pilot, Stop, aim, interests};
use yendor_variants::ROGUE_5_4;

/// A deep level with nothing on it that would need a player.
fn empty_level(seed: u64) -> Game {
    let mut level = Scenario::from(Game::new(&ROGUE_5_4, Setup::new(seed).wizard(true)));
    for _ in 1..12 {
        _ = level.game.step(Command::Wizard(WizardCommand::Down));
    }
    let world = level.world();
    for id in world.level.monsters_where(|_| true) {
        _ = world.level.remove_monster(id);
    }
    world.dungeon.wanderer_countdown = 1_000_000;
    world.hero.food = 100_000;
    world.hero.body.hp = 1000;
    world.hero.body.max_hp = 1000;
    level.game
}

/// Takes one step of exploring, and tells whether there is more to do.
fn explore(game: &mut Game, pilot: &mut Pilot) -> bool {
    match pilot.next_command(game.view()) {
        Ok(command) => {
            game.step(command);
            pilot.observe(game.view(), game.events());
        }
        Err(Stop::OnlySecrets { stairs_known: true } | Stop::SearchedInVain) => return false,
        Err(_) => pilot.start(Errand::Explore),
    }
    game.view().depth() == 12
}

/// The level with the most open ground among a few, explored to the end.
fn largest_explored() -> (Game, Pilot) {
    let explored = (0..20).map(|seed| {
        let mut game = empty_level(seed);
        let mut pilot = Pilot::new();
        while explore(&mut game, &mut pilot) {}
        (game, pilot)
    });
    let open = |game: &Game| {
        Rect::MAP.cells().filter(|&at| game.view().tile(at).terrain.is_passable()).count()
    };
    explored.max_by_key(|(game, _)| open(game)).expect("there are levels")
}

fn pilot(c: &mut Criterion) {
    c.bench_function("explore step, with the game's own", |bencher| {
        let levels: Vec<_> = (0..20).map(empty_level).collect();
        let mut levels = levels.iter().cycle();
        bencher.iter_custom(|mut steps| {
            let mut spent = Duration::ZERO;
            while steps > 0 {
                let mut game = levels.next().expect("it cycles").clone();
                let mut pilot = Pilot::new();
                let start = Instant::now();
                while steps > 0 && explore(&mut game, &mut pilot) {
                    steps -= 1;
                }
                spent += start.elapsed();
            }
            spent
        });
    });

    let (game, explored) = largest_explored();
    c.bench_function("explore step that floods a large level and plans a search", |bencher| {
        let prepare = || {
            let mut pilot = explored.clone();
            pilot.start(Errand::Explore);
            pilot
        };
        let step = |pilot: &mut Pilot| pilot.next_command(game.view());
        bencher.iter_batched_ref(prepare, step, criterion::BatchSize::LargeInput);
    });
    c.bench_function("interests", |bencher| bencher.iter(|| interests(black_box(game.view()))));
    c.bench_function("aim", |bencher| bencher.iter(|| aim(black_box(game.view()))));
}

criterion_group!(benches, pilot);
criterion_main!(benches);
