//! Choosing a class, and the way out for one who would rather not.

use yendor_engine::Command;
use yendor_engine::rules::{Class, ClassRules};
use yendor_variants::interface::Action;

use super::entries::command_entry;
use super::menu::{Choice, Menu};
use crate::commands::{self, Order};
use crate::grammar::{capitalized, with_article};
use crate::input::Control;
use crate::panel::{Entry, Placement};
use crate::screens::allocation::Allocation;
use crate::screens::base::{Context, Transition};

/// The commands that need no hero.
const BEFORE_A_CLASS: [Action; 5] =
    [Action::NewGame, Action::Games, Action::Scores, Action::Guide, Action::Save];

/// The classes, over a menu that Escape uncovers.
pub fn choose_class(rules: &'static ClassRules, cx: &Context<'_>) -> Transition {
    Transition::push(way_out(rules, cx)).then(move |cx| Transition::push(classes(rules, cx)))
}

fn classes(rules: &'static ClassRules, cx: &Context<'_>) -> Menu {
    let choice = |(key, class): (char, &'static Class)| {
        let entry = Entry::new(class.name).key(key).remark(class.summary).details(format!(
            "{} lives by {}, gains 1d{} hit points a level and starts with {} gold.",
            capitalized(&with_article(class.name)),
            class.priorities[0].name(),
            class.hit_die,
            class.gold
        ));
        Choice::leading(entry, move |cx| {
            if cx.super_wizard {
                let scores = rules.suggest(class);
                Transition::finish(Command::Begin { class: class.name.into(), scores })
            } else {
                Transition::push(Allocation::new(rules, class))
            }
        })
    };
    let title = format!("{}: choose your class", cx.settings.variant().title());
    Menu::new(title, Placement::Page, ('1'..='9').zip(rules.classes).map(choice))
        .explained("a number", "leave")
}

fn way_out(rules: &'static ClassRules, cx: &Context<'_>) -> Menu {
    let back = move |cx: &Context<'_>| Transition::push(classes(rules, cx));
    let mut choices = vec![Choice::leading(Entry::new("choose your class"), back)];
    for action in BEFORE_A_CLASS {
        let spec = commands::spec(action);
        if spec.is_available(cx.now()) {
            // There is nothing to save yet.
            let words = if action == Action::Save { "exit" } else { spec.help };
            let entry = command_entry(words, action, cx);
            choices.push(Choice::leading(entry, move |_| Order::from(action).into()));
        }
    }
    Menu::new(cx.settings.variant().title(), Placement::Page, choices)
        .of_commands()
        .hinting(vec![Control::Accept.to("choose"), Control::Back.to("close")])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::base::testing::Bench;

    #[test]
    fn escape_goes_back_a_screen_at_a_time_to_the_way_out() {
        let mut bench = Bench::classless();
        bench
            .apply(choose_class(bench.board.view().rules().classes.as_ref().unwrap(), &bench.cx()));
        bench.keys("4");
        assert!(bench.panel().title.starts_with("The scores of"));
        bench.keys("<Esc>");
        assert!(bench.panel().title.ends_with("choose your class"));
        bench.keys("<Esc>");
        assert_eq!(bench.labels()[..3], ["choose your class", "new game", "other saved games"]);
        assert_eq!(bench.keys("S"), [Order::from(Action::Save).into()]);
    }
}
