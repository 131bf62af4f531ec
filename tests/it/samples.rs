//! Writes the samples of the current format, which `fixtures.rs` opens.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use yendor_record::{FORMAT_VERSION, Replay, Score, ScoreList};
use yendor_session::{NewGame, Seed};
use yendor_variants::Variant;

use crate::support::samples::{facts, folder, sights, snapshot_facts};
use crate::support::*;

/// The level on which a deep game is stored, and the steps of the bot's that are in its journal.
const DEEP: i32 = 12;
const JOURNAL_STEPS: usize = 20;

#[test]
#[ignore = "it writes the samples; those of a released format must never be written again"]
fn write_the_samples_of_this_format() {
    let _ = fs::remove_dir_all(folder(FORMAT_VERSION));
    write_short_games();
    write_deep_games();
}

fn write(name: &str, bytes: &[u8]) {
    let path = folder(FORMAT_VERSION).join(name);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
}

/// Writes what a kill would leave of the machine's one game, and gives the facts of its snapshot.
fn write_killed(machine: &Machine, to: &str) -> Value {
    let files = machine.files("games").into_iter();
    let files: BTreeMap<_, _> =
        files.map(|(path, bytes)| (path.rsplit('/').next().unwrap().into(), bytes)).collect();
    for (name, bytes) in &files {
        write(&format!("{to}/{name}"), bytes);
    }
    snapshot_facts(files)
}

fn quitting(variant: Variant) -> &'static str {
    match variant {
        Variant::Advanced => "<Esc>Qyes<Enter>",
        _ => "<Esc>Qy",
    }
}

/// They are small enough for the fuzzer to edit.
fn write_short_games() {
    let mut expected = json!({});
    let mut scores = Vec::new();
    for (&variant, first_seed) in Variant::ALL.iter().zip((0..).step_by(100)) {
        let (opening, down) = match variant {
            Variant::Advanced => ("4<Enter>R<C-d>Ca<Esc>", "<C-d>"),
            Variant::Hack => ("((", "}"),
            _ => ("<Tab>ccSting<Enter>", "<C-d>"),
        };
        let about = "xxxx<Left><Down><Up><Right>xxxx";
        let play = |seed| {
            let machine = Machine::browser();
            machine.host.next_random.set(seed);
            let mut player = machine.start_wizard(variant, seed);
            player.keys(&format!("{opening}{about}{down}{about}{down}xx")).pause();
            player.keys("xs").pause().keys("xsss");
            (!player.is_over()).then_some((machine, player))
        };
        let (machine, mut player) = (first_seed..).find_map(play).unwrap();
        assert!(player.turn() > 20 && player.game().view().depth() == 3, "{variant}");
        write(&format!("{variant}.save"), &player.export());
        expected["games"][variant.name()]["save"] = facts(player.game());
        if [Variant::default(), Variant::Hack].contains(&variant) {
            let snapshot = write_killed(&machine, &format!("killed-{variant}"));
            expected["killed"][variant.name()] =
                json!({"snapshot": snapshot, "game": facts(player.game())});
        }

        player.keys(quitting(variant));
        let replay = machine.file("replays", "").1;
        write(&format!("{variant}.replay"), &replay);
        expected["games"][variant.name()]["replay"] = sights(&replay);
        let score = Score::of(&Replay::read(&replay).unwrap().info, player.game(), 0).unwrap();
        scores.extend(ScoreList::entry(&scores, &score).unwrap());
        if variant == Variant::default() {
            write("morgue.txt", &machine.file("morgue", "").1);
            write("config.toml", player.session.app().settings().to_config().as_bytes());
        }
    }
    write("main-5.bones", &grave_file());
    expected["bones"] = "main-5.bones".into();
    write("scores.jsonl", &scores);
    write("expected.json", format!("{expected}\n").as_bytes());
}

fn write_deep_games() {
    let mut expected = json!({});
    let games = [
        ("3.6", Variant::Rogue36, ""),
        ("5.2", Variant::Rogue52, ""),
        ("5.3", Variant::Rogue53, ""),
        ("5.4", Variant::Rogue54, ""),
        ("advanced-fighter", Variant::Advanced, "1<Enter>"),
        ("advanced-magician", Variant::Advanced, "4<Enter>"),
        ("hack", Variant::Hack, ""),
    ];
    for (name, variant, class) in games {
        let (machine, mut player) = (0..).find_map(|seed| play_deep(variant, class, seed)).unwrap();
        write(&format!("deep/{name}.save"), &player.export());
        let snapshot = write_killed(&machine, &format!("deep/killed-{name}"));
        let save = facts(player.game());
        player.presses(quitting(variant));
        let replay = machine.file("replays", "").1;
        write(&format!("deep/{name}.replay"), &replay);
        expected["games"][name] =
            json!({"save": save, "snapshot": snapshot, "replay": sights(&replay)});
    }
    write("deep/expected.json", format!("{expected}\n").as_bytes());
}

/// Lets the bot play a real game until it is deep, unless it dies first.
fn play_deep(variant: Variant, opening: &str, seed: u64) -> Option<(Machine, Player)> {
    let machine = Machine::browser();
    // A script would let it play to the end at once.
    machine.host.scripted.set(false);
    let mut player =
        machine.open(NewGame { variant, seed: Seed::Chosen(seed), ..NewGame::default() });
    player.presses(opening).presses("<Esc><Enter>let the bot play<Enter>").keys("y");
    let mut steps_left = JOURNAL_STEPS;
    while steps_left > 0 {
        if player.is_over() {
            return None;
        }
        assert!(player.session.app().wake_in().is_some(), "{}", player.screen());
        player.session.app_mut().tick();
        player.settle();
        steps_left -= usize::from(player.game().view().depth() >= DEEP);
    }
    player.presses("<Esc>");
    (!player.is_over()).then_some((machine, player))
}
