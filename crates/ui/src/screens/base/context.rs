use yendor_engine::rules::ItemClass;
use yendor_engine::{Event, ItemView, View};
use yendor_pilot::Pilot;
use yendor_variants::interface::{Action, Interface};

use crate::commands::{self, Order, Situation};
use crate::host::HostContext;
use crate::input::Key;
use crate::keymap::Keymap;
use crate::panel::{Panel, Scores};
use crate::settings::Settings;
use crate::words::{History, Voice};

/// All that a screen may read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub view: View<'a>,
    /// Those of the game's last step.
    pub events: &'a [Event],
    pub settings: &'a Settings,
    pub interface: &'static Interface,
    pub keymap: &'a Keymap,
    pub host: HostContext,
    pub history: &'a History,
    /// As the host last gave them.
    pub scores: &'a Scores,
    pub pilot: &'a Pilot,
    pub last_order: Option<&'a LastOrder>,
    /// The last spell or zap.
    pub last_magic: Option<&'a LastOrder>,
    /// Whether the ware underfoot has been priced since the hero last moved.
    pub is_quoted: bool,
    /// The turn on which he was told that a pet would be left on this level, if he has been.
    pub warned_of_pet: Option<u64>,
    /// Whether the bot has helped already.
    pub is_assisted: bool,
    /// Whether a wizard is to skip his allocation.
    pub super_wizard: bool,
    pub measure: &'a dyn Measure,
}

/// An order that may be repeated, with the item that it used.
#[derive(Clone)]
pub struct LastOrder {
    pub order: Order,
    item: Option<ItemView>,
}

impl LastOrder {
    pub fn new(order: Order, now: Situation<'_>) -> Self {
        let uses_item = commands::spec(order.action).asks.item();
        Self { order, item: if uses_item { now.item_of(order) } else { None } }
    }

    /// The order, unless its item is gone. Something else may have come to hold the letter.
    pub fn renewed(&self, view: View<'_>) -> Option<Order> {
        let Some(then) = &self.item else { return Some(self.order) };
        let is_alike = |now: &ItemView| {
            now.class == then.class
                && now.appearance == then.appearance
                && (then.kind.is_none() || now.kind == then.kind)
        };
        // Where letters go by position, a stick moves whenever the pack changes above it.
        let held = view.item(then.letter?).filter(is_alike);
        let moved = || view.pack().find(|it| it.class == ItemClass::Stick && is_alike(it));
        Some(self.order.with(held.or_else(moved)?.letter?))
    }
}

/// Only a host knows how long a page is. It lays the panel out to tell, so ask only to turn one.
pub trait Measure {
    fn extent(&self, panel: &Panel) -> Extent;
}

/// How many lines a list or a document has, and how many of them are shown at once.
#[derive(Clone, Copy)]
pub struct Extent {
    pub lines: usize,
    pub page: usize,
}

/// A host that scrolls by itself, for which every document is one page.
pub struct Unpaged;

impl Measure for Unpaged {
    fn extent(&self, _: &Panel) -> Extent {
        Extent { lines: 0, page: 10 }
    }
}

impl<'a> Context<'a> {
    pub fn voice(&self) -> Voice<'a> {
        Voice::new(self.view, self.settings)
    }

    pub fn now(&self) -> Situation<'a> {
        Situation {
            view: self.view,
            interface: self.interface,
            host: self.host,
            has_last_order: self.last_order.is_some(),
            has_last_magic: self.last_magic.is_some(),
        }
    }

    /// The command that a key gives. A cheat's key gives none, except to a wizard.
    pub fn command_of(&self, key: Key) -> Option<Action> {
        let action = self.keymap.action(key)?;
        (self.view.is_wizard() || !matches!(action, Action::Cheat(_))).then_some(action)
    }
}
