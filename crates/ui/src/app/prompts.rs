//! Questions on the top line that one key answers. Escape at any of them changes nothing.

use yendor_engine::Command;
use yendor_engine::rules::{ItemClass, Tool};
use yendor_variants::interface::Action;

use super::App;
use super::state::{Aim, Mode, Order, Prompt};
use crate::input::{Key, KeyCode};
use crate::pages::discoverable;
use crate::style::{Ink, Row};

impl App {
    pub(super) fn prompt_row(&self, prompt: Prompt) -> Row {
        let glyphs = &self.interface().glyphs;
        let spaced = |classes: &mut dyn Iterator<Item = ItemClass>| {
            classes.map(|class| glyphs.item(class).to_string()).collect::<Vec<_>>().join(" ")
        };
        let worded = match prompt {
            Prompt::Risk(risk) => self.voice().risk(risk),
            Prompt::EatHere(place) => {
                let food = self.game.view().pile().nth(place.into());
                format!(
                    "Eat {} from the floor?",
                    food.map(|it| self.voice().name(&it)).unwrap_or_default()
                )
            }
            _ => String::new(),
        };
        let (question, answers) = match prompt {
            Prompt::Risk(_) | Prompt::EatHere(_) => (&*worded, "y or n".into()),
            Prompt::Direction(order) if order.action == Action::ContextMenu => {
                ("Which way?", ". for yourself".into())
            }
            Prompt::Direction(order) if self.may_aim_down(order) => {
                ("Which way?", "> for down".into())
            }
            Prompt::Direction(_) => ("Which way?", String::new()),
            Prompt::Hand(_) => ("Which hand?", "l or r".into()),
            Prompt::Throw(_) => ("It may be lost. Throw it?", "y or n".into()),
            Prompt::Buy => ("Buy it?", "y or n".into()),
            Prompt::Sell(_) => ("Sell?", "y or n".into()),
            Prompt::EnterPost => ("Go in, and leave this level?", "y or n".into()),
            Prompt::Name => ("Name an item or a monster?", "i or m".into()),
            Prompt::CreateAny => (
                "Create what?",
                format!("{}, or m for a monster", spaced(&mut glyphs.items.iter().map(|it| it.0))),
            ),
            Prompt::Quit if self.context.can_save => {
                ("Quit this game for good?", "y or n; S saves it".into())
            }
            Prompt::Quit => ("Quit this game for good?", "y or n".into()),
            Prompt::BecomeWizard => ("Be a wizard? The game will not be scored.", "y or n".into()),
            Prompt::Bot(help) => (help.question(), "y or n".into()),
            Prompt::Genocide => {
                ("Wipe out which monster?", "its letter; Esc wastes the scroll".into())
            }
            Prompt::Explain => ("Explain which symbol?", String::new()),
            Prompt::Discoveries => (
                "Which discoveries?",
                format!("{}, or * for all", spaced(&mut discoverable(self.voice()).into_iter())),
            ),
            Prompt::OddsOfClass | Prompt::CreateClass => {
                ("Which class?", spaced(&mut glyphs.items.iter().map(|it| it.0)))
            }
            Prompt::CreateQuality(..) => ("Better, worse or plain?", "+, - or n".into()),
        };
        let answers = if answers.is_empty() { " ".into() } else { format!(" ({answers}) ") };
        Row::new(question, Ink::Title).and(answers, Ink::Faint)
    }

    pub(super) fn prompt_key(&mut self, prompt: Prompt, key: Key) {
        let typed = key.typed();
        let letter = typed.map(|c| c.to_ascii_lowercase());
        match prompt {
            Prompt::Genocide if key.cancels() => self.give(Command::Answer(None)),
            _ if key.cancels() => self.repeat = None,
            Prompt::Direction(order) => match self.keymap.direction(key) {
                Some(direction) => self.pursue(order.toward(direction)),
                None if order.action == Action::ContextMenu
                    && matches!(typed, Some('.' | '5' | 's')) =>
                {
                    self.open_context_menu(self.game.view().hero_at())
                }
                None if self.may_aim_down(order) && matches!(typed, Some('>' | '.')) => {
                    self.pursue(Order { confirmed: true, ..order })
                }
                None if order.action == Action::Careful => {
                    self.count = self.repeat.take().map(|(_, left)| left + 1);
                    self.play_key(key);
                }
                None => self.ask_again(prompt, key, "That is not a direction; Esc cancels."),
            },
            Prompt::Hand(order) => match (letter, key.code) {
                (Some('l'), _) | (_, KeyCode::Left) => {
                    self.pursue(Order { finger: Some(0), ..order })
                }
                (Some('r'), _) | (_, KeyCode::Right) => {
                    self.pursue(Order { finger: Some(1), ..order })
                }
                _ => self.ask_again(prompt, key, "That is not a hand."),
            },
            Prompt::Quit if letter == Some('y') => self.give(Command::Quit),
            Prompt::Quit if typed == Some('S') => self.save_and_exit(),
            Prompt::BecomeWizard if letter == Some('y') => self.give(Command::SetWizard(true)),
            Prompt::Bot(help) if letter == Some('y') => self.accept(help),
            Prompt::Throw(order) if letter == Some('y') => {
                self.pursue(Order { confirmed: true, ..order })
            }
            Prompt::Risk(_) => {
                if let Some(command) = self.unconfirmed.take()
                    && letter == Some('y')
                {
                    self.give(Command::Confirm(Box::new(command)));
                }
            }
            Prompt::EatHere(place) if letter == Some('y') => self.give(Command::EatHere(place)),
            Prompt::EatHere(place) => match self.food_underfoot(place + 1) {
                Some(next) => self.mode = Mode::Prompt(Prompt::EatHere(next)),
                None => self.pursue(Order { confirmed: true, ..Action::Eat.into() }),
            },
            Prompt::Buy if letter == Some('y') => self.give(Command::Buy),
            Prompt::Sell(item) if letter == Some('y') => self.give(Command::Sell(item)),
            Prompt::EnterPost if letter == Some('y') => {
                self.pilot.cancel();
                self.repeat = None;
                self.give(Command::Descend);
            }
            Prompt::Quit
            | Prompt::BecomeWizard
            | Prompt::Bot(_)
            | Prompt::Throw(_)
            | Prompt::Buy
            | Prompt::Sell(_)
            | Prompt::EnterPost => {}
            Prompt::Name => match letter {
                Some('i') => self.pursue(Action::Call.into()),
                Some('m') => self.aim_cursor(Aim::NameMonster),
                _ => self.ask_again(prompt, key, "That is neither."),
            },
            Prompt::Genocide => match typed.filter(char::is_ascii_alphabetic) {
                Some(letter) => self.give(Command::Answer(Some(letter))),
                None => self.ask_again(prompt, key, "That is not a monster."),
            },
            Prompt::Explain => self.explain(key),
            Prompt::Discoveries => {
                let all = discoverable(self.voice());
                if typed == Some('*') || key.accepts() {
                    self.list_discoveries(&all)
                } else {
                    match typed.and_then(|glyph| self.interface().glyphs.class(glyph)) {
                        Some(class) if all.contains(&class) => self.list_discoveries(&[class]),
                        _ => self.ask_again(prompt, key, "There are none of those to discover."),
                    }
                }
            }
            Prompt::OddsOfClass
            | Prompt::CreateClass
            | Prompt::CreateAny
            | Prompt::CreateQuality(..) => self.wizard_answer(prompt, typed),
        }
    }

    pub(super) fn may_aim_down(&self, order: Order) -> bool {
        let item = order.item.and_then(|letter| self.game.view().item(letter));
        order.action == Action::Apply && item.and_then(|it| self.tool_of(&it)) == Some(Tool::Digger)
    }

    /// A space is passed over quietly, since old hands press it for `--More--`.
    fn ask_again(&mut self, prompt: Prompt, key: Key, complaint: &str) {
        if key.typed() != Some(' ') {
            self.say(complaint);
        }
        self.mode = Mode::Prompt(prompt);
    }
}
