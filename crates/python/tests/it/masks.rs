use yendor_engine::rules::{Condition, ItemClass, TrapKind};
use yendor_engine::scenario::{Scenario, scenario};
use yendor_engine::{Event, Verb};
use yendor_python::actions::ActionKind::Do;
use yendor_python::actions::{ACTIONS, action_for, command_for};
use yendor_python::observe::{GlyphMap, INVENTORY_FIELDS, INVENTORY_ROWS, Inventory, status_of};
use yendor_variants::{ROGUE_5_4, Variant};

use crate::support::{ROOM, allowed, every_hero, ids, mask, wander};

#[test]
fn a_mask_allows_what_makes_sense_in_a_position() {
    let mut game = scenario(
        &ROGUE_5_4,
        "
        ----
        |@K|
        ----",
    );
    _ = game.hero().body.pack.take_all();
    game.give(ItemClass::Potion, "healing");
    let mut allowed = allowed(game.view());
    assert_eq!(allowed.extract_if(.., |name| name.starts_with("throw a ")).count(), 8);
    let expected = "move east, search, rest, glance, step_over east, run east, fight east, quaff a, wield a, drop a";
    assert_eq!(allowed.join(", "), expected);
}

/// All that an agent is shown, but for the looks of unknown things.
fn shown(game: &Scenario) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut inventory = vec![0; INVENTORY_ROWS * INVENTORY_FIELDS.len()];
    Inventory::default().write(game.view(), ids(game.view()), &mut inventory);
    let looks = INVENTORY_FIELDS.iter().position(|&name| name == "appearance").unwrap();
    for row in inventory.chunks_mut(INVENTORY_FIELDS.len()) {
        row[looks] = 0;
    }
    let map = GlyphMap::of(&game.game).glyphs(&game.game, ids(game.view())).to_vec();
    (mask(game.view(), false), map, status_of(game.view(), ids(game.view()), false), inventory)
}

#[test]
fn no_unknown_kind_shows_through() {
    for rules in Variant::ALL.iter().map(|variant| variant.rules()) {
        for class in [ItemClass::Potion, ItemClass::Scroll, ItemClass::Stick] {
            let holding = |kind: &str| {
                let mut game = scenario(rules, ROOM);
                let letter = game.give(class, kind);
                let is_unknown = game.view().item(letter).unwrap().kind.is_none();
                // Weight is felt, and a staff is heavier than a wand.
                is_unknown.then(|| {
                    (
                        mask(game.view(), false),
                        game.view().character().is_none().then(|| shown(&game)),
                    )
                })
            };
            let all: Vec<_> =
                rules.items.kinds(class).iter().filter_map(|it| holding(it.name)).collect();
            assert!(
                all.len() > 5 && all.iter().all(|it| *it == all[0]),
                "{} {class:?}",
                rules.name
            );
        }
    }
}

#[test]
fn no_curse_trap_secret_door_or_invisible_monster_shows_through() {
    let plain = scenario(&ROGUE_5_4, "\n-----\n|..@|\n|...|\n-----");
    let mut secretive = scenario(&ROGUE_5_4, "\n-----\n|..@&\n|...|\n-----");
    for item in secretive.hero().body.pack.items_mut().iter_mut() {
        item.cursed = true;
    }
    secretive.trap((2, 1), TrapKind::Trapdoor);
    secretive.spawn('P', (3, 2));
    secretive.look();
    assert_eq!(shown(&secretive), shown(&plain));

    secretive.hero().body.conditions.begin(Condition::SeeingInvisible);
    assert_ne!(mask(secretive.view(), false), mask(plain.view(), false));
}

#[test]
fn the_game_refuses_whatever_a_mask_leaves_out() {
    for options in every_hero() {
        wander(&options, 3, 400, |episode, step| {
            let game = episode.game();
            let view = episode.game().view();
            let is_confused = view.status().conditions.contains(Condition::Confused);
            if step % 40 != 0 || episode.is_terminated() || view.status().helpless || is_confused {
                return;
            }
            let flagged = ACTIONS.iter().zip(mask(view, episode.can_confirm()));
            for (&action, _) in flagged.filter(|it| it.1 == 0 && it.0.choice.is_none_or(|n| n < 9))
            {
                // These are accepted, and do nothing or the same as another action.
                let is_idle =
                    matches!(action.kind, Do(Verb::Run | Verb::SetAutoPickup(_) | Verb::Invoke(_)));
                let mut trial = game.clone();
                let events = trial.step(command_for(action, view, None)).to_vec();
                let refused = events.iter().any(|event| matches!(event, Event::Refused(_)));
                // A theft takes time, in which a victim may come.
                let came =
                    action.kind == Do(Verb::Steal) && !trial.view().monsters().eq(view.monsters());
                assert!(
                    refused || is_idle || came,
                    "{} step {step}: {action} gave {events:?}",
                    episode.variant()
                );
            }
        });
    }
}

#[test]
fn an_allowed_action_is_found_again_from_its_command() {
    for options in every_hero() {
        wander(&options, 4, 300, |episode, step| {
            let view = episode.game().view();
            let flagged = ACTIONS.iter().zip(mask(view, false)).filter(|it| it.1 == 1);
            if step % 10 == 0 {
                for (&action, _) in flagged {
                    assert_eq!(action_for(&command_for(action, view, None), view), Some(action));
                }
            }
        });
    }
}
