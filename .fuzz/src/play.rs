//! Playing a game that came from the fuzzer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use yendor_engine::{Command, Direction, Game};
use yendor_ui::{App, History, HostContext, Input, Settings};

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

/// Takes a few turns with the engine alone, after which the game must still be a possible one.
pub fn play_briefly(game: &mut Game) {
    game.step(Command::Answer(None));
    for way in Direction::STRAIGHT {
        game.step(Command::Move(way));
    }
    game.step(Command::Search);
    assert_eq!(game.check_invariants(), Ok(()));
}
