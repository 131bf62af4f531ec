//! The bot's help in a person's game: a hint, or playing for him.

use super::App;
use super::state::{Choice, Entry, Help, Mode, Prompt};
use crate::style::Ink;
use crate::words::Message;

impl Help {
    pub fn entries() -> [Entry; 2] {
        [(Self::Hint, "hint from the bot"), (Self::HandOver, "let the bot play")]
            .map(|(help, words)| Entry::new(None, words, Choice::Bot(help)))
    }

    pub fn question(self) -> &'static str {
        match self {
            Self::Hint => "Ask the bot? Your score will be marked.",
            Self::HandOver => "Let the bot play until you press a key? Your score will be marked.",
        }
    }
}

impl App {
    /// Whether the bot has given a hint or played since this interface was made.
    pub fn is_assisted(&self) -> bool {
        self.bot.is_some()
    }

    pub(super) fn ask_for(&mut self, help: Help) {
        match help {
            Help::Hint if self.is_assisted() => self.accept(help),
            _ => self.mode = Mode::Prompt(Prompt::Bot(help)),
        }
    }

    pub(super) fn accept(&mut self, help: Help) {
        let bot = self.bot.get_or_insert_default();
        match help {
            Help::Hint => {
                // Advice that may be ignored must not bind the bot to a plan.
                let decision = bot.clone().decide(self.game.view());
                self.say(self.voice().hint(&decision));
            }
            Help::HandOver => {
                self.handed_over = true;
                self.acting_key = None;
                self.post(Message::new("The bot plays. Any key takes over.", Ink::Faint));
            }
        }
    }

    /// Lets the bot take one step, and gives its intention; or gives the game back if it is stuck.
    pub(super) fn play_for_player(&mut self) -> Option<&'static str> {
        let bot = self.bot.get_or_insert_default();
        if bot.is_stalled() {
            self.bot = Some(Default::default());
            self.handed_over = false;
            self.warn("The bot is stuck, and gives up.");
            return None;
        }
        let decision = bot.decide(self.game.view());
        self.give(decision.command);
        Some(decision.intention)
    }
}
