//! Files written by earlier releases, which must open for good.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::Path;

use ciborium::Value as Cbor;
use serde_json::{Value, json};
use yendor_engine::rules::Species;
use yendor_engine::{Command, Game, WizardCommand};
use yendor_record::{Damage, FORMAT_VERSION, Replay, Save, ScoreList, VerifyError};
use yendor_ui::{GameList, History, Settings};
use yendor_variants::{RULES_REVISION, Variant};

use crate::support::samples::{facts, folder, machine_with, sights, snapshot_facts};
use crate::support::*;

fn read(folder: &Path, name: &str) -> Vec<u8> {
    fs::read(folder.join(name)).unwrap()
}

fn read_json(folder: &Path, name: &str) -> Value {
    serde_json::from_slice(&read(folder, name)).unwrap()
}

/// A correction to the rules may stop the journal short, but then the loss must be counted.
fn assert_recovers(folder: &Path, snapshot: &Value, game: &Value) {
    let files = files_under(folder);
    let machine = machine_with(&files);
    let recovery = machine.games(GameList::Unfinished).remove(0).recovery;
    assert_eq!(&snapshot_facts(files), snapshot, "{folder:?}");
    assert_eq!(recovery.game.view().turn() + recovery.lost_turns, game["turn"], "{folder:?}");
    match &recovery.faults[..] {
        [] => assert_eq!(&facts(&recovery.game), game, "{folder:?}"),
        faults => assert!(faults.iter().all(|fault| fault.damage == Damage::Diverged)),
    }
    assert_plays_on(machine.resume());
}

/// It is saved anew with all of its replay, whatever question it was stored in the middle of.
fn assert_plays_on(mut player: Player) {
    let turn = player.turn();
    let steps = Save::read(&player.export()).unwrap().steps();
    assert_eq!(player.replay().frames() as u64, steps);
    player.keys("<Esc><Esc>sss");
    assert!(player.turn() > turn && player.session.trouble().is_none());
    assert_eq!(player.game().check_invariants(), Ok(()));
}

#[test]
fn the_samples_of_every_format_open_whole() {
    for folder in (1..=FORMAT_VERSION).map(folder) {
        let expected = read_json(&folder, "expected.json");
        let games = expected["games"].as_object().unwrap();
        assert!(games.len() >= 6);
        for (name, expected) in games {
            let file = read(&folder, &format!("{name}.save"));
            let save = Save::read(&file).unwrap();
            assert_eq!((save.replay.info.variant.name(), &*save.replay.info.name), (&**name, HERO));
            assert_eq!(facts(&save.game), expected["save"], "{name}");
            assert!(save.notes.read::<History>().unwrap().messages().count() > 5);
            assert_plays_on(Machine::browser().import(&file));
            assert_eq!(sights(&read(&folder, &format!("{name}.replay"))), expected["replay"]);
        }

        let scores = ScoreList::read(&read(&folder, "scores.jsonl"));
        assert_eq!((scores.scores.len(), scores.damaged.len()), (games.len(), 0));
        assert_eq!(scores.scores[0].name, HERO);

        for (name, expected) in expected["killed"].as_object().unwrap() {
            let killed = folder.join(format!("killed-{name}"));
            assert_recovers(&killed, &expected["snapshot"], &expected["game"]);
        }

        let machine = Machine::browser();
        let game = seeker().game;
        machine.write(BONES, read(&folder, expected["bones"].as_str().unwrap()));
        let mut player = machine.import(&save_of(&game, Variant::Hack, with_bones(game.seed())));
        assert_eq!(player.keys(">").game().bones_met(), [GRAVE]);

        let mut settings = Settings::new(Variant::Rogue54);
        let config = String::from_utf8(read(&folder, "config.toml")).unwrap();
        assert_eq!((settings.read_config(&config), settings.name()), (vec![], HERO));
    }
}

/// Checks every file of each deep game of a format. It gives the games, and what was noted of each.
fn open_deep_games(format: u32) -> Vec<(String, Game, Value)> {
    let folder = folder(format).join("deep");
    let mut games = Vec::new();
    for (name, expected) in read_json(&folder, "expected.json")["games"].as_object().unwrap() {
        let file = read(&folder, &format!("{name}.save"));
        let game = Save::read(&file).unwrap().game;
        assert_eq!(facts(&game), expected["save"], "{name}");
        assert_plays_on(Machine::browser().import(&file));
        let killed = folder.join(format!("killed-{name}"));
        assert_recovers(&killed, &expected["snapshot"], &expected["save"]);
        if !expected["replay"].is_null() {
            assert_eq!(sights(&read(&folder, &format!("{name}.replay"))), expected["replay"]);
        }
        games.push((name.clone(), game, expected.clone()));
    }
    games
}

#[test]
fn the_deep_games_of_format_2_open_whole() {
    let games = open_deep_games(2);
    for variant in Variant::ALL {
        assert!(games.iter().any(|it| it.1.view().rules().name == variant.rules().name));
    }
    for (name, game, expected) in games {
        let view = game.view();
        assert!(view.depth() >= 12 && view.turn() > 2000 && view.status().level >= 6, "{name}");
        assert!(!view.was_wizard() && expected["replay"]["frames"].as_u64() > Some(2000), "{name}");
        assert_ne!(expected["snapshot"]["turn"], expected["save"]["turn"], "{name} has no journal");
        let branches = view.known_levels().iter().map(|it| it.site.branch).collect::<HashSet<_>>();
        assert!(name != "hack" || branches.len() == 3, "{branches:?}");
    }
}

#[test]
fn the_deep_games_of_format_1_open_whole() {
    let mut classes = BTreeSet::new();
    let mut pets = 0;
    for (name, game, expected) in open_deep_games(1) {
        let view = game.view();
        assert!(view.turn() > 500 && view.depth() > 3, "{name} is not deep");
        assert_eq!(json!(view.character().map(|it| it.class.name)), expected["class"]);
        classes.extend(view.character().map(|it| it.class.name));
        if let Some(pet) = expected["pet"].as_str() {
            let mut friends = view.monsters().filter(|it| it.is_friendly());
            assert!(friends.any(|it| view.rules().species(it.species).name == pet), "{name}");
            assert!(game.dormant_levels().count() >= 5, "{name}");
            pets += 1;
        }
    }
    assert_eq!((classes.len(), pets), (9, 3));
}

#[test]
fn a_browsers_database_of_format_1_opens_whole() {
    let machine = Machine::browser_with(files_under(&folder(1).join("browser")));
    let expected = read_json(&folder(1), "browser.json");
    let describe = |game: &yendor_session::StoredGame| {
        let recovery = &game.recovery;
        let view = game.recovery.game.view();
        json!({
            "variant": recovery.info.variant, "seed": recovery.game.seed().to_string(),
            "turn": view.turn() + recovery.lost_turns, "depth": view.depth(),
        })
    };
    let games: Value = machine.games(GameList::Unfinished).iter().map(describe).collect();
    assert_eq!(games, expected["games"]);

    let kept = machine.files("morgue");
    let mut library = machine.library();
    let (settings, _) = library.settings(Variant::default());
    assert_eq!(settings.name(), expected["name"]);
    assert!(machine.resume().keys("<Esc>Qy").is_over());
    assert_eq!(library.scores(&settings).unwrap().scores.len() - 1, expected["scores"]);
    assert!(kept.iter().all(|(path, bytes)| machine.files("morgue")[path] == *bytes));
}

/// Every replay and exported game of format 1, with its path.
fn recordings_of_format_1() -> Vec<(String, Replay)> {
    let is_portable = |path: &str| {
        let is_snapshot = path.ends_with("latest.save") || path.ends_with("previous.save");
        path.ends_with(".replay")
            || path.contains("/replays/")
            || path.ends_with(".save") && !is_snapshot
    };
    let files = files_under(&folder(1)).into_iter().filter(|(path, _)| is_portable(path));
    let recordings: Vec<_> =
        files.map(|(path, bytes)| (path, Replay::read(&bytes).unwrap())).collect();
    assert_eq!(recordings.len(), 31);
    recordings
}

/// Which of the two it is depends on whether a corrected rule came into that game.
#[test]
fn a_recording_of_format_1_verifies_or_is_put_down_to_its_rules_and_can_be_watched() {
    let home = Home::new();
    for (path, replay) in recordings_of_format_1() {
        let verdict = replay.verify(|_| ()).map(drop);
        let is_fair = matches!(verdict, Ok(()) | Err(VerifyError::OtherRules { revision: 1, .. }));
        assert!(is_fair, "{path}: {verdict:?}");
        let file = folder(1).join(&path);
        home.out(&["replay", file.to_str().unwrap(), "--export", "watched.cast"]);
    }
}

/// Another seed stands in for a rule that changes every game.
#[test]
fn verify_tells_earlier_rules_from_a_replay_that_does_not_reproduce() {
    let home = Home::new();
    let verify_with_another_seed = |mut replay: Replay| {
        replay.info.setup.seed += 1;
        home.write("game.replay", replay.to_bytes());
        home.run(&["replay", "game.replay", "--verify"])
    };
    let earlier = format!(
        "it is sound, but was played under earlier rules (revision 1, not {RULES_REVISION}) and \
         parts from today's at turn "
    );
    for (_, replay) in recordings_of_format_1() {
        verify_with_another_seed(replay).assert_fails(1, &earlier);
    }

    let mut resumed = Machine::browser().import(&read(&folder(1), "5.4.save"));
    verify_with_another_seed(resumed.keys("<Esc>sss").replay()).assert_fails(1, &earlier);

    let todays = wizard(Variant::Rogue54, 1).keys("sss").replay();
    verify_with_another_seed(todays).assert_fails(1, "under today's rules, yet does not reproduce");
}

/// No correction so far has touched what the hero did in it.
#[test]
fn a_game_of_format_1_that_the_corrections_leave_alone_verifies_even_when_played_on() {
    let file = folder(1).join("hack.replay");
    assert!(Home::new().out(&["replay", file.to_str().unwrap(), "--verify"]).contains("verified"));

    let mut player = Machine::browser().import(&read(&folder(1), "hack.save"));
    let turn = player.keys("<Esc>sss").turn();
    assert_eq!(player.replay().verify(|_| ()).unwrap().view().turn(), turn);
}

/// Format 1 did not note which game an imported one was a copy of.
#[test]
fn a_copy_that_format_1_imported_is_known_by_its_start() {
    let mut original = Save::read(&read(&folder(1), "5.4.save")).unwrap().replay.info;
    let mut copy = original.clone();
    copy.id.0 += 1;
    assert!(!copy.is_same_game(&original));
    copy.imported = true;
    assert!(copy.is_same_game(&original));
    original.started += 1;
    assert!(!copy.is_same_game(&original));
}

/// The release of the future is played by today's, with a new monster at the head of the bestiary.
/// The save is made to lack a field that today's has.
#[test]
fn a_save_opens_after_a_monster_and_a_field_have_been_added() {
    fn fields_of<'a>(state: &'a mut Cbor, path: &[&str]) -> &'a mut Vec<(Cbor, Cbor)> {
        path.iter().fold(state.as_map_mut().unwrap(), |fields, name| {
            let field = fields.iter_mut().find(|(key, _)| key.as_text() == Some(name));
            field.and_then(|(_, value)| value.as_map_mut()).unwrap()
        })
    }
    for variant in Variant::ALL {
        let file = fs::read(folder(FORMAT_VERSION).join(format!("{variant}.save"))).unwrap();
        let game = Save::read(&file).unwrap().game;
        let mut state = Cbor::serialized(&game).unwrap();
        let memory = fields_of(&mut state, &["world", "memory"]);
        memory.remove(memory.iter().position(|(key, _)| key.as_text() == Some("marks")).unwrap());

        let mut rules = *variant.rules();
        rules.monsters.species =
            [&[Species::new('&', "novelty")], rules.monsters.species].concat().leak();
        let mut later =
            Game::restore(Box::leak(rules.into()), state.deserialized().unwrap()).unwrap();

        let monsters = |game: &mut Game| {
            game.step(Command::Wizard(WizardCommand::ToggleDetection));
            let view = game.view();
            view.monsters()
                .map(|it| (it.at, view.rules().species(it.species).name))
                .collect::<Vec<_>>()
        };
        assert_eq!(facts(&later), facts(&game), "{variant}");
        let before = monsters(&mut game.clone());
        let after = monsters(&mut later);
        assert!(!before.is_empty() && before == after, "{variant}: {before:?}, then {after:?}");
        for _ in 0..100 {
            _ = later.step(Command::Search);
        }
        assert_eq!(later.check_invariants(), Ok(()), "{variant}");
    }
}
