//! Death, scores, morgue files and replays.

use std::fs;

use crate::support::{HERO, Home, wait_until};

#[test]
fn a_game_is_played_from_its_start_to_the_tombstone_and_death_is_final() {
    let home = Home::new().with("ROGUEOPTS", "hp_warning=0,noanimation");
    let mut game = home.play(&["--name", HERO]);
    // The hero waits in one place until something ends that. Then `s` does nothing.
    assert!(wait_until(|| {
        game.send("ssssssss");
        home.path("morgue").exists()
    }));
    game.see("You die").see("--More--").send(" ").see("Space: go on");
    game.see(HERO).kill();

    let scores = home.scores();
    assert_eq!((scores.len(), home.games().len(), home.files("games").len()), (1, 0, 0));
    assert_eq!((&scores[0]["name"], &scores[0]["outcome"]), (&HERO.into(), &"died".into()));
    let [seed, cause] = ["seed", "cause"].map(|field| scores[0][field].as_str().unwrap());
    assert!(game.screen().contents().contains(cause));
    let morgue = String::from_utf8(home.files("morgue").remove(0).1).unwrap();
    assert!([HERO, seed, cause, "ring mail"].iter().all(|fact| morgue.contains(fact)), "{morgue}");
    assert!(home.out(&["replay", "--verify"]).contains(cause));

    home.play(&[]).see_turn(0).save();
    assert_eq!(home.scores(), scores);
}

#[test]
fn a_save_goes_only_when_score_morgue_and_replay_are_safe_and_is_scored_once() {
    for obstacle in ["scores.jsonl/x", "morgue", "replays"] {
        let home = Home::new();
        home.write(obstacle, "in the way");
        let mut game = home.play(&[]);
        assert_eq!(game.send("Qy").see("x: exit").send("x").end(), 1);
        game.see("cannot record the finished game");
        assert!(home.run(&["games"]).err.contains("yet to be recorded"));
        assert_ne!(home.files("games"), []);

        fs::remove_file(home.path(obstacle)).unwrap();
        let _ = fs::remove_dir(home.path("scores.jsonl"));
        home.play(&[]).see("game had ended").see_turn(0).send("s").save();
        let counts = ["morgue", "replays"].map(|folder| home.files(folder).len());
        assert_eq!((counts, home.scores().len(), home.games().len()), ([1, 1], 1, 1), "{obstacle}");
    }
}

#[test]
fn twenty_processes_finishing_at_once_leave_twenty_scores() {
    let server = Home::new();
    server.write("shared.jsonl", "{\"format\":1,\"name\":\"torn");
    let shared = format!("score={}", server.path("shared.jsonl").display());
    let homes = [(); 2].map(|()| Home::new().with("ROGUEOPTS", &shared));
    let mut games: Vec<_> = (0..20).map(|n| homes[n % 2].play(&["--new"])).collect();
    for game in &mut games {
        _ = game.send("Q").see("Quit");
    }
    for game in &mut games {
        _ = game.send("yx");
    }
    for game in &mut games {
        assert_eq!(game.end(), 0);
    }

    assert_eq!(homes[0].scores().len(), 20);
    assert_eq!(homes[0].read("scores.jsonl").lines().count(), 10);
    let listed = homes[1].run(&["-s"]);
    assert_eq!(listed.out.matches("quit on level 1").count(), 10, "only the top ten are shown");
    assert!(listed.err.contains("line 1 is damaged"), "{listed:?}");
}

#[test]
fn scores_are_listed_by_variant_and_origin_and_a_wizard_gets_none() {
    let home = Home::new();
    for args in ["--new", "--seed 5", "--wizard", "--variant 5.3", "--variant 5.3"] {
        home.play(&args.split(' ').collect::<Vec<_>>()).send("Qy").see("x: exit").kill();
    }
    assert_eq!((home.scores().len(), home.files("replays").len()), (4, 5));
    assert_eq!(home.json(&["scores", "--variant", "5.3"]).as_array().unwrap().len(), 2);
    let listed = home.out(&["scores"]);
    let (listed, career) = listed.split_once("Career").unwrap();
    let career: Vec<Vec<_>> = career.lines().map(|it| it.split_whitespace().collect()).collect();
    assert_eq!(career[0], ["Games", "Wins", "Best", "Depth", "Turns"]);
    assert_eq!(career[2], ["Rogue", "5.3", "2", "0", "0", "1", "0"]);
    assert_eq!(career[3], ["In", "all", "4", "0", "0", "1", "0"]);
    assert!(!home.out(&["scores", "--variant", "5.3"]).contains("5.4"));
    let lines = listed.lines().filter(|line| !line.is_empty() && !line.starts_with("Rank"));
    let lines: Vec<_> =
        lines.map(|line| line.split_once("ada").map_or(line, |(_, fate)| fate.trim())).collect();
    let quit = "quit on level 1";
    let seeded = ["Rogue 5.4, seeded games", "quit on level 1 [seed 5]"];
    // In 5.3 a player keeps only one place for games that were not won.
    assert_eq!(lines, [["Rogue 5.4", quit], seeded, ["Rogue 5.3", quit]].concat());
}

#[test]
fn a_file_that_is_not_a_score_file_is_not_written_to() {
    let home = Home::new().with("ROGUEOPTS", "score=letter.txt");
    home.write("letter.txt", "Dear Rodney,");
    let mut game = home.play(&[]);
    game.quit();
    game.see("not a score file");
    assert_eq!(home.read("letter.txt"), "Dear Rodney,");
}

#[test]
fn the_review_leads_to_practice_and_what_was_shared_is_printed_on_leaving() {
    let home = Home::new();
    let seed = home.calm_seed("sss", 3);
    let mut game = home.play(&["--seed", &seed]);
    game.send("sssQy").see("Space: review").send(" ").see("Last turns");
    game.send("c").see("Same dungeon").send("q").see("Last turns");
    game.send("l").see("the end turn 3").send("hht").see("This is practice").see_turn(2).save();
    game.see(&format!("yendor --variant 5.4 --seed {seed}"));
    assert_eq!((home.scores().len(), &home.games()[0]["practice"]), (1, &true.into()));
}

#[test]
fn the_tutorial_is_begun_resumed_and_begun_again_from_the_command_line() {
    let home = Home::new();
    home.play(&["--tutorial"]).see("Tutorial: walking").send("l").see("Tutorial: diagonals").kill();
    home.play(&["--new"]).send("s").save();
    home.play(&["--tutorial"]).see("Tutorial: diagonals").save();
    home.play(&["--tutorial", "--new"]).see("Tutorial: walking").save();
    assert!(home.out(&["games"]).contains("turn 1, tutorial"));
    assert!(home.run(&["--tutorial", "--variant", "hack"]).err.contains("leave out --variant"));
}

#[test]
fn the_last_game_is_watched_and_another_follows_from_the_scores() {
    let home = Home::new();
    let mut game = home.play(&["--seed", &home.calm_seed("sss", 3)]);
    game.send("sssQy").see("x: exit").send("n").see_turn(0).save();

    let mut viewer = home.start_sized(&["replay"], 80, 24);
    viewer.see("the end turn 3").see("quit on level 1");
    viewer.send("\x1b[D\x1b[D").see("paused turn 2");
    assert_eq!(viewer.send("q").end(), 0);
    assert!(viewer.is_restored());
}
