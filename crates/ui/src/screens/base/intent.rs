use yendor_engine::rules::Site;
use yendor_engine::{Command, Pos};
use yendor_pilot::Errand;
use yendor_variants::interface::{Action, Setting};

use super::context::Context;
use crate::commands::Order;
use crate::input::Key;
use crate::request::Request;
use crate::settings::KeyChange;
use crate::style::Ink;
use crate::words::Message;

/// Something that a screen wants done.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Give the game a command.
    Give(Command),
    /// Ask for whatever an order lacks, and then carry it out.
    Order(Order),
    /// The same for a command just typed, perhaps with a count.
    Begin {
        action: Action,
        count: u32,
    },
    /// Set out on a walk or a rest.
    Errand(Errand, Option<FollowUp>),
    OpenContextMenu(Pos),

    StartCount,
    /// Stop repeating a counted command.
    EndCount,
    /// Make its count a typed one again, for another command.
    TakeBackCount,
    /// Stop that and any errand.
    Halt,
    /// Note that the player has been told that a pet would be left on this level.
    WarnedOfPet,
    /// Take this key afresh, on whatever screen is then open.
    Retype(Key),
    /// Let the bot give a hint.
    Hint,
    /// Let the bot play.
    HandOver,

    Say(Message),
    /// Show a message again, without a new entry in the history.
    Echo(Message),
    /// Say these one at a time.
    List(Vec<String>),
    /// Say this in place of the messages on show, which stay in the history.
    SumUp(String),
    ClearMessages,

    Request(Request),
    /// Keys typed ahead must not answer what has just come up.
    DiscardTypeAhead,
    SetOption(Setting, String),
    ChangeKeys(Vec<KeyChange>),
}

/// What follows a walk that gets where it is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FollowUp {
    Order(Pos, Order),
    /// Taking the stairs, and going on toward this level.
    Onward(Site),
}

impl Intent {
    pub fn say(text: impl Into<String>) -> Self {
        Self::Say(Message::new(text, Ink::Text))
    }

    pub fn begin(action: Action) -> Self {
        Self::Begin { action, count: 1 }
    }

    pub fn errand(errand: Errand) -> Self {
        Self::Errand(errand, None)
    }

    pub fn save_and_exit(cx: &Context<'_>) -> Self {
        if cx.view.is_over() || cx.host.can_save {
            Request::Exit.into()
        } else {
            Self::say("Games cannot be saved here.")
        }
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Give(command)
    }
}

impl From<Order> for Intent {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<Request> for Intent {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}
