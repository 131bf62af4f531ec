//! Screens on their own, over a game that stands still.

use yendor_engine::scenario::{Scenario, scenario};
use yendor_engine::{Game, Setup};
use yendor_pilot::Pilot;
use yendor_variants::Variant;

use super::context::{Context, Extent, Measure};
use super::intent::Intent;
use super::screen::{Pointer, Screen, Transition};
use super::stack::Stack;
use crate::host::HostContext;
use crate::input::{Input, parse_keys};
use crate::keymap::Keymap;
use crate::panel::{Content, List, Panel, Scores};
use crate::settings::Settings;
use crate::words::History;

/// Whatever is measured has 25 lines, and shows 10.
struct FixedPages;

impl Measure for FixedPages {
    fn extent(&self, _: &Panel) -> Extent {
        Extent { lines: 25, page: 10 }
    }
}

pub struct Bench {
    pub board: Scenario,
    pub settings: Settings,
    pub host: HostContext,
    keymap: Keymap,
    history: History,
    scores: Scores,
    pilot: Pilot,
    stack: Stack,
}

impl Bench {
    /// The hero is at (2, 2).
    pub fn new(variant: Variant) -> Self {
        Self::over(variant, scenario(variant.rules(), "\n#\n-------\n|.@..%|\n|.....|\n-------"))
    }

    pub fn classic() -> Self {
        Self::new(Variant::Rogue54)
    }

    /// A game of Advanced Rogue that is waiting for its class.
    pub fn classless() -> Self {
        Self::over(Variant::Advanced, Game::new(Variant::Advanced.rules(), Setup::new(1)).into())
    }

    fn over(variant: Variant, board: Scenario) -> Self {
        let settings = Settings::new(variant);
        let host = HostContext { can_save: true, in_terminal: true, ..HostContext::default() };
        let keymap = settings.keymap(false, host.device);
        Self {
            board,
            settings,
            host,
            keymap,
            history: History::default(),
            scores: Scores::default(),
            pilot: Pilot::new(),
            stack: Stack::default(),
        }
    }

    pub fn cx(&self) -> Context<'_> {
        Context {
            view: self.board.view(),
            events: &[],
            settings: &self.settings,
            interface: self.settings.variant().interface(),
            keymap: &self.keymap,
            host: self.host,
            history: &self.history,
            scores: &self.scores,
            pilot: &self.pilot,
            last_order: None,
            last_magic: None,
            is_quoted: false,
            warned_of_pet: None,
            is_assisted: false,
            super_wizard: false,
            measure: &FixedPages,
        }
    }

    pub fn open(&mut self, screen: impl Screen + 'static) -> &mut Self {
        self.apply(Transition::push(screen));
        self
    }

    /// Changes the screens, and returns what else is wanted.
    pub fn apply(&mut self, transition: Transition) -> Vec<Intent> {
        let mut stack = std::mem::take(&mut self.stack);
        let escaped = stack.change(transition.change, &self.cx());
        self.stack = stack;
        let mut intents = escaped.map(|it| self.apply(it)).unwrap_or_default();
        intents.extend(transition.intents);
        if let Some(sequel) = transition.sequel {
            intents.extend(self.apply(sequel(&self.cx())));
        }
        intents
    }

    /// Returns all that the keys asked for.
    pub fn keys(&mut self, keys: &str) -> Vec<Intent> {
        let mut intents = Vec::new();
        for input in parse_keys(keys).unwrap() {
            let Input::Key(key) = input else { panic!("{input:?} is no key") };
            let mut stack = std::mem::take(&mut self.stack);
            let transition = stack.key(key, &self.cx()).expect("a screen is open");
            self.stack = stack;
            intents.extend(self.apply(transition));
        }
        intents
    }

    pub fn point(&mut self, pointer: Pointer) -> Vec<Intent> {
        let mut stack = std::mem::take(&mut self.stack);
        let transition = stack.top_mut().expect("a screen is open").point(pointer, &self.cx());
        self.stack = stack;
        self.apply(transition)
    }

    pub fn is_closed(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn panel(&self) -> Panel {
        self.stack.top().expect("a screen is open").panel(&self.cx())
    }

    pub fn list(&self) -> List {
        let Content::List(list) = self.panel().content else { panic!("it is no list") };
        list
    }

    pub fn labels(&self) -> Vec<String> {
        self.list().entries.iter().map(|entry| entry.label.plain()).collect()
    }
}
