use yendor_variants::interface::Action;

use super::context::Context;
use super::intent::Intent;
use super::screen::{Change, Screen, Transition};
use crate::input::Key;
use crate::request::Request;

/// The screens that are open over the map. Only the top one gets input, and is shown.
#[derive(Default)]
pub struct Stack {
    /// Each has a number that no other has had.
    open: Vec<(u64, Box<dyn Screen>)>,
    opened: u64,
}

impl Stack {
    pub fn top(&self) -> Option<&dyn Screen> {
        self.open.last().map(|(_, screen)| screen.as_ref())
    }

    pub fn top_mut(&mut self) -> Option<&mut Box<dyn Screen>> {
        self.open.last_mut().map(|(_, screen)| screen)
    }

    pub fn top_number(&self) -> Option<u64> {
        self.open.last().map(|&(number, _)| number)
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    /// Gives a key to the top screen, if there is one. No screen has a say in Escape.
    pub fn key(&mut self, key: Key, cx: &Context<'_>) -> Option<Transition> {
        let top = self.top_mut()?;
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
                self.open.pop();
            }
            Change::Escape => return Some(self.open.pop()?.1.escaped(cx)),
            Change::Push(screen) => self.push(screen),
            Change::Replace(screen) => {
                self.open.pop();
                self.push(screen);
            }
            Change::CloseAll => self.open.clear(),
        }
        None
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.opened += 1;
        self.open.push((self.opened, screen));
    }
}
