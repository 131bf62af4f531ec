//! The screen for each thing that the game asks of its own accord.

use yendor_engine::rules::{Fixture, ItemClass};
use yendor_engine::{Args, Command, ItemView, MenuEntry, Question, Verb};

use super::base::{Context, Intent, Transition};
use super::cursor::{Cursor, Purpose};
use super::lists::{
    Choice, ItemPrompt, Menu, Search, WrongKey, choose_class, class_entry, costed_entry,
    item_entry, letters, species_entry, ware_entry,
};
use super::page::present;
use super::prompts::KeyPrompt;
use crate::input::{Control, Key};
use crate::pages::{fixture_icon, species_icon};
use crate::panel::{Entry, Placement};
use crate::words::{Voice, item_question};

const DECLINE: Intent = Intent::Give(Command::Answer(None));

pub fn ask(question: Question, cx: &Context<'_>) -> Transition {
    let view = cx.view;
    let for_item = |question, items, on_escape| {
        Transition::push(ItemPrompt::for_game(question, items, on_escape))
    };
    match question {
        Question::Character => view
            .rules()
            .classes
            .as_ref()
            .map_or_else(Transition::stay, |rules| choose_class(rules, cx)),
        Question::Identify { offered, optional, .. } => {
            let items = view.pack().filter(|item| offered.contains(item.class)).collect();
            let must = Intent::say("The scroll will not wait: choose.");
            for_item("Identify what?", items, if optional { DECLINE } else { must })
        }
        Question::Overloaded => {
            for_item("Drop what?", view.pack().collect(), Intent::say("Something has to go."))
        }
        Question::Item(purpose) => for_item(item_question(purpose), view.candidates(), DECLINE),
        Question::Destination => Transition::push(Cursor::new(Purpose::Teleport, cx)),
        Question::Genocide if cx.keymap.has_keys() => Transition::push(genocide()),
        Question::Genocide => Transition::push(genocide_by_list(cx)),
        Question::Species => Transition::push(species(cx)),
        Question::Wares => wares(cx),
        Question::TrapKind => traps(cx),
        Question::Power => offer("Use which power?", costed(&view.powers(), i32::MAX)),
        Question::Consultation => {
            offer("The Oracle sells, for gold:", costed(&view.consultations(), view.status().gold))
        }
        Question::Wish => wish(cx),
        Question::Container(class) => container(class, cx),
    }
}

/// A menu that Escape declines.
fn offer(title: impl Into<String>, choices: impl IntoIterator<Item = Choice>) -> Transition {
    Transition::push(Menu::new(title, Placement::Aside, choices).on_escape(DECLINE))
}

/// The second step of an answer. Escape goes back from it to the question.
fn follow(title: &str, choices: Vec<Choice>) -> Transition {
    Transition::push(Menu::new(title, Placement::Aside, choices).on_wrong_key(WrongKey::Ignored))
}

fn answer(key: char, entry: Entry) -> Choice {
    Choice::new(entry.key(key), Command::Answer(Some(key)))
}

fn costed(powers: &[MenuEntry], means: i32) -> Vec<Choice> {
    powers.iter().map(|power| answer(power.key, costed_entry(power, means))).collect()
}

fn genocide() -> KeyPrompt {
    let wipe_out = |key: Key, _: &Context<'_>| {
        let letter = key.typed().filter(char::is_ascii_alphabetic)?;
        Some(Transition::finish(Command::Answer(Some(letter))))
    };
    KeyPrompt::new("Wipe out which monster?", Vec::new(), wipe_out)
        .hinting(Control::Type("its letter").to("choose"))
        .hinting(Control::Back.to("waste the scroll"))
        .complaining("That is not a monster.")
        .on_escape(DECLINE)
}

fn genocide_by_list(cx: &Context<'_>) -> Menu {
    let all = cx.view.rules().monsters.species.iter();
    let choices = all.map(|species| answer(species.letter, species_entry(species, cx)));
    Menu::new("Wipe out which monster?", Placement::Dialog, choices)
        .hinting(vec![Control::Back.to("waste the scroll")])
        .on_escape(DECLINE)
}

fn species(cx: &Context<'_>) -> Search {
    let choices = cx.view.ordinary_species().into_iter().zip(1..).map(|((id, gone), number)| {
        let species = cx.view.rules().species(id);
        let name = species.name;
        let words = format!("{number} {name}{}", if gone { " (gone)" } else { "" });
        let icon = Some(species_icon(cx.voice(), species));
        Choice::new(Entry { icon, ..Entry::new(words) }, Command::AnswerSpecies(name.into()))
    });
    Search::new("Wipe out which?", choices).on_escape("waste it", DECLINE)
}

fn wares(cx: &Context<'_>) -> Transition {
    let gold = cx.view.status().gold;
    let wares = cx.view.wares().into_iter();
    let choices = wares.filter_map(|ware| Some(answer(ware.item.letter?, ware_entry(&ware, cx))));
    let title = format!("Buy one thing? You have {gold} gold.");
    Transition::push(Menu::new(title, Placement::Dialog, choices).on_escape(DECLINE))
}

fn traps(cx: &Context<'_>) -> Transition {
    let choice = |(key, &(fixture, paces)): (char, &(Fixture, i32))| {
        let name = if let Fixture::Trap(kind) = fixture { kind.name() } else { "trading post" };
        let entry = Entry { icon: Some(fixture_icon(cx.voice(), fixture)), ..Entry::new(name) };
        answer(key, entry.remark(format!("{paces:>2} paces")))
    };
    offer("Set which trap?", ('1'..='9').zip(cx.view.buildable_traps()).map(choice))
}

fn wish(cx: &Context<'_>) -> Transition {
    let kinds = |class, cx: &Context<'_>| {
        let choices = letters().zip(cx.view.rules().items.kinds(class)).map(|(key, kind)| {
            Choice::new(
                class_entry(kind.name, class, cx).key(key),
                Command::AnswerKind(class, kind.name.into()),
            )
        });
        follow("Which kind?", choices.collect())
    };
    let choices = cx.view.rules().items.class_odds.iter().map(|&(class, _)| {
        let entry =
            class_entry(Voice::one_of(class), class, cx).key(cx.interface.glyphs.item(class));
        Choice::leading(entry, move |cx| kinds(class, cx))
    });
    let menu = Menu::new("Wish for what?", Placement::Aside, choices).on_escape(DECLINE);
    Transition::push(menu.hinting(vec![Control::Back.to("waste it")]))
}

fn container(class: ItemClass, cx: &Context<'_>) -> Transition {
    const EMPTY: &str = "It is empty.";
    let entry = |key: char, words| Entry::new(words).key(key);
    let consume = if class == ItemClass::Potion { "quaff one" } else { "read one" };
    let choices = [
        Choice::leading(entry('1', "see what is inside"), |cx| {
            let rows: Vec<_> =
                cx.view.contents().iter().map(|it| cx.voice().item_row(it)).collect();
            if rows.is_empty() { Transition::say(EMPTY) } else { present("Inside", vec![rows], cx) }
        }),
        Choice::leading(entry('2', "put one in"), |cx| {
            let none = "You have nothing that would go in.";
            pick("Put in what?", Verb::PutIn, &cx.view.candidates(), none, cx)
        }),
        Choice::leading(entry('3', "take one out"), |cx| {
            pick("Take out what?", Verb::TakeOut, &cx.view.contents(), EMPTY, cx)
        }),
        Choice::leading(entry('4', consume), |cx| {
            pick("Use which?", Verb::Consume, &cx.view.contents(), EMPTY, cx)
        }),
    ];
    let title = format!("It holds {}.", cx.view.contents().len());
    let menu = Menu::new(title, Placement::Aside, choices).on_escape(DECLINE);
    Transition::push(menu.hinting(vec![Control::Back.to("close it")]))
}

fn pick(
    title: &str,
    verb: Verb,
    items: &[ItemView],
    if_none: &str,
    cx: &Context<'_>,
) -> Transition {
    let choice = |item: &ItemView| {
        let letter = item.letter?;
        Some(Choice::new(item_entry(letter, item, cx), verb.command(Args::on(letter))?))
    };
    if items.is_empty() {
        Transition::say(if_none)
    } else {
        follow(title, items.iter().filter_map(choice).collect())
    }
}

#[cfg(test)]
mod tests {
    use yendor_variants::Variant;

    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn escape_goes_back_from_a_wishs_second_step_and_only_then_wastes_it() {
        let mut bench = Bench::new(Variant::Advanced);
        bench.apply(ask(Question::Wish, &bench.cx()));
        assert!(!bench.keys("!<Esc>").contains(&DECLINE));
        assert!(bench.keys("<Esc>").contains(&DECLINE));
    }

    #[test]
    fn a_question_that_must_be_answered_is_not_declined() {
        let mut bench = Bench::classic();
        bench.apply(ask(Question::Overloaded, &bench.cx()));
        assert_eq!(bench.keys("<Esc>"), [Intent::EndCount, Intent::say("Something has to go.")]);
    }
}
