use yendor_variants::interface::Action;

use super::context::Context;
use super::intent::Intent;
use super::screen::{Change, Screen, Transition};
use crate::input::Key;
use crate::request::Request;

/// The screens that are open over the map. Only the top one gets input, and is shown.
#[derive(Default)]
pub struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub fn top(&self) -> Option<&dyn Screen> {
        self.0.last().map(Box::as_ref)
    }

    pub fn top_mut(&mut self) -> Option<&mut Box<dyn Screen>> {
        self.0.last_mut()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives a key to the top screen, if there is one. No screen has a say in Escape.
    pub fn key(&mut self, key: Key, cx: &Context<'_>) -> Option<Transition> {
        let top = self.0.last_mut()?;
        Some(if key.cancels() {
            Transition::of(Change::Escape)
        } else if key.is_ctrl('c') && cx.view.is_over() {
            Request::Exit.into()
        } else if key.is_ctrl('c') && top.saves_on_interrupt() {
            Transition::finish(Intent::EndCount).and(Intent::save_and_exit(cx))
        } else if key.is_ctrl('c') {
            Transition::finish(Intent::ClearMessages).and(Intent::begin(Action::Quit))
        } else {
            top.key(key, cx)
        })
    }

    /// Returns what follows, if a screen was left by Escape.
    pub fn change(&mut self, change: Change, cx: &Context<'_>) -> Option<Transition> {
        match change {
            Change::Stay => {}
            Change::Pop => {
                self.0.pop();
            }
            Change::Escape => return Some(self.0.pop()?.escaped(cx)),
            Change::Push(screen) => self.0.push(screen),
            Change::Replace(screen) => {
                self.0.pop();
                self.0.push(screen);
            }
            Change::CloseAll => self.0.clear(),
        }
        None
    }
}
