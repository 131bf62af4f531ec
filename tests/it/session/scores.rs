//! The scores, as the game shows them.

use yendor_record::{GameId, Outcome, Score, ScoreList};
use yendor_session::{NewGame, Store};
use yendor_ui::{Input, Tally};
use yendor_variants::Variant;

use crate::support::Machine;

const SCORES: &str = "<Enter>scores<Enter>";

/// A score file of games that ended so, with such a score, depth and count of turns.
fn file_of(games: &[(Variant, Outcome, i64, i32, u64)]) -> Vec<u8> {
    let machine = Machine::browser();
    machine.start().keys("Qy");
    let model = ScoreList::read(&machine.file("scores", "").1).scores.remove(0);
    let line = |(&(variant, outcome, score, depth, turn), id)| {
        let id = GameId(id);
        let score = Score { variant, outcome, score, depth, turn, id, ..model.clone() };
        ScoreList::entry(&[], &score).unwrap()
    };
    games.iter().zip(1000..).flat_map(line).collect()
}

#[test]
fn the_scores_of_one_variant_are_shown_in_a_game_of_another() {
    for machine in Machine::each() {
        machine.start().keys(SCORES).sees("No scores yet.");
        machine.start().keys("sssQy");
        let mut player = machine.open(NewGame { variant: Variant::Rogue36, ..NewGame::default() });
        player.keys(SCORES).sees("Career").sees("Rogue 5.4, seeded games").sees("quit on level 1");
        assert!(!player.screen().contains("No scores"));
    }
}

#[test]
fn a_career_sums_games_wins_and_turns_and_keeps_the_bests() {
    let machine = Machine::browser();
    let games = [
        (Variant::Rogue54, Outcome::Quit, 300, 4, 1000),
        (Variant::Rogue54, Outcome::Quit, 90, 7, 200),
        (Variant::Advanced, Outcome::Won, 125_000, 46, 30_000),
    ];
    machine.write("scores.jsonl", file_of(&games));
    let career = machine.library().career().unwrap();
    let classic = Tally { games: 2, wins: 0, turns: 1200, best_score: 300, deepest: 7 };
    assert_eq!((career.0.len(), career.0[1]), (2, (Variant::Rogue54, classic)));
    let all = Tally { games: 3, wins: 1, turns: 31_200, best_score: 125_000, deepest: 46 };
    assert_eq!(career.total(), all);

    let mut player = machine.start();
    player.keys(SCORES).sees("Advanced Rogue 7.7      1     1  125000     46     30000");
    player.input(Input::Resize { width: 40, height: 24 });
    player.sees("advanced      1     1  125000     46");
}

#[test]
fn those_who_share_a_score_file_are_in_the_tables_but_not_in_the_career() {
    let machine = Machine::browser();
    machine.write("config.toml", "score = \"all.jsonl\"");
    let others = file_of(&[(Variant::Hack, Outcome::Won, 9000, 24, 20_000)]);
    machine.host.server.write("all.jsonl", &others).unwrap();
    machine.start().keys("ssQy");
    machine.start().keys(SCORES).sees("won, after reaching level 24");
    let own = Tally { games: 1, wins: 0, turns: 2, best_score: 0, deepest: 1 };
    assert_eq!(machine.library().career().unwrap().0, [(Variant::Rogue54, own)]);
}
