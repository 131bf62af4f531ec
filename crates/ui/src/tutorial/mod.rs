//! The tutorial: a drawn level, and lessons that follow what the player does on it.
//!
//! There is no fixed order. The lesson on show is the first that is not done and that makes sense
//! where he stands, so none can wait for what he has already killed, eaten or left behind.

mod level;
mod teacher;

mod lessons;

use yendor_engine::{Start, View};
use yendor_variants::Variant;
use yendor_variants::interface::Action;

pub(crate) use lessons::Deed;

use crate::input::Device;
use crate::keymap::Keymap;
use crate::panel::Tip;
use crate::style::{Ink, Row};
use crate::words::Voice;
use lessons::{FAREWELL, LESSONS, Lesson};
use teacher::Teacher;

/// How far a player has come in the tutorial.
#[derive(Clone, Debug, Default)]
pub struct Tutorial {
    done: Vec<&'static str>,
}

impl Tutorial {
    /// The rules that it teaches.
    pub const VARIANT: Variant = level::VARIANT;

    /// What its game begins from.
    pub fn start() -> Start {
        level::start()
    }

    /// With the lessons of these names done. Any that this release lacks are passed over.
    pub fn resume(done: &[String]) -> Self {
        let names = LESSONS.iter().map(|lesson| lesson.name);
        Self { done: names.filter(|name| done.iter().any(|it| it == name)).collect() }
    }

    /// The names of the lessons that are done, to be stored with the game.
    pub fn lessons_done(&self) -> Vec<String> {
        let names = LESSONS.iter().map(|lesson| lesson.name);
        names.filter(|name| self.done.contains(name)).map(String::from).collect()
    }

    /// Whether it has nothing left to teach in this game.
    pub fn is_over(&self, view: View<'_>) -> bool {
        self.lesson(view).is_none_or(|lesson| lesson.name == FAREWELL)
    }

    fn lesson(&self, view: View<'_>) -> Option<&'static Lesson> {
        let is_open = |lesson: &&Lesson| {
            let is_here = lesson.depth == view.depth().min(2);
            is_here && !self.done.contains(&lesson.name) && (lesson.is_due)(view)
        };
        if view.is_over() { None } else { LESSONS.iter().find(is_open) }
    }

    /// Takes note of what the player is about to do. A lesson may be done before it is given.
    pub(crate) fn note(&mut self, deed: Deed<'_>, view: View<'_>) {
        let shown = self.lesson(view).map(|lesson| lesson.name);
        for lesson in LESSONS {
            let counts = lesson.name != FAREWELL || shown == Some(FAREWELL);
            if counts && !self.done.contains(&lesson.name) && (lesson.is_done_by)(deed, view) {
                self.done.push(lesson.name);
            }
        }
    }

    pub(crate) fn tip(&self, voice: Voice<'_>, keymap: &Keymap) -> Option<Tip> {
        let lesson = self.lesson(voice.view)?;
        let text = (lesson.words)(Teacher { voice, keymap });
        Some(Tip { title: format!("Tutorial: {}", lesson.name), text })
    }
}

/// What a first game shows until its first turn.
pub(crate) fn invitation(keymap: &Keymap) -> Tip {
    let basics = match keymap.device {
        Device::Keyboard => "",
        Device::Mouse => "Click a cell to go there, or right-click it for more. ",
        Device::Touch => "Tap a cell to go there, or hold it for more. ",
    };
    let text = Row::new(basics, Ink::Text)
        .then(keymap.instruction(Action::Menu))
        .and(" to find a five-minute tutorial.", Ink::Text);
    Tip { title: "New here?".into(), text }
}
