use yendor_engine::{Command, Setup, WizardCommand};
use yendor_record::{GameId, GameInfo, Origin, Score, ScoreList};
use yendor_variants::Variant;

fn score(id: u64, gold: i32) -> Score {
    let mut info = GameInfo::new(GameId(id), Variant::default(), Setup::new(u64::MAX).wizard(true));
    info.name = "Zoë勇者🐉 \"\\".into();
    let mut game = info.new_game();
    game.step(Command::Wizard(WizardCommand::CreateGold(gold)));
    assert_eq!(Score::of(&info, &game, 0), None);
    game.step(Command::Quit);
    Score::of(&info, &game, 0).unwrap()
}

fn entered(mut file: Vec<u8>, scores: &[Score]) -> Vec<u8> {
    for score in scores {
        file.extend(ScoreList::entry(&file, score).unwrap_or_default());
    }
    file
}

#[test]
fn each_game_is_entered_once_and_must_beat_a_score_to_stand_above_it() {
    let [a, b, c] = [score(1, 50), score(2, 70), score(3, 50)];
    let list = ScoreList::read(&entered(Vec::new(), &[a.clone(), b.clone(), a.clone(), c.clone()]));
    assert_eq!(list.scores, [b, a, c]);
    assert_eq!(list.board(Variant::default(), Origin::Random).count(), 3);
    assert_eq!(list.board(Variant::default(), Origin::Seeded).count(), 0);
}

#[test]
fn a_write_torn_anywhere_costs_no_other_score() {
    let [a, b, c] = [score(1, 30), score(2, 20), score(3, 10)];
    let first = entered(Vec::new(), std::slice::from_ref(&a)).len();
    let file = entered(Vec::new(), &[a.clone(), b]);
    for length in first + 1..file.len() - 1 {
        assert!(ScoreList::recognizes(&file[first..length]));
        let list = ScoreList::read(&entered(file[..length].to_vec(), std::slice::from_ref(&c)));
        assert_eq!((list.scores, list.damaged), (vec![a.clone(), c.clone()], vec![2]));
    }
}

#[test]
fn every_flipped_bit_is_noticed() {
    let mut line = entered(Vec::new(), &[score(1, 30)]);
    for bit in 0..(line.len() - 1) * 8 {
        line[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(ScoreList::read(&line).scores, [], "bit {bit}");
        line[bit / 8] ^= 1 << (bit % 8);
    }
}

#[test]
fn a_line_from_a_newer_release_is_told_from_damage_and_windows_line_ends_are_neither() {
    let fields = r#"{"format":2,"points":[1]"#;
    let newer =
        format!("\u{feff}{fields},\"crc\":\"{:08x}\"}}\n", crc32fast::hash(fields.as_bytes()));
    let file = String::from_utf8(entered(newer.into(), &[score(1, 5)])).unwrap();
    let list = ScoreList::read(file.replace('\n', "\r\n").as_bytes());
    assert_eq!((list.scores.len(), list.newer, list.damaged), (1, vec![1], vec![]));
    assert!(!ScoreList::recognizes(b"Dear diary,\n"));
}
