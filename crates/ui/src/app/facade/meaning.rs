//! What there is to show, by its meaning.

use yendor_engine::Verb;
use yendor_engine::rules::MagicSchool;
use yendor_variants::interface::Action;

use super::App;
use crate::app::console::Console;
use crate::app::controller::Controller;
use crate::commands;
use crate::grammar::capitalized;
use crate::input::{Control, Controls, Hint, Key, Stance};
use crate::pages::{card, post_tip};
use crate::panel::{Content, KeyRole, List, Panel, Tip};
use crate::presentation::{Banner, Blow, Presentation};
use crate::screens::main_action;
use crate::style::{Cue, Ink, Row};
use crate::tutorial::invitation;

impl App {
    /// The whole screen.
    pub fn presentation(&self) -> Presentation {
        if let Some(viewer) = &self.viewer {
            return viewer.presentation();
        }
        let Controller { runner, map, screens, .. } = &self.controller;
        let is_waiting = screens.is_empty() && !self.is_busy();
        let hovered = if is_waiting { map.hover } else { None };
        let banner = runner.autoplay.bot_plays.then(|| Banner {
            title: "The bot plays",
            state: format!(
                "{}, turn {}",
                capitalized(runner.autoplay.intention),
                self.game().view().turn()
            ),
            buttons: vec![Control::Back.to("stop")],
            position: None,
        });
        Presentation {
            card: hovered.and_then(|at| card(runner.voice(), at, true)),
            tip: self.tip(),
            count: map.count,
            bar: self.bar(),
            main_action: is_waiting.then(|| self.main_action()),
            banner,
            ..runner.presentation(self.panel())
        }
    }

    /// The blows that have been struck since this was last called, unless motion is not wanted.
    pub fn take_blows(&mut self) -> Vec<Blow> {
        self.controller.runner.animation.take_blows()
    }

    /// Whatever is open over the map.
    pub fn panel(&self) -> Option<Panel> {
        Some(self.controller.screens.top()?.panel(&self.controller.runner.context()))
    }

    /// A number for that, which no other screen of this game has had.
    pub fn screen_number(&self) -> Option<u64> {
        self.controller.screens.top_number()
    }

    /// Whether the finished game is being played back in front of it.
    pub fn is_playing_back(&self) -> bool {
        self.viewer.is_some()
    }

    /// The key that does what a button does.
    pub fn key_for(&self, control: Control) -> Option<Key> {
        match control {
            Control::Command(action) => self.controller.runner.console.keymap.key(action),
            _ => control.key(),
        }
    }

    /// Why the bot gave its hint; the tutorial's lesson; or, until the first turn of a first game,
    /// word of the tutorial.
    pub fn tip(&self) -> Option<Tip> {
        let runner = &self.controller.runner;
        let Console { host, keymap, .. } = &runner.console;
        let is_at_map = self.controller.screens.is_empty() && !self.controller.is_busy();
        if is_at_map && let Some(intention) = runner.autoplay.hinted {
            let text = Row::new(intention.lesson(), Ink::Text);
            return Some(Tip { title: capitalized(intention.words()), text });
        }
        let Some(tutorial) = &runner.tutorial else {
            if host.reflows
                && is_at_map
                && let Some(tip) = post_tip(runner.voice(), keymap)
            {
                return Some(tip);
            }
            // A trading post has a notice of its own in that place.
            let view = self.game().view();
            let is_new = host.first_game && host.can_save && view.turn() == 0 && view.depth() > 0;
            return (is_new && is_at_map).then(|| invitation(keymap));
        };
        // Its keys would not work on another screen, but it may have named an item to choose.
        let asks_for_item = |panel: Panel| {
            matches!(panel.content, Content::List(List { keys: KeyRole::PackLetters, .. }))
        };
        if is_at_map || self.panel().is_some_and(asks_for_item) {
            tutorial.tip(runner.voice(), keymap)
        } else {
            None
        }
    }

    /// What is being waited for, and the buttons that answer it.
    pub fn controls(&self) -> Controls {
        if let Some(viewer) = &self.viewer {
            return Controls { stance: Stance::Answering, buttons: viewer.buttons() };
        }
        if self.controller.is_paging() {
            return Controls { stance: Stance::Answering, buttons: vec![Control::More.to("more")] };
        }
        if let Some(panel) = self.panel() {
            return panel.controls();
        }
        Controls { stance: Stance::Playing, buttons: self.bar() }
    }

    fn bar(&self) -> Vec<Hint> {
        let on_bar = |action| {
            let spec = commands::spec(action);
            if spec.is_on_bar { Some(Control::Command(action).to(spec.button?)) } else { None }
        };
        let keymap = &self.controller.runner.console.keymap;
        let mut bar: Vec<_> = keymap.offered().filter_map(on_bar).collect();
        // There is room for one school of magic.
        let schools = MagicSchool::ALL;
        if let Some(school) =
            schools.into_iter().find(|&it| self.game().view().repertoire(it).is_ok())
        {
            let action = Action::Do(Verb::Invoke(school));
            bar.push(Control::Command(action).to(commands::spec(action).name));
        }
        bar
    }

    /// What makes sense now, for a host's main button.
    pub fn main_action(&self) -> Hint {
        main_action(&self.controller.runner.context())
    }

    /// The messages since the player's last command, oldest first.
    pub fn news(&self) -> Vec<String> {
        self.history()
            .latest(self.controller.runner.messages.fresh)
            .map(|entry| entry.told().text)
            .collect()
    }

    /// The cue that matters most in the last step.
    pub fn cue(&self) -> Option<Cue> {
        self.game().events().iter().filter_map(Cue::of).max()
    }
}
