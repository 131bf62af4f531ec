//! `yendor bot`, and the bot's help in a person's game.

use serde_json::Value;
use yendor_variants::Variant;

use crate::support::Home;

fn reports(home: &Home, args: &[&str]) -> Vec<Value> {
    let out = home.out(&[&["bot", "--json"], args].concat());
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn games_come_in_the_order_of_their_seeds_however_many_jobs_play_them() {
    let home = Home::new();
    let with = |jobs| reports(&home, &["--games", "4", "--first-seed", "9", "--jobs", jobs]);
    let games = with("3");
    assert_eq!(games, with("1"));
    assert_eq!(Vec::from_iter(games.iter().map(|game| &game["seed"])), ["9", "10", "11", "12"]);
    for game in &games {
        assert!(["max_depth", "turn", "gold"].iter().all(|field| game[field].is_u64()), "{game}");
        assert_eq!(game["outcome"] == "died", game["cause"].is_string(), "{game}");
    }

    let summary = home.out(&["bot", "--games", "4", "--first-seed", "9"]);
    let mean = games.iter().map(|game| game["max_depth"].as_f64().unwrap()).sum::<f64>() / 4.0;
    assert!(summary.contains(&format!("mean {mean:.2}")) && summary.contains('#'), "{summary}");
    assert!(home.files(".").is_empty(), "its games are neither kept nor scored");
}

#[test]
fn every_variant_keeps_its_invariants() {
    for variant in Variant::ALL {
        let args = ["--variant", variant.name(), "--games", "2", "--check"];
        assert_eq!(reports(&Home::new(), &args).len(), 2);
    }
}

#[test]
fn a_recorded_game_verifies_and_no_other_file_is_replaced() {
    let home = Home::new();
    let args = ["--variant", "advanced", "--class", "th", "--games", "1", "--record", "out/bot"];
    let game = reports(&home, &args).remove(0);
    let path = "out/bot/advanced-thief-0.replay";
    let verdict = home.out(&["replay", path, "--verify"]);
    assert!(verdict.contains("The bot") && verdict.contains(&format!("turn {}", game["turn"])));

    home.write(path, "notes");
    home.run(&[&["bot"], &args[..]].concat()).assert_fails(1, "is not a replay");
    assert_eq!(home.read(path), "notes");
}

#[test]
fn wrong_calls_are_named() {
    let home = Home::new();
    let calls: [(&[&str], &str); 7] = [
        (&["--games", "0"], "--games"),
        (&["--jobs", "0"], "--jobs"),
        (&["--first-seed", "-1"], "a seed is a whole number"),
        (&["--first-seed", "18446744073709551615", "--games", "2"], "fewer --games"),
        (&["--watch", "--json"], "--json"),
        (&["--class", "thief"], "no classes"),
        (&["--restricted", "--record", "out"], "choosing a file"),
    ];
    for (args, cause) in calls {
        home.run(&[&["bot"], args].concat()).assert_fails(2, cause);
    }
    assert!(home.run(&["bot", "--watch"]).err.contains("leave out --watch"));
}

#[cfg(unix)]
#[test]
fn watching_shows_the_intention_and_gives_the_terminal_back() {
    let home = Home::new();
    let mut pty = home.start(&["bot", "--watch", "--first-seed", "1"]);
    pty.see("Level: 1").see("Exploring").send(" ").see("paused").send("q");
    assert_eq!(pty.end(), 0);
    assert!(pty.is_restored() && home.games().is_empty());
}

#[cfg(unix)]
#[test]
fn a_hint_marks_the_score_even_if_the_game_is_killed_at_once() {
    let home = Home::new();
    let mut pty = home.play(&["--seed", "1"]);
    pty.send("\rhint\r").see("will be marked").send("y").see("Hint:").kill();
    home.play(&[]).quit();
    assert_eq!(home.scores()[0]["assisted"], true);
    assert!(home.out(&["scores"]).contains("with the bot"));
}
