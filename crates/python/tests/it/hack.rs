//! The actions that only `hack` has, and changes of level that the kept map must follow.

use yendor_engine::rules::{Condition, ItemClass, Terrain};
use yendor_engine::scenario::{Scenario, scenario};
use yendor_engine::{Args, Verb};
use yendor_engine::{Command, Event, Fate, Game, Pos, Refusal, Setup, WizardCommand};
use yendor_python::actions::{ACTIONS, Action, command_for};
use yendor_python::observe::{GlyphMap, text_of};
use yendor_python::play::Episode;
use yendor_ui::Settings;
use yendor_variants::{HACK, Variant};

use crate::support::{ROOM, allowed, ids, mask, options};

fn number(action: Action) -> u16 {
    action.number().unwrap() as u16
}

/// Takes an action that the mask must allow.
fn take(game: &mut Scenario, name: &str) -> Vec<Event> {
    assert!(allowed(game.view()).iter().any(|it| it == name), "{name} is masked out");
    let action = *ACTIONS.iter().find(|it| it.to_string() == name).unwrap();
    game.step(command_for(action, game.view(), None))
}

#[test]
fn leaving_the_dungeon_takes_a_confirmation_at_once() {
    let options = options(Variant::Hack);
    let [ascend, glance] =
        [Verb::Ascend, Verb::Glance].map(|it| number(Action::of(it, Args::NONE)));
    let confirm = number(Action::CONFIRM);
    let mut episode = Episode::new(&options, 1);
    for action in [confirm, ascend, glance, confirm] {
        episode.step(&options, action);
        assert_eq!(episode.can_confirm(), action == ascend);
        assert!(!episode.is_terminated());
    }
    episode.step(&options, ascend);
    assert_eq!(mask(episode.game().view(), episode.can_confirm())[usize::from(confirm)], 1);
    assert!(episode.text().ends_with("Question, confirm:\n  confirm\n"));
    episode.step(&options, confirm);
    assert_eq!(episode.game().view().ending().unwrap().fate, Fate::Quit);
}

#[test]
fn doors_tools_and_food_underfoot_have_actions() {
    let mut game = scenario(&HACK, ROOM);
    let door = Pos::new(4, 2);
    game.world().level.edit(door).terrain = Terrain::ClosedDoor;
    game.look();
    for (name, result) in [
        ("open east", Terrain::OpenDoor),
        ("close east", Terrain::ClosedDoor),
        ("kick east", Terrain::BrokenDoor),
    ] {
        let done = (0..100).any(|_| {
            take(&mut game, name);
            game.view().tile(door).terrain == result
        });
        assert!(done, "{name}");
    }
    let pick = game.give(ItemClass::Tool, "pick-axe");
    assert_eq!(
        take(&mut game, &format!("apply {pick} west")),
        [Event::Refused(Refusal::NothingToDig)]
    );
    game.put((3, 2), ItemClass::Food, HACK.items.foods[0].name);
    game.look();
    take(&mut game, "eat_here a");
    assert_eq!(game.view().pile().count(), 0);
}

#[test]
fn the_oracle_can_be_consulted() {
    let mut game = scenario(&HACK, ROOM);
    let oracle = game.spawn_named("Oracle", (4, 2));
    game.world()[oracle].conditions.begin(Condition::Peaceful);
    game.hero().gold = 60;
    take(&mut game, "move east");
    assert_eq!(allowed(game.view()), ["decline", "answer a", "answer b"]);
    let text = text_of(&game.game, &Settings::new(Variant::Hack), false);
    assert!(text.contains("answer a: minor consultation for 50 gold"), "{text}");
    take(&mut game, "answer a");
    assert_eq!(game.view().status().gold, 10);
}

#[test]
fn the_kept_map_follows_a_return_to_an_old_level() {
    let mut game = Game::new(&HACK, Setup::new(2).wizard(true));
    let mut map = GlyphMap::of(&game);
    for cheat in
        [WizardCommand::Down, WizardCommand::Teleport, WizardCommand::Up, WizardCommand::Down]
    {
        game.step(Command::Wizard(cheat));
        map.follow(&game);
        assert!(
            map.glyphs(&game, ids(game.view()))
                == GlyphMap::of(&game).glyphs(&game, ids(game.view()))
        );
    }
}
