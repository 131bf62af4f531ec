//! Gives a game its commands, and tells of what comes of them. It opens no screens.

use yendor_engine::rules::Extra;
use yendor_engine::{Command, Event, Game, ItemView, Pos, Verb, Who, WizardReport};
use yendor_pilot::bot::Bot;
use yendor_pilot::{Errand, Stop};
use yendor_variants::interface::Action;

use super::animation::{Animation, creatures_before};
use super::autoplay::Autoplay;
use super::console::Console;
use super::held_key::HeldKey;
use super::messages::Messages;
use crate::commands::{self, Order};
use crate::draw::GameScreen;
use crate::host::HostContext;
use crate::pages::sidebar;
use crate::panel::{Panel, Scores};
use crate::presentation::{Combatants, MapView, Presentation, Status};
use crate::screens::{Context, LastOrder, Unpaged};
use crate::settings::Settings;
use crate::style::Ink;
use crate::tutorial::{Deed, Tutorial};
use crate::words::{History, Message, Voice};

/// Under `more`, so many messages of a walk's earlier steps are still shown one by one.
const SPARED_MESSAGES: usize = 20;

pub type Observer = Box<dyn FnMut(&Command, &Game, &Settings)>;

pub struct Runner {
    pub game: Game,
    pub console: Console,
    pub messages: Messages,
    pub animation: Animation,
    pub autoplay: Autoplay,
    pub held_key: HeldKey,
    pub observer: Option<Observer>,
    /// How many commands the game has been given.
    pub steps: u64,
    /// What the last of them told the player.
    pub step_messages: Vec<Message>,

    last_order: Option<LastOrder>,
    last_magic: Option<LastOrder>,
    pub scores: Scores,
    /// An item just used, which the player is yet to be asked to nickname.
    pub unnamed: Option<ItemView>,
    /// Whether a wizard is to skip his allocation and the starting post.
    pub super_wizard: bool,
    pub tutorial: Option<Tutorial>,
    pub warned_of_pet: Option<u64>,
    /// The cell whose ware has been priced since the hero last moved.
    quoted: Option<Pos>,
}

impl Runner {
    pub fn new(game: Game, settings: Settings, host: HostContext, mut history: History) -> Self {
        history.keeps_all = host.scripted;
        Self {
            console: Console::new(host, settings, game.view().is_wizard()),
            game,
            messages: Messages::new(history),
            animation: Animation::default(),
            autoplay: Autoplay::default(),
            held_key: HeldKey::default(),
            observer: None,
            steps: 0,
            step_messages: Vec::new(),
            last_order: None,
            last_magic: None,
            scores: Scores::default(),
            unnamed: None,
            super_wizard: false,
            tutorial: None,
            warned_of_pet: None,
            quoted: None,
        }
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice::new(self.game.view(), &self.console.settings)
    }

    pub fn context(&self) -> Context<'_> {
        let Console { host, settings, keymap, typesetter, .. } = &self.console;
        Context {
            view: self.game.view(),
            events: self.game.events(),
            settings,
            interface: settings.variant().interface(),
            keymap,
            host: *host,
            history: &self.messages.history,
            scores: &self.scores,
            pilot: &self.autoplay.pilot,
            last_order: self.last_order.as_ref(),
            last_magic: self.last_magic.as_ref(),
            is_quoted: self.quoted.is_some(),
            warned_of_pet: self.warned_of_pet,
            is_assisted: self.autoplay.bot.is_some(),
            super_wizard: self.super_wizard,
            measure: if host.reflows { &Unpaged } else { typesetter },
        }
    }

    /// The screen with nothing open over the map.
    pub fn game_screen(&self, ends_in_more: bool) -> GameScreen<'_> {
        GameScreen {
            typesetter: self.console.typesetter,
            voice: self.voice(),
            keymap: &self.console.keymap,
            panel: None,
            tip: None,
            unread: self.messages.unread(ends_in_more, &self.console),
            top_cells: self.messages.cells(&self.console),
            history: &self.messages.history,
            fresh: self.messages.fresh,
            count: None,
            hover: None,
            marks: self.animation.frame().map(|frame| &frame.marks[..]),
            unsaved: self.messages.unsaved,
        }
    }

    /// The same by its meaning, with this open.
    pub fn presentation(&self, panel: Option<Panel>) -> Presentation {
        let content = panel.as_ref().map(|panel| &panel.content);
        let marks = self.animation.frame().map_or(&[][..], |frame| &frame.marks);
        let map = MapView::of(self.voice(), content, marks);
        let status = Status::Live(sidebar(self.voice()).into());
        Presentation { panel, ..Presentation::new(map, status, self.messages.log()) }
    }

    pub fn post(&mut self, message: Message) {
        self.messages.post(message, self.game.view().turn());
    }

    /// Keeps an order that is about to be carried out, for the commands that repeat one.
    pub fn remember(&mut self, order: Order) {
        let last = LastOrder::new(order, self.context().now());
        if matches!(order.action, Action::Do(Verb::Zap | Verb::Invoke(_)) | Action::ZapAtRandom) {
            self.last_magic = Some(last.clone());
        }
        if commands::spec(order.action).is_repeated {
            self.last_order = Some(last);
        }
    }

    /// Makes these the messages of the last step.
    pub fn tell(&mut self, messages: Vec<Message>) {
        for message in &messages {
            self.post(message.clone());
        }
        self.step_messages = messages;
    }

    /// Every command reaches the game through here. The player sees nothing of it.
    pub fn step(&mut self, command: &Command) {
        self.game.step(command.clone());
        self.steps += 1;
        if let Some(observer) = &mut self.observer {
            observer(command, &self.game, &self.console.settings);
        }
    }

    /// Tells the tutorial what the player is about to do.
    pub fn note(&mut self, deed: Deed<'_>) {
        if let Some(tutorial) = &mut self.tutorial {
            tutorial.note(deed, self.game.view());
        }
    }

    pub fn give(&mut self, command: &Command) {
        let is_exploring = self.autoplay.pilot.errand() == Some(Errand::Explore);
        self.note(if is_exploring { Deed::Explores } else { Deed::Plays(command) });
        self.pass_on_pickup_option();
        let hp_before = self.game.view().status().hp;
        let before = self
            .console
            .animates()
            .then(|| (creatures_before(command, self.voice()), Combatants::of(self.game.view())));
        self.step(command);
        self.autoplay.observe(command, &self.game);

        let earlier = self.messages.top_line.len();
        self.tell(self.voice().narrate(self.game.events()));
        if let Some((creatures, combatants)) = before {
            let voice = Voice::new(self.game.view(), &self.console.settings);
            self.animation.add(self.game.events(), &creatures, voice);
            self.animation.add_blows(combatants.blows(command, self.game.events(), voice.view));
        }
        self.note_events();
        self.watch_health(hp_before);

        // Messages from earlier steps of a walk or a count have been on show, and are in the history.
        let spared = if self.console.settings.options.more { SPARED_MESSAGES } else { 0 };
        self.messages.make_room(earlier.saturating_sub(spared), &self.console);
    }

    /// The rules do the picking up, so they are told of the option before it can matter. The bot
    /// has its own way while it plays.
    fn pass_on_pickup_option(&mut self) {
        let picks_up = self.console.settings.options.pickup;
        let view = self.game.view();
        if view.rules().hero.extras.contains(Extra::AutoPickupOption)
            && !self.autoplay.bot_plays
            && view.character().is_some_and(|it| it.picks_up != picks_up)
        {
            self.step(&Command::SetAutoPickup(picks_up));
        }
    }

    fn note_events(&mut self) {
        let view = self.game.view();
        let options = &self.console.settings.options;
        let (flush, askme) = (options.flush, options.askme);
        let flushes_on_kill = self.voice().interface.wording.flushes_on_kill;
        let mut jolted = false;
        self.quoted.take_if(|&mut at| at != view.hero_at());
        for event in self.game.events() {
            match event {
                Event::Disturbed | Event::Ended(_) => self.autoplay.repeat = None,
                Event::Quoted(..) => self.quoted = Some(view.hero_at()),
                Event::Paid(_) | Event::Sold(..) | Event::Dropped(_) => self.quoted = None,
                Event::Arrived { .. } => {
                    self.quoted = None;
                    self.warned_of_pet = None;
                }
                Event::Wizard(WizardReport::Entered(_) | WizardReport::Left) => {
                    self.console.set_wizard(view.is_wizard());
                }
                Event::Jolted => jolted = true,
                Event::Blow { defender: Who::Hero, .. } | Event::Touched { .. } => jolted |= flush,
                Event::Killed(_) => jolted |= flush && flushes_on_kill,
                Event::UsedUnknown(item) if askme && !self.autoplay.bot_plays => {
                    self.unnamed = Some(item.clone());
                }
                _ => {}
            }
        }
        if jolted {
            self.discard_type_ahead();
        }
    }

    fn watch_health(&mut self, hp_before: i32) {
        let status = self.game.view().status();
        let is_low = self.console.settings.is_low(status.hp, status.max_hp);
        if status.hp < hp_before && is_low && !self.game.view().is_over() {
            self.post(Message::new("Low health!", Ink::Alarm));
            self.make_player_think();
        }
    }

    /// What he has typed ahead, counted or is holding down must not play on.
    fn make_player_think(&mut self) {
        self.autoplay.repeat = None;
        self.discard_type_ahead();
        if !self.console.host.scripted {
            self.held_key.bar();
        }
    }

    /// The key that takes the game back from the bot must not be lost.
    pub fn discard_type_ahead(&mut self) {
        if !self.autoplay.bot_plays {
            self.console.discard_type_ahead();
        }
    }

    pub fn explain_stop(&mut self, stop: Stop, errand: Errand) {
        if stop == Stop::LowHealth {
            self.make_player_think();
        }
        let explained = !self.step_messages.is_empty();
        let earlier = self.messages.top_line.len().saturating_sub(self.step_messages.len());
        if let Some(message) = self.voice().stop(stop, errand, explained, &self.console.keymap) {
            self.post(message);
            self.messages.make_room(earlier, &self.console);
        }
    }

    pub fn hint(&mut self) {
        // Advice that may be ignored must not bind the bot to a plan.
        let mut bot = self.autoplay.bot.get_or_insert_default().clone();
        // Picking up is the player's option, and no move.
        let decision =
            bot.decide_among(self.game.view(), |it| !matches!(it, Command::SetAutoPickup(_)));
        self.autoplay.hinted = Some(decision.intention);
        self.post(Message::new(self.voice().hint(&decision), Ink::Text));
    }

    pub fn hand_over(&mut self) {
        self.autoplay.bot.get_or_insert_default();
        self.autoplay.bot_plays = true;
        self.autoplay.intention = "starting";
        self.held_key.acting = None;
    }

    /// Lets the bot take one step, or gives the game back if it is stuck.
    pub fn let_bot_play(&mut self) {
        let bot = self.autoplay.bot.get_or_insert_default();
        if bot.is_stalled() {
            *bot = Bot::default();
            self.autoplay.bot_plays = false;
            self.autoplay.intention = "stuck";
            return self.post(Message::new("The bot is stuck, and gives up.", Ink::Warning));
        }
        let decision = bot.decide(self.game.view());
        self.autoplay.intention = decision.intention.words();
        self.give(&decision.command);
    }

    /// A turn of a fight in which he neither moves nor strikes must not look like a lost key.
    pub fn mention_wait(&mut self, command: &Command, errand: Errand) {
        let waited = matches!(errand, Errand::Fight { .. }) && *command == Command::Rest;
        if waited && self.step_messages.is_empty() {
            self.post(Message::new("You wait.", Ink::Faint));
        }
    }

    /// Stops whatever is going on without keys, and says so. Asking to explore does not stop that.
    pub fn interrupt_by(&mut self, action: Option<Action>) {
        if action == Some(Action::Explore) && self.autoplay.pilot.errand() == Some(Errand::Explore)
        {
            return;
        }
        self.autoplay.halt();
        self.messages.clear();
        let took_over = std::mem::take(&mut self.autoplay.bot_plays);
        self.post(Message::new(if took_over { "You take over." } else { "You stop." }, Ink::Faint));
    }
}
