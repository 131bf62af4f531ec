//! Sends input to the screen on top, and carries out the transitions that come back.

use yendor_engine::{Command, Question, WizardCommand};
use yendor_pilot::{Errand, Stop};
use yendor_variants::interface::Action;

use super::autoplay::{may_yet_succeed, progress};
use super::runner::Runner;
use crate::commands::Order;
use crate::input::{Control, Key, KeyCode};
use crate::orders::{carry_out, next_question, open_for_newcomer, react};
use crate::screens::lists::context_menu;
use crate::screens::prompts::nickname;
use crate::screens::{
    Change, Ending, Intent, Map, Pointer, Role, Stack, Transition, journeys, questions,
};
use crate::style::Ink;
use crate::tutorial::Deed;
use crate::words::Message;

/// Enough steps for any count of the game that limits them, and few enough to look up between.
const BATCH: usize = 256;

pub struct Controller {
    pub runner: Runner,
    pub map: Map,
    pub screens: Stack,
    has_shown_ending: bool,
}

impl Controller {
    pub fn new(runner: Runner) -> Self {
        let opening = open_for_newcomer(&runner.context());
        let mut controller = Self {
            runner,
            map: Map::default(),
            screens: Stack::default(),
            has_shown_ending: false,
        };
        controller.apply(opening);
        controller
    }

    pub fn role(&self) -> Option<Role> {
        self.screens.top().map(|screen| screen.role())
    }

    /// Whether play is going on without keys.
    pub fn is_busy(&self) -> bool {
        self.screens.is_empty() && self.runner.autoplay.is_on()
    }

    /// Whether `--More--` is waiting.
    pub fn is_paging(&self) -> bool {
        !self.is_busy() && self.runner.messages.is_paging(self.role(), &self.runner.console)
    }

    pub fn walks_visibly(&self) -> bool {
        let Runner { autoplay, console, .. } = &self.runner;
        autoplay.is_walking() && console.animates() && !console.settings.options.jump
    }

    pub fn key(&mut self, key: Key) {
        self.runner.animation.stop();
        self.map.hover = None;
        if self.runner.held_key.holds_back(self.runner.console.keymap.action(key)) {
            return self.hold_back();
        }
        if self.is_busy() {
            self.runner.interrupt_by(self.runner.console.keymap.action(key));
        } else if self.is_paging() && !key.is_ctrl('c') {
            self.runner.messages.page(key, &self.runner.console);
        } else {
            self.clear_messages();
            self.send(key);
        }
        self.settle();
    }

    /// A button stands for its key, unless the screen has another use for it.
    pub fn press(&mut self, control: Control) {
        let cx = self.runner.context();
        if let Some(transition) = self.screens.top_mut().and_then(|it| it.press(control, &cx)) {
            self.act(transition);
        } else if let Some(key) = control.key() {
            self.key(key);
        }
    }

    fn send(&mut self, key: Key) {
        let cx = self.runner.context();
        let transition = self.screens.key(key, &cx).unwrap_or_else(|| self.map.key(key, &cx));
        self.apply(transition);
    }

    fn hold_back(&mut self) {
        if !self.is_paging() {
            let remedies = self.runner.voice().remedies(&self.runner.console.keymap);
            self.runner.messages.top_line.clear();
            self.runner.messages.echo(Message::new(
                format!("Low health! Let go, and think. {remedies}"),
                Ink::Alarm,
            ));
            self.fit_messages();
        }
    }

    fn clear_messages(&mut self) {
        if self.role() != Some(Role::Pause) {
            self.runner.messages.clear();
        }
    }

    /// Like a key, a command's button only stops a walk that is under way.
    pub fn press_command(&mut self, action: Action) {
        if self.is_busy() {
            self.runner.animation.stop();
            self.runner.interrupt_by(Some(action));
            self.settle();
        } else if self.takes_command(action) {
            self.act(Intent::begin(action).into());
        }
    }

    /// What leaves the game alone can be reached from an ending, and from the choice of a class.
    pub fn takes_command(&self, action: Action) -> bool {
        let view = self.runner.game.view();
        if view.is_over() || view.question() == Some(Question::Character) {
            use Action::{Book, Games, Guide, Help, Options, Rebind, Tutorial};
            return matches!(action, Book | Games | Guide | Help | Options | Rebind | Tutorial);
        }
        self.screens.is_empty() && !self.is_paging()
    }

    pub fn point(&mut self, pointer: Pointer) {
        if self.is_busy() || self.is_paging() {
            if pointer.is_click() {
                return self.key(KeyCode::Enter.into());
            }
            if matches!(pointer, Pointer::Wheel(_)) {
                return;
            }
        }
        let cx = self.runner.context();
        let transition = match self.screens.top_mut() {
            Some(screen) => screen.point(pointer, &cx),
            None => self.map.point(pointer, &cx),
        };
        if transition.does_something() {
            self.act(transition);
        }
    }

    /// Acts on a click or a button, having cleared the decks as a key does.
    pub fn act(&mut self, transition: Transition) {
        self.runner.animation.stop();
        let begun = match transition.intents[..] {
            [Intent::Begin { action, .. }] => Some(action),
            _ => None,
        };
        if self.runner.held_key.holds_back(begun) {
            return self.hold_back();
        }
        self.map = Map::default();
        self.clear_messages();
        self.apply(transition);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        let is_paging = self.is_paging();
        match self.screens.top_mut() {
            Some(screen) => screen.paste(text, &self.runner.context()),
            None if is_paging => {}
            None => {
                self.runner.messages.clear();
                self.intend(Intent::say("Pasted text is not played as commands."));
            }
        }
    }

    pub fn fill(&mut self, field: usize, text: &str) {
        if let Some(screen) = self.screens.top_mut() {
            let transition = screen.fill(field, text, &self.runner.context());
            self.act(transition);
        }
    }

    pub fn apply(&mut self, Transition { change, intents, sequel }: Transition) {
        if !matches!(change, Change::Stay)
            && let Some(escaped) = self.screens.change(change, &self.runner.context())
        {
            self.apply(escaped);
        }
        for intent in intents {
            self.intend(intent);
        }
        if let Some(sequel) = sequel {
            self.apply(sequel(&self.runner.context()));
        }
    }

    fn intend(&mut self, intent: Intent) {
        let runner = &mut self.runner;
        match intent {
            Intent::Give(command) => self.give(&command),
            Intent::Order(order) => self.pursue(order),
            Intent::Begin { action, count } => self.begin(action, count),
            Intent::Errand(errand, follow_up) => {
                runner.step_messages.clear();
                // A walk is not one key's doing, so there is no key to hold back.
                if !matches!(errand, Errand::Fight { .. }) {
                    runner.held_key.acting = None;
                }
                runner.autoplay.start_errand(errand, follow_up);
            }
            Intent::OpenContextMenu(cell) => {
                // Its menu tells what a look would.
                if runner.game.view().monster_at(cell).is_some() {
                    runner.note(Deed::Asks(Action::Look));
                }
                self.apply(Transition::push(context_menu(cell, &self.runner.context())));
            }

            Intent::StartCount => self.map.count = Some(0),
            Intent::EndCount => runner.autoplay.repeat = None,
            Intent::TakeBackCount => {
                self.map.count = runner.autoplay.repeat.take().map(|(_, left)| left + 1);
            }
            Intent::Halt => runner.autoplay.halt(),
            Intent::WarnedOfPet => runner.warned_of_pet = Some(runner.game.view().turn()),
            Intent::Retype(key) => {
                self.settle();
                self.send(key);
            }
            Intent::Hint => runner.hint(),
            Intent::HandOver => {
                runner.hand_over();
                let how =
                    if runner.console.keymap.has_keys() { " Any key takes over." } else { "" };
                runner.post(Message::new(format!("The bot plays.{how}"), Ink::Faint));
            }

            Intent::Say(message) => runner.post(message),
            Intent::Echo(message) => runner.messages.echo(message),
            Intent::List(lines) => {
                runner.messages.listing = lines.len() > 1;
                for line in lines {
                    runner.post(Message::new(line, Ink::Text));
                }
            }
            Intent::SumUp(text) => {
                runner.messages.clear();
                runner.post(Message::new(text, Ink::Text));
            }
            Intent::ClearMessages => runner.messages.clear(),

            Intent::Request(request) => runner.console.requests.push(request),
            Intent::DiscardTypeAhead => runner.discard_type_ahead(),
            Intent::SetOption(setting, text) => runner.console.set_option(setting, &text),
            Intent::ChangeKeys(changes) => runner.console.change_keys(changes),
        }
    }

    fn give(&mut self, command: &Command) {
        self.runner.give(command);
        if let Some(reaction) = react(command, &self.runner.context()) {
            self.apply(reaction);
        }
    }

    fn begin(&mut self, action: Action, count: u32) {
        let moves = matches!(action, Action::Step(_) | Action::Run(_) | Action::RunCarefully(_));
        let counted =
            count > 1 && (moves || self.runner.voice().interface.counted.contains(&action));
        self.runner.autoplay.repeat = counted.then(|| (action.into(), count - 1));
        self.runner.held_key.acting = Some(action);
        self.pursue(action.into());
    }

    /// Asks the next question that an order needs answered, or else carries it out.
    fn pursue(&mut self, order: Order) {
        if let Some(question) = next_question(order, &self.runner.context()) {
            return self.apply(question);
        }
        self.runner.note(Deed::Asks(order.action));
        self.runner.autoplay.keep_answers(order);
        self.runner.remember(order);
        self.apply(carry_out(order, &self.runner.context()));
    }

    /// Goes on with whatever is owed, until the player or the clock is needed.
    pub fn settle(&mut self) {
        let mut allowance = if self.runner.console.host.scripted {
            usize::MAX
        } else if self.runner.autoplay.bot_plays || self.walks_visibly() {
            1
        } else {
            BATCH
        };
        loop {
            let view = self.runner.game.view();
            if view.is_over() && (!self.has_shown_ending || self.screens.is_empty()) {
                self.begin_ending();
            } else if !self.screens.is_empty() {
                break;
            } else if !self.runner.autoplay.bot_plays
                && let Some(question) = view.question()
            {
                self.apply(questions::ask(question, &self.runner.context()));
            } else if std::mem::take(&mut self.runner.super_wizard) {
                self.equip_super_wizard();
            } else if let Some(item) = self.runner.unnamed.take() {
                let prompt = nickname(&item, &self.runner.context());
                self.apply(prompt.map_or_else(Transition::stay, Transition::push));
            } else if self.is_busy() && allowance > 0 {
                allowance -= 1;
                self.play_on();
            } else {
                break;
            }
        }
        self.fit_messages();
    }

    pub fn fit_messages(&mut self) {
        let role = self.role();
        self.runner.messages.fit(role, &self.runner.console);
    }

    fn begin_ending(&mut self) {
        let Some(ending) = self.runner.game.view().ending() else { return };
        self.has_shown_ending = true;
        self.apply(Transition::of(Change::CloseAll));
        self.runner.autoplay.halt();
        self.runner.autoplay.bot_plays = false;
        self.runner.held_key.release();
        self.apply(Ending::begin(ending.fate, &self.runner.context()));
    }

    fn equip_super_wizard(&mut self) {
        if self.runner.context().now().is_in_starting_post() {
            self.give(&Command::Wizard(WizardCommand::SuperWizard));
            self.runner.messages.top_line.clear();
        }
    }

    /// Takes one step of the bot's play, the errand or the count.
    fn play_on(&mut self) {
        let runner = &mut self.runner;
        if runner.autoplay.bot_plays {
            runner.let_bot_play();
        } else if let Some(errand) = runner.autoplay.pilot.errand() {
            match runner.autoplay.pilot.next_command(runner.game.view()) {
                Ok(command) => {
                    self.give(&command);
                    self.runner.mention_wait(&command, errand);
                }
                Err(Stop::Arrived) if let Some(follow_up) = runner.autoplay.follow_up.take() => {
                    self.apply(journeys::arrive(follow_up, &self.runner.context()));
                }
                Err(stop) => runner.explain_stop(stop, errand),
            }
        } else if let Some(order) = runner.autoplay.next_repetition() {
            self.repeat(order);
        }
    }

    /// A count ends once it gets nowhere.
    fn repeat(&mut self, order: Order) {
        let before = progress(self.runner.game.view());
        let steps = self.runner.steps;
        self.pursue(order);
        let game = &self.runner.game;
        let has_hope = self.runner.steps > steps && may_yet_succeed(game);
        if progress(game.view()) == before && !has_hope && self.screens.is_empty() {
            self.runner.autoplay.repeat = None;
        }
    }
}
