//! The commands that need no terminal.

use std::fs::File;
use std::io;

use serde_json::json;
use yendor_engine::{Command, Game, Setup};
use yendor_variants::Variant;

use crate::support::{Home, save_of, wizard};

#[test]
fn a_wrong_call_names_its_fault_and_exits_with_2() {
    let home = Home::new();
    for (call, cause) in [
        ("--bogus", "'--bogus'"),
        ("--sed 1", "'--seed'"),
        ("--seed -1", "a seed is a whole number from 0 to 18446744073709551615"),
        ("--seed 18446744073709551616", "a seed is a whole number"),
        ("--seed 1 --daily", "cannot be used with"),
        ("--new game.save", "cannot be used with"),
        ("-r game.save", "cannot be used with"),
        ("games --delete 1 --json", "cannot be used with"),
        ("--restricted ", "forbids wizard mode"),
        ("--new games", "put the command first"),
        ("--variant 7", "3.6, 5.2, 5.3, 5.4"),
        ("--theme plaid", "high-contrast"),
        ("--variant \x1b[2J", "there is no variant"),
        ("run --keys s", "--seed"),
        ("run --seed 1", "--keys"),
        ("run --seed 1 --keys s<Oops>", "column 2: there is no key <Oops>"),
        ("export", "<FILE>"),
        ("completions dos", "bash"),
        ("--restricted --wizard", "forbids wizard mode"),
        ("--restricted run --seed 1 --wizard --keys s", "forbids wizard mode"),
        ("--restricted game.save", "forbids choosing a file"),
        ("--restricted export game.save", "forbids choosing a file"),
        ("--restricted replay game.save", "forbids choosing a file"),
        ("replay --export out.cast --restricted", "forbids choosing a file"),
        ("--restricted options --config x", "forbids choosing a file"),
        ("--restricted run --seed 1 --keys-file x", "forbids choosing a file"),
    ] {
        home.run(&call.split(' ').collect::<Vec<_>>()).assert_fails(2, cause);
    }
    assert_eq!(home.files(""), []);
}

#[test]
fn any_other_failure_names_its_file_and_exits_with_1() {
    let home = Home::new();
    let mut player = wizard(Variant::default(), 1);
    let save = player.export();
    home.write("half.save", &save[..save.len() / 2]);
    home.write("game.replay", player.replay().to_bytes());
    let mut over = Game::new(Variant::default().rules(), Setup::new(1));
    over.step(Command::Quit);
    home.write("over.save", save_of(&over, Variant::default(), Setup::new(1)));
    home.write("letter.txt", "Dear Rodney,");
    for (name, mebibytes) in [("huge", 64), ("long.keys", 16), ("long.toml", 1)] {
        File::create(home.path(name)).unwrap().set_len((mebibytes << 20) + 1).unwrap();
    }
    let before = home.files("half.save");
    for (call, cause) in [
        ("scorse", "no file or command scorse"),
        ("half.save", "half.save: it is cut short"),
        ("letter.txt", "letter.txt: it is not a Yendor file"),
        ("game.replay", "it is a replay, not a saved game"),
        ("over.save", "that game is over"),
        ("huge", "huge: it is over the limit of 64 MiB"),
        ("replay huge", "huge: it is over the limit of 64 MiB"),
        ("replay half.save --verify", "half.save: it is cut short"),
        ("replay", "no game has been finished"),
        ("replay game.replay", "--verify"),
        ("replay game.replay --export letter.txt", "letter.txt exists already"),
        ("export out.save", "no unfinished game"),
        ("games --delete 12", "there is no unfinished game \"12\""),
        ("games --restore 12", "there is no deleted game"),
        ("options --config none.toml", "none.toml"),
        ("options --config long.toml", "limit of 1 MiB"),
        ("run --seed 1 --keys-file none.keys", "none.keys"),
        ("run --seed 1 --keys-file long.keys", "limit of 16 MiB"),
        ("--new", "`yendor run`"),
    ] {
        home.run(&call.split(' ').collect::<Vec<_>>()).assert_fails(1, cause);
    }
    assert_eq!((home.files("half.save"), home.read("letter.txt")), (before, "Dear Rodney,".into()));
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let home = Home::new();
    for call in [
        "--help",
        "-s",
        "-d",
        "games",
        "options",
        "completions zsh",
        "man",
        "run --seed 1 --keys s",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let args: Vec<_> = call.split(' ').collect();
        let output = home.command(&args).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{call}: {output:?}");
    }
}

#[test]
fn the_commands_that_only_print_write_no_files() {
    let home = Home::new();
    assert!(home.out(&["--help"]).starts_with("The Rogue family"));
    assert_eq!(home.out(&["--version"]).trim(), concat!("yendor ", env!("CARGO_PKG_VERSION")));
    let completions = home.out(&["completions", "bash"]);
    assert!(["--keys-file", "advanced hack", "paladin"].iter().all(|it| completions.contains(it)));
    let manual = home.out(&["man"]);
    assert!(
        [".TH yendor 6", "\\-\\-keys\\-file", "ROGUEOPTS"].iter().all(|it| manual.contains(it))
    );
    assert!(home.out(&["-d", "--name", "Zoë勇者🐉"]).contains("Zoë勇者🐉"));
    assert_eq!(home.out(&["-s"]), "No scores yet.\n");
    assert_eq!((home.games(), home.scores()), (vec![], vec![]));
    assert_eq!(home.out(&["run", "--seed", "1", "--keys", "sS!s"]).lines().count(), 24);
    assert_eq!(home.files(""), []);
}

#[test]
fn run_reports_the_game_in_every_variant() {
    let home = Home::new();
    let seed = u64::MAX.to_string();
    for variant in Variant::ALL {
        let (opening, depth, hp, gold, search, quit) = match variant.rules().classes {
            Some(_) => ("1<Enter><Esc>", 0, 26, 4500, 3, "sQyes<Enter>"),
            None => ("", 1, 12, 0, 1, "sQy"),
        };
        let run = |keys: &str| {
            let keys = format!("{opening}{keys}");
            home.json(&["run", "--variant", variant.name(), "--seed", &seed, "--keys", &keys])
        };
        let start = run("");
        let fields = ["variant", "seed", "turn", "depth", "max_depth", "hp", "max_hp", "gold"];
        let expected = json!([variant.name(), seed, 0, depth, depth, hp, hp, gold]);
        assert_eq!(json!(fields.map(|field| &start[field])), expected);
        assert!(start["outcome"].is_null() && start["cause"].is_null());
        let [x, y] = [0, 1].map(|axis| start["position"][axis].as_u64().unwrap() as usize);
        assert_eq!(start["screen"][y].as_str().unwrap().chars().nth(x), Some('@'));

        assert_eq!(run("s")["turn"], search);
        assert_ne!(run("s")["hash"], start["hash"]);
        assert_eq!(run(quit)["outcome"], "quit");
        assert_eq!(run(&format!("{quit}sss")), run(quit));
    }
}

#[test]
fn run_ends_in_death_for_a_hero_who_only_waits() {
    let end = Home::new().after("1", &"s".repeat(4000));
    assert_eq!((&end["outcome"], &end["hp"]), (&json!("died"), &json!(0)));
    assert!(end["screen"].to_string().contains(end["cause"].as_str().unwrap()));
}

#[test]
fn run_ignores_the_settings_and_reads_keys_however_they_were_saved() {
    let keys = "cc勇<Enter>\r\n3s\n";
    let plain = Home::new().after("3", keys);
    let home = Home::new().with("ROGUEOPTS", "name=Grace,number_pad").with("SEED", "9");
    home.write("config.toml", "theme = 'pc'\nnonsense");
    let utf16 = format!("\u{feff}{keys}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [keys.into(), format!("\u{feff}{keys}").into_bytes(), utf16] {
        home.write("keys", bytes);
        assert_eq!(home.json(&["run", "--seed", "3", "--keys-file", "keys"]), plain);
    }
    home.write("keys", b"s\n\xe9");
    home.run(&["run", "--seed", "3", "--keys-file", "keys"]).assert_fails(2, "line 2 is not UTF-8");
    home.write("keys", b"s\0s\0");
    home.run(&["run", "--seed", "3", "--keys-file", "keys"]).assert_fails(2, "line 1 is not UTF-8");
}

#[test]
fn later_sources_of_settings_win_and_bad_entries_are_only_warnings() {
    let home = Home::new();
    assert!(home.out(&["options"]).contains("name = \"ada\""));
    home.write(
        "config.toml",
        b"name = 'File'\r\nfruit = 'p\xeache'\r\nterse = maybe\r\njump = true",
    );
    assert!(home.out(&["options"]).contains("name = \"File\""));
    let home = home.with("ROGUEOPTS", "name=Variable, bogus");
    assert!(home.out(&["options"]).contains("name = \"Variable\""));

    let ran = home.run(&["options", "--name", "Flag", "--theme", "PC"]);
    for line in ["name = \"Flag\"", "fruit = \"slime-mold\"", "jump = true", "theme = \"pc\""] {
        assert!(ran.status == 0 && ran.out.contains(line), "{line} in {ran:?}");
    }
    for warning in ["line 2 is not UTF-8", "line 3: terse", "\"bogus\""] {
        assert!(ran.err.contains(warning), "{warning} in {ran:?}");
    }
    let other = Home::new();
    other.write("copy.toml", &ran.out);
    other.write("bad.toml", "bad = 1");
    assert!(other.run(&["options", "--config", "bad.toml"]).err.contains("bad.toml line 1"));
    let again = other.run(&["options", "--config", "copy.toml"]);
    assert_eq!((again.out, again.err), (ran.out, String::new()));
}

#[test]
fn a_restricted_guest_gets_the_hosts_score_file_and_no_other_path() {
    let home = Home::new().with("ROGUEOPTS", "score=guest.jsonl,file=guest.save");
    home.write("config.toml", "score = 'host.jsonl'");
    let ran = home.run(&["--restricted", "options"]);
    assert!(ran.out.contains("host.jsonl") && !ran.out.contains("guest"), "{ran:?}");
    assert!(ran.err.contains("`score`") && ran.err.contains("`file`"), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn without_yendor_home_the_platforms_folders_are_used() {
    let home =
        Home::new().with("YENDOR_HOME", "").with("XDG_CONFIG_HOME", "").with("XDG_DATA_HOME", "");
    home.write(".config/yendor/config.toml", "name = 'Grace'");
    home.play(&[]).see("Grace").send("s").save();
    assert_ne!(home.files(".local/share/yendor/games"), []);
}
