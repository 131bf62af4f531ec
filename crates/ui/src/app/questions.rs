//! What the game asks of its own accord.

use yendor_engine::rules::{Fixture, ItemClass, Purpose};
use yendor_engine::{Command, ContainerCommand, ItemView, Question, TEXT_LIMIT};

use super::App;
use super::state::{Aim, Branch, Choice, Entry, Field, Menu, MenuKind, Mode, Prompt, letters};
use super::talents::costed;
use crate::draw::Place;
use crate::style::{Ink, pad};
use crate::words::Voice;

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        let view = self.game.view();
        match question {
            Question::Character => self.ask_class(),
            Question::Genocide => self.mode = Mode::Prompt(Prompt::Genocide),
            Question::Identify { offered, .. } => {
                let items = view.pack().filter(|item| offered.contains(item.class));
                self.ask_for_answer("Identify what?", items.collect());
            }
            Question::Overloaded => self.ask_for_answer("Drop what?", view.pack().collect()),
            Question::Item(purpose) => {
                let question = match purpose {
                    Purpose::Identify => "Identify what?",
                    Purpose::Enchant => "Enchant what?",
                    Purpose::Uncurse => "Lift the curse from what?",
                    Purpose::Protect => "Protect what?",
                    Purpose::Charge => "Charge what?",
                };
                self.ask_for_answer(question, view.candidates());
            }
            Question::Destination => self.aim_cursor(Aim::Teleport),
            Question::Wares => self.ask_ware(),
            Question::TrapKind => {
                let entry = |(key, &(fixture, paces)): (char, &(Fixture, i32))| {
                    let name = if let Fixture::Trap(kind) = fixture {
                        kind.name()
                    } else {
                        "trading post"
                    };
                    let mut entry = Entry::answer(key, pad(name, 18));
                    entry.row.push(format!("{paces:>2} paces"), Ink::Faint);
                    entry
                };
                self.offer(
                    "Set which trap?",
                    ('1'..='9').zip(view.buildable_traps()).map(entry).collect(),
                );
            }
            Question::Power => {
                self.offer("Use which power?", costed(&view.powers(), i32::MAX, Choice::Answer))
            }
            Question::Consultation => {
                let offers = costed(&view.consultations(), view.status().gold, Choice::Answer);
                self.offer("The Oracle sells, for gold:", offers)
            }
            Question::Species => {
                let entries =
                    view.ordinary_species().into_iter().zip(1..).map(|((id, gone), number)| {
                        let name = view.rules().species(id).name;
                        let words = format!("{number} {name}{}", if gone { " (gone)" } else { "" });
                        Entry::new(
                            None,
                            words,
                            Choice::Command(Command::AnswerSpecies(name.into())),
                        )
                    });
                self.offer_filtered("Wipe out which? Esc wastes it", entries.collect());
            }
            Question::Wish => {
                let entries = view.rules().items.class_odds.iter().map(|&(class, _)| {
                    let key = Some(self.interface().glyphs.item(class).into());
                    Entry::new(key, Voice::one_of(class), Choice::Branch(Branch::WishFor(class)))
                });
                self.offer("Wish for what? Esc wastes it", entries.collect());
            }
            Question::Container(class) => {
                let consume = if class == ItemClass::Potion { "quaff one" } else { "read one" };
                let deeds = [
                    ('1', "see what is inside", Branch::Contents),
                    ('2', "put one in", Branch::PutIn),
                    ('3', "take one out", Branch::TakeOut),
                    ('4', consume, Branch::Consume),
                ];
                let entries = deeds.map(|(key, words, branch)| {
                    Entry::new(Some(key.into()), words, Choice::Branch(branch))
                });
                self.offer(
                    format!("It holds {}. Esc closes it", view.contents().len()),
                    entries.into(),
                );
            }
        }
    }

    pub(super) fn follow(&mut self, branch: Branch) {
        let view = self.game.view();
        let each = |items: Vec<ItemView>, deed: fn(char) -> ContainerCommand| {
            let entry = |item: &ItemView| {
                let choice = Choice::Command(Command::Container(deed(item.letter?)));
                Some(self.item_entry(item.letter?, item, choice))
            };
            items.iter().filter_map(entry).collect::<Vec<_>>()
        };
        let (title, entries) = match branch {
            Branch::WishFor(class) => {
                let kinds = letters().zip(view.rules().items.kinds(class)).map(|(key, kind)| {
                    let choice = Choice::Command(Command::AnswerKind(class, kind.name.into()));
                    Entry::new(Some(key.into()), kind.name, choice)
                });
                ("Which kind?", kinds.collect())
            }
            Branch::Contents if !view.contents().is_empty() => {
                let rows = view.contents().iter().map(|item| self.voice().item_row(item)).collect();
                return self.present("Inside", rows);
            }
            Branch::PutIn => ("Put in what?", each(view.candidates(), ContainerCommand::PutIn)),
            Branch::Contents | Branch::TakeOut => {
                ("Take out what?", each(view.contents(), ContainerCommand::TakeOut))
            }
            Branch::Consume => ("Use which?", each(view.contents(), ContainerCommand::Consume)),
        };
        if !entries.is_empty() {
            self.mode = Mode::Menu(Menu::new(title, entries, Place::TopRight(1), MenuKind::Branch));
            return;
        }
        match branch {
            Branch::PutIn => self.say("You have nothing that would go in."),
            _ => self.say("It is empty."),
        }
    }

    /// Escape at a menu that the game opened.
    pub(super) fn decline(&mut self, question: Question) {
        match question {
            Question::Character => {}
            Question::Identify { optional: false, .. } => {
                self.say("The scroll will not wait: choose.")
            }
            Question::Overloaded => self.say("Something has to go."),
            _ => self.give(Command::Answer(None)),
        }
    }

    pub(super) fn offer(&mut self, title: impl Into<String>, entries: Vec<Entry>) {
        self.mode = Mode::Menu(Menu::new(title, entries, Place::TopRight(1), MenuKind::Plain));
    }

    pub(super) fn offer_filtered(&mut self, title: &str, entries: Vec<Entry>) {
        let kind = MenuKind::Filtered(Field::new("", TEXT_LIMIT));
        self.mode = Mode::Menu(Menu::new(title, entries, Place::TopRight(1), kind));
    }
}
