//! From a key to a whole command, asking for whatever is missing.

use yendor_engine::rules::{Condition, Extra, Fixture, ItemClass, Tool, TrapKind};
use yendor_engine::{Command, Details, ItemView, Slot};
use yendor_pilot::{Errand, NoShot, aim};
use yendor_variants::interface::{Action, Cheat};

use super::App;
use super::state::{Aim, GameList, Mode, Order, Prompt, Request};
use crate::settings::Setting;

pub fn takes_item(action: Action) -> bool {
    use Action::*;
    #[rustfmt::skip]
    const ASKING: &[Action] = &[
        Quaff, Read, Eat, Wield, Wear, WearAny, TakeOffAny, PutOn, Drop, Throw, Zap, ZapAtRandom,
        Use, Apply, Dip, Call, Mark, Sell, ShowItem,
        Cheat(self::Cheat::Identify), Cheat(self::Cheat::Recharge),
    ];
    ASKING.contains(&action)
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
        let view = self.game.view();
        let action = order.action;
        if action == Action::Wear && self.interface().refuses_armor_early {
            // Naming the suit that is on gets the game's refusal.
            order.item = order.item.or(view.in_slot(Slot::Body).and_then(|worn| worn.letter));
        }
        let lacks_item = takes_item(action) && order.item.is_none();
        if let Some(refusal) = self.obstacle(action) {
            self.refuse(refusal);
        } else if let (Action::Invoke(school), None) = (action, order.item) {
            self.ask_invocation(school, order);
        } else if action == Action::Eat
            && lacks_item
            && !order.confirmed
            && let Some(place) = self.food_underfoot(0)
        {
            self.mode = Mode::Prompt(Prompt::EatHere(place));
        } else if lacks_item && (self.interface().prompts.item_first || action == Action::Apply) {
            self.ask_item(order);
        } else if order.direction.is_none() && self.takes_direction(order) {
            self.mode = Mode::Prompt(Prompt::Direction(order));
        } else if lacks_item {
            self.ask_item(order);
        } else if !order.confirmed && self.is_rash_throw(order) {
            self.mode = Mode::Prompt(Prompt::Throw(order));
        } else if order.finger.is_none() && self.has_choice_of_hand(order) {
            self.mode = Mode::Prompt(Prompt::Hand(order));
        } else {
            self.remember(order);
            self.carry_out(order);
        }
    }

    fn takes_direction(&self, order: Order) -> bool {
        use Action::*;
        match (order.action, order.item) {
            (Zap, Some(stick)) if self.interface().prompts.item_first => {
                self.game.view().needs_aim(stick)
            }
            // A pick that is confirmed with no direction digs down.
            (Apply, Some(letter)) => {
                let tool = self.game.view().item(letter).and_then(|item| self.tool_of(&item));
                !order.confirmed && tool.is_some_and(|tool| tool != Tool::Whistle)
            }
            (Open | Close | Kick | RunOn | ContextMenu, _) => true,
            (Invoke(school), Some(key)) => self.is_aimed(school, key),
            (action, _) => matches!(
                action,
                Careful
                    | StepOver
                    | Fight
                    | FightToDeath
                    | Throw
                    | Zap
                    | NameTrap
                    | TurnUndead
                    | Steal
            ),
        }
    }

    /// The next place in the pile underfoot that has food, where that can be eaten as it lies.
    pub(super) fn food_underfoot(&self, from: u16) -> Option<u16> {
        let view = self.game.view();
        let is_food = |item: &ItemView| {
            item.class == ItemClass::Food && !matches!(item.details, Some(Details::Corpse(None, _)))
        };
        let found = (0..).zip(view.pile()).find(|(place, item)| *place >= from && is_food(item));
        if view.rules().hero.extras.contains(Extra::DoorsAndTools) {
            found.map(|(place, _)| place)
        } else {
            None
        }
    }

    /// Whether it throws away something that neither comes in bundles nor comes back.
    fn is_rash_throw(&self, order: Order) -> bool {
        if order.action != Action::Throw || !self.interface().prompts.confirms_throws {
            return false;
        }
        let view = self.game.view();
        let Some(item) = order.item.and_then(|letter| view.item(letter)) else { return false };

        !item.kind.map(|kind| view.rules().kind(kind)).is_some_and(|kind| {
            let returns = kind.weapon.relic.is_some_and(|relic| relic.thrown.is_some());
            returns || (item.class == ItemClass::Weapon && kind.bundle.is_some())
        })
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
        if !matches!(
            order.action,
            Again
                | Menu
                | Nothing
                | Quit
                | Save
                | Redraw
                | Look
                | History
                | Count
                | MentionPad
                | ContextMenu
        ) {
            self.last_order =
                Some((order, order.item.and_then(|letter| self.game.view().item(letter))));
        }
    }

    fn carry_out(&mut self, order: Order) {
        let Some(command) = self.command_for(order) else { return self.attend_to(order) };
        self.give(command);
    }

    /// The game's command for a whole order, if it is simply that.
    fn command_for(&self, Order { action, direction, item, finger, .. }: Order) -> Option<Command> {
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
            Action::RunOn => run(direction?, false),
            Action::Open => Command::Open(direction?),
            Action::Close => Command::Close(direction?),
            Action::Kick => Command::Kick(direction?),
            Action::Apply => Command::Apply { item: item?, direction },
            Action::RestartPuzzle => Command::RestartPuzzle,
            Action::StepOver => Command::StepOver(direction?),
            Action::Fight | Action::FightToDeath => Command::Fight {
                direction: direction?,
                to_the_death: action == Action::FightToDeath,
            },
            Action::Rest => Command::Rest,
            Action::Search => Command::Search,
            Action::PickUp => Command::PickUp,
            Action::Descend if !self.stairs_are_elsewhere(Fixture::StairsDown) => Command::Descend,
            Action::Ascend if !self.stairs_are_elsewhere(Fixture::StairsUp) => Command::Ascend,
            Action::Quaff => Command::Quaff(item?),
            Action::Read => Command::Read(item?),
            Action::Eat => Command::Eat(item?),
            Action::Wield => Command::Wield(item?),
            Action::Wear | Action::WearAny => Command::Wear(item?),
            Action::TakeOffAny => Command::Remove(item?),
            Action::Use => Command::Use(item?),
            Action::Dip => Command::Dip(item?),
            Action::Invoke(school) => Command::Invoke { school, entry: item?, direction },
            Action::TurnUndead => Command::TurnUndead(direction?),
            Action::Steal => Command::Steal(direction?),
            Action::SetTrap => Command::SetTrap,
            Action::SenseGold => Command::SenseGold,
            Action::CountGold => Command::CountGold,
            Action::Quote => Command::Quote,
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
            Action::Descend => self.start_errand(Errand::Stairs),
            Action::Ascend => self.start_errand(Errand::StairsUp),
            Action::Overview => self.open_overview(),
            Action::ContextMenu => {
                let here = self.game.view().hero_at();
                self.open_context_menu(order.direction.map_or(here, |way| here.step(way)));
            }
            Action::Count => self.count = Some(0),
            Action::MentionPad => self.say(format!(
                "Digits move here. For letters, turn off number_pad in the options ({}).",
                self.keymap.mention(Action::Options)
            )),
            Action::Explore if self.is_in_starting_post() && self.game.view().pack().len() == 0 => {
                let [kit, down] =
                    [Action::BuyKit, Action::Descend].map(|it| self.keymap.mention(it));
                self.say(format!(
                    "You have nothing yet: {kit} buys a kit, and {down} takes the stairs."
                ));
            }
            Action::Explore => self.start_errand(Errand::Explore),
            Action::Recover => self.start_errand(Errand::Rest),
            Action::Fire => self.fire(),
            Action::Again => self.again(),
            Action::Name if order.item.is_none() => self.mode = Mode::Prompt(Prompt::Name),
            Action::Call | Action::Name => self.call(order.item),
            Action::Mark => {
                if let Some(letter) = order.item {
                    self.ask_mark(letter);
                }
            }
            Action::PickUpSome => self.pick_up_some(),
            Action::Buy => self.buy(),
            Action::BuyKit => self.buy_kit(),
            Action::Sell => {
                if let Some(letter) = order.item {
                    self.sell(letter);
                }
            }
            Action::Clarify => self.aim_cursor(Aim::Describe),
            Action::Look => self.look(),
            Action::Travel => self.aim_cursor(Aim::Travel),
            Action::Menu => self.open_command_menu(),
            Action::NewGame => self.open_variant_menu(),
            Action::Quit => self.ask_to_quit(),
            Action::Save => self.save_and_exit(),
            Action::Export => self.ask_export_path(),
            Action::Games => self.requests.push(Request::ListGames(GameList::Unfinished)),
            Action::Scores => self.requests.push(Request::ShowScores),
            Action::Redraw => self.requests.push(Request::Redraw),
            Action::Shell => self.shell(),
            Action::ToggleWizard => self.toggle_wizard(),
            Action::Cheat(cheat) => self.cheat(cheat, order.item),
            Action::Nothing => {}
            _ => self.look_up(order),
        }
    }

    pub(super) fn is_on(&self, fixture: Fixture) -> bool {
        let view = self.game.view();
        view.tile(view.hero_at()).fixture == Some(fixture)
    }

    /// One who walks through rock needs no stairs.
    fn stairs_are_elsewhere(&self, sort: Fixture) -> bool {
        let view = self.game.view();
        let phasing = view.status().conditions.contains(Condition::Phasing);
        let leads_there = match view.tile(view.hero_at()).fixture {
            Some(Fixture::PostEntrance | Fixture::Trap(TrapKind::Hole)) => {
                sort == Fixture::StairsDown
            }
            fixture => fixture == Some(sort) || fixture == Some(Fixture::Stairs),
        };
        (!phasing || self.is_in_starting_post()) && !leads_there && self.voice().knows_stairs(sort)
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
            ItemClass::Artifact => false,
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
