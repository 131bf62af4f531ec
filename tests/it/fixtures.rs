//! Files written by earlier releases, which must open for good.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use ciborium::Value as Cbor;
use serde_json::{Value, json};
use yendor_engine::rules::Species;
use yendor_engine::{Command, Game, Setup, WizardCommand};
use yendor_record::{
    Damage, FORMAT_VERSION, MemoryStorage, Part, Playhead, Recovery, Replay, Save, Score, ScoreList,
};
use yendor_ui::{History, Settings, morgue};
use yendor_variants::Variant;

use crate::support::{Table, graveyard_with_bones, haunted_game};

fn folder(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}"))
}

/// What must survive of a game, in terms that do not depend on how it is stored.
fn facts(game: &Game) -> Value {
    let view = game.view();
    let (status, at) = (view.status(), view.hero_at());
    let pack = view.pack().map(|item| json!([item.letter, item.count, item.called]));
    json!({
        "turn": view.turn(), "depth": view.depth(), "at": [at.x(), at.y()], "hp": status.hp,
        "gold": status.gold, "experience": status.experience, "levels": view.known_levels().len(),
        "pack": pack.collect::<Value>(),
    })
}

/// The same of a replay.
fn sights(replay: Replay) -> Value {
    let depths: Vec<_> = replay.arrivals().iter().map(|arrival| arrival.depth).collect();
    let mut playhead = Playhead::new(replay).unwrap();
    let frames = playhead.last() + 1;
    (0..frames).for_each(|number| _ = playhead.seek(number).unwrap());
    let scene = &playhead.frame().scene;
    let hero = scene.map[usize::from(scene.hero.1) * 80 + usize::from(scene.hero.0)];
    json!({"frames": frames, "depths": depths, "hero": hero, "status": scene.status, "messages": scene.messages})
}

#[test]
fn the_samples_of_every_format_open_whole() {
    for folder in (1..=FORMAT_VERSION).map(folder) {
        let read = |name: &str| fs::read(folder.join(name)).unwrap();
        let expected: Value = serde_json::from_slice(&read("expected.json")).unwrap();
        let games = expected["games"].as_object().unwrap();
        assert!(games.len() >= 6);
        for (name, expected) in games {
            let mut save = Save::read(&read(&format!("{name}.save"))).unwrap();
            assert_eq!(
                (save.replay.info.variant.name(), &*save.replay.info.name),
                (&**name, "Zoë勇者🐉")
            );
            assert_eq!(facts(&save.game), expected["save"], "{name}");
            assert!(save.notes.read::<History>().unwrap().messages().count() > 5);
            assert!(!save.game.step(Command::Quit).is_empty());
            let replay = Replay::read(&read(&format!("{name}.replay"))).unwrap();
            assert_eq!(sights(replay), expected["replay"], "{name}");
        }

        let scores = ScoreList::read(&read("scores.jsonl"));
        assert_eq!((scores.scores.len(), scores.damaged.len()), (games.len(), 0));
        assert_eq!(scores.scores[0].name, "Zoë勇者🐉");

        // A correction to the rules may stop the journal short, but must not make it unreadable.
        for (name, expected) in expected["killed"].as_object().unwrap() {
            let mut storage = MemoryStorage::default();
            for part in Part::ALL.iter().copied().chain((0..10).map(Part::Level)) {
                let bytes = fs::read(folder.join(format!("killed-{name}/{}", part.name())));
                storage.parts.extend(bytes.ok().map(|bytes| (part, bytes)));
            }
            let recovery = Recovery::of(&storage).unwrap();
            assert_eq!(facts(&recovery.snapshot), expected["snapshot"]);
            match &recovery.faults[..] {
                [] => assert_eq!(facts(&recovery.game), expected["game"]),
                faults => assert!(faults.iter().all(|fault| fault.damage == Damage::Diverged)),
            }
        }

        let name = expected["bones"].as_str().unwrap();
        let mut graveyard = BTreeMap::from([(name.to_owned(), read(name))]);
        assert!(haunted_game(&mut graveyard).is_some() && graveyard.len() == 1);

        let mut settings = Settings::new(Variant::Rogue54);
        assert_eq!(settings.read_config(str::from_utf8(&read("config.toml")).unwrap()), []);
        assert_eq!(settings.name(), "Zoë勇者🐉");
    }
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
        let (before, after) = (monsters(&mut game.clone()), monsters(&mut later));
        assert!(!before.is_empty() && before == after, "{variant}: {before:?}, then {after:?}");
        (0..100).for_each(|_| _ = later.step(Command::Search));
        assert_eq!(later.check_invariants(), Ok(()), "{variant}");
    }
}

#[test]
#[ignore = "it writes the samples; those of a released format must never be written again"]
fn write_the_samples_of_this_format() {
    let write = |name: &str, bytes: &[u8]| {
        let path = folder(FORMAT_VERSION).join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    };
    let (mut expected, mut scores) = (json!({}), Vec::new());
    for &variant in Variant::ALL {
        let (opening, down, quitting) = match variant {
            Variant::Advanced => ("4<Enter>R<C-d>Ca<Esc>", "<C-d>", "Qyes<Enter>"),
            Variant::Hack => ("CcSting<Enter>", "}", "<Esc>Qy"),
            _ => ("<Tab>ccSting<Enter>", "<C-d>", "Qy"),
        };
        let about = "xxxx<Left><Down><Up><Right>xxxx";
        let keys = &format!("{opening}{about}{down}{about}{down}xxxxsss");
        let first_seed = 100 * expected["games"].as_object().map_or(0, |games| games.len() as u64);
        let play = |seed| Table::new(variant, Setup::new(seed).wizard(true)).play(keys);
        let is_alive = |table: &Table| table.app.game().view().ending().is_none();
        let mut table = (first_seed..).map(play).find(is_alive).unwrap();
        write(&format!("{variant}.save"), &table.export());
        expected["games"][variant.name()]["save"] = facts(table.app.game());
        if [Variant::default(), Variant::Hack].contains(&variant) {
            let storage = table.storage();
            storage.parts.iter().for_each(|(part, bytes)| {
                write(&format!("killed-{variant}/{}", part.name()), bytes)
            });
            let Recovery { snapshot, game, .. } = Recovery::of(&storage).unwrap();
            expected["killed"][variant.name()] =
                json!({"snapshot": facts(&snapshot), "game": facts(&game)});
        }

        let mut table = table.play(quitting);
        write(&format!("{variant}.replay"), &table.replay().to_bytes());
        expected["games"][variant.name()]["replay"] = sights(table.replay());
        let score = Score::of(table.keeper.recorder().info(), table.app.game(), 0).unwrap();
        scores.extend(ScoreList::entry(&scores, &score).unwrap());
        if variant == Variant::default() {
            let app = &table.app;
            write("morgue.txt", morgue(app.game(), app.settings(), app.history()).as_bytes());
            write("config.toml", app.settings().to_config().as_bytes());
        }
    }
    for (name, bytes) in graveyard_with_bones() {
        write(&name, &bytes);
        expected["bones"] = name.into();
    }
    write("scores.jsonl", &scores);
    write("expected.json", format!("{expected}\n").as_bytes());
}
