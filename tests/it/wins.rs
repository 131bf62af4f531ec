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

fn variant_and_seed(path: &Path) -> (&str, &str) {
    path.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap()
}

#[test]
fn each_kept_game_is_won_without_a_wizard() {
    for path in replays() {
        let verdict = Home::new().out(&["replay", path.to_str().unwrap(), "--verify"]);
        // A wizard's game has that word between the seed and the level.
        let honest = format!("seed {}, level 1,", variant_and_seed(&path).1);
        assert!(verdict.contains(&honest) && verdict.contains(": won, score"), "{verdict}");
    }
}

/// `cargo test --release --test it write_the_wins -- --ignored`
#[test]
#[ignore = "writes the replays again, after a change to how a game is stored"]
fn write_the_wins() {
    for path in replays() {
        let (home, (variant, seed)) = (Home::new(), variant_and_seed(&path));
        let args =
            ["bot", "--variant", variant, "--first-seed", seed, "--games", "1", "--record", "."];
        let game = home.json(&args);
        assert_eq!(
            game["outcome"], "won",
            "the bot no longer wins {variant} {seed}: see docs/bot.md"
        );
        fs::copy(home.path(path.file_name().unwrap().to_str().unwrap()), &path).unwrap();
    }
}
