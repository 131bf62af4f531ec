//! Questions on the top line that a line of text answers. Escape at any of them changes nothing.

use yendor_engine::{Command, ItemView, Pos, Refusal, TEXT_LIMIT, clean_text};

use super::App;
use super::state::{Field, Mode, Prompt, Purpose, Request, TextPrompt};
use crate::input::Key;
use crate::settings::PATH_LIMIT;

/// The most characters in a mark.
const MARK_LIMIT: usize = 19;

impl App {
    fn ask_text(&mut self, question: impl Into<String>, field: Field, purpose: Purpose) {
        self.mode = Mode::Text(TextPrompt { question: question.into(), field, purpose });
    }

    pub(super) fn ask_label(&mut self, letter: char, item: &ItemView) {
        let field = Field::new(item.called.as_deref().unwrap_or(""), TEXT_LIMIT);
        self.ask_text("Call it what?", field, Purpose::Label(letter));
    }

    pub(super) fn ask_mark(&mut self, letter: char) {
        let Some(item) = self.game.view().item(letter) else { return };
        let old = if item.class.is_disguised() { item.mark } else { item.called };
        let field = Field::new(old.as_deref().unwrap_or(""), MARK_LIMIT);
        self.ask_text("Mark it how?", field, Purpose::Mark(letter));
    }

    pub(super) fn ask_monster_name(&mut self, at: Pos) {
        let view = self.game.view();
        let Some(monster) = view.monster_at(at) else { return self.refuse(Refusal::NoTarget) };
        let field = Field::new(monster.name.map_or("", |it| view.monster_name(it)), TEXT_LIMIT);
        self.ask_text("Call it what?", field, Purpose::MonsterName(at));
    }

    pub(super) fn ask_to_quit(&mut self) {
        match self.interface().prompts.quit_word {
            Some(word) => {
                let question = format!("Quit this game for good? Type {word}:");
                self.ask_text(question, Field::new("", TEXT_LIMIT), Purpose::Quit(word));
            }
            None => self.mode = Mode::Prompt(Prompt::Quit),
        }
    }

    pub(super) fn ask_level(&mut self) {
        self.ask_text(
            match self.game.view().site() {
                Some(_) => "Which level? (99 more: the Mines; 199 more: Sokoban)",
                None => "Which level? (99 more: a post; 199 more: a maze)",
            },
            Field::new("", TEXT_LIMIT),
            Purpose::Level,
        );
    }

    pub(super) fn ask_nickname(&mut self, item: &ItemView) {
        let Some(appearance) = item.appearance else { return };
        let purpose = Purpose::Nickname(item.class, appearance.words().to_owned());
        self.ask_text("Call it what? (Esc skips)", Field::new("", TEXT_LIMIT), purpose);
    }

    pub(super) fn ask_export_path(&mut self) {
        if self.context.restricted || !self.context.can_save {
            return self.say("Games cannot be exported here.");
        }
        let offered =
            self.settings.file().map_or(format!("~/{}", self.interface().save_file), String::from);
        self.ask_text("Export to:", Field::new(&offered, PATH_LIMIT), Purpose::Export);
    }

    pub(super) fn ask_gold(&mut self) {
        self.ask_text("How much?", Field::new("", TEXT_LIMIT), Purpose::Gold);
    }

    pub(super) fn text_key(&mut self, mut prompt: TextPrompt, key: Key) {
        // Someone who reaches for an arrow has not seen the unbidden prompt, and wants to walk on.
        let walks_off = matches!(prompt.purpose, Purpose::Nickname(..))
            && prompt.field.text.is_empty()
            && key.arrow().is_some()
            && key.typed().is_none();
        if key.accepts() {
            if let Some(notice) = prompt.field.notice() {
                self.say(notice);
            }
            self.accept_text(prompt.purpose, prompt.field.text.trim());
        } else if !key.cancels() && !walks_off {
            prompt.field.edit(key);
            self.mode = Mode::Text(prompt);
        } else if matches!(prompt.purpose, Purpose::Gold) {
            self.repeat = None;
        }
    }

    fn accept_text(&mut self, purpose: Purpose, text: &str) {
        match purpose {
            Purpose::Label(item) => self.give(Command::Call { item, name: clean_text(text) }),
            Purpose::Mark(item) => self.give(Command::Mark { item, name: clean_text(text) }),
            Purpose::MonsterName(at) => {
                self.give(Command::NameMonster { at, name: clean_text(text) })
            }
            _ if text.is_empty() => {}
            Purpose::Quit(word) if text.eq_ignore_ascii_case(word) => self.give(Command::Quit),
            Purpose::Quit(_) => self.say("You play on."),
            Purpose::Level => self.jump(text),
            Purpose::Nickname(class, appearance) => {
                self.give(Command::Nickname { class, appearance, name: clean_text(text) })
            }
            Purpose::Export => self.requests.push(Request::Export(text.into())),
            Purpose::Gold => self.create_gold(text),
        }
    }
}
