//! Playing without a keyboard: the answers that a host can put on buttons.

use yendor_pilot::Errand;
use yendor_variants::interface::Action;

use crate::app::App;
use crate::app::state::{EndingStage, MenuKind, Mode, Prompt};
use crate::input::{Controls, Key, KeyCode, Stance};

/// As the keypad has them, in reading order.
const WAYS: [(&str, u8); 8] =
    [("↖", 7), ("↑", 8), ("↗", 9), ("←", 4), ("→", 6), ("↙", 1), ("↓", 2), ("↘", 3)];

impl App {
    /// What is being waited for, and the keys that answer it.
    pub fn controls(&self) -> Controls {
        use KeyCode::{Down, Enter, Escape, PageDown, PageUp, Tab, Up};
        let answering = Controls::new(Stance::Answering);
        let reading = Controls::new(Stance::Reading);
        let typing = Controls::new(Stance::Typing);
        if self.more_is_waiting() {
            return answering.and("More", ' ');
        }
        match &self.mode {
            Mode::Play => Controls::new(Stance::Playing),
            Mode::Prompt(prompt) => match *prompt {
                Prompt::Direction(order) if self.may_aim_down(order) => {
                    answers_to(*prompt).and("Down", '>')
                }
                _ => answers_to(*prompt),
            }
            .and("Cancel", Escape),
            Mode::Text(_) => typing.and("Done", Enter).and("Cancel", Escape),
            Mode::Menu(menu) => {
                let filters = matches!(menu.kind, MenuKind::Filtered(_));
                let controls = if filters { Controls::new(Stance::Listing) } else { reading };
                let controls = controls.and("Up", Up).and("Down", Down);
                let controls = match menu.kind {
                    MenuKind::Games(list) => controls.and(list.removal_button(), KeyCode::Delete),
                    _ => controls.and("More", PageDown),
                };
                controls.and("Choose", Enter).and("Close", Escape)
            }
            Mode::Options(_) => Controls::new(Stance::Listing)
                .and("Up", Up)
                .and("Down", Down)
                .and("Change", KeyCode::Right)
                .and("Next", Enter)
                .and("Close", Escape),
            Mode::Page(_) => reading.and("Back", PageUp).and("More", ' ').and("Close", Escape),
            Mode::Cursor(_) => {
                answering.and("Next", Tab).and("Choose", Enter).and("Cancel", Escape)
            }
            Mode::Allocation(_) => answering.and("Begin", Enter).and("Back", KeyCode::Backspace),
            Mode::Over(EndingStage::Scores(_)) if self.context.can_save => {
                reading.and("New game", 'n')
            }
            Mode::Over(EndingStage::Pack(_)) => reading.and("Go on", ' '),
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

    /// One button's worth of resting: until healed, or if that is needless or unsafe, a search.
    pub fn rest(&mut self) {
        let mut trial = self.pilot.clone();
        trial.start(Errand::Rest);
        let can_recover = trial.next_command(self.game.view()).is_ok();
        self.command(if can_recover { Action::Recover } else { Action::Search });
    }

    /// One button's worth of stairs: down them, or up once the prize is in the pack.
    pub fn take_stairs(&mut self) {
        let view = self.game.view();
        let has_quarry = view.pack().any(|item| item.kind.is_some() && item.kind == view.quest());
        self.command(if view.has_amulet() || has_quarry {
            Action::Ascend
        } else {
            Action::Descend
        });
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
        | Prompt::Risk(_)
        | Prompt::EatHere(_)
        | Prompt::Bot(_)
        | Prompt::Buy
        | Prompt::Sell(_)
        | Prompt::EnterPost
        | Prompt::Quit
        | Prompt::BecomeWizard => answering.and("Yes", 'y').and("No", 'n'),
        _ => Controls::new(Stance::Typing),
    }
}
