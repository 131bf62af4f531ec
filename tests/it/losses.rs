//! The real program on a real disk that will not do as it is asked, or holds what must not be lost.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::{Home, wait_until};

fn mode(home: &Home, name: &str) -> u32 {
    home.path(name).metadata().unwrap().permissions().mode() & 0o777
}

fn has_journal(home: &Home) -> bool {
    home.files("games").iter().any(|(path, _)| path.ends_with("journal"))
}

#[test]
fn escape_at_the_welcome_does_not_hide_that_nothing_is_saved() {
    let home = Home::new();
    home.write("games", "in the way");
    let mut game = home.start_sized(&["--seed", &home.calm_seed("s", 1)], 80, 24);
    game.see("--More--").send("\x1b");
    game.wait("the messages to go", |screen| !screen.contents().contains("--More--"));
    game.send("si").see("ring mail").see("NOT SAVED");
    fs::remove_file(home.path("games")).unwrap();
    game.wait("the marker to go", |screen| !screen.contents().contains("NOT SAVED"));
    assert_eq!(home.games()[0]["turn"], 1);
}

#[test]
fn a_limit_on_the_size_of_files_is_an_error_and_not_sudden_death() {
    let home = Home::new();
    home.write("morgue", "in the way");
    home.play(&[]).send("Qy").see("x: exit").kill();
    fs::remove_file(home.path("morgue")).unwrap();
    home.play(&["--new"]).send("s").save();

    let limited = |call: &str| {
        let script = format!("ulimit -f 0; \"$YENDOR\" {call}; echo status $?");
        home.spawn("/bin/sh", &["-c", &script], 200, 40)
    };
    for (call, status) in [
        ("games", 0),
        ("scores", 0),
        ("export run.save", 1),
        ("bot --games 1 --record bot", 1),
        ("options >out", 1),
    ] {
        limited(call).see("File too large").see(&format!("status {status}"));
    }
    limited("").see("NOT SAVED").send("S").see("status 0");
    assert_eq!((home.games().len(), home.scores().len()), (1, 1));
}

#[test]
fn an_export_does_not_overwrite_the_same_game_further_on() {
    let home = Home::new();
    let mut game = home.play(&["--seed", &home.calm_seed(&"s".repeat(11), 11)]);
    game.send("s").see_turn(1);
    home.out(&["export", "early.save"]);
    game.send("ssssssssss").see_turn(11).save();
    home.out(&["export", "run.save"]);
    let best = home.files("run.save");

    home.play(&["early.save"]).see_turn(1).save();
    home.run(&["export", "run.save"]).assert_fails(1, "further on, at turn 11; choose another");
    home.play(&[]).send("\rexport\r\x15run.save\r").see("further on, at turn 11").save();
    assert_eq!(home.files("run.save"), best);

    let home = home.with("ROGUEOPTS", "file=run.save");
    home.play(&[]).save();
    assert_eq!(fs::read(home.path("run.save.1")).unwrap(), best[0].1);
    home.out(&["export", "run.save.1", "--force"]);
    assert!(home.out(&["replay", "run.save.1", "--verify"]).contains("turn 1:"));
}

#[test]
fn an_export_that_fails_leaves_the_game_that_was_in_its_way() {
    let home = Home::new().with("ROGUEOPTS", "file=run.save");
    home.play(&[]).send("s").save();
    let first = home.files("run.save");
    let script = "ulimit -f 0; \"$YENDOR\" --new; echo status $?";
    let mut game = home.spawn("/bin/sh", &["-c", script], 200, 40);
    game.see("NOT SAVED").send("sS").see("ask again").send("S").see("Cannot export");
    assert!(home.path("run.save").exists() && !home.path("run.save.1").exists());
    assert_eq!(home.files("run.save"), first);
}

#[test]
fn another_game_is_moved_aside_behind_a_link_and_not_if_it_is_read_only() {
    let home = Home::new().with("ROGUEOPTS", "file=run.save");
    home.write("synced/other", "");
    symlink("synced/run.save", home.path("run.save")).unwrap();
    home.play(&[]).send("s").save();
    let first = fs::read(home.path("run.save")).unwrap();
    home.play(&["--new"]).send("s").save();
    assert!(home.path("run.save").is_symlink() && home.path("run.save").is_file());
    assert_eq!(fs::read(home.path("synced/run.save.1")).unwrap(), first);

    fs::set_permissions(home.path("run.save"), Permissions::from_mode(0o444)).unwrap();
    let before = home.files("synced");
    home.play(&["--new"]).send("sS").see("it is read-only");
    assert_eq!(home.files("synced"), before);
}

#[test]
fn a_seed_variable_that_is_no_seed_stops_a_new_game_and_not_a_resume() {
    let home = Home::new();
    home.play(&[]).send("s").save();
    let home = home.with("SEED", "many");
    home.play(&[]).see_turn(1).save();
    let script = "\"$YENDOR\" --new; echo status $?";
    home.spawn("/bin/sh", &["-c", script], 200, 40).see("SEED is \"many\"").see("status 2");
}

#[test]
fn a_link_to_a_file_that_is_yet_to_be_made_is_written_through() {
    let home = Home::new();
    home.write("dotfiles/other", "");
    symlink("dotfiles/yendor.toml", home.path("config.toml")).unwrap();
    symlink("dotfiles/run.save", home.path("run.save")).unwrap();
    home.play(&[]).send("ot\x1b").see("Hp:").send("s").save();
    home.out(&["export", "run.save"]);
    assert!(home.path("config.toml").is_symlink() && home.path("run.save").is_symlink());
    assert_eq!(home.read("dotfiles/yendor.toml"), "terse = true\n");
    assert!(home.path("dotfiles/run.save").is_file());
}

#[test]
fn a_later_state_from_another_machine_takes_the_place_of_the_earlier() {
    let home = Home::new();
    let other = Home::new();
    home.play(&["--seed", &home.calm_seed("ss", 2)]).send("s").save();
    let file = home.path("run.save");
    home.out(&["export", "run.save"]);
    other.play(&[file.to_str().unwrap()]).send("s").save();
    other.out(&["export", file.to_str().unwrap()]);
    home.play(&["run.save"]).see_turn(2).quit();
    assert_eq!(home.games().len(), 0);
}

#[test]
fn a_shared_score_file_is_made_for_everyone_and_one_out_of_reach_holds_nothing_up() {
    let home = Home::new().with("ROGUEOPTS", "score=server/all.jsonl");
    let mut game = home.play(&[]);
    game.quit();
    game.see("Cannot share your score yet");
    let listed = home.run(&["scores"]);
    assert!(listed.out.contains("quit on level 1") && listed.err.contains("server/all.jsonl"));
    assert_eq!(home.files("games"), []);

    fs::create_dir(home.path("server")).unwrap();
    assert_eq!(home.run(&["scores"]).err, "");
    assert_eq!(
        (home.read("server/all.jsonl").lines().count(), mode(&home, "server/all.jsonl")),
        (1, 0o666)
    );
}

#[test]
fn a_config_file_that_is_read_only_or_not_utf_8_is_left_as_it_is() {
    for (bytes, mode, cause) in
        [(&b"# mine\n"[..], 0o444, "read-only"), (b"# \xec\xee\xb8\n", 0o644, "not UTF-8")]
    {
        let home = Home::new();
        home.write("config.toml", bytes);
        fs::set_permissions(home.path("config.toml"), Permissions::from_mode(mode)).unwrap();
        home.play(&[]).send("ot\x1b").see("The change lasts only").see(cause);
        assert_eq!(fs::read(home.path("config.toml")).unwrap(), bytes);
    }
}

#[test]
fn a_pause_empties_the_journal() {
    let home = Home::new();
    let mut game = home.play(&["--seed", &home.calm_seed("sss", 3)]);
    game.send("s").see_turn(1).send("ss").see_turn(3);
    assert!(wait_until(|| !has_journal(&home)));
    game.kill();
    assert_eq!(home.games()[0]["turn"], 3);
}

#[test]
fn what_a_kill_leaves_is_cleared_but_not_what_is_in_use_or_anothers() {
    let home = Home::new();
    home.play(&[]).send("s").save();
    let game = format!("games/{}", home.games()[0]["id"].as_str().unwrap());
    let litter = [
        &format!("{game}/.new-yendor-a1B2c3"),
        "games/.over-0123/latest.save",
        "games/4567/lock",
        "replays/.new-yendor-a1B2c3",
        ".new-yendor-a1B2c3",
    ];
    let others = [".new-letter", "morgue/.new-yendor-in-use"];
    for name in litter.iter().chain(&others) {
        home.write(name, "");
    }
    let in_use = File::open(home.path(others[1])).unwrap();
    in_use.lock().unwrap();
    home.play(&[]).save();
    assert_eq!(litter.map(|name| home.path(name).exists()), [false; 5]);
    assert_eq!(others.map(|name| home.path(name).exists()), [true; 2]);
}

#[test]
fn data_folders_are_private() {
    let home = Home::new().with("YENDOR_HOME", "data/yendor");
    home.play(&[]).send("ot\x1b").see("Hp:").send("s").quit();
    for folder in ["data", "data/yendor", "data/yendor/games", "data/yendor/morgue"] {
        assert_eq!(mode(&home, folder), 0o700, "{folder}");
    }
}

#[test]
fn control_characters_in_a_files_name_are_never_printed() {
    let name = "a\x1b[2J\u{9b}\x07\nb";
    let assert_harmless = |text: &str| {
        assert!(text.contains("a?[2J???b") && !text.contains(name), "{text:?}");
    };
    let home = Home::new().with("YENDOR_HOME", name);
    let mut game = home.play(&[]);
    game.quit();
    assert_harmless(&String::from_utf8_lossy(&game.output()));
    assert_harmless(&home.out(&["replay", "--verify"]));
    assert_harmless(&home.run(&[&format!("{name}.save")]).err);
}
