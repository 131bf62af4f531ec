//! From a key to a whole command, asking for whatever is missing.

use yendor_engine::rules::{Extra, Fixture, ItemClass};
use yendor_engine::{Command, Direction, ItemView, Slot};
use yendor_pilot::{Errand, NoShot, aim};
use yendor_variants::interface::{Action, Cheat};

use super::prompts::Prompt;
use super::{App, Mode, Request};
use crate::settings::Setting;

/// A command with the answers that it has so far. Menus and clicks fill some in beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub action: Action,
    pub direction: Option<Direction>,
    pub item: Option<char>,
    pub finger: Option<u8>,
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        Self { action, direction: None, item: None, finger: None }
    }
}

impl Order {
    pub fn toward(self, direction: Direction) -> Self {
        Self { direction: Some(direction), ..self }
    }

    pub fn with(self, letter: char) -> Self {
        Self { item: Some(letter), ..self }
    }
}

pub fn takes_item(action: Action) -> bool {
    use Action::{
        Call, Drop, Eat, PutOn, Quaff, Read, ShowItem, Throw, Wear, Wield, Zap, ZapAtRandom,
    };
    matches!(
        action,
        Quaff
            | Read
            | Eat
            | Wield
            | Wear
            | PutOn
            | Drop
            | Throw
            | Zap
            | ZapAtRandom
            | Call
            | ShowItem
    ) || matches!(action, Action::Cheat(Cheat::Identify | Cheat::Recharge))
}

fn takes_direction(action: Action) -> bool {
    use Action::*;
    matches!(action, Careful | StepOver | Fight | FightToDeath | Throw | Zap | NameTrap)
}

impl App {
    pub(super) fn begin(&mut self, action: Action, count: u32) {
        let moves = matches!(action, Action::Step(_) | Action::Run(_) | Action::RunCarefully(_));
        let counted = count > 1 && (moves || self.interface().counted.contains(&action));
        self.repeat = counted.then(|| (action.into(), count - 1));
        self.pursue(action.into());
    }

    /// Asks the next question that an order needs answered, or else carries it out.
    pub(super) fn pursue(&mut self, mut order: Order) {
        let (view, action) = (self.game.view(), order.action);
        if action == Action::Wear && self.interface().refuses_armor_early {
            // Naming the suit that is on gets the game's refusal.
            order.item = order.item.or(view.in_slot(Slot::Body).and_then(|worn| worn.letter));
        }
        if takes_direction(action) && order.direction.is_none() {
            self.mode = Mode::Prompt(Prompt::Direction(order));
        } else if takes_item(action) && order.item.is_none() {
            self.ask_item(order);
        } else if order.finger.is_none() && self.has_choice_of_hand(order) {
            self.mode = Mode::Prompt(Prompt::Hand(order));
        } else {
            self.remember(order);
            self.carry_out(order);
        }
    }

    fn has_choice_of_hand(&self, order: Order) -> bool {
        let view = self.game.view();
        let worn = [0, 1].map(|finger| view.in_slot(Slot::Finger(finger)).is_some());
        let is_spare_ring = |item: ItemView| item.class == ItemClass::Ring && item.slot.is_none();
        match order.action {
            Action::PutOn => {
                worn == [false; 2]
                    && order.item.and_then(|it| view.item(it)).is_some_and(is_spare_ring)
            }
            Action::RemoveRing => worn == [true; 2],
            _ => false,
        }
    }

    fn remember(&mut self, order: Order) {
        // A count keeps its direction, but asks again each time for an item and its aim.
        if let Some((repeated, _)) = &mut self.repeat
            && repeated.action == order.action
            && !takes_item(order.action)
        {
            *repeated = order;
        }
        use Action::*;
        if !matches!(order.action, Again | Menu | Nothing | Quit | Save | Redraw | Look | History) {
            self.last_order =
                Some((order, order.item.and_then(|letter| self.game.view().item(letter))));
        }
    }

    fn carry_out(&mut self, order: Order) {
        let Some(command) = self.command_for(order) else { return self.attend_to(order) };
        self.give(command);
    }

    /// The game's command for a whole order, if it is simply that.
    fn command_for(&self, Order { action, direction, item, finger }: Order) -> Option<Command> {
        let run = |direction, careful| Command::Run {
            direction,
            careful,
            follow_bends: self.settings.on(Setting::PassGo),
        };
        Some(match action {
            Action::Step(direction) => Command::Move(direction),
            Action::Run(direction) => run(direction, false),
            Action::RunCarefully(direction) => run(direction, true),
            Action::Careful => run(direction?, true),
            Action::StepOver => Command::StepOver(direction?),
            Action::Fight | Action::FightToDeath => Command::Fight {
                direction: direction?,
                to_the_death: action == Action::FightToDeath,
            },
            Action::Rest => Command::Rest,
            Action::Search => Command::Search,
            Action::PickUp => Command::PickUp,
            Action::Descend if !self.stairs_are_elsewhere() => Command::Descend,
            Action::Ascend if !self.stairs_are_elsewhere() => Command::Ascend,
            Action::Quaff => Command::Quaff(item?),
            Action::Read => Command::Read(item?),
            Action::Eat => Command::Eat(item?),
            Action::Wield => Command::Wield(item?),
            Action::Wear => Command::Wear(item?),
            Action::TakeOff => Command::TakeOff,
            Action::PutOn => Command::PutOn { item: item?, finger },
            Action::RemoveRing => Command::RemoveRing(finger),
            Action::Drop => Command::Drop(item?),
            Action::Throw => Command::Throw { item: item?, direction: direction? },
            Action::Zap | Action::ZapAtRandom => Command::Zap { item: item?, direction },
            _ => return None,
        })
    }

    /// Carries out an order that is more than a command, or less.
    fn attend_to(&mut self, order: Order) {
        match order.action {
            Action::Descend | Action::Ascend => self.start_errand(Errand::Stairs),
            Action::Explore => self.start_errand(Errand::Explore),
            Action::Recover => self.start_errand(Errand::Rest),
            Action::Fire => self.fire(),
            Action::Again => self.again(),
            Action::Call => self.call(order.item),
            Action::Look => self.look(),
            Action::Travel => self.choose_destination(),
            Action::Menu => self.open_command_menu(),
            Action::NewGame => self.open_variant_menu(),
            Action::Quit => self.mode = Mode::Prompt(Prompt::Quit),
            Action::Save => self.save_and_exit(),
            Action::Export => self.ask_export_path(),
            Action::Games => self.requests.push(Request::ListGames),
            Action::Scores => self.requests.push(Request::ShowScores),
            Action::Redraw => self.requests.push(Request::Redraw),
            Action::Shell => self.shell(),
            Action::ToggleWizard => self.toggle_wizard(),
            Action::Cheat(cheat) => self.cheat(cheat, order.item),
            Action::Nothing => {}
            _ => self.look_up(order),
        }
    }

    fn stairs_are_elsewhere(&self) -> bool {
        let view = self.game.view();
        view.tile(view.hero_at()).fixture != Some(Fixture::Stairs) && self.voice().knows_stairs()
    }

    fn fire(&mut self) {
        match aim(self.game.view()) {
            Ok(shot) => self.give(shot.command()),
            Err(NoShot::NoMissile) => self.say("You have nothing to fire."),
            Err(NoShot::NoTarget) => self.say("No monster is in your line of fire."),
        }
    }

    fn again(&mut self) {
        // Something else may have come to hold the letter.
        let same = |now: ItemView, then: &ItemView| {
            now.class == then.class
                && now.appearance == then.appearance
                && (then.kind.is_none() || now.kind == then.kind)
        };
        let still_carried = |then: &ItemView| {
            then.letter
                .and_then(|letter| self.game.view().item(letter))
                .is_some_and(|now| same(now, then))
        };
        let complaint = match &self.last_order {
            Some((order, item)) if item.as_ref().is_none_or(still_carried) => {
                return self.carry_out(*order);
            }
            Some(_) => "You have no more of those.",
            None => "There is nothing to repeat yet.",
        };
        self.repeat = None;
        self.say(complaint);
    }

    pub(super) fn can_be_named(&self, item: &ItemView) -> bool {
        match item.class {
            ItemClass::Weapon | ItemClass::Armor => {
                self.game.view().rules().hero.extras.contains(Extra::Label)
            }
            class => class.is_disguised() && item.kind.is_none(),
        }
    }

    fn call(&mut self, letter: Option<char>) {
        let Some((letter, item)) = letter.and_then(|it| Some((it, self.game.view().item(it)?)))
        else {
            return;
        };
        if self.can_be_named(&item) {
            self.ask_label(letter, &item);
        } else {
            self.give(Command::Call { item: letter, name: String::new() });
        }
    }

    fn shell(&mut self) {
        if self.context.can_shell && !self.context.restricted {
            self.requests.push(Request::Shell);
        } else {
            self.say("There is no shell here.");
        }
        if self.interface().slow.contains(&Action::Shell) {
            self.give(Command::Rest);
        }
    }
}
