//! Looking over a scenario's shoulder.

use std::cell::RefCell;

use super::*;

type Watcher = Box<dyn FnMut(&Game, &Command)>;

thread_local!(static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) });

/// Runs a scenario, and shows the watcher each command with the game that it is about to be given to.
pub fn watch(scenario: fn(), watcher: impl FnMut(&Game, &Command) + 'static) {
    WATCHER.set(Some(Box::new(watcher)));
    scenario();
    WATCHER.set(None);
}

pub(super) fn report(game: &Game, command: &Command) {
    WATCHER.with_borrow_mut(|watcher| {
        if let Some(watcher) = watcher {
            watcher(game, command);
        }
    });
}
