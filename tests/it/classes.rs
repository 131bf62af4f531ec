//! The class, from the command line to the score list.

use yendor_engine::{Command, Setup};
use yendor_record::{GameId, GameInfo, Score, ScoreList};
use yendor_session::score_boards;
use yendor_variants::Variant;

use crate::support::Home;

const ADVANCED: [&str; 2] = ["--variant", "advanced"];

fn run<'a>(more: &[&'a str]) -> Vec<&'a str> {
    [&["run", "--seed", "1", "--keys", ""], &ADVANCED[..], more].concat()
}

#[test]
fn a_class_is_given_by_a_prefix_or_an_alias() {
    let home = Home::new();
    for (given, class) in [("fighter", "fighter"), ("TH", "thief"), ("magic user", "magician")] {
        assert_eq!(home.json(&run(&["--class", given]))["class"], class);
    }
    assert!(home.out(&run(&[])).contains("choose your class"));
}

#[test]
fn a_class_that_cannot_be_had_is_a_wrong_call() {
    let home = Home::new();
    home.run(&run(&["--class", "bard"])).assert_fails(2, "the classes are fighter, ranger");
    home.run(&run(&["--class", ""])).assert_fails(2, "there is no class");
    home.run(&["--class", "monk"]).assert_fails(2, "--variant advanced");
    let ran = home.with("ROGUEOPTS", "class=bard").run(&["options", ADVANCED[0], ADVANCED[1]]);
    assert!(
        ran.err.contains("class must be one of") && ran.out.contains("class = \"ask\""),
        "{ran:?}"
    );
}

#[cfg(unix)]
#[test]
fn super_applies_only_to_a_wizard() {
    let home = Home::new().with("SUPER", "YES");
    assert_eq!(home.json(&run(&["--class", "monk", "--wizard"]))["depth"], 1);
    assert_eq!(home.json(&run(&["--class", "monk"]))["depth"], 0);
    home.play(&[&ADVANCED[..], &["--class", "monk", "--wizard"]].concat()).see("Int:25").save();
    home.play(&[]).see("Int:25").send("Qyes\r").see("Space: go on").kill();
    home.out(&["replay", "--verify"]);
}

#[cfg(unix)]
#[test]
fn a_fighter_is_made_saved_resumed_and_scored_in_a_terminal() {
    let home = Home::new().with("ROGUEOPTS", "noanimation,nopickup");
    let mut game = home.start(&ADVANCED);
    game.see("choose your class").send("1").see("Points left").send("\rR").see("takes them");
    game.send(">").see("Lvl:1").save();
    assert!(home.out(&["games"]).contains("ada the fighter, Advanced Rogue 7.7, level 1"));
    assert_eq!(home.games()[0]["class"], "fighter");

    home.play(&[&ADVANCED[..], &["--class", "monk"]].concat()).see("Lvl:0").send("R").save();
    let mut game = home.play(&[&ADVANCED[..], &["--class", "f"]].concat());
    game.see("Welcome back")
        .send("Qyes\r")
        .see("plate mail")
        .send(" ")
        .see("fighter, quit on level 1");
    assert_eq!(game.send("x").end(), 0);
    assert_eq!(home.scores()[0]["class"], "fighter");
    let morgue = String::from_utf8(home.files("morgue").remove(0).1).unwrap();
    assert!(morgue.starts_with("ada the fighter: quit"), "{morgue}");
    home.out(&["replay", "--verify"]);
}

#[test]
fn twenty_scores_are_shown_the_newest_of_equals_first_and_none_of_nothing() {
    let info = GameInfo::new(GameId(1), Variant::Advanced, Setup::new(1).class("druid"));
    let mut game = info.new_game();
    game.step(Command::Quit);
    let shown = |points: &[i64]| {
        let mut list = ScoreList::default();
        for (finished, &points) in (0..).zip(points) {
            let mut score = Score::of(&info, &game, finished).unwrap();
            score.score = points;
            score.name = format!("no. {finished}");
            list.scores.push(score);
        }
        score_boards(&list).remove(0).rows
    };
    let rows = shown(&[5; 25]);
    assert_eq!(
        (rows.len(), rows[0].name.as_str(), rows[0].class.as_deref()),
        (20, "no. 24", Some("druid"))
    );
    assert_eq!(shown(&[5, 0]).len(), 1);
}
