//! Games that release 0.1.0 serialized in the states whose shape has changed since. Each must open
//! with that state intact, and play on from it.

use std::fs;
use std::path::Path;

use ciborium::Value;
use serde::Deserialize;
use yendor_engine::Command::{Answer, Container, Move, Rest};
use yendor_engine::rules::{Attribute, Condition, Element, ItemClass, Ruleset, Sensation};
use yendor_engine::scenario::{Hold, Scenario};
use yendor_engine::{
    ContainerCommand, Details, Direction, Event, Game, MonsterAction, Question, Snapshot, Task,
};
use yendor_variants::{ADVANCED, HACK, ROGUE_3_6, ROGUE_5_2, ROGUE_5_4};

#[derive(Deserialize)]
struct OldGame(#[serde(deserialize_with = "yendor_record::snapshot_from_0_1")] Snapshot);

fn stored(name: &str) -> Value {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/states");
    ciborium::from_reader(&fs::read(folder.join(format!("{name}.cbor"))).unwrap()[..]).unwrap()
}

fn open(rules: &'static Ruleset, name: &str) -> Scenario {
    let OldGame(snapshot) = stored(name).deserialized().unwrap();
    Game::restore(rules, snapshot).unwrap().into()
}

fn powers(game: &mut Scenario, rules: &Ruleset, monster: usize) -> Vec<&'static str> {
    game.world().level.monsters()[monster].powers(rules).map(|(_, power)| power.name).collect()
}

#[test]
fn timers_lost_turns_and_exceptional_strength_are_kept() {
    let mut game = open(&ROGUE_3_6, "confused-and-asleep");
    let status = game.view().status();
    assert_eq!(
        [status.strength, status.best_strength].map(|it| it.to_string()),
        ["18/57", "18/91"]
    );
    assert_eq!(game.hero().body.conditions.rounds_left(Condition::Confused), Some(23));
    let turn = game.view().turn();
    assert!(game.step(Rest).contains(&Event::Felt(Sensation::CanMoveAgain)));
    assert_eq!(game.view().turn(), turn + 3);
}

#[test]
fn a_crushing_grip_holds_on_and_squeezes_harder() {
    let mut game = open(&ROGUE_5_4, "crushed");
    assert_eq!(game.hero().grip.squeezes, 2);
    assert!(game.step(Move(Direction::West)).contains(&Event::Felt(Sensation::Gripped)));
}

#[test]
fn a_suffocating_grip_ends_with_its_monster() {
    let mut game = open(&ADVANCED, "suffocating");
    let mound = game.world().level.monsters()[0].id;
    assert_eq!(game.hero().grip.holds, [(mound, Hold::Body), (mound, Hold::Throat)]);
    assert_eq!(game.hero().body.conditions.rounds_left(Condition::Suffocating), Some(13));
    game.hero().escape_from(mound);
    assert!(!game.view().status().gripped && !game.hero().is(Condition::Suffocating));
}

#[test]
fn a_scroll_that_is_half_read_is_used_up_by_the_answer() {
    let mut game = open(&ROGUE_5_2, "identifying");
    assert!(matches!(game.view().question(), Some(Question::Identify { .. })));
    let potion = game.view().pack().find(|it| it.class == ItemClass::Potion).unwrap();
    let events = game.step(Answer(potion.letter));
    assert!(events.iter().any(|event| matches!(event, Event::Identified(_))));
    assert!(game.view().pack().all(|item| item.class != ItemClass::Scroll));
}

#[test]
fn a_blessed_enchantment_that_waits_for_its_item_gives_two_points() {
    let mut game = open(&ADVANCED, "enchanting");
    game.step(Answer(Some('a')));
    let mace = game.item('a');
    assert_eq!(mace.hit_plus + mace.damage_plus, 2);
}

#[test]
fn an_open_container_gives_back_what_was_put_in() {
    let mut game = open(&ADVANCED, "container");
    game.step(Container(ContainerCommand::TakeOut('a')));
    let letter = game.view().pack().find(|it| it.class == ItemClass::Potion).unwrap().letter;
    let kind = game.item(letter.unwrap()).kind;
    game.world().lore.learn(kind);
    let potion = game.view().item(letter.unwrap()).unwrap();
    assert_eq!(potion.details, Some(Details::Attribute(Attribute::Dexterity)));
}

#[test]
fn a_meal_goes_on_once_a_merchant_has_been_answered() {
    let mut game = open(&ADVANCED, "eating-and-offered-wares");
    assert_eq!(game.view().character().unwrap().doing, Some((Task::Eat, 23)));
    assert!(game.view().wares().len() >= 5);
    assert!(game.step(Answer(None)).contains(&Event::Felt(Sensation::GoodMeal)));
    assert!(game.world().level.monsters().is_empty());
}

#[test]
fn a_dragon_has_lost_its_first_breath_and_looses_the_one_that_it_had_drawn() {
    let mut game = open(&ADVANCED, "second-breath");
    assert_eq!(powers(&mut game, &ADVANCED, 0), ["chlorine breath", "magic missile"]);
    let breath = MonsterAction::Breathes(Element::Chlorine);
    assert!(
        game.step(Rest).iter().any(|it| matches!(it, Event::Monster(_, did) if *did == breath))
    );
}

#[test]
fn a_pet_keeps_its_figures_and_a_spent_gaze_stays_spent() {
    let mut game = open(&HACK, "pet-and-spent-gaze");
    assert_eq!(powers(&mut game, &HACK, 0), [""; 0]);
    let [medusa, dog] = game.world().level.monsters() else { panic!("there are two monsters") };
    assert_eq!(medusa.tactics.waited, 7);
    assert!(dog.is_tame());
    assert_eq!((dog.pet_state.tameness, dog.pet_state.food), (13, 999));
}

#[test]
fn a_game_that_was_stored_as_json_opens_too() {
    let json = serde_json::to_string(&stored("crushed")).unwrap();
    let OldGame(snapshot) = serde_json::from_str(&json).unwrap();
    assert!(Game::restore(&ROGUE_5_4, snapshot).unwrap().view().status().gripped);
}

#[test]
fn what_is_not_an_old_game_is_refused() {
    let error = serde_json::from_str::<OldGame>(r#"{"rules": "5.4"}"#).err().unwrap();
    assert!(error.to_string().contains("part of it is missing"), "{error}");
}
