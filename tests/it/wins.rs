//! Games that the bot has won, kept as proof that they can be. Each is `VARIANT-SEED.replay`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Home;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/wins");

fn replays() -> Vec<PathBuf> {
    let files = fs::read_dir(FOLDER).unwrap().map(|it| it.unwrap().path());
    let replays: Vec<_> =
        files.filter(|it| it.extension().is_some_and(|it| it == "replay")).collect();
    assert!(!replays.is_empty());
    replays
}

fn seed_of(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap().1
}

#[test]
fn each_kept_game_is_won_without_a_wizard() {
    for path in replays() {
        let verdict = Home::new().out(&["replay", path.to_str().unwrap(), "--verify"]);
        // A wizard's game has that word between the seed and the level.
        let honest = format!("seed {}, level 1,", seed_of(&path));
        assert!(verdict.contains(&honest) && verdict.contains(": won, score"), "{verdict}");
    }
}
