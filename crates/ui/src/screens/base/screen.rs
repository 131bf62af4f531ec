use yendor_engine::Refusal;

use super::context::Context;
use super::intent::Intent;
use crate::input::{Control, Key, KeyCode, Mouse, Target};
use crate::panel::Panel;

pub trait Screen {
    fn panel(&self, cx: &Context<'_>) -> Panel;

    /// Any key but Escape and Ctrl-C.
    fn key(&mut self, key: Key, cx: &Context<'_>) -> Transition;

    /// What follows Escape, which has closed it already.
    fn escaped(&self, _cx: &Context<'_>) -> Transition {
        Transition::cancelled(None)
    }

    /// Whether Ctrl-C here saves and leaves. Elsewhere it drops whatever is open, and offers to quit.
    fn saves_on_interrupt(&self) -> bool {
        false
    }

    /// What comes of a button, if that is not just what comes of its key.
    fn press(&mut self, _control: Control, _cx: &Context<'_>) -> Option<Transition> {
        None
    }

    fn point(&mut self, pointer: Pointer, cx: &Context<'_>) -> Transition {
        click_away(pointer, cx)
    }

    fn paste(&mut self, _text: &str, _cx: &Context<'_>) {}

    /// Takes the whole value of a field from a host that edits it by itself.
    fn fill(&mut self, _field: usize, _text: &str, _cx: &Context<'_>) -> Transition {
        Transition::stay()
    }

    fn role(&self) -> Role {
        Role::Window
    }
}

/// How a screen gets along with messages that have not been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// They are shown above it.
    Window,
    /// It follows them on the top line.
    Prompt,
    /// It is there so that they can be read, and clears them itself.
    Pause,
}

/// A mouse or a finger, with what the host found under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Hover(Target),
    Click(Target),
    RightClick(Target),
    /// The wheel, as the arrow that does the same.
    Wheel(Key),
}

impl Pointer {
    pub fn new(action: Mouse, target: Target) -> Self {
        match action {
            Mouse::Move => Self::Hover(target),
            Mouse::Left => Self::Click(target),
            Mouse::Right => Self::RightClick(target),
            Mouse::WheelUp => Self::Wheel(KeyCode::Up.into()),
            Mouse::WheelDown => Self::Wheel(KeyCode::Down.into()),
        }
    }

    pub fn is_click(self) -> bool {
        matches!(self, Self::Click(_) | Self::RightClick(_))
    }
}

/// A click on nothing in particular cancels, but never wastes a scroll.
pub fn click_away(pointer: Pointer, cx: &Context<'_>) -> Transition {
    if pointer.is_click() && cx.view.question().is_none() {
        Transition::of(Change::Escape)
    } else {
        Transition::stay()
    }
}

/// What comes of an input: first the change of screens, then the intents, then any sequel.
#[must_use]
pub struct Transition {
    pub change: Change,
    pub intents: Vec<Intent>,
    pub sequel: Option<Sequel>,
}

pub type Sequel = Box<dyn FnOnce(&Context<'_>) -> Transition>;

pub enum Change {
    Stay,
    Pop,
    /// Pop, as Escape does.
    Escape,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    CloseAll,
}

impl Transition {
    pub fn of(change: Change) -> Self {
        Self { change, intents: Vec::new(), sequel: None }
    }

    pub fn stay() -> Self {
        Self::of(Change::Stay)
    }

    pub fn pop() -> Self {
        Self::of(Change::Pop)
    }

    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::of(Change::Push(Box::new(screen)))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::of(Change::Replace(Box::new(screen)))
    }

    /// Goes back to the map, and does something there.
    pub fn finish(intent: impl Into<Intent>) -> Self {
        Self::of(Change::CloseAll).and(intent)
    }

    pub fn say(text: impl Into<String>) -> Self {
        Intent::say(text).into()
    }

    /// Says why a command cannot be, without troubling the game.
    pub fn refuse(refusal: Refusal, cx: &Context<'_>) -> Self {
        let mut transition = Self::finish(Intent::EndCount);
        transition.intents.extend(cx.voice().refusal(refusal).map(Intent::say));
        transition
    }

    /// What follows Escape at most screens: any count ends, and perhaps the game is told.
    pub fn cancelled(intent: Option<Intent>) -> Self {
        let mut transition = Self::from(Intent::EndCount);
        transition.intents.extend(intent);
        transition
    }

    pub fn and(mut self, intent: impl Into<Intent>) -> Self {
        self.intents.push(intent.into());
        self
    }

    /// Decides what comes next once the rest is done, and the game has moved on.
    pub fn then(self, sequel: impl FnOnce(&Context<'_>) -> Self + 'static) -> Self {
        Self { sequel: Some(Box::new(sequel)), ..self }
    }

    /// Whether anything outside the screen is affected.
    pub fn does_something(&self) -> bool {
        !matches!(self.change, Change::Stay) || !self.intents.is_empty() || self.sequel.is_some()
    }
}

/// It leaves the screens as they are.
impl<T: Into<Intent>> From<T> for Transition {
    fn from(intent: T) -> Self {
        Self::stay().and(intent)
    }
}
