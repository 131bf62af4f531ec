//! From a key to the drawn screen.

#![allow(missing_docs, reason = "criterion's macros make public items")]

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use yendor_engine::{Game, Setup};
use yendor_ui::{App, History, HostContext, Settings, parse_keys};
use yendor_variants::Variant;

/// A level that has been explored, with a full history behind it.
fn well_into_a_game() -> (Game, History) {
    let variant = Variant::default();
    let game = Game::new(variant.rules(), Setup::new(1).wizard(true));
    let context = HostContext { scripted: true, ..HostContext::default() };
    let mut app = App::new(game, Settings::new(variant), context, History::default());
    let keys = format!("<Tab><C-x><C-q>{}{}", "xhjkl".repeat(20), "wcwd".repeat(250));
    for input in parse_keys(&keys).expect("the keys are well formed") {
        app.handle(input);
    }
    assert!(app.game().view().ending().is_none());
    (app.game().clone(), app.history().clone())
}

fn key_to_screen(criterion: &mut Criterion) {
    let (game, history) = well_into_a_game();
    let sit = || {
        App::new(
            game.clone(),
            Settings::new(Variant::default()),
            HostContext::default(),
            history.clone(),
        )
    };
    let keys = [
        ("step", 'l'),
        ("explore", 'x'),
        ("inventory", 'i'),
        ("menu", '\r'),
        ("look", ';'),
        ("help", '?'),
        ("history", 'M'),
    ];
    for (width, height) in [(80, 24), (140, 40)] {
        let mut screen = Buffer::empty(Rect::new(0, 0, width, height));
        for (name, key) in keys {
            criterion.bench_function(&format!("{name} at {width}x{height}"), |bencher| {
                let press = |app: &mut App| {
                    app.handle(key.into());
                    app.draw(&mut screen)
                };
                bencher.iter_batched_ref(sit, press, BatchSize::LargeInput);
            });
        }
    }
}

criterion_group!(benches, key_to_screen);
criterion_main!(benches);
