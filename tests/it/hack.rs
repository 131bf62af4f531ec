//! The files of a dungeon that lasts: its levels, and bones.

use yendor_engine::rules::Place;
use yendor_engine::{Command, Game, WizardCommand};
use yendor_record::{Digest, Save};
use yendor_variants::Variant;

use crate::support::*;

fn level_files(home: &Home) -> Vec<std::path::PathBuf> {
    let paths = home.files("games").into_iter().map(|(path, _)| path);
    paths.filter(|path| path.file_name().unwrap().to_str().unwrap().starts_with("level-")).collect()
}

#[test]
fn each_level_that_is_left_goes_to_a_file_which_the_games_end_deletes() {
    let home = Home::new();
    home.play(&["--variant", "hack", "--wizard"]).send("}}}").see("Level: 4").save();
    assert_eq!(level_files(&home).len(), 3);
    home.play(&[]).send("{{{").see("Level: 1").send("X").see("Dungeon 4").send("\x1b").quit();
    assert_eq!(home.files("games"), []);
    home.out(&["replay", "--verify"]);
}

#[test]
fn a_damaged_or_missing_level_file_loses_nothing() {
    let whole = Machine::browser();
    let game = whole.start_wizard(Variant::Hack, 1).keys("}s}s}s{s").game().clone();
    for level in game.dormant_levels() {
        let (needed, _) = whole.file("games", &format!("/level-{}", level.stamp()));
        for damage in [None, Some(vec![7; 99])] {
            let machine = Machine::browser();
            let mut files = whole.files("games");
            files.remove(&needed);
            files.extend(damage.map(|bytes| (needed.clone(), bytes)));
            for (path, bytes) in files {
                machine.write(&path, bytes);
            }
            assert_eq!(machine.resume().digest(), Digest::of(&game));
        }
    }
    assert_eq!(game.dormant_levels().count(), 3);
}

#[test]
fn an_export_packs_every_level() {
    let mut player = wizard(Variant::Hack, 1);
    let mut original = player.keys("}s}s}s").game().clone();
    let mut copy = Save::read(&player.export()).unwrap().game;
    assert_eq!(copy.dormant_levels().count(), 3);
    for game in [&mut copy, &mut original] {
        game.step(Command::Wizard(WizardCommand::Jump(Place::Chambers, 1)));
    }
    assert_eq!(Digest::of(&copy), Digest::of(&original));
}

fn resume(home: &Home, game: Game) -> Pty {
    let setup = with_bones(game.seed());
    home.write("hack.save", save_of(&game, Variant::Hack, setup));
    home.play(&["hack.save"])
}

#[test]
fn the_program_buries_a_hero_and_a_later_game_meets_him_once_or_sets_damaged_bones_aside() {
    let home = Home::new();
    let (game, kick) = doomed();
    let mut dying = resume(&home, game);
    dying.send(kick);
    assert!(wait_until(|| home.path("bones/main-5.bones").exists()));
    dying.kill();

    resume(&home, seeker().game).send(">").see("Level: 5").save();
    assert_eq!(home.files("bones"), []);

    home.write("bones/main-5.bones", "not bones");
    resume(&home, seeker().game).see("damaged").send("\x1b").see("Level: 4").save();
    assert_eq!((home.files("bones").len(), home.files("damaged").len()), (0, 1));
}
