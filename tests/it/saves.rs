//! Many games, portable files, and what goes wrong with files.

use std::fs;

use yendor_variants::Variant;

use crate::support::Home;

/// A home with one game, left cleanly after three turns.
fn saved() -> Home {
    let home = Home::new();
    home.play(&["--seed", &home.calm_seed("ssssss", 6)]).send("sss").see_turn(3).save();
    home
}

fn part(home: &Home, name: &str) -> String {
    format!("games/{}/{name}", home.games()[0]["id"].as_str().unwrap())
}

fn is_kept(home: &Home, bytes: &[u8]) -> bool {
    home.files("damaged").iter().any(|(_, kept)| kept == bytes)
}

#[test]
fn unfinished_games_live_side_by_side_in_every_variant() {
    let home = Home::new().with("ROGUEOPTS", "class=thief");
    for variant in Variant::ALL {
        home.play(&["--variant", variant.name(), "--name", variant.title()]).send("s").save();
    }
    home.play(&["--new"]).send("s").save();
    let games = home.games();
    assert_eq!((games.len(), &games[0]["name"]), (Variant::ALL.len() + 1, &"ada".into()));

    home.play(&[]).see("Welcome back, ada.").save();
    home.play(&["--variant", "5.2"]).see("Welcome back, Rogue 5.2.").save();
    let mut game = home.play(&["-r"]);
    game.see("Welcome back, Rogue 5.2.").send("\rother saved\r").see("Rogue 3.6, level 1");
    game.send("\r").see("Welcome back, ada.").save();
    let hashes = |games: Vec<serde_json::Value>| {
        games.iter().map(|game| game["hash"].to_string()).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(hashes(home.games()), hashes(games));
}

#[test]
fn two_processes_cannot_play_one_game() {
    let home = saved();
    let mut first = home.play(&[]);
    assert_eq!(home.start(&[]).see("another yendor is already playing").see("--new").end(), 1);
    home.out(&["export", "meanwhile.save"]);
    first.send("s").see_turn(4).kill();
    home.play(&[]).see_turn(4);
}

#[test]
fn a_damaged_save_is_never_loaded_nor_deleted_and_the_last_good_state_is_resumed() {
    let harms: [fn(&mut Vec<u8>); 3] =
        [|save| save.truncate(10), |save| save.truncate(save.len() / 2), |save| save[900] ^= 1];
    for harm in harms {
        let home = saved();
        let hash = home.games()[0]["hash"].clone();
        let path = part(&home, "latest.save");
        let mut bytes = fs::read(home.path(&path)).unwrap();
        harm(&mut bytes);
        home.write(&path, &bytes);
        assert!(home.run(&["games"]).err.contains("latest.save: it is"));
        let mut game = home.play(&[]);
        game.see("latest.save: it is").see_turn(3).save();
        game.see("kept as");
        assert!(is_kept(&home, &bytes));
        assert_eq!((&home.games()[0]["hash"], home.run(&["games"]).err), (&hash, String::new()));
    }
}

#[test]
fn when_the_only_game_is_beyond_repair_a_new_one_starts() {
    let home = saved();
    let files = home.files("games");
    for (path, bytes) in &files {
        fs::write(path, &bytes[..bytes.len().min(30)]).unwrap();
    }
    home.play(&[]).see("beyond repair").see_turn(0).send("s").save();
    assert!(files.iter().all(|(_, bytes)| is_kept(&home, &bytes[..bytes.len().min(30)])));
    assert_eq!(home.games().len(), 1);
}

#[test]
fn a_game_from_a_newer_release_is_named_and_left_untouched() {
    let home = saved();
    let path = part(&home, "latest.save");
    home.write(&path, include_bytes!("../fixtures/newer.save"));
    let folder = path.trim_end_matches("latest.save");
    let before = home.files(folder);
    home.play(&[]).see("Yendor 99.0.0").see_turn(0).save();
    assert_eq!(home.files(folder), before);
    home.run(&[&path]).assert_fails(1, "Yendor 99.0.0");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_told_at_once_and_saving_is_tried_again() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let home = saved();
    let mut game = home.play(&[]);
    game.send("s").see_turn(4);
    let pid = Some(game.pid());
    let usual = getrlimit(Resource::Fsize);
    prlimit(pid, Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();
    game.send("s").see("Cannot save").see_turn(5).send("S").see("Not saved.");
    assert_eq!(home.games()[0]["turn"], 4, "the earlier save stands");

    prlimit(pid, Resource::Fsize, usual).unwrap();
    game.send("s").see_turn(6).see("Saving works again.").kill();
    assert_eq!((&home.games()[0]["turn"], home.files("damaged")), (&6.into(), vec![]));
}

// Permissions would not stop the superuser, but a file in the folder's place stops anyone.
#[test]
fn a_folder_that_cannot_be_written_is_told_at_once_and_saving_is_tried_again() {
    let home = Home::new();
    home.write("games", "in the way");
    let mut game = home.play(&["--seed", &home.calm_seed("ss", 2)]);
    game.see("Cannot save").send("s").see_turn(1);
    fs::remove_file(home.path("games")).unwrap();
    game.send("s").see_turn(2).kill();
    assert_eq!(home.games()[0]["turn"], 2);
}

#[test]
fn leaving_unsaved_takes_asking_twice_and_is_a_failure() {
    let home = Home::new();
    home.write("games", "in the way");
    let mut game = home.play(&[]);
    assert_eq!(game.send("sS").see("Not saved.").send("S").end(), 1);
    game.see("cannot save");
}

#[test]
fn a_game_whose_folder_is_taken_away_saves_itself_again() {
    let home = saved();
    let mut game = home.play(&[]);
    game.send("s").see_turn(4);
    fs::remove_dir_all(home.path("games")).unwrap();
    game.send("s").see_turn(5).kill();
    assert_eq!(home.games()[0]["turn"], 5);
}

#[test]
fn a_terminal_that_is_too_small_does_not_consume_the_save() {
    let home = saved();
    let hash = home.games()[0]["hash"].clone();
    home.start_sized(&[], 20, 10).see("Too small.").send("sss").kill();
    assert_eq!(home.games()[0]["hash"], hash);
}

#[test]
fn an_exported_game_is_resumed_anywhere_with_its_replay_and_is_marked() {
    let home = saved();
    let other = Home::new();
    let file = home.path("run.save");
    home.out(&["export", "run.save"]);
    let before = home.files("run.save");

    other.play(&[file.to_str().unwrap()]).see_turn(3).send("s").see_turn(4).quit();
    assert_eq!(other.scores()[0]["imported"], true);
    assert!(other.out(&["-s"]).contains("imported]"));
    assert!(other.out(&["replay", "--verify"]).contains("turn 4: quit"));
    assert_eq!(home.files("run.save"), before);

    home.play(&["run.save"]).save();
    assert_eq!(home.games().len(), 1, "the file and the stored game were the same");
    home.play(&[]).send("s").save();
    home.play(&["run.save"]).see("further on, at turn 4").see_turn(3).save();
    assert_eq!(home.games().len(), 2);
}

#[test]
fn exporting_overwrites_only_the_same_game_unless_forced() {
    let home = saved();
    home.write("letter.txt", "Dear Rodney,");
    home.run(&["export", "letter.txt"]).assert_fails(1, "letter.txt exists already");
    home.run(&["export", "nowhere/run.save"]).assert_fails(1, "nowhere/run.save");
    home.out(&["export", "run.save"]);
    home.out(&["export", "run.save"]);
    home.play(&["--seed", &home.calm_seed("s", 1)]).send("s").save();
    home.run(&["export", "run.save"]).assert_fails(1, "holds another game");
    home.out(&["export", "run.save", "--force"]);
    assert!(home.out(&["replay", "run.save", "--verify"]).contains("turn 1"));
}

#[test]
fn the_file_option_is_written_by_saving_and_read_by_r() {
    let home = saved().with("ROGUEOPTS", "file=~/rogue.save");
    home.play(&[]).save();
    home.play(&["--new"]).save();
    assert!(!home.path("rogue.save.1").exists(), "an untouched game displaces none");
    home.play(&["--new"]).send("s").save();
    assert!(home.out(&["replay", "rogue.save.1", "--verify"]).contains("turn 3"));

    fs::remove_dir_all(home.path("games")).unwrap();
    home.play(&["-r"]).see("Welcome back").kill();
    assert_eq!(home.games()[0]["imported"], true);
    let empty = Home::new();
    assert_eq!(empty.start(&["-r"]).see("no game to resume").end(), 1);
}

#[test]
fn a_game_is_deleted_by_the_start_of_its_id_and_restored() {
    let home = saved();
    let game = home.games().remove(0);
    let [id, seed] = ["id", "seed"].map(|field| game[field].as_str().unwrap());
    let line = home.out(&["games"]);
    assert!(line.starts_with(id) && line.ends_with(&format!("turn 3, seed {seed}\n")), "{line}");

    let mut playing = home.play(&[]);
    home.run(&["games", "--delete", id]).assert_fails(1, "already playing");
    playing.save();
    home.run(&["games", "--delete", ""]).assert_fails(1, "no unfinished game");
    let deleted = home.out(&["games", "--delete", &id[..5].to_uppercase()]);
    assert!(deleted.contains(&format!("yendor games --restore {id}")), "{deleted}");
    assert_eq!((home.games(), home.scores()), (vec![], vec![]));
    assert_eq!(home.json(&["games", "--deleted"])[0]["id"], id);
    home.out(&["games", "--restore", id]);
    assert_eq!(home.games()[0]["hash"], game["hash"]);
}

#[test]
fn a_new_game_that_was_never_touched_does_not_hide_the_one_before() {
    let home = saved();
    let mut game = home.play(&["--new"]);
    game.send("i\x1b").see("Hp:").save();
    game.see("not kept");
    home.play(&["--new"]).kill();
    home.play(&[]).see_turn(3).save();
    assert_eq!(fs::read_dir(home.path("games")).unwrap().count(), 1);
}

#[test]
fn an_empty_argument_starts_a_wizards_game() {
    let home = saved();
    home.play(&["", "--seed", "7"]).send("s").save();
    assert_eq!((&home.games()[0]["wizard"], &home.games()[0]["seed"]), (&true.into(), &"7".into()));
}
