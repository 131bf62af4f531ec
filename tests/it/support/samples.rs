//! Where the samples of each format are, and what is noted of them as they are written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use yendor_engine::Game;
use yendor_record::{Playhead, Replay};

use super::Machine;

pub fn folder(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}"))
}

/// What must survive of a game, in terms that do not depend on how it is stored.
pub fn facts(game: &Game) -> Value {
    let view = game.view();
    let status = view.status();
    let at = view.hero_at();
    let pack = view.pack().map(|item| json!([item.letter, item.count, item.called]));
    json!({
        "turn": view.turn(), "depth": view.depth(), "at": [at.x(), at.y()], "hp": status.hp,
        "gold": status.gold, "experience": status.experience, "levels": view.known_levels().len(),
        "pack": pack.collect::<Value>(),
    })
}

/// The same of a replay.
pub fn sights(replay: &[u8]) -> Value {
    let replay = Replay::read(replay).unwrap();
    let depths: Vec<_> = replay.arrivals().iter().map(|arrival| arrival.depth).collect();
    let mut playhead = Playhead::new(replay).unwrap();
    let frames = playhead.last() + 1;
    for number in 0..frames {
        playhead.seek(number).unwrap();
    }
    let scene = &playhead.frame().scene;
    let hero = scene.map[usize::from(scene.hero.1) * 80 + usize::from(scene.hero.0)];
    json!({"frames": frames, "depths": depths, "hero": hero, "status": scene.status, "messages": scene.messages})
}

/// A machine whose one game has these files.
pub fn machine_with(files: &BTreeMap<String, Vec<u8>>) -> Machine {
    let machine = Machine::browser();
    for (name, bytes) in files {
        machine.write(&format!("games/killed/{name}"), bytes);
    }
    machine
}

/// The facts of a killed game at its last snapshot.
pub fn snapshot_facts(mut files: BTreeMap<String, Vec<u8>>) -> Value {
    files.remove("journal");
    facts(machine_with(&files).resume().game())
}
