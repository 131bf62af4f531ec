//! Playing without a keyboard: the answers that a host can put on buttons.

use yendor_variants::interface::Action;

use crate::app::ending::Stage;
use crate::app::menu::Kind;
use crate::app::prompts::Prompt;
use crate::app::{App, Mode};
use crate::input::{Controls, Key, KeyCode, Stance};

/// As the keypad has them, in reading order.
const WAYS: [(&str, u8); 8] =
    [("↖", 7), ("↑", 8), ("↗", 9), ("←", 4), ("→", 6), ("↙", 1), ("↓", 2), ("↘", 3)];

impl App {
    /// What is being waited for, and the keys that answer it.
    pub fn controls(&self) -> Controls {
        use KeyCode::{Down, Enter, Escape, PageDown, PageUp, Tab, Up};
        let answering = Controls::new(Stance::Answering);
        let typing = Controls::new(Stance::Typing);
        match &self.mode {
            _ if self.more_is_waiting() => answering.and("More", ' '),
            Mode::Play => Controls::new(Stance::Playing),
            Mode::Prompt(prompt) => answers_to(*prompt).and("Cancel", Escape),
            Mode::Text(_) => typing.and("Done", Enter).and("Cancel", Escape),
            Mode::Menu(menu) => {
                let filters = matches!(menu.kind, Kind::Filtered(_));
                (if filters { Controls::new(Stance::Listing) } else { answering })
                    .and("Up", Up)
                    .and("Down", Down)
                    .and("More", PageDown)
                    .and("Choose", Enter)
                    .and("Close", Escape)
            }
            Mode::Options(_) => Controls::new(Stance::Listing)
                .and("Up", Up)
                .and("Down", Down)
                .and("Change", KeyCode::Right)
                .and("Next", Enter)
                .and("Close", Escape),
            Mode::Page(_) => answering.and("Back", PageUp).and("More", ' ').and("Close", Escape),
            Mode::Cursor(_) => {
                answering.and("Next", Tab).and("Choose", Enter).and("Cancel", Escape)
            }
            Mode::Allocation(_) => answering.and("Begin", Enter).and("Back", KeyCode::Backspace),
            Mode::Over(Stage::Scores(_)) if self.context.can_save => answering.and("New game", 'n'),
            _ => answering.and("Go on", ' '),
        }
    }

    /// Gives a command as its key would, whatever key that is. Like a key, it only stops a walk
    /// that is under way. It does nothing unless the stance is [`Stance::Playing`].
    pub fn command(&mut self, action: Action) {
        if self.is_busy() {
            self.key(KeyCode::Escape.into());
        } else if self.controls().stance == Stance::Playing && self.keymap.offers(action) {
            self.take_click();
            self.begin(action, 1);
            self.settle();
        }
    }
}

fn answers_to(prompt: Prompt) -> Controls {
    let answering = Controls::new(Stance::Answering);
    match prompt {
        Prompt::Direction(_) => WAYS.into_iter().fold(answering, |controls, (arrow, digit)| {
            controls.and(arrow, Key::from(KeyCode::Keypad(digit)))
        }),
        Prompt::Hand(_) => answering.and("Left", 'l').and("Right", 'r'),
        Prompt::Name => answering.and("Item", 'i').and("Monster", 'm'),
        Prompt::Discoveries => answering.and("All", '*'),
        Prompt::Throw(_)
        | Prompt::Buy
        | Prompt::Sell(_)
        | Prompt::EnterPost
        | Prompt::Quit
        | Prompt::BecomeWizard => answering.and("Yes", 'y').and("No", 'n'),
        _ => Controls::new(Stance::Typing),
    }
}
