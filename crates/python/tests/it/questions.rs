//! Every question that a game asks can be answered by the actions that the mask allows.

use yendor_engine::rules::{ItemClass, ItemKind, Ruleset};
use yendor_engine::scenario::{Board, Scenario};
use yendor_engine::{Command, Event, Refusal};
use yendor_python::actions::{Action, action_for, answers, command_for};
use yendor_python::observe::{QUESTIONS, STATUS_FIELDS, status_of, text_of};
use yendor_ui::Settings;
use yendor_variants::Variant;

use crate::support::{ROOM, allowed, ids};

/// Tries every answer to the open question, and returns its name.
fn try_answers(game: &Scenario, variant: Variant) -> Option<&'static str> {
    let view = game.view();
    let question = game.view().question()?;
    let answers = answers(view);
    assert_eq!(allowed(view).len(), answers.len(), "{question:?}");
    let text = text_of(&game.game, &Settings::new(variant), false);
    for &answer in answers.iter().step_by(1 + answers.len() / 50) {
        let command = command_for(answer, view, None);
        assert_eq!(action_for(&command, view), Some(answer));
        let events = game.clone().step(command);
        assert!(!events.contains(&Event::Refused(Refusal::BadAnswer)), "{question:?}: {answer}");
        assert!(text.contains(&format!("  {answer}")) || text.contains("choose N"), "{text}");
    }
    let field = STATUS_FIELDS.iter().position(|&name| name == "question").unwrap();
    Some(QUESTIONS[status_of(view, ids(view), false)[field] as usize])
}

fn well_stocked(rules: &'static Ruleset, class: &'static str, seed: u64) -> Scenario {
    let mut game = Board::new(rules).class(class).seed(seed).draw(ROOM);
    for class in [ItemClass::Potion, ItemClass::Scroll, ItemClass::Stick, ItemClass::Weapon] {
        game.give(class, rules.items.kinds(class)[0].name);
    }
    game
}

#[test]
fn whatever_magic_asks_can_be_answered() {
    let mut asked = Vec::new();
    for &variant in Variant::ALL {
        let rules = variant.rules();
        let magical = [ItemClass::Scroll, ItemClass::Stick, ItemClass::Misc, ItemClass::Artifact];
        for (class, kind) in
            magical.iter().flat_map(|&it| rules.items.all(it)).map(|(id, kind)| (id.class(), kind))
        {
            let mut game = well_stocked(rules, "fighter", 0);
            let item = game.give(class, kind.name);
            game.item(item).charges = 1;
            game.step(match class {
                ItemClass::Scroll => Command::Read(item),
                ItemClass::Stick => Command::Zap { item, direction: None },
                _ => Command::Use(item),
            });
            asked.extend(try_answers(&game, variant));
        }
    }
    asked.sort_unstable();
    asked.dedup();
    let expected = "charge container enchant genocide identify power protect species uncurse wish";
    assert_eq!(asked.join(" "), expected);
}

#[test]
fn a_trap_and_a_teleport_can_be_chosen() {
    let variant = Variant::Advanced;
    let rules = Variant::Advanced.rules();
    let setting = (0..20).find_map(|seed| {
        let mut game = well_stocked(rules, "thief", seed);
        game.step(Command::SetTrap);
        try_answers(&game, variant)
    });
    assert_eq!(setting, Some("trap"));

    let mut game = well_stocked(rules, "fighter", 0);
    let ring = game.give(ItemClass::Ring, "teleport control");
    game.step(Command::Wear(ring));
    let teleports = |kind: &&ItemKind| kind.name.contains("teleport");
    let scroll =
        game.give(ItemClass::Scroll, rules.items.scrolls.iter().find(teleports).unwrap().name);
    game.step(Command::Read(scroll));
    assert_eq!(try_answers(&game, variant), Some("destination"));
    let corner = Action::choosing(3 * 80 + 5);
    game.step(command_for(corner, game.view(), None));
    assert_eq!(game.hero_at(), (5, 3));
}
