//! What the fuzz targets share.

mod forge;

pub use forge::forge;

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use yendor_engine::Game;
use yendor_ui::{App, History, HostContext, Input, Settings};

/// A file among the samples of the current format.
pub fn sample(name: &str) -> Vec<u8> {
    let folder = format!("../tests/fixtures/format-{}", yendor_record::FORMAT_VERSION);
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name)).unwrap()
}

/// Draws a screen, which must hold nothing that a terminal would act on.
pub fn draw<T>(width: u16, height: u16, paint: impl FnOnce(&mut Buffer) -> T) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    paint(&mut buffer);
    assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
}

/// Plays through the real interface.
pub fn play(
    game: Game,
    settings: Settings,
    history: History,
    inputs: impl Iterator<Item = Input>,
) -> App {
    let mut app =
        App::new(game, settings, HostContext { scripted: true, ..HostContext::default() }, history);
    for input in inputs {
        app.handle(input);
    }
    draw(140, 40, |buffer| app.draw(buffer));
    app
}
